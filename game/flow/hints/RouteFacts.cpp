#include "game/flow/hints/RouteFacts.h"

#include "game/flow/hints/Routes.h"
#include "shared/core/StableSort.h"
#include "shared/sim/Contacts.h"
#include "shared/sim/Doors.h"
#include "shared/sim/Solids.h"

#include <map>

namespace weaver {
namespace {

/// Anything shorter happens in passing.
constexpr Tick kDeliberateTicks = 20;
/// So many presses and pauses are tried, which bounds the work on a long route. Later ones count untried.
constexpr int kMostTrials = 32;

class RouteReader {
public:
    RouteReader(const World& world, const Replay& route, const Room* room)
        : m_world(world), m_route(route), m_room(room), m_playback(world, route), m_state(m_playback.state())
    {
    }

    RouteFacts read()
    {
        for (Events events; !m_playback.finished();) {
            const State before = m_state;
            if (!m_playback.step(events).without({Button::Swap, Button::Mirror}).empty())
                m_facts.actors.insert(m_state.active);
            if (m_state.active != Actor::Light)
                m_lastAway = now();
            for (const Event& event : events)
                readEvent(event, before);
            readContacts(events);
            readFooting();
            for (const Ghost& ghost : m_state.ghosts)
                if (ghost.arrival < ghost.path.size())
                    m_facts.ideas.insert(RouteIdea::Veil);
        }
        if (m_facts.moves.empty())
            m_facts.moves.push_back(m_firstJump.value_or(moveOf(Kind::Walk, m_state.active)));
        stableSort(m_facts.moves, {}, &RouteMove::tick);
        return std::move(m_facts);
    }

private:
    using Kind = RouteMove::Kind;

    /// The tick that has just been played, counted from 0.
    Tick now() const { return m_playback.ticks() - 1; }

    RouteMove moveOf(Kind kind, Actor actor, PieceIndex piece = kNoPiece) const
    {
        const Box place = piece == kNoPiece || kind == Kind::Pass || kind == Kind::Board
                              ? m_world.body(m_state, actor)
                              : m_world.piece(piece).box;
        return {kind, now(), actor, place, piece, m_state.realm};
    }

    /// Each kind of use of a piece counts once.
    void use(Kind kind, Actor actor, PieceIndex piece)
    {
        if (!m_uses.emplace(kind, piece).second)
            return;
        m_facts.moves.push_back(moveOf(kind, actor, piece));
        if (kind != Kind::Pass)
            m_facts.pieces.insert(piece);
    }

    /// Whether the route fails once `edit(tick, input)` has changed its ticks, or left some out.
    template <class Edit>
    bool failsWith(Edit edit)
    {
        if (++m_trials > kMostTrials)
            return true;
        Replay changed{.start = m_route.start, .room = m_route.room};
        for (Tick tick = 0; const InputRun& run : m_route.inputs)
            for (Tick spent = 0; spent < run.ticks; ++spent)
                if (const std::optional<Input> input = edit(tick++, run.input))
                    changed.append(*input);
        return !winsRoom(m_world, changed, m_room);
    }

    /// Adds the press that has just been made, if the route fails without it.
    bool addPress(Kind kind, Button button)
    {
        bool released = false;
        const bool matters = failsWith([&](Tick tick, Input input) {
            released = released || (tick > now() && !input.has(button));
            return std::optional{tick < now() || released ? input : input.without({button})};
        });
        if (matters)
            m_facts.moves.push_back(moveOf(kind, m_state.active));
        return matters;
    }

    /// Adds the first pause that the new ghost repeats, if it is away from the cast and the route needs it.
    void addPause()
    {
        const Memory& memory = m_state.memory;
        for (Tick from = 0, to = 0; from < memory.size(); from = to) {
            while (to < memory.size() && memory[to] == memory[from])
                ++to;
            const Tick first = std::max(0, now() + 1 - memory.size() + from);
            const Tick last = now() - memory.size() + to;
            const Point away = memory[from] - memory[memory.size() - 1];
            if (last - first < kDeliberateTicks || length(away) < kUnitsPerTile)
                continue;
            // The light also stands still while it is held against a wall.
            const Input idle = first > m_lastAway ? Input{Button::Left, Button::Right} : Input{};
            if (!failsWith([&](Tick tick, Input input) {
                    std::optional<Input> kept;
                    if (tick <= first || tick >= last || !input.without(idle).empty())
                        kept = input;
                    return kept;
                }))
                continue;
            // A pause after another cast may only be waiting for that ghost.
            if (m_state.ghosts.size() == 1 || m_state.ghosts[0].age < now() - last)
                m_facts.ideas.insert(RouteIdea::Pause);
            m_facts.moves.push_back({Kind::Wait, first, Actor::Light,
                                     m_world.tuningOf(Actor::Light).bodyAt(memory[from]), kNoPiece,
                                     m_state.realm});
            return;
        }
    }

