#include "shared/scene/PieceLooks.h"
#include "shared/sim/Lanterns.h"

#include <cmath>
#include <numbers>

namespace weaver::look {
namespace {

using enum ShapeKind;
using namespace colour;

/// How many times its default width and height the body is.
Vec2 sizeRatioOf(const LookInput& subject)
{
    const auto actor = actorOf(subject.entity.type);
    if (!actor)
        return {1, 1};
    const tuning::ActorTuning& usual = defaultTuningOf(*actor);
    return {1.0 * toUnits(subject.shape.width) / usual.width,
            1.0 * toUnits(subject.shape.height) / usual.height};
}

/// Draws a figure part by part, in tiles from its feet: x the way it faces, and y upwards.
class Sprite {
public:
    explicit Sprite(const LookInput& subject) : m_subject(subject), m_side(signOf(subject.now.facing))
    {
        const double stretch =
            std::min(std::abs(subject.now.speed.y) / 130, 0.12) - 0.22 * subject.now.squash;
        const Vec2 ratio = sizeRatioOf(subject);
        m_scale = {(1 - stretch) * ratio.x, (1 + stretch) * ratio.y};
        m_rounding = std::min(ratio.x, ratio.y);
    }

    Vec2 place(double x, double y) const
    {
        return m_subject.feet() + Vec2{x * m_side * m_scale.x, -y * m_scale.y};
    }

    /// `part.rect` is a centre and a size.
    void add(Shape part, Layer layer = Layer::Actor) const
    {
        part.rect = around(place(part.rect.x, part.rect.y), part.rect.width * m_scale.x,
                           part.rect.height * m_scale.y);
        part.turn *= m_side;
        part.radius *= m_rounding;
        m_subject.list.add(layer, std::move(part));
    }

