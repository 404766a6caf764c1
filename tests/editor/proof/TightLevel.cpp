#include "tests/editor/proof/TightLevel.h"

#include "shared/core/Random.h"
#include "tests/support/LevelBuilder.h"

namespace weaver::test {
namespace {

/// A length between those two, in eighths of a tile.
double eighths(Random& random, double least, double most)
{
    return random.between(static_cast<int>(8 * least), static_cast<int>(8 * most)) / 8.0;
}

} // namespace

Level crawlwayLevel(std::uint64_t seed)
{
    using enum EntityType;
    Random random{scramble(seed)};
    LevelBuilder level{26, 14};
    level.rules({std::nullopt, false}).add(Light, {5, 9}).add(Goal, {24, 9});
    level.add(Wall, {2, 0, 1, 10}).add(Wall, {25, 0, 1, 10}).add(Platform, {2, 10, 8, 4});
    if (!random.oneIn(5))
        level.add(Wall, {2, 0, 24, eighths(random, 1, 6)});

    const double length = eighths(random, 1, 9);
    const double roof = 10 - eighths(random, 0.875, random.oneIn(2) ? 1.25 : 2.25);
    const double top = random.oneIn(4) ? roof - 1 : 0;
    level.add(Wall, {9, top, length + 3, roof - top}).add(Platform, {10 + length, 10, 16 - length, 4});
    const int lining = random.between(0, 4);
    if (lining > 0) {
        const double bed = lining < 3 ? 10 : eighths(random, 10.5, 13);
        const double height = lining == 1 ? 4 : eighths(random, 0.25, 1);
        level.add(Platform, {10, bed, length, 1}).add(Spikes, {10, bed - height, length, height});
    }
    if (lining > 2 && random.oneIn(2)) {
        level.add(Crumble, {10, 10, 1, 0.25});
        level.add(Plate, {eighths(random, 10, 11), eighths(random, 9.5, 11)})
            .with(Field::Channel, std::string{"a"});
        level.add(Door, {22, 0, 1, 10}).with(Field::Channel, std::string{"a"});
    }
    if (random.oneIn(3))
        level.add(Shrine, {eighths(random, 6, 9), 8, 1, 2});
    if (random.oneIn(4))
        level.add(Ledge, {eighths(random, 3, 12), eighths(random, 7, 11), 1, 0.25});
    if (random.oneIn(4))
        level.add(Checkpoint, {8, 9});
    if (random.oneIn(8))
        level.add(Aria, {4, 9});
    if (random.oneIn(6))
        level.add(MovingPlatform, {eighths(random, 10, 20), 10, 1, 0.5}).with(Field::Travel, Pair{2, 0});
    return level.build();
}

Level lanternLevel(std::uint64_t seed)
{
    using enum EntityType;
    Random random{scramble(seed)};
    LevelBuilder level{44, 12};
    level.rules({random.oneIn(2) ? 1 : 3, random.oneIn(4)});
    const double start = eighths(random, 1, 14);
    const bool goesRight = random.oneIn(2);
    level.add(random.oneIn(6) ? Light : Aria, {goesRight ? start : 43 - start, 9})
        .add(Goal, {goesRight ? 42.0 : 1.0, 9});
    level.add(Wall, {0, 0, 1, 10})
        .add(Wall, {43, 0, 1, 10})
        .add(Wall, {0, 0, 44, 1})
        .add(Platform, {0, 10, 44, 2});

    const double roof = 10 - eighths(random, 1.25, random.oneIn(2) ? 2 : 3.5);
    const double left = random.oneIn(2) ? 0 : eighths(random, 14, 19);
    const double right = random.oneIn(2) ? 44 : eighths(random, 25, 30);
    const double hole = eighths(random, 20, 23);
    level.add(Wall, {left, 1, hole - left, roof - 1});
    level.add(Wall, {hole + 1, 1, right - hole - 1, roof - 1});
    if (!random.oneIn(4))
        level.add(Wall, {hole, 1, 1, roof - 1});
    for (int count = random.between(1, 2); count > 0; --count) {
        level.add(Lantern, {eighths(random, 19, 24), 9});
        level.with(Field::Patrol, Pair{-eighths(random, 0, 3), eighths(random, 0, 3)});
        level.with(Field::Vision, random.oneIn(2) ? 0 : eighths(random, 1, 12));
        if (random.oneIn(8))
            level.with(Field::World, std::string{"normal"});
    }
    if (random.oneIn(2))
        level.add(Platform, {eighths(random, 16, 18), 9.75, 0.5, 0.25})
            .add(Platform, {eighths(random, 26, 28), 9.75, 0.5, 0.25});
    if (random.oneIn(3))
        level.add(Checkpoint, {eighths(random, 8, 36), 9});
    if (random.oneIn(5)) {
        level.add(Door, {eighths(random, 18, 26), 8, 1, 2}).with(Field::Channel, std::string{"a"});
        level.add(Plate, {eighths(random, 16, 28), 9}).with(Field::Channel, std::string{"a"});
    }
    // Each shard cuts the passage into finer cells, and so makes the claims sharper.
    for (int count = 0; count < 12; ++count)
        level.add(Shard, {eighths(random, 16, 28), 9.5, 0.01, 0.01});
    return level.build();
}

Level rideLevel(std::uint64_t seed)
{
    using enum EntityType;
    Random random{scramble(seed)};
    LevelBuilder level{64, 30};
    level.rules({std::nullopt, false}).add(Aria, {1, 19}).add(Platform, {0, 20, 4, 1});

    const auto anyTravel = [&] {
        const int way = random.between(0, 3);
        return Pair{way == 0 ? 0 : eighths(random, 4, 10), way > 1 ? 0 : -eighths(random, 2, 6)};
    };
    const auto anySpeed = [&] { return random.oneIn(8) ? eighths(random, 20, 50) : eighths(random, 2, 8); };
    Pair travel = anyTravel();
    double speed = anySpeed();
    TileRect place{4, 20, 2, 1};
    for (int count = random.between(1, 3); count > 0; --count) {
        level.add(MovingPlatform, place).with(Field::Travel, travel).with(Field::Speed, speed);
        if (random.oneIn(3))
            level.add(ShadowWall,
                      {place.x + travel.first / 2 + 2, 0, 1, place.y + eighths(random, -1.5, 0.5)});
        place.x += travel.first + eighths(random, 1, 7);
        place.y += travel.second + eighths(random, -1, 1);
        travel = random.oneIn(5) ? anyTravel() : travel;
        speed = random.oneIn(5) ? 2 * speed : speed;
    }
    level.add(Platform, {place.x, place.y, 4, 1}).add(Goal, {place.x + 2, place.y - 1});
    for (int count = 0; count < 20; ++count)
        level.add(Shard, {eighths(random, 4, 40), eighths(random, 8, 22), 0.01, 0.01});
    return level.build();
}

Level brinkLevel(std::uint64_t seed)
{
    using enum EntityType;
    Random random{scramble(seed)};
    LevelBuilder level{30, 16};
    level.rules({3, false}).add(Platform, {12, 10, 18, 1}).add(Goal, {28, 9});
    level.add(Aria, {eighths(random, 9, 11.25), eighths(random, 8, 9)}).add(Shadow, {14, 9});
    if (random.oneIn(2))
        level.add(Ledge, {eighths(random, 4, 9), eighths(random, 11, 15), 1, 0.25});
    if (random.oneIn(3))
        level.add(Spikes, {eighths(random, 5, 10), 12, 6, 1});
    if (random.oneIn(2))
        level.add(Checkpoint, {eighths(random, 17, 24), 9});
    return level.build();
}

} // namespace weaver::test
