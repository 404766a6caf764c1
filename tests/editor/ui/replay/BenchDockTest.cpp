#include "editor/ui/look/Theme.h"
#include "editor/ui/replay/StateView.h"
#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/ReplayEdits.h"
#include "tests/editor/ui/replay/QaDesk.h"
#include "tests/game/desktop/GameRig.h"
#include "tests/support/Paths.h"

#include <QApplication>
#include <QProcess>
#include <QTest>

using namespace weaver;
using test::firstOf;
using test::QaDesk;

namespace {

QString checkedByCommandLine(const std::filesystem::path& level)
{
    QProcess weaver;
    weaver.start(fromPath(test::programPath("weaver")), {"check", fromPath(level)});
    weaver.waitForFinished(60'000);
    return QString::fromUtf8(weaver.readAllStandardOutput());
}

} // namespace

class BenchDockTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        theme::apply(*qApp);
    }

    void aPlayersReportBecomesAReplayThatGuardsTheLevel()
    {
        // The player jumps a pit, and reports from the pause card.
        const test::Home home;
        const auto level = home.write("played/pit.txt", "name: The Pit\n"
                                                        "#............................#\n"
                                                        "#............................#\n"
                                                        "#............................#\n"
                                                        "#............................#\n"
                                                        "#.@..............*.........>.#\n"
                                                        "########...###################\n"
                                                        "########...###################\n");
        {
            test::GameRig game{home};
            game.window().open(level);
            game.perform({{{36, {Button::Right}},
                           {10, {Button::Right, Button::Jump}},
                           {70, {Button::Right}},
                           {30, {}}}});
            game.tapKey(Qt::Key_Escape);
            game.click("Report a bug");
            QTest::keyClicks(game.window().focusWidget(), "That jump felt odd");
            game.click("Write Report");
        }

        // QA opens it, scrubs to the jump, steps back and pins a note.
        QaDesk desk{listFolder(home.folders().data / "reports").value().at(0)};
        SOON(desk.verdict().contains("Passes: ended at tick 146"));
        QVERIFY(!desk.level().file().isModified());
        desk.dragFrom(desk.onTimeline(10), desk.onTimeline(82));
        desk.drop();
        QCOMPARE(desk.bench().playhead(), 82);
        desk.key(Qt::Key_Left);
        desk.key(Qt::Key_Left);
        QCOMPARE(desk.bench().playhead(), 80);
        QVERIFY(
            firstOf<StateView>(desk.window.findChildren<QWidget*>())->rows().at(1).second.ends_with("air"));
        desk.key(Qt::Key_N);
        QTest::keyClicks(QApplication::focusWidget(), "Still in the air here");
        desk.key(Qt::Key_Return);
        const std::vector<ReplayNote> notes{{80, "Still in the air here"}, {146, "That jump felt odd"}};
        QVERIFY(desk.bench().replay().notes == notes);
        SOON(desk.bench().isCurrent());
        desk.keepPicture("bench");

        // QA takes over in mid-air, finishes the level and keeps the run.
        desk.key(Qt::Key_T);
        SOON(firstOf<PlayWidget>(QApplication::allWidgets()) != nullptr);
        PlayWidget& play = *firstOf<PlayWidget>(QApplication::allWidgets());
        SOON(play.hasFocus());
        QWindow* playWindow = play.window()->windowHandle();
        QTest::keyPress(playWindow, Qt::Key_Right);
        SOON(play.state().outcome == Outcome::Win);
        QTest::keyRelease(playWindow, Qt::Key_Right);
        QTest::keyClick(playWindow, Qt::Key_K, Qt::ControlModifier);
        QTest::keyClick(playWindow, Qt::Key_Escape);
        desk.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&desk.window, 30'000));
        const std::filesystem::path saved = home.folders().levels / "guarded.level.json";
        QVERIFY(desk.level().file().saveAs(fromPath(saved)));
        const Replay kept = loadReplay(replayFolderOf(saved) / "win.replay.json").value();
        QVERIFY(cutAt(kept, 80).inputs == cutAt(desk.bench().replay(), 80).inputs &&
                kept.notes == std::vector{notes[0]});

        // A designer moves the far bank. The replay fails while the button is still down.
        desk.key(Qt::Key_F8);
        SOON(desk.verdict().startsWith("win") && desk.verdict().contains("Passes: won"));
        desk.dragFrom(desk.onCanvas({20.5, 6}), desk.onCanvas({23.5, 6}));
        SOON(desk.verdict().contains("Fails") && desk.panelTitle().contains("1 ✗"));
        const Drift drift = desk.bench().timeline()->result().drift.value();
        QVERIFY(drift.field == "aria.y" && drift.tick > 80 && drift.tick < 95);
        QVERIFY(desk.verdict().contains(QString::fromStdString(drift.describe())) &&
                !desk.bench().oldTrail().legs.empty());
        desk.keepPicture("drift");
        desk.drop();

        // The command line says what the panel says, before and after the undo.
        for (const bool fails : {true, false}) {
            QVERIFY(desk.level().file().save());
            const QString said = checkedByCommandLine(saved);
            QCOMPARE(said.count("[failing-replay]"), fails ? 1 : 0);
            QCOMPARE(said.contains("`win.replay.json` " + desk.verdict().section("Fails: ", 1) + " ["),
                     fails);
            if (fails)
                desk.key(Qt::Key_Z, Qt::ControlModifier);
            SOON(desk.verdict().contains("Passes: won") && desk.panelTitle() == "Replays");
        }
    }

    void theBenchAndATypedNoteSurviveAnotherTab()
    {
        const test::Home home;
        QaDesk desk{home.levelFile(1)};
        desk.bench().open("win");
        SOON(desk.bench().isCurrent());
        desk.key(Qt::Key_N);
        QTest::keyClicks(QApplication::focusWidget(), "Half typed");
        desk.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!desk.bench().isOpen());
        QCOMPARE(home.replay(1).notes.at(0).text, "Half typed");

        desk.key(Qt::Key_W, Qt::ControlModifier);
        test::settle();
        desk.timeline().setFocus();
        desk.key(Qt::Key_Space);
        SOON(desk.bench().playhead() > 0);
        desk.key(Qt::Key_W, Qt::ControlModifier);
        QTest::qWait(50);
        QVERIFY(desk.window.workspace().current() == nullptr);
    }

    void inputsAreEditedOnTheTimelineWithUndo()
    {
        const test::Home home;
        QaDesk desk{home.levelFile(3)};
        desk.bench().open("win");
        SOON(desk.verdict().contains("Passes: won"));
        const Replay original = desk.bench().replay();

        desk.key(Qt::Key_Space);
        SOON(desk.bench().playhead() > 5);
        desk.key(Qt::Key_Right, Qt::ShiftModifier);
        const Tick paused = desk.bench().playhead();
        QTest::qWait(80);
        QVERIFY(paused > 65 && desk.bench().playhead() == paused);
        desk.dragFrom(desk.onTimeline(paused), desk.onTimeline(original.length() * 2 / 3));
        desk.drop();
        desk.keepPicture("level-3");

        desk.dragFrom(desk.onTimeline(10, Button::Left), desk.onTimeline(900, Button::Left));
        desk.drop();
        QVERIFY(inputAt(desk.bench().replay(), 400).has(Button::Left));
        SOON(desk.verdict().startsWith("win-edited") && desk.verdict().contains("must win"));
        desk.key(Qt::Key_Delete);
        QCOMPARE(desk.bench().replay().length(), original.length() - 1);
        for (int step = 0; step < 2; ++step) {
            test::settle();
            desk.key(Qt::Key_Z, Qt::ControlModifier);
        }
        SOON(desk.verdict().contains("Passes: won"));
        QVERIFY(desk.bench().replay() == original && !desk.level().file().isModified());

        desk.key(Qt::Key_Escape);
        QVERIFY(!desk.window.findChild<QDockWidget*>("Replay Bench")->isVisible());
    }
};

QTEST_MAIN(BenchDockTest)
#include "BenchDockTest.moc"
