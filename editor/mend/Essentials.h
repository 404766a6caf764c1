#pragma once

#include "editor/mend/Candidate.h"
#include "editor/mend/Diagnosis.h"
#include "editor/mend/candidates/Site.h"

#include <deque>
#include <map>
#include <mutex>

namespace weaver::mend {

/// The pieces and actions near a site that a win may have to need, and the test that a mend leaves them
/// needed.
///
/// One is *idle* in a level that is still won with it put out of action: a door sealed, a plate out of reach,
/// the air over spikes walled off, no casts. In a level that had a win, a mend may leave idle only what was
/// idle before. A level with no win needed everything and nothing, so there its reach stands in for its wins.
class Essentials {
public:
    /// All three must outlive it.
    Essentials(const Subject& subject, const Diagnosis& diagnosis, const Site& site);

    /// Those that are idle in the mended level and may have been before, by name, with what counts against
    /// that. None if the mend bypasses one. Threads may call it at once.
    std::optional<std::map<std::string, Score>> idleIn(const World& mended, const Candidate& candidate,
                                                       const Replay& route, std::int64_t& spent) const;

private:
    /// From `Opener` on, one is seldom bypassed, and gets a shorter search.
    enum class Role : std::uint8_t {
        Gate,    ///< All the doors of one channel or lock.
        Passage, ///< One door of several, or a Shadow Wall.
        Hazard,
        Ride,
        MirrorWorld,
        Shrines, ///< All of them.
        Casting,
        Opener,
        Stone, ///< Small ground that is jumped onto.
        Actor, ///< An actor, or the throw.
        Other,
    };

    /// What one did in the level before the mend.
    struct Past {
        /// A level that had a win: it had one without this. With none: a win is found once this is removed.
        bool wins = false;
        /// The obstacle is reached only by it, or lies across it.
        bool leadsToObstacle = false;
        /// It is reached, and changes nothing of what else is.
        bool isDecoy = false;
        /// The ids of what is reached only by it.
        std::set<std::string> guards;
        /// The floors that are reached only through this passage.
        std::vector<Surface> guardedFloors;
    };

    struct Essential {
        std::string name;
        Role role = Role::Other;
        std::vector<std::string> ids;
        PerAction<std::optional<int>> most;
        mutable std::once_flag isKnown;
        mutable Past past;
    };

    void addPieces();
    void addActions();
    void add(Role role, const std::vector<const Entity*>& pieces, std::string name = {});
    LevelEdit handicap(const World& world, const Essential& essential) const;
    const Past& pastOf(const Essential& essential) const;
    bool isNear(const Essential& essential, const Box& changed) const;
    /// Whether the candidate adds what may stand in for it: ground just above or below it, or an opener
    /// beside one that is out of play.
    bool addsAStandIn(const Candidate& candidate, const Essential& essential) const;
    bool isBypassed(const Essential& essential, const World& mended, const World& handicapped,
                    const Candidate& candidate, std::int64_t& spent) const;

    Score demeritOfIdle(const Essential& essential) const;

    const Subject& m_subject;
    const Diagnosis& m_diagnosis;
    const Site& m_site;
    /// The part of the level that the diagnosis is about.
    Box m_span;
    std::int64_t m_budget = 0;
    std::deque<Essential> m_all;
};

} // namespace weaver::mend
