#include "shared/level/Figures.h"

#include "shared/core/Text.h"

#include <algorithm>
#include <cassert>

namespace weaver {
namespace {

// The ranges keep every speed within 16 bits, a tick's run within the body's width, and a throw within the
// body that it leaves. The defaults convert exactly to the integers of version 1 of the rules.
// clang-format off
constexpr std::array<FigureSpec, kFigureCount> kFigureSpecs{{
    {Figure::Width, "width", "Width", "tiles", 0.5, 4, {0.625, 0.625, 0.625},
     "The width of the body."},
    {Figure::Height, "height", "Height", "tiles", 0.5, 4, {0.9375, 0.9375, 0.75},
     "The height of the body."},
    {Figure::Run, "run", "Run", "tiles/s", 1, 30, {7.5, 8.8, 6.25},
     "The top speed sideways."},
    {Figure::JumpHeight, "jumpHeight", "Jump height", "tiles", 0.5, 24, {3.114, 2.899, 3.177},
     "The highest step that a full jump reaches, whatever the gravity."},
    {Figure::GravityRising, "gravityRising", "Gravity, rising", "tiles/s²", 5, 300, {32.5, 32.5, 56.25},
     "Gravity on the way up. More makes the jump quicker, and no lower."},
    {Figure::GravityFalling, "gravityFalling", "Gravity, falling", "tiles/s²", 5, 300, {32.5, 32.5, 93.75},
     "Gravity on the way down."},
    {Figure::FastestFall, "fastestFall", "Fastest fall", "tiles/s", 2, 80, {23.75, 23.75, 17.5},
     "The top speed downwards."},
    {Figure::SpeedingUp, "speedingUp", "Speeding up", "tiles/s²", 5, 1800, {75, 75, 56.25},
     "How fast it gains speed on the ground."},
    {Figure::Slowing, "slowing", "Slowing", "tiles/s²", 5, 1800, {112.5, 112.5, 68.75},
     "How fast it loses speed on the ground, with no direction held or the opposite one."},
    {Figure::SpeedingUpInAir, "speedingUpInAir", "Speeding up in the air", "tiles/s²", 1, 1800, {75, 75, 37.5},
     "How fast it gains speed sideways in the air."},
    {Figure::SlowingInAir, "slowingInAir", "Slowing in the air", "tiles/s²", 1, 1800, {112.5, 112.5, 21.875},
     "How fast it loses speed sideways in the air, with no direction held or the opposite one."},
    {Figure::JumpCut, "jumpCut", "Jump cut", "", 0, 1, {0, 0, 0.645},
     "The share of the take-off speed that letting go of the jump key takes away. At 0 every jump is full."},
    {Figure::GraceTicks, "graceTicks", "Grace", "ticks", 0, 30, {6, 6, 6},
     "How long after leaving an edge, and before landing, a jump still counts.", true},
}};
// clang-format on

} // namespace

std::span<const FigureSpec> allFigures()
{
    return kFigureSpecs;
}

const FigureSpec& specOf(Figure figure)
{
    return kFigureSpecs[static_cast<std::size_t>(figure)];
}

std::optional<Figure> figureNamed(std::string_view name)
{
    for (const FigureSpec& spec : kFigureSpecs)
        if (equalsIgnoringCase(spec.name, name))
            return spec.figure;
    return std::nullopt;
}

double defaultFigure(Actor actor, Figure figure)
{
    return specOf(figure).defaults[indexOf(actor)];
}

std::optional<double> Figures::stated(Actor actor, Figure figure) const
{
    return byActor[indexOf(actor)].stated[static_cast<std::size_t>(figure)];
}

double Figures::value(Actor actor, Figure figure) const
{
    return stated(actor, figure).value_or(defaultFigure(actor, figure));
}

bool Figures::anyStated() const
{
    return std::ranges::any_of(byActor, [](const ActorFigures& own) {
        return std::ranges::any_of(own.stated, [](const auto& figure) { return figure.has_value(); });
    });
}

Figures& Figures::set(Actor actor, Figure figure, double newValue)
{
    const double rounded = tidy(newValue);
    assert(rounded >= specOf(figure).least && rounded <= specOf(figure).most);
    byActor[indexOf(actor)].stated[static_cast<std::size_t>(figure)] = rounded;
    return *this;
}

Figures& Figures::unset(Actor actor, Figure figure)
{
    byActor[indexOf(actor)].stated[static_cast<std::size_t>(figure)].reset();
    return *this;
}

} // namespace weaver
