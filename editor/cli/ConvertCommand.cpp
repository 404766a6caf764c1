#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "editor/exchange/tiled/TiledExport.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/format/Diagram.h"

namespace weaver {
namespace {

class ConvertCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.level(m_level);
        arguments.path("--out", "FILE",
                       "NAME.level.json, NAME.txt for a diagram, or NAME.tmx or NAME.tmj for Tiled", m_out,
                       Arguments::Need::Required);
        arguments.force(m_rule);
    }

    Result<Report> run() override
    {
        const Result<Level> level = openLevel(m_level);
        if (!level)
            return fail(level.error());
        m_rule.addLevel(m_level);
        if (stopRequested())
            return fail(stoppedError());
        const Result<std::vector<std::string>> losses = write(*level);
        if (!losses)
            return fail(losses.error());

        Report report{.lines = {"wrote " + pathText(m_out)}};
        for (const std::string& loss : *losses)
            report.lines.push_back("a diagram cannot hold " + loss);
        report.json.text("out", pathText(m_out)).json("losses", jsonTexts(*losses));
        return report;
    }

private:
    /// Returns what the form cannot hold.
    Result<std::vector<std::string>> write(const Level& level) const
    {
        const bool asDiagram = hasEnding(m_out, ".txt");
        const bool asJson = hasEnding(m_out, ".json") && !hasEnding(m_out, kReplayEnding) && !isPack(m_out);
        if (!asDiagram && !asJson && !isTiledPath(m_out))
            return fail(
                {"the name does not say which form to write; end it in .level.json, .txt, .tmx or .tmj",
                 pathText(m_out)});

        using exchange::FileKind;
        if (const Result<> allowed = m_rule.allows(m_out, asDiagram ? FileKind::Diagram
                                                          : asJson  ? FileKind::Level
                                                                    : FileKind::TiledMap);
            !allowed)
            return fail(allowed.error());

        DiagramText diagram = asDiagram ? formatDiagram(level) : DiagramText{};
        if (const Result<> written = asDiagram            ? writeFileAtomically(m_out, diagram.text)
                                     : isTiledPath(m_out) ? exchange::saveTiledMap(level, m_out)
                                                          : saveLevel(level, m_out);
            !written)
            return fail(written.error());
        return std::move(diagram.losses);
    }

    std::filesystem::path m_level;
    std::filesystem::path m_out;
    exchange::OutputRule m_rule;
};

} // namespace

std::unique_ptr<Command> makeConvertCommand()
{
    return std::make_unique<ConvertCommand>();
}

} // namespace weaver
