#pragma once

#include "shared/core/Result.h"
#include "shared/level/Figures.h"

namespace weaver {

/// One figure of one actor, as a command line gives it: `aria.jumpHeight=2.8`.
struct FigureSetting {
    Actor actor = Actor::Aria;
    Figure figure = Figure::JumpHeight;
    /// Within the figure's range. None for `=default`, which takes the figure out of the level.
    std::optional<double> value;

    void applyTo(Figures& figures) const;
    /// The text that reads as this setting.
    std::string text() const;

    bool operator==(const FigureSetting&) const = default;
};

/// The figures that are stated, in the order of a file.
std::vector<FigureSetting> statedFigures(const Figures& figures);

/// Names match in any letter case. The error names the part that is wrong, with the choices or the range.
Result<FigureSetting> parseFigureSetting(std::string_view text);

} // namespace weaver
