#include "game/flow/Settings.h"

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"

#include <algorithm>
#include <limits>

namespace weaver {
namespace {

constexpr JsonFormat kSettingsFormat{"weaver-settings", "settings file", 2};
/// By TouchMode.
constexpr std::array<std::string_view, 3> kTouchModes{"auto", "on", "off"};

/// By PadButton.
constexpr std::array<std::string_view, kPadButtonCount> kPadButtonNames{
    "south",       "east",         "west", "north", "leftShoulder", "rightShoulder",
    "leftTrigger", "rightTrigger", "back", "start", "leftStick",    "rightStick",
    "up",          "down",         "left", "right"};

/// The first release had no Look or Hint. If its player had given their keys to something else, they get
/// spare ones.
void giveSpareKey(KeyBindings& bindings, Control control)
{
    for (const char letter : std::string_view{"KJOIUPYNBVCXZTGEQS"})
        if (const Key spare{0, letter}; bindings.mainKey(control).isNone() && !bindings.controlFor(spare))
            bindings.bind(control, 0, spare);
}

/// Whether Look and Hint have the keys that a file without them would give, so that it need not state them.
bool hasUsualExtraKeys(const KeyBindings& bindings)
{
    KeyBindings usual;
    for (const Button button : kAllButtons) {
        for (std::size_t slot = 0; slot < KeyBindings::kSlots; ++slot) {
            usual.bind(controlOf(button), slot, {});
            usual.bind(controlOf(button), slot, bindings.key(controlOf(button), slot));
        }
    }
    giveSpareKey(usual, Control::Look);
    giveSpareKey(usual, Control::Hint);
    return usual == bindings;
}

std::string keysJson(const KeyBindings& bindings)
{
    JsonWriter controls{JsonLayout::Lines};
    for (const Control control : kAllControls) {
        if (control >= Control::Look && hasUsualExtraKeys(bindings))
            break;
        JsonListWriter keys;
        for (std::size_t slot = 0; slot < KeyBindings::kSlots; ++slot) {
            const Key key = bindings.key(control, slot);
            keys.json(JsonWriter{}.whole("place", key.place).whole("symbol", key.symbol).finish());
        }
        controls.json(nameOf(control), keys.finish());
    }
    return controls.finish();
}

std::string padJson(const PadBindings& bindings)
{
    JsonWriter controls{JsonLayout::Lines};
    for (const Control control : kAllControls) {
        JsonListWriter buttons;
        for (std::size_t slot = 0; slot < PadBindings::kSlots; ++slot) {
            if (const std::optional<PadButton> button = bindings.button(control, slot))
                buttons.text(kPadButtonNames[static_cast<std::size_t>(*button)]);
            else
                buttons.json("null");
        }
        controls.json(nameOf(control), buttons.finish());
    }
    return controls.finish();
}

void readPad(JsonObject controls, PadBindings& bindings)
{
    unsigned taken = 0;
    for (const Control control : kAllControls) {
        const auto buttons = controls.find(nameOf(control));
        if (!buttons)
            continue;
        const auto [first, second] = buttons->pair("[first button, second button]");
        for (std::size_t slot = 0; const JsonValue& value : {first, second}) {
            bindings.bind(control, slot, std::nullopt);
            if (!value.isNull()) {
                const auto button = static_cast<PadButton>(value.choice(kPadButtonNames));
                if (button == PadButton::Start)
                    value.refuse("`start` always pauses; give this action another button");
                if ((taken & maskOf(button)) != 0)
                    value.refuse("this button is bound twice; give each action buttons of its own");
                taken |= maskOf(button);
                bindings.bind(control, slot, button);
            }
            ++slot;
        }
    }
    controls.refuseRest();
}

Key readKey(const JsonValue& value)
{
    constexpr int kMost = std::numeric_limits<int>::max();
    JsonObject fields = value.object();
    const Key key{static_cast<std::uint32_t>(fields.get("place").whole(0, kMost)),
                  fields.get("symbol").whole(0, kMost)};
    fields.refuseRest();
    return key;
}

void readKeys(JsonObject controls, KeyBindings& bindings)
{
    std::vector<Key> taken;
    for (const Control control : kAllControls) {
        const auto keys = controls.find(nameOf(control));
        if (!keys && control >= Control::Look)
            giveSpareKey(bindings, control);
        if (!keys)
            continue;
        const auto [first, second] = keys->pair("[first key, second key]");
        for (std::size_t slot = 0; const JsonValue& value : {first, second}) {
            const Key key = readKey(value);
            if (!key.isNone()) {
                if (std::ranges::any_of(taken, [&](Key other) { return other.isSameAs(key); }))
                    value.refuse("this key is bound twice; give each action keys of its own");
                taken.push_back(key);
            }
            // Emptied first, so that a default which this key displaces is dropped, not moved onto another.
            bindings.bind(control, slot, {});
            bindings.bind(control, slot++, key);
        }
    }
    controls.refuseRest();
}

} // namespace

const char* labelOf(Control control)
{
    constexpr std::array kLabels{"Move left",  "Move right",      "Jump",
                                 "Swap actor", "Throw or cast",   "Mirror World",
                                 "Respawn",    "Look over level", "Hint"};
    return kLabels[indexOf(control)];
}

std::string formatSettings(const Settings& settings)
{
    const PlayOptions& play = settings.play;
    JsonWriter root{JsonLayout::Lines};
    const bool hasPad = play.pad != PadBindings{};
    root.header(kSettingsFormat.name, hasPad || !hasUsualExtraKeys(play.keys) ? 2 : 1);
    root.whole("volume", play.volume).whole("speed", play.speed).flag("fullScreen", settings.fullScreen);
    root.flag("reducedMotion", play.reducedMotion)
        .text("touch", kTouchModes[static_cast<std::size_t>(play.touch)]);
    root.json("keys", keysJson(play.keys));
    if (hasPad)
        root.json("gamepad", padJson(play.pad));
    return root.finish() + '\n';
}

Result<Settings> parseSettings(std::string_view text, std::string_view fileName)
{
    Settings settings;
    const Result<> read = readJson(text, fileName, kSettingsFormat, [&](JsonObject& root) {
        PlayOptions& play = settings.play;
        if (const auto volume = root.find("volume"))
            play.volume = volume->whole(0, 100);
        if (const auto speed = root.find("speed"))
            play.speed = speed->whole(kSlowestSpeed, kFastestSpeed);
        if (const auto fullScreen = root.find("fullScreen"))
            settings.fullScreen = fullScreen->flag();
        if (const auto reduced = root.find("reducedMotion"))
            play.reducedMotion = reduced->flag();
        if (const auto touch = root.find("touch"))
            play.touch = static_cast<TouchMode>(touch->choice(kTouchModes));
        if (const auto keys = root.find("keys"))
            readKeys(keys->object(), play.keys);
        if (const auto pad = root.find("gamepad"))
            readPad(pad->object(), play.pad);
        root.refuseRest();
    });
    if (!read)
        return fail(read.error());
    return settings;
}

} // namespace weaver
