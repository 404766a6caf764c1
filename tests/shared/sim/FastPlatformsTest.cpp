#include "shared/sim/FastPlatforms.h"

#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "tests/shared/sim/Trial.h"
#include "tests/support/Property.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

LevelBuilder withBlade(LevelBuilder builder, TileRect rect, Pair travel, double speed)
{
    return builder.add(MovingPlatform, rect, "blade").with(Field::Travel, travel).with(Field::Speed, speed);
}

Box bladeOf(const Trial& trial)
{
    return trial.world.boxAt(trial.piece("blade"), trial.state.tick);
}

/// A start that differs by up to a tile, so that the blade meets the body at any moment of a tick.
double anyOffset()
{
    return *rc::gen::resize(100, rc::gen::inRange(0, 100)) / 100.0;
}

} // namespace

class FastPlatformsTest : public QObject {
    Q_OBJECT

private slots:
    void aThinFastPlatformPushesAsASlowerOneDoes()
    {
        for (const double speed : {50.0, 60.0}) {
            Trial trial{withBlade(onFloor().add(Aria, {10, 9}), {20.3, 8, 0.25, 2}, {-16, 0}, speed)};
            trial.hold(kIdle, 40);
            QVERIFY(trial.aria().feet.x < 5 * kTile);
            QCOMPARE(trial.counts[EventKind::Hurt], 0);
        }
    }

    void noActorIsPassedFromEitherSide()
    {
        QVERIFY(holds("the actor stays ahead of the blade", [] {
            const int way = *rc::gen::element(-1, 1);
            const EntityType actor = *rc::gen::element(Aria, Shadow, Light);
            Trial trial{withBlade(onFloor().add(actor, {30, 9}), {30 - 5 * way + anyOffset(), 5, 0.01, 5},
                                  {20.0 * way, *rc::gen::element(0.0, 3.0)}, 35 + 25 * anyOffset())};
            for (int tick = 0; tick < 20; ++tick) {
                trial.hold(kIdle);
                RC_ASSERT(way * (trial.active().feet.x - bladeOf(trial).centre().x) > 0);
            }
            RC_ASSERT(trial.counts[EventKind::Hurt] == 0);
        }));
    }

    void oneFromBelowLiftsAndOneFromAboveSqueezes()
    {
        QVERIFY(holds("a sheet that rises carries the actor up", [] {
            Trial trial{withBlade(onFloor().add(*rc::gen::element(Aria, Light), {30, 9}),
                                  {28, 12 + anyOffset(), 5, 0.01}, {0, -12}, 60)};
            trial.hold(kIdle, 10);
            RC_ASSERT(trial.active().feet.y == bladeOf(trial).top);
        }));
        QVERIFY(holds("a sheet that comes down squeezes the actor against the floor", [] {
            Trial trial{withBlade(onFloor().add(*rc::gen::element(Aria, Light), {30, 9}),
                                  {28, 2 + anyOffset(), 5, 0.01}, {0, 12}, 60)};
            trial.hold(kIdle, 10);
            RC_ASSERT(trial.counts[EventKind::Hurt] > 0);
        }));
    }

    void itSqueezesAgainstAWall()
    {
        QVERIFY(holds("the blade does not jump over an actor who has no room", [] {
            Trial trial{withBlade(onFloor().add(Aria, {10, 9}).add(Wall, {7, 0, 1, 10}),
                                  {15 + anyOffset(), 8, 0.01, 2}, {-14, 0}, 60)};
            trial.hold(kIdle, 10);
            RC_ASSERT(trial.counts[EventKind::Hurt] > 0);
        }));
    }

    void aRiderIsNotCarriedThroughOne()
    {
        QVERIFY(holds("the rider stays on its side of the blade", [] {
            LevelBuilder ferry;
            ferry.add(Aria, {20, 9}).add(MovingPlatform, {1, 10, 22, 1});
            ferry.with(Field::Travel, Pair{30, 0}).with(Field::Speed, 60.0);
            Trial trial{withBlade(ferry, {30 + anyOffset(), 8, 0.01, 2}, {-20, 0}, 10)};
            trial.aria().grounded = true;
            for (int tick = 0; tick < 15; ++tick) {
                trial.hold(kIdle);
                RC_ASSERT(trial.aria().feet.x < bladeOf(trial).left);
            }
            RC_ASSERT(trial.counts[EventKind::Hurt] == 0);
        }));
    }

    void itEndsAThrow()
    {
        QVERIFY(holds("a throw never gets behind the blade", [] {
            Trial trial{
                withBlade(onFloor().add(Shadow, {2, 9}), {20 + anyOffset(), 8, 0.01, 2}, {-15, 0}, 36)};
            trial.hold({Button::Act});
            while (trial.state.shadowThrow.inFlight()) {
                RC_ASSERT(trial.state.shadowThrow.centre.x < bladeOf(trial).left);
                trial.hold(kIdle);
            }
        }));
    }

    void versionOneIsStatedWhereverItIsEnough()
    {
        const auto levelAt = [](double width, double speed) {
            return withBlade(onFloor().add(Aria, {10, 9}), {20.3, 8, width, 2}, {-16, 0}, speed).build();
        };
        QCOMPARE(rulesVersionOf(levelAt(0.25, 50)), 1);
        QCOMPARE(rulesVersionOf(levelAt(1, 60)), 1);
        QCOMPARE(rulesVersionOf(levelAt(0.25, 60)), 2);

        const World world{levelAt(0.25, 60)};
        Replay recorded = rerecord(world, {.inputs = {{40, kIdle}}});
        QVERIFY(recorded.rulesVersion == 2);
        recorded.rulesVersion = 1;
        QVERIFY(playToEnd(world, recorded).passed());
        ++recorded.hashes.back().hash;
        QVERIFY(playToEnd(world, recorded).describe().find("version 1 of the rules") != std::string::npos);
    }

    void aPatternsPlatformsCountToo()
    {
        Entity blade{.type = MovingPlatform, .rect = {0, 0, 0.25, 2}};
        blade.set(Field::Travel, Pair{-8, 0}).set(Field::Speed, 60.0);
        const Pattern line{.id = "row",
                           .kind = PatternKind::Line,
                           .items = {blade},
                           .count = 2,
                           .origin = {12, 4},
                           .to = {20, 4}};
        QCOMPARE(rulesVersionOf({{.patterns = {line}}, {{.id = "aria", .type = Aria}}}), 2);
    }
};

QTEST_APPLESS_MAIN(FastPlatformsTest)
#include "FastPlatformsTest.moc"
