#pragma once

#include "shared/scene/Colours.h"
#include "shared/scene/Scene.h"
#include "shared/sim/Step.h"
#include "tests/shared/scene/FixedTypesetter.h"
#include "tests/support/LevelBuilder.h"

namespace weaver::test {

/// A level and its scene, kept in step.
struct Show {
    explicit Show(Level level) : world(std::move(level)), state(initialState(world)), scene(world, state) {}

    void run(Tick ticks, Input input = {})
    {
        for (; ticks > 0; --ticks) {
            step(world, state, input, events);
            scene.advance(state, events);
        }
    }

    DrawList frame(double blend = 1, const Typesetter& typesetter = kFixedTypesetter)
    {
        DrawList list{typesetter};
        viewport = scene.draw(list, blend);
        return list;
    }

    World world;
    State state;
    Scene scene;
    Events events;
    Viewport viewport;
};

inline std::vector<Shape> shapesOf(const DrawList& list, ShapeKind kind, Colour tint)
{
    std::vector<Shape> found;
    list.forEach([&](const Shape& shape) {
        if (shape.kind == kind && colour::faded(shape.colour, 0) == colour::faded(tint, 0))
            found.push_back(shape);
    });
    return found;
}

inline LevelBuilder lightOnAFloor()
{
    return LevelBuilder{30, 17}
        .rules({.hearts = std::nullopt})
        .add(EntityType::Platform, {0, 14, 30, 3})
        .add(EntityType::Light, {5, 13});
}

inline void castAfter(Show& show, Tick ticks)
{
    show.run(ticks - 1);
    show.run(1, {Button::Act});
}

} // namespace weaver::test
