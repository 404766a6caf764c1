#include "editor/audit/Footing.h"
#include "editor/audit/Sights.h"
#include "editor/audit/Survey.h"
#include "shared/sim/Cover.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

#include <cstdlib>

namespace weaver {
namespace {

constexpr int kLeastPercentInView = 30;
constexpr int kScreensCounted = 3;
/// One thing is either all in view or not at all, so a share of it says nothing.
constexpr int kLeastThings = 2;

/// The room's own area, or else the level, cut across the room's way at each of its checkpoints.
Box extentOfRoom(const RoomSpan& span, Box area)
{
    if (span.room->area)
        return span.room->area->box();
    const Point way = span.to - span.from;
    const bool across = std::abs(way.x) >= std::abs(way.y);
    Unit& low = across ? area.left : area.top;
    Unit& high = across ? area.right : area.bottom;
    const bool forwards = (across ? way.x : way.y) >= 0;
    // A cut leaves the floor of its checkpoint, and what stands on that floor, to the room that it begins.
    const Unit lead = across ? kUnitsPerTile : 2 * kUnitsPerTile;
    const auto cutAt = [&](Point feet) { return (across ? feet.x : feet.y) + (forwards ? -lead : lead); };
    if (span.room->from != "start")
        (forwards ? low : high) = cutAt(span.from);
    if (span.room->to != "goal")
        (forwards ? high : low) = cutAt(span.to);
    return area;
}

} // namespace

void auditEmptyFirstView(Survey& survey)
{
    const World& world = survey.world();
    for (const RoomSpan& span : roomSpansOf(world)) {
        const Room& room = *span.room;
        const Box area = extentOfRoom(span, world.bounds());
        const Box first = screensAround(span.from, area, kScreensCounted);
        const Box counted{std::max(area.left, first.left), std::max(area.top, first.top),
                          std::min(area.right, first.right), std::min(area.bottom, first.bottom)};
        if (counted.width() <= 0 || counted.height() <= 0 || !survey.spend(1))
            continue;
        const Box view = viewFrom(world, span.from - Point{0, kUnitsPerTile / 2}, &room);
        std::int64_t things = 0;
        std::int64_t seen = 0;
        const auto start = room.start ? std::optional{firstStateOf(world, room)} : std::nullopt;
        survey.forEachIn(counted, [&](const Piece& piece, PieceIndex) {
            const bool vanishes = piece.type == EntityType::Shard || piece.type == EntityType::Key ||
                                  piece.type == EntityType::LockedDoor;
            if (!isContent(piece) || realmsOf(world, piece) == 0 ||
                (start && vanishes && start->flags.test(piece.flag)))
                return;
            ++things;
            seen += coverOf(piece, world.paths()).overlaps(view) ? 1 : 0;
        });
        if (things < kLeastThings || 100 * seen >= kLeastPercentInView * things)
            continue;

        const std::string whole = room.name.empty() ? "the level" : fmt::format("room `{}`", room.name);
        survey.report(
            {.message = fmt::format(
                 "the first view of {} shows {} of the {} things in {}; bring {}% into view", whole, seen,
                 things, counted == area ? "it" : "its first three screens", kLeastPercentInView),
             .entities = {room.from == "start" ? survey.idOf(world.pieceOf(world.actors().front()))
                                               : room.from},
             .place = view,
             .room = room.name});
    }
}

} // namespace weaver
