#pragma once

#include "shared/play/Gamepad.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QFrame;
class QLabel;
class QPushButton;
class QScrollArea;

namespace weaver {

using MenuAction = std::function<void()>;

/// A dark rounded card in the middle of the window, which scrolls if the window is too small. Its buttons
/// work by keyboard, mouse, touch and gamepad. All its text is plain.
class Screen : public QWidget {
public:
    /// `name` becomes its object name. `cardWidth` is in pixels, at 1280 by 720.
    Screen(const QString& name, int cardWidth);

    /// `style` is one of screenStyle's names.
    QLabel* addLabel(const QString& text, const char* style);
    QPushButton* addButton(const QString& text, MenuAction action);
    /// A small one, outside the card.
    QPushButton* addLink(const QString& text, MenuAction action);
    /// What Esc and the east button do.
    void setBack(MenuAction action) { m_back = std::move(action); }
    /// Shows trouble at the foot of the card, after any that is there.
    void addNotice(const QString& text);
    void setFirstFocus(QWidget* widget) { m_firstFocus = widget; }
    QBoxLayout& column() const { return *m_column; }

    /// Shows it over all of `window`, with the focus on its first button. It `dims` a level behind it.
    void openIn(QWidget& window, bool dims);
    void obey(PadCommand command);

protected:
    /// Called when the size changes. `width` is what the card has inside its margins.
    virtual void fit(double /*scale*/, int /*width*/) {}
    static QLabel* makeLabel(const QString& text, const char* style);
    /// A heading, with a Back button beside it.
    void addHeader(const QString& title, const MenuAction& back);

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
    MenuAction m_back;
};

/// A button that takes some of a card's commands for itself while it has the focus.
class CommandTaker {
public:
    virtual ~CommandTaker() = default;
    /// Returns whether it did.
    virtual bool take(PadCommand command) = 0;
    /// While it does, no key is a command.
    virtual bool wantsKeys() const { return false; }
};

/// The text, with a place to break a line inside each very long word, such as a path.
QString breakable(const QString& text);

} // namespace weaver
