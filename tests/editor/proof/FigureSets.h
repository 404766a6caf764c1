#pragma once

#include "shared/level/Figures.h"

#include <array>
#include <string_view>

namespace weaver::test {

/// The figures of one kind of platformer.
struct FigureSet {
    std::string_view name;
    /// Aria's, in the order of Figure.
    std::array<double, kFigureCount> values;

    /// Shadow has the same, but runs a tenth faster and jumps a twentieth lower.
    Figures figures() const
    {
        Figures made;
        for (const FigureSpec& spec : allFigures()) {
            const double value = values[static_cast<std::size_t>(spec.figure)];
            const double share = spec.figure == Figure::Run          ? 1.1
                                 : spec.figure == Figure::JumpHeight ? 0.95
                                                                     : 1;
            made.set(Actor::Aria, spec.figure, value).set(Actor::Shadow, spec.figure, value * share);
        }
        return made;
    }
};

// clang-format off
inline constexpr std::array<FigureSet, 5> kFigureSets{{
    //                body       run    jump  gravity   fall  ground    air       cut   grace
    {"weighty",      {0.9, 1.9,  9,     4.6,  40, 85,   18,   20, 30,   20, 14,   0.55, 0}},
    {"snappy",       {1, 1.375,  11.25, 3.5,  112, 112, 20,   125, 125, 81, 81,   0.6,  6}},
    {"moon",         {0.5, 0.5,  5,     12,   12, 8,    9,    40, 60,   10, 6,    0,    15}},
    {"ice",          {0.6, 0.75, 12,    2,    25, 25,   24,   12, 7,    45, 45,   0,    4}},
    {"giant",        {2.5, 3,    24,    8,    150, 220, 70,   300, 400, 200, 60,  0.3,  10}},
}};
// clang-format on

} // namespace weaver::test
