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

void TouchControls::offer(ControlSet controls, std::string actLabel)
{
    m_actLabel = std::move(actLabel);
    m_offered = controls;
}

ControlSet TouchControls::press(const std::vector<Vec2>& fingers)
{
    m_held = {};
    for (const Vec2 finger : fingers)
        if (const auto control = controlAt(finger))
            m_held.set(*control);
    return m_held;
}

double TouchControls::radius() const
{
    return std::clamp(0.078 * std::min(m_size.x, m_size.y), 32.0, 96.0);
}

Rect TouchControls::circleOf(Control control) const
{
    const double unit = radius();
    const double floor = m_size.y - 0.45 * unit;
    const double right = m_size.x - 0.45 * unit;
    const auto circle = [&](double x, double y, double size) {
        return around({x, y}, 2 * size * unit, 2 * size * unit);
    };
    // A column at the very edge hides the least of what lies ahead.
    const auto aboveJump = [&](int place) {
        return m_offered.has(control)
                   ? circle(right - 0.76 * unit, floor - (3.25 + 1.66 * place) * unit, 0.76)
                   : Rect{};
    };
    // Beside the pause circle, or where the HUD needs that room, above the left thumb.
    const auto aside = [&](int place) {
        if (!m_offered.has(control))
            return Rect{};
        return isUpright() ? circle((1.15 + 1.75 * place) * unit, floor - 3.4 * unit, 0.65)
                           : pauseCircle().translated({-1.75 * unit * (place + 1), 0});
    };
    const int swaps = m_offered.has(Control::Swap) ? 1 : 0;
    const int acts = m_offered.has(Control::Act) ? 1 : 0;
    switch (control) {
    case Control::Left:
        return circle(1.45 * unit, floor - unit, 1);
    case Control::Right:
        return circle(3.8 * unit, floor - unit, 1);
    case Control::Jump:
        return circle(right - 1.15 * unit, floor - 1.15 * unit, 1.15);
    case Control::Swap:
        return aboveJump(0);
    case Control::Act:
        return aboveJump(swaps);
    case Control::Mirror:
        return aboveJump(swaps + acts);
    case Control::Look:
        return aside(0);
    case Control::Hint:
        return aside(1);
    case Control::Respawn:
        break;
    }
    return {};
}

Rect TouchControls::pauseCircle() const
{
    const double size = 1.3 * radius();
    return {m_size.x - 1.25 * size, 0.25 * size, size, size};
}

std::vector<Rect> TouchControls::circles() const
{
    std::vector<Rect> all{pauseCircle()};
    for (const Control control : kAllControls)
        if (const Rect circle = circleOf(control); !circle.isEmpty())
            all.push_back(circle);
    return all;
}

double TouchControls::leftOfTopRow() const
{
    return (isUpright() ? pauseCircle() : pauseCircle() | circleOf(Control::Look) | circleOf(Control::Hint))
        .left();
}

Rect TouchControls::clearArea() const
{
    // Between the two hands if there is room for words, and otherwise above them, beside the column.
    const double between = circleOf(Control::Right).right();
    if (m_size.x - 2 * between >= 7 * radius())
        return {between, 0, m_size.x - 2 * between, m_size.y};
    const Rect below = circleOf(Control::Jump) | (isUpright() ? circleOf(Control::Look) : Rect{});
    return {2 * radius(), 0, m_size.x - 4 * radius(), below.top()};
}

std::optional<Control> TouchControls::controlAt(Vec2 place) const
{
    std::optional<Control> nearest;
    double least = kTouchReach;
    for (const Control control : kAllControls) {
        const Rect circle = circleOf(control);
        if (circle.isEmpty())
            continue;
        if (const double radii = (place - circle.centre()).length() * 2 / circle.width; radii < least) {
            least = radii;
            nearest = control;
        }
    }
    return nearest;
}

void TouchControls::draw(DrawList& list) const
{
    for (const auto& [control, way] :
         {std::pair{Control::Left, Vec2{-1, 0}}, {Control::Right, {1, 0}}, {Control::Jump, {0, -1}}}) {
        addCircle(list, circleOf(control), m_held.has(control));
        for (const double side : {-0.2, 0.2})
            addSymbolLine(list, circleOf(control), way * -0.08 + Vec2{way.y, way.x} * side, way * 0.12);
    }
    for (const auto& [control, label] : {std::pair<Control, std::string>{Control::Swap, "Swap"},
                                         {Control::Act, m_actLabel},
                                         {Control::Mirror, "Mirror"}}) {
        if (!m_offered.has(control))
            continue;
        addCircle(list, circleOf(control), m_held.has(control));
        addLabel(list, circleOf(control).centre(), label, {Face::Bold, 0.36 * radius()}, colour::kWhite, 0.5);
    }
    if (const Rect eye = circleOf(Control::Look); !eye.isEmpty()) {
        addCircle(list, eye, m_held.has(Control::Look));
        const double size = eye.width;
        list.add(Layer::Effect, {ShapeKind::Ellipse, around(eye.centre(), 0.62 * size, 0.38 * size),
                                 colour::kWhite, 0, 0.05 * size});
        list.add(Layer::Effect,
                 {ShapeKind::Ellipse, around(eye.centre(), 0.19 * size, 0.19 * size), colour::kWhite});
    }
    if (const Rect hint = circleOf(Control::Hint); !hint.isEmpty()) {
        addCircle(list, hint, m_held.has(Control::Hint));
        addLabel(list, hint.centre(), "?", {Face::Bold, 0.55 * hint.width}, colour::kWhite, 0.5);
    }
    addCircle(list, pauseCircle(), false);
    for (const double side : {-0.1, 0.1})
        addSymbolLine(list, pauseCircle(), {side, -0.16}, {side, 0.16});
}

} // namespace weaver
