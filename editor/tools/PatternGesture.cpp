#include "editor/model/Transaction.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/PatternEdits.h"
#include "editor/tools/Words.h"
#include "shared/level/PatternCatalogue.h"

namespace weaver {
namespace {

class GripGesture : public Gesture {
public:
    GripGesture(Document& document, const ToolOptions& options, const Pointer& start, const Grip& grip)
        : Gesture(document, options, start),
          m_grip(grip),
          m_original(document.selected().patterns.front()),
          m_edit(document, "Set " + nameOf(grip.kind, m_original.kind))
    {
    }

    void finish(const Pointer& /*pointer*/) override { m_edit.commit(); }

private:
    void follow(const Pointer& pointer) override
    {
        if (!m_dragged)
            return;
        Pointer to = pointer;
        to.at = m_grip.at + travelOf(pointer);
        Pattern pattern = withGripAt(m_original, m_grip, m_options, to);
        m_feedback.label = pattern.exclude.size() < m_original.exclude.size() ? "Remove the circle"
                                                                              : readingOf(pattern, m_grip);
        m_edit.update(withPatterns({}, m_document.level(), {std::move(pattern)}));
    }

    Grip m_grip;
    Pattern m_original;
    Transaction m_edit;
};

class PlacePatternGesture : public Gesture {
public:
    PlacePatternGesture(Document& document, const ToolOptions& options, const Pointer& start,
                        const Stamp& stamp, Placing placing)
        : Gesture(document, options, start),
          m_fresh(patternToPlace(document, stamp)),
          m_placing(placing),
          m_edit(document, "Add " + stamp.name)
    {
        m_fresh.id = newPatternId(document.level(), m_fresh.kind);
    }

    void finish(const Pointer& /*pointer*/) override
    {
        m_edit.commit();
        if (findPattern(m_document.level(), m_fresh.id) != nullptr)
            m_document.select({}, {m_fresh.id});
    }

private:
    void follow(const Pointer& pointer) override
    {
        if (m_fresh.kind == PatternKind::Mirror && m_fresh.of.empty()) {
            m_feedback.label = "Select the pieces to mirror first";
            return;
        }
        const bool drawsOut = m_placing == Placing::DrawOut && m_dragged;
        Pointer from = drawsOut ? m_start : pointer;
        Pointer to = pointer;
        to.at = m_start.at + travelOf(pointer);
        from.ctrl = pointer.ctrl;
        if (drawsOut && m_fresh.kind == PatternKind::Grid) {
            const QRectF span = QRectF{from.at, to.at}.normalized();
            from.at = span.topLeft();
            to.at = span.bottomRight();
        }
        Pattern pattern = patternUnder(m_fresh, m_options, from);
        const Grip grip{drawsOut ? sizingGripOf(pattern.kind) : GripKind::Origin};
        if (drawsOut)
            pattern = withGripAt(std::move(pattern), grip, m_options, to);
        m_feedback.label = readingOf(pattern, grip);
        m_edit.update(withPatterns({}, m_document.level(), {std::move(pattern)}));
        // A mirror's sources stay selected until the end, so that they still are after a cancel.
        if (m_fresh.kind != PatternKind::Mirror)
            m_document.select({}, {m_fresh.id});
    }

    Pattern m_fresh;
    Placing m_placing;
    Transaction m_edit;
};

} // namespace

Stamp stampOf(PatternKind kind)
{
    return {.name = labelOf(kind), .patterns = {freshPattern(kind)}, .kind = StampKind::Pattern};
}

Pattern patternToPlace(const Document& document, const Stamp& stamp)
{
    Pattern pattern = stamp.patterns.front();
    // Each new one gets another seed, and yet its preview is true.
    if (specOf(pattern.kind).random)
        pattern.seed = static_cast<std::uint32_t>(document.level().properties().patterns.size() + 1);
    if (pattern.kind != PatternKind::Mirror)
        return pattern;
    for (const Row row : document.selection())
        if (!specOf(document.entity(row).type).isActor)
            pattern.of.push_back(document.entity(row).id);
    std::ranges::copy(document.selectedPatterns(), std::back_inserter(pattern.of));
    return pattern;
}

Pattern patternUnder(Pattern fresh, const ToolOptions& options, const Pointer& pointer)
{
    if (fresh.kind == PatternKind::Mirror)
        return withGripAt(std::move(fresh), {GripKind::Origin}, options, pointer);
    return movedPattern(std::move(fresh), shiftToPointer({0, 0, 1, 1}, options, pointer));
}

std::unique_ptr<Gesture> beginGripDrag(Document& document, const ToolOptions& options, const Pointer& pointer,
                                       const Grip& grip)
{
    return std::make_unique<GripGesture>(document, options, pointer, grip);
}

std::unique_ptr<Gesture> beginPlacePattern(Document& document, const ToolOptions& options,
                                           const Pointer& pointer, const Stamp& stamp, Placing placing)
{
    return std::make_unique<PlacePatternGesture>(document, options, pointer, stamp, placing);
}

} // namespace weaver
