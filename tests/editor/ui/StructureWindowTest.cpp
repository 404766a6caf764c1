// Columns and rows, types, splitting and groups, in the editor's window with mouse and key events.

#include "editor/model/Paths.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/docks/OutlineModel.h"
#include "editor/ui/look/Theme.h"
#include "shared/level/OutlineGroups.h"
#include "shared/sim/Playback.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Scratch.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QSettings>
#include <QStatusBar>
#include <QTableView>
#include <QTest>
#include <QTimer>

using namespace weaver;
using enum EntityType;

namespace {

/// A hall with a gate, under a roof of 28 separate stones.
Level gatedHall()
{
    test::LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}, "floor").add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15}, "right");
    level.add(Aria, {2, 14}).add(Goal, {27, 14}).add(Shard, {14, 12}, "prize");
    level.add(Plate, {6, 14}).with(Field::Channel, "a").add(Door, {20, 11, 1, 4}).with(Field::Channel, "a");
    for (int x = 1; x < 29; ++x)
        level.add(Platform, {x * 1.0, 0, 1, 2.0 + x % 3});
    return level.build();
}

} // namespace

class StructureWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Scratch> m_scratch;
    std::unique_ptr<MainWindow> m_window;

    Document& document() { return *m_window->workspace().document(); }
    const Entity& get(std::string_view id) { return *document().level().find(id); }
    int width() { return document().level().properties().width; }
    Canvas* canvas() { return m_window->tabs().canvas(); }
    QString said() { return m_window->statusBar()->currentMessage(); }

    QPoint at(QPointF tiles)
    {
        return canvas()->mapTo(m_window.get(), canvas()->viewport().toPixels(tiles).toPoint());
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        m_window->tabs().focusCanvas();
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
    }

    void click(QPointF tiles, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, modifiers, at(tiles));
    }

    /// Returns the pixel at which to release.
    QPoint beginDrag(QPointF from, QPointF to)
    {
        const QPoint end = at(to);
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, at(from));
        QTest::mouseMove(m_window->windowHandle(), (at(from) + end) / 2);
        QTest::mouseMove(m_window->windowHandle(), end);
        return end;
    }

    void release(QPoint pixel) { QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, pixel); }

    QTableView* outline()
    {
        auto* dock = m_window->findChild<QDockWidget*>("Outline");
        dock->raise();
        QCoreApplication::processEvents();
        return dock->findChild<QTableView*>();
    }

    QPoint cell(int line, int column)
    {
        return outline()->visualRect(outline()->model()->index(line, column)).center();
    }
    void clickCell(int line, int column)
    {
        QTest::mouseClick(outline()->viewport(), Qt::LeftButton, {}, cell(line, column));
    }
    QString lineText(int line)
    {
        return outline()->model()->index(line, OutlineModel::kNameColumn).data().toString();
    }

    void groupTheGate()
    {
        click({6.5, 14.8});
        click({20.5, 12}, Qt::ShiftModifier);
        QTimer answer;
        connect(&answer, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
                dialog->setTextValue("Gate");
                dialog->accept();
            }
        });
        answer.start(1);
        key(Qt::Key_G, Qt::ShiftModifier);
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
    }

