#pragma once

#include "shared/core/Result.h"
#include "shared/sim/Replay.h"
#include "shared/sim/World.h"

#include <QImage>

#include <memory>
#include <stop_token>

namespace weaver::exchange {

/// The sides of a window, in pixels. The least is that of the game's.
constexpr QSize kLeastViewWindow{360, 320};
constexpr int kMostViewSide = 4096;

struct ViewRequest {
    /// How many ticks of the replay have been played.
    Tick tick = 0;
    QSize window{1280, 720};
    bool touch = false;
};

/// The game's window at that tick, through the game's own camera, with its HUD and toasts. It needs a
/// QGuiApplication but no display.
Result<QImage> playerView(std::shared_ptr<const World> world, const Replay& replay,
                          const ViewRequest& request, const std::stop_token& stop = {});

} // namespace weaver::exchange
