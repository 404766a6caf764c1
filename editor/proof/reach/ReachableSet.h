#pragma once

#include "editor/proof/reach/GhostReach.h"
#include "editor/proof/reach/StateSet.h"

namespace weaver::proof {

/// An over-approximation of all that can follow from a state, whatever the inputs: the cells that each actor
/// may be in, the pieces that it may touch, and the doors that may open for it. Whatever lies outside it is
/// proved unreachable. Copy it to try out a choice. The model must outlive it.
class ReachableSet {
public:
    /// With `damage` false, it holds only what follows without being hurt.
    ReachableSet(const ReachModel& model, const State& from, bool damage = true);

    /// Grows the set to its fixed point or, if `untilWin`, until `mayWin`. It spends no key that could
    /// also go elsewhere: see `keyChoices`. Returns false if it cannot finish, or if the level has a piece
    /// whose capability is unknown; it then proves nothing.
    [[nodiscard]] bool expand(Budget& budget, bool untilWin);

    /// The flags of the shut locked doors that a key could be spent on now.
    std::vector<std::uint32_t> keyChoices() const;
    /// Takes the door of that flag, of either kind, as open to all from now on.
    void open(std::uint32_t flag);
    /// Supposes that the actor could come to that cell.
    void assumeStandsIn(Actor actor, CellIndex cell);
    /// Supposes that no more casts are made.
    void forbidCasts() { m_ghostReach.forbidCasts(); }
    /// Adds another set of the same model. After that it can be queried, but not expanded.
    void unite(const ReachableSet& other);

    /// From now on a key, a switch, a latch or a shard counts only once it is taken, not when it is touched.
    void keepOrder() { m_keepsOrder = true; }
    /// The pieces of those kinds that are touched and not taken. Shards are left out unless a win needs them.
    std::vector<PieceIndex> untaken() const;
    void take(PieceIndex piece);
    /// Forgets where the actor may be, but for where it touches that piece.
    void restartAt(Actor actor, PieceIndex piece);
    /// Whether the actor may stand wherever it may in the other set.
    bool standsWherever(const ReachableSet& other, Actor actor) const;

    bool mayWin() const;
    bool mayWinAt(PieceIndex goal) const;
    /// The first actor that can never have arrived at that checkpoint or goal, as `hasArrived` means it.
    std::optional<Actor> firstAbsentFrom(PieceIndex end) const;
    /// A bit for each actor that may touch the piece; for a door, be in it. A plate may have kGhostBit.
    std::uint8_t touchers(PieceIndex piece) const { return m_touchers[piece]; }
    /// Whether that shard, key, switch or plate may be taken or on.
    bool mayBeSet(std::uint32_t flag) const;
    bool isOpenFor(std::uint32_t flag, Actor actor) const { return (m_open[flag] & bitOf(actor)) != 0; }
    /// kFarOut if the actor is never in that cell.
    Unit highestRowIn(Actor actor, CellIndex cell) const { return m_actors[indexOf(actor)].highest[cell]; }
    bool mayStandIn(Actor actor, CellIndex cell) const { return m_actors[indexOf(actor)].stood[cell] != 0; }
    /// Whether a ghost may carry the actor. It is then taken to go wherever there is no solid.
    bool mayBeCarried(Actor actor) const { return m_actors[indexOf(actor)].carried; }
    /// The shut doors, of either kind, that stop an actor.
    std::vector<PieceIndex> doorsInTheWay() const;

    /// What a copy costs, in ticks and, roughly, in hundreds of bytes.
    std::int64_t copyCost() const;

private:
    /// What is known of one actor.
    struct ActorReach {
        struct Kept {
            StateSet states;
            std::uint32_t next = 0;
        };
        /// By cell: the head of its list in `kept`, counted from 1.
        std::vector<std::uint32_t> first;
        std::vector<Kept> kept;
        std::vector<Unit> highest;
        /// By cell: whether all that follows from its floor, or from its moving platform, has been added.
        std::vector<std::uint8_t> stood;
        StateSets pending;
        /// The sets that a shut door holds up.
        StateSets waiting;
        bool mayBeHurt = false;
        bool carried = false;
    };

    void place(Actor actor, const State& state);
    void placeAfterRespawn(Actor actor, PieceIndex checkpoint);
    bool expandActor(Actor actor, Budget& budget);
    /// Stores the set and returns true, unless a stored one subsumes it. `work` counts the comparisons.
    bool keep(Actor actor, const StateSet& states, int& work);
    void enter(Actor actor, const Cell& cell);
    void markCarried(Actor actor);
    /// Each returns whether it found anything new.
    bool followRespawns();
    bool followThrows();
    bool followLocks();
    bool followChannel(std::size_t row, Budget& budget);
    bool followGhosts(Budget& budget);
    /// It is called only when nothing else follows.
    bool followCast(Budget& budget);
    bool openFor(std::uint32_t flag, std::uint8_t who);
    int keysToSpare(const Lock& lock) const;

    const ReachModel* m_model;
    State m_from;
    GhostReach m_ghostReach;
    bool m_damage;
    bool m_keepsOrder = false;
    bool m_inconclusive;
    std::array<ActorReach, kActorCount> m_actors;
    std::vector<std::uint8_t> m_touchers;
    /// By flag: a bit for each actor that the door may let in, and one more for a throw.
    std::vector<std::uint8_t> m_open;
    /// By flag: a bit for each actor that may touch a piece that has it, and kGhostBit.
    std::vector<std::uint8_t> m_flagTouchers;
    /// Firing zones that were reached, and whose switch is not set yet.
    std::vector<std::uint32_t> m_shots;
    /// The checkpoints whose respawn has been followed; kNoPiece for the starts.
    std::vector<PieceIndex> m_respawns;
};

/// Expands the set for every way to spend the keys, and unites the results; or, if `untilWin`, returns the
/// first that may win. None if it cannot finish.
std::optional<ReachableSet> expandOverKeyChoices(ReachableSet reached, Budget& budget, bool untilWin);

/// A finer argument than `expandOverKeyChoices`, and a slower one: whoever takes a key has to go on from
/// where it lay. If it shows that there is no win, it returns the piece at which the longest order ends, or
/// kNoPiece.
std::optional<PieceIndex> refuteEveryOrder(ReachableSet reached, Budget& budget);

} // namespace weaver::proof
