#include "editor/report/pack/Mechanics.h"

#include "shared/sim/Playback.h"
#include "shared/sim/Solids.h"

#include <map>

namespace weaver {
namespace {

enum class Idea : std::uint8_t {
    Latch,
    NeedsAll,
    SharedChannel,
    MirrorPieces,
    GoalForAll,
    OwnFigures,
    Jump,
    Swap,
    Throw,
    Flip,
    Stun,
    Cast,
    Reflection,
    GhostOnPlate,
    GhostStep,
    GhostRide,
    GhostOnCrumble,
    GhostInVeil,
    TwoGhosts,
    ThirdCast,
    DoorFloor,
};

/// In the order of Idea.
constexpr std::array kIdeas{
    Mechanic{"latch", "Latching plate"},
    Mechanic{"needs_all", "Door that needs all"},
    Mechanic{"shared_channel", "One channel, doors apart"},
    Mechanic{"mirror_pieces", "Pieces of one world"},
    Mechanic{"goal_for_all", "Goal for all"},
    Mechanic{"figures", "Own movement figures"},
    Mechanic{"jump", "Jump"},
    Mechanic{"swap", "Swap"},
    Mechanic{"throw", "Throw"},
    Mechanic{"mirror", "Flip"},
    Mechanic{"stun", "Stunning a lantern"},
    Mechanic{"cast", "Cast"},
    Mechanic{"reflection", "Reflection"},
    Mechanic{"ghost_on_plate", "Ghost on a plate"},
    Mechanic{"ghost_step", "Ghost as a step"},
    Mechanic{"ghost_ride", "Riding a ghost"},
    Mechanic{"ghost_on_crumble", "Ghost cracks crumble"},
    Mechanic{"ghost_in_veil", "Ghost stopped by a veil"},
    Mechanic{"two_ghosts", "Two ghosts at once"},
    Mechanic{"third_cast", "Third cast drops a ghost"},
    Mechanic{"door_floor", "Door as a floor"},
};

void noteIdea(Mechanics& found, Idea idea, bool shows = true)
{
    if (shows)
        found.set(allTypes().size() + static_cast<std::size_t>(idea));
}

/// Whether the doors fall into groups that do not touch.
bool standApart(std::vector<Box> doors)
{
    std::ranges::sort(doors, {}, [](const Box& door) { return std::pair{door.left, door.top}; });
    Box joined = doors.front();
    for (const Box& door : doors) {
        if (!joined.grown(1).overlaps(door))
            return true;
        joined = joined.united(door);
    }
    return false;
}

void noteEvent(Mechanics& found, const World& world, const State& state, const Event& event)
{
    using enum EventKind;
    static const std::map<EventKind, Idea> ideas{
        {Jumped, Idea::Jump},           {Swapped, Idea::Swap}, {Threw, Idea::Throw},
        {Flipped, Idea::Flip},          {Cast, Idea::Cast},    {LanternStunned, Idea::Stun},
        {GhostDropped, Idea::ThirdCast}};
    if (const auto idea = ideas.find(event.kind); idea != ideas.end())
        noteIdea(found, idea->second);
    noteIdea(found, Idea::Reflection, event.kind == Cast && event.piece != kNoPiece);
    const auto isNear = [&](Actor actor) {
        return world.body(state, actor).grown(kUnitsPerTile).overlaps(Box::standingAt(event.place, 2, 2));
    };
    noteIdea(found, Idea::GhostOnCrumble,
             event.kind == CrumbleCracked && std::ranges::none_of(world.actors(), isNear));
}

void noteGhost(Mechanics& found, const World& world, const State& state, const Ghost& ghost)
{
    const Box body = world.body(ghost);
    noteIdea(found, Idea::GhostInVeil, ghost.arrival < ghost.path.size());
    world.forEachNear(body, trait::kWired, state.realm, [&](const Piece& piece, PieceIndex /*index*/) {
        noteIdea(found, Idea::GhostOnPlate, piece.type == EntityType::Plate && piece.box.overlaps(body));
    });
    for (const Actor actor : world.actors()) {
        const Box rider = world.body(state, actor);
        if (state.actor(actor).grounded && rider.bottom == body.top && rider.sharesColumns(body))
            noteIdea(found, ghost.feet() == ghost.feetAt(ghost.age - 1) ? Idea::GhostStep : Idea::GhostRide);
    }
}

bool standsOnADoor(const World& world, const State& state, Actor actor)
{
    const Box body = world.body(state, actor);
    const Box sole{body.left, body.bottom, body.right, body.bottom + 1};
    bool onDoor = false;
    forEachSolidNear(world, state, sole, trait::kOpens, [&](const Box& box, const Piece& piece, PieceIndex) {
        onDoor = onDoor || (piece.type == EntityType::Door && box.overlaps(sole));
    });
    return onDoor && state.actor(actor).grounded;
}

} // namespace

std::span<const Mechanic> allMechanics()
{
    static const std::vector<Mechanic> all = [] {
        std::vector<Mechanic> rows;
        for (const TypeSpec& type : allTypes())
            rows.push_back({type.name, type.label});
        rows.insert(rows.end(), kIdeas.begin(), kIdeas.end());
        return rows;
    }();
    return all;
}

std::vector<Mechanic> listOf(const Mechanics& mechanics)
{
    std::vector<Mechanic> list;
    for (std::size_t index = 0; index < allMechanics().size(); ++index)
        if (mechanics.test(index))
            list.push_back(allMechanics()[index]);
    return list;
}

Mechanics mechanicsOf(const World& world)
{
    using enum EntityType;
    Mechanics found;
    noteIdea(found, Idea::OwnFigures, world.rules().actors.anyStated());
    std::map<std::string_view, std::vector<Box>> doors;
    for (const Entity& entity : world.level().entities()) {
        if (entity.type != Platform && entity.type != Wall && entity.type != Goal && entity.type != Sign)
            found.set(static_cast<std::size_t>(entity.type));
        noteIdea(found, Idea::Latch, entity.type == Plate && entity.flag(Field::Latch));
        noteIdea(found, Idea::NeedsAll, entity.type == Door && entity.text(Field::Needs) == "all");
        noteIdea(found, Idea::GoalForAll, entity.type == Goal && entity.text(Field::For) == "all");
        noteIdea(found, Idea::MirrorPieces,
                 !specOf(entity.type).isActor && entity.text(Field::World) != "both");
        if (entity.type == Door && !entity.text(Field::Channel).empty())
            doors[entity.text(Field::Channel)].push_back(entity.rect.box());
    }
    for (auto& [channel, boxes] : doors)
        noteIdea(found, Idea::SharedChannel, standApart(std::move(boxes)));
    return found;
}

Mechanics mechanicsOf(const World& world, const Replay& route, const std::stop_token& stop)
{
    Mechanics found;
    for (Playback playback{world, route}; !playback.finished() && !stop.stop_requested();) {
        Events events;
        playback.step(events);
        const State& state = playback.state();
        for (const Event& event : events)
            noteEvent(found, world, state, event);
        noteIdea(found, Idea::TwoGhosts, std::ranges::count_if(state.ghosts, &Ghost::isSolid) > 1);
        for (const Ghost& ghost : state.ghosts)
            if (ghost.isSolid())
                noteGhost(found, world, state, ghost);
        for (const Actor actor : world.actors())
            noteIdea(found, Idea::DoorFloor, standsOnADoor(world, state, actor));
    }
    return found;
}

} // namespace weaver
