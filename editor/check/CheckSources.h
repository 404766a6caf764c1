#pragma once

#include "editor/audit/Audit.h"
#include "shared/format/Messages.h"
#include "shared/format/PathText.h"

namespace weaver {

/// One of a level's replays, as it was read.
struct KeptReplay {
    /// Of its file; or only a name, while it has none.
    std::string path;
    /// Null if the file cannot be read, and `error` says why.
    std::shared_ptr<const Replay> replay;
    Error error;
    std::vector<Warning> warnings;

    /// What messages call it.
    std::string name() const { return pathText(pathFromText(path).filename()); }
};

/// What a check is given besides the World.
struct CheckSources {
    /// The level that the World was made from. It is needed if that has patterns.
    const Level* written = nullptr;
    /// From reading the level, and from listing its replays.
    std::vector<Warning> warnings;
    std::vector<KeptReplay> replays;
    /// After a request, what comes back is partial.
    std::stop_token stop;
};

} // namespace weaver
