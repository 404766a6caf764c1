#include "editor/model/Transaction.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"

namespace weaver {
namespace {

QString stepNameOf(const Entity& entity, const Handle& handle)
{
    return handle.kind == HandleKind::Resize ? "Resize " + qtText(specOf(entity.type).label)
                                             : "Set " + qtText(specOf(handle.field).label);
}

class HandleGesture : public Gesture {
public:
    HandleGesture(Document& document, const ToolOptions& options, const Pointer& start, const Handle& handle)
        : Gesture(document, options, start),
          m_handle(handle),
          m_original(document.entity(handle.row)),
          m_edit(document, stepNameOf(m_original, handle))
    {
    }

    void finish(const Pointer& /*pointer*/) override { m_edit.commit(); }

private:
    void follow(const Pointer& pointer) override
    {
        if (!m_dragged)
            return;
        const QPointF by = travelOf(pointer);
        const double step = m_options.stepFor(pointer);
        Entity entity = m_original;
        if (m_handle.kind == HandleKind::Resize) {
            entity.rect = legalRect(withEdgesMoved(rectOf(entity), m_handle.edges, by, step));
            m_feedback.label = numberPair(entity.rect.w, entity.rect.h, " × ");
            m_feedback.subject = entity.id;
        } else {
            Pair pair = entity.pair(m_handle.field);
            if (m_handle.kind != HandleKind::SpanTo)
                pair.first = snapped(pair.first + by.x(), step);
            if (m_handle.kind != HandleKind::SpanFrom)
                pair.second =
                    snapped(pair.second + (m_handle.kind == HandleKind::Offset ? by.y() : by.x()), step);
            setField(entity, m_handle.field, pair);
            pair = entity.pair(m_handle.field);
            m_feedback.label =
                qtText(specOf(m_handle.field).label) + ' ' + numberPair(pair.first, pair.second);
        }
        m_edit.update({.put = {std::move(entity)}});
    }

    Handle m_handle;
    Entity m_original;
    Transaction m_edit;
};

} // namespace

std::unique_ptr<Gesture> beginHandleDrag(Document& document, const ToolOptions& options,
                                         const Pointer& pointer, const Handle& handle)
{
    if (handle.kind == HandleKind::Link)
        return beginLink(document, options, pointer, handle.row);
    if (handle.kind == HandleKind::Grip)
        return beginGripDrag(document, options, pointer, handle.grip);
    if (handle.kind == HandleKind::Area)
        return beginAreaDrag(document, options, pointer, handle);
    return std::make_unique<HandleGesture>(document, options, pointer, handle);
}

} // namespace weaver
