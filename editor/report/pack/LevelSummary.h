#pragma once

#include "editor/check/CheckReport.h"
#include "editor/report/pack/Difficulty.h"

#include <QByteArray>

#include <filesystem>

namespace weaver {

/// What shows in a level with no search.
struct LevelSketch {
    /// Empty if the level has none, or cannot be read.
    std::string name;
    /// As a PNG file, so that a thousand take little memory. Empty if the level cannot be read.
    QByteArray picture;
    Mechanics mechanics;
};

/// Both need a QGuiApplication but no display, and may run on any thread.
LevelSketch sketchLevel(const World& world);
LevelSketch sketchLevelFile(const std::filesystem::path& path);

/// Reads the level and its replays for `measureLevel`. `check` is the report on that file.
LevelMeasures measureLevelFile(const std::filesystem::path& path, const CheckReport& check,
                               std::optional<std::int64_t> budget, const std::stop_token& stop);

/// All that an overview says of one level. The parts are filled in one after another.
struct LevelSummary {
    std::filesystem::path path;
    LevelSketch sketch;
    CheckReport check;
    /// Whether `check` is whole.
    bool isChecked = false;
    std::optional<LevelMeasures> measures;

    /// The level's name, or else its file's.
    std::string title() const;
    Mechanics mechanics() const;
    /// The length of the route that proves it.
    std::optional<Tick> time() const;
    std::optional<double> difficulty() const;
    /// Null while it is unknown, and if the level needs no decision.
    const SlackWindow* narrowest() const;
};

/// A level's verdict and check, in the words of every view of a pack.
struct Standing {
    enum class Tone : std::uint8_t { Pending, Good, Doubtful, Bad };

    explicit Standing(const LevelSummary& level);

    /// "Checking", "Solved", "Unsolvable", "Unproved", "Fails" or "Unreadable".
    std::string word = "Checking";
    /// The rules that it fails by, "2 warnings", "waived", or nothing.
    std::string detail;
    /// Good means proved, with no error or warning.
    Tone tone = Tone::Pending;
};

/// "31 px", or "61+ ticks" where measuring stopped.
std::string windowText(const SlackWindow& decision);

} // namespace weaver
