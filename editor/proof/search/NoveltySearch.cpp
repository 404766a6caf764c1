#include "editor/proof/search/NoveltySearch.h"

#include "editor/proof/problem/Surroundings.h"

#include <algorithm>

namespace weaver::proof {
namespace {

constexpr int kCastPenalty = 60;
constexpr int kMovePenalty = 4;
constexpr int kSampledMovePenalty = 120;
constexpr int kRespawnPenalty = 1200;
/// What judging a state's novelty costs, in ticks.
constexpr std::int64_t kNoveltyTicks = 24;
/// A partition is given about this much at a time.
constexpr std::int64_t kStepTicks = 1500;
/// A tier's work counts this many times. The last figure is for moves drawn at random.
constexpr std::array<std::int64_t, Novelty::kTiers + 1> kTierWeights{0, 1, 1, 3, 6, 12};
/// The work of a partition whose open lists are empty counts this many times.
constexpr std::int64_t kIdleWeight = 24;
/// States of the tiers before this are kept for moves drawn at random.
constexpr std::size_t kKeptTiers = 2;
/// A leap that has failed this often, and never worked, is not tried again.
constexpr int kMostFailures = 6;
/// Past this it keeps no states of the finest tier, and past half as much again no new ones at all.
constexpr std::size_t kMostNodeBytes = 100'000'000;

} // namespace

NoveltySearch::NoveltySearch(const SearchProblem& problem, const Landmarks& landmarks, std::uint64_t seed)
    : Search("novelty", problem),
      m_landmarks(landmarks),
      m_successors(problem, landmarks),
      m_novelty(problem, landmarks),
      m_random(seed),
      m_shuffles(seed != 0),
      m_goal(goalPointOf(problem))
{
    insert({.run = std::make_unique<Run>(Run{problem.start()})}, false);
}

void NoveltySearch::forEachState(const StateVisitor& visit) const
{
    for (NodeIndex index = 0; index < m_nodes.size(); ++index)
        if (m_nodes[index].run)
            visit(*m_nodes[index].run, index);
}

std::vector<InputRun> NoveltySearch::inputsTo(std::uint32_t node) const
{
    return node == 0 ? std::vector<InputRun>{} : inputsOf(m_nodes, m_nodes[node].parent, m_nodes[node].move);
}

bool NoveltySearch::step(Budget& budget)
{
    if (!budget.spend(1 + std::ssize(m_ranking) / 16))
        return false;
    Partition& partition = choosePartition();
    const std::int64_t before = budget.spent();
    while (!m_route && budget.spend(1) && budget.spent() - before < kStepTicks)
        expandNext(partition, budget);
    const bool idle =
        std::ranges::all_of(partition.tiers, [](const Tier& tier) { return tier.open.empty(); });
    partition.work += (budget.spent() - before) * (idle ? kIdleWeight : 1);
    return true;
}

NoveltySearch::Partition& NoveltySearch::choosePartition()
{
    Partition* chosen = m_ranking.front();
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    std::int64_t weight = 2;
    for (Partition* partition : m_ranking) {
        // A partition with very novel states goes sooner, however much work it has had.
        const auto hasAny = [&](std::size_t tier) { return !partition->tiers[tier].open.empty(); };
        const std::int64_t urgency = hasAny(0) || hasAny(1) ? 4 : hasAny(2) ? 3 : 1;
        const std::int64_t load = (partition->work + kStepTicks) * weight++ / urgency;
        if (load < least) {
            least = load;
            chosen = partition;
        }
    }
    return *chosen;
}

void NoveltySearch::expandNext(Partition& partition, Budget& budget)
{
    std::size_t chosen = Novelty::kTiers;
    std::int64_t least = (partition.randomWork + kStepTicks) * kTierWeights.back();
    for (std::size_t tier = Novelty::kTiers; tier-- > 0;) {
        const std::int64_t load = partition.tiers[tier].work * kTierWeights[tier];
        if (!partition.tiers[tier].open.empty() && load <= least) {
            least = load;
            chosen = tier;
        }
    }

    ++m_statistics.expanded;
    const std::int64_t before = budget.spent();
    if (chosen == Novelty::kTiers) {
        const NodeIndex from = partition.kept[m_random.next() % partition.kept.size()];
        const State& state = m_nodes[from].run->state;
        // Damage is the last resort. It empties the memory, and takes every actor to the checkpoint.
        const bool givesUp =
            m_nodes[from].run->hurts == 0 && !m_problem.world().rules().hearts && m_random.oneIn(200);
        tryMove(from,
                givesUp ? Move{.steering = Steering::Exact, .tap = {Button::Respawn}}
                        : m_successors.sampled(state, m_random),
                givesUp ? kRespawnPenalty : kSampledMovePenalty, budget);
        partition.randomWork += budget.spent() - before;
        return;
    }
    Tier& tier = partition.tiers[chosen];
    const NodeIndex index = tier.open.top().second;
    tier.open.pop();
    expand(index, budget);
    tier.work += budget.spent() - before;
    if (budget.exhausted()) {
        tier.open.emplace(m_nodes[index].cost, index);
    } else if (!std::ranges::binary_search(partition.kept, index)) {
        m_nodes[index].run.reset();
        --m_runsHeld;
    }
}

void NoveltySearch::expand(NodeIndex index, Budget& budget)
{
    const State& state = m_nodes[index].run->state;
    const Point feet = state.actor(state.active).feet;
    Hasher here;
    here.add(m_landmarks.of(feet).value_or(0)).add(indexOf(state.active)).add(state.realm == Realm::Mirror);
    for (const BitRange doors : {m_problem.world().wiring().gates, m_problem.world().wiring().lockedDoors})
        state.flags.forEachSet(doors, [&](std::uint32_t flag) { here.add(flag); });

    budget.spend(kNoveltyTicks);
    for (const EchoMove& successor : m_successors.from(state)) {
        LeapRecord* record =
            successor.leap != 0 ? &m_leaps[Hasher{here}.add(successor.leap).value()] : nullptr;
        if (record != nullptr && !record->succeeded && record->failures >= kMostFailures)
            continue;
        const std::optional<Point> end = tryMove(index, successor.move, kMovePenalty, budget);
        if (m_route || budget.exhausted())
            return;
        if (record == nullptr)
            continue;
        const bool arrived =
            end && m_landmarks.floors().at(*end) == m_landmarks.floors().at(successor.move.aim);
        record->succeeded = record->succeeded || arrived;
        record->failures += arrived ? 0 : 1;
    }
}

std::optional<Point> NoveltySearch::tryMove(NodeIndex from, const Move& move, int penalty, Budget& budget)
{
    const Node& parent = m_nodes[from];
    // Damage is ruled out below, so that a move which wins as it hurts still counts.
    Player player = generate(*parent.run, move, true, budget);
    Run& run = player.run;
    if (player.status == RunStatus::Won)
        m_route = inputsOf(m_nodes, from, move);
    if (player.status != RunStatus::Playing ||
        (run.hurts > parent.run->hurts && !move.tap.has(Button::Respawn)))
        return std::nullopt;

    budget.spend(kNoveltyTicks);
    const Point feet = run.state.actor(run.state.active).feet;
    const int casts = run.taken[Action::Cast] - parent.run->taken[Action::Cast];
    penalty += m_shuffles ? m_random.between(0, kCastPenalty / 2) : 0;
    const int cost = parent.cost + run.state.tick - parent.run->state.tick + casts * kCastPenalty + penalty;
    insert({from, cost, parent.passed, move, std::make_unique<Run>(std::move(run))},
           penalty >= kSampledMovePenalty);
    return feet;
}

void NoveltySearch::insert(Node node, bool isSampled)
{
    const auto [tier, key, timeLeft] = m_novelty.evaluate(*node.run, isSampled, node.passed);
    if (tier == Novelty::kTiers ||
        (tier > 0 && bytes() > (tier + 1 == Novelty::kTiers ? kMostNodeBytes : kMostNodeBytes * 3 / 2)))
        return;
    const auto [entry, isNew] = m_partitions.try_emplace(key);
    Partition& partition = entry->second;
    if (isNew) {
        partition.distance = distanceOf(*node.run);
        m_ranking.insert(std::ranges::upper_bound(m_ranking, partition.distance, {}, &Partition::distance),
                         &partition);
    }
    const auto index = static_cast<NodeIndex>(m_nodes.size());
    // The time that its ghosts have left is taken off the cost, so a wait for a longer ghost is free.
    partition.tiers[tier].open.emplace(node.cost - timeLeft, index);
    if (tier < kKeptTiers || partition.kept.empty())
        partition.kept.push_back(index);
    m_statistics.stored = index;
    m_nodes.push_back(std::move(node));
    ++m_runsHeld;
}

std::int64_t NoveltySearch::distanceOf(const Run& run) const
{
    constexpr std::int64_t kFar = std::int64_t{1} << 32;
    const State& state = run.state;
    std::int64_t distance = -kFar * state.flags.count(m_problem.progressFlags());
    for (const Actor actor : m_problem.world().actors()) {
        const Point way = m_goal - state.actor(actor).feet;
        distance += std::abs(way.x) + std::abs(way.y);
    }
    return distance;
}

std::size_t NoveltySearch::bytes() const
{
    const std::size_t perRun =
        sizeof(Run) + tuning::kMemoryTicks * sizeof(Point) * 3 / 2 + allocatedBytesOf(m_problem.start());
    return m_runsHeld * perRun + m_nodes.size() * sizeof(Node) + m_novelty.bytes();
}

} // namespace weaver::proof
