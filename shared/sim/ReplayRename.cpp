#include "shared/sim/ReplayRename.h"

#include "shared/sim/Contacts.h"
#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"
#include "shared/sim/StateHash.h"

#include <algorithm>
#include <tuple>

namespace weaver {
namespace {

/// A replay that is being played, with its tracked fields.
struct SampledRun {
    SampledRun(const World& itsWorld, const Replay& replay)
        : world(itsWorld), playback(itsWorld, replay), sample(itsWorld, playback.state())
    {
    }

    void step()
    {
        playback.step(events);
        sample.update(world, playback.state(), events);
    }

    const World& world;
    Playback playback;
    TrackSample sample;
    Events events;
};

bool samplesAgree(const SampledRun& one, const SampledRun& other)
{
    for (std::size_t field = 0; field < TrackSample::kFields; ++field)
        if (one.sample[field] != other.sample[field])
            return false;
    return one.playback.finished() == other.playback.finished();
}

bool endsAgree(const IdMap& ids, const SampledRun& before, const SampledRun& after)
{
    Snapshot was = takeSnapshot(before.world, before.playback.state());
    const Snapshot now = takeSnapshot(after.world, after.playback.state());
    ids.apply(was);
    std::ranges::sort(was.cracks, {},
                      [](const SavedCrack& crack) { return std::tie(crack.id, crack.row, crack.column); });
    return was == now && before.playback.result().outcome == after.playback.result().outcome;
}

/// The marks with each right hash replaced, or none if the two runs differ.
std::optional<std::vector<HashMark>> marksIfAlike(const IdMap& ids, SampledRun& before, SampledRun& after,
                                                  std::vector<HashMark> marks)
{
    for (auto mark = marks.begin(); samplesAgree(before, after); before.step(), after.step()) {
        for (; mark != marks.end() && mark->tick <= before.playback.ticks(); ++mark)
            if (mark->hash == stateHash(before.world, before.playback.state()))
                mark->hash = stateHash(after.world, after.playback.state());
        if (before.playback.finished())
            return endsAgree(ids, before, after) ? std::optional{std::move(marks)} : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

ReplayFollower followRename(IdMap ids)
{
    return [ids = std::move(ids)](const Replay& replay, const World& before, const World& after) {
        Replay renamed = replay;
        if (renamed.start)
            ids.apply(*renamed.start);
        ids.apply(renamed.comments);
        for (std::string& id : renamed.requirements.touches)
            id = ids(id);
        if (std::optional<RequiredEnd>& end = renamed.requirements.ends; end && !end->at.empty())
            end->at = ids(end->at);
        for (Track& track : renamed.tracks)
            if (const auto piece = pieceOfContactField(track.field))
                track.field = contactFieldOf(piece->first, ids(piece->second));

        SampledRun old{before, replay};
        SampledRun now{after, renamed};
        std::optional<std::vector<HashMark>> marks = marksIfAlike(ids, old, now, replay.hashes);
        // A drift fails only in an unchanged level, so a replay that fails must go on counting as of this
        // one.
        if (replay.levelHash == before.hash() && (marks || !playToEnd(before, replay).passed()))
            renamed.levelHash = after.hash();
        if (marks)
            renamed.hashes = std::move(*marks);
        return renamed;
    };
}

ReplayFollower followRoomRename(std::size_t index)
{
    return [index](const Replay& replay, const World& before, const World& after) {
        const LevelProperties& level = before.level().properties();
        Replay renamed = replay;
        if (roomNamed(level, replay.room) == &level.rooms[index])
            renamed.room = after.level().properties().rooms[index].name;
        return renamed;
    };
}

} // namespace weaver
