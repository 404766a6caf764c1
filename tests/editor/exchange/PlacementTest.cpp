#include "shared/core/Random.h"
#include "tests/editor/exchange/Maps.h"

#include <QImage>
#include <QProcess>
#include <QStandardPaths>

// Where an import puts what Tiled and LDtk draw.

using namespace weaver;
using namespace weaver::test;

namespace {

constexpr std::uint32_t kSideways = 1U << 31U;
constexpr std::uint32_t kUpsideDown = 1U << 30U;
constexpr std::uint32_t kDiagonal = 1U << 29U;

/// A layer of six by six cells, with one tile at 2,3.
std::string loneTile(std::uint32_t gid)
{
    std::string csv;
    for (int at = 0; at < 36; ++at)
        csv += fmt::format("{},", at == 20 ? gid : 0);
    return fmt::format("<layer name='Ground' width='6' height='6'><data encoding='csv'>{}</data></layer>",
                       csv);
}

std::string shaped(std::string_view shapes, std::string_view attributes = "")
{
    return tileOf(0, objectsOf("", shapes), attributes);
}

/// An LDtk project with a level of four cells by two, each of 8 px.
std::string ldtkOf(std::string_view definitions, std::string_view layers)
{
    return withQuotes(
        fmt::format("{{'jsonVersion': '1.5.3', 'defaultGridSize': 8, 'defs': {{{}}}, 'levels': [{{"
                    "'identifier': 'A', 'pxWid': 32, 'pxHei': 16, 'layerInstances': [{}]}}]}}",
                    definitions, layers));
}

std::string ldtkLayer(std::string_view name, std::string_view type, int uid, std::string_view rest)
{
    return fmt::format("{{'__identifier': '{}', '__type': '{}', '__gridSize': 8, '__cWid': 4, '__cHei': 2, "
                       "'layerDefUid': {}, '__tilesetDefUid': 9, {}}}",
                       name, type, uid, rest);
}

/// Each is x, y, the tile and its flips.
std::string ldtkTiles(std::initializer_list<std::array<int, 4>> tiles)
{
    std::string list;
    for (const auto& [x, y, tile, flips] : tiles)
        list += fmt::format("{{'px': [{}, {}], 't': {}, 'f': {}}},", 8 * x, 8 * y, tile, flips);
    return "'gridTiles': [" + list + ']';
}

Importing ldtkImport(std::string_view definitions, std::string_view layers)
{
    return {{{"a.ldtk", ldtkOf(definitions, layers)}}};
}

bool runsWell(const QString& program, const QStringList& arguments, const Scratch& scratch)
{
    const QString home = QString::fromStdString(scratch.path().string());
    QProcess process;
    process.setWorkingDirectory(home);
    process.setEnvironment(
        {"QT_QPA_PLATFORM=offscreen", "LANG=C.UTF-8", "HOME=" + home, "XDG_RUNTIME_DIR=" + home});
    process.start(QStandardPaths::findExecutable(program), arguments);
    return process.waitForFinished(120'000) && process.exitCode() == 0;
}

/// Tiles and tile objects of 48 x 32 px, flipped, scaled, turned and offset at random, well inside 32 x 32
/// cells. The tile's collision shapes are an L.
std::string scatteredMap(std::uint64_t seed)
{
    Random random{seed};
    const auto pick = [&](int count) {
        return static_cast<int>(random.next() % static_cast<unsigned>(count));
    };
    constexpr std::array kAlignments{"unspecified", "center", "topright", "bottom"};
    const int dx = 4 * pick(5) - 8;
    const int dy = 4 * pick(5) - 8;
    const std::string tileset = tilesetOf(
        fmt::format("<tileoffset x='{}' y='{}'/><image source='l.png' width='48' height='32'/>", dx, dy) +
            shaped(boxOf({0, 0, 1, 2}) + boxOf({1, 1.5, 2, 0.5})),
        fmt::format("firstgid='1' name='l' tilecount='1' columns='1' objectalignment='{}'",
                    kAlignments.at(seed % 4)),
        48, 32);
    std::string csv;
    for (int at = 0; at < 32 * 32; ++at) {
        const bool isInside = at / 32 > 5 && at / 32 < 28 && at % 32 > 2 && at % 32 < 26;
        csv +=
            fmt::format("{},", isInside && pick(40) == 0 ? 1U | static_cast<unsigned>(pick(8)) << 29U : 0U);
    }
    std::string objects;
    for (int count = 0; count < 4; ++count) {
        const std::array picks{pick(4), pick(32), pick(32), pick(2), pick(2), pick(4)};
        objects += fmt::format("<object gid='{}' x='{}' y='{}' width='{}' height='{}' rotation='{}'/>",
                               1U | static_cast<unsigned>(picks[0]) << 30U, 190 + 4 * picks[1],
                               190 + 4 * picks[2], 48 << picks[3], 32 << picks[4], 90 * picks[5]);
    }
    return fmt::format(
        "<map version='1.8' orientation='orthogonal' width='32' height='32' tilewidth='16' "
        "tileheight='16'>{}<layer name='Ground' width='32' height='32'><data encoding='csv'>{}</data>"
        "</layer>{}</map>",
        tileset, csv.substr(0, csv.size() - 1), objectsOf("Things", objects));
}

} // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeTileReachesUpAndRight()
    {
        const auto shown = [](std::uint32_t gid, std::string_view attributes = "",
                              std::string_view inside = "") {
            return shownMap(
                6, 6, tilesetOf(inside, fmt::format("firstgid='1' {}", attributes), 48, 32) + loneTile(gid));
        };
        QCOMPARE(shown(1), "6x6: platform 2,2 3x2;");
        QCOMPARE(shown(1 | kSideways | kUpsideDown), "6x6: platform 2,2 3x2;");
        QCOMPARE(shown(1 | kDiagonal), "6x6: platform 2,1 2x3;");
        QCOMPARE(shown(1, "", "<tileoffset x='-16' y='8'/>"), "6x6: platform 1,2.5 3x2;");
        QCOMPARE(shown(1, "tilerendersize='grid'"), "6x6: platform 2,3;");
        QCOMPARE(shown(1, "", tileOf(0, "<image source='a.png' width='32' height='8'/>")),
                 "6x6: platform 2,3.5 2x0.5;");
        QCOMPARE(shownMap(6, 6,
                          tilesetOf("", "firstgid='1' tilerendersize='grid' fillmode='preserve-aspect-fit'",
                                    64, 32) +
                              loneTile(1)),
                 "6x6: platform 2,3.25 1x0.5;");
    }

