#pragma once

#include "editor/report/pack/LevelSummary.h"
#include "shared/format/PackJson.h"

namespace weaver {

/// A pack as a whole. The editor's overview and `weaver report` both show this.
struct PackOverview {
    struct Entry {
        std::shared_ptr<const LevelSummary> summary;
        /// Those of its mechanics that no earlier level has.
        Mechanics firstUses;
    };

    /// A run of levels. Those before the first title are an act with no title.
    struct Act {
        std::string title;
        /// Indexes of `levels`, the last not included.
        std::size_t begin = 0;
        std::size_t end = 0;
        /// The levels that are easier than the last measured one before them in the act.
        std::vector<std::size_t> falls;
        /// Whether no level is easier than the one before. None if that rests on an unknown difficulty.
        std::optional<bool> rises;
    };

    PackOverview() = default;
    /// `summaries` are of the pack's levels, in its order.
    PackOverview(const Pack& pack, std::span<const std::shared_ptr<const LevelSummary>> summaries);

    /// "10 levels in 2 acts. 9 pass the check. The 9 known routes take 3:12 in all."
    std::string describe() const;
    /// "rises from 1.2 to 4.0", "falls at 3 and 7", or what is unknown.
    std::string trendOf(const Act& act) const;

    std::string name;
    std::vector<Entry> levels;
    std::vector<Act> acts;
};

/// Sketches, checks and measures every level, on all cores. `budget` is for each search. After a stop the
/// result is partial.
PackOverview surveyPack(const Pack& pack, std::optional<std::int64_t> budget, const std::stop_token& stop);

/// The numbers of those levels, from 1, with runs joined: "2, 5–9 and 12". Past `most` runs it counts the
/// rest.
std::string levelNumbers(std::span<const std::size_t> indexes, std::size_t most);

} // namespace weaver
