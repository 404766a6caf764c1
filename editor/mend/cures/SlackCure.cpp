#include "editor/mend/Excerpt.h"
#include "editor/mend/candidates/Candidates.h"
#include "editor/mend/cures/Cure.h"

namespace weaver::mend {
namespace {

class SlackCure final : public Cure {
public:
    SlackCure(const Subject& tight, const Diagnosis& found) : Cure(tight, found)
    {
        const Replay& route = *found.slack.route;
        const SlackWindow& decision = found.slack.decisions[*found.slack.narrowest];
        // The shortest stretch of the route that is still too tight by itself.
        for (const Tick around :
             {kTicksPerSecond, 3 * kTicksPerSecond, 8 * kTicksPerSecond, route.length()}) {
            m_stretch = excerptOf(tight.world(), route, decision.tick - around, decision.tick + around);
            if (!slackOf(tight.world(), m_stretch, 4 * budgetFor({}), tight.stop()).passes())
                break;
        }

        Site& where = siteToFill();
        where.foci.push_back({boxAt(decision.place).grown(kTile)});
        const std::vector<RoutePoint> moments = momentsOf(tight.world(), route);
        const auto at = [&](Tick tick) {
            return moments.begin() + std::clamp<std::ptrdiff_t>(tick, 0, std::ssize(moments));
        };
        // The jump that the decision begins, or is taken in.
        auto takeOff = std::ranges::find(at(decision.tick), at(decision.tick + kTicksPerSecond / 2), false,
                                         &RoutePoint::isGrounded);
        if (const auto landing = std::ranges::find(takeOff, moments.end(), true, &RoutePoint::isGrounded);
            landing != takeOff && landing != moments.end()) {
            while (takeOff != moments.begin() && !takeOff->isGrounded)
                --takeOff;
            where.miss = {takeOff->body.feet(), landing->body.feet()};
            where.foci.push_back({takeOff->body.united(landing->body).swept({0, -kTile})});
        }
        for (auto now = at(decision.tick - 3 * kTicksPerSecond);
             now < at(decision.tick + 3 * kTicksPerSecond); ++now)
            if (!isWithin(1, where.foci.back().place, now->body))
                where.foci.push_back({now->body, 80 + static_cast<Score>(std::abs(now - at(decision.tick)))});
        const auto isTimed = [&](const Entity& piece) {
            using enum EntityType;
            return (piece.type == Plate || piece.type == Door || piece.type == MovingPlatform ||
                    piece.type == Shrine) &&
                   where.doubtOf(extentOf(piece)) < 300;
        };
        for (const Entity* piece : tight.nearest(where.foci.front().place, 5, isTimed))
            where.suspect(tight, piece->id, 40);
    }

    std::vector<Candidate> candidates(std::int64_t& /*spent*/) const override
    {
        Candidates all{subject(), Flaw::Slack, site()};
        offerReshapes(all);
        offerFooting(all);
        offerDoorMoves(all);
        return all.take();
    }

    Screening screen(const Candidate& candidate, const World& world) const override
    {
        // A route that waits for a ghost or a platform is long.
        const bool isSlow =
            subject().holds(Actor::Light) || candidate.put.front().type == EntityType::MovingPlatform;
        const Slack slack =
            slackOf(world, m_stretch, (isSlow ? 4 : 1) * budgetFor(candidate), subject().stop());
        Screening trial{.isUndecided = slack.verdict == SlackVerdict::Undecided || (isSlow && slack.cutShort),
                        .spent = slack.simulated};
        if (slack.passes())
            findRoute(candidate, world, trial);
        return trial;
    }

private:
    Excerpt m_stretch;
};

} // namespace

std::unique_ptr<Cure> makeSlackCure(const Subject& subject, const Diagnosis& diagnosis)
{
    return std::make_unique<SlackCure>(subject, diagnosis);
}

} // namespace weaver::mend
