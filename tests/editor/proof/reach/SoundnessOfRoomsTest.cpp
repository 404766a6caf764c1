// The reach analysis must also hold from a start that was written by hand, and where all must arrive. Set
// WEAVER_SOUNDNESS_SEEDS for a longer run.

#include "editor/proof/Solver.h"
#include "editor/proof/search/GreedySearch.h"
#include "shared/sim/Playback.h"
#include "tests/editor/proof/ScatteredLevel.h"
#include "tests/editor/proof/reach/SoundnessClaims.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

#include <map>

using namespace weaver;
using namespace weaver::proof;
using test::Claims;
using test::seedCount;

namespace {

/// Any state that a file could hold, whether or not play could come to it.
Snapshot randomStart(const World& world, Random& random)
{
    Snapshot start{.tick = random.between(0, 2000), .hearts = random.between(1, 5)};
    const auto anyX = [&] { return random.between(0, world.bounds().right); };
    start.active = world.actors()[random.next() % world.actors().size()];
    if (world.rules().mirrorWorld && random.oneIn(3))
        start.realm = Realm::Mirror;
    for (const Entity& entity : world.level().entities()) {
        if (!random.oneIn(2))
            continue;
        if (entity.type == EntityType::Key)
            start.collected.push_back(entity.id);
        else if (entity.type == EntityType::LockedDoor)
            start.unlocked.push_back(entity.id);
        else if (entity.type == EntityType::Switch)
            start.switched.push_back(entity.id);
        else if (entity.type == EntityType::Door)
            start.open = std::vector{entity.id};
        else if (entity.type == EntityType::Lantern)
            start.lanterns[entity.id] = {.x = anyX()};
    }
    for (const Actor actor : world.actors()) {
        if (random.oneIn(2))
            continue;
        const tuning::ActorTuning& most = world.tuningOf(actor);
        start.actors[world.entity(world.pieceOf(actor)).id] = {
            .feet = {anyX(), random.between(0, world.bounds().bottom + 2 * kUnitsPerTile)},
            .vx = static_cast<std::int16_t>(random.between(-most.run, most.run)),
            .vy =
                static_cast<std::int16_t>(random.oneIn(2) ? 0 : random.between(-most.jump, most.fastestFall)),
            .grounded = random.oneIn(3),
            .edgeGrace = static_cast<std::uint8_t>(random.oneIn(4) ? random.between(1, most.graceTicks) : 0),
            .jumpWait = static_cast<std::uint8_t>(random.between(0, 1))};
    }
    return start;
}

/// A level with one room, "room", whose ends, start and arrival are drawn at random.
World worldWithARoom(std::uint64_t seed, Arrive arrive)
{
    const World world{seed % 3 == 0 ? test::randomLevel(seed) : test::scatteredLevel(seed)};
    Random random{seed};
    Room room{.name = "room", .arrive = arrive};
    for (const Entity& entity : world.level().entities())
        if (entity.type == EntityType::Checkpoint)
            (random.oneIn(3) ? room.from : room.to) = entity.id;
    if (arrive == Arrive::Any || random.oneIn(2))
        room.start = randomStart(world, random);
    LevelProperties properties = world.level().properties();
    properties.rooms = {room};
    return World{Level{properties, {world.level().entities().begin(), world.level().entities().end()}}};
}

} // namespace

class SoundnessOfRoomsTest : public QObject {
    Q_OBJECT

private slots:
    void playFromAWrittenStartStaysInside()
    {
        int analysed = 0;
        int gathered = 0;
        for (std::uint64_t seed = 0; seed < seedCount(200); ++seed) {
            const World world = worldWithARoom(seed, seed % 2 == 0 ? Arrive::Any : Arrive::All);
            const SearchProblem problem = SearchProblem::make(world, {"room"}).value();
            const Claims claims{problem, problem.start()};
            if (!claims.isMade())
                continue;
            ++analysed;
            for (std::uint64_t play = 0; play < 3; ++play) {
                test::RandomInput player{3 * seed + play};
                Run run{problem.start()};
                RunStatus status = problem.judge(run);
                Events events;
                for (Tick tick = 0; tick < 1000 && status == RunStatus::Playing; ++tick) {
                    status = problem.advance(run, player.next(), events);
                    VERIFY_UNREFUTED(claims.refutedBy(run.state));
                }
                VERIFY_UNREFUTED(status == RunStatus::Won && claims.rulesOutAWin() ? "the room was won" : "");
                gathered += static_cast<int>(status == RunStatus::Won && problem.needsAll());
            }
        }
        QVERIFY(analysed >= 100);
        QVERIFY(gathered >= 5);
    }

    void aRoomThatASearchWinsIsNeverCalledUnsolvable()
    {
        std::map<Verdict, int> verdicts;
        for (std::uint64_t seed = 0; seed < seedCount(90); ++seed) {
            const World world = worldWithARoom(seed, Arrive::All);
            const Proof answer = solve(world, {"room"}, 200'000).value();
            if (world.actors().size() > 1)
                ++verdicts[answer.verdict];
            if (answer.verdict == Verdict::Solved) {
                QCOMPARE(playToEnd(world, {.inputs = answer.route->inputs, .room = "room"}).outcome,
                         Outcome::Win);
            } else if (answer.verdict == Verdict::Unsolvable) {
                // With no graphs, the search knows nothing of the analysis.
                const SearchProblem problem = *SearchProblem::make(world, {"room"});
                Budget budget{100'000};
                VERIFY_UNREFUTED(
                    (GreedySearch{problem, nullptr, {.damage = true}}.run(budget) ? answer.reason : ""));
            }
        }
        QVERIFY(verdicts[Verdict::Solved] >= 10);
        QVERIFY(verdicts[Verdict::Unsolvable] >= 10);
    }
};

QTEST_APPLESS_MAIN(SoundnessOfRoomsTest)
#include "SoundnessOfRoomsTest.moc"
