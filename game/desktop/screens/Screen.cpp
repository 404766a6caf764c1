#include "game/desktop/screens/Screen.h"

#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtText.h"
#include "shared/scene/Colours.h"
#include "shared/scene/OverlayShapes.h"
#include "shared/session/MenuFocus.h"

#include <QBoxLayout>
#include <QHash>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>

namespace weaver {
namespace {

std::optional<PadCommand> commandFor(int key)
{
    using enum PadCommand;
    static const QHash<int, PadCommand> commands{
        {Qt::Key_Up, Up},         {Qt::Key_Down, Down},    {Qt::Key_Left, Left},  {Qt::Key_Right, Right},
        {Qt::Key_W, Up},          {Qt::Key_S, Down},       {Qt::Key_A, Left},     {Qt::Key_D, Right},
        {Qt::Key_Return, Accept}, {Qt::Key_Enter, Accept}, {Qt::Key_Escape, Back}};
    return commands.contains(key) ? std::optional{commands[key]} : std::nullopt;
}

/// The text, with a place to break a line inside each very long word, such as a path.
QString breakable(const QString& text)
{
    constexpr int kLongestWord = 18;
    QString broken;
    int run = 0;
    for (const QChar letter : text) {
        run = letter.isSpace() || letter == u'/' ? 0 : run + 1;
        if (run > kLongestWord && !letter.isLowSurrogate()) {
            broken += QChar{0x200b}; // A space of no width.
            run = 1;
        }
        broken += letter;
    }
    return broken;
}

} // namespace

Screen::Screen(const Card& card)
    : m_cardWidth(card.width),
      m_hasTabs(std::ranges::any_of(
          card.parts, [](const Card::Part& part) { return std::holds_alternative<Card::Tabs>(part); })),
      m_scroller(new QScrollArea{this}),
      m_card(new QFrame),
      m_column(new QVBoxLayout),
      m_notice(makeLabel({}, "notice")),
      m_back(card.back)
{
    setObjectName(qtText(card.name));
    m_card->setObjectName("card");
    auto* inside = new QVBoxLayout{m_card};
    inside->addLayout(m_column);
    inside->addWidget(m_notice);

    auto* middle = new QHBoxLayout;
    middle->addStretch();
    middle->addWidget(m_card);
    middle->addStretch();
    auto* page = new QWidget;
    page->setObjectName("page");
    auto* down = new QVBoxLayout{page};
    down->setContentsMargins(0, 6, 0, 6);
    // Tabs stay under the pointer, however tall their pages are.
    if (!m_hasTabs)
        down->addStretch(1);
    down->addLayout(middle);
    addParts(card);
    addLinks(*down, card.links);
    down->addStretch(1);

    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    refresh(card);
}

QLabel* Screen::makeLabel(const QString& text, const char* style)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(breakable(text));
    label->setObjectName(style);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

void Screen::refresh(const Card& card)
{
    QStringList notices;
    for (const std::string& notice : card.notices)
        notices.append(qtText(notice));
    m_notice->setText(breakable(notices.join("\n\n")));
    m_notice->setVisible(!m_notice->text().isEmpty());
    for (const auto& refreshControl : m_refreshers)
        refreshControl();
}

void Screen::offerFirstFocus(QWidget* widget, bool insists)
{
    if (insists || m_firstFocus == nullptr)
        m_firstFocus = widget;
}

void Screen::perform(const CardAction& action)
{
    const auto call = [this, action] {
        if (!isHidden())
            action();
    };
    QMetaObject::invokeMethod(this, call, Qt::QueuedConnection);
}

void Screen::openIn(QWidget& window, bool dims)
{
    m_dims = dims;
    setParent(&window);
    setGeometry(window.rect());
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::StrongFocus);
        button->setMouseTracking(true);
        button->installEventFilter(this);
    }
    QScroller::grabGesture(m_scroller->viewport(), QScroller::TouchGesture);
    show();
    if (m_firstFocus == nullptr)
        return;
    m_firstFocus->setFocus();
    // Its place is known only once the card has been laid out.
    QMetaObject::invokeMethod(
        this, [this] { m_scroller->ensureWidgetVisible(m_firstFocus, 0, qRound(90 * m_scale)); },
        Qt::QueuedConnection);
}

