#include "editor/exchange/Reading.h"
#include "editor/exchange/ldtk/LdtkLevel.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/format/JsonOutline.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <set>

namespace weaver::exchange {
namespace {

void refuseNewer(JsonObject& root)
{
    const auto version = stated(root, "jsonVersion");
    const std::string text = version ? plainTextOf(*version) : "";
    if (numberIn(text.substr(0, text.find('.'))).value_or(1) >= 2)
        version->refuse(
            fmt::format("this project is from a newer version of LDtk ({}; this program reads up to 1.x)",
                        mention(text)));
}

/// A tile's custom data is free text. Most write words, `key: value` lines or a flat JSON object there.
void addCustomData(std::string_view text, LdtkDefinitions::Cell& tile)
{
    const auto bare = [](std::string_view word) {
        constexpr std::string_view kWrapping = " \t\r\"'{}[]";
        word.remove_prefix(std::min(word.find_first_not_of(kWrapping), word.size()));
        return shortName(word.substr(0, word.find_last_not_of(kWrapping) + 1));
    };
    SourceProperties properties;
    while (!text.empty()) {
        const std::string_view entry = text.substr(0, text.find_first_of(",;\n"));
        text.remove_prefix(std::min(entry.size() + 1, text.size()));
        if (const std::size_t sign = entry.find_first_of(":="); sign != std::string_view::npos)
            properties[bare(entry.substr(0, sign))] = bare(entry.substr(sign + 1));
        else if (!bare(entry).empty())
            tile.names.push_back(bare(entry));
    }
    tile.clues = Clues{properties};
}

/// The levels of a project, with no more than their names read.
struct LevelIndex {
    std::vector<SourceLevel> levels;
    std::vector<JsonValue> values;

    void add(JsonObject& owner, std::string_view world)
    {
        for (const JsonValue& value : itemsOf(owner, "levels")) {
            levels.push_back(
                {.name = shortName(value.object().get("identifier").text()), .world = shortName(world)});
            values.push_back(value);
        }
    }
};

class ProjectReader {
public:
    ProjectReader(const std::filesystem::path& path, const FileReader& readFile)
        : m_path(path), m_readFile(readFile)
    {
    }

    std::vector<SourceLevel> read(const JsonValue& value, std::string_view wanted)
    {
        JsonObject root = value.object();
        refuseNewer(root);
        LevelIndex index;
        if (root.find("layerInstances")) {
            index.levels.push_back({.name = shortName(root.get("identifier").text())});
            index.values.push_back(value);
            readProjectOfLevel(index.levels.front());
        } else {
            m_definitions = readLdtkDefinitions(root);
            index.add(root, {});
            for (const JsonValue& item : itemsOf(root, "worlds")) {
                JsonObject world = item.object();
                index.add(world, world.get("identifier").text());
            }
        }
        if (index.levels.empty())
            value.refuse("the project has no levels");

        const std::size_t first = wanted.empty() ? 0 : chooseLevel(index.levels, wanted, pathText(m_path));
        std::vector<SourceLevel> levels;
        for (std::size_t at = first; at < (wanted.empty() ? index.levels.size() : first + 1); ++at)
            fill(levels.emplace_back(std::move(index.levels[at])), index.values[at]);
        return levels;
    }

private:
    /// LDtk keeps NAME/LEVEL.ldtkl beside NAME.ldtk. Without the project, values have only their numbers.
    void readProjectOfLevel(SourceLevel& level)
    {
        std::filesystem::path folder = folderOf(m_path).lexically_normal();
        // From inside the folder, its name is not in the path.
        if (std::error_code ignored;
            !folder.has_filename() || folder.filename() == "." || folder.filename() == "..")
            folder = std::filesystem::absolute(m_path, ignored).lexically_normal().parent_path();
        const std::filesystem::path project = folder.concat(".ldtk");
        const Result<std::string> text = m_readFile(project);
        if (!text) {
            level.warnings.push_back(fmt::format(
                "{}: warning: its project `{}` cannot be read, so values and tiles have no names: {}",
                pathText(m_path), printable(pathText(project)), text.error().message));
            return;
        }
        readForeignJson(*text, pathText(project), [&](const JsonValue& value) {
            JsonObject root = value.object();
            m_definitions = readLdtkDefinitions(root);
        });
    }

    void fill(SourceLevel& level, const JsonValue& value)
    {
        JsonObject fields = value.object();
        const auto reference = stated(fields, "externalRelPath");
        if (stated(fields, "layerInstances") || !reference) {
            readLdtkLevel(value, m_definitions, m_path, level);
            return;
        }
        const std::filesystem::path file = pathBeside(m_path, std::string{reference->text()});
        const std::string shown = printable(shortName(reference->text()));
        if (!m_files.insert(file).second)
            reference->refuse(fmt::format("two levels name the file `{}`; give each its own", shown));
        const Result<std::string> text = m_readFile(file);
        if (!text)
            reference->refuse(fmt::format("level {}: its file `{}` cannot be read: {}", mention(level.name),
                                          shown, text.error().message));
        readForeignJson(*text, pathText(file),
                        [&](const JsonValue& root) { readLdtkLevel(root, m_definitions, file, level); });
    }