    /// From -1 to 1 as it walks. It goes by place, so the feet never slide.
    double stride() const { return std::sin(m_subject.feet().x * 4.5); }

private:
    const LookInput& m_subject;
    int m_side;
    Vec2 m_scale;
    double m_rounding;
};

/// Adds the active actor's ring and glow, or fades the other. Returns how near it is to a full run.
double beginActor(const LookInput& subject, Colour glow)
{
    DrawList& list = subject.list;
    if (!subject.now.active)
        list.setOpacity(list.opacity() * 0.72);
    const Vec2 ratio = sizeRatioOf(subject);
    list.add(Layer::Halo, {Glow, around(subject.shape.centre(), 2 + ratio.x, 2 + ratio.y),
                           faded(glow, subject.now.ringed ? 0.28 : 0.14)});
    if (subject.now.ringed)
        list.add(Layer::Item,
                 {Ellipse, around(subject.feet() + Vec2{0, 0.02}, 1.15 * ratio.x, 0.32), kCyan, 0, 0.055});
    return std::min(std::abs(subject.now.speed.x) / 7, 1.0);
}

void addVision(const LookInput& subject)
{
    const Unit full = toUnits(subject.entity.number(Field::Vision));
    const double radius =
        std::lerp(toTiles(full), toTiles(lanternFigureIn(Realm::Mirror, full)), subject.now.mirror);
    const bool hunts = subject.now.mode == LanternMode::Chase;
    const Colour tint = hunts ? kRed : kCream;
    const Rect circle = around(subject.shape.centre(), 2 * radius, 2 * radius);
    subject.list.add(Layer::Halo, {Ellipse, circle, faded(tint, hunts ? 0.13 : 0.055)});
    subject.list.add(Layer::Halo, {Ellipse, circle, faded(tint, hunts ? 0.6 : 0.22), 0, 0.04});
}

void addMood(const LookInput& subject, Vec2 over)
{
    DrawList& list = subject.list;
    switch (subject.now.mode) {
    case LanternMode::Patrol:
        break;
    case LanternMode::Chase:
        list.addText(Layer::Effect, over, 0.75, kRed, "!");
        break;
    case LanternMode::Pursue:
        list.addText(Layer::Effect, over, 0.65, kGold, "!?");
        break;
    case LanternMode::Search:
        list.addText(Layer::Effect, over, 0.65, kCream, "?");
        break;
    case LanternMode::Stunned:
        for (const int star : {0, 1, 2}) {
            const double angle = subject.now.seconds * 5 + star * 2 * std::numbers::pi / 3 + 0.5;
            const Vec2 place = over + Vec2{0.42 * std::cos(angle), 0.25 + 0.12 * std::sin(angle)};
            list.add(Layer::Effect, {Diamond, around(place, 0.2, 0.26), kPurple});
        }
        break;
    }
}

} // namespace

void aria(const LookInput& subject)
{
    const double run = beginActor(subject, kCyan);
    const Sprite figure{subject};
    const double step = subject.now.grounded ? 0.13 * run * figure.stride() : 0.08;
    figure.add({Rounded, {-0.1 + step, 0.11, 0.13, 0.22}, kPaleBlue, 0.06});
    figure.add({Rounded, {0.1 - step, 0.11, 0.13, 0.22}, kWhite, 0.06});
    // The scarf hangs when she stands, and streams out when she runs.
    const double flutter = 0.12 * run * std::sin(subject.now.seconds * 16);
    figure.add({Rounded,
                {-0.24 - 0.14 * run, 0.4 + 0.1 * run, 0.36, 0.1},
                kCyan,
                0.05,
                0,
                -1.0 + 0.9 * run + flutter});
    figure.add({Rounded, {0, 0.34, 0.5, 0.38}, kWhite, 0.14});
    figure.add({Ellipse, {0.02, 0.71, 0.54, 0.47}, kWhite});
    figure.add({Rounded, {0, 0.5, 0.54, 0.11}, kCyan, 0.055});
    figure.add({Ellipse, {0.03, 0.72, 0.07, 0.13}, kNormalWorld});
    figure.add({Ellipse, {0.18, 0.72, 0.07, 0.13}, kNormalWorld});
}

void shadow(const LookInput& subject)
{
    const double run = beginActor(subject, kBlue);
    const Sprite figure{subject};
    // The parts do not overlap, so it is evenly translucent.
    const Colour body = faded(kBlue, subject.now.active ? 1.0 : 0.9);
    figure.add({Rounded, {0, 0.48, 0.6, 0.6}, body, 0.1});
    for (const int side : {-1, 1})
        figure.add(
            {Triangle, {0.17 * side - 0.03 * run, 0.86, 0.24, 0.2}, body, 0, 0, 0.2 * side - 0.3 * run});
    for (const int wisp : {-1, 0, 1}) {
        const double length = 0.19 + 0.04 * std::sin(subject.now.seconds * 7 + wisp * 2);
        figure.add({Triangle,
                    {0.19 * wisp, 0.19 - length / 2, 0.2, length},
                    body,
                    0,
                    0,
                    std::numbers::pi + 0.35 * run});
    }
    figure.add({Ellipse, {0, 0.58, 0.1, 0.17}, kWhite});
    figure.add({Ellipse, {0.18, 0.58, 0.1, 0.17}, kWhite});
}

void light(const LookInput& subject)
{
    const double run = beginActor(subject, kLight);
    const Sprite figure{subject};
    const double flicker = std::sin(subject.now.seconds * 9);
    // Its halo grows with the body, but by no more, so that it stays within kLookOverhang.
    const Vec2 ratio = sizeRatioOf(subject);
    figure.add({Glow, {0, 0.36, 1 + 6 / ratio.x, 1 + 6 / ratio.y}, faded(kLight, 0.15)}, Layer::Halo);
    figure.add({Glow, {0, 0.36, 1.9, 1.9}, faded(kLight, 0.6)}, Layer::Item);
    // A flame, whose tip trails behind when it runs.
    figure.add({Triangle,
                {-0.11 * run, 0.66 + 0.012 * flicker, 0.5, 0.44 + 0.024 * flicker},
                kLight,
                0,
                0,
                -0.38 * run + 0.04 * flicker});
    figure.add({Ellipse, {0, 0.31, 0.63, 0.62}, kLight});
    figure.add({Ellipse, {0.02, 0.29, 0.48, 0.47}, kWhite});
    figure.add({Ellipse, {0.01, 0.32, 0.07, 0.14}, kNormalWorld});
    figure.add({Ellipse, {0.16, 0.32, 0.07, 0.14}, kNormalWorld});
}

void lantern(const LookInput& subject)
{
    const LanternMode mode = subject.now.mode;
    const bool stunned = mode == LanternMode::Stunned;
    subject.list.setOpacity(subject.list.opacity() * (1 - 0.4 * subject.now.mirror));
    if (subject.now.showVision && !stunned)
        addVision(subject);

    const Sprite figure{subject};
    const Colour coat = stunned ? mixed(kRed, kPlatform, 0.6) : kRed;
    const Colour dark = mixed(coat, kOutside, 0.45);
    for (const int side : {-1, 1})
        figure.add({Rounded, {side * (0.13 + 0.07 * figure.stride()), 0.08, 0.17, 0.16}, dark, 0.06});
    figure.add({Rounded, {0, 0.42, 0.7, 0.62}, coat, 0.16});
    figure.add({Triangle, {0, 0.84, 0.86, 0.34}, dark});
    for (const double x : {0.02, 0.2})
        figure.add({Rounded, {x, 0.54, 0.11, stunned ? 0.03 : 0.1}, kCream, 0.03});

    // It holds the lantern high to search, and lets it drop when stunned.
    const bool searches = mode == LanternMode::Search;
    const double lift = stunned ? 0.14 : searches ? 0.72 + 0.1 * std::sin(subject.now.seconds * 5) : 0.36;
    if (!stunned) {
        figure.add({Glow, {0.56, lift, 2.4, 2.4}, faded(kCream, 0.5)}, Layer::Halo);
        figure.add({Rounded, {0.44, lift + 0.17, 0.32, 0.05}, dark, 0.02});
    }
    figure.add({Rounded, {0.56, lift, 0.22, 0.28}, stunned ? kRim : kCream, 0.06});
    addMood(subject, figure.place(0, 1.45));
}

} // namespace weaver::look
