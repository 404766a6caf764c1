#include "shared/session/TickClock.h"

#include "shared/core/Units.h"

#include <algorithm>
#include <utility>

namespace weaver {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::nanoseconds kLongestCatchUp = 600ms;
constexpr std::int64_t kPartsPerTick = std::chrono::nanoseconds{1s}.count() * 100;

} // namespace

std::chrono::nanoseconds steadyTime()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

int TickClock::takeDue(std::chrono::nanoseconds now)
{
    const std::chrono::nanoseconds passed =
        std::clamp(now - std::exchange(m_last, now), 0ns, kLongestCatchUp);
    m_parts += passed.count() * kTicksPerSecond * m_percent;
    const auto due = static_cast<int>(m_parts / kPartsPerTick);
    m_parts %= kPartsPerTick;
    return due;
}

double TickClock::blend() const
{
    return static_cast<double>(m_parts) / kPartsPerTick;
}

} // namespace weaver
