#include "editor/model/ReplayShelf.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"
#include "shared/format/LevelText.h"
#include "shared/level/Painting.h"
#include "shared/qt/Picture.h"
#include "shared/sim/Shapes.h"
#include "tests/support/LevelBuilder.h"

#include <QApplication>
#include <QComboBox>
#include <QSpinBox>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QTest>

using namespace weaver;
using enum EntityType;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

/// A wall stands between Aria and the goal.
test::LevelBuilder walledYard()
{
    test::LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}, "floor")
        .add(Wall, {0, 0, 1, 15}, "left")
        .add(Wall, {29, 0, 1, 15}, "right");
    return level.add(Wall, {14, 0, 3, 15}, "keep").add(Aria, {2, 14}).add(Goal, {27, 14});
}

Region tiles(double x, double y, double w, double h)
{
    return Region{TileRect{x, y, w, h}.box()};
}

} // namespace

class TerrainWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_scratch;
    std::unique_ptr<MainWindow> m_window;

    OpenLevel& open() { return *m_window->workspace().current(); }
    Document& document() { return open().document(); }
    QWindow* handle() { return m_window->windowHandle(); }
    void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(handle(), which, modifiers);
    }
    QString status() { return m_window->statusBar()->currentMessage(); }

    QPoint at(QPointF place)
    {
        const Canvas* canvas = m_window->tabs().canvas();
        return canvas->mapTo(m_window.get(), canvas->viewport().toPixels(place).toPoint());
    }

    void show(Level level)
    {
        m_window->files().create(std::move(level));
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
        QCoreApplication::processEvents();
        m_window->tabs().canvas()->zoomToLevel();
    }

    void drag(const QList<QPointF>& path, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(handle(), button, modifiers, at(path.first()));
        for (const QPointF place : path)
            QTest::mouseMove(handle(), at(place));
        QTest::mouseRelease(handle(), button, modifiers, at(path.last()));
    }

    Region areaOf(EntityType type, Realm realm = Realm::Normal)
    {
        std::vector<Box> boxes;
        for (const Entity& entity : document().level().entities())
            if (entity.type == type && existsIn(entity, realm))
                boxes.push_back(entity.rect.box());
        return Region{boxes};
    }

    bool verdictIs(Verdict verdict)
    {
        const auto& proof = open().prover().proving().proof;
        return proof && proof->verdict == verdict;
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
    }

    void cleanup() { m_window.reset(); }

    void theVerdictAndTheReachFollowAStrokeAndEscapeCancelsIt()
    {
        show(walledYard().build());
        const std::string firstBytes = formatLevel(document().level());
        EVENTUALLY(verdictIs(Verdict::Unsolvable));
        const auto reachesTheFarSide = [&] {
            const auto& reach = open().prover().proving().reach;
            return reach && std::ranges::any_of(reach->surfaces, [](const Surface& surface) {
                       return surface.right > toUnits(20) && surface.y == toUnits(15) && surface.reachedBy[0];
                   });
        };
        QVERIFY(!reachesTheFarSide());

        key(Qt::Key_E);
        QTest::mousePress(handle(), Qt::LeftButton, {}, at({11, 13}));
        QTest::mouseMove(handle(), at({19, 13}));
        EVENTUALLY(verdictIs(Verdict::Solved) && reachesTheFarSide());
        QCOMPARE(document().history().count(), 0);
        key(Qt::Key_Escape);
        QTest::mouseRelease(handle(), Qt::LeftButton, {}, at({19, 13}));
        QCOMPARE(formatLevel(document().level()), firstBytes);
        QCOMPARE(document().history().count(), 0);
        QVERIFY(m_window->workspace().tool().kind == ToolKind::Terrain);
        EVENTUALLY(verdictIs(Verdict::Unsolvable));
    }

    void aFastStrokeHasNoGapsAndIsOneStep()
    {
        show(test::LevelBuilder{30, 17}.build());
        key(Qt::Key_P);
        drag({{1.5, 1.5}, {20.5, 9.5}, {22.5, 1.5}, {40, 1.5}});
        const Region painted = areaOf(Platform);
        QVERIFY(painted.partAt(TileRect{1, 1}.box().centre()) == painted);
        QVERIFY(painted.bounds() == (TileRect{1, 1, 29, 9}.box()));
        QCOMPARE(document().history().count(), 1);
        QCOMPARE(document().history().undoText(), "Paint Platform");

        drag({{1.5, 1.5}, {20.5, 9.5}});
        QCOMPARE(document().history().count(), 1);
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().level().entities().empty());
    }

    void aLineAndARectangleShrinkBackWithThePointer()
    {
        show(walledYard().build());
        const Level before = document().level();
        key(Qt::Key_U);
        drag({{3.5, 3.5}, {25.5, 16.5}, {6.5, 4.5}});
        key(Qt::Key_P, Qt::ShiftModifier);
        drag({{3.5, 8.5}, {25.5, 1.5}, {9.5, 8.5}});
        QVERIFY(areaOf(Platform) == (tiles(0, 15, 30, 2) | tiles(3, 3, 4, 2) | tiles(3, 8, 7, 1)));
        const LevelEdit edit = editBetween(before, document().level());
        QVERIFY(edit.put.size() == 2 && edit.remove.empty());
        document().history().setIndex(0);
        QVERIFY(document().level() == before);
    }

    void theRightButtonAndCtrlErase()
    {
        show(walledYard().build());
        key(Qt::Key_P);
        drag({{15.5, 2.5}}, Qt::RightButton);
        drag({{15.5, 5.5}}, Qt::LeftButton, Qt::ControlModifier);
        QVERIFY((areaOf(Wall) & tiles(14, 0, 3, 15)) ==
                tiles(14, 0, 3, 15) - tiles(15, 2, 1, 1) - tiles(15, 5, 1, 1));
        key(Qt::Key_F, Qt::ShiftModifier);
        drag({{5.5, 5.5}});
        QVERIFY(areaOf(Platform) == (tiles(0, 15, 30, 2) | tiles(1, 0, 13, 15)));
        drag({{5.5, 5.5}});
        QCOMPARE(document().history().count(), 3);
        drag({{5.5, 5.5}}, Qt::RightButton);
        QCOMPARE(document().level().entities().size(), 2U);
        QVERIFY2(status().contains("`floor` is gone"), qPrintable(status()));
    }

    void theBarChoosesGroundWorldAndSize()
    {
        show(test::LevelBuilder{30, 17}.build());
        const QPoint before = at({0, 0});
        auto* world = m_window->findChild<QComboBox*>("terrain world");
        auto* size = m_window->findChild<QSpinBox*>("terrain size");
        QVERIFY(!world->isVisible());
        key(Qt::Key_Q);
        QCoreApplication::processEvents();
        QVERIFY(world->isVisible());
        QCOMPARE(at({0, 0}), before);
        QCOMPARE(m_window->findChild<QComboBox*>("terrain ground")->currentText(), "Wall");
        key(Qt::Key_BracketRight);
        key(Qt::Key_M);
        QCOMPARE(world->currentText(), "Mirror only");
        QCOMPARE(size->value(), 2);
        drag({{5.1, 5.1}});
        QVERIFY(areaOf(Wall).empty() && areaOf(Wall, Realm::Mirror) == tiles(4, 4, 2, 2));

        QTest::keyClick(world, Qt::Key_Up);
        QVERIFY(m_window->workspace().toolOptions.realm == Realm::Normal);
        m_window->workspace().toolOptions.grid = 0.5;
        drag({{10.1, 5.1}});
        QVERIFY(areaOf(Wall) == tiles(9.5, 4.5, 1, 1));
        key(Qt::Key_E);
        QCOMPARE(size->value(), ToolOptions{}.eraserSize);
    }

    void lockedAndHiddenGroundIsLeftAlone()
    {
        for (const Mark mark : {Mark::Locked, Mark::Hidden}) {
            show(walledYard().build());
            document().setMark(mark, std::array{document().rowOf("keep")}, true);
            key(Qt::Key_E);
            drag({{10, 5}, {20, 5}});
            QCOMPARE(document().history().count(), 0);
            QCOMPARE(status(), "Ground that is locked or hidden was left alone.");
            key(Qt::Key_P);
            drag({{12.5, 5.5}, {18.5, 5.5}});
            QVERIFY(areaOf(Platform) == (tiles(0, 15, 30, 2) | tiles(12, 5, 2, 1) | tiles(17, 5, 2, 1)));
        }
    }

    void aStrokeOverThousandsOfPiecesWaitsForTheRelease()
    {
        test::LevelBuilder level{120, 50};
        for (int y = 0; y < 50; ++y)
            for (int x = y % 2; x < 120; x += 2)
                level.add(Wall, {1.0 * x, 1.0 * y});
        show(level.build());
        key(Qt::Key_U);
        QTest::mousePress(handle(), Qt::RightButton, {}, at({0.5, 0.5}));
        QTest::mouseMove(handle(), at({119.5, 48.5}));
        QCOMPARE(document().level().entities().size(), 3000U);
        QTest::mouseRelease(handle(), Qt::RightButton, {}, at({119.5, 48.5}));
        QCOMPARE(document().level().entities().size(), 60U);
    }

    void aReplayKeepsItsCracksThroughAStrokeAndItsUndo()
    {
        show(walledYard().add(Crumble, {3, 10, 8, 1}, "span").build());
        QVERIFY(open().file().replays().keep("cracked", {.start = Snapshot{.cracks = {{"span", 0, 7, 5}}}}));
        const auto column = [&] {
            return open().file().replays().all().at(0).replay->start->cracks.at(0).column;
        };
        key(Qt::Key_P);
        drag({{3.5, 10.5}, {4.5, 10.5}}, Qt::RightButton);
        QCOMPARE(column(), 5);
        document().history().undo();
        QCOMPARE(column(), 7);
    }

    void groundLooksTheSameHoweverItIsCut()
    {
        for (const EntityType type : {Platform, ShadowWall}) {
            Level whole = test::LevelBuilder{20, 12}.build();
            const Region shape =
                (tiles(1, 2, 18, 9) - tiles(4, 4, 9, 3) - tiles(6, 0, 2, 8)) | tiles(10, 1, 2, 1);
            applyEdit(whole, paintTerrain(whole, {shape, type})->edit);
            applyEdit(whole, paintTerrain(whole, {tiles(12, 8, 4, 3), {}, Worlds::Normal})->edit);
            test::LevelBuilder cells{20, 12};
            for (const Entity& piece : whole.entities())
                for (int y = 0; y < piece.rect.h; ++y)
                    for (int x = 0; x < piece.rect.w; ++x)
                        cells
                            .add(type == Platform && x % 2 == 0 ? Wall : type,
                                 {piece.rect.x + x, piece.rect.y + y})
                            .with(Field::World, piece.text(Field::World));
            for (const int width : {47, 133, 333, 1001})
                for (const std::optional<Realm> realm :
                     {std::optional<Realm>{}, {Realm::Normal}, {Realm::Mirror}})
                    QCOMPARE(levelPicture(cells.build(), {width, width}, realm),
                             levelPicture(whole, {width, width}, realm));
        }
    }

    void onlyOpenTopsAreLitInEachWorld()
    {
        const Level level = test::LevelBuilder{10, 8}
                                .add(Platform, {1, 5, 8, 2})
                                .add(Wall, {2, 2, 2, 3})
                                .add(Wall, {6, 2, 2, 3})
                                .with(Field::World, std::string{"normal"})
                                .build();
        const auto isLit = [&](Realm realm, double x, double y) {
            const QImage picture = levelPicture(level, {320, 256}, realm);
            return qGray(picture.pixel(static_cast<int>(x * 32), static_cast<int>(y * 32) - 1)) > 110;
        };
        for (const Realm realm : {Realm::Normal, Realm::Mirror})
            QVERIFY(isLit(realm, 1.5, 5) && isLit(realm, 3, 2) && !isLit(realm, 3, 5));
        QVERIFY(!isLit(Realm::Normal, 7, 5) && isLit(Realm::Mirror, 7, 5));
    }
};

QTEST_MAIN(TerrainWindowTest)
#include "TerrainWindowTest.moc"
