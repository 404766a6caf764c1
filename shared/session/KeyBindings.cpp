#include "shared/session/KeyBindings.h"

#include <utility>

namespace weaver {
namespace {

/// This system's scan code for a key of a PC keyboard. X11 and Wayland add 8 to it; macOS reports none.
constexpr std::uint32_t placeOf([[maybe_unused]] std::uint32_t pcCode)
{
#if defined(__APPLE__)
    return 0;
#elif defined(_WIN32)
    return pcCode;
#else
    return pcCode + 8;
#endif
}

} // namespace

KeyBindings::KeyBindings()
    : m_keys{{
          {{{placeOf(30), 'A'}, {0, Key::kLeft}}},
          {{{placeOf(32), 'D'}, {0, Key::kRight}}},
          {{{placeOf(17), 'W'}, {0, Key::kUp}}},
          {{{0, ' '}}},
          {{{placeOf(33), 'F'}}},
          {{{placeOf(50), 'M'}}},
          {{{placeOf(19), 'R'}}},
      }}
{
}

Key KeyBindings::mainKey(Button button) const
{
    return key(button, key(button, 0).isNone() ? 1 : 0);
}

void KeyBindings::bind(Button button, std::size_t slot, Key key)
{
    Key& target = m_keys[static_cast<std::size_t>(button)][slot];
    // A key may match one binding by its place and another by its symbol. The old key goes to only one.
    Key displaced = target.isSameAs(key) ? Key{} : target;
    for (auto& keys : m_keys)
        for (Key& other : keys)
            if (!key.isNone() && !other.isNone() && other.isSameAs(key))
                other = std::exchange(displaced, {});
    target = key;
}

std::optional<Button> KeyBindings::buttonFor(Key key) const
{
    std::optional<Button> bySymbol;
    for (const Button button : kAllButtons) {
        for (const Key bound : m_keys[static_cast<std::size_t>(button)]) {
            if (bound.place != 0 && bound.place == key.place)
                return button;
            if (bound.symbol != 0 && bound.symbol != Key::kUnknown && bound.symbol == key.symbol)
                bySymbol = button;
        }
    }
    return bySymbol;
}

} // namespace weaver
