#include "tests/editor/proof/explain/PlantedLevel.h"

#include "shared/core/Random.h"
#include "tests/support/LevelBuilder.h"

#include <array>

// Lengths are in tiles. Every actor climbs 2 and clears 5. None climbs 3.5 or clears 9.5.

namespace weaver::test {
namespace {

using enum EntityType;

constexpr int kPlantedWidth = 260;
constexpr int kStoreyHeight = 30;

class Planter {
public:
    Planter(std::uint64_t seed, bool isMended) : m_random(seed), m_isMended(isMended) {}

    PlantedLevel run()
    {
        const int storeys = m_random.between(1, 2);
        const int each = m_random.between(2, 5);
        const bool falls = m_random.oneIn(12);
        const int planted = falls ? -1 : m_random.between(0, storeys * each - 1);
        const int second = m_random.oneIn(4) ? planted + m_random.between(1, 3) : -1;
        m_mirrors = m_random.oneIn(2);
        m_isRoofed = storeys == 2 || m_random.oneIn(2);
        begin(falls);
        for (int index = 0; index < storeys * each; ++index) {
            if (index == each)
                turnBack();
            addDecoy();
            m_isPlanted = index == planted;
            m_isBroken = !m_isMended && (m_isPlanted || index == second);
            addSection();
        }
        add(Goal, 2, 1);
        floor(4);
        column(Wall, 0);
        m_planted.level = m_level.build();
        return m_planted;
    }

private:
    double xOf(double along) const { return m_mirrors ? kPlantedWidth - along : along; }
    /// `ahead` is from the end of the floor so far, in the direction of play, and `up` from that floor.
    Point placeOf(double ahead, double up) const
    {
        return {toUnits(xOf(m_x + m_way * ahead)), toUnits(m_y - up)};
    }

    LevelBuilder& add(EntityType type, double ahead, double up, double w = 1, double h = 1)
    {
        return m_level.add(
            type, {std::min(xOf(m_x + m_way * ahead), xOf(m_x + m_way * (ahead + w))), m_y - up, w, h});
    }

    void floor(double length)
    {
        add(Platform, 0, 0, length, m_bottom - m_y);
        roof(length);
    }

    void roof(double length)
    {
        if (m_isRoofed)
            add(Platform, 0, headroom() + 1, length);
        m_x += m_way * length;
    }

    double headroom() const { return m_y - (m_bottom - kStoreyHeight + 1); }

    /// From the roof down to that height.
    void column(EntityType type, double ahead, double downTo = 0, double w = 1)
    {
        add(type, ahead, headroom(), w, headroom() - downTo);
    }

    void plant(BlockerKind kind, Point from, Point to)
    {
        if (!m_isPlanted)
            return;
        m_planted.kind = kind;
        m_planted.from = from;
        m_planted.to = to;
    }

    void begin(bool falls)
    {
        column(Wall, -1);
        const int cast = m_random.between(0, 2);
        if (cast != 0)
            add(Aria, 1, 1);
        if (cast != 1)
            add(Shadow, 2, 1);
        m_hasShadow = cast != 1;
        m_isPlanted = falls;
        plant(BlockerKind::Fall, placeOf(cast == 0 ? 2.5 : 1.5, 0),
              placeOf(cast == 0 ? 2.5 : 1.5, m_y - m_bottom));
        m_planted.recipe = falls ? "start!" : "start";
        falls && !m_isMended ? roof(10) : floor(10);
        floor(2);
    }

    /// A shaft of ledges up to the next storey, which runs the other way.
    void turnBack()
    {
        const double top = m_bottom - kStoreyHeight - 8;
        for (int up = 2; m_y - up >= top - 1; up += 2)
            add(Ledge, 0, up, 4);
        add(Platform, 0, 0, 4, m_bottom - m_y);
        add(Wall, 4, m_y, 1, m_y);
        add(Platform, 0, m_y, 4);
        m_bottom -= kStoreyHeight;
        m_y = top;
        m_way = -1;
        floor(3);
        m_planted.recipe += " turn";
    }

    void addDecoy()
    {
        const int decoy = m_random.between(0, 3);
        if (decoy == 0) {
            add(Ledge, 1, 3.25, 2);
            add(Shard, 1, 5.5);
        } else if (decoy == 1) {
            // A closet under the floor, whose hatch nothing opens.
            add(Door, 1, 0, 2).with(Field::Channel, std::string{"closet"});
            add(Platform, 1, -3, 2, m_bottom - m_y - 3);
            add(Shard, 1, -2);
            floor(1);
            roof(2);
        } else if (decoy == 2) {
            add(Checkpoint, 1, 1);
        }
        floor(4);
        // No height is carried from one section into the next.
        column(Wall, 0, 3);
        floor(3);
    }

    void addSection()
    {
        constexpr std::array<std::pair<const char*, void (Planter::*)()>, 9> kSections{{
            {"gap", &Planter::gap},
            {"step", &Planter::step},
            {"wall", &Planter::wall},
            {"bed", &Planter::bed},
            {"crawl", &Planter::crawl},
            {"gate", &Planter::gate},
            {"lock", &Planter::lock},
            {"shelf", &Planter::shelf},
            {"ferry", &Planter::ferry},
        }};
        const auto& [name, make] = kSections[m_random.next() % kSections.size()];
        m_planted.recipe += std::string{" "} + name + (m_isPlanted ? "!" : "");
        m_own = Random{m_random.next()};
        m_channel = "c" + std::to_string(m_planted.recipe.size());
        (this->*make)();
    }

