#include "editor/analysis/JumpMeasure.h"
#include "editor/analysis/PackMovement.h"
#include "editor/ui/look/Theme.h"
#include "editor/ui/movement/FigureSlider.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/play/PlayWidget.h"
#include "tests/editor/ui/replay/QaDesk.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Scratch.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTabBar>
#include <QTreeWidget>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// Aria and Shadow, and the goal on a step that high.
Level stepLevel(double height)
{
    LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}).add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15});
    level.add(Aria, {3, 14}).add(Shadow, {2, 14}).add(Platform, {12, 15 - height, 17, height});
    return level.add(Goal, {16, 14 - height}).build();
}

/// A mouse event that goes through the widget's window, as the system's do.
void mouse(QTest::MouseAction action, const QWidget* widget, std::optional<QPoint> at = std::nullopt)
{
    QTest::mouseEvent(action, widget->window()->windowHandle(),
                      action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                      widget->mapTo(widget->window(), at.value_or(widget->rect().center())));
}

QWidget* part(const QWidget& window, const QString& name)
{
    return window.findChild<QWidget*>(name);
}

/// Leaves the button down.
void dragSlider(const QWidget& window, const QString& figure, std::initializer_list<double> values)
{
    const auto* slider = static_cast<FigureSlider*>(part(window, figure + " slider"));
    mouse(QTest::MousePress, slider, slider->placeOf(slider->figure()));
    for (const double value : values)
        mouse(QTest::MouseMove, slider, slider->placeOf(value));
}

void dropSlider(const QWidget& window, const QString& figure)
{
    const auto* slider = static_cast<FigureSlider*>(part(window, figure + " slider"));
    mouse(QTest::MouseRelease, slider, slider->placeOf(slider->figure()));
}

QAction* actionNamed(const QWidget& window, const QString& text)
{
    const QList<QAction*> actions = window.findChildren<QAction*>();
    return *std::ranges::find(actions, text, &QAction::text);
}

QString linesOf(const QDialog& dialog)
{
    QString text = dialog.findChild<QLabel*>("summary")->text();
    for (QTreeWidgetItemIterator item{dialog.findChild<QTreeWidget*>()}; *item != nullptr; ++item)
        text += '\n' + (*item)->text(0);
    return text;
}

void keepPictureOf(QWidget& window, const QString& name)
{
    if (const QString folder = qEnvironmentVariable("WEAVER_PICTURES"); !folder.isEmpty())
        QVERIFY(window.grab().save(folder + '/' + name + ".png"));
}

} // namespace

class MovementPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<QaDesk> m_desk;

    MainWindow& window() { return m_desk->window; }
    Document& document() { return m_desk->level().document(); }
    const Figures& figures() { return document().level().properties().rules.actors; }
    double jumpHeight() { return figures().value(Actor::Aria, Figure::JumpHeight); }

    bool verdictIs(Verdict verdict)
    {
        const std::optional<Proof>& proof = m_desk->level().prover().proving().proof;
        return proof && proof->verdict == verdict;
    }

    QTabBar* tabBarOfThePanel()
    {
        for (QTabBar* bar : window().findChildren<QTabBar*>())
            for (int index = 0; index < bar->count() && bar->isVisible(); ++index)
                if (bar->tabText(index) == "Movement") {
                    mouse(QTest::MouseClick, bar, bar->tabRect(index).center());
                    return bar;
                }
        return nullptr;
    }

    void type(const QString& figure, const QString& text, Qt::Key last = Qt::Key_Return)
    {
        mouse(QTest::MouseClick, part(window(), figure + " field"));
        m_desk->key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
        m_desk->key(last);
    }

    /// Beside the open level: one that is open too, two on disk, and a diagram.
    void makePack()
    {
        Pack pack{.name = "Steps"};
        for (const char* name :
             {"step.level.json", "open.level.json", "shut.level.json", "last.level.json", "old.txt"})
            pack.levels.push_back({m_scratch->path(name)});
        QVERIFY(savePack(pack, m_scratch->path()));
        for (const char* name : {"open.level.json", "shut.level.json", "last.level.json"})
            m_scratch->write(name, "// Keep me.\n" + formatLevel(stepLevel(3)));
        m_scratch->write("old.txt", "#@.>#\n#####\n");
        const Replay win{.inputs = {{90, {Button::Right}}, {120, {Button::Right, Button::Jump}}},
                         .expect = Expectation::Win};
        QVERIFY(playToEnd(World{stepLevel(3)}, win).passed());
        QVERIFY(saveReplay(win, m_scratch->path("shut.replays/win.replay.json")));
    }

    PlayWidget* startPlay()
    {
        m_desk->key(Qt::Key_F5);
        for (const QWidget* top : QApplication::topLevelWidgets())
            if (auto* play = top->findChild<PlayWidget*>(); play != nullptr && top->isVisible())
                return QTest::qWaitFor([play] { return play->hasFocus(); }, 60'000) ? play : nullptr;
        return nullptr;
    }

private slots:
    void initTestCase() { theme::apply(*qApp); }

    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        qputenv("XDG_DATA_HOME", m_scratch->path("data").c_str());
        qputenv("XDG_CONFIG_HOME", m_scratch->path("config").c_str());
        QVERIFY(saveLevel(stepLevel(4), m_scratch->path("step.level.json")));
        m_desk = std::make_unique<QaDesk>(m_scratch->path("step.level.json"));
        window().resize(1280, 800);
        QCoreApplication::processEvents();
        QVERIFY(tabBarOfThePanel() != nullptr);
        QCoreApplication::processEvents();
    }

    void cleanup() { m_desk.reset(); }

    void theMeasuredJumpIsAsHighAsItsFigureAtEveryExtreme()
    {
        for (const Actor actor : kAllActors)
            for (const FigureSpec& spec : allFigures())
                for (const double value : {spec.least, spec.most}) {
                    const Figures set = Figures{}.set(actor, spec.figure, value);
                    const JumpMeasure jump = measureJump(set, actor);
                    QVERIFY(std::abs(toTiles(jump.height()) - set.value(actor, Figure::JumpHeight)) < 0.04);
                    QCOMPARE(jump.length(), jump.ticks() * tuningOf(set, actor).run);
                    QCOMPARE(jump.path.back().y, 0);
                }
        QVERIFY(measureJump({}, Actor::Light, JumpPress::Tapped).height() < kUnitsPerTile);
    }

    void itFitsASmallWindow()
    {
        QCOMPARE(window().size(), QSize(1280, 800));
        const QTabBar* bar = tabBarOfThePanel();
        QVERIFY(bar->sizeHint().width() <= bar->width());
        for (const char* name :
             {"jump graph", "jumpHeight slider", "run slider", "width field", "height field"})
            QCOMPARE(part(window(), name)->visibleRegion().boundingRect(), part(window(), name)->rect());
        QVERIFY(window().tabs().canvas()->width() > 720);
    }

    void aDragIsOneStepAndTheDrawingAndTheVerdictFollow()
    {
        SOON(verdictIs(Verdict::Unsolvable));
        dragSlider(window(), "jumpHeight", {3.5, 5, 4.2});
        QVERIFY(part(window(), "jump graph")->accessibleDescription().startsWith("4.20 high"));
        SOON(verdictIs(Verdict::Solved));
        dropSlider(window(), "jumpHeight");
        QCOMPARE(document().history().count(), 1);
        QVERIFY(figures() == Figures{}.set(Actor::Aria, Figure::JumpHeight, 4.2));
        m_desk->keepPicture("movement");
        m_desk->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().level() == stepLevel(4));
        QCOMPARE(window().findChild<QLineEdit*>("jumpHeight field")->text(), "3.114");
    }

    void aDragThatIsCancelledOrComesBackLeavesNothing()
    {
        dragSlider(window(), "run", {12, 7.5});
        dropSlider(window(), "run");
        dragSlider(window(), "run", {12});
        m_desk->key(Qt::Key_Escape);
        mouse(QTest::MouseMove, part(window(), "run slider"));
        dropSlider(window(), "run");
        QVERIFY(document().level() == stepLevel(4) && document().history().count() == 0);

        dragSlider(window(), "run", {12});
        window().workspace().remove(m_desk->level());
        dropSlider(window(), "run");
        QVERIFY(window().workspace().levels().empty());
    }

    void fieldsAreExactAndWhatDiffersCanBeReset()
    {
        QVERIFY(!part(window(), "run reset")->isVisible());
        type("run", "9.125");
        type("jumpHeight", "99");
        QVERIFY(part(window(), "jumpHeight field")->property("wrong").toBool());
        type("jumpHeight", "7", Qt::Key_Escape);
        QVERIFY(figures() == Figures{}.set(Actor::Aria, Figure::Run, 9.125));
        type("jumpHeight", "4");
        mouse(QTest::MouseClick, part(window(), "jumpHeight field"));
        m_desk->key(Qt::Key_Up);
        QCOMPARE(jumpHeight(), 4.1);

        // What is half typed goes to the actor for whom it was typed.
        type("width", "1", Qt::Key_End);
        mouse(QTest::MouseClick, part(window(), "movement of shadow"));
        QVERIFY(figures().stated(Actor::Aria, Figure::Width) == 1.0 &&
                !figures().stated(Actor::Shadow, Figure::Width));
        QVERIFY(!part(window(), "run reset")->isVisible() &&
                !part(window(), "movement of light")->isVisible());

        mouse(QTest::MouseClick, part(window(), "movement of aria"));
        mouse(QTest::MouseClick, part(window(), "run reset"));
        QVERIFY(!figures().stated(Actor::Aria, Figure::Run) && jumpHeight() == 4.1);
        mouse(QTest::MouseClick, part(window(), "Reset all of this actor's figures"));
        QVERIFY(document().level() == stepLevel(4));
    }

    void aSliderChangesTheRunningGameAndThatRunCannotBeKept()
    {
        PlayWidget* play = startPlay();
        QVERIFY(play != nullptr);
        QWidget& top = *play->window();
        const auto aria = [play] { return play->state().actor(Actor::Aria); };
        QTest::keyClick(top.windowHandle(), Qt::Key_F4);
        QTest::keyPress(top.windowHandle(), Qt::Key_Right);
        SOON(aria().feet.x > toUnits(11.6));

        dragSlider(top, "jumpHeight", {3.6, 4.5});
        SOON(play->world().rules().actors.value(Actor::Aria, Figure::JumpHeight) == 4.5);
        QVERIFY(aria().feet.x > toUnits(11.6) && play->hasFocus() && play->isRunning());
        // The key is still held, and the mouse button too.
        QTest::keyPress(top.windowHandle(), Qt::Key_Up);
        SOON(play->state().outcome == Outcome::Win);
        dropSlider(top, "jumpHeight");
        keepPictureOf(top, "movement-in-play");
        QCOMPARE(document().history().count(), 1);
        QVERIFY(!actionNamed(top, "Keep: must win")->isEnabled() && !m_desk->level().lastRun());

        QTest::keyRelease(top.windowHandle(), Qt::Key_Up);
        QTest::keyClick(top.windowHandle(), Qt::Key_F5);
        SOON(aria().feet.x > toUnits(11.6));
        QTest::keyPress(top.windowHandle(), Qt::Key_Up);
        SOON(actionNamed(top, "Keep: must win")->isEnabled());
        const Replay& run = *m_desk->level().lastRun();
        QVERIFY(!run.start && playToEnd(World{document().level()}, run).passed());
    }

    void theMainWindowsSliderKeepsThePlayersPlaceToo()
    {
        PlayWidget* play = startPlay();
        QVERIFY(play != nullptr);
        QTest::keyPress(play->window()->windowHandle(), Qt::Key_Right);
        SOON(play->state().actor(Actor::Aria).feet.x > toUnits(11.68));
        window().activateWindow();
        SOON(play->isPaused() && m_desk->level().lastRun());

        // She stands against the step, and must not end up on top of it.
        dragSlider(window(), "width", {2});
        dropSlider(window(), "width");
        SOON(play->world().level() == document().level());
        QVERIFY(play->state().actor(Actor::Aria).feet == Point(toUnits(11), toUnits(15)));
        QVERIFY(!m_desk->level().lastRun() && !actionNamed(*play->window(), "Keep: must lose")->isEnabled());
    }

    void theLeastJumpIsOfferedAndTakenInOneStep()
    {
        auto* take = window().findChild<QAbstractButton*>("take the jump");
        SOON(take->isVisible());
        QCOMPARE(take->text(), "Let Aria jump 4 tiles");
        m_desk->keepPicture("least-jump");
        mouse(QTest::MouseClick, take);
        QVERIFY(jumpHeight() == 4 && document().history().count() == 1 && !take->isVisible());
        SOON(verdictIs(Verdict::Solved));
        m_desk->key(Qt::Key_Z, Qt::ControlModifier);
        SOON(take->isVisible());
    }

    void anotherLevelsActorsDoNotWidenThePanel()
    {
        const auto* dock = window().findChild<QDockWidget*>("Movement");
        window().files().create(
            LevelBuilder{30, 17}.add(Platform, {0, 15, 30, 2}).add(Light, {3, 14}).build());
        QVERIFY(tabBarOfThePanel() != nullptr);
        QCoreApplication::processEvents();
        const int width = dock->width();
        window().files().create(stepLevel(3));
        QCoreApplication::processEvents();
        QCOMPARE(dock->width(), width);
    }

    void anImportEndsInTheOffer()
    {
        window().findChild<QDockWidget*>("Replays")->raise();
        window().files().importMap(fromPath(m_scratch->write(
            "tall.txt", "#......>#\n#....####\n#....####\n#....####\n#....####\n#.@..####\n#########\n")));
        SOON(QApplication::activeModalWidget() != nullptr);
        QWidget* dialog = QApplication::activeModalWidget();
        SOON(std::ranges::any_of(dialog->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains("A jump of 5 tiles for Aria is the least");
        }));
        keepPictureOf(*dialog, "import-jump");
        QTest::keyClick(dialog, Qt::Key_Return);
        auto* take = window().findChild<QAbstractButton*>("take the jump");
        SOON(!take->visibleRegion().isEmpty() && take->text() == "Let Aria jump 5 tiles");
        mouse(QTest::MouseClick, take);
        SOON(verdictIs(Verdict::Solved));
    }

    void thePackGetsTheFiguresAfterItIsToldWhatWillChange()
    {
        makePack();
        OpenLevel& source = m_desk->level();
        QVERIFY(window().files().open(fromPath(m_scratch->path("open.level.json"))));
        Document& other = document();
        window().workspace().setCurrent(&source);
        type("jumpHeight", "2.5");
        const std::string unchanged = bytesOf(m_scratch->path("shut.level.json"));

        mouse(QTest::MouseClick, part(window(), "Apply to Pack…"));
        SOON(part(window(), "apply") != nullptr);
        auto& dialog = *static_cast<QDialog*>(part(window(), "apply")->window());
        QVERIFY(QTest::qWaitForWindowExposed(&dialog));
        for (const char* words : {"2 levels will be saved", "1 open level will change",
                                  "Aria: jump height 3.114 → 2.5", "1 stored replay would no longer pass",
                                  "a diagram cannot hold figures", "its tab is not yet saved"})
            QVERIFY_HAS(linesOf(dialog).toStdString(), words);
        QCOMPARE(bytesOf(m_scratch->path("shut.level.json")), unchanged);
        keepPictureOf(dialog, "pack-before");

        mouse(QTest::MouseClick, part(dialog, "apply"));
        QVERIFY_HAS(linesOf(dialog).toStdString(),
                    "(shut.level.json)\nSaved.\nwin.replay.json no longer passes.");
        keepPictureOf(dialog, "pack-after");
        QVERIFY(loadLevel(m_scratch->path("shut.level.json"))->level.properties().rules.actors == figures());
        QVERIFY_HAS(bytesOf(m_scratch->path("shut.level.json")), "// Keep me.");
        QVERIFY(other.level().properties().rules.actors == figures() && other.history().count() == 1);
        QCOMPARE(bytesOf(m_scratch->path("open.level.json")), unchanged);
    }

    void aPackChangesWholeOrNotAtAll()
    {
        makePack();
        const Pack pack = *packAround(m_scratch->path("step.level.json"));
        const Level source = withSettings(stepLevel(4), {{{Actor::Aria, Figure::Run, 9}}});
        const std::vector<MovementChange> plan = *planMovement(pack, source, {}, {});
        const std::array open{&m_desk->level().file()};
        const std::string unchanged = bytesOf(m_scratch->path("shut.level.json"));
        const std::filesystem::path last = m_scratch->path("last.level.json");

        std::filesystem::permissions(last, std::filesystem::perms::owner_read);
        QVERIFY_HAS(complaintOf(applyMovement(plan, open)), "last.level.json: it is read-only");
        std::filesystem::permissions(last, std::filesystem::perms::owner_all);
        QVERIFY(saveLevel(withSettings(stepLevel(3), {{{Actor::Aria, Figure::Run, 5}}}), last));
        QVERIFY_HAS(complaintOf(applyMovement(plan, open)), "its figures have changed");
        QCOMPARE(bytesOf(m_scratch->path("shut.level.json")), unchanged);
        QCOMPARE(document().history().count(), 0);

        m_scratch->write("last.level.json", "{");
        QVERIFY_HAS(complaintOf(planMovement(pack, source, {}, {})), "last.level.json:1");
    }
};

QTEST_MAIN(MovementPanelTest)
#include "MovementPanelTest.moc"
