#include "shared/sim/Pickups.h"
#include "shared/sim/Shapes.h"
#include "shared/sim/Snapshot.h"
#include "tests/shared/sim/Trial.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// An actor at `x`, and a lantern at 20, which is the last entity.
LevelBuilder nearALantern(double x, EntityType actor = Aria)
{
    return onFloor().add(actor, {x, 9}).add(Lantern, {20, 9});
}

/// The least and the most x of the lantern in the next 15 seconds.
std::pair<Unit, Unit> beatOf(Trial& trial)
{
    std::pair beat{trial.lantern().x, trial.lantern().x};
    for (int tick = 0; tick < 900; ++tick) {
        trial.hold(kIdle);
        beat = std::minmax({beat.first, beat.second, trial.lantern().x});
    }
    return beat;
}

Unit nextStride(Trial& trial)
{
    const Unit before = trial.lantern().x;
    trial.hold(kIdle);
    return trial.lantern().x - before;
}

int ticksInMode(Trial& trial, LanternMode mode)
{
    return trial.holdUntil(kIdle, [&] { return trial.lantern().mode != mode; });
}

} // namespace

class DangersTest : public QObject {
    Q_OBJECT

private slots:
    void aLanternPatrolsThreeTilesEachWayAtTwoTilesASecond()
    {
        Trial trial{nearALantern(1)};
        QCOMPARE(trial.piece("lantern").box.width(), 12 * kPixel);
        QCOMPARE(trial.piece("lantern").box.height(), 15 * kPixel);
        QCOMPARE(nextStride(trial), 2 * kTile / 60);
        QCOMPARE(beatOf(trial), std::pair(toUnits(17.5), toUnits(23.5)));
    }

    void aLanternTurnsAtAWallAndAtTheEndOfItsFloor()
    {
        LevelBuilder level = onFloor().add(Aria, {1, 9}).add(Platform, {19, 5, 9, 1}).add(Lantern, {20, 4});
        Trial trial{level.add(ShadowWall, {22, 4})};
        const auto [least, most] = beatOf(trial);
        QCOMPARE(lanternBody({most, 0}).right, 22 * kTile);
        const Unit margin = lanternBody({least, 0}).left - 19 * kTile;
        QVERIFY(margin >= 0 && margin < kPixel);
    }

    void aLanternWalksOutOfWhatAFlipOrADoorPutsAroundIt()
    {
        Trial flipped{nearALantern(1).add(Wall, {19, 5, 2, 5}).with(Field::World, "mirror")};
        flipped.tap(Button::Mirror);
        flipped.hold(kIdle, 70);
        QCOMPARE(beatOf(flipped).first, 21 * kTile + 6 * kPixel);

        LevelBuilder level = nearALantern(1).add(Door, {20, 5, 4, 5}).with(Field::Channel, "a");
        Trial shut{level.add(Plate, {1, 9}).with(Field::Channel, "a")};
        shut.runTo(4);
        shut.hold(kIdle, 70);
        QCOMPARE(beatOf(shut).second, 20 * kTile - 6 * kPixel);
    }

    void aLanternSeesFourTilesAndHalfThatInTheMirrorWorld()
    {
        for (const bool mirror : {false, true}) {
            const double vision = mirror ? 2 : 4;
            const Input first = Input{}.set(Button::Mirror, mirror);
            Trial far{nearALantern(20 - vision - 0.01)};
            far.hold(first);
            QVERIFY(far.lantern().mode == LanternMode::Patrol);
            QCOMPARE(nextStride(far), toUnits((mirror ? 1.0 : 2.0) / 60));

            Trial near{nearALantern(20 - vision)};
            near.hold(first);
            QVERIFY(near.lantern().mode == LanternMode::Chase && near.events.has(EventKind::LanternAlerted));
            QCOMPARE(nextStride(near), -toUnits((mirror ? 2.25 : 4.5) / 60));
        }
    }

    void aSolidHidesAnActorEvenAlongASeam()
    {
        const double eyeLevel = 10 - 7.5 / 16;
        LevelBuilder level = nearALantern(18).add(Wall, {19, eyeLevel - 3, 1, 3}).add(Wall, {19, eyeLevel});
        Trial trial{level};
        trial.hold(kIdle, 400);
        QCOMPARE(trial.counts[EventKind::LanternAlerted], 0);
    }

    void aLanternIgnoresTheActorWhoIsNotActive()
    {
        Trial trial{nearALantern(1).add(Shadow, {21, 9})};
        trial.hold(kIdle, 400);
        QVERIFY(trial.counts.empty());
    }

    void aLanternGoesToTheLastPlaceSeenSearchesAndGoesBack()
    {
        Trial trial{nearALantern(16.2).add(Shadow, {1, 9})};
        trial.hold(kIdle, 5);
        trial.tap(Button::Swap);
        QVERIFY(trial.lantern().mode == LanternMode::Pursue);
        ticksInMode(trial, LanternMode::Pursue);
        QCOMPARE(trial.lantern().x, trial.aria().feet.x);
        QCOMPARE(ticksInMode(trial, LanternMode::Search), 120);
        trial.hold(kIdle, 60);
        QCOMPARE(beatOf(trial), std::pair(toUnits(17.5), toUnits(23.5)));
    }

