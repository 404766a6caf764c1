#include "editor/proof/search/Guide.h"

#include <queue>

#include <algorithm>

namespace weaver::proof {

Hash progressOf(const SearchProblem& problem, const Run& run, bool damage)
{
    const Wiring& wiring = problem.world().wiring();
    Hasher hasher;
    run.state.flags.forEachSet({problem.progressFlags().first, wiring.gates.end},
                               [&](std::uint32_t flag) { hasher.add(flag); });
    // Who stands on a plate or in a door matters as well as that someone does.
    for (const Actor actor : problem.world().actors()) {
        const Box body = run.state.body(actor);
        problem.world().forEachNear(body, trait::kWired, run.state.realm,
                                    [&](const Piece& piece, PieceIndex) {
                                        if (piece.flag >= wiring.lasting().end && piece.box.overlaps(body))
                                            hasher.add(indexOf(actor)).add(piece.flag);
                                    });
    }
    for (const Action action : kAllActions)
        if (problem.task().most[action])
            hasher.add(run.taken[action]);
    if (damage)
        hasher.add(run.state.checkpoint);
    return hasher.value();
}

const Course* Guide::courseFrom(const Run& run, Budget& budget)
{
    const SearchProblem& problem = m_atlas->terrain().problem();
    Hasher key;
    key.add(progressOf(problem, run, m_damage)).add(run.state.hearts == 1);
    if (problem.task().most[Action::Swap])
        key.add(indexOf(run.state.active));
    for (const Actor actor : problem.world().actors())
        key.add(m_atlas->placeOf(run.state, actor));
    for (const PieceIndex goal :
         m_atlas->terrain().goals().first(std::min<std::size_t>(4, m_atlas->terrain().goals().size())))
        for (const Actor actor : problem.world().actors())
            key.add(problem.world().piece(goal).box.overlaps(run.state.body(actor)));

    const auto [known, isNew] = m_courses.try_emplace(key.value());
    if (isNew) {
        m_bytes += 2 * sizeof(*known);
        if (const auto errand = planErrand(*m_atlas, run, m_damage, budget))
            known->second =
                Course{errand->actor, errand->target, errand->steps, &wayFor(*errand, run, budget)};
    }
    if (!budget.exhausted())
        return known->second ? &*known->second : nullptr;
    // The plan may have been cut short, and the search may go on later.
    if (isNew)
        m_courses.erase(known);
    return nullptr;
}

const std::vector<Course::Step>& Guide::wayFor(const Errand& errand, const Run& run, Budget& budget)
{
    const SearchProblem& problem = m_atlas->terrain().problem();
    const bool mayThrow = problem.task().most[Action::Throw] != run.taken[Action::Throw];
    Hasher key;
    key.add(indexOf(errand.actor)).add(errand.target).add(mayThrow);
    for (const std::uint32_t flag : errand.open)
        key.add(flag);
    std::vector<Course::Step>& way = m_ways[key.value()];
    if (!way.empty())
        return way;

    const PlaceGraph& graph = m_atlas->of(errand.actor);
    way.resize(graph.places().size());
    m_bytes += way.size() * sizeof(Course::Step);
    using Arrival = std::pair<int, PlaceIndex>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
    queue.emplace(0, errand.target);
    way[errand.target].ticks = 0;
    const auto isOpen = [&](std::uint32_t flag) { return std::ranges::binary_search(errand.open, flag); };
    while (!queue.empty()) {
        const auto [ticks, index] = queue.top();
        queue.pop();
        const Place& place = graph.place(index);
        if (ticks != way[index].ticks || (place.kind == PlaceKind::Firing && !mayThrow))
            continue;
        budget.spend(1 + std::ssize(place.ways) / 8);
        for (const auto& [from, at] : place.ways) {
            const Link& link = graph.place(from).links[at];
            if (ticks + link.cost < way[from].ticks && link.doors.allOpen(isOpen)) {
                way[from] = {&link, ticks + link.cost};
                queue.emplace(ticks + link.cost, from);
            }
        }
    }
    return way;
}

const Link* Guide::nextLink(const Course& course, const State& state) const
{
    const PlaceIndex place = m_atlas->placeOf(state, course.actor);
    return place == kNoPlace ? nullptr : (*course.way)[place].link;
}

bool Guide::hasParted(const Course& course, const Link& before, const Link& next) const
{
    const PlaceGraph& graph = m_atlas->of(course.actor);
    return graph.place(before.from).region != graph.place(next.from).region;
}

int Guide::ticksLeft(const Course& course, const Link& next, const State& state) const
{
    const PlaceGraph& graph = m_atlas->of(course.actor);
    return (*course.way)[next.to].ticks + next.toll +
           graph.ticksBetween(state.actor(course.actor).feet, graph.place(next.to));
}

bool Guide::missedRide(const Course& course, const Link& link, const State& after) const
{
    const PlaceGraph& graph = m_atlas->of(course.actor);
    const Place& to = graph.place(link.to);
    const PlaceIndex landed = m_atlas->placeOf(after, course.actor);
    if (landed == kNoPlace || !to.bearsWeight() ||
        (graph.place(link.from).kind != PlaceKind::Ride && to.kind != PlaceKind::Ride))
        return false;
    if (graph.place(landed).kind == PlaceKind::Ride)
        return graph.place(landed).piece == graph.place(link.from).piece;
    return to.kind == PlaceKind::Ride ? (*course.way)[landed].ticks > (*course.way)[link.to].ticks
                                      : (*course.way)[landed].ticks >= (*course.way)[link.from].ticks;
}

bool Guide::hasArrived(const Course& course, const State& state) const
{
    const PieceIndex index = m_atlas->of(course.actor).place(course.target).piece;
    if (index == kNoPiece)
        return false;
    const Piece& piece = m_atlas->terrain().world().piece(index);
    return piece.existsIn(state.realm) && piece.box.overlaps(state.body(course.actor));
}

} // namespace weaver::proof
