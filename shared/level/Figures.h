#pragma once

#include "shared/level/Actor.h"
#include "shared/level/Entity.h"

// The figures of an actor that a level may set, in a designer's terms. Each is described here, once: the
// reader, the writer, the schema, the editor's panel and `--set` are all made from these rows.

namespace weaver {

/// In the order in which a file holds them.
enum class Figure : std::uint8_t {
    Width,
    Height,
    Run,
    JumpHeight,
    GravityRising,
    GravityFalling,
    FastestFall,
    SpeedingUp,
    Slowing,
    SpeedingUpInAir,
    SlowingInAir,
    JumpCut,
    GraceTicks,
};
constexpr std::size_t kFigureCount = static_cast<std::size_t>(Figure::GraceTicks) + 1;

struct FigureSpec {
    Figure figure;
    std::string_view name;
    std::string_view label;
    /// As it follows a number: "tiles/s". Empty for a share.
    std::string_view unit;
    /// Both are included. The simulation is sound for every mix of figures within their ranges.
    double least = 0;
    double most = 0;
    /// By Actor.
    std::array<double, kActorCount> defaults{};
    std::string_view help;
    bool whole = false;
};

std::span<const FigureSpec> allFigures();
const FigureSpec& specOf(Figure figure);
/// By the name in files, in any letter case.
std::optional<Figure> figureNamed(std::string_view name);

/// What a level that does not set the figure plays with. Setting this value changes nothing in play.
double defaultFigure(Actor actor, Figure figure);

/// What a level states for one actor.
struct ActorFigures {
    /// By Figure.
    std::array<std::optional<double>, kFigureCount> stated{};
    std::vector<UnknownField> unknown;

    bool operator==(const ActorFigures&) const = default;
};

/// A level's `rules.actors`. Each figure stands alone: setting one leaves the others at their defaults.
struct Figures {
    /// By Actor.
    std::array<ActorFigures, kActorCount> byActor{};
    /// The keys that name no actor.
    std::vector<UnknownField> unknown;

    std::optional<double> stated(Actor actor, Figure figure) const;
    /// The stated value, or else the default.
    double value(Actor actor, Figure figure) const;
    /// Whether any figure is stated, even at its default. Such a level is version 2.
    bool anyStated() const;

    /// The value must be within the figure's range. It is rounded to the six decimals that files hold.
    Figures& set(Actor actor, Figure figure, double newValue);
    Figures& unset(Actor actor, Figure figure);

    bool operator==(const Figures&) const = default;
};

} // namespace weaver
