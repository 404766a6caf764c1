#pragma once

#include "editor/proof/Budget.h"
#include "editor/proof/Task.h"
#include "shared/core/Result.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <optional>
#include <string>
#include <vector>

namespace weaver {

/// The bar: the least window that a person can be asked to hit.
constexpr int kSlackBarPixels = 24;
constexpr int kSlackBarTicks = 30;
/// For the gap between two taps of one key.
constexpr int kSlackBarTapTicks = 6;

enum class SlackUnit : std::uint8_t {
    Pixels, ///< The decision is taken by sight of a place.
    Ticks,  ///< It is taken by the clock.
};

/// "px" or "ticks".
std::string_view nameOf(SlackUnit unit);

/// One decision of a route, and the unbroken run of values around its own that still wins.
struct SlackWindow {
    /// Such as "jump", "stop" or "swap, run left".
    std::string action;
    Actor actor = Actor::Aria;
    /// When it is taken in `Slack::route`, and where the actor's feet are then.
    Tick tick = 0;
    Point place;
    SlackUnit unit = SlackUnit::Pixels;
    int window = 0;
    int bar = kSlackBarPixels;
    /// Measuring stopped well past the bar: the window is at least this wide.
    bool open = false;
    /// For pixels, the x of the window's ends, in units. For ticks, both are `place.x`.
    Unit left = 0;
    Unit right = 0;

    bool passes() const { return window >= bar; }
};

enum class SlackVerdict : std::uint8_t {
    Passes,      ///< Every decision meets the bar.
    TooTight,    ///< One does not: of the given route, or of every route, at one obstacle.
    NoWin,       ///< The given route does not win, or the level is unsolvable.
    Undecided,   ///< The budget ran out before a route was measured, or it was cancelled.
    NoKindRoute, ///< The routes that were found are under the bar, but a kinder one may exist.
};

/// "passes", "too-tight", "no-win", "undecided" or "no-kind-route".
std::string_view nameOf(SlackVerdict verdict);

struct Slack {
    SlackVerdict verdict = SlackVerdict::Undecided;
    /// For the designer, with no capital or full stop.
    std::string reason;
    /// The route as it was measured: simplified and centred. It has been played, and won.
    std::optional<Replay> route;
    std::vector<SlackWindow> decisions;
    /// The index of the decision that has the least window for its bar, if there is any decision.
    std::optional<std::size_t> narrowest;
    /// Of `jitterRuns` runs with every decision off by up to half its bar at once, how many won.
    int jitterWins = 0;
    int jitterRuns = 0;
    std::int64_t simulated = 0;
    /// The budget ended the search before a route met the bar, so an easier one may exist.
    bool cutShort = false;
    /// How many routes were measured.
    int routes = 0;

    bool passes() const { return verdict == SlackVerdict::Passes; }
    /// Whether `decisions` holds the windows of `route`.
    bool isMeasured() const { return verdict != SlackVerdict::NoWin && verdict != SlackVerdict::Undecided; }
};

struct SlackOptions {
    std::int64_t budget = kDefaultSlackBudget;
    /// Of the jitter.
    std::uint64_t seed = 1;
    /// Whether the jitter is run.
    bool jitter = true;
    /// For `findEasiestRoute`: routes to try besides those that it finds. Only their inputs are used, and
    /// only if they win the task from its own start.
    std::vector<const Replay*> known;
};

/// Measures that route, from its own start and to the end of its own room.
Slack measureSlack(const World& world, const Replay& route, const SlackOptions& options = {},
                   const std::stop_token& stop = {});

/// Searches for routes until one meets the bar, and measures the easiest. Fails as `solve` does.
Result<Slack> findEasiestRoute(const World& world, const Task& task = {}, const SlackOptions& options = {},
                               const std::stop_token& stop = {});

} // namespace weaver
