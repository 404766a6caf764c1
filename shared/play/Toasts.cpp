#include "shared/play/Toasts.h"

#include "shared/play/Overlay.h"
#include "shared/scene/Colours.h"

#include <QPainter>

namespace weaver {
namespace {

constexpr std::size_t kMostToasts = 3;
constexpr qsizetype kLongestToast = 300;
/// A toast stays for the first, and for the second with each letter, so that a long one can be read.
constexpr Tick kLeastTicks = 70;
constexpr Tick kTicksPerLetter = 3;
constexpr Tick kFadeTicks = 12;
constexpr int kTextFlags = Qt::AlignCenter | Qt::TextWordWrap;

// In pixels, at scale 1.
constexpr QSize kToastPadding{20, 8};
constexpr double kSpacing = 6;

} // namespace

Toasts::Toasts(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Toasts::post(const QString& text, std::optional<EventKind> topic)
{
    std::erase_if(m_toasts, [&](const Toast& toast) { return topic && toast.topic == topic; });
    if (m_toasts.size() == kMostToasts)
        m_toasts.erase(m_toasts.begin());
    const QString shown = text.left(kLongestToast);
    m_toasts.push_back({shown, topic, kLeastTicks + kTicksPerLetter * static_cast<Tick>(shown.size())});
    arrange();
}

void Toasts::advance()
{
    for (Toast& toast : m_toasts)
        if (--toast.ticksLeft < kFadeTicks)
            update();
    if (std::erase_if(m_toasts, [](const Toast& toast) { return toast.ticksLeft <= 0; }) > 0)
        arrange();
}

void Toasts::clear()
{
    m_toasts.clear();
    arrange();
}

QStringList Toasts::texts() const
{
    QStringList all;
    for (const Toast& toast : m_toasts)
        all.append(toast.text);
    return all;
}

void Toasts::fit(double scale, const QRect& area)
{
    m_scale = scale;
    m_area = area;
    setFont(overlayFont(17 * scale, true));
    arrange();
}

QSize Toasts::sizeOf(const Toast& toast) const
{
    const QSize padding = kToastPadding * m_scale;
    const int room = std::min(m_area.width() - 2 * padding.width(), qRound(760 * m_scale));
    return fontMetrics()
               .boundingRect(0, 0, room, 0, kTextFlags, toast.text)
               .size()
               .boundedTo({room, m_area.height()}) +
           2 * padding;
}

void Toasts::arrange()
{
    QSize all{0, 0};
    for (const Toast& toast : m_toasts) {
        const QSize size = sizeOf(toast);
        all = {std::max(all.width(), size.width()),
               all.height() + size.height() + qRound(kSpacing * m_scale)};
    }
    setGeometry({{m_area.left() + (m_area.width() - all.width()) / 2, m_area.bottom() - all.height()}, all});
    update();
}

void Toasts::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    const int inset = qRound(kToastPadding.width() * m_scale) - 1;
    int top = 0;
    for (const Toast& toast : m_toasts) {
        const QSize size = sizeOf(toast);
        const QRect panel{{(width() - size.width()) / 2, top}, size};
        painter.setOpacity(std::min(1.0, static_cast<double>(toast.ticksLeft) / kFadeTicks));
        paintPanel(painter, panel, 16 * m_scale);
        painter.setPen(QColor::fromRgba(colour::kWhite));
        painter.drawText(panel.adjusted(inset, 0, -inset, 0), kTextFlags, toast.text);
        top += size.height() + qRound(kSpacing * m_scale);
    }
}

} // namespace weaver
