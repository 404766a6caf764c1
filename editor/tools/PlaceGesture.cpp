#include "editor/model/Edits.h"
#include "editor/model/Transaction.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/Copies.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"

#include <cmath>

namespace weaver {
namespace {

/// The cell of the grid that holds the point.
QRectF cellAt(QPointF point, double step)
{
    return {std::floor(point.x() / step) * step, std::floor(point.y() / step) * step, step, step};
}

class PlaceGesture : public Gesture {
public:
    PlaceGesture(Document& document, const ToolOptions& options, const Pointer& start, const Stamp& stamp,
                 Placing placing)
        : Gesture(document, options, start),
          m_entities(
              copiesOf(document, stamp.entities,
                       stamp.entities.size() == 1 ? SecondActor::MoveTheFirst : SecondActor::LeaveOut)),
          m_ids(idsPutBy({.put = m_entities})),
          m_bounds(boundsOf(stamp.entities)),
          m_drawsOut(placing == Placing::DrawOut && m_entities.size() == 1 &&
                     specOf(m_entities.front().type).stretches),
          m_edit(document, "Add " + stamp.name)
    {
        if (m_entities.size() == 1)
            m_feedback.subject = m_entities.front().id;
    }

    void finish(const Pointer& /*pointer*/) override { m_edit.commit(); }

private:
    void follow(const Pointer& pointer) override
    {
        if (m_drawsOut && m_dragged) {
            const double step = m_options.stepFor(pointer);
            Entity entity = m_entities.front();
            entity.rect = legalRect(cellAt(m_start.at, step) | cellAt(m_start.at + travelOf(pointer), step));
            m_feedback.label = numberPair(entity.rect.w, entity.rect.h, " × ");
            m_edit.update({.put = {std::move(entity)}});
            return;
        }
        const QPointF shift = shiftToPointer(m_bounds, m_options, pointer);
        m_feedback.label = numberPair(m_bounds.x() + shift.x(), m_bounds.y() + shift.y());
        m_edit.update(moved(m_entities, shift));
        m_document.selectIds(m_ids);
    }

    std::vector<Entity> m_entities;
    std::vector<std::string> m_ids;
    QRectF m_bounds;
    bool m_drawsOut;
    Transaction m_edit;
};

} // namespace

Stamp stampOf(EntityType type)
{
    return {qtText(specOf(type).label), {freshEntity(type)}};
}

QPointF shiftToPointer(const QRectF& bounds, const ToolOptions& options, const Pointer& pointer)
{
    // Held by the middle of its bottom row of tiles, a door stands where the pointer is.
    const QPointF grip{bounds.center().x(), bounds.bottom() - std::min(bounds.height(), 1.0) / 2};
    const double step = options.stepFor(pointer);
    return {snapped(pointer.at.x() - grip.x(), step), snapped(pointer.at.y() - grip.y(), step)};
}

std::unique_ptr<Gesture> beginPlace(Document& document, const ToolOptions& options, const Pointer& pointer,
                                    const Stamp& stamp, Placing placing)
{
    return std::make_unique<PlaceGesture>(document, options, pointer, stamp, placing);
}

} // namespace weaver
