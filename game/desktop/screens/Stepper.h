#pragma once

#include "game/desktop/screens/Screen.h"

#include <QPushButton>

namespace weaver {

/// A button that goes through a list of choices: by left and right, or by a press on either end.
/// A press in the middle goes to the next, and round from the last to the first.
class Stepper : public QPushButton, public CommandTaker {
public:
    explicit Stepper(Card::Choice choice);

    /// Shows what is chosen now.
    void refresh();
    bool take(PadCommand command) override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void stepBy(int step);

    Card::Choice m_choice;
    int m_count;
    /// -1 or 1 while an end is pressed.
    int m_pressedEnd = 0;
};

} // namespace weaver
