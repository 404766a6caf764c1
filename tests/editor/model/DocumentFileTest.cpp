#include "editor/model/DocumentFile.h"

#include "editor/model/Paths.h"
#include "editor/model/Prefabs.h"
#include "editor/model/Recovery.h"
#include "editor/model/Transaction.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "tests/support/LevelBuilder.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

using namespace weaver;
using enum EntityType;

namespace {

constexpr int kFilePatience = 60'000;

Level smallLevel()
{
    return test::LevelBuilder{}.add(Aria, {2, 9}).add(Platform, {0, 10, 20, 1}).add(Goal, {15, 9}).build();
}

void moveGoal(Document& document, double x)
{
    Entity goal = *document.level().find("goal");
    goal.rect.x = x;
    document.apply("Move", {.put = {goal}});
}

std::string bytesOf(const QString& path)
{
    return readTextFile(toPath(path)).value_or("");
}

Replay runRight(Tick ticks)
{
    return {.inputs = {{ticks, {Button::Right}}}, .expect = Expectation::Win};
}

QStringList recoveryCopies()
{
    QStringList copies;
    for (QDirIterator files{
             editorDataFolder("recovery"), {"*.level.json"}, QDir::Files, QDirIterator::Subdirectories};
         files.hasNext();)
        copies << files.next();
    return copies;
}

} // namespace

class DocumentFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_scratch;
    QString m_path;

    std::unique_ptr<DocumentFile> opened() const { return std::move(DocumentFile::open(m_path).value()); }

    /// Leaves what a killed editor would, but for its lock, and returns that folder.
    QString crashAfterAnEdit() const
    {
        const auto file = opened();
        moveGoal(file->document(), 3);
        const RecoveryKeeper keeper{*file};
        QString left = editorDataFolder("recovery") + "/left";
        QDir{}.rename(QFileInfo{recoveryCopies().value(0)}.path(), left);
        return left;
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", m_scratch->filePath("data").toUtf8());
        QVERIFY(QDir{m_scratch->path()}.mkdir("Štěpán 关卡"));
        m_path = m_scratch->filePath("Štěpán 关卡/a.level.json");
        QVERIFY(saveLevel(smallLevel(), toPath(m_path)));
    }

    void isModifiedFollowsTheHistory()
    {
        const auto file = opened();
        QVERIFY(!file->isModified());
        moveGoal(file->document(), 15);
        QVERIFY2(!file->isModified(), "an edit that changes nothing is no step");
        moveGoal(file->document(), 3);
        moveGoal(file->document(), 0.35);
        QVERIFY(file->save());
        QVERIFY(bytesOf(m_path).find("\"x\": 0.35,") != std::string::npos);
        file->document().history().undo();
        QVERIFY(file->isModified());
    }

    void aSaveIntoARemovedFolderFails()
    {
        const auto file = opened();
        moveGoal(file->document(), 3);
        QVERIFY(QDir{QFileInfo{m_path}.path()}.removeRecursively());
        const Result<> saved = file->save();
        QVERIFY(!saved);
        QVERIFY(saved.error().describe().find("a.level.json") != std::string::npos);
        QVERIFY(file->isModified());
    }

    void aSaveOnAFullDiskLeavesTheOldBytes()
    {
        const auto file = opened();
        const std::string before = bytesOf(m_path);
        moveGoal(file->document(), 3);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{40, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const Result<> saved = file->save();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!saved);
        QVERIFY(file->isModified());
        QCOMPARE(bytesOf(m_path), before);
    }

    void aDiagramIsNeverWrittenOver()
    {
        m_path = m_scratch->filePath("sketch.txt");
        QVERIFY(writeFileAtomically(toPath(m_path), "@..>\n####\n"));
        const auto file = opened();
        QVERIFY(!file->savesInPlace());
        QVERIFY(!file->save());
        QVERIFY(!file->saveAs(m_path));
        QCOMPARE(file->suggestedPath(), m_scratch->filePath("sketch.level.json"));
        QVERIFY(file->saveAs(file->suggestedPath()));
        QCOMPARE(bytesOf(m_path), "@..>\n####\n");
    }

    void aReadOnlyLevelOpensAsACopy()
    {
        QVERIFY(QFile::setPermissions(m_path, QFile::ReadOwner));
        const auto file = opened();
        QVERIFY(!file->savesInPlace());
        QCOMPARE(file->title(), "Test (copy)");
        QVERIFY(file->replays().keep("win", runRight(9)));
        QVERIFY(storedReplaysOf(toPath(m_path)).empty());
    }

    void replaysWaitForAFileAndFollowSaveAs()
    {
        DocumentFile file{smallLevel()};
        QVERIFY(file.replays().keep("win", runRight(200)));
        QVERIFY(file.replays().keep("win", runRight(300)));
        QVERIFY(file.isModified());
        for (const QString name : {"b.level.json", "b.level.json", "c.level.json"}) {
            QVERIFY(file.saveAs(m_scratch->filePath(name)));
            QVERIFY(!file.isModified());
            QCOMPARE(storedReplaysOf(toPath(m_scratch->filePath(name))).size(), 2U);
        }
        QVERIFY(file.replays().remove("win"));
        QCOMPARE(storedReplaysOf(toPath(file.source())).size(), 1U);
        QCOMPARE(storedReplaysOf(toPath(m_scratch->filePath("b.level.json"))).size(), 2U);
    }

    void saveAsOverAnotherLevelSetsItsReplaysAside()
    {
        const QString folder = fromPath(replayFolderOf(toPath(m_path)));
        Tick ticks = 1;
        QVERIFY(opened()->replays().keep("win", runRight(ticks)));
        for (const QString ending : {".old", ".old-2"}) {
            const std::string theirs = bytesOf(m_path);
            DocumentFile file{smallLevel()};
            moveGoal(file.document(), ++ticks);
            QVERIFY(file.replays().keep("win", runRight(ticks)));
            QCOMPARE(file.replaysInTheWay(m_path), folder + ending);
            QVERIFY(file.saveAs(m_path));
            const auto all = opened()->replays().all();
            QVERIFY(all.size() == 1 && all[0].name == "win" && all[0].replay->length() == ticks);
            QCOMPARE(loadReplay(toPath(folder + ending + "/win.replay.json"))->length(), ticks - 1);
            QCOMPARE(bytesOf(m_path + ending), theirs);
            QVERIFY(file.replaysInTheWay(m_path).isEmpty());
        }
    }

    void aFailedSaveAsPutsTheOtherReplaysBack()
    {
        QVERIFY(opened()->replays().keep("win", runRight(1)));
        DocumentFile file{test::LevelBuilder{}.add(EntityType::Key, {1e6, 0}).build()};
        QVERIFY(!file.saveAs(m_path));
        QCOMPARE(QFileInfo{m_path}.dir().entryList({"a.*"}), (QStringList{"a.level.json", "a.replays"}));
    }

    void saveAsNeverTakesTheReplaysOfALevelThatStays()
    {
        QVERIFY(opened()->replays().keep("win", runRight(1)));
        const QString twin = QFileInfo{m_path}.dir().filePath("a.json");
        const Result<> saved = DocumentFile{smallLevel()}.saveAs(twin);
        QVERIFY(!saved && saved.error().message.find("a.level.json") != std::string::npos);
        QVERIFY(!QFile::exists(twin));
        QCOMPARE(opened()->replays().all().size(), 1U);
    }

    void saveNeverReplacesANewerFile_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("the same size and time") << "15" << "16";
        QTest::newRow("a merge conflict") << "[\n" << "[\n<<<<<<< HEAD\n";
    }

    void saveNeverReplacesANewerFile()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const auto file = opened();
        const auto time = std::filesystem::last_write_time(toPath(m_path));
        const std::string theirs = QString::fromStdString(bytesOf(m_path)).replace(from, to).toStdString();
        QVERIFY(writeFileAtomically(toPath(m_path), theirs));
        std::filesystem::last_write_time(toPath(m_path), time);
        moveGoal(file->document(), 3);
        QVERIFY(!file->save() && !file->saveAs(m_path));
        QVERIFY2(file->reload() || !file->save(), "a reload that fails is no consent");
        QCOMPARE(bytesOf(m_path), theirs);
        moveGoal(file->document(), 4);
        file->keepOurs();
        QVERIFY(file->save());
        QCOMPARE(opened()->document().level().find("goal")->rect.x, 4);
    }

    void aFolderThatGoesAndComesBackIsFollowed()
    {
        const auto file = opened();
        QVERIFY(file->replays().keep("win", runRight(1)));
        QSignalSpy changes{file.get(), &DocumentFile::changedOnDisk};
        const QString folder = QFileInfo{m_path}.path();
        const auto awayAndBack = [&](const std::function<void()>& meanwhile) {
            QVERIFY(QDir{folder}.removeRecursively());
            QTRY_VERIFY_WITH_TIMEOUT(file->isModified(), kFilePatience);
            QVERIFY(QDir{}.mkdir(folder));
            meanwhile();
            QTRY_VERIFY_WITH_TIMEOUT(!file->isModified() || !changes.isEmpty(), kFilePatience);
        };
        awayAndBack([&] {
            QVERIFY(saveReplay(runRight(2), replayFolderOf(toPath(m_path)) / "win.replay.json"));
            QVERIFY(saveLevel(smallLevel(), toPath(m_path)));
        });
        QVERIFY(changes.isEmpty());
        QVERIFY(file->replays().all().size() == 1 && file->replays().all()[0].replay->length() == 2);
        awayAndBack([&] { QVERIFY(saveLevel({}, toPath(m_path))); });
        QCOMPARE(changes.size(), 1);
        QVERIFY(!file->save());
    }

    void aDeletedLevelIsSavedAgainWithItsReplays()
    {
        const auto file = opened();
        QVERIFY(file->replays().keep("win", runRight(1)));
        QVERIFY(QFile::remove(m_path) && std::filesystem::remove_all(replayFolderOf(toPath(m_path))) > 0);
        QTRY_VERIFY_WITH_TIMEOUT(file->isModified(), kFilePatience);
        QVERIFY(file->save() && !file->isModified());
        QCOMPARE(opened()->replays().all().size(), 1U);
    }

    void aReplayThatChangedOnDiskIsNeitherReplacedNorDeleted()
    {
        const auto file = opened();
        ReplayShelf& shelf = file->replays();
        QVERIFY(shelf.keep("win", runRight(1)));
        const std::filesystem::path path = toPath(shelf.all()[0].path);
        QVERIFY(saveReplay(runRight(2), path) && !shelf.remove("win"));
        QVERIFY(saveReplay(runRight(3), path) && !shelf.put("win", std::make_shared<Replay>(runRight(4))));
        const auto all = opened()->replays().all();
        QVERIFY(all.size() == 2 && all[0].replay->length() == 3 && all[1].replay->length() == 4);
        QVERIFY(shelf.put("win", std::make_shared<Replay>(runRight(5))) && shelf.remove("win"));
    }

    void recoveryIsOfferedWhateverItsLockSays_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray{};
        QTest::newRow("cut") << QByteArray{"12"};
        QTest::newRow("of another machine") << QByteArray{"1\nweaver-editor\nelsewhere\nabcdef\nabcdef\n"};
    }

    void recoveryIsOfferedWhateverItsLockSays()
    {
        QFETCH(QByteArray, lock);
        QVERIFY(writeFileAtomically(toPath(crashAfterAnEdit() + ".lock"), lock.toStdString()));
        const std::vector<LostWork> lost = LostWork::find();
        QCOMPARE(lost.size(), 1U);
        QVERIFY2(LostWork::find().empty(), "it is on offer already");
        QCOMPARE(lost[0].recover().value()->document().level().find("goal")->rect.x, 3);
    }

    void recoveredWorkKeepsItsCommentsAndReplacesNoNewerFile()
    {
        const std::string original = "// Keep me\n" + bytesOf(m_path);
        QVERIFY(writeFileAtomically(toPath(m_path), original));
        const QString copy = crashAfterAnEdit();
        const auto recovered = [] { return std::move(LostWork::find().at(0).recover().value()); };
        QVERIFY(saveLevel({}, toPath(m_path)));
        QVERIFY(!recovered()->save());

        QVERIFY(writeFileAtomically(toPath(m_path), original));
        QVERIFY(QFile::rename(copy + "/base", copy + "/hidden"));
        QVERIFY2(!recovered()->save(), "a copy from 0.1.0 does not say what it began from");
        QVERIFY(QFile::rename(copy + "/hidden", copy + "/base"));
        QVERIFY(recovered()->save());
        QVERIFY(bytesOf(m_path).starts_with("// Keep me\n{") && bytesOf(m_path) != original);
    }

    void aBrokenReplayIsListedWithItsError()
    {
        QVERIFY(opened()->replays().keep("cut", runRight(1)));
        QVERIFY(writeFileAtomically(storedReplaysOf(toPath(m_path)).front(), "{\"format\": "));
        const auto all = opened()->replays().all();
        QVERIFY(all.size() == 1 && !all[0].replay && all[0].error.line == 1);
    }

    void aChangeOnDiskIsNoticedAndAReloadCanBeUndone()
    {
        const auto file = opened();
        QSignalSpy changes{file.get(), &DocumentFile::changedOnDisk};
        moveGoal(file->document(), 3);
        QVERIFY(file->save());
        const auto other = opened();
        moveGoal(other->document(), 7.25);
        QVERIFY(other->save());
        QTRY_COMPARE_WITH_TIMEOUT(changes.size(), 1, kFilePatience);
        QVERIFY(file->reload());
        QCOMPARE(file->document().level().find("goal")->rect.x, 7.25);
        QVERIFY(!file->isModified());
        file->document().history().undo();
        QCOMPARE(file->document().level().find("goal")->rect.x, 3);
    }

    void aRecoveryCopyLeavesOutAnUnfinishedDragAndGoesWithASave()
    {
        const auto file = opened();
        const RecoveryKeeper keeper{*file};
        moveGoal(file->document(), 3);
        Transaction drag{file->document(), "Drag"};
        drag.update({.remove = {"aria"}});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies().size(), 1, kFilePatience);
        const Level copy = loadLevel(toPath(recoveryCopies().front())).value().level;
        QVERIFY(copy.find("aria") != nullptr && copy.find("goal")->rect.x == 3);
        QVERIFY2(LostWork::find().empty(), "its editor is still running");
        QVERIFY(file->save());
        QTRY_VERIFY_WITH_TIMEOUT(recoveryCopies().isEmpty(), kFilePatience);
    }

    void noEditIsTakenWhileAChangeIsSignalled()
    {
        const Level first = smallLevel();
        Document document{first};
        Transaction* gesture = nullptr;
        const auto meddle = [&] {
            if (gesture != nullptr)
                gesture->update({.put = {{"key", EntityType::Key, {9, 9}}}});
            moveGoal(document, 3);
        };
        connect(&document, &Document::changed, meddle);
        connect(&document, &Document::selectionChanged, meddle);
        Transaction placing{document, "Add"};
        gesture = &placing;
        placing.update({.put = {{"key", EntityType::Key, {5, 9}}}});
        document.selectIds(std::array{std::string{"key"}});
        placing.commit();
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(document.level().find("key")->rect.x, 5);
        document.history().undo();
        QVERIFY(document.level() == first && document.history().canRedo());
    }

    void aPrefabComesBackAsItWasSaved()
    {
        const Level level = smallLevel();
        const QString name = fileNameFor("../gate: left");
        QVERIFY(savePrefab(name, {{level.entities().begin(), level.entities().end()}}));
        QCOMPARE(prefabNames(), QStringList{"gate left"});
        QVERIFY(std::ranges::equal(loadPrefab(name).value().entities, level.entities()));
        QVERIFY(deletePrefab(name) && prefabNames().isEmpty());
    }
};

QTEST_GUILESS_MAIN(DocumentFileTest)
#include "DocumentFileTest.moc"
