#pragma once

#include "shared/scene/Colours.h"
#include "shared/sim/Tuning.h"

#include <QColor>

class QApplication;

// The editor's colours: the game's, and a few for panels.

namespace weaver::theme {

constexpr QColor solid(QRgb rgb)
{
    return {qRed(rgb), qGreen(rgb), qBlue(rgb)};
}

constexpr QColor kNavy = solid(colour::kNormalWorld);
constexpr QColor kOutside = solid(colour::kOutside);
constexpr QColor kPanel = solid(colour::kCard);
constexpr QColor kRaised{0x1a, 0x26, 0x3e};
constexpr QColor kLine{0x27, 0x36, 0x54};
constexpr QColor kChosen{0x14, 0x44, 0x5c};
constexpr QColor kText{0xdc, 0xe5, 0xf3};
constexpr QColor kDim = solid(colour::kMuted);
constexpr QColor kCyan = solid(colour::kCyan);
constexpr QColor kGood = solid(colour::kGreen);
constexpr QColor kWarning = solid(colour::kGold);
constexpr QColor kBad{0xf8, 0x71, 0x71};

/// Of its arcs, trails and reach.
constexpr QColor ofActor(Actor actor)
{
    if (actor == Actor::Light)
        return solid(colour::kLight);
    return actor == Actor::Shadow ? QColor{0x6f, 0x9d, 0xff} : solid(colour::kWhite);
}

inline QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

void apply(QApplication& application);

} // namespace weaver::theme
