#pragma once

#include "editor/check/CheckSources.h"

#include <functional>

// Where a piece could be dragged to with the level still won: the query behind the editor's overlay.
namespace weaver {

enum class PlaceVerdict : std::uint8_t {
    Lost,    ///< It is proved that there is no win.
    Unknown, ///< A short search found none.
    Won,     ///< It is won, but no route that was found meets the slack bar.
    Kind,    ///< It is won by a route that meets the bar.
};

struct DragPlace {
    /// From where the piece is now, in whole tiles.
    int right = 0;
    int down = 0;
    /// Where the piece would be.
    TileRect rect;
    PlaceVerdict verdict = PlaceVerdict::Unknown;

    bool operator==(const DragPlace&) const = default;
};

struct DragQuery {
    /// Of one of the level's own entities.
    std::string id;
    /// How far to look each way, in tiles. Places outside the level are left out.
    int radius = kScreenTilesWide / 2;
    /// The level's stored replays.
    std::vector<KeptReplay> replays;
    std::stop_token stop;
};

/// Judges each place, the nearest first and the piece's own before all, until a stop. `found` is called for
/// each, on the calling thread. `level` is as it was written. Fails if it has no such entity.
Result<> findDragPlaces(const Level& level, const DragQuery& query,
                        const std::function<void(const DragPlace&)>& found);

} // namespace weaver
