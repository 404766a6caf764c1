#include "shared/play/Hud.h"

#include "shared/play/EchoGauges.h"
#include "shared/play/Overlay.h"
#include "shared/play/ToastText.h"
#include "shared/scene/Colours.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace weaver {
namespace {

// In pixels, at scale 1.
constexpr double kPadding = 13;
constexpr double kHeartStep = 22;
constexpr double kHeartSize = 17;
constexpr double kRowHeight = 22;
constexpr double kGap = 16;
constexpr int kSmallestHints = 8;
/// More are shown as one heart and a number.
constexpr int kMostHeartsDrawn = 6;

QPainterPath heartAt(QPointF centre, double size)
{
    QPainterPath heart{{0, 0.46}};
    heart.cubicTo(-0.86, -0.12, -0.36, -0.72, 0, -0.24);
    heart.cubicTo(0.36, -0.72, 0.86, -0.12, 0, 0.46);
    return QTransform{size, 0, 0, size, centre.x(), centre.y()}.map(heart);
}

double widthOf(const QString& text, const QFont& font)
{
    return QFontMetricsF{font}.horizontalAdvance(text);
}

} // namespace

Hud::Hud(QWidget* parent) : QWidget(parent), m_echoes(new EchoGauges{this})
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Hud::setFacts(const HudFacts& facts)
{
    if (facts == m_facts)
        return;
    m_facts = facts;
    arrange();
}

void Hud::fit(double scale, int mostWidth)
{
    m_scale = scale;
    m_mostWidth = mostWidth;
    arrange();
}

int Hud::heartsDrawn() const
{
    const int most = m_facts.mostHearts.value_or(0);
    return most > kMostHeartsDrawn ? 1 : most;
}

double Hud::addWords(QPointF baseline, const QString& text, const QFont& font, QRgb colour)
{
    m_words.push_back({baseline, text, font, colour});
    return widthOf(text, font);
}

double Hud::addFigures(QPointF& pen, double room)
{
    const double gap = kGap * m_scale;
    const QFont plain = overlayFont(14 * m_scale);
    const QFont bold = overlayFont(14 * m_scale, true);

    // Each value has room for its widest, so the panel keeps still as they change.
    struct Figure {
        bool shown;
        QString label;
        QString value;
        QString widest;
        QRgb colour;
    };
    constexpr std::array kActorColours{colour::kWhite, colour::kPaleBlue, colour::kLight};
    const HudParts& parts = m_facts.parts;
    std::vector<Figure> figures{
        {parts.keys, "Keys ", QString::number(m_facts.keys), "0", colour::kGold},
        {parts.collectibles, "Collectibles ", QString::number(m_facts.collectibles), "0", colour::kCyan},
        {parts.active, "Active ", labelOf(m_facts.active),
         labelOf(parts.echoes ? Actor::Light : Actor::Shadow), kActorColours[indexOf(m_facts.active)]},
        {parts.realm, "World ", labelOf(m_facts.realm), labelOf(Realm::Normal),
         m_facts.realm == Realm::Normal ? colour::kWhite : colour::kPurple},
    };
    std::erase_if(figures, [](const Figure& figure) { return !figure.shown; });
    const auto widthFor = [&](const Figure& figure) {
        return widthOf(figure.label, plain) +
               std::max(widthOf(figure.value, bold), widthOf(figure.widest, bold));
    };
    double inOneRow = -gap;
    for (const Figure& figure : figures)
        inOneRow += widthFor(figure) + gap;

    double x = 0;
    double widest = 0;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        if (index == 0 || (inOneRow > room && index == 2)) {
            x = 0;
            pen.ry() += kRowHeight * m_scale;
        }
        const double labelWidth = addWords(pen + QPointF{x, 0}, figure.label, plain, colour::kMuted);
        addWords(pen + QPointF{x + labelWidth, 0}, figure.value, bold, figure.colour);
        x += widthFor(figure) + gap;
        widest = std::max(widest, x - gap);
    }
    return widest;
}

void Hud::arrange()
{
    m_words.clear();
    const double padding = kPadding * m_scale;
    const double gap = kGap * m_scale;
    const double room = m_mostWidth - 2 * padding;
    const QFont bold = overlayFont(14 * m_scale, true);

    const double titleBaseline = padding + 15 * m_scale;
    QPointF pen{padding, titleBaseline + 2 * m_scale};
    double inner = addFigures(pen, room);

    const int echoesTop = qRound(pen.y() + 7 * m_scale);
    m_echoes->setScale(m_scale);
    m_echoes->setVisible(m_facts.parts.echoes);
    if (m_facts.parts.echoes) {
        inner = std::max(inner, std::min<double>(m_echoes->sizeHint().width(), room));
        pen.setY(echoesTop + m_echoes->sizeHint().height() - 3 * m_scale);
    }

    QFont small = overlayFont(std::max(12.5 * m_scale, 10.0));
    while (small.pixelSize() > kSmallestHints && widthOf(m_facts.hints, small) > room)
        small.setPixelSize(small.pixelSize() - 1);
    pen = {padding, pen.y() + (kRowHeight - 1) * m_scale};
    inner =
        std::max(inner, addWords(pen, QFontMetricsF{small}.elidedText(m_facts.hints, Qt::ElideRight, room),
                                 small, colour::kMuted));

    const bool counted = m_facts.mostHearts > kMostHeartsDrawn;
    const QString count = counted ? QString::number(m_facts.hearts) : QString{};
    const double heartsWidth = heartsDrawn() * kHeartStep * m_scale + widthOf(count, bold);
    const QFont title = overlayFont(18 * m_scale, true);
    const double titleRoom = std::min(room, std::max(inner, 520 * m_scale)) - heartsWidth - gap / 2;
    const QString name =
        QFontMetricsF{title}.elidedText(m_facts.levelName.simplified(), Qt::ElideRight, titleRoom);
    inner = std::max(inner,
                     addWords({padding, titleBaseline}, name, title, colour::kWhite) + gap / 2 + heartsWidth);
    m_firstHeart = {padding + inner - heartsWidth + kHeartStep * m_scale / 2, titleBaseline - 6 * m_scale};
    addWords({padding + inner - widthOf(count, bold), titleBaseline - m_scale}, count, bold, colour::kWhite);

    m_echoes->setGeometry(qRound(padding), echoesTop, qCeil(inner), m_echoes->sizeHint().height());
    resize(qCeil(inner + 2 * padding), qCeil(pen.y() + padding));
    update();
}

void Hud::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    paintPanel(painter, rect(), 12 * m_scale);
    for (const Words& words : m_words) {
        painter.setFont(words.font);
        painter.setPen(QColor::fromRgba(words.colour));
        painter.drawText(words.baseline, words.text);
    }
    for (int heart = 0; heart < heartsDrawn(); ++heart) {
        // A lost heart is hollow.
        const bool full = heart < m_facts.hearts;
        painter.setPen(QPen{QColor::fromRgba(full ? colour::kRed : colour::kRim), 1.4 * m_scale});
        painter.setBrush(full ? QBrush{QColor::fromRgba(colour::kRed)} : QBrush{});
        painter.drawPath(
            heartAt(m_firstHeart + QPointF{heart * kHeartStep * m_scale, 0}, kHeartSize * m_scale));
    }
}

} // namespace weaver
