#include "editor/check/Check.h"
#include "editor/mend/DragPlaces.h"
#include "editor/proof/Parallel.h"
#include "editor/proof/Traps.h"
#include "shared/format/LevelText.h"
#include "shared/format/ReplayJson.h"
#include "shared/sim/Recorder.h"
#include "tests/editor/mend/Spoilers.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/support/Checks.h"
#include "tests/support/SeedCount.h"
#include "tests/support/Shipped.h"

#include <QTest>

#include <set>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// Aria between two walls, on a floor whose top is at y = 12.
LevelBuilder hall()
{
    LevelBuilder builder{30, 14};
    builder.add(Aria, {2, 11}).add(Platform, {1, 12, 28, 2}, "floor");
    return builder.add(Wall, {0, 0, 1, 14}, "left").add(Wall, {29, 0, 1, 14}, "right");
}

/// The goal is on a shelf, and the step to it is a tile too high.
LevelBuilder highStep()
{
    return hall()
        .add(Platform, {15, 8, 4, 1}, "step")
        .add(Platform, {21, 7, 8, 5}, "shelf")
        .add(Goal, {27, 6});
}

MendReport mendsOf(const Level& level, MendRequest request = {})
{
    request.flaw = request.flaw.value_or(Flaw::NoWin);
    request.measuresSlack = false;
    return findMends(level, request).value();
}

Level after(Level level, const Mend& mend)
{
    applyEdit(level, mend.edit);
    return level;
}

std::string summariesOf(const MendReport& report)
{
    std::string text;
    for (const Mend& mend : report.mends)
        text += mend.summary + "; ";
    return text;
}

std::string bestOf(const MendReport& report)
{
    return report.mends.at(0).summary;
}

bool isNeeded(const Level& level, const std::string& id)
{
    return solve(World{level}, {.without = {id}}, 500'000)->verdict != Verdict::Solved;
}

/// The first promise that the mend breaks, once its level and its replay are saved and read again.
std::string brokenPromiseOf(const FlawedLevel& flawed, const Mend& mend)
{
    const Level level = parseLevel(formatLevel(after(flawed.level, mend)), "mended.level.json").value().level;
    const World before{flawed.level};
    const World world{level};
    const Replay route = parseReplay(formatReplay(mend.route), "route.replay.json").value();
    if (!wins(world, route) || route.levelHash != world.hash())
        return "its replay does not win";
    for (const KeptReplay& kept : flawed.replays)
        if (playToEnd(before, *kept.replay).passed() && !playToEnd(world, *kept.replay).passed())
            return "it breaks " + kept.path;

    // A level with no win hides some findings, which the level that was meant shows.
    const auto isOld = [&](const Finding& finding) {
        return finding.rule == "drifted-replay" ||
               std::ranges::any_of(std::array{&flawed.level, &flawed.original}, [&](const Level* earlier) {
                   return std::ranges::count(
                              checkLevel(World{*earlier}, {.replays = flawed.replays}).findings, finding.rule,
                              &Finding::rule) > 0;
               });
    };
    for (const Finding& finding : checkLevel(world, {.replays = flawed.replays}).findings) {
        if (flawOf(finding) == flawed.flaw && flawed.flaw != Flaw::Trap)
            return "it leaves " + finding.message;
        if (finding.severity != Severity::Note && !isOld(finding))
            return "it adds " + finding.message;
    }
    if (flawed.flaw == Flaw::Trap && findTraps(world).traps.size() >= findTraps(before).traps.size())
        return "it leaves the trap";
    if (flawed.flaw == Flaw::Slack && !measureSlack(world, route, {.jitter = false}).passes())
        return "its route is under the bar";
    return spoilerOf(flawed, level, route);
}

} // namespace

class MendTest : public QObject {
    Q_OBJECT

private slots:
    void lowersAStep()
    {
        const Level level = highStep().build();
        std::vector<std::string> streamed;
        const MendReport report = findMends(level, {}, [&](const std::vector<Mend>& mends) {
                                      streamed.push_back(mends.front().summary);
                                  }).value();
        QVERIFY(report.flaw == Flaw::NoWin);
        QVERIFY_HAS(summariesOf(report), "move `step` down");
        QCOMPARE(streamed.back(), report.mends.front().summary);
        QVERIFY(report.mends.front().slack.passes());
        QVERIFY(report.mends.front().cost <= 2);
        std::set<std::string> pieces;
        for (const Mend& mend : report.mends) {
            QVERIFY(wins(World{after(level, mend)}, mend.route));
            QVERIFY(pieces.insert(mend.edit.put.front().id).second);
        }
    }

