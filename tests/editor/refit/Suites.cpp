#include "tests/editor/refit/Suites.h"

#include "shared/sim/Contacts.h"
#include "shared/sim/Playback.h"
#include "tests/support/FirstLevels.h"
#include "tests/support/Paths.h"
#include "tests/support/Shipped.h"

#include <fmt/format.h>

namespace weaver::test {
namespace {

struct Deeds {
    /// Swaps, flips, throws, casts and hurts.
    std::vector<std::string> actions;
    /// Those, with the pickups and the plates that actors step on.
    std::vector<std::string> all;
};

Deeds deedsOf(const World& world, const Replay& replay)
{
    Deeds deeds;
    Playback playback{world, replay};
    // How many of `all` there were when it last stood or acted. The plates that it then falls past to its
    // harm do not count.
    std::size_t settled = 0;
    for (Events events; !playback.finished();) {
        playback.step(events);
        const Box body = world.body(playback.state(), playback.state().active);
        world.forEachNear(body, trait::kWired, playback.state().realm,
                          [&](const Piece& piece, PieceIndex index) {
                              const std::string& id = world.entity(index).id;
                              if (piece.type == EntityType::Plate && piece.box.overlaps(body) &&
                                  std::ranges::count(deeds.all, id) == 0)
                                  deeds.all.push_back(id);
                          });
        if (events.has(EventKind::Hurt))
            deeds.all.resize(settled);
        const std::size_t plates = deeds.all.size();
        for (const Event& event : events) {
            using enum EventKind;
            if (event.kind == ShardTaken || event.kind == KeyTaken || event.kind == SwitchSet ||
                event.kind == DoorUnlocked)
                deeds.all.push_back(world.entity(event.piece).id);
            for (const auto& [kind, name] : {std::pair{Swapped, "(swap)"},
                                             {Flipped, "(flip)"},
                                             {Threw, "(throw)"},
                                             {Cast, "(cast)"},
                                             {Hurt, "(hurt)"}})
                if (event.kind == kind)
                    deeds.all.push_back(deeds.actions.emplace_back(name));
        }
        if (deeds.all.size() > plates || playback.state().actor(playback.state().active).grounded)
            settled = deeds.all.size();
    }
    return deeds;
}

std::string stemOf(const std::filesystem::path& path)
{
    return path.stem().stem().string();
}

} // namespace

const Replay& Suite::replay(std::string_view replayName) const
{
    return std::ranges::find(replays, replayName, &std::pair<std::string, Replay>::first)->second;
}

const std::vector<Suite>& shippedSuites()
{
    static const std::vector<Suite> all = [] {
        std::vector<Suite> suites;
        const auto add = [&](const std::string& pack, const std::string& name) {
            const std::filesystem::path level = sourcePath("levels/" + pack + '/' + name + ".level.json");
            Suite& suite = suites.emplace_back(Suite{name, shippedLevel(level)});
            for (const std::filesystem::path& path : shippedReplaysOf(level))
                suite.replays.emplace_back(stemOf(path), shippedReplay(path));
        };
        for (const char* name : kCampaignLevels)
            add("campaign", name);
        for (const char* name : kFirstEchoLevels)
            add("echoes", name);
        std::ranges::sort(suites, {}, &Suite::name);
        return suites;
    }();
    return all;
}

const Suite& shippedSuite(std::string_view name)
{
    return *std::ranges::find(shippedSuites(), name, &Suite::name);
}

Replay asTheReleaseWroteIt(Replay replay)
{
    replay.requirements = {};
    std::erase_if(replay.tracks, [](const Track& track) {
        return track.field == kHurtsField || track.field == kWonField || pieceOfContactField(track.field);
    });
    return replay;
}

std::string brokenPromise(const World& before, const Replay& old, const World& after, const Replay& refitted)
{
    const ReplayResult result = playToEnd(after, refitted);
    if (!result.passed() || result.drift || result.levelChanged)
        return "it is no passing recording of the level: " + result.describe();
    if (refitted.expect != old.expect || refitted.room != old.room ||
        refitted.requirements != old.requirements ||
        !std::ranges::equal(refitted.notes, old.notes, {}, &ReplayNote::text, &ReplayNote::text))
        return "it has lost its expectation, room, requirements or notes";
    const Deeds was = deedsOf(before, old);
    const Deeds is = deedsOf(after, refitted);
    auto next = is.all.begin();
    const bool isInOrder = std::ranges::all_of(was.all, [&](const std::string& deed) {
        next = std::find(next, is.all.end(), deed);
        if (next == is.all.end())
            return false;
        ++next;
        return true;
    });
    return isInOrder && was.actions == is.actions
               ? ""
               : fmt::format("it did {}, and does {}", fmt::join(was.all, " "), fmt::join(is.all, " "));
}

} // namespace weaver::test
