#include "shared/disk/PackFile.h"

#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

constexpr JsonFormat kPackFormat{"weaver-pack", "pack", kPackFormatVersion};
constexpr std::string_view kPackFileName = "pack.json";

std::filesystem::path packFileOf(const std::filesystem::path& path)
{
    std::error_code ignored;
    const bool isFile = hasEnding(path, ".json") || std::filesystem::is_regular_file(path, ignored);
    return isFile && !std::filesystem::is_directory(path, ignored) ? path : path / kPackFileName;
}

/// The way from the pack's folder to the path, with links followed. Empty if it leads outside.
std::filesystem::path wayInside(const std::filesystem::path& packFile, const std::filesystem::path& path)
{
    const auto resolved = [](const std::filesystem::path& any) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::current_path(ignored) / any, ignored);
    };
    const std::filesystem::path way =
        resolved(path).lexically_relative(resolved(packFile.parent_path() / "."));
    return way.empty() || *way.begin() == ".." || way == "." ? std::filesystem::path{} : way;
}

std::filesystem::path readLevelPath(const JsonValue& value, const std::filesystem::path& packFile)
{
    // A pack that was typed on Windows plays anywhere.
    std::string text{value.text()};
    std::ranges::replace(text, '\\', '/');
    const std::filesystem::path stated = pathFromText(text).lexically_normal();
    std::filesystem::path path = packFile.parent_path() / stated;
    if (stated.empty() || stated.has_root_path() || *stated.begin() == ".." ||
        text.find('\0') != std::string::npos || wayInside(packFile, path).empty())
        value.refuse(
            fmt::format("{} is not a file inside the pack's folder; copy the level there, and name it "
                        "from there",
                        mention(value.text())));
    if (std::error_code ignored; !std::filesystem::exists(path, ignored))
        value.warn("missing-level", fmt::format("the pack's folder has no {}", mention(value.text())));
    return path;
}

PackLevel readPackLevel(const JsonValue& value, const std::filesystem::path& packFile)
{
    if (value.kind() != JsonKind::Object)
        return {readLevelPath(value, packFile)};
    JsonObject fields = value.object();
    PackLevel level{readLevelPath(fields.get("file"), packFile)};
    if (const auto act = fields.find("act"))
        level.act = act->text();
    level.unknown = fields.keepRest();
    return level;
}

} // namespace

bool isPack(const std::filesystem::path& path)
{
    std::error_code ignored;
    return equalsIgnoringCase(pathText(path.filename()), kPackFileName) ||
           std::filesystem::exists(path / kPackFileName, ignored);
}

Result<Pack> loadPack(const std::filesystem::path& path, std::vector<Warning>* warnings)
{
    const std::filesystem::path file = packFileOf(path);
    const Result<std::string> text = readTextFile(file);
    if (!text)
        return fail(text.error());
    return parsePack(*text, file, warnings);
}

Result<Pack> parsePack(std::string_view text, const std::filesystem::path& file,
                       std::vector<Warning>* warnings)
{
    Pack pack;
    const auto readRoot = [&](JsonObject& root) {
        if (const auto name = root.find("name"))
            pack.name = name->text();
        const JsonValue levels = root.get("levels");
        for (const JsonValue& level : levels.items())
            pack.levels.push_back(readPackLevel(level, file));
        if (pack.levels.empty())
            levels.refuse("`levels` is empty; list at least one level's file");
        pack.unknown = root.keepRest();
    };
    if (const Result<> read = readJson(text, pathText(file), kPackFormat, readRoot, warnings); !read)
        return fail(read.error());
    return pack;
}

Result<> savePack(const Pack& pack, const std::filesystem::path& path)
{
    const std::filesystem::path file = packFileOf(path);
    if (pack.levels.empty())
        return fail({"cannot be written: a pack needs at least one level", pathText(file)});

    JsonListWriter levels{JsonLayout::Lines};
    for (const PackLevel& level : pack.levels) {
        const std::string way = pathText(wayInside(file, level.path));
        if (way.empty())
            return fail({fmt::format("cannot be written: `{}` is outside the pack's folder; copy it there",
                                     pathText(level.path)),
                         pathText(file)});
        JsonWriter entry;
        entry.text("file", way);
        if (!level.act.empty())
            entry.text("act", level.act);
        levels.json(level.act.empty() && level.unknown.empty() ? jsonText(way)
                                                               : entry.unknown(level.unknown).finish());
    }
    JsonWriter root{JsonLayout::Lines};
    root.header(kPackFormat.name, kPackFormat.version).text("name", pack.name).unknown(pack.unknown);
    return writeFileAtomically(file, root.json("levels", levels.finish()).finish() + '\n');
}

} // namespace weaver
