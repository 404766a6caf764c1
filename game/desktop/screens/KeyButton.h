#pragma once

#include "game/desktop/screens/Screen.h"

#include <QPushButton>

namespace weaver {

/// Shows a key. Once pressed it waits for another: Esc cancels, and Backspace gives no key.
class KeyButton : public QPushButton, public CommandTaker {
public:
    explicit KeyButton(Card::KeySlot slot);

    /// Shows the key that is bound now, or that it is waiting for one.
    void setWaiting(bool waiting);
    bool take(PadCommand command) override;
    bool wantsKeys() const override { return m_waiting; }

protected:
    bool event(QEvent* event) override;

private:
    Card::KeySlot m_slot;
    bool m_waiting = false;
};

} // namespace weaver
