#include "editor/tools/RoomInsertion.h"

#include "editor/tools/Arrange.h"
#include "editor/tools/Placement.h"
#include "shared/core/Region.h"
#include "shared/level/AxisSpan.h"
#include "shared/level/Limits.h"
#include "shared/level/Patterns.h"
#include "shared/level/SplitMerge.h"

#include <cmath>

namespace weaver {
namespace {

bool isRock(const Entity& piece)
{
    return piece.type == EntityType::Platform || piece.type == EntityType::Wall;
}

/// A room's own walls that rise this far above its floor are meant to meet the roof.
bool reachesForTheRoof(const Entity& piece)
{
    constexpr double kHeight = 11;
    return isRock(piece) && piece.rect.y <= -kHeight;
}

/// How far above its floor a room must be clear, with space to jump from each of its pieces.
double headroomOf(std::span<const Entity> pieces)
{
    constexpr double kJump = 4;
    double headroom = kJump;
    for (const Entity& piece : pieces)
        if (!reachesForTheRoof(piece))
            headroom = std::max(headroom, (specOf(piece.type).stretches ? kJump : kJump / 2) - piece.rect.y);
    return std::ceil(headroom);
}

bool endsOnAHeight(std::span<const Entity> pieces)
{
    const double end = boundsOf(pieces).right();
    return std::ranges::any_of(pieces, [&](const Entity& piece) {
        return isRock(piece) && piece.rect.y < 0 && piece.rect.x + piece.rect.w >= end;
    });
}

/// The rock that the other axis's `span` passes through, as places on `axis`.
AxisSpans rockThrough(const Level& played, CutAxis axis, AxisSpan span)
{
    AxisSpans rock;
    for (const Entity& piece : played.entities())
        if (isRock(piece) && spanAlong(piece.rect, otherAxis(axis)).overlaps(span))
            rock.add(spanAlong(piece.rect, axis));
    return rock;
}

/// The underside of the lowest roof above the floor, in the columns that were inserted. Rock is a roof if it
/// reaches the top of the level, or runs a long way. Anything else is a platform in the air.
std::optional<double> roofOver(const Level& played, AxisSpan columns, double floor)
{
    const Micro longWay = std::min(kScreenTilesWide * kMicroPerOne,
                                   played.properties().width * kMicroPerOne - columns.length()) /
                          2;
    const auto runsFar = [&](AxisSpan rows) {
        return std::ranges::any_of(rockThrough(played, CutAxis::Columns, rows).all(), [&](AxisSpan run) {
            return run.overlaps(columns) && run.length() - columns.length() >= longWay;
        });
    };
    std::optional<double> roof;
    for (const AxisSpan rows : rockThrough(played, CutAxis::Rows, columns)
                                   .within({kLeastCoordinate * kMicroPerOne, toMicro(floor)}))
        if (rows.from <= 0 || runsFar({rows.from, rows.from + 1}) || runsFar({rows.to - 1, rows.to}))
            roof = fromMicro(rows.to);
    return roof;
}

/// The rock that is missing from a shell, one tile thick, round the top and the sides of the hollow.
LevelEdit shellRound(const Level& level, const QRectF& hollow)
{
    const Box shell = boxOf(hollow.adjusted(-1, -1, 1, 0));
    std::vector<Box> there{boxOf(hollow)};
    const Level played = expandPatterns(level);
    for (const Entity& piece : played.entities())
        if (isRock(piece) && piece.rect.box().overlaps(shell))
            there.push_back(piece.rect.box());
    const Region missing = Region{shell} - Region{std::move(there)};
    LevelEdit edit;
    for (const Box& box : missing.boxes())
        edit.put.push_back({level.newId(EntityType::Platform), EntityType::Platform, legalRect(rectOf(box))});
    return edit;
}

} // namespace

Result<Reshaping> withRoomInserted(const Level& level, std::vector<Entity> pieces, int column, double floor)
{
    const QRectF bounds = boundsOf(pieces);
    const int width = static_cast<int>(std::ceil(bounds.width()));
    Reshaper reshaper{level};
    if (Result<> opened = reshaper.cut({CutAxis::Columns, column, width}); !opened)
        return fail(opened.error());

    // From here on, heights are counted from the floor.
    std::optional<double> roof = roofOver(expandPatterns(reshaper.level()),
                                          {column * kMicroPerOne, (column + width) * kMicroPerOne}, floor);
    if (roof && endsOnAHeight(pieces)) {
        // The roof beyond may be lower than that height, so the way down from it has to be inside the room.
        pieces.push_back(
            {level.newId(EntityType::Platform), EntityType::Platform, {width * 1.0, 0, 2, bounds.bottom()}});
        return withRoomInserted(level, std::move(pieces), column, floor);
    }
    if (roof)
        *roof -= floor;
    const double top = roof ? std::min(*roof, -headroomOf(pieces)) : bounds.top();
    const bool raised = roof && top < *roof;
    const int above = static_cast<int>(std::ceil(-floor - top + (raised ? 1 : 0)));
    const int below = static_cast<int>(std::ceil(floor + bounds.bottom())) - level.properties().height;
    if (above > 0 && (raised || !roof)) {
        if (Result<> grown = reshaper.cut({CutAxis::Rows, 0, above}); !grown)
            return fail(grown.error());
        floor += above;
    }
    if (Result<> grown = reshaper.moveEdge({CutAxis::Rows, true}, std::max(below, 0)); !grown)
        return fail(grown.error());

    const double clearFrom = roof ? floor + top : kLeastCoordinate;
    reshaper.apply(carveHole(reshaper.level(),
                             {column * 1.0, clearFrom, width * 1.0, floor + bounds.bottom() - clearFrom})
                       .edit);
    if (raised)
        reshaper.apply(shellRound(reshaper.level(), QRectF(column, floor + top, width, *roof - top)));
    for (Entity& piece : pieces)
        if (roof && reachesForTheRoof(piece) && piece.rect.y + piece.rect.h > top)
            setSpan(piece.rect, CutAxis::Rows, {toMicro(top), spanAlong(piece.rect, CutAxis::Rows).to});
    reshaper.apply(moved(std::move(pieces), {column * 1.0, floor}));
    return reshaper.finish();
}

} // namespace weaver
