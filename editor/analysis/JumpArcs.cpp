#include "editor/analysis/JumpArcs.h"

#include "shared/core/StableSort.h"
#include "shared/sim/Names.h"
#include "shared/sim/Solids.h"
#include "shared/sim/Step.h"

namespace weaver {
namespace {

constexpr Unit kLeastSurroundings = 12 * kUnitsPerTile;
constexpr std::size_t kMostSurroundingPieces = 200;
constexpr std::size_t kMostNeighbours = 3;

Unit gapBetween(const Box& one, const Box& other)
{
    return std::max({0, one.left - other.right, other.left - one.right});
}

Unit distanceBetweenTops(const Box& one, const Box& other)
{
    return gapBetween(one, other) + std::abs(one.top - other.top);
}

bool isGround(const Piece& piece)
{
    return piece.has(trait::kSolid | trait::kLedge) && !piece.has(trait::kOpens);
}

/// The pieces near the subject, and one actor, whose place does not matter.
Level surroundingsOf(const Document& document, Row subject, Actor actor)
{
    const Entity& itself = document.entity(subject);
    const Box box = itself.rect.box();
    const LevelProperties& whole = document.level().properties();
    const tuning::ActorTuning figures = tuningOf(whole.rules.actors, actor);
    const Box around = box.grown(std::max(
        kLeastSurroundings, 3 * std::max(figures.jumpLength(), figures.rise() + figures.height) / 2));
    std::vector<std::pair<Unit, const Entity*>> near;
    const auto consider = [&](const Entity& entity) {
        // Pieces with a body of their own are left out: a lantern is a matter of timing, and a goal ends a
        // jump.
        if (&entity == &itself || specOf(entity.type).stretches)
            near.emplace_back(&entity == &itself ? -1 : distanceBetweenTops(box, entity.rect.box()), &entity);
    };
    document.places().forEachIn(around, [&](Row row) { consider(document.entity(row)); });
    document.instances().forEachIn(around, consider);
    std::ranges::sort(near, {}, [](const auto& one) { return std::tie(one.first, one.second->id); });
    near.resize(std::min(near.size(), kMostSurroundingPieces));

    std::vector<Entity> entities{{.id = document.level().newId(EntityType::Sign), .type = typeOf(actor)}};
    for (const auto& [distance, entity] : near)
        entities.push_back(*entity);
    return {{.width = whole.width, .height = whole.height, .rules = {.actors = whole.rules.actors}},
            std::move(entities)};
}

/// Tries jumps for one actor in one small world.
class Jumper {
public:
    Jumper(const World& world, Actor actor, Realm realm)
        : m_world(world), m_actor(actor), m_start(initialState(world))
    {
        m_start.realm = realm;
    }

