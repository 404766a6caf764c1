#include "shared/level/Cuts.h"

#include "shared/format/LevelText.h"
#include "shared/level/Limits.h"
#include "shared/level/Patterns.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/ReplayStructure.h"
#include "shared/sim/Shapes.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/PatternedLevel.h"
#include "tests/support/Property.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Shipped.h"

using namespace weaver;
using namespace weaver::test;
using enum EntityType;
using enum CutAxis;

namespace {

using Ids = std::vector<std::string>;

Level editedBy(Level level, const Result<Reshaping>& reshaping)
{
    applyEdit(level, reshaping.value().edit);
    return level;
}

Level cutAt(const Level& level, Cut cut)
{
    return editedBy(level, cutLevel(level, cut));
}

Level withEdgeMoved(const Level& level, LevelEdge edge, int by)
{
    Reshaper reshaper{level};
    return reshaper.moveEdge(edge, by) ? reshaper.level() : Level{};
}

Level withPatterns(Level level, std::vector<Pattern> patterns)
{
    LevelProperties properties = level.properties();
    properties.patterns = std::move(patterns);
    applyEdit(level, {.properties = std::move(properties)});
    return level;
}

TileRect rectIn(const Level& level, std::string_view id)
{
    const Level played = expandPatterns(level);
    return played.find(id) != nullptr ? played.find(id)->rect : TileRect{0, 0, 0, 0};
}

/// A walled hall with a floor two rows thick.
LevelBuilder hall()
{
    LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}, "floor")
        .add(Wall, {0, 0, 1, 15}, "left")
        .add(Wall, {29, 0, 1, 15}, "right");
    return level.add(Aria, {2, 14}).add(Goal, {27, 14});
}

/// Which cells are solid in that world, as one string for each line of the axis.
Ids cellsOf(const Level& level, CutAxis axis, Realm realm = Realm::Normal)
{
    const auto width = static_cast<std::size_t>(level.properties().width);
    const auto height = static_cast<std::size_t>(level.properties().height);
    Ids lines(axis == Columns ? width : height, std::string(axis == Columns ? height : width, '.'));
    const Level played = expandPatterns(level);
    for (const Entity& piece : played.entities())
        if ((piece.type == Platform || piece.type == Wall) && existsIn(piece, realm))
            for (std::size_t x = 0; x < width; ++x)
                for (std::size_t y = 0; y < height; ++y)
                    if (piece.rect.box().overlaps(
                            TileRect{static_cast<double>(x), static_cast<double>(y)}.box()))
                        (axis == Columns ? lines[x][y] : lines[y][x]) = '#';
    return lines;
}

Level rockyLevel(Random& random)
{
    LevelBuilder level{12, 12};
    for (int count = random.between(0, 30); count > 0; --count) {
        const auto tiles = [&](int least, int most) { return random.between(least, most) * 1.0; };
        level.add(random.oneIn(3) ? Wall : Platform,
                  {tiles(-1, 11), tiles(-1, 11), tiles(1, 5), tiles(1, 5)});
        if (random.oneIn(3))
            level.with(Field::World, std::string{random.oneIn(2) ? "mirror" : "normal"});
    }
    return level.build();
}

Cut anyInsertion(Random& random, const Level& level)
{
    const CutAxis axis = random.oneIn(2) ? Columns : Rows;
    const int size = axis == Columns ? level.properties().width : level.properties().height;
    return {axis, random.between(0, size), random.between(1, 12)};
}

/// A field that is stated with the catalogue's value comes back unstated, which is the same level.
Level withoutStatedDefaults(const Level& level)
{
    std::vector<Entity> entities{level.entities().begin(), level.entities().end()};
    for (Entity& entity : entities)
        std::erase_if(entity.stated,
                      [](const StatedField& one) { return one.value == specOf(one.field).fallback; });
    return {level.properties(), std::move(entities)};
}

} // namespace

