#include "editor/playtest/Wording.h"
#include "editor/proof/Needs.h"
#include "editor/proof/Parallel.h"
#include "shared/format/BugReport.h"
#include "shared/format/PathText.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Recorder.h"
#include "tests/editor/playtest/GeneratedPlayer.h"
#include "tests/support/Checks.h"
#include "tests/support/RandomInput.h"

#include <QTest>

using namespace weaver;
using namespace weaver::playtest;
using namespace weaver::test;

namespace {

using Files = std::map<std::string, std::string>;
constexpr Input kRight{Button::Right};

/// Two rooms. The second has spikes, and needs a swap that it can be won without.
Level yard()
{
    return parseLevel(R"({"format": "weaver-level", "version": 1, "name": "Yard", "size": [40, 10],
        "rules": {"hearts": null},
        "rooms": [{"name": "One", "to": "flag"}, {"name": "Two", "from": "flag", "needs": {"swap": 1}}],
        "entities": [
          {"id": "aria", "type": "aria", "x": 4, "y": 8}, {"id": "shadow", "type": "shadow", "x": 3, "y": 8},
          {"id": "flag", "type": "checkpoint", "x": 14, "y": 8}, {"id": "pit", "type": "spikes", "x": 22, "y": 8},
          {"id": "goal", "type": "goal", "x": 34, "y": 8},
          {"id": "ground", "type": "platform", "x": 2, "y": 9, "w": 38}]})",
                      "yard.level.json")
        .value()
        .level;
}

Replay recorded(const Level& level, std::vector<InputRun> inputs)
{
    return rerecord(World{level}, {.inputs = std::move(inputs)});
}

/// Runs right until it is that far, and jumps the spikes if it comes to them.
Replay runTo(double x, std::vector<InputRun> first = {})
{
    const World world{yard()};
    Recorder recorder = Recorder::after(world, {.inputs = std::move(first)});
    const auto at = [&] { return toTiles(recorder.state().actor(recorder.state().active).feet.x); };
    for (Events events; !recorder.finished() && at() < x && recorder.ticks() < 5000;)
        recorder.step(Input{kRight}.set(Button::Jump, at() > 20.3 && at() < 24), events);
    return recorder.replay();
}

Playtest studied(const Level& level, const Files& files)
{
    std::vector<RunFile> list;
    list.reserve(files.size());
    for (const auto& [name, text] : files)
        list.push_back({name});
    const auto read = [&](const std::filesystem::path& path) -> Result<std::string> {
        return files.at(pathText(path));
    };
    return studyRuns(std::make_shared<const World>(level),
                     std::make_shared<const RunSet>(readRuns(list, read)));
}

std::string fileOf(const std::vector<PlayedRun>& runs)
{
    return formatRuns(runs);
}

std::vector<std::string> spotsOf(const Playtest& playtest)
{
    std::vector<std::string> lines;
    lines.reserve(playtest.spots.size());
    for (const Spot& spot : playtest.spots)
        lines.push_back(titleOf(spot) + ": " + describe(spot, *playtest.world));
    return lines;
}

