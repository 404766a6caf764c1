#include "editor/proof/reach/Impossibility.h"

#include "shared/sim/Names.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::proof {
namespace {

/// Finds the cause by asking what would be reached if doors were open.
class Explainer {
public:
    Explainer(const ReachModel& model, const State& from, const ReachableSet& reached, Budget& budget)
        : m_model(model), m_world(model.world()), m_from(from), m_reached(reached), m_budget(budget)
    {
    }

    Explanation run()
    {
        Explanation why = explainEnd();
        if (m_missedPlate != kNoPiece && m_model.problem().allows(Action::Cast) &&
            (anyone() & bitOf(Actor::Light)) != 0)
            why.text += fmt::format("; {} a ghost onto {}",
                                    m_model.shrines().empty() ? "there is no shrine to reflect"
                                                              : "no shrine reflects",
                                    why.text.starts_with(describePiece(m_world, m_missedPlate))
                                        ? "it"
                                        : describePiece(m_world, m_missedPlate));
        return why;
    }

private:
    Explanation explainEnd()
    {
        const SearchProblem& problem = m_model.problem();
        const BitRange shards = m_world.wiring().shards;
        for (std::uint32_t flag = shards.first; problem.task().allShards && flag < shards.end; ++flag)
            if (!m_reached.mayBeSet(flag))
                return explainPiece(m_world.wiring().owners[flag], anyone());
        const PieceIndex end = problem.roomEnd();
        if (end != kNoPiece && m_reached.touchers(end) == 0)
            return explainPiece(end, anyone());
        if (end == kNoPiece && m_model.goals().empty())
            return {"the level has no goal"};
        if (end != kNoPiece || m_reached.mayWin())
            return explainChoices();

        const PieceIndex goal = m_model.goals().front();
        const std::uint8_t winners = m_model.winnersAt(goal);
        if (winners == 0)
            return about(goal, fmt::format("the goal is for `{}`, who is never the active actor",
                                           m_world.entity(goal).text(Field::For)));
        if (!m_model.isForAll(goal))
            return explainPiece(goal, winners);
        const auto actors = m_world.actors();
        const Actor missing = *std::ranges::find_if(
            actors, [&](Actor actor) { return (m_reached.touchers(goal) & bitOf(actor)) == 0; });
        if (!problem.allows(Action::Swap) && missing != m_from.active)
            return about(goal, "the goal is for all the actors, and only one can move without a swap");
        return explainPiece(goal, bitOf(missing));
    }

    /// Those who can be steered.
    std::uint8_t anyone() const
    {
        std::uint8_t actors = 0;
        for (const Actor actor : m_world.actors())
            if (actor == m_from.active || m_model.problem().allows(Action::Swap))
                actors |= bitOf(actor);
        return actors;
    }

    Explanation about(PieceIndex piece, std::string text) const
    {
        return {std::move(text), {m_world.entity(piece).id}};
    }

    /// Each part of a win can be come to, but not all in one play.
    Explanation explainChoices() const
    {
        for (const Lock& lock : m_world.wiring().locks)
            if (lock.keys.size() > 0 && lock.keys.size() < lock.doors.size())
                return about(
                    m_world.wiring().owners[lock.keys.first],
                    fmt::format("there are too few {} keys for the doors that a win needs", lock.name));
        return {"each thing that a win needs can be reached, but there is no way on from one of them to the "
                "rest"};
    }

    std::optional<ReachableSet> reachedWithOpen(std::span<const std::uint32_t> flags)
    {
        ReachableSet reached{m_model, m_from};
        for (const std::uint32_t flag : flags)
            reached.open(flag);
        return expandOverKeyChoices(std::move(reached), m_budget, false);
    }

    /// Such a door is not held open for nothing, or its cast would be free for the next.
    bool mayTakeACast(std::uint32_t door) const
    {
        return m_model.problem().allows(Action::Cast) && door >= m_world.wiring().gates.first &&
               std::ranges::all_of(m_world.actors(),
                                   [&](Actor actor) { return m_reached.isOpenFor(door, actor); });
    }

    Explanation explainPiece(PieceIndex target, std::uint8_t actors)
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
            return explainDistance(m_model, *unbarred, target, actors, m_budget);

        // Shut the doors that are in the way again, until one turns out to matter.
        constexpr std::size_t kMostTried = 12;
        std::vector<PieceIndex> doors = m_reached.doorsInTheWay();
        doors.resize(std::min(doors.size(), kMostTried));
        for (const PieceIndex door : doors) {
            std::erase(open, m_world.piece(door).flag);
            if (!reaches(reachedWithOpen(open)) && !m_budget.exhausted())
                return explainDoor(door, target, actors);
        }
        return about(target, describePiece(m_world, target) + " is out of reach");
    }

    Explanation explainDoor(PieceIndex door, PieceIndex target, std::uint8_t actors)
    {
        constexpr std::size_t kDeepest = 6;
        const std::string name = describePiece(m_world, target);
        const auto sameDoor = [&](PieceIndex other) {
            return m_world.piece(other).flag == m_world.piece(door).flag;
        };
        if (!m_doors.empty() && sameDoor(m_doors.back()))
            return about(target, name + " is behind its own door");
        if (m_doors.size() >= kDeepest || std::ranges::any_of(m_doors, sameDoor))
            return about(target, fmt::format("{} is behind {}", name, describePiece(m_world, door)));

        m_doors.push_back(door);
        Explanation why = m_world.piece(door).type == EntityType::LockedDoor ? explainLock(door)
                                                                             : explainGate(door, actors);
        if (std::ranges::find(why.entities, m_world.entity(door).id) == why.entities.end())
            why.entities.push_back(m_world.entity(door).id);
        if (!why.text.ends_with("its own door") || !sameDoor(m_doors.back()))
            why.text = fmt::format("{} is behind {}, and {}", name, describePiece(m_world, door), why.text);
        return why;
    }

