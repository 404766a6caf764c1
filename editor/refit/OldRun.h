#pragma once

#include "editor/refit/Decisions.h"
#include "editor/refit/Warp.h"
#include "shared/sim/Replay.h"

namespace weaver::refit {

/// How much a replay tells of the way that it played before the edit.
enum class Knowledge : std::uint8_t {
    Inputs,   ///< It has no tracks, or they are of other inputs.
    Trail,    ///< Its tracks hold places and counts, as the first release wrote them. Contacts are inferred.
    Contacts, ///< They also name the pieces that it touched.
};

/// A replay as it played on the level that it was recorded on, with pieces as indexes into the edited one.
struct OldRun {
    Knowledge knowledge = Knowledge::Inputs;
    /// It has to win. Otherwise it has to end as it did.
    bool wins = false;
    /// Its tracks say that it did not win.
    bool isKnownToLose = false;
    /// The start, and then one for each tick. With only inputs, they hold nothing else.
    std::vector<Frame> frames;
    std::vector<KeptDecision> decisions;
    Warp warp;
    /// It has a warp, or it is a win with a plate that no count confirms where it is.
    bool isGuessed = false;

    /// A piece that it touched, and that the level no longer has.
    struct Lost {
        EntityType type = EntityType::Plate;
        /// Empty if the tracks do not name it.
        std::string id;
        Tick tick = 0;
        /// It is what ended the run.
        bool endedIt = false;
    };
    std::vector<Lost> lost;

    /// The plates that its ghosts pressed, in order of index.
    std::vector<PieceIndex> ghostPlates;
    /// The tick of its last harm if it ends by that, or else of its last held direction.
    Tick endTick = 0;
    bool endsHurt = false;
    /// If it does: the last tick before that in which it stood on something.
    Tick lastGround = 0;
    /// What it ends pushing against, and what it ends hurt by. Each may be kNoPiece.
    PieceIndex blocker = kNoPiece;
    PieceIndex harm = kNoPiece;

    Tick length() const { return static_cast<Tick>(frames.size()) - 1; }
    const Frame& at(Tick tick) const
    {
        return frames[static_cast<std::size_t>(std::clamp(tick, 0, length()))];
    }
    /// Where the feet of the actor who is active after that tick would be in the edited level.
    Point placeAt(Tick tick) const { return warp(at(tick).activeFeet()); }
    /// How far the actor who is active after that tick has moved in it.
    Point moveAt(Tick tick) const
    {
        return at(tick).activeFeet() - at(tick - 1).feet[indexOf(at(tick).active)];
    }
    /// Whether that actor then stands on something, as far as its trail shows.
    bool standsAt(Tick tick) const;
    /// Which way something carries that actor in that tick, or 0. No direction may be held.
    int carriedAt(Tick tick, Actor actor) const;
    /// Whether it leaves the ground in that tick because the jump key is pressed.
    bool takesOffAt(Tick tick) const;
};

/// Whether the replay has tracks of its actors that are as long as its inputs.
Knowledge knowledgeOf(const Replay& replay);

/// With none there is no warp, and a win has only the plates that a count confirms.
enum class Guesses : std::uint8_t { Allowed, None };

OldRun readOldRun(const World& world, const Replay& replay, Guesses guesses);

} // namespace weaver::refit
