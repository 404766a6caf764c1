#include "shared/level/PatternMath.h"

#include <utility>

namespace weaver {
namespace {

constexpr int kSineBits = 31;
constexpr std::int64_t kSineOne = std::int64_t{1} << kSineBits;

/// One step of Taylor's series, in Horner's form.
template <int Divisor>
std::int64_t seriesStep(std::int64_t square, std::int64_t rest)
{
    return kSineOne - (square * rest >> kSineBits) / Divisor;
}

/// The cosine and the sine, times kSineOne, of up to 45 degrees.
WidePoint directionInOctant(Micro degrees)
{
    constexpr std::int64_t kPi = 6'746'518'852;
    const std::int64_t angle = roundedQuotient(degrees * kPi, kMicroTurn / 2);
    const std::int64_t s = angle * angle >> kSineBits;
    const std::int64_t cosine = seriesStep<2>(
        s, seriesStep<12>(s, seriesStep<30>(s, seriesStep<56>(s, seriesStep<90>(s, kSineOne)))));
    const std::int64_t sineOverAngle = seriesStep<6>(
        s, seriesStep<20>(s, seriesStep<42>(s, seriesStep<72>(s, seriesStep<110>(s, kSineOne)))));
    return {cosine, angle * sineOverAngle >> kSineBits};
}

std::int64_t timesSine(std::int64_t length, std::int64_t sine)
{
    // In two parts, since the whole product may not fit.
    constexpr int kLowBits = 16;
    const std::int64_t low = length % (1 << kLowBits) * sine >> kLowBits;
    return roundedQuotient((length >> kLowBits) * sine + low, kSineOne >> kLowBits);
}

} // namespace

WidePoint polarOffset(std::int64_t length, Micro degrees)
{
    constexpr Micro kRightAngle = kMicroTurn / 4;
    const Micro turned = (degrees % kMicroTurn + kMicroTurn) % kMicroTurn;
    const Micro within = turned % kRightAngle;
    const bool steep = within > kRightAngle / 2;
    const WidePoint direction = directionInOctant(steep ? kRightAngle - within : within);
    WidePoint offset{timesSine(length, direction.x), timesSine(length, direction.y)};
    if (steep)
        std::swap(offset.x, offset.y);
    for (Micro quarters = turned / kRightAngle; quarters > 0; --quarters)
        offset = {-offset.y, offset.x};
    return offset;
}

std::int64_t wholeRoot(std::int64_t square)
{
    // The floating-point root is only a first guess; integers decide.
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square)
        --root;
    while ((root + 1) * (root + 1) <= square)
        ++root;
    return root;
}

} // namespace weaver
