#include "editor/tools/Arrange.h"

#include "editor/tools/PatternEdits.h"
#include "editor/tools/Placement.h"
#include "shared/level/Patterns.h"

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

/// What was outside already, such as a boundary wall, is not cut off.
bool isCutOff(const QRectF& rect, const Level& level, const QRect& area)
{
    return rect.intersects(rectOf(level.properties().bounds())) && !rect.intersects(area);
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

LevelEdit resizedLevel(const Level& level, const QRect& area)
{
    std::vector<Entity> kept;
    std::vector<std::string> lost;
    for (const Entity& entity : level.entities()) {
        if (isCutOff(rectOf(entity), level, area))
            lost.push_back(entity.id);
        else if (!area.topLeft().isNull())
            kept.push_back(entity);
    }
    LevelEdit edit = moved(std::move(kept), -area.topLeft());
    edit.remove = std::move(lost);
    edit.properties = level.properties();
    edit.properties->width = area.width();
    edit.properties->height = area.height();

    // Only shrinking can lose a pattern, so growing does not pay for their expansion.
    const bool cuts = !area.contains(QRect{0, 0, level.properties().width, level.properties().height});
    const auto made =
        cuts ? instancesByPattern(level.properties(), level.entities()) : std::vector<std::vector<Entity>>{};
    std::vector<std::string> lostPatterns;
    for (std::size_t index = 0; index < made.size(); ++index)
        if (isCutOff(boundsOf(made[index]), level, area))
            lostPatterns.push_back(level.properties().patterns[index].id);
    for (Pattern& pattern : edit.properties->patterns)
        pattern = movedPattern(std::move(pattern), -area.topLeft());
    return withoutPatterns(std::move(edit), level, std::move(lostPatterns));
}

} // namespace weaver
