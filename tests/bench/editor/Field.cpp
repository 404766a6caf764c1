#include "tests/bench/editor/Field.h"

#include "shared/format/JsonWriter.h"

#include <cmath>

namespace weaver::test {

Level fieldOf(std::int64_t pieces)
{
    const auto across = static_cast<int>(std::ceil(std::sqrt(pieces)));
    const Level none;
    std::vector<Entity> entities{{.id = "aria", .type = EntityType::Aria, .rect = {1, 2}}};
    for (int index = 0; index < pieces - 2; ++index) {
        const int line = index / across;
        entities.push_back({.id = none.newId(EntityType::Platform),
                            .rect = {1.0 + 4 * (index % across), 3.0 + 3 * line, 2, 1}});
    }
    entities.push_back({.id = "goal",
                        .type = EntityType::Goal,
                        .rect = {entities.back().rect.x, entities.back().rect.y - 1}});
    return {{.name = "Field", .width = 4 * across + 1, .height = 3 * across + 3}, std::move(entities)};
}

std::string tiledMapOf(const Level& level)
{
    JsonListWriter objects{JsonLayout::Lines};
    std::int64_t id = 0;
    for (const Entity& entity : level.entities()) {
        JsonWriter object;
        object.whole("id", ++id).text("type", specOf(entity.type).name).flag("visible", true);
        object.number("x", entity.rect.x * kPixelsPerTile).number("y", entity.rect.y * kPixelsPerTile);
        object.number("width", entity.rect.w * kPixelsPerTile)
            .number("height", entity.rect.h * kPixelsPerTile);
        objects.json(object.finish());
    }
    JsonWriter layer;
    layer.whole("id", 1).text("type", "objectgroup").text("name", "pieces").text("color", "#ff00ff");
    layer.flag("visible", true).whole("opacity", 1).json("objects", objects.finish());
    JsonWriter map;
    map.text("type", "map").text("version", "1.8").text("orientation", "orthogonal").json("tilesets", "[]");
    map.whole("width", level.properties().width).whole("height", level.properties().height);
    map.whole("tilewidth", kPixelsPerTile).whole("tileheight", kPixelsPerTile);
    map.whole("nextobjectid", id + 1).whole("nextlayerid", 2).json("layers", '[' + layer.finish() + ']');
    return map.finish();
}

} // namespace weaver::test
