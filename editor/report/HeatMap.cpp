#include "editor/report/HeatMap.h"

#include "editor/playtest/Wording.h"
#include "editor/report/Render.h"
#include "shared/core/Text.h"
#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/DrawList.h"
#include "shared/scene/Labels.h"

#include <QPainter>

namespace weaver::playtest {
namespace {

constexpr double kTagHeight = 20;
constexpr double kShapeRadius = 5.5;
/// In pixels. Discs grow no further in a closer view, so that they leave the pieces to be seen.
constexpr double kLargestHeatTile = 20;
constexpr int kRowHeight = 24;
constexpr int kMargin = 12;

/// A step of the scale of visits.
struct Heat {
    /// It is for shares of the runs up to this one, in percent.
    std::size_t upTo;
    /// The width of its disc, in tiles.
    double side;
    Colour colour;
};
constexpr std::array<Heat, 4> kHeats{
    {{10, 0.18, 0xe08f7bff}, {33, 0.32, 0xd0dc5cc4}, {67, 0.47, 0xc8ff8a55}, {100, 0.64, 0xb8ffe27a}}};

const Heat& heatOf(std::size_t visits, std::size_t runs)
{
    return *std::ranges::find_if(kHeats, [&](const Heat& heat) { return visits * 100 <= heat.upTo * runs; });
}

void paintHeat(QPainter& painter, const Heat& heat, QPointF centre, double tile)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(heat.colour));
    painter.drawEllipse(centre, heat.side * tile / 2, heat.side * tile / 2);
}

QColor colourOf(MomentKind kind)
{
    constexpr std::array<Colour, kAllMomentKinds.size()> kColours{0xffff6b7a, colour::kCyan, colour::kGreen,
                                                                  colour::kWhite};
    return kColours[static_cast<std::size_t>(kind)];
}

QFont tagFont()
{
    return qtFont({Face::Bold, 12});
}

QString tagText(const Spot& spot)
{
    return qtText(withThousands(spot.moments.size()));
}

/// The first free place for a tag, above its spot or else below. What hurts is mostly underfoot, so there the
/// tag goes below first, clear of the way that players took.
std::optional<QRectF> placeForTag(MomentKind kind, QPointF place, double width, const QRectF& screen,
                                  std::span<const Marker> taken)
{
    const double step = kind == MomentKind::Hurt ? -kTagHeight : kTagHeight;
    for (const double rise : {1.2, 2.3, -1.2, 3.4, -2.3}) {
        QRectF tag = around(place - QPointF{0, rise * step}, width, kTagHeight);
        tag.moveLeft(std::max(std::min(tag.left(), screen.right() - width - 1), screen.left() + 1));
        if (screen.contains(tag) &&
            std::ranges::none_of(taken, [&](const Marker& other) { return other.rect.intersects(tag); }))
            return tag;
    }
    return std::nullopt;
}

void paintMarker(QPainter& painter, const Playtest& playtest, const Marker& marker, bool lit)
{
    const Spot& spot = playtest.spots[marker.spot];
    const QColor tint = colourOf(spot.kind);
    const QRectF& rect = marker.rect;
    painter.setPen(QPen{tint, lit ? 2.5 : 1.0});
    // What happens in a third of the runs stands out.
    const bool common = spot.runs > 1 && 3 * spot.runs >= playtest.runs.size();
    painter.setBrush(QColor{colour::mixed(colour::kOutside, tint.rgb(), common ? 0.42 : 0)});
    if (marker.isTag || lit)
        painter.drawRoundedRect(marker.isTag ? rect : grown(rect, 3), kTagHeight / 2, kTagHeight / 2);
    if (!marker.isTag) {
        paintMomentShape(painter, spot.kind, marker.place, kShapeRadius - 1);
        return;
    }
    paintMomentShape(painter, spot.kind, {rect.left() + kTagHeight / 2 + 1, rect.center().y()}, kShapeRadius);
    painter.setFont(tagFont());
    painter.setPen(QColor{colour::kWhite});
    painter.drawText(rect.adjusted(kTagHeight, 0, 0, 0), Qt::AlignVCenter, tagText(spot));
}

