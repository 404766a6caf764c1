#include "editor/refit/Retiming.h"

#include "shared/sim/Recorder.h"
#include "shared/sim/ReplayEdits.h"

namespace weaver::refit {
namespace {

/// The new tick of each old one at which a leg began or a decision was made.
using Anchors = std::map<Tick, Tick>;

Tick retimed(const Anchors& anchors, Tick tick)
{
    const auto next = anchors.upper_bound(tick);
    const auto [from, to] = *std::prev(next);
    if (next == anchors.end())
        return to;
    return to + static_cast<Tick>(std::int64_t{tick - from} * std::max(0, next->second - to) /
                                  (next->first - from));
}

} // namespace

Replay recordPlan(Trial& trial, const Plan& plan, const Replay& replay)
{
    const OldRun& old = trial.old();
    Replay fitted = cutAt(replay, 0);
    Anchors anchors{{0, 0}};
    Cursor now = trial.start();
    while (!now.fault) {
        if (now.inLeg == 0)
            anchors.emplace(plan[now.leg].from, now.ticks);
        const std::size_t made = now.made;
        fitted.append(trial.step(plan, now));
        for (std::size_t at = made; at < std::min(now.made, old.decisions.size()); ++at)
            anchors.emplace(old.decisions[at].tick, now.ticks);
    }
    anchors[old.length()] = now.ticks;

    fitted.notes = replay.notes;
    for (ReplayNote& note : fitted.notes)
        note.tick = retimed(anchors, note.tick);
    moveInputComments(fitted.comments,
                      [&](Tick tick) { return std::min(retimed(anchors, tick), now.ticks - 1); });
    return rerecord(trial.world(), fitted);
}

} // namespace weaver::refit
