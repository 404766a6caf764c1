#include "editor/proof/reach/ReachModel.h"

#include "shared/sim/Touches.h"

namespace weaver::proof {

std::optional<ReachModel> ReachModel::make(const SearchProblem& problem, Budget& budget,
                                           CapabilityTable capabilities, Precision precision)
{
    const World& world = problem.world();

    const auto realms =
        static_cast<Realms>(problem.allows(Action::Mirror)
                                ? bitOf(Realm::Normal) | bitOf(Realm::Mirror)
                                : bitOf(problem.start().realm) | bitOf(problem.start().checkpointRealm));
    ReachModel model{problem, capabilities, precision};
    for (std::size_t row = 0; row < world.lanterns().size(); ++row)
        model.m_hasStrayLantern |= problem.start().lanterns[row].x != world.lanterns()[row].home.x;
    for (const Actor actor : world.actors()) {
        const bool isDefenceless = actor == problem.start().active && !problem.allows(Action::Swap) &&
                                   (actor != Actor::Shadow || !problem.allows(Action::Throw)) &&
                                   !model.m_hasStrayLantern;
        model.m_spaces[indexOf(actor)] =
            ConfigSpace::make(world, actor, {realms, capabilities, precision, isDefenceless}, budget);
        if (!model.m_spaces[indexOf(actor)])
            return std::nullopt;
    }
    model.m_doors.resize(world.wiring().channels.size());
    for (PieceIndex index = 0; index < world.pieces().size(); ++index) {
        const Piece& piece = world.piece(index);
        if (piece.type == EntityType::Goal)
            model.m_goals.push_back(index);
        else if (piece.type == EntityType::Checkpoint)
            model.m_checkpoints.push_back(index);
        else if (piece.type == EntityType::Door)
            model.m_doors[piece.row].push_back(index);
        else if (piece.has(trait::kWired))
            model.m_plates.push_back(index);
        if (piece.has(trait::kReflects))
            model.m_shrines.push_back(index);
        model.m_knowsEveryPiece = model.m_knowsEveryPiece && capabilities(piece.type) != Capability::Unknown;
    }
    return model;
}

std::uint8_t ReachModel::winnersAt(PieceIndex goal) const
{
    std::uint8_t winners = 0;
    for (const Actor actor : world().actors()) {
        const bool mayBeActive = m_problem->allows(Action::Swap) || actor == m_problem->start().active;
        if (isForAll(goal) || (mayBeActive && isGoalFor(world(), goal, actor)))
            winners |= bitOf(actor);
    }
    return winners;
}

bool ReachModel::isForAll(PieceIndex goal) const
{
    return isGoalForAll(world(), goal);
}

Box ReachModel::stepOff(PieceIndex plate, Actor actor) const
{
    const tuning::ActorTuning& figures = world().tuningOf(actor);
    const Box on = feetOverlapping(world(), world().piece(plate).box, actor);
    return {on.left - figures.run, on.top - figures.jump, on.right + figures.run,
            on.bottom + figures.fastestFall};
}

bool ReachModel::isBesideItsDoor(PieceIndex plate, Actor actor, Point carried) const
{
    if (std::max(carried.x, carried.y) >= kFarOut)
        return true;
    const Piece& piece = world().piece(plate);
    const Box step = stepOff(plate, actor).swept(carried).swept(Point{} - carried);
    // A platform moves its rider before the doors shut, and by any distance.
    return isSwept(world(), step, actor) || std::ranges::any_of(m_doors[piece.row], [&](PieceIndex door) {
               return feetOverlapping(world(), world().piece(door).box, actor).overlaps(step);
           });
}

} // namespace weaver::proof
