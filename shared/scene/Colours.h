#pragma once

#include <QRgb>

#include <string_view>

/// The palette of the game, which the editor shares. Each is 0xAARRGGBB, not premultiplied.
namespace weaver::colour {

constexpr QRgb kNormalWorld = 0xff0b1220;
constexpr QRgb kMirrorWorld = 0xff1c0d2e;
constexpr QRgb kOutside = 0xff060910;
constexpr QRgb kCard = 0xff111a2e;
constexpr QRgb kCardEdge = 0xff2b3b5c;
constexpr QRgb kWhite = 0xfff4f8ff;
constexpr QRgb kMuted = 0xffa3b3cf;

constexpr QRgb kPlatform = 0xff27344f;
constexpr QRgb kWall = 0xff1f2a42;
constexpr QRgb kRim = 0xff647da8;
constexpr QRgb kSteel = 0xff9fb2d1;

constexpr QRgb kCyan = 0xff3fe0f5;
constexpr QRgb kBlue = 0xff4a86ff;
constexpr QRgb kPaleBlue = 0xffb4d0ff;
constexpr QRgb kPurple = 0xffb172ff;
constexpr QRgb kRed = 0xfff0475a;
constexpr QRgb kCream = 0xfffff0c2;
constexpr QRgb kGold = 0xffffcb3d;
constexpr QRgb kBrown = 0xff7d5030;
constexpr QRgb kGreen = 0xff4ae58a;

/// The light and its memory; a ghost; and a shrine, with all that it reflects.
constexpr QRgb kLight = 0xffffdf94;
constexpr QRgb kGhost = 0xffa8e6ff;
constexpr QRgb kReflection = 0xffd4adff;
constexpr QRgb kCrumble = 0xff6e5d55;

/// The colour with its opacity multiplied by `opacity`.
constexpr QRgb faded(QRgb colour, double opacity)
{
    return (colour & 0xffffffU) | static_cast<QRgb>(qAlpha(colour) * opacity) << 24U;
}

/// From `from` at 0 to `to` at 1.
QRgb mixed(QRgb from, QRgb to, double amount);

/// Of a channel's doors and plates. They are lettered too, as colours repeat.
QRgb ofChannel(std::string_view channel);
/// Of a lock's keys and keyholes: gold for "gold".
QRgb ofLock(std::string_view lock);

} // namespace weaver::colour
