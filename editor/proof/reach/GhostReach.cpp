#include "editor/proof/reach/GhostReach.h"

#include "shared/sim/Echoes.h"

#include <algorithm>

namespace weaver::proof {
namespace {

Unit bounded(std::int64_t length)
{
    return static_cast<Unit>(std::min<std::int64_t>(length, kFarOut));
}

/// The places of a path from that index on.
std::vector<Point> placesOf(const Memory& path, Tick first)
{
    std::vector<Point> places;
    for (Tick index = first; index < path.size(); ++index)
        places.push_back(path[index]);
    return places;
}

bool anyIn(std::span<const Point> places, const Box& feet)
{
    return std::ranges::any_of(places, [&](Point place) { return feet.overlaps(pointAt(place)); });
}

} // namespace

GhostReach::GhostReach(const ReachModel& model, const State& from)
    : m_model(&model), m_isListed(model.world().pieces().size())
{
    for (const Ghost& ghost : from.ghosts)
        if (ghost.isSolid())
            addGhost(ghost);

    const SearchProblem& problem = model.problem();
    if (problem.allows(Action::Cast) && (problem.allows(Action::Swap) || from.active == Actor::Light)) {
        m_castsLeft = std::min(problem.task().most[Action::Cast].value_or(kFarOut), kFarOut);
        m_memory = placesOf(from.memory, 0);
        m_memory.push_back(from.actor(Actor::Light).feet);
        m_bounds = measure(m_memory);
        m_remembered.resize(model.space(Actor::Light).cells().size(), kFarOut);

        // Each cast may add the light's own move to that of the ghost that it rode. A platform may push it by
        // any distance, and so may an edit to the level since the memory was made.
        const bool wasMoved = !from.memory.empty() && from.memory[from.memory.size() - 1] != m_memory.back();
        const std::int64_t casts = model.world().paths().empty() && !wasMoved ? m_castsLeft : kFarOut;
        const tuning::ActorTuning& light = model.world().tuningOf(Actor::Light);
        const Unit upright = std::max(light.jump, light.fastestFall) + tuning::kGhostStep;
        m_topSpeed = {bounded(m_topSpeed.x + casts * light.run), bounded(m_topSpeed.y + casts * upright)};
    }
    m_topSpeed.y = bounded(m_topSpeed.y + tuning::kGhostStep);
    m_mostGhosts = std::min<int>(m_mostGhosts + m_castsLeft, tuning::kMostGhosts);
}

void GhostReach::addGhost(const Ghost& ghost)
{
    const std::vector<Point> path = placesOf(ghost.path, std::clamp<Tick>(ghost.age, 1, ghost.arrival) - 1);
    const Box range = measure(path);
    addRange(range);
    for (const PieceIndex plate : m_model->plates()) {
        const Box on = feetOverlapping(m_model->world(), m_model->world().piece(plate).box, Actor::Light);
        if (on.overlaps(range) && anyIn(path, on))
            list(plate, m_plates);
    }
    ++m_mostGhosts;
}

Box GhostReach::measure(std::span<const Point> path)
{
    Box range = pointAt(path.front());
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Point step = path[index] - path[index - 1];
        m_topSpeed = {std::max(m_topSpeed.x, std::abs(step.x)), std::max(m_topSpeed.y, std::abs(step.y))};
        range = range.united(pointAt(path[index]));
    }
    m_sound = m_sound && range.bottom <= m_model->space(Actor::Light).fallenRow();
    return range;
}

bool GhostReach::addCast(std::span<const Unit> highest, std::span<const CellIndex> cells, Budget& budget)
{
    // With this many casts left, a light that gets above everything is taken to climb without end.
    constexpr int kEndlessCasts = 16;
    const World& world = m_model->world();
    const ConfigSpace& space = m_model->space(Actor::Light);
    bool found = false;
    for (const CellIndex index : cells) {
        const Cell& cell = space.cell(index);
        const bool climbsOn =
            m_model->isFine() && m_castsLeft > kEndlessCasts && highest[index] < space.skyRow();
        const Unit row = climbsOn ? -kFarOut / 4 : highest[index];
        // Spikes and a fall out of the level empty the memory.
        if (cell.deadly || row >= std::min(m_remembered[index], space.fallenRow()))
            continue;
        found = found || m_model->isFine();
        m_remembered[index] = row;
        m_bounds = m_bounds->united(
            {cell.box.left, row, cell.box.right, std::min(cell.box.bottom, space.fallenRow())});
        for (const std::uint32_t zone : space.zonesOn(cell)) {
            const PieceIndex piece = space.zone(zone).piece;
            if (space.zone(zone).kind == ZoneKind::Touch && world.piece(piece).has(trait::kReflects))
                found = list(piece, m_shrines) || found;
            else if (space.zone(zone).kind == ZoneKind::Touch && world.piece(piece).has(trait::kWired))
                found = list(piece, m_plates) || found;
        }
    }
    budget.spend(std::ssize(cells) / 8 + std::ssize(m_shrines) * (1 + std::ssize(m_ranges) / 16));

    found = addRange(*m_bounds) || found;
    for (const PieceIndex shrine : m_shrines)
        found = addRange(reflection(*m_bounds, world.piece(shrine))) || found;
    if (std::exchange(m_hasCast, true) && m_shrines.empty())
        return found;

    const Unit longestPath = bounded(std::int64_t{m_topSpeed.x} * tuning::kMemoryTicks);
    for (const PieceIndex plate : m_model->plates()) {
        if (m_isListed[plate] || !budget.spend(1 + std::ssize(m_shrines) / 8))
            continue;
        const Box on = feetOverlapping(world, world.piece(plate).box, Actor::Light);
        const auto reflects = [&](PieceIndex index) {
            const Piece& shrine = world.piece(index);
            return on.sharesColumns(feetOverlapping(world, shrine.box, Actor::Light).grown(longestPath)) &&
                   mayRemember(reflection(on, shrine), budget);
        };
        if (anyIn(m_memory, on) || std::ranges::any_of(m_shrines, reflects))
            found = list(plate, m_plates) || found;
    }
    return found;
}

bool GhostReach::mayRemember(const Box& feet, Budget& budget) const
{
    return feet.overlaps(*m_bounds) &&
           (anyIn(m_memory, feet) || m_model->space(Actor::Light).reaches(m_remembered, feet, budget));
}

bool GhostReach::addRange(const Box& range)
{
    if (std::ranges::any_of(m_ranges, [&](const Box& known) { return known.united(range) == known; }))
        return false;
    std::erase_if(m_ranges, [&](const Box& known) { return known.united(range) == range; });
    m_ranges.push_back(range);
    return true;
}

bool GhostReach::list(PieceIndex piece, std::vector<PieceIndex>& pieces)
{
    if (m_isListed[piece])
        return false;
    m_isListed[piece] = true;
    pieces.push_back(piece);
    return true;
}

Box reflection(const Box& feet, const Piece& shrine)
{
    return {reflected({feet.right - 1, 0}, shrine).x, feet.top, reflected({feet.left, 0}, shrine).x + 1,
            feet.bottom};
}

Box feetOnGhostIn(const World& world, const Box& ghostFeet, Actor actor)
{
    const tuning::ActorTuning& light = world.tuningOf(Actor::Light);
    const Unit aside = (light.width + world.tuningOf(actor).width) / 2 - 1;
    return {ghostFeet.left - aside, ghostFeet.top - light.height, ghostFeet.right + aside,
            ghostFeet.bottom - light.height + tuning::kGhostStep};
}

} // namespace weaver::proof
