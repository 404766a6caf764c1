#pragma once

#include "editor/proof/Budget.h"
#include "shared/sim/Capability.h"
#include "shared/sim/World.h"

#include <array>
#include <limits>
#include <vector>

namespace weaver::proof {

/// A bit for each Realm, as in Piece::realms.
using Realms = std::uint8_t;

constexpr Realms bitOf(Realm realm)
{
    return static_cast<Realms>(1U << static_cast<unsigned>(realm));
}

constexpr std::uint8_t bitOf(Actor actor)
{
    return static_cast<std::uint8_t>(1U << indexOf(actor));
}

/// Stands for any ghost, among the bits of the actors.
constexpr std::uint8_t kGhostBit = 1U << kActorCount;

/// Says what each type of piece may do. It is `capabilityOf`, unless a test stands in a new piece.
using CapabilityTable = Capability (*)(EntityType);

constexpr Box pointAt(Point feet)
{
    return {feet.x, feet.y, feet.x + 1, feet.y + 1};
}

constexpr bool isEmpty(const Box& box)
{
    return box.right <= box.left || box.bottom <= box.top;
}

/// It `isEmpty` if they do not overlap.
constexpr Box intersection(const Box& one, const Box& other)
{
    return {std::max(one.left, other.left), std::max(one.top, other.top), std::min(one.right, other.right),
            std::min(one.bottom, other.bottom)};
}

/// The box, larger by that much on each side.
constexpr Box widened(const Box& box, Point by)
{
    return {box.left - by.x, box.top - by.y, box.right + by.x, box.bottom + by.y};
}

/// A piece with one of these is not always solid where it was placed.
constexpr Traits kChanges = trait::kMoves | trait::kOpens | trait::kCrumbles;

/// Calls `visit(piece)` once for each piece of either world that has one of `traits` and may overlap `area`.
template <class Visit>
void forEachInBothWorlds(const World& world, const Box& area, Traits traits, Visit visit)
{
    world.forEachNear(area, traits, Realm::Normal, [&](const Piece& piece, PieceIndex) { visit(piece); });
    world.forEachNear(area, traits, Realm::Mirror, [&](const Piece& piece, PieceIndex) {
        if (!piece.existsIn(Realm::Normal))
            visit(piece);
    });
}

/// The coarse model is quick, and guides the searches too. The fine one rules out more: it follows the sides
/// of lanterns, the tops and the timing of moving platforms, and the places of ghosts.
enum class Precision : std::uint8_t { Coarse, Fine };

/// What an actor's zones depend on, besides the level.
struct ZoneOptions {
    /// The worlds that may be showing.
    Realms realms = 0;
    CapabilityTable capabilities = capabilityOf;
    Precision precision = Precision::Coarse;
    /// Whether it is always the active actor, and can stun no lantern.
    bool isDefenceless = false;
};

/// The flags of up to two doors that have to be open.
struct DoorPair {
    static constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();
    std::array<std::uint32_t, 2> flags{kNone, kNone};

    bool has(std::uint32_t flag) const { return flag == kNone || flags[0] == flag || flags[1] == flag; }
    bool within(const DoorPair& other) const { return other.has(flags[0]) && other.has(flags[1]); }
    bool empty() const { return flags[0] == kNone; }

    /// Returns false, and changes nothing, if it would be a third.
    bool add(std::uint32_t flag)
    {
        if (!has(flag) && flags[1] == kNone)
            flags[empty() ? 0 : 1] = flag;
        return has(flag);
    }

    template <class IsOpen>
    bool allOpen(IsOpen isOpen) const
    {
        return (flags[0] == kNone || isOpen(flags[0])) && (flags[1] == kNone || isOpen(flags[1]));
    }

    bool operator==(const DoorPair&) const = default;
};

enum class ZoneKind : std::uint8_t {
    Solid,      ///< The body would be inside the piece.
    Crumble,    ///< The body would be inside a row of crumble, which may be there or not at any time.
    Ledge,      ///< The row under a ledge's top, which cannot be entered from above.
    Sweep,      ///< A moving platform may carry or push the body.
    Danger,     ///< Something may hurt.
    Deadly,     ///< Spikes are sure to hurt, if a tick ends here.
    DeepSpikes, ///< So deep in spikes that no tick even passes through, but on a ghost.
    Touch,      ///< The body touches the piece.
    Firing,     ///< A throw from here may hit the switch.

    // Only in the fine model.
    Ride,         ///< The rows of a Sweep in which the platform's top may be.
    Fatal,        ///< The columns of Deadly that no actor's own move enters or leaves sideways.
    Guarded,      ///< The body may touch a lantern that is sure to hurt, unless the actor is blinking.
    LeftOfPatrol, ///< The columns of Guarded in which the actor may be on that side of a lantern on patrol.
    RightOfPatrol,
    LeftOfRange, ///< The same for a lantern that may be anywhere in its range.
    RightOfRange,
    LuresRight, ///< The lantern may see the actor beyond that end of its patrol, and follow.
    LuresLeft,
};

/// The positions of an actor's feet at which one piece affects it. `box` holds its left and top edges, and
/// not its right and bottom ones.
struct Zone {
    Box box;
    PieceIndex piece = kNoPiece;
    ZoneKind kind = ZoneKind::Solid;
    /// For Firing: doors that are in the throw's way. There may be more.
    DoorPair doors;
};

/// The places of the actor's feet at which its body overlaps `box`.
Box feetOverlapping(const World& world, const Box& box, Actor actor);

/// Whether the actor could be carried or pushed while its feet are in `feet`.
bool isSwept(const World& world, const Box& feet, Actor actor);

/// The zones of every piece that exists in one of the worlds. They are not all there if the budget runs out.
std::vector<Zone> zonesOf(const World& world, Actor actor, const ZoneOptions& options, Budget& budget);

} // namespace weaver::proof
