#include "editor/model/Paths.h"
#include "editor/model/Recovery.h"
#include "editor/model/Renames.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Playback.h"
#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

#include <sys/resource.h>

using namespace weaver;
namespace fs = std::filesystem;

class ReplayStepsTest : public QObject {
    Q_OBJECT

    using Bytes = std::map<fs::path, std::string>;

    std::unique_ptr<test::Scratch> m_scratch;
    std::unique_ptr<QTemporaryDir> m_data;
    std::unique_ptr<DocumentFile> m_file;
    Bytes m_first;

    fs::path levelPath() const { return m_scratch->path("let-go.level.json"); }
    fs::path replayPath(const std::string& name) const
    {
        return m_scratch->path("let-go.replays/" + name + ".replay.json");
    }

    Document& document() { return m_file->document(); }
    const Replay& shelved(const QString& name)
    {
        return *std::ranges::find(m_file->replays().all(), name, &ShelvedReplay::name)->replay;
    }

    Bytes onDisk() const
    {
        Bytes all;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator{m_scratch->path()})
            if (entry.is_regular_file())
                all[entry.path()] = test::bytesOf(entry.path());
        return all;
    }

    static bool isGreen(const World& world, const Replay& replay)
    {
        const ReplayResult result = playToEnd(world, replay);
        return result.passed() && !result.levelChanged;
    }

    bool shelfIsGreen()
    {
        const World world{document().level()};
        return std::ranges::all_of(m_file->replays().all(), [&](const ShelvedReplay& one) {
            return !one.replay || isGreen(world, *one.replay);
        });
    }

    static bool diskIsGreen(const fs::path& level)
    {
        const World world{loadLevel(level).value().level};
        const std::vector<fs::path> paths = storedReplaysOf(level);
        return paths.size() >= 19 && std::ranges::all_of(paths, [&](const fs::path& path) {
                   return isGreen(world, loadReplay(path).value());
               });
    }

    void renameBoth()
    {
        QVERIFY(renameRoomIn(document(), 1, "Second"));
        QVERIFY(renamePieceIn(document(), "stone-2", "camp").value().warnings.empty());
    }

    /// Another program pins a note on it.
    void noteOnDisk(const std::string& name) const
    {
        Replay theirs = loadReplay(replayPath(name)).value();
        theirs.notes.push_back({1, "theirs"});
        QVERIFY(saveReplay(theirs, replayPath(name)));
    }

    /// Leaves what a killed editor would.
    void crash()
    {
        {
            const RecoveryKeeper keeper{*m_file};
            const QDir recovery{editorDataFolder("recovery")};
            const QString own = recovery.entryList(QDir::Dirs | QDir::NoDotAndDotDot).first();
            fs::copy(toPath(recovery.filePath(own)), toPath(recovery.filePath("left")),
                     fs::copy_options::recursive);
        }
        m_file.reset();
    }

