#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace weaver {

/// The colours of a level's sky and rock. It changes nothing in play. shared/scene/Palettes.h has the
/// colours.
enum class Palette : std::uint8_t { Navy, Frost, Moss, Ember, Dawn, Loom };

inline constexpr std::array kAllPalettes{Palette::Navy,  Palette::Frost, Palette::Moss,
                                         Palette::Ember, Palette::Dawn,  Palette::Loom};

/// By Palette, as level files have them.
inline constexpr std::array<std::string_view, kAllPalettes.size()> kPaletteNames{"navy",  "frost", "moss",
                                                                                 "ember", "dawn",  "loom"};

constexpr std::string_view nameOf(Palette palette)
{
    return kPaletteNames[static_cast<std::size_t>(palette)];
}

} // namespace weaver
