#include "editor/ui/look/Theme.h"
#include "editor/ui/replay/StateView.h"
#include "shared/disk/ReplayFile.h"
#include "tests/editor/ui/replay/QaDesk.h"
#include "tests/game/desktop/GameRig.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>

using namespace weaver;
using test::firstOf;
using test::QaDesk;

namespace {

/// The run casts on the plate, crosses the crumble, casts at the shrine, and waits.
std::filesystem::path writeYard(const test::Home& home)
{
    home.write("yard.replays/run.replay.json", R"({"format": "weaver-replay", "version": 1,
        "inputs": ["39 right", "40", "1 act", "77 right", "12", "1 act", "90"]})");
    return home.write("yard.txt", "name: Yard\n"
                                  "##############################\n"
                                  "#............................#\n"
                                  "#............................#\n"
                                  "#........................A...#\n"
                                  "#........................A...#\n"
                                  "#.0.+.a......./..+.......A.>.#\n"
                                  "#########%%%##################\n"
                                  "#########...##################\n"
                                  "#########^^^##################\n"
                                  "##############################\n");
}

std::string rowOf(QaDesk& desk, const std::string& name)
{
    for (const auto& [key, value] : firstOf<StateView>(desk.window.findChildren<QWidget*>())->rows())
        if (key == name)
            return value;
    return "none";
}

PlayWidget* shownPlay()
{
    auto* play = firstOf<PlayWidget>(QApplication::allWidgets());
    return play != nullptr && play->hasFocus() && play->hasRun() ? play : nullptr;
}

} // namespace

class EchoBenchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(*qApp); }

    void theBenchShowsGhostsAndCrumbleAndPlayGoesOnWithThem()
    {
        const test::Home home;
        QaDesk desk{writeYard(home)};
        desk.bench().open("run");
        SOON(desk.verdict().contains("Passes"));
        const auto marks = desk.bench().timeline()->marks();
        QCOMPARE(std::ranges::count(marks, EventKind::Cast, &Timeline::Mark::kind), 2);
        QCOMPARE(std::ranges::count(marks, EventKind::CrumbleBroke, &Timeline::Mark::kind), 3);

        desk.bench().seek(79);
        QVERIFY(rowOf(desk, "ghost 1") == "none" && rowOf(desk, "memory") == "79 ticks");
        const auto inTheCrumble = [&] {
            return desk.window.grab().toImage().pixel(desk.onCanvas({9.2, 6.8}));
        };
        QCOMPARE(inTheCrumble(), colour::kCrumble);
        desk.bench().seek(175);
        QVERIFY(inTheCrumble() != colour::kCrumble);
        QVERIFY(rowOf(desk, "ghost 1").ends_with("stands 225"));
        QVERIFY(rowOf(desk, "ghost 2").ends_with("runs 165  reflected"));
        QVERIFY(rowOf(desk, "memory").starts_with("175 ticks, at shrine"));
        QVERIFY(rowOf(desk, "crumble") == "0 cracked, 3 broken");
        desk.keepPicture("echo-bench");

        desk.timeline().setFocus();
        desk.key(Qt::Key_T);
        SOON(shownPlay() != nullptr);
        QVERIFY(shownPlay()->state() == *desk.bench().state());
        QCOMPARE(shownPlay()->hud().facts().echoes->ghosts.size(), 2U);

        // An edit keeps the ghosts, the memory and the gaps.
        const State before = shownPlay()->state();
        desk.level().document().apply("Add", {.put = {{"extra", EntityType::Ledge, {3, 2}}}});
        SOON(shownPlay()->world().pieceWithId("extra") != kNoPiece);
        const State& after = shownPlay()->state();
        QVERIFY(after.ghosts == before.ghosts && after.memory == before.memory);
        QCOMPARE(after.cracks.all().size(), 3U);
        shownPlay()->window()->close();
    }

    void playFromThePointerGoesBackToTheWaystoneBehindIt()
    {
        const test::Home home;
        QaDesk desk{writeYard(home)};
        QTest::mouseMove(desk.window.windowHandle(), desk.onCanvas({21.5, 4.5}));
        QStringList offered;
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                for (const QComboBox* box : dialog->findChildren<QComboBox*>())
                    if (box->isVisible())
                        offered.append(box->currentText());
                dialog->accept();
            }
        });
        answer.start(20);
        desk.key(Qt::Key_F5, Qt::ShiftModifier);
        SOON(shownPlay() != nullptr);
        QCOMPARE(offered, QStringList({"The light", "Waystone at 17, 5"}));
        const auto x = [] { return toTiles(shownPlay()->state().actor(Actor::Light).feet.x); };
        QVERIFY(std::abs(x() - 21.5) < 0.2);
        QTest::keyClick(shownPlay()->window()->windowHandle(), Qt::Key_R);
        SOON(x() == 17.5);
        shownPlay()->window()->close();
    }

    void playIsDrawnWithOpenGlOnlyWhenAskedTo()
    {
        const test::Home home;
        QaDesk desk{writeYard(home)};
        const QList<QAction*> actions = desk.window.findChildren<QAction*>();
        QAction* choice = *std::ranges::find(actions, "Draw Play with Open&GL", &QAction::text);
        for (const bool openGl : {false, true}) {
            desk.window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&desk.window, 30'000));
            desk.key(Qt::Key_F5);
            SOON(shownPlay() != nullptr && shownPlay()->ticks() > 0);
            QCOMPARE(shownPlay()->findChild<QWidget*>()->inherits("QOpenGLWidget"), openGl);
            const QImage picture = shownPlay()->grab().toImage();
            QCOMPARE(picture.pixel(picture.width() / 2, picture.height() * 2 / 3), colour::kPlatform);
            choice->trigger();
        }
    }
};

QTEST_MAIN(EchoBenchTest)
#include "EchoBenchTest.moc"
