#include "shared/scene/Debris.h"

#include "shared/core/Random.h"
#include "shared/sim/Solids.h"

#include <box2d/box2d.h>

#include <cmath>
#include <numbers>

namespace weaver {
namespace {

constexpr Tick kLifeTicks = 84;
constexpr Tick kFadeTicks = 30;
constexpr float kGravity = 26;
/// How far pieces can get, in tiles, and how many solids they may meet there.
constexpr double kRange = 8;
constexpr int kMostSolids = 48;

b2Vec2 toVector(Vec2 point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

Vec2 placeOf(const b2Body* body)
{
    return {body->GetPosition().x, body->GetPosition().y};
}

void addBox(b2Body* body, const Rect& rect)
{
    b2PolygonShape box;
    const b2Vec2 half = toVector(Vec2{std::max(rect.width, 0.02), std::max(rect.height, 0.02)} / 2);
    box.SetAsBox(half.x, half.y, toVector(rect.centre()), 0);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.density = 1;
    fixture.friction = 0.5F;
    fixture.restitution = 0.4F;
    // Pieces start on top of each other, so they meet only the level.
    fixture.filter.groupIndex = body->GetType() == b2_dynamicBody ? -1 : 0;
    body->CreateFixture(&fixture);
}

} // namespace

Debris::Debris(const World& world, const State& state, const Recipe& recipe)
    : m_recipe(recipe),
      m_origin(recipe.area.centre()),
      m_world(std::make_unique<b2World>(b2Vec2{0, kGravity}))
{
    addSolids(world, state);
    Random random{Hasher{}.add(toUnits(m_origin.x)).add(toUnits(m_origin.y)).value()};
    for (int index = 0; index < recipe.count; ++index) {
        const double heading = random.fraction() * 2 * std::numbers::pi;
        const double speed = recipe.speed * (0.3 + 0.7 * random.fraction());
        const Vec2 place{(random.fraction() - 0.5) * recipe.area.width,
                         (random.fraction() - 0.5) * recipe.area.height};
        const Vec2 size{recipe.size * (0.6 + 0.4 * random.fraction()),
                        recipe.size * (0.9 + 0.8 * random.fraction())};
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = toVector(place);
        definition.linearVelocity =
            toVector({speed * std::cos(heading), speed * std::sin(heading) - recipe.speed / 2});
        definition.angularVelocity = static_cast<float>((random.fraction() - 0.5) * 16);
        b2Body* body = m_world->CreateBody(&definition);
        addBox(body, around({}, size.x, size.y));
        m_chunks.push_back({body, size, place});
    }
}

Debris::~Debris() = default;
Debris::Debris(Debris&&) noexcept = default;
Debris& Debris::operator=(Debris&&) noexcept = default;

void Debris::addSolids(const World& world, const State& state)
{
    const Rect range = grown(m_recipe.area, kRange);
    const b2BodyDef definition;
    b2Body* ground = m_world->CreateBody(&definition);
    int count = 0;
    forEachSolidNear(
        world, state, inUnits(range), trait::kSolid, [&](const Box& box, const Piece& piece, PieceIndex) {
            const Rect near = inTiles(box) & range;
            // What may move or break would leave the pieces lying on thin air.
            if (!piece.has(trait::kMoves | trait::kCrumbles) && !near.isEmpty() && count++ < kMostSolids)
                addBox(ground, near.translated(-m_origin));
        });
}

void Debris::advance()
{
    for (Chunk& chunk : m_chunks)
        chunk.before = placeOf(chunk.body);
    m_world->Step(1.0F / kTicksPerSecond, 4, 2);
    ++m_age;
}

bool Debris::finished() const
{
    return m_age >= kLifeTicks;
}

void Debris::draw(DrawList& list, double blend) const
{
    const Colour tint =
        colour::faded(m_recipe.colour, std::min(1.0, static_cast<double>(kLifeTicks - m_age) / kFadeTicks));
    for (const Chunk& chunk : m_chunks) {
        const Vec2 place = m_origin + chunk.before + (placeOf(chunk.body) - chunk.before) * blend;
        list.add(Layer::Effect, {.kind = m_recipe.shape,
                                 .rect = around(place, chunk.size.x, chunk.size.y),
                                 .colour = tint,
                                 .radius = 0.03,
                                 .turn = chunk.body->GetAngle()});
    }
}

} // namespace weaver
