#pragma once

#include "shared/scene/DrawList.h"
#include "shared/sim/World.h"

#include <memory>
#include <vector>

class b2World; // NOLINT(readability-identifier-naming): Box2D's name
class b2Body;  // NOLINT(readability-identifier-naming): Box2D's name

namespace weaver {

/// The pieces of one thing that broke. They tumble in a Box2D world of their own, among the solids that were
/// near. Nothing here feeds back into the simulation.
class Debris {
public:
    struct Recipe {
        /// Where the pieces start, in tiles.
        Rect area;
        ShapeKind shape = ShapeKind::Rounded;
        Colour colour = 0;
        int count = 0;
        /// A piece's side, in tiles, and its greatest starting speed, in tiles a second.
        double size = 0;
        double speed = 0;
    };

    /// The same arguments give the same motion.
    Debris(const World& world, const State& state, const Recipe& recipe);
    ~Debris();
    Debris(Debris&&) noexcept;
    Debris& operator=(Debris&&) noexcept;

    void advance();
    bool finished() const;
    /// `blend` goes from 0 at the last tick but one to 1 at the last.
    void draw(DrawList& list, double blend) const;

private:
    struct Chunk {
        b2Body* body;
        Vec2 size;
        Vec2 before;
    };

    void addSolids(const World& world, const State& state);

    Recipe m_recipe;
    /// Box2D works from this point, where its floats are fine enough.
    Vec2 m_origin;
    std::unique_ptr<b2World> m_world;
    std::vector<Chunk> m_chunks;
    Tick m_age = 0;
};

} // namespace weaver
