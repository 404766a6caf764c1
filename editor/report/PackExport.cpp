#include "editor/report/PackExport.h"

#include "editor/exchange/PlayerPack.h"
#include "editor/report/Study.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"

#include <fmt/core.h>

namespace weaver::exchange {

Result<std::vector<std::string>> exportCheckedPack(const Pack& pack, const std::filesystem::path& folder,
                                                   const std::stop_token& stop, const OutputRule& rule)
{
    if (const Result<> allowed = allowsPlayerPack(pack, folder, rule); !allowed)
        return fail(allowed.error());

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

    if (const Result<> saved = savePlayerPack(pack, levels, folder, rule); !saved)
        return fail(saved.error());
    return doubts;
}

} // namespace weaver::exchange
