#include "editor/tools/Arrange.h"
#include "editor/tools/Copies.h"
#include "editor/tools/Hand.h"
#include "editor/tools/Links.h"
#include "editor/tools/Picking.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Tool.h"
#include "editor/tools/Words.h"
#include "shared/core/Random.h"
#include "shared/disk/LevelFile.h"
#include "tests/support/Figured.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Property.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

using namespace weaver;
using enum EntityType;

namespace {

Level puzzle()
{
    test::LevelBuilder level{30, 17};
    level.add(Aria, {2, 14}).add(Platform, {0, 15, 30, 2}).add(Switch, {6, 14}).add(Door, {12, 11, 1, 4});
    level.add(MovingPlatform, {15, 5, 3, 1}).with(Field::Travel, Pair{4, 0}).add(Lantern, {24, 14});
    return level.build();
}

/// A document, and a mouse on it.
struct Bench {
    explicit Bench(Level level = puzzle()) : document(std::move(level)) {}

    void press(const Pointer& at) { hand.begin(tool.begin(document, options, at), at); }

    void drag(QPointF from, const Pointer& to)
    {
        press({from});
        hand.release(to);
    }

    void click(const Pointer& at)
    {
        press(at);
        hand.release(at);
    }

    void select(const std::vector<std::string>& ids) { document.selectIds(ids); }
    const Entity& get(std::string_view id) const { return *document.level().find(id); }
    const Entity& selected() const { return document.entity(document.selection().front()); }
    void link() { drag(linkHandleOf(get("switch"), Pointer{}.pixel), {{12.5, 13}}); }

    void duplicate()
    {
        document.applyAndSelect(
            "Duplicate",
            moved(copiesOf(document, document.selectedEntities(), SecondActor::LeaveOut), {1, 0}));
    }

    Document document;
    Hand hand{document};
    Tool tool;
    ToolOptions options;
};

Pointer randomPointer(const Bench& bench, Random& random)
{
    const auto entities = bench.document.level().entities();
    Pointer pointer{
        {random.fraction() * 40 - 5, random.fraction() * 25 - 5}, random.oneIn(4), random.oneIn(4)};
    if (!entities.empty() && !random.oneIn(4))
        pointer.at = rectOf(entities[random.next() % entities.size()]).center();
    if (const auto handles = handlesShown(bench.document, bench.options, pointer);
        !handles.empty() && random.oneIn(2))
        pointer.at = handles[random.next() % handles.size()].at;
    return pointer;
}

void doSomething(Bench& bench, Random& random)
{
    Document& document = bench.document;
    if (!random.oneIn(3)) {
        bench.tool = {random.oneIn(8) ? ToolKind::Cut : static_cast<ToolKind>(random.between(0, 2)),
                      stampOf(allTypes()[random.next() % allTypes().size()].type)};
        bench.hand.cancel();
        bench.press(randomPointer(bench, random));
        for (int moves = random.between(0, 3); moves > 0; --moves)
            bench.hand.move(randomPointer(bench, random));
        // Some are left hanging, for the next thing to interrupt.
        if (!random.oneIn(5))
            bench.hand.release(randomPointer(bench, random));
        return;
    }
    if (random.oneIn(3)) {
        random.oneIn(3) ? document.history().redo() : document.history().undo();
        return;
    }
    document.interrupt();
    const std::vector<Entity> chosen = document.selectedEntities();
    const std::array edits{
        flipped(chosen, Qt::Horizontal),
        aligned(chosen, Qt::AlignHCenter),
        unlinked(chosen),
        moved(chosen, {0.1, 0.2}),
        moved(copiesOf(document, chosen, SecondActor::LeaveOut), {1, 0}),
        LevelEdit{.remove = chosen.empty() ? std::vector<std::string>{} : std::vector{chosen.front().id}},
    };
    document.apply("Edit", edits[random.next() % edits.size()], random.oneIn(2) ? "merging" : "");
}

bool indexIsRight(const Document& document, const Box& area)
{
    std::vector<Row> expected;
    for (Row row = 0; row < document.level().entities().size(); ++row)
        if (extentOf(document.entity(row)).overlaps(area))
            expected.push_back(row);
    return document.places().rowsIn(area) == expected;
}

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void anActorIsPickedByItsWholeBody()
    {
        Bench bench{test::withFigures(puzzle(), test::figuresOf("aria.width=3 aria.height=4"))};
        bench.click({{3.8, 11.2}});
        QCOMPARE(bench.selected().type, Aria);
        QVERIFY(pickAt(bench.document, bench.options, {{4.6, 11.2}}).empty());
        QCOMPARE(pickIn(bench.document, bench.options, {0, 10, 1.2, 1.2}).size(), std::size_t{1});
    }

