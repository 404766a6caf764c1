#include "editor/model/Edits.h"
#include "editor/model/Transaction.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/Copies.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/PatternEdits.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Selection.h"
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
          m_pieces(copiesOf(document, Clipping{stamp.entities, stamp.patterns},
                            stamp.entities.size() == 1 ? SecondActor::MoveTheFirst : SecondActor::LeaveOut)),
          m_ids(idsPutBy({.put = m_pieces.entities})),
          m_bounds(gripBoundsOf(stamp.entities, stamp.patterns)),
          m_drawsOut(placing == Placing::DrawOut && m_pieces.entities.size() == 1 &&
                     m_pieces.patterns.empty() && specOf(m_pieces.entities.front().type).stretches),
          m_edit(document, "Add " + stamp.name)
    {
        if (m_ids.size() == 1)
            m_feedback.subject = m_ids.front();
        for (const Pattern& pattern : m_pieces.patterns)
            m_ids.push_back(pattern.id);
    }

    void finish(const Pointer& /*pointer*/) override { m_edit.commit(); }

private:
    void follow(const Pointer& pointer) override
    {
        if (m_drawsOut && m_dragged) {
            const double step = m_options.stepFor(pointer);
            Entity entity = m_pieces.entities.front();
            entity.rect = legalRect(cellAt(m_start.at, step) | cellAt(m_start.at + travelOf(pointer), step));
            m_feedback.label = numberPair(entity.rect.w, entity.rect.h, " × ");
            m_edit.update({.put = {std::move(entity)}});
            return;
        }
        const QPointF shift = shiftToPointer(m_bounds, m_options, pointer);
        m_feedback.label = numberPair(m_bounds.x() + shift.x(), m_bounds.y() + shift.y());
        m_edit.update(withRulesToSuit(m_document, moved(m_document.level(), m_pieces, shift)));
        m_document.selectIds(m_ids);
    }

    Clipping m_pieces;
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

std::vector<Entity> previewOf(const Document& document, const ToolOptions& options, const Pointer& pointer,
                              const Stamp& stamp)
{
    if (stamp.kind == StampKind::Pattern)
        return document.instances().preview(patternUnder(patternToPlace(document, stamp), options, pointer));
    const QPointF shift =
        stamp.kind == StampKind::Room
            ? shiftOfRoom(document, pointer)
            : shiftToPointer(gripBoundsOf(stamp.entities, stamp.patterns), options, pointer);
    std::vector<Entity> entities = moved(stamp.entities, shift).put;
    for (const Pattern& pattern : stamp.patterns)
        if (pattern.kind != PatternKind::Mirror)
            std::ranges::move(document.instances().preview(movedPattern(pattern, shift)),
                              std::back_inserter(entities));
    return entities;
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
    if (stamp.kind == StampKind::Pattern)
        return beginPlacePattern(document, options, pointer, stamp, placing);
    if (stamp.kind == StampKind::Room)
        return beginInsertRoom(document, options, pointer, stamp);
    return std::make_unique<PlaceGesture>(document, options, pointer, stamp, placing);
}

} // namespace weaver
