#include "editor/report/pack/Difficulty.h"

#include "editor/proof/Needs.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver {
namespace {

bool spansTheLevel(const Room& room)
{
    return room.from == "start" && room.to == "goal";
}

/// The names of the rooms that lead from the start to the goal. Without such, one empty name: the whole
/// level.
std::vector<std::string> roomsInTurn(const World& world)
{
    const std::vector<Room>& rooms = world.level().properties().rooms;
    std::vector<std::string> names;
    for (std::string_view at = "start"; at != "goal";) {
        const auto next = std::ranges::find_if(rooms, [&](const Room& room) {
            return room.from == at && !spansTheLevel(room) && !room.name.empty() &&
                   isKnownByName(world, room);
        });
        if (next == rooms.end() || names.size() == rooms.size())
            return {""};
        names.push_back(next->name);
        at = next->to;
    }
    return names;
}

bool isStoredWinOf(const World& world, const Replay& replay, const std::string& room)
{
    if (replay.expect != Expectation::Win)
        return false;
    const auto isItsWholeRoom = [&](const Room& one) {
        return one.name == replay.room && spansTheLevel(one);
    };
    return replay.room == room ||
           (room.empty() && std::ranges::any_of(world.level().properties().rooms, isItsWholeRoom));
}

Slack easiestSolution(const World& world, const CheckSources& sources, const Proof& proof,
                      const std::string& room, std::int64_t budget)
{
    Slack best;
    const auto consider = [&](Slack slack) {
        const auto rank = [](const Slack& one) {
            return std::pair{!one.passes(), difficultyOf(one.decisions)};
        };
        if (!best.isMeasured() || (slack.isMeasured() && rank(slack) < rank(best)))
            best = std::move(slack);
    };
    std::optional<Slack> undecided;
    for (const KeptReplay& kept : sources.replays) {
        if (!kept.replay || !isStoredWinOf(world, *kept.replay, room))
            continue;
        // Its own start may be part of the way in, so its inputs are played from the start of the room.
        Slack slack =
            measureSlack(world, {.inputs = kept.replay->inputs, .room = room}, {budget}, sources.stop);
        if (slack.verdict == SlackVerdict::Undecided)
            undecided = slack;
        consider(std::move(slack));
    }
    if (best.passes())
        return best;
    Result<Slack> found = findEasiestRoute(world, {.room = room}, {budget}, sources.stop);
    consider(found ? std::move(*found) : Slack{.reason = found.error().message});
    if (!best.isMeasured() && room.empty())
        consider(measureSlack(world, *proof.route, {budget}, sources.stop));
    // A tight route says nothing of a level whose stored win may be easier.
    return undecided && !best.passes() ? *undecided : best;
}

} // namespace

double difficultyOf(std::span<const SlackWindow> decisions)
{
    double sum = 0;
    for (const SlackWindow& decision : decisions)
        sum += std::min(1.0 * decision.bar / std::max(decision.window, 1), kHardestDecision);
    return sum;
}

LevelMeasures measureLevel(const World& world, const CheckSources& sources, const Proof& proof,
                           std::optional<std::int64_t> budget)
{
    if (!proof.route)
        return {.whyUnknown = proof.verdict == Verdict::Unsolvable ? "it cannot be won"
                                                                   : "it is not proved to be winnable"};
    const std::vector<std::string> rooms = roomsInTurn(world);
    // The rooms of a long level share the time that a few would take.
    const std::int64_t each =
        budget.value_or(kDefaultSlackBudget / std::max<std::int64_t>(std::ssize(rooms) / 4, 1));
    const auto shareOfBar = [](const SlackWindow& one) { return 1.0 * one.window / one.bar; };
    LevelMeasures measures;
    double sum = 0;
    for (const std::string& room : rooms) {
        const Slack slack = easiestSolution(world, sources, proof, room, each);
        if (!slack.isMeasured())
            return {.whyUnknown =
                        room.empty() ? slack.reason : fmt::format("in the room `{}`, {}", room, slack.reason),
                    .mechanics = measures.mechanics};
        sum += difficultyOf(slack.decisions);
        measures.decisions += slack.decisions.size();
        measures.mechanics |= mechanicsOf(world, *slack.route, sources.stop);
        if (!slack.narrowest)
            continue;
        const SlackWindow& narrowest = slack.decisions[*slack.narrowest];
        if (!measures.narrowest || shareOfBar(narrowest) < shareOfBar(*measures.narrowest)) {
            measures.narrowest = narrowest;
            measures.narrowestRoom = room;
        }
    }
    measures.difficulty = std::round(sum * 10) / 10;
    return measures;
}

} // namespace weaver
