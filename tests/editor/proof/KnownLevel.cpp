#include "tests/editor/proof/KnownLevel.h"

#include "shared/core/Random.h"
#include "tests/support/LevelBuilder.h"

#include <algorithm>
#include <array>
#include <cmath>

// Sections are laid out in cells, which at the default figures are tiles. The answers rest on these facts.
// Both actors climb 2 cells, and clear 6 on the flat from a stand. Neither climbs 4, or clears `Grid::tooFar`
// on the flat. A body is under 1.3 cells high and 1.5 wide. A throw flies from the middle of the body, for 22
// tiles, through a slit that no body passes. Every section begins under a wall that hangs to 4 cells above
// its floor, so no height is carried into it.

namespace weaver::test {
namespace {

using enum EntityType;

constexpr int kKnownHeight = 48;
constexpr int kLowestFloor = 40;
constexpr int kHighestFloor = 16;

/// What stretches the sections to a level's figures.
struct Grid {
    Figures figures;
    /// The size of a cell, in tiles.
    double wide = 1;
    double high = 1;
    /// In cells.
    int tooFar = 10;
    double slit = 0.75;
};

/// It is worked out from the designer's figures by school physics, and owes nothing to the simulation.
Grid gridFor(const Figures& figures)
{
    using enum Figure;
    if (!figures.anyStated())
        return {};
    double shortest = 1000;
    double longest = 0;
    for (const Actor actor : {Actor::Aria, Actor::Shadow}) {
        const auto of = [&](Figure figure) { return figures.value(actor, figure); };
        const double toTopSpeed = of(FastestFall) * of(FastestFall) / (2 * of(GravityFalling));
        const double seconds = std::sqrt(2 * of(JumpHeight) / of(GravityRising)) +
                               std::sqrt(2 * std::min(of(JumpHeight), toTopSpeed) / of(GravityFalling)) +
                               std::max(0.0, of(JumpHeight) - toTopSpeed) / of(FastestFall);
        const double toStartAndStop =
            of(Run) * of(Run) / 2 * (1 / of(SpeedingUpInAir) + 1 / std::max(of(Slowing), of(SlowingInAir)));
        shortest = std::min(shortest, of(Run) * seconds - toStartAndStop);
        longest = std::max(longest, of(Run) * (seconds + of(GraceTicks) / kTicksPerSecond) + of(Width));
    }
    // In sixteenths, so that edges which meet in cells meet exactly.
    const auto sixteenths = [](double tiles) { return std::floor(16 * tiles) / 16; };
    const double wide = sixteenths(shortest / 6.1);
    const double high = sixteenths(figures.value(Actor::Aria, JumpHeight) / 3);
    const double body = figures.value(Actor::Shadow, Height);
    return {figures, wide, high, std::max(10, static_cast<int>(std::ceil(1.1 * longest / wide))),
            std::max(0.8 * body, body / 2 + 0.2) / high};
}

class Architect {
public:
    Architect(const Grid& grid, std::uint64_t seed, int width, int brokenSection)
        : m_grid(grid),
          m_random(seed),
          m_level(static_cast<int>(std::ceil(width * grid.wide)), static_cast<int>(kKnownHeight * grid.high)),
          m_brokenSection(brokenSection)
    {
        m_level.rules({.actors = grid.figures});
    }

    void build(int span)
    {
        const int cast = m_random.between(0, 9);
        m_hasAria = cast != 0;
        m_hasShadow = cast != 1;
        m_y = m_random.between(30, kLowestFloor);
        put(Wall, {0, 0, 1, kKnownHeight});
        if (m_hasAria)
            add(Aria, 2, 1);
        if (m_hasShadow)
            add(Shadow, 3, 1);
        floor(6);
        while (m_x < span || m_breakable == 0)
            addSection();
        add(Goal, 3, 1);
        if (m_random.oneIn(3))
            m_level.with(Field::For, std::string{"all"});
        floor(5);
        put(Wall, {static_cast<double>(m_x), 0, 1, kKnownHeight});
        put(Wall, {0, -1, m_x + 1.0, 1});
    }

    int width() const { return m_x + 1; }
    int breakable() const { return m_breakable; }
    KnownLevel result() const { return {m_level.build(), m_brokenSection < 0, m_recipe}; }

private:
    struct Section {
        const char* name;
        void (Architect::*make)();
        bool fits;
        bool breaks = true;
    };

