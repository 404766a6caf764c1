// Which obstacle an unsolvable level is said to have, and where.

#include "editor/proof/BlockerWords.h"
#include "editor/proof/Prover.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/EditedLevel.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/editor/proof/explain/PlantedLevel.h"
#include "tests/support/Checks.h"
#include "tests/support/SeedCount.h"
#include "tests/support/Shipped.h"

#include <fmt/core.h>

#include <set>

using namespace weaver;
using namespace weaver::test;
using namespace std::string_literals;
using enum EntityType;

namespace {

/// With no search, so a level that is not ruled out costs little.
std::optional<Proof> disproofOf(const Level& level)
{
    const World world{level};
    const proof::SearchProblem problem = proof::SearchProblem::make(world, {}).value();
    Budget budget{kDefaultSolveBudget};
    return proof::Prover{problem}.disprove(budget);
}

std::string blockerIn(const Level& level)
{
    const std::optional<Proof> proof = disproofOf(level);
    return proof ? describe(proof->blocker.value()) : "not ruled out";
}

Level blockerCase(const std::string& name)
{
    return shippedLevel("tests/editor/proof/explain/cases/" + name + ".level.json");
}

} // namespace

class BlockerTest : public QObject {
    Q_OBJECT

private slots:
    void namesAPlantedObstacleByKindAndPlace()
    {
        const auto isNear = [](Point one, Point other) { return length(one - other) <= 2 * kUnitsPerTile; };
        const std::uint64_t count = seedCount(200);
        std::uint64_t named = 0;
        std::set<BlockerKind> kinds;
        for (std::uint64_t seed = 0; seed < count; ++seed) {
            const PlantedLevel planted = plantedLevel(seed);
            const std::optional<Proof> proof = disproofOf(planted.level);
            if (proof && proof->blocker->kind == planted.kind && isNear(proof->blocker->from, planted.from) &&
                isNear(proof->blocker->to, planted.to)) {
                ++named;
                kinds.insert(planted.kind);
                continue;
            }
            fmt::print("seed {} ({}) has {}, and gets {}: {}\n", seed, planted.recipe,
                       describe(Blocker{planted.kind, planted.from, planted.to}), blockerIn(planted.level),
                       proof ? proof->reason : "");
        }
        fmt::print("{} of {} planted obstacles are named\n", named, count);
        QVERIFY(named * 100 >= count * 95);
        QCOMPARE(kinds.size(), 7U);
    }

