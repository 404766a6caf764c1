#include "editor/proof/explain/Furthest.h"

#include "editor/proof/explain/Explanation.h"
#include "editor/proof/explain/WaySearch.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace weaver::proof {
namespace {

/// Follows the way to the goal as far as any attempt went. Where a door stops that way and was never opened,
/// it follows the way to the door's key or trigger instead, and so on.
class FurthestFinder {
public:
    FurthestFinder(const SearchProblem& problem, const ReachModel* model)
        : m_problem(problem), m_world(problem.world()), m_wasTouched(m_world.pieces().size())
    {
        for (const Actor actor : m_world.actors())
            if (model != nullptr)
                m_graphs[indexOf(actor)].emplace(*model, actor);
        for (PieceIndex index = 0; index < m_world.pieces().size(); ++index)
            if (m_world.piece(index).type == EntityType::Goal)
                m_goals.push_back(index);
        m_wasSet.resize(m_world.wiring().gates.end);
    }

    void add(const Search& search, const Run& run, std::uint32_t node)
    {
        const State& state = run.state;
        note(state);
        const Wiring& wiring = m_world.wiring();
        for (const Actor actor : m_world.actors()) {
            const Point feet = state.actor(actor).feet;
            const std::optional<SpanGraph>& graph = m_graphs[indexOf(actor)];
            const StandIndex stand = graph ? graph->standUnder(feet) : kNoStand;
            // Without a stand, places are told apart by tile.
            const Place place = stand != kNoStand
                                    ? Place{actor, stand, 0, 0}
                                    : Place{actor, stand, feet.x / kUnitsPerTile, feet.y / kUnitsPerTile};
            const Attempt attempt{{state.flags.count(m_problem.progressFlags()), actor == state.active,
                                   -run.hurts, state.flags.count(wiring.gates), -state.tick},
                                  &search,
                                  node,
                                  actor,
                                  feet};
            if (Attempt& best = m_best.try_emplace(place, attempt).first->second; best.merit < attempt.merit)
                best = attempt;
        }
    }

    std::optional<Furthest> run()
    {
        if (m_best.empty() || (m_goals.empty() && m_problem.roomEnd() == kNoPiece))
            return std::nullopt;
        const Lead lead = follow();
        const Attempt& best = *lead.attempt;
        Furthest furthest{best.feet, best.actor, m_problem.record(best.search->inputsTo(best.node))};
        // The searches hold only the ends of their moves, and this attempt may have passed over more.
        Run run{m_problem.start()};
        Events events;
        for (const InputRun& held : furthest.replay.inputs)
            for (Tick tick = 0; tick < held.ticks; ++tick) {
                m_problem.advance(run, held.input, events);
                note(run.state);
            }
        list(furthest, lead.next);
        return furthest;
    }

private:
    using Pieces = std::vector<PieceIndex>;
    using Place = std::tuple<Actor, StandIndex, Unit, Unit>;

    /// A state of a search, as one actor's visit to a place.
    struct Attempt {
        /// Of two at one place the greater is better: more taken and set, less damage, more doors open,
        /// sooner.
        std::tuple<int, bool, int, int, Tick> merit;
        const Search* search = nullptr;
        std::uint32_t node = 0;
        Actor actor = Actor::Aria;
        Point feet;
    };

    /// An attempt, the piece that it has to get to or through next, and how far it is from its target.
    struct Lead {
        const Attempt* attempt = nullptr;
        PieceIndex next = kNoPiece;
        std::int64_t cost = 0;
    };

    void note(const State& state)
    {
        state.flags.forEachSet({0, m_world.wiring().gates.end},
                               [&](std::uint32_t flag) { m_wasSet[flag] = true; });
        if (state.checkpoint != kNoPiece)
            m_wasTouched[state.checkpoint] = true;
        for (const PieceIndex goal : m_goals)
            for (const Actor actor : m_world.actors())
                if (m_world.body(state, actor).overlaps(m_world.piece(goal).box))
                    m_wasTouched[goal] = true;
    }

    void addUnset(BitRange flags, Pieces& pieces) const
    {
        for (std::uint32_t flag = flags.first; flag < flags.end; ++flag)
            if (!m_wasSet[flag])
                pieces.push_back(m_world.wiring().owners[flag]);
    }

    /// For a level with no graph, or no way: the most progress, and then the least distance.
    Lead nearestTo(PieceIndex target) const
    {
        const auto rank = [&](const auto& entry) {
            const Attempt& attempt = entry.second;
            return std::pair{-std::get<0>(attempt.merit),
                             lengthSquared(attempt.feet - m_world.piece(target).box.feet())};
        };
        return {&std::ranges::min_element(m_best, {}, rank)->second, target};
    }

    std::optional<Lead> leadOf(Actor actor, const Pieces& targets)
    {
        std::vector<StandIndex> starts;
        for (const auto& [place, attempt] : m_best)
            if (attempt.actor == actor && std::get<1>(place) != kNoStand)
                starts.push_back(std::get<1>(place));
        if (starts.empty())
            return std::nullopt;
        const Ways ways = findWays(*m_graphs[indexOf(actor)], starts, targets, m_budget);
        std::optional<Lead> lead;
        for (std::size_t index = 0; index < ways.size(); ++index)
            if (const std::optional<Way>& way = ways[index]; way && (!lead || way->cost < lead->cost))
                lead = {&m_best.at({actor, way->start, 0, 0}),
                        way->door != kNoPiece ? way->door : targets[index], way->cost};
        return lead;
    }

