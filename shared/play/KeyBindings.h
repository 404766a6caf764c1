#pragma once

#include "shared/sim/Input.h"

#include <QString>

#include <array>
#include <optional>

class QKeyEvent;

namespace weaver {

/// A key, by its place on the keyboard and by what was printed on it.
struct Key {
    /// The system's scan code, or 0 if it is not known.
    quint32 place = 0;
    /// A Qt::Key, or 0 for no key.
    int symbol = 0;

    static Key of(const QKeyEvent& event);
    bool isNone() const { return place == 0 && symbol == 0; }
    bool isSameAs(Key other) const
    {
        return place != 0 && other.place != 0 ? place == other.place : symbol == other.symbol;
    }
    /// "A", "Space", "←".
    QString label() const;

    bool operator==(const Key&) const = default;
};

/// Two keys for each button. Esc always pauses, and cannot be bound.
class KeyBindings {
public:
    static constexpr std::size_t kSlots = 2;

    /// The keys in the places of A, D, W, F, M and R on a US keyboard, the arrows and Space.
    KeyBindings();

    Key key(Button button, std::size_t slot) const { return m_keys[static_cast<std::size_t>(button)][slot]; }
    /// The first that the button has.
    Key mainKey(Button button) const;

    /// A slot that already has this key gets the one that it replaces, so that no button is left without.
    void bind(Button button, std::size_t slot, Key key);

    /// By place first, so that the layout does not matter. A key in a place that is not bound goes by its
    /// symbol, so that the M of "M flips" works wherever the layout has put it.
    std::optional<Button> buttonFor(Key key) const;

    bool operator==(const KeyBindings&) const = default;

private:
    std::array<std::array<Key, kSlots>, kAllButtons.size()> m_keys;
};

} // namespace weaver
