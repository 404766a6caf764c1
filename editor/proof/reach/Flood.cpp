#include "editor/proof/reach/Flood.h"

#include "shared/sim/Damage.h"
#include "shared/sim/Shapes.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// Keeps an actor's flights under 64 MB.
constexpr std::size_t kMostFlights = 2'000'000;

} // namespace

Flood::Flood(const Terrain& terrain, const State& from, bool damage)
    : m_terrain(&terrain),
      m_from(from),
      m_haunt(terrain, from),
      m_damage(damage && terrain.world().rules().hearts != 1),
      m_lost(!terrain.isUnderstood() || !m_haunt.isSound()),
      m_touchers(terrain.world().pieces().size()),
      m_open(terrain.world().wiring().flagCount()),
      m_flagTouchers(m_open.size())
{
    const World& world = terrain.world();
    for (const BitRange doors : {world.wiring().lockedDoors, world.wiring().gates})
        from.flags.forEachSet(doors, [&](std::uint32_t flag) { open(flag); });
    for (const Actor actor : world.actors())
        place(actor, from);

    if (from.shadowThrow.inFlight()) {
        const Unit way = signOf(from.shadowThrow.facing) * from.shadowThrow.ticksLeft * tuning::kThrowSpeed;
        const Box path = throwBody(from.shadowThrow.centre).swept({way, 0});
        for (const Piece& piece : world.pieces())
            if (terrain.effect(piece) == Effect::ShadowSetsFlag && piece.box.overlaps(path))
                m_from.flags.set(piece.flag);
    }
}

void Flood::place(Actor actor, const State& state)
{
    const Space& space = m_terrain->space(actor);
    Front& front = m_fronts[indexOf(actor)];
    front.first.resize(space.cells().size());
    front.highest.resize(space.cells().size(), kFarOut);
    front.left.resize(space.cells().size());

    const ActorState& body = state.actor(actor);
    const CellIndex cell = space.cellAt(body.feet);
    m_lost = m_lost || space.cell(cell).wall;
    const bool stands = space.cell(cell).floor && space.cell(cell).floorRow() == body.feet.y && body.vy == 0;
    if (!stands && (body.grounded || body.edgeGrace > 0 || body.vy < 0))
        leaveAnyhow(space, cell, pointAt(body.feet), front.pending);
    else
        front.pending.push_back(fallFrom(space, cell, pointAt(body.feet)));
}

void Flood::admit(Actor actor, CellIndex cell)
{
    const Space& space = m_terrain->space(actor);
    Box floor = space.cell(cell).box;
    floor.top = floor.bottom - 1;
    m_fronts[indexOf(actor)].pending.push_back(fallFrom(space, cell, floor));
}

void Flood::placeAfterRespawn(Actor actor, PieceIndex checkpoint)
{
    // It is lifted clear of whatever is there at the time, so it may end on top of any solid of the stack.
    const World& world = m_terrain->world();
    const Space& space = m_terrain->space(actor);
    Point feet = respawnPoint(world, actor, checkpoint);
    for (CellIndex index = space.cellAt(feet);; feet.y = space.cell(--index).floorRow()) {
        const Cell& cell = space.cell(index);
        bool lifts = cell.wall || cell.swept;
        for (const std::uint32_t cover : space.coversOn(cell)) {
            lifts = lifts || space.cover(cover).role == Role::Brittle;
            if (space.cover(cover).role != Role::Solid)
                continue;
            if (const Piece& piece = world.piece(space.cover(cover).piece); piece.type == EntityType::Door)
                open(piece.flag);
            else
                lifts = true;
        }
        if (!cell.wall)
            m_fronts[indexOf(actor)].pending.push_back(fallFrom(space, index, pointAt(feet)));
        if (!lifts)
            return;
    }
}

bool Flood::settle(Budget& budget, bool untilWin)
{
    const World& world = m_terrain->world();
    for (bool more = true; more;) {
        for (const Actor actor : world.actors())
            if (m_lost || !drain(actor, budget))
                return false;
        if (untilWin && mayWin())
            return true;

        more = followGhosts(budget);
        more = followThrows() || more;
        more = followLocks() || more;
        for (std::size_t row = 0; row < world.wiring().channels.size(); ++row) {
            const Channel& channel = world.wiring().channels[row];
            const std::int64_t plates = channel.momentary.size();
            if (!budget.spend(1 + plates * (plates + std::ssize(m_terrain->doorsOf(row))) / 8))
                return false;
            more = followChannel(row, budget) || more;
        }
        more = followRespawns() || more || followCast(budget);
        if (!budget.spend(std::ssize(m_open) / 8 + std::ssize(m_shots) +
                          std::ssize(m_terrain->checkpoints())))
            return false;
    }
    return true;
}

