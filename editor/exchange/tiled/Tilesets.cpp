#include "editor/exchange/tiled/Tilesets.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/mapping/Vocabulary.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace weaver::exchange {
namespace {

constexpr std::uint32_t kFlippedSideways = 1U << 31U;
constexpr std::uint32_t kFlippedUpsideDown = 1U << 30U;
constexpr std::uint32_t kFlippedDiagonally = 1U << 29U;
constexpr std::uint32_t kTileBits = 0x0fffffff;

std::string lastPartOf(std::string_view path)
{
    return shortName(path.substr(path.find_last_of("/\\") + 1));
}

Pair anchorOf(const Element& tileset)
{
    constexpr auto kAlignments = std::to_array<std::string_view>(
        {"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"});
    const std::string stated = lowercase(tileset.word("objectalignment"));
    if (stated.empty() || stated == "unspecified")
        return {0, 1};
    const auto index = std::ranges::find(kAlignments, stated) - kAlignments.begin();
    if (index == std::ssize(kAlignments))
        tileset.refuse(fmt::format("{}: `objectalignment` cannot be {}{}", tileset.title(), mention(stated),
                                   suggestChoice(stated, kAlignments)));
    const auto row = index / 3;
    return {static_cast<double>(index % 3) / 2, static_cast<double>(row) / 2};
}

void addToTile(TilesetTile& tile, const Element& element, Pair tileSize, TiledProject& project)
{
    if (!element.className().empty())
        tile.className = shortName(element.className());
    if (const Element* image = element.child("image")) {
        tile.picture = lastPartOf(image->word("source"));
        tile.size = {image->number("width", 0), image->number("height", 0)};
    } else if (element.find("image") != nullptr) {
        tile.picture = lastPartOf(element.word("image"));
        tile.size = {element.number("imagewidth", 0), element.number("imageheight", 0)};
    }
    // A tile may be a part of its picture.
    tile.size = {element.number("width", tile.size.first), element.number("height", tile.size.second)};
    if (const Element* shapes = element.child("objectgroup"))
        tile.parts = partsOf(*shapes, tile.size.first > 0 ? tile.size : tileSize, project);
    if (auto properties = propertiesOf(element, project))
        tile.properties = std::move(properties);
}

/// Some games ask only whether a tile has a property such as `blocked`, and leave it empty. That is so if
/// several tiles have one, and nothing else in the tileset is solid.
void settleEmptyFlags(Tileset& tileset)
{
    int flagged = 0;
    for (const auto& [id, tile] : tileset.tiles) {
        if (!tile.parts.empty() || tile.clues.mark() == SourceMark::Solid)
            return;
        flagged += tile.clues.hasEmptySolid() ? 1 : 0;
    }
    for (auto& [id, tile] : tileset.tiles)
        if (flagged > 1)
            tile.clues.countEmptyAsSolid();
}

/// The name of each terrain in the set that is a danger, such as `Lava`, by its number.
std::map<double, std::string> deadlyTerrainsOf(const Element& set, std::string_view tag, int firstNumber)
{
    std::map<double, std::string> found;
    int number = firstNumber;
    for (const Element& terrain : set.children) {
        if (terrain.tag != tag)
            continue;
        if (const Meaning meaning = meaningOf(terrain.word("name")); meaning.isDanger() && meaning.isPure)
            found[number] = shortName(terrain.word("name"));
        ++number;
    }
    return found;
}

/// Marks the tiles that have a deadly terrain on at least half of their painted corners and edges. Terrains
/// are Wang sets since Tiled 1.5, and were a list of their own before.
void markDeadlyTerrains(Tileset& tileset, const Element& element)
{
    const auto mark = [&](const Element& owner, std::string_view tag, std::string_view idKey,
                          std::string_view listKey, const std::map<double, std::string>& deadly,
                          int firstNumber) {
        for (const Element& tile : owner.children) {
            if (deadly.empty() || tile.tag != tag)
                continue;
            int lead = 0;
            std::string name;
            for (std::string_view rest = tile.word(listKey); !rest.empty();) {
                const std::string_view item = rest.substr(0, rest.find(','));
                rest.remove_prefix(std::min(item.size() + 1, rest.size()));
                const double number = numberIn(withoutBlanks(item)).value_or(-1);
                if (const auto found = deadly.find(number); found != deadly.end()) {
                    name = found->second;
                    ++lead;
                } else if (number >= firstNumber) {
                    --lead;
                }
            }
            if (!name.empty() && lead >= 0)
                tileset.tiles[static_cast<std::uint32_t>(tile.whole(idKey, 0, kTileBits))].deadlyTerrain =
                    name;
        }
    };
    if (const Element* terrains = element.child("terraintypes"))
        mark(element, "tile", "id", "terrain", deadlyTerrainsOf(*terrains, "terrain", 0), 0);
    if (const Element* sets = element.child("wangsets"))
        for (const Element& set : sets->children)
            mark(set, "wangtile", "tileid", "wangid", deadlyTerrainsOf(set, "wangcolor", 1), 1);
}

Tileset readTileset(const Element& element, TiledProject& project)
{
    Tileset tileset{.name = shortName(element.word("name")),
                    .className = shortName(element.word("class")),
                    .tileSize = {element.number("tilewidth", 0), element.number("tileheight", 0)},
                    .anchor = anchorOf(element),
                    .fitsGrid = equalsIgnoringCase(element.word("tilerendersize"), "grid"),
                    .keepsAspect = equalsIgnoringCase(element.word("fillmode"), "preserve-aspect-fit"),
                    .clues = cluesOf(element, project)};
    if (const Element* offset = element.child("tileoffset"))
        tileset.offset = {offset->number("x", 0), offset->number("y", 0)};
    for (const Element& child : element.children)
        if (child.tag == "tile")
            addToTile(tileset.tiles[static_cast<std::uint32_t>(child.whole("id", 0, kTileBits))], child,
                      tileset.tileSize, project);
    for (auto& [id, tile] : tileset.tiles) {
        if (tile.properties != nullptr)
            tile.clues = Clues{*tile.properties};
        tile.clues.inherit(project.classNamed(tile.className).clues);
        // Before tiles had a class, games used a property.
        for (const std::string_view name : {"type", "class", "kind", "name"})
            if (tile.className.empty() && tile.properties != nullptr && tile.properties->contains(name))
                tile.className = shortName(tile.properties->find(name)->second);
    }
    settleEmptyFlags(tileset);
    markDeadlyTerrains(tileset, element);
    return tileset;
}

} // namespace

