#pragma once

#include "editor/proof/Slack.h"

namespace weaver {

/// A win that breaks what a room `needs`.
struct CheeseHit {
    /// "hold a direction", "one jump", "mashing", "taking damage", "one cast", "stacked ghosts", "a ladder of
    /// casts", "waiting for a fade" or "search".
    std::string strategy;
    /// The room's name.
    std::string room;
    /// For the designer, with no capital or full stop: which intent was broken, and where.
    std::string message;
    /// It meets the slack bar: that is cheese. Otherwise it is a speedrun trick.
    bool fair = false;
    /// Its narrowest decision, if it has any and they were measured.
    std::optional<SlackWindow> narrowest;
    /// The entity that it does without; or else its narrowest decision, or its end.
    Point place;
    std::vector<std::string> entities;
    Replay replay;
    /// Empty if the replay wins the level as it is. Otherwise it wins once the entity of this id is gone.
    std::string without;
};

struct CheeseReport {
    /// At most one for each need of each room. Empty means "none found".
    std::vector<CheeseHit> hits;
    /// How many needs the rooms state, and how many of those no inputs can break.
    int needs = 0;
    int needsProved = 0;
    /// How many have neither a proof nor a fair hit because the budget ended their search.
    int needsCutShort = 0;
    /// Sentences about shallow strategies that win with all that their room needs: the intended move.
    std::vector<std::string> intended;
    std::int64_t simulated = 0;

    bool hasFairHit() const { return std::ranges::any_of(hits, &CheeseHit::fair); }
    /// "the budget cut short the search for cheese on 2 of 5 needs"
    std::string describeCutShort() const;
};

/// How many ticks a search of the needs may spend.
struct CheeseBudget {
    std::int64_t total = kDefaultCheeseBudget;
    /// The most for one need, to find any win that breaks it.
    std::int64_t toFind = total;
    /// The most for one need in all, with measuring such wins and looking for an easier one.
    std::int64_t toJudge = total;

    bool operator==(const CheeseBudget&) const = default;
};

/// Tries to break each need of each room, less those of a room that names a missing entity or repeats a name.
/// It leaves `intended` empty.
CheeseReport searchNeeds(const World& world, const CheeseBudget& budget, const std::stop_token& stop = {});

/// The same, and it notes the intended moves. Fails if a room names an entity that the level does not have.
Result<CheeseReport> findCheese(const World& world, std::int64_t budget = kDefaultCheeseBudget,
                                const std::stop_token& stop = {});

} // namespace weaver
