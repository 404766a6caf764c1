#pragma once

#include "editor/proof/search/Planner.h"

#include <unordered_map>

namespace weaver::proof {

/// An errand, and the way to its target from every place of its actor.
struct Course {
    struct Step {
        /// Null at the target, and where there is no way.
        const Link* link = nullptr;
        int ticks = std::numeric_limits<int>::max();
    };

    Actor actor = Actor::Aria;
    PlaceIndex target = kNoPlace;
    int steps = 0;
    /// By place.
    const std::vector<Step>* way = nullptr;
};

/// Tells a search what to do next from any state, and how far off that is. The atlas must outlive it.
class Guide {
public:
    Guide(const Atlas& atlas, bool damage) : m_atlas(&atlas), m_damage(damage) {}

    /// Null if it sees no way to win from there. It lives as long as the guide.
    const Course* courseFrom(const Run& run, Budget& budget);

    /// The link to take next. Null if the course has no way from where its actor is.
    const Link* nextLink(const Course& course, const State& state) const;
    /// Whether the actor has left a region for good between taking these two links.
    bool hasParted(const Course& course, const Link& before, const Link& next) const;
    /// About how many ticks are left of the course, by that link.
    int ticksLeft(const Course& course, const Link& next, const State& state) const;
    /// Whether a jump that was meant to take that link, to or from a moving platform, came too early or too
    /// late.
    bool missedRide(const Course& course, const Link& link, const State& after) const;
    /// Whether the course's actor is at its target.
    bool hasArrived(const Course& course, const State& state) const;

    std::size_t bytes() const { return m_bytes; }

private:
    const std::vector<Course::Step>& wayFor(const Errand& errand, const Run& run, Budget& budget);

    const Atlas* m_atlas;
    bool m_damage;
    std::unordered_map<Hash, std::optional<Course>> m_courses;
    std::unordered_map<Hash, std::vector<Course::Step>> m_ways;
    std::size_t m_bytes = 0;
};

/// A hash of all that a plan depends on but for the actors' places: what is taken, set and pressed, and how
/// many of each limited action are used.
Hash progressOf(const SearchProblem& problem, const Run& run, bool damage);

} // namespace weaver::proof
