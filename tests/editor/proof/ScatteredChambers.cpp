#include "shared/core/Random.h"
#include "tests/editor/proof/ScatteredLevel.h"
#include "tests/support/LevelBuilder.h"

namespace weaver::test {
namespace {

using enum EntityType;

class Mason {
public:
    Mason(std::uint64_t seed, bool chained)
        : m_random(seed),
          m_columns(m_random.between(3, 4) + static_cast<int>(chained)),
          m_chained(chained),
          m_rows(m_chained ? 1 : m_random.between(1, 2)),
          m_wide(m_random.between(5, 8)),
          m_high(m_random.between(4, 7)),
          m_level(m_columns * m_wide + 1, m_rows * m_high + 1)
    {
    }

    Level build()
    {
        m_level.rules({m_random.oneIn(3) ? std::optional{30} : std::nullopt, m_random.oneIn(4)});
        const double height = m_rows * m_high;
        m_level.add(Wall, {0, 0, 1.0 * m_columns * m_wide + 1, 1}).add(Wall, {0, 1, 1, height});
        for (int chamber = 0; chamber < m_columns * m_rows; ++chamber) {
            addRightWall(chamber);
            addFloor(chamber);
        }

        const int home = anyChamber();
        m_level.add(Light, inside(home));
        for (const EntityType actor : {Aria, Shadow})
            if (m_random.oneIn(m_chained ? 8 : 3))
                m_level.add(actor, inside(m_random.oneIn(2) ? home : anyChamber()));
        for (int count = m_random.between(0, m_chained ? 1 : 2); count > 0; --count)
            m_level.add(Shrine, inside(m_random.oneIn(3) ? anyChamber() : home));
        for (int count = m_chained ? 0 : m_random.between(2, 5); count > 0; --count) {
            const int chamber = m_random.oneIn(2) ? anyChamber() : home;
            addPlate(chamber, anyChannel());
        }
        for (int wall = 0; m_chained && wall < m_columns - 1; ++wall)
            addPlate(wall < home ? wall + 1 : wall, channelOf(wall));
        if (m_chained || m_random.oneIn(2))
            m_level.add(Checkpoint, inside(anyChamber()));
        for (const EntityType type : {Key, Shard, Veil, Spikes, Crumble})
            if (m_random.oneIn(3))
                m_level.add(type, inside(anyChamber()));
        addKerb(home);
        if (!m_chained && m_random.oneIn(2))
            addMirrorImage(home);
        if (m_random.oneIn(10))
            m_level.add(MovingPlatform, inside(anyChamber())).with(Field::Travel, Pair{2, -2});
        TileRect goal = inside((home + m_random.between(1, m_columns * m_rows - 1)) % (m_columns * m_rows));
        goal.y -= m_random.oneIn(3) ? m_high - 2 : 0;
        return m_level.add(Goal, goal).build();
    }

private:
    int anyChamber() { return m_random.between(0, m_columns * m_rows - 1); }
    std::string anyChannel() { return m_random.oneIn(3) ? "b" : "a"; }
    static std::string channelOf(int wall) { return {static_cast<char>('a' + wall)}; }
    double leftOf(int chamber) const { return chamber % m_columns * m_wide + 1; }

    double floorOf(int chamber) const
    {
        const int row = chamber / m_columns;
        return (row + 1) * m_high;
    }

    /// A tile on its floor.
    TileRect inside(int chamber)
    {
        return {leftOf(chamber) + m_random.between(0, m_wide - 2), floorOf(chamber) - 1};
    }

    void addPlate(int chamber, const std::string& channel)
    {
        TileRect plate = inside(chamber);
        plate.w = m_random.between(1, 2);
        plate.y -= m_random.oneIn(6) ? m_random.between(1, m_high - 2) : 0;
        m_level.add(Plate, plate).with(Field::Channel, channel);
        if (m_random.oneIn(6))
            m_level.with(Field::Latch, true);
    }

    /// A shrine by the chamber's left wall, and a plate beyond that wall for a reflection to come to.
    void addMirrorImage(int chamber)
    {
        const double y = floorOf(chamber) - 1;
        m_level.add(Shrine, {leftOf(chamber) + m_random.between(0, 1), y});
        m_level.add(Plate, {leftOf(chamber) - 3, y, 2, 1}).with(Field::Channel, anyChannel());
    }

    /// About as high as a ghost, so that one who walks off it may have to step up onto a ghost below.
    void addKerb(int chamber)
    {
        const double height = m_random.between(66, 76) / 100.0;
        m_level.add(Platform, {inside(chamber).x, floorOf(chamber) - height, 1, height});
    }

    /// Fills a gap in a wall or a floor, or leaves it open.
    void addWayThrough(const TileRect& gap, EntityType oneWay)
    {
        const int kind = m_random.between(0, 11);
        if (kind < 5) {
            m_level.add(Door, gap).with(Field::Channel, anyChannel());
            if (m_random.oneIn(2))
                m_level.with(Field::Needs, std::string{"all"});
        } else if (kind < 11) {
            const std::array fillings{Wall, Wall, ShadowWall, LockedDoor, Crumble, oneWay};
            m_level.add(fillings[static_cast<std::size_t>(kind - 5)], gap);
        }
    }

    void addRightWall(int chamber)
    {
        const double x = leftOf(chamber) + m_wide - 1;
        const double top = floorOf(chamber) - m_high + 1;
        if (chamber % m_columns == m_columns - 1) {
            m_level.add(Wall, {x, top, 1, 1.0 * m_high});
            return;
        }
        const double sill = !m_chained && m_random.oneIn(4) ? m_random.between(1, m_high - 3) : 0;
        const TileRect gap{x, floorOf(chamber) - sill - 1};
        m_level.add(Wall, {x, top, 1, gap.y - top}).add(Wall, {x, gap.y + 1, 1, sill + 1});
        if (m_chained)
            m_level.add(Door, gap).with(Field::Channel, channelOf(chamber));
        else
            addWayThrough(gap, Spikes);
    }

    void addFloor(int chamber)
    {
        const TileRect floor{leftOf(chamber), floorOf(chamber), m_wide - 1.0, 1};
        if (!m_random.oneIn(chamber < m_columns * (m_rows - 1) ? 2 : 8)) {
            m_level.add(Platform, floor);
            return;
        }
        const double before = m_random.between(1, m_wide - 3);
        m_level.add(Platform, {floor.x, floor.y, before, 1})
            .add(Platform, {floor.x + before + 1, floor.y, floor.w - before - 1, 1});
        addWayThrough({floor.x + before, floor.y}, Ledge);
    }

    Random m_random;
    int m_columns;
    bool m_chained;
    int m_rows;
    int m_wide;
    int m_high;
    LevelBuilder m_level;
};

} // namespace

Level chamberedLevel(std::uint64_t seed)
{
    return Mason{seed, false}.build();
}

Level corridorLevel(std::uint64_t seed)
{
    return Mason{seed, true}.build();
}

} // namespace weaver::test
