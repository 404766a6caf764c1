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
/// What an expansion is taken to cost until it has been done.
constexpr std::int64_t kUsualTicks = 400;
/// A partition is given so many expansions at a time.
constexpr int kExpansionsATurn = 4;
constexpr std::int64_t kStepTicks = kExpansionsATurn * kUsualTicks;
/// A step gives one more turn for each so many ticks since the last new partition, up to a limit.
constexpr std::int64_t kStalledTicksATurn = 64'000;
constexpr std::int64_t kMostTurns = 24;
constexpr int kMovesASample = 4;
/// A tier's work counts this many times. The last figure is for moves drawn at random.
constexpr std::array<std::int64_t, Novelty::kTiers + 1> kTierWeights{0, 1, 1, 4, 9, 16};
/// A partition's work counts this many times, by its first tier that has states. The last figure is for none.
constexpr std::array<std::int64_t, Novelty::kTiers + 1> kPartitionWeights{3, 3, 4, 16, 24, 288};
/// And this many times more if it is behind the latest checkpoint.
constexpr std::int64_t kEarlierStageWeight = 12;
/// How much later than its parent a state is expanded that only carries the same ghosts and memory further.
constexpr int kCarryingDelay = 8;
/// States of the tiers before this are kept for moves drawn at random.
constexpr std::size_t kKeptTiers = 2;
/// A leap that has failed this often, and never worked, is not tried again.
constexpr int kMostFailures = 6;
/// Past this it keeps no states of the finest tier, and past half as much again no new ones at all.
constexpr std::size_t kMostNodeBytes = 100'000'000;

} // namespace

NoveltySearch::NoveltySearch(const SearchProblem& problem, const Landmarks& landmarks, std::uint64_t seed,
                             std::span<const Replay* const> known)
    : Search("novelty", problem),
      m_landmarks(landmarks),
      m_novelty(problem, landmarks),
      m_guide(problem.world(), known),
      m_ladders(problem, landmarks),
      m_random(seed),
      m_shuffles(seed != 0),
      m_goal(goalPointOf(problem))
{
    Successor root{{.run = std::make_unique<Run>(Run{problem.start()})}};
    root.description = m_novelty.describe(
        *root.node.run, forecastsOf(problem.world(), landmarks, problem.start()), false, root.node.passed);
    insert(root, m_novelty.see(root.description));
}

void NoveltySearch::forEachState(const StateVisitor& visit) const
{
    for (NodeIndex index = 0; index < m_nodes.size(); ++index)
        if (m_nodes[index].run)
            visit(*m_nodes[index].run, index);
}

std::vector<InputRun> NoveltySearch::inputsTo(std::uint32_t node) const
{
    return node == 0 ? std::vector<InputRun>{} : inputsVia(m_nodes[node].parent, m_nodes[node].move);
}

std::vector<InputRun> NoveltySearch::inputsVia(NodeIndex from, const Move& last) const
{
    std::vector<const Move*> moves{&last};
    for (; from != 0; from = m_nodes[from].parent)
        moves.push_back(&m_nodes[from].move);

    // These ticks were paid for when they were first played.
    Budget paid{std::numeric_limits<std::int64_t>::max()};
    Player player{&m_problem, &paid, {m_problem.start()}, Replay{}};
    for (; !moves.empty(); moves.pop_back())
        playMove(player, *moves.back());
    return std::move(player.recording->inputs);
}

bool NoveltySearch::step(Budget& budget)
{
    if (!budget.spend(1))
        return false;
    followKnownRoutes(budget);
    if (m_route)
        return true;
    std::vector<Choice> choices = choose(budget);
    std::vector<const Run*> runs;
    runs.reserve(choices.size());
    for (const Choice& choice : choices)
        runs.push_back(m_nodes[choice.node].run.get());
    const std::uint64_t seed = m_random.next();
    expandAll(runs, budget, [&](std::size_t index, Expansion& expansion) {
        Choice& choice = choices[index];
        if (choice.footing)
            climb(choice, expansion);
        else if (choice.tier == Novelty::kTiers)
            sample(choice, Random{scramble(seed + index)}, expansion);
        else
            expand(choice, expansion);
        choice.ticks = expansion.budget().spent();
        choice.wasCutShort = expansion.budget().exhausted();
    });
    for (Choice& choice : choices)
        merge(choice);
    return true;
}

