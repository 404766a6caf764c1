#include "editor/cli/EventOutput.h"

#include "shared/format/JsonWriter.h"

namespace weaver {
namespace {

std::string_view eventName(EventKind kind)
{
    constexpr std::array kNames{
        "jumped",          "landed",          "swapped",      "flipped",       "flip_refused",
        "threw",           "throw_ended",     "cast",         "ghost_dropped", "ghost_faded",
        "crumble_cracked", "crumble_broke",   "crumble_grew", "shard_taken",   "key_taken",
        "door_unlocked",   "switch_set",      "doors_opened", "doors_closed",  "checkpoint_set",
        "lantern_alerted", "lantern_stunned", "hurt",         "game_over",     "won"};
    static_assert(kNames.size() == static_cast<std::size_t>(EventKind::Won) + 1);
    return kNames[static_cast<std::size_t>(kind)];
}

} // namespace

const std::vector<std::string>& EventLog::add(const World& world, const State& state, const Events& events,
                                              Tick tick)
{
    m_listed.clear();
    const auto list = [&](std::string_view kind, std::string_view actor, PieceIndex piece, Point place) {
        m_listed.push_back(JsonWriter{}
                               .whole("tick", tick)
                               .text("kind", kind)
                               .text("actor", actor)
                               .json("piece", piece == kNoPiece ? "null" : jsonText(world.entity(piece).id))
                               .number("x", toTiles(place.x))
                               .number("y", toTiles(place.y))
                               .finish());
    };
    const auto listPlates = [&](std::string_view kind, const std::vector<Contact>& has,
                                const std::vector<Contact>& lacks) {
        for (const Contact& contact : has) {
            const auto other = std::ranges::find(lacks, contact.piece, &Contact::piece);
            const unsigned by = contact.by & ~(other != lacks.end() ? unsigned{other->by} : 0U);
            const Piece& piece = world.piece(contact.piece);
            for (std::size_t who = 0; who <= kActorCount && piece.type == EntityType::Plate; ++who)
                if ((by >> who & 1U) != 0)
                    list(kind, who < kActorCount ? nameOf(kAllActors[who]) : "ghost", contact.piece,
                         piece.box.centre());
        }
    };
    std::swap(m_before, m_now);
    findContacts(world, state, events, m_now);
    listPlates("plate_left", m_before, m_now);
    listPlates("plate_pressed", m_now, m_before);
    for (const Event& event : events)
        list(eventName(event.kind), nameOf(event.actor), event.piece, event.place);
    return m_listed;
}

} // namespace weaver
