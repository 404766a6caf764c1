#pragma once

#include "game/flow/Edition.h"
#include "game/flow/Scores.h"

namespace weaver {

/// What the player is told that the pack at `path` is called: its name, or else its only level's or its
/// folder's.
std::string labelOf(const LevelSource& levels, const std::filesystem::path& path, const Pack& pack);

/// "Act II: Shrines", for the act that the level at `index` is in, or nothing.
std::string actOf(const Pack& pack, std::size_t index);

/// The packs that level select offers.
struct Shelf {
    struct Entry {
        /// With links followed.
        std::filesystem::path path;
        Pack pack;
        std::string name;
        std::size_t cleared = 0;

        /// Cut to fit on a button.
        std::string shortName() const;
        bool isDone() const { return cleared == pack.levels.size(); }
    };

    /// In the shipped game: the campaign once it is won, the shipped packs in their order, and then those
    /// that the player has opened. `played` is their folders, the latest first.
    Shelf(const LevelSource& levels, const Edition& edition, const Scores& scores,
          const std::vector<std::string>& played);

    std::vector<Entry> packs;
    /// Where the player is likely to go on: the last pack played, or else the first, that is not all cleared.
    std::size_t upNext = 0;
    /// Why each pack that is left out could not be read.
    std::vector<std::string> damage;
};

} // namespace weaver