class CutsTest : public QObject {
    Q_OBJECT

private slots:
    void aCutDoesToGroundWhatItDoesToAGridOfCells()
    {
        QVERIFY(holds(
            "new lines hold what both neighbours hold, and deleted ones are gone", [](std::uint64_t seed) {
                Random random{seed};
                const Level level = rockyLevel(random);
                const CutAxis axis = random.oneIn(2) ? Columns : Rows;
                const int at = random.between(1, 11);
                const int count = random.oneIn(3) ? -random.between(1, 12 - at) : random.between(1, 4);
                for (const Realm realm : {Realm::Normal, Realm::Mirror}) {
                    Ids cells = cellsOf(level, axis, realm);
                    const auto line = cells.begin() + at;
                    std::string shared = *line;
                    for (std::size_t cell = 0; cell < shared.size(); ++cell)
                        shared[cell] = (*std::prev(line))[cell] == '#' ? shared[cell] : '.';
                    if (count > 0)
                        cells.insert(line, static_cast<std::size_t>(count), shared);
                    else
                        cells.erase(line, line - count);
                    RC_ASSERT(cellsOf(cutAt(level, {axis, at, count}), axis, realm) == cells);
                }
            }));
    }

    void insertingAndThenDeletingGivesTheFirstLevel()
    {
        QVERIFY(holds("for rock, for every type of piece, and for patterns", [](std::uint64_t seed) {
            Random random{seed};
            std::vector<Pattern> patterns = patternedLevel(seed).properties().patterns;
            std::erase_if(patterns, [](const Pattern& one) { return one.kind == PatternKind::Mirror; });
            for (const Level& level : {rockyLevel(random), withoutStatedDefaults(randomEchoLevel(seed)),
                                       withPatterns(patternedLevel(seed), patterns)}) {
                const Cut cut = anyInsertion(random, level);
                RC_ASSERT(formatLevel(cutAt(cutAt(level, cut), {cut.axis, cut.at, -cut.count})) ==
                          formatLevel(level));
            }
        }));
    }

    void anyReshapingSavesAndUndoesToTheFirstBytes()
    {
        QVERIFY(holds("with mirrors of mirrors too", [](std::uint64_t seed) {
            Random random{seed};
            Level level = random.oneIn(2) ? patternedLevel(seed) : randomEchoLevel(seed);
            if (!parseLevel(formatLevel(level), "a.json"))
                level = randomEchoLevel(seed);
            Reshaper reshaper{level};
            for (int step = 0; step < 3; ++step) {
                Cut cut = anyInsertion(random, reshaper.level());
                cut.count *= random.oneIn(2) ? 1 : -1;
                const Level before = reshaper.level();
                if (!(random.oneIn(3) ? reshaper.moveEdge({cut.axis, random.oneIn(2)}, cut.count)
                                      : reshaper.cut(cut)))
                    RC_ASSERT(reshaper.level() == before);
            }
            const std::string first = formatLevel(level);
            LevelEdit undo = applyEdit(level, reshaper.finish().edit);
            const Result<LoadedLevel> reopened = parseLevel(formatLevel(level), "a.json");
            RC_ASSERT(complaintOf(reopened) == "no error");
            RC_ASSERT(reopened->level == level);
            applyEdit(level, std::move(undo));
            RC_ASSERT(formatLevel(level) == first);
        }));
    }

