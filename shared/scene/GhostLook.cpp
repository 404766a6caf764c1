#include "shared/scene/EchoLooks.h"
#include "shared/scene/Pointers.h"
#include "shared/sim/Echoes.h"

#include <cmath>
#include <numbers>
#include <optional>

namespace weaver {
namespace {

using enum ShapeKind;
using namespace colour;

constexpr Tick kTicksPerPip = kTicksPerSecond / 2;
constexpr Tick kTicksPerWayDot = 6;

ShapeKind markShapeOf(const Ghost& ghost)
{
    return ghost.reflected ? Diamond : Ellipse;
}

bool goesNext(const State& state, const Ghost& ghost)
{
    return state.ghosts.full() && &ghost == state.ghosts.begin();
}

/// How much further out than at the light's default size a mark has to be, to clear the body's corners.
Vec2 growthOf(const Rect& body)
{
    const tuning::ActorTuning& usual = defaultTuningOf(Actor::Light);
    return inTiles(Point{toUnits(body.width) - usual.width, toUnits(body.height) - usual.height}) * 0.71;
}

/// Dots along the rest of its path, and an outline where it will stop.
void addWayAhead(DrawList& list, const World& world, const Ghost& ghost, Tick arrival)
{
    const Colour tint = ghostColour(ghost.reflected);
    const double size = ghost.reflected ? 0.13 : 0.09;
    for (Tick age = arrival - kTicksPerWayDot; age > ghost.age; age -= kTicksPerWayDot)
        if (ghost.feetAt(age) != ghost.feetAt(age + 1))
            list.add(Layer::Item,
                     {markShapeOf(ghost), around(inTiles(ghost.feetAt(age)) - Vec2{0, 0.14}, size, size),
                      faded(tint, 0.4)});
    if (ghost.feetAt(arrival) != ghost.feet())
        list.add(Layer::Item, {Rounded, inTiles(world.bodyAt(ghost, arrival)), faded(tint, 0.3), 0.1, 0.03});
}

/// An arch of pips, one for each half second. They go out from the right.
void addDial(DrawList& list, const Ghost& ghost, const GhostFacts& facts, const Rect& body)
{
    constexpr int kPips = kLongestGhostTicks / kTicksPerPip;
    constexpr double kSweep = 1.22 * std::numbers::pi;
    // Two ghosts may stand in one place, so the older has the wider arch.
    const double arch = facts.goesNext ? 0.86 : 0.68;
    const Vec2 radius = Vec2{arch, arch} + growthOf(body);
    const Colour tint = ghostColour(ghost.reflected);
    for (int pip = 0; pip < kPips; ++pip) {
        const double lit =
            std::clamp(static_cast<double>(facts.solidTicksLeft) / kTicksPerPip - pip, 0.0, 1.0);
        const double angle = kSweep * (static_cast<double>(pip) / (kPips - 1) - 0.5);
        const double size = std::lerp(0.05, ghost.reflected ? 0.17 : 0.125, std::sqrt(lit));
        list.add(Layer::Effect,
                 {markShapeOf(ghost),
                  around(body.centre() + Vec2{std::sin(angle) * radius.x, -std::cos(angle) * radius.y}, size,
                         size),
                  faded(tint, lit > 0 ? 0.95 : 0.3)});
    }
}

void addCross(DrawList& list, Layer layer, Vec2 centre, Colour tint)
{
    list.add(layer, {Ellipse, around(centre, 0.42, 0.42), kNormalWorld});
    list.add(layer, {Ellipse, around(centre, 0.42, 0.42), tint, 0, 0.035});
    for (const Vec2 arm : {Vec2{0.095, 0.095}, Vec2{0.095, -0.095}})
        list.add(layer, stroke(centre - arm, centre + arm, 0.055, kWhite));
}

/// It is square in the shoulders, with a bright top edge: something to stand on.
void addSolidBody(DrawList& list, const Rect& body, Colour tint)
{
    list.add(Layer::Halo, {Glow, around(body.centre(), 3 + 2 * growthOf(body).x, 3 + 2 * growthOf(body).y),
                           faded(tint, 0.3)});
    list.add(Layer::Item, {Rounded, body, faded(mixed(tint, kNormalWorld, 0.55), 0.85), 0.1});
    list.add(Layer::Item, {Rounded, body, tint, 0.1, 0.045});
    list.add(Layer::Item, {Rounded, {body.x, body.y, body.width, 0.1}, kWhite, 0.04});
}

/// It comes apart in bands, which thin out as `left` goes from 1 to 0.
void addFadingBody(DrawList& list, const Rect& body, Colour tint, double left)
{
    constexpr int kBands = 4;
    for (int band = 0; band < kBands; ++band) {
        const Vec2 centre{body.centre().x, body.top() + body.height * (band + 0.5) / kBands};
        list.add(Layer::Item, {Rounded, around(centre, body.width * (0.4 + 0.6 * left), 0.03 + 0.07 * left),
                               faded(tint, 0.15 + 0.55 * left), 0.05});
    }
}

void addEyes(DrawList& list, const Ghost& ghost, const Rect& body)
{
    const int heading = sign(ghost.feetAt(ghost.age + 1).x - ghost.feet().x);
    const double zoom = 1 + 2 * std::min(growthOf(body).x, growthOf(body).y);
    const Vec2 size = (ghost.reflected ? Vec2{0.17, 0.26} : Vec2{0.1, 0.17}) * zoom;
    for (const double x : {-0.11, 0.11})
        list.add(Layer::Item,
                 {markShapeOf(ghost),
                  around(body.centre() + Vec2{x + 0.06 * heading, 0} * zoom, size.x, size.y), kWhite});
}

} // namespace

GhostFacts factsOfGhost(const World& world, const State& state, std::size_t index)
{
    Ghost ghost = state.ghosts[index];
    ghost.arrival = static_cast<std::int16_t>(expectedArrival(world, ghost, state.realm));
    return {.solidTicksLeft = std::max(ghost.fadeAge() - ghost.age, 0),
            .reflected = ghost.reflected,
            .goesNext = goesNext(state, state.ghosts[index])};
}

Colour ghostColour(bool reflected)
{
    return reflected ? kReflection : kGhost;
}

std::string tenthsOfSeconds(Tick ticks)
{
    const Tick tenths = (ticks * 10 + kTicksPerSecond - 1) / kTicksPerSecond;
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

void drawGhosts(DrawList& list, const World& world, const State& state, double blend)
{
    for (std::size_t index = 0; index < state.ghosts.size(); ++index) {
        const Ghost& ghost = state.ghosts[index];
        const GhostFacts facts = factsOfGhost(world, state, index);
        const Colour tint = ghostColour(ghost.reflected);
        const Rect body = inTiles(world.body(ghost))
                              .translated(inTiles(ghost.feetAt(ghost.age - 1) - ghost.feet()) * (1 - blend));
        if (ghost.isSolid()) {
            addWayAhead(list, world, ghost, expectedArrival(world, ghost, state.realm));
            addSolidBody(list, body, tint);
            addEyes(list, ghost, body);
            addDial(list, ghost, facts, body);
        } else {
            addFadingBody(list, body, tint,
                          static_cast<double>(ghost.endAge() - ghost.age) /
                              (ghost.endAge() - ghost.fadeAge()));
        }
        // To one side, and behind a rider.
        if (facts.goesNext)
            addCross(list, Layer::Item,
                     body.centre() + Vec2{0.85 + growthOf(body).x, -0.92 - growthOf(body).y}, tint);
    }
}

void drawGhostPointers(DrawList& list, Pointers& pointers, const World& world, const State& state)
{
    for (const Ghost& ghost : state.ghosts) {
        const Vec2 centre = inTiles(world.body(ghost).centre());
        if (!ghost.isSolid() || !pointers.hides(centre))
            continue;
        const Colour tint = ghostColour(ghost.reflected);
        const Vec2 place = pointers.add(centre, tint);
        const double size = pointers.size();
        list.add(Layer::Effect,
                 {Rounded, around(place, 0.36 * size, 0.42 * size), faded(tint, 0.45), 0.06 * size});
        for (const double x : {-0.07, 0.07})
            list.add(Layer::Effect, {markShapeOf(ghost),
                                     around(place + Vec2{x * size, 0}, 0.09 * size, 0.15 * size), kWhite});
        if (goesNext(state, ghost))
            addCross(list, Layer::Effect, place + Vec2{0.42, -0.36} * size, tint);
    }
}

} // namespace weaver
