#include "tests/bench/sim/Box2dBaseline.h"

#include "shared/sim/Shapes.h"
#include "shared/sim/Solids.h"

namespace weaver::test {
namespace {

constexpr float kRate = kTicksPerSecond;
constexpr std::uint16_t kAnyCategory = 0xffff;
constexpr std::uint16_t kActorCategory = 0x8000;

// A tile is a metre, which puts the bodies at the sizes that Box2D is tuned for.
b2Vec2 toMetres(Point point)
{
    return {static_cast<float>(toTiles(point.x)), static_cast<float>(toTiles(point.y))};
}

} // namespace

Box2dBaseline::Box2dBaseline(const World& world, std::span<const State> run)
    : m_world((kRate * kRate) * toMetres({0, world.tuningOf(Actor::Aria).gravity})), m_stateCount(run.size())
{
    const auto addMover = [&](b2BodyType type, std::uint16_t category, std::uint16_t mask, auto boxIn) {
        m_movers.push_back({addBody(type, boxIn(run.front()), category, mask)});
        for (const State& state : run)
            m_movers.back().places.push_back(toMetres(boxIn(state).centre()));
    };
    for (const Actor actor : world.actors())
        addMover(b2_dynamicBody, kActorCategory, solidityFor(actor),
                 [&](const State& state) { return world.body(state, actor); });
    for (std::size_t row = 0; row < world.lanterns().size(); ++row)
        addMover(b2_kinematicBody, 0, 0, [&](const State& state) {
            return lanternBody({state.lanterns[row].x, world.lanterns()[row].home.y});
        });

    for (const Piece& piece : world.pieces()) {
        if (piece.has(trait::kMoves)) {
            addMover(b2_kinematicBody, piece.traits, kAnyCategory,
                     [&](const State& state) { return world.boxAt(piece, state.tick); });
        } else if (piece.has(trait::kSolid)) {
            b2Body* const body = addBody(b2_staticBody, piece.box, piece.traits, kAnyCategory);
            bool solid = true;
            for (std::size_t tick = 1; tick < run.size(); ++tick)
                if (solid != (piece.existsIn(run[tick].realm) && !isOpen(run[tick], piece)))
                    m_changes.push_back({tick, body, solid = !solid});
        }
    }
    std::ranges::stable_sort(m_changes, {}, &Change::tick);
}

b2Body* Box2dBaseline::addBody(b2BodyType type, const Box& box, std::uint16_t category, std::uint16_t mask)
{
    b2BodyDef definition;
    definition.type = type;
    definition.position = toMetres(box.centre());
    definition.fixedRotation = true;
    b2Body* const body = m_world.CreateBody(&definition);

    // Box2D puts a skin around each polygon. With it taken off, the bodies rest where ours do.
    const b2Vec2 half = 0.5F * toMetres({box.width(), box.height()});
    b2PolygonShape shape;
    shape.SetAsBox(half.x - b2_polygonRadius, half.y - b2_polygonRadius);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.filter.categoryBits = category;
    fixture.filter.maskBits = mask;
    body->CreateFixture(&fixture);
    return body;
}

float Box2dBaseline::play()
{
    float furthestSquared = 0;
    auto change = m_changes.begin();
    for (std::size_t tick = 1; tick < m_stateCount; ++tick) {
        for (; change != m_changes.end() && change->tick == tick; ++change)
            change->body->SetEnabled(change->solid);
        for (const auto& [body, places] : m_movers) {
            const b2Vec2 place = body->GetPosition();
            furthestSquared = std::max(furthestSquared, (places[tick - 1] - place).LengthSquared());
            const bool moves = places[tick] != places[tick - 1];
            body->SetLinearVelocity(moves ? kRate * (places[tick] - place) : b2Vec2{0, 0});
        }
        // The usual counts of velocity and position iterations.
        m_world.Step(1 / kRate, 8, 3);
    }
    return b2Sqrt(furthestSquared);
}

} // namespace weaver::test