std::string joined(const std::vector<std::string>& lines)
{
    std::string text;
    for (const std::string& line : lines)
        text += line + '\n';
    return text;
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void itFindsWhereEachThingHappens()
    {
        Replay stalls = runTo(9.5);
        stalls.append({}, 20 * kTicksPerSecond);
        Replay hurtTwice = runTo(20);
        hurtTwice.append(kRight, 100);
        hurtTwice.append({Button::Respawn});
        const Replay falls = recorded(yard(), {{40, {Button::Left}}, {90, {}}});
        const Playtest playtest = studied(yard(), {{"a", fileOf({{1, RunEnd::Left, stalls},
                                                                 {2, RunEnd::Restarted, hurtTwice},
                                                                 {3, RunEnd::Cut, falls},
                                                                 {4, RunEnd::Won, runTo(99)}})}});
        QCOMPARE(summaryOf(playtest),
                 "4 runs: 1 won (25%), 1 restarted, 1 gave up, 1 too long to keep whole");
        const std::string spots = joined(spotsOf(playtest));
        QVERIFY_HAS(spots, "Hurt at 21, 8: 2 times in 1 run, by spikes `pit`\n");
        QVERIFY_HAS(spots, ", 9: 1 run, by a fall\n");
        QVERIFY_HAS(spots, "Stalled at 9, 8: 1 run, for 20 s\n");
        QVERIFY_HAS(spots, "Gave up at 9, 8: 1 run\n");
        QVERIFY_HAS(spots, "Started over at 14, 8: ");
        QVERIFY(playtest.visits.at({4, 8}) == 4 && playtest.visits.at({8, 8}) == 3 &&
                playtest.visits.at({30, 8}) == 1);
        QVERIFY(!playtest.visits.contains({8, 2}));
    }

    void eachRoomHasItsClearRateAndTime()
    {
        const Replay win = runTo(99, {{1, {Button::Swap}}, {1, {}}, {1, {Button::Swap}}});
        const Replay slow = runTo(99, {{120, {}}, {1, {Button::Swap}}, {1, {}}, {1, {Button::Swap}}});
        const Playtest playtest = studied(yard(), {{"fast", formatReplay(win)},
                                                   {"slow", formatReplay(slow)},
                                                   {"short", formatReplay(runTo(8))},
                                                   {"half", formatReplay(runTo(18))}});
        const RoomTally& one = playtest.rooms.at(0);
        const RoomTally& two = playtest.rooms.at(1);
        QVERIFY(one.entered == 4 && one.cleared == 3 && one.gaveUp == 1 && one.cheesed == 0);
        QVERIFY(two.entered == 3 && two.cleared == 2 && two.gaveUp == 1 && two.cheesed == 2);
        QCOMPARE(one.times->median, one.times->best + 3);
        QCOMPARE(one.times->median + two.times->median, win.length());
        QCOMPARE(playtest.times->median, win.length() + 60);
        QCOMPARE(describe(playtest.cheese.at(0)), "`Two` with no swap");
    }

    void aRunOfOneRoomOrFromItsMiddleCountsForWhatItPlayed()
    {
        const World world{yard()};
        Replay room = runTo(18);
        room.room = "One";
        const State past = Recorder::after(world, runTo(28)).state();
        const Replay late = rerecord(world, {.inputs = {{200, kRight}}, .start = takeSnapshot(world, past)});
        const Playtest playtest =
            studied(yard(), {{"room", formatReplay(rerecord(world, room))}, {"late", formatReplay(late)}});
        QVERIFY(playtest.wins == 2 && !playtest.times && playtest.unjudged == 1 && playtest.cheese.empty());
        QVERIFY(playtest.rooms[0].entered == 1 && playtest.rooms[0].times);
        QVERIFY(playtest.rooms[1].entered == 1 && playtest.rooms[1].cleared == 1 && !playtest.rooms[1].times);
    }

    void aRunOfALevelWithNoNameIsNoVersionOfOneThatHasAName()
    {
        const Level unnamed = parseLevel("#@.>#\n#####\n", "sketch.txt").value().level;
        const Playtest playtest =
            studied(yard(), {{"a.runs.json", fileOf({{1, RunEnd::Left, recorded(unnamed, {{5, kRight}})}})}});
        const std::vector<LeftOutLine> leftOut = describeLeftOut(playtest);
        QVERIFY(leftOut.size() == 1);
        QVERIFY_HAS(leftOut[0].runs, "1 run of 1 other level");
        QVERIFY_HAS(leftOut[0].which, "a level with no name");
    }

    void otherVersionsAndLevelsAreToldApartAndDamageIsNamed()
    {
        Level edited = yard();
        applyEdit(edited, {.remove = {"pit"}});
        const Level other = shippedLevel("levels/campaign/level-1.level.json");
        Replay altered = runTo(18);
        altered.inputs.front().input = {Button::Left};
        const std::string good = fileOf({{1, RunEnd::Left, runTo(8)},
                                         {2, RunEnd::Won, recorded(edited, {{400, kRight}})},
                                         {3, RunEnd::Left, recorded(other, {{10, kRight}})}});
        const Playtest playtest =
            studied(yard(), {{"in/altered.json", formatReplay(altered)},
                             {"in/cut.runs.json", good.substr(0, good.size() / 2)},
                             {"in/good.runs.json", good},
                             {"in/level.json", formatLevel(other)},
                             {"in/newer.json", replaced(good, "\"version\": 1", "\"version\": 2")},
                             {"in/old.json", formatBugReport({edited, {.inputs = {{5, {Button::Left}}}}})},
                             {"in/typed.json", formatReplay({.inputs = {{7, kRight}}})}});
        QVERIFY(playtest.runs.size() == 2 && playtest.wins == 0 && playtest.unstated == 1);
        QCOMPARE(playtest.set->nameOf(playtest.runs[0]), "good, run 1");
        const std::vector<LeftOutLine> leftOut = describeLeftOut(playtest);
        QVERIFY(leftOut.size() == 3);
        QVERIFY_HAS(leftOut[0].runs, "2 runs of another version of this level");
        QCOMPARE(leftOut[0].which, "good.runs.json, old.json");
        QVERIFY_HAS(leftOut[1].runs, "1 run that differs from its recording");
        QCOMPARE(leftOut[2].runs + ": " + leftOut[2].which, "1 run of 1 other level: `Level 1: Tutorial`");
        const std::vector<Error>& skipped = playtest.set->skipped;
        QVERIFY(skipped.size() == 3 && skipped[0].file == "in/cut.runs.json" && skipped[0].line > 0);
        QVERIFY_HAS(skipped[1].describe(), "in/level.json: this is a `weaver-level` file");
        QVERIFY_HAS(skipped[2].message, "newer version");
    }

    void theSameRunCountsOnceAndALikeOneTwice()
    {
        const Replay early = runTo(8);
        const Replay win = runTo(99);
        const std::string monday = fileOf({{1, RunEnd::Left, early}});
        const std::string tuesday = fileOf({{1, RunEnd::Won, win}, {2, RunEnd::Won, win}});
        const Files files{
            {"a", monday}, {"b", tuesday},           {"c", tuesday},
            {"d", monday}, {"e", formatReplay(win)}, {"f", formatBugReport({yard(), runTo(12)})}};
        Playtest playtest = studied(yard(), files);
        QVERIFY(playtest.runs.size() == 2 && playtest.wins == 2 && playtest.set->repeats == 6);

        playtest = studied(yard(), {{"a", formatReplay({.inputs = {{10, kRight}}})},
                                    {"b", formatReplay({.inputs = {{4, kRight}, {6, kRight}}})},
                                    {"c", formatReplay({.inputs = {{11, kRight}}})}});
        QVERIFY(playtest.runs.size() == 2);
    }

    /// The needs are those of the shipped levels, and more that no win keeps.
    void cheeseIsWhatTheProofsCallCheese()
    {
        int broken = 0;
        for (const char* path : {"levels/campaign/level-3.level.json", "levels/echoes/let-go.level.json"}) {
            Level level = shippedLevel(path);
            LevelEdit edit{.properties = level.properties()};
            for (Room& room : edit.properties->rooms)
                for (const Entity& entity : level.entities())
                    if (entity.type == EntityType::Plate || entity.type == EntityType::Shard)
                        room.needs.uses.push_back(entity.id);
            applyEdit(level, std::move(edit));
            Files files;
            for (const std::filesystem::path& replay : shippedReplaysOf(path))
                files[pathText(replay)] = bytesOf(replay);
            if (!level.properties().rules.hearts)
                files["players"] = fileOf({GeneratedPlayer{path}.play(1, 4000, 99)});

            const Playtest playtest = studied(level, files);
            QVERIFY(playtest.leftOut.empty() && playtest.unjudged == 0);
            for (const std::size_t run : playtest.runs) {
                std::vector<std::string> wanted;
                for (const Breach& breach : needsBrokenBy(*playtest.world, playtest.set->runs[run].replay))
                    wanted.push_back(breach.task.room + breach.broken);
                std::vector<std::string> found;
                for (const CheeseWin& win : playtest.cheese)
                    for (const CheeseWin::Need& need : win.needs)
                        if (win.run == run)
                            found.push_back(need.room + need.broken);
                QCOMPARE(joined(found), joined(wanted));
                broken += static_cast<int>(wanted.size());
            }
        }
        QVERIFY(broken > 10);
    }

    void randomPlayAddsUpWithAnyNumberOfThreads()
    {
        const World world{yard()};
        Files files;
        std::size_t hurts = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Recorder recorder{world};
            RandomInput player{seed};
            for (Events events; !recorder.finished() && recorder.ticks() < 2000;) {
                recorder.step(player.next(), events);
                hurts += events.has(EventKind::Hurt) ? 1 : 0;
            }
            const std::vector<PlayedRun> runs{{seed, RunEnd::Left, recorder.replay()}};
            files[std::to_string(seed)] = fileOf(runs);
            QVERIFY(*parseRuns(fileOf(runs), "") == runs);
        }
        const auto with = [&](std::size_t jobs) {
            const JobLimit limit{jobs};
            return studied(yard(), files);
        };
        const Playtest one = with(1);
        const Playtest many = with(4);
        QVERIFY(one.spots == many.spots && one.visits == many.visits && summaryOf(one) == summaryOf(many));
        std::size_t respawns = 0;
        for (const Spot& spot : one.spots)
            respawns +=
                spot.kind == MomentKind::Hurt || spot.kind == MomentKind::Retry ? spot.moments.size() : 0;
        QVERIFY(hurts > 20);
        QCOMPARE(respawns, hurts);
    }

    void aFileOfTooManyRunsIsRefused()
    {
        std::string text = R"({"format": "weaver-runs", "version": 1, "runs": [)";
        for (std::size_t run = 0; run < kMostRunsInAFile; ++run)
            text += "0,";
        QVERIFY_HAS(complaintOf(parseRuns(text + "0]}", "big")),
                    "100,001 runs are past the limit of 100,000");
    }
};

QTEST_APPLESS_MAIN(PlaytestTest)
#include "PlaytestTest.moc"
