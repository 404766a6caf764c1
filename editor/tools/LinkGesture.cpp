#include "editor/tools/Gestures.h"
#include "editor/tools/Links.h"
#include "editor/tools/Picking.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"

#include <QStringList>

namespace weaver {
namespace {

/// "Drop on a switch or plate".
QString hintFor(const Entity& from)
{
    QStringList labels;
    for (const TypeSpec& spec : allTypes())
        if (canLink(from, Entity{.type = spec.type}))
            labels << qtText(spec.label).toLower();
    return "Drop on a " + labels.join(" or ");
}

class LinkGesture : public Gesture {
public:
    LinkGesture(Document& document, const ToolOptions& options, const Pointer& start, Row from)
        : Gesture(document, options, start), m_from(document.entity(from))
    {
    }

    void finish(const Pointer& pointer) override
    {
        // A click is meant for the piece that the handle covers, or for its own.
        if (!m_dragged) {
            const std::vector<Row> under = pickAt(m_document, m_options, pointer);
            m_document.select({under.empty() ? m_document.rowOf(m_from.id) : under.front()});
        }
        if (const Entity* to = m_document.level().find(m_feedback.linkTarget))
            m_document.apply(nameFor(*to), linked(m_document, m_from, *to));
    }

private:
    QString nameFor(const Entity& to) const
    {
        return "Link " + qtText(specOf(m_from.type).label) + " to " + qtText(specOf(to.type).label);
    }

    void follow(const Pointer& pointer) override
    {
        // Wide enough to take in the other end's own handle.
        const double slop = 22 * pointer.pixel;
        const Entity* nearest = nullptr;
        double least = std::numeric_limits<double>::max();
        const QRectF around = QRectF{pointer.at, pointer.at}.adjusted(-slop, -slop, slop, slop);
        for (const Row row : pickIn(m_document, m_options, around)) {
            const Entity& entity = m_document.entity(row);
            const QRectF rect = rectOf(entity);
            const double distance =
                rect.contains(pointer.at) ? 0 : QLineF{rect.center(), pointer.at}.length();
            if (m_dragged && canLink(m_from, entity) && distance < least) {
                least = distance;
                nearest = &entity;
            }
        }
        m_feedback.link = QLineF{rectOf(m_from).center(), nearest ? rectOf(*nearest).center() : pointer.at};
        m_feedback.linkTarget = nearest ? nearest->id : "";
        m_feedback.label = nearest ? nameFor(*nearest) : hintFor(m_from);
    }

    Entity m_from;
};

} // namespace

std::unique_ptr<Gesture> beginLink(Document& document, const ToolOptions& options, const Pointer& pointer,
                                   Row from)
{
    return std::make_unique<LinkGesture>(document, options, pointer, from);
}

} // namespace weaver
