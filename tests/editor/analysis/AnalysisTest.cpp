#include "editor/analysis/JumpArcs.h"
#include "editor/analysis/Problems.h"
#include "editor/model/Paths.h"
#include "editor/model/Templates.h"
#include "shared/core/Random.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "tests/support/Figured.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Paths.h"

#include <QTest>

using namespace weaver;
using enum EntityType;

namespace {

constexpr int kSearchPatience = 120'000;

test::LevelBuilder walledRoom()
{
    test::LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}, "floor").add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15});
    return level.add(Aria, {2, 14});
}

/// The goal is on a shelf that is reached by way of a step.
Level climb()
{
    return walledRoom()
        .add(Platform, {12, 12, 4, 1}, "step")
        .add(Platform, {18, 9, 11, 1})
        .add(Goal, {27, 8})
        .build();
}

struct Watched {
    explicit Watched(Level level) : document(std::move(level)) {}

    void place(std::string_view id, double x, double y)
    {
        Entity entity = *document.level().find(id);
        entity.rect.x = x;
        entity.rect.y = y;
        document.apply("Move", {.put = {entity}});
    }

    std::optional<Verdict> verdict() const
    {
        const auto& proof = prover.proving().proof;
        return proof ? std::optional{proof->verdict} : std::nullopt;
    }

    CheckReport report() const { return reportSoFar({}, analyst.analysis(), prover.proving()); }

    std::optional<Finding> problem(std::string_view rule) const
    {
        for (const Finding& one : report().findings)
            if (one.rule == rule)
                return one;
        return std::nullopt;
    }

    bool isAtRest() const { return prover.proving().isFinished() && analyst.analysis().audited; }

    Document document;
    ReplayShelf shelf;
    Analyst analyst{document, shelf};
    BackgroundProver prover{document, analyst, shelf};
};

