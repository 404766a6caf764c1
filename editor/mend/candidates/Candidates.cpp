#include "editor/mend/candidates/Candidates.h"

#include "editor/mend/Forbidden.h"
#include "editor/mend/Neatness.h"
#include "shared/core/StableSort.h"
#include "shared/level/PieceNames.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver::mend {
namespace {

/// An edit that loses more neatness than this tears the level apart.
constexpr Score kMostNeatnessLost = 230;

/// How large the change looks. Moving the edge of a deep floor changes many cells, but is one small drag.
Score sizeOf(const Entity* before, const Entity& after)
{
    const double cost = costOf(before, after);
    const double drag =
        before == nullptr ? 2
                          : std::abs(after.rect.w - before->rect.w) + std::abs(after.rect.h - before->rect.h);
    const double size = drag == 0 ? cost : std::min(cost, drag + 0.6 * std::sqrt(cost));
    return static_cast<Score>(std::lround(100 * size));
}

int edgesOffTheGrid(const Entity& piece)
{
    const Box box = piece.rect.box();
    return static_cast<int>(std::ranges::count_if(std::array{box.left, box.top, box.right, box.bottom},
                                                  [](Unit edge) { return edge % kTile != 0; }));
}

/// Whether an id that a room names could have been that of a piece of this type.
bool maySuit(const std::string& id, EntityType type)
{
    const auto isIn = [&](const TypeSpec& spec) { return id.find(spec.name) != std::string::npos; };
    return isIn(specOf(type)) || std::ranges::none_of(allTypes(), isIn);
}

} // namespace

std::vector<Entity> Candidates::ridersOf(const Entity& before, const Entity& after) const
{
    const Box was = before.rect.box();
    const Box now = after.rect.box();
    std::vector<Entity> riders;
    m_subject.forEachNear(was, [&](const Entity& other) {
        using enum EntityType;
        const Box box = other.rect.box();
        const bool isLight = opensDoors(other.type) || other.type == Shrine || other.type == Sign ||
                             other.type == Shard || other.type == Checkpoint || other.type == Goal;
        if (!isLight || box.bottom != was.top || !box.sharesColumns(was) ||
            m_subject.stands(other, before.id))
            return;
        const bool isLeft = !now.sharesColumns(boxAt(box.centre()).grown(1));
        const Point by{isLeft && was.width() == now.width() ? now.left - was.left : 0, now.top - was.top};
        if (by == Point{})
            return;
        TileRect& rect = riders.emplace_back(other).rect;
        rect = {tidy(rect.x + toTiles(by.x)), tidy(rect.y + toTiles(by.y)), rect.w, rect.h};
    });
    stableSort(riders, {}, &Entity::id);
    return riders;
}

void Candidates::offer(std::vector<Entity> put, Score demerit, Score doubt)
{
    const Level& level = m_subject.written();
    Candidate candidate{.put = std::move(put)};
    const Entity& chief = candidate.put.front();
    const Entity* original = level.find(chief.id);
    const Box box = extentOf(chief);
    if (candidate.put.size() == 1 &&
        (original != nullptr ? original->rect != chief.rect : chief.stated.empty()) &&
        !m_seen.emplace(chief.id, box.left, box.top, box.right, box.bottom).second)
        return;
    const bool isGround = isFixedGround(chief.type);
    if (original != nullptr && isGround)
        candidate.riders = ridersOf(*original, chief);
    if (!isAllowed(m_subject, m_flaw, candidate))
        return;

    Score size = 0;
    Score looks = 0;
    for (const Entity& piece : candidate.put) {
        const Entity* before = level.find(piece.id);
        // A new piece has to earn its place, and a new thing is expected to stand.
        const Score neatBefore = before != nullptr ? neatnessOf(m_subject, *before, candidate.riders) : 130;
        const Score gain = neatnessOf(m_subject, piece, candidate.riders) - neatBefore;
        if (gain < -kMostNeatnessLost && candidate.put.size() == 1)
            return;
        size += sizeOf(before, piece);
        looks -= gain;
        looks +=
            30 * std::max(0, edgesOffTheGrid(piece) - (before != nullptr ? edgesOffTheGrid(*before) : 1));
        // Shifting a large piece changes the level far from the fault, unless that puts it back in its place.
        if (before != nullptr && gain <= 0 && before->rect.w == piece.rect.w &&
            before->rect.h == piece.rect.h) {
            const double cells = piece.rect.w * piece.rect.h;
            if (gain < 0 && cells > 16 && before->rect.x != piece.rect.x)
                return;
            looks += static_cast<Score>(std::min(250.0, 20 * (std::sqrt(cells) - 1)));
        }
        // It takes the place of a piece that a room still names.
        if (before == nullptr && !isGeneratedId(piece.id)) {
            looks -= 200;
            doubt -= 100;
        }
    }
    for (const Entity& rider : candidate.riders)
        size += sizeOf(level.find(rider.id), rider);
    candidate.demerit = size + looks + demerit;

    if (candidate.put.size() == 1 && (isGround || chief.type == EntityType::MovingPlatform))
        doubt += isGround ? m_site.doubtOfLanding(
                                m_subject,
                                original != nullptr ? std::optional{original->rect.box()} : std::nullopt, box)
                          : 50;
    doubt += m_site.doubtOf(changedArea(level, candidate)) - (m_site.suspects.contains(chief.id) ? 40 : 0);
    candidate.priority = size * 6 / 10 + looks + demerit + doubt;
    m_all.push_back(std::move(candidate));
}

Entity Candidates::restoredPiece(EntityType type, const Box& box) const
{
    const Level& level = m_subject.world().level();
    for (const Room& room : level.properties().rooms)
        for (const std::string& id : room.needs.uses)
            if (level.find(id) == nullptr && maySuit(id, type) &&
                isWithin(kScreenTilesHigh, box, spanOf(m_subject.world(), room)))
                return {id, type, rectOf(box)};
    return newPiece(type, box);
}

Entity Candidates::newPiece(EntityType type, const Box& box) const
{
    const Level& level = m_subject.world().level();
    const std::string stem =
        fmt::format("{}-{}-{}", specOf(type).name, std::abs(box.left / kTile), std::abs(box.top / kTile));
    std::string id = stem;
    for (int number = 2; level.find(id) != nullptr; ++number)
        id = fmt::format("{}-{}", stem, number);
    return {id, type, rectOf(box)};
}

std::vector<Candidate> Candidates::take()
{
    stableSort(m_all, {}, &Candidate::priority);
    return std::move(m_all);
}

std::vector<Box> restingPlaces(const Subject& subject, const Box& around, int tiles, const TileRect& size)
{
    const Box shape = size.box();
    std::vector<Box> places;
    for (const Surface& floor : subject.reach().surfaces) {
        const Unit first = gridLineBefore(std::max(floor.left, around.left - tiles * kTile) + kTile - 1);
        const Unit last = std::min(floor.right, around.right + tiles * kTile) - shape.width();
        // A niche that holds no whole tile of the grid still holds the piece.
        for (Unit x = first > last && floor.right - floor.left >= shape.width() ? floor.left : first;
             x <= last; x += kTile)
            if (const Box box{x, floor.y - shape.height(), x + shape.width(), floor.y};
                box.top >= 0 && isWithin(tiles, box, around))
                places.push_back(box);
    }
    return places;
}

} // namespace weaver::mend