/// One line of plain text, cut short to fit.
void writeLine(QPainter& painter, const QRect& rect, const std::string& text, Font font, Colour tint)
{
    painter.setFont(qtFont(font));
    painter.setPen(QColor{tint});
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(qtText(text), Qt::ElideRight, rect.width()));
}

/// A room's name, a bar of its clear rate, and its figures.
void paintRoomRow(QPainter& painter, QRect row, const RoomTally& room)
{
    constexpr int kNameWidth = 170;
    constexpr int kBarWidth = 100;
    writeLine(painter, {row.topLeft(), QSize{kNameWidth - 8, row.height()}}, room.name, {Face::Bold, 13},
              colour::kWhite);
    QRect bar{row.left() + kNameWidth, row.center().y() - 4, kBarWidth, 10};
    painter.fillRect(bar, QColor{colour::kCardEdge});
    bar.setWidth(static_cast<int>(kBarWidth * room.cleared / std::max<std::size_t>(room.entered, 1)));
    painter.fillRect(bar, QColor{colour::kGreen});
    writeLine(painter, row.adjusted(kNameWidth + kBarWidth + kMargin, 0, 0, 0), describe(room),
              {Face::Plain, 13}, colour::kMuted);
}

/// What the picture does not show.
std::vector<std::string> footnotesOf(const Playtest& playtest, std::size_t roomsShown)
{
    std::vector<std::string> lines;
    if (roomsShown < playtest.rooms.size())
        lines.push_back("and " + countOf(playtest.rooms.size() - roomsShown, "more room"));
    std::string leftOut;
    for (const LeftOutLine& line : describeLeftOut(playtest))
        leftOut += "; " + line.runs;
    if (!playtest.set->skipped.empty())
        leftOut += "; " + countOf(playtest.set->skipped.size(), "damaged file");
    if (!leftOut.empty())
        lines.push_back("Left out:" + leftOut.substr(1));
    return lines;
}

} // namespace

std::vector<Marker> layOutMarkers(const Playtest& playtest, const QtViewport& viewport, const QRectF& screen)
{
    constexpr std::size_t kMostMarkers = 400;
    constexpr double kPixelsForEachTag = 250;
    const QFontMetricsF metrics{tagFont()};
    std::array<int, kAllMomentKinds.size()> tags{};
    std::vector<Marker> markers;
    std::vector<Marker> lesser;
    for (std::size_t index = 0; index < playtest.spots.size() && lesser.size() < 4 * kMostMarkers; ++index) {
        const Spot& spot = playtest.spots[index];
        const QPointF place = viewport.toPixels(toQt(inTiles(spot.place)));
        if (!screen.contains(place))
            continue;
        int& given = tags[static_cast<std::size_t>(spot.kind)];
        const std::optional<QRectF> tag =
            given < std::max(3.0, std::max(screen.width(), screen.height()) / kPixelsForEachTag)
                ? placeForTag(spot.kind, place, metrics.horizontalAdvance(tagText(spot)) + kTagHeight + 7,
                              screen, markers)
                : std::nullopt;
        given += tag ? 1 : 0;
        (tag ? markers : lesser)
            .push_back({index, place, tag.value_or(around(place, 13, 13)), tag.has_value()});
    }
    for (const Marker& marker : lesser)
        if (markers.size() < kMostMarkers && std::ranges::none_of(markers, [&](const Marker& other) {
                return other.rect.intersects(marker.rect);
            }))
            markers.push_back(marker);
    return markers;
}

