#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"
#include "shared/level/Limits.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Actors.h"
#include "shared/sim/Clearance.h"
#include "shared/sim/Names.h"
#include "shared/sim/Solids.h"
#include "shared/sim/Step.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// One way in which an actor can be put at a start or a checkpoint.
struct Arrival {
    Actor actor;
    Realm realm;
};

class BurialCheck {
public:
    explicit BurialCheck(Survey& survey)
        : m_survey(survey), m_world(survey.world()), m_state(initialState(m_world))
    {
        // An actor that is put in a door holds it open, so a door buries nobody.
        for (std::uint32_t flag = m_world.wiring().gates.first; flag < m_world.wiring().gates.end; ++flag)
            m_state.flags.set(flag);
    }

    void checkStart(Actor actor) { report(m_world.pieceOf(actor), {{actor, Realm::Normal}}); }

    void checkCheckpoint(PieceIndex index)
    {
        const Piece& checkpoint = m_world.piece(index);
        std::vector<Realm> realms;
        for (const Realm realm : {Realm::Normal, Realm::Mirror})
            if (checkpoint.existsIn(realm) && (realm == Realm::Normal || m_world.rules().mirrorWorld))
                realms.push_back(realm);
        // A respawn is in the world in which it was touched. If one world seals it, that is the other.
        const auto sealed = [&](Realm realm) { return isSealed(checkpoint.box, realm); };
        if (!std::ranges::all_of(realms, sealed))
            std::erase_if(realms, sealed);

        std::vector<Arrival> arrivals;
        for (const Realm realm : realms)
            for (const Actor actor : m_world.actors())
                arrivals.push_back({actor, realm});
        report(index, arrivals);
    }

private:
    bool isSealed(const Box& box, Realm realm)
    {
        m_state.realm = realm;
        const PieceIndex solid = solidOverlapping(m_world, m_state, box, trait::kSolidToShadow);
        return solid != kNoPiece && (m_world.piece(solid).box.united(box) == m_world.piece(solid).box ||
                                     isInFixedSolids(m_survey, box, realm));
    }

    void put(const Arrival& arrival, Point feet)
    {
        m_state.realm = arrival.realm;
        m_state.actor(arrival.actor).feet = feet;
    }

    void report(PieceIndex index, const std::vector<Arrival>& arrivals)
    {
        const Point feet = m_world.piece(index).box.feet();
        for (const Arrival& arrival : arrivals) {
            put(arrival, placeWithRoom(m_world, arrival.actor, feet));
            const Box body = m_world.body(m_state, arrival.actor);
            const PieceIndex solid = solidOverlapping(m_world, m_state, body, solidityFor(arrival.actor));
            if (solid == kNoPiece)
                continue;
            const Entity& buried = m_world.entity(index);
            const Entity& around = m_world.entity(solid);
            const std::string how =
                buried.type == EntityType::Checkpoint ? "respawns at " + describeEntity(buried) : "starts";
            m_survey.report(
                {.message = fmt::format("{} {} inside {}{}", specOf(typeOf(arrival.actor)).label, how,
                                        describeEntity(around),
                                        arrival.realm == Realm::Mirror ? " in the Mirror World" : ""),
                 .entities = {buried.id, around.id},
                 .place = body,
                 .fix = lift(buried, feet, arrivals)});
            return;
        }
    }

    std::optional<Fix> lift(Entity buried, Point feet, const std::vector<Arrival>& arrivals)
    {
        // What is clear for one actor, or in one world, may be inside a solid for another.
        for (bool lifted = true; lifted;) {
            lifted = false;
            for (const Arrival& arrival : arrivals) {
                put(arrival, feet);
                lifted = liftClear(m_world, m_state, arrival.actor) || lifted;
                feet = m_state.actor(arrival.actor).feet;
            }
        }
        buried.rect.y = tidy(toTiles(feet.y) - tidy(buried.rect.h));
        if (buried.rect.y < kLeastCoordinate)
            return std::nullopt;
        return Fix{"Lift it clear", {.put = {std::move(buried)}}};
    }

    Survey& m_survey;
    const World& m_world;
    State m_state;
};

} // namespace

void auditBuriedActor(Survey& survey)
{
    const World& world = survey.world();
    if (world.actors().empty())
        return;
    BurialCheck check{survey};
    for (const Actor actor : world.actors())
        check.checkStart(actor);
    for (PieceIndex index = 0; index < world.pieces().size(); ++index)
        if (world.piece(index).type == EntityType::Checkpoint)
            check.checkCheckpoint(index);
}

} // namespace weaver
