#include "shared/format/LevelText.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/editor/audit/Audited.h"
#include "tests/support/Checks.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <set>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

LevelBuilder room(int width = 30)
{
    return walledFloor(width).add(Aria, {2, 9}).add(Goal, {27, 9});
}

LevelBuilder roomForTwo(int width = 30)
{
    return room(width).add(Shadow, {3, 9});
}

std::string thinnessOf(const LevelBuilder& level, Archetype archetype)
{
    return Audited{level}
        .change([&](auto& whole) { whole.intent.archetype = archetype; })
        .said("sparse-view");
}

Audited withPattern(const Pattern& pattern)
{
    return Audited{room()}.change([&](auto& whole) { whole.patterns = {pattern}; });
}

} // namespace

class LayoutRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aSealedGoal()
    {
        const auto behind = [](double height) { return room().add(Wall, {20, 10 - height, 1, height}); };
        QVERIFY_HAS(said(behind(3.5)), "error sealed-goal: the goal");
        QVERIFY_HAS(said(behind(3.5)), "Aria rises 3.1");
        QCOMPARE(said(behind(3)), "");
        QCOMPARE(said(behind(3.5).add(Goal, {9, 9})),
                 "warning sealed-goal: goal `goal` is out of reach, though another goal is not\n");

        const auto pastABlueWall = [](const char* who) {
            LevelBuilder level = walledFloor().add(Aria, {2, 9}).add(Shadow, {3, 9});
            return level.add(ShadowWall, {20, 0, 1, 10}).add(Goal, {27, 9}).with(Field::For, who);
        };
        QVERIFY_HAS(said(pastABlueWall("aria")), "error sealed-goal");
        QVERIFY_HAS(said(pastABlueWall("all")), "error sealed-goal");
        QCOMPARE(said(pastABlueWall("shadow")), "");
    }

    void aSourceBehindItsOwnDoor()
    {
        const auto gated = [](EntityType trigger, double x) {
            LevelBuilder level = roomForTwo().add(Door, {15, 0, 1, 10}).with(Field::Channel, "a");
            return level.add(trigger, {x, 9}).with(Field::Channel, "a");
        };
        for (const EntityType trigger : {Switch, Plate}) {
            QVERIFY_HAS(said(gated(trigger, 18), "behind-own-door"), "through its own door `door`");
            QCOMPARE(said(gated(trigger, 12)), "");
        }
        const auto locked = [](double x) { return room().add(LockedDoor, {15, 0, 1, 10}).add(Key, {x, 9}); };
        QVERIFY_HAS(said(locked(18)), "error behind-own-door: key `key`");
        QCOMPARE(said(locked(12)), "");

        // The far plate of a relay is behind its door, and can be reached.
        QCOMPARE(said(gated(Plate, 18).add(Plate, {9, 9}).with(Field::Channel, "a")), "");
        // A key that is too high would be so with no door.
        QCOMPARE(said(room().add(LockedDoor, {15, 0, 1, 10}).add(Key, {18, 1}), "behind-own-door"), "");
    }

    void aPlateThatOnlyAGhostReachesIsNoError()
    {
        LevelBuilder level = walledFloor().add(Light, {8, 9}).add(Shrine, {12, 9}).add(Goal, {27, 9});
        level.add(Door, {15, 0, 1, 10}).with(Field::Channel, "a");
        const Audited audited = level.add(Plate, {17, 9, 2, 1}).with(Field::Channel, "a");
        QVERIFY(!Audited::textOf(audited.searchedReport()).starts_with("error"));
    }

    void aShardOutOfReach()
    {
        const Audited high = room().add(Shard, {9, 4.9});
        QCOMPARE(high.said(), "warning shard-out-of-reach: shard `shard` is out of reach\n");
        QCOMPARE(high.fixed("shard-out-of-reach").said(), "");
        QCOMPARE(said(room().add(Shard, {9, 5})), "");
    }

    void aTrapAndALossThatOnlyTheSolverShows()
    {
        const auto pit = [](double depth) {
            LevelBuilder level{30, 17};
            level.add(Wall, {0, 0, 1, 17}).add(Wall, {29, 0, 1, 17}).add(Platform, {1, 8, 10, 9});
            level.add(Platform, {14, 8, 15, 9}).add(Platform, {11, 8 + depth, 3, 1});
            return level.add(Aria, {2, 7}).add(Goal, {25, 7});
        };
        const Audited deep = pit(3.5);
        const AuditReport report = deep.searchedReport();
        QVERIFY_HAS(Audited::textOf(report), "warning trap: stuck after Aria drops");
        QVERIFY(report.findings.at(0).replay->length() > 0);
        QCOMPARE(deep.said(), "");
        QCOMPARE(Audited::textOf(Audited{pit(3)}.searchedReport()), "");

        const Audited keyInThePit = pit(3.5).add(Key, {12, 10.5}).add(LockedDoor, {20, 0, 1, 8});
        QVERIFY_HAS(Audited::textOf(keyInThePit.searchedReport()),
                    "error unsolvable: whoever goes to the gold key");
    }

    void anEmptyFirstView()
    {
        const auto shards = [](int width, int near, int far, double farFrom) {
            LevelBuilder level = walledFloor(width).add(Aria, {2, 9}).add(Goal, {width - 3.0, 9});
            for (int index = 0; index < near + far; ++index)
                level.add(Shard, {(index < near ? 5 : farFrom) + index, 8});
            return level;
        };
        QCOMPARE(said(shards(60, 2, 7, 40)),
                 "warning empty-first-view: the first view of the level shows 2 of "
                 "the 10 things in it; bring 30% into view\n");
        QCOMPARE(said(shards(60, 3, 6, 40)), "");
        QCOMPARE(said(shards(150, 1, 20, 100)), "");
        QVERIFY_HAS(said(shards(150, 1, 20, 60)), "1 of the 21 things in its first three screens");

        const auto inTwoRooms = [&](double x) {
            return shards(80, 1, 7, 60)
                .add(Checkpoint, {x, 9})
                .room({"One", "start", "checkpoint"})
                .room({"Two", "checkpoint", "goal"});
        };
        QVERIFY_HAS(said(inTwoRooms(35)), "room `Two` shows 1 of the 9 things");
        QCOMPARE(said(inTwoRooms(55)), "");

        // A goal that is out of view is all that such a room has.
        QCOMPARE(said(shards(60, 0, 0, 40)), "");
        QVERIFY_HAS(said(shards(60, 0, 1, 40)), "0 of the 2 things");

        const auto inOneRoom = [&](Room room) { return said(shards(60, 2, 7, 40).room(std::move(room))); };
        QCOMPARE(inOneRoom({.name = "Hall", .area = TileRect{0, 0, 43, 11}}), "");
        // The camera frames the first of these areas whole, and not the second.
        QCOMPARE(inOneRoom({.name = "Hall", .area = TileRect{0, 0, 50, 11}}), "");
        QVERIFY_HAS(said(shards(90, 2, 7, 60).room({.name = "Hall", .area = TileRect{0, 0, 80, 11}})),
                    "2 of the 9 things");
        QCOMPARE(inOneRoom(
                     {.name = "Hall", .start = Snapshot{.actors = {{"aria", {{toUnits(45), toUnits(10)}}}}}}),
                 "");
        QCOMPARE(inOneRoom({.name = "Hall",
                            .start = Snapshot{.collected = {"shard-3", "shard-4", "shard-5", "shard-6"}}}),
                 "");
    }

    void eachArchetypeAsksForItsOwnDensity()
    {
        using enum Archetype;
        QVERIFY_HAS(thinnessOf(room().add(Sign, {5, 9}), Tutorial), "2 things besides signs (it has 1)");
        QVERIFY_HAS(thinnessOf(room().add(Shard, {5, 9}), Tutorial), "asks for a sign");
        QCOMPARE(thinnessOf(room().add(Sign, {5, 9}).add(Shard, {6, 9}), Tutorial), "");

        const auto three = [](EntityType third) { return room().add(Shard, {5, 9}).add(third, {7, 9}); };
        QVERIFY_HAS(thinnessOf(three(Shard), Puzzle), "asks for a trigger or a door");
        QVERIFY_HAS(thinnessOf(room().add(Key, {5, 9}), Puzzle), "3 things (it has 2)");
        QCOMPARE(thinnessOf(three(Key), Puzzle), "");

        QVERIFY_HAS(thinnessOf(three(Spikes).add(Shard, {9, 9}), Gauntlet), "asks for things at two heights");
        QVERIFY_HAS(thinnessOf(three(Shard).add(Shard, {9, 7}), Gauntlet), "asks for a hazard");
        QCOMPARE(thinnessOf(three(Spikes).add(Shard, {9, 7}), Gauntlet), "");

        QVERIFY_HAS(thinnessOf(three(Shard).add(Shard, {9, 9}).add(Shard, {11, 9}), Finale), "3 types");
        QVERIFY_HAS(thinnessOf(three(Key).add(Shard, {9, 9}), Finale), "5 things (it has 4)");
        QCOMPARE(thinnessOf(three(Key).add(Shard, {9, 9}).add(Shard, {11, 9}), Finale), "");
    }

    void theVantagePointsFollowAStoredWin()
    {
        Audited level = room(120).add(Sign, {5, 9}).add(Shard, {9, 9});
        level.change([](auto& whole) { whole.intent.archetype = Archetype::Tutorial; });
        QVERIFY_HAS(level.said("sparse-view"), "the view from 21, 9");
        // It goes to and fro near the start, and is in view of the sign for three quarters of its way.
        Replay win{.expect = Expectation::Win};
        for (int round = 0; round < 6; ++round) {
            win.append({Button::Right}, 80);
            win.append({Button::Left}, 80);
        }
        win.append({Button::Right}, 220);

        QVERIFY(playToEnd(World{level.level()}, win).passed());
        QCOMPARE(level.keep(win).said("sparse-view"), "");
    }

    void anOversizedMap()
    {
        const auto sized = [](int width) {
            return Audited{room()}.change([&](auto& whole) { whole.width = width; });
        };
        QCOMPARE(sized(65).said(),
                 "warning oversized-map: the map is 65 by 12 tiles, but only about 32 by 12 are played\n");
        QCOMPARE(sized(65).fixed("oversized-map").level(), room().build());
        QCOMPARE(sized(64).said(), "");

        LevelBuilder tower{30, 60};
        tower.add(Platform, {0, 58, 30, 2}).add(Aria, {2, 57}).add(Goal, {27, 57});
        QVERIFY_HAS(said(tower), "oversized-map");
        for (int y = 55; y > 10; y -= 3)
            tower.add(Ledge, {12, 1.0 * y, 4, 1});
        QCOMPARE(said(tower, "oversized-map"), "");
    }

    void whatShouldStandAndFloats()
    {
        for (const EntityType type : {Shadow, Lantern, Plate, Checkpoint, Goal, Sign, Spikes, Shrine}) {
            const Audited afloat = room().add(type, {12, 8.5}, "it");
            QVERIFY_HAS(afloat.said("floating"), "`it` floats 0.5 tiles above the floor");
            QCOMPARE(afloat.fixed("floating").level(), room().add(type, {12, 9}, "it").build());
            QCOMPARE(said(room().add(type, {12, 7.5, 2.5, 2.5}), "floating"), "");
        }
        QCOMPARE(said(room().add(Shard, {9, 7}).add(Key, {11, 7}).add(Switch, {13, 7}), "floating"), "");
        QCOMPARE(said(room().add(Ledge, {9, 8}).add(Sign, {9.75, 7})), "");
        QVERIFY_HAS(said(room().add(Ledge, {9, 8}).add(Sign, {10, 7})), "floats 2 tiles");
        QVERIFY_HAS(said(room().add(ShadowWall, {9, 8}).add(Shadow, {9, 7})), "floating");
        QVERIFY_HAS(said(room().add(Ledge, {9, 8}).with(Field::World, "mirror").add(Shadow, {9, 7})),
                    "floating");
        QCOMPARE(said(room().add(Spikes, {1, 5}), "floating"), "");
        QCOMPARE(said(LevelBuilder{30, 12}.add(Spikes, {9, 11}), "floating"), "");
    }

    void aPatternsInstancesAreOneFindingWithAFixThatKeepsThePattern()
    {
        // Their centres are those of signs that stand, but they are smaller.
        const Pattern row{.id = "row",
                          .kind = PatternKind::Line,
                          .items = {{.type = Sign, .rect = {0, 0, 0.5, 0.5}}},
                          .count = 5,
                          .origin = {8.5, 9.5},
                          .to = {16.5, 9.5}};
        const Audited afloat = withPattern(row);
        QCOMPARE(afloat.said(),
                 "warning floating: sign at 8.25, 9.25 floats 0.25 tiles above the floor (and 4 more of "
                 "pattern `row`)\n");
        QCOMPARE(afloat.report().findings.at(0).entities.size(), 6U);
        const Audited dropped = afloat.fixed("floating");
        QCOMPARE(dropped.said(), "");
        QCOMPARE(dropped.level().properties().patterns.at(0).origin.second, 9.75);
        QCOMPARE(dropped.level().entities().size(), afloat.level().entities().size());

        Pattern slope = row;
        slope.to.second = 7;
        QVERIFY2(!withPattern(slope).report().findings.at(0).fix, "no one move stands them all");
        const Audited cloud = withPattern({.id = "cloud",
                                           .kind = PatternKind::Cluster,
                                           .items = {{.type = Sign}},
                                           .count = 4,
                                           .origin = {15, 4},
                                           .spread = 3,
                                           .size = {0.5, 2}});
        QCOMPARE(cloud.fixed("floating").said("floating"), "");

        Pattern high = row;
        high.items = {{.type = Shard}};
        high.origin.second = high.to.second = 2;
        const AuditReport report = withPattern(high).report();
        QCOMPARE(report.findings.size(), 1U);
        QVERIFY2(!report.findings.at(0).fix, "an instance cannot be moved");
    }

    void aPieceInASolid()
    {
        const auto rock = [] { return room().add(Platform, {9, 8, 3, 2}, "rock"); };
        const Audited buried = rock().add(Key, {10, 8});
        QCOMPARE(buried.said(), "warning buried-piece: key `key` is inside platform `rock`\n");
        QCOMPARE(buried.fixed("buried-piece").level(), rock().add(Key, {10, 7}).build());
        QCOMPARE(said(rock().add(Key, {10, 7.4})), "");
        QVERIFY_HAS(said(rock().add(Platform, {12, 8, 1, 2}).add(Key, {11.5, 8})), "buried-piece");
        QVERIFY_HAS(said(rock().add(Spikes, {9, 9, 2, 1})), "spikes `spikes` is inside");
        QCOMPARE(said(rock().with(Field::World, "mirror").add(Key, {10, 8})), "");
        QCOMPARE(said(roomForTwo().add(ShadowWall, {9, 8, 3, 2}).add(Key, {10, 8})), "");
    }

    void aPieceAcrossSeveralSolids()
    {
        const auto burialsIn = [](const LevelBuilder& level) { return Audited{level}.said("buried-piece"); };
        const auto rocks = [] {
            return room().add(Platform, {9, 8, 2, 2}, "low").add(Wall, {11, 7, 2, 3}, "tall");
        };
        const Audited plate = rocks().add(Plate, {10, 9, 2, 1});
        QVERIFY_HAS(plate.said(), "buried-piece: plate `plate` is inside wall `tall`");
        QCOMPARE(plate.fixed("buried-piece").level(), rocks().add(Plate, {10, 6, 2, 1}).build());
        QVERIFY_HAS(burialsIn(rocks().add(Platform, {9, 6, 2, 2}).add(Door, {9, 6, 1, 4})),
                    "door `door` is inside");
        QCOMPARE(burialsIn(rocks().add(Door, {9, 6, 1, 4})), "");
        QCOMPARE(burialsIn(rocks().add(Wall, {9, 6, 2, 1}).add(Door, {9, 6, 1, 4})), "");
        QCOMPARE(burialsIn(rocks().with(Field::World, "mirror").add(Plate, {10, 9, 2, 1})), "");
    }

    void piecesOnTopOfEachOther()
    {
        const Audited twins = room().add(Platform, {9, 8, 3, 1}).add(Platform, {9, 8, 3, 1});
        QVERIFY_HAS(twins.said(), "platform at 9, 8 is a copy lying exactly on platform `platform`");
        QCOMPARE(twins.fixed("stacked-pieces").level(), room().add(Platform, {9, 8, 3, 1}).build());
        QCOMPARE(said(room().add(Platform, {9, 8, 3, 1}).add(Platform, {10, 8, 3, 1})), "");

        QVERIFY_HAS(said(room().add(Key, {9, 9}).add(Shard, {9.4, 9})),
                    "shard `shard` is on top of key `key`");
        QCOMPARE(said(room().add(Key, {9, 9}).add(Shard, {9.5, 9})), "");
        QCOMPARE(said(room().add(Checkpoint, {2, 9})), "");
        LevelBuilder apart = room().add(Shard, {9, 9}).with(Field::World, "normal");
        QCOMPARE(said(apart.add(Shard, {9, 9}).with(Field::World, "mirror")), "");
    }

    void aCheckpointInALanternsSight()
    {
        const auto guarded = [](double x) { return room().add(Checkpoint, {8, 9}).add(Lantern, {x, 9}); };
        QVERIFY_HAS(said(guarded(14.9)),
                    "warning watched-checkpoint: checkpoint `checkpoint` is in sight of");
        QCOMPARE(said(guarded(15.1)), "");
        QCOMPARE(said(guarded(13).add(Platform, {10, 8, 1, 2})), "");
        QCOMPARE(said(guarded(14.9).with(Field::World, "mirror")), "");
        QVERIFY_HAS(said(guarded(12.9).with(Field::World, "mirror")), "watched-checkpoint");
    }

    void aCheckpointThatOnlyOneActorReaches()
    {
        // The spikes would carry Aria there, once Shadow has touched it.
        const auto withCheckpoint = [](double x) {
            return roomForTwo().add(ShadowWall, {15, 0, 1, 10}).add(Spikes, {6, 9}).add(Checkpoint, {x, 9});
        };
        QVERIFY_HAS(said(withCheckpoint(17)), "warning one-actor-checkpoint: Aria cannot reach checkpoint");
        QCOMPARE(said(withCheckpoint(13)), "");
    }

    void aDoorFarFromItsTrigger()
    {
        const auto apart = [](double x) {
            LevelBuilder level = roomForTwo(50).add(Plate, {5, 9}).with(Field::Channel, "a");
            return level.add(Door, {x, 0, 1, 10}).with(Field::Channel, "a");
        };
        QVERIFY_HAS(said(apart(37)), "warning distant-door: door `door` is 31 tiles from plate `plate`");
        QCOMPARE(said(apart(35.9)), "");
        QCOMPARE(said(apart(37).room({.name = "Hall", .area = TileRect{0, 0, 40, 11}})), "");
        QVERIFY_HAS(said(apart(37).room({.name = "Hall", .area = TileRect{0, 0, 30, 11}})), "distant-door");
        QVERIFY_HAS(said(apart(37).add(Switch, {30, 9}).with(Field::Channel, "a")),
                    "plate `plate` is 31 tiles");
    }

    void aHeapIsCutShortAndSaysSo()
    {
        LevelBuilder heap = room();
        for (int count = 0; count < 4000; ++count)
            heap.add(Sign, {9, 9});
        const AuditReport report = Audited{heap}.report();
        QVERIFY(report.findings.size() < 1010);
        QVERIFY_HAS(Audited::textOf(report, "unchecked"), "stacked-pieces");
    }

    void eachFixMendsItsFindingAndCanBeUndone()
    {
        std::set<std::string> mended;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            const Audited before = randomLevel(seed);
            std::vector<Finding> findings = before.report().findings;
            std::erase_if(findings, [](const Finding& one) { return !one.fix || one.entities.empty(); });
            if (findings.empty())
                continue;
            const Finding& finding = findings[seed % findings.size()];
            Level level = before.level();
            const LevelEdit undo = applyEdit(level, finding.fix->edit);
            for (const Finding& left : Audited{level}.report().findings)
                QVERIFY2(left.rule != finding.rule || left.entities != finding.entities,
                         left.message.c_str());
            QVERIFY(parseLevel(formatLevel(level), "a.json").has_value());
            applyEdit(level, undo);
            QVERIFY(level == before.level());
            mended.insert(finding.rule);
        }
        QVERIFY(mended.size() >= 3);
    }

    void nothingThatPlayTouchesIsCalledOutOfReach()
    {
        int touched = 0;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            const World world{randomLevel(seed)};
            std::vector<std::string> unreachable;
            for (const Finding& finding : auditLevel(world).findings)
                if (finding.rule == "sealed-goal" || finding.rule == "behind-own-door" ||
                    finding.rule == "shard-out-of-reach")
                    unreachable.push_back(finding.entities.front());
            RandomInput inputs{seed};
            State state = initialState(world);
            Events events;
            for (int tick = 0; tick < 20'000; ++tick) {
                if (state.outcome != Outcome::Running)
                    state = initialState(world);
                step(world, state, inputs.next(), events);
                for (const Event& event : events) {
                    using enum EventKind;
                    if (event.kind != Won && event.kind != ShardTaken && event.kind != KeyTaken &&
                        event.kind != SwitchSet)
                        continue;
                    ++touched;
                    QCOMPARE(std::ranges::count(unreachable, world.entity(event.piece).id), 0);
                }
            }
        }
        QVERIFY(touched > 50);
    }
};

QTEST_APPLESS_MAIN(LayoutRulesTest)
#include "LayoutRulesTest.moc"
