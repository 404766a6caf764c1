#include "editor/exchange/ReadSource.h"

#include "editor/exchange/Reading.h"
#include "shared/disk/Files.h"
#include "shared/format/JsonOutline.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

bool endsInAny(const std::filesystem::path& path, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings, [&](std::string_view ending) { return hasEnding(path, ending); });
}

/// None for a file of ours. A diagram too may begin with `{` or `<`, so more than that is asked.
std::optional<SourceForm> formOf(std::string_view text, const std::filesystem::path& path)
{
    const std::size_t first = skipJsonSpace(text, 0);
    const std::string_view start = text.substr(first);
    const bool isLdtkPath = endsInAny(path, {".ldtk", ".ldtkl"});
    const bool isMapPath =
        isLdtkPath || endsInAny(path, {".tmx", ".tmj", ".world", ".json", ".xml", ".tsx", ".tsj"});
    if (start.starts_with('{') &&
        (isMapPath || text.substr(skipJsonSpace(text, first + 1)).starts_with('"'))) {
        const JsonOutline outline = outlineJson(text);
        const auto has = [&](std::string_view key) { return outline.find(key) != nullptr; };
        if (has("format") && outline.find("format")->value.starts_with("weaver-"))
            return std::nullopt;
        const bool isLdtk = has("jsonVersion") || has("__header__") || has("layerInstances") || has("defs");
        return isLdtk || (isLdtkPath && !has("tilewidth")) ? SourceForm::Ldtk : SourceForm::Tiled;
    }
    for (const std::string_view opening : {"<?xml", "<map", "<!--", "<!DOCTYPE", "<tileset", "<template"})
        if (start.starts_with(opening))
            return SourceForm::Tiled;
    return isLdtkPath ? SourceForm::Ldtk : isMapPath ? SourceForm::Tiled : SourceForm::Diagram;
}

} // namespace

Result<Source> parseSource(std::string_view text, const std::filesystem::path& path,
                           const FileReader& readFile, std::string_view level, const FolderReader& readFolder)
{
    const auto refuse = [&](std::string message) { return fail({std::move(message), pathText(path)}); };
    // UTF-16 within the file limit grows by half at most.
    if (text.size() > 2 * kMostFileBytes)
        return refuse(fmt::format("past the limit of {} MB a file", kMostFileMegabytes));
    if (withoutBlanks(text).empty())
        return refuse("the file is empty");
    const std::optional<SourceForm> form = formOf(text, path);
    if (!form)
        return refuse("this is a Weaver Shadow file already; open it, or use `weaver convert`");

    Source source{*form, pathText(path)};
    try {
        if (form == SourceForm::Ldtk)
            source.levels = readLdtk(text, path, readFile, level);
        else if (form == SourceForm::Diagram)
            source.levels = readForeignDiagrams(text, path);
        else
            source.levels.push_back(readTiled(text, path, readFile, readFolder));
        if (!level.empty() && form != SourceForm::Ldtk) {
            SourceLevel chosen = std::move(source.levels[chooseLevel(source.levels, level, source.file)]);
            source.levels.clear();
            source.levels.push_back(std::move(chosen));
        }
    } catch (const Refusal& refusal) {
        return fail(refusal.error);
    }
    return source;
}

Result<Source> loadSource(const std::filesystem::path& path, std::string_view level)
{
    const Result<std::string> text = readTextFile(path);
    if (!text)
        return fail(text.error());
    std::vector files{path};
    const auto readFile = [&](const std::filesystem::path& file) {
        return readTextFile(files.emplace_back(file));
    };
    const auto readFolder = [](const std::filesystem::path& folder) { return listFolder(folder); };
    Result<Source> source = parseSource(*text, path, readFile, level, readFolder);
    if (source)
        source->files = std::move(files);
    return source;
}

bool isForeignMap(const std::filesystem::path& path)
{
    if (endsInAny(path, {".tmx", ".tmj", ".world", ".ldtk", ".ldtkl"}))
        return true;
    if (!endsInAny(path, {".json", ".xml"}) || hasEnding(path, ".level.json"))
        return false;
    const Result<std::string> text = readTextFile(path);
    if (!text)
        return false;
    if (withoutBlanks(*text).starts_with('<'))
        return text->find("<map") != std::string::npos;
    const JsonOutline outline = outlineJson(*text);
    const JsonOutline::Member* type = outline.find("type");
    return outline.find("format") == nullptr &&
           (outline.find("tilewidth") != nullptr || outline.find("jsonVersion") != nullptr ||
            (type != nullptr && type->value == "world"));
}

} // namespace weaver::exchange