    void findsNothingToMendInASoundLevel()
    {
        const MendReport report = findMends(hall().add(Goal, {27, 11}).build()).value();
        QVERIFY(!report.flaw);
        QVERIFY(report.mends.empty());
        QVERIFY_HAS(report.finding, "it can be won");
    }

    void leavesKeptPiecesAlone()
    {
        const MendReport report = mendsOf(highStep().build(), {.keep = {"step", "shelf", "floor"}});
        QCOMPARE(report.mends.size(), std::size_t{1});
        QVERIFY_HAS(summariesOf(report), "add a ");
    }

    void refusesNamesThatTheLevelLacks()
    {
        const Level level = highStep().room({.name = "hall"}).build();
        QVERIFY_HAS(complaintOf(findMends(level, {.keep = {"stpe"}})), "did you mean `step`");
        QVERIFY_HAS(complaintOf(findMends(level, {.room = "hal"})), "did you mean `hall`");
        QVERIFY_HAS(complaintOf(findMends(level, {.finding = Finding{.rule = "floating"}})), "`floating`");
    }

    void cannotLookForTrapsWithNoWin()
    {
        const MendReport report = mendsOf(highStep().build(), {.flaw = Flaw::Trap});
        QVERIFY(report.flaw && report.mends.empty());
        QVERIFY_HAS(report.finding, "mend that first");
    }

    void buildsNoStepOverADoor()
    {
        // A step beside the door would be the smallest edit that wins.
        const Level level = hall()
                                .add(LockedDoor, {20, 8, 1, 4})
                                .add(Key, {8, 3})
                                .add(Platform, {7, 4, 3, 1}, "perch")
                                .add(Goal, {27, 11})
                                .build();
        const MendReport report = mendsOf(level);
        QVERIFY(!report.mends.empty());
        for (const Mend& mend : report.mends)
            QVERIFY2(isNeeded(after(level, mend), "key"), mend.summary.c_str());
    }

    void givesNoMendSoonerThanABadOne()
    {
        // The key is walled in by kept pieces, so only a way over the door would win.
        LevelBuilder builder = hall().add(LockedDoor, {20, 8, 1, 4}).add(Goal, {27, 11}).add(Key, {8, 2});
        const Level level = builder.add(Wall, {7, 1, 3, 3}, "box").build();
        const MendReport report = mendsOf(level, {.keep = {"key", "box"}, .budget = 8'000'000});
        QVERIFY(report.flaw == Flaw::NoWin);
        QCOMPARE(summariesOf(report), std::string{});
    }

    void leavesSpikesOpen()
    {
        LevelBuilder builder{30, 14};
        builder.add(Aria, {2, 9})
            .add(Platform, {0, 10, 8, 4}, "near")
            .add(Platform, {18, 10, 12, 4}, "far")
            .add(Goal, {27, 9});
        const Level level = builder.add(Platform, {8, 13, 10, 1}, "pit").add(Spikes, {8, 12, 10, 1}).build();
        const MendReport report = mendsOf(level);
        QVERIFY(!report.mends.empty());
        for (const Mend& mend : report.mends)
            QCOMPARE(
                spoilerOf({.original = level, .level = level}, after(level, mend), mend.route).find("spikes"),
                std::string::npos);
    }

    void keepsBothActorsAndTheirWall()
    {
        // A way for Aria over the blue wall would win the first two, and a step for her alone the third.
        const Level meant = shippedLevel("levels/campaign/level-1.level.json");
        for (const auto& [id, rect] : {std::pair<const char*, TileRect>{"step-3", {38, 7, 5, 1}},
                                       {"step-3", {38, 7, 5, 5}},
                                       {"step-1", {7, 10, 2, 5}}}) {
            Level level = meant;
            Entity piece = *level.find(id);
            piece.rect = rect;
            applyEdit(level, {.put = {piece}});
            const Mend mend = mendsOf(level, {.most = 1}).mends.at(0);
            const std::string spoiler =
                spoilerOf({.original = meant, .level = level}, after(level, mend), mend.route);
            QVERIFY2(spoiler.empty(), (mend.summary + ": " + spoiler).c_str());
        }
    }

