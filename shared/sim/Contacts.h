#pragma once

#include "shared/sim/Tracks.h"

#include <map>

// Which pieces a run touches, and when. A recording keeps that in its tracks, by id, so that its decisions
// are still known once the level has been edited.

namespace weaver {

/// A piece that is touched at the end of a tick.
struct Contact {
    /// The bits of `by` after those of the actors.
    static constexpr std::uint8_t kGhost = 1U << kActorCount;
    /// The active actor pushes against it.
    static constexpr std::uint8_t kPush = kGhost << 1U;
    static constexpr std::uint8_t bitOf(Actor actor)
    {
        return static_cast<std::uint8_t>(1U << indexOf(actor));
    }

    PieceIndex piece = kNoPiece;
    std::uint8_t by = 0;

    bool operator==(const Contact&) const = default;
};

/// The tracks of the number of hurts, and of whether the run has won. A recording that has them has contacts.
constexpr std::string_view kHurtsField = "hurts";
constexpr std::string_view kWonField = "won";

/// Whether the event's `piece` is one that its actor took, set, unlocked, stunned, reached or was hurt by.
bool isTouch(const Event& event);

/// The solid that the active actor is held against, or kNoPiece.
PieceIndex solidPushed(const World& world, const State& state);

/// Replaces `contacts` by those of this tick, one for each piece: the plates, doors and shrines that a body
/// is in, what the events touched, and the solid that is pushed.
void findContacts(const World& world, const State& state, const Events& events,
                  std::vector<Contact>& contacts);

/// The field of a piece's track is its type and its id: "plate.gate-plate". The value is a Contact's `by`.
std::string contactFieldOf(EntityType type, std::string_view id);
std::optional<std::pair<EntityType, std::string_view>> pieceOfContactField(std::string_view field);

class ContactRecorder {
public:
    /// Call it after each tick.
    void add(const World& world, const State& state, const Events& events, bool won);
    void appendTracks(const World& world, std::vector<Track>& tracks) const;

private:
    /// Each new value, with the tick from which it holds.
    using Changes = std::vector<std::pair<Tick, std::int32_t>>;

    std::map<PieceIndex, Changes> m_pieces;
    Changes m_hurts;
    Changes m_won;
    std::vector<Contact> m_before;
    std::vector<Contact> m_now;
    Tick m_ticks = 0;
};

} // namespace weaver
