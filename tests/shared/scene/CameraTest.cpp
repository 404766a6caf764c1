#include "shared/scene/Camera.h"

#include "shared/core/Random.h"
#include "tests/shared/scene/Show.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

constexpr Rect kHudPanel{12, 12, 520, 96};

Room roomAt(std::string name, std::string from, TileRect area)
{
    return {.name = std::move(name), .from = std::move(from), .area = area};
}

/// Two rooms on one floor. Their areas overlap from 24 to 30, where the second one's waystone is.
LevelBuilder twoRooms()
{
    return LevelBuilder{100, 20}
        .rules({.hearts = std::nullopt})
        .add(Platform, {0, 17, 100, 3})
        .add(Aria, {3, 16})
        .add(Checkpoint, {27, 16}, "stone")
        .room(roomAt("First", "start", {0, 3, 30, 15}))
        .room(roomAt("Second", "stone", {24, 3, 38, 15}));
}

std::string roomOf(const Show& show)
{
    return show.scene.framedRoom() != nullptr ? show.scene.framedRoom()->name : "none";
}

void walkTo(Show& show, double x)
{
    const auto gap = [&] { return x - toTiles(show.state.actor(show.state.active).feet.x); };
    for (int tick = 0; tick < 2000 && std::abs(gap()) > 0.15; ++tick)
        show.run(1, {gap() > 0 ? Button::Right : Button::Left});
}

ViewStage randomStage(Random& random)
{
    const double ratio = random.between(1, 3);
    const Vec2 size{1.0 * random.between(360, 2000), 1.0 * random.between(320, 1400)};
    ViewStage stage{size * ratio, ratio};
    stage.covers.push_back(Rect::at(Vec2{9, 9} * ratio, Vec2{size.x * 0.6, 80} * ratio));
    if (random.oneIn(2))
        for (const Rect& thumb : {Rect{10, size.y - 80, 140, 70}, Rect{size.x - 80, size.y - 200, 70, 190}})
            stage.covers.push_back(Viewport{{}, ratio}.toPixels(thumb));
    return stage;
}

/// Whether that part of the level is on the surface and under no cover, give or take a pixel.
bool isClear(const Camera& camera, const Rect& part)
{
    const Rect pixels = grown(camera.viewport(1).toPixels(part), -1.01);
    return Rect::at({}, camera.stage().pixels).contains(pixels) &&
           std::ranges::none_of(camera.stage().covers,
                                [&](const Rect& cover) { return cover.intersects(pixels); });
}

void rest(Camera& camera, Vec2 target, int ticks = 300)
{
    for (; ticks > 0; --ticks)
        camera.follow(target);
}

