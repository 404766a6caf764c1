#include "editor/exchange/ldtk/LdtkLevel.h"

#include "editor/exchange/Reading.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace weaver::exchange {
namespace {

enum class LdtkLayerType : std::uint8_t { IntGrid, Entities, Tiles, AutoLayer };

LdtkLayerType typeOfLayer(JsonObject& layer)
{
    constexpr auto kNames = std::to_array<std::string_view>({"IntGrid", "Entities", "Tiles", "AutoLayer"});
    return static_cast<LdtkLayerType>(layer.get("__type").choice(kNames));
}

Pair pairOf(const JsonValue& value)
{
    const auto [x, y] = value.pair("[x, y]");
    return {x.number(-kFarthest, kFarthest), y.number(-kFarthest, kFarthest)};
}

/// The pixels to a tile: the project's grid, unless the level's IntGrid layers all have another.
int tileSideOf(std::span<const JsonValue> layers, int projectSide)
{
    int first = 0;
    for (const JsonValue& value : layers) {
        JsonObject layer = value.object();
        const int side = layer.get("__gridSize").whole(1, kFarthest);
        if (typeOfLayer(layer) == LdtkLayerType::IntGrid) {
            if (side == projectSide)
                return side;
            first = first != 0 ? first : side;
        }
    }
    if (first == 0 && projectSide == 0)
        return layers.empty() ? kPixelsPerTile
                              : layers.front().object().get("__gridSize").whole(1, kFarthest);
    return first != 0 ? first : projectSide;
}

class LdtkLevelReader {
public:
    LdtkLevelReader(const LdtkDefinitions& definitions, SourceLevel& level)
        : m_definitions(definitions), m_level(level)
    {
    }

    void read(const JsonValue& value)
    {
        JsonObject fields = value.object();
        const std::vector<JsonValue> layers = fields.get("layerInstances").items();
        m_tileSide = tileSideOf(layers, m_definitions.gridSize);
        m_level.width = sideOf(fields.get("pxWid"), m_tileSide);
        m_level.height = sideOf(fields.get("pxHei"), m_tileSide);
        for (const JsonValue& field : itemsOf(fields, "fieldInstances"))
            ++m_level.losses[{shortName(field.object().get("__identifier").text()), "a field of the level"}];
        for (const JsonValue& layer : layers)
            readLayer(layer.object());
    }

private:
    int sideOf(const JsonValue& value, double unitsToACell) const
    {
        const double cells = std::ceil(value.number(1, 1e12) / unitsToACell);
        if (cells > kMostTilesPerSide)
            value.refuse(
                fmt::format("level {}: `{}` is {}", mention(m_level.name), value.key(), pastTheSideLimit()));
        return static_cast<int>(cells);
    }

    void readLayer(JsonObject layer)
    {
        const std::string name = shortName(layer.get("__identifier").text());
        const LdtkLayerType type = typeOfLayer(layer);
        if (type == LdtkLayerType::AutoLayer) {
            m_level.losses[{name, "an auto-layer, which is decoration"}] = 1;
            return;
        }
        const auto visible = layer.find("visible");
        m_level.layers.push_back({{name},
                                  type == LdtkLayerType::IntGrid ? LayerForm::Values
                                  : type == LdtkLayerType::Tiles ? LayerForm::Tiles
                                                                 : LayerForm::Objects,
                                  !visible || visible->flag()});
        m_layer = static_cast<std::uint32_t>(m_level.layers.size() - 1);
        m_cellSide = layer.get("__gridSize").whole(1, kFarthest);
        m_offset = {numberOr(layer, "__pxTotalOffsetX", numberOr(layer, "pxOffsetX", 0)),
                    numberOr(layer, "__pxTotalOffsetY", numberOr(layer, "pxOffsetY", 0))};
        if (type != LdtkLayerType::Entities) {
            readCells(layer, type);
            return;
        }
        const JsonValue list = layer.get("entityInstances");
        const std::vector<JsonValue> entities = list.items();
        if (m_level.objects.size() + entities.size() > kMostEntities)
            list.refuse(fmt::format("level {} is {}", mention(m_level.name), pastTheEntityLimit()));
        for (const JsonValue& entity : entities)
            readEntity(entity.object());
    }

    std::uint32_t kindOf(const std::map<std::pair<int, int>, std::string>& names, int uid, int number)
    {
        const auto name = names.find({uid, number});
        return m_kinds.indexOf(
            {m_layer, name != names.end() ? name->second : "",
             fmt::format("{}#{}", m_level.layers.back().form == LayerForm::Tiles ? "tile" : "", number)});
    }

