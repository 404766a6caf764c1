#include "shared/sim/Contacts.h"

#include "shared/sim/Solids.h"

#include <utility>

namespace weaver {
namespace {

/// The track of a value that begins at 0 and changes in steps.
Track steppedTrack(std::string field, std::span<const std::pair<Tick, std::int32_t>> changes, Tick last)
{
    Track track{std::move(field)};
    Tick written = 0;
    std::int32_t value = 0;
    std::int32_t change = 0;
    const auto append = [&](std::int32_t bend, Tick ticks) {
        if (!track.runs.empty() && track.runs.back().bend == bend)
            track.runs.back().ticks += ticks;
        else if (ticks > 0)
            track.runs.push_back({ticks, bend});
        written += ticks;
    };
    const auto holdUntil = [&](Tick tick) {
        if (written < tick)
            append(-std::exchange(change, 0), 1);
        append(0, tick - written);
    };
    for (const auto& [tick, next] : changes) {
        holdUntil(tick);
        append(next - value - change, 1);
        change = next - std::exchange(value, next);
    }
    holdUntil(last + 1);
    return track;
}

} // namespace

bool isTouch(const Event& event)
{
    using enum EventKind;
    constexpr std::array kTouches{ShardTaken,    KeyTaken,       DoorUnlocked, SwitchSet,
                                  CheckpointSet, LanternStunned, Hurt,         Won};
    return event.piece != kNoPiece && std::ranges::find(kTouches, event.kind) != kTouches.end();
}

PieceIndex solidPushed(const World& world, const State& state)
{
    const int direction = state.held.direction();
    if (direction == 0 || state.actor(state.active).vx != 0)
        return kNoPiece;
    return solidOverlapping(world, state, world.body(state, state.active).moved({direction, 0}),
                            solidityFor(state.active));
}

void findContacts(const World& world, const State& state, const Events& events,
                  std::vector<Contact>& contacts)
{
    contacts.clear();
    const auto add = [&](PieceIndex piece, std::uint8_t by) {
        if (const auto known = std::ranges::find(contacts, piece, &Contact::piece); known != contacts.end())
            known->by |= by;
        else
            contacts.push_back({piece, by});
    };
    const auto addUnder = [&](const Box& body, std::uint8_t by) {
        world.forEachNear(
            body, trait::kWired | trait::kReflects, state.realm, [&](const Piece& piece, PieceIndex index) {
                if (piece.box.overlaps(body) && (by != Contact::kGhost || piece.type == EntityType::Plate))
                    add(index, by);
            });
    };
    if (world.has(trait::kWired | trait::kReflects)) {
        for (const Actor actor : world.actors())
            addUnder(world.body(state, actor), Contact::bitOf(actor));
        for (const Ghost& ghost : state.ghosts)
            if (ghost.isSolid())
                addUnder(world.body(ghost), Contact::kGhost);
    }
    for (const Actor actor : world.actors()) {
        if (world.paths().empty() || !state.actor(actor).grounded)
            continue;
        const Box body = world.body(state, actor);
        const Box sole{body.left, body.bottom, body.right, body.bottom + 1};
        if (const PieceIndex ride = solidOverlapping(world, state, sole, trait::kMoves); ride != kNoPiece)
            add(ride, Contact::bitOf(actor));
    }
    for (const Event& event : events)
        if (isTouch(event))
            add(event.piece, Contact::bitOf(event.actor));
    if (const PieceIndex solid = solidPushed(world, state); solid != kNoPiece && !events.has(EventKind::Hurt))
        add(solid, Contact::kPush);
}

std::string contactFieldOf(EntityType type, std::string_view id)
{
    return std::string{specOf(type).name}.append(".").append(id);
}

std::optional<std::pair<EntityType, std::string_view>> pieceOfContactField(std::string_view field)
{
    const std::size_t dot = field.find('.');
    const std::optional<EntityType> type = typeNamed(field.substr(0, dot));
    if (dot == std::string_view::npos || !type || actorOf(*type))
        return std::nullopt;
    return std::pair{*type, field.substr(dot + 1)};
}

void ContactRecorder::add(const World& world, const State& state, const Events& events, bool won)
{
    ++m_ticks;
    if (events.has(EventKind::Hurt))
        m_hurts.emplace_back(m_ticks, static_cast<std::int32_t>(m_hurts.size()) + 1);
    if (won)
        m_won.emplace_back(m_ticks, 1);
    std::swap(m_before, m_now);
    findContacts(world, state, events, m_now);
    for (const Contact& contact : m_now)
        if (std::ranges::find(m_before, contact) == m_before.end())
            m_pieces[contact.piece].emplace_back(m_ticks, contact.by);
    for (const Contact& contact : m_before)
        if (std::ranges::find(m_now, contact.piece, &Contact::piece) == m_now.end())
            m_pieces[contact.piece].emplace_back(m_ticks, 0);
}

void ContactRecorder::appendTracks(const World& world, std::vector<Track>& tracks) const
{
    tracks.push_back(steppedTrack(std::string{kHurtsField}, m_hurts, m_ticks));
    tracks.push_back(steppedTrack(std::string{kWonField}, m_won, m_ticks));
    for (const auto& [piece, changes] : m_pieces)
        tracks.push_back(
            steppedTrack(contactFieldOf(world.piece(piece).type, world.entity(piece).id), changes, m_ticks));
}

} // namespace weaver
