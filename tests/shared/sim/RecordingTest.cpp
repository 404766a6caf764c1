#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "tests/shared/sim/Trial.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

LevelBuilder corridor()
{
    LevelBuilder level = onFloor().add(Aria, {1, 9}).add(Shard, {4, 9}).add(Checkpoint, {10, 9}, "middle");
    level.room({.name = "First", .to = "middle"}).room({.name = "Second", .from = "middle"});
    return level.add(Goal, {30, 9});
}

Replay runRight(Tick ticks = 600)
{
    return {.inputs = {{ticks, kRight}}, .expect = Expectation::Win};
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyNamedInTwoEntriesInARowIsOnePress()
    {
        const World world{corridor().add(Shadow, {2, 9}).build()};
        const Input swap{Button::Swap};
        const Replay replay{.inputs = {{1, swap}, {0, kIdle}, {5, swap.with(kRight)}}};
        Playback playback{world, replay};
        for (Events events; !playback.finished();)
            playback.step(events);
        QCOMPARE(playback.ticks(), 6);
        QVERIFY(playback.state().active == Actor::Shadow);
    }

    void aRecordingHoldsTheFirstAndTheLastTick()
    {
        const World world{corridor().build()};
        const std::vector<InputRun> inputs{{1, kJump}, {99, kRight}, {1, kLeft}};
        const Replay replay = rerecord(world, {.inputs = inputs});
        QVERIFY(replay.inputs == inputs);
        QVERIFY(replay.rulesVersion == 1 && replay.levelHash == world.hash());
        QCOMPARE(replay.hashes.size(), 2U);
        QCOMPARE(replay.hashes.back().tick, 101);
        QVERIFY(playToEnd(world, replay).passed());
    }

    void expectationsAreJudged()
    {
        const World world{corridor().build()};
        QCOMPARE(playToEnd(world, runRight()).describe(), "won at tick 229");
        QCOMPARE(playToEnd(world, runRight(50)).describe(), "ended at tick 50, but must win");
        const ReplayResult result =
            playToEnd(world, {.inputs = {{600, kRight}}, .expect = Expectation::Lose});
        QVERIFY(!result.passed());
        QCOMPARE(result.describe(), "won at tick 229, but must lose");
    }

    void aDriftOrACutFailsAndNamesItsTick()
    {
        const World world{corridor().build()};
        Replay replay = rerecord(world, runRight());
        QCOMPARE(replay.length(), 229);
        replay.expect = Expectation::None;

        Replay drifted = replay;
        drifted.hashes[1].hash ^= 1U;
        QVERIFY(!playToEnd(world, drifted).passed() && playToEnd(world, drifted).drift->tick == 120);
        replay.inputs[0].ticks = 130;
        QVERIFY(!playToEnd(world, replay).passed() && playToEnd(world, replay).drift->tick == 180);
    }

    void afterAnEditAReplayIsPlayedAgainNotTrusted()
    {
        const Replay replay = rerecord(World{corridor().build()}, runRight());
        const ReplayResult blocked = playToEnd(World{corridor().add(Wall, {20, 9}).build()}, replay);
        QVERIFY(blocked.levelChanged && !blocked.passed());
        const ReplayResult richer = playToEnd(World{corridor().add(Shard, {20, 9}).build()}, replay);
        QVERIFY(richer.levelChanged && richer.drift && richer.passed());
    }

    void aPieceThatNobodyTouchesChangesNoStateHash()
    {
        const Replay replay = rerecord(World{corridor().build()}, runRight());
        const World world{corridor().add(Shard, {20, 2}, "a").add(Door, {25, 2}).build()};
        QVERIFY(!playToEnd(world, replay).drift);
    }

    void aRoomRunsFromItsCheckpointToItsCheckpoint()
    {
        const World world{corridor().room({.name = "Broken", .to = "gone"}).build()};
        Replay replay = runRight();
        const auto inRoom = [&](const char* name) {
            replay.room = name;
            return playToEnd(world, replay).describe();
        };
        QCOMPARE(inRoom("First"), "won at tick 69");
        QCOMPARE(inRoom("Second"), "won at tick 157");
        QCOMPARE(inRoom("Third"), "does not fit this level: the level has no room `Third`");
        QCOMPARE(inRoom("Broken"), "does not fit this level: the level has no checkpoint `gone`");
    }

    void rewindingMidJumpAndRecordingOnPlaysTheSame()
    {
        const World world{corridor().build()};
        Recorder recorder{world};
        Events events;
        const auto record = [&](Input input, int ticks) {
            for (int tick = 0; tick < ticks; ++tick)
                recorder.step(input, events);
        };
        record(kRight.with(kJump), 15);
        const Recorder midJump = recorder;
        record(kLeft, 100);
        for (const Recorder& rewound : {midJump, Recorder{world, takeSnapshot(world, midJump.state())}}) {
            recorder = rewound;
            record(kRight.with(kJump), 400);
            QVERIFY(recorder.replay().expect == Expectation::Win);
            QVERIFY(playToEnd(world, recorder.replay()).passed());
        }
    }

    void aStateIsCarriedToAnEditedLevelByIds()
    {
        Trial before{corridor().add(Key, {6, 9})};
        before.runTo(15.3);
        const Snapshot snapshot = takeSnapshot(before.world, before.state);

        Trial after{corridor().add(Shard, {2, 2}, "a").add(Wall, {14, 8, 3, 2})};
        const Restored restored = restore(after.world, snapshot);
        after.state = restored.state;
        QCOMPARE(restored.misfits, std::vector<std::string>{"the level has no shard or key `key`"});
        QVERIFY(after.isSet("shard") && !after.isSet("a"));
        QCOMPARE(after.state.checkpoint, after.world.pieceWithId("middle"));
        QVERIFY((after.aria().feet == Point{before.aria().feet.x, 8 * kTile}) && after.aria().grounded);
    }
};

QTEST_APPLESS_MAIN(RecordingTest)
#include "RecordingTest.moc"
