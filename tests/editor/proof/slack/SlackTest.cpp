#include "editor/proof/Slack.h"

#include "editor/proof/Attempts.h"
#include "editor/proof/Cheese.h"
#include "editor/proof/Parallel.h"
#include "editor/proof/Solver.h"
#include "editor/proof/Traps.h"
#include "editor/proof/slack/Window.h"
#include "shared/core/Random.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EchoRoom.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;
using enum Button;

namespace {

/// Plays the whole script from the start, with none of the tester's short cuts. None if it does not end in
/// time.
std::optional<bool> winsPlainly(const proof::SearchProblem& problem, const proof::Script& script, Tick ticks)
{
    proof::ScriptRun now{{problem.start()}};
    for (Events events; now.status == proof::RunStatus::Playing && now.run.hurts == 0 && now.ticks < ticks;)
        now.play(problem, now.dueIn(script), events);
    if (now.status == proof::RunStatus::Playing && now.run.hurts == 0)
        return std::nullopt;
    return now.status == proof::RunStatus::Won && now.run.hurts == 0;
}

/// A gap that Aria only just clears, in a hall with that row below it.
Level leapOver(const std::string& below)
{
    return drawn("#............................#\n"
                 "#............................#\n"
                 "#............................#\n"
                 "#.....@....................>.#\n"
                 "#..#########.......########==#\n"
                 "#..#########^^^^^^^########..#\n"
                 "#..########################==#\n" +
                 below + "\n##############################");
}

} // namespace

class SlackTest : public QObject {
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

