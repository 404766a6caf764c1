#include "editor/report/PackExport.h"

#include "editor/exchange/PlayerPack.h"
#include "editor/proof/Parallel.h"
#include "editor/report/PlayerFiles.h"

#include <fmt/core.h>

namespace weaver::exchange {

Result<std::vector<std::string>> remarksIfPassed(std::span<const CheckedFile> checked, std::string_view noun)
{
    std::string errors;
    std::vector<std::string> remarks;
    for (const CheckedFile& level : checked) {
        const auto nameOfFile = [&](const Finding& finding) {
            return pathText(pathFromText(level.fileOf(finding))
                                .lexically_proximate(pathFromText(level.path).parent_path()));
        };
        for (const Finding& finding : level.report.findings) {
            if (gradeOf(finding) == Grade::Passed)
                remarks.push_back(describe(finding, nameOfFile(finding)));
            else
                errors += '\n' + describe(finding, nameOfFile(finding));
        }
        for (const WaivedFinding& waived : level.report.waived)
            remarks.push_back(describe(waived, nameOfFile(waived.finding)));
    }
    if (!errors.empty())
        return fail(
            {fmt::format("the {} does not pass the check, so nothing was written:\n{}", noun, errors)});
    return remarks;
}

Result<std::vector<std::string>> exportCheckedPack(const Pack& pack, const std::filesystem::path& folder,
                                                   const std::stop_token& stop, const OutputRule& rule,
                                                   std::vector<CheckedFile>* reports)
{
    if (const Result<> allowed = allowsPlayerPack(pack, folder, rule); !allowed)
        return fail(allowed.error());

    std::vector<Level> levels(pack.levels.size());
    std::vector<CheckedFile> checked(levels.size());
    forEachInParallel(levels.size(), stop, [&](std::size_t index) {
        checked[index] = checkLevelFile(pack.levels[index].path, kStandardEffort, stop, &levels[index]);
    });
    if (stop.stop_requested())
        return fail({"stopped; nothing was written"});

    if (reports != nullptr)
        *reports = checked;

    Result<std::vector<std::string>> remarks = remarksIfPassed(checked, "pack");
    if (!remarks)
        return remarks;

    const std::map<std::string, std::string> texts = playerFilesOf(pack, levels, stop);
    if (stop.stop_requested())
        return fail({"stopped; nothing was written"});
    if (const Result<> saved = savePlayerPack(pack, texts, folder, rule); !saved)
        return fail(saved.error());
    return remarks;
}

} // namespace weaver::exchange
