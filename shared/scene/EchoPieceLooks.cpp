#include "shared/scene/PieceLooks.h"

#include <cmath>

namespace weaver::look {
namespace {

using enum ShapeKind;
using namespace colour;

/// The line that a cast is mirrored about. It reaches farther while the light is at the shrine.
void addCentreLine(const LookInput& subject)
{
    constexpr double kPeriod = 0.4;
    const double on = subject.now.on;
    const Vec2 feet = subject.feet();
    const double top = subject.shape.top() - 2.6 - 3 * on;
    const Rect& shown = subject.list.visible();
    forEachStep(0, feet.y - top, kPeriod, feet.y - shown.bottom(), feet.y - shown.top(), [&](double up) {
        const double strength = (0.5 + 0.4 * on) * (1 - up / (feet.y - top));
        subject.list.add(
            Layer::Rim,
            {Block, {feet.x - 0.025, feet.y - up - 0.25, 0.05, 0.25}, faded(kReflection, strength)});
    });
}

} // namespace

void shrine(const LookInput& subject)
{
    DrawList& list = subject.list;
    const Rect& rect = subject.shape;
    const Vec2 feet = subject.feet();
    const double on = subject.now.on;
    const Colour tint = kReflection;
    const Colour stone = mixed(kPlatform, tint, 0.4 + 0.3 * on);
    const Vec2 gem{feet.x, rect.top() - 0.95};
    list.add(Layer::Halo, {Glow, around(gem, 3.6, 3.6), faded(tint, 0.2 + 0.22 * on)});
    list.add(Layer::Halo, {Block, rect, faded(tint, 0.06 + 0.08 * on)});
    addCentreLine(subject);

    // Two posts that lean in, each the mirror image of the other.
    for (const int side : {-1, 1}) {
        const double x = feet.x + side * (rect.width / 2 - 0.05);
        const Vec2 shoulder{x, rect.top() - 0.1};
        list.add(Layer::Mechanism, {Block, {x - 0.05, shoulder.y, 0.1, rect.height + 0.1}, stone});
        list.add(Layer::Mechanism, stroke(shoulder, shoulder + Vec2{-0.2 * side, -0.42}, 0.1, stone));
    }
    list.add(Layer::Mechanism, {Block, {rect.left(), rect.bottom() - 0.08, rect.width, 0.08}, stone});
    list.add(Layer::Mechanism, {Diamond, around(gem, 0.48, 0.72), mixed(kNormalWorld, tint, on)});
    list.add(Layer::Mechanism, {Diamond, around(gem, 0.48, 0.72), tint, 0, 0.05});
    list.add(Layer::Mechanism, {Block, around(gem, 0.05, 0.56), mixed(tint, kNormalWorld, on)});
}

void veil(const LookInput& subject)
{
    DrawList& list = subject.list;
    const Rect& rect = subject.shape;
    const Rect& shown = list.visible();
    const Colour tint = subject.mirrorOnly() ? kPurple : kGhost;
    const double step = rect.width / std::max(2.0, std::round(rect.width * 4));
    list.add(Layer::Mechanism, {Block, rect, faded(tint, 0.07)});

    // Threads hang from a rod, each with a bead at its end.
    forEachStep(rect.left() + step / 2, rect.right(), step, shown.left(), shown.right(), [&](double x) {
        const double lift =
            std::min(0.2 + 0.12 * std::sin(x * 11 + subject.now.seconds * 1.6), rect.height / 2);
        list.add(Layer::Mechanism,
                 {Block, {x - 0.015, rect.top(), 0.03, rect.height - lift}, faded(tint, 0.38)});
        list.add(Layer::Item, {Ellipse, around({x, rect.bottom() - lift}, 0.09, 0.13), faded(tint, 0.8)});
    });
    list.add(Layer::Mechanism,
             {Rounded, {rect.left(), rect.top(), rect.width, std::min(0.1, rect.height)}, tint, 0.05});
}

void waystone(const LookInput& subject)
{
    DrawList& list = subject.list;
    const double on = subject.now.on;
    const Vec2 feet = subject.feet();
    const Colour stone = mixed(rockColour(subject.list, false, subject.now.mirror), kSteel, 0.14);
    const Colour rune = mixed(kRim, kCyan, 0.45 + 0.55 * on);
    const Vec2 eye = feet - Vec2{0, 1.08};
    if (subject.shape.width > 1 || subject.shape.height > 2)
        list.add(Layer::Halo, {Block, subject.shape, faded(kCyan, 0.04)});
    list.add(Layer::Halo, {Glow, around(eye, 3.6, 3.6), faded(kCyan, 0.08 + 0.26 * on)});
    list.add(Layer::Rim, {Rounded, {feet.x - 0.3, feet.y - 1.5, 0.6, 1.2}, stone, 0.28});
    list.add(Layer::Rim, {Rounded, {feet.x - 0.3, feet.y - 0.8, 0.6, 0.8}, stone});
    list.add(Layer::Rim, {Rounded, {feet.x - 0.42, feet.y - 0.16, 0.84, 0.16}, stone, 0.05});
    // Its eye is hollow until it is touched.
    list.add(Layer::Rim, {Ellipse, around(eye, 0.34, 0.34), rune, 0, 0.05});
    list.add(Layer::Rim, {Ellipse, around(eye, 0.26 * on, 0.26 * on), kWhite});
    list.add(Layer::Rim, stroke(eye + Vec2{0, 0.26}, eye + Vec2{0, 0.74}, 0.05, rune));
}

} // namespace weaver::look
