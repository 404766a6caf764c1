#include "editor/tools/Handles.h"

#include "editor/tools/AreaHandles.h"
#include "editor/tools/Picking.h"
#include "editor/tools/Placement.h"

#include <QLineF>

namespace weaver {
namespace {

// In screen pixels.
constexpr double kGrabRadius = 7;
constexpr double kLinkLift = 16;
/// Resize handles sit outside the rectangle, so that a small piece can still be taken by its middle.
constexpr double kResizeOutset = 3;

void addFieldHandles(std::vector<Handle>& handles, Row row, const Entity& entity)
{
    const QPointF middle = rectOf(entity).center();
    for (const Field field : specOf(entity.type).fields) {
        const FieldKind kind = specOf(field).kind;
        if (kind == FieldKind::Offset) {
            const auto [dx, dy] = entity.pair(field);
            handles.push_back({HandleKind::Offset, row, middle + QPointF{dx, dy}, {}, field});
        } else if (kind == FieldKind::Span) {
            const auto [from, to] = entity.pair(field);
            handles.push_back({HandleKind::SpanFrom, row, middle + QPointF{from, 0}, {}, field});
            handles.push_back({HandleKind::SpanTo, row, middle + QPointF{to, 0}, {}, field});
        }
    }
}

} // namespace

std::vector<Handle> resizeHandlesOf(const QRectF& rect, double pixel)
{
    std::vector<Handle> handles;
    const double out = kResizeOutset * pixel;
    const QRectF frame = rect.adjusted(-out, -out, out, out);
    const std::array<std::pair<Qt::Edges, double>, 3> columns{
        {{Qt::LeftEdge, frame.left()}, {{}, frame.center().x()}, {Qt::RightEdge, frame.right()}}};
    const std::array<std::pair<Qt::Edges, double>, 3> lines{
        {{Qt::TopEdge, frame.top()}, {{}, frame.center().y()}, {Qt::BottomEdge, frame.bottom()}}};
    for (const auto& [side, x] : columns)
        for (const auto& [end, y] : lines)
            if ((side | end) != Qt::Edges{})
                handles.push_back({HandleKind::Resize, kNoRow, {x, y}, side | end});
    return handles;
}

QRectF withEdgesMoved(QRectF rect, Qt::Edges edges, QPointF by, double step)
{
    const double width = std::min(step, rect.width());
    const double height = std::min(step, rect.height());
    if (edges.testFlag(Qt::LeftEdge))
        rect.setLeft(std::min(snapped(rect.left() + by.x(), step), rect.right() - width));
    if (edges.testFlag(Qt::RightEdge))
        rect.setRight(std::max(snapped(rect.right() + by.x(), step), rect.left() + width));
    if (edges.testFlag(Qt::TopEdge))
        rect.setTop(std::min(snapped(rect.top() + by.y(), step), rect.bottom() - height));
    if (edges.testFlag(Qt::BottomEdge))
        rect.setBottom(std::max(snapped(rect.bottom() + by.y(), step), rect.top() + height));
    return rect;
}

QPointF linkHandleOf(const Entity& entity, double pixel)
{
    return {entity.rect.x + entity.rect.w / 2, entity.rect.y - kLinkLift * pixel};
}

std::vector<Handle> handlesShown(const Document& document, const ToolOptions& options, const Pointer& pointer)
{
    const double reach = (kLinkLift + kGrabRadius) * pointer.pixel;
    const double side = kGrabRadius * pointer.pixel;
    std::vector<Row> linkable =
        pickIn(document, options, QRectF{pointer.at, pointer.at}.adjusted(-side, 0, side, reach));

    std::vector<Handle> handles = areaHandles(document, options, pointer);
    if (document.selectionSize() == 1 && document.selection().empty()) {
        for (const Grip& grip :
             gripsOf(*findPattern(document.level(), document.selectedPatterns().front()), pointer.pixel))
            handles.push_back({.kind = HandleKind::Grip, .at = grip.at, .grip = grip});
    } else if (document.selectionSize() == 1) {
        const Row row = document.selection().front();
        const Entity& entity = document.entity(row);
        if (isPickable(document, options, entity)) {
            addFieldHandles(handles, row, entity);
            if (specOf(entity.type).stretches)
                for (const Handle& handle : resizeHandlesOf(rectOf(entity), pointer.pixel))
                    handles.emplace_back(handle).row = row;
            if (!std::ranges::binary_search(linkable, row))
                linkable.push_back(row);
        }
    }
    for (const Row row : linkable)
        if (const Entity& entity = document.entity(row); specOf(entity.type).linkRole != LinkRole::None)
            handles.push_back({HandleKind::Link, row, linkHandleOf(entity, pointer.pixel)});
    return handles;
}

std::optional<Handle> handleAt(const Document& document, const ToolOptions& options, const Pointer& pointer)
{
    std::optional<Handle> nearest;
    double least = kGrabRadius * pointer.pixel;
    for (const Handle& handle : handlesShown(document, options, pointer)) {
        if (const double distance = QLineF{handle.at, pointer.at}.length(); distance < least) {
            least = distance;
            nearest = handle;
        }
    }
    return nearest ? nearest : nameTagAt(document, options, pointer);
}

} // namespace weaver
