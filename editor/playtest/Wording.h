#pragma once

#include "editor/playtest/Playtest.h"

// A playtest in words, for the command line, the picture and the editor. None has a full stop.

namespace weaver::playtest {

/// For `--json`: "hurt", "stall", "retry", "give-up".
std::string_view nameOf(MomentKind kind);
/// "Hurt", "Stalled", "Started over", "Gave up".
std::string_view labelOf(MomentKind kind);

/// "20 runs: 12 won (60%), 3 lost, 5 gave up"
std::string summaryOf(const Playtest& playtest);
/// "median 1:07.25, best 0:31.00"
std::string describe(const Times& times);
/// "cleared by 9 of 12 (75%); median 0:21.50, best 0:09.10; 14 hurts; 3 gave up"
std::string describe(const RoomTally& room);
/// "Hurt at 14, 9", which is its tile.
std::string titleOf(const Spot& spot);
/// "14 times in 9 runs, by spikes `pit`"
std::string describe(const Spot& spot, const World& world);
/// "at 0:12.50, for 9 s"
std::string describe(const Moment& moment, const World& world);
/// "`Gate` with no swap, and without `lever`"
std::string describe(const CheeseWin& win);

struct LeftOutLine {
    /// "3 runs of another version of this level (0123456789abcdef)"
    std::string runs;
    /// Their files, or the other levels' names: "a.runs.json, b.runs.json, c.runs.json and 4 more".
    std::string which;
};
/// All other levels share the last line.
std::vector<LeftOutLine> describeLeftOut(const Playtest& playtest);

/// What else a reader should know of the counts, a line each.
std::vector<std::string> caveatsOf(const Playtest& playtest);

} // namespace weaver::playtest
