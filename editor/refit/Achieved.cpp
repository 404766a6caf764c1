#include "editor/refit/Achieved.h"

#include "shared/level/Limits.h"
#include "shared/sim/Contacts.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"

namespace weaver {

Requirements achievedBy(const World& world, const Replay& run)
{
    Requirements achieved;
    if (world.actors().empty())
        return achieved;
    Playback playback{world, run};
    EndWatcher watcher;
    std::vector<Contact> contacts;
    for (Events events; !playback.finished();) {
        playback.step(events);
        watcher.add(world, playback.state(), events);
        findContacts(world, playback.state(), events, contacts);
        for (const Contact& contact : contacts) {
            using enum EntityType;
            const EntityType type = world.piece(contact.piece).type;
            const bool isUsed = type == Plate || type == Switch || type == Key ||
                                (type == Shrine && events.has(EventKind::Cast));
            if (const std::string& id = world.entity(contact.piece).id;
                isUsed && std::ranges::count(achieved.touches, id) == 0)
                achieved.touches.push_back(id);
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
