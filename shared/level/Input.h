#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace weaver {

enum class Button : std::uint8_t { Left, Right, Jump, Swap, Act, Mirror, Respawn };

inline constexpr std::array kAllButtons{Button::Left, Button::Right,  Button::Jump,   Button::Swap,
                                        Button::Act,  Button::Mirror, Button::Respawn};

/// The buttons that are held during one tick.
class Input {
public:
    constexpr Input() = default;
    constexpr Input(std::initializer_list<Button> buttons)
    {
        for (const Button button : buttons)
            set(button);
    }

    constexpr bool has(Button button) const { return (m_bits & maskOf(button)) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr std::uint8_t bits() const { return m_bits; }

    constexpr Input& set(Button button, bool held = true)
    {
        m_bits = static_cast<std::uint8_t>(held ? m_bits | maskOf(button) : m_bits & ~maskOf(button));
        return *this;
    }

    constexpr Input with(Input other) const { return fromBits(m_bits | other.m_bits); }
    constexpr Input without(Input other) const { return fromBits(m_bits & ~unsigned{other.m_bits}); }

    /// -1 for left, 1 for right, and 0 for neither or both.
    constexpr int direction() const
    {
        return static_cast<int>(has(Button::Right)) - static_cast<int>(has(Button::Left));
    }

    bool operator==(const Input&) const = default;

private:
    static constexpr unsigned maskOf(Button button) { return 1U << static_cast<unsigned>(button); }

    static constexpr Input fromBits(unsigned bits)
    {
        Input input;
        input.m_bits = static_cast<std::uint8_t>(bits);
        return input;
    }

    std::uint8_t m_bits = 0;
};

/// The name in replay files.
std::string_view nameOf(Button button);
/// In any letter case.
std::optional<Button> buttonNamed(std::string_view name);

} // namespace weaver
