#pragma once

#include "editor/check/Check.h"
#include "editor/proof/Reach.h"
#include "editor/proof/Slack.h"
#include "editor/report/Pacing.h"

namespace weaver::exchange {

/// A route to measure, of the level or of one room: the solver's, or else a stored win.
struct FoundRoute {
    Proof proof;
    bool stored = false;
};

struct StudyOptions {
    /// Its `stop` ends the study too.
    CheckSources sources;
    /// For each search. With none, each takes its own default.
    std::optional<std::int64_t> budget;
};

FoundRoute findRoute(const World& world, const std::string& room, const StudyOptions& options);

struct RoomStudy {
    Room room;
    FoundRoute found;
    /// Empty, and undecided, if there is no route.
    Pacing pacing;
    Slack slack;
};

/// All that a design report measures.
struct Study {
    FoundRoute found;
    /// Of the whole level.
    Pacing pacing;
    /// A level that lists no rooms has one here, with no name.
    std::vector<RoomStudy> rooms;
    Reach reach;
    /// As `weaver check` gives it, with the same budget.
    CheckReport check;
};

/// `written` is the level that the World was made from.
Study studyLevel(const Level& written, const World& world, const StudyOptions& options);

} // namespace weaver::exchange
