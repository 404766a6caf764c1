#include "tests/support/RandomLevel.h"

#include "shared/core/Random.h"
#include "tests/support/LevelBuilder.h"

namespace weaver::test {
namespace {

// Numbers are drawn in separate statements or inside braces, since the order of a call's arguments is up to
// the compiler.
class LevelDice {
public:
    LevelDice(std::uint64_t seed, bool echoes)
        : m_echoes(echoes), m_random(seed), m_width(m_random.between(20, 40)), m_builder(m_width, kFloor + 2)
    {
    }

    Level roll()
    {
        using enum EntityType;
        m_builder.rules(
            {m_random.oneIn(3) ? std::nullopt : std::optional{m_random.between(3, 40)}, !m_random.oneIn(8)});
        addGround();
        addActors();
        for (const TypeSpec& spec : allTypes()) {
            if (!m_echoes && !isOfTheCampaign(spec.type))
                continue;
            const int most = spec.type == Goal || spec.type == Spikes ? 1 : 3;
            for (int count = spec.isActor ? 0 : m_random.between(1, most); count > 0; --count)
                addPiece(spec);
        }
        return m_builder.build();
    }

private:
    static constexpr int kFloor = 14;

    static bool isOfTheCampaign(EntityType type)
    {
        using enum EntityType;
        constexpr std::array kTypes{Platform, Wall,       Ledge, ShadowWall, MovingPlatform, Switch,
                                    Plate,    Door,       Key,   LockedDoor, Lantern,        Spikes,
                                    Shard,    Checkpoint, Goal,  Sign};
        return std::ranges::find(kTypes, type) != kTypes.end();
    }

    void addActors()
    {
        const auto add = [&](EntityType actor, bool wanted) {
            if (wanted)
                m_builder.add(actor, placeFor(specOf(actor)));
        };
        const int cast = m_random.between(0, 9);
        add(EntityType::Aria, cast != 0 && (!m_echoes || cast < 6));
        add(EntityType::Shadow, cast != 1 && (!m_echoes || cast < 6));
        add(EntityType::Light, m_echoes && cast != 2);
    }

    /// A whole number of tiles, or now and then any number of hundredths.
    double tiles(int least, int most)
    {
        return m_random.oneIn(4) ? m_random.between(100 * least, 100 * most) / 100.0
                                 : m_random.between(least, most);
    }

    void addGround()
    {
        for (int x = 0; x < m_width;) {
            const int length = std::min(m_random.between(1, 9), m_width - x);
            if (!m_random.oneIn(12))
                m_builder.add(m_echoes && m_random.oneIn(5) ? EntityType::Crumble : EntityType::Platform,
                              {1.0 * x, kFloor, 1.0 * length, 2});
            x += length;
        }
        for (const int x : {0, m_width - 1})
            if (!m_random.oneIn(6))
                m_builder.add(EntityType::Wall, {1.0 * x, 0, 1, kFloor});
    }

    TileRect placeFor(const TypeSpec& spec)
    {
        const auto side = [&](double usual) {
            return spec.stretches ? std::max(0.05, tiles(0, static_cast<int>(usual) + 1)) : 1.0;
        };
        TileRect rect{tiles(1, m_width - 2), 0, side(spec.paletteSize.first), side(spec.paletteSize.second)};
        const bool floats =
            m_random.oneIn(spec.section == "Terrain" || spec.type == EntityType::Goal ? 2 : 6);
        rect.y = tidy(kFloor - rect.h - (floats ? tiles(1, 7) : 0));
        return rect;
    }

    void addPiece(const TypeSpec& spec)
    {
        m_builder.add(spec.type, placeFor(spec));
        for (const Field field : spec.fields)
            if (auto value = valueFor(field))
                m_builder.with(field, std::move(*value));
    }

    /// One of the field's choices, one time in `chances`.
    std::optional<FieldValue> choice(Field field, int chances)
    {
        std::vector<std::string_view> choices = specOf(field).choices;
        if (!m_echoes)
            std::erase(choices, specOf(EntityType::Light).name);
        const int index = m_random.between(1, static_cast<int>(choices.size()) - 1);
        return rarely(chances, std::string{choices[static_cast<std::size_t>(index)]});
    }

    std::optional<FieldValue> rarely(int chances, FieldValue value)
    {
        return m_random.oneIn(chances) ? std::optional{std::move(value)} : std::nullopt;
    }

    std::optional<FieldValue> valueFor(Field field)
    {
        switch (field) {
        case Field::Channel:
            return std::string(1, static_cast<char>('a' + m_random.between(0, 2)));
        case Field::Needs:
        case Field::For:
            return choice(field, 3);
        case Field::World:
            return choice(field, 5);
        case Field::Latch:
            return rarely(4, true);
        case Field::Lock:
            return rarely(4, "silver");
        case Field::Group:
            return rarely(3, "pair");
        case Field::Travel:
            return Pair{m_random.oneIn(3) ? 0 : tiles(-8, 8), m_random.oneIn(3) ? 0 : tiles(-6, 3)};
        case Field::Speed:
            return m_random.oneIn(4) ? tiles(0, 60) : tiles(1, 5);
        case Field::Patrol:
            return Pair{tiles(-6, 0), tiles(0, 6)};
        case Field::Vision:
            return tiles(0, 7);
        case Field::Text:
            return "Hello";
        case Field::NamesKeys:
        case Field::Note:
        case Field::OutlineGroup:
            break;
        }
        return std::nullopt;
    }

    bool m_echoes;
    Random m_random;
    int m_width;
    LevelBuilder m_builder;
};

} // namespace

Level randomLevel(std::uint64_t seed)
{
    return LevelDice{seed, false}.roll();
}

Level randomEchoLevel(std::uint64_t seed)
{
    return LevelDice{seed, true}.roll();
}

} // namespace weaver::test
