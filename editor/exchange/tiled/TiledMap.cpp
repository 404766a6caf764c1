#include "editor/exchange/tiled/TiledMap.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Objects.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <cmath>
#include <set>
#include <unordered_map>

namespace weaver::exchange {
namespace {

/// What a layer takes from the groups around it.
struct Nesting {
    SourceLayer layer;
    /// In pixels.
    Pair offset;
    Pair parallax{1, 1};
    Clues clues;
};

class TiledMapReader {
public:
    TiledMapReader(const Element& map, const std::filesystem::path& path, std::optional<MapPlace> place,
                   TiledLevel& into)
        : m_map(map), m_path(path), m_place(place), m_into(into), m_level(into.level)
    {
    }

    void read()
    {
        const std::string orientation = lowercase(withoutBlanks(m_map.word("orientation")));
        if (!orientation.empty() && orientation != "orthogonal")
            m_map.refuse(fmt::format("this map is {}; only an orthogonal map is a grid seen from the side",
                                     mention(orientation)));
        m_cellSize = {static_cast<double>(m_map.whole("tilewidth", 1, kFarthest)),
                      static_cast<double>(m_map.whole("tileheight", 1, kFarthest))};
        takePlace();
        if (const Element* list = m_map.child("properties"); list != nullptr && !m_place)
            for (const Element& property : list->children)
                if (property.word("name") == kLevelProperty)
                    m_level.exported =
                        property.find("value") != nullptr ? property.word("value") : property.text;
        if (const auto properties = propertiesOf(m_map, m_into.project))
            for (const auto& [name, value] : *properties)
                if (name != kLevelProperty || m_place)
                    ++m_level.losses[{name, "a property of the map"}];
        m_tilesets = m_into.library.tilesetsOf(m_map, m_path);
        const std::size_t firstObject = m_level.objects.size();
        readLayers(m_map, {.offset = m_place.value_or(MapPlace{}).origin});
        if (m_repeated != nullptr)
            m_level.warnings.push_back(m_repeated->warning(
                fmt::format("the object id {} is repeated{}; a reference to it means the first that has it",
                            mention(m_repeated->word("id")),
                            m_repeats > 1 ? fmt::format(", and {} more", m_repeats - 1) : "")));
        if (m_place)
            keepIdsApart(std::span{m_level.objects}.subspan(firstObject));
    }

private:
    /// Sets the scale, and grows the level to hold the map.
    void takePlace()
    {
        if (m_into.tileSize == Pair{})
            m_into.tileSize = m_cellSize;
        const auto [tileWidth, tileHeight] = m_into.tileSize;
        m_cellSide = m_cellSize.first / tileWidth;
        if (m_cellSize.first * tileHeight != m_cellSize.second * tileWidth)
            m_map.refuse(
                fmt::format("its tiles are {} x {} px, which is another shape than the {} x {} px of the "
                            "world's first map; import it alone",
                            m_cellSize.first, m_cellSize.second, tileWidth, tileHeight));
        if (m_cellSide != 1)
            m_level.notes.push_back(
                fmt::format("{} has other tiles than the world's first map, so each is {} tiles wide",
                            mention(pathText(m_path.filename())), formatNumber(m_cellSide)));
        if (m_map.flag("infinite", false))
            return;
        m_width = sideOf(m_map, "width", 1);
        m_height = sideOf(m_map, "height", 1);
        const Pair origin = inTiles(m_place.value_or(MapPlace{}).origin);
        const double right = std::ceil(origin.first + m_width * m_cellSide - kLeastSize);
        const double bottom = std::ceil(origin.second + m_height * m_cellSide - kLeastSize);
        if (std::max(right, bottom) > kMostTilesPerSide)
            m_map.refuse("with this map the world is " + pastTheSideLimit());
        m_level.width = std::max({m_level.width, static_cast<int>(right), 1});
        m_level.height = std::max({m_level.height, static_cast<int>(bottom), 1});
    }

    Pair inTiles(Pair pixels) const
    {
        return {pixels.first / m_into.tileSize.first, pixels.second / m_into.tileSize.second};
    }

