#pragma once

#include "game/flow/Card.h"
#include "shared/play/Gamepad.h"

#include <QWidget>

class QBoxLayout;
class QFrame;
class QLabel;
class QPushButton;
class QScrollArea;

namespace weaver {

/// A dark rounded card in the middle of the window, which scrolls if the window is too small. Its buttons
/// work by keyboard, mouse, touch and gamepad. All its text is plain.
class Screen : public QWidget {
public:
    /// Shows it over all of `window`, and takes the focus. It `dims` a level behind it.
    void openIn(QWidget& window, bool dims);
    void obey(PadCommand command);

protected:
    /// `cardWidth` is in pixels, at 1280 by 720. `back` is what Esc and the east button do.
    Screen(int cardWidth, CardAction back);

    QBoxLayout& column() const { return *m_column; }
    /// `style` is one of screenStyle's names.
    static QLabel* makeLabel(const QString& text, const char* style);
    /// Puts the button below the card.
    void addLink(QPushButton* button);
    /// Shows trouble at the foot of the card.
    void setNotice(const QString& text);
    /// The focus starts on the widget that `insists`, or else on the first that was offered.
    void offerFirstFocus(QWidget* widget, bool insists);
    /// Calls it once the current event is over, unless the card has been replaced by then.
    void perform(const CardAction& action);
    /// Called when the size changes. `width` is what the card has inside its margins.
    virtual void fit(double scale, int width) = 0;

    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void moveFocus(QPoint way);

    int m_cardWidth;
    double m_scale = 0;
    bool m_dims = false;
    QScrollArea* m_scroller;
    QFrame* m_card;
    QBoxLayout* m_column;
    QBoxLayout* m_links;
    QLabel* m_notice;
    QWidget* m_firstFocus = nullptr;
    CardAction m_back;
};

/// A button that takes some of a card's commands for itself while it has the focus.
class CommandTaker {
public:
    virtual ~CommandTaker() = default;
    /// Returns whether it used the command.
    virtual bool take(PadCommand command) = 0;
    /// While this is true, it gets every key and none is a command.
    virtual bool wantsKeys() const { return false; }
};

} // namespace weaver
