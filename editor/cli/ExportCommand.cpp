#include "editor/cli/CheckOutput.h"
#include "editor/cli/Searching.h"
#include "editor/report/PackExport.h"

namespace weaver {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.path("PACK", "", "A pack's folder, or its pack.json", m_pack, Arguments::Need::Required);
        arguments.path("--out", "FOLDER", "A new or empty folder, or that of an earlier export", m_out,
                       Arguments::Need::Required);
        arguments.force(m_rule);
        arguments.jobs();
    }

    Result<Report> run() override
    {
        std::vector<Warning> warnings;
        const Result<Pack> pack = loadPack(m_pack, &warnings);
        if (!pack)
            return fail(pack.error());
        m_rule.inputs = {m_pack, m_pack / "pack.json"};
        const SearchWatch watch{"checking"};
        std::vector<CheckedFile> checked;
        const auto exported = exchange::exportCheckedPack(*pack, m_out, watch.token(), m_rule, &checked);
        const auto passes = [](const CheckedFile& level) { return level.report.grade() == Grade::Passed; };
        if (!exported && std::ranges::all_of(checked, passes))
            return fail(stopRequested() ? stoppedError() : exported.error());

        if (!warnings.empty())
            checked.emplace_back(CheckedFile{warnings.front().file}).report.addWarnings(warnings);
        Report report = reportOfChecks(checked, pack->levels.size());
        report.lines.push_back(exported ? "wrote the pack in " + pathText(m_out)
                                        : "the pack does not pass the check, so nothing was written");
        if (exported)
            report.json.text("out", pathText(m_out));
        return report;
    }

private:
    std::filesystem::path m_pack;
    std::filesystem::path m_out;
    exchange::OutputRule m_rule;
};

} // namespace

std::unique_ptr<Command> makeExportCommand()
{
    return std::make_unique<ExportCommand>();
}

} // namespace weaver
