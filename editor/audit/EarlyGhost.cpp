#include "editor/audit/Survey.h"
#include "shared/sim/Playback.h"

#include <fmt/core.h>

namespace weaver {
namespace {

bool wins(Survey& survey, const Replay& replay)
{
    Playback playback{survey.world(), replay};
    for (Events events; !playback.finished() && survey.spend(1);)
        playback.step(events);
    return playback.result().outcome == Outcome::Win;
}

/// The same attempt by a player who has just respawned, or who has stood there for three seconds.
Replay withMemory(const World& world, const Replay& attempt, bool full)
{
    const State start = Playback{world, attempt}.state();
    Replay replay{.inputs = attempt.inputs,
                  .expect = Expectation::Lose,
                  .start = takeSnapshot(world, start),
                  .room = attempt.room};
    replay.start->memory.assign(full ? tuning::kMemoryTicks : 0, start.actor(Actor::Light).feet);
    // A wait at the start would fill the memory again.
    if (!full && start.ghosts.empty())
        replay.inputs.erase(
            replay.inputs.begin(),
            std::ranges::find_if(replay.inputs, [](const InputRun& run) { return !run.input.empty(); }));
    return replay;
}

} // namespace

void auditEarlyGhost(Survey& survey)
{
    if (!survey.holdsTheLight())
        return;
    const World& world = survey.world();
    for (const auto& [name, attempt] : survey.replays()) {
        // One that wins as it is, or that does not fit, is a failing replay already.
        if (attempt->expect != Expectation::Lose || !Playback{world, *attempt}.result().misfits.empty() ||
            wins(survey, *attempt))
            continue;
        for (const bool full : {false, true}) {
            auto varied = std::make_shared<const Replay>(withMemory(world, *attempt, full));
            if (!wins(survey, *varied))
                continue;
            const State start = Playback{world, *varied}.state();
            survey.report(
                {.message = fmt::format("the naive attempt `{}` wins {}", name,
                                        full ? "with a full memory, which makes its ghost arrive late"
                                             : "from a fresh respawn, where a short memory makes its ghost "
                                               "arrive early"),
                 .entities = {survey.idOf(start.checkpoint != kNoPiece ? start.checkpoint
                                                                       : world.pieceOf(Actor::Light))},
                 .place = world.body(start, Actor::Light),
                 .replay = std::move(varied)});
            break;
        }
    }
}

} // namespace weaver
