#include "editor/model/Transaction.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Selection.h"
#include "editor/tools/Words.h"

namespace weaver {
namespace {

/// A larger selection is dragged as its outline, and moves on release.
constexpr std::size_t kMostMovedLive = 2000;

class MoveGesture : public Gesture {
public:
    MoveGesture(Document& document, const ToolOptions& options, const Pointer& start,
                const std::vector<Pick>& under)
        : Gesture(document, options, start)
    {
        // A selected piece is taken before one that lies over it, so what was cycled to can be dragged.
        const auto selected =
            std::ranges::find_if(under, [&](const Pick& pick) { return isSelected(document, pick); });
        m_wasSelected = selected != under.end();
        m_grabbed = m_wasSelected ? *selected : under.front();
        m_next = m_wasSelected && selected + 1 != under.end() ? *(selected + 1) : under.front();
        if (!m_wasSelected)
            select(document, m_grabbed, start.shift ? Selecting::Toggle : Selecting::Only);
    }

    void finish(const Pointer& /*pointer*/) override
    {
        if (m_edit) {
            if (m_originals.size() > kMostMovedLive)
                m_edit->update(moved(m_document.level(), std::move(m_originals), m_shift));
            m_edit->commit();
        } else if (m_wasSelected && m_start.shift) {
            select(m_document, m_grabbed, Selecting::Toggle);
        } else if (m_wasSelected) {
            select(m_document, m_document.selectionSize() > 1 ? m_grabbed : m_next, Selecting::Only);
        }
    }

private:
    void follow(const Pointer& pointer) override
    {
        if (!m_dragged)
            return;
        if (!m_edit)
            lift();
        // The grabbed piece lands on the grid, but an axis that has hardly moved keeps its fraction. A
        // pattern goes by whole steps.
        const double step = m_options.stepFor(pointer);
        const auto along = [&](double from, double by) {
            if (m_grabbed.row == kNoRow)
                return snapped(by, step);
            return std::abs(by) < step / 2 ? 0 : snapped(from + by, step) - from;
        };
        const QPointF travel = travelOf(pointer);
        m_shift = {along(m_corner.x(), travel.x()), along(m_corner.y(), travel.y())};
        m_feedback.label = numberPair(m_corner.x() + m_shift.x(), m_corner.y() + m_shift.y());
        if (m_originals.size() > kMostMovedLive)
            m_feedback.marquee = m_bounds.translated(m_shift);
        else
            m_edit->update(moved(m_document.level(), m_originals, m_shift));
        if (m_grabbed.row == kNoRow)
            m_feedback.label =
                readingOf(*findPattern(m_document.level(), m_grabbed.pattern), {GripKind::Origin});
    }

    void lift()
    {
        m_originals = m_document.selected();
        m_bounds = boundsOfSelection(m_document);
        m_edit.emplace(m_document, "Move " + nameOfSelection(m_document));
        if (m_grabbed.row != kNoRow) {
            m_corner = rectOf(m_document.entity(m_grabbed.row)).topLeft();
            m_feedback.subject = m_document.entity(m_grabbed.row).id;
        }
    }

    Pick m_grabbed;
    Pick m_next;
    bool m_wasSelected = false;
    std::optional<Transaction> m_edit;
    Clipping m_originals;
    QRectF m_bounds;
    QPointF m_corner;
    QPointF m_shift;
};

} // namespace

std::unique_ptr<Gesture> beginMove(Document& document, const ToolOptions& options, const Pointer& pointer,
                                   const std::vector<Pick>& under)
{
    return std::make_unique<MoveGesture>(document, options, pointer, under);
}

} // namespace weaver
