#include "tests/editor/mend/FlawedLevel.h"

#include "editor/proof/Solver.h"
#include "shared/core/Random.h"
#include "tests/support/Shipped.h"

#include <fmt/core.h>

#include <cmath>

namespace weaver::test {
namespace {

std::vector<KeptReplay> replaysOf(const EditedLevel& edited, LevelFamily family, bool isShipped)
{
    std::vector<KeptReplay> replays;
    if (isShipped) {
        const std::string path =
            fmt::format("levels/{}/{}.level.json", family == LevelFamily::Echoes ? "echoes" : "campaign",
                        edited.name.substr(0, edited.name.find(':')));
        for (const std::filesystem::path& file : shippedReplaysOf(path))
            replays.push_back(
                {file.filename().string(), std::make_shared<const Replay>(shippedReplay(file))});
    } else if (std::optional<Replay> route = solve(World{edited.original}).route) {
        replays.push_back({"win.replay.json", std::make_shared<const Replay>(std::move(*route))});
    }
    return replays;
}

/// Lays a hall out from left to right.
class Planter {
public:
    explicit Planter(std::uint64_t seed) : m_random(scramble(seed)) {}

    FlawedLevel plant(Flaw flaw, std::size_t kind)
    {
        using Section = std::pair<const char*, void (Planter::*)()>;
        constexpr std::array<std::array<Section, 4>, 3> kSections{{
            {{{"open door", &Planter::openDoor},
              {"short bridge", &Planter::shortBridge},
              {"low Shadow Wall", &Planter::lowShadowWall},
              {"low shelf", &Planter::lowShelf}}},
            {{{"pit", &Planter::pit},
              {"drop", &Planter::drop},
              {"side door", &Planter::sideDoor},
              {"late checkpoint", &Planter::lateCheckpoint}}},
            {{{"long gap", &Planter::longGap},
              {"pillar", &Planter::pillar},
              {"fast ferry", &Planter::fastFerry},
              {"gap and rise", &Planter::gapAndRise}}},
        }};
        const auto [name, section] = kSections[static_cast<std::size_t>(flaw) - 1][kind];
        const bool isForShadow = section == &Planter::lowShadowWall;
        add(section == &Planter::lowShelf ? Light : Aria, 3, 1);
        if (isForShadow)
            add(Shadow, 2, 1);
        floor(6);
        filler();
        (this->*section)();
        floor(4);
        filler();
        add(Goal, 2, 1);
        floor(4);
        m_entities.push_back({"left", Wall, {0, 0, 1, kHeight}});
        m_entities.push_back({"right", Wall, {m_x, 0, 1, kHeight}});
        m_entities.push_back({"roof", Wall, {1, 0, m_x - 1, 1}});
        LevelProperties properties{.name = name,
                                   .width = static_cast<int>(std::ceil(m_x)) + 1,
                                   .height = kHeight,
                                   .rules = defaultRules(m_entities)};
        if (m_needs != RoomNeeds{})
            properties.rooms = {{.name = "hall", .needs = m_needs}};
        if (section == &Planter::lateCheckpoint)
            properties.rules.hearts.reset();
        const Level level{properties, m_entities};
        return {name, flaw, level, level};
    }

private:
    using enum EntityType;
    static constexpr int kHeight = 28;

    double between(int least, int most) { return m_random.between(least, most); }

    /// `right` tiles past the end of the floor so far, with its top `up` tiles above that floor.
    Entity& add(EntityType type, double right, double up, double w = 1, double h = 1)
    {
        return m_entities.emplace_back(Entity{
            fmt::format("{}{}", specOf(type).name, m_entities.size()), type, {m_x + right, m_y - up, w, h}});
    }

    void floor(double length)
    {
        add(Platform, 0, 0, length, kHeight - m_y);
        m_x += length;
    }

    void gap(double length)
    {
        if (m_random.oneIn(2)) {
            add(Spikes, 0, -3, length);
            add(Platform, 0, -4, length, kHeight - m_y - 4);
        }
        m_x += length;
    }

    void filler()
    {
        if (m_random.oneIn(2))
            gap(between(2, 3));
        else
            m_y += between(-2, 2);
        floor(between(4, 7));
    }

    void lockedDoor(double right)
    {
        add(LockedDoor, right, 3, 1, 3);
        add(Wall, right, m_y - 1, 1, m_y - 4);
    }

    void openDoor()
    {
        add(Platform, 0, 2, 3, 0.5);
        m_needs.uses = {add(Key, -3, 5).id};
        add(Platform, -4, 4, 3, 0.5);
        const double at = between(6, 8);
        add(LockedDoor, at, 3, 1, 3);
        add(Wall, at, 4, 1, 1);
        if (m_random.oneIn(2))
            add(Wall, at, m_y - 1, 1, m_y - 1 - between(7, 9));
        floor(at + 2);
    }

