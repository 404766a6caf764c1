#include "shared/scene/PlaceToasts.h"

#include "shared/scene/Labels.h"
#include "shared/sim/Pickups.h"

#include <utility>

namespace weaver {
namespace {

constexpr std::size_t kLongestName = 80;
/// How near a sign has to be for its words to be told.
constexpr Unit kReadingDistance = 2 * kUnitsPerTile;

/// The nearest piece of that type that is within `reach` of the active actor, or kNoPiece. A door that has
/// been unlocked is not there.
PieceIndex pieceBeside(const World& world, const State& state, EntityType type, Unit reach)
{
    const Box body = world.body(state, state.active);
    const auto distance = [&](PieceIndex index) {
        return inTiles(world.piece(index).box.centre() - body.centre()).length();
    };
    PieceIndex found = kNoPiece;
    for (const PieceIndex index : world.spatialIndex().itemsIn(body.grown(reach))) {
        const Piece& piece = world.piece(index);
        if (piece.type == type && piece.existsIn(state.realm) && piece.box.overlaps(body.grown(reach)) &&
            !(type == EntityType::LockedDoor && state.flags.test(piece.flag)) &&
            (found == kNoPiece || distance(index) < distance(found)))
            found = index;
    }
    return found;
}

/// What the locked door says that the actor is touching, if any.
std::string lockText(const World& world, const State& state)
{
    const PieceIndex door = pieceBeside(world, state, EntityType::LockedDoor, 1);
    if (door == kNoPiece || keysHeld(state, world.wiring().locks[world.piece(door).row]) > 0)
        return {};
    const std::string needs = "This door needs a key";
    return world.wiring().locks.size() == 1
               ? needs
               : needs + ": the " + oneLine(world.entity(door).text(Field::Lock), kLongestName) + " one";
}

/// The room that is framed. One with no area is entered at its checkpoint, and is named unless it is the
/// whole level.
const Room* roomToName(const World& world, const State& state, const Scene& scene)
{
    if (scene.framedRoom() != nullptr || world.level().properties().rooms.size() < 2)
        return scene.framedRoom();
    const Room* room = roomOfPlayer(world, state);
    return room != nullptr && !room->area ? room : nullptr;
}

} // namespace

void PlaceToasts::follow(const World& world, const State& state, const Scene& scene, Toasts& toasts)
{
    const auto tell = [&](std::string& last, const std::string& text, ToastTopic topic) {
        if (std::exchange(last, text) != text && !text.empty())
            toasts.post(text, topic);
    };
    const bool swapped = std::exchange(m_active, state.active) != state.active;
    if (const Room* room = roomToName(world, state, scene)) {
        const std::string name = oneLine(room->name, kLongestName);
        // The level's own toast has named the room that shares its name.
        if (m_room.empty() && name == labelOf(world.level()))
            m_room = name;
        // A swap to one who waits in a known room is no arrival.
        if (std::ranges::count(m_roomsSeen, name) == 0)
            m_roomsSeen.push_back(name);
        else if (swapped)
            m_room = name;
        tell(m_room, name, ToastTopic::Room);
    }
    tell(m_lock, lockText(world, state), ToastTopic::Lock);
    const PieceIndex sign =
        scene.signsAreSmall() ? pieceBeside(world, state, EntityType::Sign, kReadingDistance) : kNoPiece;
    // A jump beside a sign is no new arrival.
    if (state.actor(state.active).grounded)
        tell(m_sign, sign == kNoPiece ? "" : scene.textOf(world.entity(sign)), ToastTopic::Sign);
}

} // namespace weaver
