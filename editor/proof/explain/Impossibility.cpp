#include "editor/proof/explain/Impossibility.h"

#include "editor/proof/explain/Shortfall.h"

#include <algorithm>
#include <bit>

namespace weaver::proof {
namespace {

/// Traces a lost level back to its cause, by asking what would be reached if doors were open. Each `why`
/// function returns the innermost obstacle, and leaves the doors on the way to it in `m_doors`.
class ObstacleFinder {
public:
    ObstacleFinder(const ReachModel& model, const State& from, const ReachableSet& reached, Budget& budget)
        : m_model(model), m_world(model.world()), m_from(from), m_reached(reached), m_budget(budget)
    {
    }

    Obstacles run()
    {
        const Obstacle cause = whyNoWin();
        m_doors.push_back(cause);
        m_doors.front().absent = m_absent;
        return std::move(m_doors);
    }

private:
    Obstacle whyNoWin()
    {
        const SearchProblem& problem = m_model.problem();
        const BitRange shards = m_world.wiring().shards;
        for (std::uint32_t flag = shards.first; problem.task().allShards && flag < shards.end; ++flag)
            if (!m_reached.mayBeSet(flag))
                return whyUnreached(m_world.wiring().owners[flag], steerable());
        const PieceIndex end = problem.roomEnd();
        if (end != kNoPiece && m_reached.touchers(end) == 0)
            return whyUnreached(end, steerable());
        if (end == kNoPiece && m_model.goals().empty())
            return {ObstacleKind::NoGoal};
        if (const PieceIndex place = meetingPlace(); place != kNoPiece && !m_reached.mayWin()) {
            m_absent = m_reached.firstAbsentFrom(place);
            if (m_absent)
                return canSteer(*m_absent) ? whyUnreached(place, bitOf(*m_absent))
                                           : Obstacle{ObstacleKind::NoSwap, kNoPiece, bitOf(*m_absent)};
        }
        if (end != kNoPiece || m_reached.mayWin())
            return whyNotInOnePlay();

        const PieceIndex goal = m_model.goals().front();
        const std::uint8_t winners = m_model.winnersAt(goal);
        if (winners == 0)
            return {ObstacleKind::WrongActor, goal};
        if (!m_model.isForAll(goal))
            return whyUnreached(goal, winners);
        const auto actors = m_world.actors();
        const Actor missing = *std::ranges::find_if(
            actors, [&](Actor actor) { return (m_reached.touchers(goal) & bitOf(actor)) == 0; });
        if (!problem.allows(Action::Swap) && missing != m_from.active)
            return {ObstacleKind::GoalNeedsSwap, goal};
        return whyUnreached(goal, bitOf(missing));
    }

    /// Where all must arrive, if they must, and one of them may.
    PieceIndex meetingPlace() const
    {
        const SearchProblem& problem = m_model.problem();
        if (!problem.needsAll())
            return kNoPiece;
        if (problem.roomEnd() != kNoPiece)
            return problem.roomEnd();
        const auto goals = m_model.goals();
        const auto goal =
            std::ranges::find_if(goals, [&](PieceIndex one) { return m_reached.mayWinAt(one); });
        return goal != goals.end() ? *goal : kNoPiece;
    }

    /// A bit for each actor that the player can control.
    std::uint8_t steerable() const
    {
        std::uint8_t actors = 0;
        for (const Actor actor : m_world.actors())
            if (actor == m_from.active || m_model.problem().allows(Action::Swap))
                actors |= bitOf(actor);
        return actors;
    }

    bool canSteer(Actor actor) const { return (steerable() & bitOf(actor)) != 0; }

    Obstacle whyNotInOnePlay() const
    {
        for (const Lock& lock : m_world.wiring().locks)
            if (lock.keys.size() > 0 && lock.keys.size() < lock.doors.size())
                return {ObstacleKind::TooFewKeys, m_world.wiring().owners[lock.keys.first]};
        return {ObstacleKind::NoWayOn};
    }

    std::optional<ReachableSet> reachedWithOpen(std::span<const std::uint32_t> flags)
    {
        ReachableSet reached{m_model, m_from};
        for (const std::uint32_t flag : flags)
            reached.open(flag);
        return expandOverKeyChoices(std::move(reached), m_budget, false);
    }

    /// Whether the door already opens, perhaps at the cost of a cast. It must not be assumed open, because
    /// that would leave its cast free for another door.
    bool mayTakeACast(std::uint32_t door) const
    {
        return m_model.problem().allows(Action::Cast) && door >= m_world.wiring().gates.first &&
               std::ranges::all_of(m_world.actors(),
                                   [&](Actor actor) { return m_reached.isOpenFor(door, actor); });
    }

