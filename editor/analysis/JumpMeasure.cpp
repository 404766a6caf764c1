#include "editor/analysis/JumpMeasure.h"

#include "shared/level/Limits.h"
#include "shared/sim/Step.h"

#include <algorithm>

namespace weaver {
namespace {

Level flatGround(const Figures& figures, Actor actor)
{
    constexpr int kFloor = 64;
    return {{.width = kMostTilesPerSide, .height = kFloor + 1, .rules = {.actors = figures}},
            {{.id = "actor", .type = typeOf(actor), .rect = {8, kFloor - 1, 1, 1}},
             {.id = "floor", .type = EntityType::Platform, .rect = {0, kFloor, kMostTilesPerSide, 1}}}};
}

} // namespace

Unit JumpMeasure::height() const
{
    return -std::ranges::min(path, {}, &Point::y).y;
}

JumpMeasure measureJump(const Figures& figures, Actor actor, JumpPress press)
{
    const World world{flatGround(figures, actor)};
    State state = initialState(world);
    const ActorState& body = state.actor(actor);
    Events events;
    for (int speed = -1; body.vx > speed;) {
        speed = body.vx;
        step(world, state, {Button::Right}, events);
    }

    const Point takeOff = body.feet;
    JumpMeasure jump{{Point{}}};
    do {
        const bool jumps = press == JumpPress::Held || jump.ticks() == 0;
        step(world, state, Input{Button::Right}.set(Button::Jump, jumps), events);
        jump.path.push_back(body.feet - takeOff);
    } while (body.feet.y < takeOff.y);
    return jump;
}

} // namespace weaver
