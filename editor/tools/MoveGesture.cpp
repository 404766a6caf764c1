#include "editor/model/Transaction.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"

namespace weaver {
namespace {

/// A larger selection is dragged as its outline, and moves on release.
constexpr std::size_t kMostMovedLive = 2000;

class MoveGesture : public Gesture {
public:
    MoveGesture(Document& document, const ToolOptions& options, const Pointer& start,
                const std::vector<Row>& under)
        : Gesture(document, options, start)
    {
        // A selected piece is taken before one that lies over it, so what was cycled to can be dragged.
        const auto selected = std::ranges::find_if(under, [&](Row row) { return document.isSelected(row); });
        m_wasSelected = selected != under.end();
        m_grabbed = m_wasSelected ? *selected : under.front();
        m_next = m_wasSelected && selected + 1 != under.end() ? *(selected + 1) : under.front();
        if (m_wasSelected)
            return;
        std::vector<Row> rows{m_grabbed};
        if (start.shift)
            rows.insert(rows.end(), document.selection().begin(), document.selection().end());
        document.select(std::move(rows));
    }

    void finish(const Pointer& /*pointer*/) override
    {
        if (m_edit) {
            if (m_originals.size() > kMostMovedLive)
                m_edit->update(moved(std::move(m_originals), m_shift));
            m_edit->commit();
        } else if (m_wasSelected) {
            clickAgain();
        }
    }

private:
    void follow(const Pointer& pointer) override
    {
        if (!m_dragged)
            return;
        if (!m_edit) {
            m_edit.emplace(m_document, "Move " + nameOfRows(m_document, m_document.selection()));
            m_originals = m_document.selectedEntities();
            m_bounds = boundsOf(m_originals);
            m_corner = rectOf(m_document.entity(m_grabbed)).topLeft();
            m_feedback.subject = m_document.entity(m_grabbed).id;
        }
        // The grabbed piece lands on the grid, but an axis that has hardly moved keeps its fraction.
        const double step = m_options.stepFor(pointer);
        const auto along = [&](double from, double by) {
            return std::abs(by) < step / 2 ? 0 : snapped(from + by, step) - from;
        };
        const QPointF travel = travelOf(pointer);
        m_shift = {along(m_corner.x(), travel.x()), along(m_corner.y(), travel.y())};
        m_feedback.label = numberPair(m_corner.x() + m_shift.x(), m_corner.y() + m_shift.y());
        if (m_originals.size() > kMostMovedLive)
            m_feedback.marquee = m_bounds.translated(m_shift);
        else
            m_edit->update(moved(m_originals, m_shift));
    }

    void clickAgain()
    {
        std::vector<Row> rows{m_document.selection().begin(), m_document.selection().end()};
        if (m_start.shift)
            std::erase(rows, m_grabbed);
        else
            rows = {rows.size() > 1 ? m_grabbed : m_next};
        m_document.select(std::move(rows));
    }

    Row m_grabbed = kNoRow;
    Row m_next = kNoRow;
    bool m_wasSelected = false;
    std::optional<Transaction> m_edit;
    std::vector<Entity> m_originals;
    QRectF m_bounds;
    QPointF m_corner;
    QPointF m_shift;
};

} // namespace

std::unique_ptr<Gesture> beginMove(Document& document, const ToolOptions& options, const Pointer& pointer,
                                   const std::vector<Row>& under)
{
    return std::make_unique<MoveGesture>(document, options, pointer, under);
}

} // namespace weaver
