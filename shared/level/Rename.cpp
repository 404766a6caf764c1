#include "shared/level/Rename.h"

#include "shared/core/Text.h"
#include "shared/level/PatternInstances.h"
#include "shared/level/PatternPlan.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace weaver {
namespace {

/// What is wrong with it as the name of anything, or nothing.
std::string faultOfName(const std::string& name)
{
    if (name.find_first_not_of(" \t\r\n") == std::string::npos)
        return "a name cannot be empty";
    if (withControlsReplaced(name, [](char32_t) { return std::string{}; }) != name)
        return fmt::format("{} holds a line break or a control character; a name is one plain line",
                           mention(name));
    return {};
}

std::string reservedForRooms(const std::string& name)
{
    return fmt::format("{} is reserved: a room's `from` and `to` use it for the level's {}", mention(name),
                       lowercase(name));
}

bool isInAWaiver(const LevelProperties& level, const std::string& name)
{
    return std::ranges::any_of(level.intent.waivers, [&](const Waiver& waiver) {
        return std::ranges::count(waiver.entities, name) > 0;
    });
}

bool hasRoomNamed(const LevelProperties& level, const std::string& name)
{
    return std::ranges::count(level.rooms, name, &Room::name) > 0;
}

bool hasId(const Level& level, const std::string& id)
{
    return level.find(id) != nullptr || findPattern(level, id) != nullptr;
}

/// A waiver lists ids and the names of rooms alike.
std::string confusesAWaiver(const std::string& name, std::string_view owner)
{
    return fmt::format("{} is the name of a {}, and a waiver could not tell the two apart", mention(name),
                       owner);
}

/// Where the old name still stands for something else, a waiver keeps it beside the new one.
void renameInWaivers(LevelProperties& level, const std::string& from, const std::string& to, bool oldStays)
{
    for (Waiver& waiver : level.intent.waivers) {
        if (!oldStays)
            std::ranges::replace(waiver.entities, from, to);
        else if (std::ranges::count(waiver.entities, from) > 0)
            waiver.entities.push_back(to);
    }
}

std::string faultOfId(const Level& level, const std::string& from, const std::string& to)
{
    if (std::string fault = faultOfName(to); !fault.empty())
        return fault;
    const Entity* entity = level.find(from);
    const bool isGoal = entity != nullptr && entity->type == EntityType::Goal;
    if (equalsIgnoringCase(to, "start") || (equalsIgnoringCase(to, "goal") && !isGoal))
        return reservedForRooms(to);
    if (const Entity* other = level.find(to))
        return fmt::format("{} is taken by the {} at {}, {}", mention(to), nounOf(other->type),
                           formatNumber(other->rect.x), formatNumber(other->rect.y));
    if (findPattern(level, to) != nullptr)
        return mention(to) + " is taken by a pattern";
    if (entity == nullptr && to.find('#') != std::string::npos)
        return "a pattern's name cannot hold `#`, which marks its instances";
    if (const Pattern* pattern = patternBehind(level, to))
        return fmt::format("{} is reserved for the instances of {}", mention(to), describePattern(*pattern));
    const LevelProperties& properties = level.properties();
    if (hasRoomNamed(properties, to) && (isInAWaiver(properties, from) || isInAWaiver(properties, to)))
        return confusesAWaiver(to, "room");
    return {};
}

std::string notRenamable(const Level& level, const std::string& id)
{
    if (const Pattern* pattern = patternBehind(level, id))
        return fmt::format("{} takes its name from {}; rename that, or break it up first", mention(id),
                           describePattern(*pattern));
    return fmt::format("the level has no piece or pattern {}", mention(id));
}

LevelProperties withIdsMapped(LevelProperties level, const IdMap& ids)
{
    const auto map = [&](std::string& id) { id = ids(id); };
    for (Room& room : level.rooms) {
        if (room.from != "start")
            map(room.from);
        if (room.to != "goal")
            map(room.to);
        std::ranges::for_each(room.needs.uses, map);
        if (room.start)
            ids.apply(*room.start);
        ids.apply(room.comments);
    }
    for (Pattern& pattern : level.patterns) {
        map(pattern.id);
        std::ranges::for_each(pattern.of, map);
    }
    for (Waiver& waiver : level.intent.waivers)
        for (std::string& id : waiver.entities)
            if (id != ids.from() && !hasRoomNamed(level, id))
                map(id);
    renameInWaivers(level, ids.from(), ids.to(), hasRoomNamed(level, ids.from()));
    return level;
}

std::ptrdiff_t countMovedBy(const Level& level, const Renaming& renaming)
{
    Level after = level;
    applyEdit(after, renaming.edit);
    after = expandPatterns(std::move(after));
    const Level before = expandPatterns(level);
    const auto stays = [&](const Entity& old) {
        const Entity* now = after.find(renaming.ids(old.id));
        return now != nullptr && now->rect == old.rect && now->type == old.type;
    };
    return std::max(std::ssize(before.entities()), std::ssize(after.entities())) -
           std::ranges::count_if(before.entities(), stays);
}

} // namespace

