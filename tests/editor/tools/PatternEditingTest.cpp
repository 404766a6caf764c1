#include "editor/model/Templates.h"
#include "editor/model/Transaction.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/Copies.h"
#include "editor/tools/Hand.h"
#include "editor/tools/PatternEdits.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Selection.h"
#include "editor/tools/Tool.h"
#include "editor/tools/Words.h"
#include "shared/disk/LevelFile.h"
#include "shared/level/Cuts.h"
#include "shared/level/LevelHash.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/PatternedLevel.h"
#include "tests/support/Property.h"

#include <QTest>

using namespace weaver;
using enum EntityType;

namespace {

/// Empty if the level cannot be resized so.
LevelEdit edgeMoved(const Level& level, bool right, int by)
{
    Reshaper reshaper{level};
    return reshaper.moveEdge({CutAxis::Columns, right}, by) ? reshaper.finish().edit : LevelEdit{};
}

Level yard()
{
    test::LevelBuilder level{60, 30};
    return level.add(Aria, {2, 27}).add(Platform, {0, 28, 60, 2}, "floor").add(Ledge, {4, 20, 3, 1}).build();
}

/// A document, and a mouse on it.
struct PatternBench {
    explicit PatternBench(Level level = yard()) : document(std::move(level)) {}

    void press(const Pointer& at) { hand.begin(tool.begin(document, options, at), at); }

    void drag(QPointF from, QPointF to)
    {
        press({from});
        for (int move = 1; move < 10; ++move)
            hand.move({from + (to - from) * move / 10});
        hand.release({to});
    }

    void place(const Stamp& stamp, QPointF from, QPointF to)
    {
        tool = {ToolKind::Place, stamp};
        drag(from, to);
        tool = {};
    }

    void dragGrip(GripKind kind, QPointF to)
    {
        const std::vector<Grip> grips = gripsOf(pattern(), Pointer{}.pixel);
        drag(std::ranges::find(grips, kind, &Grip::kind)->at, to);
    }

    void put(Pattern changed)
    {
        document.apply("Set", withPatterns({}, document.level(), {std::move(changed)}));
    }

    void duplicate(QPointF by)
    {
        document.applyAndSelect(
            "Duplicate",
            moved(document.level(), copiesOf(document, document.selected(), SecondActor::LeaveOut), by));
    }

    const Pattern& pattern() const
    {
        return *findPattern(document.level(), document.selectedPatterns().front());
    }
    const std::vector<Pattern>& patterns() const { return document.level().properties().patterns; }
    const PatternYield& yield() const { return document.instances().of(pattern().id); }

    /// Whether the editor shows just what the game would make.
    bool showsTheTruth() const
    {
        const auto made = instancesByPattern(document.level().properties(), document.level().entities());
        return std::ranges::equal(made, patterns(),
                                  [&](const std::vector<Entity>& instances, const Pattern& one) {
                                      return instances == document.instances().of(one.id).entities;
                                  });
    }

    Document document;
    Hand hand{document};
    Tool tool;
    ToolOptions options;
};

Pointer randomPointer(const PatternBench& bench, Random& random)
{
    Pointer pointer{{random.fraction() * 60, random.fraction() * 30}, random.oneIn(6), random.oneIn(4)};
    const Level played = expandPatterns(bench.document.level());
    if (!played.entities().empty() && !random.oneIn(4))
        pointer.at = rectOf(played.entities()[random.next() % played.entities().size()]).center();
    if (const auto handles = handlesShown(bench.document, bench.options, pointer);
        !handles.empty() && random.oneIn(2))
        pointer.at = handles[random.next() % handles.size()].at;
    return pointer;
}

void doSomething(PatternBench& bench, Random& random)
{
    Document& document = bench.document;
    if (random.oneIn(2)) {
        const std::array stamps{stampOf(static_cast<PatternKind>(random.between(0, 5))), stampOf(Wall)};
        bench.tool = random.oneIn(3) ? Tool{ToolKind::Place, stamps[random.next() % stamps.size()]} : Tool{};
        bench.press(randomPointer(bench, random));
        bench.hand.move(randomPointer(bench, random));
        RC_ASSERT(document.instances().wanted() > 2000 || bench.showsTheTruth());
        if (random.oneIn(5))
            bench.hand.cancel();
        else
            bench.hand.release(randomPointer(bench, random));
        return;
    }
    switch (random.between(0, 7)) {
    case 0:
        return document.history().undo();
    case 1:
        return document.history().redo();
    case 2:
        return bench.duplicate({2, 1});
    case 3:
        return document.apply("Delete", removedSelection(document));
    case 4:
        return document.applyAndSelect("Break", brokenUp(document, document.selected().patterns));
    case 5:
        return document.apply("Flip",
                              flippedSelection(document, random.oneIn(2) ? Qt::Horizontal : Qt::Vertical));
    case 6:
        return document.apply("Align", alignedSelection(document, Qt::AlignLeft));
    default:
        return document.apply("Resize", edgeMoved(document.level(), random.oneIn(2), random.between(-3, 9)));
    }
}

} // namespace