    void aThrowLeavesALanternBlindAndHarmlessFor120Ticks()
    {
        Trial trial{nearALantern(12, Shadow)};
        trial.holdFor({Button::Act}, EventKind::LanternStunned);
        QVERIFY(!trial.state.shadowThrow.inFlight());
        trial.shadow().feet.x = trial.lantern().x;
        QCOMPARE(trial.holdFor(kIdle, EventKind::Hurt), 120);
        QCOMPARE(trial.latest[EventKind::Hurt].piece, trial.world.pieceWithId("lantern"));
    }

    void lanternsDoNotHurtFor90TicksAfterDamageButSpikesDo()
    {
        Trial trial{nearALantern(20)};
        QCOMPARE(trial.holdFor(kIdle, EventKind::Hurt), 1);
        QCOMPARE(trial.holdFor(kIdle, EventKind::Hurt), 91);

        Trial spiked{onFloor().add(Aria, {1, 9}).add(Spikes, {3, 9})};
        spiked.holdFor(kRight, EventKind::Hurt);
        QVERIFY(spiked.holdFor(kRight, EventKind::Hurt) < 30);
    }

    void fiveFallsPastTheSideAreGameOver()
    {
        Trial trial{onFloor().add(Aria, {1, 9})};
        for (int hearts = 4; hearts >= 0; --hearts) {
            QVERIFY(trial.state.outcome == Outcome::Running);
            trial.holdFor(kLeft, EventKind::Hurt);
            QCOMPARE(trial.state.hearts, hearts);
            QVERIFY(trial.latest[EventKind::Hurt].place.y > 20 * kTile);
        }
        QVERIFY(trial.state.outcome == Outcome::GameOver && trial.events.has(EventKind::GameOver));
    }

    void damageToEitherActorSendsBothToTheirStarts()
    {
        Trial trial{onFloor().add(Aria, {1, 9}).add(Shadow, {9, 1}).add(Spikes, {9, 9})};
        trial.holdFor(kRight, EventKind::Hurt);
        QVERIFY(trial.latest[EventKind::Hurt].actor == Actor::Shadow);
        QVERIFY(trial.state.actors == initialState(trial.world).actors);
    }

    void damageRestoresTheCheckpointsWorldAndKeepsProgress()
    {
        LevelBuilder level = onFloor().add(Aria, {0, 9}).add(Shadow, {1, 9}).add(Checkpoint, {3, 9});
        level.add(Key, {5, 9}).add(Key, {6, 9}).add(Shard, {7, 9}).add(Switch, {8, 9});
        Trial trial{level.add(LockedDoor, {10, 0, 1, 10}).add(Spikes, {14, 9}).add(Lantern, {40, 9})};
        trial.tap(Button::Swap);
        trial.tap(Button::Mirror);
        trial.runTo(6);
        trial.tap(Button::Mirror);
        trial.holdFor(kRight, EventKind::Hurt);

        QVERIFY(trial.state.realm == Realm::Mirror && trial.state.active == Actor::Shadow);
        QVERIFY((trial.aria().feet == Point{toUnits(3.5), 10 * kTile}) && trial.shadow() == trial.aria());
        QVERIFY(trial.isSet("shard") && trial.isSet("switch") && trial.isSet("locked_door"));
        QCOMPARE(keysHeld(trial.world, trial.state), 1);
        QVERIFY(trial.lantern() == initialState(trial.world).lanterns[0]);
    }

    void anActorLeftInAnOldCheckpointDoesNotTakeItBack()
    {
        LevelBuilder level = onFloor().add(Aria, {1, 9}).add(Shadow, {2, 9});
        Trial trial{level.add(Checkpoint, {2, 9}, "old").add(Checkpoint, {8, 9}, "new")};
        trial.runTo(12);
        QCOMPARE(trial.state.checkpoint, trial.world.pieceWithId("new"));
        trial.runTo(2.5);
        QCOMPARE(trial.state.checkpoint, trial.world.pieceWithId("old"));
    }

    void respawnWorksOnlyWhereHeartsAreNotCounted()
    {
        for (const bool counted : {true, false}) {
            const Rules rules{.hearts = counted ? std::optional{5} : std::nullopt};
            Trial trial{onFloor().add(Aria, {1, 9}).rules(rules)};
            trial.runTo(5);
            for (int taps = 0; taps < 10; ++taps)
                trial.tap(Button::Respawn);
            QCOMPARE(trial.aria().feet.x == toUnits(1.5), !counted);
            QVERIFY(trial.state.outcome == Outcome::Running);
        }
    }

    void aKeyIsHeldOnceAndADoorStaysOpenAcrossDamageAndASave()
    {
        LevelBuilder level = onFloor().add(Aria, {5, 9}).add(Key, {3, 9}).add(Spikes, {1, 9});
        Trial trial{level.add(LockedDoor, {9, 0, 1, 10})};
        const auto saveAndContinue = [&] {
            trial.state = restore(trial.world, takeSnapshot(trial.world, trial.state)).state;
        };
        trial.holdFor(kLeft, EventKind::Hurt);
        saveAndContinue();
        trial.runTo(3.5);
        QCOMPARE(keysHeld(trial.world, trial.state), 1);
        QCOMPARE(trial.counts[EventKind::KeyTaken], 1);
        trial.holdFor(kRight, EventKind::DoorUnlocked);
        saveAndContinue();
        QCOMPARE(keysHeld(trial.world, trial.state), 0);
        QVERIFY(trial.runTo(12));
    }
};

QTEST_APPLESS_MAIN(DangersTest)
#include "DangersTest.moc"