    void aPlantedObstacleIsAllThatIsWrong()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const PlantedLevel planted = plantedLevel(seed);
            const Proof proof = solve(World{planted.mended}, 3'000'000);
            QVERIFY2(proof.route && !proof.blocker && !proof.furthest,
                     fmt::format("seed {} ({}): {}", seed, planted.recipe, proof.reason).c_str());
        }
    }

    void pointsAtACarelessEdit()
    {
        int broken = 0;
        int pointedAt = 0;
        for (const LevelFamily family : {LevelFamily::TwoActors, LevelFamily::Echoes}) {
            for (std::uint64_t seed = 0; seed < seedCount(200); ++seed) {
                const EditedLevel edited = editedLevel(family, seed);
                const std::optional<Proof> proof = disproofOf(edited.level);
                if (!proof)
                    continue;
                ++broken;
                // A trigger that is gone is told by its door, which may be far from where it lay.
                const Entity& before = *edited.original.find(edited.id);
                const Blocker& blocker = *proof->blocker;
                const bool opensDoors = before.type == Key || before.type == Switch || before.type == Plate;
                if (std::ranges::count(blocker.entities, edited.id) > 0 ||
                    areaOf(blocker).grown(6 * kUnitsPerTile).overlaps(before.rect.box()) ||
                    (opensDoors && (blocker.kind == BlockerKind::Door || blocker.kind == BlockerKind::Key)))
                    ++pointedAt;
                else
                    fmt::print("seed {} ({}) gets {}: {}\n", seed, edited.name, describe(blocker),
                               proof->reason);
            }
        }
        fmt::print("{} of {} careless edits are pointed at\n", pointedAt, broken);
        QVERIFY(broken >= 30);
        QVERIFY(pointedAt * 100 >= broken * 90);
    }

    void measuresAGapFromItsRimAndNotFromTheSpikes()
    {
        const Proof proof = disproofOf(blockerCase("gap-called-height")).value();
        QVERIFY_HAS(describe(*proof.blocker), "gap from 23, 22 to 37, 22: ");
        QVERIFY_HAS(proof.reason, "is across a gap of 14 tiles and Aria clears 7.9");
    }

    void aWallThatPartsTheActorsIsNotBlamed()
    {
        Level level = shippedLevel("levels/campaign/level-1.level.json");
        Entity step = *level.find("step-3");
        step.rect.y -= 4;
        applyEdit(level, {.put = {step}});
        const Blocker blocker = disproofOf(level).value().blocker.value();
        QVERIFY2(blocker.actor == Actor::Shadow && blocker.from.x > 30 * kUnitsPerTile,
                 describe(blocker).c_str());
    }

    void saysThatTheActorsFallAtTheirStart()
    {
        const Proof proof = disproofOf(blockerCase("no-floor-at-start")).value();
        QCOMPARE(describe(*proof.blocker), "fall from 2.5, 28 to 2.5, 30");
        QCOMPARE(proof.reason, "Aria and Shadow fall at the start, where there is no floor");
        QCOMPARE(proof.blocker->entities, (std::vector<std::string>{"aria", "shadow"}));
    }

    void theFiguresOfANarrowMissDiffer()
    {
        std::vector<Level> levels{blockerCase("gap-too-long")};
        for (int hundredths = 780; hundredths < 810; ++hundredths)
            levels.push_back(gapOf(hundredths / 100.0).build());
        int ruledOut = 0;
        for (const Level& level : levels) {
            const std::optional<Proof> proof = disproofOf(level);
            if (!proof)
                continue;
            ++ruledOut;
            const auto figureAfter = [&](const std::string& words) {
                return std::stod(proof->reason.substr(proof->reason.find(words) + words.size()));
            };
            QVERIFY_HAS(proof->reason, "gap of ");
            QVERIFY2(figureAfter("gap of ") > figureAfter("clears "), proof->reason.c_str());
            QVERIFY(shortfallInTiles(proof->blocker->shortBy.value()) > 0);
        }
        QVERIFY(ruledOut > 10);
    }

    void namesTheFirstObstacle_data()
    {
        QTest::addColumn<std::string>("diagram");
        QTest::addColumn<std::string>("blocker");
        const auto row = [](const char* name, const char* diagram, const char* blocker) {
            QTest::newRow(name) << std::string{diagram} << std::string{blocker};
        };
        row("a step, far from the goal",
            "...........................>\n...#########################\n"
            "...#########################\n...#########################\n@..#########################\n"
            "############################",
            "height from 2.69, 5 to 3, 1: 0.89 tiles short");
        row("a door before a gap", "######################\n#@..A...............>#\n#######...........####",
            "door from 4, 2 to 5, 2");
        row("a gap before a door", "@...............A>\n###...........####", "gap from 3, 1 to 14, 1");
        row("a key behind its door", "########\n#@.[.$>#\n########", "key from 3, 2 to 5.5, 2");
        row("a sealed goal", "..###\n@.#>#\n#####", "wall from 2, 2 to 3, 2");
        row("a ledge for a lid", "#@...#\n#====#\n#..>.#\n######", "wall from");
        row("spikes in a tunnel", "##############\n#@..^^^^^^..>#\n##############", "hazard from 4.1");
        row("a low ceiling", "###########\n#@.......>#\n###....####", "gap from 3, 2 to 7, 2");
        row("a drop with no way back",
            "##########\n#@....[.>#\n##..######\n##..#\n##..#\n##..#\n##$.#\n#####",
            "fall from 2.31, 7 to 2, 2: 1.89 tiles short");
        row("no goal", "@.\n##", "goal at 0.5, 1");
    }

    void namesTheFirstObstacle()
    {
        QFETCH(const std::string, diagram);
        QFETCH(const std::string, blocker);
        QVERIFY_HAS(blockerIn(drawn(diagram)), blocker);
    }

    void namesTheSolidThatAnActorStartsIn()
    {
        LevelBuilder level{20, 8};
        level.add(Platform, {0, 7, 20, 1}).add(Platform, {0, 0, 20, 1}).add(Wall, {19, 1, 1, 6});
        level.add(Wall, {0, 1, 4, 6}, "thick").add(Aria, {2, 6}).add(Goal, {16, 6});
        QCOMPARE(disproofOf(level.build()).value().reason,
                 "Aria starts inside wall `thick`, and is lifted out to where the goal is walled off");
    }

    void aShortCutIsNotBlamedForTheLongWayRound()
    {
        // The plate behind the door is meant to be reached over the top, where one step is too high.
        LevelBuilder level{40, 20};
        level.add(Platform, {0, 18, 40, 2}).add(Aria, {14, 17}).add(Platform, {10, 12, 24, 1});
        level.add(Platform, {0, 16, 3, 2}).add(Platform, {4, 12, 6, 1}, "step");
        level.add(Door, {20, 13, 1, 5}).with(Field::Channel, "a"s);
        level.add(Plate, {24, 17}).with(Field::Channel, "a"s).with(Field::Latch, true).add(Goal, {30, 17});
        const Blocker blocker = disproofOf(level.build()).value().blocker.value();
        QCOMPARE(blocker.kind, BlockerKind::Height);
        QCOMPARE(blocker.entities.front(), "step");
    }

    void saysWhyTheOtherActorCannotHoldADoor()
    {
        const Level level = drawn("##############\n#........#...#\n#...@a...A..>#\n#..###########\n"
                                  "#..#\n#..#\n#&.#\n####");
        const Proof proof = disproofOf(level).value();
        QVERIFY_HAS(proof.reason, "which another actor must hold open");
        QCOMPARE(proof.blocker->kind, BlockerKind::Height);
        QCOMPARE(proof.blocker->actor, Actor::Shadow);
    }
};

QTEST_APPLESS_MAIN(BlockerTest)
#include "BlockerTest.moc"
