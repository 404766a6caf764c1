// Slack, traps and cheese.

#include "editor/proof/Cheese.h"
#include "editor/proof/Solver.h"
#include "editor/proof/Traps.h"
#include "editor/proof/slack/ScriptTester.h"
#include "shared/sim/Playback.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;
using enum Button;

namespace {

LevelBuilder gapOf(double gap)
{
    LevelBuilder builder;
    builder.add(Aria, {1, 9}).add(Platform, {0, 10, 12, 1}).add(Platform, {12 + gap, 10, 12, 1});
    return builder.add(Goal, {22 + gap, 9});
}

/// A gap with a mirror bridge over it, in a room that is meant to need the flip.
Level bridgedGap(double gap)
{
    LevelBuilder builder = gapOf(gap);
    builder.add(Platform, {12, 10, gap, 1}, "bridge").with(Field::World, std::string{"mirror"});
    return withNeeds(builder.build(), {.mirrors = 1});
}

bool wins(const World& world, const Replay& replay)
{
    const ReplayResult result = playToEnd(world, replay);
    return result.passed() && result.outcome == Outcome::Win;
}

bool says(const std::string& text, const char* part)
{
    return QString::fromStdString(text).contains(part);
}

} // namespace

class IntentTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptPlaysAsItsInputsDo()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const World world{randomLevel(seed)};
            const proof::SearchProblem problem = *proof::SearchProblem::make(world, {});
            RandomInput player{seed};
            Replay replay;
            for (int tick = 0; tick < 600; ++tick)
                replay.append(player.next());
            Budget budget{1'000'000};
            const proof::ScriptTester tester{problem, replay.inputs, budget};
            State scripted = problem.play(tester.inputs(), budget).state;
            const State raw = problem.play(replay.inputs, budget).state;
            scripted.held = raw.held;
            QVERIFY(scripted == raw);
        }
    }

    void aJumpsWindowIsWhatTheGapLeaves()
    {
        // Aria clears 7.9 tiles.
        for (const double gap : {4.0, 6.0, 7.0, 7.5}) {
            const World world{gapOf(gap).build()};
            const Slack slack = *findKindestRoute(world);
            QVERIFY(wins(world, *slack.route));
            const auto jump = std::ranges::find(slack.decisions, "jump", &SlackWindow::action);
            QCOMPARE(jump->unit, SlackUnit::Pixels);
            QVERIFY2(std::abs(jump->window - (7.9 - gap) * kPixelsPerTile) <= 5, slack.reason.c_str());
            QVERIFY(jump->left <= jump->place.x && jump->place.x <= jump->right);
            QCOMPARE(slack.passes(), gap <= 6);
            QCOMPARE(slack.jitterWins == slack.jitterRuns, gap <= 6);
        }
    }

    void aFragileRouteIsSimplifiedAndCentred()
    {
        // It dithers, and then jumps on the last tick of its grace.
        const World world{gapOf(4).build()};
        const Replay route{
            .inputs = {{5, {Jump}}, {60, {}}, {94, {Right}}, {1, {Right, Jump}}, {200, {Right}}}};
        QVERIFY(wins(world, route));
        const Slack slack = measureSlack(world, route);
        QVERIFY(slack.passes());
        QCOMPARE(slack.decisions.size(), 2U);
        QVERIFY(slack.decisions[1].place.x < toUnits(12));
    }

    void aStandOnOnePlateMeetsTheBar()
    {
        const World world{drawn("################\n#@&..a.....A..>#\n################")};
        const Slack slack = *findKindestRoute(world);
        QVERIFY2(slack.passes(), slack.reason.c_str());
        QVERIFY(slack.decisions[*slack.narrowest].window <= 28);
    }

    void aWaitForAFerryIsMeasuredInTicks()
    {
        LevelBuilder builder = gapOf(26);
        builder.add(MovingPlatform, {34, 10, 4, 1}).with(Field::Travel, Pair{-22, 0}).with(Field::Speed, 4.0);
        const Slack slack = *findKindestRoute(World{builder.build()});
        QVERIFY2(slack.passes(), slack.reason.c_str());
        QVERIFY(std::ranges::any_of(slack.decisions, [](const SlackWindow& decision) {
            return decision.unit == SlackUnit::Ticks && decision.tick > 100;
        }));
    }

    void aJumpOffAFerryIsNotSimplifiedToATighterWalk()
    {
        LevelBuilder builder;
        builder.add(Aria, {2, 11})
            .add(Platform, {0, 12, 5, 1})
            .add(Platform, {33, 12, 7, 1})
            .add(Goal, {38, 11});
        builder.add(MovingPlatform, {5, 12, 3, 1}).with(Field::Travel, Pair{25, 0}).with(Field::Speed, 8.0);
        const World world{builder.build()};
        const Replay route{.inputs = {{12, {Right}},
                                      {320, {}},
                                      {1, {Right, Jump}},
                                      {35, {Right}},
                                      {180, {}},
                                      {1, {Right, Jump}},
                                      {100, {Right}}}};
        const Slack slack = measureSlack(world, route);
        QVERIFY2(slack.passes(), slack.reason.c_str());
        QVERIFY(wins(world, *slack.route));
    }

    void slackSaysWhenItHasNothingToMeasure()
    {
        const World world{gapOf(4).build()};
        QCOMPARE(measureSlack(world, {.inputs = {{300, {Right}}}}).verdict, SlackVerdict::NoWin);
        QCOMPARE(findKindestRoute(World{gapOf(12).build()})->verdict, SlackVerdict::NoWin);
        for (const std::int64_t budget : {0, 100, 5000})
            QCOMPARE(findKindestRoute(world, {}, {budget})->verdict, SlackVerdict::Undecided);
    }

    void findsTheTrap_data()
    {
        QTest::addColumn<QString>("diagram");
        QTest::addColumn<QString>("words");
        QTest::newRow("a key above a one-way drop")
            << "#$....@..#....#\n#####.####....#\n#........#....#\n#........#....#\n#........#....#\n"
               "#........[..>.#\n###############"
            << "the gold key";
        QTest::newRow("one key and two doors") << "###############\n#>.....[.@$[.*#\n###############"
                                               << "a key is spent on locked door";
        QTest::newRow("a pit that both fall into")
            << "#@&.....>#\n###...####\n###...#\n###...#\n###...#\n#######"
            << "drops to";
        QTest::newRow("a checkpoint past the point of no return")
            << "#$....@..#....#\n#####.####....#\n#........#....#\n#........#....#\n#........#....#\n"
               "#^.+.....[..>.#\n###############"
            << "touching checkpoint";
    }

    void findsTheTrap()
    {
        QFETCH(QString, diagram);
        QFETCH(QString, words);
        const World world{drawn(diagram.toStdString())};
        QCOMPARE(solve(world).verdict, Verdict::Solved);
        const TrapReport report = findTraps(world);
        QCOMPARE(report.traps.size(), 1U);
        const Trap& trap = report.traps.front();
        QVERIFY2(QString::fromStdString(trap.message).contains(words), trap.message.c_str());
        QVERIFY(trap.replay.length() > 0 && playToEnd(world, trap.replay).passed());
    }

    void aTrapNamesTheActorWhoIsStuck()
    {
        const World world{drawn("######################\n#.................A..#\n#.@&..a...........A.>#\n"
                                "##########..##########\n##########..##########\n##########..##########\n"
                                "##########..##########\n######################")};
        const TrapReport report = findTraps(world);
        QCOMPARE(report.traps.size(), 1U);
        const Trap& trap = report.traps.front();
        Playback playback{world, trap.replay};
        for (Events events; !playback.finished();)
            playback.step(events);
        const Actor named = says(trap.message, "after Aria") ? Actor::Aria : Actor::Shadow;
        QVERIFY(playback.state().actor(named).feet == trap.place);
        QCOMPARE(trap.place.y, toUnits(7));
    }

    void aPitWithSpikesToGetOutByIsNoTrap()
    {
        QVERIFY(findTraps(World{drawn("#@......>#\n###...####\n###...#\n###...#\n###..^#\n#######")})
                    .traps.empty());
    }

    void anUnwinnableLevelIsATrapFromTheStart()
    {
        const TrapReport report = findTraps(World{gapOf(12).build()});
        QVERIFY(report.traps.at(0).message.starts_with("stuck from the start"));
    }

    void cheeseIsFairOnlyIfItMeetsTheBar()
    {
        for (const double gap : {4.0, 7.5}) {
            const World world{bridgedGap(gap)};
            const CheeseReport report = *findCheese(world);
            QCOMPARE(report.hits.size(), 1U);
            const CheeseHit& hit = report.hits.front();
            QCOMPARE(hit.fair, gap < 5);
            QCOMPARE(hit.narrowest->passes(), hit.fair);
            QVERIFY(says(hit.message, "with no mirror"));
            QVERIFY(wins(world, hit.replay));
        }
        QCOMPARE(findCheese(World{bridgedGap(4)})->hits.front().strategy, "one jump");
        const CheeseReport sound = *findCheese(World{bridgedGap(12)});
        QVERIFY(sound.hits.empty());
        QCOMPARE(sound.needsProved, 1);
    }

    void aWinWithoutAnActorThatTheRoomUsesIsCheese()
    {
        const World world{withNeeds(drawn("#########\n#@&.|..>#\n#########"), {.uses = {"aria", "shadow"}})};
        const CheeseReport report = *findCheese(world);
        QCOMPARE(report.hits.size(), 1U);
        QCOMPARE(report.hits[0].strategy, "hold a direction");
        QCOMPARE(report.hits[0].entities, std::vector<std::string>{"aria"});
        QVERIFY(report.hits[0].fair && wins(world, report.hits[0].replay));
    }

    void beingCarriedByDamageIsCheese()
    {
        // Shadow touches the checkpoint, and the spikes then bring Aria past the Shadow Wall.
        const Level level = drawn("####|#########\n#...|.......>#\n#...|......###\n#...|......###\n"
                                  "#@&.|.+.^..###\n##############");
        const CheeseReport report = *findCheese(World{withNeeds(level, {.throws = 1})});
        QCOMPARE(report.hits.at(0).strategy, "taking damage");
    }

    void aShallowWinThatBreaksNoNeedIsTheIntendedMove()
    {
        const CheeseReport report = *findCheese(World{gapOf(3).build()});
        QVERIFY(report.hits.empty());
        QVERIFY(says(report.intended.at(0), "one jump"));
    }

    void aRoomThatUsesWhatIsNotThereIsAnError()
    {
        QVERIFY(says(findCheese(World{withNeeds(gapOf(3).build(), {.uses = {"ghost"}})}).error().message,
                     "`ghost`"));
    }

    void eachStopsWhenCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        const World world{withNeeds(knownLevel(1, true).level, {.swaps = 9})};
        QVERIFY(findTraps(world, kDefaultTrapsBudget, stop.get_token()).simulated < 1000);
        QVERIFY(findCheese(world, kDefaultCheeseBudget, stop.get_token())->simulated < 5000);
        QCOMPARE(findKindestRoute(world, {}, {}, stop.get_token())->verdict, SlackVerdict::Undecided);
    }
};

QTEST_GUILESS_MAIN(IntentTest)
#include "IntentTest.moc"
