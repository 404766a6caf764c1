#include "editor/mend/Candidate.h"

#include "editor/mend/Subject.h"
#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"

#include <fmt/format.h>

#include <cmath>

namespace weaver::mend {
namespace {

Pair travelOf(const Entity& entity)
{
    return entity.type == EntityType::MovingPlatform ? entity.pair(Field::Travel) : Pair{};
}

bool haveOneSize(const TileRect& one, const TileRect& other)
{
    return tidy(one.w) == tidy(other.w) && tidy(one.h) == tidy(other.h);
}

std::string roughly(double tiles)
{
    return formatNumber(std::round(tiles * 1000) / 1000);
}

std::string tilesText(double tiles)
{
    const std::string number = roughly(std::abs(tiles));
    return number + (number == "1" ? " tile" : " tiles");
}

/// "left 2 tiles and down 1 tile"
std::string wayText(double right, double down)
{
    std::vector<std::string> parts;
    if (tidy(right) != 0)
        parts.push_back((right < 0 ? "left " : "right ") + tilesText(right));
    if (tidy(down) != 0)
        parts.push_back((down < 0 ? "up " : "down ") + tilesText(down));
    return fmt::format("{}", fmt::join(parts, " and "));
}

std::string resizeText(const std::string& name, const Entity& before, const TileRect& now)
{
    const TileRect& was = before.rect;
    if (const double more = tidy(now.w - was.w); more != 0) {
        const bool isLong = isFixedGround(before.type) && was.w > was.h;
        const char* side = tidy(now.x) == tidy(was.x) ? "right" : "left";
        return more > 0 ? fmt::format("{} {} by {} to the {}", isLong ? "lengthen" : "widen", name,
                                      tilesText(more), side)
                        : fmt::format("{} {} by {} on the {}", isLong ? "shorten" : "narrow", name,
                                      tilesText(more), side);
    }
    const bool isTop = tidy(now.y) != tidy(was.y);
    return fmt::format("{} the {} of {} by {}", (now.h > was.h) == isTop ? "raise" : "lower",
                       isTop ? "top" : "bottom", name, tilesText(now.h - was.h));
}

std::string changeText(const Level& level, const Entity& before, const Entity& after)
{
    const std::string name = mentionId(level, before.id);
    if (!haveOneSize(before.rect, after.rect))
        return resizeText(name, before, after.rect);
    const Pair was = travelOf(before);
    if (const Pair now = travelOf(after); now != was) {
        const double more =
            std::abs(now.first) + std::abs(now.second) - std::abs(was.first) - std::abs(was.second);
        return fmt::format("{} the ride of {} by {}{}", more > 0 ? "lengthen" : "shorten", name,
                           tilesText(more), before.rect == after.rect ? "" : " at its start");
    }
    if (before.rect != after.rect)
        return fmt::format("move {} {}", name,
                           wayText(after.rect.x - before.rect.x, after.rect.y - before.rect.y));
    if (after.type == EntityType::MovingPlatform)
        return fmt::format("{} {} to {} a second",
                           after.number(Field::Speed) < before.number(Field::Speed) ? "slow" : "speed up",
                           name, tilesText(after.number(Field::Speed)));
    const Field link = specOf(after.type).linkField;
    if (after.text(link) == before.text(link))
        return fmt::format("make {} latch", name);
    return fmt::format("give {} the {} {}", name, specOf(link).name, mention(after.text(link)));
}

std::string additionText(const Level& level, const Entity& piece)
{
    std::string text = "add a ";
    text += piece.type == EntityType::Crumble ? "strip of crumble" : nounOf(piece.type);
    if (!isGeneratedId(piece.id))
        text += ' ' + mention(piece.id);
    if (isFixedGround(piece.type))
        text += fmt::format(" of {} by {}", roughly(piece.rect.w), roughly(piece.rect.h));
    text += fmt::format(" at {}, {}", roughly(piece.rect.x), roughly(piece.rect.y));
    if (piece.text(Field::World) == "mirror")
        text += " in the Mirror World";
    if (const Pair travel = travelOf(piece); travel != Pair{})
        text += " that goes " + wayText(travel.first, travel.second);
    const auto door = std::ranges::find_if(level.entities(), [&](const Entity& other) {
        return isAnyDoor(other.type) && areLinked(piece, other);
    });
    return door == level.entities().end() ? text : text + " that opens " + mentionId(level, door->id);
}

} // namespace

LevelEdit Candidate::edit() const
{
    LevelEdit all{.put = put};
    all.put.insert(all.put.end(), riders.begin(), riders.end());
    return all;
}

bool Candidate::changes(std::string_view id) const
{
    return std::ranges::count(put, id, &Entity::id) + std::ranges::count(riders, id, &Entity::id) > 0;
}

std::string familyOf(const Level& level, const Candidate& candidate)
{
    const Entity& chief = candidate.put.front();
    if (level.find(chief.id) != nullptr)
        return "change " + chief.id;
    return isFixedGround(chief.type) ? "add ground" : "add " + nounOf(chief.type);
}

double costOf(const Entity* before, const Entity& after)
{
    const TileRect& now = after.rect;
    if (before == nullptr)
        return tidy(now.w * now.h);
    const TileRect& was = before->rect;
    const double ride = std::abs(travelOf(after).first - travelOf(*before).first) +
                        std::abs(travelOf(after).second - travelOf(*before).second);
    if (haveOneSize(was, now))
        return tidy(ride + std::abs(now.x - was.x) + std::abs(now.y - was.y));
    return tidy(ride + cellsOf(sharedArea(was.box(), was.box()) + sharedArea(now.box(), now.box()) -
                               2 * sharedArea(was.box(), now.box())));
}

double costOf(const Level& level, const LevelEdit& edit)
{
    double cost = 0;
    for (const Entity& piece : edit.put)
        cost += costOf(level.find(piece.id), piece);
    for (const std::string& id : edit.remove)
        cost += costOf(nullptr, *level.find(id));
    return tidy(cost);
}

Box changedArea(const Entity* before, const Entity& after)
{
    const Box now = extentOf(after);
    if (before == nullptr)
        return now;
    const Box was = extentOf(*before);
    Box area = was.united(now);
    // If one edge has moved, it is the strip between that edge's two places.
    using Edge = Unit Box::*;
    constexpr std::array<Edge, 4> kEdges{&Box::left, &Box::top, &Box::right, &Box::bottom};
    if (std::ranges::count_if(kEdges, [&](Edge edge) { return was.*edge != now.*edge; }) != 1)
        return area;
    for (std::size_t at = 0; at < kEdges.size(); ++at)
        if (const Edge edge = kEdges[at]; was.*edge != now.*edge)
            area.*kEdges[(at + 2) % 4] = area.*edge == was.*edge ? now.*edge : was.*edge;
    return area;
}

Box changedArea(const Level& level, const Candidate& candidate)
{
    Box area = changedArea(level.find(candidate.put.front().id), candidate.put.front());
    for (const Entity& piece : candidate.put)
        area = area.united(changedArea(level.find(piece.id), piece));
    return area;
}

std::string summaryOf(const Level& level, const Candidate& candidate)
{
    const auto isNewStep = [&](const Entity& piece) {
        return isFixedGround(piece.type) && level.find(piece.id) == nullptr &&
               haveOneSize(piece.rect, candidate.put.front().rect);
    };
    std::vector<std::string> parts;
    if (candidate.put.size() > 1 && std::ranges::all_of(candidate.put, isNewStep)) {
        for (const Entity& step : candidate.put)
            parts.push_back(roughly(step.rect.x) + ", " + roughly(step.rect.y));
        return fmt::format("add {} steps, at {}", parts.size(), fmt::join(parts, " and at "));
    }
    for (const Entity& piece : candidate.put) {
        const Entity* before = level.find(piece.id);
        parts.push_back(before != nullptr ? changeText(level, *before, piece) : additionText(level, piece));
    }
    std::vector<std::string> riders;
    riders.reserve(candidate.riders.size());
    for (const Entity& rider : candidate.riders)
        riders.push_back(mentionId(level, rider.id));
    return fmt::format("{}{}{}", fmt::join(parts, ", and "), riders.empty() ? "" : ", taking along ",
                       fmt::join(riders, " and "));
}

} // namespace weaver::mend
