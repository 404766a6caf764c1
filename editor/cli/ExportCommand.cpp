#include "editor/cli/Searching.h"
#include "editor/report/PackExport.h"
#include "shared/disk/Files.h"

#include <fmt/core.h>

namespace weaver {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.path("PACK", "", "A pack's folder, or its pack.json", m_pack, Arguments::Need::Required);
        arguments.path("--out", "FOLDER", "A new or empty folder", m_out, Arguments::Need::Required);
        arguments.force(m_rule);
    }

    Result<Report> run() override
    {
        const Result<Pack> pack = loadPack(m_pack);
        if (!pack)
            return fail(pack.error());
        m_rule.inputs = {m_pack, m_pack / "pack.json"};
        const SearchWatch watch{"checking"};
        const auto exported = exchange::exportCheckedPack(*pack, m_out, watch.token(), m_rule);
        if (!exported)
            return fail(stopRequested() ? stoppedError() : exported.error());

        Report report{.lines = *exported};
        report.lines.push_back(fmt::format("wrote a pack of {} level{} in {}", pack->levels.size(),
                                           pack->levels.size() == 1 ? "" : "s", pathText(m_out)));
        report.json.text("out", pathText(m_out)).whole("levels", std::ssize(pack->levels));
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
