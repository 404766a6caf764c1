// The part of Flood that decides which doors may open, and for whom.

#include "editor/proof/reach/Flood.h"
#include "editor/proof/reach/Holders.h"

#include <algorithm>
#include <set>

namespace weaver::proof {
namespace {

constexpr std::uint8_t kForThrows = 1U << kActorCount;
constexpr std::uint8_t kForAll = 2 * kForThrows - 1;

/// Past this many ways to spend the keys, or this weight of copies, a key is taken to open every door.
constexpr std::size_t kMostKeyChoices = 128;
constexpr std::int64_t kMostCopiedWeight = 600'000;

} // namespace

bool Flood::mayBeSet(std::uint32_t flag) const
{
    if (flag >= m_terrain->world().wiring().lasting().end)
        return m_flagTouchers[flag] != 0;
    return m_from.flags.test(flag) || (!m_keepsOrder && m_flagTouchers[flag] != 0);
}

void Flood::open(std::uint32_t flag)
{
    m_open[flag] = kForAll;
}

bool Flood::openFor(std::uint32_t flag, std::uint8_t who)
{
    const std::uint8_t before = m_open[flag];
    m_open[flag] |= who;
    return m_open[flag] != before;
}

bool Flood::followThrows()
{
    const auto hits = [&](std::uint32_t index) {
        const Cover& line = m_terrain->space(Actor::Shadow).cover(index);
        if (!line.doors.allOpen([&](std::uint32_t flag) { return (m_open[flag] & kForThrows) != 0; }))
            return false;
        m_touchers[line.piece] |= bitOf(Actor::Shadow);
        m_flagTouchers[m_terrain->world().piece(line.piece).flag] |= bitOf(Actor::Shadow);
        take(line.piece);
        return true;
    };
    return std::erase_if(m_shots, hits) > 0;
}

int Flood::keysToSpare(const Lock& lock) const
{
    int keys = 0;
    for (std::uint32_t flag = lock.keys.first; flag < lock.keys.end; ++flag)
        keys += static_cast<int>(mayBeSet(flag));
    for (std::uint32_t flag = lock.doors.first; flag < lock.doors.end; ++flag)
        keys -= static_cast<int>(m_open[flag] != 0);
    return keys;
}

bool Flood::followLocks()
{
    bool found = false;
    for (const Lock& lock : m_terrain->world().wiring().locks) {
        const auto doors = std::span{m_open}.subspan(lock.doors.first, lock.doors.end - lock.doors.first);
        if (keysToSpare(lock) >= std::ranges::count(doors, 0))
            for (std::uint32_t flag = lock.doors.first; flag < lock.doors.end; ++flag)
                found = openFor(flag, kForAll) || found;
    }
    return found;
}

std::vector<std::uint32_t> Flood::choices() const
{
    std::vector<std::uint32_t> flags;
    for (const Lock& lock : m_terrain->world().wiring().locks)
        if (keysToSpare(lock) > 0)
            for (std::uint32_t flag = lock.doors.first; flag < lock.doors.end; ++flag)
                if (m_open[flag] == 0 && m_flagTouchers[flag] != 0)
                    flags.push_back(flag);
    return flags;
}

bool Flood::followChannel(std::size_t row, Budget& budget)
{
    const World& world = m_terrain->world();
    const Channel& channel = world.wiring().channels[row];
    int lasting = 0;
    for (std::uint32_t flag = channel.lasting.first; flag < channel.lasting.end; ++flag)
        lasting += static_cast<int>(mayBeSet(flag));
    int pressed = 0;
    std::uint8_t pressers = 0;
    std::uint8_t slippers = 0;
    for (std::uint32_t flag = channel.momentary.first; flag < channel.momentary.end; ++flag) {
        pressed += static_cast<int>(mayBeSet(flag));
        pressers |= m_flagTouchers[flag];
        for (const Actor actor : world.actors())
            if ((m_flagTouchers[flag] & bitOf(actor)) != 0 &&
                maySlipIn(*m_terrain, m_haunt, world.wiring().owners[flag], {actor, isBorne(actor)}))
                slippers |= bitOf(actor);
    }
    if (lasting + pressed == 0)
        return false;

    // A plate's door shuts as its presser leaves. So an actor gets in only if a ghost or another actor holds
    // the plate, another actor is inside any door of the channel, or the plate is a step from such a door.
    const int holders = pressers | m_flagTouchers[channel.any.flag] | m_flagTouchers[channel.all.flag];
    std::uint8_t who = lasting > 0 ? kForAll : kForThrows | slippers;
    for (const Actor actor : world.actors())
        if ((holders & ~bitOf(actor)) != 0)
            who |= bitOf(actor);
    bool found = openFor(channel.any.flag, who);

    if (lasting == channel.lasting.size() && pressed == channel.momentary.size() &&
        m_open[channel.all.flag] != kForAll) {
        // Once one actor is inside, it holds the doors for the others.
        const bool entered = std::ranges::any_of(world.actors(), [&](Actor actor) {
            return mayHoldAll(*m_terrain, m_haunt, channel, m_flagTouchers, {actor, isBorne(actor)}, budget);
        });
        found = openFor(channel.all.flag, entered ? kForAll : kForThrows) || found;
    }
    return found;
}

std::optional<Flood> floodEveryWay(Flood flood, Budget& budget, bool untilWin)
{
    struct Way {
        Flood flood;
        std::vector<std::uint32_t> chosen;
    };
    std::vector<Way> ways;
    ways.push_back({std::move(flood), {}});
    std::set<std::vector<std::uint32_t>> seen;
    std::int64_t copied = 0;
    std::optional<Flood> all;

    while (!ways.empty()) {
        Way way = std::move(ways.back());
        ways.pop_back();
        if (!way.flood.settle(budget, untilWin))
            return std::nullopt;
        if (untilWin && way.flood.mayWin())
            return std::move(way.flood);

        const std::vector<std::uint32_t> choices = way.flood.choices();
        if (choices.empty()) {
            if (all)
                all->unite(way.flood);
            else
                all = std::move(way.flood);
            continue;
        }
        const std::int64_t weight = way.flood.weight() * std::ssize(choices);
        if (choices.size() == 1 || seen.size() > kMostKeyChoices || copied + weight > kMostCopiedWeight) {
            for (const std::uint32_t flag : choices) {
                way.flood.open(flag);
                way.chosen.push_back(flag);
            }
            ways.push_back(std::move(way));
            continue;
        }
        copied += weight;
        budget.spend(weight / 4);
        for (const std::uint32_t flag : choices) {
            std::vector<std::uint32_t> chosen = way.chosen;
            chosen.push_back(flag);
            std::ranges::sort(chosen);
            if (!seen.insert(chosen).second)
                continue;
            ways.push_back({way.flood, std::move(chosen)});
            ways.back().flood.open(flag);
        }
    }
    return all;
}

} // namespace weaver::proof