    Obstacle whyUnreached(PieceIndex target, std::uint8_t actors)
    {
        const auto reaches = [&](const std::optional<ReachableSet>& reached) {
            return reached && (reached->touchers(target) & actors) != 0;
        };
        std::vector<std::uint32_t> open;
        for (const BitRange doors : {m_world.wiring().lockedDoors, m_world.wiring().gates})
            for (std::uint32_t flag = doors.first; flag < doors.end; ++flag)
                if (!mayTakeACast(flag))
                    open.push_back(flag);
        const std::optional<ReachableSet> unbarred = open.empty() ? m_reached : reachedWithOpen(open);
        if (unbarred && !reaches(unbarred))
            return findTerrainObstacle(m_model, *unbarred, target, actors, m_budget);

        // Shut the doors that are in the way again, until one turns out to matter.
        constexpr std::size_t kMostTried = 12;
        std::vector<PieceIndex> doors = m_reached.doorsInTheWay();
        doors.resize(std::min(doors.size(), kMostTried));
        for (const PieceIndex door : doors) {
            std::erase(open, m_world.piece(door).flag);
            if (!reaches(reachedWithOpen(open)) && !m_budget.exhausted())
                return whyShut(
                    {.kind = ObstacleKind::Door, .target = target, .actors = actors, .door = door});
        }
        return {ObstacleKind::OutOfReach, target, actors};
    }

    Obstacle whyShut(Obstacle behind)
    {
        constexpr std::size_t kDeepest = 6;
        const Piece& door = m_world.piece(behind.door);
        const auto sameDoor = [&](const Obstacle& other) {
            return m_world.piece(other.door).flag == door.flag;
        };
        if (!m_doors.empty() && sameDoor(m_doors.back()))
            behind.kind = ObstacleKind::OwnDoor;
        if (m_doors.size() >= kDeepest || std::ranges::any_of(m_doors, sameDoor))
            return behind;
        m_doors.push_back(behind);
        return door.type == EntityType::LockedDoor ? whyLocked(behind.door)
                                                   : whyUntriggered(behind.door, behind.actors);
    }

    Obstacle whyLocked(PieceIndex door)
    {
        const Lock& lock = m_world.wiring().locks[m_world.piece(door).row];
        for (std::uint32_t flag = lock.keys.first; flag < lock.keys.end; ++flag)
            if (!m_reached.mayBeSet(flag))
                return whyUnreached(m_world.wiring().owners[flag], steerable());
        return {lock.keys.size() == 0 ? ObstacleKind::NoKey : ObstacleKind::NoKeyLeft, door};
    }

    Obstacle whyUntriggered(PieceIndex door, std::uint8_t entrants)
    {
        const SearchProblem& problem = m_model.problem();
        const Channel& channel = m_world.wiring().channels[m_world.piece(door).row];
        if (channel.lasting.size() + channel.momentary.size() == 0)
            return {ObstacleKind::NoTrigger, door};
        const bool needsAll = m_world.piece(door).flag == channel.all.flag;
        PieceIndex missed = kNoPiece;
        PieceIndex plate = kNoPiece;
        for (const BitRange triggers : {channel.lasting, channel.momentary})
            for (std::uint32_t flag = triggers.first; flag < triggers.end; ++flag)
                (m_reached.mayBeSet(flag) ? plate : missed) = m_world.wiring().owners[flag];

        // The plates can be pressed, but not kept down.
        if (plate != kNoPiece && (!needsAll || missed == kNoPiece))
            return {.kind = needsAll && channel.momentary.size() > 1 ? ObstacleKind::ManyPlates
                            : std::has_single_bit(steerable())       ? ObstacleKind::NoHolder
                                                                     : ObstacleKind::HolderCutOff,
                    .target = plate,
                    .actors = static_cast<std::uint8_t>(entrants & m_reached.touchers(plate)),
                    .needed = needsAll ? channel.momentary.size() : 1,
                    .hasGhosts = canSteer(Actor::Light),
                    .mostCasts = problem.task().most[Action::Cast]};

        const bool isSwitch = m_model.capability(m_world.piece(missed)) == Capability::ShadowSetsFlag;
        if (isSwitch && !canSteer(Actor::Shadow))
            return {ObstacleKind::NeedsShadow, missed};
        if (isSwitch ? problem.allows(Action::Throw) : problem.allows(Action::Cast) && canSteer(Actor::Light))
            m_doors.back().missedFromAfar = missed;
        return whyUnreached(missed, isSwitch ? bitOf(Actor::Shadow) : steerable());
    }

    const ReachModel& m_model;
    const World& m_world;
    const State& m_from;
    const ReachableSet& m_reached;
    Budget& m_budget;
    /// The doors that are being explained, the outermost first.
    Obstacles m_doors;
    std::optional<Actor> m_absent;
};

} // namespace

bool isUnwinnable(const ReachModel& model, const State& from, Budget& budget)
{
    const auto reached = expandOverKeyChoices({model, from}, budget, true);
    return reached && !reached->mayWin();
}

Obstacles findObstacles(const ReachModel& model, const State& from, Budget& budget)
{
    const auto reached = expandOverKeyChoices({model, from}, budget, false);
    return reached ? ObstacleFinder{model, from, *reached, budget}.run() : Obstacles(1);
}

std::optional<Obstacle> disproveByOrder(const ReachModel& model, const State& from, bool damage,
                                        Budget& budget)
{
    const std::optional<PieceIndex> last = refuteEveryOrder({model, from, damage}, budget);
    if (!last)
        return std::nullopt;
    return Obstacle{*last == kNoPiece ? ObstacleKind::NoOrder : ObstacleKind::NoWayBack, *last};
}

} // namespace weaver::proof