Pair TileUse::size(Pair fallback) const
{
    const auto isStated = [](Pair size) { return size.first >= 1 && size.second >= 1; };
    return tile != nullptr && isStated(tile->size)             ? tile->size
           : tileset != nullptr && isStated(tileset->tileSize) ? tileset->tileSize
                                                               : fallback;
}

Affine TileUse::drawnIn(Pair box, Pair pictureSize) const
{
    Pair scale{box.first / pictureSize.first, box.second / pictureSize.second};
    if (tileset != nullptr && tileset->keepsAspect)
        scale.first = scale.second = std::min(scale.first, scale.second);
    const Pair offset = tileset != nullptr ? tileset->offset : Pair{};
    Affine placing =
        Affine::moving({-pictureSize.first / 2, -pictureSize.second / 2}).then(Affine::scaling(scale));
    Pair centre{box.first / 2, box.second / 2};
    // The diagonal flip comes first. It swaps the sides, and the tile keeps its bottom left corner.
    if ((flips & kFlippedDiagonally) != 0) {
        placing = placing.then({{0, 1}, {1, 0}});
        centre = {box.second / 2, box.second - box.first / 2};
    }
    return placing
        .then(Affine::scaling(
            {(flips & kFlippedSideways) != 0 ? -1.0 : 1.0, (flips & kFlippedUpsideDown) != 0 ? -1.0 : 1.0}))
        .then(Affine::moving(
            {centre.first + offset.first * scale.first, centre.second + offset.second * scale.second}));
}

std::size_t TileUse::partCount() const
{
    return tile != nullptr && !tile->parts.empty() ? tile->parts.size() : 1;
}

