#include "editor/report/Render.h"

#include "editor/exchange/FileKind.h"
#include "shared/disk/Files.h"
#include "shared/qt/Picture.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Colours.h"
#include "shared/scene/DrawList.h"
#include "shared/scene/Scene.h"
#include "shared/sim/Names.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"

#include <QBuffer>
#include <QPainter>

namespace weaver::exchange {
namespace {

constexpr int kLegendHeight = 30;

struct LegendSwatch {
    QString label;
    QPen pen;
};

QPen linePen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {colour, width, style, style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin};
}

QPen penOf(Actor actor)
{
    constexpr std::array kByActor{colour::kWhite, colour::kBlue, colour::kLight};
    return linePen(kByActor[indexOf(actor)], 2);
}

QPen dangerPen()
{
    return linePen(QColor::fromRgba(colour::faded(colour::kRed, 0.6)), 8);
}

QPen nobodyPen()
{
    return linePen(colour::kRed, 2, Qt::DotLine);
}

QPen viewPen()
{
    return linePen(colour::kGold, 2, Qt::DashLine);
}

void paintReach(QPainter& painter, const QtViewport& viewport, const Reach& reach, QSize size)
{
    // The boxes overlap, so they are joined in a mask and shaded once.
    QImage mask{size, QImage::Format_ARGB32_Premultiplied};
    mask.fill(Qt::transparent);
    QPainter masking{&mask};
    for (const std::vector<Box>& boxes : reach.regions)
        for (const Box& box : boxes)
            masking.fillRect(viewport.snapped(toQt(inTiles(box))), QColor{colour::kCyan});
    masking.end();
    painter.setOpacity(0.1);
    painter.drawImage(0, 0, mask);
    painter.setOpacity(1);

    for (const Surface& surface : reach.surfaces) {
        const QRectF top =
            viewport.toPixels(toQt(inTiles(Box{surface.left, surface.y, surface.right, surface.y + 1})));
        const auto draw = [&](const QPen& pen, std::size_t lane) {
            const double y = top.top() + 3 + 3 * static_cast<double>(lane);
            painter.setPen(pen);
            painter.drawLine(QLineF{top.left() + 1, y, top.right() - 1, y});
        };
        for (const Actor actor : kAllActors)
            if (surface.reachedBy[indexOf(actor)])
                draw(penOf(actor), indexOf(actor));
        if (std::ranges::count(surface.reachedBy, true) == 0)
            draw(nobodyPen(), 0);
    }
}

std::vector<LegendSwatch> legendEntriesOf(const World& world, const Overlays& overlays)
{
    std::vector<LegendSwatch> entries;
    if (!overlays.routes.empty() || overlays.reach != nullptr)
        for (const Actor actor : world.actors())
            entries.push_back(
                {QString::fromStdString(std::string{specOf(typeOf(actor)).label}), penOf(actor)});
    if (overlays.reach != nullptr)
        entries.push_back({"Nobody", nobodyPen()});
    if (std::ranges::any_of(overlays.routes, [](const Pacing* route) { return route->dangerousTicks() > 0; }))
        entries.push_back({"Danger", dangerPen()});
    if (overlays.firstView)
        entries.push_back({"First view", viewPen()});
    return entries;
}

void paintLegend(QPainter& painter, const std::vector<LegendSwatch>& entries, int top)
{
    painter.setFont(qtFont({Face::Level, 13}));
    for (int x = 12; const auto& [label, pen] : entries) {
        painter.setPen(pen);
        painter.drawLine(x, top + kLegendHeight / 2, x + 20, top + kLegendHeight / 2);
        painter.setPen(QColor{colour::kMuted});
        const int width = painter.fontMetrics().horizontalAdvance(label);
        painter.drawText(QRect{x + 28, top, width + 4, kLegendHeight}, Qt::AlignVCenter, label);
        x += width + 48;
    }
}

} // namespace

void paintRoute(QPainter& painter, const QtViewport& viewport, const Pacing& pacing)
{
    const auto draw = [&](std::size_t from, std::size_t to, const std::optional<QPen>& pen) {
        for (std::size_t at = from; at < to;) {
            painter.setPen(pen.value_or(penOf(pacing.steps[at].actor)));
            QPolygonF line;
            do {
                line << viewport.toPixels(toQt(inTiles(pacing.steps[at].centre)));
                ++at;
            } while (at < to && !pacing.steps[at].isBreak);
            painter.drawPolyline(line);
        }
    };
    for (const Pacing::Stretch& stretch : pacing.stretches)
        if (stretch.danger != Danger::None)
            draw(stretch.from, stretch.to, dangerPen());
    draw(0, pacing.steps.size(), std::nullopt);
}

