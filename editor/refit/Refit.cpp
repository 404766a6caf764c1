#include "editor/refit/Refit.h"

#include "editor/proof/Needs.h"
#include "editor/refit/RepairSearch.h"
#include "editor/refit/Retiming.h"
#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/RequiredPieces.h"

#include <fmt/format.h>

namespace weaver {
namespace {

using namespace refit;

constexpr Tick kTicksPerMinute = 60 * kTicksPerSecond;
constexpr Tick kLongestRefit = 60 * kTicksPerMinute;
/// The share of the budget for doing without a piece that now lies in the way.
constexpr int kShareToAvoidExtras = 30;

constexpr std::string_view kSameInputs = "its inputs still work, and are recorded again";

Refit refusal(std::string reason)
{
    return {.result = RefitResult::Failed, .reason = std::move(reason)};
}

Refit refusalAt(const OldRun& old, Tick tick, std::string reason)
{
    Refit refit = refusal(std::move(reason));
    if (old.knowledge != Knowledge::Inputs) {
        refit.tick = tick;
        refit.place = old.placeAt(old.at(tick).hurt ? tick - 1 : tick);
    }
    return refit;
}

/// The replay with tracks that name what it touched, if the level before the edit can give them.
Replay withContacts(const Replay& replay, const World* before)
{
    if (before == nullptr || knowledgeOf(replay) == Knowledge::Contacts || before->actors().empty())
        return replay;
    const ReplayResult then = playToEnd(*before, replay);
    return then.passed() && !then.drift ? rerecord(*before, replay) : replay;
}

/// Why the level's edit is not what ails the replay, or nothing.
std::string whyNotAnEdit(const Replay& replay, const ReplayResult& now)
{
    if (!now.misfits.empty())
        return "it " + now.describe();
    if (replay.length() > kLongestRefit)
        return "it is longer than an hour, which is the most that is refitted";
    if (replay.length() == 0)
        return "it has no inputs";
    // The level's hash leaves its rooms out.
    const bool roomMayDiffer = !replay.room.empty() && (!now.drift || now.drift->field == "length");
    if (replay.levelHash && !now.levelChanged && now.olderRules.empty() && !roomMayDiffer)
        return "the level is as it was when it was recorded, so there is no edit to fit it to: " +
               now.describe();
    return {};
}

/// Why no timing can help, whatever it is, or nothing.
std::optional<Refit> refuseAtOnce(const World& world, const Replay& replay, const OldRun& old)
{
    for (const std::string& id : piecesNamedBy(replay.requirements))
        if (world.pieceWithId(id) == kNoPiece)
            return refusal(describeMissing("piece", id, "requires"));
    for (const OldRun::Lost& lost : old.lost) {
        using enum EntityType;
        const bool isDecision =
            lost.type == Plate || lost.type == Key || lost.type == Switch || lost.type == LockedDoor;
        if (isDecision || (lost.endedIt && !old.wins))
            return refusalAt(old, lost.tick,
                             fmt::format("at tick {} it {} {}, which the level no longer has", lost.tick,
                                         isDecision ? "uses" : "is stopped by",
                                         lost.id.empty() || isGeneratedId(lost.id)
                                             ? "a " + nounOf(lost.type)
                                             : nounOf(lost.type) + ' ' + mention(lost.id)));
    }
    if (old.wins && old.isKnownToLose)
        return refusal("it must win, and did not when it was recorded, so it has no win to keep");
    return std::nullopt;
}

/// The first need that a win breaks, unless the level waives that.
std::string needBrokenBy(const World& world, const Replay& win, const std::stop_token& stop)
{
    for (const Breach& breach : needsBrokenBy(world, win, {}, stop)) {
        const auto covers = [&](const Waiver& waiver) {
            const auto names = [&](const std::string& id) {
                return id == breach.task.room || std::ranges::count(breach.task.without, id) > 0;
            };
            return waiver.rule == "win-breaks-needs" &&
                   (waiver.entities.empty() || std::ranges::any_of(waiver.entities, names));
        };
        if (std::ranges::none_of(world.level().properties().intent.waivers, covers))
            return fmt::format("wins room {} {}", mention(breach.task.room), breach.broken);
    }
    return {};
}

Refit explainFailure(const World& world, const OldRun& old, const Cursor& end, const std::string& rejection)
{
    const Point feet = end.state.actor(end.state.active).feet;
    if (end.fault == Fault::Escapes) {
        const PieceIndex stopper = old.blocker != kNoPiece ? old.blocker : old.harm;
        const std::string what =
            stopper != kNoPiece ? describeEntity(world.entity(stopper)) : "what stopped it";
        return refusalAt(old, old.endTick,
                         "the same attempt now gets past " + what + ", so it no longer loses for its reason");
    }
    if (end.fault == Fault::TooSlow)
        return refusal(fmt::format("its decisions now take {} ticks, which is {} more than `maxTicks`",
                                   end.ticks, end.miss));
    if (!rejection.empty() && (end.made >= old.decisions.size()))
        return refusal("with the same decisions it " + rejection);

    std::string nearest;
    if (end.culprit != kNoPiece)
        nearest = fmt::format("; the best try is {} by {}", end.fault == Fault::Hurt ? "hurt" : "stopped",
                              describeEntity(world.entity(end.culprit)));
    else if (end.fault == Fault::Stuck)
        nearest = fmt::format("; the best try is stuck at {:.1f}, {:.1f}", toTiles(feet.x), toTiles(feet.y));
    if (end.made < old.decisions.size()) {
        const KeptDecision& next = old.decisions[end.made];
        return refusalAt(old, next.tick,
                         fmt::format("decision {} of {} no longer works: at tick {} {}{}", end.made + 1,
                                     old.decisions.size(), next.tick, describe(world, next), nearest));
    }
    if (old.knowledge == Knowledge::Inputs)
        return refusal("no timing of its keys was found to win, and it has no tracks to tell its decisions" +
                       nearest);
    const std::string after = old.decisions.empty() ? ""
                                                    : fmt::format("after its last decision, in which {}, ",
                                                                  describe(world, old.decisions.back()));
    return refusalAt(
        old, end.reached,
        fmt::format("{}it no longer {}{}", after, old.wins ? "gets to its end" : "ends as it did", nearest));
}

std::string describeFit(const World& world, const Replay& replay, const Replay& fitted, const OldRun& old,
                        const Cursor& end)
{
    std::string text = fitted.inputs == replay.inputs ? std::string{kSameInputs}
                       : fitted.length() == replay.length()
                           ? "retimed"
                           : fmt::format("retimed, from {} ticks to {}", replay.length(), fitted.length());
    if (old.knowledge == Knowledge::Inputs)
        return text + "; it had no tracks, so only the order of its keys is known to be kept";
    for (const PieceIndex piece : end.extras)
        text += fmt::format("; {} now lies in its way", describeEntity(world.entity(piece)));
    if (const auto shards = std::ranges::count(old.lost, EntityType::Shard, &OldRun::Lost::type); shards > 0)
        text += shards == 1 ? "; a shard that it took is gone"
                            : fmt::format("; {} shards that it took are gone", shards);
    return text;
}

Refit search(const World& world, const Replay& replay, const OldRun& old, Budget& budget,
             const std::stop_token& stop, bool& escapes)
{
    Trial trial{world, replay, old};
    std::string rejection;
    std::optional<Replay> fitted;
    const Acceptance accepts = [&](const Plan& plan) {
        Replay recorded = recordPlan(trial, plan, replay);
        budget.spend(8 * std::int64_t{recorded.length()});
        const ReplayResult result = playToEnd(world, recorded);
        const std::string fault = !result.passed() ? result.describe()
                                  : old.wins       ? needBrokenBy(world, recorded, stop)
                                                   : "";
        if (fault.empty())
            fitted = std::move(recorded);
        else if (rejection.empty())
            rejection = fault;
        return fault.empty();
    };
    Attempt found = searchRepairs(trial, accepts, budget);
    escapes = found.end.fault == Fault::Escapes;
    if (found.end.fault != Fault::None)
        return explainFailure(world, old, found.end, rejection);
    if (!found.end.extras.empty() && old.knowledge != Knowledge::Inputs) {
        Budget share{budget, budget.left() / kShareToAvoidExtras};
        trial.forbidExtras();
        const Replay withExtras = *fitted;
        if (Attempt without = searchRepairs(trial, accepts, share); without.end.fault == Fault::None)
            found = std::move(without);
        else
            fitted = withExtras;
    }
    std::string change = describeFit(world, replay, *fitted, old, found.end);
    return {RefitResult::Refitted, std::move(fitted), std::move(change)};
}

/// The warp may be wrong, and so may a plate that seems to have moved, as when it is a shrine that has. So a
/// search that rests on either gets half the budget, and the rest goes to one without them.
Refit searchAllowingForDoubt(const World& world, const Replay& replay, const OldRun& old, Budget& budget,
                             const std::stop_token& stop)
{
    bool escapes = false;
    if (!old.isGuessed)
        return search(world, replay, old, budget, stop, escapes);
    Refit first;
    {
        Budget half{budget, budget.left() / 2};
        first = search(world, replay, old, half, stop, escapes);
    }
    if (first.replay || escapes)
        return first;
    Refit second = search(world, replay, readOldRun(world, replay, Guesses::None), budget, stop, escapes);
    return second.replay || escapes ? second : first;
}

/// Whether a replay with no tracks shows by itself that it still does what it did. One that loses shows that
/// only by its `requires`.
bool vouchesForItself(const World& world, const Replay& replay, const ReplayResult& now,
                      const std::stop_token& stop)
{
    return now.passed() && (replay.expect == Expectation::Win ? needBrokenBy(world, replay, stop).empty()
                                                              : replay.requirements.ends.has_value());
}

} // namespace

std::string_view nameOf(RefitResult result)
{
    constexpr std::array kNames{"unchanged", "refitted", "failed"};
    return kNames[static_cast<std::size_t>(result)];
}

Refit refitReplay(const World& world, const Replay& replay, const RefitOptions& options)
{
    if (world.actors().empty())
        return refusal("the level has no actor to play it");
    const ReplayResult now = playToEnd(world, replay);
    if (now.passed() && !now.drift)
        return {};
    if (std::string why = whyNotAnEdit(replay, now); !why.empty())
        return refusal(std::move(why));

    const Replay known = withContacts(replay, options.before);
    const OldRun old = readOldRun(world, known, Guesses::Allowed);
    if (std::optional<Refit> refused = refuseAtOnce(world, known, old))
        return std::move(*refused);
    if (old.knowledge == Knowledge::Inputs && vouchesForItself(world, known, now, options.stop))
        return {RefitResult::Refitted, rerecord(world, known), std::string{kSameInputs}};
    if (old.knowledge == Knowledge::Inputs && !old.wins)
        return refusal("it has no tracks, so only the level as it was can tell why it lost; it " +
                       now.describe());

    Budget budget{options.budget * (1 + old.length() / kTicksPerMinute), options.stop};
    Refit refit = searchAllowingForDoubt(world, known, old, budget, options.stop);
    if (options.stop.stop_requested())
        refit = refusal("it was stopped");
    refit.simulated = budget.spent();
    return refit;
}

} // namespace weaver
