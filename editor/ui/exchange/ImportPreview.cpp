#include "editor/ui/exchange/ImportPreview.h"

#include "editor/ui/look/Theme.h"
#include "shared/qt/Picture.h"

#include <QMouseEvent>
#include <QPainter>

namespace weaver {
namespace {

constexpr QSize kLargestPicture{1600, 1200};
/// Past these, outlines are a blur and slow to paint.
constexpr std::size_t kMostBoxes = 30'000;

} // namespace

ImportSketch::ImportSketch(const exchange::SourceLevel& source, const exchange::Imported& imported)
{
    const exchange::ImportedLevel& made = imported.levels.front();
    picture = levelPicture(made.level, kLargestPicture);
    tiles = QSize{made.level.properties().width, made.level.properties().height};
    for (const exchange::MappingRow& row : imported.rows)
        places.push_back({row.name, !row.target, row.objects > 0});

    std::size_t count = 0;
    const auto add = [&](std::uint32_t kind, const QRectF& box) {
        if (++count <= kMostBoxes)
            places[made.rowOfKind[kind]].boxes.push_back(box.translated(made.shift.first, made.shift.second));
    };
    for (const exchange::SourceObject& object : source.objects) {
        const auto& [x, y, w, h] = object.box;
        add(object.kind, w == 0 && h == 0 ? QRectF{x - 0.5, y - 1, 1, 1}
                                          : QRectF{x, y, std::max(w, 0.2), std::max(h, 0.2)});
    }
    // The further collision shapes of a tile lie in the cells of its first kind.
    std::vector<std::vector<std::uint32_t>> parts(source.kinds.size());
    for (std::uint32_t kind = 0; kind < parts.size(); ++kind)
        if (source.kinds[kind].outline == exchange::Outline::Cell)
            parts[std::min(kind, source.kinds[kind].partOf)].push_back(kind);
    for (const exchange::SourceGrid& grid : source.grids)
        grid.forEachStretch([&](std::uint32_t kind, int column, int row, int length) {
            const auto [x, y, w, h] = source.boxOf(grid, kind, column, row, length);
            for (const std::uint32_t part : parts[kind])
                add(part, {x, y, w, h});
        });
}

ImportPreview::ImportPreview(std::function<void(const std::string&)> pick) : m_pick(std::move(pick))
{
    setMinimumSize(320, 200);
    setAccessibleName("Preview");
}

void ImportPreview::setSketch(ImportSketch sketch)
{
    m_sketch = std::move(sketch);
    m_message.clear();
    update();
}

void ImportPreview::setMessage(const QString& message)
{
    setSketch({});
    m_message = message;
}

void ImportPreview::highlight(std::string name)
{
    m_highlighted = std::move(name);
    update();
}

QtViewport ImportPreview::viewport() const
{
    constexpr int kMargin = 20;
    const QSizeF tiles = m_sketch.tiles;
    const double scale = std::min((width() - kMargin) / tiles.width(), (height() - kMargin) / tiles.height());
    return {QPointF{tiles.width() - width() / scale, tiles.height() - height() / scale} / 2, scale};
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.fillRect(rect(), theme::kOutside);
    if (m_sketch.picture.isNull()) {
        painter.setPen(theme::kText);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    const QtViewport view = viewport();
    const QRect frame = view.snapped({{}, m_sketch.tiles});
    painter.drawImage(frame, m_sketch.picture.scaled(frame.size() * devicePixelRatioF(),
                                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setPen(theme::kLine);
    painter.drawRect(frame.adjusted(-1, -1, 0, 0));

    for (const ImportSketch::Places& places : m_sketch.places) {
        const bool picked = places.name == m_highlighted;
        if (!picked && !places.skipped)
            continue;
        const QColor colour = picked ? theme::kWarning : theme::kDim;
        painter.setPen(picked ? QPen{colour} : QPen{theme::faded(colour, 75), 1, Qt::DotLine});
        for (const QRectF& box : places.boxes) {
            if (picked || !places.areObjects)
                painter.fillRect(view.snapped(box), theme::faded(colour, picked ? 70 : 16));
            if (places.areObjects)
                painter.drawRect(view.snapped(box));
        }
    }
}

void ImportPreview::mousePressEvent(QMouseEvent* event)
{
    if (m_sketch.picture.isNull())
        return;
    // The smallest thing under the pointer, since scenery lies behind everything.
    const QPointF at = viewport().toTiles(event->position());
    std::string name;
    std::pair least{true, std::numeric_limits<double>::infinity()};
    for (const ImportSketch::Places& places : m_sketch.places) {
        for (const QRectF& box : places.boxes) {
            const std::pair rank{places.skipped && !places.areObjects, box.width() * box.height()};
            if (box.contains(at) && rank < least) {
                least = rank;
                name = places.name;
            }
        }
    }
    m_pick(name);
}

} // namespace weaver
