// What the reach analysis rules out, and what it must not, in levels with the light, crumble or a new piece.

#include "editor/proof/explain/Impossibility.h"

#include "editor/proof/Prover.h"
#include "editor/proof/Reach.h"
#include "editor/proof/Traps.h"
#include "editor/proof/explain/Explanation.h"
#include "editor/proof/heuristics/NavGraphs.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/reach/SoundnessClaims.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"

#include <set>

using namespace weaver;
using namespace weaver::proof;
using namespace weaver::test;
using namespace std::string_literals;
using enum EntityType;

namespace {

constexpr int kAnyNumber = -1;
/// A few milliseconds' work.
constexpr std::int64_t kLittle = 150'000;
const char* const kNotRuledOut = "not ruled out";

/// The rows between a roof and a floor. Like an echo level, it counts no hearts unless told to.
Level roofed(const std::string& rows, std::optional<int> hearts = {})
{
    const std::string slab(std::min(rows.find('\n'), rows.size()), '#');
    const Level level = drawn(slab + '\n' + rows + '\n' + slab);
    LevelProperties properties = level.properties();
    properties.rules = {hearts, false};
    return {properties, {level.entities().begin(), level.entities().end()}};
}

Task withCasts(int casts)
{
    Task task;
    if (casts != kAnyNumber)
        task.most[Action::Cast] = casts;
    return task;
}

std::string verdictOn(const Level& level, const Task& task, const std::optional<Snapshot>& start = {})
{
    const World world{level};
    const SearchProblem problem = SearchProblem::make(world, task, start).value();
    Budget budget{kLittle};
    const std::optional<Proof> proof = Prover{problem}.disprove(budget);
    return proof ? proof->reason : kNotRuledOut;
}

State after(const World& world, std::initializer_list<InputRun> inputs)
{
    State state = initialState(world);
    Events events;
    for (const InputRun& held : inputs)
        for (Tick tick = 0; tick < held.ticks; ++tick)
            step(world, state, held.input, events);
    return state;
}

const char* const kOnePlate = "#0.a......A.>#";

} // namespace

class ImpossibilityTest : public QObject {
    Q_OBJECT

private slots:
    void rulesOutJustWhatCannotBeDone_data()
    {
        QTest::addColumn<std::string>("rows");
        QTest::addColumn<int>("casts");
        QTest::addColumn<std::string>("reason");
        const auto row = [](const char* name, const char* rows, int casts, const char* reason) {
            QTest::newRow(name) << std::string{rows} << casts << std::string{reason};
        };
        row("a sealed goal", "#....#..#\n#0../#.>#", kAnyNumber, "the goal is walled off from the light");
        row("a plate behind its own door", "#0...A..a.>#", kAnyNumber,
            "is behind its own door; there is no shrine to reflect a ghost onto it");
        row("and a shrine to reflect onto it", "#0..../A..a.>#", kAnyNumber, kNotRuledOut);
        row("and a shrine too far off", "#0./.....A..a.>#", kAnyNumber,
            "; no shrine reflects a ghost onto it");
        row("and a shrine behind the door", "#0......A/.a.>#", kAnyNumber,
            "; no shrine reflects a ghost onto it");
        row("and a reflection too low", "#######A..a..#\n#######A######\n#0..../A....>#", kAnyNumber,
            "; no shrine reflects a ghost onto it");
        row("one plate", kOnePlate, 1, kNotRuledOut);
        row("one plate and no cast", kOnePlate, 0, "down while the light goes through without a cast");
        row("a plate beside its door", "#0.aA.>#", 0, kNotRuledOut);
        row("two doors in a row", "#0.a....A.b....B.>#", 2, kNotRuledOut);
        row("two doors and one cast", "#0.a....A.b....B.>#", 1, "goes through with only 1 cast");
        row("one ghost for two doors", "#0.a.b....A...B.>#", 1, kNotRuledOut);

        const char* const shelf = "#......>#\n#.....###\n#.....###\n#.....###\n#0....###";
        row("a four-tile shelf", shelf, 0, "the goal is 4 tiles up and the light rises 3.2");
        row("and a ghost for a step", shelf, 1, kNotRuledOut);
        row("a three-tile shelf", "#......>#\n#.....###\n#.....###\n#0....###", 0, kNotRuledOut);
        row("a Shadow Wall stops riders", "#....#..#\n#....|.>#\n#....#..#\n#@0..#..#", kAnyNumber,
            "walled off");
        row("Shadow on a ghost", "#....|.>#\n#....####\n#....####\n#....####\n#&0..####", 1, kNotRuledOut);
        row("Aria out of any ghost's way", "#...>#..#\n#..###..#\n#..###..#\n#..###..#\n#@.###0.#",
            kAnyNumber, "the goal is 4 tiles up and Aria rises 3.1");
        row("Aria on a reflection",
            "#...>#......#\n#..###......#\n#..###......#\n#..###......#\n#@.###/..0..#", kAnyNumber,
            kNotRuledOut);
        row("a ledge is a floor to riders too", "#....#\n#0...#\n#====#\n#..>.#", kAnyNumber, "walled off");
        row("a tunnel's floor gone", "#0.........>#\n####^^^^^####", 0, "the light");
    }

