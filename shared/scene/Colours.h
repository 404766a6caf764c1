#pragma once

#include <cstdint>
#include <string_view>

namespace weaver {

/// 0xAARRGGBB, not premultiplied.
using Colour = std::uint32_t;

} // namespace weaver

/// The palette of the game, which the editor shares.
namespace weaver::colour {

constexpr Colour kNormalWorld = 0xff0b1220;
constexpr Colour kMirrorWorld = 0xff1c0d2e;
constexpr Colour kOutside = 0xff060910;
constexpr Colour kCard = 0xff111a2e;
constexpr Colour kCardEdge = 0xff2b3b5c;
constexpr Colour kWhite = 0xfff4f8ff;
constexpr Colour kMuted = 0xffa3b3cf;

constexpr Colour kPlatform = 0xff27344f;
constexpr Colour kWall = 0xff1f2a42;
constexpr Colour kRim = 0xff647da8;
constexpr Colour kSteel = 0xff9fb2d1;

constexpr Colour kCyan = 0xff3fe0f5;
constexpr Colour kBlue = 0xff4a86ff;
constexpr Colour kPaleBlue = 0xffb4d0ff;
constexpr Colour kPurple = 0xffb172ff;
constexpr Colour kRed = 0xfff0475a;
constexpr Colour kCream = 0xfffff0c2;
constexpr Colour kGold = 0xffffcb3d;
constexpr Colour kBrown = 0xff7d5030;
constexpr Colour kGreen = 0xff4ae58a;

/// For the light and its memory, for a ghost, and for a shrine and what it reflects.
constexpr Colour kLight = 0xffffdf94;
constexpr Colour kGhost = 0xffa8e6ff;
constexpr Colour kReflection = 0xffd4adff;
constexpr Colour kCrumble = 0xff6e5d55;

/// The opacity, from 0 to 255.
constexpr int alphaOf(Colour colour)
{
    return static_cast<int>(colour >> 24U);
}

/// The colour with its opacity multiplied by `opacity`.
constexpr Colour faded(Colour colour, double opacity)
{
    return (colour & 0xffffffU) | static_cast<Colour>(alphaOf(colour) * opacity) << 24U;
}

/// From `from` at 0 to `to` at 1.
Colour mixed(Colour from, Colour to, double amount);

/// The colour of a channel's doors and plates. They are lettered too, as colours repeat.
Colour ofChannel(std::string_view channel);
/// The colour of a lock's keys and keyholes: gold for "gold".
Colour ofLock(std::string_view lock);

} // namespace weaver::colour
