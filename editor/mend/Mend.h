#pragma once

#include "editor/check/CheckSources.h"
#include "editor/mend/Flaw.h"
#include "editor/proof/Slack.h"

#include <functional>

// Searches for small edits that cure a finding and keep the puzzle. docs/mending.md lists the promises.
namespace weaver {

constexpr std::int64_t kDefaultMendBudget = 80'000'000;

/// One edit that cures the finding.
struct Mend {
    /// For a button and the undo history, with no capital or full stop: "move `step-3` down 1 tile".
    std::string summary;
    /// Tiles moved, plus cells added or removed.
    double cost = 0;
    /// For the level as it was written, with its patterns unexpanded. It changes no stored replay.
    LevelEdit edit;
    /// Wins the mended level, or the room that it names.
    Replay route;
    /// Of the kindest route that was found. If it has a `route`, that is the one above.
    Slack slack;
    /// The warnings and errors that a check of the mended level still gives.
    std::vector<Finding> remaining;
};

struct MendRequest {
    /// What to cure. With neither this nor `finding`, it is the worst that the level has.
    std::optional<Flaw> flaw;
    /// Only findings of that room count. Empty for the whole level.
    std::string room;
    /// One finding of a check of this very level. It takes the place of `flaw` and `room`.
    std::optional<Finding> finding;
    /// The ids of the entities and patterns to leave alone. The editor passes those that are locked.
    std::vector<std::string> keep;
    /// The level's stored replays.
    std::vector<KeptReplay> replays;
    /// In ticks, as for the other searches.
    std::int64_t budget = kDefaultMendBudget;
    /// The most mends to find.
    std::size_t most = 3;
    /// Without it, `Mend::slack` is filled only by a mend for slack, and the mends come sooner.
    bool measuresSlack = true;
    /// After a request, the report holds what was found so far.
    std::stop_token stop;
};

struct MendReport {
    /// What was to be cured. None if there is nothing to mend.
    std::optional<Flaw> flaw;
    /// For the designer, with no capital or full stop: the finding, or why there is nothing to mend.
    std::string finding;
    /// The best first. Empty if none was found.
    std::vector<Mend> mends;
    /// The budget ran out while there were edits left to try.
    bool cutShort = false;
    std::int64_t simulated = 0;
};

/// Is given all the mends so far, the best first, each time that they change. Each has been proved. It is
/// called on the thread that called `findMends`.
using MendListener = std::function<void(const std::vector<Mend>&)>;

/// `level` is as it was written. Fails if the request names a room, an entity or a pattern that it lacks.
Result<MendReport> findMends(const Level& level, const MendRequest& request = {},
                             const MendListener& found = {});

} // namespace weaver
