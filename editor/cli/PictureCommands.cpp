#include "editor/cli/Console.h"
#include "editor/cli/Searching.h"
#include "editor/report/CheckFile.h"
#include "editor/report/DesignReport.h"
#include "editor/report/Render.h"
#include "shared/core/Text.h"
#include "shared/disk/ReplayFile.h"

#include <QGuiApplication>

#include <fmt/core.h>

// `render` and `report`: the commands that draw.

namespace weaver {
namespace {

using namespace exchange;

class PictureCommand : public Command {
public:
    Result<Report> run() final
    {
        if (const Result<> parsed = m_set.parse(); !parsed)
            return fail(parsed.error());
        std::vector<Warning> warnings;
        Result<Level> level = openLevel(m_level, &warnings);
        if (!level)
            return fail(level.error());
        m_rule.addLevel(m_level);
        if (const Result<> allowed = allowsOut(m_rule); !allowed)
            return fail(allowed.error());

        // Text needs Qt's fonts, and those need an application. This one never looks for a display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Nor is it a desktop session, so Qt's remarks on what such a session lacks are noise.
        qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
                if (type == QtCriticalMsg || type == QtFatalMsg)
                    printError(message.toStdString());
            });
        std::string name = "weaver";
        std::array<char*, 2> words{name.data()};
        int count = 1;
        const QGuiApplication application{count, words.data()};

        const SearchWatch watch{"measuring"};
        StudyOptions options{loadCheckSources(m_level, std::move(warnings)),
                             m_budget > 0 ? std::optional{m_budget} : std::nullopt};
        options.sources.stop = watch.token();
        Result<Report> report = draw(m_set.applyTo(std::move(*level)), options);
        if (!report && stopRequested())
            return fail(stoppedError());
        if (report)
            m_set.addTo(*report);
        return report;
    }

protected:
    void declareCommon(Arguments& arguments, std::string_view shown, std::string_view help)
    {
        arguments.level(m_level);
        arguments.path("--out", shown, help, m_out, Arguments::Need::Required);
        arguments.force(m_rule);
        arguments.count("--budget", "TICKS", "What each search may spend", m_budget, 1,
                        std::numeric_limits<std::int64_t>::max());
    }

    const std::filesystem::path& out() const { return m_out; }
    SetOption& setOption() { return m_set; }

    Report reportOf(const std::vector<std::string>& missing) const
    {
        Report report{.lines = {"wrote " + pathText(m_out)}};
        for (const std::string& line : missing)
            report.lines.push_back("missing: " + line);
        report.json.text("out", pathText(m_out)).json("missing", jsonTexts(missing));
        return report;
    }

private:
    virtual Result<> allowsOut(OutputRule& rule) const = 0;
    virtual Result<Report> draw(const Level& level, const StudyOptions& options) = 0;

    std::filesystem::path m_level;
    std::filesystem::path m_out;
    OutputRule m_rule;
    SetOption m_set;
    std::int64_t m_budget = 0;
};

class RenderCommand final : public PictureCommand {
public:
    void declare(Arguments& arguments) override
    {
        declareCommon(arguments, "FILE.png", "Where to save the picture");
        arguments.flag("--route", "Draw a route that wins", m_request.route);
        arguments.path("--replay", "REPLAY", "Draw the route of this replay", m_replay);
        arguments.flag("--reach", "Mark what each actor can reach", m_request.reach);
        arguments.text("--world", "normal|mirror", "Draw this world, and the other's pieces in outline",
                       m_world);
        arguments.count("--scale", "PIXELS", "To a tile", m_scale, 1, 256);
        setOption().declare(arguments);
    }

private:
    Result<> allowsOut(OutputRule& rule) const override
    {
        rule.inputs.push_back(m_replay);
        return rule.allows(out(), FileKind::Picture);
    }

    Result<Report> draw(const Level& level, const StudyOptions& options) override
    {
        if (equalsIgnoringCase(m_world, "normal") || equalsIgnoringCase(m_world, "mirror"))
            m_request.realm = equalsIgnoringCase(m_world, "mirror") ? Realm::Mirror : Realm::Normal;
        else if (!m_world.empty())
            return fail({fmt::format("--world takes `normal` or `mirror`, not {}", mention(m_world))});
        if (!m_replay.empty()) {
            Result<Replay> replay = loadReplay(m_replay);
            if (!replay)
                return fail(replay.error());
            m_request.replay = std::move(*replay);
        }
        m_request.pixelsPerTile = static_cast<int>(m_scale);
        const Result<Rendered> rendered = writePicture(level, out(), m_request, options);
        if (!rendered)
            return fail(rendered.error());
        Report report = reportOf(rendered->missing);
        report.json.json(
            "size", JsonListWriter{}.number(rendered->size.width()).number(rendered->size.height()).finish());
        return report;
    }

    RenderRequest m_request;
    std::filesystem::path m_replay;
    std::string m_world;
    std::int64_t m_scale = kDefaultPixelsPerTile;
};

class ReportCommand final : public PictureCommand {
public:
    void declare(Arguments& arguments) override
    {
        declareCommon(arguments, "FILE.md", "Where to save the document; its pictures go beside it");
    }

private:
    Result<> allowsOut(OutputRule& rule) const override
    {
        const Result<> allowed = rule.allows(out(), FileKind::Report);
        return allowed ? rule.allowsPicturesOf(out()) : allowed;
    }

    Result<Report> draw(const Level& level, const StudyOptions& options) override
    {
        const Result<WrittenReport> written = writeDesignReport(level, out(), options);
        if (!written)
            return fail(written.error());
        Report report = reportOf(written->missing);
        report.lines.front() += fmt::format(", with {} pictures beside it", written->pictures.size());
        JsonListWriter pictures;
        for (const std::filesystem::path& picture : written->pictures)
            pictures.text(pathText(picture));
        report.json.json("pictures", pictures.finish()).text("verdict", nameOf(written->verdict));
        return report;
    }
};

} // namespace

std::unique_ptr<Command> makeRenderCommand()
{
    return std::make_unique<RenderCommand>();
}

std::unique_ptr<Command> makeReportCommand()
{
    return std::make_unique<ReportCommand>();
}

} // namespace weaver
