#include "editor/audit/Sights.h"

#include "shared/level/RoomAreas.h"
#include "shared/scene/DrawList.h"
#include "shared/scene/Framing.h"
#include "shared/scene/RoomTracker.h"
#include "shared/sim/Names.h"
#include "shared/sim/Playback.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver {
namespace {

Unit viewStart(Unit place, Unit from, Unit to, Unit size)
{
    return to - from <= size ? from + (to - from - size) / 2 : std::clamp(place - size / 2, from, to - size);
}

/// For a window of just one screen, about 1280 by 720, with the largest HUD in its corner.
Framing usualFramingOf(const World& world)
{
    constexpr double kTilePixels = 42;
    constexpr Rect kHud{0, 0, 660, 130};
    return {inTiles(world.bounds()),
            {.pixels = Vec2{kScreenTilesWide, kScreenTilesHigh} * kTilePixels, .covers = {kHud}}};
}

void addLegsOf(Survey& survey, std::span<const StoredReplay* const> wins,
               std::vector<std::vector<Point>>& legs)
{
    const Replay& shortest =
        *std::ranges::min(wins, {}, [](const StoredReplay* one) { return one->replay->length(); })->replay;
    Playback playback{survey.world(), shortest};
    const State& state = playback.state();
    legs.push_back({survey.world().body(state, state.active).centre()});
    for (Events events; !playback.finished() && survey.spend(1);) {
        playback.step(events);
        if (events.has(EventKind::Swapped) || events.has(EventKind::Hurt))
            legs.emplace_back();
        legs.back().push_back(survey.world().body(state, state.active).centre());
    }
}

} // namespace

bool isContent(const Piece& piece)
{
    using enum EntityType;
    const bool ground = piece.type == Platform || piece.type == Wall || piece.type == Ledge;
    // Ground that is in one world only is part of a puzzle.
    return ground ? piece.existsIn(Realm::Normal) != piece.existsIn(Realm::Mirror) : !actorOf(piece.type);
}

Box screensAround(Point place, const Box& bounds, int screens)
{
    const Unit width = screens * kScreenTilesWide * kUnitsPerTile;
    const Unit height = screens * kScreenTilesHigh * kUnitsPerTile;
    const Unit left = viewStart(place.x, bounds.left, bounds.right, width);
    const Unit top = viewStart(place.y, bounds.top, bounds.bottom, height);
    return {left, top, left + width, top + height};
}

Box viewFrom(const World& world, Point place, const Room* room)
{
    if (room == nullptr || !room->area || !holdsPoint(room->area->box(), place))
        room = roomAround(world.level().properties(), {place.x, place.y, place.x, place.y});
    const std::optional<Rect> area = room != nullptr ? areaOf(world, *room) : std::nullopt;
    const Framing framing = usualFramingOf(world);
    const Shot shot = area ? framing.ofRoom(*area, inTiles(place)) : framing.following(inTiles(place));
    const Vec2 size = framing.stage().pixels / shot.scale;
    return inUnits(around(shot.centre, size.x, size.y));
}

std::vector<Box> framedAreasOf(const World& world)
{
    const Framing framing = usualFramingOf(world);
    std::vector<Box> areas;
    for (const Room& room : world.level().properties().rooms)
        if (const std::optional<Rect> area = areaOf(world, room); area && framing.fits(*area))
            areas.push_back(inUnits(*area));
    return areas;
}

std::vector<RoomSpan> roomSpansOf(const World& world)
{
    static const Room wholeLevel;
    if (world.actors().empty())
        return {};
    const auto goal = std::ranges::find(world.pieces(), EntityType::Goal, &Piece::type);
    const auto checkpoint = [&](const std::string& id) -> const Piece* {
        const PieceIndex index = world.pieceWithId(id);
        return index != kNoPiece && world.piece(index).type == EntityType::Checkpoint ? &world.piece(index)
                                                                                      : nullptr;
    };
    const std::vector<Room>& listed = world.level().properties().rooms;
    std::vector<RoomSpan> spans;
    for (const Room& room : listed.empty() ? std::span{&wholeLevel, 1} : std::span{listed}) {
        const Piece* from = room.from == "start" ? &world.piece(world.pieceOf(world.actors().front()))
                                                 : checkpoint(room.from);
        const Piece* to = room.to != "goal"              ? checkpoint(room.to)
                          : goal != world.pieces().end() ? &*goal
                                                         : nullptr;
        if (from == nullptr || to == nullptr)
            continue;
        spans.push_back({&room, from->box.feet(), to->box.feet()});
        if (room.start) {
            const State start = firstStateOf(world, room);
            spans.back().from = start.actor(start.active).feet;
        }
    }
    return spans;
}

std::vector<std::vector<Point>> routeOf(Survey& survey)
{
    const auto& wins = survey.wins();
    std::vector<std::vector<Point>> legs;
    if (const auto whole = wins.find(""); whole != wins.end()) {
        addLegsOf(survey, whole->second, legs);
        return legs;
    }
    const Point toCentre{0, -kUnitsPerTile / 2};
    for (const RoomSpan& span : roomSpansOf(survey.world())) {
        if (const auto own = wins.find(span.room->name); own != wins.end())
            addLegsOf(survey, own->second, legs);
        else
            legs.push_back({span.from + toCentre, span.to + toCentre});
    }
    return legs;
}

std::string tileText(Point place)
{
    return fmt::format("{}, {}", static_cast<int>(std::floor(toTiles(place.x))),
                       static_cast<int>(std::floor(toTiles(place.y))));
}

} // namespace weaver
