#include "editor/proof/search/GreedySearch.h"

#include <algorithm>

namespace weaver::proof {
namespace {

// Estimates are in ticks. One step of the plan costs more than the way to any subgoal.
constexpr int kPlanStepCost = 50'000;
constexpr int kWrongActorCost = 150;
constexpr int kUnsafeIdleCost = 300;
constexpr int kNoPolicyCost = 1 << 28;
constexpr int kExpansionCost = 30;
constexpr int kLongestPlan = 5000;
constexpr int kMostPlanGrowth = 1000;

/// After this many expansions without a new best, every other one goes to the least expanded bucket.
constexpr int kStallExpansions = 12;
constexpr std::size_t kNodesInABucket = 4;
constexpr int kSampledMoves = 10;
/// An exploring search is done when each bucket has been expanded this often.
constexpr int kExpansionsToExplore = 4;
/// Past this it keeps no new states.
constexpr std::size_t kMostBytes = 100'000'000;

} // namespace

GreedySearch::GreedySearch(const SearchProblem& problem, const NavGraphs* graphs, GreedyOptions options)
    : Search(options.damage ? "greedy with damage" : "greedy", problem),
      m_graphs(graphs),
      m_options(std::move(options)),
      m_random(m_options.seed),
      m_goal(goalPointOf(problem))
{
    if (graphs != nullptr)
        m_heuristic.emplace(*graphs, m_options.damage);
}

void GreedySearch::forEachState(const StateVisitor& visit) const
{
    for (const Bucket& bucket : m_buckets)
        for (const Node& node : bucket.nodes)
            visit(node.run, node.edge);
}

std::vector<InputRun> GreedySearch::inputsTo(std::uint32_t node) const
{
    return node == 0 ? std::vector<InputRun>{} : inputsOf(m_edges, m_edges[node].parent, m_edges[node].move);
}

bool GreedySearch::step(Budget& budget)
{
    if (m_buckets.empty()) {
        Node root{{m_problem.start()}};
        evaluate(root, nullptr, budget);
        if (budget.exhausted())
            return false;
        m_edges.emplace_back();
        m_bucketIndex[bucketOf(root)] = 0;
        m_buckets.push_back({{root}});
        enqueue(0);
    }
    if (!budget.spend(m_problem.tickCost()))
        return false;
    const bool stalled = ++m_sinceBest > kStallExpansions;
    const bool explores = m_hasWon || (stalled && m_sinceBest % 2 == 0);
    const auto bucket = pop(explores ? m_byExpansions : m_byEstimate);
    if (!bucket || (m_options.visit && explores && m_buckets[*bucket].expansions >= kExpansionsToExplore))
        return false;
    expand(*bucket, explores, budget);
    return true;
}

void GreedySearch::enqueue(std::uint32_t index)
{
    const Bucket& bucket = m_buckets[index];
    const int estimate = std::ranges::min_element(bucket.nodes, {}, &Node::estimate)->estimate;
    m_byEstimate.emplace(estimate + std::int64_t{kExpansionCost} * bucket.expansions, index,
                         bucket.expansions);

    // Where the heuristic sees a dead end it is nearly always right, so such a bucket waits.
    const int tried =
        (bucket.triedBasic ? bucket.expansions : 0) + (estimate >= kNoPolicyCost && !m_options.visit ? 2 : 0);
    m_byExpansions.emplace((std::int64_t{tried} << 32) + (m_options.visit ? 0 : estimate), index,
                           bucket.expansions);
}

std::optional<std::uint32_t> GreedySearch::pop(OpenList& list)
{
    // The open list that is not in use fills with stale entries.
    if (m_byEstimate.size() + m_byExpansions.size() > 8 * m_buckets.size() + 1024) {
        m_byEstimate = {};
        m_byExpansions = {};
        for (std::uint32_t bucket = 0; bucket < m_buckets.size(); ++bucket)
            enqueue(bucket);
    }
    while (!list.empty()) {
        const auto [order, bucket, expansions] = list.top();
        list.pop();
        if (expansions == m_buckets[bucket].expansions)
            return bucket;
    }
    return std::nullopt;
}

void GreedySearch::expand(std::uint32_t index, bool explores, Budget& budget)
{
    Bucket& bucket = m_buckets[index];
    auto chosen = std::ranges::min_element(
        bucket.nodes, {}, [](const Node& node) { return std::pair{node.triedPreferred, node.estimate}; });
    if (chosen->triedPreferred)
        chosen = bucket.nodes.begin() + static_cast<std::ptrdiff_t>(m_random.next() % bucket.nodes.size());
    const bool prefers = !std::exchange(chosen->triedPreferred, true) && chosen->policy != nullptr;
    const Node node = *chosen;
    const PlatformSuccessors successors{m_problem, m_graphs, node.run.state, m_options.damage};

    bool advanced = false;
    if (prefers) {
        Moves moves = successors.preferred(*node.policy, *node.link);
        if (m_options.seed != 0 && !moves.empty() && m_random.oneIn(3))
            std::swap(moves.front(), moves[m_random.next() % moves.size()]);
        advanced =
            std::ranges::any_of(moves, [&](const Move& move) { return tryMove(node, move, true, budget); });
    }
    if (explores || !prefers || (!advanced && bucket.expansions > 0)) {
        const bool basic = !std::exchange(bucket.triedBasic, true);
        for (const Move& move : basic ? successors.basic() : successors.sampled(m_random, kSampledMoves))
            tryMove(node, move, false, budget);
    }
    ++bucket.expansions;
    ++m_statistics.expanded;
    enqueue(index);
}

bool GreedySearch::tryMove(const Node& from, const Move& move, bool isPreferred, Budget& budget)
{
    if (m_route || budget.exhausted())
        return false;
    constexpr std::int64_t kBookkeepingTicks = 16;
    budget.spend(kBookkeepingTicks * m_problem.tickCost());
    Player player = generate(from.run, move, m_options.damage, budget);
    if (player.status == RunStatus::Won && m_options.visit)
        m_hasWon = true;
    else if (player.status == RunStatus::Won)
        m_route = inputsOf(m_edges, from.edge, move);
    if (player.status != RunStatus::Playing || isFull())
        return player.status == RunStatus::Won;
    Node node{std::move(player.run)};

    // A jump that misses its platform only passes the time. A person would wait instead.
    if (isPreferred && move.jumpTicks > 0 && node.run.hurts == from.run.hurts &&
        m_heuristic->missedRide(*from.policy, *from.link, node.run.state))
        return false;
    evaluate(node, &from, budget);
    if (budget.exhausted())
        return false;
    const auto [entry, isNew] = m_bucketIndex.try_emplace(bucketOf(node), m_buckets.size());
    if (isNew && m_options.visit &&
        !m_options.visit(from.run, node.run, [&] { return inputsOf(m_edges, from.edge, move); })) {
        m_bucketIndex.erase(entry);
        return false;
    }
    std::vector<Node>& nodes = (isNew ? m_buckets.emplace_back() : m_buckets[entry->second]).nodes;
    if (std::ranges::any_of(nodes, [&](const Node& known) {
            const State& state = node.run.state;
            return known.run.state.actors == state.actors && known.run.state.hearts >= state.hearts &&
                   (known.run.state.tick == state.tick || m_problem.world().paths().empty());
        }))
        return false;
    if (nodes.size() == kNodesInABucket && !m_random.oneIn(4))
        return false;

    const int estimate = node.estimate;
    node.edge = static_cast<std::uint32_t>(m_edges.size());
    m_edges.push_back({from.edge, move});
    ++m_statistics.stored;
    if (nodes.size() < kNodesInABucket) {
        nodes.push_back(std::move(node));
        ++m_nodeCount;
    } else {
        // The first node stays, since its path is the shortest.
        nodes[1 + m_random.next() % (kNodesInABucket - 1)] = std::move(node);
    }
    if (isNew)
        enqueue(entry->second);
    if (estimate < m_bestEstimate) {
        m_bestEstimate = estimate;
        m_sinceBest = 0;
    }
    return isNew && estimate < from.estimate;
}

void GreedySearch::evaluate(Node& node, const Node* parent, Budget& budget)
{
    const State& state = node.run.state;
    node.progress = progressOf(m_problem, node.run, m_options.damage);
    if (m_heuristic) {
        const Policy* before = parent != nullptr ? parent->policy : nullptr;
        const bool arrived = before != nullptr && m_heuristic->hasArrived(*before, state);
        bool leftRegion = false;
        if (before != nullptr && !arrived && node.progress == parent->progress &&
            node.run.hurts == parent->run.hurts && state.active == before->actor) {
            node.policy = before;
            node.link = m_heuristic->nextLink(*before, state);
            leftRegion =
                node.link != nullptr && m_heuristic->hasLeftRegion(*before, *parent->link, *node.link);
            if (leftRegion)
                node.link = nullptr;
        }
        if (node.link == nullptr) {
            node.policy = m_heuristic->policyFrom(node.run, budget);
            node.link = node.policy != nullptr ? m_heuristic->nextLink(*node.policy, state) : nullptr;
        }
        node.planGrowth = parent != nullptr ? parent->planGrowth : 0;
        if (before != nullptr && node.link != nullptr) {
            // A plan may grow as it is followed. Following it must never make the estimate worse,
            // not even when a one-way drop makes the actors change parts.
            const bool same = node.policy->target == before->target && node.policy->actor == before->actor;
            const int growth = node.policy->planLength - before->planLength;
            if (same || arrived || leftRegion)
                node.planGrowth =
                    std::min(kMostPlanGrowth, node.planGrowth + std::max(0, same ? growth : growth + 1));
        }
    }
    if (node.link == nullptr) {
        const Point way = m_goal - state.actor(state.active).feet;
        node.policy = nullptr;
        node.estimate = kNoPolicyCost +
                        (std::abs(way.x) + std::abs(way.y)) / m_problem.world().tuningOf(state.active).run;
        return;
    }
    node.estimate = (std::min(node.policy->planLength, kLongestPlan) - node.planGrowth) * kPlanStepCost +
                    m_heuristic->ticksLeft(*node.policy, *node.link, state) +
                    (state.active == node.policy->actor ? 0 : kWrongActorCost);
    if (m_problem.allows(Action::Mirror) && m_problem.allows(Action::Swap) &&
        isIdleActorUnsafe(m_problem.world(), state))
        node.estimate += kUnsafeIdleCost;
}

Hash GreedySearch::bucketOf(const Node& node) const
{
    const State& state = node.run.state;
    const World& world = m_problem.world();
    const Point feet = state.actor(state.active).feet;
    Hasher hasher;
    hasher.add(node.progress).add(indexOf(state.active)).add(state.realm == Realm::Mirror);
    hasher.add(feet.x / kUnitsPerTile).add(feet.y / (kUnitsPerTile / 2));
    if (node.policy != nullptr)
        hasher.add(node.policy->target).add(indexOf(node.policy->actor));
    if (m_options.visit)
        hasher.add(state.checkpoint);
    if (m_options.damage)
        hasher.add(state.hearts == 1).add(state.blinkTicks > 0);
    for (const Actor other : world.actors()) {
        if (other == state.active)
            continue;
        // The idle actor's footing matters, since a flip may take its floor away.
        hasher.add(m_graphs != nullptr ? m_graphs->areaOf(state, other) : 0);
        hasher.add(state.actor(other).grounded).add(isIdleActorUnsafe(world, state));
        if (!m_options.visit)
            hasher.add(state.actor(other).feet.y / kUnitsPerTile);
    }

    if (world.paths().empty() && world.lanterns().empty())
        return hasher.value();
    const Surroundings around = surroundingsOf(world, state);
    std::int64_t grain = std::int64_t{kUnitsPerTile} * kTicksPerSecond;
    for (const Path* path : around.paths) {
        if (path != nullptr)
            hasher.add(path->phaseAt(state.tick) / (m_options.visit ? 3 * grain : grain));
        grain *= 3;
    }
    if (const LanternState* lantern = around.lantern)
        hasher.add((lantern->x - feet.x) / (3 * kUnitsPerTile)).add(lantern->mode == LanternMode::Stunned);
    return hasher.value();
}

bool GreedySearch::isFull() const
{
    const std::size_t perNode = sizeof(Node) + allocatedBytesOf(m_problem.start());
    constexpr std::size_t kPerBucket = sizeof(Bucket) + 10 * sizeof(OpenEntry);
    return m_nodeCount * perNode + m_buckets.size() * kPerBucket + m_edges.size() * sizeof(Edge) +
               (m_heuristic ? m_heuristic->bytes() : 0) >
           kMostBytes;
}

} // namespace weaver::proof
