#pragma once

#include "editor/model/Document.h"
#include "editor/tools/Pointer.h"
#include "shared/core/Region.h"

#include <QLineF>
#include <QRectF>

namespace weaver {

/// What the canvas shows of a gesture, beside the level itself. Places are in tiles.
struct Feedback {
    std::optional<QRectF> marquee;
    std::optional<QLineF> link;
    /// The piece on which that link would end.
    std::string linkTarget;
    /// The piece whose jumps are worth showing.
    std::string subject;
    /// A few words beside the pointer, such as a size.
    QString label;
    /// In a stroke of a terrain tool: the cells to outline, in units.
    std::optional<Region> cells;
    bool erases = false;
    /// What to tell the designer once it has finished, or nothing.
    QString notice;
};

/// One drag, from press to release. It makes at most one undo step. Destroying it unfinished cancels it.
class Gesture {
public:
    Gesture(Document& document, const ToolOptions& options, const Pointer& start)
        : m_document(document), m_options(options), m_start(start)
    {
    }
    virtual ~Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;

    void update(const Pointer& pointer)
    {
        constexpr double kLeastDragPixels = 4;
        m_dragged = m_dragged || QLineF{m_start.at, pointer.at}.length() >= kLeastDragPixels * pointer.pixel;
        follow(pointer);
    }

    /// Call it after `update` with the same pointer.
    virtual void finish(const Pointer& pointer) = 0;

    const Feedback& feedback() const { return m_feedback; }

protected:
    virtual void follow(const Pointer& pointer) = 0;

    /// How far the pointer has come. With Shift, along the longer axis only.
    QPointF travelOf(const Pointer& pointer) const
    {
        const QPointF travel = pointer.at - m_start.at;
        if (!pointer.shift)
            return travel;
        return std::abs(travel.x()) >= std::abs(travel.y()) ? QPointF{travel.x(), 0} : QPointF{0, travel.y()};
    }

    Document& m_document;
    ToolOptions m_options;
    Pointer m_start;
    /// It has moved too far to be a click.
    bool m_dragged = false;
    Feedback m_feedback;
};

} // namespace weaver