    void rulesOutJustWhatCannotBeDone()
    {
        QFETCH(std::string, rows);
        QFETCH(int, casts);
        QFETCH(std::string, reason);
        const std::string verdict = verdictOn(roofed(rows), withCasts(casts));
        QVERIFY_HAS(verdict, reason);
    }

    void aDoorThatNeedsAllCountsActorsAndGhosts_data()
    {
        QTest::addColumn<std::string>("rows");
        QTest::addColumn<int>("casts");
        QTest::addColumn<bool>("ruledOut");
        QTest::newRow("two plates, two casts") << "#0.a..a.....A.>#"s << 2 << false;
        QTest::newRow("two plates, one cast") << "#0.a..a.....A.>#"s << 1 << true;
        QTest::newRow("the second beside the door") << "#0.a..aA.>#"s << 1 << false;
        QTest::newRow("three plates, any casts") << "#0.a..a..a.....A.>#"s << kAnyNumber << true;
        QTest::newRow("three plates and Aria") << "#@0.a..a..a.....A.>#"s << kAnyNumber << false;
        QTest::newRow("two plates, three actors") << "#@&0.a..a.....A.>#"s << 0 << false;
        QTest::newRow("three plates, three actors") << "#@&0.a..a..a.....A.>#"s << 0 << true;
        QTest::newRow("four plates, all five") << "#@&0.a..a..a..a.....A.>#"s << kAnyNumber << false;
        QTest::newRow("five plates, all five") << "#@&0.a..a..a..a..a.....A.>#"s << kAnyNumber << true;
    }

    void aDoorThatNeedsAllCountsActorsAndGhosts()
    {
        QFETCH(std::string, rows);
        QFETCH(int, casts);
        QFETCH(bool, ruledOut);
        const std::string verdict =
            verdictOn(withField(roofed(rows), Door, Field::Needs, std::string{"all"}), withCasts(casts));
        QVERIFY_HAS(verdict, ruledOut ? "plates down at once" : kNotRuledOut);
    }

    void aRoomCannotDoWithoutItsPlateOrItsShrine()
    {
        const Level level = roofed("#..#....#...#\n#aa#/..0A.>.#");
        QCOMPARE(verdictOn(level, {}), kNotRuledOut);
        const auto verdictWithout = [&](EntityType type) {
            return verdictOn(level,
                             {.without = {std::ranges::find(level.entities(), type, &Entity::type)->id}});
        };
        QVERIFY2(verdictWithout(Plate).ends_with("no switch or plate opens it"),
                 verdictWithout(Plate).c_str());
        QVERIFY_HAS(verdictWithout(Shrine),
                    "is walled off from the light by platform at 3, 1; there is no shrine to reflect");
    }

