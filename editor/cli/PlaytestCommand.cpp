#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "editor/cli/OffscreenApplication.h"
#include "editor/playtest/Wording.h"
#include "editor/report/HeatMap.h"
#include "editor/report/Render.h"
#include "editor/report/RunFiles.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"

#include <fmt/core.h>

namespace weaver::playtest {
namespace {

/// How many spots of each kind, and how many wins by cheese, the text lists.
constexpr std::size_t kMostListed = 5;

JsonWriter runJson(const Playtest& playtest, std::size_t index)
{
    const FiledRun& run = playtest.set->runs[index];
    JsonWriter json;
    json.text("file", run.file);
    if (run.number > 0)
        json.whole("run", run.number);
    return json;
}

JsonWriter& withCount(JsonWriter& json, std::string_view key, std::size_t count)
{
    return json.json(key, std::to_string(count));
}

void addTimes(JsonWriter& json, const std::optional<Times>& times)
{
    json.json("medianTicks", times ? std::to_string(times->median) : "null")
        .json("bestTicks", times ? std::to_string(times->best) : "null");
}

std::string momentsJson(const Playtest& playtest, MomentKind kind)
{
    std::vector<const Moment*> moments;
    for (const Spot& spot : playtest.spots)
        for (const Moment& moment : spot.moments)
            if (moment.kind == kind)
                moments.push_back(&moment);
    std::ranges::sort(moments, {}, [](const Moment* moment) { return std::pair{moment->run, moment->tick}; });
    JsonListWriter list;
    for (const Moment* moment : moments) {
        JsonWriter json = runJson(playtest, moment->run);
        json.whole("tick", kind == MomentKind::Stall ? moment->beginning() : moment->tick)
            .number("x", toTiles(moment->place.x))
            .number("y", toTiles(moment->place.y))
            .text("actor", nameOf(moment->actor));
        if (kind == MomentKind::Hurt)
            json.json("by", moment->cause == kNoPiece ? "null"
                                                      : jsonText(playtest.world->entity(moment->cause).id));
        if (kind == MomentKind::Stall)
            json.whole("ticks", moment->length);
        list.json(json.finish());
    }
    return list.finish();
}

/// A list with one object for each item, which `fill(json, item)` writes.
template <class Items, class Fill>
std::string objectsOf(const Items& items, Fill fill)
{
    JsonListWriter list;
    for (const auto& item : items) {
        JsonWriter json;
        fill(json, item);
        list.json(json.finish());
    }
    return list.finish();
}

void fillRoom(JsonWriter& json, const RoomTally& room)
{
    json.text("name", room.name);
    for (const auto& [key, count] : {std::pair{"entered", room.entered},
                                     {"cleared", room.cleared},
                                     {"hurts", room.hurts},
                                     {"gaveUp", room.gaveUp},
                                     {"cheese", room.cheesed}})
        withCount(json, key, count);
    json.json("clearRate", room.entered == 0 ? "null"
                                             : formatNumber(static_cast<double>(room.cleared) /
                                                            static_cast<double>(room.entered)));
    addTimes(json, room.times);
}

void addPlaytestJson(JsonWriter& root, const Playtest& playtest)
{
    for (const auto& [key, count] : {std::pair{"runs", playtest.runs.size()},
                                     {"wins", playtest.wins},
                                     {"lost", playtest.lost},
                                     {"restarted", playtest.restarted},
                                     {"gaveUp", playtest.gaveUp},
                                     {"repeats", playtest.set->repeats},
                                     {"unstated", playtest.unstated},
                                     {"unjudged", playtest.unjudged}})
        withCount(root, key, count);
    addTimes(root, playtest.times);
    root.json("rooms", objectsOf(playtest.rooms, fillRoom));
    root.json("cheese", objectsOf(playtest.cheese, [&](JsonWriter& json, const CheeseWin& win) {
                  json = runJson(playtest, win.run);
                  json.json("needs", objectsOf(win.needs, [](JsonWriter& one, const CheeseWin::Need& need) {
                                one.text("room", need.room).text("broken", need.broken);
                            }));
              }));
    root.json("spots", objectsOf(playtest.spots, [](JsonWriter& json, const Spot& spot) {
                  json.text("kind", nameOf(spot.kind))
                      .number("x", toTiles(spot.place.x))
                      .number("y", toTiles(spot.place.y));
                  withCount(withCount(json, "times", spot.moments.size()), "runs", spot.runs);
              }));
    root.json("leftOut", objectsOf(playtest.leftOut, [&](JsonWriter& json, const LeftOut& group) {
                  constexpr std::array kReasons{std::pair{"other-version", "levelHash"},
                                                std::pair{"other-level", "levelName"},
                                                std::pair{"unplayable", "message"}};
                  const auto [reason, key] = kReasons[static_cast<std::size_t>(group.reason)];
                  json.text("reason", reason)
                      .text(key, group.what)
                      .json("runs", objectsOf(group.runs, [&](JsonWriter& one, std::size_t run) {
                                one = runJson(playtest, run);
                            }));
              }));
    root.json("skipped", objectsOf(playtest.set->skipped, [](JsonWriter& json, const Error& error) {
                  json.text("file", error.file).text("message", error.describe());
              }));
    constexpr std::array kKeys{"hurts", "stalls", "retries", "giveUps"};
    for (const MomentKind kind : kAllMomentKinds)
        root.json(kKeys[static_cast<std::size_t>(kind)], momentsJson(playtest, kind));
}

/// Adds the first few of the lines, and says how many more there are.
void addSome(std::vector<std::string>& lines, std::span<const std::string> all, std::string_view noun)
{
    lines.insert(lines.end(), all.begin(),
                 all.begin() + std::ssize(all.first(std::min(all.size(), kMostListed))));
    if (all.size() > kMostListed)
        lines.push_back(fmt::format("  and {}; --json lists all", countOf(all.size() - kMostListed, noun)));
}

std::vector<std::string> playtestLines(const Playtest& playtest)
{
    std::vector<std::string> lines{summaryOf(playtest) +
                                   (playtest.times ? "; " + describe(*playtest.times) : "")};
    if (!playtest.runs.empty())
        for (const RoomTally& room : playtest.rooms)
            lines.push_back(fmt::format("room {}: {}", mention(room.name), describe(room)));
    std::vector<std::string> some;
    some.reserve(playtest.cheese.size());
    for (const CheeseWin& win : playtest.cheese)
        some.push_back(fmt::format("cheese: {} wins {}", playtest.set->nameOf(win.run), describe(win)));
    addSome(lines, some, "more win");
    for (const MomentKind kind : kAllMomentKinds) {
        some.clear();
        for (const Spot& spot : playtest.spots)
            if (spot.kind == kind)
                some.push_back(lowercase(titleOf(spot)) + ": " + describe(spot, *playtest.world));
        addSome(lines, some, "more spot");
    }
    for (const auto& [runs, which] : describeLeftOut(playtest))
        lines.push_back(fmt::format("left out: {}: {}", runs, which));
    for (const Error& error : playtest.set->skipped)
        lines.push_back("skipped: " + error.file);
    for (const std::string& caveat : caveatsOf(playtest))
        lines.push_back("note: " + caveat);
    return lines;
}

class PlaytestCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.level(m_level);
        arguments.texts("RUNS", "", "Files of runs, replays and bug reports, or folders of them", m_runs);
        arguments.path("--out", "FILE.png", "Where to save a heat map", m_out);
        arguments.count("--scale", "PIXELS", "To a tile of the heat map", m_scale, 1, 256);
        arguments.force(m_rule);
        arguments.jobs();
    }

