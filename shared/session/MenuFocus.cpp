#include "shared/session/MenuFocus.h"

#include <limits>

namespace weaver {
namespace {

constexpr double kUnreachable = std::numeric_limits<double>::max();

/// How far it is from one button to another, going `way`. One that is behind counts as far ahead.
double stepCost(const Rect& from, const Rect& to, PadCommand way)
{
    constexpr double kRoundTrip = 1e7;
    const bool upright = way <= PadCommand::Down;
    const Vec2 step = to.centre() - from.centre();
    const double along =
        (upright ? step.y : step.x) * (way == PadCommand::Up || way == PadCommand::Left ? -1 : 1);
    const Rect shared = from & to;
    const double aside = std::max(upright ? -shared.width : -shared.height, 0.0);
    const bool abreast = (upright ? shared.height : shared.width) > 1;
    if (abreast || (!upright && (along < 0 || aside > from.height)))
        return kUnreachable;
    return (along < 0 ? kRoundTrip : 0) + 8 * (along + aside) +
           (upright ? std::abs(to.left() - from.left()) / 8 : 0);
}

} // namespace

std::size_t stepFocus(std::span<const Rect> buttons, std::size_t from, PadCommand way)
{
    std::size_t nearest = from;
    double least = kUnreachable;
    for (std::size_t index = 0; index < buttons.size() && from < buttons.size(); ++index) {
        if (const double cost = stepCost(buttons[from], buttons[index], way); cost < least) {
            least = cost;
            nearest = index;
        }
    }
    return nearest;
}

} // namespace weaver
