#include "editor/mend/candidates/Candidates.h"
#include "editor/mend/cures/Cure.h"
#include "editor/mend/cures/LostWin.h"
#include "editor/proof/Parallel.h"
#include "shared/core/StableSort.h"
#include "shared/sim/RoomStart.h"

namespace weaver::mend {
namespace {

class WinCure final : public Cure {
public:
    WinCure(const Subject& broken, const Diagnosis& found)
        : Cure(broken, found), m_lost(LostWin::find(broken, found.scope))
    {
        Site& where = siteToFill();
        const Proof& proof = found.proof;
        const World& world = broken.world();
        if (proof.blocker)
            where.add(broken, *proof.blocker);
        if (proof.furthest)
            where.add(broken, *proof.furthest);
        if (m_lost)
            m_lost->addTo(where, broken);
        for (const std::string& id : proof.entities)
            where.suspect(broken, id, 150);
        const Room* room = roomNamed(world.level().properties(), found.scope);
        const Box span = room != nullptr ? spanOf(world, *room) : world.bounds();
        if (where.foci.empty())
            where.foci.push_back({span, 200});
        addOddities(span);
        // The blocker is on the shortest way, which need not be the way that was meant.
        const bool isTerrain = where.miss || (proof.blocker && proof.blocker->kind == BlockerKind::Wall);
        for (const std::string& id : proof.entities)
            if (const Entity* wanted = world.level().find(id);
                wanted != nullptr && isTerrain && where.otherMisses.empty() &&
                (opensDoors(wanted->type) || wanted->type == EntityType::Goal) && !broken.holds(Actor::Light))
                where.addMissesTowards(broken, wanted->rect.box());
        for (const Surface& floor : broken.reach().surfaces)
            if (const Box top{floor.left, floor.y, floor.right, floor.y};
                where.miss && std::ranges::count(floor.reachedBy, true) > 0 && where.doubtOf(top) < 450)
                where.footholds.push_back(top);
    }

    std::vector<Candidate> candidates(std::int64_t& spent) const override
    {
        Candidates all{subject(), Flaw::NoWin, site()};
        offerReshapes(all);
        offerFooting(all);
        offerOpeners(all);
        offerLostEnd(all);
        std::vector<Candidate> ordered = all.take();
        if (m_lost)
            promoteRevivals(ordered, spent);
        return ordered;
    }

    Screening screen(const Candidate& candidate, const World& world) const override
    {
        Screening trial;
        findRoute(candidate, world, trial);
        return trial;
    }

private:
    /// What a careless edit leaves behind may lie far from where play stops: things that float, lie buried or
    /// open nothing. And any plate or shrine of an echo room may spoil its timing.
    void addOddities(const Box& span)
    {
        Site& where = siteToFill();
        for (const Finding& finding : subject().inspection().report.findings) {
            const bool isOddity = finding.rule == "floating" || finding.rule == "buried-piece" ||
                                  finding.rule == "buried-actor" || finding.rule == "door-without-trigger" ||
                                  finding.rule == "behind-own-door";
            if (isOddity && finding.place && !finding.entities.empty() &&
                isWithin(10, *finding.place, span) && where.foci.size() < 40) {
                where.foci.push_back({*finding.place, 100});
                where.suspect(subject(), finding.entities.front(), 100);
            }
        }
        const auto isLostStep = [&](const Entity& piece) {
            return isFixedGround(piece.type) && piece.rect.w <= 6 && piece.rect.h <= 1 &&
                   isWithin(10, piece.rect.box(), where.foci.front().place) && subject().isBuried(piece);
        };
        for (const Entity* step : subject().nearest(where.foci.front().place, 2, isLostStep))
            where.suspect(subject(), step->id, 0);
        const auto isOfEchoes = [&](const Entity& piece) {
            return (piece.type == EntityType::Plate || piece.type == EntityType::Shrine ||
                    piece.type == EntityType::Veil || piece.type == EntityType::Crumble ||
                    piece.type == EntityType::Door) &&
                   isWithin(10, piece.rect.box(), span);
        };
        if (subject().holds(Actor::Light))
            for (const Entity* piece : subject().nearest(where.foci.front().place, 12, isOfEchoes))
                where.foci.push_back({piece->rect.box(), 180});
    }

    /// A goal or a room's checkpoint that is gone, where a stored win ended at it.
    void offerLostEnd(Candidates& all) const
    {
        const Level& level = subject().world().level();
        if (!m_lost || !m_lost->recordedEnd())
            return;
        const Room* room = roomNamed(level.properties(), m_lost->room());
        const bool endsAtGoal = room == nullptr || room->to == "goal";
        if (endsAtGoal ? std::ranges::count(level.entities(), EntityType::Goal, &Entity::type) > 0
                       : level.find(room->to) != nullptr)
            return;
        for (const Box& place : restingPlaces(subject(), boxAt(*m_lost->recordedEnd()), 2, {}))
            all.offer({endsAtGoal ? all.newPiece(EntityType::Goal, place)
                                  : Entity{room->to, EntityType::Checkpoint, rectOf(place)}},
                      0, -600);
    }

    /// Playing the lost win costs far less than a search, so it picks among many candidates.
    void promoteRevivals(std::vector<Candidate>& ordered, std::int64_t& spent) const
    {
        constexpr std::size_t kAtOnce = 64;
        constexpr std::array kBonuses{0, 200, 500, 900};
        const std::int64_t limit = spent + (subject().holds(Actor::Light) ? 3'000'000 : 700'000);
        bool isFound = false;
        for (std::size_t first = 0;
             first < ordered.size() && !isFound && spent < limit && !subject().stop().stop_requested();
             first += kAtOnce) {
            std::vector<std::pair<LostWin::Revival, std::int64_t>> played(
                std::min(kAtOnce, ordered.size() - first));
            forEachInParallel(played.size(), subject().stop(), [&](std::size_t at) {
                const Variant variant{subject().written(), ordered[first + at].edit()};
                played[at].second = variant.ticks();
                played[at].first = m_lost->playIn(variant.world(), played[at].second);
            });
            for (std::size_t at = 0; at < played.size(); ++at) {
                ordered[first + at].priority -= kBonuses[static_cast<std::size_t>(played[at].first)];
                isFound = isFound || played[at].first == LostWin::Revival::AsRecorded;
                spent += played[at].second;
            }
        }
        stableSort(ordered, {}, &Candidate::priority);
    }

    std::optional<LostWin> m_lost;
};

} // namespace

std::unique_ptr<Cure> makeWinCure(const Subject& subject, const Diagnosis& diagnosis)
{
    return std::make_unique<WinCure>(subject, diagnosis);
}

} // namespace weaver::mend
