#include "editor/cli/CheckOutput.h"
#include "editor/cli/Searching.h"
#include "editor/report/PageExport.h"

#include <QCoreApplication>

#include <fmt/core.h>

#include <array>

namespace weaver {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.path("PACK", "", "A pack's folder, its pack.json, or a level; with none, the shipped game",
                       m_pack);
        arguments.path("--out", "FILE.html|FOLDER",
                       "A page for a browser; or a folder that is new, empty, or that of an earlier export",
                       m_out, Arguments::Need::Required);
        arguments.force(m_rule);
        arguments.jobs();
    }

    Result<Report> run() override
    {
        const bool isPage = hasEnding(m_out, ".html") || hasEnding(m_out, ".htm");
        if (m_pack.empty() && !isPage)
            return fail(
                {"name the PACK to write in that folder, or give --out FILE.html for the whole game"});
        // It tells where the program is, and so where the template and the shipped levels are.
        std::string name = "weaver";
        std::array<char*, 2> words{name.data()};
        int count = 1;
        const QCoreApplication application{count, words.data()};

        using exchange::PageSource;
        const Result<PageSource> source = m_pack.empty() ? PageSource::ofGame() : PageSource::ofPath(m_pack);
        if (!source)
            return fail(source.error());
        m_rule.inputs = source->packFiles;
        const SearchWatch watch{"checking"};
        std::vector<CheckedFile> checked;
        const auto exported = isPage ? exchange::exportPage(*source, m_out, watch.token(), m_rule, &checked)
                                     : exchange::exportCheckedPack(source->packs.begin()->second, m_out,
                                                                   watch.token(), m_rule, &checked);
        const auto passes = [](const CheckedFile& level) { return level.report.grade() == Grade::Passed; };
        if (!exported && std::ranges::all_of(checked, passes))
            return fail(stopRequested() ? stoppedError() : exported.error());

        const std::size_t levelCount = checked.size();
        for (const Warning& warning : source->warnings)
            checked.emplace_back(CheckedFile{warning.file}).report.addWarnings({&warning, 1});
        Report report = reportOfChecks(checked, levelCount);
        if (!exported) {
            report.lines.push_back(
                fmt::format("the {} does not pass the check, so nothing was written", source->noun()));
            return report;
        }
        // One who only wants the game has no use for remarks on its levels.
        if (source->kind == PageKind::Game)
            report.lines.clear();
        report.json.text("out", pathText(m_out));
        report.lines.push_back((isPage ? "wrote the page " : "wrote the pack in ") + pathText(m_out));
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