/// Who makes the jump from the ground to a platform that is so far away and so high.
std::vector<Actor> whoJumps(double gap, double rise, const std::string& settings = {})
{
    test::LevelBuilder level = test::figured(test::LevelBuilder{60, 20}, settings);
    level.add(Aria, {1, 14}).add(Shadow, {2, 14}).add(Platform, {0, 15, 10, 1});
    const Document document{level.add(Platform, {10 + gap, 15 - rise, 4, 1}, "far").build()};
    std::vector<Actor> actors;
    for (const JumpArc& arc : jumpArcsAround(document, document.rowOf("far"), Realm::Normal))
        if (arc.arrives)
            actors.push_back(arc.actor);
    return actors;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void arcsTellTheActorsApart()
    {
        QVERIFY(whoJumps(3, 2) == (std::vector{Actor::Aria, Actor::Shadow}));
        QVERIFY(whoJumps(1, 3) == std::vector{Actor::Aria});
        QVERIFY(whoJumps(-6, 3) == std::vector{Actor::Aria});
        QVERIFY(whoJumps(8.5, 0) == std::vector{Actor::Shadow});
        QVERIFY(whoJumps(1, 4).empty());
        QVERIFY(whoJumps(11, 0).empty());
    }

    void arcsFollowTheLevelsFigures()
    {
        QVERIFY(whoJumps(1, 3, "aria.jumpHeight=2.8 shadow.jumpHeight=3") == std::vector{Actor::Shadow});
        QVERIFY(whoJumps(2, 12, "aria.jumpHeight=12 aria.gravityRising=5 aria.jumpCut=1") ==
                std::vector{Actor::Aria});
        QVERIFY(whoJumps(24, 0, "shadow.run=28") == std::vector{Actor::Shadow});
    }

    void arcsLeadToAPatternsInstances()
    {
        Level level = test::LevelBuilder{}.add(Aria, {1, 14}).add(Platform, {0, 15, 10, 1}, "near").build();
        LevelProperties properties = level.properties();
        properties.patterns = {
            {.id = "isle", .items = {{.type = Platform}}, .count = 1, .origin = {12, 14}, .radius = {0, 1}}};
        applyEdit(level, {.properties = properties});
        const Document document{level};
        const std::vector<JumpArc> arcs = jumpArcsAround(document, document.rowOf("near"), Realm::Normal);
        QVERIFY(arcs.size() == 1 && arcs[0].arrives);
    }

    void everyTemplateIsSolvedAndHasNoFindings()
    {
        for (const LevelTemplate& one : levelTemplates()) {
            const Watched level{one.level()};
            QTRY_VERIFY_WITH_TIMEOUT(level.verdict() && level.analyst.analysis().audited, kSearchPatience);
            QVERIFY2(level.verdict() == Verdict::Solved, std::string{one.name}.c_str());
            for (const Finding& finding : level.analyst.analysis().report.findings)
                QFAIL((std::string{one.name} + ": " + finding.message).c_str());
        }
    }

    void everyExampleKeepsAReplayAndHasNoOpenProblem()
    {
        const Pack pack = loadPack(test::sourcePath("levels/examples")).value();
        for (const PackLevel& entry : pack.levels) {
            Watched level{loadLevel(entry.path).value().level};
            level.shelf.load(fromPath(entry.path), false);
            QVERIFY(!level.shelf.all().empty());
            QTRY_VERIFY_WITH_TIMEOUT(level.isAtRest(), kSearchPatience);
            for (const ShelvedReplay& one : level.shelf.all())
                QVERIFY(level.analyst.analysis().replays.at(one.name).passed());
            for (const Finding& finding : level.report().findings)
                QVERIFY2(finding.severity == Severity::Note, finding.message.c_str());
        }
    }

    void aReplayFailsAfterAnEditAndPassesAfterTheUndo()
    {
        Watched level{walledRoom().add(Goal, {9, 14}).build()};
        const Replay run{.inputs = {{90, {Button::Right}}}, .expect = Expectation::Win};
        QVERIFY(level.shelf.keep("win", run));
        level.analyst.trace(run);
        const Analysis& analysis = level.analyst.analysis();
        for (const bool passes : {true, false, true}) {
            QVERIFY(analysis.replays.empty());
            QTRY_VERIFY_WITH_TIMEOUT(!analysis.replays.empty(), kSearchPatience);
            QCOMPARE(analysis.replays.at("win").passed(), passes);
            QCOMPARE(analysis.trail->won, passes);
            QTRY_VERIFY_WITH_TIMEOUT(analysis.audited, kSearchPatience);
            QCOMPARE(level.problem("failing-replay").has_value(), !passes);
            passes ? level.place("goal", 9, 5) : level.document.history().undo();
        }
    }

    void theVerdictTurnsWhenAPlatformLeavesReach()
    {
        Watched level{climb()};
        QTRY_VERIFY_WITH_TIMEOUT(level.verdict() == Verdict::Solved, kSearchPatience);
        const Replay route = *level.prover.proving().proof->route;
        level.place("step", 12, 10);
        QVERIFY2(!level.verdict(), "an old verdict is never shown");
        QTRY_VERIFY_WITH_TIMEOUT(level.verdict() == Verdict::Unsolvable, kSearchPatience);
        QTRY_VERIFY_WITH_TIMEOUT(level.problem("sealed-goal"), kSearchPatience);
        QVERIFY2(!level.problem("unsolvable"), "it is said once");

        level.document.history().undo();
        QTRY_VERIFY_WITH_TIMEOUT(level.verdict() == Verdict::Solved, kSearchPatience);
        QVERIFY2(level.prover.proving().proof->simulated <= 3 * std::int64_t{route.length()},
                 "the last route is played, with no search");
    }

    void aVerdictIsAlwaysOfTheLevelAsItStands()
    {
        Watched level{climb()};
        int wrong = 0;
        connect(&level.prover, &BackgroundProver::changed, this, [&] {
            const bool winnable = level.document.level().find("step")->rect.y == 12;
            wrong += level.verdict() == (winnable ? Verdict::Unsolvable : Verdict::Solved) ? 1 : 0;
        });
        Random random{1};
        for (int edit = 0; edit < 150; ++edit) {
            level.place("step", random.between(10, 13), edit % 2 == 0 ? 10 : 12);
            QTest::qSleep(random.between(0, 3) + 1);
            if (random.oneIn(2))
                QCoreApplication::processEvents();
        }
        QTRY_VERIFY_WITH_TIMEOUT(level.verdict() == Verdict::Solved, kSearchPatience);
        QCOMPARE(wrong, 0);
    }

    void searchesAreQuickUntilAThoroughCheckIsAskedFor()
    {
        Watched level{climb()};
        const Proving& proving = level.prover.proving();
        QTRY_VERIFY_WITH_TIMEOUT(level.isAtRest(), kSearchPatience);
        QVERIFY(proving.evidenceDepth == Depth::Quick &&
                proving.evidence.traps->simulated <= kStandardEffort.traps);

        level.prover.checkThoroughly();
        level.prover.stopChecking();
        QTRY_VERIFY_WITH_TIMEOUT(level.isAtRest(), kSearchPatience);
        QVERIFY(proving.isSolved() && proving.canGoDeeper());
        level.prover.checkThoroughly();
        QTRY_VERIFY_WITH_TIMEOUT(level.isAtRest(), kSearchPatience);
        QVERIFY(proving.evidenceDepth == Depth::Thorough && !proving.canGoDeeper());

        level.place("step", 11, 12);
        QTRY_VERIFY_WITH_TIMEOUT(level.isAtRest(), kSearchPatience);
        QVERIFY(proving.evidenceDepth == Depth::Quick);
    }

    void aHugeLevelIsSearchedLikeAnyOther()
    {
        test::LevelBuilder builder = walledRoom().add(Goal, {9, 14});
        for (int index = 0; index < 20'000; ++index) {
            const int line = index / 200;
            builder.add(Wall, {40.0 + index % 200, 20.0 + line});
        }
        Watched level{builder.build()};
        QTRY_VERIFY_WITH_TIMEOUT(level.isAtRest(), kSearchPatience);
        QVERIFY(level.verdict() == Verdict::Solved && level.prover.proving().evidence.traps);
    }

    void theUnaskedSearchFindsTheKeyThatNeedsNoFlip()
    {
        const Watched level{
            loadLevel(test::sourcePath("tests/editor/check/cases/early-key.level.json")).value().level};
        QTRY_VERIFY_WITH_TIMEOUT(level.isAtRest(), kSearchPatience);
        QVERIFY(std::ranges::any_of(level.report().findings, [](const Finding& finding) {
            return finding.rule == "cheese" && finding.message.find("with no mirror") != std::string::npos;
        }));
    }

    void patternsAreExpandedOnceAfterEachEdit()
    {
        Watched level{climb()};
        LevelProperties properties = level.document.level().properties();
        properties.patterns = {
            {.id = "halo", .items = {{.type = Shard}}, .count = 6, .origin = {6, 12}, .radius = {0, 2}}};
        level.document.apply("Add", {.properties = properties});
        for (const double x : {11, 12}) {
            QTRY_VERIFY_WITH_TIMEOUT(level.analyst.analysis().audited, kSearchPatience);
            level.place("step", x, 12);
        }
        QTRY_VERIFY_WITH_TIMEOUT(level.analyst.analysis().audited, kSearchPatience);
        QVERIFY(level.analyst.analysis().world->level() == World{level.document.level()}.level());
        QVERIFY(*level.analyst.analysis().written == level.document.level());
    }

    void aTrailShowsWhereEachGhostGoes()
    {
        const World world{walledRoom().add(Light, {5, 14}).build()};
        const Replay run{.inputs = {{1, {Button::Swap}}, {30, {Button::Right}}, {1, {Button::Act}}}};
        const Trail trail = trailOf(world, run);
        QCOMPARE(trail.casts.size(), 1U);
        QVERIFY(trail.casts[0].path.front().x < toUnits(5.6));
        QVERIFY(trail.casts[0].path.back() == trail.casts[0].place);
    }

    void trapsAndCheeseAreProblemsWithReplays()
    {
        test::LevelBuilder builder{30, 17};
        builder.add(Wall, {0, 0, 1, 17})
            .add(Wall, {29, 0, 1, 17})
            .add(Platform, {1, 8, 10, 8})
            .add(Platform, {14, 8, 15, 8});
        builder.add(Platform, {1, 16, 28, 1}).add(Aria, {2, 7}).add(Goal, {25, 7});
        const Watched level{builder.room({.name = "Pit", .needs = {.mirrors = 1}}).build()};
        QTRY_VERIFY_WITH_TIMEOUT(level.isAtRest(), kSearchPatience);
        QVERIFY(!level.prover.proving().slack->decisions.empty());
        const World& world = *level.analyst.analysis().world;
        QVERIFY(level.problem("trap") && level.problem("cheese"));
        QVERIFY(playToEnd(world, *level.problem("cheese")->replay).outcome == Outcome::Win);
        QVERIFY(trailOf(world, *level.problem("trap")->replay).legs.back().path.back().y > toUnits(8));
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "AnalysisTest.moc"
