#include "game/web/bridge/BrowserKeys.h"

#include <algorithm>
#include <array>

namespace weaver {
namespace {

/// X11 adds this to Linux's number for a key.
constexpr std::uint32_t kFirstPlace = 8;

// clang-format off
/// A browser's `code`, by Linux's number for the key.
constexpr std::array<std::string_view, 128> kKeyCodes{
    "", "Escape", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6",
    "Digit7", "Digit8", "Digit9", "Digit0", "Minus", "Equal", "Backspace", "Tab",
    "KeyQ", "KeyW", "KeyE", "KeyR", "KeyT", "KeyY", "KeyU", "KeyI",
    "KeyO", "KeyP", "BracketLeft", "BracketRight", "Enter", "ControlLeft", "KeyA", "KeyS",
    "KeyD", "KeyF", "KeyG", "KeyH", "KeyJ", "KeyK", "KeyL", "Semicolon",
    "Quote", "Backquote", "ShiftLeft", "Backslash", "KeyZ", "KeyX", "KeyC", "KeyV",
    "KeyB", "KeyN", "KeyM", "Comma", "Period", "Slash", "ShiftRight", "NumpadMultiply",
    "AltLeft", "Space", "CapsLock", "F1", "F2", "F3", "F4", "F5",
    "F6", "F7", "F8", "F9", "F10", "NumLock", "ScrollLock", "Numpad7",
    "Numpad8", "Numpad9", "NumpadSubtract", "Numpad4", "Numpad5", "Numpad6", "NumpadAdd", "Numpad1",
    "Numpad2", "Numpad3", "Numpad0", "NumpadDecimal", "", "Lang5", "IntlBackslash", "F11",
    "F12", "IntlRo", "Lang3", "Lang4", "Convert", "KanaMode", "NonConvert", "",
    "NumpadEnter", "ControlRight", "NumpadDivide", "PrintScreen", "AltRight", "", "Home", "ArrowUp",
    "PageUp", "ArrowLeft", "ArrowRight", "End", "ArrowDown", "PageDown", "Insert", "Delete",
    "", "", "", "", "", "NumpadEqual", "", "Pause",
    "", "NumpadComma", "Lang1", "Lang2", "IntlYen", "MetaLeft", "MetaRight", "ContextMenu"};
// clang-format on

/// A key that types no character: its name in a browser, its number in Qt, and its label.
struct NamedKey {
    std::string_view name;
    int symbol;
    std::string_view label = name;
};

constexpr std::array<NamedKey, 37> kNamedKeys{{{" ", ' ', "Space"},
                                               {"Escape", Key::kEscape, "Esc"},
                                               {"Tab", 0x1000001},
                                               {"Backspace", 0x1000003},
                                               {"Enter", 0x1000004},
                                               {"Insert", 0x1000006, "Ins"},
                                               {"Delete", 0x1000007, "Del"},
                                               {"Pause", 0x1000008},
                                               {"Clear", 0x100000b},
                                               {"Home", 0x1000010},
                                               {"End", 0x1000011},
                                               {"ArrowLeft", Key::kLeft, "←"},
                                               {"ArrowUp", Key::kUp, "↑"},
                                               {"ArrowRight", Key::kRight, "→"},
                                               {"ArrowDown", 0x1000015, "↓"},
                                               {"PageUp", 0x1000016, "PgUp"},
                                               {"PageDown", 0x1000017, "PgDown"},
                                               {"Shift", 0x1000020},
                                               {"Control", 0x1000021},
                                               {"Meta", 0x1000022},
                                               {"Alt", 0x1000023},
                                               {"CapsLock", 0x1000024},
                                               {"NumLock", 0x1000025},
                                               {"F1", 0x1000030},
                                               {"F2", 0x1000031},
                                               {"F3", 0x1000032},
                                               {"F4", 0x1000033},
                                               {"F5", 0x1000034},
                                               {"F6", 0x1000035},
                                               {"F7", 0x1000036},
                                               {"F8", 0x1000037},
                                               {"F9", 0x1000038},
                                               {"F10", 0x1000039},
                                               {"F11", 0x100003a},
                                               {"F12", 0x100003b},
                                               {"ContextMenu", 0x1000055, "Menu"},
                                               {"AltGraph", 0x1001103, "AltGr"}}};

constexpr int kLastCharacter = 0x10ffff;

std::string inUtf8(unsigned character)
{
    if (character < 0x80)
        return {static_cast<char>(character)};
    std::string bytes;
    // Each byte that follows the first takes six bits, and leaves the first one bit fewer.
    unsigned room = 0x40;
    for (; character >= room; character >>= 6U, room >>= 1U)
        bytes.insert(0, 1, static_cast<char>(0x80U | (character & 0x3fU)));
    return static_cast<char>(0x100 - 2 * room + character) + bytes;
}

} // namespace

Key browserKey(std::string_view code, std::string_view name, int character)
{
    Key key{.symbol = character != 0 ? character : Key::kUnknown};
    if (const auto found = std::ranges::find(kKeyCodes, code); found != kKeyCodes.end() && !code.empty())
        key.place = kFirstPlace + static_cast<std::uint32_t>(found - kKeyCodes.begin());
    if (const auto named = std::ranges::find(kNamedKeys, name, &NamedKey::name); named != kNamedKeys.end())
        key.symbol = named->symbol;
    return key;
}

std::string browserKeyLabel(Key key)
{
    if (const auto named = std::ranges::find(kNamedKeys, key.symbol, &NamedKey::symbol);
        named != kNamedKeys.end())
        return std::string{named->label};
    if (key.symbol > 0 && key.symbol <= kLastCharacter)
        return inUtf8(static_cast<unsigned>(key.symbol));
    return key.place == 0 ? "" : "Key " + std::to_string(key.place);
}

} // namespace weaver