bool Flood::drain(Actor actor, Budget& budget)
{
    const Space& space = m_terrain->space(actor);
    Front& front = m_fronts[indexOf(actor)];
    // An actor that never gets control only falls, rides and is pushed, unless it is still on the move.
    const ActorState& body = m_from.actor(actor);
    const bool idle = !m_terrain->problem().allows(Action::Swap) && actor != m_from.active && body.vx == 0 &&
                      body.vy >= 0 && body.jumpWait == 0;
    Flights wave = std::exchange(front.waiting, {});
    wave.insert(wave.end(), front.pending.begin(), front.pending.end());

    // Wave by wave, so that the better flights tend to come first and leave the rest nothing to add.
    for (; !wave.empty(); wave.swap(front.pending)) {
        front.pending.clear();
        for (Flight& flight : wave) {
            const Cell& cell = space.cell(flight.cell);
            if (front.borne && highestRow(space, flight) < space.lastRow())
                flight = borneIn(space, flight.cell);
            if (!space.isPassable(cell, [&](std::uint32_t flag) { return isOpenFor(flag, actor); })) {
                front.waiting.push_back(flight);
                budget.spend(1);
                continue;
            }
            int work = 16;
            const bool adds = keep(actor, flight, work);
            if (!budget.spend(work / 16) || front.kept.size() + front.pending.size() > kMostFlights)
                return false;
            if (!adds)
                continue;

            if (flight.phase == Phase::Borne) {
                front.left[flight.cell] = static_cast<std::uint8_t>(cell.floor || cell.swept);
                spread(space, flight, front.pending);
                continue;
            }
            const auto added = std::ssize(front.pending);
            const bool lands = cell.floor && flight.phase == Phase::Falling;
            if ((cell.swept || lands) && std::exchange(front.left[flight.cell], 1) == 0) {
                if (cell.swept)
                    leaveAnyhow(space, flight.cell, cell.box, front.pending);
                else if (!idle)
                    leaveFloor(space, flight.cell, front.pending);
            }
            spread(space, flight, front.pending);
            if (idle) {
                const auto needsInput = [&](const Flight& next) {
                    const Cell& to = space.cell(next.cell);
                    return !(cell.swept && to.swept) &&
                           (next.phase != Phase::Falling || to.box.left != cell.box.left);
                };
                front.pending.erase(
                    std::remove_if(front.pending.begin() + added, front.pending.end(), needsInput),
                    front.pending.end());
            }
        }
    }
    front.pending.clear();
    return true;
}

bool Flood::keep(Actor actor, const Flight& flight, int& work)
{
    const Space& space = m_terrain->space(actor);
    Front& front = m_fronts[indexOf(actor)];
    for (std::uint32_t* link = &front.first[flight.cell]; *link != 0; ++work) {
        Front::Kept& kept = front.kept[*link - 1];
        if (subsumes(space.arc(), kept.flight, flight))
            return false;
        if (subsumes(space.arc(), flight, kept.flight))
            *link = kept.next;
        else
            link = &kept.next;
    }
    front.kept.push_back({flight, front.first[flight.cell]});
    front.first[flight.cell] = static_cast<std::uint32_t>(front.kept.size());

    Unit& highest = front.highest[flight.cell];
    if (highest == kFarOut)
        enter(actor, space.cell(flight.cell));
    highest = std::min(highest, highestRow(space, flight));
    return true;
}

void Flood::enter(Actor actor, const Cell& cell)
{
    const Space& space = m_terrain->space(actor);
    const SearchProblem& problem = m_terrain->problem();
    m_fronts[indexOf(actor)].mayBeHurt |= cell.dangerous || cell.swept;
    for (const std::uint32_t index : space.coversOn(cell)) {
        const Cover& cover = space.cover(index);
        const Piece& piece = problem.world().piece(cover.piece);
        if (cover.role == Role::Firing) {
            if (problem.allows(Action::Throw) && (problem.allows(Action::Swap) || actor == m_from.active))
                m_shots.push_back(index);
        } else if (cover.role == Role::Touch || piece.type == EntityType::Door) {
            m_touchers[cover.piece] |= bitOf(actor);
            if (const Effect effect = m_terrain->effect(piece);
                piece.has(trait::kOpens) || effect == Effect::SetsFlag || effect == Effect::ShadowSetsFlag)
                m_flagTouchers[piece.flag] |= bitOf(actor);
        }
    }
}

