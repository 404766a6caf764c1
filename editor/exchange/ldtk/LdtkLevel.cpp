#include "editor/exchange/ldtk/LdtkLevel.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/mapping/Vocabulary.h"
#include "shared/core/Text.h"
#include "shared/format/PathText.h"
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

int uidIn(JsonObject& layer, std::string_view key)
{
    const auto uid = stated(layer, key);
    return uid ? uid->whole(-kFarthest, kFarthest) : -1;
}

/// A default if the project does not define it.
template <class Key, class Definition>
const Definition& definitionOf(const std::map<Key, Definition>& all, const Key& key)
{
    static const Definition none;
    const auto found = all.find(key);
    return found != all.end() ? found->second : none;
}

/// The pixels to a tile: the project's grid, unless the level's IntGrid layers all have another.
int tileSideOf(std::span<const JsonValue> layers, const LdtkDefinitions& definitions)
{
    const int projectSide = definitions.gridSize;
    int first = 0;
    for (const JsonValue& value : layers) {
        JsonObject layer = value.object();
        const int side = layer.get("__gridSize").whole(1, kFarthest);
        if (typeOfLayer(layer) == LdtkLayerType::IntGrid &&
            !definitionOf(definitions.layers, uidIn(layer, "layerDefUid")).hasParallax) {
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

    void read(const JsonValue& value, const std::filesystem::path& file)
    {
        JsonObject fields = value.object();
        const std::vector<JsonValue> layers = fields.get("layerInstances").items();
        m_tileSide = tileSideOf(layers, m_definitions);
        m_level.width = sideOf(fields.get("pxWid"), m_tileSide);
        m_level.height = sideOf(fields.get("pxHei"), m_tileSide);
        for (const JsonValue& field : itemsOf(fields, "fieldInstances"))
            ++m_level.losses[{shortName(field.object().get("__identifier").text()), "a field of the level"}];
        for (const JsonValue& layer : layers)
            readLayer(layer.object());
        if (!m_repeated.empty())
            m_level.warnings.push_back(fmt::format("{}: warning: level {}: the iid {} is repeated; a "
                                                   "reference to it means the first that has it",
                                                   pathText(file), mention(m_level.name),
                                                   mention(m_repeated)));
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
        if (type == LdtkLayerType::AutoLayer && !meaningOf(name).isDanger()) {
            m_level.losses[{name, "an auto-layer, which is decoration"}] = 1;
            return;
        }
        const auto visible = layer.find("visible");
        const LdtkDefinitions::Layer& defined =
            definitionOf(m_definitions.layers, uidIn(layer, "layerDefUid"));
        m_cellSide = layer.get("__gridSize").whole(1, kFarthest);
        m_layer = static_cast<std::uint32_t>(m_level.layers.size());
        // A game puts its entities where the file says, however the editor scrolls them. The top layer is
        // first.
        m_level.layers.push_back({.names = {name},
                                  .form = type == LdtkLayerType::IntGrid    ? LayerForm::Values
                                          : type == LdtkLayerType::Entities ? LayerForm::Objects
                                                                            : LayerForm::Tiles,
                                  .visible = !visible || visible->flag(),
                                  .parallax = defined.hasParallax && type != LdtkLayerType::Entities,
                                  .depth = -static_cast<int>(m_layer),
                                  .cellSide = m_cellSide / m_tileSide});
        m_offset = {
            numberOr(layer, "__pxTotalOffsetX", numberOr(layer, "pxOffsetX", 0) + defined.offset.first),
            numberOr(layer, "__pxTotalOffsetY", numberOr(layer, "pxOffsetY", 0) + defined.offset.second)};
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

    /// The kinds of one layer's cells, by where each lies.
    using SparseCells = std::map<int, std::uint32_t>;

    SourceKind kindOf(const LdtkDefinitions::Cell& cell, std::string number)
    {
        SourceKind kind{m_layer, cell.names.empty() ? "" : cell.names.front(), std::move(number)};
        for (const std::string& name : cell.names)
            addTag(kind, name);
        cell.clues.describe(kind, m_level.losses);
        return kind;
    }

    std::uint32_t kindOfValue(int uid, int value)
    {
        return m_kinds.indexOf(
            kindOf(definitionOf(m_definitions.values, {uid, value}), fmt::format("#{}", value)));
    }

    /// A tile of another size than the layer's cells is pinned to its cell at the layer's pivot.
    std::uint32_t addFootprint(double tileSide, Pair pivot)
    {
        if (tileSide == 0 || tileSide == m_cellSide)
            return kNoKind;
        const double spare = (m_cellSide - tileSide) / m_tileSide;
        m_level.footprints.push_back(
            {{pivot.first * spare, pivot.second * spare, tileSide / m_tileSide, tileSide / m_tileSide}});
        return static_cast<std::uint32_t>(m_level.footprints.size() - 1);
    }

    /// The first holds the lowest tile of each cell, the second those on top of these, and so on.
    std::vector<SparseCells> readTiles(JsonObject& layer, int width, int height)
    {
        constexpr int kFlippedUpsideDown = 2;
        const int uid = uidIn(layer, "__tilesetDefUid");
        const LdtkDefinitions::Tileset& tileset = definitionOf(m_definitions.tilesets, uid);
        const std::uint32_t footprint = addFootprint(
            tileset.tileSide, definitionOf(m_definitions.layers, uidIn(layer, "layerDefUid")).tilePivot);
        std::vector<SparseCells> stack;
        std::map<int, std::size_t> heights;
        std::map<std::pair<int, bool>, std::uint32_t> known;
        std::size_t& capacity = m_level.layers.back().capacity = static_cast<std::size_t>(width) * height;
        const bool isAuto = typeOfLayer(layer) == LdtkLayerType::AutoLayer;
        for (const JsonValue& item : itemsOf(layer, isAuto ? "autoLayerTiles" : "gridTiles")) {
            JsonObject tile = item.object();
            const Pair place = pairOf(tile.get("px"));
            const auto x = static_cast<int>(std::floor(place.first / m_cellSide));
            const auto y = static_cast<int>(std::floor(place.second / m_cellSide));
            if (x < 0 || x >= width || y < 0 || y >= height) {
                ++m_level.losses[{m_level.layers.back().path(), "tiles outside their layer"}];
                continue;
            }
            const auto number = static_cast<int>(numberOr(tile, "t", 0));
            const bool turned = (static_cast<int>(numberOr(tile, "f", 0, 0)) & kFlippedUpsideDown) != 0;
            const auto [entry, isNew] = known.try_emplace({number, turned});
            if (isNew) {
                SourceKind kind =
                    kindOf(definitionOf(m_definitions.tiles, {uid, number}), fmt::format("tile#{}", number));
                kind.turned = turned;
                kind.tileset = tileset.name;
                kind.footprint = footprint;
                entry->second = m_kinds.indexOf(kind);
            }
            const std::size_t below = heights[y * width + x]++;
            capacity += below > 0 ? 1 : 0;
            stack.resize(std::max(stack.size(), below + 1));
            stack[below][y * width + x] = entry->second;
        }
        return stack;
    }

    void readCells(JsonObject& layer, LdtkLayerType type)
    {
        const int height = sideOf(layer.get("__cHei"), 1);
        const SourceGrid blank{.offset = inTiles({}),
                               .cellSide = m_cellSide / m_tileSide,
                               .width = sideOf(layer.get("__cWid"), 1)};
        const int uid = uidIn(layer, "layerDefUid");
        std::vector<SparseCells> stack;
        if (type != LdtkLayerType::IntGrid) {
            stack = readTiles(layer, blank.width, height);
        } else if (layer.find("intGridCsv") || !layer.find("intGrid")) {
            readDense(layer.get("intGridCsv"), uid, height, m_level.grids.emplace_back(blank));
        } else {
            // Here 0 is the first value, not an empty cell.
            SparseCells& cells = stack.emplace_back();
            for (const JsonValue& item : itemsOf(layer, "intGrid")) {
                JsonObject cell = item.object();
                if (const int value = cell.get("v").whole(-1, kFarthest); value >= 0)
                    cells[cell.get("coordId").whole(0, blank.width * height - 1)] =
                        kindOfValue(uid, value + 1);
            }
        }
        for (const SparseCells& cells : stack) {
            CellRuns& runs = m_level.grids.emplace_back(blank).runs;
            for (int next = 0; const auto& [at, kind] : cells) {
                runs.append(kNoKind, static_cast<std::uint32_t>(at - std::exchange(next, at + 1)));
                runs.append(kind);
            }
        }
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
                entry->second = kindOfValue(uid, entry->first);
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
                m_repeated = object.id;
        }
        auto properties = std::make_shared<SourceProperties>();
        for (const JsonValue& item : itemsOf(entity, "fieldInstances")) {
            JsonObject field = item.object();
            if (const auto value = stated(field, "__value"))
                readField(field.get("__identifier").text(), *value, object, *properties);
        }
        SourceKind kind{.layer = m_layer,
                        .name = shortName(entity.get("__identifier").text()),
                        .outline = Outline::Rectangle};
        for (const JsonValue& tag : itemsOf(entity, "__tags"))
            addTag(kind, tag.text());
        Clues{*properties}.describe(kind, m_level.losses);
        object.kind = m_kinds.indexOf(kind);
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
    /// One of those that two entities have, or empty.
    std::string m_repeated;
    /// All in pixels. The last two are of the layer that is being read.
    double m_tileSide = 1;
    double m_cellSide = 1;
    Pair m_offset;
    std::uint32_t m_layer = 0;
};

} // namespace

void readLdtkLevel(const JsonValue& value, const LdtkDefinitions& definitions,
                   const std::filesystem::path& file, SourceLevel& level)
{
    LdtkLevelReader{definitions, level}.read(value, file);
}

} // namespace weaver::exchange
