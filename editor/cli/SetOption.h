#pragma once

#include "editor/cli/Command.h"
#include "shared/format/FigureSetting.h"
#include "shared/level/Level.h"
#include "shared/sim/Replay.h"

namespace weaver {

/// `--set ACTOR.FIGURE=VALUE`, for each command that takes it.
class SetOption {
public:
    /// For a command that tries the figures, and for one that writes them.
    static constexpr std::string_view kTryHelp =
        "Try another figure, such as aria.jumpHeight=2.8; the level's file is not changed";
    static constexpr std::string_view kWriteHelp =
        "Write a figure into the level, such as aria.jumpHeight=4.2";

    void declare(Arguments& arguments, std::string_view help = kTryHelp);
    /// Reads what was given. Call it before any work. Of two values for one figure, the later counts.
    Result<> parse();

    std::span<const FigureSetting> settings() const { return m_settings; }
    bool empty() const { return m_settings.empty(); }

    /// The level with the figures set. The three functions after this one concern that level.
    Level applyTo(Level level);
    /// Prepares a replay that was read from a file, so that the figures count as an edit since its recording.
    Replay stored(Replay replay) const;
    /// Marks a replay that was recorded with the figures as one of another level, which it names.
    Replay recorded(Replay replay) const;
    /// Refuses, unless forced, to write such a replay among those that are stored for the level's file.
    Result<> allowsReplay(const std::filesystem::path& out, const std::filesystem::path& level,
                          const exchange::OutputRule& rule) const;

    /// Puts a line that names the figures before that line of the report, and adds `set` to its JSON.
    void addTo(Report& report, std::size_t line = 0) const;

private:
    std::string text() const;

    std::vector<std::string> m_words;
    std::vector<FigureSetting> m_settings;
    /// The hash of the level as it is on file. None unless the figures change how it plays.
    std::optional<Hash> m_changedFrom;
};

} // namespace weaver
