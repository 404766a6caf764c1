#include "editor/playtest/Wording.h"

#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::playtest {
namespace {

/// It is 0% only for none, and 100% only for all.
std::string percentOf(std::size_t part, std::size_t whole)
{
    const std::size_t rounded = (200 * part + whole) / (2 * whole);
    return fmt::format("{}%", part == 0 || part == whole ? rounded : std::clamp<std::size_t>(rounded, 1, 99));
}

std::string causeInWords(PieceIndex cause, const World& world)
{
    return cause == kNoPiece ? "a fall" : describeEntity(world.entity(cause));
}

std::string lengthInWords(Tick ticks)
{
    return fmt::format("{} s", (ticks + kTicksPerSecond / 2) / kTicksPerSecond);
}

std::string firstFewOf(std::span<const std::string> names)
{
    constexpr std::size_t kMostNamed = 3;
    std::string text;
    for (const std::string& name : names.first(std::min(names.size(), kMostNamed)))
        text.append(text.empty() ? "" : ", ").append(name);
    return names.size() > kMostNamed
               ? fmt::format("{} and {} more", text, withThousands(names.size() - kMostNamed))
               : text;
}

} // namespace

std::string_view nameOf(MomentKind kind)
{
    constexpr std::array kNames{"hurt", "stall", "retry", "give-up"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string_view labelOf(MomentKind kind)
{
    constexpr std::array kLabels{"Hurt", "Stalled", "Started over", "Gave up"};
    return kLabels[static_cast<std::size_t>(kind)];
}

std::string summaryOf(const Playtest& playtest)
{
    const std::size_t runs = playtest.runs.size();
    if (runs == 0)
        return "no run is of this version of the level";
    std::string text = fmt::format("{}: {} won ({})", countOf(runs, "run"), withThousands(playtest.wins),
                                   percentOf(playtest.wins, runs));
    const std::size_t cut = runs - playtest.wins - playtest.lost - playtest.restarted - playtest.gaveUp;
    for (const auto& [count, end] : {std::pair{playtest.lost, "lost"},
                                     {playtest.restarted, "restarted"},
                                     {playtest.gaveUp, "gave up"},
                                     {cut, "too long to keep whole"}})
        if (count > 0)
            text += fmt::format(", {} {}", withThousands(count), end);
    return text;
}

std::string describe(const Times& times)
{
    return fmt::format("median {}, best {}", formatTime(times.median), formatTime(times.best));
}

std::string describe(const RoomTally& room)
{
    if (room.entered == 0)
        return "nobody came to it";
    std::string text = fmt::format("cleared by {} of {} ({})", withThousands(room.cleared),
                                   withThousands(room.entered), percentOf(room.cleared, room.entered));
    if (room.times)
        text += "; " + describe(*room.times);
    if (room.hurts > 0)
        text += "; " + countOf(room.hurts, "hurt");
    if (room.gaveUp > 0)
        text += fmt::format("; {} gave up", withThousands(room.gaveUp));
    if (room.cheesed > 0)
        text += fmt::format("; {} won by cheese", withThousands(room.cheesed));
    return text;
}

std::string titleOf(const Spot& spot)
{
    const Tile tile = tileAt(spot.place);
    return fmt::format("{} at {}, {}", labelOf(spot.kind), tile.x, tile.y);
}

std::string describe(const Spot& spot, const World& world)
{
    std::string text = countOf(spot.runs, "run");
    if (spot.moments.size() > spot.runs)
        text = fmt::format("{} in {}", countOf(spot.moments.size(), "time"), text);
    std::map<PieceIndex, std::size_t> causes;
    std::vector<Tick> lengths;
    for (const Moment& moment : spot.moments) {
        ++causes[moment.cause];
        lengths.push_back(moment.length);
    }
    if (spot.kind == MomentKind::Hurt) {
        const auto most =
            std::ranges::max_element(causes, {}, [](const auto& cause) { return cause.second; });
        text += (causes.size() > 1 ? ", most often by " : ", by ") + causeInWords(most->first, world);
    } else if (spot.kind == MomentKind::Stall) {
        text += (lengths.size() > 1 ? ", for up to " : ", for ") + lengthInWords(std::ranges::max(lengths));
    }
    return text;
}

std::string describe(const Moment& moment, const World& world)
{
    std::string text = "at " + formatTime(moment.beginning());
    if (moment.kind == MomentKind::Hurt)
        text += ", by " + causeInWords(moment.cause, world);
    else if (moment.kind == MomentKind::Stall)
        text += ", for " + lengthInWords(moment.length);
    else if (moment.kind == MomentKind::Retry)
        text += moment.length > 0 ? ", by a respawn" : ", by restarting the level";
    return text;
}

std::string describe(const CheeseWin& win)
{
    std::string text;
    for (const CheeseWin::Need* last = nullptr; const CheeseWin::Need& need : win.needs) {
        if (last != nullptr && last->room == need.room)
            text += ", and " + need.broken;
        else
            text += fmt::format("{}{} {}", last != nullptr ? "; " : "", mention(need.room), need.broken);
        last = &need;
    }
    return text;
}

std::vector<LeftOutLine> describeLeftOut(const Playtest& playtest)
{
    std::vector<LeftOutLine> lines;
    std::vector<std::string> levels;
    std::size_t elsewhere = 0;
    for (const auto& [reason, what, runs] : playtest.leftOut) {
        if (reason == LeftOut::Reason::OtherLevel) {
            levels.push_back(what.empty() ? "a level with no name" : mention(what));
            elsewhere += runs.size();
            continue;
        }
        std::vector<std::string> files;
        for (const std::size_t run : runs)
            if (std::string file = playtest.set->runs[run].file.substr(playtest.set->commonFolder);
                files.empty() || files.back() != file)
                files.push_back(std::move(file));
        const std::string why = reason == LeftOut::Reason::OtherVersion
                                    ? " of another version of this level (" + what + ')'
                                    : (runs.size() == 1 ? " that " : ", each of which ") + what;
        lines.push_back({countOf(runs.size(), "run") + why, firstFewOf(files)});
    }
    if (!levels.empty())
        lines.push_back(
            {countOf(elsewhere, "run") + " of " + countOf(levels.size(), "other level"), firstFewOf(levels)});
    return lines;
}

std::vector<std::string> caveatsOf(const Playtest& playtest)
{
    std::vector<std::string> lines;
    if (playtest.set->repeats > 0)
        lines.push_back(countOf(playtest.set->repeats, "repeat") + " left out: each run counts once");
    if (playtest.unstated > 0)
        lines.push_back(countOf(playtest.unstated, "run") +
                        " with no `levelHash`, taken to be of this version");
    if (playtest.unjudged > 0)
        lines.push_back(countOf(playtest.unjudged, "win") +
                        " from the middle of the level, not judged for cheese");
    return lines;
}

} // namespace weaver::playtest
