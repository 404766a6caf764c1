#include "editor/proof/Script.h"

#include "editor/proof/Surroundings.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// Longer than a locked door takes to open at a touch.
constexpr Tick kStallTicks = 4;
/// A shorter stop is no wait for anything.
constexpr Tick kShortestWait = 8;

bool canJump(const ActorState& actor)
{
    return actor.grounded || actor.edgeGrace > 0;
}

/// The cues that are due now, the one that a player would most likely go by first. The last is exact.
std::vector<Decision> cuesAt(const Quest& quest, const Performance& now)
{
    const ActorState& actor = now.actor();
    std::vector<Decision> cues;
    if (now.direction != 0)
        cues.push_back({Cue::Sight, actor.feet.x, now.direction, canJump(actor)});
    if (actor.grounded && now.onGround >= kShortestWait) {
        const Surroundings around = surroundingsOf(quest.world(), now.run.state);
        if (around.paths[0] != nullptr)
            cues.push_back({.cue = Cue::Clock,
                            .value = now.run.state.tick,
                            .onGround = true,
                            .platform = around.paths[0]});
        if (around.moves())
            cues.push_back({Cue::Clock, now.run.state.tick, 0, true});
    }
    if (actor.grounded)
        cues.push_back({Cue::Delay, now.onGround, 0, true});
    cues.push_back({Cue::Delay, now.since});
    return cues;
}

/// Whether the cue is first due after exactly `ticks` more.
bool isFirstDue(const Quest& quest, Performance from, const Decision& cue, Tick ticks)
{
    Events events;
    for (; ticks > 0 && !from.isDue(cue); --ticks)
        from.play(quest, nullptr, events);
    return ticks == 0 && from.isDue(cue);
}

} // namespace

bool Performance::isDue(const Decision& decision) const
{
    if (decision.onGround && !canJump(actor()))
        return false;
    switch (decision.cue) {
    case Cue::Sight:
        return stalled >= kStallTicks ||
               (decision.side * (actor().feet.x - decision.value) >= 0 && decision.side * actor().vx >= 0);
    case Cue::Delay:
        return (decision.onGround ? onGround : since) >= decision.value;
    case Cue::Clock:
        if (const Path* path = decision.platform)
            return (path->phaseAt(run.state.tick - decision.value) + 2 * path->leg) % (2 * path->leg) <
                   path->pace;
        return run.state.tick >= decision.value;
    }
    return false;
}

Input Performance::play(const Quest& quest, const Decision* decision, Events& events)
{
    Input input;
    if (decision != nullptr) {
        input = decision->taps;
        direction = decision->direction;
        since = onGround = stalled = 0;
        ++next;
    }
    input.set(Button::Left, direction < 0).set(Button::Right, direction > 0);
    standing = quest.advance(run, input, events);
    ++ticks;
    ++since;
    onGround = actor().grounded ? onGround + 1 : 0;
    stalled = actor().grounded && direction != 0 && actor().vx == 0 ? stalled + 1 : 0;
    return input;
}

Script scriptOf(const Quest& quest, std::span<const InputRun> inputs)
{
    Script script;
    Performance now{{quest.start()}};
    Performance last = now;
    Events events;
    Input held = quest.start().held;
    for (const InputRun& run : inputs) {
        for (Tick tick = 0; tick < run.ticks && now.standing == Standing::Playing; ++tick) {
            const Input taps = run.input.without(held).without({Button::Left, Button::Right});
            held = run.input;
            if (taps.empty() && held.direction() == now.direction) {
                now.play(quest, nullptr, events);
                continue;
            }
            const std::vector<Decision> cues = cuesAt(quest, now);
            Decision decision = *std::find_if(cues.begin(), cues.end() - 1, [&](const Decision& cue) {
                return isFirstDue(quest, last, cue, now.ticks - last.ticks);
            });
            decision.direction = held.direction();
            decision.taps = taps;
            script.push_back(decision);
            now.play(quest, &decision, events);
            last = now;
        }
    }
    return script;
}

} // namespace weaver::proof
