#include "editor/refit/Achieved.h"

#include "shared/level/Limits.h"
#include "shared/sim/Contacts.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"

#include <utility>

namespace weaver {

Requirements achievedBy(const World& world, const Replay& run)
{
    Requirements achieved;
    if (world.actors().empty())
        return achieved;
    Playback playback{world, run};
    EndWatcher watcher;
    std::vector<Contact> contacts;
    // The plates touched in the air count once it has landed, so those that it falls past to its harm do not.
    std::vector<std::string> inPassing;
    for (Events events; !playback.finished();) {
        playback.step(events);
        watcher.add(world, playback.state(), events);
        findContacts(world, playback.state(), events, contacts);
        const bool stands = playback.state().actor(playback.state().active).grounded;
        if (events.has(EventKind::Hurt))
            inPassing.clear();
        if (stands || playback.finished())
            for (const std::string& id : std::exchange(inPassing, {}))
                if (std::ranges::count(achieved.touches, id) == 0)
                    achieved.touches.push_back(id);
        for (const Contact& contact : contacts) {
            using enum EntityType;
            const EntityType type = world.piece(contact.piece).type;
            const bool isUsed = type == Plate || type == Switch || type == Key ||
                                (type == Shrine && events.has(EventKind::Cast));
            const std::string& id = world.entity(contact.piece).id;
            const bool isInPassing = type == Plate && (contact.by & Contact::kGhost) == 0 && !stands;
            if (isUsed && std::ranges::count(achieved.touches, id) == 0 &&
                (!isInPassing || std::ranges::count(inPassing, id) == 0))
                (isInPassing ? inPassing : achieved.touches).push_back(id);
        }
    }

    const int shards = shardsTaken(world, playback.state());
    achieved.allShards = shards > 0 && shards == world.wiring().shards.size();
    if (shards > 0 && !achieved.allShards)
        achieved.shards = shards;
    achieved.maxHurts = watcher.hurts();
    achieved.maxTicks =
        std::min(kMostReplayTicks, (playback.ticks() * 5 / 4 / kTicksPerSecond + 1) * kTicksPerSecond);
    if (playback.result().outcome != Outcome::Win && playback.state().outcome != Outcome::Win) {
        const Ending ending = watcher.ending(world, playback.state());
        RequiredEnd& end = achieved.ends.emplace(RequiredEnd{ending.how});
        if (ending.piece != kNoPiece)
            end.at = world.entity(ending.piece).id;
        else
            end.place = ending.feet;
    }
    return achieved;
}

} // namespace weaver
