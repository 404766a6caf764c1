#include "shared/level/Painting.h"

#include "shared/core/Partition.h"
#include "shared/core/Random.h"
#include "shared/format/EntityJson.h"
#include "shared/format/LevelText.h"
#include "shared/level/Limits.h"
#include "shared/level/Patterns.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"

#include <fmt/core.h>

#include <cmath>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

constexpr std::optional<EntityType> kErase;

TerrainStroke strokeOf(std::optional<EntityType> ground, TileRect rect, Worlds worlds = Worlds::Both)
{
    return {Region{rect.box()}, ground, worlds};
}

/// Applies the stroke, and returns its notes.
std::string draw(Level& level, const TerrainStroke& stroke)
{
    Painted painted = paintTerrain(level, stroke).value();
    applyEdit(level, std::move(painted.edit));
    std::string notes;
    for (const std::string& note : painted.notes)
        notes += note + ' ';
    return notes;
}

std::string draw(Level& level, std::optional<EntityType> ground, TileRect rect, Worlds worlds = Worlds::Both)
{
    return draw(level, strokeOf(ground, rect, worlds));
}

/// Each piece as "wall 1,2,3,4 mirror", sorted. One whose id has no dash is shown by that, not by its type.
std::string piecesOf(const Level& level)
{
    std::vector<std::string> lines;
    for (const Entity& one : level.entities())
        lines.push_back(fmt::format("{} {},{},{},{}{}; ", one.id.substr(0, one.id.find('-')), one.rect.x,
                                    one.rect.y, one.rect.w, one.rect.h,
                                    one.text(Field::World) == "both" ? "" : ' ' + one.text(Field::World)));
    std::ranges::sort(lines);
    std::string text;
    for (const std::string& line : lines)
        text += line;
    return text;
}

Level levelOf(std::string_view entities, std::string_view more = "")
{
    return parseLevel(
               fmt::format(R"({{"format": "weaver-level", "version": 2, "name": "T", "size": [40, 20], {}
                                      "entities": [{}]}})",
                           more, entities),
               "t.level.json")
        .value()
        .level;
}

Region areaOf(const Level& level)
{
    std::vector<Box> boxes;
    for (const Entity& entity : level.entities())
        boxes.push_back(entity.rect.box());
    return Region{boxes};
}

Point middleOf(int x, int y)
{
    return TileRect{1.0 * x, 1.0 * y}.box().centre();
}

/// What each cell holds in each world: a bit for each type of terrain.
class Grid {
public:
    static constexpr int kWide = 18;
    static constexpr int kHigh = 12;

    explicit Grid(const Level& level)
    {
        for (const Entity& entity : level.entities())
            if (isTerrain(entity.type))
                forEach(Region{entity.rect.box()}, *worldsNamed(entity.text(Field::World)),
                        [&](unsigned& cell) { cell |= bitOf(entity.type); });
    }

    void draw(const TerrainStroke& stroke)
    {
        forEach(stroke.area, stroke.worlds,
                [&](unsigned& cell) { cell = stroke.ground ? bitOf(*stroke.ground) : 0; });
    }

    bool operator==(const Grid&) const = default;

private:
    static unsigned bitOf(EntityType type) { return 1U << static_cast<unsigned>(type); }

    template <class Visit>
    void forEach(const Region& area, Worlds worlds, Visit visit)
    {
        for (const Box& box : area.boxes())
            for (int y = box.top / kUnitsPerTile; y < std::min(box.bottom / kUnitsPerTile, kHigh); ++y)
                for (int x = box.left / kUnitsPerTile; x < std::min(box.right / kUnitsPerTile, kWide); ++x) {
                    if (worlds != Worlds::Mirror)
                        visit(m_cells[{x, y, 0}]);
                    if (worlds != Worlds::Normal)
                        visit(m_cells[{x, y, 1}]);
                }
        std::erase_if(m_cells, [](const auto& cell) { return cell.second == 0; });
    }

    std::map<std::array<int, 3>, unsigned> m_cells;
};

TileRect anyRect(Random& random)
{
    const int x = random.between(0, Grid::kWide - 1);
    const int y = random.between(0, Grid::kHigh - 1);
    return {1.0 * x, 1.0 * y, 1.0 * random.between(1, std::min(8, Grid::kWide - x)),
            1.0 * random.between(1, std::min(5, Grid::kHigh - y))};
}