    void aCollisionShapeIsFlippedWithItsTile()
    {
        const auto shown = [](std::uint32_t flips) {
            return shownMap(6, 6, tilesetOf(shaped(boxOf({0, 0.5, 0.75, 0.5}))) + loneTile(1 | flips));
        };
        QCOMPARE(shown(0), "6x6: platform 2,3.5 0.75x0.5;");
        QCOMPARE(shown(kSideways), "6x6: platform 2.25,3.5 0.75x0.5;");
        QCOMPARE(shown(kUpsideDown), "6x6: platform 2,3 0.75x0.5;");
        QCOMPARE(shown(kDiagonal), "6x6: platform 2.5,3 0.5x0.75;");
        QCOMPARE(shown(kDiagonal | kSideways), "6x6: platform 2,3 0.5x0.75;");
    }

    void halfTilesMergeAndSloppyOnesLeaveNoBump()
    {
        const std::string tiles =
            shaped(boxOf({0, 0.5, 1, 0.5})) +
            tileOf(1, objectsOf("", "<object x='0.18' y='8.2' width='15.7' height='7.7'/>"));
        const std::string body = tilesetOf(tiles) + tilesOf("Ground", ".... 1121");
        QCOMPARE(shownMap(4, 2, body), "4x2: platform 0,1.5 4x0.5;");
        QCOMPARE(shownMap(4, 2, body, {"Ground=wall"}), "4x2: wall 0,1.5 4x0.5;");
    }

