#include "shared/sim/Snapshot.h"

#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Actors.h"
#include "shared/sim/Clearance.h"
#include "shared/sim/Damage.h"
#include "shared/sim/Doors.h"
#include "shared/sim/Names.h"
#include "shared/sim/Step.h"

#include <fmt/core.h>

namespace weaver {
namespace {

using Ids = std::vector<std::string>;

/// The list of a snapshot that holds this piece when its flag is set, if any does.
template <class AnySnapshot>
auto* listFor(AnySnapshot& snapshot, const World& world, const Piece& piece)
{
    decltype(&snapshot.collected) list = nullptr;
    if (piece.type == EntityType::Shard || piece.type == EntityType::Key)
        list = &snapshot.collected;
    else if (piece.type == EntityType::LockedDoor)
        list = &snapshot.unlocked;
    else if (piece.type == EntityType::Door && snapshot.open)
        list = &*snapshot.open;
    else if (piece.type == EntityType::Switch || piece.type == EntityType::Plate)
        list = piece.flag < world.wiring().lastingTriggers.end ? &snapshot.switched : nullptr;
    return list;
}

Memory memoryOf(const std::vector<Point>& places)
{
    Memory memory;
    for (const Point place : places)
        memory.add(place);
    return memory;
}

std::vector<Point> placesIn(const Memory& memory)
{
    std::vector<Point> places;
    places.reserve(static_cast<std::size_t>(memory.size()));
    for (Tick index = 0; index < memory.size(); ++index)
        places.push_back(memory[index]);
    return places;
}

/// The actor's state, with its speeds and its grace cut down to what its figures allow.
ActorState withinFigures(const World& world, Actor actor, ActorState state)
{
    tuning::ActorTuning most = world.tuningOf(actor);
    // Version 1 of the replay format lets any actor start at the speeds of the fastest.
    if (most == defaultTuningOf(actor)) {
        most.run = defaultTuningOf(Actor::Shadow).run;
        most.jump = defaultTuningOf(Actor::Light).jump;
        most.fastestFall = defaultTuningOf(Actor::Aria).fastestFall;
    }
    state.vx = static_cast<std::int16_t>(std::clamp<Unit>(state.vx, -most.run, most.run));
    state.vy = static_cast<std::int16_t>(std::clamp<Unit>(state.vy, -most.jump, most.fastestFall));
    for (std::uint8_t* countdown : {&state.edgeGrace, &state.jumpWait})
        *countdown = std::min(*countdown, static_cast<std::uint8_t>(most.graceTicks));
    return state;
}

class Restorer {
public:
    Restorer(const World& world, const Snapshot& snapshot)
        : m_world(world), m_snapshot(snapshot), m_state(initialState(world))
    {
    }

    Restored run()
    {
        m_state.tick = m_snapshot.tick;
        m_state.blinkTicks =
            static_cast<std::uint8_t>(std::clamp(m_snapshot.blinkTicks, 0, tuning::kBlinkTicks));
        m_state.held = m_snapshot.held;
        if (const auto most = m_world.rules().hearts; most && m_snapshot.hearts)
            m_state.hearts = static_cast<std::uint8_t>(std::clamp(*m_snapshot.hearts, 1, *most));

        // The actors may have pressed a plate at their own starts, where they may never have been.
        m_state.flags = BitSet{m_world.wiring().flagCount()};
        restoreCheckpoint();
        setFlags(m_snapshot.collected, "shard or key", "collected");
        setFlags(m_snapshot.unlocked, "locked door", "unlocked");
        setFlags(m_snapshot.switched, "switch or latching plate", "switched");
        restoreEchoes();
        restoreCracks();
        restoreActors();
        restoreDoors();
        restoreLanterns();
        m_state.shadowThrow = m_snapshot.shadowThrow.value_or(ThrowState{});
        for (const Actor actor : m_world.actors()) {
            ActorState& placed = m_state.actor(actor);
            if (m_placedAfresh[indexOf(actor)])
                placed.grounded = placed.vy >= 0 && isSupported(m_world, m_state, actor);
        }
        return {std::move(m_state), std::move(m_misfits)};
    }

private:
    /// The piece of that id if `fits(piece)`; otherwise notes the misfit and returns kNoPiece. `field` is
    /// where a file holds the id.
    template <class Fits>
    PieceIndex find(const std::string& id, std::string_view what, std::string_view field, Fits fits)
    {
        const PieceIndex index = m_world.pieceWithId(id);
        if (index != kNoPiece && fits(m_world.piece(index)))
            return index;
        m_misfits.push_back(describeMissing(what, id, field));
        return kNoPiece;
    }