void NoveltySearch::followKnownRoutes(Budget& budget)
{
    for (const NodeIndex from : std::exchange(m_toJoin, {})) {
        for (std::size_t route = 0; from == 0 && route < m_guide.routeCount(); ++route)
            m_guide.follow(route, m_problem.start(), followerFrom(0, budget));
        m_guide.join(m_nodes[from].run->state, followerFrom(from, budget));
    }
}

RouteGuide::Advance NoveltySearch::followerFrom(NodeIndex from, Budget& budget)
{
    return [this, &budget, from](const Move& move) mutable -> const Run* {
        if (m_route)
            return nullptr;
        const Run& run = *m_nodes[from].run;
        Expansion expansion{m_problem, run, budget};
        Choice choice{from};
        tryMove(choice, forecastsOf(m_problem.world(), m_landmarks, run.state), move, kMovePenalty,
                expansion);
        count(expansion);
        if (choice.successors.empty())
            return nullptr;
        if (choice.successors.front().hasWon) {
            m_route = inputsVia(from, move);
            return nullptr;
        }
        // It is not recorded as seen, since it may stand just too far from a landmark to serve for it.
        from = static_cast<NodeIndex>(m_nodes.size());
        insert(choice.successors.front(), 1);
        return m_nodes.back().run.get();
    };
}

std::vector<NoveltySearch::Choice> NoveltySearch::choose(Budget& budget)
{
    std::vector<Choice> choices;
    std::int64_t turns =
        std::min({m_stalledTicks / kStalledTicksATurn, budget.left() / kStepTicks, kMostTurns - 1});
    for (; turns >= 0; --turns) {
        budget.spend(std::ssize(m_ranking) / 32);
        if (const auto footing = turns % 2 == 0 ? m_ladders.next(m_stalledTicks) : std::nullopt)
            choices.push_back({.node = footing->node, .footing = footing});
        Partition& partition = choosePartition();
        for (int count = 0; count < kExpansionsATurn; ++count) {
            choices.push_back(chooseIn(partition));
            if (partition.firstTier() == Novelty::kTiers && choices.back().tier < Novelty::kTiers)
                break;
        }
    }
    return choices;
}

NoveltySearch::Partition& NoveltySearch::choosePartition()
{
    Partition* chosen = m_ranking.front();
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    std::int64_t rank = 2;
    for (Partition* partition : m_ranking) {
        const std::int64_t load = (partition->work + kStepTicks) * rank++ *
                                  kPartitionWeights[partition->firstTier()] *
                                  (partition->stage < m_lastStage ? kEarlierStageWeight : 1);
        if (load < least) {
            least = load;
            chosen = partition;
        }
    }
    return *chosen;
}

NoveltySearch::Choice NoveltySearch::chooseIn(Partition& partition)
{
    Choice choice{.tier = Novelty::kTiers};
    std::int64_t least = (partition.randomWork + kStepTicks) * kTierWeights.back();
    for (std::size_t tier = Novelty::kTiers; tier-- > 0;) {
        const std::int64_t load = partition.tiers[tier].work * kTierWeights[tier];
        if (!partition.tiers[tier].open.empty() && load <= least) {
            least = load;
            choice.tier = tier;
        }
    }
    charge(partition, choice.tier, kUsualTicks);
    if (choice.tier == Novelty::kTiers) {
        choice.node = partition.kept[m_random.next() % partition.kept.size()];
    } else {
        choice.node = partition.tiers[choice.tier].open.top().second;
        partition.tiers[choice.tier].open.pop();
    }
    return choice;
}

void NoveltySearch::charge(Partition& partition, std::size_t tier, std::int64_t ticks)
{
    partition.work += ticks;
    (tier == Novelty::kTiers ? partition.randomWork : partition.tiers[tier].work) += ticks;
}

