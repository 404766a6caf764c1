#pragma once

#include "editor/report/Study.h"
#include "shared/qt/QtGeometry.h"

#include <QImage>

// Pictures of a level with what was measured drawn over it. They need a QGuiApplication but no display, and
// may be made on any thread.

namespace weaver::exchange {

constexpr int kDefaultPixelsPerTile = 24;
/// A picture that would have a longer side is drawn smaller.
constexpr int kMostPictureSide = 8192;

struct Overlays {
    std::vector<const Pacing*> routes;
    const Reach* reach = nullptr;
    /// The camera's first view, outlined.
    bool firstView = false;
    /// None draws the pieces of both worlds.
    std::optional<Realm> realm;
};

/// Each actor's way in its own colour, over the dangerous stretches in red.
void paintRoute(QPainter& painter, const QtViewport& viewport, const Pacing& pacing);

/// What the camera shows when the level begins, in tiles. The level must have an actor.
QRectF firstViewOf(const World& world);

/// `area` is in tiles; with none it is the whole level. Overlays get a legend, in a band below.
QImage renderLevel(const World& world, const Overlays& overlays, int pixelsPerTile = kDefaultPixelsPerTile,
                   std::optional<QRectF> area = std::nullopt);

/// The bytes of a PNG file, marked as ours. Empty if there is not enough memory.
QByteArray pngOf(QImage image);
/// Saves those atomically.
Result<> savePng(QImage image, const std::filesystem::path& path);

struct RenderRequest {
    /// Draws the route that `findRoute` gives, unless there is a `replay`.
    bool route = false;
    std::optional<Replay> replay;
    bool reach = false;
    std::optional<Realm> realm;
    int pixelsPerTile = kDefaultPixelsPerTile;
};

struct Rendered {
    QSize size;
    /// What was asked for and could not be drawn, a line each.
    std::vector<std::string> missing;
};

/// Works out what the request needs, draws it and saves it. After a stop it fails, and writes nothing.
Result<Rendered> writePicture(const Level& level, const std::filesystem::path& path,
                              const RenderRequest& request, const StudyOptions& options);

} // namespace weaver::exchange
