#pragma once

#include "shared/core/Result.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <QSize>

#include <filesystem>
#include <stop_token>

// An animation of a replay as the player saw it, for a ticket. It needs a QGuiApplication but no display, and
// may be made on any thread.

namespace weaver::exchange {

constexpr Tick kMostClipTicks = 60 * kTicksPerSecond;
constexpr int kClipPixelsPerTile = 20;
constexpr int kLeastClipPixelsPerTile = 12;
constexpr int kMostClipPixelsPerTile = 48;

struct ClipRequest {
    /// How many ticks have been played at its first frame and at its last. With only `from` it is as long as
    /// it may be from there, and otherwise as long as it may be up to `to` or the replay's end.
    std::optional<Tick> from;
    std::optional<Tick> to;
    int pixelsPerTile = kClipPixelsPerTile;
};

struct WrittenClip {
    QSize size;
    Tick from = 0;
    Tick to = 0;
    int frames = 0;
    std::size_t bytes = 0;
    /// The part of the replay that it has no room for, if the request left that open.
    std::vector<std::string> missing;
    /// If the replay does not play as it was recorded, how it plays. Otherwise empty.
    std::string difference;
};

/// Saves a GIF that runs at the game's speed. After a stop it fails, and writes nothing.
Result<WrittenClip> writeClip(const World& world, const Replay& replay, const std::filesystem::path& path,
                              const ClipRequest& request, const std::stop_token& stop = {});

} // namespace weaver::exchange