    PieceIndex findOfType(const std::string& id, EntityType type, std::string_view field)
    {
        return find(id, specOf(type).name, field, [type](const Piece& piece) { return piece.type == type; });
    }

    void setFlags(const Ids& ids, std::string_view what, std::string_view field)
    {
        const auto belongs = [&](const Piece& piece) { return listFor(m_snapshot, m_world, piece) == &ids; };
        for (const std::string& id : ids)
            if (const PieceIndex index = find(id, what, field, belongs); index != kNoPiece)
                m_state.flags.set(m_world.piece(index).flag);
    }

    void restoreCheckpoint()
    {
        if (!m_snapshot.checkpoint.empty())
            m_state.checkpoint = findOfType(m_snapshot.checkpoint, EntityType::Checkpoint, "checkpoint");
        if (!m_world.rules().mirrorWorld) {
            if (m_snapshot.realm == Realm::Mirror)
                m_misfits.emplace_back("the level has no Mirror World");
            return;
        }
        if (m_state.checkpoint != kNoPiece)
            m_state.checkpointRealm = m_snapshot.checkpointRealm.value_or(
                m_world.piece(m_state.checkpoint).existsIn(Realm::Normal) ? Realm::Normal : Realm::Mirror);
        m_state.realm = m_snapshot.realm.value_or(m_state.checkpointRealm);
    }

    void restoreEchoes()
    {
        if (m_world.pieceOf(Actor::Light) != kNoPiece) {
            m_state.memory = memoryOf(m_snapshot.memory);
            for (const SavedGhost& saved : m_snapshot.ghosts)
                if (!m_state.ghosts.full())
                    m_state.ghosts.add({memoryOf(saved.path), saved.age, saved.arrival, saved.reflected});
        } else if (!m_snapshot.memory.empty() || !m_snapshot.ghosts.empty()) {
            m_misfits.emplace_back("the level has no light to have a memory or ghosts");
        }
    }

    void restoreCracks()
    {
        for (const SavedCrack& saved : m_snapshot.cracks) {
            const PieceIndex index = find(saved.id, isGeneratedId(saved.id) ? "tile" : "such tile of crumble",
                                          "crumble", [&](const Piece& piece) {
                                              return piece.has(trait::kCrumbles) &&
                                                     saved.row * kUnitsPerTile < piece.box.height() &&
                                                     saved.column * kUnitsPerTile < piece.box.width();
                                          });
            const CrumbleTile tile{index, static_cast<std::uint16_t>(saved.row),
                                   static_cast<std::uint16_t>(saved.column)};
            if (index != kNoPiece && m_state.cracks.find(tile) == nullptr)
                m_state.cracks.add({tile, m_state.tick - saved.age});
        }
    }

    /// These ids are keys in a file, so "Aria" serves for "aria" unless it is an id itself.
    std::string actorIdLike(const std::string& key) const
    {
        for (const Actor actor : m_world.actors())
            if (const std::string& id = m_world.entity(m_world.pieceOf(actor)).id;
                equalsIgnoringCase(id, key) && m_world.pieceWithId(key) == kNoPiece)
                return id;
        return key;
    }

