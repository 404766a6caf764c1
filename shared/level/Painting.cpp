#include "shared/level/Painting.h"

#include "shared/core/Partition.h"
#include "shared/core/Text.h"
#include "shared/level/Limits.h"
#include "shared/level/PaintingParts.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/Patterns.h"

#include <fmt/core.h>

#include <map>
#include <memory>

namespace weaver {
namespace painting {
namespace {

constexpr std::array kSingleWorlds{Worlds::Normal, Worlds::Mirror};
/// In the order of kSingleWorlds.
using PerWorld = std::array<Region, 2>;

/// Cuts an area into rows of at most a tile.
std::vector<Box> rowsOf(const Region& area)
{
    std::vector<Box> rows;
    for (const Box& box : area.boxes())
        for (Unit top = box.top; top < box.bottom; top += kUnitsPerTile)
            rows.push_back({box.left, top, box.right, std::min(top + kUnitsPerTile, box.bottom)});
    return rows;
}

/// The columns of the box in which the area has any part.
Region columnsOf(const Box& box, const Region& area)
{
    std::vector<Box> columns;
    for (const Box& part : area.boxes())
        columns.push_back({part.left, box.top, part.right, box.bottom});
    return Region{std::move(columns)};
}

/// The part of a piece that a stroke must reach to cut it: what is drawn of it.
Box targetOf(EntityType type, Box box)
{
    if (type == EntityType::Ledge)
        box.bottom = box.top + 1;
    else if (type == EntityType::Spikes)
        box.top += box.height() / 2;
    return box;
}

/// Works out the parts that one stroke leaves.
class Cutter {
public:
    Cutter(const TerrainStroke& stroke, const Region& area) : m_ground(stroke.ground)
    {
        for (std::size_t world = 0; world < kSingleWorlds.size(); ++world)
            if (sharesAWorld(stroke.worlds, kSingleWorlds[world]))
                m_area[world] = area;
        if (m_ground && liesInRows(*m_ground))
            for (const Box& row : rowsOf(area))
                m_rows[lineOf(row)] = row;
    }

    /// Keeps the paint off these pieces. This and `paint` return false if the pieces are too intricate.
    bool spare(std::span<const Part> kept)
    {
        const auto spared = coverByWorld(kept, [](const Part& piece) { return piece.box; });
        for (std::size_t world = 0; spared && world < m_area.size(); ++world)
            m_area[world] = m_area[world] - (*spared)[world];
        return spared.has_value();
    }

    /// Adds the fresh paint: where no piece of its type lies in either world.
    bool paint(std::span<const Part> nearby)
    {
        const auto held = coverByWorld(
            nearby, [this](const Part& piece) { return piece.type == m_ground ? coverOf(piece) : Box{}; });
        if (!held)
            return false;
        PerWorld fresh;
        for (std::size_t world = 0; world < m_area.size(); ++world) {
            m_lacking[world] = m_area[world] - (*held)[world];
            fresh[world] = m_lacking[world] - (*held)[1 - world];
        }
        addParts({.type = *m_ground}, fresh);
        return true;
    }

    void cut(const Part& piece)
    {
        const bool grows = piece.type == m_ground;
        std::array<bool, 2> in{};
        std::array<bool, 2> changes{};
        bool remains = grows;
        for (std::size_t world = 0; world < in.size(); ++world) {
            in[world] = sharesAWorld(piece.worlds, kSingleWorlds[world]);
            changes[world] = grows ? !in[world] && m_lacking[world].overlaps(coverOf(piece))
                                   : in[world] && m_area[world].overlaps(targetOf(piece.type, piece.box));
            remains = remains || (in[world] && !m_area[world].contains(piece.box));
        }
        if (!changes[0] && !changes[1]) {
            if (grows && (isReachedIn(0, piece.box) || isReachedIn(1, piece.box))) {
                pieces.push_back(piece.source);
                parts.push_back(piece);
            }
            return;
        }

        pieces.push_back(piece.source);
        PerWorld after;
        for (std::size_t world = 0; remains && world < in.size(); ++world) {
            if (in[world])
                after[world] = Region{piece.box};
            if (!changes[world])
                continue;
            Region reached =
                grows ? m_lacking[world] & coverOf(piece) : m_area[world] & targetOf(piece.type, piece.box);
            if (liesInRows(piece.type))
                reached = columnsOf(piece.box, reached);
            after[world] = grows ? std::move(reached) : after[world] - reached;
        }
        const auto first = std::ssize(parts);
        if (remains)
            addParts({.type = piece.type, .source = piece.source}, after);
        const auto heir =
            std::ranges::max_element(parts.begin() + first, parts.end(), {}, [&](const Part& part) {
                return std::pair{part.worlds == piece.worlds, areaOf(part.box)};
            });
        if (heir != parts.end())
            heir->keepsId = true;
        else
            gone.push_back(piece.source);
    }

