#include "shared/level/Retype.h"

#include "shared/core/Text.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"
#include "shared/level/References.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace weaver {
namespace {

/// How many pieces of a level have each channel or lock. The two kinds of name are counted together.
class LinkCounts {
public:
    explicit LinkCounts(const Level& level)
    {
        for (const Entity& piece : level.entities())
            if (const TypeSpec& spec = specOf(piece.type); spec.linkRole != LinkRole::None)
                ++(spec.linkRole == LinkRole::Source ? m_sources : m_doors)[piece.text(spec.linkField)];
    }

    int doors(const std::string& name) const { return m_doors.contains(name) ? m_doors.at(name) : 0; }
    int all(const std::string& name) const
    {
        return doors(name) + (m_sources.contains(name) ? m_sources.at(name) : 0);
    }

private:
    std::map<std::string, int> m_sources;
    std::map<std::string, int> m_doors;
};

Entity withType(const Entity& old, EntityType type, const LinkCounts& links)
{
    const TypeSpec& from = specOf(old.type);
    const TypeSpec& to = specOf(type);
    Entity piece = old;
    piece.type = type;
    std::erase_if(piece.stated, [&](const StatedField& one) { return !to.has(one.field); });
    // An unknown field of the old type may have the name of one of the new type's, and could not be saved.
    std::erase_if(piece.unknown, [&](const UnknownField& one) {
        const auto field = fieldNamed(one.name);
        return field && to.has(*field);
    });
    if (from.linkRole == LinkRole::None || to.linkRole == LinkRole::None || from.linkField == to.linkField)
        return piece;
    // The usual lock is no link unless another piece has it too.
    const std::string& name = old.text(from.linkField);
    if (name.empty() || (old.value(from.linkField) == specOf(from.linkField).fallback && links.all(name) < 2))
        return piece;
    piece.change(to.linkField, name);
    // One trigger opened all the doors of its channel, so one key must.
    if (type == EntityType::LockedDoor && links.doors(name) > 1)
        piece.set(Field::Group, name);
    return piece;
}

/// Takes the piece out of each part of the state that is not for its new type.
void dropMisfit(Snapshot& state, const Entity& old, const Entity& piece)
{
    using enum EntityType;
    const EntityType type = piece.type;
    const auto dropUnless = [&](bool fits, std::vector<std::string>& ids) {
        if (!fits)
            std::erase(ids, piece.id);
    };
    dropUnless(type == Shard || type == Key, state.collected);
    dropUnless(type == LockedDoor, state.unlocked);
    dropUnless(type == Switch || (type == Plate && piece.flag(Field::Latch)), state.switched);
    if (state.open)
        dropUnless(type == Door, *state.open);
    if (!specOf(type).isActor)
        state.actors.erase(piece.id);
    // The actors come first in both enums.
    if (state.active && indexOf(*state.active) == static_cast<std::size_t>(old.type))
        state.active = specOf(type).isActor ? std::optional{static_cast<Actor>(type)} : std::nullopt;
    if (old.type == Light) {
        state.memory.clear();
        state.ghosts.clear();
    }
    if (state.checkpoint == piece.id)
        state.checkpoint.clear();
    state.lanterns.erase(piece.id);
    std::erase_if(state.cracks, [&](const SavedCrack& crack) { return crack.id == piece.id; });
}

Error noSuchPiece(const Level& level, const std::string& id)
{
    if (const Pattern* pattern = patternBehind(level, id))
        return {fmt::format("{} is made by {}; change the type of that, or break it up first", mention(id),
                            describePattern(*pattern))};
    std::vector<std::string_view> ids;
    for (const Entity& piece : level.entities())
        ids.push_back(piece.id);
    return {fmt::format("the level has no piece {}{}", mention(id), didYouMean(id, ids))};
}

Result<> allowsRetyping(const Level& level, const std::string& id, EntityType type)
{
    const Pattern* pattern = level.find(id) == nullptr ? findPattern(level, id) : nullptr;
    if (pattern == nullptr && level.find(id) == nullptr)
        return fail(noSuchPiece(level, id));
    if (pattern != nullptr && pattern->kind == PatternKind::Mirror)
        return fail({describePattern(*pattern) + " copies other pieces; change the type of those"});
    if (pattern != nullptr && specOf(type).isActor)
        return fail({describePattern(*pattern) + " cannot repeat an actor"});
    if (const Room* room = type != EntityType::Checkpoint ? roomThatNeeds(level, id) : nullptr)
        return fail({fmt::format("room {} starts or ends at {}; give the room another checkpoint first",
                                 mention(room->name), describeId(level, id))});
    if (!specOf(type).isActor)
        return {};
    for (const Entity& other : level.entities())
        if (other.type == type && other.id != id)
            return fail(
                {fmt::format("a level holds at most one {}, and this one has it at {}, {}", specOf(type).name,
                             formatNumber(other.rect.x), formatNumber(other.rect.y))});
    for (const Pattern& mirror : level.properties().patterns)
        if (std::ranges::count(mirror.of, id) > 0)
            return fail(
                {fmt::format("{} copies {}, and cannot copy an actor; take it out of the mirror first",
                             describePattern(mirror), describeId(level, id))});
    return {};
}

} // namespace

Result<LevelEdit> retypePieces(const Level& level, std::span<const std::string> ids, EntityType type)
{
    const std::set<std::string> chosen{ids.begin(), ids.end()};
    if (specOf(type).isActor && chosen.size() > 1)
        return fail({fmt::format("a level holds at most one {}, so only one piece can become it",
                                 specOf(type).name)});
    const LinkCounts links{level};
    LevelEdit edit{.properties = level.properties()};
    for (const std::string& id : chosen) {
        if (Result<> allowed = allowsRetyping(level, id, type); !allowed)
            return fail(allowed.error());
        const Entity* old = level.find(id);
        if (old == nullptr) {
            for (Entity& item : std::ranges::find(edit.properties->patterns, id, &Pattern::id)->items)
                item = withType(item, type, links);
        } else if (old->type != type) {
            edit.put.push_back(withType(*old, type, links));
            for (Room& room : edit.properties->rooms)
                if (room.start)
                    dropMisfit(*room.start, *old, edit.put.back());
        }
    }
    if (edit.properties == level.properties())
        edit.properties.reset();
    return edit;
}

} // namespace weaver
