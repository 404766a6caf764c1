#pragma once

#include "shared/scene/Control.h"

#include <array>
#include <optional>

namespace weaver {

/// A key, by its place on the keyboard and by what was printed on it.
struct Key {
    static constexpr int kEscape = 0x1000000;
    static constexpr int kLeft = 0x1000012;
    static constexpr int kUp = 0x1000013;
    static constexpr int kRight = 0x1000014;
    static constexpr int kUnknown = 0x1ffffff;

    /// The system's scan code, or 0 if it is not known.
    std::uint32_t place = 0;
    /// The Unicode number of its character, as a capital, or 0 for no key. Keys with no character have the
    /// numbers that Qt gives them, which the settings file stores.
    int symbol = 0;

    bool isNone() const { return place == 0 && symbol == 0; }
    bool isSameAs(Key other) const
    {
        return place != 0 && other.place != 0 ? place == other.place : symbol == other.symbol;
    }

    bool operator==(const Key&) const = default;
};

/// Two keys for each control. Esc always pauses, and cannot be bound.
class KeyBindings {
public:
    static constexpr std::size_t kSlots = 2;

    /// The keys in the places of A, D, W, F, M, R, L and H on a US keyboard, the arrows and Space.
    KeyBindings();

    Key key(Control control, std::size_t slot) const { return m_keys[indexOf(control)][slot]; }
    /// The first key that the control has.
    Key mainKey(Control control) const;
    Key mainKey(Button button) const { return mainKey(controlOf(button)); }

    /// Puts the key in a slot. If another slot had it, the two exchange keys, so no control is left without.
    void bind(Control control, std::size_t slot, Key key);

    /// Matches by place first, so that the layout does not matter. A key in a place that is not bound goes by
    /// its symbol, so that the M of "M flips" works wherever the layout has put it.
    std::optional<Control> controlFor(Key key) const;

    bool operator==(const KeyBindings&) const = default;

private:
    std::array<std::array<Key, kSlots>, kAllControls.size()> m_keys;
};

} // namespace weaver