QRectF firstViewOf(const World& world)
{
    const Vec2 screen = Vec2{kScreenTilesWide, kScreenTilesHigh} * 2 * kPixelsPerTile;
    Scene scene{world, initialState(world)};
    scene.resize(screen);
    DrawList list{qtTypesetter()};
    scene.draw(list, 1);
    return toQt(list.visible());
}

QImage renderLevel(const World& world, const Overlays& overlays, int pixelsPerTile,
                   std::optional<QRectF> area)
{
    const QRectF bounds = toQt(inTiles(world.bounds()));
    const double scale =
        std::min<double>(pixelsPerTile, kMostPictureSide / std::max(bounds.width(), bounds.height()));
    QImage level =
        levelPicture(world.level(), (bounds.size() * scale).toSize().expandedTo({1, 1}), overlays.realm);
    QtViewport viewport{{},
                        bounds.width() > bounds.height() ? level.width() / bounds.width()
                                                         : level.height() / bounds.height()};
    if (const QRect part = area ? viewport.snapped(*area) & level.rect() : QRect{}; !part.isEmpty()) {
        level = level.copy(part);
        viewport.origin = viewport.toTiles(part.topLeft());
    }

    const std::vector<LegendSwatch> legend = legendEntriesOf(world, overlays);
    QImage image{level.size() + QSize{0, legend.empty() ? 0 : kLegendHeight}, QImage::Format_RGB32};
    image.fill(colour::kCard);
    QPainter painter{&image};
    painter.drawImage(0, 0, level);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter, legend, level.height());
    painter.setClipRect(level.rect());
    if (overlays.reach != nullptr)
        paintReach(painter, viewport, *overlays.reach, level.size());
    for (const Pacing* route : overlays.routes)
        paintRoute(painter, viewport, *route);
    if (overlays.firstView) {
        painter.setPen(viewPen());
        painter.drawRect(
            (viewport.toPixels(firstViewOf(world)) & QRectF{level.rect()}).adjusted(1, 1, -1, -1));
    }
    painter.end();
    return image;
}

QByteArray pngOf(QImage image)
{
    image.setText("Software", kPictureMaker);
    QBuffer buffer;
    return buffer.open(QIODevice::WriteOnly) && image.save(&buffer, "PNG") ? buffer.data() : QByteArray{};
}

Result<> savePng(QImage image, const std::filesystem::path& path)
{
    const QByteArray png = pngOf(std::move(image));
    if (png.isEmpty())
        return fail({"cannot be written: there is not enough memory for the picture", pathText(path)});
    return writeFileAtomically(path, png.toStdString());
}

Result<Rendered> writePicture(const Level& level, const std::filesystem::path& path,
                              const RenderRequest& request, const StudyOptions& options)
{
    if (!hasEnding(path, ".png"))
        return fail({"a picture is written as PNG; end the name in .png", pathText(path)});
    const World world{level};
    Rendered rendered;
    Overlays overlays{.realm = request.realm};

    std::optional<Replay> route = request.replay;
    if (route && !world.actors().empty()) {
        if (const ReplayResult start = Playback{world, *route}.result(); !start.misfits.empty())
            return fail({"the replay " + start.describe()});
    } else if (request.route || route) {
        Proof proof = findRoute(world, {}, options).proof;
        route = std::move(proof.route);
        if (!route)
            rendered.missing.push_back("there is no route to draw: " + proof.reason);
    }
    const Pacing pacing = route ? measurePacing(world, *route, options.sources.stop) : Pacing{};
    if (route)
        overlays.routes = {&pacing};
    const Reach reach = request.reach ? analyseReach(world, options.budget.value_or(kDefaultSolveBudget),
                                                     options.sources.stop)
                                      : Reach{};
    if (reach.complete)
        overlays.reach = &reach;
    else if (request.reach)
        rendered.missing.emplace_back("the reach is not drawn: it could not be worked out within the budget");

    const QImage image = renderLevel(world, overlays, request.pixelsPerTile);
    if (options.sources.stop.stop_requested())
        return fail({"stopped; nothing was written"});
    if (const Result<> saved = savePng(image, path); !saved)
        return fail(saved.error());
    rendered.size = image.size();
    return rendered;
}

} // namespace weaver::exchange
