#include "shared/scene/Scene.h"

#include "tests/shared/scene/Show.h"
#include "tests/support/Figured.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

#include <set>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

test::LevelBuilder longFloor()
{
    return test::LevelBuilder{200, 40}.add(Platform, {0, 20, 200, 20}).add(Aria, {50, 19});
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void aRunGivesTheSamePicturesHoweverOftenItIsDrawn()
    {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Show often{test::randomLevel(seed)};
            Show seldom{test::randomLevel(seed)};
            test::RandomInput player{seed};
            for (Tick tick = 1; tick <= 400; ++tick) {
                const Input input = player.next();
                often.run(1, input);
                seldom.run(1, input);
                often.frame(0.3);
                if (tick % 20 == 0)
                    QVERIFY2(often.frame(0.7) == seldom.frame(0.7), std::to_string(seed).c_str());
            }
        }
    }

    void actorsAndGhostsAreDrawnAtTheirSize()
    {
        Show show{figured(lightOnAFloor().add(EntityType::Shadow, {15, 13}),
                          "light.width=2 light.height=3 shadow.width=2.5 shadow.height=1.875")
                      .build()};
        const Rect trunk = shapesOf(show.frame(), ShapeKind::Rounded, colour::kBlue).at(0).rect;
        QCOMPARE(trunk.width, 0.6 * 4);
        QCOMPARE(trunk.height, 0.6 * 2);
        show.run(1, {Button::Swap});
        castAfter(show, 10);
        QVERIFY(std::ranges::any_of(shapesOf(show.frame(), ShapeKind::Rounded, colour::kGhost),
                                    [](const Shape& shape) { return shape.rect == Rect{4.5, 11, 2, 3}; }));
    }

    void theViewKeepsUpWithTheFastestFall()
    {
        Show show{figured(LevelBuilder{30, 400}.add(EntityType::Aria, {5, 5}),
                          "aria.fastestFall=80 aria.gravityFalling=300")
                      .build()};
        show.scene.resize({960, 544});
        for (int tick = 0; tick < 200; ++tick) {
            show.run(1);
            QVERIFY(show.frame().visible().contains(inTiles(show.world.body(show.state, Actor::Aria))));
        }
    }

    void motionIsDrawnBetweenTicks()
    {
        Show show{longFloor().build()};
        show.run(30, {Button::Right});
        const auto ringAt = [&](double blend) {
            return shapesOf(show.frame(blend), ShapeKind::Ellipse, colour::kCyan).at(0).rect.centre().x;
        };
        const double x = toTiles(show.state.actor(Actor::Aria).feet.x);
        const double pace = toTiles(defaultTuningOf(Actor::Aria).run);
        QCOMPARE(ringAt(1), x);
        QCOMPARE(ringAt(0.5), x - pace / 2);
        QCOMPARE(ringAt(0), x - pace);
    }

    void theCameraEasesOntoTheActiveActor()
    {
        Show show{longFloor().add(Shadow, {90, 19}).build()};
        const auto centre = [&] { return show.frame().visible().centre().x; };
        QVERIFY(std::abs(centre() - 50.5) < 0.05);

        show.run(1, {Button::Swap});
        QVERIFY(centre() < 53);
        for (int tick = 0; tick < 90; ++tick) {
            const double before = centre();
            show.run(1);
            QVERIFY(centre() >= before && centre() - before < 4);
        }
        QVERIFY(std::abs(centre() - 90.5) < 0.05);
    }

    void theViewIsAScreenAndStaysInTheLevel()
    {
        Show show{test::LevelBuilder{200, 22}.add(Platform, {0, 20, 200, 2}).add(Aria, {1, 19}).build()};
        for (const Vec2 pixels : {Vec2{1280, 720}, {640, 360}, {2560, 1440}, {1024, 768}}) {
            show.scene.resize(pixels);
            const Rect shown = show.frame().visible();
            QVERIFY(shown.width >= kScreenTilesWide && shown.width < kScreenTilesWide + 1);
            QVERIFY(shown.height >= kScreenTilesHigh);
            QVERIFY(std::abs(shown.left()) < 0.05);
        }
    }

    void theWorldChangesSoftly()
    {
        Show show{longFloor().build()};
        std::set<Colour> skies;
        Colour sky = 0;
        for (int tick = 0; tick < 30; ++tick) {
            show.run(1, {Button::Mirror});
            sky = 0;
            show.frame().forEach([&](const Shape& shape) { sky = sky != 0 ? sky : shape.colour; });
            skies.insert(sky);
        }
        QVERIFY(skies.size() > 8);
        QCOMPARE(sky, colour::kMirrorWorld);
    }

    void anUnlockedDoorFallsToTheFloorInPieces()
    {
        Show show{longFloor().add(Key, {50, 19}).add(LockedDoor, {52, 16, 1, 4}).build()};
        const auto pieces = [&] { return shapesOf(show.frame(), ShapeKind::Rounded, colour::kBrown); };
        while (!show.events.has(EventKind::DoorUnlocked))
            show.run(1, {Button::Right});
        show.run(70);
        QVERIFY(pieces().size() > 10);
        for (const Shape& piece : pieces())
            QVERIFY(piece.rect.centre().y > 19 && piece.rect.centre().y < 20);
        show.run(30);
        QVERIFY(pieces().empty());
    }

    void aShardBurstsUnlessTheSceneIsCalm()
    {
        for (const bool calm : {false, true}) {
            Show show{longFloor().add(Shard, {50, 19}).build()};
            show.scene.setCalm(calm);
            show.run(10);
            QCOMPARE(shapesOf(show.frame(), ShapeKind::Diamond, colour::kCyan).empty(), calm);
        }
    }

    void actorsBlinkAfterDamageUnlessTheSceneIsCalm()
    {
        for (const bool calm : {false, true}) {
            Show show{longFloor().rules({.hearts = std::nullopt}).build()};
            show.scene.setCalm(calm);
            const auto opacity = [&] {
                return colour::alphaOf(
                    shapesOf(show.frame(), ShapeKind::Ellipse, colour::kWhite).at(0).colour);
            };
            std::set<int> seen;
            for (Tick tick = 0; tick < tuning::kBlinkTicks; ++tick) {
                show.run(1, {Button::Respawn});
                seen.insert(opacity());
            }
            QCOMPARE(seen.size(), calm ? 1U : 2U);
            QVERIFY(*seen.begin() < 255);
            show.run(1);
            QCOMPARE(opacity(), 255);
        }
    }

    void everyLookStaysWithinItsOverhang()
    {
        for (const TypeSpec& spec : allTypes()) {
            Entity entity{.type = spec.type};
            if (spec.has(Field::Text))
                entity.set(Field::Text, std::string(2000, 'W'));
            DrawList list{kFixedTypesetter};
            list.begin(around({}, 100, 100));
            drawEntity(list, entity, {.showVision = false});
            int count = 0;
            list.forEach([&](const Shape& shape) {
                ++count;
                QVERIFY2(grown({0, 0, 1, 1}, kLookOverhang).contains(shape.rect),
                         std::string{spec.name}.c_str());
            });
            QVERIFY(count > 0);
        }
    }

    void aHugePieceCostsOnlyWhatIsInView()
    {
        for (const TypeSpec& spec : allTypes()) {
            Entity entity{.type = spec.type, .rect = {0, 0, 16'384, 16'384}};
            entity.set(Field::World, std::string{"mirror"});
            DrawList list{kFixedTypesetter};
            list.begin({8000, -5, 30, 17});
            drawEntity(list, entity, {.presence = 0.5});
            int count = 0;
            list.forEach([&](const Shape&) { ++count; });
            QVERIFY2(count < 300, std::string{spec.name}.c_str());
        }
    }

    void aDoorThatNeedsAllHasALampForEachTrigger()
    {
        const auto gate = [](int triggers, double height, const char* needs = "all") {
            LevelBuilder level = longFloor().add(Door, {56, 20 - height, 1, height});
            level.with(Field::Channel, std::string{"a"}).with(Field::Needs, std::string{needs});
            for (int index = 0; index < triggers; ++index)
                level.add(Plate, {index == 0 ? 52.0 : 100.0 + index, 19})
                    .with(Field::Channel, std::string{"a"});
            return level.build();
        };
        // "1 of 2" for lamps, or the text that stands for them.
        const auto reading = [](Show& show, double height) {
            const Rect door{56, 20 - height, 1, height};
            int lit = 0;
            int lamps = 0;
            std::string text;
            show.frame().forEach([&](const Shape& shape) {
                if (!door.contains(shape.rect) && shape.kind != ShapeKind::Text)
                    return;
                const bool isLamp = shape.kind == ShapeKind::Ellipse && shape.rect.width < 0.3;
                lamps += static_cast<int>(isLamp);
                lit += static_cast<int>(isLamp && shape.outline == 0);
                if (shape.text.find('/') != std::string::npos)
                    text = shape.text;
            });
            return text.empty() ? std::to_string(lit) + " of " + std::to_string(lamps) : text;
        };
        const std::vector<std::tuple<int, double, std::string, std::string>> cases{
            {2, 3, "0 of 2", "1 of 2"},
            {12, 3, "0 of 12", "1 of 12"},
            {2, 1, "0 of 2", "1 of 2"},
            {12, 1, "0/12", "1/12"},
            {40, 9, "0/40", "1/40"}};
        for (const auto& [triggers, height, before, after] : cases) {
            Show show{gate(triggers, height)};
            QCOMPARE(reading(show, height), before);
            while (show.state.actor(Actor::Aria).feet.x < toUnits(52.5))
                show.run(1, {Button::Right});
            QCOMPARE(reading(show, height), after);
        }
        Show any{gate(2, 3, "any")};
        QCOMPARE(reading(any, 3), std::string{"0 of 0"});
    }
};

QTEST_APPLESS_MAIN(SceneTest)
#include "SceneTest.moc"
