#include "shared/scene/Looks.h"

#include "shared/scene/PieceLooks.h"
#include "shared/sim/Shapes.h"

#include <cmath>

namespace weaver {
namespace {

using Look = void (*)(const look::LookInput&);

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

void drawAbsence(const look::LookInput& subject)
{
    using look::kDashWidth;
    const Rect& rect = subject.shape;
    const Colour tint = look::absenceColour(subject.mirrorOnly());
    look::addAbsentArea(subject.list, rect, tint);
    for (const double y : {rect.top(), rect.bottom() - kDashWidth})
        look::addDashes(subject.list, rect & Rect{rect.x, y, rect.width, kDashWidth}, false, tint);
    for (const double x : {rect.left(), rect.right() - kDashWidth})
        look::addDashes(subject.list, rect & Rect{x, rect.y, kDashWidth, rect.height}, true, tint);
}

} // namespace

Colour look::absenceColour(bool mirrorOnly)
{
    return mirrorOnly ? colour::kPurple : colour::kSteel;
}

void look::addAbsentArea(DrawList& list, const Rect& area, Colour tint)
{
    list.add(Layer::Rim, {ShapeKind::Block, area, colour::faded(tint, 0.07)});
}

void look::addDashes(DrawList& list, const Rect& strip, bool upright, Colour tint)
{
    // Dashes keep to the level's grid, so that they stay put when the view cuts the strip short.
    constexpr double kPeriod = 0.5;
    const Rect shown = strip & list.visible();
    if (shown.isEmpty())
        return;
    const double from = std::floor((upright ? shown.top() : shown.left()) / kPeriod) * kPeriod;
    const double to = upright ? shown.bottom() : shown.right();
    forEachStep(from + kPeriod / 4, to, kPeriod, from, to, [&](double at) {
        const Rect dash = upright ? Rect{strip.x, at, strip.width, kPeriod / 2}
                                  : Rect{at, strip.y, kPeriod / 2, strip.height};
        list.add(Layer::Rim, {ShapeKind::Block, dash & strip, colour::faded(tint, 0.55)});
    });
}

bool look::LookInput::mirrorOnly() const
{
    return !existsIn(entity, Realm::Normal);
}

void drawEntity(DrawList& list, const Entity& entity, const Appearance& appearance)
{
    const Box shape = appearance.figures != nullptr ? shapeOf(entity, *appearance.figures) : shapeOf(entity);
    const look::LookInput subject{list, entity, appearance, inTiles(shape).translated(appearance.offset)};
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
    const PaletteColours& colours = list.colours();
    if (!bounds.contains(list.visible()))
        list.add(Layer::Backdrop, {ShapeKind::Block, shown, colours.outside});
    // Flat bands cost no more to fill than one block, and these are too near in colour to be told apart.
    const Colour sky = colour::mixed(colours.sky, colour::kMirrorWorld, mirror);
    const Colour horizon = colour::mixed(colours.horizon, colour::kMirrorWorld, mirror);
    const int bands = sky == horizon ? 1 : 40;
    const auto edge = [&](int band) { return std::lerp(inside.top(), inside.bottom(), 1.0 * band / bands); };
    for (int band = 0; band < bands; ++band)
        list.add(Layer::Backdrop,
                 {ShapeKind::Block,
                  Rect::between({inside.left(), edge(band)}, {inside.right(), edge(band + 1)}),
                  colour::mixed(sky, horizon, std::min(1.3 * band / bands, 1.0))});
    if (!weave || inside.isEmpty())
        return;

    // Threads far behind the level drift at half its pace, which shows motion where nothing else is in view.
    constexpr double kSpacing = 3;
    constexpr double kThread = 0.03;
    const Colour thread = colour::faded(colour::mixed(colours.thread, colour::kPurple, mirror), 0.07);
    const auto first = [](double from, double drift) {
        return drift + std::ceil((from - drift) / kSpacing) * kSpacing;
    };
    const Vec2 drift = shown.centre() / 2;
    const auto add = [&](const Rect& line) { list.add(Layer::Backdrop, {ShapeKind::Block, line, thread}); };
    look::forEachStep(first(inside.left(), drift.x), inside.right(), kSpacing, inside.left(), inside.right(),
                      [&](double x) { add({x, inside.top(), kThread, inside.height}); });
    look::forEachStep(first(inside.top(), drift.y), inside.bottom(), kSpacing, inside.top(), inside.bottom(),
                      [&](double y) { add({inside.left(), y, inside.width, kThread}); });
}

} // namespace weaver