    void restoreActors()
    {
        for (const Actor actor : m_world.actors())
            m_state.actor(actor) = {.feet = respawnPoint(m_world, actor, m_state.checkpoint)};
        std::array<bool, kActorCount> stated{};
        for (const auto& [id, saved] : m_snapshot.actors) {
            const PieceIndex index = find(actorIdLike(id), "actor", "actors",
                                          [](const Piece& piece) { return actorOf(piece.type); });
            if (index == kNoPiece)
                continue;
            const Actor actor = *actorOf(m_world.piece(index).type);
            m_state.actor(actor) = withinFigures(m_world, actor, saved);
            if (m_state.actor(actor) != saved)
                m_misfits.push_back(
                    fmt::format("`{}` has more speed or grace than the level's figures allow", id));
            stated[indexOf(actor)] = true;
        }
        for (const Actor actor : m_world.actors()) {
            const Point feet = m_state.actor(actor).feet;
            const bool lifted = liftClear(m_world, m_state, actor);
            if (lifted && stated[indexOf(actor)]) {
                m_state.actor(actor).feet = placeWithRoom(m_world, actor, feet);
                liftClear(m_world, m_state, actor);
            }
            m_placedAfresh[indexOf(actor)] = lifted || !stated[indexOf(actor)];
        }
        if (!m_snapshot.active)
            return;
        if (m_world.pieceOf(*m_snapshot.active) != kNoPiece)
            m_state.active = *m_snapshot.active;
        else
            m_misfits.push_back(
                fmt::format("the level has no `{}` to be active", nameOf(*m_snapshot.active)));
    }

    void restoreDoors()
    {
        for (std::uint32_t channel = 0; channel < m_world.wiring().channels.size(); ++channel)
            wakeChannel(m_world, m_state, channel);
        if (!m_snapshot.open) {
            Events unheard;
            updateDoors(m_world, m_state, unheard);
            return;
        }
        // Doors follow their plates a tick late, so working them out now would run a tick ahead.
        setFlags(*m_snapshot.open, "door", "openDoors");
        holdDoorsOpen(m_world, m_state);
    }

    void restoreLanterns()
    {
        for (const auto& [id, saved] : m_snapshot.lanterns)
            if (const PieceIndex index = findOfType(id, EntityType::Lantern, "lanterns"); index != kNoPiece)
                m_state.lanterns[m_world.piece(index).row] = saved;
    }

    const World& m_world;
    const Snapshot& m_snapshot;
    State m_state;
    std::array<bool, kActorCount> m_placedAfresh{};
    Ids m_misfits;
};

} // namespace

Snapshot takeSnapshot(const World& world, const State& state)
{
    Snapshot snapshot{.tick = state.tick,
                      .realm = state.realm,
                      .open = Ids{},
                      .blinkTicks = state.blinkTicks,
                      .held = state.held,
                      .memory = placesIn(state.memory)};
    for (const Ghost& ghost : state.ghosts)
        snapshot.ghosts.push_back({placesIn(ghost.path), ghost.age, ghost.arrival, ghost.reflected});
    if (world.rules().hearts)
        snapshot.hearts = state.hearts;
    if (!world.actors().empty())
        snapshot.active = state.active;
    if (state.checkpoint != kNoPiece) {
        snapshot.checkpoint = world.entity(state.checkpoint).id;
        snapshot.checkpointRealm = state.checkpointRealm;
    }
    for (const Actor actor : world.actors())
        snapshot.actors[world.entity(world.pieceOf(actor)).id] = state.actor(actor);
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        const Piece& piece = world.piece(index);
        if (Ids* list = listFor(snapshot, world, piece); list != nullptr && state.flags.test(piece.flag))
            list->push_back(world.entity(index).id);
    }
    for (std::size_t row = 0; row < state.lanterns.size(); ++row)
        snapshot.lanterns[world.entity(world.lanterns()[row].piece).id] = state.lanterns[row];
    if (state.shadowThrow.inFlight())
        snapshot.shadowThrow = state.shadowThrow;
    for (const Crack& crack : state.cracks.all())
        snapshot.cracks.push_back(
            {world.entity(crack.tile.piece).id, crack.tile.row, crack.tile.column, crack.ageAt(state.tick)});
    return snapshot;
}

Restored restore(const World& world, const Snapshot& snapshot)
{
    return Restorer{world, snapshot}.run();
}

} // namespace weaver
