#include "editor/mend/Excerpt.h"
#include "editor/mend/candidates/Candidates.h"
#include "editor/mend/cures/Cure.h"
#include "editor/proof/Needs.h"

namespace weaver::mend {
namespace {

std::vector<std::string> takenOutFor(const Finding& cheese)
{
    return cheese.without.empty() ? std::vector<std::string>{} : std::vector{cheese.without};
}

class CheeseCure final : public Cure {
public:
    CheeseCure(const Subject& cheesed, const Diagnosis& found) : Cure(cheesed, found), m_known{found.finding}
    {
        const Finding& cheese = found.finding;
        const World& world = cheesed.world();
        m_breaches = needsBrokenBy(world, *cheese.replay, takenOutFor(cheese), cheesed.stop());
        const Variant played{world.level(), {.remove = takenOutFor(cheese)}};
        std::vector<RoutePoint> honest;
        for (const Replay* win : cheesed.storedWins(found.scope))
            std::ranges::copy(momentsOf(world, *win), std::back_inserter(honest));

        Site& where = siteToFill();
        where.foci.push_back({cheese.place.value_or(world.bounds()), 100});
        for (const RoutePoint& moment : momentsOf(played.world(), *cheese.replay)) {
            if (m_route.empty() || m_route.back() != moment.body)
                m_route.push_back(moment.body);
            if (isWithin(1, where.foci.back().place, moment.body) || where.foci.size() > 200)
                continue;
            // What the designer's own win does too is not the fault.
            const bool isShared = std::ranges::any_of(honest, [&](const RoutePoint& meant) {
                return meant.actor == moment.actor && meant.body.overlaps(moment.body);
            });
            where.foci.push_back({moment.body, (moment.isGrounded ? 80 : 0) + (isShared ? 120 : 0)});
        }
        for (const std::string& id : cheese.entities)
            where.suspect(cheesed, id, 50);
        const auto isPassed = [&](const Entity& piece) {
            return isAnyDoor(piece.type) && where.doubtOf(piece.rect.box()) < 300;
        };
        for (const Entity* door : cheesed.nearest(where.foci.front().place, 6, isPassed))
            where.suspect(cheesed, door->id, 50);
    }

    std::vector<Candidate> candidates(std::int64_t& /*spent*/) const override
    {
        Candidates all{subject(), Flaw::Cheese, site()};
        offerReshapes(all);
        offerBarriers(all, m_route);
        offerDoorMoves(all);
        return all.take();
    }

    Screening screen(const Candidate& candidate, const World& world) const override
    {
        Screening trial;
        for (const Finding& known : m_known) {
            trial.spent += known.replay->length();
            if (!needsBrokenBy(world, *known.replay, takenOutFor(known), subject().stop()).empty())
                return trial;
        }
        findRoute(candidate, world, trial);
        for (std::size_t at = 0; at < m_breaches.size() && trial.route; ++at) {
            const Task& task = m_breaches[at].task;
            const Proof proof =
                solveScope(subject(), world, task, 2 * budgetFor(candidate), {m_known.front().replay.get()});
            trial.spent += proof.simulated;
            if (!proof.route)
                continue;
            const Slack slack =
                findEasiestRoute(
                    world, task,
                    {.budget = 4 * budgetFor(candidate), .jitter = false, .known = {&*proof.route}},
                    subject().stop())
                    .value_or(Slack{});
            trial.spent += slack.simulated;
            // Cheese that has become a speedrun trick is cured, but not as well.
            trial.demerit = 250;
            if (slack.passes()) {
                trial.route.reset();
                trial.counterexample = Finding{.replay = std::make_shared<const Replay>(*slack.route),
                                               .without = task.without.empty() ? "" : task.without.front()};
            }
        }
        return trial;
    }

    void learn(const Finding& counterexample) override
    {
        if (m_known.size() < 24)
            m_known.push_back(counterexample);
    }

private:
    /// The fair wins that break a need, in this level or in a candidate.
    std::vector<Finding> m_known;
    std::vector<Breach> m_breaches;
    std::vector<Box> m_route;
};

} // namespace

std::unique_ptr<Cure> makeCheeseCure(const Subject& subject, const Diagnosis& diagnosis)
{
    return std::make_unique<CheeseCure>(subject, diagnosis);
}

} // namespace weaver::mend
