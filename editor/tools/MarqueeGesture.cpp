#include "editor/tools/Gestures.h"
#include "editor/tools/Picking.h"

namespace weaver {
namespace {

class MarqueeGesture : public Gesture {
public:
    using Gesture::Gesture;

    void finish(const Pointer& /*pointer*/) override
    {
        std::vector<Row> rows;
        std::vector<std::string> patterns;
        if (m_feedback.marquee) {
            rows = pickIn(m_document, m_options, *m_feedback.marquee);
            patterns = pickPatternsIn(m_document, m_options, m_feedback.marquee);
        }
        if (m_start.shift) {
            std::ranges::copy(m_document.selection(), std::back_inserter(rows));
            std::ranges::copy(m_document.selectedPatterns(), std::back_inserter(patterns));
        }
        m_document.select(std::move(rows), std::move(patterns));
    }

private:
    void follow(const Pointer& pointer) override
    {
        // A level or upright sweep still has a pixel's width.
        const double half = pointer.pixel / 2;
        if (m_dragged)
            m_feedback.marquee =
                QRectF{m_start.at, pointer.at}.normalized().adjusted(-half, -half, half, half);
    }
};

} // namespace

std::unique_ptr<Gesture> beginMarquee(Document& document, const ToolOptions& options, const Pointer& pointer)
{
    return std::make_unique<MarqueeGesture>(document, options, pointer);
}

} // namespace weaver