class PatternEditingTest : public QObject {
    Q_OBJECT

private slots:
    void eachPatternIsDrawnOutInOneStep()
    {
        using enum PatternKind;
        PatternBench bench;
        bench.place(stampOf(Ring), {10.4, 8.6}, {14.4, 8.5});
        QVERIFY((bench.pattern().origin == Pair{10.5, 8.5} && bench.pattern().radius.second == 4));
        bench.place(stampOf(Grid), {28.5, 6.5}, {20.5, 2.5});
        QVERIFY((bench.pattern().origin == Pair{20.5, 2.5} && bench.pattern().columns == 5 &&
                 bench.pattern().rows == 3));
        bench.place(stampOf(Line), {20.5, 12.5}, {28.4, 16.4});
        QVERIFY((bench.pattern().to == Pair{28.5, 16.5}));
        bench.place(stampOf(Scatter), {40.5, 12.5}, {40.5, 20.5});
        QVERIFY((bench.pattern().radius == Pair{0, 8} && bench.yield().entities.size() == 12));
        bench.place(stampOf(Cluster), {52.5, 5.5}, {56.5, 5.5});
        QCOMPARE(bench.pattern().spread, 4);
        const std::string cluster = bench.pattern().id;
        bench.place(stampOf(Mirror), {30.1, 14.9}, {36, 15});
        QVERIFY((bench.pattern().origin == Pair{30, 15} && bench.pattern().axis == PatternAxis::Level));
        QVERIFY(bench.pattern().of == std::vector{cluster});
        QCOMPARE(bench.document.history().count(), 6);
        QVERIFY(bench.patterns().size() == 6 && bench.showsTheTruth());
    }

    void gripsAdjustAPattern()
    {
        using enum GripKind;
        PatternBench bench;
        bench.place(stampOf(PatternKind::Ring), {10.5, 8.5}, {10.5, 8.5});
        bench.dragGrip(Angle, {12.4, 10.5});
        bench.dragGrip(Outer, {5.5, 8.5});
        bench.dragGrip(Origin, {12.1, 9.1});
        QVERIFY((bench.pattern().angle == 45 && bench.pattern().radius.second == 5 &&
                 bench.pattern().origin == Pair{12, 9}));
        QCOMPARE(bench.document.history().count(), 4);

        bench.place(stampOf(PatternKind::Grid), {20.5, 2.5}, {20.5, 2.5});
        bench.dragGrip(Spacing, {23.5, 4});
        bench.dragGrip(Extent, {25, 3});
        QVERIFY((bench.pattern().spacing == Pair{3, 1.5} && bench.pattern().columns == 2 &&
                 bench.pattern().rows == 1));

        bench.place(stampOf(PatternKind::Scatter), {40.5, 12.5}, {40.5, 12.5});
        bench.dragGrip(Inner, {20, 12.5});
        QVERIFY((bench.pattern().radius == Pair{6, 6}));
        bench.document.history().undo();
        bench.put(withExclusion(bench.pattern()));
        bench.dragGrip(CircleCentre, {38, 10});
        bench.dragGrip(CircleRim, {38, 7});
        QVERIFY((bench.pattern().exclude == std::vector{Exclusion{{38, 10}, 3}}));
        bench.dragGrip(Origin, {41.5, 12.5});
        QVERIFY((bench.pattern().exclude.at(0).centre == Pair{39, 10}));
        bench.dragGrip(CircleRim, {39, 10});
        QVERIFY(bench.pattern().exclude.empty());
    }