private slots:
    void initTestCase() { theme::apply(*qApp); }

    void init()
    {
        m_scratch = std::make_unique<test::Scratch>();
        qputenv("XDG_DATA_HOME", m_scratch->path("data").c_str());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                           fromPath(m_scratch->path("config")));
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 740);
        m_window->files().create(gatedHall());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
    }

    void cleanup() { m_window.reset(); }

    void tenColumnsShowAsTheyAreDraggedAndAreOneStep()
    {
        key(Qt::Key_I);
        const QPoint end = beginDrag({10.2, 8}, {20.1, 9});
        QCOMPARE(width(), 40);
        release(end);
        QVERIFY(width() == 40 && get("door").rect.x == 30 && get("floor").rect.w == 40);
        QCOMPARE(document().history().count(), 1);
        QCOMPARE(document().history().undoText(), "Insert 10 columns");
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().level() == gatedHall());
    }

    void draggingBackDeletesAndSaysWhatWent()
    {
        key(Qt::Key_I);
        release(beginDrag({15, 8}, {14, 8}));
        QCOMPARE(width(), 29);
        QVERIFY2(said().startsWith("Deleted: ") && said().contains("shard `prize`"), qPrintable(said()));
        release(beginDrag({12, 9}, {12, 6}));
        QCOMPARE(document().history().undoText(), "Delete 3 rows");
    }

    void escapeCancelsAndTheEdgeCarriesItsWall()
    {
        key(Qt::Key_I);
        const QPoint end = beginDrag({10, 8}, {4, 8});
        key(Qt::Key_Escape);
        release(end);
        QVERIFY(document().level() == gatedHall() && document().history().count() == 0);
        release(beginDrag({30.2, 8}, {35.2, 8}));
        QVERIFY(width() == 35 && get("right").rect.x == 34 && get("goal").rect.x == 27);
    }

    void aStoredReplayFollowsInTheSameStep()
    {
        ReplayShelf& shelf = m_window->workspace().current()->file().replays();
        Replay walk{.expect = Expectation::Win,
                    .start = Snapshot{.actors = {{"aria", {.feet = {toUnits(24), toUnits(15)}}}}}};
        walk.append({Button::Right}, 90);
        QVERIFY(shelf.keep("walk", walk));
        key(Qt::Key_I);
        release(beginDrag({10, 8}, {20, 8}));
        QVERIFY(playToEnd(World{document().level()}, *shelf.all().front().replay).passed());
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(*shelf.all().front().replay == walk);
    }

    void theInspectorChangesTheTypeOrSaysWhyNot()
    {
        click({6.5, 14.8});
        auto* types = m_window->findChild<QComboBox*>("field Type");
        QCOMPARE(types->currentText(), "Plate");
        QTest::keyClick(types, Qt::Key_Up);
        QVERIFY(get("plate").type == Switch && get("plate").text(Field::Channel) == "a");
        emit types->activated(static_cast<int>(Aria));
        QVERIFY(said().startsWith("Not changed: a level holds at most one aria") &&
                types->currentText() == "Switch");
    }

    void aFloorIsSplitAtThePointerAndMergedAgain()
    {
        QTest::mouseMove(m_window->windowHandle(), at({12.2, 16}));
        key(Qt::Key_K);
        QVERIFY(get("floor").rect.w == 12 && document().selectionSize() == 2);
        key(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(document().level() == gatedHall());
        click({20.5, 12}, Qt::ShiftModifier);
        key(Qt::Key_J, Qt::ControlModifier);
        QVERIFY2(said().startsWith("Not merged: ") && said().contains("different types"), qPrintable(said()));
    }

    void manyPiecesOfATypeAreOneLine()
    {
        QCOMPARE(outline()->model()->rowCount(), 8);
        QCOMPARE(lineText(7), "Platform  ·  29 pieces");
        clickCell(7, OutlineModel::kNameColumn);
        QCOMPARE(document().selectionSize(), 29U);
        clickCell(7, OutlineModel::kFoldColumn);
        QCOMPARE(outline()->model()->rowCount(), 37);
    }

    void aGroupIsSelectedHiddenRenamedCopiedAndDissolvedAsOne()
    {
        groupTheGate();
        QCOMPARE(lineText(0), "Gate  ·  2 pieces");
        for (const auto& [column, mark] : {std::pair{OutlineModel::kHiddenColumn, Mark::Hidden},
                                           std::pair{OutlineModel::kLockedColumn, Mark::Locked}}) {
            clickCell(0, column);
            QVERIFY(document().has(mark, get("door")) && document().has(mark, get("plate")));
            clickCell(0, column);
            QVERIFY(!document().anyHas(mark));
        }
        clickCell(0, OutlineModel::kNameColumn);
        QCOMPARE(document().selectionSize(), 2U);

        QTest::mouseDClick(outline()->viewport(), Qt::LeftButton, {}, cell(0, OutlineModel::kNameColumn));
        QTest::keyClicks(QApplication::focusWidget(), "Exit");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(lineText(0), "Exit  ·  2 pieces");

        key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY((groupSizesOf(document().level()) == GroupSizes{{"Exit", 2}, {"Exit 2", 2}}));
        key(Qt::Key_Z, Qt::ControlModifier);
        click({20.5, 12});
        key(Qt::Key_A, Qt::ShiftModifier);
        QCOMPARE(document().selectionSize(), 2U);
        key(Qt::Key_U, Qt::ShiftModifier);
        QVERIFY(document().level() == gatedHall());
    }
};

QTEST_MAIN(StructureWindowTest)
#include "StructureWindowTest.moc"
