#include "editor/cli/Console.h"
#include "editor/cli/OffscreenApplication.h"
#include "editor/cli/Searching.h"
#include "editor/report/CheckFile.h"
#include "editor/report/Clip.h"
#include "editor/report/DesignReport.h"
#include "editor/report/Markdown.h"
#include "editor/report/PlayerView.h"
#include "editor/report/Render.h"
#include "editor/report/pack/PackReport.h"
#include "shared/core/Text.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/level/Limits.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

#include <sstream>

// `render` and `report`: the commands that draw.

namespace weaver {
namespace {

using namespace exchange;

class PictureCommand : public Command {
public:
    Result<Report> run() override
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

        const OffscreenApplication application;
        const SearchWatch watch{hasEnding(m_out, ".gif") ? "drawing" : "measuring"};
        StudyOptions options{loadCheckSources(m_level, std::move(warnings)), budget()};
        options.sources.stop = watch.token();
        Result<Report> report = draw(m_set.applyTo(std::move(*level)), options);
        if (!report && stopRequested())
            return fail(stoppedError());
        if (report)
            m_set.addTo(*report);
        return report;
    }

protected:
    void declareCommon(Arguments& arguments)
    {
        arguments.force(m_rule);
        arguments.count("--budget", "TICKS", "What each search may spend", m_budget, 1,
                        std::numeric_limits<std::int64_t>::max());
        arguments.jobs();
    }

    SetOption& setOption() { return m_set; }

    std::optional<std::int64_t> budget() const
    {
        return m_budget > 0 ? std::optional{m_budget} : std::nullopt;
    }

    Report reportOf(const std::vector<std::string>& missing) const
    {
        Report report{.lines = {"wrote " + pathText(m_out)}};
        for (const std::string& line : missing)
            report.lines.push_back("missing: " + line);
        report.json.text("out", pathText(m_out)).json("missing", jsonTexts(missing));
        return report;
    }

    std::filesystem::path m_level;
    std::filesystem::path m_out;
    OutputRule m_rule;

private:
    virtual Result<> allowsOut(OutputRule& rule) const = 0;
    virtual Result<Report> draw(const Level& level, const StudyOptions& options) = 0;

    SetOption m_set;
    std::int64_t m_budget = 0;
};

class RenderCommand final : public PictureCommand {
public:
    void declare(Arguments& arguments) override
    {
        arguments.level(m_level);
        arguments.path("--out", "FILE.png|FILE.gif", "Where to save the picture, or a clip of a replay",
                       m_out, Arguments::Need::Required);
        declareCommon(arguments);
        arguments.flag("--route", "Draw a route that wins", m_request.route);
        arguments.path("--replay", "REPLAY", "Draw the route of this replay or bug report", m_replay);
        arguments.count("--from", "TICK", "Where a clip begins", m_from, 0, kMostReplayTicks);
        arguments.count("--to", "TICK", "Where a clip ends", m_to, 0, kMostReplayTicks);
        arguments.count("--at", "TICK", "Draw what the player sees at this tick of the replay", m_at, 0,
                        kMostReplayTicks);
        arguments.text("--room", "NAME", "Draw what the player sees as this room begins", m_room);
        arguments.text("--window", "WIDTHxHEIGHT", "The player's window: 1280x720, unless given", m_window);
        arguments.flag("--touch", "Give the player touch controls", m_touch);
        arguments.flag("--reach", "Mark what each actor can reach", m_request.reach);
        arguments.text("--world", "normal|mirror", "Draw this world, and the other's pieces in outline",
                       m_world);
        arguments.count("--scale", "PIXELS",
                        fmt::format("To a tile: {} in a picture and {} in a clip, unless given",
                                    kDefaultPixelsPerTile, kClipPixelsPerTile),
                        m_scale, 1, 256);
        setOption().declare(arguments);
    }

private:
    Result<> allowsOut(OutputRule& rule) const override
    {
        rule.inputs.push_back(m_replay);
        return rule.allows(m_out, isClip() ? FileKind::Clip : FileKind::Picture);
    }

    bool isClip() const { return hasEnding(m_out, ".gif"); }

    Result<Replay> openReplay() const
    {
        if (!isBugReport(m_replay))
            return loadReplay(m_replay);
        Result<BugReport> report = loadBugReport(m_replay);
        if (!report)
            return fail(report.error());
        return std::move(report->replay);
    }

    /// Finds a route, if that was asked for and there is no replay.
    Result<> takeRoute(const World& world, const StudyOptions& options)
    {
        if (m_request.replay || !m_request.route)
            return {};
        Proof proof = findRoute(world, {}, options).proof;
        if (!proof.route)
            return fail({"there is no route to show: " + proof.reason, pathText(m_level)});
        m_request.replay = std::move(proof.route);
        return {};
    }

