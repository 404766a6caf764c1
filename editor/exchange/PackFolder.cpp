#include "editor/exchange/PackFolder.h"

#include "editor/exchange/Import.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"

#include <fmt/core.h>

namespace weaver::exchange {
namespace {

namespace fs = std::filesystem;

void placeInFolder(std::vector<PackLevel>& levels, const fs::path& folder)
{
    std::map<std::string, int> uses;
    for (PackLevel& level : levels) {
        std::string stem =
            withControlsReplaced(shortName(pathText(level.path)), [](char32_t) { return "-"; });
        for (char& letter : stem)
            if (std::string_view{R"( /\:*?"<>|.)"}.find(letter) != std::string_view::npos)
                letter = '-';
        stem = stem.empty() ? "level" : stem;
        // Some disks take two names that differ only in case for one.
        std::string name = stem;
        while (!uses.try_emplace(lowercase(name), 1).second)
            name = fmt::format("{}-{}", stem, ++uses[lowercase(stem)]);
        level.path = folder / pathFromText(name + ".level.json");
    }
}

} // namespace

Result<> allowsPackFolder(Pack pack, const fs::path& folder, const OutputRule& rule)
{
    if (std::error_code ignored; fs::exists(folder, ignored) && !fs::is_directory(folder, ignored))
        return fail({"this is a file, and even --force makes no folder of it; choose another name",
                     pathText(folder)});
    if (std::error_code ignored; !fs::exists(folder, ignored))
        return checkWritable((folder / "").parent_path());
    placeInFolder(pack.levels, folder);
    Result<> allowed = rule.allowsNew(folder / "pack.json");
    for (auto level = pack.levels.begin(); allowed && level != pack.levels.end(); ++level)
        allowed = rule.allowsNew(level->path);
    return allowed;
}

Result<> writePackFolder(Pack pack, std::span<const Level* const> levels, const fs::path& folder,
                         const OutputRule& rule)
{
    if (Result<> allowed = allowsPackFolder(pack, folder, rule); !allowed)
        return allowed;
    std::error_code error;
    std::vector<fs::path> made;
    if (fs::create_directory(folder, error))
        made.push_back(folder);
    if (error)
        return fail({"the pack's folder cannot be made: " + error.message(), pathText(folder)});

    placeInFolder(pack.levels, folder);
    Result<> saved;
    for (std::size_t index = 0; saved && index < levels.size(); ++index) {
        const fs::path& path = pack.levels[index].path;
        if (!fs::exists(path, error))
            made.push_back(path);
        saved = saveLevel(*levels[index], path);
    }
    if (saved)
        saved = savePack(pack, folder);
    for (auto path = made.rbegin(); !saved && path != made.rend(); ++path)
        fs::remove(*path, error);
    return saved;
}

Result<> saveAsPack(const Imported& imported, const std::string& name, const fs::path& folder,
                    const OutputRule& rule)
{
    Pack pack{.name = name};
    std::vector<const Level*> levels;
    for (const ImportedLevel& one : imported.levels) {
        pack.levels.push_back({pathFromText(one.level.properties().name)});
        levels.push_back(&one.level);
    }
    return writePackFolder(std::move(pack), levels, folder, rule);
}

} // namespace weaver::exchange
