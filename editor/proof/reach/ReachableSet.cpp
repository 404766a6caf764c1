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
      m_flagTouchers(m_open.size()),
      m_lanternSides(model.world().lanterns().size()),
      m_newRespawns{from.checkpoint}
{
    const World& world = model.world();
    if (GhostFloors::appliesTo(model, from))
        m_ghostFloors.emplace(model, from);
    for (const Lock& lock : world.wiring().locks) {
        m_changedLocks.push_back(static_cast<std::uint32_t>(m_locks.size()));
        m_locks.push_back({from.flags.count(lock.keys), lock.doors.size()});
    }
    reviewEveryChannel();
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
    own.ridden.resize(m_ghostFloors ? space.cells().size() : 0);
    placeAmongLanterns(actor, state.actor(actor).feet, &state);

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

void ReachableSet::placeAfterRespawn(Actor actor, PieceIndex checkpoint)
{
    // It is lifted clear of whatever is there at the time, so it may end on top of any solid of the stack.
    const World& world = m_model->world();
    const ConfigSpace& space = m_model->space(actor);
    Point feet = respawnPoint(world, actor, checkpoint);
    placeAmongLanterns(actor, feet, nullptr);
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
        for (const Actor actor : world.actors()) {
            if (m_inconclusive || !expandActor(actor, budget, untilWin))
                return false;
            if (untilWin && mayWin())
                return true;
        }

        more = followGhosts(budget);
        more = followThrows() || more;
        more = followLocks() || more;
        more = followChannels(budget) || more;
        more = followRespawns() || more;
        more = std::exchange(m_hasNews, false) || more || followCast(budget);
        if (!budget.spend(1 + std::ssize(m_shots)))
            return false;
    }
    return true;
}

bool ReachableSet::isPassable(Actor actor, const Cell& cell) const
{
    return m_model->space(actor).isPassable(cell, [&](std::uint32_t flag) { return isOpenFor(flag, actor); });
}