    void readEvent(const Event& event, const State& before)
    {
        switch (event.kind) {
        case EventKind::Jumped:
            if (!m_firstJump)
                m_firstJump = {Kind::Jump, now(),        event.actor, m_world.body(before, event.actor),
                               kNoPiece,   m_state.realm};
            break;
        case EventKind::Cast:
            if (!addPress(Kind::Cast, Button::Act))
                break;
            addPause();
            if (m_lastFlip && now() - *m_lastFlip < m_state.memory.size())
                m_facts.ideas.insert(RouteIdea::BothWorlds);
            if (event.piece != kNoPiece) {
                m_facts.pieces.insert(event.piece);
                m_facts.ideas.insert(RouteIdea::Reflection);
            }
            if (before.ghosts.full() && before.ghosts[0].isSolid() && isOnPlate(before.ghosts[0]))
                m_facts.ideas.insert(RouteIdea::ThirdCast);
            break;
        case EventKind::Threw:
            addPress(Kind::Throw, Button::Act);
            break;
        case EventKind::Flipped:
            if (!addPress(Kind::Flip, Button::Mirror))
                break;
            m_lastFlip = now();
            if (std::ranges::any_of(m_state.ghosts, &Ghost::isSolid))
                m_facts.ideas.insert(RouteIdea::BothWorlds);
            break;
        case EventKind::SwitchSet:
            if (!m_world.body(m_state, Actor::Shadow).overlaps(m_world.piece(event.piece).box))
                m_facts.ideas.insert(RouteIdea::FarSwitch);
            [[fallthrough]];
        case EventKind::KeyTaken:
        case EventKind::DoorUnlocked:
            use(Kind::Touch, event.actor, event.piece);
            break;
        case EventKind::LanternStunned:
            m_facts.ideas.insert(RouteIdea::Stun);
            break;
        case EventKind::CrumbleCracked:
            if (std::ranges::any_of(m_state.ghosts, &Ghost::reflected) &&
                std::ranges::all_of(m_world.actors(), [&](Actor actor) {
                    return length(m_state.actor(actor).feet - event.place) > 2 * kUnitsPerTile;
                }))
                m_facts.ideas.insert(RouteIdea::GhostBreaks);
            break;
        default:
            break;
        }
    }

    bool isOnPlate(const Ghost& ghost) const
    {
        return std::ranges::any_of(m_world.pieces(), [&](const Piece& piece) {
            return piece.type == EntityType::Plate && piece.box.overlaps(m_world.body(ghost));
        });
    }

    /// Whether the player is in a door that this plate opens, under a ghost that will not stay on it.
    bool isPressedInPassing(const Piece& plate) const
    {
        const auto passes = [&](const Ghost& ghost) {
            const Box body = m_world.body(ghost);
            return body.overlaps(plate.box) &&
                   !body.moved(ghost.feetAt(ghost.arrival) - ghost.feet()).overlaps(plate.box);
        };
        const auto isInItsDoor = [&](const Contact& contact) {
            const Piece& door = m_world.piece(contact.piece);
            return door.type == EntityType::Door && door.row == plate.row &&
                   (contact.by & Contact::bitOf(m_state.active)) != 0;
        };
        return std::ranges::any_of(m_state.ghosts, passes) && std::ranges::any_of(m_contacts, isInItsDoor);
    }