    Result<QSize> windowSize() const
    {
        if (m_window.empty())
            return ViewRequest{}.window;
        const QStringList sides = QString::fromStdString(lowercase(m_window)).replace(u'×', u'x').split(u'x');
        const QSize size = sides.size() == 2 ? QSize{sides[0].toInt(), sides[1].toInt()} : QSize{};
        if (size != size.expandedTo(kLeastViewWindow).boundedTo({kMostViewSide, kMostViewSide}))
            return fail({fmt::format("--window takes a size from {0}x{1} to {2}x{2}, not {3}",
                                     kLeastViewWindow.width(), kLeastViewWindow.height(), kMostViewSide,
                                     mention(m_window))});
        return size;
    }

    Result<Replay> startOfRoom(const World& world) const
    {
        const LevelProperties& level = world.level().properties();
        const Room* room = roomNamed(level, m_room);
        if (room == nullptr) {
            std::vector<std::string_view> names;
            names.reserve(level.rooms.size());
            for (const Room& other : level.rooms)
                names.emplace_back(other.name);
            return fail({fmt::format("there is no room {}{}", mention(m_room),
                                     names.empty() ? "" : suggestChoice(m_room, names)),
                         pathText(m_level)});
        }
        return Replay{.start = startOf(*room)};
    }

    Result<Report> drawView(const Level& level, const StudyOptions& options)
    {
        const bool hasRun = m_request.replay || m_request.route;
        if (m_request.reach || m_request.realm || m_scale > 0)
            return fail(
                {"what the player sees takes no --reach, --world or --scale; --window sets its size"});
        if (hasRun && !m_room.empty())
            return fail({"--room shows a room as it begins, so it takes neither --replay nor --route"});
        if (!hasRun && m_at > 0)
            return fail({"--at needs a run to show; give --replay, or --route for one that wins"});
        const Result<QSize> window = windowSize();
        if (!window)
            return fail(window.error());
        const auto world = std::make_shared<const World>(level);
        if (const Result<> taken = takeRoute(*world, options); !taken)
            return fail(taken.error());
        const Result<Replay> replay = hasRun           ? Result<Replay>{setOption().stored(*m_request.replay)}
                                      : m_room.empty() ? Result<Replay>{}
                                                       : startOfRoom(*world);
        if (!replay)
            return fail(replay.error());
        const auto tick = static_cast<Tick>(std::max<std::int64_t>(m_at, 0));
        const Result<QImage> view =
            playerView(world, *replay, {tick, *window, m_touch}, options.sources.stop);
        if (const Result<> saved = view ? savePng(*view, m_out) : Result<>{fail(view.error())}; !saved)
            return fail(saved.error());
        Report report = reportOf({});
        report.json.json("size", sizeJson(*window));
        return report;
    }

    Result<Report> drawClip(const World& world, const StudyOptions& options)
    {
        if (m_request.reach || m_request.realm)
            return fail({"a clip shows what the player sees, so it takes neither --reach nor --world"});
        if (!m_request.replay && !m_request.route)
            return fail({"a clip needs a run to show; give --replay, or --route for one that wins"});
        if (const Result<> taken = takeRoute(world, options); !taken)
            return fail(taken.error());
        const auto given = [](std::int64_t tick) {
            return tick < 0 ? std::nullopt : std::optional{static_cast<Tick>(tick)};
        };
        const Result<WrittenClip> clip = writeClip(
            world, setOption().stored(*m_request.replay), m_out,
            {given(m_from), given(m_to), m_scale > 0 ? static_cast<int>(m_scale) : kClipPixelsPerTile},
            options.sources.stop);
        if (!clip)
            return fail(clip.error());
        if (!clip->difference.empty())
            printError(pathText(m_replay) + ": note: " + clip->difference);
        Report report = reportOf(clip->missing);
        report.lines.front() +=
            fmt::format(": ticks {} to {}, {} KB", clip->from, clip->to, (clip->bytes + 1023) / 1024);
        report.json.json("size", sizeJson(clip->size))
            .whole("from", clip->from)
            .whole("to", clip->to)
            .whole("frames", clip->frames);
        return report;
    }

    static std::string sizeJson(QSize size)
    {
        return JsonListWriter{}.number(size.width()).number(size.height()).finish();
    }

