#include "shared/sim/Doors.h"
#include "shared/sim/Pickups.h"
#include "tests/shared/sim/Trial.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// Aria at 1 and Shadow at 2, and a door of channel "a" at 20, which is the last entity.
LevelBuilder beforeADoor()
{
    return onFloor()
        .add(Aria, {1, 9})
        .add(Shadow, {2, 9})
        .add(Door, {20, 0, 1, 10})
        .with(Field::Channel, "a");
}

} // namespace

class PiecesTest : public QObject {
    Q_OBJECT

private slots:
    void aShardCountsOnceWhoeverTouchesIt()
    {
        Trial trial{onFloor().add(Aria, {1, 9}).add(Shadow, {9, 3}).add(Shard, {9, 7}).add(Shard, {3, 9})};
        trial.runTo(3.5);
        trial.hold(kIdle, 60);
        QCOMPARE(shardsTaken(trial.world, trial.state), 2);
        QCOMPARE(trial.counts[EventKind::ShardTaken], 2);
    }

    void aKeyIsSharedAndOpensOneDoorOfItsLock()
    {
        LevelBuilder level = onFloor().add(Aria, {5, 9}).add(Shadow, {30, 9}).add(Key, {30, 9});
        level.add(LockedDoor, {2, 0, 1, 10}, "silver").with(Field::Lock, "silver");
        Trial trial{level.add(LockedDoor, {8, 0, 1, 10}).add(LockedDoor, {12, 0, 1, 10})};
        QVERIFY(!trial.runTo(1));
        QCOMPARE(keysHeld(trial.world, trial.state), 1);
        QVERIFY(trial.runTo(10));
        QCOMPARE(keysHeld(trial.world, trial.state), 0);
        QVERIFY(!trial.runTo(14));
        QVERIFY(trial.runTo(5));
    }

    void oneKeyOpensAllPartsOfAGroup()
    {
        LevelBuilder level = onFloor().add(Aria, {1, 9}).add(Key, {2, 9});
        for (const double x : {5, 9})
            level.add(LockedDoor, {x, 0, 1, 10}).with(Field::Group, "one");
        QVERIFY(Trial{level}.runTo(12));
    }

    void betweenTwoLockedDoorsTheFirstByIdOpens()
    {
        LevelBuilder level = onFloor().add(Aria, {1, 9}).add(Key, {2, 9});
        Trial trial{level.add(LockedDoor, {5, 9.5, 1, 0.5}, "z").add(LockedDoor, {5, 5, 1, 4.5}, "a")};
        trial.hold(kRight, 60);
        QVERIFY(trial.isSet("a") && !trial.isSet("z"));
    }

    void onlyShadowSetsASwitchAndItStaysSet()
    {
        Trial trial{beforeADoor().add(Switch, {5, 9}).with(Field::Channel, "a")};
        QVERIFY(!trial.runTo(22));
        trial.tap(Button::Swap);
        QVERIFY(trial.runTo(22));
        trial.hold(kIdle, 200);
        QCOMPARE(openChannels(trial.world, trial.state), std::vector<std::string>{"a"});
        QCOMPARE(trial.counts[EventKind::SwitchSet], 1);
    }

    void platesAndSpikesFillPartOfTheirRectangles()
    {
        const Trial trial{onFloor().add(Plate, {0, 0, 2, 1}).add(Spikes, {0, 0, 2, 1})};
        QVERIFY((trial.piece("plate").box == Box{kPixel, 12 * kPixel, 31 * kPixel, kTile}));
        QVERIFY((trial.piece("spikes").box == Box{2 * kPixel, 8 * kPixel, 30 * kPixel, kTile}));
    }

