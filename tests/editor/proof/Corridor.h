#pragma once

#include "tests/support/LevelBuilder.h"

#include <array>

namespace weaver::test {

enum class CorridorKind : std::uint8_t { Keys, Doors, Lanterns, Relays, Echoes };
inline constexpr std::array kCorridorNames{"keys", "doors", "lanterns", "relays", "echoes"};

/// A roofed corridor of so many like sections: a key and its door, a switch and its door, a lantern, a plate
/// on each side of a door for two actors, or a plate and its door for the light. With `hurdles`, each section
/// begins with a block to jump, so that holding right does not win.
inline Level corridorOf(CorridorKind kind, int sections, bool hurdles = true)
{
    using enum EntityType;
    constexpr double kSection = 12;
    const double width = kSection * sections + 10;
    LevelBuilder builder{static_cast<int>(width), 12};
    builder.add(Platform, {0, 10, width, 1}).add(Platform, {0, 4, width, 1}).add(Wall, {0, 5, 1, 5});
    builder.add(kind == CorridorKind::Echoes ? Light : Shadow, {2, 9}).add(Goal, {width - 3, 9});
    if (kind == CorridorKind::Relays)
        builder.add(Aria, {1, 9});
    if (kind == CorridorKind::Echoes)
        builder.rules({.hearts = std::nullopt, .mirrorWorld = false});
    for (int section = 0; section < sections; ++section) {
        const double x = 4 + kSection * section;
        const std::string name = std::to_string(section);
        if (hurdles)
            builder.add(Wall, {x, 9});
        if (kind == CorridorKind::Lanterns) {
            builder.add(Lantern, {x + 6, 9});
        } else if (kind == CorridorKind::Keys) {
            builder.add(Key, {x + 4, 9}).add(LockedDoor, {x + 7, 5, 1, 5});
        } else {
            builder.add(kind == CorridorKind::Doors ? Switch : Plate, {x + 3, 9}).with(Field::Channel, name);
            builder.add(Door, {x + 7, 5, 1, 5}).with(Field::Channel, name);
            if (kind == CorridorKind::Relays)
                builder.add(Plate, {x + 10, 9}).with(Field::Channel, name);
        }
    }
    return builder.build();
}

} // namespace weaver::test
