#include "shared/sim/Echoes.h"

#include "shared/sim/Crumble.h"
#include "shared/sim/Snapshot.h"
#include "tests/shared/sim/Trial.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

constexpr Input kAct{Button::Act};
constexpr Input kLeap{Button::Right, Button::Jump};

LevelBuilder withLight(double x = 5)
{
    return onFloor().add(Light, {x, 9}).rules({.hearts = std::nullopt, .mirrorWorld = false});
}

double pixels(Unit units)
{
    return static_cast<double>(units) / kPixel;
}

/// How far above the floor the light gets while these keys are held, and then none.
double riseOf(Trial& trial, Input input, int held, int ticks = 60)
{
    Unit top = trial.active().feet.y;
    for (int tick = 0; tick < ticks; ++tick) {
        trial.hold(tick < held ? input : kIdle);
        top = std::min(top, trial.active().feet.y);
    }
    return pixels(10 * kTile - top);
}

/// The width of the run of x, around `middle`, at which `works(x)`.
template <class Works>
double windowAround(Unit middle, Works works)
{
    constexpr Unit kStep = kPixel / 8;
    int count = 0;
    for (Unit x = middle - 2 * kTile + kStep / 2; x < middle + 2 * kTile; x += kStep)
        count += static_cast<int>(works(x));
    return pixels(count * kStep);
}

} // namespace

class EchoesTest : public QObject {
    Q_OBJECT

private slots:
    void theLightRunsAndJumpsByItsFigures()
    {
        Trial trial{withLight()};
        QCOMPARE(trial.world.body(trial.state, Actor::Light).height(), 12 * kPixel);
        QCOMPARE(trial.holdUntil(kRight, [&] { return trial.active().vx == 100 * kPixel / 60; }), 7);
        const Unit from = trial.active().feet.x;
        trial.hold(kIdle, 10);
        QCOMPARE(rounded(pixels(trial.active().feet.x - from)), 4);
        QCOMPARE(rounded(riseOf(trial, kJump, 60) * 10), 508);

        trial.hold(kIdle);
        trial.hold(kLeap);
        const int ground = trial.active().vx;
        trial.hold(kLeap);
        QCOMPARE(trial.active().vx - ground, 600 * kPixel / 3600);
        trial.hold(kJump);
        QCOMPARE(trial.active().vx - ground, (600 - 350) * kPixel / 3600);
        trial.hold(kIdle);
        QCOMPARE(trial.active().vy, -110 * kPixel / 60 + 900 * kPixel / 3600);
        trial.holdUntil(kIdle, [&] { return trial.active().vy >= 0; });
        const int atTheTop = trial.active().vy;
        trial.hold(kIdle);
        QCOMPARE(trial.active().vy - atTheTop, 1500 * kPixel / 3600);

        Trial falling{LevelBuilder{}.add(Light, {5, 0})};
        falling.hold(kIdle, 30);
        QCOMPARE(falling.active().vy, 280 * kPixel / 60);
    }

    void aRunningGhostPressesAPlateForAQuarterSecondThreeSecondsLate()
    {
        for (int offset = 0; offset < 10; ++offset) {
            Trial trial{withLight(5 + offset / 96.0).add(Plate, {10, 9}, "plate").with(Field::Channel, "a")};
            const Box plate = trial.piece("plate").box;
            trial.hold(kIdle, 180);
            trial.holdUntil(kRight,
                            [&] { return trial.world.body(trial.state, Actor::Light).overlaps(plate); });
            const Tick lightCame = trial.state.tick;
            trial.runTo(15);
            trial.hold(kAct);
            trial.holdUntil(kIdle, [&] { return trial.isSet("plate"); });
            QCOMPARE(trial.state.tick - lightCame, 180);
            const int pressed = trial.holdUntil(kIdle, [&] { return !trial.isSet("plate"); });
            QVERIFY2(pressed == 14 || pressed == 15, std::to_string(pressed).c_str());
        }
    }

    void aStandOnAPlateHasAWindowOf24Or40Pixels()
    {
        for (const auto& [cells, window] : {std::pair{1.0, 24.0}, {2.0, 40.0}}) {
            Trial trial{withLight().add(Plate, {20, 9, cells, 1}, "plate")};
            QCOMPARE(windowAround(trial.piece("plate").box.centre().x,
                                  [&](Unit x) {
                                      trial.active().feet.x = x;
                                      trial.hold(kIdle);
                                      return trial.isSet("plate");
                                  }),
                     window);
        }
    }

    void landingOnAGhostHasAWindowOf20Pixels()
    {
        Trial trial{withLight()};
        trial.hold(kAct);
        const State cast = trial.state;
        QCOMPARE(windowAround(cast.ghosts[0].feet().x,
                              [&](Unit x) {
                                  trial.state = cast;
                                  trial.active() = {.feet = {x, 8 * kTile}};
                                  trial.hold(kIdle, 20);
                                  return trial.active().feet.y == 10 * kTile - 12 * kPixel;
                              }),
                 20.0);
    }

