#pragma once

#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "editor/cli/SetOption.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <stop_token>

// What the commands that search have in common.

namespace weaver {

/// While it lives, it shows how long the work has taken, and passes Ctrl+C on to its token.
class SearchWatch {
public:
    /// `doing` is such as "solving".
    explicit SearchWatch(std::string doing);

    std::stop_token token() const { return m_relay.token(); }

private:
    ProgressLine m_progress;
    /// Last, so that its thread ends before the line is wiped.
    InterruptRelay m_relay;
};

/// A command that takes LEVEL, `--budget`, `--jobs` and `--set`.
class SearchCommand : public Command {
public:
    SearchCommand(std::string doing, std::int64_t budget) : m_doing(std::move(doing)), m_budget(budget) {}

    void declare(Arguments& arguments) final;
    Result<Report> run() final;

protected:
    virtual void declareMore(Arguments& /*arguments*/) {}
    /// If `stop` was requested, it should write no file; what it returns is dropped. An Error that names no
    /// file is taken to be about the level.
    virtual Result<Report> search(const World& world, std::int64_t budget, const std::stop_token& stop) = 0;

    /// Declares `--out`, where a route is saved, and `--force`. `run` refuses it before the search.
    void declareRouteOutput(Arguments& arguments, std::string_view help);
    /// Saves the route if `--out` was given, and says so in the report.
    Result<> saveRoute(const Replay& route, Report& report) const;

    const std::filesystem::path& routePath() const { return m_route; }
    exchange::OutputRule& outputRule() { return m_rule; }
    const std::filesystem::path& levelPath() const { return m_level; }
    /// Each replay that is read goes through its `stored`, and each that is given out through its `recorded`.
    const SetOption& setOption() const { return m_set; }

private:
    std::string m_doing;
    std::int64_t m_budget;
    std::filesystem::path m_level;
    std::filesystem::path m_route;
    exchange::OutputRule m_rule;
    SetOption m_set;
};

/// Refuses to record a failing replay over its own file, unless forced: that would erase how it differs.
Result<> keepsEvidence(const World& world, const Replay& replay, const std::filesystem::path& file,
                       const std::filesystem::path& out, const exchange::OutputRule& rule);

/// Adds `x` and `y`, in tiles.
JsonWriter& addPlace(JsonWriter& json, Point place);

} // namespace weaver