    void eachClassOfShapeInATileIsItsOwnPiece()
    {
        const std::string body =
            tilesetOf(shaped(boxOf({0, 0.5, 1, 0.5}) + boxOf({0, 0.25, 1, 0.25}, "type='hurtbox'") +
                             boxOf({0, 0, 1, 1}, "", propertyOf("isSensor", "true")))) +
            tilesOf("Main", "... 11.");
        QCOMPARE(shownMap(3, 2, body), "3x2: spikes 0,1 2x0.5; platform 0,1.5 2x0.5;");
        QCOMPARE(shownMap(3, 2, body, {"hurtbox=skip"}), "3x2: platform 0,1.5 2x0.5;");
    }

    void aCoinIsOnePieceWhateverItsShapes()
    {
        const std::string tileset = tilesetOf(
            shaped(boxOf({0.25, 0.25, 0.5, 0.5}, "name='body'") + boxOf({0, 0, 1, 1}, "name='magnet'"),
                   "type='Coin'"));
        const std::string body = tileset + tilesOf("Main", "1..") + objectsOf("", boxOf({2, 1}, "gid='1'"));
        QCOMPARE(shownMap(3, 1, body), "3x1: shard 0,0; shard 2,0;");
        QCOMPARE(shownMap(3, 1, body, {"Coin=key"}), "3x1: key 0,0; key 2,0;");
    }

    void aTileObjectScalesFlipsAndTurnsItsShapes()
    {
        const auto shown = [](std::uint32_t gid, std::string_view attributes) {
            return shownMap(
                12, 12,
                tilesetOf(shaped(boxOf({0, 0, 1, 0.5})), "firstgid='1'", 32, 32) +
                    objectsOf("", boxOf({4, 6, 4, 2}, fmt::format("gid='{}' {}", gid, attributes))));
        };
        QCOMPARE(shown(1, ""), "12x12: platform 4,4 2x0.5;");
        QCOMPARE(shown(1 | kSideways | kUpsideDown, ""), "12x12: platform 6,5.5 2x0.5;");
        QCOMPARE(shown(1, "rotation='90'"), "12x12: platform 5.5,6 0.5x2;");
        QCOMPARE(shown(1, "type='Lift'"), "12x12: moving_platform 4,4 2x0.5;");
    }

    void aTemplatesOutlineIsThatOfTheSameObjectInline()
    {
        for (const std::string_view shape :
             {"<polygon points='0,0 64,-32 64,0'/>", "<polyline points='0,0 48,-24 64,0'/>"})
            for (const std::string_view turn : {"", "rotation='30'"}) {
                const auto map = [&](std::string_view attributes, std::string_view inside) {
                    return mapOf(9, 9,
                                 objectsOf("Collision", fmt::format("<object x='32' y='64' {} {}>{}</object>",
                                                                    turn, attributes, inside)));
                };
                const Importing shared{
                    {{"a.tmx", map("template='t.tx'", "")},
                     {"t.tx", fmt::format("<template><object>{}</object></template>", shape)}}};
                QCOMPARE(shared.shown(), (Importing{{{"a.tmx", map("", shape)}}}.shown()));
                QVERIFY(shared.run().value().levels[0].level.entities().size() > 2);
            }
    }

    void slantedGroundIsFollowedAndHasNoHoles()
    {
        const auto shown = [](std::string_view object, std::vector<std::string> settings = {}) {
            return shownMap(8, 8, objectsOf("Collision", object), std::move(settings));
        };
        QCOMPARE(shown("<object><polyline points='0,0 32,96'/></object>"),
                 "8x8: platform 0,0 1x3; platform 1,3 1x3;");
        const std::string plank = boxOf({1, 1, 6, 0.5}, "rotation='30'");
        const auto imported = importingOf(8, 8, objectsOf("Collision", plank)).run();
        for (const Entity& piece : imported.value().levels[0].level.entities())
            QVERIFY(piece.rect.h < 1);
        // To confirm a guess changes nothing.
        QCOMPARE(shown(plank, {"Collision=platform"}), shown(plank));
    }

    void tallHazardsAndLaddersWorkOverTheirWholeHeight()
    {
        QCOMPARE(shownMap(4, 3,
                          objectsOf("", boxOf({0, 0, 1, 3}, "type='Laser'") +
                                            boxOf({2, 1, 1, 2}, "type='Ladder'"))),
                 "4x3: spikes 0,0; spikes 0,1; ledge 2,1; spikes 0,2; ledge 2,2;");
    }