    void restoresALinkAndAKey()
    {
        LevelBuilder builder = hall().add(Goal, {27, 11}).add(Wall, {20, 0, 1, 9}, "lintel");
        const Level unlinked = LevelBuilder{builder}
                                   .add(Door, {20, 9, 1, 3}, "gate")
                                   .with(Field::Channel, "a")
                                   .add(Plate, {9, 11})
                                   .with(Field::Latch, true)
                                   .build();
        QCOMPARE(mendsOf(unlinked).mends.at(0).summary, std::string{"give `plate` the channel `a`"});

        const Level keyless = builder.add(LockedDoor, {20, 9, 1, 3}, "gate")
                                  .room({.name = "hall", .needs = {.uses = {"gold"}}})
                                  .build();
        const Level mended = after(keyless, mendsOf(keyless).mends.at(0));
        QVERIFY(mended.find("gold") != nullptr && mended.find("gold")->type == Key);
        QVERIFY(mended.find("gold")->rect.x > 3);
    }

    void lengthensARide()
    {
        LevelBuilder builder{50, 14};
        builder.add(Aria, {2, 9})
            .add(Platform, {0, 10, 8, 4}, "near")
            .add(Platform, {36, 10, 14, 4}, "far")
            .add(Goal, {45, 9});
        const Level level =
            builder.add(MovingPlatform, {9, 10, 3, 1}, "ferry").with(Field::Travel, Pair{14, 0}).build();
        const MendReport report = mendsOf(level);
        QVERIFY_HAS(summariesOf(report), "`ferry`");
        for (const Mend& mend : report.mends)
            QVERIFY2(isNeeded(after(level, mend), "ferry"), mend.summary.c_str());
    }