    /// Bottomless, or with spikes that may leave a scrap of floor under the far side.
    void pit(double length)
    {
        if (const int kind = m_own.between(0, 2); kind > 0 || m_way < 0) {
            add(Spikes, 0, -3, kind == 2 && length > 8 ? length - 2 : length);
            add(Platform, 0, -4, length);
        }
        roof(length);
    }

    void gap()
    {
        const double length = m_own.between(3, 5) + (m_isBroken ? 6.5 : 0);
        plant(BlockerKind::Gap, placeOf(0, 0), placeOf(length, 0));
        pit(length);
        floor(2);
    }

    void ferry()
    {
        const int travel = m_own.between(3, 6);
        add(MovingPlatform, 1, 0, 2)
            .with(Field::Travel,
                  Pair{(m_mirrors ? -m_way : m_way) * (m_isBroken ? travel : travel + 9.0), 0});
        plant(BlockerKind::Gap, placeOf(3 + travel, 0), placeOf(14 + travel, 0));
        pit(14 + travel);
        floor(2);
    }

    void step()
    {
        const double high = m_own.between(7, 12) / 2.0;
        const double rise = m_isBroken ? high : 2;
        plant(BlockerKind::Height, placeOf(0, 0), placeOf(0, rise));
        m_y -= rise;
        floor(m_own.between(4, 6));
        m_y += rise - (headroom() > 18 ? 1 : 0);
        floor(2);
    }

    void wall()
    {
        const int thickness = m_own.between(1, 2);
        const double height = m_own.oneIn(2) ? headroom() : m_own.between(4, 7);
        const bool isSealed = height == headroom();
        add(!m_hasShadow && m_own.oneIn(2) ? ShadowWall : Wall, 1, m_isBroken ? height : 2, thickness,
            m_isBroken ? height : 2);
        plant(BlockerKind::Wall, placeOf(1, 0), isSealed ? placeOf(1 + thickness, 0) : placeOf(1, height));
        floor(5);
    }

    void bed()
    {
        const double length = m_own.between(2, 4) + (m_isBroken ? 8 : 0);
        add(Spikes, 1, 1, length);
        plant(BlockerKind::Hazard, placeOf(1, 0), placeOf(1 + length, 0));
        floor(length + 3);
    }

    void crawl()
    {
        const int length = m_own.between(2, 4);
        column(Wall, 1, 1, length + 2);
        if (m_isBroken)
            add(Spikes, 2, 1, length);
        plant(BlockerKind::Hazard, placeOf(2, 0), placeOf(2 + length, 0));
        floor(length + 5);
    }

    void door(EntityType type, double ahead)
    {
        column(Wall, ahead, 3);
        add(type, ahead, 3, 1, 3).with(type == Door ? Field::Channel : Field::Lock, m_channel);
    }

    /// What opens the door is before it, behind it, or nowhere.
    void doorAndOpener(EntityType type, EntityType opener, BlockerKind kind)
    {
        const bool isMissing = m_own.oneIn(2);
        door(type, 5);
        if (!m_isBroken || !isMissing) {
            add(opener, m_isBroken ? 8 : 1, 1).with(type == Door ? Field::Channel : Field::Lock, m_channel);
            if (opener == Plate)
                m_level.with(Field::Latch, true);
        }
        plant(kind, placeOf(5, 0), placeOf(isMissing ? 6 : 8.5, 0));
        floor(10);
    }

    void gate() { doorAndOpener(Door, Plate, BlockerKind::Door); }
    void lock() { doorAndOpener(LockedDoor, Key, BlockerKind::Key); }

    /// The key is on a block, which is the obstacle, and not the door.
    void shelf()
    {
        const double height = m_own.between(10, 14) / 2.0;
        const double rise = m_isBroken ? height : 2;
        add(Platform, 3, rise, 3, 0.5);
        add(Key, 4, rise + 1).with(Field::Lock, m_channel);
        door(LockedDoor, 10);
        plant(BlockerKind::Height, placeOf(4.5, 0), placeOf(4.5, rise));
        floor(12);
    }

    Random m_random;
    /// The section's own, so that breaking it changes no other.
    Random m_own{0};
    bool m_isMended;
    LevelBuilder m_level{kPlantedWidth, 2 * kStoreyHeight};
    PlantedLevel m_planted;
    bool m_mirrors = false;
    bool m_isRoofed = false;
    bool m_hasShadow = false;
    bool m_isPlanted = false;
    bool m_isBroken = false;
    int m_way = 1;
    double m_x = 100;
    double m_bottom = 2 * kStoreyHeight;
    double m_y = m_bottom - 8;
    std::string m_channel;
};

} // namespace

PlantedLevel plantedLevel(std::uint64_t seed)
{
    PlantedLevel planted = Planter{seed, false}.run();
    planted.mended = Planter{seed, true}.run().level;
    return planted;
}

} // namespace weaver::test
