#include "shared/qt/Picture.h"

#include "shared/level/Patterns.h"
#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/GroundLook.h"
#include "shared/sim/Shapes.h"

#include <QPainter>

namespace weaver {
namespace {

QImage pictureOf(const DrawList& list, double scale)
{
    QImage image{(toQt(list.visible()).size() * scale).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    paint(painter, list, {list.visible().topLeft(), scale});
    return image;
}

} // namespace

QImage levelPicture(const Level& level, QSize most, std::optional<Realm> realm)
{
    if (!level.properties().patterns.empty())
        return levelPicture(expandPatterns(level), most, realm);
    const Rect bounds = inTiles(level.properties().bounds());
    const double mirror = realm == Realm::Mirror ? 1 : 0;
    DrawList list{qtTypesetter()};
    list.begin(bounds, level.properties().palette);
    drawBackdrop(list, bounds, mirror, false);
    const bool waystones = std::ranges::count(level.entities(), EntityType::Light, &Entity::type) > 0;
    std::vector<Piece> pieces(std::ranges::any_of(level.entities(), showsTriggers) ? level.entities().size()
                                                                                   : 0);
    const Wiring wiring = pieces.empty() ? Wiring{} : wire(level, pieces);
    const double scale = std::min(most.width() / bounds.width, most.height() / bounds.height);
    GroundLook ground{list, level.properties().bounds(), scale, mirror};
    for (const Entity& entity : level.entities())
        ground.add(entity,
                   {.presence = !realm || existsIn(entity, *realm) ? 1.0 : 0.0,
                    .mirror = mirror,
                    .waystone = waystones,
                    .triggers = showsTriggers(entity) ? triggersWiredTo(wiring, entity) : TriggerCount{},
                    .figures = &level.properties().rules.actors});
    ground.finish();
    return pictureOf(list, scale);
}

QImage typePicture(EntityType type, int pixels)
{
    // A small one of its kind, standing on the origin, in a square that just holds its look.
    const Pair size = specOf(type).paletteSize;
    const double width = std::min(size.first, 1.6) * (size.second > 1 ? 0.8 : 1);
    const double height = std::min(size.second, 1.6) * (size.first > 2 ? 0.6 : 1);
    Entity entity{.type = type, .rect = {-width / 2, -height, width, height}};
    if (specOf(type).has(Field::Travel))
        entity.set(Field::Travel, Pair{0.01, 0});
    if (specOf(type).has(Field::Text))
        entity.set(Field::Text, std::string{"Abc"});

    DrawList list{qtTypesetter()};
    const Appearance plain{.showVision = false};
    list.begin(around(Vec2{}, 8, 8));
    drawEntity(list, entity, plain);
    Rect drawn;
    list.forEach([&](const Shape& shape) {
        const bool isCentreLine = type == EntityType::Shrine && shape.rect.width < 0.06;
        if (shape.kind != ShapeKind::Glow && shape.kind != ShapeKind::Text && !isCentreLine)
            drawn = drawn | shape.rect;
    });

    const double side = std::max(drawn.width, drawn.height) * 1.12;
    DrawList framed{qtTypesetter()};
    framed.begin(around(drawn.centre(), side, side));
    list.forEach([&](const Shape& shape) {
        if (shape.kind != ShapeKind::Glow)
            framed.add(Layer::Item, shape);
    });
    return pictureOf(framed, pixels / side);
}

} // namespace weaver
