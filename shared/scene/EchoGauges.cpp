#include "shared/scene/EchoGauges.h"

#include "shared/core/Text.h"
#include "shared/scene/OverlayShapes.h"

namespace weaver {
namespace {

// In pixels, at scale 1.
constexpr Vec2 kSlot{92, 24};
constexpr double kSlotRadius = 6;
constexpr double kSlotGap = 6;
constexpr double kGhostsLabel = 58;
constexpr double kTimeRoom = 118;

constexpr Tick kTicksPerTenth = kTicksPerSecond / 10;

/// A dashed outline, drawn as four mirrored quarters.
void addEmptySlot(DrawList& list, const Rect& slot, double scale)
{
    const Vec2 half = kSlot / 2;
    const auto dash = [&](Vec2 from, Vec2 to) {
        for (const Vec2 side : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
            const auto place = [&](Vec2 at) {
                return slot.centre() + Vec2{at.x * side.x, at.y * side.y} * scale;
            };
            list.add(Layer::Effect, stroke(place(from), place(to), scale, colour::kRim));
        }
    };
    for (int x = 1; x < half.x - kSlotRadius; x += 6)
        dash({x + 0.0, half.y}, {x + 4.0, half.y});
    dash({half.x, 1}, {half.x, 5});
    dash(half - Vec2{0.2, 4.6}, half - Vec2{3, 0.8});
}

/// From the left: the ghost's mark, its time, and a cross if it goes next. Behind them, a bar that runs down.
void addSlot(DrawList& list, const Rect& slot, double scale, const GhostFacts& ghost)
{
    const bool solid = ghost.solidTicksLeft > 0;
    const Colour tint = colour::faded(ghostColour(ghost.reflected), solid ? 1 : 0.5);
    const double share = static_cast<double>(ghost.solidTicksLeft) / kLongestGhostTicks;
    list.add(Layer::Effect, {ShapeKind::Rounded,
                             {slot.x, slot.y, slot.width * share, slot.height},
                             colour::faded(tint, 0.28),
                             kSlotRadius * scale});
    addFramed(list, {ShapeKind::Rounded, slot, 0, kSlotRadius * scale}, tint, scale);

    const auto at = [&](double x) { return Vec2{slot.left() + x * scale, slot.centre().y}; };
    const Vec2 mark = (ghost.reflected ? Vec2{11.2, 15.7} : Vec2{10, 10}) * scale;
    list.add(Layer::Effect, {ghost.reflected ? ShapeKind::Diamond : ShapeKind::Ellipse,
                             around(at(13), mark.x, mark.y), tint});
    addLabel(list, at(25), solid ? tenthsOfSeconds(ghost.solidTicksLeft) + " s" : "fading",
             {solid ? Face::Bold : Face::Plain, 13 * scale}, colour::kWhite);
    if (ghost.goesNext)
        for (const Vec2 arm : {Vec2{3.5, 3.5} * scale, Vec2{3.5, -3.5} * scale})
            list.add(Layer::Effect,
                     stroke(at(kSlot.x - 12) - arm, at(kSlot.x - 12) + arm, 2 * scale, colour::kWhite));
}

} // namespace

std::optional<EchoFacts> echoFactsOf(const World& world, const State& state, Tick ticks)
{
    if (world.pieceOf(Actor::Light) == kNoPiece)
        return std::nullopt;
    EchoFacts facts{.time = formatTime(ticks)};
    facts.time.pop_back();
    for (std::size_t index = 0; index < state.ghosts.size(); ++index) {
        Tick& left = facts.ghosts.emplace_back(factsOfGhost(world, state, index)).solidTicksLeft;
        left = (left + kTicksPerTenth - 1) / kTicksPerTenth * kTicksPerTenth;
    }
    return facts;
}

Vec2 echoGaugesSize(double scale)
{
    const double slotsWidth = tuning::kMostGhosts * (kSlot.x + kSlotGap);
    return {std::round((kGhostsLabel + slotsWidth + kTimeRoom) * scale), std::round((kSlot.y + 2) * scale)};
}

void drawEchoGauges(DrawList& list, const EchoFacts& facts, Vec2 corner, double width, double scale)
{
    const bool labelled = width >= echoGaugesSize(scale).x;
    const Vec2 left = corner + Vec2{0, echoGaugesSize(scale).y / 2};
    const double timeWidth =
        addLabel(list, left + Vec2{width, 0}, facts.time, {Face::Bold, 14 * scale}, colour::kWhite, 1);
    if (labelled) {
        const Font plain{Face::Plain, 14 * scale};
        addLabel(list, left, "Ghosts", plain, colour::kMuted);
        addLabel(list, left + Vec2{width - timeWidth - 5 * scale, 0}, "Time", plain, colour::kMuted, 1);
    }

    Rect slot = Rect::at(corner + Vec2{labelled ? kGhostsLabel : 1, 1} * scale, kSlot * scale);
    for (std::size_t index = 0; index < tuning::kMostGhosts; ++index) {
        if (index < facts.ghosts.size())
            addSlot(list, slot, scale, facts.ghosts[index]);
        else
            addEmptySlot(list, slot, scale);
        slot.x += (kSlot.x + kSlotGap) * scale;
    }
}

} // namespace weaver
