#include "shared/sim/ReplayStructure.h"

#include "shared/level/CutPieces.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/RequiredPieces.h"

namespace weaver {
namespace {

Heirs idsGoneBetween(const Level& before, const Level& after)
{
    Heirs gone;
    for (const Entity& entity : before.entities())
        if (after.find(entity.id) == nullptr)
            gone[entity.id] = {};
    return gone;
}

/// Whether the replay matched its recording, and now differs from it only in that the actors' places have
/// moved with the cuts.
bool hasOnlyMoved(std::span<const Cut> cuts, const World& before, const Replay& old, const World& after,
                  const Replay& now)
{
    Playback was{before, old};
    Playback is{after, now};
    Events events;
    const auto movedAlike = [&](Actor actor) {
        return afterCuts(cuts, was.state().actor(actor).feet) == is.state().actor(actor).feet;
    };
    while (!was.finished() && !is.finished()) {
        was.step(events);
        is.step(events);
        if (!std::ranges::all_of(before.actors(), movedAlike) || was.state().hearts != is.state().hearts)
            return false;
    }
    const ReplayResult then = was.result();
    const ReplayResult result = is.result();
    return was.finished() && is.finished() && then.passed() && !then.drift && result.passed() &&
           result.drift && then.outcome == result.outcome;
}

} // namespace

ReplayFollower followCuts(std::vector<Cut> cuts)
{
    return [cuts = std::move(cuts)](const Replay& replay, const World& before, const World& after) {
        Replay moved = replay;
        if (moved.start) {
            passReferences(*moved.start, before.level(), idsGoneBetween(before.level(), after.level()));
            cutPlacesOf(*moved.start, cuts, before.level(), after.level());
        }
        if (std::optional<RequiredEnd>& end = moved.requirements.ends; end && end->place)
            end->place = afterCuts(cuts, *end->place);
        if (replay.tracks.empty() || !hasOnlyMoved(cuts, before, replay, after, moved))
            return moved;
        // Its inputs, notes and comments stay as they were written.
        Replay recorded = rerecord(after, moved);
        moved.rulesVersion = recorded.rulesVersion;
        moved.levelHash = recorded.levelHash;
        moved.hashes = std::move(recorded.hashes);
        moved.tracks = std::move(recorded.tracks);
        return moved;
    };
}

std::vector<Cut> reversedCuts(std::span<const Cut> cuts)
{
    std::vector<Cut> reversed{cuts.rbegin(), cuts.rend()};
    for (Cut& cut : reversed)
        cut.count = -cut.count;
    return reversed;
}

ReplayFollower followHeirs(Heirs heirs)
{
    return [heirs = std::move(heirs)](Replay replay, const World& before, const World& after) {
        if (replay.start)
            passReferences(*replay.start, before.level(), heirs);
        passRequiredPieces(replay, after, [&](const std::string& id) {
            const auto found = heirs.find(id);
            return found != heirs.end() ? found->second : std::vector<std::string>{};
        });
        return replay;
    };
}

} // namespace weaver
