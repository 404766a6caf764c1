#include "game/desktop/screens/TitlePicture.h"

#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Looks.h"

#include <QPainter>

namespace weaver {

TitlePicture::TitlePicture(Card::Picture theme) : m_theme(theme)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize TitlePicture::sizeHint() const
{
    // A low window has no room for it.
    constexpr int kLowWindow = 480;
    return {0, window()->height() < kLowWindow ? 0 : 5 * font().pixelSize()};
}

void TitlePicture::paintEvent(QPaintEvent* /*event*/)
{
    const double scale = height() / 1.3;
    const Viewport viewport{{-width() / scale / 2, -1.08}, scale};
    DrawList scene{qtTypesetter()};
    scene.begin(viewport.visibleIn(fromQt(size())));
    if (m_theme == Card::Picture::Light) {
        drawEntity(scene, {.type = EntityType::Light, .rect = {-0.5, -1}});
    } else {
        drawEntity(scene, {.type = EntityType::Aria, .rect = {-1.1, -1}}, {.ringed = true});
        drawEntity(scene, {.type = EntityType::Shadow, .rect = {0.1, -1}}, {.facing = Facing::Left});
    }
    if (m_theme == Card::Picture::PairWithShards)
        for (const double x : {-2.2, 1.5})
            drawEntity(scene, {.type = EntityType::Shard, .rect = {x, -0.9, 0.7, 0.7}});

    // Glows would be cut off at this widget's edge.
    DrawList list{qtTypesetter()};
    list.begin(scene.visible());
    scene.forEach([&](const Shape& shape) {
        if (shape.kind != ShapeKind::Glow)
            list.add(Layer::Actor, shape);
    });
    QPainter painter{this};
    paint(painter, list, viewport);
}

} // namespace weaver