    void keepsTheNeedForACast()
    {
        const Level level = drawn(R"(
##################
#..........#.....#
#..........A.....#
#.0........A...>.#
##################)");
        Task noCast;
        noCast.most[Action::Cast] = 0;
        const MendReport report = mendsOf(level);
        QVERIFY_HAS(summariesOf(report), "add a plate");
        for (const Mend& mend : report.mends)
            QVERIFY(solve(World{after(level, mend)}, noCast, 500'000)->verdict != Verdict::Solved);
    }

    void bringsBackAStoredWin()
    {
        LevelBuilder builder = hall().add(Platform, {21, 7, 8, 5}, "shelf").add(Goal, {27, 6});
        const Level meant = LevelBuilder{builder}.add(Platform, {15, 9.5, 4, 1}, "step").build();
        const auto win = std::make_shared<const Replay>(*solve(World{meant}).route);
        const Level level = builder.add(Platform, {15, 6.5, 4, 1}, "step").build();
        QVERIFY(after(level, mendsOf(level, {.replays = {{"win.replay.json", win}}}).mends.at(0)) == meant);
    }

    void putsBackWhatWasDisplacedAndAddsNoStandIn()
    {
        LevelBuilder builder = hall().add(Platform, {21, 7, 8, 5}, "shelf").add(Goal, {27, 6});
        const Level meant = LevelBuilder{builder}.add(Platform, {15, 9.5, 3, 0.5}, "step").build();
        const auto win = std::make_shared<const Replay>(*solve(World{meant}).route);
        const Level sunk = builder.add(Platform, {15, 13, 3, 0.5}, "step").build();
        for (const std::vector<KeptReplay>& replays : {std::vector<KeptReplay>{}, {{"win.replay.json", win}}})
            QVERIFY_HAS(bestOf(mendsOf(sunk, {.replays = replays})), "`step`");
    }

    void liftsABuriedPlateThoughTheBlockerNamesAnother()
    {
        LevelBuilder builder{30, 18};
        builder.add(Aria, {2, 11}).add(Shadow, {3, 11}).add(Goal, {27, 11}).add(Platform, {0, 12, 30, 6});
        builder.add(Wall, {0, 0, 1, 12}).add(Wall, {29, 0, 1, 12}).add(Wall, {18, 0, 1, 9});
        builder.add(Door, {18, 9, 1, 3}).with(Field::Channel, "a");
        builder.add(Plate, {7, 15}, "near").with(Field::Channel, "a");
        builder.add(Plate, {22, 11}, "far").with(Field::Channel, "a");
        QVERIFY_HAS(bestOf(mendsOf(builder.build())), "move `near` up");
    }

    void putsALostKeyAtTheTopOfItsStairs()
    {
        LevelBuilder builder =
            hall().add(Goal, {27, 11}).add(Wall, {22, 0, 1, 9}).add(LockedDoor, {22, 9, 1, 3});
        builder.add(Platform, {15, 10, 3, 0.5}, "low").add(Platform, {10, 8, 3, 0.5}, "high");
        const Level level = builder.build();
        QVERIFY(isNeeded(after(level, mendsOf(level).mends.at(0)), "low"));
    }

    void mendsTwoFaultsAtOnce()
    {
        LevelBuilder builder{60, 20};
        builder.add(Aria, {2, 17})
            .add(Platform, {0, 18, 20, 2}, "low")
            .add(Platform, {20, 14, 20, 6}, "middle");
        const Level level = builder.add(Platform, {40, 10, 20, 10}, "high").add(Goal, {57, 9}).build();
        const Mend mend =
            mendsOf(level, {.keep = {"low", "middle", "high"}, .budget = 8'000'000}).mends.at(0);
        QCOMPARE(mend.edit.put.size(), std::size_t{2});
        QVERIFY(wins(World{after(level, mend)}, mend.route));
    }

    void mendsOneRoomAlone()
    {
        LevelBuilder builder = highStep().add(Checkpoint, {22, 6}).add(Wall, {25, 0, 1, 7}, "seal");
        const Level level = builder.room({.name = "climb", .to = "checkpoint"})
                                .room({.name = "top", .from = "checkpoint"})
                                .build();
        const Mend mend = mendsOf(level, {.room = "climb"}).mends.at(0);
        QCOMPARE(mend.route.room, std::string{"climb"});
        QVERIFY(wins(World{after(level, mend)}, mend.route));
    }

    void mendsARoomThatLiesBehindADoor()
    {
        LevelBuilder builder = highStep().add(Key, {5, 11}).add(Checkpoint, {11, 11});
        builder.add(LockedDoor, {8, 9, 1, 3}, "gate").add(Wall, {8, 0, 1, 9}, "lintel");
        const Level level = builder.room({.name = "first", .to = "checkpoint"})
                                .room({.name = "second", .from = "checkpoint"})
                                .build();
        const MendReport report = mendsOf(level, {.room = "second"});
        QVERIFY_HAS(summariesOf(report), "move `step` down");
        for (const Mend& mend : report.mends)
            QVERIFY2(isNeeded(after(level, mend), "key"), mend.summary.c_str());
    }

    void putsNoShardOutOfReach()
    {
        // Sliding the step towards the shelf would win, but only the step leads to the shard.
        LevelBuilder builder = hall().add(Platform, {10, 9, 2, 3}, "step").add(Shard, {4, 5});
        const Level level = builder.add(Platform, {21, 7, 8, 5}, "shelf").add(Goal, {27, 6}).build();
        const MendReport report = mendsOf(level, {.keep = {"shelf", "floor"}});
        QVERIFY(!report.mends.empty());
        for (const Mend& mend : report.mends)
            QVERIFY2(std::ranges::count(mend.remaining, "shard-out-of-reach", &Finding::rule) == 0,
                     mend.summary.c_str());
    }

    void keepsPatternsCommentsAndFigures()
    {
        const Level level =
            parseLevel(R"({"format": "weaver-level", "version": 2, "size": [30, 14], "studio": 7,
            "rules": {"actors": {"aria": {"jumpHeight": 2.2}}},
            "patterns": [{"id": "rungs", "pattern": "line", "count": 1, "origin": [19, 7.5], "to": [19, 7.5],
                          "item": {"type": "platform", "w": 2}}],
            "entities": [{"id": "aria", "type": "aria", "x": 2, "y": 11},
              {"id": "floor", "type": "platform", "x": 0, "y": 12, "w": 30, "h": 2},
              // The first step.
              {"id": "step", "type": "platform", "x": 13, "y": 9, "w": 3, "tint": "red"},
              {"id": "shelf", "type": "platform", "x": 22, "y": 6, "w": 8, "h": 6},
              {"id": "goal", "type": "goal", "x": 27, "y": 5}]})",
                       "a.level.json")
                .value()
                .level;
        const MendReport report = mendsOf(level);
        QVERIFY(!report.mends.empty());
        for (const Mend& mend : report.mends) {
            const Level mended = after(level, mend);
            QVERIFY(mended.properties() == level.properties());
            QVERIFY_HAS(formatLevel(mended), "// The first step.");
            QVERIFY_HAS(formatLevel(mended), "\"tint\"");
            QVERIFY(wins(World{mended}, mend.route));
        }
    }

    void isTheSameOnAnyNumberOfThreads()
    {
        const auto answerOn = [](std::size_t jobs) {
            const JobLimit limit{jobs};
            const MendReport report = mendsOf(highStep().build());
            return summariesOf(report) + formatReplay(report.mends.at(0).route) +
                   std::to_string(report.simulated);
        };
        QCOMPARE(answerOn(4), answerOn(1));
    }

    void stops()
    {
        std::stop_source source;
        int calls = 0;
        const auto report = findMends(highStep().build(), {.stop = source.get_token()}, [&](const auto&) {
            ++calls;
            source.request_stop();
        });
        QCOMPARE(calls, 1);
        QVERIFY(!report->mends.empty() && report->mends.size() < 3);
    }

    void curesTheFindingOfACheck()
    {
        const FlawedLevel flawed = plantedLevel(Flaw::Trap, 0);
        const CheckReport check = checkLevel(World{flawed.level});
        const auto trap = std::ranges::find(check.findings, "trap", &Finding::rule);
        QVERIFY(trap != check.findings.end());
        const MendReport report =
            findMends(flawed.level, {.finding = *trap, .most = 1, .measuresSlack = false}).value();
        QCOMPARE(report.finding, trap->message);
        QVERIFY(findTraps(World{after(flawed.level, report.mends.at(0))}).traps.empty());
    }

    void digsNoHoleForATrap()
    {
        const Level level = plantedLevel(Flaw::Trap, 12).level;
        const MendReport report = mendsOf(level, {.flaw = Flaw::Trap});
        QVERIFY(!report.mends.empty());
        for (const Mend& mend : report.mends)
            if (const Entity* before = level.find(mend.edit.put.front().id))
                QVERIFY2(before->rect.x == mend.edit.put.front().rect.x &&
                             before->rect.w <= mend.edit.put.front().rect.w,
                         mend.summary.c_str());
    }

    void everyMendKeepsThePromises()
    {
        std::vector<FlawedLevel> levels;
        for (std::uint64_t seed = 0; levels.size() < seedCount(4); ++seed)
            if (std::optional<FlawedLevel> flawed = brokenLevel(LevelFamily::TwoActors, seed))
                levels.push_back(std::move(*flawed));
        for (std::uint64_t seed = 1; levels.size() < seedCount(4) + seedCount(4) / 4; seed += 2)
            if (std::optional<FlawedLevel> flawed = brokenLevel(LevelFamily::Echoes, seed))
                levels.push_back(std::move(*flawed));
        for (const Flaw flaw : {Flaw::Cheese, Flaw::Trap, Flaw::Slack})
            for (std::uint64_t seed = 0; seed < seedCount(4) / 4; ++seed)
                levels.push_back(plantedLevel(flaw, seed));
        std::size_t mended = 0;
        for (const FlawedLevel& flawed : levels) {
            const MendReport report =
                mendsOf(flawed.level, {.flaw = flawed.flaw, .replays = flawed.replays, .budget = 16'000'000});
            mended += report.mends.empty() ? 0 : 1;
            for (const Mend& mend : report.mends) {
                const std::string broken = brokenPromiseOf(flawed, mend);
                QVERIFY2(broken.empty(), (flawed.name + ": " + mend.summary + ": " + broken).c_str());
            }
        }
        QVERIFY(4 * mended >= 3 * levels.size());
    }

    void judgesThePlacesOfADrag()
    {
        std::vector<DragPlace> places;
        QVERIFY(findDragPlaces(highStep().build(), {.id = "step", .radius = 2},
                               [&](const DragPlace& place) { places.push_back(place); }));
        QCOMPARE(places.size(), std::size_t{25});
        QVERIFY(std::ranges::is_sorted(
            places, {}, [](const DragPlace& place) { return lengthSquared({place.right, place.down}); }));
        for (const DragPlace& place : places) {
            if (place.down < 1)
                QVERIFY(place.verdict == PlaceVerdict::Lost);
            else if (place.down == 1)
                QVERIFY(place.verdict == PlaceVerdict::Kind || place.verdict == PlaceVerdict::Won);
        }
        QVERIFY(std::ranges::count(places, PlaceVerdict::Kind, &DragPlace::verdict) > 0);
        QVERIFY_HAS(complaintOf(findDragPlaces(highStep().build(), {.id = "gone"}, {})), "`gone`");
    }
};

QTEST_APPLESS_MAIN(MendTest)
#include "MendTest.moc"