    void undoingRandomEditsGivesTheOriginalBytes()
    {
        QVERIFY(test::holds("undo everything, then redo everything", [] {
            const auto seed = *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>());
            Random random{seed};
            Bench bench{test::randomLevel(seed)};
            const std::string original = formatLevel(bench.document.level());
            for (int step = 0; step < 80; ++step) {
                doSomething(bench, random);
                for (const TileRect area : {TileRect{3, 3, 24, 12}, TileRect{8, 8, 4, 4}})
                    RC_ASSERT(indexIsRight(bench.document, area.box()));
            }
            bench.hand.cancel();
            const std::string edited = formatLevel(bench.document.level());
            // The reader refuses a repeated id, a second Aria and any value out of range.
            RC_ASSERT(formatLevel(parseLevel(edited, "a.json").value().level) == edited);
            QUndoStack& history = bench.document.history();
            const int steps = history.index();
            history.setIndex(0);
            RC_ASSERT(formatLevel(bench.document.level()) == original);
            history.setIndex(steps);
            RC_ASSERT(formatLevel(bench.document.level()) == edited);
        }));
    }

    void aDragOfFiftyMovesIsOneUndo()
    {
        Bench bench;
        bench.press({{6.5, 14.5}});
        for (int move = 1; move <= 50; ++move)
            bench.hand.move({{6.5 + move * 0.3, 14.5 - move * 0.1}});
        bench.hand.release({{9.6, 10.4}});
        QVERIFY(bench.get("switch").rect == (TileRect{9, 10}));
        QCOMPARE(bench.document.history().count(), 1);
        bench.document.history().undo();
        QVERIFY(bench.document.level() == puzzle());
    }

    void aCancelledDragOrOneThatComesBackLeavesNothing()
    {
        Bench bench;
        for (const bool cancels : {true, false}) {
            bench.press({{6.5, 14.5}});
            bench.hand.move({{9, 9}});
            if (cancels)
                bench.hand.cancel();
            else
                bench.hand.release({{6.5, 14.5}});
            QVERIFY(bench.document.level() == puzzle());
            QCOMPARE(bench.document.history().count(), 0);
        }
    }

    void ctrlSuspendsSnappingAndShiftLocksAnAxis()
    {
        Bench bench;
        bench.drag({6.5, 14.5}, {.at = {9.5, 13.5}, .shift = true});
        QVERIFY(bench.get("switch").rect == (TileRect{9, 14}));
        bench.drag({9.5, 14.5}, {.at = {9.75, 13}, .ctrl = true});
        QVERIFY(bench.get("switch").rect == (TileRect{9.25, 12.5}));
    }

    void clicksCycleThroughOverlapsAndShiftToggles()
    {
        Bench bench{test::LevelBuilder{}.add(Wall, {0, 0, 4, 4}).add(Shard, {1, 1}).add(Key, {8, 1}).build()};
        for (const std::string id : {"shard", "wall", "shard"}) {
            bench.click({{1.5, 1.5}});
            QCOMPARE(bench.selected().id, id);
        }
        for (const std::size_t count : {2U, 1U}) {
            bench.click({.at = {8.5, 1.5}, .shift = true});
            QCOMPARE(bench.document.selection().size(), count);
        }
        bench.drag({10, 6}, {{3, 1.5}});
        QCOMPARE(bench.document.selection().size(), 2U);
    }

    void hiddenLockedAndOtherWorldPiecesAreNotPicked()
    {
        Bench bench{test::LevelBuilder{}
                        .add(Key, {1, 1})
                        .add(Shard, {1, 1})
                        .add(Wall, {1, 1})
                        .with(Field::World, std::string{"mirror"})
                        .build()};
        bench.document.setMark(Mark::Hidden, std::array{bench.document.rowOf("key")}, true);
        bench.document.setMark(Mark::Locked, std::array{bench.document.rowOf("shard")}, true);
        QCOMPARE(pickAll(bench.document, bench.options).size(), 1U);
        bench.options.realm = Realm::Normal;
        bench.click({{1.5, 1.5}});
        QVERIFY(bench.document.selection().empty());
    }

    void aToolDrawsOutRectanglesAndMovesAnActorThatIsThere()
    {
        Bench bench;
        bench.tool = {ToolKind::Place, stampOf(Wall)};
        bench.drag({8.9, 6.1}, {{5.2, 3.7}});
        QVERIFY(bench.selected().rect == (TileRect{5, 3, 4, 4}));
        bench.tool.stamp = stampOf(Aria);
        bench.click({{20.5, 2.5}});
        QCOMPARE(bench.selected().id, "aria");
        QVERIFY(bench.selected().rect == (TileRect{20, 2}));
    }

    void handlesResizeAndSetTravelAndPatrol()
    {
        Bench bench;
        bench.select({"door"});
        bench.drag({13.1, 10.9}, {{15.1, 8.9}});
        QVERIFY(bench.get("door").rect == (TileRect{12, 9, 3, 6}));
        bench.drag({15.1, 12}, {{0, 12}});
        QCOMPARE(bench.get("door").rect.w, 1);
        bench.select({"moving_platform"});
        bench.drag({20.5, 5.5}, {{22.5, 2.5}});
        QVERIFY(bench.get("moving_platform").pair(Field::Travel) == (Pair{6, -3}));
        bench.select({"lantern"});
        bench.drag({21.5, 14.5}, {{29.5, 14.5}});
        QVERIFY(bench.get("lantern").pair(Field::Patrol) == (Pair{3, 5}));
    }

    void oneDragLinksAndUndoBringsADeletedDoorsLinkBack()
    {
        Bench bench;
        bench.link();
        QCOMPARE(bench.document.history().count(), 1);
        QCOMPARE(bench.get("door").text(Field::Channel), "a");
        bench.document.apply("Delete", {.remove = {"door"}});
        QVERIFY(bench.document.links().partnersOf(bench.get("switch")).empty());
        bench.document.history().undo();
        QCOMPARE(bench.document.links().partnersOf(bench.get("switch")).size(), 1U);
    }

    void anUndoInTheMiddleOfALinkLeavesNothingDangling()
    {
        Bench bench;
        bench.tool = {ToolKind::Place, stampOf(Plate)};
        bench.click({{9.5, 14.5}});
        bench.tool = {ToolKind::Link};
        bench.press({{9.5, 14.5}});
        bench.hand.move({{12.5, 13}});
        bench.document.history().undo();
        QVERIFY(bench.hand.feedback() == nullptr);
        bench.hand.release({{12.5, 13}});
        bench.click({{12.5, 13}});
        QVERIFY(bench.document.level() == puzzle());
    }

    void aCopyGetsANewChannelOnlyWithItsDoor()
    {
        Bench bench;
        bench.link();
        bench.select({"switch"});
        bench.duplicate();
        QCOMPARE(bench.selected().text(Field::Channel), "a");
        bench.select({"switch", "door", "aria"});
        bench.duplicate();
        QCOMPARE(bench.document.selection().size(), 2U);
        for (const Entity& copy : bench.document.selectedEntities())
            QCOMPARE(copy.text(Field::Channel), "b");
    }

    void flippingTurnsTravelAndPatrolsToo()
    {
        Bench bench;
        bench.select({"lantern", "moving_platform"});
        std::vector<Entity> both = bench.document.selectedEntities();
        both.front().set(Field::Patrol, Pair{-1, 5});
        bench.document.apply("Flip", flipped(both, Qt::Horizontal));
        QCOMPARE(bench.get("lantern").rect.x, 15);
        QVERIFY(bench.get("lantern").pair(Field::Patrol) == (Pair{-5, 1}));
        QVERIFY(bench.get("moving_platform").pair(Field::Travel) == (Pair{-4, 0}));
    }

    void aHugeSelectionMovesOnRelease()
    {
        test::LevelBuilder level{3000, 20};
        for (int x = 0; x < 3000; ++x)
            level.add(Wall, {static_cast<double>(x), 5});
        Bench bench{level.build()};
        bench.document.select(pickAll(bench.document, bench.options));
        bench.drag({0.5, 5.5}, {{0.5, 8.5}});
        QCOMPARE(bench.document.places().rowsIn(TileRect{0, 8, 3000, 1}.box()).size(), 3000U);
        QCOMPARE(bench.document.history().count(), 1);
    }
};

QTEST_GUILESS_MAIN(GesturesTest)
#include "GesturesTest.moc"
