#include "shared/play/OverlayWidget.h"

#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtGeometry.h"

#include <QPainter>

#include <utility>

namespace weaver {
namespace {

/// All the pixels that a shape can touch, and `margin` more.
QRect pixelsOf(const Shape& shape, double margin)
{
    const Rect& rect = shape.rect;
    const double side = rect.size().length();
    const Rect upright = shape.turn != 0 ? around(rect.centre(), side, side) : rect;
    return toQt(grown(upright, margin + (shape.kind == ShapeKind::Text ? rect.height / 2 : 1)))
        .toAlignedRect();
}

} // namespace

OverlayWidget::OverlayWidget(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void OverlayWidget::display(const DrawList& list)
{
    const QSize pixels = size() * devicePixelRatioF();
    if (pixels != m_picture.size()) {
        m_picture = QImage{pixels, QImage::Format_ARGB32_Premultiplied};
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_shapes.clear();
        m_covered = {};
    }

    QRegion changed;
    std::size_t count = 0;
    list.forEach([&](const Shape& shape) {
        if (count == m_shapes.size())
            changed += pixelsOf(m_shapes.emplace_back(shape), 1);
        else if (m_shapes[count] != shape)
            changed += pixelsOf(std::exchange(m_shapes[count], shape), 1) | pixelsOf(shape, 1);
        ++count;
    });
    for (; m_shapes.size() > count; m_shapes.pop_back())
        changed += pixelsOf(m_shapes.back(), 1);
    if (changed.isEmpty())
        return;

    DrawList part{list.typesetter()};
    part.begin(list.visible());
    m_covered = {};
    for (const Shape& shape : m_shapes) {
        m_covered += pixelsOf(shape, 0);
        if (changed.intersects(pixelsOf(shape, 1)))
            part.add(Layer::Effect, shape);
    }
    QPainter painter{&m_picture};
    painter.setClipRegion(changed);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(rect(), Qt::black);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    paint(painter, part, {{}, 1});
    update(changed);
}

void OverlayWidget::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setClipRegion(m_covered);
    painter.drawImage(0, 0, m_picture);
}

} // namespace weaver
