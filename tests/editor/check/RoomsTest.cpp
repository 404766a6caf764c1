// A room's `start`, `arrive` and `area`, from replays and searches up to the check.

#include "editor/check/Check.h"
#include "editor/proof/Needs.h"
#include "editor/proof/StartWords.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

constexpr Input kRight{Button::Right};
constexpr Input kSwap{Button::Swap};

LevelBuilder hall()
{
    LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}).add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15});
    return level.add(Checkpoint, {14, 14}, "mid").add(Goal, {27, 14});
}

/// Aria starts in a loft, and drops from it for good. Past `mid` is a locked door.
LevelBuilder vault(TileRect key = {6, 7})
{
    return hall()
        .add(Platform, {1, 8, 9, 7})
        .add(Aria, {2, 7})
        .add(Key, key)
        .add(LockedDoor, {21, 0, 1, 15}, "lock");
}

Room vaultRoom(std::optional<Snapshot> start = Snapshot{.collected = {"key"}})
{
    return {.name = "Vault", .from = "mid", .start = std::move(start)};
}

LevelBuilder pair()
{
    return hall().add(Aria, {2, 14}).add(Shadow, {3, 14});
}

Room together(std::string to = "mid", RoomNeeds needs = {})
{
    return {.name = "Both", .to = std::move(to), .needs = std::move(needs), .arrive = Arrive::All};
}

/// "solved", or the verdict and its reason, or the error.
std::string verdictOf(const LevelBuilder& level, const Task& task)
{
    const World world{level.build()};
    const Result<Proof> proof = solve(world, task, 2'000'000);
    if (!proof)
        return proof.error().message;
    if (proof->verdict != Verdict::Solved)
        return std::string{nameOf(proof->verdict)} + ": " + proof->reason;
    const Replay bare{.inputs = proof->route->inputs, .expect = Expectation::Win, .room = task.room};
    return playToEnd(world, bare).passed() ? "solved" : "its route does not win";
}

CheckReport checked(const Level& level, const std::vector<Replay>& replays = {},
                    Effort effort = effortOf(1'000'000))
{
    CheckSources sources{.written = &level};
    for (const Replay& replay : replays)
        sources.replays.push_back({"win", std::make_shared<const Replay>(replay)});
    return checkLevel(World{level}, sources, effort);
}

/// "room: message" for each finding of that rule.
std::string found(const CheckReport& report, std::string_view rule)
{
    std::string text;
    for (const Finding& finding : report.findings)
        if (finding.rule == rule)
            text += finding.room + ": " + finding.message + '\n';
    return text;
}

