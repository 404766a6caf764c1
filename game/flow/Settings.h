#pragma once

#include "shared/core/Result.h"
#include "shared/session/PlayOptions.h"

#include <string>
#include <string_view>

namespace weaver {

/// The game's speed, in percent.
constexpr int kSlowestSpeed = 50;
constexpr int kFastestSpeed = 150;

struct Settings {
    PlayOptions play;
    bool fullScreen = false;

    bool operator==(const Settings&) const = default;
};

/// What the settings call it: "Swap actor".
const char* labelOf(Control control);

std::string formatSettings(const Settings& settings);
/// What the text leaves out has its default.
Result<Settings> parseSettings(std::string_view text, std::string_view fileName);

} // namespace weaver
