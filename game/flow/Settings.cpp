#include "game/flow/Settings.h"

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"

#include <algorithm>
#include <limits>

namespace weaver {
namespace {

constexpr JsonFormat kSettingsFormat{"weaver-settings", "settings file"};
/// By TouchMode.
constexpr std::array<std::string_view, 3> kTouchModes{"auto", "on", "off"};

std::string keysJson(const KeyBindings& bindings)
{
    JsonWriter buttons{JsonLayout::Lines};
    for (const Button button : kAllButtons) {
        JsonListWriter keys;
        for (std::size_t slot = 0; slot < KeyBindings::kSlots; ++slot) {
            const Key key = bindings.key(button, slot);
            keys.json(JsonWriter{}.whole("place", key.place).whole("symbol", key.symbol).finish());
        }
        buttons.json(nameOf(button), keys.finish());
    }
    return buttons.finish();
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

void readKeys(JsonObject buttons, KeyBindings& bindings)
{
    std::vector<Key> taken;
    for (const Button button : kAllButtons) {
        const auto keys = buttons.find(nameOf(button));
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
            bindings.bind(button, slot, {});
            bindings.bind(button, slot++, key);
        }
    }
    buttons.refuseRest();
}

} // namespace

std::string formatSettings(const Settings& settings)
{
    const PlayOptions& play = settings.play;
    JsonWriter root{JsonLayout::Lines};
    root.header(kSettingsFormat.name, kSettingsFormat.version);
    root.whole("volume", play.volume).whole("speed", play.speed).flag("fullScreen", settings.fullScreen);
    root.flag("reducedMotion", play.reducedMotion)
        .text("touch", kTouchModes[static_cast<std::size_t>(play.touch)]);
    return root.json("keys", keysJson(play.keys)).finish() + '\n';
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
        root.refuseRest();
    });
    if (!read)
        return fail(read.error());
    return settings;
}

} // namespace weaver