    void readCells(JsonObject& layer, LdtkLayerType type)
    {
        const int height = sideOf(layer.get("__cHei"), 1);
        SourceGrid grid{.offset = inTiles({}),
                        .cellSide = m_cellSide / m_tileSide,
                        .width = sideOf(layer.get("__cWid"), 1)};
        const int count = grid.width * height;
        const auto definition =
            stated(layer, type == LdtkLayerType::Tiles ? "__tilesetDefUid" : "layerDefUid");
        const int uid = definition ? definition->whole(-kFarthest, kFarthest) : -1;
        std::map<int, std::uint32_t> sparse;
        if (type == LdtkLayerType::Tiles) {
            for (const JsonValue& item : itemsOf(layer, "gridTiles")) {
                JsonObject tile = item.object();
                const Pair place = pairOf(tile.get("px"));
                const auto x = static_cast<int>(std::floor(place.first / m_cellSide));
                const auto y = static_cast<int>(std::floor(place.second / m_cellSide));
                if (x < 0 || x >= grid.width || y < 0 || y >= height)
                    ++m_level.losses[{m_level.layers.back().path(), "tiles outside their layer"}];
                else
                    sparse[y * grid.width + x] =
                        kindOf(m_definitions.tileTags, uid, static_cast<int>(numberOr(tile, "t", 0)));
            }
        } else if (layer.find("intGridCsv") || !layer.find("intGrid")) {
            readDense(layer.get("intGridCsv"), uid, height, grid);
        } else {
            // Here 0 is the first value, not an empty cell.
            for (const JsonValue& item : itemsOf(layer, "intGrid")) {
                JsonObject cell = item.object();
                if (const int value = cell.get("v").whole(-1, kFarthest); value >= 0)
                    sparse[cell.get("coordId").whole(0, count - 1)] =
                        kindOf(m_definitions.valueNames, uid, value + 1);
            }
        }
        for (int next = 0; const auto& [at, kind] : sparse) {
            grid.runs.append(kNoKind, static_cast<std::uint32_t>(at - std::exchange(next, at + 1)));
            grid.runs.append(kind);
        }
        m_level.grids.push_back(std::move(grid));
    }

    void readDense(const JsonValue& list, int uid, int height, SourceGrid& grid)
    {
        int count = 0;
        list.forEachItem([&](const JsonValue&) { ++count; });
        if (count != grid.width * height)
            list.refuse(fmt::format(
                "layer {}: wrong cell count: `intGridCsv` holds {} cells, but {} x {} is {}",
                mention(m_level.layers.back().path()), count, grid.width, height, grid.width * height));
        std::map<int, std::uint32_t> known{{0, kNoKind}};
        list.forEachItem([&](const JsonValue& cell) {
            const auto [entry, isNew] = known.try_emplace(cell.whole(0, kFarthest));
            if (isNew)
                entry->second = kindOf(m_definitions.valueNames, uid, entry->first);
            grid.runs.append(entry->second);
        });
    }

    Pair inTiles(Pair pixels) const
    {
        return {(pixels.first + m_offset.first) / m_tileSide, (pixels.second + m_offset.second) / m_tileSide};
    }

    void readEntity(JsonObject entity)
    {
        // Old files keep the size and the pivot only in the definition.
        const auto defined = m_definitions.entities.find(static_cast<int>(numberOr(entity, "defUid", -1)));
        auto [size, pivot] = defined != m_definitions.entities.end()
                                 ? defined->second
                                 : LdtkDefinitions::EntityShape{{m_cellSide, m_cellSide}};
        size = {numberOr(entity, "width", size.first, 0), numberOr(entity, "height", size.second, 0)};
        if (const auto own = entity.find("__pivot"))
            pivot = pairOf(*own);
        const Pair place = pairOf(entity.get("px"));
        const Pair corner =
            inTiles({place.first - pivot.first * size.first, place.second - pivot.second * size.second});

        SourceObject object{
            .box = {corner.first, corner.second, size.first / m_tileSide, size.second / m_tileSide}};
        if (const auto id = stated(entity, "iid")) {
            object.id = id->text();
            if (!m_ids.insert(object.id).second)
                id->refuse(
                    fmt::format("the iid {} is repeated; give each entity its own", mention(object.id)));
        }
        auto properties = std::make_shared<SourceProperties>();
        for (const JsonValue& item : itemsOf(entity, "fieldInstances")) {
            JsonObject field = item.object();
            if (const auto value = stated(field, "__value"))
                readField(field.get("__identifier").text(), *value, object, *properties);
        }
        object.kind = m_kinds.indexOf({.layer = m_layer,
                                       .name = shortName(entity.get("__identifier").text()),
                                       .mark = markOf(*properties),
                                       .outline = Outline::Rectangle});
        object.properties[0] = std::move(properties);
        m_level.objects.push_back(std::move(object));
    }

    void readField(std::string_view name, const JsonValue& value, SourceObject& object,
                   SourceProperties& properties) const
    {
        if (value.kind() == JsonKind::List) {
            for (const JsonValue& item : value.items())
                if (!item.isNull())
                    readField(name, item, object, properties);
            return;
        }
        if (value.kind() == JsonKind::Object) {
            JsonObject fields = value.object();
            if (const auto target = stated(fields, "entityIid")) {
                object.links.emplace_back(target->text());
                return;
            }
            if (fields.find("cx")) {
                object.stops.push_back(
                    inTiles({(numberOr(fields, "cx", 0) + 0.5) * m_cellSide,
                             (fields.get("cy").number(-kFarthest, kFarthest) + 0.5) * m_cellSide}));
                return;
            }
        }
        std::string& text = properties[shortName(name)];
        text.append(text.empty() ? "" : "\n").append(plainTextOf(value));
    }

    const LdtkDefinitions& m_definitions;
    SourceLevel& m_level;
    KindTable m_kinds{m_level};
    std::set<std::string> m_ids;
    /// All in pixels. The last two are of the layer that is being read.
    double m_tileSide = 1;
    double m_cellSide = 1;
    Pair m_offset;
    std::uint32_t m_layer = 0;
};

} // namespace

void readLdtkLevel(const JsonValue& value, const LdtkDefinitions& definitions, SourceLevel& level)
{
    LdtkLevelReader{definitions, level}.read(value);
}

} // namespace weaver::exchange
