#include "shared/scene/Lettering.h"
#include "shared/scene/PieceLooks.h"

namespace weaver::look {
namespace {

using enum ShapeKind;
using namespace colour;

/// The channel's letter on a disc, which is filled while the piece is on.
void addBadge(const LookInput& subject, Vec2 centre, double size)
{
    const std::string& channel = subject.entity.text(Field::Channel);
    if (channel.empty())
        return;
    const Colour tint = colour::ofChannel(channel);
    const std::string letter = letterOf(subject.list.typesetter(), channel);
    const Rect disc = around(centre, size, size);
    const bool on = subject.now.on > 0.5;
    subject.list.add(Layer::Item, {Ellipse, disc, on ? tint : kNormalWorld});
    subject.list.add(Layer::Item, {Ellipse, disc, tint, 0, 0.045});
    subject.list.addText(Layer::Item, centre, size * (characterCount(letter) > 1 ? 0.46 : 0.64),
                         on ? kNormalWorld : tint, letter);
}

/// Where a door carries its mark: at eye level, or in the middle if it is small or lies flat.
Vec2 markOf(const Rect& rect)
{
    return {rect.centre().x, std::max(rect.centre().y, rect.bottom() - 1.5)};
}

/// Adds a lamp for each trigger, in rows that stand on the bottom of `space`. Returns false, and adds
/// nothing, if they do not fit at that `pitch`.
bool addLamps(const LookInput& subject, const Rect& space, double pitch, Colour tint)
{
    constexpr int kMostLamps = 12;
    constexpr double kRim = 0.03;
    const auto [on, all] = subject.now.triggers;
    const int most = std::min(kMostLamps, static_cast<int>(space.width / pitch));
    if (all > kMostLamps || most == 0)
        return false;
    const int rows = (all + most - 1) / most;
    if (rows * pitch > space.height)
        return false;
    const int columns = (all + rows - 1) / rows;
    const Rect panel{space.centre().x - columns * pitch / 2, space.bottom() - rows * pitch, columns * pitch,
                     rows * pitch};
    subject.list.add(Layer::Item, {Rounded, grown(panel, kRim), kOutside, pitch / 2});
    for (int index = 0; index < all; ++index) {
        const int row = index / columns;
        const Vec2 centre = panel.topLeft() + Vec2{index % columns + 0.5, row + 0.5} * pitch;
        const Rect lamp = around(centre, 0.8 * pitch, 0.8 * pitch);
        subject.list.add(Layer::Item,
                         index < on ? Shape{Ellipse, lamp, kWhite} : Shape{Ellipse, lamp, tint, 0, 0.04});
    }
    return true;
}

/// Adds "3/40", for more triggers than there is space for lamps.
void addTriggerCount(const LookInput& subject, const Rect& space, Colour tint)
{
    const auto [on, all] = subject.now.triggers;
    const std::string text = std::to_string(on) + '/' + std::to_string(all);
    const double size = std::min(0.34, 1.5 / static_cast<double>(text.size()));
    const Rect panel{space.centre().x - 0.48, space.bottom() - 0.36, 0.96, 0.38};
    subject.list.add(Layer::Item, {Rounded, panel, kOutside, 0.12});
    subject.list.addText(Layer::Item, panel.centre(), size, on > 0 ? kWhite : tint, text);
}

/// The mark of a door that needs all its triggers: a ring round its badge, and above that how many are on.
void addMarkOfAll(const LookInput& subject, Colour tint)
{
    const Rect& frame = subject.shape;
    // A low door shares its height between the two.
    const bool low = frame.height < 1.8 && subject.now.triggers.all > 0;
    const double ring = low ? 0.56 : 0.9;
    const Vec2 mark = markOf(frame) + Vec2{0, low ? 0.2 : 0};
    addBadge(subject, mark, ring * 0.76);
    subject.list.add(Layer::Item, {Ellipse, around(mark, ring, ring), kWhite, 0, 0.045});
    if (subject.now.triggers.all == 0)
        return;

    const double bottom = mark.y - ring / 2 - 0.06;
    const double width = std::max(frame.width, 1.0) - 0.04;
    const double height = std::max(bottom - frame.top(), 0.34);
    const Rect space{mark.x - width / 2, bottom - height, width, height};
    if (!addLamps(subject, space, 0.31, tint) && !addLamps(subject, space, 0.23, tint))
        addTriggerCount(subject, space, tint);
}

} // namespace

void shadowSwitch(const LookInput& subject)
{
    DrawList& list = subject.list;
    const Rect face = grown(subject.shape, -0.08 * std::min(subject.shape.width, subject.shape.height));
    const Vec2 centre = face.centre();
    const double size = std::min({face.width, face.height, 1.2});
    const double on = subject.now.on;
    list.add(Layer::Halo, {Glow, grown(face, 0.7), faded(kGreen, 0.25 + 0.3 * on)});
    list.add(Layer::Item, {Rounded, face, mixed(kNormalWorld, kGreen, 0.2 + 0.8 * on), 0.16});
    list.add(Layer::Item, {Rounded, face, kGreen, 0.16, 0.07});

    // Shadow's hood and eyes: only Shadow can set it.
    const Colour hood = mixed(kBlue, kNormalWorld, 0.6 * on);
    list.add(Layer::Item,
             {Rounded, around(centre + Vec2{0, 0.08 * size}, 0.5 * size, 0.46 * size), hood, 0.12 * size});
    for (const int side : {-1, 1}) {
        list.add(
            Layer::Item,
            {Triangle, around(centre + Vec2{0.145 * side, -0.19} * size, 0.22 * size, 0.26 * size), hood});
        list.add(Layer::Item,
                 {Ellipse, around(centre + Vec2{0.11 * side, 0.04} * size, 0.1 * size, 0.15 * size), kWhite});
    }
    addBadge(subject, face.topRight() + Vec2{0.08, -0.08}, 0.54);
}

void plate(const LookInput& subject)
{
    DrawList& list = subject.list;
    const Rect& rect = subject.shape;
    const Colour tint = colour::ofChannel(subject.entity.text(Field::Channel));
    const double sunk = 0.11 * subject.now.on;
    list.add(Layer::Halo, {Glow, around(subject.feet(), rect.width + 1.6, 1.8),
                           faded(tint, 0.15 + 0.35 * subject.now.on)});
    list.add(Layer::Mechanism, {Rounded, rect.adjusted(0.06, sunk, -0.06, 0), tint, 0.05});
    list.add(Layer::Mechanism, {Block, {rect.left(), rect.bottom() - 0.08, rect.width, 0.08}, kSteel});
    if (subject.entity.flag(Field::Latch))
        for (const double x : {rect.left(), rect.right()})
            list.add(Layer::Mechanism,
                     {Triangle, {x - 0.09, rect.top() - 0.08, 0.18, rect.height + 0.08}, kSteel});
    // On the floor beneath, where whoever stands on the plate does not hide it.
    addBadge(subject, subject.feet() + Vec2{0, 0.42}, 0.58);
}

void door(const LookInput& subject)
{
    DrawList& list = subject.list;
    const Rect& frame = subject.shape;
    const Rect& shown = list.visible();
    const Colour tint =
        subject.mirrorOnly() ? kPurple : colour::ofChannel(subject.entity.text(Field::Channel));
    list.add(Layer::Mechanism, {Rounded, frame, faded(tint, 0.3), 0.04, 0.04});

    // The leaf slides up into its frame, or sideways if it lies flat.
    const bool upright = frame.height >= frame.width;
    const double on = subject.now.on;
    const Rect leaf =
        upright ? frame.adjusted(0, 0, 0, -frame.height * on) : frame.adjusted(0, 0, -frame.width * on, 0);
    if (on < 1) {
        list.add(Layer::Mechanism, {Block, leaf, mixed(kNormalWorld, tint, 0.3)});
        const auto addBar = [&](const Rect& bar) {
            list.add(Layer::Mechanism, {Block, bar & leaf, faded(tint, 0.5)});
        };
        if (upright)
            forEachStep(leaf.bottom() - frame.height + 0.47, leaf.bottom(), 0.5, shown.top(), shown.bottom(),
                        [&](double y) { addBar({leaf.left(), y, leaf.width, 0.06}); });
        else
            forEachStep(leaf.right() - frame.width + 0.47, leaf.right(), 0.5, shown.left(), shown.right(),
                        [&](double x) { addBar({x, leaf.top(), 0.06, leaf.height}); });
        list.add(Layer::Mechanism, {Rounded, leaf, tint, 0.04, 0.07});
    }

    if (showsTriggers(subject.entity))
        addMarkOfAll(subject, tint);
    else
        addBadge(subject, markOf(frame), 0.68);
}

void lockedDoor(const LookInput& subject)
{
    DrawList& list = subject.list;
    const Rect& rect = subject.shape;
    const std::string& lock = subject.entity.text(Field::Lock);
    const Colour metal = colour::ofLock(lock);
    const Colour dark = mixed(kBrown, kOutside, 0.5);
    list.add(Layer::Mechanism, {Block, rect, kBrown});
    forEachStep(
        rect.left() + 0.31, rect.right() - 0.1, 1.0 / 3, list.visible().left(), list.visible().right(),
        [&](double x) { list.add(Layer::Mechanism, {Block, {x, rect.top(), 0.04, rect.height}, dark}); });
    const Colour edge = subject.mirrorOnly() ? kPurple : mixed(kBrown, metal, 0.4);
    list.add(Layer::Mechanism, {Rounded, rect, edge, 0.03, 0.07});

    const Vec2 mark = markOf(rect);
    list.add(Layer::Mechanism, {Rounded, around(mark, 0.56, 0.7), metal, 0.14});
    if (lock != "gold") {
        list.addText(Layer::Mechanism, mark, 0.36, kOutside, letterOf(list.typesetter(), lock));
        return;
    }
    list.add(Layer::Mechanism, {Ellipse, around(mark - Vec2{0, 0.09}, 0.22, 0.22), kOutside});
    list.add(Layer::Mechanism, {Triangle, around(mark + Vec2{0, 0.04}, 0.22, 0.36), kOutside});
}

} // namespace weaver::look