    void addSection()
    {
        const bool mayRise = m_y - 12 >= kHighestFloor;
        const std::array<Section, 14> sections{{
            {"gaps", &Architect::gaps, true},
            {"steps", &Architect::steps, mayRise},
            {"tower", &Architect::tower, mayRise},
            {"backtrack", &Architect::backtrack, true},
            {"cellar", &Architect::cellar, !(m_hasAria && m_hasShadow)},
            {"relay", &Architect::relay, m_hasAria && m_hasShadow},
            {"throw", &Architect::throwing, m_hasShadow},
            {"vault", &Architect::vault, m_hasShadow},
            {"bridge", &Architect::bridge, true},
            {"stones", &Architect::stones, true},
            {"ferry", &Architect::ferry, true},
            {"lift", &Architect::lift, mayRise},
            {"lanterns", &Architect::lanterns, true, false},
            {"drop", &Architect::drop, m_y + 8 <= kLowestFloor, false},
        }};
        const Section& section = sections[m_random.next() % sections.size()];
        if (!section.fits)
            return;
        m_broken = section.breaks && m_breakable++ == m_brokenSection;
        m_recipe += std::string{m_recipe.empty() ? "" : " "} + section.name + (m_broken ? "!" : "");
        m_channel = "c" + std::to_string(m_x) + section.name;
        m_own = Random{m_random.next()};
        put(Wall, {static_cast<double>(m_x), 0, 1, m_y - 4.0});
        if (m_own.oneIn(3))
            add(Checkpoint, 0, 1);
        if (m_own.oneIn(3))
            add(Shard, 1, 3);
        floor(3);
        (this->*section.make)();
        floor(3);
    }

    /// `right` tiles past the end of the floor so far, with its top `up` tiles above that floor.
    LevelBuilder& add(EntityType type, double right, double up, double w = 1, double h = 1)
    {
        return put(type, {m_x + right, m_y - up, w, h});
    }

    LevelBuilder& put(EntityType type, const TileRect& cells)
    {
        return m_level.add(type, {cells.x * m_grid.wide, cells.y * m_grid.high, cells.w * m_grid.wide,
                                  cells.h * m_grid.high});
    }

    /// How much longer than at the default figures a gap must be, for nobody to clear it.
    int further() const { return m_grid.tooFar - 10; }

    void floor(int length)
    {
        add(Platform, 0, 0, length, kKnownHeight - m_y);
        m_x += length;
    }

    /// Open to the bottom of the level, or with spikes.
    void pit(int length)
    {
        if (m_own.oneIn(2)) {
            add(Spikes, 0, -3, length);
            add(Platform, 0, -4, length, 2);
        }
        m_x += length;
    }

    /// A door with a wall above it.
    LevelBuilder& door(EntityType type, int right)
    {
        add(Wall, right, m_y, 1, m_y - 3);
        return add(type, right, 3, 1, 3).with(type == Door ? Field::Channel : Field::Lock, m_channel);
    }

    void gaps()
    {
        for (int left = m_own.between(1, 3); left > 0; --left) {
            const int length = m_own.between(2, 6);
            pit(m_broken && left == 1 ? length + 8 + further() : length);
            floor(m_own.between(1, 4));
        }
    }

    void steps()
    {
        for (int left = m_own.between(2, 4); left > 0; --left) {
            const int rise = m_own.between(1, 2);
            m_y -= m_broken && left == 1 ? 4 : rise;
            floor(m_own.between(1, 4));
        }
    }

    void tower()
    {
        const int rungs = m_own.between(3, 5);
        const EntityType type = m_own.oneIn(2) ? Ledge : Platform;
        const int missing = m_own.between(1, rungs);
        for (int rung = 1; rung <= rungs; ++rung)
            if (!m_broken || rung != missing)
                add(type, (rungs - rung) % 2 == 0 ? 6 : 1, 2 * rung, 3, 0.5);
        floor(10);
        m_y -= 2 * rungs + 2;
    }

    /// The stairs begin at the door and lead back, to the key.
    void backtrack()
    {
        const int stairs = m_own.between(2, 4);
        const int length = 5 * stairs + 4;
        const int fault = m_broken ? m_own.between(1, 3) : 0;
        for (int stair = 1; stair <= stairs; ++stair)
            add(Platform, length - 2 - 5 * stair, 2 * stair, 3, 0.5);
        const int shelf = 2 * stairs + (fault == 1 ? 6 : 1);
        (fault == 2 ? add(Key, length + 2, 1) : add(Key, 3, shelf)).with(Field::Lock, m_channel);
        door(LockedDoor, length);
        if (fault == 3)
            door(LockedDoor, length + 2);
        floor(length + 3);
    }

    /// The key lies down a shaft. Without its ledges there is no way back up, and nothing there to be hurt
    /// by.
    void cellar()
    {
        add(Platform, 0, -6, 4, 2);
        add(Key, 2, -5).with(Field::Lock, m_channel);
        if (!m_broken) {
            add(Ledge, 0, -4, 2);
            add(Ledge, 2, -2, 2);
        }
        m_x += 4;
        door(LockedDoor, 3);
        floor(4);
    }