    Explanation explainLock(PieceIndex door)
    {
        const Lock& lock = m_world.wiring().locks[m_world.piece(door).row];
        if (lock.keys.size() == 0)
            return about(door, fmt::format("the level has no {} key", lock.name));
        for (std::uint32_t flag = lock.keys.first; flag < lock.keys.end; ++flag)
            if (!m_reached.mayBeSet(flag))
                return explainPiece(m_world.wiring().owners[flag], anyone());
        return about(door, fmt::format("no {} key is left for it", lock.name));
    }

    Explanation explainGate(PieceIndex door, std::uint8_t entrants)
    {
        const Channel& channel = m_world.wiring().channels[m_world.piece(door).row];
        if (channel.lasting.size() + channel.momentary.size() == 0)
            return about(door, "no switch or plate opens it");
        const bool needsAll = m_world.piece(door).flag == channel.all.flag;
        PieceIndex missed = kNoPiece;
        PieceIndex plate = kNoPiece;
        for (const BitRange triggers : {channel.lasting, channel.momentary})
            for (std::uint32_t flag = triggers.first; flag < triggers.end; ++flag)
                (m_reached.mayBeSet(flag) ? plate : missed) = m_world.wiring().owners[flag];

        if (plate != kNoPiece && (!needsAll || missed == kNoPiece))
            return explainHolding(channel, needsAll, plate, entrants);
        if (m_model.capability(m_world.piece(missed)) != Capability::ShadowSetsFlag) {
            m_missedPlate = missed;
            return explainPiece(missed, anyone());
        }
        if ((anyone() & bitOf(Actor::Shadow)) == 0)
            return about(missed, fmt::format("only Shadow can set {}", describePiece(m_world, missed)));
        Explanation why = explainPiece(missed, bitOf(Actor::Shadow));
        if (m_model.problem().allows(Action::Throw) && !why.text.ends_with("its own door"))
            why.text += "; no throw hits it either";
        return why;
    }

    /// The plates can be pressed, but not kept down.
    Explanation explainHolding(const Channel& channel, bool needsAll, PieceIndex plate,
                               std::uint8_t entrants) const
    {
        if (needsAll && channel.momentary.size() > 1)
            return about(plate,
                         fmt::format("it needs {} plates down at once, which{} leaves nobody to go through",
                                     channel.momentary.size(), limitOnGhosts()));
        const bool alone = std::has_single_bit(anyone());
        return about(plate, fmt::format("{} {} down while {} goes through{}",
                                        alone ? "nobody is left to hold" : "no other actor can come to hold",
                                        describePiece(m_world, plate),
                                        labelOf(entrants & m_reached.touchers(plate)), limitOnGhosts()));
    }

    /// Empty in a level where the light is never steered.
    std::string limitOnGhosts() const
    {
        if ((anyone() & bitOf(Actor::Light)) == 0)
            return {};
        const std::optional<int> most = m_model.problem().task().most[Action::Cast];
        if (!most)
            return fmt::format(" with at most {} ghosts", tuning::kMostGhosts);
        return *most == 0 ? " without a cast"
                          : fmt::format(" with only {} cast{}", *most, *most == 1 ? "" : "s");
    }

    static std::string labelOf(int actors)
    {
        for (const Actor actor : kAllActors)
            if (actors == bitOf(actor))
                return describeActor(actor);
        return "an actor";
    }

    const ReachModel& m_model;
    const World& m_world;
    const State& m_from;
    const ReachableSet& m_reached;
    Budget& m_budget;
    /// The doors that are being explained, the outermost first.
    std::vector<PieceIndex> m_doors;
    /// The innermost plate that is blamed because nothing can press it.
    PieceIndex m_missedPlate = kNoPiece;
};

} // namespace

bool isUnwinnable(const ReachModel& model, const State& from, Budget& budget)
{
    const auto reached = expandOverKeyChoices({model, from}, budget, true);
    return reached && !reached->mayWin();
}

std::optional<Explanation> disproveByOrder(const ReachModel& model, const State& from, bool damage,
                                           Budget& budget)
{
    const std::optional<PieceIndex> last = refuteEveryOrder({model, from, damage}, budget);
    if (!last)
        return std::nullopt;
    if (*last == kNoPiece)
        return Explanation{"there is no order in which all that a win needs can be done"};
    return Explanation{
        fmt::format("whoever goes to {} has no way back to win", describePiece(model.world(), *last)),
        {model.world().entity(*last).id}};
}

Explanation explainUnwinnable(const ReachModel& model, const State& from, Budget& budget)
{
    const auto reached = expandOverKeyChoices({model, from}, budget, false);
    return reached ? Explainer{model, from, *reached, budget}.run() : Explanation{"no inputs lead to a win"};
}

} // namespace weaver::proof
