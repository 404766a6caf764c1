#include "shared/session/Controls.h"

namespace weaver {
namespace {

constexpr std::string_view kUnbound = "(unbound)";

} // namespace

ControlNames Controls::namesOnKeyboard() const
{
    const KeyBindings& keys = m_keyboard.bindings();
    ControlNames names{.pause = "Esc"};
    for (const Control control : kAllControls) {
        const Key key = keys.mainKey(control);
        names.each[indexOf(control)] = key.isNone() ? std::string{kUnbound} : m_host->nameOfKey(key);
    }
    for (const std::size_t slot : {1U, 0U}) {
        const Key left = keys.key(Control::Left, slot);
        const Key right = keys.key(Control::Right, slot);
        if (left.isNone() || right.isNone())
            continue;
        names.move += names.move.empty() ? "" : " / ";
        names.move += left.symbol == Key::kLeft && right.symbol == Key::kRight
                          ? "Arrows"
                          : m_host->nameOfKey(left) + ' ' + m_host->nameOfKey(right);
    }
    if (names.move.empty())
        names.move = names.each[indexOf(Control::Left)] + ' ' + names.each[indexOf(Control::Right)];
    return names;
}

ControlNames Controls::namesOnPad() const
{
    ControlNames names{.move = "Stick", .pause = std::string{labelOf(PadButton::Start, padFamily())}};
    for (const Control control : kAllControls) {
        const std::optional<PadButton> button = m_padBindings.mainButton(control);
        names.each[indexOf(control)] = button ? labelOf(*button, padFamily()) : kUnbound;
    }
    const std::optional<PadButton> left = m_padBindings.mainButton(Control::Left);
    const std::optional<PadButton> right = m_padBindings.mainButton(Control::Right);
    if (left == PadButton::Left && right == PadButton::Right)
        names.move += " / D-pad";
    else if (left && right)
        names.move += " / " + names.each[indexOf(Control::Left)] + ' ' + names.each[indexOf(Control::Right)];
    return names;
}

ControlNames Controls::namesOnTouch() const
{
    // The circle changes its label with the actor, and a sign may be about either.
    const char* act = !m_hasLight   ? "the Throw button"
                      : m_hasShadow ? "the Cast/Throw button"
                                    : "the Cast button";
    return {"← →",
            {"the ← button", "the → button", "the ↑ button", "the Swap button", act, "the Mirror button",
             "the pause menu", "the eye button", "the ? button"},
            "the pause button"};
}

std::string Controls::verbOf(Control control) const
{
    if (control == Control::Act)
        return casts() ? "cast" : "throw";
    return control == Control::Respawn && m_hasLight ? "waystone" : std::string{nameOf(control)};
}

std::string Controls::hintsFor(Device device) const
{
    if (device == Device::Touch)
        return "Hold the circles to move and jump";
    const auto name = [&](Control control) { return m_names.each[indexOf(control)]; };
    std::string line =
        (device == Device::Gamepad ? "Stick" : name(Control::Left) + ' ' + name(Control::Right)) + " move · ";
    for (const Control control : kAllControls)
        if (control >= Control::Jump && m_offered.has(control) && name(control) != kUnbound)
            line += name(control) + ' ' + verbOf(control) + " · ";
    return line + m_names.pause + ' ' + m_pauseWord;
}

} // namespace weaver
