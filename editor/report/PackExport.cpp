#include "editor/report/PackExport.h"

#include "editor/exchange/PackFolder.h"
#include "editor/report/Study.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"

#include <fmt/core.h>

namespace weaver::exchange {

Result<std::vector<std::string>> exportCheckedPack(const Pack& pack, const std::filesystem::path& folder,
                                                   const std::stop_token& stop)
{
    if (std::error_code ignored;
        std::filesystem::exists(folder, ignored) && !std::filesystem::is_empty(folder, ignored))
        return fail({"this exists already, and is not empty; name a new folder", pathText(folder)});

    std::vector<Level> levels;
    std::vector<std::string> doubts;
    for (const PackLevel& entry : pack.levels) {
        Result<LoadedLevel> loaded = loadLevel(entry.path);
        if (!loaded)
            return fail(loaded.error());
        const Level& level = levels.emplace_back(std::move(loaded->level));
        const World world{level};
        const StudyOptions options{.replays = loadStoredReplays(entry.path), .stop = stop};
        const Proof proof = findRoute(world, {}, options).proof;
        const AuditSources sources{&level, options.replays, stop};
        AuditReport report = auditLevel(world, sources);
        addSearches(report, world, sources, &proof, nullptr);
        if (stop.stop_requested())
            return fail({"stopped; nothing was written"});
        if (!report.findings.empty() && report.findings.front().severity == Severity::Error)
            return fail({report.findings.front().message, pathText(entry.path)});
        if (proof.verdict == Verdict::Unsolvable)
            return fail({"it cannot be won: " + proof.reason, pathText(entry.path)});
        if (proof.verdict == Verdict::Unknown)
            doubts.push_back(fmt::format("{} is not proved to be winnable; keep a winning replay with it",
                                         pathText(entry.path.filename())));
    }

    Pack copy = pack;
    std::vector<const Level*> written;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        copy.levels[index].path = levelStemOf(pack.levels[index].path).filename();
        written.push_back(&levels[index]);
    }
    if (const Result<> saved = writePackFolder(std::move(copy), written, folder); !saved)
        return fail(saved.error());
    return doubts;
}

} // namespace weaver::exchange
