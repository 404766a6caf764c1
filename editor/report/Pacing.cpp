#include "editor/report/Pacing.h"

#include "shared/sim/Lanterns.h"
#include "shared/sim/Playback.h"

#include <set>

namespace weaver::exchange {
namespace {

constexpr Tick kMostPacedTicks = 60 * 60 * kTicksPerSecond;
constexpr std::size_t kShortestLull = kTicksPerSecond / 2;

/// The first piece with one of the traits that overlaps the area and suits, or kNoPiece.
template <class Suits>
PieceIndex pieceIn(const World& world, const State& state, const Box& area, Traits traits, Suits suits)
{
    PieceIndex found = kNoPiece;
    world.forEachNear(area, traits, state.realm, [&](const Piece& piece, PieceIndex index) {
        if (found == kNoPiece && world.boxAt(piece, state.tick).overlaps(area) && suits(piece))
            found = index;
    });
    return found;
}

bool isNearALantern(const World& world, const State& state)
{
    const Point feet = state.actor(state.active).feet;
    for (std::size_t index = 0; index < world.lanterns().size(); ++index) {
        const LanternPost& post = world.lanterns()[index];
        const LanternState& lantern = state.lanterns[index];
        if (!world.piece(post.piece).existsIn(state.realm) || lantern.mode == LanternMode::Stunned)
            continue;
        const std::int64_t reach = lanternFigureIn(state.realm, post.vision) + kUnitsPerTile;
        if (lantern.mode == LanternMode::Chase ||
            lengthSquared(feet - Point{lantern.x, post.home.y}) <= reach * reach)
            return true;
    }
    return false;
}

Danger dangerIn(const World& world, const State& state)
{
    const Box body = world.body(state, state.active);
    const auto is = [](EntityType type) { return [type](const Piece& piece) { return piece.type == type; }; };
    if (isNearALantern(world, state))
        return Danger::Lantern;
    if (pieceIn(world, state, body.grown(kDangerTiles * kUnitsPerTile), trait::kTouched,
                is(EntityType::Spikes)) != kNoPiece)
        return Danger::Spikes;
    if (pieceIn(world, state, {body.left, body.bottom, body.right, body.bottom + 1}, trait::kCrumbles,
                is(EntityType::Crumble)) != kNoPiece)
        return Danger::Crumble;
    const Box below{body.left, body.bottom, body.right, std::max(world.bounds().bottom, body.bottom) + 1};
    const auto stays = [](const Piece& piece) { return !piece.has(trait::kMoves); };
    return pieceIn(world, state, below, trait::kSolid | trait::kLedge, stays) == kNoPiece ? Danger::Fall
                                                                                          : Danger::None;
}

std::optional<Pacing::Choke> chokeAt(const World& world, const State& state)
{
    const Box body = world.body(state, state.active);
    const auto isGate = [](const Piece& piece) {
        return piece.has(trait::kOpens) || piece.type == EntityType::ShadowWall;
    };
    if (const PieceIndex gate = pieceIn(world, state, body, trait::kSolid, isGate); gate != kNoPiece)
        return Pacing::Choke{.piece = gate};
    const Unit narrow = std::max(kNarrowTiles * kUnitsPerTile, body.height() + kUnitsPerTile);
    const Box headroom{body.left, body.bottom - narrow - 1, body.right, body.top};
    const PieceIndex roof = pieceIn(world, state, headroom, trait::kSolid, [&](const Piece& piece) {
        return !isGate(piece) && !piece.has(trait::kMoves) && piece.box.bottom <= body.top;
    });
    if (roof == kNoPiece || !state.actor(state.active).grounded)
        return std::nullopt;
    return Pacing::Choke{.piece = roof, .height = body.bottom - world.piece(roof).box.bottom};
}

void countEvents(const Events& events, Pacing& pacing)
{
    using enum EventKind;
    static const std::map<EventKind, std::string> nouns{
        {Jumped, "jump"}, {Swapped, "swap"}, {Flipped, "flip"}, {Threw, "throw"}, {Cast, "cast"}};
    for (const Event& event : events) {
        if (const auto noun = nouns.find(event.kind); noun != nouns.end())
            ++pacing.actions[noun->second];
        pacing.hurts += static_cast<int>(event.kind == Hurt);
        pacing.shards += static_cast<int>(event.kind == ShardTaken);
    }
}

void cutIntoStretches(Pacing& pacing)
{
    std::vector<Pacing::Stretch>& stretches = pacing.stretches;
    for (std::size_t at = 0; at < pacing.steps.size(); ++at) {
        const Danger danger = pacing.steps[at].danger;
        if (danger != Danger::None && stretches.size() >= 2 && stretches.back().danger == Danger::None &&
            at - stretches.back().from < kShortestLull) {
            stretches.pop_back();
            stretches.back().to = at;
        }
        if (stretches.empty() || stretches.back().danger != danger)
            stretches.push_back({danger, at});
        stretches.back().to = at + 1;
    }
    for (const Pacing::Stretch& stretch : stretches)
        for (std::size_t at = stretch.from; at < stretch.to; ++at)
            pacing.steps[at].danger = stretch.danger;
}

} // namespace

Tick Pacing::dangerousTicks() const
{
    return ticks() - static_cast<Tick>(std::ranges::count(steps, Danger::None, &Step::danger));
}

Pacing measurePacing(const World& world, const Replay& route, const std::stop_token& stop)
{
    Pacing pacing;
    if (world.actors().empty())
        return pacing;
    Playback playback{world, route};
    pacing.extent = world.body(playback.state(), playback.state().active);
    std::set<PieceIndex> passed;
    while (!playback.finished() && playback.ticks() < kMostPacedTicks && !stop.stop_requested()) {
        Events events;
        playback.step(events);
        const State& state = playback.state();
        if (auto choke = chokeAt(world, state); choke && passed.insert(choke->piece).second) {
            choke->step = pacing.steps.size();
            pacing.chokes.push_back(*choke);
        }
        const bool isBreak =
            pacing.steps.empty() || pacing.steps.back().actor != state.active || events.has(EventKind::Hurt);
        pacing.steps.push_back(
            {state.active, world.body(state, state.active).centre(), isBreak, dangerIn(world, state)});
        pacing.extent = pacing.extent.united(world.body(state, state.active));
        countEvents(events, pacing);
    }
    cutIntoStretches(pacing);
    return pacing;
}

} // namespace weaver::exchange
