#include "editor/proof/search/GreedySearch.h"

#include "editor/proof/Parallel.h"

#include <algorithm>
#include <ranges>

namespace weaver::proof {
namespace {

// Estimates are in ticks. One step of the plan costs more than the way to any subgoal.
constexpr std::int64_t kPlanStepCost = 50'000;
constexpr int kWrongActorCost = 150;
constexpr int kUnsafeIdleCost = 300;
constexpr std::int64_t kNoPolicyCost = std::int64_t{1} << 36;
constexpr int kExpansionCost = 30;
constexpr int kLongestPlan = 1'000'000;
/// A plan may also grow by two steps for each flag of the level.
constexpr int kMostPlanGrowth = 1000;

/// After this many expansions without a new best, every other one goes to the least expanded bucket.
constexpr int kStallExpansions = 12;
/// After this many it expands several buckets at once: one more for each few that have stalled, up to a
/// limit.
constexpr int kStallsForABatch = 32;
constexpr int kStallsAChoice = 8;
constexpr std::int64_t kMostChoices = 64;
constexpr std::int64_t kTicksAChoice = 1000;
constexpr std::size_t kNodesInABucket = 4;
constexpr int kSampledMoves = 10;
/// An exploring search is done when each bucket has been expanded this often.
constexpr int kExpansionsToExplore = 4;
/// Past this it keeps no new states.
constexpr std::size_t kMostBytes = 100'000'000;

Hash bucketKeyOf(Hash place, const Policy* policy)
{
    return policy != nullptr ? Hasher{}.add(place).add(policy->target).add(indexOf(policy->actor)).value()
                             : place;
}

} // namespace

GreedySearch::GreedySearch(const SearchProblem& problem, const NavGraphs* graphs, GreedyOptions options)
    : Search(options.damage ? "greedy with damage" : "greedy", problem),
      m_graphs(graphs),
      m_options(std::move(options)),
      m_guide(problem.world(), m_options.known),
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
    return inputsVia(node, {});
}

std::vector<InputRun> GreedySearch::inputsVia(std::uint32_t edge, std::span<const InputRun> last) const
{
    std::vector<std::span<const InputRun>> parts{last};
    for (; edge != 0; edge = m_edges[edge].parent)
        parts.emplace_back(m_edges[edge].inputs);
    Replay way;
    for (const std::span<const InputRun> part : std::views::reverse(parts))
        for (const InputRun& held : part)
            way.append(held.input, held.ticks);
    return std::move(way.inputs);
}

void GreedySearch::addEdge(std::uint32_t parent, const Successor& successor)
{
    m_edges.push_back({parent, successor.inputs});
    m_edgeBytes += sizeof(Edge) + (successor.inputs.size() + 2) * sizeof(InputRun);
}

bool GreedySearch::step(Budget& budget)
{
    if ((m_buckets.empty() && !addRoot(budget)) || !budget.spend(m_problem.tickCost()))
        return false;
    if (const std::optional<Node> best = std::exchange(m_toJoin, std::nullopt))
        m_guide.join(best->run.state, followerFrom(*best, budget));
    if (m_route)
        return true;

    std::vector<Choice> choices;
    const std::int64_t most =
        m_sinceBest < kStallsForABatch ? 1 : std::min(kMostChoices, budget.left() / kTicksAChoice + 1);
    for (auto count = std::clamp<std::int64_t>(m_stalls / kStallsAChoice, 1, most); count > 0; --count)
        if (std::optional<Choice> choice = choose())
            choices.push_back(std::move(*choice));
    if (choices.size() == 1)
        expandOne(choices.front(), budget);
    else
        expandTogether(choices, budget);
    for (const Choice& choice : choices)
        enqueue(choice.bucket);
    return !choices.empty();
}

bool GreedySearch::addRoot(Budget& budget)
{
    Successor root{{{m_problem.start()}}};
    // The search with damage sees the whole plan, in case that is what the level needs.
    if (m_heuristic && !m_options.damage)
        m_heuristic->setCourseFrom(root.node.run, budget);
    if (!locate(root, nullptr, budget))
        return false;
    estimate(root, nullptr, budget);
    m_edges.emplace_back();
    m_bucketIndex.insert(bucketKeyOf(root.place, root.node.policy), 0);
    m_buckets.push_back({{root.node}});
    enqueue(0);
    for (std::size_t route = 0; route < m_guide.routeCount(); ++route)
        m_guide.follow(route, m_problem.start(), followerFrom(root.node, budget));
    return true;
}

