#include "game/flow/Game.h"

#include <fmt/core.h>

namespace weaver {
namespace {

constexpr int kPercentStep = 10;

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
            return labelOf(other);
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
        keys.rows.push_back({labelOf(control), {keySlot(control, 0), keySlot(control, 1)}});
    const auto reset = [this] { changeSettings([](Settings& edited) { edited.play.keys = {}; }); };
    keys.rows.push_back({"", {Card::Offer{"Reset keys", reset, true}}});
    const Card::Header header{"Settings", {"Back", back, true}};
    Card::Group options = optionsGroup();
    options.rows.push_back(
        {"Gamepad", {Card::Offer{"Buttons…", [=, this] { showGamepad(back, Control::Left, 0); }, true}}});
    show(Card{"settings", 940, {header, std::vector{options, keys}}, back});
}

} // namespace weaver
