#include "editor/exchange/tiled/Tilesets.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Properties.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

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

void addToTile(Tile& tile, const Element& element)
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
        tile.hasShape = shapes->child("object") != nullptr;
    if (auto properties = propertiesOf(element))
        tile.properties = std::move(properties);
}

Tileset readTileset(const Element& element)
{
    Tileset tileset{shortName(element.word("name")),
                    {element.number("tilewidth", 0), element.number("tileheight", 0)},
                    anchorOf(element)};
    for (const Element& child : element.children)
        if (child.tag == "tile")
            addToTile(tileset.tiles[static_cast<std::uint32_t>(child.whole("id", 0, kTileBits))], child);
    // Before tiles had a class, games used a property.
    for (auto& [id, tile] : tileset.tiles)
        for (const std::string_view name : {"type", "class", "kind", "name"})
            if (tile.className.empty() && tile.properties != nullptr && tile.properties->contains(name))
                tile.className = shortName(tile.properties->find(name)->second);
    return tileset;
}

} // namespace

SourceKind TileUse::kind(std::uint32_t layer) const
{
    SourceKind made{.layer = layer,
                    .number = fmt::format("{}#{}", tileset != nullptr ? tileset->name : "", id),
                    .turned = turned};
    if (tile == nullptr)
        return made;
    made.name = tile->className;
    made.file = tile->picture;
    made.mark = tile->properties != nullptr ? markOf(*tile->properties) : Mark::None;
    if (made.mark == Mark::None && tile->hasShape)
        made.mark = Mark::Solid;
    return made;
}

bool isTile(std::uint32_t gid)
{
    return (gid & kTileBits) != 0;
}

TileUse lookUp(const TilesetTable& table, std::uint32_t gid)
{
    TileUse use{.id = gid & kTileBits, .turned = (gid & (kFlippedUpsideDown | kFlippedDiagonally)) != 0};
    // The diagonal flip comes first and turns the top to the side, which no later flip undoes.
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
        return m_embedded.emplace_back(readTileset(element));
    const std::filesystem::path file = pathBeside(path, source);
    if (!m_tilesets.contains(file))
        m_tilesets[file] = readTileset(load(element, source, file, "tileset"));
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
    return m_templates[file] = {lastPartOf(source), *base, tilesetsOf(root, file), propertiesOf(*base)};
}

Element TiledLibrary::load(const Element& user, std::string_view reference, const std::filesystem::path& path,
                           std::string_view tag)
{
    Result<std::string> text = m_readFile(path);
    if (!text)
        user.refuse(fmt::format("the {} `{}` cannot be read: {}; it is looked for at `{}`", tag,
                                printable(shortName(reference)), text.error().message,
                                printable(shortName(pathText(path)))));
    const std::string& bytes = m_bytes.emplace_back(std::move(*text));
    return parseElement(m_texts.emplace_back(TiledText{bytes, pathText(path)}), tag);
}

} // namespace weaver::exchange
