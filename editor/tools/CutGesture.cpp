#include "editor/model/Transaction.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/Structure.h"
#include "editor/tools/Words.h"
#include "shared/level/Limits.h"

#include <cmath>

namespace weaver {
namespace {

/// In a larger level the drag shows only its band, and the level changes on release.
constexpr std::size_t kMostCutLive = 5000;

/// Takes hold of a grid line. What lies beyond the line follows the pointer: away inserts, and back deletes.
class CutGesture : public Gesture {
public:
    CutGesture(Document& document, const ToolOptions& options, const Pointer& start)
        : Gesture(document, options, start),
          m_size(document.level().properties().width, document.level().properties().height),
          m_line(gridCrossingAt(document.level().properties(), start)),
          m_live(document.level().entities().size() + document.instances().wanted() <= kMostCutLive)
    {
    }

    void finish(const Pointer& /*pointer*/) override
    {
        m_preview.reset();
        if (m_count == 0)
            return;
        Result<Reshaping> made = reshaping();
        if (!made) {
            m_feedback.notice = "Nothing was changed: " + qtText(made.error().message) + '.';
            return;
        }
        Reshaping& change = *made;
        m_feedback.notice = applyReshaping(m_document, title(), std::move(change));
    }

private:
    bool inColumns() const { return m_axis == CutAxis::Columns; }
    int line() const { return inColumns() ? m_line.x() : m_line.y(); }
    int size() const { return inColumns() ? m_size.width() : m_size.height(); }
    bool onEdge() const { return line() == 0 || line() == size(); }

    QString title() const
    {
        return (m_count > 0 ? "Insert " : "Delete ") +
               counted(static_cast<std::size_t>(std::abs(m_count)), inColumns() ? "column" : "row");
    }

    Result<Reshaping> reshaping() const
    {
        Reshaper reshaper{m_document.level()};
        const Result<> made = onEdge() ? reshaper.moveEdge({m_axis, line() != 0}, m_count)
                                       : reshaper.cut({m_axis, line() + std::min(m_count, 0), m_count});
        if (!made)
            return fail(made.error());
        return reshaper.finish();
    }

    void follow(const Pointer& pointer) override
    {
        const QPointF travel = pointer.at - m_start.at;
        const auto before = std::pair{m_axis, m_count};
        m_axis = std::abs(travel.x()) >= std::abs(travel.y()) ? CutAxis::Columns : CutAxis::Rows;
        const double along = m_dragged ? std::round(inColumns() ? travel.x() : travel.y()) : 0;
        // Nothing lies before the first line, so there a drag either way inserts.
        m_count =
            static_cast<int>(std::clamp<double>(line() == 0 ? std::abs(along) : along,
                                                -std::min(line(), size() - 1), kMostTilesPerSide - size()));
        if (before != std::pair{m_axis, m_count})
            show();
    }

    void show()
    {
        m_preview.reset();
        m_feedback = {};
        if (m_count == 0)
            return;
        const int first = line() + std::min(m_count, 0);
        // A preview has closed up what is deleted, so only a line is left to mark.
        const double shown = m_live && m_count < 0 ? m_start.pixel : std::abs(m_count);
        m_feedback.marquee =
            inColumns() ? QRectF(first, 0, shown, m_size.height()) : QRectF(0, first, m_size.width(), shown);
        m_feedback.label = title() + (onEdge() ? QString{" at the edge"} : QString{" at %1"}.arg(first));
        if (!m_live)
            return;
        Result<Reshaping> made = reshaping();
        if (!made) {
            m_feedback.label += ": past a limit";
            return;
        }
        if (!made->lost.empty())
            m_feedback.label += ", and " + counted(made->lost.size(), "piece");
        m_preview.emplace(m_document, title()).update(std::move(made->edit));
    }

    /// The level's, before the drag.
    QSize m_size;
    QPoint m_line;
    bool m_live;
    CutAxis m_axis = CutAxis::Columns;
    /// Below 0, so many before the line are deleted.
    int m_count = 0;
    std::optional<Transaction> m_preview;
};

} // namespace

std::unique_ptr<Gesture> beginCut(Document& document, const ToolOptions& options, const Pointer& pointer)
{
    return std::make_unique<CutGesture>(document, options, pointer);
}

} // namespace weaver
