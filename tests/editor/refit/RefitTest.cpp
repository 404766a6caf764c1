#include "editor/refit/Refit.h"

#include "editor/proof/Needs.h"
#include "editor/refit/Achieved.h"
#include "editor/refit/ReportedRun.h"
#include "shared/core/Random.h"
#include "shared/format/ReplayJson.h"
#include "shared/level/Cuts.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/ReplayPainting.h"
#include "shared/sim/ReplayRename.h"
#include "tests/editor/proof/EditedLevel.h"
#include "tests/editor/refit/Suites.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/SeedCount.h"

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

constexpr Input kRight{Button::Right};
constexpr Input kRightJump{Button::Right, Button::Jump};

Level changed(Level level, const std::string& id, const std::function<void(Entity&)>& change)
{
    Entity piece = *level.find(id);
    change(piece);
    applyEdit(level, {.put = {piece}});
    return level;
}

Level moved(const Level& level, const std::string& id, double dx, double dy = 0)
{
    return changed(level, id, [&](Entity& piece) {
        piece.rect.x += dx;
        piece.rect.y += dy;
    });
}

Level without(Level level, const std::string& id)
{
    applyEdit(level, {.remove = {id}});
    return level;
}

/// Empty if the replay is unchanged, or refitted with every promise kept.
std::string faultOfRefit(const Level& before, const Replay& replay, const Level& after,
                         const RefitOptions& options = {})
{
    const World world{after};
    const Refit refit = refitReplay(world, replay, options);
    return refit.replay ? brokenPromise(World{before}, replay, world, *refit.replay) : refit.reason;
}

/// The faults of a whole suite, as it is shipped and as the first release wrote it.
std::string faultsOfSuite(const Suite& suite, const Level& after)
{
    std::string faults;
    for (const auto& [name, replay] : suite.replays)
        for (const Replay& form : {replay, asTheReleaseWroteIt(replay)})
            if (const std::string fault = faultOfRefit(suite.level, form, after); !fault.empty())
                faults.append(name)
                    .append(form == replay ? ": " : " (of the release): ")
                    .append(fault)
                    .append("\n");
    return faults;
}

/// A gap of spikes that Aria jumps, with a shard before it.
Level gap(double width)
{
    return LevelBuilder{}
        .add(Aria, {2, 9})
        .add(Platform, {0, 10, 12, 6}, "near")
        .add(Platform, {12 + width, 10, 30, 6}, "far")
        .add(Spikes, {12, 15, width, 1})
        .add(Shard, {7, 9})
        .add(Goal, {30, 9})
        .build();
}

Replay jumpOver(const Level& level, Expectation expect)
{
    return rerecord(
        World{level},
        {.inputs = {{72, kRight}, {10, kRightJump}, {expect == Expectation::Win ? 200 : 75, kRight}},
         .expect = expect});
}

std::string missedBy(const Level& level, Replay replay, Requirements required)
{
    replay.requirements = std::move(required);
    const ReplayResult result = playToEnd(World{level}, replay);
    return result.passed() ? "" : result.describe();
}

std::string replayText(std::string_view required, int version = 2)
{
    return R"({"format": "weaver-replay", "version": )" + std::to_string(version) +
           R"(, "inputs": ["5"], "requires": )" + std::string{required} + "}";
}

} // namespace

class RefitTest : public QObject {
    Q_OBJECT

private slots:
    void leavesAPassingSuiteAlone()
    {
        for (const Suite& suite : shippedSuites())
            for (const auto& [name, replay] : suite.replays)
                QVERIFY(refitReplay(World{suite.level}, replay).result == RefitResult::Unchanged);
    }

    void pressesNoPlateBeforeItsTurn()
    {
        // Each edit puts the plate that must come second in the way to the first.
        const Suite& suite = shippedSuite("let-go");
        const Level wider = changed(suite.level, "oldest-plate-a", [](Entity& plate) { plate.rect.w = 3; });
        QCOMPARE(faultOfRefit(suite.level, suite.replay("oldest-first-b-before-a"), wider), std::string{});
        QCOMPARE(faultOfRefit(suite.level, suite.replay("win"), moved(suite.level, "oldest-plate-b", 0, 2)),
                 std::string{});
    }

