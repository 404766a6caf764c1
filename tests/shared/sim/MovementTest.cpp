#include "tests/shared/sim/Trial.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// How far a jump from here rises.
Unit riseOfAJump(Trial& trial)
{
    const Unit start = trial.active().feet.y;
    trial.holdUntil(kJump, [&] { return trial.active().vy >= -52; });
    return start - trial.active().feet.y;
}

/// Aria in the middle of a platform six tiles wide, with nothing else around.
LevelBuilder riding(Pair travel, double speed)
{
    LevelBuilder builder{60, 40};
    builder.add(Aria, {22.5, 19}).add(MovingPlatform, {20, 20, 6, 1});
    return builder.with(Field::Travel, travel).with(Field::Speed, speed);
}

Box platformNow(const Trial& trial)
{
    return trial.world.boxAt(trial.piece("moving_platform"), trial.state.tick);
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void aBodyStandsOnTheMiddleOfItsRectangleFacingRight()
    {
        Trial trial{onFloor().add(Shadow, {1, 9}).add(Aria, {4, 7, 2, 3})};
        QVERIFY(trial.state.active == Actor::Aria && trial.aria().facing == Facing::Right);
        QVERIFY(trial.aria().grounded);
        QVERIFY((trial.world.body(trial.state, Actor::Aria) ==
                 Box{75 * kPixel, 145 * kPixel, 85 * kPixel, 160 * kPixel}));
        QCOMPARE(trial.world.body(trial.state, Actor::Shadow).width(), 10 * kPixel);
        QCOMPARE(trial.world.body(trial.state, Actor::Shadow).height(), 15 * kPixel);
    }

    void actorsRunAndJumpByTheirFigures_data()
    {
        QTest::addColumn<bool>("isShadow");
        QTest::addColumn<double>("run");
        QTest::addColumn<double>("jump");
        QTest::addColumn<int>("riseInHundredths");
        QTest::newRow("Aria") << false << 7.5 << 14.5 << 311;
        QTest::newRow("Shadow") << true << 8.8 << 14.0 << 290;
    }

    void actorsRunAndJumpByTheirFigures()
    {
        QFETCH(const bool, isShadow);
        QFETCH(const double, run);
        QFETCH(const double, jump);
        QFETCH(const int, riseInHundredths);
        Trial trial{onFloor().add(isShadow ? Shadow : Aria, {5, 9})};
        const Unit top = rounded(run * kTile / 60);
        const Unit speedingUp = 1200 * kPixel / 3600;
        const Unit slowing = 1800 * kPixel / 3600;
        const Unit gravity = 520 * kPixel / 3600;

        trial.hold(kRight);
        QCOMPARE(trial.active().feet.x, toUnits(5.5) + speedingUp);
        trial.hold(kRight, 20);
        QCOMPARE(trial.active().vx, top);
        trial.hold(kLeft);
        QCOMPARE(trial.active().vx, top - slowing);
        QVERIFY(trial.active().facing == Facing::Left);
        trial.hold(kLeft.with(kRight));
        QCOMPARE(trial.active().vx, top - 2 * slowing);
        trial.hold(kIdle, 3);
        QCOMPARE(trial.active().vx, 0);

        trial.hold(kJump);
        QCOMPARE(trial.active().feet.y, 10 * kTile - rounded(jump * kTile / 60) + gravity);
        trial.holdFor(kIdle, EventKind::Landed);
        QCOMPARE(rounded(100 * toTiles(riseOfAJump(trial))), riseInHundredths);
    }

    void aFallIsNoFasterThan380PixelsASecond()
    {
        Trial trial{LevelBuilder{10, 100}.add(Aria, {1, 0})};
        trial.hold(kIdle, 100);
        QCOMPARE(trial.aria().vy, 380 * kPixel / 60);
    }

    void onlyAriaClimbsAThreeTileStep()
    {
        for (const EntityType actor : {Aria, Shadow}) {
            Trial trial{onFloor().add(actor, {5, 9}).add(Platform, {6, 7, 20, 3})};
            trial.hold(kRight.with(kJump), 70);
            QCOMPARE(trial.active().feet.y, (actor == Aria ? 7 : 10) * kTile);
        }
        Trial trial{onFloor().add(Shadow, {5, 9})};
        QCOMPARE(rounded(10.0 * (3 * kTile - riseOfAJump(trial)) / kPixel), 16);
    }

    void aJumpCountsInTheSixTicksAfterAnEdge()
    {
        for (int late = 1; late <= 8; ++late) {
            Trial trial{LevelBuilder{}.add(Aria, {1, 4}).add(Platform, {0, 5, 4, 1})};
            trial.holdUntil(kRight, [&] { return !trial.aria().grounded; });
            trial.hold(kRight, late - 1);
            trial.hold(kJump);
            QCOMPARE(trial.events.has(EventKind::Jumped), late <= 6);
        }
    }

    void aJumpCountsInTheLastSixTicksOfAFall()
    {
        const LevelBuilder level = onFloor().add(Aria, {1, 4});
        const int fall = Trial{level}.holdFor(kIdle, EventKind::Landed);
        for (int early = 1; early <= 8; ++early) {
            Trial trial{level};
            trial.hold(kIdle, fall - early);
            trial.hold(kJump);
            trial.hold(kIdle, 20);
            QCOMPARE(trial.counts[EventKind::Jumped], early <= 6 ? 1 : 0);
        }
    }

    void thereIsNoSecondJumpInTheAir()
    {
        Trial trial{onFloor().add(Aria, {1, 9})};
        for (int taps = 0; taps < 15; ++taps)
            trial.tap(Button::Jump);
        QCOMPARE(trial.counts[EventKind::Jumped], 1);
    }

    void heldButtonsFireOnce()
    {
        Trial trial{onFloor().add(Aria, {1, 9}).add(Shadow, {2, 9}).rules({.hearts = std::nullopt})};
        trial.hold({Button::Swap, Button::Jump, Button::Act, Button::Mirror}, 200);
        trial.hold({Button::Respawn}, 50);
        using enum EventKind;
        for (const EventKind kind : {Swapped, Jumped, Threw, Flipped, Hurt})
            QCOMPARE(trial.counts[kind], 1);
    }

    void theOtherActorGetsNoInputButFallsAndIsNoObstacle()
    {
        Trial trial{onFloor().add(Aria, {1, 9}).add(Shadow, {6, 7})};
        QVERIFY(trial.runTo(9));
        QVERIFY((trial.shadow().feet == Point{toUnits(6.5), 10 * kTile}));
        trial.tap(Button::Swap);
        QVERIFY(trial.state.active == Actor::Shadow);
        trial.tap(Button::Swap);
        QVERIFY(trial.state.active == Actor::Aria);
    }

    void xMovesBeforeY()
    {
        // Falling past a corner: by x first she is over it, and by y first she would be beside it.
        Trial trial{LevelBuilder{}.add(Aria, {1, 1}).add(Platform, {5, 5, 3, 3})};
        trial.aria() = {.feet = {5 * kTile - 5 * kPixel - 10, 5 * kTile - 10}, .vx = 720, .vy = 500};
        trial.hold(kRight);
        QVERIFY(trial.aria().grounded);
    }

    void nobodySnagsOnSeamsFromAnySubPixelStart()
    {
        LevelBuilder level{220, 20};
        for (int x = 0; x < 205; ++x)
            level.add(Platform, {1.0 * x, 10});
        level.add(Aria, {0, 9}).add(Shadow, {0, 9}).add(Lantern, {1, 9});
        Trial trial{level.with(Field::Patrol, Pair{0, 203}).with(Field::Vision, 0.0)};
        for (Unit offset = 0; offset < kPixel; ++offset) {
            trial.state = initialState(trial.world);
            trial.lantern().x += offset;
            const Unit lanternStart = trial.lantern().x;
            for (const Actor actor : trial.world.actors()) {
                // Far enough from the lantern, each of them runs the whole way.
                trial.state.active = actor;
                trial.active().feet.x += offset;
                trial.active().vx = static_cast<std::int16_t>(defaultTuningOf(actor).run);
                while (trial.active().feet.x < 201 * kTile) {
                    trial.state.blinkTicks = 1;
                    step(trial.world, trial.state, kRight, trial.events);
                    QVERIFY(trial.active().grounded && trial.active().vx == defaultTuningOf(actor).run);
                }
            }
            while (trial.state.tick < 6000) {
                trial.state.blinkTicks = 1;
                step(trial.world, trial.state, kIdle, trial.events);
            }
            QCOMPARE(trial.lantern().x, lanternStart + 200 * kTile);
        }
    }

    void aJumpAlongAWallOfTilesRisesAsInFreeAir()
    {
        LevelBuilder level = onFloor().add(Aria, {4, 9});
        for (int y = 0; y < 10; ++y)
            level.add(Wall, {5, 1.0 * y});
        Trial trial{level};
        trial.hold(kRight, 20);
        trial.hold(kRight.with(kJump), 26);
        QCOMPARE(10 * kTile - trial.aria().feet.y, 17'940);
    }

    void aLedgeIsSolidOnlyFromAbove()
    {
        for (int hundredths = 5; hundredths <= 400; hundredths += 5) {
            const double height = hundredths / 100.0;
            Trial trial{onFloor().add(Aria, {4, 9}).add(Ledge, {2, 10 - height, 6, 1})};
            QCOMPARE(riseOfAJump(trial), 17'940);
            trial.holdFor(kIdle, EventKind::Landed);
            QCOMPARE(trial.aria().feet.y, toUnits(height < 3.11 ? 10 - height : 10));
        }
        QVERIFY(Trial{onFloor().add(Aria, {1, 9}).add(Ledge, {4, 9})}.runTo(8));
    }

    void aShadowWallStopsAndBearsOnlyAria()
    {
        Trial trial{onFloor().add(Aria, {1, 9}).add(Shadow, {2, 9}).add(ShadowWall, {5, 0, 1, 10})};
        QVERIFY(!trial.runTo(8));
        QCOMPARE(trial.world.body(trial.state, Actor::Aria).right, 5 * kTile);
        trial.tap(Button::Swap);
        QVERIFY(trial.runTo(8));

        Trial above{onFloor().add(Aria, {1, 4}).add(Shadow, {2, 4}).add(ShadowWall, {0, 5, 5, 1})};
        above.hold(kIdle, 60);
        QCOMPARE(above.aria().feet.y, 5 * kTile);
        QCOMPARE(above.shadow().feet.y, 10 * kTile);
    }

    void anActorPlacedInSolidsIsLiftedClear()
    {
        Trial trial{onFloor().add(Aria, {4, 10}).add(Wall, {4, 8.5, 1, 1})};
        QCOMPARE(trial.aria().feet.y, toUnits(8.5));
        QVERIFY(trial.aria().grounded);
    }

    void aPlatformGoesOutAndBackAtItsSpeed()
    {
        Trial trial{riding({3, -4}, 2)};
        const Box start = platformNow(trial);
        trial.hold(kIdle, 150);
        QVERIFY(platformNow(trial) == start.moved({3 * kTile, -4 * kTile}));
        trial.hold(kIdle, 150);
        QVERIFY(platformNow(trial) == start);
    }

    void aRiderStaysPutAndCanWalkAndJumpAtEveryPhase()
    {
        for (const Pair travel : {Pair{8, 0}, Pair{0, -6}, Pair{0, 6}, Pair{-5.3, 3.7}}) {
            for (const double speed : {2.0, 7.77, 60.0}) {
                Trial trial{riding(travel, speed)};
                for (int tick = 0; tick < 500; ++tick) {
                    const State before = trial.state;
                    trial.hold(kJump);
                    QVERIFY(!trial.aria().grounded && trial.events.has(EventKind::Jumped));
                    trial.state = before;
                    trial.hold(kRight, 10);
                    QVERIFY(trial.aria().grounded);
                    QCOMPARE(trial.aria().feet.x - platformNow(trial).centre().x, 5400);
                    trial.state = before;
                    trial.hold(kIdle);
                    QVERIFY(trial.aria().grounded && trial.events.empty());
                    QVERIFY(
                        (trial.aria().feet == Point{platformNow(trial).centre().x, platformNow(trial).top}));
                }
            }
        }
    }

    void landingAtTopSpeedOnARisingPlatformNeverHurts()
    {
        Trial trial{riding({0, -12}, 9)};
        for (Unit height = 0; height < 2 * kTile; height += 7) {
            trial.state = initialState(trial.world);
            trial.aria() = {.feet = trial.aria().feet - Point{0, height}, .vy = 2280};
            QVERIFY(trial.holdFor(kIdle, EventKind::Landed) > 0);
            QCOMPARE(trial.aria().feet.y, platformNow(trial).top);
        }
        QCOMPARE(trial.counts[EventKind::Hurt], 0);
    }

    void ridingIntoACeilingHurts()
    {
        Trial trial{riding({0, -6}, 2).add(Platform, {20, 15, 6, 1})};
        QVERIFY(trial.holdUntil(kIdle, [&] {
            return trial.events.has(EventKind::Hurt) ||
                   trial.world.body(trial.state, Actor::Aria).top < 16 * kTile;
        }) > 0);
        QCOMPARE(trial.state.hearts, 4);
        QCOMPARE(trial.latest[EventKind::Hurt].piece, trial.world.pieceWithId("moving_platform"));
    }

    void aPlatformPushesAndHurtsOnlyAgainstASolid()
    {
        LevelBuilder level = onFloor().add(Aria, {8, 9}).add(MovingPlatform, {4, 9, 2, 1});
        Trial pushed{level.with(Field::Travel, Pair{6, 0})};
        pushed.hold(kIdle, 400);
        QCOMPARE(pushed.world.body(pushed.state, Actor::Aria).left, 12 * kTile);
        QCOMPARE(pushed.state.hearts, 5);

        Trial squeezed{level.add(Wall, {12, 5, 1, 5})};
        QVERIFY(squeezed.holdFor(kIdle, EventKind::Hurt) > 0);
    }

    void aWallScrapesARiderOffUnhurt()
    {
        Trial trial{riding({12, 0}, 2).add(Wall, {25, 15, 1, 5}).add(Platform, {0, 25, 60, 1})};
        trial.hold(kIdle, 300);
        QCOMPARE(trial.aria().feet.y, 25 * kTile);
        QCOMPARE(trial.state.hearts, 5);
    }
};

QTEST_APPLESS_MAIN(MovementTest)
#include "MovementTest.moc"
