#include "editor/mend/Excerpt.h"
#include "editor/mend/candidates/Candidates.h"
#include "editor/mend/cures/Cure.h"
#include "shared/sim/Playback.h"

namespace weaver::mend {
namespace {

bool takesDamage(const World& world, Replay route)
{
    route.room.clear();
    Playback playback{world, route};
    Events events;
    while (!playback.finished() && !events.has(EventKind::Hurt))
        playback.step(events);
    return events.has(EventKind::Hurt);
}

class TrapCure final : public Cure {
public:
    TrapCure(const Subject& trapped, const Diagnosis& found)
        : Cure(trapped, found), m_stuck(endOf(trapped.world(), *found.finding.replay))
    {
        Site& where = siteToFill();
        const Box place = found.finding.place.value_or(trapped.world().bounds());
        where.foci.push_back({place});
        if (const Proof proof = escape(trapped.world(), m_stuck, kDefaultTrapsBudget / 5, true);
            proof.blocker)
            where.add(trapped, *proof.blocker);
        for (const std::string& id : found.finding.entities)
            where.suspect(trapped, id, 50);
        // A checkpoint or a key that lies elsewhere may be what makes this place a trap.
        for (const Entity* key :
             trapped.nearest(place, 3, [](const Entity& piece) { return piece.type == EntityType::Key; }))
            where.suspect(trapped, key->id, 250);
        where.suspect(trapped, m_stuck.checkpoint, 150);
        for (const Surface& floor : trapped.reach().surfaces)
            if (const Box top{floor.left, floor.y, floor.right, floor.y};
                where.miss && top.top >= where.miss->from.y && isWithin(4, top, boxAt(where.miss->from)))
                where.footholds.push_back(top);
    }

    std::vector<Candidate> candidates(std::int64_t& /*spent*/) const override
    {
        Candidates all{subject(), Flaw::Trap, site()};
        offerReshapes(all);
        offerFooting(all);
        return all.take();
    }

    Screening screen(const Candidate& candidate, const World& world) const override
    {
        // A key or a checkpoint that is moved changes what the player has on coming to the trap.
        const EntityType type = candidate.put.front().type;
        const bool changesTheWay = type == EntityType::Key || type == EntityType::Checkpoint;
        const Proof proof = escape(world, changesTheWay ? endOf(world, *diagnosis().finding.replay) : m_stuck,
                                   budgetFor(candidate), false);
        Screening trial{.isUndecided = proof.verdict == Verdict::Unknown, .spent = proof.simulated};
        // A new hole to fall into, and so respawn, is no way back.
        if (proof.route && (changesTheWay || !takesDamage(world, *proof.route)))
            findRoute(candidate, world, trial);
        return trial;
    }

private:
    Proof escape(const World& world, const Snapshot& from, std::int64_t budget, bool explains) const
    {
        const Excerpt rest = excerptFrom(world, from, diagnosis().scope);
        const Variant variant{world.level(), rest.edit};
        return solveScope(subject(), variant.world(), rest.task, budget, {}, explains);
    }

    Snapshot m_stuck;
};

} // namespace

std::unique_ptr<Cure> makeTrapCure(const Subject& subject, const Diagnosis& diagnosis)
{
    return std::make_unique<TrapCure>(subject, diagnosis);
}

} // namespace weaver::mend