    void aMirrorFollowsItsSourceThroughADrag()
    {
        PatternBench bench;
        // With nothing selected, the mirror's tool selects.
        bench.place(stampOf(PatternKind::Mirror), {5, 20.5}, {5, 20.5});
        QVERIFY(bench.patterns().empty());
        bench.place(stampOf(PatternKind::Mirror), {30, 10}, {30, 10});
        const std::string id = bench.pattern().id;
        const auto copy = [&] { return bench.document.instances().of(id).entities.at(0).rect; };
        QVERIFY((copy() == TileRect{53, 20, 3, 1}));

        bench.press({{5, 20.5}});
        bench.hand.move({{8, 18.5}});
        QVERIFY((copy() == TileRect{50, 18, 3, 1}));
        bench.hand.cancel();
        QVERIFY((copy() == TileRect{53, 20, 3, 1}));

        bench.drag({54, 20.5}, {50, 20.5});
        QVERIFY((copy() == TileRect{49, 20, 3, 1}));

        bench.document.selectIds(std::vector<std::string>{"ledge", id});
        bench.duplicate({1, -5});
        QVERIFY((bench.yield().entities.at(0).rect == TileRect{50, 15, 3, 1}));

        bench.document.selectIds(std::vector<std::string>{"ledge"});
        bench.document.apply("Delete", removedSelection(bench.document));
        QVERIFY(findPattern(bench.document.level(), id) == nullptr);
        bench.document.history().undo();
        QVERIFY((copy() == TileRect{49, 20, 3, 1}));
    }

    void breakingChangesNothingInPlay()
    {
        PatternBench bench;
        bench.place(stampOf(PatternKind::Scatter), {10.5, 12.5}, {10.5, 12.5});
        const Pattern scatter = bench.pattern();
        bench.place(stampOf(PatternKind::Mirror), {30, 10}, {30, 10});
        const Hash before = levelHash(bench.document.level());
        bench.document.applyAndSelect("Break", brokenUp(bench.document, {&scatter, 1}));
        QVERIFY(bench.patterns().size() == 1 && bench.document.selection().size() == 12);
        QCOMPARE(levelHash(bench.document.level()), before);
        bench.document.history().undo();
        bench.put(rerolled(scatter));
        QVERIFY(levelHash(bench.document.level()) != before);
    }

    void aPieceCanBeRepeated()
    {
        PatternBench bench;
        const Entity ledge = *bench.document.level().find("ledge");
        bench.document.applyAndSelect("Repeat",
                                      repeatedAs(bench.document.level(), {ledge}, PatternKind::Line));
        QVERIFY(bench.document.level().find("ledge") == nullptr);
        QVERIFY(bench.yield().entities.at(0).rect == ledge.rect);
        QVERIFY((bench.yield().entities.at(1).rect == TileRect{8, 20, 3, 1}));
    }

    void resizingMovesPatternsAndCanLoseThem()
    {
        PatternBench bench;
        bench.place(stampOf(PatternKind::Scatter), {50.5, 12.5}, {50.5, 12.5});
        bench.put(withExclusion(bench.pattern()));
        const std::vector<Entity> before = bench.yield().entities;
        bench.document.apply("Resize", edgeMoved(bench.document.level(), false, 7));
        QVERIFY(bench.yield().entities == moved(before, {7, 0}).put);
        bench.document.apply("Resize", edgeMoved(bench.document.level(), true, -27));
        QVERIFY(bench.patterns().empty() && bench.document.selectedPatterns().empty());
        bench.document.history().undo();
        QCOMPARE(bench.patterns().size(), 1U);
    }

