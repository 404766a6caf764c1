#include "shared/scene/Looks.h"

#include "shared/scene/PieceLooks.h"
#include "shared/sim/Shapes.h"

#include <cmath>

namespace weaver {
namespace {

using Look = void (*)(const look::Subject&);

Look lookOf(EntityType type, bool waystone)
{
    using enum EntityType;
    // clang-format off
    switch (type) {
    case Aria: return look::aria;
    case Shadow: return look::shadow;
    case Light: return look::light;
    case Platform:
    case Wall: return look::terrain;
    case Ledge: return look::ledge;
    case ShadowWall: return look::shadowWall;
    case MovingPlatform: return look::movingPlatform;
    case Crumble: return look::crumble;
    case Switch: return look::shadowSwitch;
    case Plate: return look::plate;
    case Door: return look::door;
    case Key: return look::key;
    case LockedDoor: return look::lockedDoor;
    case Shrine: return look::shrine;
    case Veil: return look::veil;
    case Lantern: return look::lantern;
    case Spikes: return look::spikes;
    case Shard: return look::shard;
    case Checkpoint: return waystone ? look::waystone : look::checkpoint;
    case Goal: return look::goal;
    case Sign: return look::sign;
    }
    // clang-format on
    return look::terrain;
}

/// A dashed outline: something is here in the other world.
void drawAbsence(const look::Subject& subject)
{
    constexpr double kDash = 0.25;
    constexpr double kLine = 0.05;
    DrawList& list = subject.list;
    const Rect& rect = subject.shape;
    const Rect& shown = list.visible();
    const Colour tint = subject.mirrorOnly() ? colour::kPurple : colour::kSteel;
    const auto dash = [&](const Rect& part) {
        list.add(Layer::Rim, {ShapeKind::Block, part & rect, colour::faded(tint, 0.55)});
    };
    list.add(Layer::Rim, {ShapeKind::Block, rect, colour::faded(tint, 0.07)});
    look::forEachStep(rect.left(), rect.right(), 2 * kDash, shown.left(), shown.right(), [&](double x) {
        dash({x + kDash / 2, rect.top(), kDash, kLine});
        dash({x + kDash / 2, rect.bottom() - kLine, kDash, kLine});
    });
    look::forEachStep(rect.top(), rect.bottom(), 2 * kDash, shown.top(), shown.bottom(), [&](double y) {
        dash({rect.left(), y + kDash / 2, kLine, kDash});
        dash({rect.right() - kLine, y + kDash / 2, kLine, kDash});
    });
}

} // namespace

bool look::Subject::mirrorOnly() const
{
    return !existsIn(entity, Realm::Normal);
}

void drawEntity(DrawList& list, const Entity& entity, const Appearance& appearance)
{
    const Box shape = appearance.figures != nullptr ? shapeOf(entity, *appearance.figures) : shapeOf(entity);
    const look::Subject subject{list, entity, appearance, inTiles(shape).translated(appearance.offset)};
    const double opacity = list.opacity();
    if (appearance.presence > 0) {
        list.setOpacity(opacity * appearance.presence);
        lookOf(entity.type, appearance.waystone)(subject);
    }
    if (appearance.presence < 1 && entity.type != EntityType::Sign) {
        list.setOpacity(opacity * (1 - appearance.presence) * (1 - 0.7 * appearance.on));
        drawAbsence(subject);
    }
    list.setOpacity(opacity);
}

bool showsTriggers(const Entity& entity)
{
    return entity.type == EntityType::Door && entity.text(Field::Needs) == "all";
}

TriggerCount triggersWiredTo(const Wiring& wiring, const Entity& door)
{
    const std::string& name = door.text(Field::Channel);
    const auto channel = std::ranges::lower_bound(wiring.channels, name, {}, &Channel::name);
    if (name.empty() || channel == wiring.channels.end() || channel->name != name)
        return {};
    return {0, channel->lasting.size() + channel->momentary.size()};
}

std::span<const Crack> cracksOf(const State& state, PieceIndex piece)
{
    return std::ranges::equal_range(state.cracks.all(), piece, {},
                                    [](const Crack& crack) { return crack.tile.piece; });
}

void drawBackdrop(DrawList& list, const Rect& bounds, double mirror, bool weave)
{
    const Rect shown = grown(list.visible(), 1);
    const Rect inside = shown & bounds;
    if (!bounds.contains(list.visible()))
        list.add(Layer::Backdrop, {ShapeKind::Block, shown, colour::kOutside});
    list.add(Layer::Backdrop,
             {ShapeKind::Block, inside, colour::mixed(colour::kNormalWorld, colour::kMirrorWorld, mirror)});
    if (!weave || inside.isEmpty())
        return;

    // Threads far behind the level drift at half its pace, which shows motion where nothing else is in view.
    constexpr double kSpacing = 3;
    constexpr double kThread = 0.03;
    const Colour thread = colour::faded(colour::mixed(colour::kBlue, colour::kPurple, mirror), 0.07);
    const auto first = [](double edge, double drift) {
        return drift + std::ceil((edge - drift) / kSpacing) * kSpacing;
    };
    const Vec2 drift = shown.centre() / 2;
    const auto add = [&](const Rect& line) { list.add(Layer::Backdrop, {ShapeKind::Block, line, thread}); };
    look::forEachStep(first(inside.left(), drift.x), inside.right(), kSpacing, inside.left(), inside.right(),
                      [&](double x) { add({x, inside.top(), kThread, inside.height}); });
    look::forEachStep(first(inside.top(), drift.y), inside.bottom(), kSpacing, inside.top(), inside.bottom(),
                      [&](double y) { add({inside.left(), y, inside.width, kThread}); });
}

} // namespace weaver
