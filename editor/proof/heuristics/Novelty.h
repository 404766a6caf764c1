#pragma once

#include "editor/proof/heuristics/GhostForecast.h"

#include <unordered_map>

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

    struct Evaluation {
        /// The first tier in which it is new, or kTiers if there is none.
        std::size_t tier = kTiers;
        /// The same for states that have made the same progress, and have the same doors still before them.
        Hash partition = 0;
        /// In ticks: the time that its ghosts and its memory leave for doing something.
        Tick timeLeft = 0;
    };

    /// The doors that the actor has been in, as a bit set. Two doors may share a bit.
    using DoorsPassed = std::uint64_t;

    Novelty(const SearchProblem& problem, const Landmarks& landmarks);

    /// Evaluates a state, records it as seen, and updates `passed`. A state is also new if its ghosts leave
    /// much more time than those of like states did. Random moves make ghosts in endless variety, so a state
    /// that `isSampled` is new in tier 0 only on a floor, and never in tiers 1 and 2.
    Evaluation evaluate(const Run& run, bool isSampled, DoorsPassed& passed);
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
        /// The ticks of use that are left in the ghosts, and in the memory.
        Tick ghostTime = 0;
        Tick memoryTime = 0;
    };

    void addPlace(const Run& run, Features& features, DoorsPassed& passed) const;
    void addGhosts(const State& state, DoorsPassed passed, Features& features) const;
    void addMemory(const State& state, DoorsPassed passed, Features& features) const;
    void addSurroundings(const State& state, Features& features) const;
    /// The part of a forecast that can still be used by the light, if it leaves `from` in `delay` ticks.
    GhostForecast stillOfUse(const State& state, const GhostForecast& forecast, Point from, Tick delay,
                             DoorsPassed passed) const;

    const SearchProblem& m_problem;
    const Landmarks& m_landmarks;
    /// By channel.
    std::vector<std::vector<PieceIndex>> m_doors;
    /// For each set of features that has been seen, the most time that it had left.
    std::unordered_map<Hash, Tick> m_seen;
};

} // namespace weaver::proof
