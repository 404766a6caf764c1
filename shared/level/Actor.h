#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace weaver {

/// In the order in which `swap` passes control.
enum class Actor : std::uint8_t { Aria, Shadow, Light };
inline constexpr std::array kAllActors{Actor::Aria, Actor::Shadow, Actor::Light};
constexpr std::size_t kActorCount = kAllActors.size();

constexpr std::size_t indexOf(Actor actor)
{
    return static_cast<std::size_t>(actor);
}

} // namespace weaver
