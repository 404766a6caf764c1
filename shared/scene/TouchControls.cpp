#include "shared/scene/TouchControls.h"

#include "shared/scene/OverlayShapes.h"

namespace weaver {
namespace {

/// A finger counts this far from a circle's centre, in radii.
constexpr double kTouchReach = 1.35;

void addCircle(DrawList& list, const Rect& circle, bool held)
{
    const Colour fill = colour::mixed(colour::kCyan, colour::kBlue, 0.5);
    addFramed(list, {ShapeKind::Ellipse, circle, colour::faded(fill, held ? 0.55 : 0.2)},
              colour::faded(colour::kCyan, held ? 1 : 0.6), 2);
}

/// Adds a line of a circle's symbol. The ends are from its centre, in diameters.
void addSymbolLine(DrawList& list, const Rect& circle, Vec2 from, Vec2 to)
{
    list.add(Layer::Effect, stroke(circle.centre() + from * circle.width, circle.centre() + to * circle.width,
                                   circle.width * 0.065, colour::kWhite));
}

} // namespace

void TouchControls::offer(Input buttons, std::string actLabel)
{
    m_actLabel = std::move(actLabel);
    m_offered = buttons;
}

Input TouchControls::press(const std::vector<Vec2>& fingers)
{
    m_held = {};
    for (const Vec2 finger : fingers)
        if (const auto button = buttonAt(finger))
            m_held.set(*button);
    return m_held;
}

double TouchControls::radius() const
{
    return std::clamp(0.078 * std::min(m_size.x, m_size.y), 32.0, 96.0);
}

Rect TouchControls::circleOf(Button button) const
{
    const double unit = radius();
    const double floor = m_size.y - 0.45 * unit;
    const double right = m_size.x - 0.45 * unit;
    const auto circle = [&](double x, double y, double size) {
        return around({x, y}, 2 * size * unit, 2 * size * unit);
    };
    // A column at the very edge hides the least of what lies ahead.
    const auto aboveJump = [&](int place) {
        return m_offered.has(button) ? circle(right - 0.76 * unit, floor - (3.25 + 1.66 * place) * unit, 0.76)
                                     : Rect{};
    };
    const int swaps = m_offered.has(Button::Swap) ? 1 : 0;
    const int acts = m_offered.has(Button::Act) ? 1 : 0;
    switch (button) {
    case Button::Left:
        return circle(1.45 * unit, floor - unit, 1);
    case Button::Right:
        return circle(3.8 * unit, floor - unit, 1);
    case Button::Jump:
        return circle(right - 1.15 * unit, floor - 1.15 * unit, 1.15);
    case Button::Swap:
        return aboveJump(0);
    case Button::Act:
        return aboveJump(swaps);
    case Button::Mirror:
        return aboveJump(swaps + acts);
    case Button::Respawn:
        break;
    }
    return {};
}

Rect TouchControls::pauseCircle() const
{
    const double size = 1.3 * radius();
    return {m_size.x - 1.25 * size, 0.25 * size, size, size};
}

Rect TouchControls::clearArea() const
{
    // Between the two hands if there is room for words, and otherwise above them, beside the column.
    const double between =
        std::max(circleOf(Button::Right).right(), m_size.x - circleOf(Button::Jump).left());
    if (m_size.x - 2 * between >= 7 * radius())
        return {between, 0, m_size.x - 2 * between, m_size.y};
    const double beside = 2 * radius();
    return {beside, 0, m_size.x - 2 * beside, circleOf(Button::Jump).top()};
}

std::optional<Button> TouchControls::buttonAt(Vec2 place) const
{
    std::optional<Button> nearest;
    double least = kTouchReach;
    for (const Button button : kAllButtons) {
        const Rect circle = circleOf(button);
        if (circle.isEmpty())
            continue;
        if (const double radii = (place - circle.centre()).length() * 2 / circle.width; radii < least) {
            least = radii;
            nearest = button;
        }
    }
    return nearest;
}

void TouchControls::draw(DrawList& list) const
{
    for (const auto& [button, way] :
         {std::pair{Button::Left, Vec2{-1, 0}}, {Button::Right, {1, 0}}, {Button::Jump, {0, -1}}}) {
        addCircle(list, circleOf(button), m_held.has(button));
        for (const double side : {-0.2, 0.2})
            addSymbolLine(list, circleOf(button), way * -0.08 + Vec2{way.y, way.x} * side, way * 0.12);
    }
    for (const auto& [button, label] : {std::pair<Button, std::string>{Button::Swap, "Swap"},
                                        {Button::Act, m_actLabel},
                                        {Button::Mirror, "Mirror"}}) {
        if (!m_offered.has(button))
            continue;
        addCircle(list, circleOf(button), m_held.has(button));
        addLabel(list, circleOf(button).centre(), label, {Face::Bold, 0.36 * radius()}, colour::kWhite, 0.5);
    }
    addCircle(list, pauseCircle(), false);
    for (const double side : {-0.1, 0.1})
        addSymbolLine(list, pauseCircle(), {side, -0.16}, {side, 0.16});
}

} // namespace weaver