/// The start that the solver's route gives the last room, in words, or the error.
std::string filled(const LevelBuilder& level, std::optional<Replay> route = std::nullopt)
{
    const World world{level.build()};
    if (!route)
        route = solve(world).route;
    Room room = world.level().properties().rooms.back();
    const Result<Snapshot> start = startFromRoutes(world, room, std::array<const Replay*, 1>{&*route});
    if (!start)
        return start.error().message;
    room.start = *start;
    return describeStart(world, room);
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomBeginsInItsStart()
    {
        QVERIFY_HAS(verdictOf(vault().room(vaultRoom(std::nullopt)), {"Vault"}), "unsolvable");
        QCOMPARE(verdictOf(vault().room(vaultRoom()), {"Vault"}), "solved");
        QVERIFY_HAS(verdictOf(vault().room(vaultRoom()), {.room = "Vault", .without = {"key"}}),
                    "unsolvable");
        const World world{vault().room(vaultRoom()).build()};
        QVERIFY(findEasiestRoute(world, {"Vault"}).value().passes());

        // A replay's own start comes first.
        Replay run{.inputs = {{300, kRight}}, .room = "Vault"};
        QCOMPARE(playToEnd(world, run).outcome, Outcome::Win);
        run.start = Snapshot{.checkpoint = "mid"};
        QCOMPARE(playToEnd(world, run).outcome, Outcome::Running);
    }

    void aStartThatDoesNotFitGivesNoVerdict()
    {
        const LevelBuilder lacking = vault().room(vaultRoom(Snapshot{.collected = {"gone", "key"}}));
        QVERIFY_HAS(verdictOf(lacking, {"Vault"}), "the level has no shard or key `gone`");
        QCOMPARE(checked(lacking.build()).grade(), Grade::Unproved);
        QVERIFY_HAS(verdictOf(vault().room(vaultRoom(Snapshot{.checkpoint = "other"})), {"Vault"}),
                    "another checkpoint than its `from`");
        QCOMPARE(verdictOf(vault().room(vaultRoom(Snapshot{.checkpoint = "mid", .collected = {"key"}})),
                           {"Vault"}),
                 "solved");
    }

    void aStartWithAJumpLeftInMidAirIsNotCalledUnsolvable()
    {
        LevelBuilder level{30, 17};
        level.add(Platform, {0, 15, 30, 2}).add(Aria, {5, 14}).add(Goal, {5, 8.9});
        QVERIFY_HAS(verdictOf(level, {}), "unsolvable");
        const auto jump = static_cast<std::int16_t>(-defaultTuningOf(Actor::Aria).jump);
        const ActorState rising{.feet = {toUnits(5.5), toUnits(14.5)}, .vy = jump, .grounded = true};
        level.room({.name = "Up", .start = Snapshot{.actors = {{"aria", rising}}}});
        const Replay twice{.inputs = {{5, {}}, {60, {Button::Jump}}}, .room = "Up"};
        QCOMPARE(playToEnd(World{level.build()}, twice).outcome, Outcome::Win);
        QVERIFY(!verdictOf(level, {"Up"}).starts_with("unsolvable"));
    }

    void aRecordingFromBeforeTheStartIsJudgedByItsOutcome()
    {
        const Replay run = rerecord(World{vault().room({"All"}).build()},
                                    {.inputs = {{600, kRight}}, .expect = Expectation::Win, .room = "All"});
        const World world{vault().room({.name = "All", .start = Snapshot{.hearts = 2}}).build()};
        QVERIFY(playToEnd(world, run).passed() && playToEnd(world, run).levelChanged);
    }

    void allMustBeAtTheCheckpointTogether()
    {
        const World world{pair().room(together()).build()};
        const auto played = [&](std::vector<InputRun> inputs) {
            return playToEnd(world,
                             {.inputs = std::move(inputs), .expect = Expectation::Win, .room = "Both"});
        };
        const Tick toMid = toUnits(12) / world.tuningOf(Actor::Aria).run;
        QVERIFY(played({{toMid, kRight}, {20, {}}, {1, kSwap}, {300, kRight}}).passed());
        QVERIFY_HAS(played({{toMid, kRight}, {20, {}}}).describe(),
                    "without `shadow` at the room's end, but must win");
        QVERIFY(!played({{toMid + 40, kRight}, {1, kSwap}, {toMid, kRight}}).passed());
        // The level ends at the goal, and the room is not won.
        const ReplayResult alone = played({{900, kRight}});
        QVERIFY(!alone.passed() && alone.ticks < 900 && alone.missing == std::vector{Actor::Shadow});
    }

    void testPlayEndsWithItsRoom()
    {
        const World world{pair().room(together()).build()};
        Recorder recorder = Recorder::after(world, {.room = "Both"});
        Events events;
        while (recorder.state().checkpoint == kNoPiece)
            recorder.step(kRight, events);
        QVERIFY(!recorder.finished());
        recorder.step(kSwap, events);
        for (Tick tick = 0; tick < 600; ++tick)
            recorder.step(kRight, events);
        QCOMPARE(recorder.outcome(), Outcome::Win);
        QCOMPARE(recorder.state().outcome, Outcome::Running);
        const Replay kept = recorder.replay();
        QVERIFY(kept.room == "Both" && kept.expect == Expectation::Win && playToEnd(world, kept).passed());
    }

    void theSolverBringsEveryone()
    {
        for (const char* to : {"mid", "goal"}) {
            QCOMPARE(verdictOf(pair().room(together(to)), {"Both"}), "solved");
            QCOMPARE(verdictOf(pair().add(Light, {4, 14}).room(together(to)), {"Both"}), "solved");
            QVERIFY(findEasiestRoute(World{pair().room(together(to)).build()}, {"Both"}).value().passes());

            LevelBuilder relay = pair().room(together(to));
            relay.add(Door, {9, 0, 1, 15}).with(Field::Channel, std::string{"a"});
            for (const double x : {6, 11})
                relay.add(Plate, {x, 14}).with(Field::Channel, std::string{"a"});
            QCOMPARE(verdictOf(relay, {"Both"}), "solved");

            const LevelBuilder barred = pair().add(ShadowWall, {9, 0, 1, 15}, "veil").room(together(to));
            QCOMPARE(verdictOf(barred, {}), "solved");
            QVERIFY_HAS(verdictOf(barred, {"Both"}),
                        "unsolvable: Aria must arrive too, but Shadow Wall `veil`");
        }
        for (const char* who : {"aria", "shadow", "all"})
            QCOMPARE(verdictOf(hall()
                                   .with(Field::For, std::string{who})
                                   .add(Aria, {2, 14})
                                   .add(Shadow, {3, 14})
                                   .room(together("goal")),
                               {"Both"}),
                     "solved");
    }

    void damageBringsEveryoneToo()
    {
        QCOMPARE(
            verdictOf(pair().add(ShadowWall, {9, 0, 1, 15}).add(Spikes, {18, 14}).room(together()), {"Both"}),
            "solved");
    }

    void nobodyArrivesThroughAWall()
    {
        const auto withShadowBehind = [](bool wall) {
            LevelBuilder level{30, 17};
            level.add(Platform, {0, 15, 30, 2})
                .add(Aria, {2, 14})
                .add(Goal, {10, 14})
                .add(Shadow, {11.5, 14});
            if (wall)
                level.add(Wall, {11, 0, 0.25, 15});
            return playToEnd(World{level.room(together("goal")).build()},
                             {.inputs = {{200, kRight}}, .room = "Both"})
                .outcome;
        };
        QCOMPARE(withShadowBehind(false), Outcome::Win);
        QCOMPARE(withShadowBehind(true), Outcome::Running);
    }

    void aWinByOneActorIsNoCheeseWhereAllMustArrive()
    {
        Room room = together("mid", {.swaps = 1});
        const Replay alone{.inputs = {{900, kRight}}, .expect = Expectation::Win};
        const World all{pair().room(room).build()};
        QCOMPARE(findCheese(all).value().needsProved, 1);
        QVERIFY(needsBrokenBy(all, alone).empty() && roomsWonBy(all, alone).empty());
        room.arrive = Arrive::Any;
        const World any{pair().room(room).build()};
        QVERIFY(findCheese(any).value().hasFairHit());
        QCOMPARE(needsBrokenBy(any, alone).size(), 1U);
    }

    void aStartCanBeCheese()
    {
        Room room = vaultRoom(Snapshot{.collected = {"key"}, .unlocked = {"lock"}});
        room.needs.uses = {"key"};
        QVERIFY(findCheese(World{vault().room(room).build()}).value().hasFairHit());
        room.start->unlocked.clear();
        QCOMPARE(findCheese(World{vault().room(room).build()}).value().needsProved, 1);
    }

    void anAreaIsNoWall()
    {
        const Room room{.name = "Small", .needs = {.mirrors = 1}, .area = TileRect{0, 10, 8, 7}};
        QCOMPARE(verdictOf(pair().room(room), {"Small"}), "solved");
        QVERIFY_HAS(found(checked(pair().room(room).build()), "cheese"),
                    "it leaves the room's area at 8, 14");
    }

    void aWinOfTheLevelDoesNotProveARoomThatItDoesNotFit()
    {
        const Replay win{.inputs = {{900, kRight}}, .expect = Expectation::Win};
        const Level barred = hall()
                                 .add(Shadow, {2, 14})
                                 .add(Light, {3, 14})
                                 .add(Wall, {0, -1, 30, 1})
                                 .add(ShadowWall, {9, 0, 1, 15})
                                 .room(together())
                                 .build();
        QVERIFY_HAS(found(checked(barred, {win}), "unsolvable"), "Both: ");
        const Level poor = vault().room(vaultRoom(Snapshot{.hearts = 1})).build();
        QVERIFY_HAS(found(checked(poor, {win}), "unsolvable"), "Vault: ");
        const Level proved = vault().room(vaultRoom()).build();
        QCOMPARE(checked(proved, {win}, effortOf(0)).grade(), Grade::Unproved);
        QCOMPARE(
            checked(proved, {win, {.inputs = win.inputs, .expect = win.expect, .room = "Vault"}}, effortOf(0))
                .grade(),
            Grade::Passed);
    }

    void aStartDoesNotMakeABrokenLevelGreen()
    {
        const Replay ofRoom{.inputs = {{900, kRight}}, .expect = Expectation::Win, .room = "Vault"};
        for (const char* from : {"start", "mid"}) {
            Room room = vaultRoom();
            room.from = from;
            const CheckReport report = checked(vault({24, 14}).room(room).build(), {ofRoom});
            QCOMPARE(found(report, "failing-replay"), "");
            QCOMPARE(report.grade(), Grade::Failed);
        }
    }

    void aStartThatNoWinBringsIsReported()
    {
        QCOMPARE(found(checked(vault().room(vaultRoom()).build()), "unmet-start"), "");
        // The key lies past the checkpoint.
        QVERIFY_HAS(found(checked(vault({18, 14}).room(vaultRoom()).build()), "unmet-start"),
                    "Vault: the start of room `Vault` counts on the gold key");
        // The key is spent before it.
        const Level spent = hall()
                                .add(Aria, {2, 14})
                                .add(Key, {4, 14})
                                .add(LockedDoor, {8, 0, 1, 15})
                                .room(vaultRoom())
                                .build();
        QVERIFY_HAS(found(checked(spent), "unmet-start"), "the gold key");
    }

    void aStartIsFilledFromTheRoute()
    {
        const Replay run{.inputs = {{900, kRight}}};
        QCOMPARE(filled(vault().add(Shard, {4, 7}).room(vaultRoom(std::nullopt)), run), "holds the gold key");
        QCOMPARE(filled(vault().add(Shadow, {3, 7}).room(vaultRoom()), run),
                 "holds the gold key; Shadow is at 3.5, 8");
        QCOMPARE(filled(vault().add(Shadow, {3, 7}).room(together()).room(vaultRoom()), run),
                 "holds the gold key");
        QCOMPARE(filled(vault({18, 14}).room(vaultRoom())), "nothing taken or set");
        QVERIFY_HAS(filled(vault().add(Checkpoint, {14, 2}, "high").room({"High", "high"})),
                    "never touches checkpoint `high`");
        QCOMPARE(filled(vault().room(vaultRoom()), Replay{.inputs = {{130, kRight}}}),
                 "no win of the level is known");
    }

    void aRouteThatJumpsOverTheCheckpointEntersTheRoomThere()
    {
        // Aria drops from the loft past the checkpoint at its foot, and opens the lock without touching it.
        Room room = vaultRoom();
        room.from = "foot";
        room.area = TileRect{10, 0, 19, 15};
        const LevelBuilder level = vault().add(Checkpoint, {10, 14}, "foot").room(room);
        const Replay run{.inputs = {{900, kRight}}};
        QCOMPARE(filled(level, run), "holds the gold key");
        QCOMPARE(found(checked(level.build(), {run}), "unmet-start"), "");
    }

    void roomsFromOneCheckpointAreFilledInTheirOrder()
    {
        LevelBuilder level = hall().add(Aria, {16, 14}).add(Checkpoint, {4, 14}, "far").add(Key, {3, 14});
        level.add(LockedDoor, {21, 0, 1, 15}).room({"In", "start", "mid"}).room({"Out", "mid", "far"});
        const Replay run{.inputs = {{300, {Button::Left}}, {900, kRight}}};
        QCOMPARE(filled(level, run), "nothing taken or set");
        QCOMPARE(filled(level.room({"Back", "far", "mid"}).room({"On", "mid"}), run), "holds the gold key");
    }

    void aRoomHasItsOwnTraps()
    {
        // Either actor can win alone, but one that drops into the pit never arrives.
        LevelBuilder level{90, 17};
        level.add(Platform, {0, 15, 90, 2}).add(Wall, {0, 0, 1, 15}).add(Wall, {89, 0, 1, 15});
        level.add(Platform, {6, 8, 83, 7})
            .add(Aria, {10, 7})
            .add(Shadow, {11, 7})
            .add(Goal, {86, 7})
            .add(Checkpoint, {80, 7}, "mid");
        Room room = together();
        const World world{LevelBuilder{level}.room(room).build()};
        const TrapReport report = findTrapsIn(world, "Both", 2'000'000).value();
        QCOMPARE(report.traps.size(), 1U);
        const Trap& trap = report.traps.front();
        QVERIFY_HAS(trap.message, "stuck in room `Both` after ");
        QVERIFY_HAS(trap.message, "must arrive too");
        QVERIFY(trap.room == "Both" && trap.replay.room == "Both" && playToEnd(world, trap.replay).passed());
        QCOMPARE(findTraps(world, 2'000'000).traps.size(), 1U);

        // The pit is more than a move from this area.
        room.area = TileRect{60, 0, 30, 8};
        room.start = Snapshot{
            .actors = {{"aria", {{toUnits(68), toUnits(8)}}}, {"shadow", {{toUnits(69), toUnits(8)}}}}};
        QVERIFY(findTrapsIn(World{level.room(room).build()}, "Both", 2'000'000).value().traps.empty());
        QVERIFY_HAS(complaintOf(findTrapsIn(world, "Boht")), "did you mean `Both`");
    }

    void aWarningInAnAreaBelongsToItsRoom()
    {
        const auto withWaiver = [](const Level& level, const char* rule) {
            LevelProperties properties = level.properties();
            properties.intent.waivers.push_back({.rule = rule, .reason = "meant", .entities = {"East"}});
            return Level{properties, {level.entities().begin(), level.entities().end()}};
        };
        LevelBuilder level = pair().add(Sign, {5, 10}).add(Sign, {20, 10});
        level.room({.name = "All", .area = TileRect{0, 0, 30, 17}})
            .room({.name = "East", .area = TileRect{15, 0, 15, 17}});
        QVERIFY_HAS(found(checked(level.build()), "floating"), "East: sign at 20, 10");
        const CheckReport report = checked(withWaiver(level.build(), "floating"));
        QCOMPARE(report.waived.size(), 1U);
        QVERIFY_HAS(found(report, "floating"), "All: sign `sign`");
        // That the level has no win is no matter of one room.
        QCOMPARE(checked(withWaiver(level.add(Wall, {24, 0, 1, 15}).build(), "reach")).grade(),
                 Grade::Failed);
    }
};

QTEST_APPLESS_MAIN(RoomsTest)
#include "RoomsTest.moc"