RouteGuide::Advance GreedySearch::followerFrom(const Node& from, Budget& budget)
{
    return [this, &budget, at = from](const Move& move) mutable -> const Run* {
        Expansion expansion{m_problem, at.run, budget};
        std::optional<Successor> next = m_route ? std::nullopt : generate(at, move, false, expansion);
        count(expansion);
        if (!next)
            return nullptr;
        const std::size_t edges = m_edges.size();
        insert(at, *next, budget);
        m_toJoin.reset();
        // The path goes on through it, even if no bucket has kept it.
        if (m_edges.size() == edges)
            addEdge(at.edge, *next);
        at = std::move(next->node);
        at.edge = static_cast<std::uint32_t>(edges);
        return m_route ? nullptr : &at.run;
    };
}

void GreedySearch::enqueue(std::uint32_t index)
{
    const Bucket& bucket = m_buckets[index];
    const std::int64_t estimate = std::ranges::min_element(bucket.nodes, {}, &Node::estimate)->estimate;
    m_byEstimate.emplace(estimate + std::int64_t{kExpansionCost} * bucket.expansions, index,
                         bucket.expansions);

    // Where the heuristic sees a dead end it is nearly always right, so such a bucket waits.
    const int tried =
        (bucket.triedBasic ? bucket.expansions : 0) + (estimate >= kNoPolicyCost && !m_options.visit ? 2 : 0);
    m_byExpansions.emplace((std::int64_t{tried} << 38) + (m_options.visit ? 0 : estimate), index,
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

std::optional<GreedySearch::Choice> GreedySearch::choose()
{
    const bool stalled = ++m_sinceBest > kStallExpansions;
    m_stalls += stalled ? 1 : 0;
    const bool explores = m_hasWon || (stalled && m_sinceBest % 2 == 0);
    const auto index = pop(explores ? m_byExpansions : m_byEstimate);
    if (!index)
        return std::nullopt;
    Bucket& bucket = m_buckets[*index];
    if (m_options.visit && explores && bucket.expansions >= kExpansionsToExplore)
        return std::nullopt;
    auto chosen = std::ranges::min_element(
        bucket.nodes, {}, [](const Node& node) { return std::pair{node.triedPreferred, node.estimate}; });
    if (chosen->triedPreferred)
        chosen = bucket.nodes.begin() + static_cast<std::ptrdiff_t>(m_random.next() % bucket.nodes.size());
    const bool prefers = !std::exchange(chosen->triedPreferred, true) && chosen->policy != nullptr;
    ++bucket.expansions;
    return Choice{*index, *chosen, prefers, explores || !prefers};
}

void GreedySearch::expandOne(const Choice& choice, Budget& budget)
{
    const Node& node = choice.node;
    const PlatformSuccessors successors{m_problem, m_graphs, node.run.state, m_options.damage};
    Expansion expansion{m_problem, node.run, budget};
    const auto advances = [&](const Move& move) {
        std::optional<Successor> next = m_route ? std::nullopt : generate(node, move, true, expansion);
        return next && insert(node, *next, budget);
    };

    bool advanced = false;
    if (choice.prefers) {
        Moves moves = successors.preferred(*node.policy, *node.link);
        if (m_options.seed != 0 && !moves.empty() && m_random.oneIn(3))
            std::swap(moves.front(), moves[m_random.next() % moves.size()]);
        advanced = std::ranges::any_of(moves, advances);
    }
    count(expansion);
    if (Bucket& bucket = m_buckets[choice.bucket];
        !m_route && (choice.explores || (!advanced && bucket.expansions > 1))) {
        const bool basic = !std::exchange(bucket.triedBasic, true);
        const Moves moves = basic ? successors.basic() : successors.sampled(m_random, kSampledMoves);
        tryAtOnce(std::array{MovesFrom{&node, moves}}, budget);
    }
}

void GreedySearch::expandTogether(std::span<Choice> choices, Budget& budget)
{
    for (Choice& choice : choices) {
        Bucket& bucket = m_buckets[choice.bucket];
        choice.explores = choice.explores || bucket.expansions > 1;
        choice.isBasic = choice.explores && !std::exchange(bucket.triedBasic, true);
    }
    const std::uint64_t seed = m_random.next();
    // The preferred moves of each choice, and then its others.
    std::vector<Moves> moves(2 * choices.size());
    forEachInParallel(choices.size(), budget.stopToken(), [&](std::size_t index) {
        const Choice& choice = choices[index];
        const Node& node = choice.node;
        const PlatformSuccessors successors{m_problem, m_graphs, node.run.state, m_options.damage};
        if (choice.prefers)
            moves[2 * index] = successors.preferred(*node.policy, *node.link);
        if (Random random{scramble(seed + index)}; choice.explores)
            moves[2 * index + 1] =
                choice.isBasic ? successors.basic() : successors.sampled(random, kSampledMoves);
    });
    std::vector<MovesFrom> all;
    all.reserve(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index)
        all.push_back({&choices[index / 2].node, moves[index], index % 2 == 0});
    m_statistics.expanded += std::ssize(choices);
    tryAtOnce(all, budget);
}

void GreedySearch::tryAtOnce(std::span<const MovesFrom> all, Budget& budget)
{
    // In small parts, so that no thread waits long for the last.
    constexpr std::size_t kMovesInAPart = 3;
    std::vector<MovesFrom> parts;
    std::vector<const Run*> runs;
    for (const auto& [from, moves, arePreferred] : all) {
        for (std::size_t first = 0; first < moves.size(); first += kMovesInAPart) {
            parts.push_back(
                {from, moves.subspan(first, std::min(kMovesInAPart, moves.size() - first)), arePreferred});
            runs.push_back(&from->run);
        }
    }
    std::vector<std::vector<Successor>> found(parts.size());
    playAll(runs, budget, [&](std::size_t index, Expansion& expansion) {
        const MovesFrom& part = parts[index];
        std::vector<Successor> own;
        own.reserve(part.moves.size());
        for (const Move& move : part.moves)
            if (std::optional<Successor> next = generate(*part.from, move, part.arePreferred, expansion))
                own.push_back(std::move(*next));
        found[index] = std::move(own);
    });
    for (std::size_t index = 0; index < parts.size(); ++index)
        for (Successor& next : found[index])
            if (!m_route && !budget.cancelled())
                insert(*parts[index].from, next, budget);
}

std::optional<GreedySearch::Successor> GreedySearch::generate(const Node& from, const Move& move,
                                                              bool isPreferred, Expansion& expansion) const
{
    constexpr std::int64_t kBookkeepingTicks = 16;
    if (!expansion.budget().spend(kBookkeepingTicks * m_problem.tickCost()))
        return std::nullopt;
    Player player = expansion.record(move, m_options.damage);
    if (player.status == RunStatus::Won)
        return Successor{.inputs = std::move(player.recording->inputs), .hasWon = true};
    if (player.status == RunStatus::Lost || isFull())
        return std::nullopt;

    // A jump that misses its platform only passes the time. A person would wait instead.
    if (isPreferred && move.jumpTicks > 0 && player.run.hurts == from.run.hurts &&
        m_heuristic->missedRide(*from.policy, *from.link, player.run.state))
        return std::nullopt;
    Successor next{{std::move(player.run)}, std::move(player.recording->inputs)};
    return locate(next, &from, expansion.budget()) ? std::optional{std::move(next)} : std::nullopt;
}

bool GreedySearch::insert(const Node& from, Successor& successor, Budget& budget)
{
    const auto inputs = [&] { return inputsVia(from.edge, successor.inputs); };
    if (successor.hasWon) {
        if (m_options.visit)
            m_hasWon = true;
        else
            m_route = inputs();
        return true;
    }
    estimate(successor, &from, budget);
    Node& node = successor.node;
    const Hash key = bucketKeyOf(successor.place, node.policy);
    if (m_options.visit && m_bucketIndex.find(key) == nullptr && !m_options.visit(from.run, node.run, inputs))
        return false;
    const auto [index, isNew] = m_bucketIndex.insert(key, static_cast<std::uint32_t>(m_buckets.size()));
    std::vector<Node>& nodes = (isNew ? m_buckets.emplace_back() : m_buckets[index]).nodes;
    if (nodes.size() == kNodesInABucket && !m_random.oneIn(4))
        return false;
    if (std::ranges::any_of(nodes, [&](const Node& known) {
            const State& state = node.run.state;
            return known.run.state.actors == state.actors && known.run.state.hearts >= state.hearts &&
                   (known.run.state.tick == state.tick || m_problem.world().paths().empty());
        }))
        return false;

    node.edge = static_cast<std::uint32_t>(m_edges.size());
    addEdge(from.edge, successor);
    ++m_statistics.stored;
    if (nodes.size() < kNodesInABucket) {
        nodes.push_back(node);
        ++m_nodeCount;
    } else {
        // The first node stays, since its path is the shortest.
        nodes[1 + m_random.next() % (kNodesInABucket - 1)] = node;
    }
    if (isNew)
        enqueue(index);
    if (node.estimate < m_bestEstimate) {
        m_bestEstimate = node.estimate;
        m_sinceBest = 0;
        m_stalls -= m_stalls / 4;
        if (m_guide.routeCount() > 0)
            m_toJoin = node;
    }
    return isNew && node.estimate < from.estimate;
}

bool GreedySearch::isSamePlan(const Node& node, const Node& parent) const
{
    // An actor that leaves a plate to another, or passes a door, is doing as it was told. A new plan might
    // send it back.
    const State& state = node.run.state;
    const State& before = parent.run.state;
    return node.progress == parent.progress ||
           (state.flags == before.flags && state.checkpoint == before.checkpoint &&
            node.run.taken == parent.run.taken && !m_problem.needsAll());
}

bool GreedySearch::locate(Successor& successor, const Node* parent, Budget& budget) const
{
    Node& node = successor.node;
    const State& state = node.run.state;
    node.progress = progressOf(m_problem, node.run, m_options.damage);
    successor.place = placeOf(node);
    if (!m_heuristic)
        return !budget.exhausted();
    const Policy* before = parent != nullptr ? parent->policy : nullptr;
    successor.hasMovedOn = before != nullptr && m_heuristic->hasArrived(*before, state);
    if (before != nullptr && !successor.hasMovedOn && isSamePlan(node, *parent) &&
        node.run.hurts == parent->run.hurts && state.active == before->actor) {
        node.policy = before;
        node.link = m_heuristic->nextLink(*before, state);
        successor.hasMovedOn =
            node.link != nullptr && m_heuristic->hasLeftRegion(*before, *parent->link, *node.link);
    }
    if (node.link == nullptr || successor.hasMovedOn)
        successor.plan = m_heuristic->planFrom(node.run, budget);
    return !budget.exhausted();
}

void GreedySearch::estimate(Successor& successor, const Node* parent, Budget& budget)
{
    Node& node = successor.node;
    const State& state = node.run.state;
    const World& world = m_problem.world();
    if (successor.plan) {
        node.policy = m_heuristic->policyOf(*successor.plan, budget);
        node.link = node.policy != nullptr ? m_heuristic->nextLink(*node.policy, state) : nullptr;
    }
    node.planGrowth = parent != nullptr ? parent->planGrowth : 0;
    if (node.link == nullptr) {
        const Point way = m_goal - state.actor(state.active).feet;
        node.policy = nullptr;
        node.estimate =
            kNoPolicyCost + (std::abs(way.x) + std::abs(way.y)) / world.tuningOf(state.active).run;
        return;
    }
    if (const Policy* before = parent != nullptr ? parent->policy : nullptr) {
        // A plan may grow as it is followed. Following it must never make the estimate worse, not even when a
        // one-way drop makes the actors change parts.
        const bool same = node.policy->target == before->target && node.policy->actor == before->actor;
        const int growth = node.policy->planLength - before->planLength;
        if (same || successor.hasMovedOn)
            node.planGrowth = std::min(kMostPlanGrowth + 2 * static_cast<int>(world.wiring().flagCount()),
                                       node.planGrowth + std::max(0, same ? growth : growth + 1));
    }
    node.estimate = (std::min(node.policy->planLength, kLongestPlan) - node.planGrowth) * kPlanStepCost +
                    m_heuristic->ticksLeft(*node.policy, *node.link, state) +
                    (state.active == node.policy->actor ? 0 : kWrongActorCost);
    if (m_problem.allows(Action::Mirror) && m_problem.allows(Action::Swap) && isIdleActorUnsafe(world, state))
        node.estimate += kUnsafeIdleCost;
}

Hash GreedySearch::placeOf(const Node& node) const
{
    const State& state = node.run.state;
    const World& world = m_problem.world();
    const Point feet = state.actor(state.active).feet;
    Hasher hasher;
    hasher.add(node.progress).add(indexOf(state.active)).add(state.realm == Realm::Mirror);
    hasher.add(feet.x / kUnitsPerTile).add(feet.y / (kUnitsPerTile / 2));
    if (!state.cracks.empty())
        hasher.add(ticksToBreak(state) > 0);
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
    return m_nodeCount * perNode + m_buckets.size() * kPerBucket + m_edgeBytes +
               (m_heuristic ? m_heuristic->bytes() : 0) >
           kMostBytes;
}

} // namespace weaver::proof