private slots:
    void init()
    {
        m_data = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", m_data->path().toUtf8());
        m_scratch = std::make_unique<test::Scratch>();
        for (const char* name : {"let-go.level.json", "let-go.replays"})
            fs::copy(test::sourcePath("levels/echoes") / name, m_scratch->path(name));
        m_file = std::move(DocumentFile::open(fromPath(levelPath())).value());
        m_first = onDisk();
    }

    void cleanup() { m_file.reset(); }

    void theFilesChangeOnlyWithASave()
    {
        QCOMPARE(renameRoomIn(document(), 0, "First").value().replaysChanged, 12U);
        QCOMPARE(document().history().count(), 1);
        renameBoth();
        QVERIFY(shelfIsGreen() && onDisk() == m_first);
        document().history().setIndex(0);
        QVERIFY(shelfIsGreen() && !m_file->isModified());
        document().history().setIndex(3);
        QVERIFY(m_file->save() && !m_file->isModified());
        QVERIFY(diskIsGreen(levelPath()) && onDisk().size() == m_first.size());

        const Bytes saved = onDisk();
        document().history().setIndex(0);
        QVERIFY(shelfIsGreen() && m_file->isModified() && onDisk() == saved);
        QVERIFY(m_file->save());
        QVERIFY(onDisk() == m_first);
    }

    void aReplayThatIsKeptOrEditedMeanwhileWaitsAndFollowsAnUndo()
    {
        renameBoth();
        Replay noted = shelved("oldest-first");
        noted.notes.push_back({1, "mine"});
        QVERIFY(m_file->replays().keep("new", shelved("oldest-first")));
        QVERIFY(m_file->replays().put("oldest-first", std::make_shared<Replay>(noted)));
        QVERIFY(onDisk() == m_first);
        document().history().setIndex(0);
        QVERIFY(shelfIsGreen() && m_file->isModified() && m_file->save() && diskIsGreen(levelPath()));
        QCOMPARE(loadReplay(replayPath("new")).value().room, "Oldest First");
        QCOMPARE(loadReplay(replayPath("oldest-first")).value().notes.back().text, "mine");
    }

    void whatAnotherProgramDidMeanwhileIsKept()
    {
        QVERIFY(renameRoomIn(document(), 1, "Second"));
        document().apply("Add", {.put = {{"hello", EntityType::Sign, {3, 3}}}});
        QVERIFY(renamePieceIn(document(), "stone-2", "camp"));
        Replay noted = shelved("win");
        noted.notes.push_back({1, "mine"});
        QVERIFY(m_file->replays().put("win", std::make_shared<Replay>(noted)));
        noteOnDisk("win");
        noteOnDisk("oldest-first");
        fs::copy(replayPath("oldest-first-no-b"), replayPath("added"));
        fs::remove(replayPath("oldest-first-no-b"));

        QVERIFY(m_file->save() && diskIsGreen(levelPath()));
        QCOMPARE(loadReplay(replayPath("oldest-first")).value().notes.back().text, "theirs");
        QCOMPARE(loadReplay(replayPath("win")).value().notes.back().text, "theirs");
        QCOMPARE(loadReplay(replayPath("win-2")).value().notes.back().text, "mine");
        QCOMPARE(loadReplay(replayPath("added")).value().room, "Second");
        QVERIFY(!fs::exists(replayPath("oldest-first-no-b")));
    }

    void anUnreadableReplayIsNamedAndLeftAlone()
    {
        m_scratch->write("let-go.replays/cut.replay.json", R"({"room": "Let Go")");
        m_file = std::move(DocumentFile::open(fromPath(levelPath())).value());
        const RenameReport report = renameRoomIn(document(), 0, "First").value();
        QVERIFY_HAS(report.warnings.at(0), "`cut` cannot be read");
        QVERIFY(m_file->save());
        QCOMPARE(test::bytesOf(replayPath("cut")), R"({"room": "Let Go")");
    }

    void aSaveThatFailsHalfWayChangesNoFile()
    {
        renameBoth();
        {
            // The first replays fit, and a later one does not.
            surviveFileSizeLimit();
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            const rlimit tight{fs::file_size(replayPath("win")) - 100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const Result<> saved = m_file->save();
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY_HAS(test::complaintOf(saved), "file-size limit");
        }
        QVERIFY(onDisk() == m_first && m_file->isModified());
        QVERIFY(m_file->save() && diskIsGreen(levelPath()));
    }

    void saveAsLeavesTheOldFilesAndAReloadDropsTheRename()
    {
        renameBoth();
        QVERIFY(m_file->reload() && shelfIsGreen() && !m_file->isModified());
        document().history().undo();
        QVERIFY(shelfIsGreen() && shelved("oldest-first").room == "Second");
        QVERIFY_HAS(test::complaintOf(m_file->saveAs(fromPath(m_scratch->path("let-go.json")))),
                    "shares with");
        QVERIFY(m_file->saveAs(fromPath(m_scratch->path("copy.level.json"))) && !m_file->isModified());
        QVERIFY(diskIsGreen(m_scratch->path("copy.level.json")));
        QVERIFY(std::ranges::includes(onDisk(), m_first));
    }

    void recoveredWorkHasItsReplays()
    {
        renameBoth();
        QVERIFY(m_file->replays().keep("new", shelved("oldest-first")));
        crash();
        m_file = std::move(LostWork::find().at(0).recover().value());
        QVERIFY(m_file->replays().all().size() == 20 && shelfIsGreen() && onDisk() == m_first);
        QVERIFY(m_file->save() && diskIsGreen(levelPath()) && fs::exists(replayPath("new")));
    }

    void recoveryReplacesNoReplayThatChangedAfterTheCrash()
    {
        renameBoth();
        crash();
        noteOnDisk("oldest-first");
        const std::string theirs = test::bytesOf(replayPath("oldest-first"));
        QVERIFY(LostWork::find().at(0).recover().value()->save());
        QCOMPARE(test::bytesOf(replayPath("oldest-first")), theirs);
        QCOMPARE(loadReplay(replayPath("oldest-first-2")).value().room, "Second");
    }

    void theSelectionAndTheMarksFollow()
    {
        const std::array rows{document().rowOf("stone-2")};
        document().setMark(Mark::Locked, rows, true);
        document().selectIds(std::vector<std::string>{"stone-2"});
        QVERIFY(renamePieceIn(document(), "stone-2", "camp"));
        QVERIFY(document().has(Mark::Locked, "camp") && !document().has(Mark::Locked, "stone-2"));
        QCOMPARE(document().selectedEntities().at(0).id, "camp");
        document().history().undo();
        QVERIFY(document().has(Mark::Locked, "stone-2") && !document().has(Mark::Locked, "camp"));
        QCOMPARE(document().selectedEntities().at(0).id, "stone-2");
    }

    void aStepMayChangeReplaysAlone()
    {
        const auto old = std::make_shared<const Replay>(shelved("win"));
        const auto shorter = std::make_shared<const Replay>(Replay{.inputs = {{3, {}}}});
        document().applyWithReplays("Refit", {}, {.swaps = {{"win", old, shorter}}});
        QVERIFY(m_file->isModified() && shelved("win") == *shorter && m_file->save());
        QVERIFY(loadReplay(replayPath("win")).value() == *shorter);
        document().history().undo();
        QVERIFY(m_file->save() && onDisk() == m_first);
    }
};

QTEST_GUILESS_MAIN(ReplayStepsTest)
#include "ReplayStepsTest.moc"
