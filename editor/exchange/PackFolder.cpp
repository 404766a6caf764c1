#include "editor/exchange/PackFolder.h"

#include "editor/exchange/Import.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"

#include <fmt/core.h>

namespace weaver::exchange {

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

Result<> checkPackFolder(const fs::path& folder)
{
    std::error_code ignored;
    if (fs::exists(folder, ignored) && !fs::is_directory(folder, ignored))
        return fail({"this is a file, and even --force makes no folder of it; choose another name",
                     pathText(folder)});
    return fs::exists(folder, ignored) ? Result<>{} : checkWritable((folder / "").parent_path());
}

std::vector<fs::path> filesOfPack(const Pack& pack, const fs::path& folder)
{
    std::vector files{folder / "pack.json"};
    for (const PackLevel& level : pack.levels)
        files.push_back(level.path);
    return files;
}

Result<> NewPaths::makeFolder(const fs::path& folder)
{
    std::error_code error;
    if (fs::create_directory(folder, error))
        m_paths.push_back(folder);
    if (error)
        return fail({"the pack's folder cannot be made: " + error.message(), pathText(folder)});
    return {};
}

void NewPaths::note(const fs::path& file)
{
    if (std::error_code ignored; !fs::exists(file, ignored))
        m_paths.push_back(file);
}

void NewPaths::remove()
{
    for (std::error_code ignored; !m_paths.empty(); m_paths.pop_back())
        fs::remove(m_paths.back(), ignored);
}

Result<> saveAsPack(const Imported& imported, const std::string& name, const fs::path& folder,
                    const OutputRule& rule)
{
    Pack pack{.name = name};
    for (const ImportedLevel& one : imported.levels)
        pack.levels.push_back({pathFromText(one.level.properties().name)});
    placeInFolder(pack.levels, folder);
    if (Result<> usable = checkPackFolder(folder); !usable)
        return usable;
    if (Result<> allowed = rule.allowsNew(filesOfPack(pack, folder)); !allowed)
        return allowed;

    NewPaths made;
    if (Result<> ready = made.makeFolder(folder); !ready)
        return ready;

    Result<> saved;
    for (std::size_t index = 0; saved && index < pack.levels.size(); ++index) {
        const fs::path& path = pack.levels[index].path;
        made.note(path);
        saved = saveLevel(imported.levels[index].level, path);
    }
    if (saved)
        saved = savePack(pack, folder);
    if (!saved)
        made.remove();
    return saved;
}

} // namespace weaver::exchange
