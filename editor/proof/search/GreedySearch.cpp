#include "editor/proof/search/GreedySearch.h"

#include <algorithm>

namespace weaver::proof {
namespace {

// Scores are in ticks. A step of the plan outweighs any way to the next.
constexpr int kStepScore = 50'000;
constexpr int kWrongActorScore = 150;
constexpr int kBadParkingScore = 300;
constexpr int kNoPolicyScore = 1 << 28;
constexpr int kTurnScore = 30;
constexpr int kMostSteps = 5000;
constexpr int kMostCredit = 1000;

/// Turns without a new best, after which every other one goes to the least tried bucket.
constexpr int kPatience = 12;
constexpr std::size_t kNodesInABucket = 4;
constexpr int kRandomMovesATurn = 10;
/// An exploring search is done when each bucket has had this many.
constexpr int kTurnsToExplore = 4;
/// Past this it keeps no new states.
constexpr std::size_t kMostBytes = 100'000'000;

} // namespace

GreedySearch::GreedySearch(const SearchProblem& problem, const NavGraphs* graphs, GreedyOptions options)
    : m_problem(problem),
      m_graphs(graphs),
      m_options(std::move(options)),
      m_random(m_options.seed),
      m_goal(goalPointOf(problem))
{
    if (graphs != nullptr)
        m_heuristic.emplace(*graphs, m_options.damage);
}

std::optional<std::vector<InputRun>> GreedySearch::run(Budget& budget)
{
    if (m_buckets.empty()) {
        Node root{{m_problem.start()}};
        if (m_problem.judge(root.run) == Standing::Won)
            return std::vector<InputRun>{};
        assess(root, nullptr, budget);
        if (budget.exhausted())
            return std::nullopt;
        m_trails.emplace_back();
        m_bucketIndex[bucketOf(root)] = 0;
        m_buckets.push_back({{root}});
        enqueue(0);
    }
    while (!m_route && budget.spend(m_problem.tickCost())) {
        const bool stalled = ++m_turnsSinceBest > kPatience;
        const bool widens = m_hasWon || (stalled && m_turnsSinceBest % 2 == 0);
        const auto bucket = takeFrom(widens ? m_leastTried : m_nearest);
        if (!bucket || (m_options.visit && widens && m_buckets[*bucket].turns >= kTurnsToExplore))
            break;
        takeTurn(*bucket, widens, budget);
    }
    return std::exchange(m_route, std::nullopt);
}

void GreedySearch::enqueue(std::uint32_t index)
{
    const Bucket& bucket = m_buckets[index];
    const int score = std::ranges::min_element(bucket.nodes, {}, &Node::score)->score;
    m_nearest.emplace(score + std::int64_t{kTurnScore} * bucket.turns, index, bucket.turns);

    // Where the guide sees no way on, it is nearly always right.
    const int tried =
        (bucket.triedPlain ? bucket.turns : 0) + (score >= kNoPolicyScore && !m_options.visit ? 2 : 0);
    m_leastTried.emplace((std::int64_t{tried} << 32) + (m_options.visit ? 0 : score), index, bucket.turns);
}

std::optional<std::uint32_t> GreedySearch::takeFrom(Queue& queue)
{
    // The queue that is not in use fills with tickets that are out of date.
    if (m_nearest.size() + m_leastTried.size() > 8 * m_buckets.size() + 1024) {
        m_nearest = {};
        m_leastTried = {};
        for (std::uint32_t bucket = 0; bucket < m_buckets.size(); ++bucket)
            enqueue(bucket);
    }
    while (!queue.empty()) {
        const auto [order, bucket, turns] = queue.top();
        queue.pop();
        if (turns == m_buckets[bucket].turns)
            return bucket;
    }
    return std::nullopt;
}

void GreedySearch::takeTurn(std::uint32_t index, bool thorough, Budget& budget)
{
    Bucket& bucket = m_buckets[index];
    auto chosen = std::ranges::min_element(
        bucket.nodes, {}, [](const Node& node) { return std::pair{node.followed, node.score}; });
    if (chosen->followed)
        chosen = bucket.nodes.begin() + static_cast<std::ptrdiff_t>(m_random.next() % bucket.nodes.size());
    const bool follows = !std::exchange(chosen->followed, true) && chosen->policy != nullptr;
    const Node node = *chosen;
    const PlatformSuccessors successors{m_problem, m_graphs, node.run.state, m_options.damage};

    bool advanced = false;
    if (follows) {
        Moves moves = successors.guided(*node.policy, *node.link);
        if (m_options.seed != 0 && !moves.empty() && m_random.oneIn(3))
            std::swap(moves.front(), moves[m_random.next() % moves.size()]);
        advanced =
            std::ranges::any_of(moves, [&](const Move& move) { return tryMove(node, move, true, budget); });
    }
    if (thorough || !follows || (!advanced && bucket.turns > 0)) {
        const bool plain = !std::exchange(bucket.triedPlain, true);
        for (const Move& move : plain ? successors.plain() : successors.drawn(m_random, kRandomMovesATurn))
            tryMove(node, move, false, budget);
    }
    ++bucket.turns;
    enqueue(index);
}

bool GreedySearch::tryMove(const Node& from, const Move& move, bool guided, Budget& budget)
{
    if (m_route || budget.exhausted())
        return false;
    constexpr std::int64_t kBookkeepingTicks = 16;
    budget.spend(kBookkeepingTicks * m_problem.tickCost());
    Node node{from.run};
    const Standing standing = playMove(m_problem, node.run, move, m_options.damage, budget);
    if (standing == Standing::Won && m_options.visit)
        m_hasWon = true;
    else if (standing == Standing::Won)
        m_route = inputsOf(from.trail, move);
    if (standing != Standing::Playing || isFull())
        return standing == Standing::Won;

    // Hopping about passes the time too, but a wait is what a person would do.
    if (guided && move.jumps && node.run.hurts == from.run.hurts &&
        m_heuristic->missedRide(*from.policy, *from.link, node.run.state))
        return false;
    assess(node, &from, budget);
    if (budget.exhausted())
        return false;
    const auto [entry, isNew] = m_bucketIndex.try_emplace(bucketOf(node), m_buckets.size());
    if (isNew && m_options.visit &&
        !m_options.visit(from.run, node.run, [&] { return inputsOf(from.trail, move); })) {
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

    const int score = node.score;
    node.trail = static_cast<std::uint32_t>(m_trails.size());
    m_trails.push_back({from.trail, move});
    if (nodes.size() < kNodesInABucket) {
        nodes.push_back(std::move(node));
        ++m_nodeCount;
    } else {
        // The first stays: it was come to by the shortest way.
        nodes[1 + m_random.next() % (kNodesInABucket - 1)] = std::move(node);
    }
    if (isNew)
        enqueue(entry->second);
    if (score < m_bestScore) {
        m_bestScore = score;
        m_turnsSinceBest = 0;
    }
    return isNew && score < from.score;
}

void GreedySearch::assess(Node& node, const Node* parent, Budget& budget)
{
    const State& state = node.run.state;
    node.progress = progressOf(m_problem, node.run, m_options.damage);
    if (m_heuristic) {
        const Policy* before = parent != nullptr ? parent->policy : nullptr;
        const bool arrived = before != nullptr && m_heuristic->hasArrived(*before, state);
        bool parted = false;
        if (before != nullptr && !arrived && node.progress == parent->progress &&
            node.run.hurts == parent->run.hurts && state.active == before->actor) {
            node.policy = before;
            node.link = m_heuristic->nextLink(*before, state);
            parted = node.link != nullptr && m_heuristic->hasParted(*before, *parent->link, *node.link);
            if (parted)
                node.link = nullptr;
        }
        if (node.link == nullptr) {
            node.policy = m_heuristic->policyFrom(node.run, budget);
            node.link = node.policy != nullptr ? m_heuristic->nextLink(*node.policy, state) : nullptr;
        }
        node.credit = parent != nullptr ? parent->credit : 0;
        if (before != nullptr && node.link != nullptr) {
            // A plan may grow as it is followed. Doing as it says must never look like a step back,
            // not even when a one-way drop makes the actors change parts.
            const bool same = node.policy->target == before->target && node.policy->actor == before->actor;
            const int growth = node.policy->steps - before->steps;
            if (same || arrived || parted)
                node.credit = std::min(kMostCredit, node.credit + std::max(0, same ? growth : growth + 1));
        }
    }
    if (node.link == nullptr) {
        const Point way = m_goal - state.actor(state.active).feet;
        node.policy = nullptr;
        node.score = kNoPolicyScore + (std::abs(way.x) + std::abs(way.y)) / tuning::of(state.active).run;
        return;
    }
    node.score = (std::min(node.policy->steps, kMostSteps) - node.credit) * kStepScore +
                 m_heuristic->ticksLeft(*node.policy, *node.link, state) +
                 (state.active == node.policy->actor ? 0 : kWrongActorScore);
    if (m_problem.allows(Action::Mirror) && m_problem.allows(Action::Swap) &&
        isAnyoneBadlyParked(m_problem.world(), state))
        node.score += kBadParkingScore;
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
        // Its floor may be what a flip takes away.
        hasher.add(m_graphs != nullptr ? m_graphs->areaOf(state, other) : 0);
        hasher.add(state.actor(other).grounded).add(isAnyoneBadlyParked(world, state));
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

std::vector<InputRun> GreedySearch::inputsOf(std::uint32_t trail, const Move& last) const
{
    std::vector<const Move*> moves{&last};
    for (; trail != 0; trail = m_trails[trail].before)
        moves.push_back(&m_trails[trail].move);

    // These ticks were paid for when they were first played.
    Budget paid{std::numeric_limits<std::int64_t>::max()};
    Run run{m_problem.start()};
    Replay played;
    for (; !moves.empty(); moves.pop_back())
        playMove(m_problem, run, *moves.back(), m_options.damage, paid, &played);
    return std::move(played.inputs);
}

bool GreedySearch::isFull() const
{
    const std::size_t perNode = sizeof(Node) + allocatedBytesOf(m_problem.start());
    constexpr std::size_t kPerBucket = sizeof(Bucket) + 10 * sizeof(Ticket);
    return m_nodeCount * perNode + m_buckets.size() * kPerBucket + m_trails.size() * sizeof(Trail) +
               (m_heuristic ? m_heuristic->bytes() : 0) >
           kMostBytes;
}

} // namespace weaver::proof
