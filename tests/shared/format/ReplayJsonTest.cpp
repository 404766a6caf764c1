#include "shared/format/ReplayJson.h"

#include "shared/format/JsonWriter.h"
#include "shared/level/Limits.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "tests/support/Checks.h"
#include "tests/support/Paths.h"
#include "tests/support/Property.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Shipped.h"

using namespace weaver;
using namespace weaver::test;

namespace {

Result<Replay> typedReplay(const std::string& members, std::vector<Warning>* warnings = nullptr)
{
    return parseReplay("{\"format\": \"weaver-replay\", \"version\": 1,\n" + members + "}", "a.json",
                       warnings);
}

Result<Replay> startingAt(const std::string& start)
{
    return typedReplay(R"("inputs": ["200 right"], "start": {)" + start + "}");
}

World sampleWorld()
{
    return World{shippedLevel("tests/samples/v1/every-piece.level.json")};
}

} // namespace

class ReplayJsonTest : public QObject {
    Q_OBJECT

private slots:
    void aPersonCanTypeOne()
    {
        using enum Button;
        const Replay replay =
            typedReplay(R"("Expect": "WIN", "inputs": ["30 right", " 20  Right JUMP ", "15", "1 swap",])")
                .value();
        QVERIFY((replay ==
                 Replay{{{30, {Right}}, {20, {Right, Jump}}, {15, {}}, {1, {Swap}}}, Expectation::Win}));
    }

    void theSamplesOpenAndPass()
    {
        std::size_t played = 0;
        for (const char* name : {"every-piece.level.json", "relay.txt"}) {
            const auto path = sourcePath("tests/samples/v1") / name;
            const World world{shippedLevel(path)};
            for (const auto& replay : shippedReplaysOf(path)) {
                const ReplayResult result = playToEnd(world, shippedReplay(replay));
                QVERIFY2(result.passed() && !result.levelChanged, result.describe().c_str());
                ++played;
            }
        }
        QCOMPARE(played, 3U);
        const auto recorded = sourcePath("tests/samples/v1/every-piece.replays/hall.replay.json");
        QCOMPARE(formatReplay(shippedReplay(recorded)), bytesOf(recorded));
    }

    void aRecordingFromAnyStateComesBackExactly()
    {
        QVERIFY(holds("the same replay, which plays with no drift", [](std::uint64_t seed) {
            const World world{randomLevel(seed)};
            RandomInput player{seed};
            Events events;
            Recorder before{world};
            for (int tick = 0; tick < 400 && before.state().outcome == Outcome::Running; ++tick) {
                const Replay fromHere{.start = takeSnapshot(world, before.state())};
                RC_ASSERT(parseReplay(replayJson(fromHere), "a.json").value() == fromHere);
                before.step(player.next(), events);
            }
            Recorder after{world, takeSnapshot(world, before.state())};
            for (int tick = 0; tick < 130; ++tick)
                after.step(player.next(), events);
            const Replay read = parseReplay(formatReplay(after.replay()), "a.json").value();
            RC_ASSERT(read == after.replay());
            RC_ASSERT(playToEnd(world, read).passed());
        }));
    }

    void aMistypedOneSaysWhatIsWrong()
    {
        const auto complaint = [](const char* members) { return complaintOf(typedReplay(members)); };
        QCOMPARE(complaint(R"("inputs": ["3", "30 rigth"])"),
                 "a.json:2:17: no key `rigth` in `30 rigth`; did you mean `right`?");
        QVERIFY_HAS(complaint(R"("inputs": ["1 throw"])"), "did you mean `act`?");
        QVERIFY_HAS(complaint(R"("inputs": ["right 30"])"), "does not begin with a whole count");
        QVERIFY_HAS(complaint(R"("inputs": ["-5 right"])"), "does not begin with a whole count");
        QVERIFY_HAS(complaint(R"("inputs": ["1.5 right"])"), "does not begin with a whole count");
        QVERIFY_HAS(complaint(R"("inputs": ["0 jump"])"), "count from 1");
        QVERIFY_HAS(complaint(R"("inputs": [15])"), "put it in quotes");
        QVERIFY_HAS(complaint(R"("inputs": "30 right")"), "`inputs` must be a list");
        QVERIFY_HAS(complaint(R"("inputs": [], "expect": "won")"), "did you mean `win`?");
        QVERIFY_HAS(complaint(R"("inputs": [], "levelHash": "12")"), "16 hexadecimal digits");
        QVERIFY_HAS(complaint(R"("inputs": ["9"], "hashes": ["2 0000000000000000", "1 0000000000000000"])"),
                    "put them in order");
        QVERIFY_HAS(
            complaintOf(parseReplay(R"({"inputs": [1], "format": "weaver-replay", "version": 7})", "a")),
            "newer version");
    }