    /// One holds the door for the other, who then holds it from the far side.
    void relay()
    {
        const int length = m_own.between(8, 14);
        const int fault = m_broken ? m_own.between(1, 2) : 0;
        const bool raised = m_own.oneIn(2);
        if (raised)
            add(Platform, 1, 2, 3, 0.5);
        add(Plate, 2, fault == 1 ? 9 : raised ? 3 : 1).with(Field::Channel, m_channel);
        door(Door, length);
        if (fault == 2)
            m_level.with(Field::Needs, std::string{"all"});
        // With both on plates, nobody is left to go through.
        add(Plate, fault == 2 ? 5 : length + 4, 1).with(Field::Channel, m_channel);
        floor(length + 6);
    }

    /// The switch is in a closed box on a shelf, behind a slit.
    void throwing()
    {
        const int distance = std::min(m_own.between(5, 12), static_cast<int>(22 / m_grid.wide) - 3);
        const int up = m_own.oneIn(2) ? 2 : 4;
        add(Platform, 1, 2, 2, 0.5);
        if (up == 4)
            add(Platform, -2, 4, 2, 0.5);
        add(Platform, distance, up, 3, 0.5);
        add(Wall, distance, up + 2, 1, m_broken ? 2 : 2 - m_grid.slit);
        add(Wall, distance + 1, up + 2, 2, 1);
        add(Wall, distance + 2, up + 1);
        add(Switch, distance + 1, up + 1).with(Field::Channel, m_channel);
        door(Door, distance + 5);
        floor(distance + 6);
    }

    /// The switch is in a box on the floor, which only Shadow or its throw can get into.
    void vault()
    {
        add(m_broken ? Wall : ShadowWall, 1, 1);
        add(Platform, 1, 2, 4);
        add(Wall, 4, 1);
        add(Switch, 3, 1).with(Field::Channel, m_channel);
        door(Door, 8);
        floor(9);
    }

    void bridge()
    {
        const int length = m_own.between(14, 20) + further();
        add(Platform, 0, 0, m_broken ? length - 11 - further() : length)
            .with(Field::World, std::string{"mirror"});
        pit(length);
    }

    /// Each stone is in the other world from the last, and two are too far apart: it takes flips in the air.
    void stones()
    {
        const int count = m_own.between(2, 4);
        const int pitch = 7 + further();
        for (int stone = 0; stone < count; ++stone)
            if (!m_broken || stone != 1)
                add(Platform, 4 + pitch * stone, 0, pitch - 4)
                    .with(Field::World, std::string{stone % 2 == 0 ? "mirror" : "normal"});
        pit(4 + pitch * count);
    }

    void ferry()
    {
        const int length = m_own.between(22, 28) + further();
        const int width = m_own.between(2, 4);
        const double speed = m_own.between(2, 4);
        add(MovingPlatform, 1, 0, width)
            .with(Field::Travel, Pair{(length - width - (m_broken ? 13 + further() : 2)) * m_grid.wide, 0})
            .with(Field::Speed, speed * m_grid.wide);
        pit(length);
    }

    void lift()
    {
        const int rise = m_own.between(8, 12);
        add(MovingPlatform, 1, 1, 3).with(Field::Travel, Pair{0, ((m_broken ? 6 : 1) - rise) * m_grid.high});
        floor(5);
        m_y -= rise;
    }

    void lanterns()
    {
        for (int left = m_own.between(1, 2); left > 0; --left) {
            // The kerbs keep a lantern away from the other sections.
            add(Platform, 0, 1);
            add(Lantern, m_own.between(5, 8), 1);
            add(Platform, 13, 1);
            floor(14);
        }
    }

    void drop()
    {
        m_y += m_own.between(4, 8);
        floor(2);
    }

    Grid m_grid;
    Random m_random;
    /// The section's own, so that breaking it changes no other.
    Random m_own{0};
    LevelBuilder m_level;
    int m_brokenSection;
    int m_breakable = 0;
    bool m_broken = false;
    bool m_hasAria = true;
    bool m_hasShadow = true;
    int m_x = 0;
    int m_y = 0;
    std::string m_channel;
    std::string m_recipe;
};

} // namespace

KnownLevel knownLevel(std::uint64_t seed, bool solvable, const Figures& figures)
{
    const Grid grid = gridFor(figures);
    constexpr int kWidest = 200;
    for (Random random{seed};;) {
        const std::uint64_t plan = random.next();
        const int span = random.between(35, kWidest - 15);
        // Built once for the number of its sections, and again for its width.
        Architect whole{grid, plan, kWidest, -1};
        whole.build(span);
        const int broken = random.between(0, whole.breakable() - 1);
        Architect twin{grid, plan, kWidest, broken};
        twin.build(span);
        if (std::max(whole.width(), twin.width()) > kWidest ||
            twin.result().recipe.find('!') == std::string::npos)
            continue;
        Architect sized{grid, plan, (solvable ? whole : twin).width(), solvable ? -1 : broken};
        sized.build(span);
        return sized.result();
    }
}

} // namespace weaver::test