    void whatCrossesStretchesAndWhatLiesBeyondMoves()
    {
        LevelBuilder builder = hall();
        builder.add(Shard, {9.4, 5}, "near").add(Shard, {9.6, 6}, "far").add(Ledge, {8.25, 9, 3.5, 1});
        builder.add(Lantern, {8, 14}).add(Lantern, {11, 14}, "beyond");
        builder.add(MovingPlatform, {12, 3, 3, 1}).with(Field::Travel, Pair{-6, 2});
        const Level level = cutAt(builder.build(), {Columns, 10, 10});
        QCOMPARE(level.properties().width, 40);
        QVERIFY((rectIn(level, "floor") == TileRect{0, 15, 40, 2}));
        QVERIFY((rectIn(level, "ledge") == TileRect{8.25, 9, 13.5, 1}));
        QVERIFY((rectIn(level, "near") == TileRect{9.4, 5}) && (rectIn(level, "far") == TileRect{19.6, 6}));
        QVERIFY((level.find("lantern")->pair(Field::Patrol) == Pair{-3, 13}));
        QVERIFY((level.find("beyond")->pair(Field::Patrol) == Pair{-13, 3}));
        QVERIFY((rectIn(level, "moving_platform") == TileRect{22, 3, 3, 1}));
        QVERIFY((level.find("moving_platform")->pair(Field::Travel) == Pair{-16, 2}));
    }

    void aSeamIsFilledByThePieceThatFitsIt()
    {
        LevelBuilder builder{20, 17};
        builder.add(Wall, {9, 0, 1, 17}).add(Ledge, {10, 3, 3, 1}).add(Spikes, {10, 14, 3, 1});
        builder.add(Platform, {10, 15, 10, 2}).add(Door, {15, 11, 1, 4}).add(Plate, {12, 14});
        const Level wider = cutAt(builder.build(), {Columns, 10, 5});
        QCOMPARE(wider.entities().size(), 6U);
        QVERIFY((rectIn(wider, "wall") == TileRect{9, 0, 1, 17}) &&
                (rectIn(wider, "ledge") == TileRect{10, 3, 8, 1}));
        QVERIFY((rectIn(wider, "spikes") == TileRect{10, 14, 8, 1}));
        // No way opens under the door, and the spikes stay one row high.
        const Level taller = cutAt(builder.build(), {Rows, 15, 2});
        QVERIFY((rectIn(taller, "door") == TileRect{15, 11, 1, 6}) && rectIn(taller, "spikes").h == 1);
    }

    void atTheEdgeTheFloorGoesOnAndTheWallGetsNoThicker()
    {
        const Level level = cutAt(hall().build(), {Columns, 0, 4});
        QVERIFY((rectIn(level, "floor") == TileRect{0, 15, 34, 2}) &&
                (rectIn(level, "left") == TileRect{4, 0, 1, 15}));
        QVERIFY((rectIn(cutAt(hall().build(), {Columns, 30, 4}), "floor") == TileRect{0, 15, 34, 2}));
    }

    void growingCarriesTheFloorAndTheWallsOnEachSide()
    {
        const Level level = hall().add(Platform, {1, 0, 28, 1}, "roof").build();
        for (const bool isFar : {false, true}) {
            const Level wide = withEdgeMoved(level, {Columns, isFar}, 10);
            QVERIFY(rectIn(wide, "left").x == 0 && (rectIn(wide, "right") == TileRect{39, 0, 1, 15}));
            QVERIFY(rectIn(wide, "floor").w == 40 && (rectIn(wide, "roof") == TileRect{1, 0, 38, 1}));
            QCOMPARE(rectIn(wide, "aria").x, isFar ? 2 : 12);
            QVERIFY(withEdgeMoved(wide, {Columns, isFar}, -10) == level);

            const Level tall = withEdgeMoved(level, {Rows, isFar}, 5);
            QVERIFY((rectIn(tall, "floor") == (isFar ? TileRect{0, 15, 30, 7} : TileRect{0, 20, 30, 2})));
            QVERIFY(rectIn(tall, "roof").y == 0 && rectIn(tall, "left").h == (isFar ? 15 : 20));
            QVERIFY(withEdgeMoved(tall, {Rows, isFar}, -5) == level);
        }
        QVERIFY((rectIn(withEdgeMoved(hall().build(), {Rows, false}, 5), "left") == TileRect{0, 0, 1, 20}));
    }

