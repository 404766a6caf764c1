#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/TiledMap.h"
#include "shared/core/Text.h"
#include "shared/format/PathText.h"

#include <QRegularExpression>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace weaver::exchange {
namespace {

struct WorldEntry {
    /// The `map` or the `pattern` that names it.
    const Element* element = nullptr;
    std::string fileName;
    /// In pixels.
    Pair origin;
};

/// The pattern captures two numbers from the name of each map in the world's folder.
void addMatches(const Element& pattern, std::span<const std::filesystem::path> files,
                std::vector<WorldEntry>& entries, SourceLevel& level)
{
    const std::string text{pattern.word("regexp")};
    const QRegularExpression expression{QString::fromStdString(text)};
    if (!expression.isValid())
        pattern.refuse(fmt::format("the pattern {} is no regular expression: {}", mention(text),
                                   expression.errorString().toStdString()));
    if (expression.captureCount() != 2)
        pattern.refuse(fmt::format("the pattern {} must capture two numbers, x and y", mention(text)));
    const std::size_t before = entries.size();
    for (const std::filesystem::path& file : files) {
        const std::string name = pathText(file.filename());
        const QRegularExpressionMatch match = expression.match(QString::fromStdString(name));
        // A loose pattern also fits a map's picture or its backup.
        if (match.hasMatch() &&
            std::ranges::any_of(std::array{".tmx", ".tmj", ".json", ".xml"},
                                [&](const char* ending) { return hasEnding(file, ending); }))
            entries.push_back(
                {&pattern,
                 name,
                 {match.captured(1).toInt() * pattern.number("multiplierx", 1) + pattern.number("offsetx", 0),
                  match.captured(2).toInt() * pattern.number("multipliery", 1) +
                      pattern.number("offsety", 0)}});
    }
    if (entries.size() == before)
        level.warnings.push_back(pattern.warning(fmt::format("the pattern {} fits no map", mention(text))));
}

std::vector<WorldEntry> entriesOf(const Element& world, const std::filesystem::path& path,
                                  const FolderReader& readFolder, SourceLevel& level)
{
    constexpr std::size_t kMostMaps = 10'000;
    constexpr std::size_t kMostPatterns = 100;
    std::vector<std::filesystem::path> files;
    if (world.child("pattern") != nullptr && readFolder) {
        Result<std::vector<std::filesystem::path>> listed = readFolder(folderOf(path));
        if (!listed)
            world.refuse("its folder cannot be searched for maps: " + listed.error().message);
        files = std::move(*listed);
    }
    std::vector<WorldEntry> entries;
    for (std::size_t patterns = 0; const Element& child : world.children) {
        if (child.tag == "pattern")
            addMatches(child, files, entries, level);
        else if (child.tag == "map" && child.word("filename").empty())
            child.refuse("a map of the world has no `fileName`; add it");
        else if (child.tag == "map")
            entries.push_back(
                {&child, std::string{child.word("filename")}, {child.number("x", 0), child.number("y", 0)}});
        if (entries.size() > kMostMaps || (child.tag == "pattern" && ++patterns > kMostPatterns))
            child.refuse(fmt::format("past the limit of {} maps and {} patterns a world",
                                     withThousands(kMostMaps), kMostPatterns));
    }
    // The first map sets the scale, which must not depend on the order of the file's keys.
    std::ranges::stable_partition(entries,
                                  [](const WorldEntry& entry) { return entry.element->tag == "map"; });
    if (entries.empty())
        world.refuse("the world has no maps: it lists none, and no pattern fits a map in its folder");
    return entries;
}

void readWorld(const Element& world, const std::filesystem::path& path, const FolderReader& readFolder,
               TiledLevel& into)
{
    const std::vector<WorldEntry> entries = entriesOf(world, path, readFolder, into.level);
    Pair corner{HUGE_VAL, HUGE_VAL};
    for (const WorldEntry& entry : entries)
        corner = {std::min(corner.first, entry.origin.first), std::min(corner.second, entry.origin.second)};

    // A map may be both listed and matched.
    std::set<std::tuple<std::filesystem::path, double, double>> placed;
    for (const auto& [element, fileName, origin] : entries) {
        const std::filesystem::path file = pathBeside(path, fileName);
        const MapPlace place{static_cast<std::uint32_t>(placed.size()),
                             {origin.first - corner.first, origin.second - corner.second}};
        if (placed.emplace(file, origin.first, origin.second).second)
            readTiledMap(into.library.load(*element, fileName, file, "map"), file, place, into);
    }
    if (corner != Pair{})
        into.level.notes.push_back(
            fmt::format("the world's top left corner, at {}, {} px, is the level's 0, 0",
                        formatNumber(corner.first), formatNumber(corner.second)));
}

} // namespace

SourceLevel readTiled(std::string_view text, const std::filesystem::path& path, const FileReader& readFile,
                      const FolderReader& readFolder)
{
    const TiledText source{text, pathText(path)};
    const Element root = parseElement(source, "map", true);
    TiledLevel made{path, readFile, readFolder};
    made.level.name = pathText(levelStemOf(path).filename());
    if (root.tag == "world")
        readWorld(root, path, readFolder, made);
    else
        readTiledMap(root, path, std::nullopt, made);
    return std::move(made.level);
}

} // namespace weaver::exchange
