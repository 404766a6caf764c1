#include "editor/proof/search/echo/Promise.h"

#include "shared/sim/Echoes.h"

#include <algorithm>

namespace weaver::proof {
namespace {

using tuning::pixels;

/// Longer than a running ghost presses a plate of two cells.
constexpr Tick kLongPress = 28;
/// Time enough to get on.
constexpr Tick kShortestHalt = 14;

Box bodyAt(Point feet)
{
    return Box::standingAt(feet, tuning::of(Actor::Light).width, tuning::of(Actor::Light).height);
}

/// The places that a ghost has still to go through, with each halt as one.
class Itinerary {
public:
    struct Stop {
        Point feet;
        Tick from;
        Tick to;
    };

    /// `last` is the age up to which it counts.
    Itinerary(const Ghost& ghost, Tick arrival, Tick last, const Piece* shrine)
    {
        for (Tick age = std::min<Tick>(std::max<Tick>(ghost.age, 1), arrival); age <= arrival; ++age) {
            const Point feet =
                shrine != nullptr ? reflected(ghost.path[age - 1], *shrine) : ghost.path[age - 1];
            const Tick time = std::max(age - ghost.age, 0);
            if (m_size > 0 && m_stops[m_size - 1].feet == feet) {
                m_stops[m_size - 1].to = time + 1;
                continue;
            }
            m_cover = m_size == 0 ? bodyAt(feet) : m_cover.united(bodyAt(feet));
            m_stops[m_size++] = {feet, time, time + 1};
        }
        m_stops[m_size - 1].to = std::max(m_stops[m_size - 1].to, last - ghost.age);
    }