    void shrinkingKeepsTheWallTheFloorAndTheGoal()
    {
        const Level narrow = withEdgeMoved(hall().build(), {Columns, true}, -10);
        QVERIFY(rectIn(narrow, "right").x == 19 && (rectIn(narrow, "goal") == TileRect{18, 14}));
        const Level low = withEdgeMoved(hall().build(), {Rows, true}, -5);
        QVERIFY((rectIn(low, "floor") == TileRect{0, 11, 30, 1}) && (rectIn(low, "aria") == TileRect{2, 10}));
    }

    void deletingLosesNothingInSilenceAndLeavesNoReference()
    {
        LevelBuilder builder = hall();
        builder.add(Checkpoint, {5, 14}, "mid").add(Checkpoint, {6, 14}, "spare").add(Key, {4, 10}, "prize");
        builder.room(
            {.name = "On",
             .from = "mid",
             .needs = {.uses = {"prize", "twin#prize", "floor"}},
             .area = TileRect{3, 0, 20, 17},
             .start = Snapshot{.actors = {{"aria", {.feet = {toUnits(12), 0}}}}, .collected = {"prize"}}});
        Level level =
            withPatterns(builder.build(),
                         {{.id = "twin", .kind = PatternKind::Mirror, .origin = {15, 0}, .of = {"prize"}}});
        LevelProperties properties = level.properties();
        properties.intent.waivers = {{.rule = "a", .entities = {"prize"}}, {.rule = "b"}};
        applyEdit(level, {.properties = properties});

        const Result<Reshaping> cut = cutLevel(level, {Columns, 2, -6});
        QVERIFY((cut->lost == Ids{"twin", "prize", "spare"}) && (cut->displaced == Ids{"aria", "mid"}));
        QCOMPARE(notesOn(level, *cut).size(), 2U);
        QCOMPARE(notesOn(level, *cut)[0], "deleted: pattern `twin`; key `prize`; checkpoint `spare`");
        const Level after = editedBy(level, cut);
        QVERIFY((rectIn(after, "aria") == TileRect{1, 14}) && (rectIn(after, "mid") == TileRect{2, 14}));
        const Room& room = after.properties().rooms.front();
        QVERIFY(room.needs.uses == Ids{"floor"} && room.start->collected.empty());
        QVERIFY((room.area == TileRect{2, 0, 15, 17}) && room.start->actors.at("aria").feet.x == toUnits(6));
        QVERIFY(after.properties().intent.waivers.size() == 1 &&
                after.properties().intent.waivers[0].rule == "b");
    }

    void patternsFollow()
    {
        const Entity shard{.type = Shard};
        const Level level =
            withPatterns(LevelBuilder{40, 20}.add(Ledge, {2, 5, 3, 1}).build(),
                         {{.id = "bricks",
                           .kind = PatternKind::Grid,
                           .items = {Entity{}},
                           .origin = {5.5, 18.5},
                           .columns = 10},
                          {.id = "cloud",
                           .kind = PatternKind::Scatter,
                           .items = {shard},
                           .origin = {12, 9},
                           .radius = {0, 5},
                           .exclude = {{{8, 9}, 1}, {{14, 9}, 1}}},
                          {.id = "path",
                           .kind = PatternKind::Line,
                           .items = {shard},
                           .count = 3,
                           .origin = {20, 2},
                           .to = {4, 2}},
                          {.id = "twin", .kind = PatternKind::Mirror, .origin = {20, 0}, .of = {"ledge"}}});
        const Level after = cutAt(level, {Columns, 10, 10});
        const std::vector<Pattern>& patterns = after.properties().patterns;
        QVERIFY((rectIn(after, "bricks#1") == TileRect{5, 18, 2, 1}) && rectIn(after, "bricks#10").x == 23);
        QVERIFY(patterns[1].origin.first == 22 && patterns[1].exclude[0].centre.first == 8 &&
                patterns[1].exclude[1].centre.first == 24);
        QVERIFY(patterns[2].origin.first == 30 && patterns[2].to.first == 4);
        QVERIFY(patterns[3].origin.first == 25 && rectIn(after, "twin#ledge").x == 45);
        QVERIFY(cutAt(after, {Columns, 10, -10}) == level);
    }

