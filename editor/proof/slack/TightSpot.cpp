#include "editor/proof/slack/TightSpot.h"

#include "editor/proof/Slack.h"
#include "editor/proof/problem/Surroundings.h"
#include "editor/proof/reach/Arc.h"
#include "editor/proof/reach/Zones.h"
#include "shared/sim/Actors.h"
#include "shared/sim/Cover.h"
#include "shared/sim/Solids.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// So low that the first tick of a jump clears it.
constexpr Unit kBarHeight = kUnitsPerPixel;

Box barBetween(Unit one, Unit other, Unit floor)
{
    return {std::min(one, other), floor - kBarHeight, std::max(one, other), floor};
}

/// The height of the ground from which the decision is taken, which the actor may just have left.
Unit floorBefore(const ScriptTester& tester, std::size_t at)
{
    ScriptRun now = tester.awaiting(at);
    Unit floor = tester.at(at).actor().feet.y;
    for (Events events; now.ticks <= tester.at(at).ticks; tester.playTick(now, nullptr, false, events))
        floor = now.actor().grounded ? now.actor().feet.y : floor;
    return floor;
}

/// The piece of that type that the active actor overlaps, or null.
const Piece* pieceTouched(const World& world, const State& state, EntityType type)
{
    const Box body = world.body(state, state.active);
    const Piece* found = nullptr;
    world.forEachNear(body, trait::kWired | trait::kTouched, state.realm,
                      [&](const Piece& piece, PieceIndex) {
                          found = piece.type == type && piece.box.overlaps(body) ? &piece : found;
                      });
    return found;
}

bool canStandAt(const World& world, State state, Point feet)
{
    state.actor(state.active).feet = feet;
    return isSupported(world, state, state.active) &&
           pieceTouched(world, state, EntityType::Spikes) == nullptr;
}

/// Whether the floor, or the plate that the active actor stands on, leaves it less room than the bar.
bool isNarrowStand(const World& world, const State& state)
{
    // A ghost may press a plate in passing, however narrow it is.
    const Piece* plate =
        world.pieceOf(Actor::Light) == kNoPiece ? pieceTouched(world, state, EntityType::Plate) : nullptr;
    const Box body = world.body(state, state.active);
    int room = 1;
    for (const int side : {-1, 1}) {
        for (Point by{side * kUnitsPerPixel, 0}; room < kSlackBarPixels;
             by.x += side * kUnitsPerPixel, ++room) {
            // A wall stops it for any player.
            if (solidOverlapping(world, state, body.moved(by), solidityFor(state.active)) != kNoPiece)
                return false;
            if (!canStandAt(world, state, body.feet() + by) ||
                (plate != nullptr && !plate->box.overlaps(body.moved(by))))
                break;
        }
    }
    return room + 1 < kSlackBarPixels;
}

/// Whether the actor has room to jump over the bar. If not, spikes there would also stop it where it only
/// means to walk past, or off the brink.
bool canHopOver(const World& world, Actor actor, const Box& bar)
{
    constexpr Unit kSpare = 6 * kUnitsPerPixel;
    const tuning::ActorTuning& figures = world.tuningOf(actor);
    const Arc arc{figures};
    const int flight = (bar.width() + figures.width + 2 * kSpare) / arc.run();
    // The lowest jump that lasts that long, if a ceiling ends its rise.
    for (int rising = 1; rising <= arc.apex(); ++rising) {
        const auto height = static_cast<Unit>(-arc.depthAfter(rising));
        if (rising + arc.ticksToSink(height - arc.rise()) - arc.apex() <= flight)
            continue;
        const Box room{bar.left - kSpare - figures.width, bar.top - height - figures.height,
                       bar.right + kSpare + figures.width, bar.bottom};
        bool isClear = true;
        forEachInBothWorlds(world, room, solidityFor(actor), [&](const Piece& piece) {
            isClear = isClear && !coverOf(piece, world.paths()).overlaps(room);
        });
        return isClear;
    }
    return false;
}

TightSpot spotBarredBy(const World& world, const Box& bar, bool isTightForAnyRoute)
{
    const auto canHop = [&](Actor actor) { return canHopOver(world, actor, bar); };
    return {bar, isTightForAnyRoute && std::ranges::all_of(world.actors(), canHop)};
}

} // namespace

std::optional<TightSpot> tightSpotOf(const EasedScript& eased)
{
    const ScriptTester& tester = eased.tester;
    const World& world = tester.problem().world();
    const auto at =
        static_cast<std::size_t>(std::ranges::max_element(eased.shortfalls) - eased.shortfalls.begin());
    if (at >= tester.script().size())
        return std::nullopt;
    const Decision& decision = tester.script()[at];
    const State& state = tester.at(at).run.state;
    const bool castsLater =
        tester.at(tester.script().size()).run.taken[Action::Cast] > tester.at(at).run.taken[Action::Cast];
    if (decision.condition != Condition::Position || castsLater || !state.ghosts.empty() ||
        surroundingsOf(world, state).moves())
        return std::nullopt;

    const Unit half = world.tuningOf(state.active).width / 2;
    if (decision.taps.has(Button::Jump)) {
        const int later =
            Window{tester, at, kSlackBarPixels}.tolerance(kSlackBarPixels, Probing::EveryValue).later;
        const Point last{decision.shifted(later).value, floorBefore(tester, at)};
        const Unit beyond = last.x + decision.side * 2 * world.tuningOf(state.active).run;
        return spotBarredBy(
            world,
            barBetween(decision.shifted(later - kSlackBarPixels + 2).value + decision.side * half,
                       last.x + decision.side * half, last.y),
            !canStandAt(world, state, {beyond, last.y}));
    }
    ScriptRun now = tester.awaiting(at + 1);
    for (Events events; !now.actor().grounded && !tester.isOver(now);)
        now.play(tester.problem(), now.dueIn(tester.script()), events);
    // After a swap, it is still the one who was steered that stands there.
    State stand = now.run.state;
    stand.active = state.active;
    const Point feet = stand.actor(stand.active).feet;
    return spotBarredBy(world, barBetween(feet.x - 3 * half, feet.x + 3 * half, feet.y),
                        stand.actor(stand.active).grounded && isNarrowStand(world, stand));
}

Level withSpotsBarred(const Level& level, std::span<const Box> spots, Unit wider)
{
    std::vector<Entity> entities{level.entities().begin(), level.entities().end()};
    std::string id = "bar";
    for (const Box& spot : spots) {
        do
            id += '+';
        while (level.find(id) != nullptr);
        // Spikes hurt in the lower half of their rectangle, and not at its ends.
        const Unit beyond = tuning::kSpikesInset + wider;
        entities.push_back({id,
                            EntityType::Spikes,
                            {toTiles(spot.left - beyond), toTiles(spot.top - spot.height()),
                             toTiles(spot.width() + 2 * beyond), toTiles(2 * spot.height())}});
    }
    return {level.properties(), std::move(entities)};
}

} // namespace weaver::proof