    void parallaxMultipliesThroughGroups()
    {
        const auto shown = [](std::string_view factor) {
            return shownMap(2, 2,
                            tilesOf("Ground", ".. 11") + "<group parallaxx='0.5'>" +
                                tilesOf("Platforms", "1. ..", "", fmt::format("parallaxx='{}'", factor)) +
                                "</group>");
        };
        QCOMPARE(shown("1"), "2x2: platform 0,1 2x1;");
        QCOMPARE(shown("2"), "2x2: platform 0,0; platform 0,1 2x1;");
    }

    void aProjectGivesTheDefaultsOfClassesAndEnums()
    {
        const std::string tiles =
            tileOf(1, "", "type='Goo'") + tileOf(2, propertyOf("deadly", "false"), "type='Goo'") +
            tileOf(3, "<properties><property name='surface' type='int' propertytype='Surface' "
                      "value='1'/></properties>") +
            tileOf(4, "<properties><property name='body' type='class' propertytype='Goo'/></properties>");
        Importing importing{
            {{"game/maps/a.tmx", mapOf(9, 1, tilesetOf(tiles) + tilesOf("Ground", "1.2.3.4.5"))},
             {"game/g.tiled-project",
              withQuotes(
                  "{'folders': ['maps'], 'propertyTypes': [{'name': 'Goo', 'type': 'class', 'members': ["
                  "{'name': 'deadly', 'type': 'bool', 'value': true}, {'name': 'self', 'type': 'class', "
                  "'propertyType': 'Goo', 'value': {}}]}, {'name': 'Surface', 'type': 'enum', "
                  "'storageType': 'int', 'values': ['Plain', 'OneWay']}]}")}}};
        QCOMPARE(importing.shown(), "9x1: platform 0,0; spikes 2,0; platform 4,0; ledge 6,0; spikes 8,0;");
        QVERIFY_HAS(importing.remarks(), "come from `g.tiled-project`");

        const std::string plain =
            "9x1: platform 0,0; platform 2,0; platform 4,0; platform 6,0; platform 8,0;";
        importing.files[1].second = replaced(importing.files[1].second, "maps", "others");
        QCOMPARE(importing.shown(), plain);
        importing.files[1].second = "{";
        QCOMPARE(importing.shown(), plain);
        QVERIFY_HAS(importing.remarks(), "warning: the project's classes are not read");
    }

    void aWorldIsOneLevel()
    {
        const auto room = [](std::string_view layers) {
            return mapOf(
                2, 2,
                std::string{layers} +
                    objectsOf(
                        "", boxOf({0, 0}, "id='1' type='Plate'",
                                  "<properties><property name='to' type='object' value='2'/></properties>") +
                                boxOf({1, 0}, "id='2' type='Door'")));
        };
        Importing importing{
            {{"w/all.world",
              withQuotes("{'maps': [{'fileName': '../cave.tmj', 'x': 0, 'y': 32}], 'patterns': [{'regexp': "
                         "'r_(-?\\\\d+)_(\\\\d+)', 'multiplierX': 32, 'multiplierY': 32, 'offsetX': 0}]}")},
             {"w/r_-1_0.tmx", room(tilesOf("Collision", ".. 11"))},
             {"w/r_0_0.tmx", room(tilesOf("Walls", ".. 1."))},
             {"w/r_5_5.png", ""},
             {"cave.tmj",
              withQuotes("{'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': "
                         "'tilelayer', 'name': 'Lava', 'data': [0, 0, 1, 1]}]}")}}};
        // The first map sets the tile, so the rooms' cells are two tiles wide.
        QCOMPARE(
            importing.shown(),
            "8x6: plate 0,0 2x2 channel=a; door 2,0 2x2 channel=a; plate 4,0 2x2 channel=b; door 6,0 2x2 "
            "channel=b; platform 0,2 6x2; spikes 4,5 2x1;");
        QVERIFY(importing.run().value().warnings.empty());
        importing.files.pop_back();
        QVERIFY_HAS(importing.shown(), "the map `../cave.tmj` cannot be read");
    }