    void aMirroredFloorGetsNoHole()
    {
        const Level level = withPatterns(
            LevelBuilder{30, 3}.add(Platform, {0, 2, 15, 1}).build(),
            {{.id = "twin", .kind = PatternKind::Mirror, .origin = {15, 0}, .of = {"platform"}}});
        for (const int at : {5, 15, 25}) {
            const Result<Reshaping> cut = cutLevel(level, {Columns, at, 6});
            QCOMPARE(cellsOf(editedBy(level, cut), Rows)[2], std::string(36, '#'));
            QVERIFY(cut->brokenUp == (at == 15 ? Ids{} : Ids{"twin"}) && cut->lost.empty());
        }
    }

    void aWrongCutIsRefusedWithItsCause()
    {
        const Level level = hall().build();
        QVERIFY_HAS(complaintOf(cutLevel(level, {Columns, 31, 1})), "inserted at 0 to 30, not at 31");
        QVERIFY_HAS(complaintOf(cutLevel(level, {Rows, 15, -3})), "no row 17; its rows are 0 to 16");
        QVERIFY_HAS(complaintOf(cutLevel(level, {Columns, 0, -30})), "every column");
        QVERIFY_HAS(complaintOf(cutLevel(level, {Columns, 3, 0})), "at least 1");
        QVERIFY_HAS(complaintOf(cutLevel(level, {Columns, 3, std::numeric_limits<int>::max()})),
                    "limit is 16384");
        const Level longFloor = hall().add(Ledge, {-9, 3, kMostTilesPerSide, 1}, "shelf").build();
        QVERIFY_HAS(complaintOf(cutLevel(longFloor, {Columns, 3, 1})), "ledge `shelf` would be longer");
    }

    void theShippedLevelsGrowOnEverySideWithTheirReplaysWhole()
    {
        for (const char* path :
             {"levels/campaign/level-1.level.json", "levels/campaign/level-2.level.json",
              "levels/campaign/level-3.level.json", "levels/examples/three-together.level.json"}) {
            const Level level = shippedLevel(path);
            Reshaper reshaper{level};
            for (const CutAxis axis : {Columns, Rows})
                QVERIFY(reshaper.moveEdge({axis, false}, 5) && reshaper.moveEdge({axis, true}, 3));
            const World before{level};
            const World after{reshaper.level()};
            const ReplayFollower follow = followCuts(reshaper.finish().cuts);
            QVERIFY(!shippedReplaysOf(path).empty());
            for (const auto& replay : shippedReplaysOf(path)) {
                const ReplayResult result = playToEnd(after, follow(shippedReplay(replay), before, after));
                QVERIFY2(result.passed() && !result.drift,
                         (replay.string() + ": " + result.describe()).c_str());
            }
        }
    }

    void aReplayFollowsAndDoesNotSeemToDrift()
    {
        const Level level = hall().add(Shard, {3, 3}).build();
        const World before{level};
        const Snapshot start{.actors = {{"aria", {.feet = {toUnits(20), toUnits(15)}}}},
                             .collected = {"shard"}};
        Replay walk{.expect = Expectation::Win, .start = start};
        walk.append({Button::Right}, 200);
        walk = rerecord(before, walk);
        QVERIFY(playToEnd(before, walk).passed());
        for (const Cut cut : {Cut{Columns, 10, 25}, Cut{Columns, 3, -4}, Cut{Rows, 2, 3}}) {
            const World after{cutAt(level, cut)};
            const ReplayResult result = playToEnd(after, followCuts({cut})(walk, before, after));
            QVERIFY2(result.passed() && !result.drift, result.describe().c_str());
        }
        // A longer way is another run, so its recording is left as it was.
        const World longer{cutAt(level, {Columns, 24, 2})};
        QVERIFY(followCuts({{Columns, 24, 2}})(walk, before, longer) == walk);
    }
};

QTEST_APPLESS_MAIN(CutsTest)
#include "CutsTest.moc"
