#include "shared/core/Text.h"
#include "shared/level/Limits.h"
#include "shared/level/PaintingParts.h"
#include "shared/level/PieceNames.h"
#include "shared/level/References.h"

#include <fmt/core.h>

#include <cmath>
#include <tuple>

namespace weaver {
namespace painting {
namespace {

/// An edge in tiles. One that a designer wrote with three decimals or fewer comes back as it was written.
double tilesOf(Unit edge)
{
    const double tiles = toTiles(edge);
    if (edge % kUnitsPerTile == 0)
        return tiles;
    const double brief = std::round(tiles * 1000) / 1000;
    return toUnits(brief) == edge ? brief : tidy(tiles);
}

Entity entityOf(const Part& part)
{
    Entity entity = part.source != nullptr ? *part.source : Entity{.type = part.type};
    const double x = tilesOf(part.box.left);
    const double y = tilesOf(part.box.top);
    entity.rect = {x, y, tidy(tilesOf(part.box.right) - x), tidy(tilesOf(part.box.bottom) - y)};
    if (part.worlds != worldsOf(entity))
        entity.change(Field::World, std::string{nameOf(part.worlds)});
    if (!part.keepsId)
        entity.comments.clear();
    return entity;
}

struct NamedPart {
    const Part* part = nullptr;
    std::string id;
};

/// Gives each new part an id made from what it is and where. So a script gives the same file each time, and
/// two git branches give the same id only to the same piece. The new ids of each type come in rising order,
/// which makes a large edit several times quicker to apply.
std::vector<NamedPart> named(const TerrainView& view, std::span<const Part> parts)
{
    constexpr unsigned kSpareBits = 24;
    constexpr std::size_t kSpareDigits = kSpareBits / 4;
    std::vector<std::tuple<EntityType, Hash, const Part*>> order;
    order.reserve(parts.size());
    for (const Part& part : parts) {
        Hasher hasher;
        hasher.add(nameOf(part.worlds)).add(part.source != nullptr ? std::string_view{part.source->id} : "");
        hasher.add(part.box.left).add(part.box.top).add(part.box.right).add(part.box.bottom);
        order.emplace_back(part.type, part.keepsId ? 0 : hasher.value() >> kSpareBits, &part);
    }
    std::ranges::sort(order);

    std::unordered_set<std::string_view> patterns;
    for (const Pattern& pattern : view.properties.patterns)
        patterns.insert(pattern.id);
    std::vector<NamedPart> all;
    all.reserve(parts.size());
    // A number that is taken gives way to the next, so no two are the same.
    std::pair<EntityType, Hash> free;
    for (const auto& [type, number, part] : order) {
        std::string id = part->keepsId ? part->source->id : "";
        free = std::max(free, {type, number});
        while (!part->keepsId && (!isGeneratedId(id) || view.hasEntity(id) || patterns.contains(id)))
            id.assign(specOf(type).name).append("-").append(formatHash(free.second++), kSpareDigits);
        all.push_back({part, std::move(id)});
    }
    return all;
}

void followInProperties(const LevelProperties& old, Heirs heirs, Painted& painted)
{
    const auto startsCracked = [](const Room& room) { return room.start && !room.start->cracks.empty(); };
    if (heirs.empty() && (painted.crumbleBefore.empty() || std::ranges::none_of(old.rooms, startsCracked)))
        return;
    LevelProperties properties = old;
    passReferences(properties, Level{old, {}}, std::move(heirs));
    for (std::size_t index = 0; index < old.rooms.size(); ++index)
        if (startsCracked(old.rooms[index]))
            properties.rooms[index].start->cracks = repainted(*old.rooms[index].start, painted).cracks;
    if (properties != old)
        painted.edit.properties = std::move(properties);
}

} // namespace

Mentions::Mentions(const LevelProperties& properties)
{
    for (const Room& room : properties.rooms)
        used.insert(room.needs.uses.begin(), room.needs.uses.end());
    std::size_t count = 0;
    const auto add = [&](const std::vector<std::string>& ids) {
        const std::string mark = '#' + std::to_string(count++);
        for (const std::string& id : ids)
            lists[id] += mark;
    };
    for (const Pattern& pattern : properties.patterns)
        add(pattern.of);
    for (const Waiver& waiver : properties.intent.waivers)
        add(waiver.entities);
}

bool Mentions::isNamed(const Entity& entity) const
{
    return !entity.comments.empty() || !isGeneratedId(entity.id) || used.contains(entity.id);
}

void noteLosses(std::span<const Entity* const> gone, const Mentions& mentions, Painted& painted)
{
    constexpr std::size_t kMostNamed = 5;
    std::size_t count = 0;
    for (const Entity* entity : gone) {
        const char* with = mentions.used.contains(entity->id)    ? ", and its room no longer needs it"
                           : mentions.lists.contains(entity->id) ? ", and no mirror or waiver names it now"
                           : !entity->text(Field::Note).empty()  ? ", with its note"
                           : !entity->comments.empty()           ? ", with its comment"
                                                                 : "";
        if ((*with != '\0' || mentions.isNamed(*entity)) && ++count <= kMostNamed)
            painted.notes.push_back(fmt::format("The {} is gone{}.", describeEntity(*entity), with));
    }
    if (count > kMostNamed)
        painted.notes.push_back(
            fmt::format("So are {} more with a name, a note or a reference.", count - kMostNamed));
}

Result<> writeEdit(const TerrainView& view, std::span<const Entity* const> pieces,
                   std::span<const Part> parts, const Mentions& mentions, Painted& painted)
{
    static_assert(kMostEntities == 1'000'000);
    if (parts.size() > pieces.size() && view.entityCount + parts.size() - pieces.size() > kMostEntities)
        return fail({"it would take the level past the limit of 1,000,000 entities"});

    Heirs heirs;
    for (const Entity* piece : pieces) {
        if (mentions.lists.contains(piece->id) || mentions.used.contains(piece->id))
            heirs[piece->id] = {};
        if (piece->type == EntityType::Crumble)
            painted.crumbleBefore.push_back({piece->id, piece->rect.box()});
    }
    painted.edit.put.reserve(parts.size());
    std::vector<const Entity*> kept;
    for (NamedPart& one : named(view, parts)) {
        const Part& part = *one.part;
        std::string& id = one.id;
        if (part.keepsId)
            kept.push_back(part.source);
        if (const auto found = part.source != nullptr ? heirs.find(part.source->id) : heirs.end();
            found != heirs.end())
            found->second.insert(part.keepsId ? found->second.begin() : found->second.end(), id);
        if (part.type == EntityType::Crumble && !painted.crumbleBefore.empty())
            painted.crumbleAfter.push_back({id, part.box});
        if (!part.keepsId || part.box != part.source->rect.box() || part.worlds != worldsOf(*part.source))
            painted.edit.put.emplace_back(entityOf(part)).id = std::move(id);
    }
    std::ranges::sort(kept);
    for (const Entity* piece : pieces)
        if (!std::ranges::binary_search(kept, piece))
            painted.edit.remove.push_back(piece->id);

    std::erase_if(heirs, [](const auto& one) { return one.second == std::vector{one.first}; });
    followInProperties(view.properties, std::move(heirs), painted);
    return {};
}

} // namespace painting

Snapshot repainted(Snapshot snapshot, const Painted& painted)
{
    std::vector<SavedCrack> cracks;
    for (SavedCrack& crack : snapshot.cracks) {
        const auto old = std::ranges::find(painted.crumbleBefore, crack.id, &Painted::Place::id);
        if (old == painted.crumbleBefore.end()) {
            cracks.push_back(std::move(crack));
            continue;
        }
        const Point tile{old->box.left + crack.column * kUnitsPerTile,
                         old->box.top + crack.row * kUnitsPerTile};
        const auto holdsIt = [spot = Box{tile.x, tile.y, tile.x + 1, tile.y + 1}](
                                 const Painted::Place& place) { return place.box.overlaps(spot); };
        // Of pieces that overlap, its own comes first.
        auto now = std::ranges::find(painted.crumbleAfter, crack.id, &Painted::Place::id);
        if (now == painted.crumbleAfter.end() || !holdsIt(*now))
            now = std::ranges::find_if(painted.crumbleAfter, holdsIt);
        if (now != painted.crumbleAfter.end())
            cracks.push_back({now->id, (tile.y - now->box.top) / kUnitsPerTile,
                              (tile.x - now->box.left) / kUnitsPerTile, crack.age});
    }
    snapshot.cracks = std::move(cracks);
    return snapshot;
}

} // namespace weaver
