#pragma once

#include "editor/mend/Candidate.h"
#include "editor/mend/Flaw.h"
#include "editor/mend/candidates/Site.h"

namespace weaver::mend {

/// Collects the edits that are worth a try at one site, and scores them.
class Candidates {
public:
    /// Both must outlive it.
    Candidates(const Subject& subject, Flaw flaw, const Site& site)
        : m_subject(subject), m_flaw(flaw), m_site(site)
    {
    }

    const Subject& subject() const { return m_subject; }
    const Site& site() const { return m_site; }
    Flaw flaw() const { return m_flaw; }

    /// Adds the edit that puts these pieces, unless it is forbidden or unsightly. `demerit` is what counts
    /// against it besides its size and looks, and `doubt` only puts it later in the order.
    void offer(std::vector<Entity> put, Score demerit = 0, Score doubt = 0);

    /// A piece with an id that the level does not have yet.
    Entity newPiece(EntityType type, const Box& box) const;
    /// The same. But if a room names a piece that is gone, and this may be the one, it gets that id.
    Entity restoredPiece(EntityType type, const Box& box) const;

    /// The likeliest first.
    std::vector<Candidate> take();

private:
    std::vector<Entity> ridersOf(const Entity& before, const Entity& after) const;

    const Subject& m_subject;
    Flaw m_flaw;
    const Site& m_site;
    std::vector<Candidate> m_all;
    std::set<std::tuple<std::string, Unit, Unit, Unit, Unit>> m_seen;
};

/// Moves and resizes the pieces near the site, and changes their rides.
void offerReshapes(Candidates& candidates);
/// Moves doors, each with the wall above it.
void offerDoorMoves(Candidates& candidates);
/// Adds steps, stairs, floors, bridges, ferries and lifts.
void offerFooting(Candidates& candidates);
/// Adds walls and roofs in the way of a route, which is given as the places of its body.
void offerBarriers(Candidates& candidates, std::span<const Box> route);
/// Restores links, and adds triggers, keys and shrines.
void offerOpeners(Candidates& candidates);

/// The places near `around` at which a piece of that size would stand on a floor, a whole tile apart.
std::vector<Box> restingPlaces(const Subject& subject, const Box& around, int tiles, const TileRect& size);

} // namespace weaver::mend
