#include "editor/model/Edits.h"
#include "editor/model/Templates.h"
#include "editor/tools/Copies.h"
#include "editor/tools/Gestures.h"
#include "editor/tools/Placement.h"
#include "editor/tools/RoomInsertion.h"
#include "editor/tools/Structure.h"
#include "editor/tools/Words.h"

#include <cmath>

namespace weaver {
namespace {

class RoomGesture : public Gesture {
public:
    RoomGesture(Document& document, const ToolOptions& options, const Pointer& start, Stamp stamp)
        : Gesture(document, options, start), m_stamp(std::move(stamp))
    {
    }

    void finish(const Pointer& pointer) override
    {
        const QPointF shift = shiftOfRoom(m_document, pointer);
        const LevelEdit room{.put = copiesOf(m_document, m_stamp.entities, SecondActor::LeaveOut)};
        Result<Reshaping> made = withRoomInserted(m_document.level(), room.put, qRound(shift.x()), shift.y());
        if (!made) {
            m_feedback.notice = "The room was not inserted: " + qtText(made.error().message) + '.';
            return;
        }
        m_feedback.notice = applyReshaping(m_document, "Insert " + m_stamp.name, std::move(*made));
        m_document.selectIds(idsPutBy(room));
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