    void aBadWorldIsNamed()
    {
        for (const auto& [world, complaint] :
             {std::pair{"{'type': 'world'}", "the world has no maps"},
              {"{'maps': [{'x': 1}]}", "has no `fileName`"},
              {"{'maps': [{'fileName': 'a.world'}]}", "this is a Tiled world, not a map"},
              {"{'maps': [{'fileName': 'b.tmx', 'x': 'far'}]}", "`x` must be a number"},
              {"{'maps': [{'fileName': 'b.tmx'}, {'fileName': 'b.tmx', 'x': 4e8}]}",
               "past the limit of 16,384 tiles"},
              {"{'patterns': [{'regexp': '(b'}]}", "is no regular expression"},
              {"{'patterns': [{'regexp': '(b)'}]}", "must capture two numbers"}})
            QVERIFY_HAS((Importing{{{"a.world", withQuotes(world)}, {"b.tmx", mapOf(1, 1, "")}}}.shown()),
                        complaint);
    }

    void aRepeatedIdIsAWarning()
    {
        const Importing importing = importingOf(
            3, 1, objectsOf("", boxOf({0, 0}, "id='4' type='Coin'") + boxOf({2, 0}, "id='4' type='Coin'")));
        QCOMPARE(importing.shown(), "3x1: shard 0,0; shard 2,0;");
        QVERIFY_HAS(importing.remarks(), "warning: the object id `4` is repeated");
    }

    void aSnapshotOfTiledIsNoNewerVersion()
    {
        QCOMPARE(
            (Importing{{{"a.tmx", replaced(mapOf(1, 1, ""), "<map", "<map version='2017.04.21'")}}}.shown()),
            "1x1:");
    }

