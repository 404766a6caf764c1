#pragma once

#include "game/flow/KeptFile.h"
#include "game/flow/Records.h"
#include "game/flow/SavedGame.h"
#include "game/flow/Settings.h"

namespace weaver {

struct GameFolders {
    /// The shipped packs.
    std::filesystem::path levels;
    /// The saved game and the best times.
    std::filesystem::path data;
    std::filesystem::path settings;

    /// Beside the program, and the user's standard ones.
    static GameFolders standard();
    std::filesystem::path campaign() const { return levels / "campaign"; }
    std::filesystem::path reports() const { return data / "reports"; }
};

/// All that is kept for the player, in three files, so that harm to one loses nothing else.
/// A change holds until the program ends even if it cannot be written.
class Profile {
public:
    explicit Profile(GameFolders folders);

    const GameFolders& folders() const { return m_folders; }
    /// What went wrong as the files were read. Each is given once.
    std::vector<std::string> takeNotices() { return std::exchange(m_notices, {}); }

    const Settings& settings() const { return m_settings; }
    Result<> setSettings(const Settings& settings);

    const std::optional<SavedGame>& savedGame() const { return m_savedGame; }
    Result<> setSavedGame(const std::optional<SavedGame>& save);

    const Records& records() const { return m_records; }
    Result<> setRecords(const Records& records);
    /// Lists a pack under "More levels". It is written with the next time, as opening a file writes nothing.
    void notePack(const std::filesystem::path& pack);
    /// The level's key in Records::cleared. A shipped level keeps it when the program is moved.
    std::string recordKeyOf(const std::filesystem::path& level) const;

private:
    GameFolders m_folders;
    KeptFile m_settingsFile;
    KeptFile m_saveFile;
    KeptFile m_recordsFile;
    Settings m_settings;
    std::optional<SavedGame> m_savedGame;
    Records m_records;
    std::vector<std::string> m_notices;
};

} // namespace weaver