    void followsAMovedPlate()
    {
        const Suite& suite = shippedSuite("let-go");
        QCOMPARE(faultsOfSuite(suite, moved(suite.level, "go-plate", -2)), std::string{});

        // Two tiles nearer, the plate is under three seconds from the gate, so a ghost that only passes it
        // will do.
        const Level nearer = moved(suite.level, "go-plate", 2);
        for (const auto& [name, replay] : suite.replays) {
            const bool getsPast = name == "let-go-both-casts-outside" || name == "let-go-hammer" ||
                                  name == "let-go-passing-press";
            const std::string fault = faultOfRefit(suite.level, replay, nearer);
            QVERIFY2(getsPast ? fault.find("now gets past door `go-gate`") != std::string::npos
                              : fault.empty(),
                     name.c_str());
        }
    }

    void followsInsertedColumns()
    {
        for (const auto& [name, column] : {std::pair{"let-go", 10}, {"level-1", 5}, {"level-2", 14}}) {
            const Suite& suite = shippedSuite(name);
            Level after = suite.level;
            applyEdit(after, cutLevel(after, {CutAxis::Columns, column, 3}).value().edit);
            QCOMPARE(faultsOfSuite(suite, after), std::string{});
        }
    }

    void waitsForASlowerFerry()
    {
        const Suite& suite = shippedSuite("level-3");
        const Level after =
            changed(suite.level, "ferry", [](Entity& ferry) { ferry.set(Field::Speed, 2.5); });
        QCOMPARE(faultOfRefit(suite.level, suite.replay("win"), after), std::string{});
        QCOMPARE(faultOfRefit(suite.level, asTheReleaseWroteIt(suite.replay("win")), after), std::string{});
    }

    void jumpsOntoABridgeThatWasRaised()
    {
        const Suite& suite = shippedSuite("level-3");
        QCOMPARE(faultOfRefit(suite.level, suite.replay("no-switch"), moved(suite.level, "bridge", 0, -2)),
                 std::string{});
    }

    void stopsWhereItsWallHasGone()
    {
        const Suite& suite = shippedSuite("a-step-up");
        QCOMPARE(faultOfRefit(suite.level, suite.replay("win"), moved(suite.level, "shelf", 1)),
                 std::string{});
    }

    void takesAShardThatHasMovedUp()
    {
        const Replay win = jumpOver(gap(4), Expectation::Win);
        QCOMPARE(faultOfRefit(gap(4), win, moved(gap(4), "shard", -3, -1.5)), std::string{});
    }

    void keepsNotesAndCommentsAtTheirMoments()
    {
        const Suite& suite = shippedSuite("let-go");
        std::string text = formatReplay(suite.replay("let-go-walk-in"));
        text = replaced(text, R"("1 act",)", R"("1 act", // the cast)");
        Replay replay = parseReplay(replaced(text, R"("inputs")", R"("ticket": 7, "inputs")"), {}).value();
        replay.notes.insert(replay.notes.begin(), {108, "cast"});
        const Replay fitted = refitReplay(World{moved(suite.level, "go-plate", 2)}, replay).replay.value();
        QCOMPARE(fitted.notes[0].tick, fitted.inputs[0].ticks + fitted.inputs[1].ticks + 1);
        QVERIFY(fitted.notes[0].tick < 100 && fitted.notes[1].tick == fitted.length());
        QVERIFY_HAS(formatReplay(fitted), R"("1 act", // the cast)");
        QVERIFY_HAS(formatReplay(fitted), R"("ticket": 7)");
    }

