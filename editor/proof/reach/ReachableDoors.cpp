// The part of ReachableSet that decides which doors may open, and for whom.

#include "editor/proof/reach/PlateAssignment.h"
#include "editor/proof/reach/ReachableSet.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace weaver::proof {
namespace {

constexpr std::uint8_t kForThrows = 1U << kActorCount;
constexpr std::uint8_t kForAll = 2 * kForThrows - 1;

/// Past this many ways to spend the keys, or this weight of copies, a key is taken to open every door.
constexpr std::size_t kMostKeyChoices = 128;
constexpr std::int64_t kMostCopiedWeight = 600'000;

std::vector<std::uint32_t> sortedOnce(std::vector<std::uint32_t> numbers)
{
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

} // namespace

bool ReachableSet::mayBeSet(std::uint32_t flag) const
{
    if (flag >= m_model->world().wiring().lasting().end)
        return m_flagTouchers[flag] != 0;
    return m_from.flags.test(flag) || (!m_keepsOrder && m_flagTouchers[flag] != 0);
}

void ReachableSet::open(std::uint32_t flag)
{
    const Wiring& wiring = m_model->world().wiring();
    if (m_open[flag] == 0 && flag >= wiring.lockedDoors.first && flag < wiring.lockedDoors.end) {
        LockCount& count = m_locks[m_model->world().piece(wiring.owners[flag]).row];
        --count.spareKeys;
        --count.shutDoors;
    }
    m_open[flag] = kForAll;
}

void ReachableSet::noteChange(const Piece& piece, bool wasSet)
{
    const auto isIn = [&](BitRange flags) { return piece.flag >= flags.first && piece.flag < flags.end; };
    const Wiring& wiring = m_model->world().wiring();
    if (isIn(wiring.keys) && !wasSet && mayBeSet(piece.flag)) {
        ++m_locks[piece.row].spareKeys;
        m_changedLocks.push_back(piece.row);
    } else if (isIn(wiring.lockedDoors)) {
        m_touchedLocks.push_back(piece.flag);
    } else if (isIn({wiring.lastingTriggers.first, wiring.gates.end})) {
        m_changedChannels.push_back(piece.row);
    }
}

void ReachableSet::reviewEveryChannel()
{
    m_changedChannels.resize(m_model->world().wiring().channels.size());
    std::iota(m_changedChannels.begin(), m_changedChannels.end(), 0U);
}

bool ReachableSet::openFor(std::uint32_t flag, std::uint8_t who)
{
    const std::uint8_t before = m_open[flag];
    m_open[flag] |= who;
    return m_open[flag] != before;
}

bool ReachableSet::followThrows()
{
    const auto hits = [&](std::uint32_t index) {
        const Zone& line = m_model->space(Actor::Shadow).zone(index);
        if (!line.doors.allOpen([&](std::uint32_t flag) { return (m_open[flag] & kForThrows) != 0; }))
            return false;
        touch(line.piece, bitOf(Actor::Shadow));
        take(line.piece);
        return true;
    };
    return std::erase_if(m_shots, hits) > 0;
}

bool ReachableSet::followLocks()
{
    bool found = false;
    for (const std::uint32_t row : std::exchange(m_changedLocks, {})) {
        if (m_locks[row].shutDoors == 0 || m_locks[row].spareKeys < m_locks[row].shutDoors)
            continue;
        const BitRange doors = m_model->world().wiring().locks[row].doors;
        for (std::uint32_t flag = doors.first; flag < doors.end; ++flag)
            open(flag);
        found = true;
    }
    std::erase_if(m_touchedLocks, [&](std::uint32_t flag) { return m_open[flag] != 0; });
    return found;
}

std::vector<std::uint32_t> ReachableSet::keyChoices() const
{
    const World& world = m_model->world();
    std::vector<std::uint32_t> flags;
    for (const std::uint32_t flag : m_touchedLocks)
        if (m_open[flag] == 0 && m_flagTouchers[flag] != 0 &&
            m_locks[world.piece(world.wiring().owners[flag]).row].spareKeys > 0)
            flags.push_back(flag);
    return sortedOnce(std::move(flags));
}

bool ReachableSet::followChannels(Budget& budget)
{
    bool found = false;
    for (const std::uint32_t row : sortedOnce(std::exchange(m_changedChannels, {}))) {
        const std::int64_t plates = m_model->world().wiring().channels[row].momentary.size();
        if (budget.spend(1 + plates * (plates + std::ssize(m_model->doorsOf(row))) / 8))
            found = followChannel(row, budget) || found;
    }
    return found;
}

bool ReachableSet::followChannel(std::size_t row, Budget& budget)
{
    const World& world = m_model->world();
    const Channel& channel = world.wiring().channels[row];
    const auto entrant = [&](Actor actor) {
        return Entrant{actor, mayRideGhosts(actor), m_ghostFloors ? &*m_ghostFloors : nullptr};
    };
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
                maySlipIn(*m_model, m_ghostReach, world.wiring().owners[flag], entrant(actor)))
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
            return mayHoldAll(*m_model, m_ghostReach, channel, m_flagTouchers, entrant(actor), budget);
        });
        found = openFor(channel.all.flag, entered ? kForAll : kForThrows) || found;
    }
    return found;
}

std::optional<ReachableSet> expandOverKeyChoices(ReachableSet reached, Budget& budget, bool untilWin)
{
    struct Way {
        ReachableSet reached;
        std::vector<std::uint32_t> chosen;
    };
    std::vector<Way> ways;
    ways.push_back({std::move(reached), {}});
    std::set<std::vector<std::uint32_t>> seen;
    std::int64_t copied = 0;
    std::optional<ReachableSet> all;

    while (!ways.empty()) {
        Way way = std::move(ways.back());
        ways.pop_back();
        if (!way.reached.expand(budget, untilWin))
            return std::nullopt;
        if (untilWin && way.reached.mayWin())
            return std::move(way.reached);

        const std::vector<std::uint32_t> choices = way.reached.keyChoices();
        if (choices.empty()) {
            if (all)
                all->unite(way.reached);
            else
                all = std::move(way.reached);
            continue;
        }
        const std::int64_t weight = way.reached.copyCost() * std::ssize(choices);
        if (choices.size() == 1 || seen.size() > kMostKeyChoices || copied + weight > kMostCopiedWeight) {
            for (const std::uint32_t flag : choices) {
                way.reached.open(flag);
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
            ways.push_back({way.reached, std::move(chosen)});
            ways.back().reached.open(flag);
        }
    }
    return all;
}

} // namespace weaver::proof