IdMap::IdMap(const Level& level, std::string from, std::string to)
    : m_from{.id = std::move(from)}, m_to{.id = std::move(to)}
{
    const Entity* renamed = level.find(m_from.id);
    m_isActor = renamed != nullptr && specOf(renamed->type).isActor;
    for (Side* side : {&m_from, &m_to}) {
        const auto idThere = [&](const std::string& id) { return id == m_from.id ? side->id : id; };
        for (const Entity& entity : level.entities())
            if (idThere(entity.id).find('#') != std::string::npos)
                side->marked.insert(idThere(entity.id));
        std::vector<Entity> marked;
        marked.reserve(side->marked.size());
        for (const std::string& id : side->marked)
            marked.push_back({.id = id});
        for (const Pattern& pattern : level.properties().patterns) {
            side->prefixes[idThere(pattern.id)] = instancePrefixOf({.id = idThere(pattern.id)}, marked);
            if (pattern.kind == PatternKind::Mirror)
                side->mirrors.insert(idThere(pattern.id));
        }
    }
}

IdMap IdMap::reversed() const
{
    IdMap back = *this;
    std::swap(back.m_from, back.m_to);
    return back;
}

std::string IdMap::operator()(std::string_view id) const
{
    // The id of a reflection is the mirror's prefix and then its source's id, which may be a reflection's
    // too.
    std::string mapped;
    for (bool isAnId = true; isAnId;) {
        if (id == from())
            return mapped + to();
        const std::string_view pattern = id.substr(0, id.find('#'));
        const auto prefix = m_from.prefixes.find(pattern);
        if (prefix == m_from.prefixes.end() || !id.starts_with(prefix->second) || m_from.marked.contains(id))
            break;
        mapped += m_to.prefixes.at(pattern == from() ? to() : prefix->first);
        isAnId = m_from.mirrors.contains(pattern);
        id.remove_prefix(prefix->second.size());
    }
    return mapped.append(id);
}

void IdMap::apply(Snapshot& snapshot) const
{
    const auto mapList = [this](std::vector<std::string>& ids) {
        const bool wasSorted = std::ranges::is_sorted(ids);
        for (std::string& id : ids)
            id = (*this)(id);
        if (wasSorted)
            std::ranges::sort(ids);
    };
    const auto mapKeys = [](auto& byId, const auto& map) {
        for (const auto& [id, value] : std::exchange(byId, {}))
            byId[map(id)] = value;
    };
    if (!snapshot.checkpoint.empty())
        snapshot.checkpoint = (*this)(snapshot.checkpoint);
    mapList(snapshot.collected);
    mapList(snapshot.unlocked);
    mapList(snapshot.switched);
    if (snapshot.open)
        mapList(*snapshot.open);
    for (SavedCrack& crack : snapshot.cracks)
        crack.id = (*this)(crack.id);
    mapKeys(snapshot.lanterns, *this);
    // An actor's key may be in any letter case.
    mapKeys(snapshot.actors, [this](const std::string& id) {
        return id == from() || (m_isActor && equalsIgnoringCase(id, from())) ? to() : id;
    });
}

void IdMap::apply(std::vector<Comment>& comments) const
{
    for (Comment& comment : comments) {
        std::vector<std::string>& path = comment.path;
        if (path.size() > 2 && path[0] == "start" && (path[1] == "actors" || path[1] == "lanterns"))
            path[2] = lowercase(equalsIgnoringCase(path[2], from()) ? to() : (*this)(path[2]));
    }
}

Result<Renaming> renamePiece(const Level& level, const std::string& from, const std::string& to)
{
    if (!hasId(level, from))
        return fail({notRenamable(level, from)});
    if (from == to)
        return Renaming{{}, {level, from, to}};
    if (std::string fault = faultOfId(level, from, to); !fault.empty())
        return fail({std::move(fault)});

    Renaming renaming{{}, {level, from, to}};
    if (const Entity* entity = level.find(from)) {
        renaming.edit.put.emplace_back(*entity).id = to;
        renaming.edit.remove.push_back(from);
    }
    LevelProperties properties = withIdsMapped(level.properties(), renaming.ids);
    if (level.find(from) == nullptr && PatternPlan{properties.patterns, level.entities()}.pastLimit)
        return fail({fmt::format("the name is too long: the ids of all instances may take {} MB together",
                                 kMostInstanceMegabytes)});
    if (properties != level.properties())
        renaming.edit.properties = std::move(properties);
    return renaming;
}

Result<LevelEdit> renameRoom(const Level& level, std::size_t index, const std::string& to)
{
    LevelProperties properties = level.properties();
    const std::string from = properties.rooms[index].name;
    if (from == to)
        return LevelEdit{};
    if (std::string fault = faultOfName(to); !fault.empty())
        return fail({std::move(fault)});
    if (to == "start" || to == "goal")
        return fail({reservedForRooms(to)});
    if (hasRoomNamed(properties, to))
        return fail({mention(to) + " is taken by another room"});
    if (hasId(level, to) && (isInAWaiver(properties, from) || isInAWaiver(properties, to)))
        return fail({confusesAWaiver(to, "piece")});

    properties.rooms[index].name = to;
    renameInWaivers(properties, from, to, hasRoomNamed(properties, from) || hasId(level, from));
    return LevelEdit{.properties = std::move(properties)};
}

std::vector<std::string> notesOnRenaming(const Level& level, const Renaming& renaming)
{
    std::vector<std::string> notes;
    if (renaming.edit.empty())
        return notes;
    if (isGeneratedId(renaming.ids.to()))
        notes.push_back(mention(renaming.ids.to()) +
                        " has the form of a generated id, so messages will give its place instead.");
    // Only a pattern's name decides where anything is placed.
    if (const std::ptrdiff_t moved = renaming.edit.put.empty() ? countMovedBy(level, renaming) : 0; moved > 0)
        notes.push_back(
            fmt::format("{} {} moved, since random patterns are placed in the order of their names.", moved,
                        moved == 1 ? "piece has" : "pieces have"));
    return notes;
}

} // namespace weaver