    Affine toTiles() const { return Affine::scaling(inTiles({1, 1})); }

    /// Each map of a world counts its objects from 1.
    void keepIdsApart(std::span<SourceObject> objects) const
    {
        const std::string prefix = fmt::format("{}-", m_place->index + 1);
        for (SourceObject& object : objects) {
            if (!object.id.empty())
                object.id.insert(0, prefix);
            for (std::string& link : object.links)
                link.insert(0, prefix);
        }
    }

    static int sideOf(const Element& element, std::string_view name, int least,
                      std::optional<std::int64_t> fallback = std::nullopt)
    {
        if (numberIn(element.word(name)).value_or(0) > kMostTilesPerSide)
            element.refuse(fmt::format("{}: a `{}` of {} is {}", element.title(), name,
                                       mention(element.word(name)), pastTheSideLimit()));
        return static_cast<int>(element.whole(name, least, kMostTilesPerSide, fallback));
    }

    Nesting nested(const Element& element, const Nesting& outer)
    {
        const std::string name = shortName(element.word("name"));
        Nesting inner = outer;
        SourceLayer& layer = inner.layer;
        layer.names = {outer.layer.names.empty() ? name : shortName(outer.layer.path() + '/' + name)};
        if (!outer.layer.names.empty())
            layer.names.push_back(name);
        if (!element.word("class").empty())
            layer.names.push_back(shortName(element.word("class")));
        inner.clues = cluesOf(element, m_into.project);
        SourceKind described;
        inner.clues.describe(described, m_level.losses);
        layer.names.insert(layer.names.end(), described.tags.begin(), described.tags.end());
        layer.names.insert(layer.names.end(), outer.layer.names.begin(), outer.layer.names.end());
        layer.visible = element.flag("visible", true) && layer.visible;
        inner.parallax.first *= element.number("parallaxx", 1);
        inner.parallax.second *= element.number("parallaxy", 1);
        layer.parallax = std::abs(inner.parallax.first - 1) + std::abs(inner.parallax.second - 1) > 1e-4;
        layer.mark = inner.clues.inherit(outer.clues).mark();
        inner.offset.first += element.number("offsetx", 0);
        inner.offset.second += element.number("offsety", 0);
        return inner;
    }

    void readLayers(const Element& parent, const Nesting& outer)
    {
        for (const Element& child : parent.children) {
            if (child.tag == "group")
                readLayers(child, nested(child, outer));
            else if (child.tag == "layer")
                readTiles(child, nested(child, outer));
            else if (child.tag == "objectgroup")
                readObjects(child, nested(child, outer));
            else if (child.tag == "imagelayer")
                ++m_level.losses[{nested(child, outer).layer.path(), "an image layer"}];
        }
    }

    std::uint32_t addLayer(const Nesting& nesting, LayerForm form)
    {
        if (m_level.layers.size() == kMostLayers)
            m_map.refuse(fmt::format("past the limit of {} layers", withThousands(kMostLayers)));
        SourceLayer& layer = m_level.layers.emplace_back(nesting.layer);
        layer.form = form;
        layer.depth = m_depth++;
        layer.map = m_place.value_or(MapPlace{}).index;
        layer.cellSide = m_cellSide;
        layer.capacity = static_cast<std::size_t>(m_width) * m_height;
        return static_cast<std::uint32_t>(m_level.layers.size() - 1);
    }

    void readObjects(const Element& element, const Nesting& nesting)
    {
        const std::uint32_t layer = addLayer(nesting, LayerForm::Objects);
        const Affine placing = Affine::moving(nesting.offset).then(toTiles());
        if (m_level.objects.empty())
            m_level.objects.reserve(element.children.size());
        for (const Element& child : element.children) {
            if (child.tag != "object")
                continue;
            const std::string_view id = withoutBlanks(child.word("id"));
            if (!id.empty() && id != "0" && !m_ids.insert(id).second && m_repeats++ == 0)
                m_repeated = &child;
            m_objects.read(child, layer, placing, m_cellSize);
        }
    }