    const std::filesystem::path& m_path;
    const FileReader& m_readFile;
    LdtkDefinitions m_definitions;
    std::set<std::filesystem::path> m_files;
};

} // namespace

std::optional<JsonValue> stated(JsonObject& owner, std::string_view key)
{
    const auto value = owner.find(key);
    return value && !value->isNull() ? value : std::nullopt;
}

std::vector<JsonValue> itemsOf(JsonObject& owner, std::string_view key)
{
    const auto list = stated(owner, key);
    return list ? list->items() : std::vector<JsonValue>{};
}

double numberOr(JsonObject& owner, std::string_view key, double fallback, double least)
{
    const auto value = owner.find(key);
    return value ? value->number(least, kFarthest) : fallback;
}

LdtkDefinitions readLdtkDefinitions(JsonObject& project)
{
    LdtkDefinitions made;
    if (const auto size = stated(project, "defaultGridSize"))
        made.gridSize = size->whole(1, kFarthest);
    const auto value = stated(project, "defs");
    if (!value)
        return made;
    JsonObject definitions = value->object();
    const auto uidOf = [](JsonObject& fields) { return static_cast<int>(numberOr(fields, "uid", -1)); };
    const auto identifierOf = [](JsonObject& fields) {
        const auto name = stated(fields, "identifier");
        return name ? shortName(name->text()) : "";
    };

    for (const JsonValue& item : itemsOf(definitions, "layers")) {
        JsonObject layer = item.object();
        const int uid = uidOf(layer);
        made.layers[uid] = {numberOr(layer, "parallaxFactorX", 0) != 0 ||
                                numberOr(layer, "parallaxFactorY", 0) != 0,
                            {numberOr(layer, "tilePivotX", 0), numberOr(layer, "tilePivotY", 0)},
                            {numberOr(layer, "pxOffsetX", 0), numberOr(layer, "pxOffsetY", 0)}};
        std::map<int, std::string> groups;
        for (const JsonValue& entry : itemsOf(layer, "intGridValuesGroups")) {
            JsonObject group = entry.object();
            groups[uidOf(group)] = identifierOf(group);
        }
        for (int position = 0; const JsonValue& entry : itemsOf(layer, "intGridValues")) {
            JsonObject fields = entry.object();
            // Old files have no `value`: they count by position.
            const auto number = static_cast<int>(numberOr(fields, "value", ++position));
            made.values[{uid, number}].names = {identifierOf(fields),
                                                groups[static_cast<int>(numberOr(fields, "groupUid", 0))]};
        }
    }
    for (const JsonValue& item : itemsOf(definitions, "entities")) {
        JsonObject entity = item.object();
        made.entities[uidOf(entity)] = {{numberOr(entity, "width", 0, 0), numberOr(entity, "height", 0, 0)},
                                        {numberOr(entity, "pivotX", 0), numberOr(entity, "pivotY", 0)}};
    }
    for (const JsonValue& item : itemsOf(definitions, "tilesets")) {
        JsonObject tileset = item.object();
        const int uid = uidOf(tileset);
        made.tilesets[uid] = {identifierOf(tileset), numberOr(tileset, "tileGridSize", 0, 0)};
        for (const JsonValue& entry : itemsOf(tileset, "enumTags")) {
            JsonObject tag = entry.object();
            const std::string name = shortName(tag.get("enumValueId").text());
            for (const JsonValue& tile : itemsOf(tag, "tileIds"))
                made.tiles[{uid, tile.whole(0, kFarthest)}].names.push_back(name);
        }
        for (const JsonValue& entry : itemsOf(tileset, "customData")) {
            JsonObject custom = entry.object();
            if (const auto data = stated(custom, "data"))
                addCustomData(plainTextOf(*data),
                              made.tiles[{uid, custom.get("tileId").whole(0, kFarthest)}]);
        }
    }
    return made;
}

std::vector<SourceLevel> readLdtk(std::string_view text, const std::filesystem::path& path,
                                  const FileReader& readFile, std::string_view level)
{
    // The level's reader would refuse this too, but only after all of it had been parsed.
    for (const JsonOutline::Member& list : listsNamed(text, "entityInstances"))
        if (list.items > kMostEntities)
            throw Refusal{
                errorAt(text, list.offset, pathText(path), "this layer is " + pastTheEntityLimit())};
    std::vector<SourceLevel> levels;
    readForeignJson(text, pathText(path),
                    [&](const JsonValue& root) { levels = ProjectReader{path, readFile}.read(root, level); });
    return levels;
}

} // namespace weaver::exchange
