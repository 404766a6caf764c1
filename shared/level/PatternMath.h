#pragma once

#include "shared/level/Catalogue.h"

#include <cmath>
#include <cstdint>

// Patterns are worked out in integers, since the maths library's sines differ between machines.

namespace weaver {

/// Millionths of a tile or of a degree: exactly what a file can hold.
using Micro = std::int64_t;
constexpr Micro kMicroPerOne = 1'000'000;
constexpr Micro kMicroTurn = 360 * kMicroPerOne;

inline Micro toMicro(double value)
{
    return std::llround(value * kMicroPerOne);
}

constexpr double fromMicro(Micro value)
{
    return static_cast<double>(value) / kMicroPerOne;
}

/// A place or an offset that is too long or too fine for a Point.
struct WidePoint {
    std::int64_t x = 0;
    std::int64_t y = 0;

    constexpr WidePoint operator+(WidePoint other) const { return {x + other.x, y + other.y}; }
    constexpr WidePoint operator-(WidePoint other) const { return {x - other.x, y - other.y}; }
};

inline WidePoint toMicro(Pair pair)
{
    return {toMicro(pair.first), toMicro(pair.second)};
}

/// Divides, rounding to the nearest and halves away from zero. The divisor is above zero.
constexpr std::int64_t roundedQuotient(std::int64_t dividend, std::int64_t divisor)
{
    return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

/// The offset of that length, from 0 to 2^40, at an angle clockwise from the right. Its error is within four
/// parts in 10^9, and the four right angles are exact.
WidePoint polarOffset(std::int64_t length, Micro degrees);

/// The integer square root, rounded down.
std::int64_t wholeRoot(std::int64_t square);

} // namespace weaver
