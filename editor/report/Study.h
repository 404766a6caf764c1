#pragma once

#include "editor/audit/Audit.h"
#include "editor/proof/Reach.h"
#include "editor/proof/Slack.h"
#include "editor/report/Pacing.h"

#include <filesystem>

namespace weaver::exchange {

/// What the solver says of the level or of one room. If it cannot decide, a stored replay that wins is taken.
struct FoundRoute {
    Proof proof;
    /// The name of that replay, or empty.
    std::string stored;
};

struct StudyOptions {
    std::vector<StoredReplay> replays;
    /// For each search. With none, each takes its own default.
    std::optional<std::int64_t> budget;
    /// After a request, what comes back is partial.
    std::stop_token stop;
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
    TrapReport traps;
    AuditReport audit;
};

/// `written` is the level that the World was made from.
Study studyLevel(const Level& written, const World& world, const StudyOptions& options);

/// The replays beside a level's file, less those that cannot be read.
std::vector<StoredReplay> loadStoredReplays(const std::filesystem::path& levelPath);

} // namespace weaver::exchange
