#include "shared/disk/PackFile.h"

#include "shared/core/Text.h"
#include "shared/disk/Files.h"

#include <fmt/core.h>

#include <utility>

namespace weaver {
namespace {

constexpr std::string_view kPackFileName = "pack.json";

std::filesystem::path packFileOf(const std::filesystem::path& path)
{
    std::error_code ignored;
    const bool isFile = hasEnding(path, ".json") || std::filesystem::is_regular_file(path, ignored);
    return isFile && !std::filesystem::is_directory(path, ignored) ? path : path / kPackFileName;
}

std::filesystem::path withLinksFollowed(const std::filesystem::path& path)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

/// The way from a folder whose links have been followed to the path. Empty if it leads outside.
std::filesystem::path wayInside(const std::filesystem::path& folder, const std::filesystem::path& path)
{
    const std::filesystem::path way = withLinksFollowed(path).lexically_relative(folder);
    return way.empty() || *way.begin() == ".." || way == "." ? std::filesystem::path{} : way;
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
    const std::filesystem::path folder = withLinksFollowed(file.parent_path() / ".");
    return parsePack(*text, file, warnings, [&](const std::filesystem::path& level) {
        if (wayInside(folder, level).empty())
            return PackEntry::Outside;
        std::error_code ignored;
        return std::filesystem::exists(level, ignored) ? PackEntry::Present : PackEntry::Missing;
    });
}

Result<> savePack(const Pack& pack, const std::filesystem::path& path)
{
    const std::filesystem::path file = packFileOf(path);
    if (pack.levels.empty())
        return fail({"cannot be written: a pack needs at least one level", pathText(file)});

    const std::filesystem::path folder = withLinksFollowed(file.parent_path() / ".");
    Pack relative = pack;
    for (PackLevel& level : relative.levels) {
        const std::filesystem::path whole = std::exchange(level.path, wayInside(folder, level.path));
        if (level.path.empty())
            return fail({fmt::format("cannot be written: `{}` is outside the pack's folder; copy it there",
                                     pathText(whole)),
                         pathText(file)});
        // An entry that is a link keeps its own name.
        if (const auto stated = whole.lexically_relative(file.parent_path());
            !stated.empty() && *stated.begin() != "..")
            level.path = stated;
    }
    return writeFileAtomically(file, formatPack(relative));
}

} // namespace weaver