/// The rims of the badges that point to someone of that colour.
std::vector<Shape> badgesOf(const DrawList& list, Colour tint)
{
    std::vector<Shape> rims = shapesOf(list, ShapeKind::Ellipse, tint);
    std::erase_if(rims, [](const Shape& shape) { return shape.outline == 0; });
    return rims;
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void anyAreaIsShownWholeAndClearAndThenAtASizeThatCanBePlayed()
    {
        Random random{1};
        int framed = 0;
        for (int round = 0; round < 400; ++round) {
            const Rect area{1.0 * random.between(0, 60), 1.0 * random.between(0, 20),
                            1.0 * random.between(6, 60), 1.0 * random.between(5, 30)};
            const auto somewhere = [&] {
                return area.topLeft() + Vec2{0.5 + random.fraction() * (area.width - 1),
                                             0.5 + random.fraction() * (area.height - 1)};
            };
            const ViewStage stage = randomStage(random);
            const Rect bounds{0, 0, area.right() + random.between(0, 40),
                              area.bottom() + random.between(0, 9)};
            Vec2 target = somewhere();
            Camera camera{bounds, target};
            camera.frame(area, true);
            camera.setStage(stage);
            camera.jumpTo(target);
            QVERIFY(isClear(camera, area));

            target = somewhere();
            rest(camera, target);
            const Viewport still = camera.viewport(1);
            QVERIFY(still.scale >= 11 * stage.ratio && still.scale <= playScale(stage.pixels));
            QCOMPARE(still.scale, std::floor(still.scale));
            QVERIFY(isClear(camera, around(target, 0.8, 0.8)));
            if (Framing{bounds, stage}.fits(area)) {
                ++framed;
                QVERIFY(isClear(camera, area));
                rest(camera, somewhere(), 30);
                QVERIFY((camera.viewport(1).origin - still.origin).length() * still.scale < 1.5);
            }
        }
        QVERIFY(framed > 200 && framed < 390);
    }

    void anActorWhoMovesAmongAreasIsNeverOutOfView()
    {
        Random random{2};
        for (int round = 0; round < 60; ++round) {
            const Rect bounds{0, 0, 150, 90};
            Vec2 target{75, 45};
            Vec2 speed;
            Camera camera{bounds, target};
            camera.setStage(randomStage(random));
            for (int tick = 0; tick < 600; ++tick) {
                if (tick % 50 == 0) {
                    speed = Vec2{random.fraction() - 0.5, 3 * (random.fraction() - 0.5)} * 0.4;
                    const Vec2 size{1.0 * random.between(10, 50), 1.0 * random.between(8, 30)};
                    camera.frame(Rect::at(target - (random.oneIn(2) ? size : Vec2{}), size) & bounds, true);
                }
                speed = grown(bounds, -2).contains(target + speed) ? speed : -speed;
                target = target + speed;
                camera.follow(target, speed);
                QVERIFY(grown(camera.viewport(1).visibleIn(camera.stage().pixels), 0.2).contains(target));
            }
        }
    }

    void itEasesFromRoomToRoomAndACalmOneCuts()
    {
        for (const bool calm : {false, true}) {
            Show show{twoRooms().build()};
            show.scene.setCalm(calm);
            show.scene.setStage({.covers = {kHudPanel}});
            int moves = 0;
            double longest = 0;
            for (int tick = 0; tick < 400; ++tick) {
                const double before = show.frame().visible().right();
                show.run(1, {Button::Right});
                const double now = show.frame().visible().right();
                QVERIFY(now >= before - 0.05 &&
                        std::abs(show.frame(0).visible().right() - (calm ? now : before)) < 0.06);
                moves += static_cast<int>(now - before > 0.05);
                longest = std::max(longest, now - before);
            }
            QVERIFY(show.frame().visible().contains(Rect{24.1, 3, 37.8, 15}));
            QVERIFY(calm ? moves == 1 : moves > 25 && longest < 2);
        }
    }

    void whereAreasOverlapTheRoomOfTheWaystoneWins()
    {
        Show show{twoRooms().build()};
        for (const auto& [x, room] : {std::pair{26.0, "First"},
                                      {28.0, "Second"},
                                      {23.5, "Second"},
                                      {22.0, "First"},
                                      {25.0, "Second"},
                                      {62.5, "Second"},
                                      {66.0, "none"}}) {
            walkTo(show, x);
            QCOMPARE(roomOf(show), room);
        }
        QCOMPARE(roomOfPlayer(show.world, show.state)->name, "Second");
    }

    void aJumpOutOfTheTopStaysInTheRoom()
    {
        Show show{LevelBuilder{30, 40}
                      .add(Platform, {0, 37, 30, 3})
                      .add(Aria, {3, 36})
                      .room(roomAt("Above", "start", {0, 20, 30, 15}))
                      .room(roomAt("Below", "other", {0, 35, 30, 5}))
                      .build()};
        for (int tick = 0; tick < 120; ++tick) {
            show.run(1, tick < 40 ? Input{Button::Jump} : Input{});
            QCOMPARE(roomOf(show), "Below");
        }
    }

    void anAreaOutsideTheLevelIsNone()
    {
        Show show{lightOnAFloor().room(roomAt("Astray", "start", {40, 0, 10, 10})).build()};
        Show plain{lightOnAFloor().build()};
        QVERIFY(show.frame() == plain.frame());
    }

    void aSwapGoesToTheOtherRoomAndPointsBack()
    {
        Show show{twoRooms().add(Shadow, {55, 16}).build()};
        show.scene.setStage({.covers = {kHudPanel}});
        QCOMPARE(badgesOf(show.frame(), colour::kBlue).size(), 1U);
        show.run(1, {Button::Swap});
        show.run(100);
        QCOMPARE(roomOf(show), "Second");
        const DrawList list = show.frame();
        QVERIFY(badgesOf(list, colour::kBlue).empty());
        const Rect badge = badgesOf(list, colour::kWhite).at(0).rect;
        QVERIFY(list.visible().contains(badge) && badge.x < list.visible().x + 1);
    }

    void anActorBehindAnotherOrUnderTheHudGetsABadge()
    {
        const auto badges = [](TileRect place) {
            Show show{lightOnAFloor().add(Aria, {9, 13}).add(Shadow, place).build()};
            show.scene.setStage({.covers = {kHudPanel}});
            std::vector<Shape> found = badgesOf(show.frame(), colour::kBlue);
            std::erase_if(found, [&](const Shape& rim) {
                return show.viewport.toPixels(rim.rect).intersects(kHudPanel);
            });
            return found.size();
        };
        QCOMPARE(badges({12, 13}), 0U);
        QCOMPARE(badges({9, 13}), 1U);
        QCOMPARE(badges({3, 1}), 1U);
    }

    void noBadgeCoversTheActiveActor()
    {
        Show show{lightOnAFloor().add(Aria, {5, 13}).add(Shadow, {5, 13}).build()};
        const DrawList list = show.frame();
        const Rect body = inTiles(show.world.body(show.state, show.state.active));
        for (const Colour tint : {colour::kBlue, colour::kLight})
            QVERIFY(!badgesOf(list, tint).at(0).rect.intersects(body));
    }

    void rockGoesOnOnlyWhereNobodyCanCome()
    {
        const auto rockAt = [](double roofWidth, Vec2 place) {
            Show show{LevelBuilder{16, 9}
                          .add(Platform, {0, 8, 6, 1})
                          .add(Platform, {9, 8, 7, 1})
                          .add(Wall, {0, 0, 1, 8})
                          .add(Wall, {15, 0, 1, 8})
                          .add(Platform, {1, 0, roofWidth, 1})
                          .add(Aria, {3, 7})
                          .build()};
            return std::ranges::any_of(shapesOf(show.frame(), ShapeKind::Block, colour::kPlatform),
                                       [&](const Shape& rock) { return rock.rect.contains(place); });
        };
        for (const Vec2 beyond : {Vec2{-3, 4}, {19, 4}, {8, -2}, {-3, -2}})
            QVERIFY(rockAt(14, beyond) && !rockAt(12, beyond));
        QVERIFY(rockAt(12, {3, 11}));
        QVERIFY(!rockAt(14, {7.5, 11}));
    }

    void aSignOfAnotherRoomShowsOnlyThereOrInALook()
    {
        Show show{twoRooms().add(Sign, {30.5, 16}).with(Field::Text, std::string{"Later"}).build()};
        const auto isShown = [&] {
            show.run(100);
            return !shapesOf(show.frame(), ShapeKind::Rounded, colour::kCard).empty();
        };
        QVERIFY(!isShown());
        show.scene.look(true);
        QVERIFY(isShown());
        show.scene.look(false);
        QVERIFY(!isShown());
        walkTo(show, 28);
        QVERIFY(isShown());
    }

    void aLookGoesOverAllOfAnyLevelAndComesBack()
    {
        Random random{3};
        for (int round = 0; round < 24; ++round) {
            const Rect bounds{0, 0, 1.0 * random.between(30, 260),
                              1.0 * random.between(17, round % 3 == 0 ? 200 : 30)};
            const Vec2 target{random.fraction() * bounds.width, random.fraction() * bounds.height};
            Camera camera{bounds, target};
            camera.setStage(randomStage(random));
            camera.setCalm(round % 2 == 0);
            const Viewport before = camera.viewport(1);
            std::vector<Vec2> unseen(40);
            for (Vec2& place : unseen)
                place = {random.fraction() * bounds.width, random.fraction() * bounds.height};
            camera.look(true, random.oneIn(2) ? 1 : -1);
            for (int turn = 0; turn < 3000 && !unseen.empty(); ++turn) {
                rest(camera, target, 10);
                const Rect view = camera.viewport(1).visibleIn(camera.stage().pixels);
                std::erase_if(unseen, [&](Vec2 place) { return view.contains(place); });
            }
            QVERIFY(unseen.empty());
            camera.look(false, 1);
            rest(camera, target);
            QVERIFY(camera.viewport(1).scale == before.scale &&
                    (camera.viewport(1).origin - before.origin).length() * before.scale < 1.5);
        }
    }

    void aSpotIsBroughtIntoView()
    {
        Random random{4};
        for (int round = 0; round < 100; ++round) {
            const Vec2 target{10, 10};
            Camera camera{{0, 0, 400, 60}, target};
            camera.setStage(randomStage(random));
            if (random.oneIn(2))
                camera.frame(Rect{0, 0, 30, 17}, false);
            const Rect spot{1.0 * random.between(0, round % 2 == 0 ? 40 : 398), 1.0 * random.between(0, 58),
                            2, 2};
            camera.showSpot(spot);
            rest(camera, target);
            QVERIFY(isClear(camera, spot));
        }
    }
};

QTEST_APPLESS_MAIN(CameraTest)
#include "CameraTest.moc"
