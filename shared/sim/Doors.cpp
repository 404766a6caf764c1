#include "shared/sim/Doors.h"

namespace weaver {
namespace {

/// Calls `visit(piece)` for each door and plate that an actor overlaps.
template <class Visit>
void forEachOccupied(const World& world, const State& state, Visit visit)
{
    for (const Actor actor : world.actors()) {
        const Box body = world.body(state, actor);
        world.forEachNear(body, trait::kWired, state.realm, [&](const Piece& piece, PieceIndex) {
            if (piece.box.overlaps(body))
                visit(piece);
        });
    }
}

/// Calls `visit(piece)` for each plate that a ghost presses. A ghost holds no door by being in it.
template <class Visit>
void forEachUnderAGhost(const World& world, const State& state, Visit visit)
{
    for (const Ghost& ghost : state.ghosts) {
        const Box body = world.body(ghost);
        if (ghost.isSolid())
            world.forEachNear(body, trait::kWired, state.realm, [&](const Piece& piece, PieceIndex) {
                if (piece.type == EntityType::Plate && piece.box.overlaps(body))
                    visit(piece);
            });
    }
}

void setGate(const World& world, State& state, const Gate& gate, bool open, Events& events)
{
    if (state.flags.test(gate.flag) == open)
        return;
    state.flags.set(gate.flag, open);
    if (gate.firstDoor != kNoPiece)
        events.add({open ? EventKind::DoorsOpened : EventKind::DoorsClosed, state.active, gate.firstDoor,
                    world.piece(gate.firstDoor).box.centre()});
}

/// Returns whether the channel has to be looked at again in the next tick.
bool updateChannel(const World& world, State& state, std::uint32_t row, bool anyoneInADoor, Events& events)
{
    const Channel& channel = world.wiring().channels[row];
    bool heldOpen = false;
    if (anyoneInADoor)
        forEachOccupied(world, state, [&](const Piece& piece) {
            heldOpen = heldOpen || (piece.type == EntityType::Door && piece.row == row);
        });

    const auto [on, all] = triggersOf(state, channel);
    const auto follow = [&](const Gate& gate, bool triggered) {
        setGate(world, state, gate, triggered || (heldOpen && state.flags.test(gate.flag)), events);
    };
    follow(channel.any, on > 0);
    follow(channel.all, on > 0 && on == all);
    return heldOpen || (on > 0 && state.flags.count(channel.momentary) > 0);
}

} // namespace

TriggerCount triggersOf(const State& state, const Channel& channel)
{
    return {state.flags.count(channel.lasting) + state.flags.count(channel.momentary),
            channel.lasting.size() + channel.momentary.size()};
}

[[gnu::flatten]] void updateDoors(const World& world, State& state, Events& events)
{
    const Wiring& wiring = world.wiring();
    if (wiring.channels.empty())
        return;

    bool anyAwake = false;
    state.flags.forEachSet(wiring.awake, [&](std::uint32_t flag) {
        state.flags.clear(wiring.channels[flag - wiring.awake.first].momentary);
        anyAwake = true;
    });

    // Setting the flag presses a plate, and opens a door that an actor has been placed in.
    bool anyoneInADoor = false;
    const auto press = [&](const Piece& piece) {
        state.flags.set(piece.flag);
        wakeChannel(world, state, piece.row);
        anyAwake = true;
        anyoneInADoor = anyoneInADoor || piece.type == EntityType::Door;
    };
    forEachOccupied(world, state, press);
    forEachUnderAGhost(world, state, press);
    if (!anyAwake)
        return;

    state.flags.forEachSet(wiring.awake, [&](std::uint32_t flag) {
        state.flags.set(flag, updateChannel(world, state, flag - wiring.awake.first, anyoneInADoor, events));
    });
}

void holdDoorsOpen(const World& world, State& state)
{
    forEachOccupied(world, state, [&](const Piece& piece) {
        if (piece.type == EntityType::Door) {
            state.flags.set(piece.flag);
            wakeChannel(world, state, piece.row);
        }
    });
}

void setSwitch(const World& world, State& state, PieceIndex piece, Actor by, Events& events)
{
    const Piece& lever = world.piece(piece);
    if (state.flags.test(lever.flag))
        return;
    state.flags.set(lever.flag);
    wakeChannel(world, state, lever.row);
    events.add({EventKind::SwitchSet, by, piece, lever.box.centre()});
}

void wakeChannel(const World& world, State& state, std::uint32_t channel)
{
    state.flags.set(world.wiring().awake.first + channel);
}

std::vector<std::string> openChannels(const World& world, const State& state)
{
    std::vector<std::string> names;
    for (const Channel& channel : world.wiring().channels) {
        const bool hasAll = channel.all.firstDoor != kNoPiece;
        const bool anyCounts = channel.any.firstDoor != kNoPiece || !hasAll;
        const bool open = (anyCounts && state.flags.test(channel.any.flag)) ||
                          (hasAll && state.flags.test(channel.all.flag));
        if (open && !channel.name.empty())
            names.push_back(channel.name);
    }
    return names;
}

} // namespace weaver
