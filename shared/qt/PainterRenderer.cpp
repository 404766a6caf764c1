#include "shared/qt/PainterRenderer.h"

#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"

#include <QPainter>
#include <QtMath>

namespace weaver {
namespace {

/// Smaller text is a smudge, so it is left out.
constexpr double kSmallestTextPixels = 4;

void paintStripes(QPainter& painter, const Shape& shape, const Viewport& viewport)
{
    const QRect area = toQt(viewport.snapped(shape.rect)).toRect();
    const double period = kStripePeriod * viewport.scale;
    if (period < 3) {
        painter.fillRect(area, QColor::fromRgba(colour::faded(shape.colour, kStripeShare)));
        return;
    }
    // A stripe is where x + y, in the level, is in the first part of a period.
    const double phase = std::fmod(viewport.origin.x + viewport.origin.y, kStripePeriod) * viewport.scale;
    QLinearGradient stripes{-phase, 0, period / 2 - phase, period / 2};
    stripes.setSpread(QGradient::RepeatSpread);
    const double edge = std::min(1.4 / period, kStripeShare / 2);
    const QColor clear = QColor::fromRgba(colour::faded(shape.colour, 0));
    const QColor full = QColor::fromRgba(shape.colour);
    stripes.setStops(
        {{0, clear}, {edge, full}, {kStripeShare, full}, {kStripeShare + edge, clear}, {1, clear}});
    painter.fillRect(area, stripes);
}

void paintGlow(QPainter& painter, const QRectF& rect, QRgb tint)
{
    constexpr int kStops = 8;
    QRadialGradient glow{0.5, 0.5, 0.5};
    glow.setCoordinateMode(QGradient::ObjectMode);
    for (int stop = 0; stop <= kStops; ++stop) {
        const double out = static_cast<double>(stop) / kStops;
        glow.setColorAt(out, QColor::fromRgba(colour::faded(tint, (1 - out) * (1 - out))));
    }
    painter.fillRect(rect, glow);
}

void paintText(QPainter& painter, const QRectF& rect, const Shape& shape, double scale)
{
    if (rect.height() < kSmallestTextPixels)
        return;
    painter.setPen(QColor::fromRgba(shape.colour));
    if (shape.face == Face::Level) {
        painter.setFont(qtFont({shape.face, rect.height()}));
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, qtText(shape.text));
        return;
    }
    // Hinted text has the width that was measured only in the size at which it was measured.
    painter.save();
    painter.scale(scale, scale);
    painter.setFont(qtFont({shape.face, shape.rect.height}));
    const QFontMetricsF metrics{painter.font()};
    const QPointF middle = QPointF{rect.left(), rect.center().y()} / scale;
    painter.drawText(middle + QPointF{0, (metrics.ascent() - metrics.descent()) / 2}, qtText(shape.text));
    painter.restore();
}

void paintFigure(QPainter& painter, QRectF rect, const Shape& shape, double scale)
{
    const QColor tint = QColor::fromRgba(shape.colour);
    const double outline = shape.outline > 0 ? std::max(shape.outline * scale, 1.0) : 0;
    const bool hollow = outline > 0 && 2 * outline < std::min(rect.width(), rect.height());
    painter.setBrush(hollow ? QBrush{} : QBrush{tint});
    painter.setPen(hollow ? QPen{tint, outline, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin} : QPen{Qt::NoPen});
    const double inset = hollow ? outline / 2 : 0;
    rect = grown(rect, -inset);

    const QPointF centre = rect.center();
    if (shape.turn != 0) {
        painter.save();
        painter.translate(centre);
        painter.rotate(qRadiansToDegrees(shape.turn));
        painter.translate(-centre);
    }
    const QPointF tip{centre.x(), rect.top()};
    if (shape.kind == ShapeKind::Rounded) {
        const double radius = std::max(shape.radius * scale - inset, 0.0);
        painter.drawRoundedRect(rect, radius, radius);
    } else if (shape.kind == ShapeKind::Ellipse) {
        painter.drawEllipse(rect);
    } else if (shape.kind == ShapeKind::Triangle) {
        const std::array corners{tip, rect.bottomRight(), rect.bottomLeft()};
        painter.drawConvexPolygon(corners.data(), corners.size());
    } else {
        const std::array corners{tip, QPointF{rect.right(), centre.y()}, QPointF{centre.x(), rect.bottom()},
                                 QPointF{rect.left(), centre.y()}};
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
    if (shape.turn != 0)
        painter.restore();
}

} // namespace

void paint(QPainter& painter, const DrawList& list, const Viewport& viewport)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const Viewport device{viewport.origin, viewport.scale * ratio};
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    list.forEach([&](const Shape& shape) {
        const bool snaps = shape.kind == ShapeKind::Block || shape.kind == ShapeKind::Stripes;
        painter.setRenderHint(QPainter::Antialiasing, !snaps);
        if (shape.kind == ShapeKind::Block)
            painter.fillRect(toQt(device.snapped(shape.rect)).toRect(), QColor::fromRgba(shape.colour));
        else if (shape.kind == ShapeKind::Stripes)
            paintStripes(painter, shape, device);
        else if (shape.kind == ShapeKind::Glow)
            paintGlow(painter, toQt(device.toPixels(shape.rect)), shape.colour);
        else if (shape.kind == ShapeKind::Text)
            paintText(painter, toQt(device.toPixels(shape.rect)), shape, device.scale);
        else
            paintFigure(painter, toQt(device.toPixels(shape.rect)), shape, device.scale);
    });
    painter.restore();
}

} // namespace weaver