SourceKind TileUse::kind(std::uint32_t layer, std::size_t part, Clues over, const Clues& under,
                         Losses& losses) const
{
    SourceKind made{.layer = layer, .tileset = tileset != nullptr ? tileset->name : ""};
    made.number = fmt::format("{}#{}", made.tileset, id);
    if (tile != nullptr) {
        made.name = tile->className;
        made.file = tile->picture;
        addTag(made, tile->deadlyTerrain);
        if (!tile->parts.empty()) {
            made.label = tile->parts[part].label;
            made.cover = tile->parts[part].fillsTile ? Cover::Whole : Cover::Part;
            over.inherit(tile->parts[part].clues);
        }
        over.inherit(tile->clues);
    }
    if (tileset != nullptr) {
        over.inherit(tileset->clues);
        addTag(made, tileset->className);
    }
    over.inherit(under).describe(made, losses);
    if (made.mark == SourceMark::None && made.cover != Cover::NoShape)
        made.mark = SourceMark::Solid;
    return made;
}

Contour TileUse::contour(std::size_t part, const Affine& placing) const
{
    if (tile == nullptr || tile->parts.empty())
        return {};
    return {tile->parts[part].shapes, placing, true};
}

bool isTurned(const Affine& placing)
{
    return placing.down.second < std::abs(placing.down.first) - 1e-9;
}

bool isTile(std::uint32_t gid)
{
    return (gid & kTileBits) != 0;
}

TileUse lookUp(const TilesetTable& table, std::uint32_t gid)
{
    TileUse use{.id = gid & kTileBits, .flips = gid & ~kTileBits};
    const auto after = table.upper_bound(use.id);
    if (after == table.begin())
        return use;
    use.id -= std::prev(after)->first;
    use.tileset = std::prev(after)->second;
    if (const auto tile = use.tileset->tiles.find(use.id); tile != use.tileset->tiles.end())
        use.tile = &tile->second;
    return use;
}

TilesetTable TiledLibrary::tilesetsOf(const Element& owner, const std::filesystem::path& path)
{
    TilesetTable table;
    for (const Element& child : owner.children)
        if (child.tag == "tileset")
            table[static_cast<std::uint32_t>(child.whole("firstgid", 1, kTileBits))] =
                &tilesetOf(child, path);
    return table;
}

const Tileset& TiledLibrary::tilesetOf(const Element& element, const std::filesystem::path& path)
{
    const std::string source{element.word("source")};
    // Tiled's own tilesets, for automapping, are no files.
    if (source.empty() || source.starts_with(":/") || source.starts_with("qrc:"))
        return m_embedded.emplace_back(readTileset(element, m_project));
    const std::filesystem::path file = pathBeside(path, source);
    if (!m_tilesets.contains(file))
        m_tilesets[file] = readTileset(load(element, source, file, "tileset"), m_project);
    return m_tilesets[file];
}

const ObjectTemplate& TiledLibrary::templateOf(const Element& object, const std::filesystem::path& path)
{
    const std::string source{object.word("template")};
    const std::filesystem::path file = pathBeside(path, source);
    if (const auto known = m_templates.find(file); known != m_templates.end())
        return known->second;
    const Element root = load(object, source, file, "template");
    const Element* base = root.child("object");
    if (base == nullptr)
        root.refuse("the template holds no object");
    const auto properties = propertiesOf(*base, m_project);
    return m_templates[file] = {lastPartOf(source), *base, tilesetsOf(root, file), properties,
                                properties != nullptr ? Clues{*properties} : Clues{}};
}

Element TiledLibrary::load(const Element& user, std::string_view reference, const std::filesystem::path& path,
                           std::string_view tag)
{
    Result<std::string> text = m_readFile(path);
    if (!text)
        user.refuse(fmt::format("the {} `{}` cannot be read: {}; it is looked for at `{}`", tag,
                                printable(shortName(reference)), text.error().message,
                                printable(shortName(pathText(path)))));
    if (text->size() > m_bytesLeft)
        user.refuse(fmt::format("the files that it refers to are together past the limit of {} MB",
                                kMostFileMegabytes));
    m_bytesLeft -= text->size();
    const std::string& bytes = m_bytes.emplace_back(std::move(*text));
    return parseElement(m_texts.emplace_back(TiledText{bytes, pathText(path)}), tag);
}

} // namespace weaver::exchange
