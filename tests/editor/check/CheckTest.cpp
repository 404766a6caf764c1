#include "editor/check/Check.h"

#include "editor/proof/Needs.h"
#include "editor/proof/Parallel.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Property.h"
#include "tests/support/Shipped.h"

#include <QTest>

#include <set>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

Level caseLevel(const std::string& name)
{
    return shippedLevel("tests/editor/check/cases/" + name + ".level.json");
}

CheckReport checked(const Level& level, const std::vector<Replay>& replays = {},
                    const Effort& effort = kStandardEffort, std::size_t jobs = 1)
{
    const JobLimit limit{jobs};
    CheckSources sources{.written = &level};
    for (const Replay& replay : replays)
        sources.replays.push_back(
            {std::to_string(sources.replays.size()), std::make_shared<const Replay>(replay)});
    return checkLevel(World{level}, sources, effort);
}

/// "rule (room)" for each finding that has one of these rules, with commas between.
std::string roomsOf(const CheckReport& report, const std::set<std::string>& rules)
{
    std::string text;
    for (const Finding& finding : report.findings)
        if (rules.contains(finding.rule))
            text += (text.empty() ? "" : ", ") + finding.rule + " (" + finding.room + ')';
    return text;
}

Level waiving(Level level, Waiver waiver)
{
    LevelProperties properties = level.properties();
    properties.intent.waivers.push_back(std::move(waiver));
    applyEdit(level, {.properties = std::move(properties)});
    return level;
}

/// A flat run to the right, past the checkpoint `mid`.
LevelBuilder corridor()
{
    LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}).add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15});
    return level.add(Aria, {2, 14}).add(Checkpoint, {14, 14}, "mid").add(Goal, {27, 14});
}

Replay runRight(const std::string& room = {})
{
    return {.inputs = {{600, {Button::Right}}}, .expect = Expectation::Win, .room = room};
}

