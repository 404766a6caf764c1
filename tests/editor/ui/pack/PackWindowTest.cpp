#include "editor/model/Paths.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"
#include "editor/ui/pack/OverviewWindow.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "tests/editor/ui/Desktop.h"
#include "tests/support/Scratch.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

using namespace weaver;
using namespace weaver::test;
namespace fs = std::filesystem;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 90'000)

namespace {

constexpr std::string_view kWalk = "name: Walk\n#####\n#@.>#\n#####\n";
constexpr std::string_view kHop =
    "name: Hop\n#..............#\n#..............#\n#..............#\n#..............#\n"
    "#@.......^...>.#\n################\n";
constexpr std::string_view kShut = "name: Shut\n#####\n#@#>#\n#####\n";

/// The titles and the files' stems, in order.
std::string outlineOf(const fs::path& folder)
{
    std::string outline;
    for (const PackLevel& level : loadPack(folder).value_or(Pack{}).levels)
        outline += (level.act.empty() ? " " : " [" + level.act + "] ") +
                   pathText(levelStemOf(level.path).filename());
    return outline.empty() ? outline : outline.substr(1);
}

/// Runs `act` on the next dialog that has that title.
void onDialog(const QString& title, std::function<void(QDialog&)> act)
{
    auto* timer = new QTimer{qApp};
    QObject::connect(timer, &QTimer::timeout, [timer, title, act = std::move(act)] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && dialog->windowTitle() == title && dialog->isActiveWindow()) {
            timer->stop();
            timer->deleteLater();
            act(*dialog);
        }
    });
    timer->start(5);
}

} // namespace

class PackWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<MainWindow> m_window;

    fs::path folder() const { return m_scratch->path("mine"); }
    PackList& panel() const { return *m_window->findChild<QDockWidget*>("Pack")->findChild<PackList*>(); }
    DocumentFile& currentFile() const { return m_window->workspace().current()->file(); }

    void openThreeLevels()
    {
        m_scratch->write("mine/pack.json",
                         R"({"format": "weaver-pack", "version": 1, "name": "<b>Mine", "levels":
            [{"file": "walk.txt", "act": "One"}, "hop.txt", {"file": "shut.txt", "act": "Two"}]})");
        m_scratch->write("mine/walk.txt", kWalk);
        m_scratch->write("mine/hop.txt", kHop);
        m_scratch->write("mine/shut.txt", kShut);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
        QVERIFY(m_window->files().open(fromPath(folder())));
        EVENTUALLY(panel().isVisible() && !panel().visibleRegion().isEmpty());
    }

    /// A point in the upper or the lower half of a row, in its window.
    static QPoint pointOf(const PackList& list, int row, int down = 0)
    {
        return list.viewport()->mapTo(list.window(),
                                      list.visualItemRect(list.item(row)).center() + QPoint{0, down});
    }

    static void click(const PackList& list, int row)
    {
        QTest::mouseClick(list.window()->windowHandle(), Qt::LeftButton, {}, pointOf(list, row), 600);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        EVENTUALLY(m_window->isActiveWindow());
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
    }