    void anObstacleIsDataUntilItIsDescribed()
    {
        const World world{LevelBuilder{20, 12}
                              .add(Platform, {0, 10, 20, 2})
                              .add(Wall, {0, 0, 1, 10})
                              .add(Platform, {1, 5, 3, 5}, "shelf")
                              .add(Key, {1, 4}, "key")
                              .add(Aria, {6, 9})
                              .add(LockedDoor, {12, -9, 1, 19}, "gate")
                              .add(Goal, {17, 9}, "goal")
                              .build()};
        const SearchProblem problem = *SearchProblem::make(world, {});
        Budget budget{kLittle};
        const Obstacles chain =
            findObstacles(ReachModel::make(problem, budget).value(), problem.start(), budget);
        QCOMPARE(chain.size(), 2U);
        QVERIFY(chain[0].kind == ObstacleKind::Door && chain[0].door == world.pieceWithId("gate"));
        const Obstacle& shelf = chain[1];
        QVERIFY2(shelf.kind == ObstacleKind::HighFloor, describe(world, chain).text.c_str());
        QCOMPARE(shelf.actors, bitOf(Actor::Aria));
        QCOMPARE(shelf.target, world.pieceWithId("key"));
        QCOMPARE(shelf.from.top, 10 * kUnitsPerTile);
        QCOMPARE(shelf.needed, std::int64_t{5} * kUnitsPerTile);
        QCOMPARE(shelf.possible, std::int64_t{Arc{world.tuningOf(Actor::Aria)}.rise()});

        const Explanation why = describe(world, chain);
        QCOMPARE(why.text,
                 "the goal is behind locked door `gate`, and the gold key is 5 tiles up and Aria rises 3.1");
        QCOMPARE(why.entities, (std::vector<std::string>{"key", "shelf", "gate"}));
    }

    void theGhostsAndTheMemoryOfAStartStateCount()
    {
        // It crosses the plate and jumps up through a ledge, with no way back.
        const Level level = roofed("#.......A.>#\n#===########\n#0a.########", 1);
        const World world{level};
        const InputRun cross{25, {Button::Right}};
        const InputRun jump{40, {Button::Jump}};
        const InputRun cast{1, {Button::Act}};
        const auto verdictAfter = [&](std::initializer_list<InputRun> inputs, int casts) {
            return verdictOn(level, withCasts(casts), takeSnapshot(world, after(world, inputs)));
        };
        QCOMPARE(after(world, {cross, jump}).actor(Actor::Light).feet.y, 2 * kUnitsPerTile);
        QCOMPARE(verdictAfter({cross, jump}, 1), kNotRuledOut);
        QVERIFY(verdictAfter({cross, jump}, 0) != kNotRuledOut);
        QVERIFY(verdictAfter({cross, jump, {180, {}}}, kAnyNumber) != kNotRuledOut);
        QCOMPARE(verdictAfter({cross, jump, cast}, 0), kNotRuledOut);
        QVERIFY(verdictAfter({cross, jump, cast, {400, {}}}, 0) != kNotRuledOut);
    }

    void aGhostMayMoveAnActorThatIsNeverSteered_data()
    {
        QTest::addColumn<Unit>("up");
        QTest::addColumn<Unit>("across");
        QTest::newRow("a step up") << tuning::pixels(1) << 0;
        QTest::newRow("a rush through spikes") << 0 << 4 * kUnitsPerTile;
    }

    void aGhostMayMoveAnActorThatIsNeverSteered()
    {
        QFETCH(Unit, up);
        QFETCH(Unit, across);
        const World world{roofed("#@.^...#0.>#")};
        const Point feet = initialState(world).actor(Actor::Aria).feet;
        const Point under = feet + Point{0, world.tuningOf(Actor::Light).height - up};
        const Snapshot start{.active = Actor::Light,
                             .ghosts = {{.path = {under, under + Point{across, 0}}, .arrival = 2}}};
        Task task = withCasts(0);
        task.most[Action::Swap] = 0;
        const SearchProblem problem = SearchProblem::make(world, task, start).value();

        State state = problem.start();
        Events events;
        for (int tick = 0; tick < 3; ++tick)
            step(world, state, {}, events);
        QVERIFY(state.actor(Actor::Aria).feet == (feet + Point{across, -up}));
        QCOMPARE(Claims(problem, problem.start()).refutedBy(state).c_str(), "");
    }