    void whatMayBeASlipGetsAWarning()
    {
        std::vector<Warning> warnings;
        const Replay replay =
            typedReplay(
                R"("expcet": "win", "rulesVersion": 9, "inputs": ["5"], "hashes": ["60 0000000000000000"])",
                &warnings)
                .value();
        QCOMPARE(warnings.size(), 3U);
        QVERIFY_HAS(warnings[0].message, "did you mean `expect`?");
        QVERIFY_HAS(warnings[1].message, "version 9 of the rules");
        QVERIFY_HAS(warnings[2].message, "were they cut?");
        QVERIFY_HAS(formatReplay(replay), R"("expcet": "win")");
    }

    void aDayIsTheLimit()
    {
        QCOMPARE(typedReplay(R"("inputs": ["5183999", "1"])").value().length(), kMostReplayTicks);
        for (const char* members : {R"("inputs": ["5184000", "1"])", R"("inputs": ["4294967297 right"])"})
            QVERIFY_HAS(complaintOf(typedReplay(members)), "limit of 24 hours");
        // Whether or not a quick look can add them up, the refusal is at the entry that passes the limit.
        const auto complaintAfter = [](const std::string& first) {
            return complaintOf(
                typedReplay(R"("inputs": [)" + jsonText(first) + ", /* \"9\" */ \"1\",\n\"1 left\",]"));
        };
        QVERIFY_HAS(complaintAfter("5183999"), ":3:1: the inputs go past the limit");
        QCOMPARE(complaintAfter(" 5183999"), complaintAfter("5183999"));
        QCOMPARE(complaintAfter("5183998"), "no error");
        QVERIFY_HAS(complaintAfter("5184000.5"), "does not begin with a whole count");
    }

    void aTypedStartStaysWithinTheRules()
    {
        const auto complaint = [](const char* start) { return complaintOf(startingAt(start)); };
        QVERIFY(startingAt("").value().start == Snapshot{});
        QVERIFY_HAS(complaint(R"("actors": {"aria": {"x": 1, "y": 1, "vy": 81}})"),
                    "`start.actors.aria.vy` is `81`, outside its limits of -122.5 to 80");
        QVERIFY_HAS(complaint(R"("actors": {"aria": {"x": 1, "y": 1, "vx": -31}})"), "outside its limits");
        QVERIFY_HAS(complaint(R"("actors": {"aria": {"x": 1e9, "y": 1}})"), "outside its limits");
        QVERIFY_HAS(complaint(R"("actors": {"aria": {"x": 1}})"), "`start.actors.aria` has no `y`");
        QVERIFY_HAS(complaint(R"("tick": 2147483647)"), "outside its limits");
        QVERIFY_HAS(complaint(R"("throw": {"x": 1, "y": 1, "ticksLeft": 300})"), "outside its limits");
        QVERIFY_HAS(complaint(R"("active": "ghost")"), "use `aria`, `shadow` or `light`");
        QVERIFY_HAS(complaint(R"("colected": [])"), "no field `start.colected`; did you mean `collected`?");
    }

    void theFarthestStartPlays()
    {
        const Replay replay =
            startingAt(
                R"("tick": 1000000000, "lanterns": {"guard": {"x": 98304, "mode": "pursue", "lastSeenX": -65536}},
            "actors": {"aria": {"x": -65536, "y": -65536, "vy": 23.75}}, "throw": {"x": 98304, "y": 98304})")
                .value();
        const ReplayResult result = playToEnd(sampleWorld(), replay);
        QVERIFY(result.passed());
        QCOMPARE(result.ticks, 200);
    }
};

QTEST_APPLESS_MAIN(ReplayJsonTest)
#include "ReplayJsonTest.moc"
