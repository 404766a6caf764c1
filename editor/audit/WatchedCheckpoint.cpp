#include "editor/audit/Footing.h"
#include "editor/audit/Survey.h"
#include "shared/sim/Lanterns.h"
#include "shared/sim/Names.h"
#include "shared/sim/Snapshot.h"

#include <fmt/core.h>

namespace weaver {
namespace {

constexpr Tick kLongestWatch = 2 * 60 * kTicksPerSecond;

/// All that the lantern could see from anywhere on its patrol.
Box watchOf(const World& world, const LanternPost& post)
{
    const Box beat{std::min(post.from, post.home.x), post.home.y, std::max(post.to, post.home.x),
                   post.home.y};
    const tuning::ActorTuning& seen = world.tuningOf(world.actors().front());
    return beat.grown(post.vision + std::max({kUnitsPerTile, seen.width, seen.height}));
}

/// Lets the lantern walk one round, with the doors shut, while an actor stands at the respawn point. Only
/// the two and the solids around them are simulated, so it costs the same in a level of any size.
bool seesRespawn(Survey& survey, const LanternPost& post, PieceIndex checkpoint)
{
    constexpr std::int64_t kWorkToBuild = 2000;
    const World& world = survey.world();
    const PieceIndex actor = world.pieceOf(world.actors().front());
    std::vector<Entity> entities{world.entity(actor), world.entity(post.piece), world.entity(checkpoint)};
    const Box watch = watchOf(world, post);
    survey.forEachIn(watch, [&](const Piece& piece, PieceIndex index) {
        if (piece.has(trait::kSolid | trait::kLedge) && !piece.has(trait::kMoves))
            entities.push_back(world.entity(index));
    });
    if (!survey.spend(kWorkToBuild + 20 * std::ssize(entities)))
        return false;
    const World near{Level{{.rules = world.rules()}, std::move(entities)}};

    // A lantern sees less in the Mirror World, so that counts only where the two do not meet in the other.
    const bool normal =
        world.piece(post.piece).existsIn(Realm::Normal) && world.piece(checkpoint).existsIn(Realm::Normal);
    const Realm realm = normal ? Realm::Normal : Realm::Mirror;
    State state = restore(near, {.checkpoint = survey.idOf(checkpoint), .checkpointRealm = realm}).state;
    const Tick round =
        std::min(3 * watch.width() / lanternFigureIn(realm, tuning::kLanternPatrolSpeed), kLongestWatch);
    Events events;
    std::optional<LanternState> lastTurn;
    for (Tick tick = 0; tick < round && events.empty() && survey.spend(1); ++tick) {
        const LanternState before = state.lanterns[0];
        HarmDone none;
        moveLanterns(near, state, 0, true, none, events);
        // Nothing else moves here, so a lantern that is stuck stays so, and one that has come round goes
        // round.
        const LanternState& now = state.lanterns[0];
        const bool turnsLeft = before.facing == Facing::Right && now.facing == Facing::Left;
        if (now == before || (turnsLeft && std::exchange(lastTurn, now) == now))
            break;
    }
    return events.has(EventKind::LanternAlerted);
}

} // namespace

void auditWatchedCheckpoint(Survey& survey)
{
    const World& world = survey.world();
    if (world.actors().empty())
        return;
    for (const LanternPost& post : world.lanterns()) {
        if (!survey.spend(1))
            return;
        std::vector<PieceIndex> near;
        survey.forEachIn(watchOf(world, post), [&](const Piece& piece, PieceIndex index) {
            if (piece.type == EntityType::Checkpoint &&
                (realmsOf(world, piece) & world.piece(post.piece).realms) != 0)
                near.push_back(index);
        });
        std::ranges::sort(near);
        for (const PieceIndex checkpoint : near)
            if (survey.spend(1) && seesRespawn(survey, post, checkpoint))
                survey.report(
                    {.message = fmt::format("{} is in sight of {}, which hunts whoever respawns there",
                                            survey.nameOf(checkpoint), survey.nameOf(post.piece)),
                     .entities = {survey.idOf(checkpoint), survey.idOf(post.piece)},
                     .place = world.piece(checkpoint).box.united(world.piece(post.piece).box)});
    }
}

} // namespace weaver
