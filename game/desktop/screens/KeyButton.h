#pragma once

#include "game/desktop/screens/Screen.h"
#include "shared/session/KeyBindings.h"

#include <QPushButton>

namespace weaver {

/// Shows a key. Once pressed it waits for another: Esc cancels, and Backspace gives no key.
class KeyButton : public QPushButton, public CommandTaker {
public:
    explicit KeyButton(std::function<void(Key)> choose);

    void showKey(Key key);
    bool take(PadCommand command) override;
    bool wantsKeys() const override { return m_waiting; }

protected:
    bool event(QEvent* event) override;

private:
    void setWaiting(bool waiting);

    std::function<void(Key)> m_choose;
    Key m_key;
    bool m_waiting = false;
};

} // namespace weaver
