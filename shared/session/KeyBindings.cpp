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
          {{{placeOf(38), 'L'}}},
          {{{placeOf(35), 'H'}}},
      }}
{
}

Key KeyBindings::mainKey(Control control) const
{
    return key(control, key(control, 0).isNone() ? 1 : 0);
}

void KeyBindings::bind(Control control, std::size_t slot, Key key)
{
    Key& target = m_keys[indexOf(control)][slot];
    // A key may match one binding by its place and another by its symbol. The old key goes to only one.
    Key displaced = target.isSameAs(key) ? Key{} : target;
    for (auto& keys : m_keys)
        for (Key& other : keys)
            if (!key.isNone() && !other.isNone() && other.isSameAs(key))
                other = std::exchange(displaced, {});
    target = key;
}

std::optional<Control> KeyBindings::controlFor(Key key) const
{
    std::optional<Control> bySymbol;
    for (const Control control : kAllControls) {
        for (const Key bound : m_keys[indexOf(control)]) {
            if (bound.place != 0 && bound.place == key.place)
                return control;
            if (bound.symbol != 0 && bound.symbol != Key::kUnknown && bound.symbol == key.symbol)
                bySymbol = control;
        }
    }
    return bySymbol;
}

} // namespace weaver
