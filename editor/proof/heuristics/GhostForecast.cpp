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

void addPresses(const World& world, const Landmarks& landmarks, const Trajectory& trajectory,
                GhostForecast& forecast)
{
    const auto first =
        std::ranges::lower_bound(landmarks.plates(), trajectory.bounds().left - landmarks.widestPlate(), {},
                                 [&](PieceIndex index) { return world.piece(index).box.left; });
    for (const PieceIndex index : std::span{first, landmarks.plates().end()}) {
        const Box& plate = world.piece(index).box;
        if (plate.left >= trajectory.bounds().right)
            break;
        if (!plate.overlaps(trajectory.bounds()))
            continue;
        PlatePress press{index, 0, -1};
        const Box body = trajectory.bodyAt({});
        const Box feet{plate.left - body.right, plate.top, plate.right - body.left, plate.bottom - body.top};
        for (const Trajectory::Stop& stop : trajectory.stops()) {
            if (!feet.overlaps({stop.feet.x, stop.feet.y, stop.feet.x, stop.feet.y}))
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
    for (const CrumbleRow& row : landmarks.obstructingCrumble()) {
        const Box& crumble = world.piece(row.piece).box;
        if (!crumble.sharesColumns(trajectory.bounds()))
            continue;
        const auto first = std::ranges::find_if(trajectory.stops(), [&](const Trajectory::Stop& stop) {
            return stop.feet.y == row.top && crumble.sharesColumns(trajectory.bodyAt(stop.feet));
        });
        if (first != trajectory.stops().end()) {
            const Tick breaks = first->from + tuning::kCrumbleBreakTicks;
            forecast.presses.add({row.piece, breaks, breaks + tuning::kCrumbleRegrowTicks});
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
            near->outward != 0 ? mayBeFerry && feet.y == near->at.y : mayBeStep && feet.y <= near->at.y;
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
        for (const Trajectory::Stop& later : spot->outward != 0 ? stops.subspan(at) : stops.last(0))
            if (const Unit way = later.feet.x - stop.feet.x; way * spot->outward > std::abs(extent))
                extent = way;
        forecast.halts.add({stop.feet, stop.from, stop.to,
                            static_cast<std::uint32_t>(spot - landmarks.boardingSpots().data()),
                            extent / kUnitsPerTile});
    }
}

GhostForecast forecastOf(const World& world, const Landmarks& landmarks, const Ghost& ghost, Realm realm)
{
    GhostForecast forecast;
    if (!ghost.isSolid())
        return forecast;
    const Tick arrival = expectedArrival(world, ghost, realm);
    const Trajectory trajectory{world, ghost, arrival, arrival + tuning::kGhostStandTicks};

    addPresses(world, landmarks, trajectory, forecast);
    addBreaks(world, landmarks, trajectory, forecast);
    addHalts(landmarks, trajectory, true, ghost.reflected, forecast);
    return forecast;
}

} // namespace

Trajectory::Trajectory(const World& world, const Ghost& ghost, Tick arrival, Tick last)
    : m_light(world.tuningOf(Actor::Light))
{
    const Tick first = std::min<Tick>(std::max<Tick>(ghost.age, 1), arrival);
    const Tick now = ghost.age;
    Point feet = ghost.path[first - 1];
    Box places{feet.x, feet.y, feet.x, feet.y};
    Stop* stop = m_stops.data();
    *stop = {feet, std::max(first - now, 0), 0};
    for (Tick age = first + 1; age <= arrival; ++age) {
        if (const Point next = ghost.path[age - 1]; next != feet) {
            feet = next;
            stop->to = age - now;
            *++stop = {feet, age - now, 0};
            places = places.united({feet.x, feet.y, feet.x, feet.y});
        }
    }
    stop->to = std::max(std::max(arrival - now, 0) + 1, last - now);
    m_size = static_cast<std::size_t>(stop - m_stops.data()) + 1;
    m_bounds = bodyAt({places.left, places.top}).united(bodyAt({places.right, places.bottom}));
}

void Trajectory::reflect(const Piece& shrine)
{
    const Unit sum = reflected({}, shrine).x;
    for (Stop& stop : std::span{m_stops.data(), m_size})
        stop.feet.x = sum - stop.feet.x;
    m_bounds = {sum - m_bounds.right, m_bounds.top, sum - m_bounds.left, m_bounds.bottom};
}

GhostForecast GhostForecast::after(Tick ticks) const
{
    GhostForecast later;
    for (const PlatePress& press : presses)
        if (press.to > ticks)
            later.presses.add({press.plate, std::max(press.from - ticks, 0), press.to - ticks});
    for (const GhostHalt& halt : halts)
        if (halt.to - ticks >= kShortestHalt)
            later.halts.add(
                {halt.feet, std::max(halt.from - ticks, 0), halt.to - ticks, halt.spot, halt.extent});
    return later;
}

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

GhostForecasts forecastsOf(const World& world, const Landmarks& landmarks, const State& state)
{
    GhostForecasts forecasts;
    for (const Ghost& ghost : state.ghosts)
        forecasts.add(forecastOf(world, landmarks, ghost, state.realm));
    return forecasts;
}

GhostForecasts forecastsOf(const World& world, const Landmarks& landmarks, const Run& run, const Run& before,
                           const GhostForecasts& known)
{
    const State& state = run.state;
    if (run.taken[Action::Mirror] != before.taken[Action::Mirror])
        return forecastsOf(world, landmarks, state);
    const Tick passed = state.tick - before.state.tick;
    const Ghosts& earlier = before.state.ghosts;
    GhostForecasts forecasts;
    for (const Ghost& ghost : state.ghosts) {
        const Ghost* same = std::ranges::find(earlier, ghost.age - passed, &Ghost::age);
        forecasts.add(same != earlier.end() && ghost.isSolid()
                          ? known.begin()[same - earlier.begin()].after(passed)
                          : forecastOf(world, landmarks, ghost, state.realm));
    }
    return forecasts;
}

MemoryForecaster::MemoryForecaster(const World& world, const Landmarks& landmarks, const State& state)
    : m_world(world),
      m_landmarks(landmarks),
      m_realm(state.realm),
      m_ghost{.path = state.memory, .arrival = static_cast<std::int16_t>(state.memory.size())},
      m_whole(world, m_ghost, m_ghost.arrival, m_ghost.arrival)
{
}

GhostForecast MemoryForecaster::plain() const
{
    bool isNearAVeil = false;
    if (m_world.has(trait::kStopsGhosts))
        m_world.spatialIndex().forEachIn(m_whole.bounds(), [&](PieceIndex index) {
            isNearAVeil = isNearAVeil || m_world.piece(index).has(trait::kStopsGhosts);
        });
    GhostForecast forecast;
    if (const Tick arrival = isNearAVeil ? expectedArrival(m_world, m_ghost, m_realm) : m_ghost.arrival;
        arrival < m_ghost.arrival)
        addPresses(m_world, m_landmarks, {m_world, m_ghost, arrival, arrival + tuning::kGhostStandTicks},
                   forecast);
    else
        addPresses(m_world, m_landmarks, m_whole, forecast);
    return forecast;
}

GhostForecast MemoryForecaster::at(PieceIndex shrine)
{
    GhostForecast forecast;
    m_whole.reflect(m_world.piece(shrine));
    addPresses(m_world, m_landmarks, m_whole, forecast);
    addBreaks(m_world, m_landmarks, m_whole, forecast);
    addHalts(m_landmarks, m_whole, false, true, forecast);
    m_whole.reflect(m_world.piece(shrine));
    return forecast;
}

} // namespace weaver::proof
