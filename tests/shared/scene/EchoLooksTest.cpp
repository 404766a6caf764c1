#include "shared/scene/EchoLooks.h"

#include "shared/sim/Crumble.h"
#include "shared/sim/Echoes.h"
#include "tests/shared/scene/Show.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomInput.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

DrawList memoryOf(const Show& show)
{
    DrawList list{kFixedTypesetter};
    list.begin(grown(inTiles(show.world.bounds()), 60));
    drawMemory(list, show.world, show.state);
    return list;
}

} // namespace

class EchoLooksTest : public QObject {
    Q_OBJECT

private slots:
    void aPauseIsShownWhereItWasAndForHowLong()
    {
        Show show{lightOnAFloor().build()};
        show.run(72);
        show.run(40, {Button::Right});
        const std::vector<Shape> labels = shapesOf(memoryOf(show), ShapeKind::Text, colour::kLight);
        QCOMPARE(labels.size(), 1U);
        QCOMPARE(labels[0].text, "1.2 s");
        QCOMPARE(labels[0].rect.centre().x, 5.5);

        show.run(140, {Button::Right});
        QVERIFY(shapesOf(memoryOf(show), ShapeKind::Text, colour::kLight).empty());
        show.run(1, {Button::Respawn});
        QVERIFY(shapesOf(memoryOf(show), ShapeKind::Ellipse, colour::kLight).empty());
    }

    /// The trail is a promise. Each of its bright dots is a place that a ghost cast now then comes to, and
    /// the time that is shown for the ghost is how long it then stays solid.
    void theTrailForetellsTheGhost()
    {
        int reflections = 0;
        int stopped = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Show show{lightOnAFloor()
                          .add(Shrine, {3, 13, 5, 1})
                          .add(Veil, {8, 8, 1, 6})
                          .add(Wall, {0, 0, 1, 14})
                          .build()};
            RandomInput player{seed};
            for (Tick tick = 0; tick < 200; ++tick)
                show.run(1, player.next().without({Button::Act, Button::Respawn}));
            show.run(1, {Button::Act});
            const GhostFacts facts = factsOfGhost(show.world, show.state, 0);
            std::vector<Shape> dots =
                shapesOf(memoryOf(show), facts.reflected ? ShapeKind::Diamond : ShapeKind::Ellipse,
                         facts.reflected ? colour::kReflection : colour::kLight);
            std::erase_if(dots, [](const Shape& dot) { return colour::alphaOf(dot.colour) < 100; });
            QVERIFY(!dots.empty());

            Tick solid = 0;
            for (; show.state.ghosts[0].isSolid(); ++solid, show.run(1))
                std::erase_if(dots, [&](const Shape& dot) {
                    return (dot.rect.centre() - inTiles(show.world.body(show.state.ghosts[0]).centre()))
                               .manhattanLength() < 1e-6;
                });
            QVERIFY2(dots.empty(), std::to_string(seed).c_str());
            QCOMPARE(solid, facts.solidTicksLeft);
            reflections += static_cast<int>(facts.reflected);
            stopped += static_cast<int>(solid < kLongestGhostTicks);
        }
        QVERIFY(reflections > 5 && reflections < 55 && stopped > 5);
    }

    void aGhostOutOfViewIsPointedAt()
    {
        Show show{LevelBuilder{200, 17}.add(Platform, {0, 14, 200, 3}).add(Light, {50, 13}).build()};
        const auto pointers = [&] { return shapesOf(show.frame(), ShapeKind::Triangle, colour::kGhost); };
        castAfter(show, 180);
        show.run(100, {Button::Right});
        QVERIFY(pointers().empty());
        show.run(100, {Button::Right});
        QCOMPARE(pointers().size(), 1U);
        QVERIFY(std::abs(pointers()[0].rect.left() - show.frame().visible().left() - 0.5) < 0.5);
        show.run(225);
        QVERIFY(pointers().empty());
    }

    void crumbleIsDrawnWhereItIsSolid()
    {
        // The large piece is drawn in bands, and the small one stone by stone.
        for (const double width : {3.5, 28.0}) {
            Show show{LevelBuilder{30, 17}.add(Crumble, {4, 6, width, 10}).add(Light, {5, 5}).build()};
            show.scene.setCalm(true);
            const PieceIndex index = show.world.pieceWithId("crumble");
            const Piece& piece = show.world.piece(index);
            int broken = 0;
            for (int round = 0; round < 8; ++round) {
                show.run(37);
                const DrawList list = show.frame();
                forEachTileIn(piece, index, show.world.bounds(), [&](CrumbleTile tile) {
                    const Vec2 centre = inTiles(tileBox(piece, tile).centre());
                    bool covered = false;
                    list.forEach([&](const Shape& shape) {
                        covered = covered || (colour::alphaOf(shape.colour) == 255 &&
                                              (shape.colour >> 16U & 0xffU) > (shape.colour & 0xffU) &&
                                              shape.rect.height > 0.9 && shape.rect.contains(centre));
                    });
                    QCOMPARE(covered, !isBroken(show.state, tile));
                    broken += static_cast<int>(!covered);
                });
            }
            QVERIFY(broken > 10);
        }
    }

    void crumbleTremblesAndFallsUnlessTheSceneIsCalm()
    {
        for (const bool calm : {false, true}) {
            Show show{LevelBuilder{30, 17}
                          .add(Platform, {0, 14, 30, 3})
                          .add(Crumble, {5, 9})
                          .add(Light, {5, 8})
                          .build()};
            show.scene.setCalm(calm);
            show.run(20);
            QCOMPARE(show.frame(0.2) == show.frame(0.7), calm);
            show.run(70);
            const std::vector<Shape> pieces = shapesOf(show.frame(), ShapeKind::Rounded, colour::kCrumble);
            QCOMPARE(pieces.empty(), calm);
            for (const Shape& piece : pieces)
                QVERIFY(piece.rect.centre().y > 12 && piece.rect.centre().y < 14);
        }
    }

    void eachPieceOfAChannelSlidesInItsOwnFrame()
    {
        Show show{lightOnAFloor()
                      .add(Plate, {7, 13})
                      .with(Field::Channel, "a")
                      .add(Door, {12, 11, 1, 3})
                      .with(Field::Channel, "a")
                      .add(Door, {16, 10, 5, 1})
                      .with(Field::Channel, "a")
                      .build()};
        while (!show.events.has(EventKind::DoorsOpened))
            show.run(1, {Button::Right});
        show.run(2);
        const std::vector<Shape> leaves = shapesOf(
            show.frame(), ShapeKind::Block, colour::mixed(colour::kNormalWorld, colour::ofChannel("a"), 0.3));
        QCOMPARE(leaves.size(), 2U);
        QVERIFY(leaves[0].rect.width == 1 && leaves[0].rect.height > 0.5 && leaves[0].rect.height < 2.5);
        QVERIFY(leaves[1].rect.height == 1 && leaves[1].rect.width > 0.5 && leaves[1].rect.width < 4.5);
    }
};

QTEST_APPLESS_MAIN(EchoLooksTest)
#include "EchoLooksTest.moc"