constexpr Effort kNoSearch = effortOf(0);

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelWithNoKnownWinIsNeverGreen()
    {
        const Level tunnel = caseLevel("spike-tunnel");
        QVERIFY(checked(tunnel).grade() != Grade::Passed);
        QVERIFY(checked(tunnel, {}, kNoSearch).grade() != Grade::Passed);
    }

    void withNoBudgetOnlyAStoredWinProves()
    {
        const Level level = corridor().build();
        QVERIFY(checked(level).grade() == Grade::Passed);
        QVERIFY(checked(level, {}, kNoSearch).grade() == Grade::Unproved);
        QVERIFY(checked(level, {runRight()}, kNoSearch).grade() == Grade::Passed);

        Replay failing = runRight();
        failing.inputs.front().ticks = 5;
        const CheckReport both = checked(level, {failing}, kNoSearch);
        QCOMPARE(roomsOf(both, {"failing-replay", "unproved"}), "failing-replay (), unproved ()");
        QVERIFY(both.grade() == Grade::Failed);
    }

    void aWinThatBeginsPartWayProvesNothing()
    {
        const Level walled = corridor().add(Spikes, {8, 0, 1, 15}).build();
        Replay late = runRight();
        late.start = Snapshot{.checkpoint = "mid"};
        QVERIFY(playToEnd(World{walled}, late).passed());
        QVERIFY(checked(walled, {late}, kNoSearch).grade() != Grade::Passed);
    }

    void eachRoomNeedsItsOwnProof()
    {
        const Level level = corridor()
                                .add(Ledge, {4, 4, 3, 1})
                                .add(Checkpoint, {5, 3}, "loft")
                                .room({"West", "start", "mid"})
                                .room({"East", "mid", "goal"})
                                .room({"Loft", "loft", "goal"})
                                .build();
        QCOMPARE(roomsOf(checked(level), {"unproved"}), "");
        QCOMPARE(roomsOf(checked(level, {runRight()}, kNoSearch), {"unproved"}), "unproved (Loft)");
        QCOMPARE(roomsOf(checked(level, {runRight(), runRight("Loft")}, kNoSearch), {"unproved"}), "");
        QCOMPARE(roomsOf(checked(level, {runRight("West")}, kNoSearch), {"unproved"}), "unproved (Loft)");

        const Level ofOne = waiving(level, {"unproved", "By hand.", {"Loft"}});
        QCOMPARE(roomsOf(checked(ofOne, {}, kNoSearch), {"unproved"}),
                 "unproved (), unproved (West), unproved (East)");
        QCOMPARE(checked(ofOne, {runRight()}, kNoSearch).waived.at(0).reason, "By hand.");
        QVERIFY(checked(waiving(level, {"unproved", "By hand."}), {}, kNoSearch).grade() == Grade::Passed);
        QVERIFY(checked(waiving(level, {"unproved", " "}), {}, kNoSearch).grade() == Grade::Unproved);
    }

    void aRoomThatCannotBeWonFailsThoughItsLevelCan()
    {
        const Level level = corridor()
                                .add(Wall, {3, 1, 5, 1})
                                .add(Wall, {3, 2, 1, 3})
                                .add(Wall, {7, 2, 1, 3})
                                .add(Wall, {3, 5, 5, 1})
                                .add(Checkpoint, {5, 4}, "cell")
                                .room({"Cell", "cell", "goal"})
                                .room({"Lost", "start", "gone"})
                                .build();
        QCOMPARE(roomsOf(checked(level), {"unsolvable", "unproved"}), "unsolvable (Cell), unproved (Lost)");
    }

    void aRoomBorrowsNothingFromAnotherOfItsName()
    {
        const Level level = corridor()
                                .add(Ledge, {4, 4, 3, 1})
                                .add(Checkpoint, {5, 3}, "loft")
                                .room({"Twin", "start", "mid"})
                                .room({"Twin", "loft", "goal", {.mirrors = 1}})
                                .build();
        QCOMPARE(roomsOf(checked(level, {runRight("Twin")}), {"unproved", "cheese", "win-breaks-needs"}),
                 "unproved (Twin)");
    }

    void needsThatCannotBeSearchedAreNeverGreen()
    {
        const Room first{"Twin", "start", "mid"};
        for (const Room& room :
             {Room{"Twin", "mid", "goal", {.swaps = 1}}, Room{"Twin", "start", "goal", {.swaps = 1}},
              Room{"", "mid", "goal", {.swaps = 1}}})
            QCOMPARE(roomsOf(checked(corridor().room(first).room(room).build(), {runRight()}, kNoSearch),
                             {"unproved"}),
                     "unproved (" + room.name + ')');
    }

    void sizeIsNoReasonNotToLook()
    {
        const CheckReport report = checked(caseLevel("big-sealed"));
        QVERIFY(report.grade() == Grade::Failed);
        QVERIFY(report.proof->verdict == Verdict::Unsolvable);
    }

    void fairCheeseIsAnErrorWithAReplay()
    {
        const Level level = caseLevel("cheese");
        const CheckReport report = checked(level);
        QCOMPARE(roomsOf(report, {"cheese"}), "cheese (Gate), cheese (Gate)");
        QVERIFY(report.grade() == Grade::Failed);
        QVERIFY(playToEnd(World{level}, *report.findings.front().replay).outcome == Outcome::Win);
        QVERIFY(checked(waiving(level, {"cheese", "A secret.", {"Gate"}})).grade() == Grade::Passed);
    }

    void aBrokenRoomHidesNoCheeseInAnother()
    {
        const Level level = corridor()
                                .room({"West", "start", "mid", {.uses = {"gone"}}})
                                .room({"East", "mid", "goal", {.mirrors = 1}})
                                .build();
        QCOMPARE(roomsOf(checked(level), {"cheese"}), "cheese (East)");
    }

    void theStandardEffortFindsTheKeyThatNeedsNoFlip()
    {
        const CheckReport report = checked(caseLevel("early-key"));
        QVERIFY(std::ranges::any_of(report.findings, [](const Finding& finding) {
            return finding.rule == "cheese" &&
                   finding.message.starts_with("room `The crossing` can be won with no mirror");
        }));
    }

    void aSearchThatIsCutShortSaysSo()
    {
        const Level level = corridor().room({"All", "start", "goal", {.mirrors = 1}}).build();
        const CheckReport report = checked(level, {runRight()}, effortOf(10));
        QCOMPARE(report.cutShort.size(), 2U);
        QCOMPARE(report.cutShort.front().message,
                 "the budget cut short the search for cheese on 1 of 1 needs");
    }

    void aStoredWinIsHeldToTheNeedsOfEachRoom()
    {
        const Level level = corridor()
                                .add(Shard, {20, 14})
                                .room({"West", "start", "mid", {.mirrors = 1, .uses = {"platform"}}})
                                .room({"East", "mid", "goal", {.mirrors = 1, .uses = {"shard"}}})
                                .build();
        Replay flipsOnce = runRight();
        flipsOnce.inputs.insert(flipsOnce.inputs.begin(), {1, {Button::Mirror}});
        const CheckReport report = checked(level, {flipsOnce, runRight("West")}, kNoSearch);
        std::string said;
        for (const Finding& finding : report.findings)
            if (finding.rule == "win-breaks-needs" && finding.severity == Severity::Warning)
                said += finding.message + '\n';
        QCOMPARE(said, "replay `0` wins room `East` with no mirror\n"
                       "replay `0` wins room `East` without `shard`\n"
                       "replay `1` wins room `West` with no mirror\n");
    }

    void aRouteBreaksACountExactlyWhenItFallsShort()
    {
        QVERIFY(holds("the need is broken if and only if there are too few flips", [] {
            const int needed = *rc::gen::inRange(1, 4);
            const int flips = *rc::gen::inRange(0, 5);
            Replay route;
            for (int flip = 0; flip < flips; ++flip) {
                route.append({Button::Mirror});
                route.append({}, kTicksPerSecond);
            }
            route.append({Button::Right}, 600);
            const World world{corridor().room({"All", "start", "goal", {.mirrors = needed}}).build()};
            RC_ASSERT(needsBrokenBy(world, route).size() == (flips < needed ? 1U : 0U));
        }));
    }

    void movingLetGosFirstPlateShowsInTheReplaysThatStillPass()
    {
        const std::filesystem::path path = "levels/echoes/let-go.level.json";
        Level level = shippedLevel(path);
        std::vector<Replay> replays;
        for (const std::filesystem::path& replay : shippedReplaysOf(path))
            replays.push_back(shippedReplay(replay));
        QCOMPARE(roomsOf(checked(level, replays, kNoSearch), {"drifted-replay"}), "");

        Entity plate = *level.find("go-plate");
        plate.rect.x += 2;
        applyEdit(level, {.put = {plate}});
        const World world{level};
        std::set<std::string> expected;
        for (std::size_t index = 0; index < replays.size(); ++index)
            if (const ReplayResult result = playToEnd(world, replays[index]); result.passed() && result.drift)
                expected.insert(std::to_string(index) + " at " + std::to_string(result.drift->tick));
        QVERIFY(!expected.empty());

        for (const std::size_t jobs : {1U, 4U}) {
            std::set<std::string> warned;
            for (const Finding& finding : checked(level, replays, kNoSearch, jobs).findings) {
                if (finding.rule != "drifted-replay")
                    continue;
                warned.insert(finding.file + " at " + std::to_string(*finding.tick));
                QVERIFY_HAS(finding.message, "at tick " + std::to_string(*finding.tick));
            }
            QVERIFY(warned == expected);
        }
    }
};

QTEST_APPLESS_MAIN(CheckTest)
#include "CheckTest.moc"
