#pragma once

#include "shared/sim/RequirementChecker.h"

namespace weaver {

inline constexpr std::array kAllEndKinds{EndKind::Hurt, EndKind::Fall, EndKind::GameOver, EndKind::Blocked,
                                         EndKind::Alive};

/// Its name in files: "hurt", "game_over".
std::string_view nameOf(EndKind kind);

/// "once", "twice", "3 times".
std::string timesText(int count);

/// Words that follow "ends": "hurt by spikes `pit`", "blocked by door `gate` at 24.69, 12".
std::string describeEnd(const Level& level, const RequiredEnd& end);
std::string describeEnding(const World& world, const Ending& ending);

} // namespace weaver
