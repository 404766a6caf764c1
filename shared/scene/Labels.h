#pragma once

#include "shared/sim/World.h"

namespace weaver {

/// "Aria", "Shadow", "The light"
std::string labelOf(Actor actor);
/// "Normal", "Mirror"
std::string labelOf(Realm realm);
/// The first `longest` characters, trimmed, with one space for each run of white space.
std::string oneLine(std::string_view text, std::size_t longest);
/// The level's name on one line, or "Untitled level".
std::string labelOf(const Level& level);

/// What `respawn` does in this level: "Back to the waystone".
std::string respawnLabel(const World& world);

} // namespace weaver
