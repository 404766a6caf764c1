#include "shared/scene/Lettering.h"
#include "shared/scene/PieceLooks.h"
#include "shared/scene/SignText.h"

#include <cmath>

namespace weaver::look {
namespace {

using enum ShapeKind;
using namespace colour;

/// From -1 to 1, and 0 at rest. Neighbours are out of step with each other.
double sway(const LookInput& subject, double pace)
{
    const double seconds = subject.now.seconds;
    return std::min(seconds, 1.0) * std::sin(seconds * pace + subject.entity.rect.x * 1.7);
}

/// The side of the largest square in the shape.
double sizeOf(const LookInput& subject)
{
    return std::min({subject.shape.width, subject.shape.height, 4.0});
}

} // namespace

void key(const LookInput& subject)
{
    DrawList& list = subject.list;
    const std::string& lock = subject.entity.text(Field::Lock);
    const Colour metal = colour::ofLock(lock);
    const double size = sizeOf(subject);
    const Vec2 centre = subject.shape.centre() + Vec2{0, 0.07 * sway(subject, 2.2)};
    const auto part = [&](double x, double y, double width, double height) {
        return Rect::at(centre + Vec2{x, y} * size, Vec2{width, height} * size);
    };
    list.add(Layer::Halo, {Glow, around(centre, 2.6 * size, 2.6 * size), faded(metal, 0.4)});
    list.add(Layer::Item, {Ellipse, part(-0.46, -0.22, 0.44, 0.44), metal, 0, 0.11 * size});
    list.add(Layer::Item, {Rounded, part(-0.08, -0.055, 0.54, 0.11), metal, 0.03});
    list.add(Layer::Item, {Rounded, part(0.16, 0, 0.1, 0.19), metal, 0.02});
    list.add(Layer::Item, {Rounded, part(0.34, 0, 0.1, 0.25), metal, 0.02});
    if (lock != "gold")
        list.addText(Layer::Item, centre + Vec2{0.22, -0.32} * size, 0.38, metal,
                     letterOf(list.typesetter(), lock));
}

void shard(const LookInput& subject)
{
    DrawList& list = subject.list;
    const double size = sizeOf(subject);
    const Vec2 centre = subject.shape.centre() + Vec2{0, 0.09 * sway(subject, 2.0)};
    const double width = size * (0.52 - 0.12 * std::abs(sway(subject, 1.3)));
    list.add(Layer::Halo, {Glow, around(centre, 2.4 * size, 2.4 * size), faded(kCyan, 0.42)});
    list.add(Layer::Item, {Diamond, around(centre, width, 0.84 * size), kCyan});
    list.add(Layer::Item, {Diamond, around(centre, 0.36 * width, 0.6 * size), faded(kWhite, 0.85)});
}

void checkpoint(const LookInput& subject)
{
    DrawList& list = subject.list;
    const double on = subject.now.on;
    const Vec2 feet = subject.feet();
    const double height = std::clamp(subject.shape.height, 1.5, 2.2);
    const Colour tint = mixed(mixed(kCyan, kNormalWorld, 0.25), kCyan, on);
    if (subject.shape.width > 1 || subject.shape.height > height)
        list.add(Layer::Halo, {Block, subject.shape, faded(kCyan, 0.05)});
    list.add(Layer::Halo,
             {Glow, around(feet - Vec2{0, height * 0.7}, 3.4, 3.4), faded(tint, 0.14 + 0.26 * on)});
    list.add(Layer::Mechanism, {Rounded, {feet.x - 0.04, feet.y - height, 0.08, height}, tint, 0.04});
    list.add(Layer::Mechanism, {Rounded, {feet.x - 0.24, feet.y - 0.12, 0.48, 0.12}, tint, 0.04});
    // The flag hangs low and hollow until it is touched.
    const Vec2 flag = feet + Vec2{0.33, 0.3 - height + 0.45 * (1 - on)};
    list.add(Layer::Mechanism, {.kind = Triangle,
                                .rect = around(flag, 0.5, 0.6),
                                .colour = tint,
                                .outline = on > 0.5 ? 0 : 0.06,
                                .turn = 1.5708 + 0.06 * on * sway(subject, 4)});
}

void goal(const LookInput& subject)
{
    DrawList& list = subject.list;
    // An archway, which is tall enough to see from afar even where the goal is one tile.
    const Rect arch = subject.shape.adjusted(0, std::min(subject.shape.height - 1.6, 0.0), 0, 0);
    const double radius = std::min(arch.width / 2, 0.8);
    const double pulse = sway(subject, 2.4);
    list.add(Layer::Halo, {Glow, grown(arch, 1.7), faded(kGreen, 0.36 + 0.07 * pulse)});
    list.add(Layer::Mechanism, {Rounded, arch, faded(kGreen, 0.28), radius});
    list.add(Layer::Mechanism, {Rounded, arch, kGreen, radius, 0.09});
    const Vec2 centre = arch.centre();
    const Colour star = mixed(kGreen, kWhite, 0.7);
    list.add(Layer::Mechanism, {Diamond, around(centre, 0.18, 0.7 + 0.08 * pulse), star});
    list.add(Layer::Mechanism, {Diamond, around(centre, 0.52 + 0.06 * pulse, 0.18), star});

    if (const std::string& who = subject.entity.text(Field::For); who != "active")
        list.addText(Layer::Item, {centre.x, arch.top() - 0.35}, 0.38, kGreen,
                     list.typesetter().capitals(who));
}

void sign(const LookInput& subject)
{
    constexpr double kLetters = 0.5;
    constexpr double kLineHeight = 0.64;
    DrawList& list = subject.list;
    const WrappedText text = wrapSignText(list.typesetter(), signText(subject.entity, subject.now.names));
    const Vec2 feet = subject.feet();
    const double width = std::max(text.width * kLetters + 0.7, 1.0);
    const double height =
        kLineHeight * static_cast<double>(std::max<std::size_t>(text.lines.size(), 1)) + 0.34;
    // Above the actors' heads, so that nobody who stops to read stands in front of it. With the light it is
    // above what is shown over ghosts and pauses too. A taller sign has a taller post.
    const double post = std::max(subject.shape.height, 1.0) + (subject.now.waystone ? 0.95 : 0.3);
    const Rect board{feet.x - width / 2, feet.y - post - height, width, height};

    list.add(Layer::Sign, {Block, {feet.x - 0.04, board.bottom(), 0.08, post}, list.colours().boardEdge});
    list.add(Layer::Sign, {Rounded, board, faded(list.colours().board, 0.94), 0.22});
    list.add(Layer::Sign, {Rounded, board, list.colours().boardEdge, 0.22, 0.05});
    double y = board.top() + 0.17 + kLineHeight / 2;
    // The words are in front of the rock, since a player's names for the keys may make them outgrow a low
    // roof.
    for (const std::string& line : text.lines) {
        list.addText(Layer::Terrain, {feet.x, y}, kLetters, kWhite, line);
        y += kLineHeight;
    }
}

} // namespace weaver::look