    void aScriptOfTheLightPlaysAsItsInputsDo()
    {
        const World world{drawn(echoRoom(EchoIdea::Ledges, 1))};
        const proof::SearchProblem problem = *proof::SearchProblem::make(world, {});
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random{seed};
            Replay replay;
            while (replay.length() < 500)
                replay.append(Input{}
                                  .set(random.oneIn(3) ? Button::Left : Button::Right, !random.oneIn(4))
                                  .set(Button::Jump, random.oneIn(2))
                                  .set(Button::Act, random.oneIn(8)),
                              random.between(1, 14));
            const proof::Script script = proof::scriptOf(problem, replay.inputs);
            proof::ScriptRun scripted{{problem.start()}};
            Playback playback{world, replay};
            for (Events events; !playback.finished();) {
                playback.step(events);
                scripted.play(problem, scripted.dueIn(script), events);
                QVERIFY2(scripted.run.state.actors == playback.state().actors,
                         ("seed " + std::to_string(seed)).c_str());
            }
        }
    }

    void aProbeEndsAsAPlainRunDoes()
    {
        std::vector<Level> levels;
        for (std::uint64_t seed = 2; seed < 9; ++seed)
            levels.push_back(knownLevel(seed, true).level);
        for (const EchoIdea idea : {EchoIdea::Bridges, EchoIdea::Pocket, EchoIdea::LetGo, EchoIdea::Shelf})
            levels.push_back(drawn(echoRoom(idea, 0)));
        for (Random random{1}; const Level& level : levels) {
            const World world{level};
            const proof::SearchProblem problem = *proof::SearchProblem::make(world, {});
            const Replay route = *solve(world).route;
            Budget budget{kDefaultSlackBudget};
            const proof::ScriptTester tester{problem, route.inputs, budget};
            for (int probes = 0; probes < 20 && problem.play(route.inputs).hurts == 0; ++probes) {
                const std::size_t at = random.next() % tester.script().size();
                proof::Window window{tester, at, 40};
                for (int by = -40; by <= 40; by += random.between(1, 12)) {
                    proof::Script script = tester.script();
                    script[at] = script[at].shifted(by);
                    const std::optional<bool> plain = winsPlainly(problem, script, route.length() + 400);
                    QCOMPARE(window.winsAt(by), tester.wins(script));
                    QVERIFY(!plain || *plain == window.winsAt(by));
                }
            }
        }
    }

    void aRoomIsUnderTheBarOnlyIfEveryWinIsTight()
    {
        QCOMPARE(findEasiestRoute(World{leapOver("#............................#")})->verdict,
                 SlackVerdict::Passes);
        const World forced{leapOver("#..........#.................#")};
        const Slack tight = *findEasiestRoute(forced);
        QCOMPARE(tight.verdict, SlackVerdict::TooTight);
        QVERIFY(!tight.cutShort);

        // The light has ghosts, so nothing shows that it must jump from the brink.
        const World open{drawn("########################\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#.0..................>.#\n"
                               "########....############\n"
                               "########^^^^############")};
        const Slack hurried = *findEasiestRoute(open, {}, {100'000});
        QCOMPARE(hurried.verdict, SlackVerdict::NoKindRoute);
        QVERIFY(hurried.cutShort && hurried.reason.starts_with("no kind route"));
        QCOMPARE(measureSlack(open, *hurried.route).verdict, SlackVerdict::TooTight);
    }

    void aTightJumpUnderALowRoofDoesNotRuleOutTheDropBeforeIt()
    {
        // The kind route walks off the brink, and comes round by a step at the far end.
        for (const double roof : {1.25, 1.5}) {
            LevelBuilder level{62, 30};
            level.rules({3, false}).add(Aria, {2, 19}).add(Goal, {20, 19});
            level.add(Wall, {0, 0, 40, 20 - roof}).add(Wall, {0, 0, 1, 30}).add(Wall, {61, 0, 1, 30});
            level.add(Platform, {0, 20, 12, 10}).add(Platform, {14.5, 20, 35.5, 1});
            level.add(Platform, {12, 24, 50, 6}).add(Platform, {53, 22, 8, 2});
            const SlackVerdict verdict = findEasiestRoute(World{level.build()})->verdict;
            QVERIFY(verdict == SlackVerdict::Passes || verdict == SlackVerdict::NoKindRoute);
        }
    }

    void echoRoomsWithAKindRoutePass()
    {
        for (const EchoIdea idea : {EchoIdea::Plates, EchoIdea::Bridges, EchoIdea::Pocket, EchoIdea::LetGo}) {
            for (std::uint64_t seed = 0; seed < 2; ++seed) {
                const World world{drawn(echoRoom(idea, seed))};
                const Slack slack = *findEasiestRoute(world, {}, {.jitter = false});
                QVERIFY2(slack.passes() && wins(world, *slack.route), slack.reason.c_str());
            }
        }
    }

    void aKnownRouteIsUsedOnlyIfItWins()
    {
        const World world{gapOf(4).build()};
        const Replay falls{.inputs = {{300, {Right}}}};
        const Replay dawdles{.inputs = {{200, {}}, {80, {Right}}, {1, {Right, Jump}}, {200, {Right}}}};
        const Slack slack = *findEasiestRoute(world, {}, {.known = {&falls, &dawdles}});
        QVERIFY(slack.passes() && slack.routes == 1 && slack.route->length() > 200 + 80);
    }

    void theAnswersAreTheSameWithAnyNumberOfThreads()
    {
        for (const Level& level : {drawn(echoRoom(EchoIdea::Plates, 0)), knownLevel(4, true).level}) {
            const World world{withNeeds(level, {.swaps = 9, .casts = 3})};
            const auto answersWith = [&](std::size_t jobs) {
                const JobLimit limit{jobs};
                const Slack slack = *findEasiestRoute(world);
                const CheeseReport cheese = *findCheese(world, 1'500'000);
                const TrapReport traps = findTraps(world, 600'000);
                std::vector<std::string> words{slack.reason};
                for (const CheeseHit& hit : cheese.hits)
                    words.push_back(hit.message);
                for (const Trap& trap : traps.traps)
                    words.push_back(trap.message);
                return std::tuple{words,           slack.route,      slack.jitterWins,
                                  slack.simulated, cheese.simulated, traps.simulated};
            };
            QVERIFY(answersWith(1) == answersWith(5));
        }
    }

    void aJumpsWindowIsWhatTheGapLeaves()
    {
        // Aria clears 7.9 tiles.
        for (const double gap : {4.0, 6.0, 7.0, 7.5}) {
            const World world{gapOf(gap).build()};
            const Slack slack = *findEasiestRoute(world);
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
        const Slack slack = *findEasiestRoute(world);
        QVERIFY2(slack.passes(), slack.reason.c_str());
        QVERIFY(slack.decisions[*slack.narrowest].window <= 28);
    }

    void aWaitForAFerryIsMeasuredInTicks()
    {
        LevelBuilder builder = gapOf(26);
        builder.add(MovingPlatform, {34, 10, 4, 1}).with(Field::Travel, Pair{-22, 0}).with(Field::Speed, 4.0);
        const Slack slack = *findEasiestRoute(World{builder.build()});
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
        QCOMPARE(findEasiestRoute(World{gapOf(12).build()})->verdict, SlackVerdict::NoWin);
        for (const std::int64_t budget : {0, 100, 5000})
            QCOMPARE(findEasiestRoute(world, {}, {budget})->verdict, SlackVerdict::Undecided);
    }

    void anAttemptThatLosesOnlyByItsTimingIsFoundOut()
    {
        const World world{drawn(kOnePlate)};
        const auto castAfter = [](Tick ticks) {
            return Replay{.inputs = {{ticks, {Button::Right}},
                                     {1, {Button::Right, Button::Act}},
                                     {400, {Button::Right}}},
                          .expect = Expectation::Lose};
        };
        Budget budget{kDefaultCheeseBudget};
        QVERIFY(playToEnd(world, castAfter(20)).passed());
        const AttemptSweep early = sweepAttempt(world, castAfter(20), budget).value();
        QVERIFY(early.win && early.win->passes());

        const AttemptSweep none = sweepAttempt(world, {.inputs = {{400, {Button::Right}}}}, budget).value();
        QVERIFY(none.complete && none.tries > 50 && !none.win);
    }

    void stopsWhenCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        const World world{withNeeds(knownLevel(1, true).level, {.swaps = 9})};
        QCOMPARE(findEasiestRoute(world, {}, {}, stop.get_token())->verdict, SlackVerdict::Undecided);
    }
};

QTEST_APPLESS_MAIN(SlackTest)
#include "SlackTest.moc"