    void aRiderOnAReplayedJumpTopsOutShortOfFourTiles()
    {
        Trial trial{withLight()};
        trial.hold(kIdle, 120);
        trial.hold(kJump, 50);
        trial.hold(kAct);
        trial.hold(kJump, 2);
        trial.holdFor(kIdle, EventKind::Landed);
        QCOMPARE(trial.active().feet.y, trial.world.body(trial.state.ghosts[0]).top);
        Unit top = trial.active().feet.y;
        for (int tick = 0; tick < 180; ++tick) {
            trial.hold(kIdle);
            QVERIFY(trial.active().grounded &&
                    trial.active().feet.y == trial.world.body(trial.state.ghosts[0]).top);
            top = std::min(top, trial.active().feet.y);
        }
        QCOMPARE(rounded(pixels(10 * kTile - top) * 10), 628);
    }

    void aGhostRetracesTheMemoryStandsAndFades()
    {
        for (const int before : {40, 300}) {
            Trial trial{withLight().add(Plate, {0, 9, 60, 1}, "plate").add(Ledge, {0, 7, 60, 1})};
            std::vector<Point> places;
            for (int tick = 1; tick <= before; ++tick) {
                trial.hold(tick == before ? kRight.with(kAct) : kRight);
                places.push_back(trial.active().feet);
            }
            const int length = std::min(before, 180);
            QCOMPARE(trial.state.memory.size(), length);
            for (int age = 1; age <= length; ++age) {
                trial.hold(kJump);
                QVERIFY(trial.state.ghosts[0].feet() ==
                        places[static_cast<std::size_t>(before - length + age - 1)]);
            }
            QCOMPARE(trial.holdUntil(kIdle, [&] { return !trial.isSet("plate"); }), 240);
            QCOMPARE(trial.holdFor(kIdle, EventKind::GhostFaded), 30);
            QVERIFY(trial.state.ghosts.empty());
        }
    }

    void aThirdCastEndsTheOldestAndTheMemoryStays()
    {
        Trial trial{withLight()};
        trial.hold(kRight, 200);
        trial.hold(kAct, 20);
        QCOMPARE(trial.state.ghosts.size(), 1U);
        trial.hold(kIdle);
        trial.tap(Button::Act);
        QVERIFY(trial.state.ghosts[0].path[21] == trial.state.ghosts[1].path[0]);
        // A fading ghost still takes a place.
        trial.holdUntil(kIdle, [&] { return !trial.state.ghosts[0].isSolid(); });
        const Memory second = trial.state.ghosts[1].path;
        trial.hold(kAct);
        QVERIFY(trial.events.has(EventKind::GhostDropped));
        QVERIFY(trial.state.ghosts.size() == 2 && trial.state.ghosts[0].path == second);
    }

    void aShrineMirrorsTheMemoryAndAVeilStopsIt()
    {
        Trial trial{withLight().add(Shrine, {10, 8, 1, 2}).add(Wall, {12, 0, 1, 10}).add(Veil, {13.5, 9})};
        trial.runTo(10.5);
        trial.hold(kAct);
        const Ghost ghost = trial.state.ghosts[0];
        for (Tick index = 0; index < ghost.path.size(); ++index)
            QVERIFY((ghost.path[index] == Point{21 * kTile - trial.state.memory[index].x, 10 * kTile}));
        const Tick arrival = expectedArrival(trial.world, ghost, Realm::Normal);
        QCOMPARE(trial.holdUntil(kIdle, [&] { return !trial.state.ghosts[0].isSolid(); }), arrival + 240);
        const Unit into = toUnits(14.5) - trial.world.body(trial.state.ghosts[0]).left;
        QVERIFY(into > 0 && into <= 2 * kPixel);

        Trial passing{withLight().add(Veil, {8, 5, 1, 5})};
        QVERIFY(passing.runTo(12));
    }

    void aGhostCarriesAnyActorButHoldsNoDoorAndTakesNothing()
    {
        Trial trial{withLight()
                        .add(Plate, {6, 9})
                        .with(Field::Channel, "a")
                        .add(Door, {7, 9}, "door")
                        .with(Field::Channel, "a")};
        trial.runTo(7.5);
        trial.hold(kAct);
        trial.runTo(12);
        trial.hold(kIdle, 60);
        QVERIFY(trial.state.ghosts[0].isSolid() &&
                trial.world.body(trial.state.ghosts[0]).overlaps(trial.piece("door").box));
        QVERIFY(!trial.isSet("door"));

        Trial ferry{
            withLight(6).add(Aria, {2, 9}).add(Shrine, {10, 9}).add(Shard, {12, 9.5, 0.5, 0.5}, "low")};
        ferry.tap(Button::Swap);
        ferry.hold(kIdle, 100);
        ferry.runTo(10.4);
        ferry.hold(kAct);
        ferry.aria() = {.feet = {ferry.state.ghosts[0].feet().x, 9 * kTile}};
        ferry.hold(kIdle, 200);
        QVERIFY((ferry.aria().feet == Point{ferry.state.ghosts[0].feet().x, 10 * kTile - 12 * kPixel}));
        QVERIFY(std::abs(ferry.aria().feet.x - toUnits(10.5)) < kTile / 2);
        QVERIFY(!ferry.isSet("low"));
        ferry.hold(kIdle, 240);
        QCOMPARE(ferry.aria().feet.y, 10 * kTile);
    }

