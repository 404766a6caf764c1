#pragma once

#include "game/flow/Card.h"
#include "game/flow/Profile.h"

// The two large cards. GameCards.cpp has the small ones.

namespace weaver {

struct LevelSelectActions {
    std::function<void(const std::filesystem::path& pack, std::size_t index)> play;
    CardAction chooseFile;
    CardAction back;
};

/// "More levels": every shipped pack but the campaign, and the packs that the player has opened.
Card levelSelectCard(const LevelSource& levels, const Records& records, const LevelSelectActions& actions);

struct SettingsActions {
    std::function<void(const Kept<Settings>::Edit&)> change;
    std::function<bool()> isFullScreen;
    std::function<void(bool)> setFullScreen;
    /// Lets the player hear the volume.
    CardAction sound;
    /// Says why a change is not made.
    std::function<void(const std::string&)> refuse;
    CardAction back;
};

/// The card goes on reading `settings`, which must outlive it.
Card settingsCard(const Settings& settings, const SettingsActions& actions);

} // namespace weaver