    /// Of the actor that is nearest to one of the targets; or, if all must come, of the one that is last.
    Lead leadTo(const Pieces& targets, bool needsAll)
    {
        std::optional<Lead> chosen;
        for (const Actor actor : m_world.actors()) {
            const std::optional<SpanGraph>& graph = m_graphs[indexOf(actor)];
            if (!graph || (m_world.piece(targets.front()).type == EntityType::Goal && !m_problem.needsAll() &&
                           (graph->model().winnersAt(targets.front()) & bitOf(actor)) == 0))
                continue;
            if (const std::optional<Lead> lead = leadOf(actor, targets);
                lead && (!chosen || (needsAll ? lead->cost > chosen->cost : lead->cost < chosen->cost)))
                chosen = lead;
        }
        return chosen ? *chosen : nearestTo(targets.front());
    }

    Lead follow()
    {
        constexpr int kDeepest = 6;
        const Wiring& wiring = m_world.wiring();
        Pieces targets;
        if (m_problem.task().allShards)
            addUnset(wiring.shards, targets);
        bool needsAll = false;
        if (targets.empty()) {
            targets = m_problem.roomEnd() != kNoPiece ? Pieces{m_problem.roomEnd()} : m_goals;
            const Entity& end = m_world.entity(targets.front());
            needsAll =
                m_problem.needsAll() || (end.type == EntityType::Goal && end.text(Field::For) == "all");
        }
        Lead lead = leadTo(targets, needsAll);
        for (int depth = 0; depth < kDeepest; ++depth) {
            const Piece& door = m_world.piece(lead.next);
            if (!door.has(trait::kOpens) || m_wasSet[door.flag])
                break;
            targets.clear();
            if (door.type == EntityType::LockedDoor) {
                addUnset(wiring.locks[door.row].keys, targets);
            } else {
                addUnset(wiring.channels[door.row].lasting, targets);
                addUnset(wiring.channels[door.row].momentary, targets);
            }
            if (targets.empty())
                break;
            // What lies behind its own door is meant for a throw or a reflection, from this side.
            const Lead further = leadTo(targets, false);
            const Piece& next = m_world.piece(further.next);
            lead =
                next.has(trait::kOpens) && next.flag == door.flag && m_world.pieceOf(Actor::Light) != kNoPiece
                    ? Lead{lead.attempt, targets.front()}
                    : further;
        }
        return lead;
    }

    /// Fills in the lists and the words.
    void list(Furthest& furthest, PieceIndex next) const
    {
        std::vector<std::pair<std::int64_t, PieceIndex>> order;
        for (PieceIndex index = 0; index < m_world.pieces().size(); ++index) {
            using enum EntityType;
            const Piece& piece = m_world.piece(index);
            const bool hasFlag = piece.has(trait::kOpens) || piece.type == Key || piece.type == Switch ||
                                 piece.type == Plate || (piece.type == Shard && m_problem.task().allShards);
            const bool isMissed =
                hasFlag ? !m_wasSet[piece.flag]
                        : (piece.type == Goal || piece.type == Checkpoint) && !m_wasTouched[index];
            if (isMissed && (index == next || isInScope(index)))
                order.emplace_back(index == next ? -1 : lengthSquared(piece.box.feet() - furthest.place),
                                   index);
        }
        std::ranges::sort(order);
        for (const auto& [distance, index] : order)
            (m_world.piece(index).has(trait::kOpens) ? furthest.unopened : furthest.unreached)
                .push_back(m_world.entity(index).id);

        const Piece& piece = m_world.piece(next);
        const std::string name = describePiece(m_world, next);
        const bool isMissed = !order.empty() && order.front().second == next;
        const bool isDoor = piece.has(trait::kOpens);
        furthest.next = m_world.entity(next).id;
        if (isDoor && !isMissed)
            furthest.unpassed = {furthest.next};
        const std::string lack =
            isDoor ? (isMissed ? "none opens " + name
                               : fmt::format("{} opens, but none gets {} through it", name,
                                             describeActor(furthest.actor)))
            : !isMissed && (piece.type == EntityType::Goal || piece.type == EntityType::Checkpoint)
                ? fmt::format("none brings all who are needed to {}", name)
            : piece.type == EntityType::Plate  ? "none presses " + name
            : piece.type == EntityType::Switch ? "none sets " + name
                                               : "none reaches " + name;
        furthest.summary = fmt::format("the best attempt ends at {}, {}, and {}",
                                       formatNumber(std::floor(toTiles(furthest.place.x))),
                                       formatNumber(std::round(toTiles(furthest.place.y))), lack);
    }

    /// A room's lists leave out what lies beyond its area.
    bool isInScope(PieceIndex piece) const
    {
        const Room* room = m_problem.room();
        return room == nullptr || !room->area || piece == m_problem.roomEnd() ||
               room->area->box().overlaps(m_world.piece(piece).box);
    }

    const SearchProblem& m_problem;
    const World& m_world;
    /// It is no part of the search's own, which is spent. Some tens of milliseconds.
    Budget m_budget{kWaySearchBudget};
    std::array<std::optional<SpanGraph>, kActorCount> m_graphs;
    Pieces m_goals;
    std::map<Place, Attempt> m_best;
    /// By flag, and by piece.
    std::vector<bool> m_wasSet;
    std::vector<bool> m_wasTouched;
};

} // namespace

void addFurthest(Proof& unknown, const SearchProblem& problem, const ReachModel* model,
                 std::span<const PortfolioEntry> portfolio)
{
    FurthestFinder finder{problem, model};
    for (const PortfolioEntry& entry : portfolio)
        entry.search->forEachState(
            [&](const Run& run, std::uint32_t node) { finder.add(*entry.search, run, node); });
    unknown.furthest = finder.run();
    if (unknown.furthest) {
        unknown.reason += "; " + unknown.furthest->summary;
        unknown.entities = {unknown.furthest->next};
    }
}

} // namespace weaver::proof