    /// The pieces that the parts replace, and those of them that leave no part.
    std::vector<const Entity*> pieces;
    std::vector<const Entity*> gone;
    std::vector<Part> parts;

private:
    Unit lineOf(const Box& row) const { return m_ground == EntityType::Ledge ? row.top : row.bottom; }

    /// Where a piece of the stroke's type makes paint needless. A row does so only for paint on its own line.
    Box coverOf(const Part& piece) const
    {
        if (!liesInRows(piece.type))
            return piece.box;
        const auto row = m_rows.find(lineOf(piece.box));
        return row == m_rows.end()
                   ? Box{}
                   : Box{piece.box.left, row->second.top, piece.box.right, row->second.bottom};
    }

    /// Whether the stroke overlaps the box, or adds paint along one of its sides.
    bool isReachedIn(std::size_t world, const Box& box) const
    {
        const Region& added = m_lacking[world];
        return m_area[world].overlaps(box) ||
               added.overlaps({box.left - 1, box.top, box.right + 1, box.bottom}) ||
               added.overlaps({box.left, box.top - 1, box.right, box.bottom + 1});
    }

    template <class BoxOf>
    static std::optional<PerWorld> coverByWorld(std::span<const Part> all, BoxOf boxOf)
    {
        std::array<std::vector<Box>, 2> boxes;
        for (const Part& piece : all)
            for (std::size_t world = 0; world < boxes.size(); ++world)
                if (sharesAWorld(piece.worlds, kSingleWorlds[world]))
                    boxes[world].push_back(boxOf(piece));
        const bool same = boxes[0] == boxes[1];
        const auto normal = Region::unionOf(std::move(boxes[0]), kMostUnionSteps);
        const auto mirror = same ? normal : Region::unionOf(std::move(boxes[1]), kMostUnionSteps);
        return normal && mirror ? std::optional{PerWorld{*normal, *mirror}} : std::nullopt;
    }

    void addParts(Part part, const PerWorld& where)
    {
        const auto add = [&](Worlds worlds, const Region& area) {
            part.worlds = worlds;
            for (const Box& box :
                 liesInRows(part.type) && part.source == nullptr ? rowsOf(area) : fewestBoxes(area)) {
                part.box = box;
                if (isLegalSize(box))
                    parts.push_back(part);
            }
        };
        if (where[0] == where[1]) {
            add(Worlds::Both, where[0]);
            return;
        }
        add(Worlds::Both, where[0] & where[1]);
        add(Worlds::Normal, where[0] - where[1]);
        add(Worlds::Mirror, where[1] - where[0]);
    }