    void aStandOnAPlateHasAWindowOf24Or40Pixels()
    {
        for (const int cells : {1, 2}) {
            Trial trial{beforeADoor().add(Plate, {8, 9, 1.0 * cells, 1}).with(Field::Channel, "a")};
            int window = 0;
            for (Unit x = 6 * kTile + kPixel / 2; x < 12 * kTile; x += kPixel) {
                trial.aria().feet.x = x;
                trial.hold(kIdle);
                window += static_cast<int>(trial.isSet("door"));
            }
            QCOMPARE(window, cells == 1 ? 24 : 40);
        }
    }

    void aPlateHoldsItsDoorOnlyWhilePressedUnlessItLatches()
    {
        LevelBuilder level = beforeADoor().add(Plate, {8, 9}).with(Field::Channel, "a");
        Trial trial{level};
        trial.runTo(8.3);
        trial.tap(Button::Swap);
        QVERIFY(trial.runTo(22));
        trial.tap(Button::Swap);
        QVERIFY(!trial.runTo(22));
        QCOMPARE(trial.counts[EventKind::DoorsOpened], 1);
        QCOMPARE(trial.counts[EventKind::DoorsClosed], 1);

        QVERIFY(Trial{level.with(Field::Latch, true)}.runTo(22));
    }

    void aDoorThatNeedsAllWaitsForEveryTrigger()
    {
        LevelBuilder level = beforeADoor().with(Field::Needs, "all");
        level.add(Door, {30, 0, 1, 10}, "any").with(Field::Channel, "a");
        level.add(Plate, {8, 9}).with(Field::Channel, "a").add(Switch, {12, 9}).with(Field::Channel, "a");
        Trial trial{level};
        trial.runTo(8.3);
        QVERIFY(trial.isSet("any") && !trial.isSet("door"));
        trial.tap(Button::Swap);
        trial.runTo(14);
        QVERIFY(trial.isSet("door"));
        trial.tap(Button::Swap);
        trial.runTo(5);
        QVERIFY(trial.isSet("any") && !trial.isSet("door"));
    }

    void anActorInADoorKeepsItsWholeChannelOpen()
    {
        LevelBuilder level = beforeADoor().add(Door, {30, 0, 1, 10}, "far").with(Field::Channel, "a");
        Trial trial{level.add(Plate, {1, 9}).with(Field::Channel, "a")};
        trial.tap(Button::Swap);
        trial.runTo(20.2);
        trial.tap(Button::Swap);
        QVERIFY(trial.runTo(33));
        trial.tap(Button::Swap);
        trial.runTo(23);
        QVERIFY(!trial.isSet("door") && !trial.isSet("far"));
    }

    void anActorPlacedInADoorHoldsItOpen()
    {
        Trial trial{onFloor().add(Aria, {5, 9}).add(Door, {5, 6, 1, 4})};
        trial.hold(kIdle, 10);
        QVERIFY(trial.isSet("door") && trial.aria().feet.y == 10 * kTile);
        trial.runTo(8);
        QVERIFY(!trial.isSet("door"));
    }

    void piecesWithNoChannelAreNotWiredTogether()
    {
        QVERIFY(!Trial{onFloor().add(Shadow, {1, 9}).add(Switch, {2, 9}).add(Door, {5, 0, 1, 10})}.runTo(8));
    }

    void aGoalIsForTheActiveActorOrForThoseThatItNames()
    {
        const auto level = [](const char* who) {
            return onFloor().add(Aria, {1, 9}).add(Shadow, {9, 9}).add(Goal, {9, 9}).with(Field::For, who);
        };
        for (const char* who : {"active", "aria", "shadow", "all"}) {
            const std::string_view name = who;
            Trial swapped{level(who)};
            swapped.hold(kIdle, 5);
            QVERIFY(swapped.state.outcome == Outcome::Running);
            swapped.tap(Button::Swap);
            QCOMPARE(swapped.state.outcome == Outcome::Win, name == "active" || name == "shadow");

            Trial joined{level(who)};
            joined.runTo(9.3);
            QCOMPARE(joined.state.outcome == Outcome::Win, name != "shadow");
        }
    }