bool ReachableSet::expandActor(Actor actor, Budget& budget, bool untilWin)
{
    const ConfigSpace& space = m_model->space(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    // An actor that never gets control only falls, rides and is pushed, unless it is still on the move. The
    // fine model follows rides as it does jumps, and so cannot leave those out.
    const ActorState& body = m_from.actor(actor);
    const bool isIdle = !m_model->problem().allows(Action::Swap) && actor != m_from.active && body.vx == 0 &&
                        body.vy >= 0 && body.jumpWait == 0 && !m_ghostFloors;
    const bool isCarried = mayBeCarried(actor);
    StateSets wave = std::exchange(own.waiting, {});
    wave.insert(wave.end(), own.pending.begin(), own.pending.end());

    // Breadth first, so that the larger sets tend to come first and subsume the rest.
    for (; !wave.empty(); wave.swap(own.pending)) {
        own.pending.clear();
        for (StateSet& states : wave) {
            const Cell& cell = space.cell(states.cell);
            if (isCarried && highestRow(space, states) < space.lastRow())
                states = carriedIn(space, states.cell);
            const bool meetsALantern = cell.guarded && lanternBarring(actor, states.cell) != kNoPiece;
            if (meetsALantern || !isPassable(actor, cell)) {
                own.mayBeHurt = own.mayBeHurt || meetsALantern;
                own.waiting.push_back(states);
                budget.spend(1);
                continue;
            }
            int work = 16;
            const bool adds = keep(actor, states, work);
            if (!budget.spend(work / 16) || own.kept.size() + own.pending.size() > kMostStateSets)
                return false;
            if (adds)
                follow(actor, states, isIdle, budget);
        }
        if (untilWin && std::exchange(m_hasTouchedAnEnd, false) && mayWin())
            return true;
    }
    own.pending.clear();
    return true;
}

void ReachableSet::follow(Actor actor, const StateSet& states, bool isIdle, Budget& budget)
{
    const ConfigSpace& space = m_model->space(actor);
    const Cell& cell = space.cell(states.cell);
    ActorReach& own = m_actors[indexOf(actor)];
    if (states.phase == Phase::Carried) {
        own.stood[states.cell] = cell.floor || cell.swept ? kOnAFloor : 0;
        addSuccessors(space, states, own.pending);
        return;
    }

    const auto added = std::ssize(own.pending);
    const bool boards = cell.swept && !m_model->isFine();
    const bool lands = cell.floor && states.phase == Phase::Falling;
    if ((boards || lands) && (own.stood[states.cell] & kOnAFloor) == 0) {
        own.stood[states.cell] |= kOnAFloor;
        if (boards)
            leaveAnyhow(space, states.cell, cell.box, own.pending);
        else if (!isIdle)
            leaveFloor(space, states.cell, own.pending);
        if (m_ghostFloors)
            m_ghostFloors->noteFloor(actor, states.cell, budget);
    }
    if (cell.swept && m_model->isFine())
        meetPlatforms(actor, states, budget);
    if (m_ghostFloors)
        boardGhosts(actor, states.cell, budget);

    const std::size_t known = own.pending.size();
    addSuccessors(space, states, own.pending);
    if (m_model->isFine())
        for (StateSet& next : std::span{own.pending}.subspan(known)) {
            next.platform = states.platform;
            comeAmongLanterns(actor, space.cell(next.cell), &cell);
        }

    if (isIdle || cell.fatal) {
        const auto isRuledOut = [&](const StateSet& next) {
            const Cell& to = space.cell(next.cell);
            const bool goesAside = to.box.left != cell.box.left;
            return (cell.fatal && goesAside) ||
                   (isIdle && !(cell.swept && to.swept) && (next.phase != Phase::Falling || goesAside));
        };
        own.pending.erase(std::remove_if(own.pending.begin() + added, own.pending.end(), isRuledOut),
                          own.pending.end());
    }
}

bool ReachableSet::keep(Actor actor, const StateSet& states, int& work)
{
    const ConfigSpace& space = m_model->space(actor);
    ActorReach& own = m_actors[indexOf(actor)];
    // A set subsumes only those of its own phase, unless it is carried. Then it holds all.
    ActorReach::Lists& lists = own.first[states.cell];
    if (lists[static_cast<std::size_t>(Phase::Carried)] != 0)
        return false;
    std::uint32_t& first = lists[static_cast<std::size_t>(states.phase)];
    const StateSet added = states;
    for (std::uint32_t* link = &first; *link != 0; work += 2) {
        ActorReach::Kept& kept = own.kept[*link - 1];
        if (subsumes(space.arc(), kept.states, added))
            return false;
        if (subsumes(space.arc(), added, kept.states))
            *link = kept.next;
        else
            link = &kept.next;
    }
    own.kept.push_back({added, first});
    first = static_cast<std::uint32_t>(own.kept.size());

    enter(actor, states.cell, highestRow(space, states));
    return true;
}

void ReachableSet::enter(Actor actor, CellIndex cell, Unit row)
{
    ActorReach& own = m_actors[indexOf(actor)];
    if (row >= own.highest[cell])
        return;
    if (actor == Actor::Light && m_ghostReach.mayCast())
        m_unremembered.push_back(cell);
    if (std::exchange(own.highest[cell], row) != kFarOut)
        return;

    const ConfigSpace& space = m_model->space(actor);
    const SearchProblem& problem = m_model->problem();
    own.mayBePushed |= space.cell(cell).swept;
    own.mayBeHurt |= space.cell(cell).dangerous || space.cell(cell).swept;
    for (const std::uint32_t index : space.zonesOn(space.cell(cell))) {
        const Zone& zone = space.zone(index);
        if (zone.kind == ZoneKind::Firing) {
            if (problem.allows(Action::Throw) && (problem.allows(Action::Swap) || actor == m_from.active))
                m_shots.push_back(index);
        } else if (zone.kind == ZoneKind::LuresLeft || zone.kind == ZoneKind::LuresRight) {
            lureLantern(zone);
        } else if (zone.kind == ZoneKind::Touch ||
                   problem.world().piece(zone.piece).type == EntityType::Door) {
            touch(zone.piece, bitOf(actor));
        }
    }
}

void ReachableSet::touch(PieceIndex piece, std::uint8_t who)
{
    if ((m_touchers[piece] & who) == who)
        return;
    const Piece& touched = m_model->world().piece(piece);
    if (m_touchers[piece] == 0 && touched.type == EntityType::Checkpoint)
        m_newRespawns.push_back(piece);
    m_touchers[piece] |= who;
    m_hasTouchedAnEnd |= touched.type == EntityType::Goal || piece == m_model->problem().roomEnd();
    if (const Capability capability = m_model->capability(touched);
        touched.has(trait::kOpens) || capability == Capability::SetsFlag ||
        capability == Capability::ShadowSetsFlag) {
        const bool wasSet = mayBeSet(touched.flag);
        m_flagTouchers[touched.flag] |= who;
        noteChange(touched, wasSet);
    }
}

bool ReachableSet::followRespawns()
{
    if (!m_damage || m_newRespawns.empty() ||
        (m_model->world().rules().hearts && !m_model->hasStrayLantern() &&
         std::ranges::none_of(m_actors, &ActorReach::mayBeHurt)))
        return false;
    for (const PieceIndex checkpoint : std::exchange(m_newRespawns, {}))
        for (const Actor actor : m_model->world().actors())
            placeAfterRespawn(actor, checkpoint);
    return true;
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
    merge(m_lanternSides, other.m_lanternSides, either);
    for (std::size_t actor = 0; actor < kActorCount; ++actor) {
        ActorReach& own = m_actors[actor];
        const ActorReach& theirs = other.m_actors[actor];
        merge(own.highest, theirs.highest, [](Unit one, Unit two) { return std::min(one, two); });
        merge(own.stood, theirs.stood, either);
        own.rides = own.rides || theirs.rides;
        own.meetings.insert(theirs.meetings.begin(), theirs.meetings.end());
        own.waiting.insert(own.waiting.end(), theirs.waiting.begin(), theirs.waiting.end());
    }
}

std::int64_t ReachableSet::copyCost() const
{
    std::size_t bytes = m_touchers.size() + 2 * m_open.size() + m_ghostReach.bytes() +
                        (m_ghostFloors ? m_ghostFloors->bytes() : 0);
    for (const ActorReach& own : m_actors)
        bytes += own.first.size() * (sizeof(ActorReach::Lists) + 5) +
                 (own.kept.size() + own.waiting.size()) * sizeof(ActorReach::Kept);
    return static_cast<std::int64_t>(1 + bytes / 100);
}

} // namespace weaver::proof
