#include "shared/scene/Particles.h"

#include "shared/scene/EchoLooks.h"
#include "shared/sim/Damage.h"

namespace weaver {
namespace {

constexpr std::size_t kMostDebris = 16;

/// A ripple at an event's place, and some sparks of the same colour.
struct Burst {
    double size;
    Colour colour;
    Tick life;
    int sparks = 0;
};

constexpr auto kBurstOfEvent = std::to_array<std::pair<EventKind, Burst>>({
    {EventKind::Flipped, {9, colour::kPurple, 28}},
    {EventKind::FlipRefused, {2, colour::kRed, 18}},
    {EventKind::ThrowEnded, {1.8, colour::kPurple, 16}},
    {EventKind::LanternStunned, {1.8, colour::kPurple, 16}},
    {EventKind::ShardTaken, {2.6, colour::kCyan, 20, 10}},
    {EventKind::KeyTaken, {3, colour::kGold, 24}},
    {EventKind::SwitchSet, {3.4, colour::kGreen, 24}},
    {EventKind::CheckpointSet, {4, colour::kCyan, 28}},
    {EventKind::Won, {10, colour::kGreen, 40, 20}},
    {EventKind::Cast, {2.6, colour::kLight, 18}},
    {EventKind::GhostDropped, {2.4, colour::kGhost, 18, 7}},
    {EventKind::CrumbleGrew, {1.7, colour::faded(colour::kCream, 0.4), 14}},
});

} // namespace

void Particles::advance(const World& world, const State& state, const Events& events)
{
    for (Ripple& ripple : m_ripples)
        ++ripple.age;
    for (Debris& debris : m_debris)
        debris.advance();
    std::erase_if(m_ripples, [](const Ripple& ripple) { return ripple.age >= ripple.life; });
    std::erase_if(m_debris, [](const Debris& debris) { return debris.finished(); });
    for (const Event& event : events)
        react(world, state, event);
}

void Particles::draw(DrawList& list, double blend) const
{
    for (const Ripple& ripple : m_ripples) {
        const double left = 1 - (ripple.age + blend) / ripple.life;
        const Vec2 size = ripple.size * (1 - 0.85 * left * left * left);
        list.add(Layer::Effect, {ShapeKind::Ellipse, around(ripple.centre, size.x, size.y),
                                 colour::faded(ripple.colour, left), 0, 0.03 + 0.09 * left});
    }
    for (const Debris& debris : m_debris)
        debris.draw(list, blend);
}

void Particles::react(const World& world, const State& state, const Event& event)
{
    const Vec2 place = inTiles(event.place);
    const auto add = [&](const Burst& burst) {
        m_ripples.push_back({place, {burst.size, burst.size}, burst.colour, burst.life});
        if (burst.sparks > 0)
            addDebris(world, state,
                      {around(place, 0.3, 0.3), ShapeKind::Diamond, burst.colour, burst.sparks, 0.2, 8});
    };
    for (const auto& [kind, burst] : kBurstOfEvent)
        if (kind == event.kind)
            add(burst);

    switch (event.kind) {
    case EventKind::Jumped:
    case EventKind::Landed:
        m_ripples.push_back({place, {1.7, 0.3}, colour::faded(colour::kSteel, 0.6), 16});
        break;
    case EventKind::Swapped:
        m_ripples.push_back(
            {inTiles(world.body(state, event.actor).centre()), {2.8, 2.8}, colour::kCyan, 22});
        break;
    case EventKind::DoorUnlocked: {
        // Of a very large door, only the part near the actor breaks in view.
        const Rect near = around(inTiles(world.body(state, event.actor).centre()), 12, 12);
        addDebris(
            world, state,
            {inTiles(world.piece(event.piece).box) & near, ShapeKind::Rounded, colour::kBrown, 22, 0.36, 6});
        break;
    }
    case EventKind::Hurt:
        add(isAskedRespawn(world, event) ? Burst{3, colour::kCyan, 22} : Burst{4, colour::kRed, 26, 12});
        break;
    case EventKind::Cast:
        // Harm in the same tick has taken the ghost again.
        if (!state.ghosts.empty()) {
            const Ghost& ghost = state.ghosts[state.ghosts.size() - 1];
            m_ripples.push_back(
                {inTiles(world.body(ghost).centre()), {3.4, 3.4}, ghostColour(ghost.reflected), 26});
        }
        break;
    case EventKind::CrumbleBroke:
        addDebris(world, state, {around(place, 0.6, 0.5), ShapeKind::Rounded, colour::kCrumble, 6, 0.3, 1.4});
        break;
    default:
        break;
    }
}

void Particles::addDebris(const World& world, const State& state, const Debris::Recipe& recipe)
{
    if (m_debris.size() < kMostDebris)
        m_debris.emplace_back(world, state, recipe);
}

} // namespace weaver
