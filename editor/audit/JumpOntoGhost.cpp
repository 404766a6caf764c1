#include "editor/audit/Sights.h"
#include "editor/audit/StoredWins.h"
#include "editor/audit/Survey.h"
#include "editor/proof/Slack.h"
#include "shared/sim/Solids.h"
#include "shared/sim/Step.h"

#include <fmt/core.h>

#include <cstdlib>

namespace weaver {
namespace {

/// The light stands on a ghost wherever their bodies share a column.
Unit landingWidthOf(const World& world)
{
    return 2 * world.tuningOf(Actor::Light).width;
}

/// The ghost on which alone the light stands, or null.
const Ghost* ghostUnder(const World& world, const State& state)
{
    const Box body = world.body(state, Actor::Light);
    if (!state.actor(Actor::Light).grounded || sweepY(world, state, body, 1, trait::kSolid) == 0)
        return nullptr;
    const Ghost* found = std::ranges::find_if(state.ghosts, [&](const Ghost& ghost) {
        return ghost.isSolid() && world.body(ghost).top == body.bottom &&
               world.body(ghost).sharesColumns(body);
    });
    return found != state.ghosts.end() ? found : nullptr;
}

/// Tells one ghost from another, from tick to tick.
std::optional<Tick> castTickOf(const Ghost* ghost, const State& state)
{
    return ghost != nullptr ? std::optional{state.tick - ghost->age} : std::nullopt;
}

/// Whether the other ghost stands beside it, and widens the landing to the bar.
bool isWidened(const World& world, const Ghost& ghost, const State& state)
{
    return std::ranges::any_of(state.ghosts, [&](const Ghost& other) {
        const Unit apart = std::abs(other.feet().x - ghost.feet().x);
        return other.isSolid() && other.feet().y == ghost.feet().y && apart < landingWidthOf(world) &&
               landingWidthOf(world) + apart >= tuning::pixels(kSlackBarPixels);
    });
}

/// Whether a wall beside it stops a jump just over it, so that the player need not aim.
bool isBacked(const World& world, const Ghost& ghost, const State& state)
{
    const Box body = world.body(ghost);
    const Unit most = body.width() - tuning::pixels(2);
    const auto stopsJump = [&](Unit dx) {
        return std::ranges::all_of(std::array{0, kUnitsPerTile}, [&](Unit up) {
            return sweepX(world, state, body.moved({0, -body.height() - up}), dx, trait::kSolid) != dx;
        });
    };
    return stopsJump(-most) || stopsJump(most);
}

/// Whether some walk from that state, with no jump, comes down on the same ghost.
bool canWalkOnto(Survey& survey, const State& from, Tick castTick, int direction)
{
    constexpr Tick kLongestWalk = 2 * kTicksPerSecond;
    const Input walk{direction < 0 ? Button::Left : Button::Right};
    Events events;
    for (Tick held = 0; held <= kLongestWalk; held += 2) {
        State state = from;
        state.actor(Actor::Light).jumpWait = 0;
        for (Tick tick = 0; tick < held + kTicksPerSecond / 2 && survey.spend(1); ++tick) {
            step(survey.world(), state, tick < held ? walk : Input{}, events);
            if (events.has(EventKind::Hurt))
                break;
            if (castTickOf(ghostUnder(survey.world(), state), state) == castTick)
                return true;
        }
    }
    return false;
}

/// Whether the player could have come to an edge on the way from the take-off, and walked onto the ghost.
bool hasAnEdge(Survey& survey, const State& landed, const Ghost& ghost, Point takeOff)
{
    const World& world = survey.world();
    const tuning::ActorTuning& light = world.tuningOf(Actor::Light);
    const Unit highest = takeOff.y - light.jump * light.jump / (2 * light.gravity);
    const Box body = world.body(ghost);
    std::vector<Point> edges;
    survey.forEachIn(body.grown(3 * kUnitsPerTile), [&](const Piece& floor, PieceIndex) {
        const Unit x = floor.box.centre().x < body.centre().x ? floor.box.right : floor.box.left;
        const bool beyond = sign(x - body.centre().x) * (takeOff.x - body.centre().x) < -body.width();
        if (floor.has(trait::kSolid | trait::kLedge) && !floor.has(trait::kMoves | trait::kOpens) &&
            !beyond && highest <= floor.box.top && floor.box.top <= body.top + tuning::kGhostStep)
            edges.push_back({x, floor.box.top});
    });
    return std::ranges::any_of(edges, [&](Point edge) {
        State state = landed;
        state.actor(Actor::Light) = {.feet = edge, .grounded = true};
        return solidOverlapping(world, state, world.body(state, Actor::Light), trait::kSolid) == kNoPiece &&
               canWalkOnto(survey, state, *castTickOf(&ghost, landed), body.centre().x - edge.x);
    });
}

class LandingWatcher {
public:
    explicit LandingWatcher(Survey& survey) : m_survey(&survey) {}

    void operator()(const State& before, const State& after, const Events& events,
                    std::vector<Finding>& faults)
    {
        const World& world = m_survey->world();
        if (before.actor(Actor::Light).grounded)
            m_lastStand = before;
        if (after.active == Actor::Light && events.has(EventKind::Jumped))
            m_takeOff = m_lastStand;
        if (!after.actor(Actor::Light).grounded && !events.has(EventKind::Hurt))
            return;
        const std::optional<State> takeOff = std::exchange(m_takeOff, std::nullopt);
        const Ghost* ghost = ghostUnder(world, after);
        if (!takeOff || ghost == nullptr || isWidened(world, *ghost, after) || isBacked(world, *ghost, after))
            return;
        const Tick castTick = *castTickOf(ghost, after);
        const Point from = takeOff->actor(Actor::Light).feet;
        const bool downhill = from.y <= world.body(*ghost).top + tuning::kGhostStep;
        if ((downhill && canWalkOnto(*m_survey, *takeOff, castTick, ghost->feet().x - from.x)) ||
            hasAnEdge(*m_survey, after, *ghost, from))
            return;
        faults.push_back({.message = fmt::format(
                              "the player has to jump onto a ghost at {}, which gives only {} px to "
                              "land on; let them walk off an edge onto it",
                              tileText(world.body(*ghost).centre()), landingWidthOf(world) / kUnitsPerPixel),
                          .entities = {m_survey->idOf(
                              after.checkpoint != kNoPiece ? after.checkpoint : world.pieceOf(Actor::Light))},
                          .place = world.body(*ghost).united(world.body(*takeOff, Actor::Light))});
    }

private:
    Survey* m_survey;
    std::optional<State> m_lastStand;
    /// Where the light last stood, while it is in the air from a jump.
    std::optional<State> m_takeOff;
};

} // namespace

void auditJumpOntoGhost(Survey& survey)
{
    if (survey.holdsTheLight())
        reportFaultsOfEveryWin(survey, [&] { return LandingWatcher{survey}; });
}

} // namespace weaver