    void readTiles(const Element& element, const Nesting& nesting)
    {
        const std::uint32_t layer = addLayer(nesting, LayerForm::Tiles);
        const Element* data = element.child("data");
        const bool infinite = m_width == 0;
        if (data == nullptr && !infinite)
            element.refuse(element.title() + " has no `data`");
        if (data == nullptr)
            return;

        std::unordered_map<std::uint32_t, std::uint32_t> kindOfGid;
        const auto addGrid = [&](const Element& holder, const Element& place, int width, int height) {
            SourceGrid grid{.offset = inTiles(nesting.offset),
                            .cellSide = m_cellSide,
                            .column = static_cast<int>(place.whole("x", -kFarthest, kFarthest, 0)),
                            .row = static_cast<int>(place.whole("y", -kFarthest, kFarthest, 0)),
                            .width = width};
            grid.runs = m_into.cells.decode(element, holder, width, height, [&](std::uint32_t gid) {
                const auto [known, isNew] = kindOfGid.try_emplace(gid, kNoKind);
                if (isNew && isTile(gid))
                    known->second = kindOf(element, layer, gid);
                return known->second;
            });
            m_level.grids.push_back(std::move(grid));
        };
        for (const Element& chunk : data->children)
            addGrid(chunk, chunk, sideOf(chunk, "width", 0), sideOf(chunk, "height", 0));
        if (data->children.empty() && (!infinite || !withoutBlanks(data->text).empty()))
            addGrid(*data, element, sideOf(element, "width", 0, m_width),
                    sideOf(element, "height", 0, m_height));
    }

    std::uint32_t kindOf(const Element& element, std::uint32_t layer, std::uint32_t gid)
    {
        if (m_level.kinds.size() >= kMostKinds)
            element.refuse(fmt::format("{}: past the limit of {} different tiles; its data may be damaged",
                                       element.title(), withThousands(kMostKinds)));
        const TileUse use = lookUp(m_tilesets, gid);
        const Pair natural = use.size(m_cellSize);
        const Pair box = use.tileset != nullptr && use.tileset->fitsGrid ? m_cellSize : natural;
        // A tile stands in the bottom left corner of its cell.
        const Affine drawn =
            use.drawnIn(box, natural).then(Affine::moving({0, m_cellSize.second - box.second}));
        const bool fillsCell =
            boxAround(natural, drawn) == TileRect{0, 0, m_cellSize.first, m_cellSize.second};
        std::uint32_t first = kNoKind;
        for (std::size_t part = 0; part < use.partCount(); ++part) {
            SourceKind kind = use.kind(layer, part, {}, {}, m_level.losses);
            kind.turned = isTurned(drawn);
            kind.partOf = first;
            if (!fillsCell || kind.cover == Cover::Part || use.partCount() > 1) {
                kind.footprint = static_cast<std::uint32_t>(m_level.footprints.size());
                const Affine placing = drawn.then(toTiles());
                m_level.footprints.push_back({boxAround(natural, placing), use.contour(part, placing)});
            }
            first = std::min(first, m_into.kinds.indexOf(kind));
        }
        return first;
    }

    /// Far above any drawn map. Packed noise would otherwise cost a kind for each cell.
    static constexpr std::size_t kMostKinds = 250'000;
    static constexpr std::size_t kMostLayers = 10'000;

    const Element& m_map;
    const std::filesystem::path& m_path;
    std::optional<MapPlace> m_place;
    TiledLevel& m_into;
    SourceLevel& m_level;
    TilesetTable m_tilesets;
    ObjectReader m_objects{m_into, m_tilesets, m_path};
    /// A cell of this map, in pixels and in the level's tiles.
    Pair m_cellSize;
    double m_cellSide = 1;
    /// In cells. Both are 0 if it has no edges.
    int m_width = 0;
    int m_height = 0;
    int m_depth = 0;
    std::set<std::string_view> m_ids;
    /// How many objects have the id of an earlier one, and the first of those.
    std::size_t m_repeats = 0;
    const Element* m_repeated = nullptr;
};

} // namespace

void readTiledMap(const Element& map, const std::filesystem::path& path, std::optional<MapPlace> place,
                  TiledLevel& into)
{
    TiledMapReader{map, path, place, into}.read();
}

} // namespace weaver::exchange
