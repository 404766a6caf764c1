#include "editor/report/PageExport.h"

#include "editor/check/Check.h"
#include "editor/exchange/PageTemplate.h"
#include "editor/proof/Parallel.h"
#include "editor/report/PlayerFiles.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/disk/Installed.h"
#include "shared/level/LevelHash.h"

namespace weaver::exchange {
namespace {

Result<> addPackTo(PageSource& source, const std::string& folder, const std::filesystem::path& path)
{
    std::vector<Warning> warnings;
    Result<Pack> pack = loadPack(path, &warnings);
    if (!pack)
        return fail(pack.error());
    source.packFiles.insert(source.packFiles.end(), {path, path / "pack.json"});
    if (source.kind == PageKind::Game && !pack->listed && folder != "campaign")
        return {};
    source.packs[folder] = std::move(*pack);
    std::ranges::move(warnings, std::back_inserter(source.warnings));
    return {};
}

PageSource sourceOfOneLevel(const std::filesystem::path& path)
{
    return {.packs = {{std::string{kPagePackFolder}, Pack{.levels = {PackLevel{path}}}}}, .isOneLevel = true};
}

CheckedFile checkOpenLevel(const std::filesystem::path& path, const Level& level, CheckSources sources,
                           const std::stop_token& stop)
{
    sources.written = &level;
    sources.stop = stop;
    return {pathText(path), checkLevel(World{level}, sources)};
}

/// `levels` are those of all the packs, in order.
PageBundle bundleOf(const PageSource& source, std::span<const Level> levels, const std::stop_token& stop)
{
    PageBundle bundle{source.kind};
    const HintRoutes routes = source.kind == PageKind::Pack ? HintRoutes::Kind : HintRoutes::Stored;
    for (auto [folder, pack] : source.packs) {
        const std::span<const Level> own = levels.first(pack.levels.size());
        levels = levels.subspan(own.size());
        if (source.isOneLevel)
            pack.name = own.front().properties().name;
        for (auto& [name, text] : playerFilesOf(pack, own, stop, routes))
            bundle.files[(folder + '/').append(name)] = std::move(text);
        if (source.kind == PageKind::Game)
            continue;
        bundle.name = pack.name;
        // A lone level's name is the pack's, and a new one must count as one change.
        for (const Level& level : own)
            bundle.marks.push_back(formatHash(Hasher{}
                                                  .add(source.isOneLevel ? "" : level.properties().name)
                                                  .add(levelHash(level))
                                                  .value()));
    }
    return bundle;
}

} // namespace

Result<PageSource> PageSource::ofGame()
{
    PageSource source{PageKind::Game};
    const std::filesystem::path shipped = shippedLevelsFolder();
    const Result<std::vector<std::filesystem::path>> folders = listFolder(shipped);
    if (!folders)
        return fail(folders.error());
    for (const std::filesystem::path& folder : *folders)
        if (isPack(folder))
            if (const Result<> added = addPackTo(source, pathText(folder.filename()), folder); !added)
                return fail(added.error());
    if (!source.packs.contains("campaign"))
        return fail({"the shipped levels have no pack `campaign`; install them again", pathText(shipped)});
    return source;
}

Result<PageSource> PageSource::ofPath(const std::filesystem::path& path)
{
    if (std::error_code ignored; !isPack(path) && !std::filesystem::is_directory(path, ignored))
        return sourceOfOneLevel(path);
    PageSource source;
    if (const Result<> added = addPackTo(source, std::string{kPagePackFolder}, path); !added)
        return fail(added.error());
    return source;
}

PageSource PageSource::ofOpenLevel(const std::filesystem::path& path, Level level, CheckSources sources)
{
    PageSource source = sourceOfOneLevel(path);
    source.open.emplace(std::move(level), std::move(sources));
    return source;
}

std::vector<std::filesystem::path> PageSource::levelPaths() const
{
    std::vector<std::filesystem::path> paths;
    for (const auto& [folder, pack] : packs)
        for (const PackLevel& level : pack.levels)
            paths.push_back(level.path);
    return paths;
}

Result<std::vector<std::string>> exportPage(const PageSource& source, const std::filesystem::path& file,
                                            const std::stop_token& stop, OutputRule rule,
                                            std::vector<CheckedFile>* reports)
{
    const Result<PageTemplate> blank = PageTemplate::load();
    if (!blank)
        return fail(blank.error());
    const std::vector<std::filesystem::path> paths = source.levelPaths();
    rule.inputs.push_back(PageTemplate::path());
    std::ranges::copy(source.packFiles, std::back_inserter(rule.inputs));
    for (const std::filesystem::path& path : paths)
        rule.addLevel(path);
    for (const Result<>& allowed : {rule.sparesInputs(file), rule.allows(file, FileKind::Page)})
        if (!allowed)
            return fail(allowed.error());

    const Effort effort = source.kind == PageKind::Game ? Effort{kStandardEffort.solve} : kStandardEffort;
    std::vector<Level> levels(paths.size());
    std::vector<CheckedFile> checked(paths.size());
    forEachInParallel(paths.size(), stop, [&](std::size_t index) {
        if (!source.open) {
            checked[index] = checkLevelFile(paths[index], effort, stop, &levels[index]);
            // A search that was left out was not cut short.
            if (source.kind == PageKind::Game)
                checked[index].report.cutShort.clear();
            return;
        }
        levels[index] = source.open->first;
        if (source.kind != PageKind::Preview)
            checked[index] = checkOpenLevel(paths[index], levels[index], source.open->second, stop);
    });
    const Error stopped{"stopped; nothing was written"};
    if (stop.stop_requested())
        return fail(stopped);
    if (reports != nullptr)
        *reports = checked;
    Result<std::vector<std::string>> remarks = remarksIfPassed(checked, source.noun());
    if (!remarks)
        return remarks;

    const Result<std::string> page = blank->filledWith(bundleOf(source, levels, stop));
    if (stop.stop_requested() || !page)
        return fail(page ? stopped : page.error());
    if (const Result<> written = writeFileAtomically(file, *page); !written)
        return fail(written.error());
    return remarks;
}

} // namespace weaver::exchange
