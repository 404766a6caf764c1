#include "game/flow/CardPictures.h"

#include "shared/scene/Looks.h"

namespace weaver {

Card::Picture castPicture(Cast cast, bool withShards)
{
    const auto draw = [=](DrawList& list) {
        DrawList looks{list.typesetter()};
        looks.begin(list.visible());
        const double apart = cast == Cast::All ? 1.1 : cast == Cast::Pair ? 0.6 : 0;
        if (cast != Cast::Pair)
            drawEntity(looks, {.type = EntityType::Light, .rect = {-0.5, -1}});
        if (cast != Cast::Light) {
            drawEntity(looks, {.type = EntityType::Aria, .rect = {-0.5 - apart, -1}}, {.ringed = true});
            drawEntity(looks, {.type = EntityType::Shadow, .rect = {-0.5 + apart, -1}},
                       {.facing = Facing::Left});
        }
        if (withShards)
            for (const double x : {-1.6 - apart, 0.9 + apart})
                drawEntity(looks, {.type = EntityType::Shard, .rect = {x, -0.9, 0.7, 0.7}});
        // Glows would be cut off at the picture's edge.
        looks.forEach([&](const Shape& shape) {
            if (shape.kind != ShapeKind::Glow)
                list.add(Layer::Actor, shape);
        });
    };
    return {{-2.8, -1.08, 5.6, 1.3}, 85, draw};
}

} // namespace weaver
