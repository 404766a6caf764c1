#include "editor/refit/Decisions.h"

#include "shared/level/PieceNames.h"

#include <fmt/core.h>

namespace weaver::refit {
namespace {

/// A shorter stop on a plate is only a turn.
constexpr Tick kRestTicks = 20;

/// The piece of that type which the actor touches.
PieceIndex touched(const World& world, const Frame& frame, Actor actor, EntityType type)
{
    for (const Contact& contact : frame.contacts)
        if ((contact.by & Contact::bitOf(actor)) != 0 && world.piece(contact.piece).type == type)
            return contact.piece;
    return kNoPiece;
}

PieceIndex firstTouched(const World& world, const Frame& frame, Actor actor,
                        std::initializer_list<EntityType> types)
{
    for (const EntityType type : types)
        if (const PieceIndex piece = touched(world, frame, actor, type); piece != kNoPiece)
            return piece;
    return kNoPiece;
}

std::optional<Deed> deedOfTouching(EntityType type)
{
    switch (type) {
    case EntityType::Plate:
        return Deed::Press;
    case EntityType::Door:
        return Deed::Enter;
    case EntityType::MovingPlatform:
        return Deed::Board;
    case EntityType::Shard:
    case EntityType::Key:
    case EntityType::Switch:
    case EntityType::LockedDoor:
        return Deed::Take;
    default:
        return std::nullopt;
    }
}

} // namespace

void Frame::show(const State& state)
{
    for (const Actor actor : kAllActors)
        feet[indexOf(actor)] = state.actor(actor).feet;
    active = state.active;
    realm = state.realm;
    held = state.held;
}

std::string describe(const World& world, const KeptDecision& decision)
{
    constexpr std::array kWho{"Aria", "Shadow", "the light"};
    constexpr std::array kVerbs{"steps on", "waits on",        "goes into", "gets on", "takes",
                                "swaps",    "flips the world", "throws",    "casts",   "is hurt"};
    std::string verb = kVerbs[static_cast<std::size_t>(decision.deed)];
    if (decision.piece != kNoPiece) {
        const EntityType type = world.piece(decision.piece).type;
        if (decision.deed == Deed::Take && (type == EntityType::Switch || type == EntityType::LockedDoor))
            verb = type == EntityType::Switch ? "sets" : "unlocks";
        else if (decision.isAction())
            verb += decision.deed == Deed::Hurt ? " by" : type == EntityType::Plate ? " on" : " in";
        verb += ' ' + describeEntity(world.entity(decision.piece));
    }
    return fmt::format("{} {}", kWho[indexOf(decision.actor)], verb);
}

void DecisionReader::read(const World& world, const Frame& frame, std::vector<KeptDecision>& decisions)
{
    using enum EntityType;
    ++m_ticks;
    const auto add = [&](Deed deed, Actor actor, PieceIndex piece = kNoPiece) {
        decisions.push_back({deed, actor, piece, m_ticks, m_last.feet[indexOf(actor)]});
    };
    if (frame.active != m_last.active)
        add(Deed::Swap, m_last.active, touched(world, m_last, m_last.active, Plate));
    if (frame.realm != m_last.realm && !frame.hurt)
        add(Deed::Flip, frame.active);

    for (const Contact& contact : frame.contacts) {
        const auto before = std::ranges::find(m_last.contacts, contact.piece, &Contact::piece);
        const unsigned arrived = contact.by & ~(before != m_last.contacts.end() ? unsigned{before->by} : 0U);
        if (const auto deed = arrived != 0 ? deedOfTouching(world.piece(contact.piece).type) : std::nullopt)
            for (const Actor actor : kAllActors)
                if ((arrived & Contact::bitOf(actor)) != 0)
                    add(*deed, actor, contact.piece);
    }
    const PieceIndex plate =
        frame.held.direction() == 0 ? touched(world, frame, frame.active, Plate) : kNoPiece;
    m_resting = plate != kNoPiece ? m_resting + 1 : 0;
    if (m_resting == kRestTicks)
        add(Deed::Rest, frame.active, plate);

    if (frame.held.has(Button::Act) && !m_last.held.has(Button::Act) && frame.active != Actor::Aria) {
        if (frame.active == Actor::Shadow)
            add(Deed::Throw, frame.active);
        else
            add(Deed::Cast, frame.active, firstTouched(world, frame, frame.active, {Shrine, Plate, Door}));
    }
    if (frame.hurt)
        add(Deed::Hurt, frame.active,
            firstTouched(world, frame, frame.active, {Spikes, Lantern, MovingPlatform}));
    m_last = frame;
}

} // namespace weaver::refit
