#include "editor/diff/Review.h"
#include "shared/core/Text.h"

#include <fmt/format.h>

#include <algorithm>

// How a Review puts two assessments side by side.

namespace weaver {
namespace {

/// One figure of one version.
struct Reading {
    std::string text = "-";
    /// More is better. None if it cannot be compared.
    std::optional<int> merit;
};

Reading verdictReading(const Assessment& found)
{
    const Verdict verdict = found.proof.verdict;
    return {std::string{nameOf(verdict)}, verdict == Verdict::Solved    ? 2
                                          : verdict == Verdict::Unknown ? 1
                                                                        : 0};
}

Reading timeReading(const Assessment& found)
{
    return found.proof.route
               ? Reading{fmt::format("{:.1f} s", 1.0 * found.proof.route->length() / kTicksPerSecond)}
               : Reading{};
}

Reading slackReading(const Assessment& found)
{
    if (!found.slack || !found.slack->isMeasured())
        return found.slack ? Reading{"undecided"} : Reading{};
    const Slack& slack = *found.slack;
    Reading reading = slack.passes()                            ? Reading{"meets the bar", 2}
                      : slack.verdict == SlackVerdict::TooTight ? Reading{"under the bar", 0}
                                                                : Reading{"no kind route found", 1};
    // If even the narrowest is wider than was measured, its figure says nothing.
    if (const SlackWindow* window = slack.narrowest ? &slack.decisions[*slack.narrowest] : nullptr;
        window != nullptr && !window->open)
        reading.text += fmt::format(" ({} {})", window->window, nameOf(window->unit));
    return reading;
}

Reading trapsReading(const Assessment& found)
{
    if (!found.traps)
        return {};
    const auto count = static_cast<int>(found.traps->traps.size());
    return {count == 0 ? "none found" : fmt::format("{} found", count), -count};
}

Reading cheeseReading(const Assessment& found)
{
    if (!found.cheese)
        return {};
    const CheeseReport& cheese = *found.cheese;
    const auto fair = static_cast<int>(std::ranges::count(cheese.hits, true, &CheeseHit::fair));
    const auto tricks = std::ssize(cheese.hits) - fair;
    std::string text = cheese.needs == 0                    ? "no needs stated"
                       : cheese.needsProved == cheese.needs ? "none, proved"
                       : fair == 0                          ? "none found"
                                                            : fmt::format("{} found", fair);
    if (tricks > 0)
        text += ", " + countOf(tricks, "trick");
    return {text, -fair};
}

Reading replaysReading(const Assessment& found)
{
    if (found.replays == 0)
        return {};
    return {fmt::format("{} of {} pass", found.passingReplays(), found.replays),
            found.passingReplays() - found.replays};
}

/// A finding, and what makes it the same one in the other version.
struct KeyedFinding {
    std::string_view noun;
    std::string room;
    Consequence consequence;
};

std::vector<KeyedFinding> findingsOf(const Assessment& found)
{
    std::vector<KeyedFinding> findings;
    if (found.traps)
        for (const Trap& trap : found.traps->traps)
            findings.push_back(
                {"trap", {}, {.message = trap.message, .place = trap.place, .entities = trap.entities}});
    if (found.cheese)
        for (const CheeseHit& hit : found.cheese->hits)
            findings.push_back({hit.fair ? "cheese" : "trick",
                                hit.room,
                                {.message = hit.message, .place = hit.place, .entities = hit.entities}});
    return findings;
}

/// Adds the traps and cheese that only one of the two has.
void addFindings(const Review& review, std::vector<Consequence>& all)
{
    const Assessment* was = review.before.assessment ? &*review.before.assessment : nullptr;
    std::vector<KeyedFinding> old = was != nullptr ? findingsOf(*was) : std::vector<KeyedFinding>{};
    for (KeyedFinding& one : old) {
        one.room = review.diff.newNameOf(Difference::Part::Room, one.room);
        for (std::string& id : one.consequence.entities)
            id = review.diff.newNameOf(Difference::Part::Piece, id);
    }
    const Assessment& now = *review.after.assessment;
    for (KeyedFinding& fresh : findingsOf(now)) {
        const auto apart = [&](const KeyedFinding& one) {
            const bool alike = one.noun == fresh.noun && one.room == fresh.room &&
                               one.consequence.entities == fresh.consequence.entities;
            return std::pair{!alike, lengthSquared(*one.consequence.place - *fresh.consequence.place)};
        };
        if (const auto same = std::ranges::min_element(old, {}, apart);
            same != old.end() && !apart(*same).first) {
            old.erase(same);
            continue;
        }
        // Where the old version was not searched, nothing is known to be new.
        fresh.consequence.title = fmt::format("{}{}", was != nullptr && was->traps ? "new " : "", fresh.noun);
        all.push_back(std::move(fresh.consequence));
    }
    if (!now.traps)
        return;
    for (KeyedFinding& gone : old) {
        gone.consequence.title = fmt::format("{} no longer found", gone.noun);
        gone.consequence.trend = Trend::Better;
        all.push_back(std::move(gone.consequence));
    }
}

} // namespace

std::vector<Comparison> Review::comparisons() const
{
    constexpr std::array kRows{std::pair{"Verdict", &verdictReading}, std::pair{"Time", &timeReading},
                               std::pair{"Slack", &slackReading},     std::pair{"Traps", &trapsReading},
                               std::pair{"Cheese", &cheeseReading},   std::pair{"Replays", &replaysReading}};
    std::vector<Comparison> rows;
    for (const auto& row : kRows) {
        const auto read = [&](const LevelVersion& version) {
            if (version.assessment)
                return row.second(*version.assessment);
            if (version.world)
                return Reading{"…"};
            return rows.empty() ? Reading{version.error ? "unreadable" : "no level"} : Reading{};
        };
        Reading was = read(before);
        Reading now = read(after);
        const Trend trend = was.text == now.text || !before.assessment || !after.assessment ? Trend::Same
                            : !was.merit || !now.merit || was.merit == now.merit            ? Trend::Other
                            : now.merit > was.merit                                         ? Trend::Better
                                                                                            : Trend::Worse;
        rows.push_back({row.first, std::move(was.text), std::move(now.text), trend,
                        row.second == &verdictReading || row.second == &timeReading});
    }
    if (before.replays.empty() && after.replays.empty())
        rows.pop_back();
    return rows;
}

std::vector<Consequence> Review::consequences() const
{
    std::vector<Consequence> all;
    if (!after.assessment)
        return all;
    const Assessment& now = *after.assessment;
    const Assessment* was = before.assessment ? &*before.assessment : nullptr;
    if (now.proof.verdict != Verdict::Solved && (was == nullptr || was->proof.reason != now.proof.reason))
        all.push_back({.title = std::string{nameOf(now.proof.verdict)},
                       .message = now.proof.reason,
                       .entities = now.proof.entities});
    if (now.slack && now.slack->isMeasured() && !now.slack->passes() &&
        (was == nullptr || !was->slack || was->slack->reason != now.slack->reason))
        all.push_back({.title = "slack",
                       .message = now.slack->reason,
                       .place = now.slack->decisions[*now.slack->narrowest].place});
    addFindings(*this, all);
    std::vector<std::string> broken = now.failingReplays;
    std::erase_if(broken, [&](const std::string& name) {
        return was != nullptr && std::ranges::count(was->failingReplays, name) > 0;
    });
    if (!broken.empty())
        all.push_back(
            {.title = "replays that now fail", .message = fmt::format("{}", fmt::join(broken, ", "))});
    return all;
}

} // namespace weaver
