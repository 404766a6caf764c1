#include "editor/proof/heuristics/GhostForecast.h"

#include "shared/sim/Echoes.h"

#include <algorithm>

namespace weaver::proof {
namespace {

using tuning::pixels;

/// A press this long is a stand: a running ghost crosses a plate of two cells sooner.
constexpr Tick kLongPress = 28;
/// A shorter halt leaves no time to get on.
constexpr Tick kShortestHalt = 14;

/// The places that a ghost has still to go through, with each halt as one.
class Trajectory {
public:
    struct Stop {
        Point feet;
        Tick from;
        Tick to;
    };

    /// `last` is the age up to which it counts.
    Trajectory(const World& world, const Ghost& ghost, Tick arrival, Tick last, const Piece* shrine)
        : m_light(world.tuningOf(Actor::Light))
    {
        const Tick first = std::min<Tick>(std::max<Tick>(ghost.age, 1), arrival);
        const auto feetAt = [&](Tick age) {
            return shrine != nullptr ? reflected(ghost.path[age - 1], *shrine) : ghost.path[age - 1];
        };
        Stop* stop = m_stops.data();
        *stop = {feetAt(first), std::max(first - ghost.age, 0), 0};
        Box bounds = bodyAt(stop->feet);
        for (Tick age = first + 1; age <= arrival; ++age) {
            if (const Point feet = feetAt(age); feet != stop->feet) {
                const Tick time = age - ghost.age;
                stop->to = time;
                *++stop = {feet, time, 0};
                bounds = bounds.united(bodyAt(feet));
            }
        }
        stop->to = std::max(std::max(arrival - ghost.age, 0) + 1, last - ghost.age);
        m_size = static_cast<std::size_t>(stop - m_stops.data()) + 1;
        m_bounds = bounds;
    }

