#pragma once

#include "editor/diff/Assessment.h"
#include "editor/diff/LevelDiff.h"

namespace weaver {

/// One side of a review.
struct LevelVersion {
    /// What messages call it.
    std::string label;
    /// As it was written. Both are null if the level does not exist on this side, or cannot be read.
    std::shared_ptr<const Level> level;
    std::shared_ptr<const World> world;
    /// Why it cannot be read.
    std::optional<Error> error;
    std::vector<KeptReplay> replays;
    /// Absent until it has been assessed.
    std::optional<Assessment> assessment;

    void setLevel(Level written);
};

enum class Trend : std::uint8_t { Same, Better, Worse, Other };

/// One figure, before and after, in a few words.
struct Comparison {
    /// "Verdict", "Time", "Slack", "Traps", "Cheese" or "Replays".
    std::string_view name;
    std::string before;
    std::string after;
    Trend trend = Trend::Same;
    /// Its values are clear without its name.
    bool speaksForItself = false;
};

/// A finding that only one version has.
struct Consequence {
    /// Such as "new trap" or "cheese gone".
    std::string title;
    std::string message;
    /// Worse for what is new, and Better for what is gone.
    Trend trend = Trend::Worse;
    std::optional<Point> place;
    std::vector<std::string> entities;
};

/// What a change to a level did.
struct Review {
    LevelVersion before;
    LevelVersion after;
    /// Empty if a side cannot be read.
    LevelDiff diff;

    /// Needs no search.
    Review(LevelVersion old, LevelVersion fresh);

    /// Assesses each version that has no assessment yet, and only one if they play alike.
    void assessEach(std::optional<std::int64_t> budget, const std::stop_token& stop);
    /// After that, tries the routes of each version on the other.
    void crossCheck(std::optional<std::int64_t> budget, const std::stop_token& stop);

    /// Whether nothing that play or the searches depend on differs.
    bool playsAlike() const;
    /// Such as "1 piece changed", "a new level" or "no change".
    std::string summary() const;
    std::vector<Comparison> comparisons() const;
    std::vector<Consequence> consequences() const;
};

} // namespace weaver