    /// Whether it has come to rest with nothing under it.
    bool hangs(const Ghost& ghost) const
    {
        const Box body = m_world.body(ghost);
        const Box sole{body.left, body.bottom, body.right, body.bottom + 1};
        const auto isLedge = [&](PieceIndex index) {
            return m_world.piece(index).type == EntityType::Ledge && m_world.piece(index).box.overlaps(sole);
        };
        return ghost.age >= ghost.arrival &&
               solidOverlapping(m_world, m_state, sole, solidityFor(Actor::Light)) == kNoPiece &&
               std::ranges::none_of(m_world.spatialIndex().itemsIn(sole), isLedge);
    }

    /// Counts a tick of that idea, and notes it once it has lasted.
    void hold(RouteIdea idea, Tick least = kDeliberateTicks)
    {
        if (++m_ticksOf[idea] >= least)
            m_facts.ideas.insert(idea);
    }

    void readContacts(const Events& events)
    {
        findContacts(m_world, m_state, events, m_contacts);
        for (const auto& [index, by] : m_contacts) {
            const Piece& piece = m_world.piece(index);
            if (piece.type == EntityType::Plate && (by & Contact::kGhost) != 0) {
                m_facts.pieces.insert(index);
                m_facts.ideas.insert(RouteIdea::GhostPlate);
                if (isPressedInPassing(piece))
                    m_facts.ideas.insert(RouteIdea::GhostPasses);
            }
            for (const Actor actor : m_world.actors()) {
                if ((by & Contact::bitOf(actor)) == 0)
                    continue;
                if (piece.type == EntityType::MovingPlatform) {
                    use(Kind::Board, actor, index);
                } else if (piece.type == EntityType::Plate && m_world.entity(index).flag(Field::Latch)) {
                    if (!m_route.start ||
                        std::ranges::count(m_route.start->switched, m_world.entity(index).id) == 0)
                        use(Kind::Touch, actor, index);
                } else if (piece.type == EntityType::Plate && actor != m_state.active) {
                    use(Kind::Leave, actor, index);
                    m_facts.ideas.insert(RouteIdea::LeftOnPlate);
                } else if (piece.type == EntityType::Door &&
                           triggersOf(m_state, m_world.wiring().channels[piece.row]).on == 0 &&
                           (actor != m_state.active || m_state.actor(actor).vx == 0)) {
                    hold(RouteIdea::HeldDoor, 2);
                }
            }
        }
    }

    void readFooting()
    {
        const Actor actor = m_state.active;
        const Box body = m_world.body(m_state, actor);
        if (const PieceIndex wall = solidOverlapping(m_world, m_state, body, trait::kSolid); wall != kNoPiece)
            use(Kind::Pass, actor, wall);
        if (!m_state.actor(actor).grounded)
            return;
        const Box sole{body.left, body.bottom, body.right, body.bottom + 1};
        if (const PieceIndex floor = solidOverlapping(m_world, m_state, sole, solidityFor(actor));
            floor != kNoPiece) {
            if (m_world.piece(floor).type == EntityType::Door)
                hold(RouteIdea::DoorFloor);
            if (m_world.piece(floor).type == EntityType::ShadowWall)
                hold(RouteIdea::WallFloor, 1);
            return;
        }
        for (const Ghost& ghost : m_state.ghosts) {
            if (!ghost.isSolid() || !m_world.body(ghost).overlaps(sole))
                continue;
            hold(hangs(ghost) ? RouteIdea::GhostHangs : RouteIdea::GhostStep, 1);
            if (ghost.feet() != ghost.feetAt(ghost.age - 1))
                hold(RouteIdea::GhostRide);
        }
    }

    const World& m_world;
    const Replay& m_route;
    const Room* m_room;
    Playback m_playback;
    const State& m_state;
    RouteFacts m_facts;
    std::set<std::pair<Kind, PieceIndex>> m_uses;
    std::map<RouteIdea, Tick> m_ticksOf;
    std::vector<Contact> m_contacts;
    std::optional<RouteMove> m_firstJump;
    /// The last tick in which another actor than the light was active, and that of the last flip that
    /// mattered.
    Tick m_lastAway = -1;
    std::optional<Tick> m_lastFlip;
    int m_trials = 0;
};

} // namespace

int RouteFacts::count(RouteMove::Kind kind) const
{
    return static_cast<int>(std::ranges::count(moves, kind, &RouteMove::kind));
}

RouteFacts factsOfRoute(const World& world, const Replay& route, const Room* room)
{
    return RouteReader{world, route, room}.read();
}

} // namespace weaver
