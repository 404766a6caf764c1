#include "editor/mend/DragPlaces.h"

#include "editor/mend/Diagnosis.h"
#include "editor/mend/Excerpt.h"
#include "editor/proof/Parallel.h"
#include "shared/core/StableSort.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

namespace weaver {
namespace mend {
namespace {

/// The nearest first.
std::vector<DragPlace> placesAround(const Entity& piece, const Box& bounds, int radius)
{
    std::vector<DragPlace> places;
    for (int down = -radius; down <= radius; ++down) {
        for (int right = -radius; right <= radius; ++right) {
            const TileRect rect{tidy(piece.rect.x + right), tidy(piece.rect.y + down), piece.rect.w,
                                piece.rect.h};
            if (rect.box().overlaps(bounds) || (right == 0 && down == 0))
                places.push_back({right, down, rect});
        }
    }
    stableSort(places, {}, [](const DragPlace& place) { return lengthSquared({place.right, place.down}); });
    return places;
}

class PlaceJudge {
public:
    PlaceJudge(const Subject& subject, const Entity& piece) : m_subject(subject), m_piece(piece) {}

    /// Returns the kindest route that it found. `effort` multiplies its budgets.
    std::optional<Replay> judge(DragPlace& place, int effort) const
    {
        Entity moved = m_piece;
        moved.rect = place.rect;
        const Variant variant{m_subject.written(), {.put = {moved}}};
        const std::int64_t budget =
            effort * ((m_subject.holds(Actor::Light) ? 500'000 : 200'000) + 100 * variant.ticks());
        std::vector<const Replay*> known;
        known.reserve(m_routes.size());
        for (const Replay& route : m_routes)
            known.push_back(&route);
        const Proof proof = solveScope(m_subject, variant.world(), {}, budget, known);
        place.verdict = proof.verdict == Verdict::Unsolvable ? PlaceVerdict::Lost : PlaceVerdict::Unknown;
        if (!proof.route)
            return std::nullopt;
        if (isClearOfTheKindRoute(place.rect.box()) && proof.route->inputs == m_routes.front().inputs) {
            place.verdict = PlaceVerdict::Kind;
            return std::nullopt;
        }
        std::ranges::copy(m_subject.storedWins({}), std::back_inserter(known));
        known.push_back(&*proof.route);
        Slack slack =
            findEasiestRoute(variant.world(), {}, {.budget = 6 * budget, .jitter = false, .known = known},
                             m_subject.stop())
                .value_or(Slack{});
        place.verdict = slack.passes() ? PlaceVerdict::Kind : PlaceVerdict::Won;
        return slack.route ? slack.route : proof.route;
    }

    /// The route of the piece's own place is kept, and the latest few others.
    void learn(const DragPlace& place, Replay route)
    {
        constexpr std::size_t kMostRoutes = 4;
        if (place.right == 0 && place.down == 0 && place.verdict == PlaceVerdict::Kind)
            m_kindRoute = momentsOf(m_subject.world(), route);
        if (std::ranges::count(m_routes, route.inputs, &Replay::inputs) > 0)
            return;
        if (m_routes.size() == kMostRoutes)
            m_routes.erase(m_routes.begin() + 1);
        m_routes.push_back(std::move(route));
    }

private:
    /// Whether the piece is plain ground that no run within the bar of the kind route comes near, in either
    /// place.
    bool isClearOfTheKindRoute(const Box& place) const
    {
        const auto isNear = [&](const RoutePoint& now) {
            return isWithin(6, now.body, place) || isWithin(6, now.body, m_piece.rect.box());
        };
        return isFixedGround(m_piece.type) && !m_kindRoute.empty() &&
               m_subject.written().properties().patterns.empty() && std::ranges::none_of(m_kindRoute, isNear);
    }

    const Subject& m_subject;
    const Entity& m_piece;
    std::vector<Replay> m_routes;
    std::vector<RoutePoint> m_kindRoute;
};

} // namespace
} // namespace mend

Result<> findDragPlaces(const Level& level, const DragQuery& query,
                        const std::function<void(const DragPlace&)>& found)
{
    constexpr std::size_t kBatch = 4;
    constexpr int kMostRadius = 256;
    const Entity* piece = level.find(query.id);
    if (piece == nullptr)
        return fail({fmt::format("the level has no entity {}", mention(query.id))});
    const mend::Subject subject{level, {}, query.replays, {}, query.stop};
    std::vector<DragPlace> places =
        mend::placesAround(*piece, subject.world().bounds(), std::clamp(query.radius, 0, kMostRadius));
    mend::PlaceJudge judge{subject, *piece};
    // The piece's own place comes alone and gets more effort, since its route serves most of the others.
    for (std::size_t first = 0, count = 1; first < places.size(); first += std::exchange(count, kBatch)) {
        std::vector<std::optional<Replay>> routes(std::min(count, places.size() - first));
        forEachInParallel(routes.size(), query.stop, [&](std::size_t at) {
            routes[at] = judge.judge(places[first + at], first == 0 ? 10 : 1);
        });
        for (std::size_t at = 0; at < routes.size(); ++at) {
            if (query.stop.stop_requested())
                return {};
            if (routes[at])
                judge.learn(places[first + at], std::move(*routes[at]));
            found(places[first + at]);
        }
    }
    return {};
}

} // namespace weaver
