#pragma once

#include "shared/level/Entity.h"
#include "shared/scene/Control.h"

namespace weaver {

/// What the player's device calls its controls, in the middle of a sentence: "F", "Square", "the Cast
/// button".
struct ControlNames {
    /// Left and right together.
    std::string move;
    /// By Control.
    std::array<std::string, kAllControls.size()> each;
    std::string pause;
};

/// Such a name at the start of a sentence: "The Cast button".
std::string startingASentence(std::string_view name);

/// What a sign says. If it `namesKeys`, each whole word that is a default key becomes the player's name for
/// that control. Any other sign, and any sign without `names`, says just its text.
std::string signText(const Entity& sign, const ControlNames* names);

} // namespace weaver
