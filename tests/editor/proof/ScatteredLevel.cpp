#include "tests/editor/proof/ScatteredLevel.h"

#include "shared/core/Random.h"
#include "tests/support/LevelBuilder.h"

#include <algorithm>

namespace weaver::test {
namespace {

using enum EntityType;

class Scatterer {
public:
    Scatterer(std::uint64_t seed, bool echoes) : m_echoes(echoes), m_random(seed), m_level(kWidth, kHeight) {}

    Level scatter()
    {
        // With one heart, a fall is no way back.
        const int hearts = m_random.oneIn(4) ? 1 : 20;
        m_level.rules({m_random.oneIn(8) ? std::nullopt : std::optional{hearts}, !m_random.oneIn(4)});
        m_floors.push_back({0, kHeight - 12, 6, 1});
        m_level.add(Platform, m_floors.back());
        // Nor is it in a closed box.
        if (m_random.oneIn(4))
            m_level.add(Platform, {-1, kHeight - 1, kWidth + 2, 1})
                .add(Wall, {-1, -8, 1, kHeight + 8})
                .add(Wall, {kWidth, -8, 1, kHeight + 8});
        const int absent = m_random.between(0, 5);
        const bool lightAlone = m_echoes && m_random.oneIn(2);
        if (m_echoes && (lightAlone || absent != 2))
            m_level.add(Light, {3, kHeight - 13});
        if (absent != 0 && !lightAlone)
            m_level.add(Aria, {1, kHeight - 13});
        if (absent != 1 && !lightAlone)
            m_level.add(Shadow, {2, kHeight - 13});
        for (int count = m_random.between(8, 18); count > 0; --count)
            addFloor();
        for (int count = m_random.between(0, 2); count > 0; --count)
            addBarrier();
        for (const EntityType type : {Checkpoint, Shard, Spikes, Lantern, Wall, ShadowWall})
            if (m_random.oneIn(2))
                m_level.add(type, onAFloor(1));
        for (const EntityType type : {Shrine, Shrine, Veil, Crumble})
            if (m_echoes && m_random.oneIn(2))
                m_level.add(type, onAFloor(type == Shrine ? 1 : 3));
        const TileRect last = std::ranges::max(m_floors, {}, &TileRect::x);
        m_level.add(Goal, {last.x, last.y - 1});
        if (m_random.oneIn(4))
            m_level.with(Field::For, std::string{"all"});
        return m_level.build();
    }

private:
    static constexpr int kWidth = 64;
    static constexpr int kHeight = 26;

    double quarters(int least, int most)
    {
        return m_random.oneIn(3) ? m_random.between(4 * least, 4 * most) / 4.0
                                 : m_random.between(least, most);
    }

    void maybeInOneWorld()
    {
        if (m_random.oneIn(7))
            m_level.with(Field::World, std::string{m_random.oneIn(2) ? "mirror" : "normal"});
    }

    /// About a jump from one that is there.
    void addFloor()
    {
        const TileRect& near =
            m_random.oneIn(4) ? m_floors[m_random.next() % m_floors.size()] : m_floors.back();
        const TileRect rect{std::clamp(near.x + quarters(-3, m_echoes ? 7 : 9), 0.0, kWidth - 6.0),
                            std::clamp(near.y + quarters(m_random.oneIn(4) ? -4 : -2, 4), 4.0, kHeight - 2.0),
                            quarters(1, 6), m_random.oneIn(5) ? quarters(1, 4) : 1};
        const int kind = m_random.between(0, 11);
        const EntityType plain = m_echoes && kind > 8 ? Crumble : Platform;
        m_level.add(kind == 0 ? MovingPlatform : kind == 1 ? ShadowWall : kind < 4 ? Ledge : plain, rect);
        if (kind == 0) {
            m_level.with(Field::Travel, Pair{quarters(-6, 6), m_random.oneIn(2) ? quarters(-5, 5) : 0});
            m_level.with(Field::Speed, m_random.oneIn(5) ? 30 : quarters(1, 5));
        }
        maybeInOneWorld();
        m_floors.push_back(rect);
    }

    /// On any floor but the start's, and most likely left of `before`.
    TileRect onAFloor(double height, double before = kWidth)
    {
        TileRect floor{.x = kWidth};
        for (int tries = 0; tries < 4 && floor.x >= before; ++tries)
            floor = m_floors[1 + m_random.next() % (m_floors.size() - 1)];
        return {floor.x + m_random.between(0, static_cast<int>(floor.w) - 1), floor.y - height, 1, height};
    }

    /// A wall from top to bottom, with a door in it.
    void addBarrier()
    {
        const TileRect door = onAFloor(3);
        const std::string channel{static_cast<char>('a' + m_random.between(0, 2))};
        m_level.add(Wall, {door.x, -8, 1, door.y + 8})
            .add(Wall, {door.x, door.y + 3, 1, kHeight + 4 - door.y});
        if (m_random.oneIn(3)) {
            m_level.add(LockedDoor, door).add(Key, onAFloor(1, door.x));
            return;
        }
        m_level.add(Door, door).with(Field::Channel, channel);
        if (m_random.oneIn(5))
            m_level.with(Field::Needs, std::string{"all"});
        maybeInOneWorld();
        for (int count = m_random.between(1, 2); count > 0; --count) {
            const bool isSwitch = m_random.oneIn(3);
            m_level.add(isSwitch ? Switch : Plate, onAFloor(1, count == 1 ? door.x : kWidth))
                .with(Field::Channel, channel);
            if (!isSwitch && m_random.oneIn(4))
                m_level.with(Field::Latch, true);
        }
    }

    bool m_echoes;
    Random m_random;
    LevelBuilder m_level;
    std::vector<TileRect> m_floors;
};

} // namespace

Level scatteredLevel(std::uint64_t seed)
{
    return Scatterer{seed, false}.scatter();
}

Level scatteredEchoLevel(std::uint64_t seed)
{
    return Scatterer{seed, true}.scatter();
}

} // namespace weaver::test
