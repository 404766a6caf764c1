#pragma once

#include "shared/format/BugReport.h"

namespace weaver {

class World;

/// A bug report's run, ready to be played on another version of its level. If it has no tracks that name its
/// decisions, it gets them from the report's own level, so that what has changed since can be told.
Replay reportedRun(const BugReport& report);

/// A player's run as a test of the level as it is now: recorded there, so that a later change shows as a
/// drift. It must win if it wins there, and otherwise keeps what it expected. One that fails there stays as
/// it is.
Replay runAsTest(const World& world, Replay run);

/// A name for its file, from the report's: "stuck-at-the-gate" of "stuck-at-the-gate.report.json".
std::string nameOfReport(std::string_view fileName);

} // namespace weaver
