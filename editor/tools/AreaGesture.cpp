#include "editor/model/Transaction.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"

#include <cmath>

namespace weaver {
namespace {

/// Draws out, moves or resizes the area of one room.
class AreaGesture : public Gesture {
public:
    /// With no `edges` it draws the area out, and with empty ones it moves it.
    AreaGesture(Document& document, const ToolOptions& options, const Pointer& start, std::size_t room,
                std::optional<Qt::Edges> edges)
        : Gesture(document, options, start),
          m_room(room),
          m_edges(edges),
          m_original(rectOf(document.level().properties().rooms[room].area.value_or(TileRect{}))),
          m_edit(document, !edges                  ? "Draw Area"
                           : *edges == Qt::Edges{} ? "Move Area"
                                                   : "Resize Area")
    {
        if (document.selectionSize() > 0)
            document.select({});
        document.selectRoom(room);
    }

    void finish(const Pointer& /*pointer*/) override { m_edit.commit(); }

private:
    QRectF drawnOut(const Pointer& pointer) const
    {
        const double step = m_options.stepFor(pointer);
        const auto cellAt = [&](QPointF at) {
            return QRectF{std::floor(at.x() / step) * step, std::floor(at.y() / step) * step, step, step};
        };
        // A drag that starts or ends past the level's edge means "up to the edge".
        const QRectF drawn = cellAt(m_start.at) | cellAt(pointer.at);
        const QRectF inside = drawn & rectOf(m_document.level().properties().bounds());
        return inside.isEmpty() ? drawn : inside;
    }

    void follow(const Pointer& pointer) override
    {
        if (!m_dragged)
            return;
        const QPointF by = travelOf(pointer);
        const double step = m_options.stepFor(pointer);
        const bool moves = m_edges == Qt::Edges{};
        const TileRect area =
            legalRect(!m_edges ? drawnOut(pointer)
                      : moves  ? m_original.translated(snapped(by.x(), step), snapped(by.y(), step))
                               : withEdgesMoved(m_original, *m_edges, by, step));
        m_feedback.label = moves ? numberPair(area.x, area.y) : numberPair(area.w, area.h, " × ");
        if (m_document.level().properties().rooms[m_room].area == area)
            return;
        LevelProperties properties = m_document.level().properties();
        properties.rooms[m_room].area = area;
        m_edit.update({.properties = std::move(properties)});
    }

    std::size_t m_room;
    std::optional<Qt::Edges> m_edges;
    QRectF m_original;
    Transaction m_edit;
};

} // namespace

std::unique_ptr<Gesture> beginAreaDrag(Document& document, const ToolOptions& options, const Pointer& pointer,
                                       const Handle& handle)
{
    return std::make_unique<AreaGesture>(document, options, pointer, handle.room, handle.edges);
}

std::unique_ptr<Gesture> beginAreaDraw(Document& document, const ToolOptions& options, const Pointer& pointer,
                                       std::size_t room)
{
    return std::make_unique<AreaGesture>(document, options, pointer, room, std::nullopt);
}

} // namespace weaver
