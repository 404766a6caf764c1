#include "editor/proof/explain/Impossibility.h"

#include "editor/proof/explain/Shortfall.h"
#include "shared/core/StableSort.h"

#include <algorithm>
#include <bit>

namespace weaver::proof {
namespace {

/// Traces a lost level back to its cause, along the ways that come nearest to working. Each `why`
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
    using Pieces = std::vector<PieceIndex>;

    /// The first obstacle of one actor's way to one target.
    struct Lead {
        Obstacle obstacle;
        Way way;
    };

    Obstacle whyNoWin()
    {
        const SearchProblem& problem = m_model.problem();
        if (const std::optional<Obstacle> fall = fallAtTheStart())
            return *fall;
        if (const Pieces shards = unset(m_world.wiring().shards); problem.task().allShards && !shards.empty())
            return whyUnreached(shards, steerable());
        const PieceIndex end = problem.roomEnd();
        if (end != kNoPiece && m_reached.touchers(end) == 0)
            return whyUnreached({end}, steerable());
        if (end == kNoPiece && m_model.goals().empty())
            return {ObstacleKind::NoGoal};
        if (const PieceIndex place = meetingPlace(); place != kNoPiece && !m_reached.mayWin()) {
            m_absent = m_reached.firstAbsentFrom(place);
            if (m_absent)
                return canSteer(*m_absent) ? whyUnreached({place}, bitOf(*m_absent))
                                           : Obstacle{ObstacleKind::NoSwap, kNoPiece, bitOf(*m_absent)};
        }
        if (end != kNoPiece || m_reached.mayWin())
            return whyNotInOnePlay();

        const PieceIndex goal = m_model.goals().front();
        const std::uint8_t winners = m_model.winnersAt(goal);
        if (winners == 0)
            return {ObstacleKind::WrongActor, goal};
        if (!m_model.isForAll(goal)) {
            Pieces alike;
            std::ranges::copy_if(m_model.goals(), std::back_inserter(alike), [&](PieceIndex other) {
                return m_model.winnersAt(other) == winners && !m_model.isForAll(other);
            });
            return whyUnreached(alike, winners);
        }
        const auto actors = m_world.actors();
        const Actor missing = *std::ranges::find_if(
            actors, [&](Actor actor) { return (m_reached.touchers(goal) & bitOf(actor)) == 0; });
        if (!problem.allows(Action::Swap) && missing != m_from.active)
            return {ObstacleKind::GoalNeedsSwap, goal};
        return whyUnreached({goal}, bitOf(missing));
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

    const SpanGraph& graphOf(Actor actor)
    {
        std::optional<SpanGraph>& graph = m_graphs[indexOf(actor)];
        if (!graph) {
            graph.emplace(m_model, actor);
            m_budget.spend(std::ssize(graph->spans()));
        }
        return *graph;
    }

    /// The pieces of those flags that are never taken or on.
    Pieces unset(BitRange flags) const
    {
        Pieces pieces;
        for (std::uint32_t flag = flags.first; flag < flags.end; ++flag)
            if (!m_reached.mayBeSet(flag))
                pieces.push_back(m_world.wiring().owners[flag]);
        return pieces;
    }

    /// The actors that have nothing under their start, and come to no floor.
    std::optional<Obstacle> fallAtTheStart()
    {
        std::optional<Obstacle> fall;
        for (const Actor actor : m_world.actors()) {
            const Point start = m_from.actor(actor).feet;
            if (m_from.actor(actor).grounded || start != m_model.problem().start().actor(actor).feet)
                continue;
            const SpanGraph& graph = graphOf(actor);
            if (graph.standUnder(start) != kNoStand ||
                std::ranges::any_of(graph.stands(), [&](const Stand& any) {
                    return !any.isDeadly && m_reached.mayStandIn(actor, any.cell);
                }))
                continue;
            if (!fall) {
                const SpanIndex air = graph.spanAt(start);
                const Point end{start.x, air == kNoSpan ? start.y : graph.spans()[air].box.bottom - 1};
                fall = {.kind = ObstacleKind::Fall,
                        .blocker = graph.barrierBetween(end, end + Point{0, 1}),
                        .from = pointAt(start),
                        .to = pointAt({end.x, std::max(start.y, std::min(end.y, m_world.bounds().bottom))})};
            }
            fall->actors |= bitOf(actor);
        }
        return fall;
    }

    /// What put an actor on the wrong side of that wall, if its start is inside a solid.
    std::optional<Obstacle> buriedAtTheStart(const Obstacle& wall)
    {
        for (const Actor actor : m_world.actors()) {
            const Point marker = m_world.piece(m_world.pieceOf(actor)).box.feet();
            const Point start = m_from.actor(actor).feet;
            if (wall.kind != ObstacleKind::WalledOff || (wall.actors & bitOf(actor)) == 0 ||
                start.x != marker.x || start.y >= marker.y)
                continue;
            if (const PieceIndex solid = graphOf(actor).barrierBetween(marker, marker); solid != kNoPiece)
                return Obstacle{ObstacleKind::Buried, wall.target,   bitOf(actor), solid,
                                pointAt(marker),      pointAt(start)};
        }
        return std::nullopt;
    }

    /// Whether it is a wall that another of the actors already stands behind. Such a wall is usually meant to
    /// part them.
    bool isPassedByAnother(const Obstacle& wall, std::uint8_t actors)
    {
        if (wall.blocker == kNoPiece ||
            (wall.kind != ObstacleKind::Wall && wall.kind != ObstacleKind::WalledOff))
            return false;
        const Box& box = m_world.piece(wall.blocker).box;
        const Point behind{wall.from.left < box.centre().x ? box.right + kUnitsPerTile
                                                           : box.left - kUnitsPerTile,
                           wall.from.top};
        std::uint8_t there = 0;
        for (const Actor actor : m_world.actors()) {
            if ((actors & bitOf(actor)) == 0)
                continue;
            const SpanGraph& graph = graphOf(actor);
            if (const StandIndex stand = graph.standUnder(behind);
                stand != kNoStand && m_reached.mayStandIn(actor, graph.stands()[stand].cell))
                there |= bitOf(actor);
        }
        return there != 0 && (there & wall.actors) == 0;
    }

    /// The cheapest first.
    std::vector<Lead> leadsTo(const Pieces& targets, std::uint8_t actors, const WayLimits& limits)
    {
        std::vector<Lead> leads;
        for (const Actor actor : m_world.actors()) {
            if ((actors & bitOf(actor)) == 0)
                continue;
            const SpanGraph& graph = graphOf(actor);
            Budget share{m_budget, kWaySearchBudget};
            const Ways ways = findWays(graph, m_reached, targets, limits, share);
            m_wasCutShort = m_wasCutShort || share.exhausted();
            for (std::size_t index = 0; index < ways.size(); ++index)
                if (ways[index])
                    leads.push_back({obstacleOf(graph, *ways[index]->first, targets[index]), *ways[index]});
        }
        for (Lead& lead : leads)
            if (isPassedByAnother(lead.obstacle, actors))
                lead.way.cost += std::int64_t{3} * kUnitsPerTile;
        stableSort(leads, {}, [](const Lead& lead) { return lead.way.cost; });
        return leads;
    }

    bool isBeingExplained(PieceIndex door) const
    {
        return door != kNoPiece && std::ranges::any_of(m_doors, [&](const Obstacle& other) {
                   return m_world.piece(other.door).flag == m_world.piece(door).flag;
               });
    }

    /// For targets behind their own door: a way round it that fails by one small jump. Such a door is a short
    /// cut, to be opened from behind. A jump beside the door would only be a way over it.
    std::optional<Obstacle> wayRound(const Pieces& targets, std::uint8_t actors, const Box& door)
    {
        std::vector<std::uint32_t> barred;
        barred.reserve(m_doors.size());
        for (const Obstacle& shut : m_doors)
            barred.push_back(m_world.piece(shut.door).flag);
        for (const auto& [jump, way] : leadsTo(targets, actors, {barred, false}))
            if (way.obstacles == 1 &&
                (jump.kind == ObstacleKind::Gap || jump.kind == ObstacleKind::HighFloor) &&
                jump.needed - jump.possible <= std::int64_t{2} * kUnitsPerTile &&
                !jump.to.sharesColumns(door.grown(4 * kUnitsPerTile)))
                return jump;
        return std::nullopt;
    }

    /// For a target that no way leads to: one that is buried, or far into a solid.
    Obstacle whyCutOff(PieceIndex target, std::uint8_t actors)
    {
        if (m_wasCutShort)
            return {ObstacleKind::OutOfReach, target, actors};
        const Point place = m_world.piece(target).box.feet();
        const SpanGraph& graph = graphOf(kAllActors[static_cast<std::size_t>(std::countr_zero(actors))]);
        const PieceIndex around = graph.barrierBetween(place, place);
        const bool isSpiked = around != kNoPiece && m_world.piece(around).type == EntityType::Spikes;
        return {isSpiked ? ObstacleKind::Spikes : ObstacleKind::WalledOff, target, actors, around};
    }

    /// Why none of the actors comes to any of the targets.
    Obstacle whyUnreached(const Pieces& targets, std::uint8_t actors)
    {
        const std::vector<Lead> leads = leadsTo(targets, actors, {});
        if (leads.empty())
            return whyCutOff(targets.front(), actors);

        // A trigger that is behind its own door is meant for the way back, if there is another.
        const auto isForTheWayBack = [&](const Lead& lead) {
            const auto best = std::ranges::find(leads, lead.obstacle.target,
                                                [](const Lead& other) { return other.obstacle.target; });
            return isBeingExplained(best->obstacle.door);
        };
        const auto meant = std::ranges::find_if_not(leads, isForTheWayBack);
        Obstacle first = (meant != leads.end() ? *meant : leads.front()).obstacle;
        if (meant == leads.end())
            first = wayRound(targets, actors, m_world.piece(first.door).box).value_or(first);
        if (first.kind == ObstacleKind::Door) {
            first.actors = actors;
            return whyShut(first);
        }
        for (const auto& [other, way] : leads)
            if (first.needed == 0 && other.kind == first.kind && other.blocker == first.blocker)
                first.actors |= other.actors;
        if (const std::optional<Obstacle> buried = buriedAtTheStart(first))
            return *buried;
        if (first.kind == ObstacleKind::WalledOff && first.blocker != kNoPiece &&
            !leadsTo({first.target}, actors, {.mayDig = false}).empty())
            first.kind = ObstacleKind::Wall;
        return first;
    }

    Obstacle whyShut(Obstacle behind)
    {
        constexpr std::size_t kDeepest = 6;
        const Piece& door = m_world.piece(behind.door);
        if (!m_doors.empty() && m_world.piece(m_doors.back().door).flag == door.flag)
            behind.kind = ObstacleKind::OwnDoor;
        if (m_doors.size() >= kDeepest || isBeingExplained(behind.door))
            return behind;
        m_doors.push_back(behind);
        return door.type == EntityType::LockedDoor ? whyLocked(behind.door)
                                                   : whyUntriggered(behind.door, behind.actors);
    }

    Obstacle whyLocked(PieceIndex door)
    {
        const Lock& lock = m_world.wiring().locks[m_world.piece(door).row];
        if (const Pieces keys = unset(lock.keys); !keys.empty())
            return whyUnreached(keys, steerable());
        return {lock.keys.size() == 0 ? ObstacleKind::NoKey : ObstacleKind::NoKeyLeft, door};
    }

    Obstacle whyUntriggered(PieceIndex door, std::uint8_t entrants)
    {
        const SearchProblem& problem = m_model.problem();
        const Channel& channel = m_world.wiring().channels[m_world.piece(door).row];
        if (channel.lasting.size() + channel.momentary.size() == 0)
            return {ObstacleKind::NoTrigger, door};
        const bool needsAll = m_world.piece(door).flag == channel.all.flag;
        Pieces missed = unset(channel.lasting);
        const bool onlyPlatesAreMissed = missed.empty();
        std::ranges::copy(unset(channel.momentary), std::back_inserter(missed));
        PieceIndex plate = kNoPiece;
        for (const BitRange triggers : {channel.lasting, channel.momentary})
            for (std::uint32_t flag = triggers.first; flag < triggers.end; ++flag)
                plate = m_reached.mayBeSet(flag) ? m_world.wiring().owners[flag] : plate;
        if (plate != kNoPiece && (needsAll ? missed.empty() : onlyPlatesAreMissed))
            return whyNotHeld(plate, needsAll ? channel.momentary.size() : 1, entrants);

        const auto isSwitch = [&](PieceIndex piece) {
            return m_model.capability(m_world.piece(piece)) == Capability::ShadowSetsFlag;
        };
        const auto onlyForShadow = std::ranges::find_if(missed, isSwitch);
        if (!canSteer(Actor::Shadow) && onlyForShadow != missed.end() &&
            (needsAll || std::ranges::all_of(missed, isSwitch)))
            return {ObstacleKind::NeedsShadow, *onlyForShadow};
        const std::size_t depth = m_doors.size();
        const Obstacle cause =
            whyUnreached(missed, std::ranges::all_of(missed, isSwitch) ? bitOf(Actor::Shadow) : steerable());
        const PieceIndex trigger = (m_doors.size() > depth ? m_doors[depth] : cause).target;
        if (isSwitch(trigger) ? problem.allows(Action::Throw) && cause.needed == 0
                              : problem.allows(Action::Cast) && canSteer(Actor::Light))
            m_doors[depth - 1].missedFromAfar = trigger;
        return cause;
    }

    /// For a door whose plates can be pressed, but not kept down. It needs `count` of them.
    Obstacle whyNotHeld(PieceIndex plate, int count, std::uint8_t entrants)
    {
        const auto others = static_cast<std::uint8_t>(steerable() & ~m_reached.touchers(plate));
        if (count == 1 && others != 0) {
            const std::size_t depth = m_doors.size();
            if (const Obstacle cause = whyUnreached({plate}, others);
                cause.kind != ObstacleKind::OwnDoor && cause.kind != ObstacleKind::OutOfReach) {
                m_doors[depth - 1].needsHolder = true;
                return cause;
            }
            m_doors.resize(depth);
        }
        return {.kind = count > 1                          ? ObstacleKind::ManyPlates
                        : std::has_single_bit(steerable()) ? ObstacleKind::NoHolder
                                                           : ObstacleKind::HolderCutOff,
                .target = plate,
                .actors = static_cast<std::uint8_t>(entrants & m_reached.touchers(plate)),
                .needed = count,
                .hasGhosts = canSteer(Actor::Light),
                .mostCasts = m_model.problem().task().most[Action::Cast]};
    }

    const ReachModel& m_model;
    const World& m_world;
    const State& m_from;
    const ReachableSet& m_reached;
    Budget& m_budget;
    std::array<std::optional<SpanGraph>, kActorCount> m_graphs;
    /// The doors that are being explained, the outermost first.
    Obstacles m_doors;
    std::optional<Actor> m_absent;
    bool m_wasCutShort = false;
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
    return reached ? findObstacles(model, from, *reached, budget) : Obstacles(1);
}

Obstacles findObstacles(const ReachModel& model, const State& from, const ReachableSet& reached,
                        Budget& budget)
{
    return ObstacleFinder{model, from, reached, budget}.run();
}

Obstacles findWayBack(const ReachModel& model, const State& from, const Obstacle& obstacle, Budget& budget)
{
    if (obstacle.kind != ObstacleKind::NoWayBack)
        return {obstacle};
    // Every actor is put there, so whatever then stops them stops the one that went.
    const Point piece = model.world().piece(obstacle.target).box.feet();
    State there = from;
    for (const Actor actor : model.world().actors())
        there.actor(actor) = {.feet = piece};
    const auto reached = expandOverKeyChoices({model, there, false}, budget, true);
    if (!reached || reached->mayWin())
        return {obstacle};
    Obstacles back = findObstacles(model, there, *reached, budget);
    if (back.size() > 1 || back.front().needed <= back.front().possible)
        return {obstacle};
    back.front().wayBackFrom = obstacle.target;
    return back;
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
