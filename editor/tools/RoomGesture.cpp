#include "editor/model/Edits.h"
#include "editor/model/Templates.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/Copies.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/PatternEdits.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Selection.h"
#include "editor/tools/Words.h"
#include "shared/level/Limits.h"

#include <cmath>

namespace weaver {
namespace {

/// Cuts the level at that column, and moves all that is to its right by `width`, and everything by `down`.
LevelEdit openedAt(const Document& document, double column, int width, int down)
{
    const Level& level = document.level();
    LevelEdit edit{.properties = level.properties()};
    for (Entity entity : level.entities()) {
        QRectF rect = rectOf(entity).translated(0, down);
        const bool cut = specOf(entity.type).stretches && entity.type != EntityType::MovingPlatform &&
                         rect.left() < column && column < rect.right();
        if (cut) {
            Entity& rest = edit.put.emplace_back(entity);
            rest.id = level.newId(entity.type);
            rest.rect = legalRect({column + width, rect.top(), rect.right() - column, rect.height()});
            rect.setRight(column);
        } else if (rect.center().x() >= column) {
            rect.translate(width, 0);
        } else if (down == 0) {
            continue;
        }
        entity.rect = legalRect(rect);
        edit.put.push_back(std::move(entity));
    }
    const auto shiftAt = [&](double x) { return x >= column ? width * 1.0 : 0; };
    for (Pattern& pattern : edit.properties->patterns) {
        const double middle = boundsOf(document, pattern).center().x();
        double across = shiftAt(middle);
        // An axis stays half way between the sources and their copies, of which only one side may move.
        if (pattern.kind == PatternKind::Mirror && pattern.axis == PatternAxis::Upright)
            across = (across + shiftAt(2 * pattern.origin.first - middle)) / 2;
        pattern = movedPattern(std::move(pattern), {across, down * 1.0});
    }
    edit.properties->width += width;
    edit.properties->height += down;
    return edit;
}

class RoomGesture : public Gesture {
public:
    RoomGesture(Document& document, const ToolOptions& options, const Pointer& start, Stamp stamp)
        : Gesture(document, options, start), m_stamp(std::move(stamp))
    {
    }

    void finish(const Pointer& pointer) override
    {
        const QPointF shift = shiftOfRoom(m_document, pointer);
        const QRect room = boundsOf(m_stamp.entities).translated(shift).toAlignedRect();
        const int down = std::max(0, -room.top());
        LevelEdit edit = openedAt(m_document, shift.x(), room.width(), down);
        LevelProperties& properties = *edit.properties;
        properties.height = std::max(properties.height, room.top() + room.height() + down);
        if (std::max(properties.width, properties.height) > kMostTilesPerSide)
            return;

        LevelEdit added = moved(copiesOf(m_document, m_stamp.entities, SecondActor::LeaveOut),
                                shift + QPointF{0, down * 1.0});
        const std::vector<std::string> ids = idsPutBy(added);
        std::ranges::move(added.put, std::back_inserter(edit.put));
        m_document.apply("Insert " + m_stamp.name, std::move(edit));
        m_document.selectIds(ids);
    }

private:
    void follow(const Pointer& pointer) override
    {
        m_feedback.marquee = boundsOf(m_stamp.entities).translated(shiftOfRoom(m_document, pointer));
    }

    Stamp m_stamp;
};

} // namespace

Stamp stampOf(const LevelTemplate& room)
{
    return {.name = qtText(room.name),
            .entities = room.room(),
            .kind = StampKind::Room,
            .needs = qtText(room.needs)};
}

QPointF shiftOfRoom(const Document& document, const Pointer& pointer)
{
    const LevelProperties& level = document.level().properties();
    const double column = std::clamp<double>(std::round(pointer.at.x()), 0, level.width);
    const double y = std::clamp<double>(pointer.at.y(), 0, level.height);
    // The room's floor meets the one that the pointer is in or above, where there is one.
    std::optional<double> floor;
    document.places().forEachIn(boxOf({column - 0.5, y, 1, kScreenTilesHigh}), [&](Row row) {
        const Entity& entity = document.entity(row);
        const QRectF rect = rectOf(entity);
        if (entity.type == EntityType::Platform && rect.width() > 1 && rect.left() <= column &&
            column <= rect.right() && rect.bottom() > y)
            floor = std::min(rect.top(), floor.value_or(rect.top()));
    });
    return {column, floor.value_or(std::ceil(y))};
}

std::unique_ptr<Gesture> beginInsertRoom(Document& document, const ToolOptions& options,
                                         const Pointer& pointer, const Stamp& stamp)
{
    return std::make_unique<RoomGesture>(document, options, pointer, stamp);
}

} // namespace weaver
