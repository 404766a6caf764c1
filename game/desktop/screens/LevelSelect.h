#pragma once

#include "game/desktop/screens/Screen.h"
#include "game/flow/Profile.h"

#include <filesystem>
#include <vector>

class QGridLayout;

namespace weaver {

class LevelTile;

/// "More levels": every shipped pack but the campaign, and the packs that the player has opened.
class LevelSelect : public Screen {
public:
    /// `path` is a pack or a level.
    using Play = std::function<void(const std::filesystem::path& path, std::size_t index)>;

    LevelSelect(const Profile& profile, Play play, const MenuAction& back);

protected:
    void fit(double scale, int width) override;

private:
    struct Act {
        QGridLayout* grid;
        std::vector<LevelTile*> tiles;
    };

    void addPack(const Profile& profile, const std::filesystem::path& folder);
    void addHeading(const std::string& text, const char* style);
    void chooseFile();

    Play m_play;
    std::vector<Act> m_acts;
    bool m_hasUpNext = false;
};

} // namespace weaver
