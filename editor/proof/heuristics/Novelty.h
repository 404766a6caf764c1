#pragma once

#include "editor/proof/heuristics/GhostForecast.h"

#include <unordered_map>

namespace weaver::proof {

/// Tells how new a state is, by the first of these tiers in which nothing like it has been seen:
///  0. where the actors are, and what is taken and set for good;
///  1. with that, the gist of what the ghosts will do while there is still time to gain by it;
///  2. the same for what a cast of the memory would do, plain and at each shrine;
///  3. all that the ghosts will do, in order, and roughly when;
///  4. more exactly when, for the memory too.
/// The problem and the landmarks must outlive it.
class Novelty {
public:
    static constexpr std::size_t kTiers = 5;

    struct Judgement {
        /// kTiers if it is new in none.
        std::size_t tier = kTiers;
        /// The same for states that have made the same progress, and have the same doors still before them.
        Hash partition = 0;
        /// In ticks: the time that its ghosts and its memory leave for doing something.
        Tick forecast = 0;
    };

    /// The doors that an actor has been in, each as one bit that others may share.
    using DoorsPassed = std::uint64_t;

    Novelty(const SearchProblem& problem, const Landmarks& landmarks);

    /// From now on the state counts as seen. One whose ghosts leave much more time than those of its like is
    /// new. Chance makes ghosts in endless variety, so what it has come to is new in tier 0 only on a floor,
    /// and never in tiers 1 and 2. `passed` is brought up to date.
    Judgement judge(const Run& run, bool byChance, DoorsPassed& passed);
    std::size_t bytes() const;

private:
    /// What a state is told apart by.
    struct Features {
        Hasher partition;
        Hasher place;
        Hasher ghostPresses;
        Hasher ghostHalt;
        Hasher memoryPresses;
        Hasher memoryHalt;
        Hasher rough;
        Hasher fine;
        /// The time that those things leave.
        Tick ghostTime = 0;
        Tick memoryTime = 0;
    };

    void addPlace(const Run& run, Features& features, DoorsPassed& passed) const;
    void addGhosts(const State& state, DoorsPassed passed, Features& features) const;
    void addMemory(const State& state, DoorsPassed passed, Features& features) const;
    void addSurroundings(const State& state, Features& features) const;
    /// What is left of a forecast for one who sets out from `from` in `delay` ticks.
    GhostForecast stillOfUse(const State& state, const GhostForecast& forecast, Point from, Tick delay,
                             DoorsPassed passed) const;

    const SearchProblem& m_problem;
    const Landmarks& m_landmarks;
    /// By channel.
    std::vector<std::vector<PieceIndex>> m_doors;
    /// The most time that each has had.
    std::unordered_map<Hash, Tick> m_seen;
};

} // namespace weaver::proof