    void shortBridge()
    {
        const double length = between(4, 6);
        add(Platform, 0, 0, length).set(Field::World, std::string{"mirror"});
        gap(length);
        floor(between(3, 8));
        m_needs.mirrors = 1;
    }

    void lowShadowWall()
    {
        const double height = between(2, 4);
        add(Platform, 0, height - 2 + 0.5, 2, height - 2 + 0.5);
        add(ShadowWall, between(4, 6), height, 1, height);
        floor(9);
        m_needs.swaps = 1;
    }

    void lowShelf()
    {
        floor(between(3, 6));
        m_y -= between(4, 5) / 2;
        floor(between(3, 8));
        m_needs.casts = 1;
    }

    void pit()
    {
        const double depth = between(4, 7);
        const double length = between(3, 5);
        add(Platform, 0, -depth, length, kHeight - m_y - depth);
        m_x += length;
    }

    /// The key is on a shelf before a drop, and its door after.
    void drop()
    {
        add(Platform, 0, 2, 3, 0.5);
        add(Key, 1, 3);
        floor(between(5, 8));
        m_y += between(4, 6);
        const double at = between(5, 9);
        lockedDoor(at);
        floor(at + 1);
    }

    /// Two doors and two keys, but the second key is behind the door that leads on.
    void sideDoor()
    {
        add(Key, 0, 1);
        add(Platform, 1, 2, 2, 0.5);
        const double length = between(5, 7);
        add(Platform, 4, 4, length + 2, 1);
        add(LockedDoor, 6, 7, 1, 3);
        add(Wall, 6, m_y - 1, length, m_y - 8);
        add(Shard, 3 + length, 5);
        add(Wall, 5 + length, 7, 1, 3);
        add(LockedDoor, 5 + length, 3, 1, 3);
        add(Key, 7 + length, 1);
        floor(length + 9);
    }

    /// Respawning is the way back from the drop, until the checkpoint below it is touched.
    void lateCheckpoint()
    {
        add(Platform, 0, 2, 3, 0.5);
        add(Key, 1, 3);
        floor(between(5, 8));
        m_y += between(5, 6);
        add(Checkpoint, between(3, 5), 1);
        lockedDoor(8);
        floor(9);
    }

    void longGap() { gap(7 + between(0, 3) / 4); }

    void pillar()
    {
        gap(between(4, 5));
        floor(0.5);
        gap(6.5);
    }

    void fastFerry()
    {
        const double length = between(18, 22);
        add(MovingPlatform, 3, 0, 2)
            .set(Field::Travel, Pair{length - 8, 0})
            .set(Field::Speed, between(16, 22));
        gap(length);
    }

    void gapAndRise()
    {
        gap(5.5 + between(0, 2) / 4);
        m_y -= 2;
    }

    Random m_random;
    std::vector<Entity> m_entities;
    RoomNeeds m_needs;
    double m_x = 1;
    double m_y = 14;
};

} // namespace

std::optional<FlawedLevel> brokenLevel(LevelFamily family, std::uint64_t seed)
{
    EditedLevel edited = editedLevel(family, seed);
    const World world{edited.level};
    const bool isShipped = seed % 2 == 0;
    std::vector<KeptReplay> replays = replaysOf(edited, family, isShipped);
    const auto wins = [&](const std::string& room) {
        SolveOptions options{.budget = 1'000'000, .explains = false};
        for (const KeptReplay& kept : replays)
            if (kept.replay->expect == Expectation::Win &&
                (kept.replay->room == room || kept.replay->room.empty()))
                options.known.push_back(kept.replay.get());
        return solveWith(world, {.room = room}, options).value_or(Proof{}).route.has_value();
    };
    const std::vector<Room>& rooms = edited.level.properties().rooms;
    if (family == LevelFamily::Echoes && rooms.size() > 1 ? std::ranges::all_of(rooms, wins, &Room::name)
                                                          : wins({}))
        return std::nullopt;

    const TileRect& was = edited.original.find(edited.id)->rect;
    const Entity* now = edited.level.find(edited.id);
    const double cost = edited.kind == EditKind::Move
                            ? edited.size
                            : std::abs(was.w * was.h - (now != nullptr ? now->rect.w * now->rect.h : 0));
    if (scramble(seed + 1) % 2 == 0)
        replays.clear();
    return FlawedLevel{edited.name,        Flaw::NoWin, std::move(edited.original), std::move(edited.level),
                       std::move(replays), cost};
}

FlawedLevel plantedLevel(Flaw flaw, std::uint64_t seed)
{
    return Planter{seed}.plant(flaw, seed % 4);
}

} // namespace weaver::test