    void aGhostIsAStepOnlyWithinAPixelAndAHalf()
    {
        for (const auto& [below, lands] : {std::pair{kPixel * 3 / 2, true}, {kPixel * 3 / 2 + 1, false}}) {
            Trial trial{withLight()};
            trial.hold(kAct);
            const Box ghost = trial.world.body(trial.state.ghosts[0]);
            trial.active() = {.feet = {ghost.centre().x, ghost.top + below}};
            trial.hold(kIdle, 20);
            QCOMPARE(trial.active().feet.y == ghost.top, lands);
        }
    }

    void crumbleBreaksTileByTileAndGrowsBackOnceClear()
    {
        Trial trial{withLight().add(Crumble, {20, 9, 4, 1}, "crumble")};
        const PieceIndex piece = trial.world.pieceWithId("crumble");
        trial.active() = {.feet = {toUnits(21.5), toUnits(8.9)}};
        trial.holdFor(kIdle, EventKind::CrumbleCracked);
        QCOMPARE(trial.holdFor(kIdle, EventKind::CrumbleBroke), 30);
        QVERIFY(isBroken(trial.state, {piece, 0, 1}) && !isBroken(trial.state, {piece, 0, 0}));
        const State broken = trial.state;
        trial.hold(kIdle, 400);
        QCOMPARE(trial.active().feet.y, 10 * kTile);
        QVERIFY(isBroken(trial.state, {piece, 0, 1}));
        trial.holdFor(kJump, EventKind::CrumbleGrew);
        QVERIFY(trial.world.body(trial.state, Actor::Light).bottom <= 9 * kTile);

        trial.state = broken;
        trial.active() = {.feet = {toUnits(5), 10 * kTile}};
        QCOMPARE(trial.holdFor(kIdle, EventKind::CrumbleGrew), 180);
    }

    void aGhostCracksCrumble()
    {
        Trial trial{LevelBuilder{}
                        .add(Platform, {0, 10, 12, 1})
                        .add(Crumble, {12, 10, 8, 1})
                        .add(Light, {5, 9})
                        .add(Shrine, {10, 9})};
        trial.runTo(10.4);
        QCOMPARE(trial.counts[EventKind::CrumbleCracked], 0);
        trial.hold(kAct);
        trial.hold(kIdle, 100);
        QCOMPARE(trial.counts[EventKind::CrumbleBroke], 4);
    }

    void aRespawnEmptiesTheMemoryAndMendsTheCrumble()
    {
        Trial trial{withLight().add(Crumble, {7, 9, 4, 1})};
        const State fresh = trial.state;
        trial.hold(kLeap, 45);
        trial.hold(kAct);
        QVERIFY(!trial.state.cracks.empty());
        trial.hold({Button::Respawn});
        QVERIFY(trial.state.memory.empty() && trial.state.ghosts.empty() && trial.state.cracks.empty());
        QVERIFY(trial.state.actors == fresh.actors);
    }

    void aCopyOrASnapshotGoesOnIdentically()
    {
        Trial trial{withLight().add(Crumble, {7, 9, 4, 1}).add(Shrine, {9, 7, 1, 2})};
        trial.hold(kLeap, 42);
        trial.hold(kRight.with(kAct));
        trial.hold(kIdle);
        trial.hold(kJump, 3);
        QVERIFY(trial.state.ghosts[0].reflected && !trial.state.cracks.empty());
        const State copy = trial.state;
        const Hash atTheCopy = trial.hash();
        const Restored restored = restore(trial.world, takeSnapshot(trial.world, copy));
        QVERIFY(restored.misfits.empty());
        const auto playOn = [&](const State& from) {
            trial.state = from;
            trial.hold(kJump, 40);
            trial.hold(kLeft.with(kAct), 250);
            return trial.hash();
        };
        const Hash end = playOn(copy);
        QCOMPARE(stateHash(trial.world, copy), atTheCopy);
        QCOMPARE(playOn(restored.state), end);
    }

    void theHashTellsMemoriesApart()
    {
        Trial there{withLight()};
        Trial back{withLight()};
        there.hold(kIdle, 100);
        back.hold(kJump, 50);
        back.hold(kIdle, 50);
        QVERIFY(there.state.actors == back.state.actors);
        QVERIFY(there.hash() != back.hash());
        there.hold(kIdle, 180);
        back.hold(kIdle, 180);
        QCOMPARE(there.hash(), back.hash());
    }
};

QTEST_APPLESS_MAIN(EchoesTest)
#include "EchoesTest.moc"