    /// None if there is nowhere to take off.
    std::optional<JumpArc> between(const Piece& from, const Piece& to) const
    {
        const tuning::ActorTuning& figures = m_world.tuningOf(m_actor);
        const int towards = to.box.centre().x >= from.box.centre().x ? 1 : -1;
        std::optional<JumpArc> longest;
        for (const int direction : {towards, -towards}) {
            // Comfortable take-offs come first; the last are from the very edge, late in its grace.
            const Unit overhang = figures.width / 2 - 1;
            const Unit nearSide = direction > 0 ? to.box.left : to.box.right;
            for (const int sevenths : {3, 2, 4, 1, 5, 6, 0}) {
                const Unit x = std::clamp(nearSide - direction * sevenths * figures.jumpLength() / 7,
                                          from.box.left - overhang, from.box.right + overhang);
                for (Tick wait = 0; wait <= (sevenths == 0 ? figures.graceTicks : 0); ++wait) {
                    for (const bool cuts : {false, true}) {
                        if (cuts && !figures.cutsJumps())
                            continue;
                        auto arc = jump({x, from.box.top}, direction, wait, cuts, to);
                        if (arc && arc->arrives)
                            return arc;
                        if (arc && !longest)
                            longest = std::move(arc);
                    }
                }
            }
            if (gapBetween(from.box, to.box) > 0)
                break;
        }
        return longest;
    }

private:
    /// One that `cuts` lets go of the jump key at once.
    std::optional<JumpArc> jump(Point feet, int direction, Tick wait, bool cuts, const Piece& to) const
    {
        State state = m_start;
        const auto run = static_cast<std::int16_t>(direction * m_world.tuningOf(m_actor).run);
        state.actor(m_actor) = {.feet = feet, .vx = run, .facing = facingOf(direction), .grounded = true};
        if (solidOverlapping(m_world, state, m_world.body(state, m_actor), solidityFor(m_actor)) != kNoPiece)
            return std::nullopt;

        JumpArc arc{.actor = m_actor, .path = {feet}};
        const Unit inset = std::min(to.box.width() / 2, kUnitsPerTile / 2);
        const Unit aim = direction > 0 ? to.box.left + inset : to.box.right - inset;
        const ActorState& actor = state.actor(m_actor);
        Events events;
        const Tick longest = wait + m_world.tuningOf(m_actor).flightTicks + 3 * kTicksPerSecond / 2;
        for (Tick tick = 0; tick < longest; ++tick) {
            Input input;
            input.set(direction > 0 ? Button::Right : Button::Left, direction * (aim - actor.feet.x) > 0);
            input.set(Button::Jump, cuts ? tick == wait : tick >= wait);
            step(m_world, state, input, events);
            if (events.has(EventKind::Hurt))
                break;
            arc.path.push_back(actor.feet);
            const Box target = m_world.boxAt(to, state.tick);
            const Box body = m_world.body(state, m_actor);
            arc.arrives = isGround(to)
                              ? actor.grounded && body.bottom == target.top && body.sharesColumns(target)
                              : body.overlaps(target);
            const bool fellPast = tick > wait && actor.vy >= 0 && actor.feet.y > feet.y + 2 * kUnitsPerTile;
            if (arc.arrives || fellPast || state.outcome != Outcome::Running ||
                (tick > wait && actor.grounded))
                break;
        }
        return arc;
    }

    const World& m_world;
    Actor m_actor;
    State m_start;
};

/// Ground from which a jump to the subject, or to which a jump from it, is in question. Nearest first.
std::vector<const Piece*> neighboursOf(const World& world, const Piece& subject, Realm realm)
{
    const Unit highest =
        std::max(9 * kUnitsPerTile / 2, 4 * world.tuningOf(world.actors().front()).rise() / 3);
    std::vector<const Piece*> neighbours;
    for (const Piece& piece : world.pieces()) {
        if (&piece == &subject || !isGround(piece) || !piece.existsIn(realm))
            continue;
        const Unit rise = piece.box.top - (isGround(subject) ? subject.box.top : subject.box.bottom);
        const bool walks = rise == 0 && gapBetween(piece.box, subject.box) == 0;
        if (!walks && std::abs(rise) <= highest && (isGround(subject) || rise >= 0))
            neighbours.push_back(&piece);
    }
    stableSort(neighbours, {},
               [&](const Piece* piece) { return distanceBetweenTops(piece->box, subject.box); });
    neighbours.resize(std::min(neighbours.size(), kMostNeighbours));
    return neighbours;
}

} // namespace

std::vector<JumpArc> jumpArcsAround(const Document& document, Row subject, Realm realm)
{
    const Entity& entity = document.entity(subject);
    std::vector<JumpArc> arcs;
    if (specOf(entity.type).isActor)
        return arcs;
    for (const Actor actor : kAllActors) {
        if (!document.holds(typeOf(actor)))
            continue;
        const World world{surroundingsOf(document, subject, actor)};
        const Piece& piece = world.piece(world.pieceWithId(entity.id));
        if (piece.traits == 0 || piece.has(trait::kOpens))
            break;
        const Realm where = piece.existsIn(realm)    ? realm
                            : realm == Realm::Normal ? Realm::Mirror
                                                     : Realm::Normal;
        const Jumper jumper{world, actor, where};
        for (const Piece* other : neighboursOf(world, piece, where)) {
            const bool leaves = isGround(piece) && std::pair{-piece.box.top, piece.box.left} <
                                                       std::pair{-other->box.top, other->box.left};
            if (auto arc = leaves ? jumper.between(piece, *other) : jumper.between(*other, piece)) {
                arc->neighbour = other->box;
                arcs.push_back(std::move(*arc));
            }
        }
    }
    return arcs;
}

} // namespace weaver