void NoveltySearch::expand(Choice& choice, Expansion& expansion) const
{
    const World& world = m_problem.world();
    const State& state = m_nodes[choice.node].run->state;
    const Point feet = state.actor(state.active).feet;
    Hasher here;
    here.add(m_landmarks.of(feet).value_or(0)).add(indexOf(state.active)).add(state.realm == Realm::Mirror);
    here.add(state.cracks.empty());
    for (const BitRange doors : {world.wiring().gates, world.wiring().lockedDoors})
        hashFlags(state, doors, here);

    expansion.budget().spend(kNoveltyTicks);
    const GhostForecasts ghosts = forecastsOf(world, m_landmarks, state);
    EchoSuccessors successors{m_problem, m_landmarks, state, ghosts};
    for (const EchoMove& listed : successors.listed()) {
        const Hash leap = Hasher{here}.add(listed.leap).value();
        const LeapRecord* record = listed.leap != 0 ? m_leaps.find(leap) : nullptr;
        if (record != nullptr && !record->succeeded && record->failures >= kMostFailures)
            continue;
        const std::optional<Point> end = tryMove(choice, ghosts, listed.move, kMovePenalty, expansion);
        if (expansion.budget().exhausted())
            return;
        if (listed.leap != 0)
            choice.leaps.emplace_back(leap, end && m_landmarks.floors().at(*end) ==
                                                       m_landmarks.floors().at(listed.move.aim));
    }
}

void NoveltySearch::climb(Choice& choice, Expansion& expansion) const
{
    const Run& run = *m_nodes[choice.node].run;
    choice.rungs = m_ladders.climb(*choice.footing, run, expansion.budget());
    const auto isOnAFloor = [&](const State& state) {
        return m_landmarks.of(state.actor(state.active).feet).has_value();
    };
    if (isOnAFloor(run.state))
        return;
    // Of the ordinary moves from a rung, those count that get off the ladder or make use of its height.
    expand(choice, expansion);
    const int progress = run.state.flags.count(m_problem.progressFlags());
    std::erase_if(choice.successors, [&](const Successor& next) {
        return !next.hasWon && !isOnAFloor(next.node.run->state) && next.description.timeLeft == 0 &&
               next.node.run->state.flags.count(m_problem.progressFlags()) == progress;
    });
}

void NoveltySearch::sample(Choice& choice, Random random, Expansion& expansion) const
{
    const Run& run = *m_nodes[choice.node].run;
    const GhostForecasts ghosts = forecastsOf(m_problem.world(), m_landmarks, run.state);
    const EchoSuccessors successors{m_problem, m_landmarks, run.state, ghosts};
    for (int count = 0; count < kMovesASample; ++count) {
        // Damage is the last resort. It empties the memory, and takes every actor to the checkpoint.
        if (run.hurts == 0 && !m_problem.world().rules().hearts && random.oneIn(200))
            tryMove(choice, ghosts, {.steering = Steering::Exact, .tap = {Button::Respawn}}, kRespawnPenalty,
                    expansion);
        else
            tryMove(choice, ghosts, successors.sampled(random), kSampledMovePenalty, expansion);
    }
}

std::optional<Point> NoveltySearch::tryMove(Choice& choice, const GhostForecasts& ghosts, const Move& move,
                                            int penalty, Expansion& expansion) const
{
    const Node& parent = m_nodes[choice.node];
    const Run& before = *parent.run;
    // Damage is ruled out below, so that a move which wins as it hurts still counts.
    Player player = expansion.play(move, true);
    Run& run = player.run;
    if (player.status == RunStatus::Won)
        choice.successors.push_back({.node = {.move = move}, .hasWon = true});
    if (player.status != RunStatus::Playing || (run.hurts > before.hurts && !move.tap.has(Button::Respawn)))
        return std::nullopt;

    expansion.budget().spend(kNoveltyTicks);
    const Point feet = run.state.actor(run.state.active).feet;
    Novelty::DoorsPassed passed = parent.passed;
    const Novelty::Description description =
        m_novelty.describe(run, forecastsOf(m_problem.world(), m_landmarks, run, before, ghosts),
                           penalty >= kSampledMovePenalty, passed);
    if (move.script.empty() && !m_novelty.isNew(description))
        return feet;
    const int casts = run.taken[Action::Cast] - before.taken[Action::Cast];
    const int cost = parent.cost + run.state.tick - before.state.tick + casts * kCastPenalty + penalty;
    choice.successors.push_back(
        {{choice.node, cost, passed, move, std::make_unique<Run>(std::move(run))}, description});
    return feet;
}

