#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/CellData.h"
#include "editor/exchange/tiled/Objects.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <set>
#include <unordered_map>

namespace weaver::exchange {
namespace {

/// What a layer takes from the groups around it.
struct Nesting {
    SourceLayer layer;
    /// In pixels.
    Pair offset;
};

class TiledMapReader {
public:
    TiledMapReader(const Element& map, const std::filesystem::path& path, const FileReader& readFile)
        : m_map(map), m_path(path), m_library(readFile)
    {
    }

    SourceLevel read()
    {
        const std::string orientation = lowercase(withoutBlanks(m_map.word("orientation")));
        if (!orientation.empty() && orientation != "orthogonal")
            m_map.refuse(fmt::format("this map is {}; only an orthogonal map is a grid seen from the side",
                                     mention(orientation)));
        m_tileSize = {static_cast<double>(m_map.whole("tilewidth", 1, kFarthest)),
                      static_cast<double>(m_map.whole("tileheight", 1, kFarthest))};
        m_level.name = pathText(levelStemOf(m_path).filename());
        if (!m_map.flag("infinite", false)) {
            m_level.width = sideOf(m_map, "width", 1);
            m_level.height = sideOf(m_map, "height", 1);
        }
        if (const auto properties = propertiesOf(m_map)) {
            for (const auto& [name, value] : *properties) {
                if (name == kLevelProperty)
                    m_level.exported = value;
                else
                    ++m_level.losses[{name, "a property of the map"}];
            }
        }
        m_tilesets = m_library.tilesetsOf(m_map, m_path);
        readLayers(m_map, {});
        return std::move(m_level);
    }

private:
    static int sideOf(const Element& element, std::string_view name, int least,
                      std::optional<std::int64_t> fallback = std::nullopt)
    {
        if (numberIn(element.word(name)).value_or(0) > kMostTilesPerSide)
            element.refuse(fmt::format("{}: a `{}` of {} is {}", element.title(), name,
                                       mention(element.word(name)), pastTheSideLimit()));
        return static_cast<int>(element.whole(name, least, kMostTilesPerSide, fallback));
    }

    static Nesting nested(const Element& element, const Nesting& outer)
    {
        const std::string name = shortName(element.word("name"));
        Nesting inner = outer;
        SourceLayer& layer = inner.layer;
        layer.names = {outer.layer.names.empty() ? name : shortName(outer.layer.path() + '/' + name)};
        if (!outer.layer.names.empty())
            layer.names.push_back(name);
        if (!element.word("class").empty())
            layer.names.push_back(shortName(element.word("class")));
        layer.names.insert(layer.names.end(), outer.layer.names.begin(), outer.layer.names.end());
        layer.visible = element.flag("visible", true) && layer.visible;
        layer.parallax =
            element.number("parallaxx", 1) != 1 || element.number("parallaxy", 1) != 1 || layer.parallax;
        if (const auto properties = propertiesOf(element); properties && markOf(*properties) != Mark::None)
            layer.mark = markOf(*properties);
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
        m_level.layers.emplace_back(nesting.layer).form = form;
        return static_cast<std::uint32_t>(m_level.layers.size() - 1);
    }

    void readObjects(const Element& element, const Nesting& nesting)
    {
        const std::uint32_t layer = addLayer(nesting, LayerForm::Objects);
        for (const Element& child : element.children) {
            if (child.tag != "object")
                continue;
            const std::string_view id = withoutBlanks(child.word("id"));
            if (!id.empty() && id != "0" && !m_ids.insert(id).second)
                child.refuse(
                    fmt::format("the object id {} is repeated; give each object its own", mention(id)));
            m_level.objects.push_back(m_objects.read(child, layer, nesting.offset, m_tileSize));
        }
    }

    void readTiles(const Element& element, const Nesting& nesting)
    {
        const std::uint32_t layer = addLayer(nesting, LayerForm::Tiles);
        const Element* data = element.child("data");
        const bool infinite = m_level.width == 0;
        if (data == nullptr && !infinite)
            element.refuse(element.title() + " has no `data`");
        if (data == nullptr)
            return;

        std::unordered_map<std::uint32_t, std::uint32_t> kindOfGid;
        const auto addGrid = [&](const Element& holder, const Element& place, int width, int height) {
            SourceGrid grid{.offset = {nesting.offset.first / m_tileSize.first,
                                       nesting.offset.second / m_tileSize.second},
                            .column = static_cast<int>(place.whole("x", -kFarthest, kFarthest, 0)),
                            .row = static_cast<int>(place.whole("y", -kFarthest, kFarthest, 0)),
                            .width = width};
            grid.runs = m_cells.decode(element, holder, width, height, [&](std::uint32_t gid) {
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
            addGrid(*data, element, sideOf(element, "width", 0, m_level.width),
                    sideOf(element, "height", 0, m_level.height));
    }

    std::uint32_t kindOf(const Element& element, std::uint32_t layer, std::uint32_t gid)
    {
        if (m_level.kinds.size() >= kMostKinds)
            element.refuse(fmt::format("{}: past the limit of {} different tiles; its data may be damaged",
                                       element.title(), withThousands(kMostKinds)));
        return m_kinds.indexOf(lookUp(m_tilesets, gid).kind(layer));
    }

    /// Far above any drawn map. Packed noise would otherwise cost a kind for each cell.
    static constexpr std::size_t kMostKinds = 250'000;
    static constexpr std::size_t kMostLayers = 10'000;

    const Element& m_map;
    const std::filesystem::path& m_path;
    SourceLevel m_level;
    KindTable m_kinds{m_level};
    TiledLibrary m_library;
    TilesetTable m_tilesets;
    ObjectReader m_objects{m_library, m_tilesets, m_path, m_kinds};
    CellDecoder m_cells;
    Pair m_tileSize;
    std::set<std::string_view> m_ids;
};

} // namespace

SourceLevel readTiledMap(std::string_view text, const std::filesystem::path& path, const FileReader& readFile)
{
    const TiledText source{text, pathText(path)};
    const Element map = parseElement(source, "map");
    return TiledMapReader{map, path, readFile}.read();
}

} // namespace weaver::exchange
