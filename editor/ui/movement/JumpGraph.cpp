#include "editor/ui/movement/JumpGraph.h"

#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"

#include <QPainter>

#include <cmath>

namespace weaver {
namespace {

QPolygonF curveOf(const JumpMeasure& jump, QPointF origin, double scale)
{
    QPolygonF curve;
    for (const Point feet : jump.path)
        curve << origin + QPointF{toTiles(feet.x), toTiles(feet.y)} * scale;
    return curve;
}

QString heightText(const JumpMeasure& jump)
{
    return QString::number(toTiles(jump.height()), 'f', 2) + " high";
}

QString lengthText(const JumpMeasure& jump)
{
    return QString::number(toTiles(jump.length()), 'f', 1) + " long";
}

QString airTimeText(const JumpMeasure& jump)
{
    return QString::number(static_cast<double>(jump.ticks()) / kTicksPerSecond, 'f', 2) + " s";
}

} // namespace

JumpGraph::JumpGraph()
{
    setObjectName("jump graph");
    setAccessibleName("Jump");
    setToolTip(plainTip("A jump at top speed, in tiles, as the game plays it. The dashed line is the default "
                        "jump, and the dotted one a tap of the key."));
}

void JumpGraph::showJump(const Figures& figures, Actor actor)
{
    if (m_figures == figures && m_actor == actor)
        return;
    m_figures = figures;
    m_actor = actor;
    m_held = measureJump(figures, actor);
    m_tapped = measureJump(figures, actor, JumpPress::Tapped);
    m_standard = measureJump({}, actor);
    setAccessibleDescription(heightText(m_held) + ", " + lengthText(m_held) + ", " + airTimeText(m_held));
    update();
}

void JumpGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.fillRect(rect(), theme::kNavy);
    if (!m_figures)
        return;
    const QSizeF body{m_figures->value(m_actor, Figure::Width), m_figures->value(m_actor, Figure::Height)};
    // A line of text is kept free above the jump, and the ground holds another.
    const int line = fontMetrics().height() + 4;
    const double wide = toTiles(std::max(m_held.length(), m_standard.length())) + body.width();
    const double high = std::max(toTiles(std::max(m_held.height(), m_standard.height())), body.height());
    const double scale = std::min((width() - 20) / wide, (height() - 2 * line - 2) / high);
    const QPointF origin{std::round((width() - (wide - body.width()) * scale) / 2),
                         static_cast<double>(height() - line)};
    paintGrid(painter, origin, scale);

    const QColor tint = theme::ofActor(m_actor);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(tint, 14));
    painter.drawPolygon(curveOf(m_held, origin, scale));
    painter.setPen(theme::faded(tint, 150));
    painter.setBrush(theme::faded(tint, 50));
    painter.drawRoundedRect({origin - QPointF{body.width() / 2, body.height()} * scale, body * scale}, 3, 3);
    painter.setPen(QPen{theme::faded(theme::kDim, 170), 1.2, Qt::DashLine});
    if (m_standard.path != m_held.path)
        painter.drawPolyline(curveOf(m_standard, origin, scale));
    painter.setPen(QPen{theme::faded(tint, 200), 1.5, Qt::DotLine});
    if (m_tapped.path != m_held.path)
        painter.drawPolyline(curveOf(m_tapped, origin, scale));
    painter.setPen(QPen{tint, 2, Qt::SolidLine, Qt::RoundCap});
    painter.drawPolyline(curveOf(m_held, origin, scale));
    paintMeasures(painter, origin, scale);
}

void JumpGraph::paintGrid(QPainter& painter, QPointF origin, double scale) const
{
    constexpr double kLeastCell = 4;
    double cell = scale;
    while (cell < kLeastCell)
        cell *= 5;
    const auto colourOf = [](int index) { return theme::faded(theme::kLine, index % 5 == 0 ? 255 : 130); };
    for (int column = -static_cast<int>(origin.x() / cell); origin.x() + column * cell < width(); ++column)
        painter.fillRect(qRound(origin.x() + column * cell), 0, 1, height(), colourOf(column));
    for (int row = 1; row * cell < origin.y(); ++row)
        painter.fillRect(0, qRound(origin.y() - row * cell), width(), 1, colourOf(row));
    painter.fillRect(QRectF{0, origin.y(), static_cast<double>(width()), height() - origin.y()},
                     theme::kLine);
}

void JumpGraph::paintMeasures(QPainter& painter, QPointF origin, double scale) const
{
    const QPolygonF curve = curveOf(m_held, origin, scale);
    const QPointF apex = *std::ranges::min_element(curve, {}, [](QPointF at) { return at.y(); });
    painter.setPen(QPen{theme::faded(theme::kCyan, 170), 1});
    painter.drawLine(apex, QPointF{apex.x(), origin.y()});
    painter.setPen(QPen{theme::kCyan, 2, Qt::SolidLine, Qt::FlatCap});
    painter.drawLine(origin, curve.back());

    const double line = height() - origin.y();
    const auto write = [&](const QString& text, double middle, double top) {
        const double wide = fontMetrics().horizontalAdvance(text) + 8;
        const double left = std::max(0.0, std::min(middle - wide / 2, width() - wide));
        painter.drawText(QRectF{left, top, wide, line}, Qt::AlignCenter, text);
    };
    write(heightText(m_held), apex.x(), apex.y() - line);
    write(lengthText(m_held) + "  ·  " + airTimeText(m_held), (origin.x() + curve.back().x()) / 2,
          origin.y() + 1);
}

} // namespace weaver