void Screen::obey(PadCommand command)
{
    if (auto* taker = dynamic_cast<CommandTaker*>(focusWidget()); taker != nullptr && taker->take(command))
        return;
    if (command <= PadCommand::Right) {
        moveFocus(command);
    } else if (m_back && command != PadCommand::Accept) {
        perform(m_back);
    } else if (auto* button = qobject_cast<QPushButton*>(focusWidget());
               button != nullptr && command != PadCommand::Back) {
        button->click();
    }
}

void Screen::moveFocus(PadCommand way)
{
    QWidget* current = focusWidget() != nullptr ? focusWidget() : m_firstFocus;
    QWidgetList controls{current};
    for (QWidget* control : findChildren<QWidget*>())
        if (control->focusPolicy() == Qt::StrongFocus && control->isEnabled())
            controls.append(control);
    std::vector<Rect> places;
    for (const QWidget* control : std::as_const(controls))
        places.push_back(fromQt(QRectF{control->mapTo(this, QPointF{}), QSizeF{control->size()}}));
    const std::size_t chosen = stepFocus(places, 0, way);
    QWidget* nearest = controls[static_cast<qsizetype>(chosen)];
    // A long text has no button to move to, so it is scrolled through.
    if (way == PadCommand::Up || way == PadCommand::Down) {
        const int sign = way == PadCommand::Down ? 1 : -1;
        const double to = places[chosen].centre().y;
        const bool isNear = (to - places[0].centre().y) * sign > 0 && (to - height() / 2.0) * sign < height();
        QScrollBar& bar = *m_scroller->verticalScrollBar();
        const int before = bar.value();
        if (!isNear)
            bar.setValue(before + sign * height() / 3);
        if (bar.value() != before || nearest == current)
            return;
    }
    nearest->setFocus();
    m_scroller->ensureWidgetVisible(nearest, 0, qRound(90 * m_scale));
}

bool Screen::eventFilter(QObject* watched, QEvent* event)
{
    auto* button = static_cast<QWidget*>(watched);
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::KeyPress)
        return false;
    if (const auto* taker = dynamic_cast<CommandTaker*>(focusWidget());
        taker != nullptr && taker->wantsKeys())
        return false;
    if (event->type() == QEvent::MouseMove) {
        if (button->isEnabled())
            button->setFocus();
        return false;
    }
    const QKeyEvent& press = *static_cast<QKeyEvent*>(event);
    const auto command = commandFor(press.key());
    // A key that is still down from play must not move the focus.
    m_wasPressed = m_wasPressed || !press.isAutoRepeat();
    if (command && m_wasPressed)
        obey(*command);
    return command.has_value();
}

void Screen::keyPressEvent(QKeyEvent* event)
{
    if (const auto command = commandFor(event->key()))
        obey(*command);
    else
        event->ignore();
}

void Screen::paintEvent(QPaintEvent* /*event*/)
{
    if (m_dims)
        QPainter{this}.fillRect(rect(), QColor::fromRgba(colour::faded(colour::kOutside, 0.7)));
}

void Screen::resizeEvent(QResizeEvent* /*event*/)
{
    // In steps, so that dragging the window's edge does not restyle it at every pixel.
    const double scale = std::round(overlayScale(fromQt(size())) * 20) / 20;
    if (std::exchange(m_scale, scale) != scale)
        setStyleSheet(styleSheetAt(scale));
    m_scroller->setGeometry(rect());
    m_card->setFixedWidth(std::min(qRound(m_cardWidth * scale), width() - 28));
    arrange(m_hasTabs || std::min(width(), height()) < 480);
    // Nested layouts keep their old heights until they are activated.
    m_card->layout()->activate();
    m_scroller->widget()->layout()->activate();
    if (m_scroller->widget()->heightForWidth(width()) > height())
        arrange(true);
}

void Screen::arrange(bool tight)
{
    const int margin = qRound((tight ? 18 : 34) * m_scale);
    const int spacing = qRound((tight ? 8 : 13) * m_scale);
    m_card->layout()->setContentsMargins(margin, margin, margin, margin);
    m_card->layout()->setSpacing(spacing);
    m_column->setSpacing(spacing);
    for (const Fitter& fit : m_fitters)
        fit(m_scale, m_card->width() - 2 * margin - 2 * m_card->frameWidth());
}

} // namespace weaver