    Result<Report> draw(const Level& level, const StudyOptions& options) override
    {
        if (equalsIgnoringCase(m_world, "normal") || equalsIgnoringCase(m_world, "mirror"))
            m_request.realm = equalsIgnoringCase(m_world, "mirror") ? Realm::Mirror : Realm::Normal;
        else if (!m_world.empty())
            return fail({fmt::format("--world takes `normal` or `mirror`, not {}", mention(m_world))});
        if (!m_replay.empty()) {
            Result<Replay> replay = openReplay();
            if (!replay)
                return fail(replay.error());
            m_request.replay = std::move(*replay);
        }
        const bool isView = m_at >= 0 || !m_room.empty() || !m_window.empty() || m_touch;
        if (isView && isClip())
            return fail({"--at, --room, --window and --touch are for a picture; end the name in .png",
                         pathText(m_out)});
        if (isClip())
            return drawClip(World{level}, options);
        if (!hasEnding(m_out, ".png"))
            return fail({"a picture is written as PNG, and a clip as GIF; end the name in .png or .gif",
                         pathText(m_out)});
        if (m_from >= 0 || m_to >= 0)
            return fail({"--from and --to are for a clip; end the name in .gif", pathText(m_out)});
        if (isView)
            return drawView(level, options);
        if (m_scale > 0)
            m_request.pixelsPerTile = static_cast<int>(m_scale);
        const Result<Rendered> rendered = writePicture(level, m_out, m_request, options);
        if (!rendered)
            return fail(rendered.error());
        Report report = reportOf(rendered->missing);
        report.json.json("size", sizeJson(rendered->size));
        return report;
    }

    RenderRequest m_request;
    std::filesystem::path m_replay;
    std::string m_world;
    std::int64_t m_scale = 0;
    std::int64_t m_from = -1;
    std::int64_t m_to = -1;
    std::int64_t m_at = -1;
    std::string m_room;
    std::string m_window;
    bool m_touch = false;
};

class ReportCommand final : public PictureCommand {
public:
    void declare(Arguments& arguments) override
    {
        arguments.path("LEVEL", "", "A level file or a diagram; or a pack's folder, or its pack.json",
                       m_level, Arguments::Need::Required);
        arguments.path(
            "--out", "FILE.md",
            "Where to save the document; its pictures go beside it. Without it, a pack's is printed", m_out);
        declareCommon(arguments);
    }

    Result<Report> run() override
    {
        if (std::error_code ignored; isPack(m_level) || std::filesystem::is_directory(m_level, ignored))
            return reportPack();
        if (m_out.empty())
            return fail({"--out is required, except for a pack"});
        return PictureCommand::run();
    }

private:
    Result<Report> reportPack()
    {
        std::vector<Warning> warnings;
        const Result<Pack> pack = loadPack(m_level, &warnings);
        if (!pack)
            return fail(pack.error());
        printWarnings(warnings);
        if (const Result<> allowed = m_out.empty() ? Result<>{} : allowsPackOut(*pack); !allowed)
            return fail(allowed.error());

        const OffscreenApplication application;
        const SearchWatch watch{"measuring"};
        const PackOverview overview = surveyPack(*pack, budget(), watch.token());
        if (stopRequested())
            return fail(stoppedError());
        Report report;
        if (m_out.empty()) {
            std::istringstream text{formatPackReport(overview)};
            for (std::string line; std::getline(text, line);)
                report.lines.push_back(line);
            report.json.json("missing", jsonTexts(missingFrom(overview)));
        } else {
            const auto pictures = writePackReport(overview, m_out);
            if (!pictures)
                return fail(pictures.error());
            report = reportWithPictures(missingFrom(overview), *pictures);
        }
        addOverviewJson(report.json, overview);
        return report;
    }

    Result<> allowsPackOut(const Pack& pack)
    {
        m_rule.inputs = {m_level, m_level / "pack.json"};
        for (const PackLevel& level : pack.levels)
            m_rule.addLevel(level.path);
        Result<> allowed = m_rule.allows(m_out, FileKind::Report);
        if (allowed)
            allowed = checkReportPath(m_out);
        return allowed ? m_rule.allowsPicturesOf(m_out, true) : allowed;
    }

    Report reportWithPictures(const std::vector<std::string>& missing,
                              const std::vector<std::filesystem::path>& paths) const
    {
        Report report = reportOf(missing);
        report.lines.front() += fmt::format(", with {} pictures beside it", paths.size());
        JsonListWriter pictures;
        for (const std::filesystem::path& picture : paths)
            pictures.text(pathText(picture));
        report.json.json("pictures", pictures.finish());
        return report;
    }

    Result<> allowsOut(OutputRule& rule) const override
    {
        const Result<> allowed = rule.allows(m_out, FileKind::Report);
        return allowed ? rule.allowsPicturesOf(m_out) : allowed;
    }

    Result<Report> draw(const Level& level, const StudyOptions& options) override
    {
        const Result<WrittenReport> written = writeDesignReport(level, m_out, options);
        if (!written)
            return fail(written.error());
        Report report = reportWithPictures(written->missing, written->pictures);
        report.json.text("verdict", nameOf(written->verdict));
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