    std::span<const Stop> stops() const { return {m_stops.data(), m_size}; }
    const Box& cover() const { return m_cover; }

private:
    std::array<Stop, tuning::kMemoryTicks> m_stops;
    std::size_t m_size = 0;
    Box m_cover;
};

void addPresses(const World& world, const Landmarks& marks, const Itinerary& itinerary, Promise& promise)
{
    for (const PieceIndex index : marks.plates()) {
        const Box& plate = world.piece(index).box;
        if (plate.left >= itinerary.cover().right)
            break;
        if (!plate.overlaps(itinerary.cover()))
            continue;
        Press press{index, 0, -1};
        for (const Itinerary::Stop& stop : itinerary.stops()) {
            if (!plate.overlaps(bodyAt(stop.feet)))
                continue;
            if (stop.from > press.to && press.to >= 0)
                promise.presses.add(press);
            press = {index, stop.from > press.to ? stop.from : press.from, stop.to};
        }
        if (press.to >= 0)
            promise.presses.add(press);
    }
    std::ranges::sort(promise.presses, {},
                      [](const Press& press) { return std::pair{press.from, press.plate}; });
}

void addBreaks(const World& world, const Landmarks& marks, const Itinerary& itinerary, Promise& promise)
{
    for (const PieceIndex index : marks.lids()) {
        const Box& lid = world.piece(index).box;
        if (!lid.sharesColumns(itinerary.cover()))
            continue;
        const auto first = std::ranges::find_if(itinerary.stops(), [&](const Itinerary::Stop& stop) {
            return stop.feet.y == lid.top && lid.sharesColumns(bodyAt(stop.feet));
        });
        if (first != itinerary.stops().end()) {
            const Tick breaks = first->from + tuning::kCrumbleBreakTicks;
            promise.presses.add({index, breaks, breaks + tuning::kCrumbleRegrowTicks});
        }
    }
}

/// The nearest that suits a halt there, or null. Only the last halt can be a step, and only a reflection a
/// ferry.
const Mooring* mooringAt(const Landmarks& marks, Point feet, bool mayBeStep, bool mayBeFerry)
{
    constexpr Unit kNear = pixels(12);
    const Mooring* nearest = nullptr;
    const auto distance = [&](const Mooring& mooring) { return lengthSquared(mooring.at - feet); };
    for (auto near = std::ranges::lower_bound(marks.moorings(), feet.x - kNear, {},
                                              [](const Mooring& mooring) { return mooring.at.x; });
         near != marks.moorings().end() && near->at.x <= feet.x + kNear; ++near) {
        const bool suits =
            near->isFerry ? mayBeFerry && feet.y == near->at.y : mayBeStep && feet.y <= near->at.y;
        if (suits && (nearest == nullptr || distance(*near) < distance(*nearest)))
            nearest = &*near;
    }
    return nearest;
}

void addBerths(const Landmarks& marks, const Itinerary& itinerary, bool stands, bool isReflected,
               Promise& promise)
{
    const std::span<const Itinerary::Stop> stops = itinerary.stops();
    for (std::size_t at = 0; at < stops.size(); ++at) {
        const Itinerary::Stop& stop = stops[at];
        if (stop.to - stop.from < kShortestHalt)
            continue;
        const Mooring* mooring = mooringAt(marks, stop.feet, stands && at + 1 == stops.size(), isReflected);
        if (mooring == nullptr)
            continue;
        Unit extent = mooring->at.y - stop.feet.y;
        for (const Itinerary::Stop& later : mooring->isFerry ? stops.subspan(at) : stops.last(0))
            if (const Unit way = later.feet.x - stop.feet.x; std::abs(way) > std::abs(extent))
                extent = way;
        promise.berths.add({stop.feet, stop.from, stop.to,
                            static_cast<std::uint32_t>(mooring - marks.moorings().data()),
                            extent / kUnitsPerTile});
    }
}

} // namespace

Tick Promise::timeLeft() const
{
    return (presses.empty() ? 0 : std::ranges::max_element(presses, {}, &Press::to)->to) +
           (berths.empty() ? 0 : std::ranges::max_element(berths, {}, &Berth::to)->to);
}

void Promise::addGistOfPresses(Hasher& hasher) const
{
    if (presses.empty())
        return;
    const auto rank = [](const Press& press) { return std::pair{press.to - press.from, press.from}; };
    // A sum, because their order is left out.
    Hash sum = 0;
    for (const Press& press : presses) {
        const auto outlasts = [&](const Press& other) {
            return other.plate == press.plate &&
                   (rank(other) > rank(press) || (rank(other) == rank(press) && &other < &press));
        };
        if (std::ranges::none_of(presses, outlasts))
            sum += Hasher{}.add(press.plate).add(press.to - press.from >= kLongPress).value();
    }
    hasher.add(sum).add(std::ranges::max_element(presses, {}, &Press::to)->plate);
}

void Promise::addBestBerth(Hasher& hasher) const
{
    if (berths.empty())
        return;
    const Berth* best =
        std::ranges::max_element(berths, {}, [](const Berth& berth) { return std::abs(berth.extent); });
    hasher.add(best->mooring).add(best->extent);
}

void Promise::addInFull(Hasher& hasher, Tick grain) const
{
    for (const Press& press : presses)
        hasher.add(press.plate).add(press.from / grain).add(press.to / grain);
    for (const Berth& berth : berths)
        hasher.add(berth.mooring).add(berth.extent).add(berth.to / grain);
}

Promise promiseOf(const World& world, const Landmarks& marks, const Ghost& ghost, Realm realm)
{
    Promise promise;
    if (!ghost.isSolid())
        return promise;
    const Tick arrival = expectedArrival(world, ghost, realm);
    const Itinerary itinerary{ghost, arrival, arrival + tuning::kGhostStandTicks, nullptr};

    addPresses(world, marks, itinerary, promise);
    if (ghost.reflected)
        addBreaks(world, marks, itinerary, promise);
    addBerths(marks, itinerary, true, ghost.reflected, promise);
    return promise;
}

Promise promiseOfMemory(const World& world, const Landmarks& marks, const State& state, PieceIndex shrine)
{
    Promise promise;
    if (state.memory.empty())
        return promise;
    const Piece* mirror = shrine != kNoPiece ? &world.piece(shrine) : nullptr;
    const Ghost ghost{.path = state.memory, .arrival = static_cast<std::int16_t>(state.memory.size())};
    const Tick arrival = mirror == nullptr ? expectedArrival(world, ghost, state.realm) : ghost.arrival;
    const Tick stand = arrival < ghost.arrival ? tuning::kGhostStandTicks : 0;
    const Itinerary itinerary{ghost, arrival, arrival + stand, mirror};
    addPresses(world, marks, itinerary, promise);
    if (mirror != nullptr) {
        addBreaks(world, marks, itinerary, promise);
        addBerths(marks, itinerary, false, true, promise);
    }
    return promise;
}

} // namespace weaver::proof
