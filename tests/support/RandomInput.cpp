#include "tests/support/RandomInput.h"

namespace weaver::test {

Input RandomInput::next()
{
    if (m_random.oneIn(25)) {
        m_held.set(Button::Left, m_random.oneIn(2));
        m_held.set(Button::Right, m_random.oneIn(6) == m_held.has(Button::Left));
    }
    const auto tap = [&](Button button, int meanTicksApart) {
        if (m_random.oneIn(m_held.has(button) ? 4 : meanTicksApart))
            m_held.set(button, !m_held.has(button));
    };
    tap(Button::Jump, 30);
    tap(Button::Swap, 90);
    tap(Button::Act, 40);
    tap(Button::Mirror, 70);
    tap(Button::Respawn, 500);
    return m_held;
}

} // namespace weaver::test
