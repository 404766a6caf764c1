#include "editor/proof/reach/ReachableSet.h"

#include "shared/sim/Damage.h"
#include "shared/sim/Shapes.h"

#include <algorithm>
#include <utility>

namespace weaver::proof {
namespace {

/// Keeps an actor's state sets under 64 MB.
constexpr std::size_t kMostStateSets = 2'000'000;

/// Whether play could leave an actor so at the end of a tick. A start that is written by hand may put it in
/// spikes or under the level, give it more than its own speed, or leave it a jump in mid-flight. The analysis
/// does not cover those.
bool isWithinTheRules(const ConfigSpace& space, const tuning::ActorTuning& figures, const ActorState& body)
{
    const Unit fastestWithAJump =
        body.grounded ? 0 : (figures.graceTicks - body.edgeGrace + 1) * figures.fallingGravity;
    if ((body.grounded || body.edgeGrace > 0) && (body.vy < 0 || body.vy > fastestWithAJump))
        return false;
    const auto isDeadly = [&](std::uint32_t zone) { return space.zone(zone).kind == ZoneKind::Deadly; };
    return std::abs(body.vx) <= figures.run && body.vy >= -figures.jump && body.vy <= figures.fastestFall &&
           body.feet.y < space.lastRow() &&
           std::ranges::none_of(space.zonesOn(space.cell(space.cellAt(body.feet))), isDeadly);
}

} // namespace

ReachableSet::ReachableSet(const ReachModel& model, const State& from, bool damage)
    : m_model(&model),
      m_from(from),
      m_ghostReach(model, from),
      m_damage(damage && model.world().rules().hearts != 1),
      m_inconclusive(!model.knowsEveryPiece() || !m_ghostReach.isSound()),
      m_touchers(model.world().pieces().size()),
      m_open(model.world().wiring().flagCount()),
      m_flagTouchers(m_open.size())
{
    const World& world = model.world();
    for (const BitRange doors : {world.wiring().lockedDoors, world.wiring().gates})
        from.flags.forEachSet(doors, [&](std::uint32_t flag) { open(flag); });
    for (const Actor actor : world.actors())
        place(actor, from);

    if (from.shadowThrow.inFlight()) {
        const Unit way = signOf(from.shadowThrow.facing) * from.shadowThrow.ticksLeft * tuning::kThrowSpeed;
        const Box path = throwBody(from.shadowThrow.centre).swept({way, 0});
        for (const Piece& piece : world.pieces())
            if (model.capability(piece) == Capability::ShadowSetsFlag && piece.box.overlaps(path))
                m_from.flags.set(piece.flag);
    }
}

void ReachableSet::place(Actor actor, const State& state)
{
    const ConfigSpace& space = m_model->space(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    own.first.resize(space.cells().size());
    own.highest.resize(space.cells().size(), kFarOut);
    own.stood.resize(space.cells().size());

    const ActorState& body = state.actor(actor);
    const CellIndex cell = space.cellAt(body.feet);
    m_inconclusive = m_inconclusive || space.cell(cell).wall ||
                     !isWithinTheRules(space, m_model->world().tuningOf(actor), body);
    const bool stands = space.cell(cell).floor && space.cell(cell).floorRow() == body.feet.y && body.vy == 0;
    if (!stands && (body.grounded || body.edgeGrace > 0 || body.vy < 0))
        leaveAnyhow(space, cell, pointAt(body.feet), own.pending);
    else
        own.pending.push_back(fallFrom(space, cell, pointAt(body.feet)));
}

void ReachableSet::assumeStandsIn(Actor actor, CellIndex cell)
{
    const ConfigSpace& space = m_model->space(actor);
    Box floor = space.cell(cell).box;
    floor.top = floor.bottom - 1;
    m_actors[indexOf(actor)].pending.push_back(fallFrom(space, cell, floor));
}

void ReachableSet::placeAfterRespawn(Actor actor, PieceIndex checkpoint)
{
    // It is lifted clear of whatever is there at the time, so it may end on top of any solid of the stack.
    const World& world = m_model->world();
    const ConfigSpace& space = m_model->space(actor);
    Point feet = respawnPoint(world, actor, checkpoint);
    for (CellIndex index = space.cellAt(feet);; feet.y = space.cell(--index).floorRow()) {
        const Cell& cell = space.cell(index);
        bool lifts = cell.wall || cell.swept;
        for (const std::uint32_t zone : space.zonesOn(cell)) {
            lifts = lifts || space.zone(zone).kind == ZoneKind::Crumble;
            if (space.zone(zone).kind != ZoneKind::Solid)
                continue;
            if (const Piece& piece = world.piece(space.zone(zone).piece); piece.type == EntityType::Door)
                open(piece.flag);
            else
                lifts = true;
        }
        if (!cell.wall)
            m_actors[indexOf(actor)].pending.push_back(fallFrom(space, index, pointAt(feet)));
        if (!lifts)
            return;
    }
}

bool ReachableSet::expand(Budget& budget, bool untilWin)
{
    const World& world = m_model->world();
    for (bool more = true; more;) {
        for (const Actor actor : world.actors())
            if (m_inconclusive || !expandActor(actor, budget))
                return false;
        if (untilWin && mayWin())
            return true;

        more = followGhosts(budget);
        more = followThrows() || more;
        more = followLocks() || more;
        for (std::size_t row = 0; row < world.wiring().channels.size(); ++row) {
            const Channel& channel = world.wiring().channels[row];
            const std::int64_t plates = channel.momentary.size();
            if (!budget.spend(1 + plates * (plates + std::ssize(m_model->doorsOf(row))) / 8))
                return false;
            more = followChannel(row, budget) || more;
        }
        more = followRespawns() || more || followCast(budget);
        if (!budget.spend(std::ssize(m_open) / 8 + std::ssize(m_shots) + std::ssize(m_model->checkpoints())))
            return false;
    }
    return true;
}

bool ReachableSet::expandActor(Actor actor, Budget& budget)
{
    const ConfigSpace& space = m_model->space(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    // An actor that never gets control only falls, rides and is pushed, unless it is still on the move.
    const ActorState& body = m_from.actor(actor);
    const bool idle = !m_model->problem().allows(Action::Swap) && actor != m_from.active && body.vx == 0 &&
                      body.vy >= 0 && body.jumpWait == 0;
    StateSets wave = std::exchange(own.waiting, {});
    wave.insert(wave.end(), own.pending.begin(), own.pending.end());

    // Breadth first, so that the larger sets tend to come first and subsume the rest.
    for (; !wave.empty(); wave.swap(own.pending)) {
        own.pending.clear();
        for (StateSet& states : wave) {
            const Cell& cell = space.cell(states.cell);
            if (own.carried && highestRow(space, states) < space.lastRow())
                states = carriedIn(space, states.cell);
            if (!space.isPassable(cell, [&](std::uint32_t flag) { return isOpenFor(flag, actor); })) {
                own.waiting.push_back(states);
                budget.spend(1);
                continue;
            }
            int work = 16;
            const bool adds = keep(actor, states, work);
            if (!budget.spend(work / 16) || own.kept.size() + own.pending.size() > kMostStateSets)
                return false;
            if (!adds)
                continue;

            if (states.phase == Phase::Carried) {
                own.stood[states.cell] = static_cast<std::uint8_t>(cell.floor || cell.swept);
                addSuccessors(space, states, own.pending);
                continue;
            }
            const auto added = std::ssize(own.pending);
            const bool lands = cell.floor && states.phase == Phase::Falling;
            if ((cell.swept || lands) && std::exchange(own.stood[states.cell], 1) == 0) {
                if (cell.swept)
                    leaveAnyhow(space, states.cell, cell.box, own.pending);
                else if (!idle)
                    leaveFloor(space, states.cell, own.pending);
            }
            addSuccessors(space, states, own.pending);
            if (idle) {
                const auto needsInput = [&](const StateSet& next) {
                    const Cell& to = space.cell(next.cell);
                    return !(cell.swept && to.swept) &&
                           (next.phase != Phase::Falling || to.box.left != cell.box.left);
                };
                own.pending.erase(std::remove_if(own.pending.begin() + added, own.pending.end(), needsInput),
                                  own.pending.end());
            }
        }
    }
    own.pending.clear();
    return true;
}

bool ReachableSet::keep(Actor actor, const StateSet& states, int& work)
{
    const ConfigSpace& space = m_model->space(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    for (std::uint32_t* link = &own.first[states.cell]; *link != 0; ++work) {
        ActorReach::Kept& kept = own.kept[*link - 1];
        if (subsumes(space.arc(), kept.states, states))
            return false;
        if (subsumes(space.arc(), states, kept.states))
            *link = kept.next;
        else
            link = &kept.next;
    }
    own.kept.push_back({states, own.first[states.cell]});
    own.first[states.cell] = static_cast<std::uint32_t>(own.kept.size());

    Unit& highest = own.highest[states.cell];
    if (highest == kFarOut)
        enter(actor, space.cell(states.cell));
    highest = std::min(highest, highestRow(space, states));
    return true;
}

void ReachableSet::enter(Actor actor, const Cell& cell)
{
    const ConfigSpace& space = m_model->space(actor);
    const SearchProblem& problem = m_model->problem();
    m_actors[indexOf(actor)].mayBeHurt |= cell.dangerous || cell.swept;
    for (const std::uint32_t index : space.zonesOn(cell)) {
        const Zone& zone = space.zone(index);
        const Piece& piece = problem.world().piece(zone.piece);
        if (zone.kind == ZoneKind::Firing) {
            if (problem.allows(Action::Throw) && (problem.allows(Action::Swap) || actor == m_from.active))
                m_shots.push_back(index);
        } else if (zone.kind == ZoneKind::Touch || piece.type == EntityType::Door) {
            m_touchers[zone.piece] |= bitOf(actor);
            if (const Capability capability = m_model->capability(piece);
                piece.has(trait::kOpens) || capability == Capability::SetsFlag ||
                capability == Capability::ShadowSetsFlag)
                m_flagTouchers[piece.flag] |= bitOf(actor);
        }
    }
}

bool ReachableSet::followRespawns()
{
    if (!m_damage || (m_model->world().rules().hearts && !m_model->hasStrayLantern() &&
                      std::ranges::none_of(m_actors, &ActorReach::mayBeHurt)))
        return false;
    const std::size_t known = m_respawns.size();
    const auto follow = [&](PieceIndex checkpoint) {
        const auto at = std::ranges::lower_bound(m_respawns, checkpoint);
        if (at != m_respawns.end() && *at == checkpoint)
            return;
        m_respawns.insert(at, checkpoint);
        for (const Actor actor : m_model->world().actors())
            placeAfterRespawn(actor, checkpoint);
    };
    follow(m_from.checkpoint);
    for (const PieceIndex checkpoint : m_model->checkpoints())
        if (m_touchers[checkpoint] != 0)
            follow(checkpoint);
    return m_respawns.size() > known;
}

bool ReachableSet::mayWinAt(PieceIndex goal) const
{
    const std::uint8_t winners = m_model->winnersAt(goal);
    const int there = m_touchers[goal] & winners;
    return there != 0 && (std::cmp_equal(there, winners) || !m_model->isForAll(goal));
}

bool ReachableSet::mayWin() const
{
    const SearchProblem& problem = m_model->problem();
    const BitRange shards = problem.world().wiring().shards;
    for (std::uint32_t flag = shards.first; problem.task().allShards && flag < shards.end; ++flag)
        if (!mayBeSet(flag))
            return false;
    const auto mayGatherAt = [&](PieceIndex end) { return !problem.needsAll() || !firstAbsentFrom(end); };
    if (const PieceIndex end = problem.roomEnd();
        end != kNoPiece && (touchers(end) != 0 || m_from.checkpoint == end) && mayGatherAt(end))
        return true;
    return std::ranges::any_of(m_model->goals(),
                               [&](PieceIndex goal) { return mayWinAt(goal) && mayGatherAt(goal); });
}

std::optional<Actor> ReachableSet::firstAbsentFrom(PieceIndex end) const
{
    const World& world = m_model->world();
    const Piece& piece = world.piece(end);
    Budget unlimited{std::numeric_limits<std::int64_t>::max()};
    for (const Actor actor : world.actors()) {
        const Box beside = feetOverlapping(world, piece.box.grown(kGoalArrivalMargin), actor);
        if ((touchers(end) & bitOf(actor)) == 0 &&
            (piece.type != EntityType::Goal ||
             !m_model->space(actor).reaches(m_actors[indexOf(actor)].highest, beside, unlimited)))
            return actor;
    }
    return std::nullopt;
}

std::vector<PieceIndex> ReachableSet::doorsInTheWay() const
{
    std::vector<PieceIndex> doors;
    for (const Actor actor : m_model->world().actors()) {
        const ConfigSpace& space = m_model->space(actor);
        for (const StateSet& states : m_actors[indexOf(actor)].waiting) {
            for (const std::uint32_t index : space.zonesOn(space.cell(states.cell))) {
                const PieceIndex door = space.zone(index).piece;
                const Piece& piece = m_model->world().piece(door);
                if (piece.has(trait::kOpens) && !isOpenFor(piece.flag, actor))
                    doors.push_back(door);
            }
        }
    }
    std::ranges::sort(doors);
    doors.erase(std::ranges::unique(doors).begin(), doors.end());
    return doors;
}

void ReachableSet::unite(const ReachableSet& other)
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
        ActorReach& own = m_actors[actor];
        const ActorReach& theirs = other.m_actors[actor];
        merge(own.highest, theirs.highest, [](Unit one, Unit two) { return std::min(one, two); });
        merge(own.stood, theirs.stood, either);
        own.carried = own.carried || theirs.carried;
        own.waiting.insert(own.waiting.end(), theirs.waiting.begin(), theirs.waiting.end());
    }
}

std::int64_t ReachableSet::copyCost() const
{
    std::size_t bytes = m_touchers.size() + 2 * m_open.size() + m_ghostReach.bytes();
    for (const ActorReach& own : m_actors)
        bytes += own.first.size() * 9 + (own.kept.size() + own.waiting.size()) * sizeof(ActorReach::Kept);
    return static_cast<std::int64_t>(1 + bytes / 100);
}

} // namespace weaver::proof