void paintVisits(QPainter& painter, const Playtest& playtest, const QtViewport& viewport,
                 const QRectF& screen)
{
    constexpr double kLeastScaleForSizes = 5;
    const QRectF shown =
        grown(viewport.visibleIn(screen.size()), 1) & toQt(inTiles(playtest.world->bounds()));
    for (auto at = playtest.visits.lower_bound({static_cast<int>(shown.left()), 0});
         at != playtest.visits.end() && at->first.x <= shown.right(); ++at) {
        const QPointF centre{at->first.x + 0.5, at->first.y + 0.5};
        if (!shown.contains(centre))
            continue;
        const Heat& heat = heatOf(at->second, playtest.runs.size());
        if (viewport.scale < kLeastScaleForSizes)
            painter.fillRect(viewport.snapped(around(centre, 1, 1)), QColor::fromRgba(heat.colour));
        else
            paintHeat(painter, heat, viewport.toPixels(centre), std::min(viewport.scale, kLargestHeatTile));
    }
}

void paintMomentShape(QPainter& painter, MomentKind kind, QPointF centre, double radius)
{
    const auto at = [&](double x, double y) { return centre + QPointF{x, y} * radius; };
    // A dark edge first, so that it shows on any ground.
    for (const bool edge : {true, false}) {
        const QColor tint = edge ? QColor{colour::kOutside} : colourOf(kind);
        const double stroke = kind == MomentKind::Hurt || kind == MomentKind::Stall ? radius * 0.45 : 0.5;
        painter.setPen(QPen{tint, stroke + (edge ? 3 : 0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter.setBrush(kind == MomentKind::Stall ? QBrush{} : QBrush{tint});
        switch (kind) {
        case MomentKind::Hurt:
            painter.drawLine(at(-0.7, -0.7), at(0.7, 0.7));
            painter.drawLine(at(-0.7, 0.7), at(0.7, -0.7));
            break;
        case MomentKind::Stall:
            painter.drawEllipse(centre, radius * 0.8, radius * 0.8);
            break;
        case MomentKind::Retry:
            painter.drawPolygon(QPolygonF{at(-0.9, 0), at(0.7, -0.9), at(0.7, 0.9)});
            break;
        case MomentKind::GiveUp:
            painter.drawPolygon(
                QPolygonF{at(-0.7, 1), at(-0.7, -1), at(1, -0.4), at(-0.45, 0.2), at(-0.45, 1)});
            break;
        }
    }
}

void paintMarkers(QPainter& painter, const Playtest& playtest, std::span<const Marker> markers,
                  const std::function<bool(const Marker&)>& isLit)
{
    painter.setRenderHint(QPainter::Antialiasing);
    // The stems first, so that none crosses a tag.
    for (const Marker& marker : markers) {
        if (!marker.isTag)
            continue;
        painter.setPen(colourOf(playtest.spots[marker.spot].kind));
        painter.setBrush(painter.pen().color());
        painter.drawLine(marker.place, QPointF{marker.place.x(), marker.rect.center().y()});
        painter.drawEllipse(marker.place, 2, 2);
    }
    for (const Marker& marker : markers)
        paintMarker(painter, playtest, marker, isLit && isLit(marker));
}

QImage legendOf(const Playtest& playtest, int mostWidth, double ratio)
{
    struct Entry {
        QString words;
        std::optional<Heat> heat;
        std::optional<MomentKind> kind;
        QPoint corner;
    };
    std::vector<Entry> entries{{"Runs that came here:"}};
    for (std::size_t from = 1; const Heat& heat : kHeats) {
        const std::size_t to = heat.upTo * playtest.runs.size() / 100;
        if (to >= from)
            entries.push_back(
                {qtText(withThousands(from) + (to > from ? "–" + withThousands(to) : "")), heat});
        from = to + 1;
    }
    const std::size_t firstKind = entries.size();
    for (const MomentKind kind : kAllMomentKinds)
        entries.push_back({qtText(labelOf(kind)), std::nullopt, kind});
    entries.push_back({"A number says how often"});

    constexpr int kSample = 20;
    const QFont font = qtFont({Face::Plain, 12});
    const auto widthOf = [metrics = QFontMetrics{font}](const Entry& entry) {
        return (entry.heat || entry.kind ? kSample : 0) + metrics.horizontalAdvance(entry.words) + kMargin;
    };
    int inOneRow = kMargin;
    for (const Entry& entry : entries)
        inOneRow += widthOf(entry);
    QPoint pen{kMargin, 0};
    int width = 0;
    for (Entry& entry : entries) {
        if (pen.x() > kMargin && inOneRow > mostWidth &&
            (&entry == &entries[firstKind] || pen.x() + widthOf(entry) > mostWidth))
            pen = {kMargin, pen.y() + kRowHeight};
        entry.corner = pen;
        pen.rx() += widthOf(entry);
        width = std::max(width, pen.x());
    }

    QImage image{QSize{width, pen.y() + kRowHeight} * ratio, QImage::Format_RGB32};
    image.setDevicePixelRatio(ratio);
    image.fill(colour::kCard);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    for (const auto& [words, heat, kind, corner] : entries) {
        const QPointF sample = corner + QPoint{8, kRowHeight / 2};
        if (heat)
            paintHeat(painter, *heat, sample, kLargestHeatTile);
        if (kind)
            paintMomentShape(painter, *kind, sample, kShapeRadius);
        painter.setPen(QColor{heat || kind ? colour::kWhite : colour::kMuted});
        painter.drawText(QRect{corner + QPoint{heat || kind ? kSample : 0, 0}, QSize{width, kRowHeight}},
                         Qt::AlignVCenter, words);
    }
    painter.end();
    return image;
}

QImage heatMapOf(const Playtest& playtest, std::optional<int> pixelsPerTile)
{
    constexpr int kLeastWidth = 900;
    constexpr int kTitleHeight = 36;
    constexpr std::size_t kMostRooms = 40;
    const LevelProperties& properties = playtest.world->level().properties();
    const int longSide = std::max({properties.width, properties.height, 1});
    QImage map = exchange::renderLevel(*playtest.world, {},
                                       pixelsPerTile.value_or(std::clamp(1700 / longSide, 14, 32)));
    {
        const QtViewport viewport{{}, static_cast<double>(std::max(map.width(), map.height())) / longSide};
        QPainter painter{&map};
        paintVisits(painter, playtest, viewport, map.rect());
        paintMarkers(painter, playtest, layOutMarkers(playtest, viewport, map.rect()));
    }

    const int width = std::max(map.width(), kLeastWidth);
    const QImage legend = legendOf(playtest, width);
    const std::span rooms = std::span{playtest.rooms}.first(std::min(playtest.rooms.size(), kMostRooms));
    const std::vector<std::string> footnotes = footnotesOf(playtest, rooms.size());
    QRect row{kMargin, kTitleHeight + map.height() + legend.height() + 8, width - 2 * kMargin, kRowHeight};
    QImage image{width, row.top() + kRowHeight * static_cast<int>(rooms.size() + footnotes.size()) + 6,
                 QImage::Format_RGB32};
    image.fill(colour::kCard);
    QPainter painter{&image};
    writeLine(painter, {kMargin, 0, row.width(), kTitleHeight},
              oneLine(weaver::labelOf(playtest.world->level()), 40) + "  ·  " + summaryOf(playtest) +
                  (playtest.times ? "  ·  " + describe(*playtest.times) : ""),
              {Face::Bold, 14}, colour::kWhite);
    painter.drawImage((width - map.width()) / 2, kTitleHeight, map);
    painter.drawImage(0, kTitleHeight + map.height() + 4, legend);
    for (const RoomTally& room : rooms) {
        paintRoomRow(painter, row, room);
        row.translate(0, kRowHeight);
    }
    for (const std::string& line : footnotes) {
        writeLine(painter, row, line, {Face::Plain, 13}, colour::kGold);
        row.translate(0, kRowHeight);
    }
    painter.end();
    return image;
}

} // namespace weaver::playtest
