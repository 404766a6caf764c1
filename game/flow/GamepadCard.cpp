#include "game/flow/Game.h"

#include <fmt/core.h>

namespace weaver {
namespace {

constexpr std::string_view kAskingCard = "gamepad-button";

/// The label of an action that the change leaves with no button, or null. The stick always moves, so Left and
/// Right need none.
const char* leftWithNoButton(const PadBindings& before, Control control, std::size_t slot,
                             std::optional<PadButton> button)
{
    PadBindings after = before;
    after.bind(control, slot, button);
    for (const Control other : kAllControls)
        if (other > Control::Right && !after.mainButton(other) && before.mainButton(other))
            return labelOf(other);
    return nullptr;
}

} // namespace

void Game::showGamepad(const CardAction& back, Control focused, std::size_t focusedSlot)
{
    const PadBindings& pad = m_profile.settings.value().play.pad;
    const PadFamily family = m_play.controls().padFamily();
    Card::Group buttons{fmt::format("The stick moves, and {} pauses", labelOf(PadButton::Start, family))};
    for (const Control control : kAllControls) {
        Card::Row& row = buttons.rows.emplace_back(Card::Row{labelOf(control)});
        for (std::size_t slot = 0; slot < PadBindings::kSlots; ++slot) {
            const std::optional<PadButton> button = pad.button(control, slot);
            row.controls.emplace_back(
                Card::Offer{.label = std::string{button ? labelOf(*button, family) : "–"},
                            .action = [=, this] { askPadButton(back, control, slot); },
                            .small = true,
                            .focused = control == focused && slot == focusedSlot});
        }
    }
    const auto reset = [=, this] {
        changePad([](Settings& edited) { edited.play.pad = {}; },
                  [&] { showGamepad(back, Control::Left, 0); });
    };
    buttons.rows.push_back({"", {Card::Offer{"Reset buttons", reset, true}}});
    const CardAction leave = [=, this] { showSettings(back); };
    show(Card{
        "gamepad", kWideCard, {Card::Header{"Gamepad", {"Back", leave, true}}, std::vector{buttons}}, leave});
}

void Game::askPadButton(const CardAction& back, Control control, std::size_t slot)
{
    const CardAction leave = [=, this] { showGamepad(back, control, slot); };
    const auto bind = [=, this](std::optional<PadButton> button) {
        const char* label = leftWithNoButton(m_profile.settings.value().play.pad, control, slot, button);
        changePad(
            [=](Settings& edited) {
                if (leftWithNoButton(edited.play.pad, control, slot, button) == nullptr)
                    edited.play.pad.bind(control, slot, button);
            },
            leave);
        if (label != nullptr)
            tell(fmt::format("That would leave {} with no button.", label));
    };
    const PadFamily family = m_play.controls().padFamily();
    // Every other button is taken for an answer, so a gamepad alone cannot choose "No button".
    const std::optional<PadButton> bound = m_profile.settings.value().play.pad.button(control, slot);
    const std::string again = bound ? fmt::format("\n{} again clears it.", labelOf(*bound, family)) : "";
    show(Card{std::string{kAskingCard},
              kNarrowCard,
              {Card::Text{labelOf(control), Card::Style::Heading},
               Card::Text{fmt::format("Press a button on the gamepad.{}\n{} cancels.", again,
                                      labelOf(PadButton::Start, family))},
               Card::Offer{"Cancel", leave}, Card::Offer{"No button", [=] { bind(std::nullopt); }}},
              leave});
    m_play.controls().capturePadButton([=, this](PadButton button) {
        if (!m_card || m_card->name != kAskingCard)
            return false;
        if (button == PadButton::Start)
            leave();
        else
            bind(button == bound ? std::nullopt : std::optional{button});
        return true;
    });
}

void Game::changePad(const Kept<Settings>::Edit& edit, const CardAction& showNext)
{
    changeSettings(edit);
    const std::vector<std::string> notices = m_card->notices;
    showNext();
    for (const std::string& notice : notices)
        tell(notice);
}

} // namespace weaver
