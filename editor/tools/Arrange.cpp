#include "editor/tools/Arrange.h"

#include "editor/tools/Placement.h"

namespace weaver {
namespace {

void flipFields(Entity& entity, bool sideways)
{
    for (const Field field : specOf(entity.type).fields) {
        const FieldKind kind = specOf(field).kind;
        if (kind == FieldKind::Offset) {
            const auto [dx, dy] = entity.pair(field);
            setField(entity, field, sideways ? Pair{-dx, dy} : Pair{dx, -dy});
        } else if (kind == FieldKind::Span && sideways) {
            const auto [from, to] = entity.pair(field);
            setField(entity, field, Pair{-to, -from});
        }
    }
}

} // namespace

QPointF shiftToAlign(const QRectF& rect, const QRectF& bounds, Qt::AlignmentFlag edge)
{
    switch (edge) {
    case Qt::AlignLeft:
        return {bounds.left() - rect.left(), 0};
    case Qt::AlignRight:
        return {bounds.right() - rect.right(), 0};
    case Qt::AlignHCenter:
        return {bounds.center().x() - rect.center().x(), 0};
    case Qt::AlignTop:
        return {0, bounds.top() - rect.top()};
    case Qt::AlignBottom:
        return {0, bounds.bottom() - rect.bottom()};
    default:
        return {0, bounds.center().y() - rect.center().y()};
    }
}

LevelEdit moved(std::vector<Entity> entities, QPointF by)
{
    for (Entity& entity : entities)
        entity.rect = legalRect(rectOf(entity).translated(by));
    return {.put = std::move(entities)};
}

LevelEdit flipped(std::vector<Entity> entities, Qt::Orientation orientation, std::optional<QRectF> bounds)
{
    const bool sideways = orientation == Qt::Horizontal;
    const QPointF middle = (bounds ? *bounds : boundsOf(entities)).center();
    for (Entity& entity : entities) {
        const QRectF rect = rectOf(entity);
        const QPointF across = 2 * (middle - rect.center());
        entity.rect = legalRect(rect.translated(sideways ? across.x() : 0, sideways ? 0 : across.y()));
        flipFields(entity, sideways);
    }
    return {.put = std::move(entities)};
}

LevelEdit aligned(std::vector<Entity> entities, Qt::AlignmentFlag edge, std::optional<QRectF> bounds)
{
    const QRectF whole = bounds ? *bounds : boundsOf(entities);
    for (Entity& entity : entities)
        entity.rect = legalRect(rectOf(entity).translated(shiftToAlign(rectOf(entity), whole, edge)));
    return {.put = std::move(entities)};
}

} // namespace weaver
