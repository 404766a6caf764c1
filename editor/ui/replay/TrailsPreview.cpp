#include "editor/ui/replay/TrailsPreview.h"

#include "editor/ui/canvas/CanvasOverlay.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/Picture.h"

#include <QPainter>

#include <set>

namespace weaver {
namespace {

constexpr int kPreviewPixelsPerTile = 32;
constexpr int kMostPreviewSide = 6000;

/// The places of one trail at which the other never is.
QPolygonF placesApart(const Trail& one, const Trail& other)
{
    const auto cellOf = [](Point place) {
        return std::pair{place.x / kUnitsPerTile, place.y / kUnitsPerTile};
    };
    std::set<std::pair<Unit, Unit>> cells;
    for (const Trail::Leg& leg : other.legs)
        std::ranges::transform(leg.path, std::inserter(cells, cells.end()), cellOf);
    QPolygonF apart;
    for (const Trail::Leg& leg : one.legs)
        for (const Point place : leg.path)
            if (!cells.contains(cellOf(place)))
                apart << toQt(inTiles(place));
    return apart;
}

void paintLegs(QPainter& painter, const QtViewport& view, const Trail& trail, QPointF shift)
{
    // A wide pen is slow on a long line that crosses itself.
    constexpr qsizetype kLongestLine = 200;
    for (const Trail::Leg& leg : trail.legs) {
        QPolygonF line;
        for (const Point place : leg.path) {
            line << view.toPixels(toQt(inTiles(place))) + shift;
            if (line.size() == kLongestLine) {
                painter.drawPolyline(line);
                line.remove(0, kLongestLine - 1);
            }
        }
        painter.drawPolyline(line);
    }
}

} // namespace

TrailsPreview::TrailsPreview(std::shared_ptr<const World> world) : m_world(std::move(world))
{
    const QSizeF tiles = toQt(inTiles(m_world->bounds())).size();
    m_picture = levelPicture(
        m_world->level(),
        (tiles * kPreviewPixelsPerTile).toSize().boundedTo({kMostPreviewSide, kMostPreviewSide / 2}));
    setMinimumSize(420, 260);
}

void TrailsPreview::showTrails(Trail old, Trail now, bool works, std::optional<Point> fault)
{
    m_old = std::move(old);
    m_now = std::move(now);
    m_works = works;
    m_fault = fault;
    m_area = areaToShow();
    update();
}

QRectF TrailsPreview::areaToShow() const
{
    QPolygonF places =
        m_fault ? QPolygonF{toQt(inTiles(*m_fault))} : placesApart(m_old, m_now) + placesApart(m_now, m_old);
    if (places.empty())
        places = placesApart(m_now, {});
    const QRectF level = toQt(inTiles(m_world->bounds()));
    const QRectF wanted = grown(places.boundingRect(), 3);
    QRectF area =
        around(wanted.center(), std::min(level.width(), std::max<double>(wanted.width(), kScreenTilesWide)),
               std::min(level.height(), std::max<double>(wanted.height(), kScreenTilesHigh)));
    area.moveTo(std::clamp(area.x(), 0.0, level.width() - area.width()),
                std::clamp(area.y(), 0.0, level.height() - area.height()));
    return area;
}

void TrailsPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.fillRect(rect(), theme::kOutside);
    if (m_area.isEmpty())
        return;
    const double scale = std::min(width() / m_area.width(), height() / m_area.height());
    const QtViewport view{m_area.center() - QRectF{rect()}.center() / scale, scale};
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(view.toPixels(toQt(inTiles(m_world->bounds()))), m_picture);

    // The old trail is a little higher, so that it shows where the two agree.
    const QPen oldPen{theme::kWarning, 1.5, Qt::DashLine};
    const QPen newPen{m_works ? theme::kGood : theme::kBad, 2};
    painter.setPen(oldPen);
    paintLegs(painter, view, m_old, {0, -5});
    painter.setPen(newPen);
    paintLegs(painter, view, m_now, {});
    for (const Trail::Cast& cast : m_now.casts)
        painter.drawEllipse(view.toPixels(toQt(inTiles(cast.place))), 5, 5);
    painter.setBrush(theme::kBad);
    for (const Point hurt : m_now.hurts)
        painter.drawEllipse(view.toPixels(toQt(inTiles(hurt))), 4, 4);
    if (m_fault) {
        const QPointF place = view.toPixels(toQt(inTiles(*m_fault)) - QPointF{0, 0.5});
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(place, 16, 16);
        paintTag(painter, place - QPointF{0, 32}, "no longer works", theme::kBad);
    }

    painter.fillRect(QRect{0, 0, width(), 26}, theme::faded(theme::kOutside, 220));
    for (int x = 10;
         const auto& [pen, name] : {std::pair{oldPen, "as it was recorded"},
                                    {newPen, m_works ? "as it will play" : "as its inputs play now"}}) {
        painter.setPen(pen);
        painter.drawLine(x, 13, x + 26, 13);
        painter.setPen(theme::kText);
        painter.drawText(QRect{x + 32, 0, width(), 26}, Qt::AlignVCenter, name);
        x += 56 + fontMetrics().horizontalAdvance(name);
    }
}

} // namespace weaver
