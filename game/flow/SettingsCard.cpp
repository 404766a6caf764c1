#include "game/flow/Game.h"

#include <fmt/core.h>

namespace weaver {
namespace {

constexpr int kPercentStep = 10;

/// By Control.
constexpr std::array kControlLabels{"Move left",  "Move right",      "Jump",
                                    "Swap actor", "Throw or cast",   "Mirror World",
                                    "Respawn",    "Look over level", "Hint"};

std::vector<std::string> percentLabels(int least, int most)
{
    std::vector<std::string> labels;
    for (int percent = least; percent <= most; percent += kPercentStep)
        labels.push_back(fmt::format("{}%", percent));
    return labels;
}

/// The label of an action that the change leaves with no key, or null.
const char* leftWithNoKey(const KeyBindings& before, Control control, std::size_t slot, Key key)
{
    KeyBindings after = before;
    after.bind(control, slot, key);
    for (const Control other : kAllControls)
        if (after.mainKey(other).isNone() && !before.mainKey(other).isNone())
            return kControlLabels[indexOf(other)];
    return nullptr;
}

/// The same for a gamepad. The stick always moves, so Left and Right need no button.
const char* leftWithNoButton(const PadBindings& before, Control control, std::size_t slot,
                             std::optional<PadButton> button)
{
    PadBindings after = before;
    after.bind(control, slot, button);
    for (const Control other : kAllControls)
        if (other > Control::Right && !after.mainButton(other) && before.mainButton(other))
            return kControlLabels[indexOf(other)];
    return nullptr;
}

} // namespace

Card::Group Game::optionsGroup()
{
    const Settings& settings = m_profile.settings.value();
    // The choice at `index` stands for the value `least + index * step`.
    const auto choice = [&]<class Value>(Value PlayOptions::* option, std::vector<std::string> labels,
                                         int least = 0, int step = 1) {
        const auto choose = [this, option, least, step](int index) {
            changeSettings(
                [=](Settings& edited) { edited.play.*option = static_cast<Value>(least + index * step); });
        };
        return Card::Choice{
            std::move(labels),
            [=, &settings] { return (static_cast<int>(settings.play.*option) - least) / step; }, choose};
    };
    Card::Choice volume = choice(&PlayOptions::volume, percentLabels(0, 100), 0, kPercentStep);
    volume.focused = true;
    volume.choose = [this, &settings, choose = volume.choose](int index) {
        choose(index);
        m_shell.sound(SoundCue::Collect, settings.play.volume);
    };
    const Card::Choice fullScreen{
        {"Off", "On"}, [this] { return m_shell.fillsScreen(); }, std::bind_front(&Game::setFullScreen, this)};
    const Card::Choice speed =
        choice(&PlayOptions::speed, percentLabels(kSlowestSpeed, kFastestSpeed), kSlowestSpeed, kPercentStep);
    return {"Game",
            {{"Volume", {volume}},
             {"Full screen", {fullScreen}},
             {"Touch controls", {choice(&PlayOptions::touch, {"Auto", "On", "Off"})}},
             {"Reduced motion and flashing", {choice(&PlayOptions::reducedMotion, {"Off", "On"})}},
             {"Game speed", {speed}}}};
}

Card::KeySlot Game::keySlot(Control control, std::size_t slot)
{
    const KeyBindings& keys = m_profile.settings.value().play.keys;
    const auto bind = [=, this, &keys](Key key) {
        if (const char* label = leftWithNoKey(keys, control, slot, key))
            tell(fmt::format("That would leave {} with no key.", label));
        else
            changeSettings([=](Settings& edited) {
                // Another game may have changed the keys since they were shown.
                if (leftWithNoKey(edited.play.keys, control, slot, key) == nullptr)
                    edited.play.keys.bind(control, slot, key);
            });
    };
    return {[=, &keys] { return keys.key(control, slot); }, bind};
}

void Game::showSettings(const CardAction& back)
{
    m_play.setOptions(m_profile.settings.reload().play);
    Card::Group keys{"Key bindings"};
    for (const Control control : kAllControls)
        keys.rows.push_back({kControlLabels[indexOf(control)], {keySlot(control, 0), keySlot(control, 1)}});
    const auto reset = [this] { changeSettings([](Settings& edited) { edited.play.keys = {}; }); };
    keys.rows.push_back({"", {Card::Offer{"Reset keys", reset, true}}});
    const Card::Header header{"Settings", {"Back", back, true}};
    Card::Group options = optionsGroup();
    options.rows.push_back(
        {"Gamepad", {Card::Offer{"Buttons…", [=, this] { showGamepad(back, Control::Left, 0); }, true}}});
    show(Card{"settings", 940, {header, std::vector{options, keys}}, back});
}

void Game::showGamepad(const CardAction& back, Control focused, std::size_t focusedSlot)
{
    const PadBindings& pad = m_profile.settings.value().play.pad;
    const PadFamily family = m_play.controls().padFamily();
    Card::Group buttons{
        fmt::format("The stick always moves, and {} pauses", labelOf(PadButton::Start, family))};
    for (const Control control : kAllControls) {
        Card::Row& row = buttons.rows.emplace_back(Card::Row{kControlLabels[indexOf(control)]});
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
        changeSettings([](Settings& edited) { edited.play.pad = {}; });
        showGamepad(back, Control::Left, 0);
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
        changeSettings([=](Settings& edited) {
            if (leftWithNoButton(edited.play.pad, control, slot, button) == nullptr)
                edited.play.pad.bind(control, slot, button);
        });
        leave();
        if (label != nullptr)
            tell(fmt::format("That would leave {} with no button.", label));
    };
    const std::string_view start = labelOf(PadButton::Start, m_play.controls().padFamily());
    show(Card{"gamepad-button",
              kNarrowCard,
              {Card::Text{kControlLabels[indexOf(control)], Card::Style::Heading},
               Card::Text{fmt::format("Press a button on the gamepad. {} cancels.", start)},
               Card::Offer{"Cancel", leave}, Card::Offer{"No button", [=] { bind(std::nullopt); }}},
              leave});
    m_play.controls().capturePadButton([=, this](PadButton button) {
        if (!m_card || m_card->name != "gamepad-button")
            return false;
        if (button == PadButton::Start)
            leave();
        else
            bind(button);
        return true;
    });
}

} // namespace weaver
