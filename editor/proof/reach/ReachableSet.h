#pragma once

#include "editor/proof/reach/GhostFloors.h"
#include "editor/proof/reach/StateSet.h"

#include <map>

namespace weaver::proof {

/// A moving platform that an actor would reach from another, if the two were ever near enough.
struct MissedMeeting {
    Actor actor = Actor::Aria;
    PieceIndex from = kNoPiece;
    PieceIndex to = kNoPiece;
};

struct LanternInTheWay {
    Actor actor = Actor::Aria;
    PieceIndex lantern = kNoPiece;
};

/// A plate that the light touches, but no ghost holds to any purpose. Either it is `needed` from its nearest
/// door, and the light gets `possible` in a ghost's life; or both are 0, and the touch is in a fatal fall.
struct UnheldPlate {
    PieceIndex plate = kNoPiece;
    Unit needed = 0;
    Unit possible = 0;
};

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
    /// Supposes that the lantern were harmless, or that the platforms did meet. Call them before `expand`.
    void ignoreLantern(PieceIndex lantern);
    void assumeMeeting(const MissedMeeting& meeting);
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
    /// Whether a ghost may bear the actor.
    bool mayRideGhosts(Actor actor) const { return m_actors[indexOf(actor)].rides; }
    /// Whether it is therefore taken to go wherever there is no solid, as it is without GhostFloors.
    bool mayBeCarried(Actor actor) const { return mayRideGhosts(actor) && !m_ghostFloors; }
    /// What else stops one, in the fine model.
    std::vector<LanternInTheWay> lanternsInTheWay() const;
    std::vector<MissedMeeting> missedMeetings() const;
    std::vector<UnheldPlate> unheldPlates() const;

    /// What a copy costs, in ticks and, roughly, in hundreds of bytes.
    std::int64_t copyCost() const;

private:
    static constexpr std::uint8_t kOnAFloor = 1;
    static constexpr std::uint8_t kOnAPlatform = 2;

    /// What is known of one actor.
    struct ActorReach {
        struct Kept {
            StateSet states;
            std::uint32_t next = 0;
        };
        /// By Phase: the head of a list in `kept`, counted from 1.
        using Lists = std::array<std::uint32_t, 4>;
        /// By cell.
        std::vector<Lists> first;
        std::vector<Kept> kept;
        std::vector<Unit> highest;
        /// By cell: kOnAFloor once all that follows from its floor has been added, and kOnAPlatform if the
        /// fine model has it ride there. The coarse model takes a moving platform's path for a floor.
        std::vector<std::uint8_t> stood;
        StateSets pending;
        /// The sets that a shut door or a lantern holds up.
        StateSets waiting;
        /// By cell, with GhostFloors: the part from which all that follows a ride on a ghost has been added.
        std::vector<Box> ridden;
        /// The same for the cells into which it may get out of spikes that a ghost has carried it into.
        std::map<CellIndex, Box> escapes;
        /// By two rows of World::paths(): whether it may get from the first platform to the second.
        std::map<std::pair<std::uint32_t, std::uint32_t>, bool> meetings;
        bool mayBeHurt = false;
        bool mayBePushed = false;
        bool rides = false;
    };

    /// For one lock: the keys that may be held and are not spent, and the doors that are still shut.
    struct LockCount {
        int spareKeys = 0;
        int shutDoors = 0;
    };

    void place(Actor actor, const State& state);
    void placeAfterRespawn(Actor actor, PieceIndex checkpoint);
    bool expandActor(Actor actor, Budget& budget, bool untilWin);
    /// Adds what follows from a set that has just been kept.
    void follow(Actor actor, const StateSet& states, bool isIdle, Budget& budget);
    bool isPassable(Actor actor, const Cell& cell) const;
    /// Stores the set and returns true, unless a stored one subsumes it. `work` counts the comparisons.
    bool keep(Actor actor, const StateSet& states, int& work);
    void enter(Actor actor, CellIndex cell, Unit row);
    /// Notes that those actors or ghosts may touch the piece.
    void touch(PieceIndex piece, std::uint8_t who);
    /// Has what depends on that key, trigger or door looked at again. `wasSet` is `mayBeSet` before the
    /// change.
    void noteChange(const Piece& piece, bool wasSet);

    void meetPlatforms(Actor actor, const StateSet& states, Budget& budget);

    /// Notes the sides that it starts on: in that state, or with none after a respawn.
    void placeAmongLanterns(Actor actor, Point feet, const State* state);
    /// Notes the sides that it may come to by entering the cell from that one, or with none from anywhere.
    void comeAmongLanterns(Actor actor, const Cell& cell, const Cell* from);
    /// Notes that a ghost may carry it any distance while it blinks.
    void rideAmongLanterns();
    void lureLantern(const Zone& zone);
    /// The first lantern that keeps it out of the cell, or kNoPiece.
    PieceIndex lanternBarring(Actor actor, CellIndex index) const;

    void markRider(Actor actor);
    void markCarried(Actor actor);
    void boardGhosts(Actor actor, CellIndex cell, Budget& budget);
    void rideIntoSpikes(Actor actor, CellIndex origin, Budget& budget);
    void escapeSpikes(Actor actor, const Box& carriedTo);
    void reviewEveryChannel();

    /// Each returns whether it found anything new.
    bool followRespawns();
    bool followThrows();
    bool followLocks();
    bool followChannels(Budget& budget);
    bool followChannel(std::size_t row, Budget& budget);
    bool followGhosts(Budget& budget);
    bool followGhostFloors(Budget& budget);
    /// It is called only when nothing else follows.
    bool followCast(Budget& budget);
    bool openFor(std::uint32_t flag, std::uint8_t who);

    const ReachModel* m_model;
    State m_from;
    GhostReach m_ghostReach;
    std::optional<GhostFloors> m_ghostFloors;
    bool m_damage;
    /// Whether a set that is waiting may now go on.
    bool m_hasNews = false;
    /// Whether a goal or the room's end has been touched since `mayWin` was last asked in mid-flight.
    bool m_hasTouchedAnEnd = false;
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
    /// By row of World::lanterns(): the sides of it that the active actor may be on, as ReachableLanterns.cpp
    /// keeps them.
    std::vector<std::uint8_t> m_lanternSides;
    std::vector<LockCount> m_locks;
    /// The flags of the locked doors that have been touched, less some that are open.
    std::vector<std::uint32_t> m_touchedLocks;

    // What is left to follow up. A round looks at nothing else, so that many rounds cost no more than one.
    /// Checkpoints whose respawn has not been followed; kNoPiece for the starts.
    std::vector<PieceIndex> m_newRespawns;
    /// Rows of Wiring::channels and Wiring::locks.
    std::vector<std::uint32_t> m_changedChannels;
    std::vector<std::uint32_t> m_changedLocks;
    /// The cells in which the light has got higher since the last cast.
    std::vector<CellIndex> m_unremembered;
    /// How many of GhostReach::plates have been marked as pressed.
    std::size_t m_platesSeen = 0;
};

/// Expands the set for every way to spend the keys, and unites the results; or, if `untilWin`, returns the
/// first that may win. None if it cannot finish.
std::optional<ReachableSet> expandOverKeyChoices(ReachableSet reached, Budget& budget, bool untilWin);

/// A finer argument than `expandOverKeyChoices`, and a slower one: whoever takes a key has to go on from
/// where it lay. If it shows that there is no win, it returns the piece at which the longest order ends, or
/// kNoPiece.
std::optional<PieceIndex> refuteEveryOrder(ReachableSet reached, Budget& budget);

} // namespace weaver::proof