    std::optional<EntityType> m_ground;
    PerWorld m_area;
    /// The part of the area that does not hold the stroke's type yet.
    PerWorld m_lacking;
    /// Of a stroke of ledges or spikes: a row on each line.
    std::map<Unit, Box> m_rows;
};

/// The terrain at a stroke.
struct Nearby {
    /// In the order of their ids.
    std::vector<Part> changeable;
    std::vector<Part> spared;
};

Nearby terrainAt(const TerrainView& view, const TerrainStroke& stroke, const Region& area, Painted& painted)
{
    Nearby nearby;
    bool meetsMarked = false;
    bool meetsPattern = false;
    view.forEachIn(area.bounds().grown(1), [&](const Entity& entity, Protection protection) {
        if (!isTerrain(entity.type))
            return;
        const bool alike = entity.type == stroke.ground;
        const Part piece{entity.rect.box(), entity.type, worldsOf(entity), &entity, true, false};
        if (!area.overlaps(piece.box.grown(alike && protection == Protection::None ? 1 : 0)))
            return;
        if (protection == Protection::None) {
            nearby.changeable.push_back(piece);
        } else if (sharesAWorld(piece.worlds, stroke.worlds) &&
                   !(stroke.ground && protection == Protection::RandomPattern)) {
            if (stroke.ground)
                nearby.spared.push_back(piece);
            (protection == Protection::LockedOrHidden ? meetsMarked : meetsPattern) |= !alike;
        }
    });
    const auto idOf = [](const Part& piece) -> const std::string& { return piece.source->id; };
    if (!std::ranges::is_sorted(nearby.changeable, {}, idOf))
        std::ranges::sort(nearby.changeable, {}, idOf);
    if (meetsMarked)
        painted.notes.emplace_back("Ground that is locked or hidden was left alone.");
    if (meetsPattern)
        painted.notes.emplace_back(
            "Ground that a pattern makes was left alone. Break the pattern into pieces to change it.");
    return nearby;
}

} // namespace

Error tooIntricate()
{
    return {"too many pieces lie at fractional places here; work on a smaller area"};
}

Worlds worldsOf(const Entity& entity)
{
    return entity.stated.empty() ? Worlds::Both
                                 : worldsNamed(entity.text(Field::World)).value_or(Worlds::Both);
}

bool isLegalSize(const Box& box)
{
    // Each edge may move by half a unit when it is written in tiles.
    constexpr auto kLeast = static_cast<Unit>(kLeastSize * kUnitsPerTile) + 2;
    return std::min(box.width(), box.height()) >= kLeast &&
           std::max(box.width(), box.height()) <= kMostTilesPerSide * kUnitsPerTile;
}

TerrainView viewOf(const Level& level)
{
    const std::vector<Pattern>& patterns = level.properties().patterns;
    const auto instances = std::make_shared<const std::vector<std::vector<Entity>>>(
        instancesByPattern(level.properties(), level.entities()));
    std::size_t count = level.entities().size();
    for (const std::vector<Entity>& ofOne : *instances)
        count += ofOne.size();
    return {level.properties(), count, [&level](std::string_view id) { return level.find(id) != nullptr; },
            [&level, &patterns, instances](const Box& /*area*/, const TerrainView::Visitor& visit) {
                for (const Entity& entity : level.entities())
                    visit(entity, Protection::None);
                for (std::size_t index = 0; index < patterns.size(); ++index)
                    for (const Entity& instance : (*instances)[index])
                        visit(instance, protectionOf(patterns[index]));
            }};
}

} // namespace painting

std::optional<Worlds> worldsNamed(std::string_view name)
{
    for (const Worlds worlds : {Worlds::Both, Worlds::Normal, Worlds::Mirror})
        if (equalsIgnoringCase(name, nameOf(worlds)))
            return worlds;
    return std::nullopt;
}

Protection protectionOf(const Pattern& pattern)
{
    return specOf(pattern.kind).random ? Protection::RandomPattern : Protection::Pattern;
}

Result<Painted> paintTerrain(const Level& level, const TerrainStroke& stroke)
{
    return paintTerrain(painting::viewOf(level), stroke);
}

Result<Painted> paintTerrain(const TerrainView& view, const TerrainStroke& stroke)
{
    using namespace painting;
    if (stroke.ground && !isTerrain(*stroke.ground))
        return fail(
            {fmt::format("`{}` is not terrain, so it cannot be painted", specOf(*stroke.ground).name)});
    constexpr Unit kLeast = kLeastCoordinate * kUnitsPerTile;
    constexpr Unit kMost = kMostCoordinate * kUnitsPerTile;
    const Region area =
        stroke.area & (stroke.ground ? view.properties.bounds() : Box{kLeast, kLeast, kMost, kMost});
    Painted painted;
    if (stroke.ground && area != stroke.area) {
        const std::string outside = fmt::format("outside the level, which is {} by {} tiles",
                                                view.properties.width, view.properties.height);
        if (area.empty())
            return fail({"the area lies " + outside});
        painted.notes.push_back("Nothing was painted " + outside + '.');
    }
    if (area.empty())
        return painted;

    const Nearby nearby = terrainAt(view, stroke, area, painted);
    Cutter cutter{stroke, area};
    if (stroke.ground && !(cutter.spare(nearby.spared) && cutter.paint(nearby.changeable)))
        return fail(tooIntricate());
    for (const Part& piece : nearby.changeable)
        cutter.cut(piece);

    const Mentions mentions{view.properties};
    mergeParts(cutter.parts, mentions);
    noteLosses(cutter.gone, mentions, painted);
    if (const Result<> written = writeEdit(view, cutter.pieces, cutter.parts, mentions, painted); !written)
        return fail(written.error());
    return painted;
}

} // namespace weaver
