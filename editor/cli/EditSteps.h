#pragma once

#include "shared/core/Result.h"
#include "shared/level/Painting.h"
#include "shared/sim/ReplayFollower.h"

// The options of `weaver edit`: each reads its value, and makes an edit of the level as the earlier ones left
// it.

namespace weaver {

struct EditStep {
    LevelEdit edit;
    /// "renamed plate at 14, 14 to `pad`"
    std::string summary;
    /// What else the designer should know, a sentence each.
    std::vector<std::string> notes;
    /// Empty if stored replays stay as they are.
    ReplayFollower follow;
};

struct EditOption {
    std::string_view name;
    /// What its value looks like: "X,N".
    std::string_view form;
    std::string_view help;
    /// `worlds` is where painting and erasing happen. The error does not repeat the option.
    Result<EditStep> (*make)(const Level& level, std::string_view value, Worlds worlds);
};

/// In the order of the help.
std::span<const EditOption> allEditOptions();

} // namespace weaver