private slots:
    void initTestCase() { theme::apply(*qApp); }

    void init()
    {
        QSettings{}.clear();
        m_scratch = std::make_unique<Scratch>();
        m_window = std::make_unique<MainWindow>();
    }

    void cleanup() { m_window.reset(); }

    void aPackIsMadeFromNothingWithTheRealMouseAndKeys()
    {
        const QString before = QDir::currentPath();
        QDir::setCurrent(fromPath(m_scratch->path()));
        const RunningProgram editor{"weaver-editor", {}};
        QDir::setCurrent(before);
        const fs::path made = m_scratch->path("New pack");
        const auto enter = [](const QString& text) {
            xdotool({"type", "--delay", "20", text});
            xdotool({"key", "Return"});
        };
        const auto awaitOutline = [&](const std::string& outline) {
            await(QString::fromStdString(outline), [&] { return outlineOf(made) == outline; });
        };
        awaitWindow("^Weaver Shadow Editor$");
        xdotool({"key", "alt+k", "p"});
        awaitWindow("^New Pack$");
        xdotool({"key", "Return"});
        const QString window = awaitWindow("^Level 1 - ");
        enter("Three & <Me>");
        await("the name", [&] { return loadPack(made).value_or(Pack{}).name == "Three & <Me>"; });

        xdotool({"key", "ctrl+t"});
        awaitWindow("^Act$");
        enter("Dawn");
        awaitWindow("^Level 1 - ");
        xdotool({"key", "Down", "ctrl+d", "F2"});
        awaitWindow("^Rename Level$");
        enter("The Well");
        awaitWindow("^Level 1 - ");
        xdotool({"key", "Insert"});
        awaitWindow("^New Level$");
        enter("Last");
        awaitWindow("^Last - ");
        awaitOutline("[Dawn] level-1 the-well last");

        // A twin of the window says where the rows are.
        m_window->setAttribute(Qt::WA_DontShowOnScreen);
        m_window->show();
        QVERIFY(m_window->files().open(fromPath(made)));
        QTest::qWait(200);
        dragMouse(window, pointOf(panel(), 3), pointOf(panel(), 1, -8));
        awaitOutline("[Dawn] last level-1 the-well");
        xdotool({"key", "alt+Down"});
        awaitOutline("[Dawn] level-1 last the-well");
        xdotool({"key", "Delete"});
        awaitOutline("[Dawn] level-1 the-well");
        awaitWindow("^Level 1 - ");
        xdotool({"key", "ctrl+z"});
        awaitOutline("[Dawn] level-1 last the-well");
        QCOMPARE(loadLevel(made / "the-well.level.json").value().level.properties().name, "The Well");
    }

    void theListsKeysLeaveTheLevelAlone()
    {
        openThreeLevels();
        Document& document = currentFile().document();
        document.select({0});
        click(panel(), 2);
        press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(outlineOf(folder()), "[One] walk [Two] hop shut");
        press(Qt::Key_Delete);
        QCOMPARE(outlineOf(folder()), "[One] walk [Two] shut");
        press(Qt::Key_Up);
        press(Qt::Key_Delete);
        QCOMPARE(outlineOf(folder()), "[One] walk shut");
        for (int step = 0; step < 4; ++step)
            press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(outlineOf(folder()), "[One] walk hop [Two] shut");
        QCOMPARE(document.history().count(), 0);
    }

    void escapeEndsADrag()
    {
        openThreeLevels();
        QWindow* window = m_window->windowHandle();
        for (const bool escapes : {true, false}) {
            QTest::mousePress(window, Qt::LeftButton, {}, pointOf(panel(), 3), 600);
            QTest::mouseMove(window, pointOf(panel(), 1));
            if (escapes)
                press(Qt::Key_Escape);
            QTest::mouseRelease(window, Qt::LeftButton, {}, pointOf(panel(), 1));
            QCOMPARE(outlineOf(folder()),
                     escapes ? "[One] walk hop [Two] shut" : "[Two] shut [One] walk hop");
        }
    }

    void aRenameWarnsOfRecordsAndItsTabFollows()
    {
        openThreeLevels();
        click(panel(), 1);
        QStringList notes;
        onDialog("Rename Level", [&](QDialog& dialog) {
            auto* file = dialog.findChild<QLineEdit*>("file");
            for (const char* stem : {"hop", "a/b", "stroll"}) {
                file->selectAll();
                QTest::keyClicks(file, stem);
                notes << dialog.findChild<QLabel*>("note")->text();
                QTest::keyClick(file, Qt::Key_Return);
            }
        });
        press(Qt::Key_F2);
        QVERIFY(notes.at(0).contains("exists already") && notes.at(1).contains("cannot hold") &&
                notes.at(2).contains("best times"));
        QCOMPARE(outlineOf(folder()), "[One] stroll hop [Two] shut");
        QCOMPARE(toPath(currentFile().source()), folder() / "stroll.txt");

        // The pack's only open level is removed, and the next takes its tab.
        press(Qt::Key_Delete);
        QCOMPARE(m_window->workspace().levels().size(), 1U);
        QCOMPARE(currentFile().title(), "Hop");
    }

    void theEndingAndAParAreWrittenInThePanel()
    {
        openThreeLevels();
        auto* ending = m_window->findChild<QLineEdit*>("pack ending");
        QTest::keyClicks(ending, "The <end>.");
        QTest::keyClick(ending, Qt::Key_Return);
        click(panel(), 2);
        onDialog("Par", [](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "12");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        for (QAction* action : panel().actions())
            if (action->text() == "&Set the Level's Par…")
                action->trigger();
        const Pack pack = loadPack(folder()).value();
        QVERIFY(pack.ending == "The <end>." && pack.levels[1].par == 12 * kTicksPerSecond);
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ending->text().isEmpty() && !loadPack(folder())->levels[1].par);
    }

    void hintsAreTurnedOffForAPackOrALevel()
    {
        openThreeLevels();
        auto* ofPack = m_window->findChild<QCheckBox*>("pack hints");
        QVERIFY(ofPack->isChecked());
        ofPack->click();
        QVERIFY(!loadPack(folder())->hints && !ofPack->isChecked());
        auto* ofLevel = m_window->findChild<QCheckBox*>("level hints");
        ofLevel->click();
        QVERIFY(!currentFile().document().level().properties().hints && !ofLevel->isChecked());
    }

    void anUntitledLevelIsSavedIntoThePack()
    {
        openThreeLevels();
        press(Qt::Key_N, Qt::ControlModifier);
        for (QAction* action : panel().actions())
            if (action->text() == "Add &This Level")
                action->trigger();
        QCOMPARE(outlineOf(folder()), "[One] walk untitled hop [Two] shut");
        QCOMPARE(toPath(currentFile().source()), folder() / "untitled.level.json");
    }

    void theOverviewFillsInFollowsEditsAndOpensLevels()
    {
        openThreeLevels();
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        auto& window = dynamic_cast<OverviewWindow&>(*m_window->findChild<QWidget*>("overview"));
        QVERIFY(QTest::qWaitForWindowActive(&window, 60'000));
        const auto level = [&](std::size_t index) -> const LevelSummary& {
            return *window.overview().levels.at(index).summary;
        };
        EVENTUALLY(level(0).measures && level(1).measures && level(2).measures);
        QVERIFY(level(0).difficulty().value() < level(1).difficulty().value());
        QVERIFY(!level(2).difficulty());
        QCOMPARE(Standing{level(2)}.word, "Unsolvable");
        EVENTUALLY(window.overview().acts[0].rises == true);
        QCOMPARE(listOf(window.overview().levels[1].firstUses).at(0).name, "spikes");

        m_scratch->write("mine/shut.txt", kHop);
        EVENTUALLY(level(2).difficulty() == level(1).difficulty());

        click(*window.findChild<PackList*>(), 2);
        EVENTUALLY(currentFile().source().endsWith("hop.txt"));
        const std::span<const Entity> entities = currentFile().document().level().entities();
        const std::string spikes = std::ranges::find(entities, EntityType::Spikes, &Entity::type)->id;
        currentFile().document().apply("Delete", {.remove = {spikes}});
        EVENTUALLY(level(1).difficulty() == level(0).difficulty());
        EVENTUALLY(window.overview().levels[1].firstUses.none() &&
                   window.overview().levels[2].firstUses.any());

        // The edit is discarded with its tab.
        m_window->workspace().remove(*m_window->workspace().current());
        EVENTUALLY(level(1).difficulty() == level(2).difficulty());
        auto* plot = window.findChild<QWidget*>("plot");
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() - 50, plot->height() / 2});
        EVENTUALLY(currentFile().source().endsWith("shut.txt"));
    }

    void exportingAgainAsksForNothingMore()
    {
        openThreeLevels();
        m_scratch->write("mine/shut.txt", kWalk);
        const fs::path out = m_scratch->path("mine for players");
        for (const bool again : {false, true}) {
            bool done = false;
            onDialog("Export Pack", [](QDialog& dialog) {
                QTest::keyClick(dialog.findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return);
            });
            onDialog("Pack exported", [&](QDialog& dialog) {
                dynamic_cast<QMessageBox&>(dialog).buttons().first()->click();
                done = true;
            });
            for (QAction* action : m_window->findChildren<QAction*>())
                if (action->text() == "E&xport for a Player…")
                    action->trigger();
            EVENTUALLY(done);
            QCOMPARE(outlineOf(out), outlineOf(folder()));
            QCOMPARE(fs::exists(out / "hop.level.json"), !again);
            EVENTUALLY(m_window->isActiveWindow());
            click(panel(), 2);
            press(Qt::Key_Delete);
        }
    }
};

QTEST_MAIN(PackWindowTest)
#include "PackWindowTest.moc"