    void anActorThatIsNeverSteeredKeepsItsSpeed()
    {
        const World world{roofed("#@.0.........#\n#............#\n#............#\n#...........>#")};
        const Snapshot start = takeSnapshot(world, after(world, {{1, {Button::Swap}},
                                                                 {60, {}},
                                                                 {20, {Button::Right}},
                                                                 {3, {Button::Right, Button::Jump}},
                                                                 {1, {Button::Swap}}}));
        Task task;
        task.most[Action::Swap] = 0;
        const SearchProblem problem = SearchProblem::make(world, task, start).value();
        const Claims claims{problem, problem.start()};
        State state = problem.start();
        QVERIFY(state.active == Actor::Aria && state.actor(Actor::Light).vx > 0);
        for (Events events; state.tick < 150; step(world, state, {}, events))
            QCOMPARE(claims.refutedBy(state).c_str(), "");
    }

    void noJumpOfTheLightIsLowerOrSlowerThanItsArcSays()
    {
        const World world{LevelBuilder{}.add(Platform, {0, 10, 8, 1}).add(Light, {2, 9}).build()};
        const Arc arc{world.tuningOf(Actor::Light)};
        Unit leastRise = arc.rise();
        for (int held = 1; held <= arc.apex(); ++held) {
            State state = initialState(world);
            Events events;
            Unit risen = 0;
            for (int tick = 1; tick == 1 || state.actor(Actor::Light).vy < 0; ++tick) {
                step(world, state, Input{}.set(Button::Jump, tick <= held), events);
                QVERIFY(state.actor(Actor::Light).vy >= 0 || tick <= arc.lastTickBelow(risen));
                risen = std::max(risen, 10 * kUnitsPerTile - state.actor(Actor::Light).feet.y);
            }
            QVERIFY(risen <= arc.rise());
            leastRise = std::min(leastRise, risen);
        }
        QCOMPARE(arc.leastRise(), leastRise);
    }

    void eachRowOfCrumbleIsAFloor()
    {
        const World world{roofed("#@#\n#%#\n#%#\n#%#\n#.#")};
        const SearchProblem problem = *SearchProblem::make(world, {});
        Budget budget{kLittle};
        const ReachModel model = ReachModel::make(problem, budget).value();
        const ReachableSet reached = expandOverKeyChoices({model, problem.start()}, budget, false).value();
        std::set<Unit> floors;
        State state = problem.start();
        for (Events events; state.tick < 200; step(world, state, {}, events)) {
            if (const ActorState& aria = state.actor(Actor::Aria); aria.grounded) {
                floors.insert(aria.feet.y);
                QVERIFY(reached.mayStandIn(Actor::Aria, model.space(Actor::Aria).cellAt(aria.feet)));
            }
        }
        QCOMPARE(floors.size(), 4U);
    }

    void crumbleIsAFloorAndAWayDown_data()
    {
        QTest::addColumn<std::string>("diagram");
        QTest::newRow("a bridge") << "@..............>\n##%%%%%%%%%%%%##"s;
        QTest::newRow("a lid") << "#@.....#\n####%###\n#>.....#\n########"s;
        QTest::newRow("a plug three deep") << "#&.....#\n####%###\n####%###\n####%###\n#>.....#\n########"s;
        QTest::newRow("stairs")
            << ".........>\n........##\n..........\n.....%....\n..........\n@.........\n##%%......"s;
    }