EntityType anyTerrain(Random& random)
{
    return kTerrainTypes[random.oneIn(3) ? 0 : random.next() % kTerrainTypes.size()];
}

Worlds anyWorlds(Random& random)
{
    return random.oneIn(2) ? Worlds::Both : random.oneIn(2) ? Worlds::Normal : Worlds::Mirror;
}

/// Pieces that overlap freely, some with names and notes, and a door.
Level anyLevel(Random& random)
{
    LevelBuilder level{Grid::kWide, Grid::kHigh};
    level.add(Door, anyRect(random));
    for (int count = random.between(0, 8); count > 0; --count) {
        const EntityType type = anyTerrain(random);
        TileRect rect = anyRect(random);
        if (type == Ledge || type == Spikes)
            rect.h = 1;
        level.add(type, rect, fmt::format(fmt::runtime(random.oneIn(2) ? "mine{}" : "wall-{}"), count));
        level.with(Field::World, std::string{nameOf(anyWorlds(random))});
        if (random.oneIn(3))
            level.with(Field::Note, fmt::format("note {}", count));
    }
    return level.build();
}

/// The round tip of a brush, four tiles wide.
Region dabAt(int x, int y)
{
    return Region{{TileRect{x - 2.0, y - 1.0, 4, 2}.box(), TileRect{x - 1.0, y - 2.0, 2, 4}.box()}};
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void strokesAgreeWithAGridAndUndoToTheFirstBytes()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random{seed};
            Level level = anyLevel(random);
            const std::string firstBytes = formatLevel(level);
            Grid grid{level};
            std::vector<LevelEdit> undos;
            for (int step = 0; step < 25; ++step) {
                TerrainStroke stroke = strokeOf(random.oneIn(3) ? kErase : anyTerrain(random),
                                                anyRect(random), anyWorlds(random));
                while (random.oneIn(2))
                    stroke.area = stroke.area | Region{anyRect(random).box()};
                if (random.oneIn(8))
                    stroke.area = floodArea(level, stroke.area.bounds().centre(), stroke.worlds).value();
                const Level before = level;
                const Grid gridBefore = grid;
                const Painted painted = paintTerrain(level, stroke).value();
                undos.push_back(applyEdit(level, painted.edit));
                grid.draw(stroke);

                const std::string where = fmt::format("seed {}, step {}: {}", seed, step, piecesOf(level));
                QVERIFY2(Grid{level} == grid, where.c_str());
                QVERIFY2(painted.edit.empty() == (grid == gridBefore), where.c_str());
                QVERIFY2(paintTerrain(level, stroke)->edit.empty(), where.c_str());
                for (const Entity& old : before.entities()) {
                    const Entity* now = level.find(old.id);
                    const bool touched =
                        isTerrain(old.type) &&
                        stroke.area.overlaps(old.rect.box().grown(old.type == stroke.ground ? 1 : 0));
                    QVERIFY2(touched || (now != nullptr && *now == old), where.c_str());
                    QVERIFY2(now == nullptr || now->text(Field::Note) == old.text(Field::Note),
                             where.c_str());
                    QVERIFY2(now != nullptr || !old.id.starts_with("mine") || !painted.notes.empty(),
                             where.c_str());
                }
                for (const Entity& entity : level.entities())
                    QVERIFY2(entity.rect.h == 1 || (entity.type != Ledge && entity.type != Spikes),
                             where.c_str());
            }
            QVERIFY(parseLevel(formatLevel(level), "painted")->level == level);
            for (; !undos.empty(); undos.pop_back())
                applyEdit(level, undos.back());
            QCOMPARE(formatLevel(level), firstBytes);
        }
    }

    void strokesOffTheGridGiveTheSameAreaAndAFileThatOpens()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random{seed};
            Level level = LevelBuilder{}.build();
            Region area;
            for (int step = 0; step < 15; ++step) {
                const auto tiles = [&] { return random.between(1, 900) / 100.0; };
                const TerrainStroke stroke =
                    strokeOf(random.oneIn(3) ? kErase : Wall, {tiles(), tiles(), tiles(), tiles()});
                draw(level, stroke);
                area = stroke.ground ? area | stroke.area : area - stroke.area;
                QVERIFY(areaOf(level) == area);
            }
            QVERIFY(parseLevel(formatLevel(level), "painted")->level == level);
        }
    }

    void aCaveIsCloseToTheFewestPieces()
    {
        for (const bool carves : {true, false}) {
            for (const int dabsToAStroke : {200, 10, 1}) {
                Level level = LevelBuilder{80, 30}.build();
                if (carves)
                    draw(level, Platform, {0, 0, 80, 30});
                Region area;
                for (int dab = 1; dab <= 200; ++dab) {
                    area = area | dabAt(3 + dab * 74 / 200, static_cast<int>(15 + 8 * std::sin(dab / 14.0) +
                                                                             3 * std::sin(dab / 5.0)));
                    if (dab % dabsToAStroke == 0)
                        draw(level, {std::exchange(area, {}), carves ? kErase : Platform});
                }
                const std::size_t fewest = fewestBoxes(areaOf(level)).size();
                const std::size_t count = level.entities().size();
                QVERIFY2(count <= (dabsToAStroke == 200 ? fewest : fewest * 5 / 4),
                         fmt::format("{} for {}", count, fewest).c_str());
            }
        }
    }

    void paintBesideTheSameGroundGrowsIt()
    {
        Level level = LevelBuilder{}
                          .add(Platform, {0, 10, 5, 2}, "floor")
                          .with(Field::Note, std::string{"mine"})
                          .add(Platform, {8, 10, 5, 2}, "shelf")
                          .build();
        draw(level, Platform, {5, 10, 3, 2});
        QCOMPARE(piecesOf(level), "floor 0,10,8,2; shelf 8,10,5,2; ");

        level = LevelBuilder{}.build();
        for (const double x : {0, 1, 4, 3, 2})
            draw(level, Wall, {x, 3, 1, 2});
        QCOMPARE(piecesOf(level), "wall 0,3,5,2; ");
    }

    void theLargestPartKeepsTheIdAndEveryPartTheFields()
    {
        Level level = levelOf(R"(
            // Mind this one.
            {"id": "keep", "type": "wall", "x": 2, "y": 0, "h": 10, "note": "n", "outlineGroup": "g", "moss": 3})");
        QCOMPARE(draw(level, kErase, {0, 2, 5, 2}), "");
        QCOMPARE(piecesOf(level), "keep 2,4,1,6; wall 2,0,1,2; ");
        for (const Entity& part : level.entities()) {
            QVERIFY_HAS(entityJson(part), R"("note": "n", "outlineGroup": "g", "moss": 3)");
            QCOMPARE(part.comments.size(), part.id == "keep" ? 1U : 0U);
        }
        QCOMPARE(draw(level, kErase, {0, 3, 5, 9}), "The wall `keep` is gone, with its note. ");
    }

    void piecesThatDifferAreNeverMerged()
    {
        Level level = levelOf(R"({"id": "wall-1", "type": "wall", "x": 0, "y": 0, "h": 2, "note": "a"},
                                 {"id": "wall-2", "type": "wall", "x": 1, "y": 0, "h": 2, "note": "b"},
                                 {"id": "wall-3", "type": "wall", "x": 2, "y": 0, "h": 2, "moss": 1},
                                 {"id": "wall-4", "type": "wall", "x": 3, "y": 0, "h": 2},
                                 {"id": "wall-5", "type": "wall", "x": 4, "y": 0, "h": 2})");
        draw(level, kErase, {0, 0, 9, 1});
        QCOMPARE(piecesOf(level), "wall 0,1,1,1; wall 1,1,1,1; wall 2,1,1,1; wall 3,1,2,1; ");
    }

    void eachWorldIsPaintedApart()
    {
        Level level = LevelBuilder{}.add(Wall, {0, 0, 6, 1}, "bar").build();
        draw(level, kErase, {4, 0, 2, 1}, Worlds::Normal);
        QCOMPARE(piecesOf(level), "bar 0,0,4,1; wall 4,0,2,1 mirror; ");
        draw(level, Spikes, {4, 0, 1, 1}, Worlds::Normal);
        QCOMPARE(piecesOf(level), "bar 0,0,4,1; spikes 4,0,1,1 normal; wall 4,0,2,1 mirror; ");
        draw(level, Wall, {4, 0, 2, 1}, Worlds::Normal);
        QCOMPARE(piecesOf(level), "bar 0,0,6,1; ");
        draw(level, kErase, {0, 0, 6, 1}, Worlds::Mirror);
        QCOMPARE(piecesOf(level), "bar 0,0,6,1 normal; ");
    }

    void aPieceOffTheGridKeepsItsOtherEdges()
    {
        Level level = LevelBuilder{}
                          .add(Wall, {0.33, 1.25, 5.1, 0.7}, "lip")
                          .add(Wall, {7.9995, 0, 1, 1}, "thin")
                          .build();
        draw(level, kErase, {2, 0, 1, 5});
        // What is left of the second is thinner than a file can hold.
        draw(level, kErase, {8, 0, 1, 1});
        QCOMPARE(piecesOf(level), "lip 3,1.25,2.43,0.7; wall 0.33,1.25,1.67,0.7; ");
    }

    void ledgesAndSpikesLieInRowsAndAreCutOnlyAcross()
    {
        Level level = LevelBuilder{}.build();
        draw(level, Ledge, {0, 0, 3, 2});
        draw(level, Spikes, {0, 4.5, 3, 0.5});
        QCOMPARE(piecesOf(level), "ledge 0,0,3,1; ledge 0,1,3,1; spikes 0,4.5,3,0.5; ");

        level = LevelBuilder{}.add(Ledge, {0, 0.5, 4, 3}, "shelf").add(Spikes, {0, 6, 4, 4}, "teeth").build();
        QVERIFY(paintTerrain(level, strokeOf(kErase, {0, 1, 4, 7}))->edit.empty());
        QVERIFY(paintTerrain(level, strokeOf(Spikes, {0, 9, 4, 1}))->edit.empty());
        draw(level, kErase, {0, 0, 1, 1});
        draw(level, kErase, {3, 8, 1, 1});
        QCOMPARE(piecesOf(level), "shelf 1,0.5,3,3; teeth 0,6,3,4; ");
    }

    void aCrackStaysOnItsTile()
    {
        const Snapshot start{
            .cracks = {{"span", 0, 0, 5}, {"span", 0, 1, 6}, {"span", 1, 5, 7}, {"other", 0, 0, 8}}};
        Level level =
            LevelBuilder{}.add(Crumble, {10, 5, 6, 2}, "span").room({.name = "r", .start = start}).build();
        const Painted painted = paintTerrain(level, strokeOf(kErase, {11, 0, 1, 9})).value();
        applyEdit(level, painted.edit);
        const std::vector<SavedCrack> cracks{
            {level.entities()[0].id, 0, 0, 5}, {"span", 1, 3, 7}, {"other", 0, 0, 8}};
        QVERIFY(repainted(start, painted).cracks == cracks);
        QVERIFY(level.properties().rooms[0].start->cracks == cracks);
    }

    void crumbleOffTheGridIsNotMerged()
    {
        Level level = LevelBuilder{}.add(Crumble, {0.5, 0, 1.5, 1}, "crumble-1").build();
        draw(level, Crumble, {2, 0, 2, 1});
        QCOMPARE(piecesOf(level), "crumble 0.5,0,1.5,1; crumble 2,0,2,1; ");
    }

    void mirrorsWaiversAndRoomsFollow()
    {
        Level level =
            levelOf(R"({"id": "wall-1", "type": "shadow_wall", "x": 2, "y": 0, "h": 10})",
                    R"("patterns": [{"id": "m", "pattern": "mirror", "of": ["wall-1"], "origin": [10, 0]}],
                                 "intent": {"waivers": [{"rule": "floating", "reason": "r", "entities": ["wall-1"]}]},
                                 "rooms": [{"name": "r", "needs": {"uses": ["wall-1"]}}],)");
        draw(level, kErase, {2, 2, 1, 2});
        QCOMPARE(piecesOf(expandPatterns(level)),
                 "m#shadow_wall 17,0,1,2; m#wall 17,4,1,6; shadow_wall 2,0,1,2; wall 2,4,1,6; ");
        QCOMPARE(level.properties().intent.waivers[0].entities.size(), 2U);
        QVERIFY(level.properties().rooms[0].needs.uses == std::vector<std::string>{"wall-1"});

        // Fresh paint is not mirrored.
        draw(level, ShadowWall, {2, 10, 1, 1});
        QCOMPARE(expandPatterns(level).entities().size(), 5U);
        QVERIFY_HAS(draw(level, kErase, {17, 0, 1, 1}), "a pattern makes was left alone");
        QVERIFY(paintTerrain(level, strokeOf(ShadowWall, {17, 5, 1, 1}))->edit.empty());
        QVERIFY_HAS(draw(level, kErase, {2, 0, 1, 20}),
                    "The shadow wall at 2, 4 is gone, and its room no longer needs it.");
        QVERIFY(level.properties().patterns.empty() && level.properties().intent.waivers.empty());
    }

    void onlyTerrainChanges()
    {
        LevelBuilder builder;
        for (const TypeSpec& spec : allTypes())
            if (!isTerrain(spec.type))
                builder.add(spec.type, {1, 1});
        const Level level = builder.build();
        QVERIFY(paintTerrain(level, strokeOf(kErase, {0, 0, 5, 5}))->edit.empty());
        const LevelEdit edit = paintTerrain(level, strokeOf(Wall, {0, 0, 5, 5}))->edit;
        QVERIFY(edit.put.size() == 1 && edit.remove.empty());
        QCOMPARE(complaintOf(paintTerrain(level, strokeOf(Door, {0, 0}))),
                 "`door` is not terrain, so it cannot be painted");
    }

    void paintStaysInsideTheLevelAndTheLimits()
    {
        Level level = LevelBuilder{10, 5}.add(Wall, {-4, 0, 2, 2}).build();
        QCOMPARE(draw(level, Platform, {8, -3, 9, 4}),
                 "Nothing was painted outside the level, which is 10 by 5 tiles. ");
        draw(level, kErase, {-9, 0, 6, 9});
        QCOMPARE(piecesOf(level), "platform 8,0,2,1; wall -3,0,1,2; ");
        QVERIFY_HAS(complaintOf(paintTerrain(level, strokeOf(Wall, {10, 0}))), "lies outside the level");

        const TerrainView full{level.properties(), kMostEntities, [](std::string_view) { return false; },
                               [&](const Box&, const TerrainView::Visitor& visit) {
                                   visit(level.entities()[0], Protection::None);
                               }};
        QVERIFY_HAS(complaintOf(paintTerrain(full, strokeOf(Wall, {0, 0}))), "limit of 1,000,000 entities");
        QVERIFY(paintTerrain(full, strokeOf(Platform, {7, 0})));

        level = LevelBuilder{kMostTilesPerSide, 5}.add(Wall, {-1, 0, kMostTilesPerSide, 1}, "wall-1").build();
        draw(level, Wall, {kMostTilesPerSide - 1, 0});
        QCOMPARE(level.entities().size(), 2U);
    }

    void theSameStrokesGiveTheSameFileAndOthersGiveOtherIds()
    {
        std::array<Level, 3> levels;
        for (Level& level : levels)
            draw(level, Wall, {&level == &levels[2] ? 4.0 : 3.0, 3});
        QCOMPARE(formatLevel(levels[0]), formatLevel(levels[1]));
        QVERIFY(levels[0].entities()[0].id != levels[2].entities()[0].id);

        // The first piece is moved away, and still has the id that a second would get.
        Entity moved = levels[0].entities()[0];
        moved.rect.x = 20;
        applyEdit(levels[0], {.put = {moved}});
        draw(levels[0], Wall, {3, 3});
        QCOMPARE(piecesOf(levels[0]), "wall 20,3,1,1; wall 3,3,1,1; ");
    }

    void aFloodStopsAtOtherGroundDoorsAndBounds()
    {
        const Level level = LevelBuilder{200, 4}
                                .add(Wall, {5, 0, 1, 2})
                                .add(Door, {5, 2, 1, 2})
                                .add(Platform, {6, 0, 2, 1})
                                .add(Wall, {150.5, 0, 1, 4})
                                .with(Field::World, std::string{"mirror"})
                                .add(Shard, {1, 1})
                                .build();
        const auto flood = [&](int x, int y, Worlds worlds) {
            return floodArea(level, middleOf(x, y), worlds).value();
        };
        QVERIFY(flood(1, 1, Worlds::Both) == Region{(TileRect{0, 0, 5, 4}.box())});
        QVERIFY(flood(5, 0, Worlds::Both) == (Region{{TileRect{5, 0, 3, 1}.box(), TileRect{5, 1}.box()}}));
        QCOMPARE(flood(9, 1, Worlds::Both).bounds().right, toUnits(150.5));
        QCOMPARE(flood(9, 1, Worlds::Mirror).bounds().right, toUnits(150.5));
        QCOMPARE(flood(9, 1, Worlds::Normal).bounds().right, toUnits(200));
        QVERIFY(flood(-1, 1, Worlds::Both).empty() && flood(5, 3, Worlds::Both).empty());
    }
};

QTEST_APPLESS_MAIN(PaintingTest)
#include "PaintingTest.moc"
