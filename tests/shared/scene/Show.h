#pragma once

#include "shared/qt/PainterRenderer.h"
#include "shared/scene/Colours.h"
#include "shared/scene/Scene.h"
#include "shared/sim/Step.h"

#include <QPainter>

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

    DrawList frame(double blend = 1)
    {
        DrawList list;
        viewport = scene.draw(list, blend);
        return list;
    }

    World world;
    State state;
    Scene scene;
    Events events;
    Viewport viewport;
};

inline std::vector<Shape> shapesOf(const DrawList& list, ShapeKind kind, QRgb tint)
{
    std::vector<Shape> found;
    list.forEach([&](const Shape& shape) {
        if (shape.kind == kind && (shape.colour & RGB_MASK) == (tint & RGB_MASK))
            found.push_back(shape);
    });
    return found;
}

/// In grey, so that a difference in colour alone counts for little.
inline QImage inGrey(const DrawList& list)
{
    constexpr double kScale = 40;
    QImage image{(list.visible().size() * kScale).toSize(), QImage::Format_RGB32};
    image.fill(colour::kNormalWorld);
    QPainter painter{&image};
    paint(painter, list, {list.visible().topLeft(), kScale});
    return image.convertToFormat(QImage::Format_Grayscale8);
}

inline QImage greyPicture(const Entity& entity, const Appearance& appearance = {})
{
    DrawList list;
    list.begin({-2, -2, 5, 4});
    drawEntity(list, entity, appearance);
    return inGrey(list);
}

inline int clearDifferences(const QImage& one, const QImage& other)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += static_cast<int>(std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 60);
    return count;
}

} // namespace weaver::test