    void namesTheDecisionThatNoLongerWorks()
    {
        const Suite& suite = shippedSuite("first-echo");
        const std::string plate = suite.replay("win").requirements.touches.at(0);
        const Refit high =
            refitReplay(World{moved(suite.level, plate, 0, -7)}, suite.replay("win"), {.budget = 200'000});
        QVERIFY(high.result == RefitResult::Failed && !high.replay && high.tick && high.place);
        QVERIFY_HAS(high.reason, "decision 1 of");
        QVERIFY_HAS(high.reason, "the light steps on plate");
        QVERIFY_HAS(refitReplay(World{without(suite.level, plate)}, suite.replay("win")).reason,
                    "the level has no piece");
    }

    void neverMistimesAnAttemptUntilItLoses()
    {
        const Replay attempt = jumpOver(gap(10), Expectation::Lose);
        QCOMPARE(faultOfRefit(gap(10), attempt, gap(11)), std::string{});
        for (const Replay& form : {attempt, asTheReleaseWroteIt(attempt)})
            QVERIFY_HAS(refitReplay(World{gap(4)}, form).reason, "now gets past");

        const Suite& suite = shippedSuite("a-step-up");
        const Replay& justJump = suite.replay("just-jump");
        const Level lower = moved(suite.level, justJump.requirements.ends.value().at, 0, 1);
        for (const Replay& form : {justJump, asTheReleaseWroteIt(justJump)})
            QVERIFY_HAS(refitReplay(World{lower}, form).reason, "now gets past");
    }

    void followsSpikesThatHaveMovedInTheirPit()
    {
        // Each attempt still comes to a shut door, and falls through the crumble before it.
        for (const auto& [level, name, spikes, dx] :
             {std::tuple{"the-last-light", "twice-again-low-shrine-only", "spikes-3", -2},
              std::tuple{"hall-of-mirrors", "the-pocket-no-rest", "spikes-1", -1}}) {
            const Suite& suite = shippedSuite(level);
            QCOMPARE(faultOfRefit(suite.level, suite.replay(name), moved(suite.level, spikes, dx)),
                     std::string{});
        }

        // This one now crosses the pit.
        const Suite& suite = shippedSuite("let-go");
        QVERIFY_HAS(faultOfRefit(suite.level, suite.replay("borrowed-time-no-rest"),
                                 moved(suite.level, "borrowed-exit", 2)),
                    "now gets past spikes");
    }

    void jumpsWhereAFloorHasGone()
    {
        // Each actor in turn runs over the new gap, late in a long replay.
        const Suite& suite = shippedSuite("level-3");
        const Level gapped = moved(suite.level, "bridge", 2);
        for (const char* name : {"win", "no-ride"})
            QCOMPARE(faultOfRefit(suite.level, suite.replay(name), gapped), std::string{});
    }

    void refusesAWinThatHasBecomeAShortcut()
    {
        const auto corridor = [](double doorY, double goalX) {
            return LevelBuilder{}
                .add(Aria, {2, 9})
                .add(Platform, {0, 10, 40, 2})
                .add(Key, {6, 9})
                .add(LockedDoor, {10, doorY, 1, 4})
                .add(Goal, {goalX, 9})
                .room({.name = "All", .needs = {.uses = {"key"}}})
                .build();
        };
        const Replay win =
            rerecord(World{corridor(6, 20)}, {.inputs = {{300, kRight}}, .expect = Expectation::Win});
        QCOMPARE(faultOfRefit(corridor(6, 20), win, corridor(6, 24)), std::string{});
        QVERIFY(refitReplay(World{corridor(6, 8)}, win, {.budget = 100'000}).result == RefitResult::Failed);
        QVERIFY(refitReplay(World{corridor(0, 20)}, win, {.budget = 100'000}).result == RefitResult::Failed);
    }

    void makesNoWinOfARunThatNeverWon()
    {
        Replay stuck = rerecord(World{gap(4)}, {.inputs = {{30, kRight}}, .expect = Expectation::Win});
        QVERIFY_HAS(refitReplay(World{gap(4)}, stuck).reason, "no edit to fit it to");
        QVERIFY_HAS(refitReplay(World{gap(5)}, stuck).reason, "no win to keep");
    }

    void staysWithinMaxTicks()
    {
        const Suite& suite = shippedSuite("let-go");
        Replay win = suite.replay("let-go");
        win.requirements.maxTicks = win.length();
        const Level further = moved(suite.level, "go-plate", -2);
        QCOMPARE(faultOfRefit(suite.level, win, further), std::string{});
        win.requirements.maxTicks = 300;
        QVERIFY_HAS(faultOfRefit(suite.level, win, further, {.budget = 200'000}), "`maxTicks`");
    }

    void fitsAReplayWithNoTracks()
    {
        const Suite& suite = shippedSuite("let-go");
        const Level after = moved(suite.level, "go-plate", 2);
        const auto byHand = [&](const char* name) {
            const Replay& replay = suite.replay(name);
            return Replay{.inputs = replay.inputs, .expect = replay.expect, .room = replay.room};
        };
        QCOMPARE(faultOfRefit(suite.level, byHand("let-go"), after), std::string{});

        Replay attempt = byHand("let-go-walk-in");
        attempt.requirements.ends = {.at = "spikes-1"};
        QVERIFY_HAS(faultOfRefit(suite.level, attempt, after), "it has no tracks");
        const World before{suite.level};
        QCOMPARE(faultOfRefit(suite.level, attempt, after, {.before = &before}), std::string{});
    }

    void keepsItsPromisesAfterAnyEdit()
    {
        int refitted = 0;
        for (std::uint64_t seed = 0; seed < seedCount(91); ++seed) {
            const Suite& suite = shippedSuites()[seed % shippedSuites().size()];
            const EditedLevel edited = editAtRandom(suite.level, seed);
            const World before{suite.level};
            const World after{edited.level};
            for (const auto& [name, replay] : suite.replays) {
                const Refit refit = refitReplay(after, replay, {.budget = 40'000});
                const std::string what = suite.name + ": " + edited.name + ": " + name + ": ";
                QVERIFY2(refit.result == RefitResult::Unchanged || !refit.reason.empty(), what.c_str());
                if (!refit.replay)
                    continue;
                ++refitted;
                QCOMPARE(what + brokenPromise(before, replay, after, *refit.replay), what);
                QVERIFY2(replay.expect != Expectation::Win || needsBrokenBy(after, *refit.replay).empty(),
                         what.c_str());
                QVERIFY2(refitReplay(after, replay, {.budget = 40'000}).replay == refit.replay, what.c_str());
                QVERIFY2(parseReplay(formatReplay(*refit.replay), {}).value() == *refit.replay, what.c_str());
            }
        }
        QVERIFY(refitted > 20);
    }

    void survivesDamagedTracks()
    {
        const Suite& suite = shippedSuite("level-2");
        const World after{moved(suite.level, "key", 1)};
        Random random{5};
        for (int round = 0; round < 60; ++round) {
            Replay replay =
                round % 2 == 0 ? suite.replay("win") : asTheReleaseWroteIt(suite.replay("no-throw"));
            std::vector<TrackRun>& runs = replay.tracks[random.next() % replay.tracks.size()].runs;
            runs[random.next() % runs.size()].bend =
                static_cast<std::int32_t>(random.next() >> random.between(32, 62));
            const Refit refit = refitReplay(after, replay, {.budget = 10'000});
            QVERIFY(!refit.replay || playToEnd(after, *refit.replay).passed());
        }
    }

    void failsAReplayThatMissesARequirement()
    {
        const Level level = gap(4);
        const Replay win = jumpOver(level, Expectation::Win);
        QCOMPARE(
            missedBy(
                level, win,
                {.allShards = true, .maxHurts = 0, .maxTicks = win.length(), .touches = {"far", "shard"}}),
            std::string{});
        QVERIFY_HAS(missedBy(level, win, {.shards = 2}), "but takes 1 shard, and must take 2");
        QVERIFY_HAS(missedBy(moved(level, "shard", 0, -6), win, {.allShards = true}), "must take all 1");
        QVERIFY_HAS(missedBy(level, win, {.maxTicks = win.length() - 1}), "`maxTicks`");
        QVERIFY_HAS(missedBy(level, win, {.touches = {"spikes"}}), "never touches spikes");
        QVERIFY_HAS(missedBy(level, win, {.touches = {"lever"}}), "`lever`");

        const Replay loss = jumpOver(gap(10), Expectation::Lose);
        QCOMPARE(missedBy(gap(10), loss,
                          {.ends = RequiredEnd{EndKind::Hurt, "spikes", Point{toUnits(19), toUnits(15)}}}),
                 std::string{});
        QVERIFY_HAS(missedBy(gap(10), loss, {.maxHurts = 0}), "is hurt once");
        QVERIFY_HAS(missedBy(gap(10), loss, {.ends = RequiredEnd{EndKind::Blocked}}), "ends hurt by spikes");
        QVERIFY_HAS(missedBy(gap(10), loss, {.ends = RequiredEnd{.place = Point{}}}),
                    "must end near 0.0, 0.0");
        QVERIFY_HAS(missedBy(without(gap(10), "spikes"),
                             rerecord(World{without(gap(10), "spikes")}, {.inputs = {{170, kRight}}}),
                             {.ends = RequiredEnd{EndKind::Hurt}}),
                    "ends in a fall from platform `near`");
    }

    void aRunMeetsWhatItAchieved()
    {
        for (const Suite& suite : shippedSuites())
            for (const auto& [name, replay] : suite.replays) {
                const Requirements achieved = achievedBy(World{suite.level}, replay);
                QCOMPARE(missedBy(suite.level, replay, achieved), std::string{});
                QCOMPARE(achieved.ends.has_value(), replay.expect == Expectation::Lose);
                QVERIFY2(!replay.requirements.empty() && replay.requirements.ends == achieved.ends,
                         name.c_str());
            }
    }

    void renamesFollowIntoRequirementsAndTracks()
    {
        const Suite& suite = shippedSuite("let-go");
        Level level = suite.level;
        Replay replay = suite.replay("let-go-walk-in");
        for (const auto& [from, to] : {std::pair{"go-plate", "First Plate"}, {"spikes-1", "pit"}}) {
            const World before{level};
            const Renaming renaming = renamePiece(level, from, to).value();
            applyEdit(level, renaming.edit);
            replay = parseReplay(formatReplay(followRename(renaming.ids)(replay, before, World{level})), {})
                         .value();
        }
        QVERIFY(replay.requirements.touches == std::vector<std::string>{"First Plate"} &&
                replay.requirements.ends->at == "pit");
        QVERIFY(std::ranges::count(replay.tracks, "plate.First Plate", &Track::field) == 1);
        QCOMPARE(faultOfRefit(level, replay, moved(level, "First Plate", 2)), std::string{});
    }

    void requiredGroundFollowsAStrokeThatCutsIt()
    {
        const Suite& suite = shippedSuite("level-3");
        const Replay& replay = suite.replay("no-mirror");
        Level after = suite.level;
        applyEdit(after,
                  paintTerrain(after, {Region{TileRect{40, 17, 1, 2}.box()}, std::nullopt}).value().edit);
        QVERIFY(!playToEnd(World{after}, replay).passed());
        QVERIFY(playToEnd(World{after}, followPainting({}, {})(replay, World{suite.level}, World{after}))
                    .passed());
    }

    void readsAndWritesRequirements()
    {
        const std::string all =
            R"({"shards": "all", "maxHurts": 1, "maxTicks": 90, "touches": ["a"], "ends": {"how": "game_over", "at": "b", "near": [1.5, 2], "within": 3}})";
        const std::string text = formatReplay(parseReplay(replayText(all, 1), {}).value());
        QVERIFY_HAS(text, all);
        QVERIFY_HAS(text, R"("version": 2)");
        QVERIFY_HAS(formatReplay(parseReplay(replayText("{}"), {}).value()), R"("version": 1)");
        QVERIFY_HAS(formatBugReport({gap(4), parseReplay(text, {}).value()}).substr(0, 60),
                    R"("version": 2)");

        for (const auto& [wrong, complaint] : {std::pair{R"({"maxHurt": 0})", "did you mean `maxHurts`"},
                                               {R"({"shards": "3"})", "a count without quotes"},
                                               {R"({"shards": -1})", "outside its limits"},
                                               {R"({"touches": "a"})", "must be a list"},
                                               {R"({"ends": {}})", "requires nothing"},
                                               {R"({"ends": {"at": [1, 2]}})", "as `near`"},
                                               {R"({"ends": {"how": "drowned"}})", "`blocked`"}})
            for (const int version : {1, 2})
                QVERIFY_HAS(complaintOf(parseReplay(replayText(wrong, version), {})), complaint);
    }

    void keepsAVersion1FieldOfTheSameName()
    {
        for (const char* own : {R"("the spring patch")", R"({"build": 12})"}) {
            const Replay replay = parseReplay(replayText(own, 1), {}).value();
            QVERIFY(replay.requirements.empty());
            QVERIFY_HAS(formatReplay(replay), own);
            QVERIFY(!parseReplay(replayText(own, 2), {}));
        }
    }

    void makesATestOfABugReport()
    {
        BugReport report{gap(10),
                         {.inputs = jumpOver(gap(4), Expectation::Win).inputs, .notes = {{120, "too far"}}}};
        const World mended{gap(4)};
        QVERIFY(playToEnd(mended, reportedRun(report)).drift);
        const Replay test = runAsTest(mended, reportedRun(report));
        QVERIFY(test.expect == Expectation::Win && test.notes == report.replay.notes &&
                !playToEnd(mended, test).drift);
        QVERIFY(!playToEnd(World{report.level}, test).passed());
        QCOMPARE(nameOfReport("Too far.REPORT.json"), std::string{"Too far"});
    }
};

QTEST_APPLESS_MAIN(RefitTest)
#include "RefitTest.moc"
