#include "shared/scene/PieceLooks.h"

#include <cmath>
#include <numbers>

namespace weaver::look {
namespace {

using enum ShapeKind;
using namespace colour;

constexpr double kRimHeight = 0.06;

/// A lit edge just above the top. It is behind all terrain, so a piece that stands on this one hides it.
void addRim(const LookInput& subject, Colour tint)
{
    const Rect& rect = subject.shape;
    subject.list.add(Layer::Rim,
                     {Block, {rect.left(), rect.top() - kRimHeight, rect.width, kRimHeight}, tint});
}

void addMirrorStuds(const LookInput& subject)
{
    const Rect& rect = subject.shape;
    const Rect& shown = subject.list.visible();
    const double step = rect.width / std::max(1.0, std::round(rect.width));
    forEachStep(rect.left() + step / 2, rect.right(), step, shown.left(), shown.right(),
                [&](double x) { addMirrorStud(subject.list, Layer::Terrain, x, rect); });
}

/// A colour of the level's palette fades to the navy palette's in the Mirror World, so that is always purple.
Colour mirrored(Colour own, Colour navy, double mirror)
{
    return mixed(own, navy, 0.75 * mirror);
}

/// `steel` is how much paler than rock it is.
void addSlab(const LookInput& subject, double steel, Colour rim)
{
    const bool mirrorOnly = subject.mirrorOnly();
    addRim(subject, mirrorOnly ? rimColour(subject.list, true, 1) : rim);
    const Colour rock = rockColour(subject.list, mirrorOnly, subject.now.mirror);
    subject.list.add(Layer::Terrain, {Block, subject.shape, mixed(rock, kSteel, mirrorOnly ? 0 : steel)});
    if (mirrorOnly)
        addMirrorStuds(subject);
}

} // namespace

Colour rockColour(const DrawList& list, bool mirrorOnly, double mirror)
{
    return mirrorOnly ? mixed(kMirrorWorld, kPurple, 0.62)
                      : mixed(mirrored(list.colours().rock, kPlatform, mirror), kPurple, 0.13 * mirror);
}

Colour rimColour(const DrawList& list, bool mirrorOnly, double mirror)
{
    return mirrorOnly ? mixed(kPurple, kWhite, 0.4)
                      : mixed(mirrored(list.colours().rim, kRim, mirror), kPurple, 0.35 * mirror);
}

Colour shadowWallColour(bool mirrorOnly)
{
    return mirrorOnly ? mixed(kBlue, kPurple, 0.5) : kBlue;
}

void addMirrorStud(DrawList& list, Layer layer, double x, const Rect& top)
{
    const double size = std::min({0.34, top.height * 0.6, top.width * 0.6});
    list.add(layer,
             {Diamond, around({x, top.y + std::min(top.height, 1.0) / 2}, size, size), faded(kWhite, 0.4)});
}

void terrain(const LookInput& subject)
{
    addSlab(subject, 0, rimColour(subject.list, false, subject.now.mirror));
}

void ledge(const LookInput& subject)
{
    const Rect& rect = subject.shape;
    const Rect& shown = subject.list.visible();
    const Colour tint =
        subject.mirrorOnly() ? kPurple : mirrored(subject.list.colours().rim, kRim, subject.now.mirror);
    const double thickness = std::min(0.16, rect.height);
    subject.list.add(Layer::Terrain, {Block, {rect.x, rect.y, rect.width, thickness}, tint});
    // A fringe that hangs in the air says that there is nothing to bump into from below.
    forEachStep(rect.left() + 0.22, rect.right() - 0.06, 0.5, shown.left(), shown.right(), [&](double x) {
        subject.list.add(Layer::Terrain, {Block, {x, rect.top() + thickness, 0.06, 0.22}, faded(tint, 0.55)});
    });
}

void shadowWall(const LookInput& subject)
{
    const Colour tint = shadowWallColour(subject.mirrorOnly());
    subject.list.add(Layer::Mechanism, {Block, subject.shape, faded(tint, 0.2)});
    subject.list.add(Layer::Mechanism, {Stripes, subject.shape, faded(tint, 0.6)});
    subject.list.add(Layer::Mechanism, {Rounded, subject.shape, tint, 0.02, 0.05});
}

void movingPlatform(const LookInput& subject)
{
    DrawList& list = subject.list;
    const Pair travel = subject.entity.pair(Field::Travel);
    const Vec2 way{travel.first, travel.second};
    const double length = way.length();
    addSlab(subject, 0.3, kWhite);
    if (length == 0)
        return;

    // Its track: a dot each half tile. Only the stretch that can be in view is walked.
    const Vec2 start = subject.shape.centre() - subject.now.offset;
    const Vec2 along = way / length;
    const Vec2 toView = list.visible().centre() - start;
    const double middle = toView.x * along.x + toView.y * along.y;
    const double reach = (list.visible().width + list.visible().height) / 2;
    const Colour track = faded(kSteel, 0.35);
    forEachStep(0, length, 0.5, middle - reach, middle + reach, [&](double at) {
        list.add(Layer::Halo, {Ellipse, around(start + along * at, 0.09, 0.09), track});
    });
    for (const Vec2 end : {start, start + way})
        list.add(Layer::Halo, {Ellipse, around(end, 0.3, 0.3), track, 0, 0.05});

    const double size = std::min({0.36, subject.shape.height * 0.6, subject.shape.width * 0.3});
    const double heading = std::atan2(way.y, way.x) + std::numbers::pi / 2;
    for (const int side : {-1, 1})
        list.add(Layer::Terrain,
                 {.kind = Triangle,
                  .rect = around(subject.shape.centre() + along * (0.7 * size * side), size, size * 0.8),
                  .colour = faded(kWhite, 0.75),
                  .turn = side > 0 ? heading : heading + std::numbers::pi});
}

void spikes(const LookInput& subject)
{
    const Rect& rect = subject.shape;
    const Rect& shown = subject.list.visible();
    const double width = rect.width / std::max(1.0, std::round(rect.width / 0.36));
    const Colour tint = subject.mirrorOnly() ? mixed(kRed, kPurple, 0.5) : kRed;
    forEachStep(rect.left(), rect.right(), width, shown.left(), shown.right(), [&](double x) {
        subject.list.add(Layer::Mechanism, {Triangle, {x, rect.top(), width, rect.height}, tint});
    });
}

} // namespace weaver::look
