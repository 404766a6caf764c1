#include "editor/proof/reach/GhostFloors.h"

#include <algorithm>

namespace weaver::proof {
namespace {

Unit gapAcross(const Box& one, const Box& other)
{
    return std::max({0, other.left - one.right, one.left - other.right});
}

} // namespace

bool GhostFloors::appliesTo(const ReachModel& model, const State& from)
{
    return model.isFine() && model.problem().allows(Action::Cast) && from.memory.empty() &&
           from.ghosts.empty();
}

GhostFloors::GhostFloors(const ReachModel& model, const State& from)
    : m_model(&model),
      m_lowestRow(model.space(Actor::Light).fallenRow()),
      m_places(model.space(Actor::Light).cells().size())
{
    const World& world = model.world();
    const ConfigSpace& space = model.space(Actor::Light);
    const tuning::ActorTuning& light = world.tuningOf(Actor::Light);
    // A rider may begin a step below the ghost's top, and a ghost's fall may gain a tick's gravity.
    m_storey = light.height - tuning::kGhostStep - light.fallingGravity;
    for (const Actor actor : world.actors())
        m_bearings[indexOf(actor)].resize(model.space(actor).cells().size());

    const ActorState& body = from.actor(Actor::Light);
    const Cell& start = space.cell(space.cellAt(body.feet));
    const bool stands = start.floor && start.floorRow() == body.feet.y && body.vy == 0;
    if (world.actors().size() > 1 || (!stands && (body.grounded || body.edgeGrace > 0 || body.vy < 0)))
        return;
    m_footholds.emplace(world, space);

    // Unless the light can drop by more than its height and still jump, no ghost's top is under every floor.
    if (const Unit dip = std::max(space.arc().dropAfter(light.graceTicks), tuning::kGhostStep);
        dip <= light.height) {
        Unit lowest = world.bounds().top;
        for (const Cell& cell : space.cells())
            lowest = cell.floor ? std::max(lowest, cell.floorRow()) : lowest;
        m_lowestRow = std::min(m_lowestRow, lowest + dip);
    }
}

void GhostFloors::noteFloor(Actor actor, CellIndex cell, Budget& budget)
{
    const Box& box = m_model->space(actor).cell(cell).box;
    if (m_footholds)
        m_footholds->add(cell, {box.left, box.bottom - 1, box.right, box.bottom}, box.bottom - 1, budget);
}

void GhostFloors::noteRide(Actor actor, CellIndex cell, const Box& part, Budget& budget)
{
    if (!m_footholds)
        return;
    m_fastestCarry = std::max(m_fastestCarry, carryAt(part.top).x);
    m_footholds->add(cell, part, std::min(groundIn(actor, cell), part.bottom - 1), budget);
}

Unit GhostFloors::groundIn(Actor actor, CellIndex cell) const
{
    return std::min(m_bearings[indexOf(actor)][cell].bottom - 1 - tuning::kGhostStep,
                    m_model->space(actor).cell(cell).floorRow());
}

Point GhostFloors::speedAt(Unit ghostRow) const
{
    const tuning::ActorTuning& light = m_model->world().tuningOf(Actor::Light);
    // A ghost that passes this row may have begun its tick a fall higher.
    const std::int64_t moves = 1 + std::max(0, m_lowestRow - ghostRow + light.fastestFall) / m_storey;
    const Unit upright = std::max({light.jump, light.fastestFall, tuning::kGhostStep}) + tuning::kGhostStep;
    const auto atMost = [](std::int64_t speed, Unit most) {
        return static_cast<Unit>(std::min<std::int64_t>({speed, most, kFarOut / 4}));
    };
    return {atMost(moves * light.run, m_topSpeed.x), atMost(moves * upright, m_topSpeed.y)};
}

Point GhostFloors::carryAt(Unit row) const
{
    return speedAt(row + m_model->world().tuningOf(Actor::Light).height - tuning::kGhostStep);
}

Point GhostFloors::carryFrom(Actor actor, const Box& feet) const
{
    const Box near = feet.grown(tuning::kGhostStep);
    bool isBorne = false;
    m_model->space(actor).forEachIn(near, [&](CellIndex cell) {
        const Box part = bearingIn(actor, cell);
        isBorne = isBorne || (!isEmpty(part) && part.overlaps(near));
    });
    return isBorne ? carryAt(near.top) + Point{0, tuning::kGhostStep} : Point{};
}

bool GhostFloors::update(const GhostReach& casts, Budget& budget)
{
    const ConfigSpace& space = m_model->space(Actor::Light);
    const Box before = m_range;
    for (const Box& range : casts.ranges())
        m_range = isEmpty(m_range) ? range : m_range.united(range);
    m_topSpeed = casts.topSpeed();
    const bool isAllNew = std::exchange(m_shrineCount, casts.shrines().size()) != casts.shrines().size();
    bool found = m_range != before;

    // The places are cut into bands of rows, each twice as high as the last, since those that are higher may
    // carry faster. Neighbours in a band are added as one.
    std::vector<Box> runs;
    const std::span<const Unit> remembered = casts.remembered();
    for (CellIndex index = 0; index < remembered.size(); ++index) {
        const Box& cell = space.cell(index).box;
        const Unit lowest = m_footholds ? m_footholds->lowestToBear(index) : space.fallenRow() - 1;
        const Box places{cell.left, remembered[index], cell.right, std::min(cell.bottom, lowest + 1)};
        if (isEmpty(places) || (std::exchange(m_places[index], places) == places && !isAllNew))
            continue;
        found = true;
        Box band{places.left, m_lowestRow - m_storey, places.right, kFarOut};
        for (std::size_t number = 0; band.bottom > places.top; ++number) {
            runs.resize(std::max(runs.size(), number + 1));
            Box& run = runs[number];
            const Box part = intersection(places, band);
            if (run.right == part.left && run.top == part.top && run.bottom == part.bottom)
                run.right = part.right;
            else if (!isEmpty(part))
                addPlaces(std::exchange(run, part), casts.shrines(), budget);
            band.bottom = std::exchange(band.top, 2 * band.top - m_lowestRow);
        }
    }
    for (const Box& run : runs)
        addPlaces(run, casts.shrines(), budget);
    budget.spend(std::ssize(remembered) / 8);
    return found;
}

void GhostFloors::addPlaces(const Box& feet, std::span<const PieceIndex> shrines, Budget& budget)
{
    if (isEmpty(feet))
        return;
    const World& world = m_model->world();
    // A rider that is stopped on its way ends no lower than the lower of the ghost's two places would put it.
    const Point speed = speedAt(feet.top);
    const auto add = [&](const Box& ghostFeet) {
        for (const Actor actor : world.actors()) {
            const Box bearing =
                widened(feetOnGhostIn(world, ghostFeet, actor), {speed.x, 0}).swept({0, -speed.y});
            int cells = 8;
            m_model->space(actor).forEachIn(bearing, [&](CellIndex cell) {
                Box& known = m_bearings[indexOf(actor)][cell];
                known = isEmpty(known) ? bearing : known.united(bearing);
                ++cells;
            });
            budget.spend(cells / 8);
        }
    };
    add(feet);
    for (const PieceIndex shrine : shrines)
        add(reflection(feet, world.piece(shrine)));
}

Box GhostFloors::bearingIn(Actor actor, CellIndex cell) const
{
    const Box& bearing = m_bearings[indexOf(actor)][cell];
    if (isEmpty(bearing))
        return {};
    return intersection(intersection(bearing, m_model->space(actor).cell(cell).box),
                        feetOnGhostIn(m_model->world(), m_range, actor));
}

bool GhostFloors::mayBeIn(const Box& feet, const GhostReach& casts, Budget& budget) const
{
    bool found = false;
    m_model->space(Actor::Light).forEachIn(feet, [&](CellIndex cell) {
        const Unit lowest = m_footholds ? m_footholds->lowestToPress(cell) : kFarOut;
        found = found || std::max(casts.remembered()[cell], feet.top) <= std::min(lowest, feet.bottom - 1);
    });
    budget.spend(1);
    return found;
}

bool GhostFloors::mayPress(PieceIndex plate, const GhostReach& casts, Budget& budget) const
{
    const World& world = m_model->world();
    const Box on = feetOverlapping(world, world.piece(plate).box, Actor::Light);
    const auto reflects = [&](PieceIndex shrine) {
        return mayBeIn(reflection(on, world.piece(shrine)), casts, budget);
    };
    return std::ranges::any_of(casts.shrines(), reflects) ||
           (mayBeIn(on, casts, budget) && !shortfallFrom(plate, casts));
}

std::optional<std::pair<Unit, Unit>> GhostFloors::shortfallFrom(PieceIndex plate,
                                                                const GhostReach& casts) const
{
    if (!m_footholds)
        return std::nullopt;
    const World& world = m_model->world();
    const tuning::ActorTuning& light = world.tuningOf(Actor::Light);
    const Piece& piece = world.piece(plate);
    const Box on = feetOverlapping(world, piece.box, Actor::Light);
    Unit needed = kFarOut;
    for (const PieceIndex door : m_model->doorsOf(piece.row))
        needed = std::min(needed, gapAcross(on, feetOverlapping(world, world.piece(door).box, Actor::Light)));

    // A ghost has left the plate, or faded, this long after the light was on it.
    constexpr std::int64_t kTicks = tuning::kMemoryTicks + tuning::kGhostStandTicks + 2;
    // One that is not reflected carries the light only to where the light was a memory ago. So a ride gains
    // ground only as the second half of a round trip within one memory, or while the memory is too short for
    // the light to have run a body's width.
    const std::int64_t shortMemory = 1 + (light.width + light.run + m_fastestCarry) / light.run;
    const std::int64_t ridden =
        casts.shrines().empty() ? std::min(kTicks, tuning::kMemoryTicks / 2 + 2 + 3 * shortMemory) : kTicks;
    const std::int64_t possible = kTicks * light.run + ridden * m_fastestCarry;
    if (needed == kFarOut || needed <= possible)
        return std::nullopt;
    return std::pair{needed, static_cast<Unit>(possible)};
}

} // namespace weaver::proof
