#include "editor/tools/AreaHandles.h"
#include "editor/tools/Selection.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"
#include "shared/disk/LevelFile.h"
#include "shared/play/PlayWidget.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Paths.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QTextEdit>

using namespace weaver;
using enum EntityType;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

/// Its only faults are two floating signs.
Level hall()
{
    test::LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}).add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15}).add(Aria, {2, 14});
    level.add(Checkpoint, {20, 14}, "far").add(Checkpoint, {10, 14}, "near").add(EntityType::Key, {4, 14});
    return level.add(Sign, {6, 12}, "one").add(Sign, {14, 12}, "two").add(Goal, {27, 14}).build();
}

} // namespace

class IntentPanelsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_scratch;
    std::unique_ptr<MainWindow> m_window;

    Document& document() { return *m_window->workspace().document(); }
    const Intent& intent() { return document().level().properties().intent; }
    const std::vector<Room>& rooms() { return document().level().properties().rooms; }
    int steps() { return document().history().index(); }

    template <class Widget>
    Widget* child(const QString& name)
    {
        return m_window->findChildren<Widget*>(name).last();
    }

    void click(const QString& name) { child<QAbstractButton>(name)->click(); }

    Canvas* canvas() { return m_window->tabs().canvas(); }
    QPoint at(QPointF tiles) { return canvas()->viewport().toPixels(tiles).toPoint(); }
    void press(const QString& button) { QTest::mouseClick(child<QWidget>(button), Qt::LeftButton); }

    void drag(QPointF from, QPointF to)
    {
        QTest::mousePress(canvas(), Qt::LeftButton, {}, at(from));
        QTest::mouseMove(canvas(), at((from + to) / 2));
        QTest::mouseMove(canvas(), at(to));
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, at(to));
    }

    QPointF tagOf(std::size_t room)
    {
        return nameTagOf(rooms().at(room), {.pixel = 1 / canvas()->viewport().scale}).center();
    }

    /// Opens the sample whose second room starts with a key, and shows that room.
    void openVault()
    {
        m_window->files().create(
            loadLevel(test::sourcePath("tests/samples/v2/vault.level.json")).value().level);
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(tagOf(1)));
    }

    void type(const QString& field, const QString& text)
    {
        child<QWidget>(field)->setFocus();
        QTest::keyClicks(child<QWidget>(field), text);
    }

    void choose(const QString& combo, const QString& text)
    {
        auto* box = child<QComboBox>(combo);
        const int row = box->findText(text);
        QVERIFY2(row >= 0, qPrintable(text));
        box->setCurrentIndex(row);
        emit box->activated(row);
        emit box->textActivated(text);
    }

    QAction* action(const QString& text)
    {
        for (QAction* one : child<QDockWidget>("Problems")->findChildren<QAction*>())
            if (one->text() == text)
                return one;
        return nullptr;
    }

    /// Undoes every step, and checks that a save and a load keep what they made.
    void checkSavesAndUndoes()
    {
        QVERIFY(parseLevel(formatLevel(document().level()), "a.level.json").value().level ==
                document().level());
        document().history().setIndex(0);
        QVERIFY(document().level() == hall());
    }

