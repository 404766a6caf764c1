#pragma once

#include "game/flow/Card.h"
#include "shared/session/Pad.h"

#include <QWidget>

class QBoxLayout;
class QFrame;
class QGridLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace weaver {

/// Shows a Card as a dark rounded panel in the middle of the window, which scrolls if the window is too
/// small. Its buttons work by keyboard, mouse, touch and gamepad. Its object name is the card's name.
class Screen : public QWidget {
public:
    explicit Screen(const Card& card);

    /// Shows it over all of `window`, and takes the focus. It `dims` a level behind it.
    void openIn(QWidget& window, bool dims);
    /// Shows the same card's notices, choices and keys as they are now.
    void refresh(const Card& card);
    void obey(PadCommand command);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Sizes a part. `width` is what the card has inside its margins.
    using Fitter = std::function<void(double scale, int width)>;

    /// In ScreenStyle.cpp. A widget picks its part of the sheet by its object name, such as `heading`.
    static QString styleSheetAt(double scale);
    /// A label of plain text. `style` is such an object name.
    static QLabel* makeLabel(const QString& text, const char* style);
    /// The focus starts on the widget that `insists`, or else on the first that was offered.
    void offerFirstFocus(QWidget* widget, bool insists);
    /// Sizes the parts. A `tight` card has less space around them, so that more of it is in view.
    void arrange(bool tight);
    void moveFocus(PadCommand way);
    /// Calls it once the current event is over, unless the card has been replaced by then.
    void perform(const CardAction& action);

    // The widgets for the card's parts, in ScreenParts.cpp.
    void addParts(const Card& card);
    /// In one row, or in two if the window is too narrow.
    void addLinks(QBoxLayout& page, const std::vector<Card::Offer>& links);
    void add(const Card::Text& text);
    void add(const Card::Picture& picture);
    void add(const Card::Offer& offer);
    void add(const Card::Header& header);
    void add(const Card::Entry& entry);
    void add(const Card::Tabs& tabs);
    void add(const std::vector<Card::Tile>& tiles);
    void add(const std::vector<Card::Caption>& captions);
    void add(const std::vector<Card::Figure>& figures);
    void add(const std::vector<Card::Group>& groups);
    void addRow(QGridLayout& grid, const Card::Row& row);
    QPushButton* make(const Card::Offer& offer);
    QPushButton* make(const Card::Choice& choice);
    QPushButton* make(const Card::KeySlot& slot);
    /// Adds cells of one width, which is at least `narrowest` at scale 1, in as many columns as fit. With
    /// `stretches`, fewer cells than that share the whole row.
    void addGrid(const std::vector<QWidget*>& cells, int narrowest, bool stretches);

    int m_cardWidth;
    bool m_hasTabs;
    double m_scale = 0;
    bool m_dims = false;
    bool m_wasPressed = false;
    QScrollArea* m_scroller;
    QFrame* m_card;
    QBoxLayout* m_column;
    QLabel* m_notice;
    QWidget* m_firstFocus = nullptr;
    CardAction m_back;
    bool m_hasButton = false;
    std::vector<Fitter> m_fitters;
    std::vector<std::function<void()>> m_refreshers;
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