    void aLargePatternWaitsForTheRelease()
    {
        PatternBench bench;
        bench.place(stampOf(PatternKind::Scatter), {30.5, 12.5}, {40.5, 12.5});
        Pattern dense = bench.pattern();
        dense.count = 5000;
        dense.minSpacing = 0;
        bench.put(dense);
        const Entity* untouched = bench.yield().entities.data();
        bench.document.apply("Move", moved({*bench.document.level().find("aria")}, {1, 0}));
        QCOMPARE(bench.yield().entities.data(), untouched);

        bench.press({pointOf(dense.origin)});
        bench.hand.move({{32.5, 12.5}});
        QVERIFY(bench.yield().entities.size() == 2000 && !bench.yield().fallsShort());
        bench.hand.release({{32.5, 12.5}});
        QVERIFY(bench.yield().entities.size() == 5000 && bench.showsTheTruth());

        untouched = bench.yield().entities.data();
        Transaction wall{bench.document, "Add"};
        wall.update({.put = {{"wall", Wall, {30, 5, 2, 9}}}});
        QCOMPARE(bench.yield().entities.data(), untouched);
        wall.commit();
        QVERIFY(bench.showsTheTruth());

        dense.minSpacing = 30;
        bench.put(dense);
        QCOMPARE(summaryOf(dense, bench.yield()), "Only 1 of 5,000 fit");
    }

    void theLightBringsItsRules()
    {
        PatternBench bench;
        bench.place(stampOf(Light), {5.5, 27.5}, {8.5, 27.5});
        QVERIFY(bench.document.level().properties().rules == defaultRules(bench.document.level().entities()));
        QVERIFY(!bench.document.level().properties().rules.hearts);
        bench.document.history().undo();
        QVERIFY(bench.document.level() == yard());

        PatternBench own{test::LevelBuilder{}.rules({.hearts = 3}).build()};
        own.place(stampOf(Light), {5.5, 5.5}, {5.5, 5.5});
        QVERIFY((own.document.holds(Light) && own.document.level().properties().rules == Rules{.hearts = 3}));
    }

    void aRoomIsInsertedOnTheFloor()
    {
        PatternBench bench;
        bench.place(stampOf(PatternKind::Ring), {40.5, 8.5}, {40.5, 8.5});
        const std::string ring = bench.pattern().id;
        bench.document.selectIds(std::vector<std::string>{"ledge"});
        bench.place(stampOf(PatternKind::Mirror), {30, 3}, {30, 3});
        const std::string mirror = bench.pattern().id;
        const Level before = bench.document.level();
        bench.place(stampOf(levelTemplates()[1]), {20.2, 25}, {20.2, 25});
        const Level& level = bench.document.level();
        QCOMPARE(level.properties().width, 88);
        QVERIFY((level.find("floor")->rect == TileRect{0, 28, 20, 2} && level.find("ledge")->rect.x == 4));
        QCOMPARE(findPattern(level, ring)->origin.first, 68.5);
        QCOMPARE(bench.document.instances().of(mirror).entities.at(0).rect.x, 53 + 28);
        QCOMPARE(boundsOfSelection(bench.document).left(), 20);
        QCOMPARE(boundsOfSelection(bench.document).bottomRight(), QPointF(48, 30));
        QCOMPARE(std::ranges::count(level.entities(), TileRect{48, 28, 40, 2}, &Entity::rect), 1);
        bench.document.history().undo();
        QVERIFY(level == before);
    }

    void anyEditingShowsTheTruthAndCanBeUndone()
    {
        QVERIFY(
            test::holds("live instances, a level that saves, and the original bytes", [](std::uint64_t seed) {
                PatternBench bench{test::patternedLevel(seed)};
                const std::string original = formatLevel(bench.document.level());
                Random random{seed};
                for (int action = 0; action < 12; ++action) {
                    doSomething(bench, random);
                    RC_ASSERT(random.oneIn(3) || bench.showsTheTruth());
                }
                RC_ASSERT(parseLevel(formatLevel(bench.document.level()), "a.json").value().level ==
                          bench.document.level());
                bench.document.history().setIndex(0);
                RC_ASSERT(formatLevel(bench.document.level()) == original);
                RC_ASSERT(bench.showsTheTruth());
            }));
    }
};

QTEST_GUILESS_MAIN(PatternEditingTest)
#include "PatternEditingTest.moc"