bool Flood::followRespawns()
{
    if (!m_damage || (m_terrain->world().rules().hearts && std::ranges::none_of(m_fronts, &Front::mayBeHurt)))
        return false;
    const std::size_t known = m_respawns.size();
    const auto follow = [&](PieceIndex checkpoint) {
        const auto at = std::ranges::lower_bound(m_respawns, checkpoint);
        if (at != m_respawns.end() && *at == checkpoint)
            return;
        m_respawns.insert(at, checkpoint);
        for (const Actor actor : m_terrain->world().actors())
            placeAfterRespawn(actor, checkpoint);
    };
    follow(m_from.checkpoint);
    for (const PieceIndex checkpoint : m_terrain->checkpoints())
        if (m_touchers[checkpoint] != 0)
            follow(checkpoint);
    return m_respawns.size() > known;
}

bool Flood::mayMeet(PieceIndex goal) const
{
    const std::uint8_t winners = m_terrain->winnersAt(goal);
    const int there = m_touchers[goal] & winners;
    return there != 0 && (there == winners || !m_terrain->isForAll(goal));
}

bool Flood::mayWin() const
{
    const SearchProblem& problem = m_terrain->problem();
    const BitRange shards = problem.world().wiring().shards;
    for (std::uint32_t flag = shards.first; problem.task().allShards && flag < shards.end; ++flag)
        if (!mayBeSet(flag))
            return false;
    if (const PieceIndex end = problem.roomEnd();
        end != kNoPiece && (touchers(end) != 0 || m_from.checkpoint == end))
        return true;
    return std::ranges::any_of(m_terrain->goals(), [&](PieceIndex goal) { return mayMeet(goal); });
}

std::vector<PieceIndex> Flood::doorsInTheWay() const
{
    std::vector<PieceIndex> doors;
    for (const Actor actor : m_terrain->world().actors()) {
        const Space& space = m_terrain->space(actor);
        for (const Flight& flight : m_fronts[indexOf(actor)].waiting) {
            for (const std::uint32_t index : space.coversOn(space.cell(flight.cell))) {
                const PieceIndex door = space.cover(index).piece;
                const Piece& piece = m_terrain->world().piece(door);
                if (piece.has(trait::kOpens) && !isOpenFor(piece.flag, actor))
                    doors.push_back(door);
            }
        }
    }
    std::ranges::sort(doors);
    doors.erase(std::ranges::unique(doors).begin(), doors.end());
    return doors;
}

void Flood::unite(const Flood& other)
{
    const auto merge = [](auto& mine, const auto& theirs, auto combine) {
        std::ranges::transform(mine, theirs, mine.begin(), combine);
    };
    const auto either = [](std::uint8_t one, std::uint8_t two) {
        return static_cast<std::uint8_t>(one | two);
    };
    merge(m_touchers, other.m_touchers, either);
    merge(m_flagTouchers, other.m_flagTouchers, either);
    merge(m_open, other.m_open, either);
    for (std::size_t actor = 0; actor < kActorCount; ++actor) {
        Front& front = m_fronts[actor];
        const Front& theirs = other.m_fronts[actor];
        merge(front.highest, theirs.highest, [](Unit one, Unit two) { return std::min(one, two); });
        merge(front.left, theirs.left, either);
        front.borne = front.borne || theirs.borne;
        front.waiting.insert(front.waiting.end(), theirs.waiting.begin(), theirs.waiting.end());
    }
}

std::int64_t Flood::weight() const
{
    std::size_t bytes = m_touchers.size() + 2 * m_open.size() + m_haunt.bytes();
    for (const Front& front : m_fronts)
        bytes += front.first.size() * 9 + (front.kept.size() + front.waiting.size()) * sizeof(Front::Kept);
    return static_cast<std::int64_t>(1 + bytes / 100);
}

} // namespace weaver::proof
