#include "shared/play/Overlay.h"

#include "shared/scene/Colours.h"

#include <QGuiApplication>
#include <QPainter>

#include <algorithm>

namespace weaver {

double overlayScale(QSize window)
{
    const double longer = std::max(window.width(), window.height());
    const double shorter = std::min(window.width(), window.height());
    return std::clamp(std::min(longer / 1280, shorter / 720), 0.75, 3.0);
}

QFont overlayFont(double pixelSize, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(pixelSize));
    font.setBold(bold);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void paintPanel(QPainter& painter, const QRectF& rect, double radius)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor::fromRgba(colour::faded(colour::kCardEdge, 0.8)));
    painter.setBrush(QColor::fromRgba(colour::faded(colour::kOutside, 0.8)));
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace weaver