    void piecesLieWhereTiledDraws()
    {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed");
        const Scratch scratch;
        const auto pathOf = [&](const char* name) {
            return QString::fromStdString(scratch.path(name).string());
        };
        QImage tile{48, 32, QImage::Format_ARGB32};
        for (int y = 0; y < 32; ++y)
            for (int x = 0; x < 48; ++x)
                tile.setPixel(x, y, x < 16 || y >= 24 ? 0xff000000 : 0);
        QVERIFY(tile.save(pathOf("l.png")));
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            scratch.write("a.tmx", scatteredMap(seed));
            QVERIFY(runsWell("tmxrasterizer", {"--no-smoothing", "a.tmx", "a.png"}, scratch));
            QVERIFY(runsWell("tiled", {"--export-map", "json", "a.tmx", "a.tmj"}, scratch));
            const QImage drawn{pathOf("a.png")};
            QCOMPARE(drawn.size(), QSize(512, 512));
            for (const char* name : {"a.tmx", "a.tmj"}) {
                const auto imported =
                    exchange::importSource(exchange::loadSource(scratch.path(name)).value(), {});
                const std::span pieces = imported.value().levels[0].level.entities();
                // Every edge is on a multiple of 2 px, so one pixel in each such square tells all.
                for (int at = 0; at < 256 * 256; ++at) {
                    const int x = at % 256 * 2;
                    const int y = at / 256 * 2;
                    const bool isSolid = std::ranges::any_of(pieces, [&](const Entity& piece) {
                        const auto& [left, top, w, h] = piece.rect;
                        return left * 16 <= x && x < (left + w) * 16 && top * 16 <= y && y < (top + h) * 16;
                    });
                    if (isSolid != (qAlpha(drawn.pixel(x, y)) > 0))
                        QFAIL(fmt::format("seed {}, {}: they differ at {}, {} px", seed, name, x, y).c_str());
                }
            }
        }
    }

    void everyTileOfAnLdtkStackCounts()
    {
        const std::string_view tags =
            "'tilesets': [{'uid': 9, 'enumTags': [{'enumValueId': 'Solid', 'tileIds': [0]}, "
            "{'enumValueId': 'Shiny', 'tileIds': [2]}, {'enumValueId': 'Lava', 'tileIds': [2]}]}]";
        QCOMPARE(ldtkImport(tags, ldtkLayer("Tiles", "Tiles", 1,
                                            ldtkTiles({{0, 1, 1, 0},
                                                       {0, 1, 0, 0},
                                                       {0, 1, 1, 0},
                                                       {1, 1, 0, 0},
                                                       {2, 1, 0, 0},
                                                       {2, 1, 2, 0},
                                                       {3, 1, 0, 0},
                                                       {3, 1, 1, 0}})))
                     .shown(),
                 "4x2: platform 0,1 2x1; spikes 2,1; platform 3,1;");
    }

    void anLdtkTileHasItsTilesetsSizeAndItsCustomData()
    {
        const Importing importing = ldtkImport(
            "'layers': [{'uid': 1, 'tilePivotY': 1}], 'tilesets': [{'uid': 9, 'tileGridSize': 4, "
            "'customData': ["
            "{'tileId': 1, 'data': 'kills: true'}, {'tileId': 2, 'data': '{solid: false}'}]}]",
            ldtkLayer("Ground", "Tiles", 1, ldtkTiles({{0, 1, 0, 1}, {1, 1, 1, 3}, {2, 1, 2, 0}})));
        QCOMPARE(importing.shown(), "4x2: platform 0,1.5 0.5x0.5; spikes 1,1.5 0.5x0.5;");
        QVERIFY_HAS(importing.losses(), "pointing down or sideways");
    }

    void anAutoLayerIsDecorationUnlessItIsNamedForDanger()
    {
        const auto shownWith = [](std::string_view name) {
            return ldtkImport(
                       "",
                       ldtkLayer(name, "AutoLayer", 2, "'autoLayerTiles': [{'px': [16, 0], 't': 3}]") + ',' +
                           ldtkLayer("Collisions", "IntGrid", 1, "'intGridCsv': [0, 0, 0, 0, 1, 1, 1, 1]"))
                .shown();
        };
        QCOMPARE(shownWith("Walls"), "4x2: platform 0,1 4x1;");
        QCOMPARE(shownWith("Spikes"), "4x2: spikes 2,0; platform 0,1 4x1;");
    }

    void aValueInAGroupOfSceneryIsSkipped()
    {
        QCOMPARE(
            ldtkImport("'layers': [{'uid': 1, 'intGridValuesGroups': [{'uid': 1, 'identifier': 'Decor'}], "
                       "'intGridValues': [{'value': 2, 'identifier': 'rock', 'groupUid': 1}]}]",
                       ldtkLayer("Collisions", "IntGrid", 1, "'intGridCsv': [0, 2, 0, 0, 1, 1, 1, 1]"))
                .shown(),
            "4x2: platform 0,1 4x1;");
    }

    void ldtkGroupsTagsAndParallaxAreRead()
    {
        const std::string entity =
            "'entityInstances': [{'__identifier': 'Blob', '__tags': ['actor', 'enemy'], "
            "'iid': 'x', 'px': [0, 0]}, {'__identifier': 'Player', 'iid': 'x', 'px': [8, 0]}]";
        const Importing importing =
            ldtkImport("'layers': [{'uid': 1, 'intGridValuesGroups': [{'uid': 1, 'identifier': 'OneWays'}, "
                       "{'uid': 2, 'identifier': "
                       "'Deadly'}], 'intGridValues': [{'value': 1, 'identifier': 'rock'}, {'value': 2, "
                       "'identifier': null, "
                       "'groupUid': 1}, {'value': 3, 'identifier': 'stone', 'groupUid': 2}]}, {'uid': 2, "
                       "'parallaxFactorY': -0.2}]",
                       ldtkLayer("Things", "Entities", 2, entity) + ',' +
                           ldtkLayer("Main", "IntGrid", 1, "'intGridCsv': [0, 0, 0, 0, 1, 1, 2, 3]") + ',' +
                           ldtkLayer("Walls", "IntGrid", 2, "'intGridCsv': [0, 0, 1, 1, 0, 0, 0, 0]"));
        QCOMPARE(importing.shown(), "4x2: lantern 0,0; aria 1,0; platform 0,1 2x1; ledge 2,1; spikes 3,1;");
        QVERIFY_HAS(importing.remarks(), "the iid `x` is repeated");
    }
};

QTEST_GUILESS_MAIN(PlacementTest)
#include "PlacementTest.moc"
