#include "shared/level/References.h"

#include "shared/level/Patterns.h"

#include <algorithm>
#include <set>

namespace weaver {
namespace {

/// What a mirror's copy with this id is a copy of.
std::string_view mirroredPartOf(std::string_view id)
{
    return id.substr(std::min(id.find_first_not_of('#', id.find('#')), id.size()));
}

std::vector<std::string> heirsOf(std::string_view id, const Level& before, const Heirs& heirs)
{
    if (const auto found = heirs.find(id); found != heirs.end())
        return found->second;
    const Pattern* pattern = patternBehind(before, id);
    if (pattern != nullptr && heirs.contains(pattern->id))
        return {};
    if (pattern == nullptr || pattern->kind != PatternKind::Mirror)
        return {std::string{id}};
    const std::string_view source = mirroredPartOf(id);
    std::vector<std::string> copies = heirsOf(source, before, heirs);
    for (std::string& copy : copies)
        copy.insert(0, id.substr(0, id.size() - source.size()));
    return copies;
}

enum class HeirsTaken : std::uint8_t { All, First };

/// Returns whether the list has changed.
bool passList(std::vector<std::string>& ids, const Level& before, const Heirs& heirs,
              HeirsTaken taken = HeirsTaken::All)
{
    std::vector<std::string> passed;
    for (const std::string& id : ids) {
        const std::vector<std::string> own = heirsOf(id, before, heirs);
        passed.insert(passed.end(), own.begin(),
                      taken == HeirsTaken::First && !own.empty() ? own.begin() + 1 : own.end());
    }
    if (passed == ids)
        return false;
    ids.clear();
    std::set<std::string_view> seen;
    for (const std::string& id : passed)
        if (seen.insert(id).second)
            ids.push_back(id);
    return true;
}

bool isMadeFrom(const Level& level, std::string_view made, std::string_view id)
{
    const Pattern* pattern = patternBehind(level, made);
    return made == id ||
           (pattern != nullptr && (pattern->id == id || (pattern->kind == PatternKind::Mirror &&
                                                         isMadeFrom(level, mirroredPartOf(made), id))));
}

} // namespace

void passReferences(LevelProperties& properties, const Level& before, Heirs heirs)
{
    // A mirror that loses its last source is gone too, and so may be the mirrors of that one.
    for (std::size_t known = 0; known != heirs.size();) {
        known = heirs.size();
        std::erase_if(properties.patterns, [&](const Pattern& one) { return heirs.contains(one.id); });
        for (Pattern& pattern : properties.patterns)
            if (passList(pattern.of, before, heirs) && pattern.of.empty())
                heirs[pattern.id] = {};
    }
    for (Room& room : properties.rooms) {
        passList(room.needs.uses, before, heirs, HeirsTaken::First);
        if (room.start)
            passReferences(*room.start, before, heirs);
    }
    // A waiver with no ids would cover every finding of its rule.
    std::vector<Waiver> waivers;
    for (Waiver& waiver : properties.intent.waivers)
        if (!passList(waiver.entities, before, heirs) || !waiver.entities.empty())
            waivers.push_back(std::move(waiver));
    properties.intent.waivers = std::move(waivers);
}

void passReferences(Snapshot& snapshot, const Level& before, const Heirs& heirs)
{
    for (auto* ids : {&snapshot.collected, &snapshot.unlocked, &snapshot.switched,
                      snapshot.open ? &*snapshot.open : nullptr})
        if (ids != nullptr && passList(*ids, before, heirs))
            std::ranges::sort(*ids);
    const auto isGone = [&](const std::string& id) {
        return std::ranges::count(heirsOf(id, before, heirs), id) == 0;
    };
    if (isGone(snapshot.checkpoint)) {
        snapshot.checkpoint.clear();
        snapshot.checkpointRealm.reset();
    }
    std::erase_if(snapshot.actors, [&](const auto& actor) { return isGone(actor.first); });
    std::erase_if(snapshot.lanterns, [&](const auto& lantern) { return isGone(lantern.first); });
    // A crack is counted from its crumble's corner, so it does not outlast a split or a merge.
    std::erase_if(snapshot.cracks,
                  [&](const SavedCrack& crack) { return heirs.contains(crack.id) || isGone(crack.id); });
}

const Room* roomThatNeeds(const Level& level, std::string_view id)
{
    for (const Room& room : level.properties().rooms)
        if ((room.from != "start" && isMadeFrom(level, room.from, id)) ||
            (room.to != "goal" && isMadeFrom(level, room.to, id)))
            return &room;
    return nullptr;
}

} // namespace weaver
