#pragma once

#include "game/flow/Honours.h"
#include "game/flow/Kept.h"
#include "game/flow/Records.h"
#include "game/flow/SavedGame.h"
#include "game/flow/Settings.h"

namespace weaver {

/// What is kept for the player, in separate texts, so that harm to one loses nothing else.
struct Profile {
    explicit Profile(Store& store)
        : settings(store, {"settings", "settings", parseSettings, formatSettings}, notices),
          save(store, {"save", "saved game", parseSavedGame, formatSavedGame}, notices),
          records(store, {"records", "best times", parseRecords, formatRecords}, notices),
          honours(store, {"medals", "medals", parseHonours, formatHonours}, notices)
    {
    }
    Profile(const Profile&) = delete;

    /// What went wrong as the texts were read, and has yet to be told.
    std::vector<std::string> notices;
    Kept<Settings> settings;
    Kept<std::optional<SavedGame>> save;
    Kept<Records> records;
    Kept<Honours> honours;
};

} // namespace weaver