private slots:
    void initTestCase() { theme::apply(*qApp); }

    void init()
    {
        m_scratch = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", m_scratch->filePath("data").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_scratch->filePath("config").toUtf8());
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 740);
        m_window->files().create(hall());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
    }

    void cleanup() { m_window.reset(); }

    void eachVisitToAFieldIsOneUndoStep()
    {
        child<QDockWidget>("Intent")->raise();
        choose("archetype", "gauntlet");
        type("rationale", "A <b>long</b> hall");
        QCOMPARE(steps(), 2);
        QVERIFY(intent().archetype == Archetype::Gauntlet && intent().rationale == "A <b>long</b> hall");
        QTest::keyClick(child<QWidget>("rationale"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(steps(), 1);
        QVERIFY(child<QTextEdit>("rationale")->toPlainText().isEmpty());

        click("Goals");
        click("Add");
        type("goal name", "awe");
        type("goal how", "It is long.");
        QCOMPARE(steps(), 4);
        QVERIFY((intent().goals == std::vector<AestheticGoal>{{"awe", "It is long."}}));
        click("Remove Goal");
        QVERIFY(intent().goals.empty());
        document().history().undo();
        QCOMPARE(child<QLineEdit>("goal name")->text(), "awe");
        checkSavesAndUndoes();
    }

    void aWaiverIsWrittenInThePanel()
    {
        child<QDockWidget>("Intent")->raise();
        document().selectIds(std::vector<std::string>{"two"});
        click("Waivers");
        click("Add");
        choose("waiver rule", "overlap");
        type("waiver reason", "On purpose.");
        QCOMPARE(steps(), 3);
        QVERIFY((intent().waivers == std::vector<Waiver>{{"overlap", "On purpose.", {"two"}}}));
        checkSavesAndUndoes();
    }

    void aProblemIsWaivedWithAReasonAndUnwaived()
    {
        auto* dock = child<QDockWidget>("Problems");
        auto* list = dock->findChild<QListWidget*>();
        EVENTUALLY(dock->windowTitle() == "Problems (2)");
        bool refusedAtFirst = false;
        QTimer::singleShot(0, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            auto* accept = dialog->findChild<QAbstractButton*>("waive");
            refusedAtFirst = !accept->isEnabled();
            QTest::keyClicks(dialog->findChild<QTextEdit*>(), "It hangs.");
            accept->click();
        });
        action("Waive…")->trigger();
        QVERIFY(refusedAtFirst);
        QCOMPARE(steps(), 1);
        QVERIFY((intent().waivers == std::vector<Waiver>{{"floating", "It hangs.", {"one"}}}));
        EVENTUALLY(dock->windowTitle() == "Problems (1)");
        QVERIFY(list->item(1)->data(Qt::UserRole).toString().endsWith("Waived: It hangs."));

        list->setCurrentRow(1);
        action("Unwaive")->trigger();
        QVERIFY(intent().waivers.empty());
        EVENTUALLY(dock->windowTitle() == "Problems (2)");
    }

    void roomsAreListedAndEdited()
    {
        child<QDockWidget>("Rooms")->raise();
        click("split into rooms");
        QVERIFY((rooms() == std::vector<Room>{{"Room 1", "start", "near"},
                                              {"Room 2", "near", "far"},
                                              {"Room 3", "far", "goal"}}));
        choose("room", "2 of 3: Room 2");
        child<QLineEdit>("room name")->selectAll();
        type("room name", "Middle");
        QTest::keyClick(child<QWidget>("room name"), Qt::Key_Return);
        choose("room to", "goal");
        child<QSpinBox>("needs cast")->setValue(2);
        document().selectIds(std::vector<std::string>{"key", "aria"});
        click("Add selection");
        child<QListWidget>("uses")->setCurrentRow(0);
        click("Remove from Uses");
        click("Move Room Up");
        QCOMPARE(steps(), 7);
        QVERIFY((rooms().at(0) == Room{"Middle", "near", "goal", {.casts = 2, .uses = {"key"}}}));

        child<QLineEdit>("room name")->selectAll();
        type("room name", "Room 3");
        QVERIFY(child<QLineEdit>("room name")->property("wrong").toBool());
        QVERIFY2(rooms().at(0).name != "Room 3", "two rooms never share a name");
        click("Remove Room");
        QCOMPARE(rooms().size(), 2U);
        checkSavesAndUndoes();
    }

    void replaysFollowARenamedRoomAndARemovedOneWarns()
    {
        child<QDockWidget>("Rooms")->raise();
        click("split into rooms");
        ReplayShelf& replays = m_window->workspace().current()->file().replays();
        QVERIFY(replays.keep("first", Replay{.room = "Room 1"}));
        QVERIFY(replays.keep("whole", Replay{}));
        const auto* warning = child<QLabel>("lost rooms");
        QVERIFY(warning->isHidden());

        const QString expected = "1 stored replay will fail, as no room is named \"Room 1\".";
        child<QLineEdit>("room name")->selectAll();
        type("room name", "Porch");
        QTest::keyClick(child<QWidget>("room name"), Qt::Key_Return);
        QVERIFY(warning->isHidden());
        QCOMPARE(replays.all().front().replay->room, "Porch");
        document().history().undo();
        QVERIFY(warning->isHidden());

        click("Remove Room");
        QCOMPARE(warning->text(), expected);
        QVERIFY(replays.remove("first"));
        QVERIFY(warning->isHidden());
    }

    void aPieceIsRenamedInTheInspectorAndTheBenchFollows()
    {
        OpenLevel& open = *m_window->workspace().current();
        QVERIFY(open.file().replays().keep("run",
                                           {.inputs = {{30, {}}}, .start = Snapshot{.checkpoint = "near"}}));
        open.bench().open("run");
        open.bench().seek(12);
        document().selectIds(std::vector<std::string>{"near"});
        auto* field = child<QLineEdit>("piece name");
        const auto* remark = child<QLabel>("piece name remark");
        QCOMPARE(field->text(), "near");

        QTest::mouseClick(field, Qt::LeftButton);
        QTRY_COMPARE(field->selectedText(), "near");
        QTest::keyClicks(field, "far");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(remark->text(), "`far` is taken by the checkpoint at 20, 14.");
        QVERIFY(field->hasFocus() && steps() == 0);
        QTest::keyClick(field, Qt::Key_Escape);
        QVERIFY(field->text() == "near" && remark->isHidden() && steps() == 0);

        QTest::keyClick(m_window.get(), Qt::Key_F2);
        QVERIFY(field->hasFocus());
        QTest::keyClicks(field, " <b>camp & co ");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(steps(), 1);
        QCOMPARE(document().selectedEntities().at(0).id, "<b>camp & co");
        QVERIFY(open.bench().replay().start->checkpoint == "<b>camp & co" && open.bench().playhead() == 12);
        checkSavesAndUndoes();
        QVERIFY(field->text() == "near" && open.bench().replay().start->checkpoint == "near");
    }

    void thePanelSaysHowHardItHasLooked()
    {
        const auto traps = [this] { return child<QLabel>("checked Traps")->text(); };
        EVENTUALLY(m_window->findChild<QLabel*>("checked Traps") != nullptr &&
                   traps() == "none found, quick search");
        action("Check Thoroughly")->trigger();
        EVENTUALLY(traps() == "none found, full search");
        EVENTUALLY(action("Check Thoroughly") != nullptr && !action("Check Thoroughly")->isEnabled());
        document().apply("Delete", {.remove = {"goal"}});
        EVENTUALLY(traps() == "not checked: no known win");
    }

    void anAreaIsDrawnMovedAndResizedByDragging()
    {
        child<QDockWidget>("Rooms")->raise();
        press("first room");
        press("Draw Area");
        drag({12.5, 16.5}, {2.5, 8.5});
        QVERIFY((rooms().at(0).area == TileRect{2, 8, 11, 9}));
        QCOMPARE(steps(), 2);
        QVERIFY(m_window->workspace().tool().kind == ToolKind::Select);
        QCOMPARE(child<QLineEdit>("area w")->text(), "11");

        drag(tagOf(0), tagOf(0) + QPointF{3, -2});
        QVERIFY((rooms().at(0).area == TileRect{5, 6, 11, 9}));
        drag({16.1, 10.5}, {20.1, 12});
        QVERIFY((rooms().at(0).area == TileRect{5, 6, 15, 9}));
        QCOMPARE(steps(), 4);

        QTest::mousePress(canvas(), Qt::LeftButton, {}, at(tagOf(0)));
        QTest::mouseMove(canvas(), at({20, 2}));
        QTest::keyClick(canvas(), Qt::Key_Escape);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, at({20, 2}));
        QVERIFY((rooms().at(0).area == TileRect{5, 6, 15, 9}));

        child<QLineEdit>("area h")->selectAll();
        type("area h", "4.5\r");
        QVERIFY((rooms().at(0).area == TileRect{5, 6, 15, 4.5}));
        press("Remove Area");
        QVERIFY(!rooms().at(0).area);
        document().history().setIndex(0);
        QVERIFY(document().level() == hall());
    }

    void anAreaLeavesItsPiecesToBeSelected()
    {
        openVault();
        QVERIFY(child<QWidget>("room name")->isVisible());
        QCOMPARE(child<QLineEdit>("room name")->text(), "Vault");
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({15.5, 14.5}));
        QCOMPARE(document().selectedEntities().at(0).id, "hall");
        // From the area's very corner, where a handle was.
        drag({14, 5}, {22.5, 13});
        QCOMPARE(document().selectionSize(), 2U);
        QCOMPARE(steps(), 0);
    }

    void oneClickFillsAStartFromTheRoute()
    {
        openVault();
        const auto words = [this] { return child<QLabel>("room start")->text(); };
        const auto hasUnwonRoom = [this] {
            const OpenLevel& open = *m_window->workspace().current();
            return open.isChecked() ? std::optional{!m_window->workspace()
                                                         .current()
                                                         ->prover()
                                                         .proving()
                                                         .evidence.unwonRooms->empty()}
                                    : std::nullopt;
        };
        EVENTUALLY(words() == "holds the gold key" && hasUnwonRoom() == false);
        // A start that holds nothing is one from which the door stays shut.
        document().apply("Empty", [&] {
            LevelProperties level = document().level().properties();
            level.rooms.at(1).start = Snapshot{};
            return LevelEdit{.properties = level};
        }());
        EVENTUALLY(hasUnwonRoom() == true);
        press("Clear Start");
        QVERIFY(!rooms().at(1).start);
        QCOMPARE(words(), "nothing taken or set");

        // The verdict is not back yet.
        press("From route");
        EVENTUALLY(words().contains("holds the gold key"));
        QCOMPARE(steps(), 3);

        document().selectIds(std::vector<std::string>{"key"});
        document().apply("Delete", removedSelection(document()));
        QVERIFY(!rooms().at(1).start || rooms().at(1).start->collected.empty());
        press("From route");
        EVENTUALLY(child<QLabel>("start note")->text().startsWith("There is no route: "));
        QCOMPARE(steps(), 4);
    }

    void bothEndsOfARoomHaveTheWholeWidth()
    {
        openVault();
        child<QDockWidget>("Rooms")->raise();
        EVENTUALLY(child<QComboBox>("room arrive")->y() > child<QComboBox>("room to")->y());
        QCOMPARE(child<QComboBox>("room to")->width(), child<QComboBox>("room from")->width());
    }

    void aReplayIsListedWithItsRoom()
    {
        openVault();
        const Replay run{.inputs = {{900, {Button::Right}}}, .expect = Expectation::Win, .room = "Vault"};
        QVERIFY(m_window->workspace().current()->file().replays().keep("run", run).has_value());
        auto* dock = child<QDockWidget>("Replays");
        dock->raise();
        const auto* list = dock->findChild<QListWidget*>();
        EVENTUALLY(list->count() == 1);
        QCOMPARE(list->item(0)->text(), QString{"run  ·  must win  ·  Vault"});
    }

    void aRoomIsPlayedFromItsStartToItsEnd()
    {
        openVault();
        choose("room arrive", "all arrive");
        QVERIFY(rooms().at(1).arrive == Arrive::All);
        press("Play Room");
        PlayWidget* play = nullptr;
        for (QWidget* widget : QApplication::allWidgets())
            if (auto* one = qobject_cast<PlayWidget*>(widget))
                play = one;
        if (play == nullptr)
            QFAIL("no play window opened");
        EVENTUALLY(play->hasFocus());
        QTest::keyPress(play, Qt::Key_Right);
        EVENTUALLY(play->window()->windowTitle().endsWith("before all had arrived"));
        QCOMPARE(play->recording().room, "Vault");
        QCOMPARE(play->state().outcome, Outcome::Win);
        play->window()->close();
    }
};

QTEST_MAIN(IntentPanelsTest)
#include "IntentPanelsTest.moc"