    void nothingChangesAfterAWinOrWithoutAnActor()
    {
        for (const LevelBuilder& level : {onFloor().add(Aria, {1, 9}).add(Goal, {1, 9}), onFloor()}) {
            Trial trial{level};
            trial.hold(kIdle);
            const State before = trial.state;
            trial.hold(kRight, 10);
            QVERIFY(trial.state == before && trial.events.empty());
        }
    }

    void aPieceOfOneWorldExistsOnlyThere()
    {
        LevelBuilder level = onFloor().add(Aria, {1, 9}).add(Shard, {3, 9}).with(Field::World, "mirror");
        level.add(Wall, {5, 0, 1, 10}).with(Field::World, "normal");
        Trial trial{level.add(Wall, {9, 0, 1, 10}).with(Field::World, "mirror")};
        QVERIFY(!trial.runTo(7) && !trial.isSet("shard"));
        trial.tap(Button::Mirror);
        QVERIFY(trial.runTo(7) && !trial.runTo(11));
        QVERIFY(trial.runTo(2) && trial.isSet("shard"));
    }

    void aFlipThatWouldBuryEitherActorIsRefused()
    {
        LevelBuilder level = onFloor().add(Aria, {1, 9}).add(Shadow, {5, 9});
        Trial trial{LevelBuilder{level}.add(Wall, {5, 9}).with(Field::World, "mirror")};
        trial.tap(Button::Mirror);
        QVERIFY(trial.state.realm == Realm::Normal);
        QVERIFY(trial.latest.at(EventKind::FlipRefused).actor == Actor::Shadow);

        Trial unharmed{level.add(ShadowWall, {5, 9}).with(Field::World, "mirror")};
        unharmed.tap(Button::Mirror);
        QVERIFY(unharmed.state.realm == Realm::Mirror);
    }

    void theRulesCanTurnTheMirrorWorldOff()
    {
        Trial trial{onFloor().add(Aria, {1, 9}).rules({.mirrorWorld = false})};
        trial.tap(Button::Mirror);
        QVERIFY(trial.state.realm == Realm::Normal && trial.counts.empty());
    }

    void aThrowFliesLevelFor84TicksAt16TilesASecond()
    {
        Trial trial{onFloor().add(Shadow, {30, 9}).add(ShadowWall, {20, 0, 1, 10}).add(Ledge, {15, 9})};
        trial.hold(kLeft);
        trial.hold(kIdle);
        const Point start = trial.world.body(trial.state, Actor::Shadow).centre();
        trial.tap(Button::Act);
        trial.tap(Button::Act);
        QCOMPARE(trial.counts[EventKind::Threw], 1);
        QCOMPARE(4 + trial.holdFor(kIdle, EventKind::ThrowEnded), 84);
        QVERIFY((trial.latest[EventKind::ThrowEnded].place == start - Point{toUnits(22.4), 0}));
    }

    void ariaDoesNotThrow()
    {
        Trial trial{beforeADoor()};
        trial.tap(Button::Act);
        QVERIFY(trial.counts.empty());
    }

    void aThrowPassesASlitOfSixPixelsAndEndsOnItsSwitch()
    {
        for (const double slit : {6.0 / 16, 5.9 / 16}) {
            const double top = 10 - 7.5 / 16 - slit / 2;
            LevelBuilder level = onFloor().add(Shadow, {1, 9}).add(Switch, {8, 9}).add(Switch, {10, 9});
            Trial trial{level.add(Wall, {5, 0, 1, top}).add(Wall, {5, top + slit, 1, 1})};
            QVERIFY(trial.holdFor({Button::Act}, EventKind::ThrowEnded) < 30);
            QCOMPARE(trial.isSet("switch"), slit == 6.0 / 16);
            QVERIFY(!trial.isSet("switch-2"));
        }
    }
};

QTEST_APPLESS_MAIN(PiecesTest)
#include "PiecesTest.moc"
