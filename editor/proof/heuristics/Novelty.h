#pragma once

#include "editor/proof/heuristics/GhostForecast.h"
#include "editor/proof/heuristics/HashTable.h"

namespace weaver::proof {

/// Tells how new a state is, by the first of these tiers in which nothing like it has been seen:
///  0. where the actors are, and what is taken and set for good;
///  1. with that, a summary of what the ghosts will do late enough for an actor to make use of it;
///  2. the same for what a cast of the memory would do, plain and at each shrine;
///  3. all that the ghosts will do, in order, and roughly when;
///  4. more exactly when, for the memory too.
/// The problem and the landmarks must outlive it.
class Novelty {
public:
    static constexpr std::size_t kTiers = 5;

    /// A state, as the tiers see it.
    struct Description {
        struct Key {
            Hash hash = 0;
            /// The state is also new if this is much more than like states had.
            Tick timeLeft = 0;
            std::uint8_t tier = 0;
        };

        FixedList<Key, 6> keys;
        /// The same for states that have made the same progress, and have the same doors still before them.
        Hash partition = 0;
        /// The same, whatever their checkpoint.
        Hash region = 0;
        /// The same for states whose ghosts and memory can do the same things, wherever the actors are.
        Hash setup = 0;
        /// In ticks: the time that its ghosts and its memory leave for doing something.
        Tick timeLeft = 0;
    };

    /// The last few doors that the actor has been in.
    class DoorsPassed {
    public:
        DoorsPassed() { m_doors.fill(kNoPiece); }

        bool has(PieceIndex door) const { return std::ranges::count(m_doors, door) > 0; }
        void add(PieceIndex door)
        {
            if (has(door))
                return;
            std::ranges::rotate(m_doors, m_doors.end() - 1);
            m_doors.front() = door;
        }

    private:
        std::array<PieceIndex, 8> m_doors;
    };

    Novelty(const SearchProblem& problem, const Landmarks& landmarks);

    /// It also updates `passed`. Random moves make ghosts in endless variety, so a state that `isSampled` is
    /// new in tier 0 only on a floor, and never in tiers 1 and 2.
    Description describe(const Run& run, const GhostForecasts& ghosts, bool isSampled,
                         DoorsPassed& passed) const;
    bool isNew(const Description& state) const;
    /// Records it as seen. Returns the first tier in which it was new, or kTiers if there is none.
    std::size_t see(const Description& state);
    std::size_t bytes() const { return m_seen.bytes(); }

private:
    /// What a state is told apart by.
    struct Features {
        Hasher region;
        Hasher place;
        Hasher ghostPresses;
        Hasher ghostHalt;
        Hasher memoryPresses;
        Hasher memoryHalt;
        Hasher rough;
        Hasher fine;
        /// The ticks of use that are left in the ghosts, and in the memory.
        Tick ghostTime = 0;
        Tick memoryTime = 0;
    };

    void addPlace(const Run& run, Features& features, DoorsPassed& passed) const;
    void addGhosts(const State& state, const GhostForecasts& ghosts, const DoorsPassed& passed,
                   Features& features) const;
    void addMemory(const State& state, const DoorsPassed& passed, Features& features) const;
    void addSurroundings(const State& state, Features& features) const;
    /// The part of a forecast that can still be used by the light, if it leaves `from` in `delay` ticks.
    GhostForecast stillOfUse(const State& state, const GhostForecast& forecast, Point from, Tick delay,
                             const DoorsPassed& passed) const;

    const SearchProblem& m_problem;
    const Landmarks& m_landmarks;
    /// By channel.
    std::vector<std::vector<PieceIndex>> m_doors;
    /// For each set of features that has been seen, the most time that it had left.
    HashTable<Tick> m_seen;
};

} // namespace weaver::proof