void NoveltySearch::merge(Choice& choice)
{
    Node& parent = m_nodes[choice.node];
    Partition& partition = *parent.partition;
    if (choice.footing)
        mergeRungs(choice);
    else
        charge(partition, choice.tier, choice.ticks - kUsualTicks);
    m_stalledTicks += choice.ticks;
    for (const auto& [leap, arrived] : choice.leaps) {
        LeapRecord& record = m_leaps.insert(leap).first;
        record.succeeded = record.succeeded || arrived;
        record.failures += arrived ? 0 : 1;
    }
    for (Successor& next : choice.successors) {
        if (next.hasWon && !m_route)
            m_route = inputsVia(choice.node, next.node.move);
        if (next.hasWon)
            continue;
        const std::size_t tier = m_novelty.see(next.description);
        if (tier == Novelty::kTiers ||
            (tier > 0 && bytes() > (tier + 1 == Novelty::kTiers ? kMostNodeBytes : kMostNodeBytes * 3 / 2)))
            continue;
        next.node.cost += m_shuffles ? m_random.between(0, kCastPenalty / 2) : 0;
        insert(next, tier);
    }
    if (choice.footing || choice.tier == Novelty::kTiers)
        return;
    if (choice.wasCutShort) {
        partition.tiers[choice.tier].open.emplace(parent.priority, choice.node);
    } else if (choice.tier >= kKeptTiers && choice.node != partition.kept.front()) {
        parent.run.reset();
        --m_runsHeld;
    }
}

void NoveltySearch::mergeRungs(Choice& choice)
{
    const Node& parent = m_nodes[choice.node];
    for (Ladders::Rung& rung : choice.rungs) {
        const auto index = static_cast<NodeIndex>(m_nodes.size());
        if (rung.hasWon && !m_route)
            m_route = inputsVia(choice.node, {.steering = Steering::Exact, .script = rung.inputs});
        if (rung.hasWon || bytes() > kMostNodeBytes * 3 / 2 ||
            !m_ladders.addRung(index, rung.run, parent.partition->stage, *choice.footing))
            continue;
        const int cost = parent.cost + static_cast<int>(rung.inputs.size()) + kCastPenalty;
        const Move move{.steering = Steering::Exact,
                        .script = m_scripts.emplace_back(std::move(rung.inputs))};
        m_nodes.push_back({choice.node, cost, parent.passed, move, std::make_unique<Run>(std::move(rung.run)),
                           parent.partition});
        ++m_runsHeld;
    }
}

void NoveltySearch::insert(Successor& successor, std::size_t tier)
{
    Partition& partition = partitionOf(successor);
    const auto index = static_cast<NodeIndex>(m_nodes.size());
    Node& node = successor.node;
    node.setup = successor.description.setup;
    // The time that its ghosts have left is taken off the cost, so a wait for a longer ghost is free.
    node.priority = node.cost - successor.description.timeLeft;
    // Setups grow in number with their cost, so each is taken everywhere before dearer ones are made.
    if (index != 0 && node.setup == m_nodes[node.parent].setup && node.move.aim.x != Move::kNoAim)
        node.priority = std::min(node.priority, m_nodes[node.parent].priority + kCarryingDelay);
    partition.tiers[tier].open.emplace(node.priority, index);
    if (tier < kKeptTiers || partition.kept.empty())
        partition.kept.push_back(index);
    if (tier == 0)
        m_ladders.addBase(index, *node.run, partition.stage);
    if (tier == 0 && m_guide.routeCount() > 0)
        m_toJoin.push_back(index);
    m_statistics.stored = index;
    node.partition = &partition;
    m_nodes.push_back(std::move(node));
    ++m_runsHeld;
}

NoveltySearch::Partition& NoveltySearch::partitionOf(const Successor& successor)
{
    const auto [entry, isNew] = m_partitions.try_emplace(successor.description.partition);
    Partition& partition = entry->second;
    if (!isNew)
        return partition;
    const Run& run = *successor.node.run;
    const Partition* before = m_nodes.empty() ? nullptr : m_nodes[successor.node.parent].partition;
    partition.checkpoint = run.state.checkpoint;
    const auto [stage, isFirstTouch] =
        m_stages.insert(Hasher{}.add(partition.checkpoint).value(), before != nullptr ? m_lastStage + 1 : 0);
    partition.stage = stage;
    m_lastStage = std::max(m_lastStage, partition.stage);
    // A way back into an earlier room belongs to that room's stage.
    const auto [first, isNewRegion] = m_stages.insert(successor.description.region, partition.stage);
    if (before != nullptr && before->checkpoint == partition.checkpoint)
        partition.stage =
            isNewRegion ? std::max(partition.stage, m_lastStage) : std::min(partition.stage, first);
    partition.distance = distanceOf(run);
    m_ranking.insert(std::ranges::upper_bound(m_ranking, partition.distance, {}, &Partition::distance),
                     &partition);
    m_stalledTicks /= 2;
    return partition;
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