    std::span<const Stop> stops() const { return {m_stops.data(), m_size}; }
    const Box& bounds() const { return m_bounds; }
    Box bodyAt(Point feet) const { return m_light.bodyAt(feet); }

private:
    const tuning::ActorTuning& m_light;
    std::array<Stop, tuning::kMemoryTicks> m_stops;
    std::size_t m_size = 0;
    Box m_bounds;
};

void addPresses(const World& world, const Landmarks& landmarks, const Trajectory& trajectory,
                GhostForecast& forecast)
{
    for (const PieceIndex index : landmarks.plates()) {
        const Box& plate = world.piece(index).box;
        if (plate.left >= trajectory.bounds().right)
            break;
        if (!plate.overlaps(trajectory.bounds()))
            continue;
        PlatePress press{index, 0, -1};
        for (const Trajectory::Stop& stop : trajectory.stops()) {
            if (!plate.overlaps(trajectory.bodyAt(stop.feet)))
                continue;
            if (stop.from > press.to && press.to >= 0)
                forecast.presses.add(press);
            press = {index, stop.from > press.to ? stop.from : press.from, stop.to};
        }
        if (press.to >= 0)
            forecast.presses.add(press);
    }
    std::ranges::sort(forecast.presses, {},
                      [](const PlatePress& press) { return std::pair{press.from, press.plate}; });
}

void addBreaks(const World& world, const Landmarks& landmarks, const Trajectory& trajectory,
               GhostForecast& forecast)
{
    for (const PieceIndex index : landmarks.obstructingCrumble()) {
        const Box& crumble = world.piece(index).box;
        if (!crumble.sharesColumns(trajectory.bounds()))
            continue;
        const auto first = std::ranges::find_if(trajectory.stops(), [&](const Trajectory::Stop& stop) {
            return stop.feet.y == crumble.top && crumble.sharesColumns(trajectory.bodyAt(stop.feet));
        });
        if (first != trajectory.stops().end()) {
            const Tick breaks = first->from + tuning::kCrumbleBreakTicks;
            forecast.presses.add({index, breaks, breaks + tuning::kCrumbleRegrowTicks});
        }
    }
}

/// The nearest spot that suits a halt there, or null. Only the last halt can be a step, and only a reflection
/// a ferry.
const BoardingSpot* boardingSpotAt(const Landmarks& landmarks, Point feet, bool mayBeStep, bool mayBeFerry)
{
    constexpr Unit kNear = pixels(12);
    const BoardingSpot* nearest = nullptr;
    const auto distance = [&](const BoardingSpot& spot) { return lengthSquared(spot.at - feet); };
    for (auto near = std::ranges::lower_bound(landmarks.boardingSpots(), feet.x - kNear, {},
                                              [](const BoardingSpot& spot) { return spot.at.x; });
         near != landmarks.boardingSpots().end() && near->at.x <= feet.x + kNear; ++near) {
        const bool suits =
            near->isFerry ? mayBeFerry && feet.y == near->at.y : mayBeStep && feet.y <= near->at.y;
        if (suits && (nearest == nullptr || distance(*near) < distance(*nearest)))
            nearest = &*near;
    }
    return nearest;
}

void addHalts(const Landmarks& landmarks, const Trajectory& trajectory, bool stands, bool isReflected,
              GhostForecast& forecast)
{
    const std::span<const Trajectory::Stop> stops = trajectory.stops();
    for (std::size_t at = 0; at < stops.size(); ++at) {
        const Trajectory::Stop& stop = stops[at];
        if (stop.to - stop.from < kShortestHalt)
            continue;
        const BoardingSpot* spot =
            boardingSpotAt(landmarks, stop.feet, stands && at + 1 == stops.size(), isReflected);
        if (spot == nullptr)
            continue;
        Unit extent = spot->at.y - stop.feet.y;
        for (const Trajectory::Stop& later : spot->isFerry ? stops.subspan(at) : stops.last(0))
            if (const Unit way = later.feet.x - stop.feet.x; std::abs(way) > std::abs(extent))
                extent = way;
        forecast.halts.add({stop.feet, stop.from, stop.to,
                            static_cast<std::uint32_t>(spot - landmarks.boardingSpots().data()),
                            extent / kUnitsPerTile});
    }
}

} // namespace

Tick GhostForecast::timeLeft() const
{
    return (presses.empty() ? 0 : std::ranges::max_element(presses, {}, &PlatePress::to)->to) +
           (halts.empty() ? 0 : std::ranges::max_element(halts, {}, &GhostHalt::to)->to);
}

void GhostForecast::hashPressSummary(Hasher& hasher) const
{
    if (presses.empty())
        return;
    const auto rank = [](const PlatePress& press) { return std::pair{press.to - press.from, press.from}; };
    // A sum, because their order is left out.
    Hash sum = 0;
    for (const PlatePress& press : presses) {
        const auto outlasts = [&](const PlatePress& other) {
            return other.plate == press.plate &&
                   (rank(other) > rank(press) || (rank(other) == rank(press) && &other < &press));
        };
        if (std::ranges::none_of(presses, outlasts))
            sum += Hasher{}.add(press.plate).add(press.to - press.from >= kLongPress).value();
    }
    hasher.add(sum).add(std::ranges::max_element(presses, {}, &PlatePress::to)->plate);
}

void GhostForecast::hashBestHalt(Hasher& hasher) const
{
    if (halts.empty())
        return;
    const GhostHalt* best =
        std::ranges::max_element(halts, {}, [](const GhostHalt& halt) { return std::abs(halt.extent); });
    hasher.add(best->spot).add(best->extent);
}

void GhostForecast::hashInFull(Hasher& hasher, Tick grain) const
{
    for (const PlatePress& press : presses)
        hasher.add(press.plate).add(press.from / grain).add(press.to / grain);
    for (const GhostHalt& halt : halts)
        hasher.add(halt.spot).add(halt.extent).add(halt.to / grain);
}

GhostForecast forecastOf(const World& world, const Landmarks& landmarks, const Ghost& ghost, Realm realm)
{
    GhostForecast forecast;
    if (!ghost.isSolid())
        return forecast;
    const Tick arrival = expectedArrival(world, ghost, realm);
    const Trajectory trajectory{world, ghost, arrival, arrival + tuning::kGhostStandTicks, nullptr};

    addPresses(world, landmarks, trajectory, forecast);
    if (ghost.reflected)
        addBreaks(world, landmarks, trajectory, forecast);
    addHalts(landmarks, trajectory, true, ghost.reflected, forecast);
    return forecast;
}

GhostForecast forecastOfMemory(const World& world, const Landmarks& landmarks, const State& state,
                               PieceIndex shrine)
{
    GhostForecast forecast;
    if (state.memory.empty())
        return forecast;
    const Piece* mirror = shrine != kNoPiece ? &world.piece(shrine) : nullptr;
    const Ghost ghost{.path = state.memory, .arrival = static_cast<std::int16_t>(state.memory.size())};
    const Tick arrival = mirror == nullptr ? expectedArrival(world, ghost, state.realm) : ghost.arrival;
    const Tick stand = arrival < ghost.arrival ? tuning::kGhostStandTicks : 0;
    const Trajectory trajectory{world, ghost, arrival, arrival + stand, mirror};
    addPresses(world, landmarks, trajectory, forecast);
    if (mirror != nullptr) {
        addBreaks(world, landmarks, trajectory, forecast);
        addHalts(landmarks, trajectory, false, true, forecast);
    }
    return forecast;
}

} // namespace weaver::proof
