#pragma once

#include "editor/check/Check.h"
#include "shared/format/FigureSetting.h"

// What other figures would do to a level: the question that `--set` asks.

namespace weaver {

/// The level with the settings made, in their order.
Level withSettings(Level level, std::span<const FigureSetting> settings);

/// The settings that give an actor with the figures `from` those of `to`.
std::vector<FigureSetting> settingsBetween(const Figures& from, const Figures& to, Actor actor);

/// A replay that states no level's hash is taken to be of the level that it is played on. This gives it the
/// hash of the level as it is on file, so that the new figures count as an edit.
Replay recordedOn(Hash level, Replay replay);

/// What the figures do to a level, from the best to the worst.
enum class Effect : std::uint8_t {
    Unaffected,  ///< It lacks those actors, or has those figures already.
    Passes,      ///< It can be won, and it has no error that it did not have.
    RecordAgain, ///< It can be won, but stored replays that must win no longer do.
    Unproved,    ///< It or one of its rooms is not known to be winnable.
    Breaks,      ///< It has a new error, such as cheese, or a replay that wins and must lose.
    Unwinnable,
};

/// "unaffected", "passes", "record-again", "unproved", "breaks" or "unwinnable".
std::string_view nameOf(Effect effect);

struct Impact {
    Effect effect = Effect::Unaffected;
    /// Whether the level can be won with its own figures, and with the new ones.
    Verdict before = Verdict::Unknown;
    Verdict after = Verdict::Unknown;
    /// The rules of its new errors and warnings, each once, without those of the replays below.
    std::vector<std::string> newErrors;
    std::vector<std::string> newWarnings;
    /// The paths of the stored replays that passed and no longer win, and of those that pass but play
    /// differently.
    std::vector<std::string> lostReplays;
    std::vector<std::string> driftedReplays;
};

struct WhatIf {
    /// What a check would report if the level were saved with the figures.
    CheckReport report;
    Impact impact;
};

/// `level` is as it was written. It is checked with its own figures too, as far as the comparison needs.
WhatIf checkWithSettings(const Level& level, std::span<const FigureSetting> settings, CheckSources sources,
                         const Effort& effort);

} // namespace weaver