    Result<Report> run() override
    {
        Result<Level> level = openLevel(m_level);
        if (!level)
            return fail(level.error());
        std::vector<std::filesystem::path> paths;
        std::ranges::transform(m_runs, std::back_inserter(paths), pathFromText);
        m_rule.addLevel(m_level);
        m_rule.inputs.insert(m_rule.inputs.end(), paths.begin(), paths.end());
        if (const Result<> allowed = allowsOut(); !allowed)
            return fail(allowed.error());

        const Playtest playtest = study(std::move(*level), paths);
        if (stopRequested())
            return fail(stoppedError());
        printWarnings(playtest.set->warnings);
        // If nothing at all could be read, the last cause is the command's own error.
        const std::span skipped{playtest.set->skipped};
        const bool fails = playtest.set->runs.empty() && !skipped.empty();
        for (const Error& error : skipped.first(skipped.size() - (fails ? 1 : 0)))
            printError(Error{"skipped: " + error.message, error.file, error.line, error.column}.describe());
        if (fails)
            return fail(skipped.back());

        Report report{.lines = playtestLines(playtest)};
        addPlaytestJson(report.json, playtest);
        if (m_out.empty())
            return report;
        const OffscreenApplication application;
        const QImage picture =
            heatMapOf(playtest, m_scale > 0 ? std::optional{static_cast<int>(m_scale)} : std::nullopt);
        if (const Result<> saved = exchange::savePng(picture, m_out); !saved)
            return fail(saved.error());
        report.lines.push_back("wrote " + pathText(m_out));
        report.json.text("out", pathText(m_out));
        return report;
    }

private:
    Result<> allowsOut() const
    {
        if (m_out.empty())
            return {};
        Result<> allowed = m_rule.allows(m_out, exchange::FileKind::Picture);
        if (allowed && !hasEnding(m_out, ".png"))
            return fail({"a heat map is written as PNG; end the name in .png", pathText(m_out)});
        return allowed;
    }

    static Playtest study(Level level, std::span<const std::filesystem::path> paths)
    {
        weaver::ProgressLine line;
        const InterruptRelay relay;
        const OnProgress show = [&](const Progress& progress) { line.show(progress.describe()); };
        return studyRuns(std::make_shared<const World>(std::move(level)),
                         std::make_shared<const RunSet>(loadRuns(paths, show, relay.token())), show,
                         relay.token());
    }

    std::filesystem::path m_level;
    std::vector<std::string> m_runs;
    std::filesystem::path m_out;
    std::int64_t m_scale = 0;
    exchange::OutputRule m_rule;
};

} // namespace
} // namespace weaver::playtest

namespace weaver {

std::unique_ptr<Command> makePlaytestCommand()
{
    return std::make_unique<playtest::PlaytestCommand>();
}

} // namespace weaver