    void crumbleIsAFloorAndAWayDown()
    {
        QFETCH(std::string, diagram);
        const World world{drawn(diagram)};
        const SearchProblem problem = *SearchProblem::make(world, {});
        Budget budget{kLittle};
        const auto model = ReachModel::make(problem, budget);
        QVERIFY(model && NavGraphs::make(*model, budget));
        const Proof answer = solve(world, 2'000'000);
        QVERIFY2(answer.verdict == Verdict::Solved, answer.reason.c_str());
    }

    void aSurfaceSaysWhetherItTakesACast()
    {
        const Reach reach = analyseReach(
            World{roofed("#......>#..#\n#.....###..#\n#.....###..#\n#.....###..#\n#0....###..#")});
        const auto lightAt = [&](double x, int y) {
            const auto surface = std::ranges::find_if(reach.surfaces, [&](const Surface& any) {
                return any.y == y * kUnitsPerTile && any.left < toUnits(x) && toUnits(x) < any.right;
            });
            const std::size_t light = indexOf(Actor::Light);
            return surface == reach.surfaces.end() ? "no surface"
                   : surface->needsCast[light]     ? "with a cast"
                   : surface->reachedBy[light]     ? "unaided"
                                                   : "nobody";
        };
        QCOMPARE(lightAt(2.5, 6), "unaided");
        QCOMPARE(lightAt(7.5, 2), "with a cast");
        QCOMPARE(lightAt(10, 6), "nobody");
    }

    void aCheckpointBehindADoorThatShutsIsATrap()
    {
        const World world{roofed("#>.B.....b.0.a.....A..+.#")};
        const TrapReport report = findTraps(world, 3'000'000);
        QCOMPARE(report.traps.size(), 1U);
        const Trap& trap = report.traps.front();
        QVERIFY2(trap.message.starts_with("stuck after touching checkpoint"), trap.message.c_str());
        Playback playback{world, trap.replay};
        for (Events events; !playback.finished();)
            playback.step(events);
        QVERIFY(playback.state().checkpoint != kNoPiece && playback.state().ghosts.empty());

        // With no checkpoint there, `respawn` is always a way back.
        QVERIFY(findTraps(World{roofed("#>.B.....b.0.a.....A....#")}, 1'000'000).traps.empty());
    }

    void aNewPieceIsKnownByItsCapability()
    {
        // Only damage takes Aria to the checkpoint that Shadow can touch. A sign stands for the new piece.
        const World world{LevelBuilder{20, 10}
                              .add(Platform, {0, 0, 20, 1})
                              .add(Platform, {0, 4, 20, 1})
                              .add(Wall, {0, 1, 1, 3})
                              .add(Wall, {10, 1, 1, 3})
                              .add(Wall, {19, 1, 1, 3})
                              .add(Aria, {2, 3})
                              .add(Sign, {5, 3})
                              .add(Shadow, {12, 3})
                              .add(Checkpoint, {14, 3})
                              .add(Goal, {17, 3})
                              .with(Field::For, std::string{"aria"})
                              .build()};
        const SearchProblem problem = *SearchProblem::make(world, {});
        const auto isRuledOut = [&](CapabilityTable capabilities) {
            Budget budget{kLittle};
            const ReachModel model = ReachModel::make(problem, budget, capabilities).value();
            return isUnwinnable(model, problem.start(), budget) ||
                   disproveByOrder(model, problem.start(), true, budget);
        };
        QVERIFY(isRuledOut(capabilityOf));
        QVERIFY(!isRuledOut(
            [](EntityType type) { return type == Sign ? Capability::MayHurt : capabilityOf(type); }));
        QVERIFY(!isRuledOut(
            [](EntityType type) { return type == Sign ? Capability::Hurts : capabilityOf(type); }));
        QVERIFY(!isRuledOut(
            [](EntityType type) { return type == Sign ? Capability::Unknown : capabilityOf(type); }));
    }
};

QTEST_APPLESS_MAIN(ImpossibilityTest)
#include "ImpossibilityTest.moc"
