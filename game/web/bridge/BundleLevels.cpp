#include "game/web/bridge/BundleLevels.h"

#include "shared/core/Text.h"
#include "shared/format/PathText.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace weaver {
namespace {

constexpr std::string_view kPackFile = "pack.json";
constexpr std::string_view kOpenedFolder = "opened/";

} // namespace

BundleLevels::BundleLevels(const std::map<std::string, std::string>& files)
{
    for (const auto& [path, text] : files)
        m_files.emplace(pathText(BundleLevels::shippedFolder() / pathFromText(path)), text);
}

LevelSource::Path BundleLevels::add(const Picked& files)
{
    std::string folder{kOpenedFolder};
    const auto packFile = files.find(std::string{kPackFile});
    if (packFile == files.end()) {
        for (const auto& [name, text] : files)
            m_files[folder + name] = text;
        const auto level = std::ranges::find_if(
            files, [](const auto& file) { return !hasEnding(pathFromText(file.first), kHintsEnding); });
        return pathFromText(folder + (level != files.end() ? level : files.begin())->first);
    }

    // A browser does not tell a file's folder, so a pack's is named after the pack, and keeps its records.
    const Result<Pack> listed = parsePack(packFile->second.value_or(""), kPackFile);
    const Hash name = Hasher{}.add(listed ? listed->name : "").value();
    folder += fmt::format("pack-{}/", formatHash(name).substr(0, 6));
    std::erase_if(m_files, [&](const auto& file) { return file.first.starts_with(folder); });
    for (const auto& [fileName, text] : files)
        m_files[folder + fileName] = text;
    if (listed)
        for (const PackLevel& level : listed->levels)
            for (const Path& path : {level.path, hintsFileOf(level.path)})
                if (const auto file = files.find(pathText(path.filename())); file != files.end())
                    m_files[folder + pathText(path)] = file->second;
    return pathFromText(folder) / kPackFile;
}

std::vector<LevelSource::Path> BundleLevels::listShipped() const
{
    std::set<Path> entries;
    for (const auto& [name, text] : m_files)
        if (const Path path = pathFromText(name); *path.begin() == shippedFolder())
            entries.insert(shippedFolder() / *std::next(path.begin()));
    return {entries.begin(), entries.end()};
}

bool BundleLevels::isFolder(const Path& path) const
{
    const std::string inside = pathText(resolve(path) / "");
    const auto first = m_files.lower_bound(inside);
    return first != m_files.end() && first->first.starts_with(inside);
}

bool BundleLevels::isPack(const Path& path) const
{
    return path.filename() == kPackFile || m_files.contains(pathText(resolve(path / kPackFile)));
}

Result<Pack> BundleLevels::pack(const Path& path) const
{
    const Path file = path.filename() == kPackFile ? path : path / kPackFile;
    const Result<std::string_view> text = textOf(file);
    return text ? parsePack(*text, file) : fail(text.error());
}

Result<LoadedLevel> BundleLevels::level(const Path& path) const
{
    const Result<std::string_view> text = textOf(path);
    return text ? parseLevel(*text, pathText(path.filename())) : fail(text.error());
}

Result<LevelHints> BundleLevels::hints(const Path& level) const
{
    const Path file = hintsFileOf(level);
    const Result<std::string_view> text = textOf(file);
    return text ? parseHints(*text, pathText(file.filename())) : LevelHints{};
}

Result<std::string_view> BundleLevels::textOf(const Path& path) const
{
    const std::string name = pathText(resolve(path));
    const auto refuse = [&](std::string cause) {
        return fail({std::move(cause), pathText(path.filename())});
    };
    const auto file = m_files.find(name);
    if (file == m_files.end())
        return refuse(
            name.starts_with(kOpenedFolder)
                ? "a page reads only the files that you choose; choose pack.json and its levels together"
                : "this page holds no such file");
    if (!file->second)
        return refuse(
            fmt::format("cannot be read, or is larger than the limit of {} MB a file", kMostFileMegabytes));
    return *file->second;
}

} // namespace weaver
