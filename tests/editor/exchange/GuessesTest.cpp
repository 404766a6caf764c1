#include "editor/exchange/mapping/Vocabulary.h"
#include "editor/proof/Solver.h"
#include "tests/editor/exchange/Maps.h"
#include "tests/support/Paths.h"

#include <QScopeGuard>

// What an import takes each thing for, and which of its guesses it doubts.

using namespace weaver;
using namespace weaver::test;

namespace {

std::filesystem::path casePath(std::string_view name)
{
    return sourcePath("tests/editor/exchange/cases") / name;
}

Result<exchange::Imported> importFile(const std::filesystem::path& path)
{
    const Result<exchange::Source> source = exchange::loadSource(path);
    if (!source)
        return fail(source.error());
    return exchange::importSource(*source, {});
}

std::string wholeShape()
{
    return objectsOf("", boxOf({0, 0}));
}

std::string startAt(double x, double y)
{
    return objectsOf("Things", boxOf({x, y}, "type='Player'"));
}

Importing diagramOf(std::string text, std::vector<std::string> settings = {})
{
    return {{{"a.txt", std::move(text)}}, std::move(settings)};
}

} // namespace

class GuessesTest : public QObject {
    Q_OBJECT

private slots:
    void reportedCasesComeOutRight_data()
    {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* file, const char* pieces, const char* verdict = "") {
            QTest::newRow(file) << pieces << verdict;
        };
        row("one-shaped-tile.tmx", "16x6: aria 1,4; goal 14,4; platform 6,4.5 2x0.5; platform 0,5 16x1;",
            "solved");
        row("named-start.tmx", "16x6: aria 2,4; goal 14,4; platform 0,5 16x1;", "solved");
        row("killing-floor.tmx",
            "20x6: aria 1,4; goal 18,4; platform 0,5 3x1; spikes 3,5 14x1; platform 17,5 3x1;", "unsolvable");
        row("is-spike.tmx", "16x6: aria 1,4; spikes 6,4 3x1; goal 14,4; platform 0,5 16x1;");
        row("platform-layer.tmx",
            "20x6: aria 1,4; platform 8,4 4x1; goal 18,4; platform 0,5 4x1; platform 16,5 4x1;", "solved");
        row("only-background.tmx", "16x6: aria 1,4; goal 14,4; platform 0,5 16x1;", "solved");
        row("big-tile.tmx", "16x6: aria 0,4; goal 15,4; platform 0,5 16x1;", "solved");
        row("tile-offset.tmx", "16x6: aria 1,4; shard 6,4; goal 14,4; platform 0,5 16x1;");
        row("object-shape.tmx", "16x8: platform 6,1 4x1; aria 1,6; goal 14,6; platform 0,7 16x1;", "solved");
        row("shape-oneway.tmx", "8x6: ledge 2,2 1x0.25; spikes 4,4; platform 0,5 8x1;");
        row("template-polygon.tmx",
            "16x9: platform 11,3.3125 1x4.6875; platform 10,3.9375 1x4.0625; platform 9,4.5625 1x3.4375; "
            "platform "
            "8,5.1875 1x2.8125; platform 7,5.8125 1x2.1875; platform 6,6.4375 1x1.5625; aria 1,7; goal 14,7; "
            "platform "
            "5,7.0625 1x0.9375; platform 4,7.6875 1x0.3125; platform 0,8 16x1;",
            "solved");
        row("empty-property.tmx", "8x6: platform 0,5 8x1;");
        row("class-property.tmx", "8x6: platform 0,5 8x1;");
        row("repeated-id.tmx", "16x6: aria 1,4; shard 7,4; goal 14,4; platform 0,5 16x1;");
        row("two.world", "32x6: aria 1,4; goal 30,4; platform 0,5 32x1;", "solved");
        row("stacked-tiles.ldtk", "16x6: aria 0,4; goal 15,4; platform 0,5 16x1;", "solved");
        row("two-tags.ldtk", "8x6: spikes 3,4; platform 0,5 8x1;");
        row("groups.ldtk", "8x6: platform 0,5 3x1; spikes 3,5 2x1; platform 5,5 3x1;");
        row("parallax.ldtk", "16x8: aria 1,6; goal 14,6; platform 0,7 16x1;", "solved");
        row("flipped.ldtk", "8x6: spikes 3,0; platform 0,5 8x1;");
        row("apart/L.ldtkl", "8x6: platform 0,5 3x1; spikes 3,5 2x1; platform 5,5 3x1;");
        row("letters.txt", "40x7: platform 14,2; ledge 26,3 3x1; lantern 11,4; goal 36,4; aria 1,5; platform "
                           "9,5 4x1; lantern 18,5; "
                           "platform 0,6 40x1;");
    }

    void reportedCasesComeOutRight()
    {
        QFETCH(QString, pieces);
        QFETCH(QString, verdict);
        const auto imported = importFile(casePath(QTest::currentDataTag()));
        QCOMPARE(shownImport(imported), pieces.toStdString());
        if (!verdict.isEmpty())
            QCOMPARE(std::string{nameOf(solve(World{imported->levels[0].level}).verdict)},
                     verdict.toStdString());
    }

    void reportedCasesSayWhatTheyLose()
    {
        QVERIFY_HAS(Importing({{{"flipped.ldtk", bytesOf(casePath("flipped.ldtk"))}}}).losses(),
                    "pointing down");
        QVERIFY_HAS(Importing({{{"empty-property.tmx", bytesOf(casePath("empty-property.tmx"))}}}).losses(),
                    "an empty property");
        QVERIFY_HAS(remarksOn(importFile(casePath("repeated-id.tmx"))), "repeated-id.tmx:21:");
    }

    void aSeparateLevelFindsItsProjectFromAnyFolder()
    {
        const auto back =
            qScopeGuard([was = std::filesystem::current_path()] { std::filesystem::current_path(was); });
        std::filesystem::current_path(casePath("apart"));
        for (const char* path : {"L.ldtkl", "./L.ldtkl", "../apart/L.ldtkl", "../apart/./L.ldtkl"})
            QVERIFY_HAS(shownImport(importFile(path)), "spikes 3,5 2x1;");
        const Importing alone{{{"p/L.ldtkl", bytesOf("L.ldtkl")}}};
        QVERIFY_HAS(alone.remarks(), "its project `p.ldtk` cannot be read");
    }

    void aNameIsReadByAllItsWords()
    {
        for (const auto& [type, names] :
             std::initializer_list<std::pair<std::string, std::vector<std::string>>>{
                 {"spikes",
                  {"killing_floor", "KILLFLOOR", "deathzone", "LavaBridge", "spiked_ledge",
                   "deadly moving platform", "PoisonWater", "Don't Touch", "fire_pit", "harmfulBlocks",
                   "lava_path", "icespikes_ground", "UnsafeGround", "NotSafeFloor", "OutOfBounds",
                   "ShadowSpikes", "Respawn Zone"}},
                 {"platform",
                  {"start_ground", "CoinBlock", "CloudPlatform", "non_lethal_floor", "lavaProofWall",
                   "boss_wall"}},
                 {"skip",
                  {"lava_background", "NotSolid", "fake wall", "EnemyCollider", "patrol path", "torch_flame",
                   "WallShadows"}},
                 {"aria", {"playerspawn", "Player 2", "StartPos"}},
                 {"goal", {"ExitDoor", "level_end", "exit_trigger"}},
                 {"plate", {"exit_button"}},
                 {"lantern", {"EnemySpawn", "Koopas"}}})
            for (const std::string& name : names)
                QCOMPARE(
                    fmt::format("{}: {}", name, exchange::nameOfTarget(exchange::meaningOf(name).target)),
                    fmt::format("{}: {}", name, type));
    }

    void aPropertyIsReadByItsWordsAndItsValue()
    {
        const auto shown = [](std::string_view name, std::string_view value) {
            return shownMap(3, 1, tilesetOf(tileOf(1, propertyOf(name, value))) + tilesOf("Ground", "2.."));
        };
        for (const auto& [name, value] : {std::pair{"is_deadly", "true"},
                                          {"killsPlayer", "1"},
                                          {"contactDamage", "2.5"},
                                          {"dmg", "2"},
                                          {"onTouch", "die"},
                                          {"action", "killPlayer"},
                                          {"hazard", "acid"},
                                          {"damagePerSecond", "5"},
                                          {"tileType", "spike"},
                                          {"collision", "lava"}})
            QCOMPARE(name + shown(name, value), std::string{name} + "3x1: spikes 0,0;");
        for (const auto& [name, value] : {std::pair{"damage", "0.0"},
                                          {"deadly", ""},
                                          {"isSpike", "False"},
                                          {"deathHeight", "40"},
                                          {"lavaProof", "true"},
                                          {"hurtSound", "ow.wav"},
                                          {"soundEffect", "hurt"},
                                          {"effect", "fire"},
                                          {"passable", "false"},
                                          {"lootType", "coin"}})
            QCOMPARE(name + shown(name, value), std::string{name} + "3x1: platform 0,0;");
        QCOMPARE(shown("isOneWayPlatform", "true"), "3x1: ledge 0,0;");
        QCOMPARE(shown("collision", "one-way"), "3x1: ledge 0,0;");
        QCOMPARE(shown("isExit", "true"), "3x1: goal 0,0;");
        QCOMPARE(shown("isExit", "false"), "3x1: platform 0,0;");
        QCOMPARE(shown("breakable", "true"), "3x1: platform 0,0;");
        QCOMPARE(shown("noCollision", "true"), "3x1:");
        QCOMPARE(shown("collision", "none"), "3x1:");
    }

    void theMembersOfAClassAreRead()
    {
        const auto shown = [](std::string_view value) {
            return Importing{
                {{"a.tmj",
                  withQuotes(fmt::format(
                      "{{'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'tilesets': [{{"
                      "'firstgid': 1, 'tiles': [{{'id': 0, 'properties': [{{'type': 'class', {}}}]}}]}}], "
                      "'layers': [{{'type': 'tilelayer', 'name': 'Ground', 'data': [1]}}]}}",
                      value))}}}
                .shown();
        };
        QCOMPARE(shown("'name': 'physics', 'value': {'solid': false}"), "1x1:");
        QCOMPARE(shown("'name': 'hazard', 'value': {'enabled': false}"), "1x1: platform 0,0;");
        QCOMPARE(shown("'name': 'data', 'value': {'touch': {'damage': 3}}"), "1x1: spikes 0,0;");
    }

    void emptyFlagsCountWhereATilesetHasNoOthers()
    {
        const std::string tiles = tileOf(0, propertyOf("blocked", "")) + tileOf(1, propertyOf("blocked", ""));
        QCOMPARE(shownMap(3, 2, tilesetOf(tiles) + tilesOf("Main", "3.. 121")), "3x2: platform 0,1 3x1;");
    }

    void anObjectOverridesOnlyWhatItStates()
    {
        const auto shown = [](const std::string& own) {
            return shownMap(1, 1,
                            tilesetOf(tileOf(0, propertyOf("deadly", "true"))) +
                                objectsOf("Ground", boxOf({0, 1}, "gid='1'", own)));
        };
        QCOMPARE(shown(propertyOf("solid", "true")), "1x1: spikes 0,0;");
        QCOMPARE(shown(propertyOf("deadly", "false")), "1x1: platform 0,0;");
    }

    void dangerOutranksGroundWhereverItIsSaid()
    {
        const std::string solid = tilesetOf(tileOf(0, wholeShape()));
        const std::string ground = tilesOf("Ground", "1..");
        const std::vector<std::string> bodies{
            solid + ground + tilesOf("Floor", "..1", propertyOf("deadly", "true")),
            ground + tilesOf("Floor", "..1", propertyOf("type", "hazard")),
            tilesetOf(tileOf(1, "", "type='Lava'")) + tilesOf("Background", "1.2") +
                tilesOf("Collision", "1.1"),
            solid + ground + "<group name='Hazards'>" + tilesOf("Floor", "..1") + "</group>",
            solid + ground + tilesOf("Floor", "..1", "", "class='Lava'"),
            solid + tilesetOf("", "firstgid='2' name='spike_tiles'") + tilesOf("Ground", "1.2"),
            tilesetOf(tileOf(1, "<image source='art/lava.png'/>" + wholeShape())) + tilesOf("Ground", "1.2"),
            tilesetOf(tileOf(1, "", "type='Spike'")) + ground + tilesOf("Decorations", "..2"),
            ground + objectsOf("Collision", boxOf({0, 0}) + boxOf({2, 0}, "type='Block' name='acid 2'")),
            ground + objectsOf("Things", boxOf({2, 0}, "type='Floor'", propertyOf("kind", "lava"))),
            ground + objectsOf("Traps", boxOf({2, 0}, "type='Platform'", propertyOf("solid", "false"))),
        };
        for (const std::string& body : bodies)
            QCOMPARE(shownMap(3, 1, body) + body, "3x1: platform 0,0; spikes 2,0;" + body);
        // A theme is no danger, and an enemy is no spikes.
        QCOMPARE(shownMap(3, 1, tilesetOf("", "firstgid='1' name='lava'") + ground), "3x1: platform 0,0;");
        QCOMPARE(shownMap(3, 1, "<group name='Lava World'>" + ground + "</group>"), "3x1: platform 0,0;");
        QCOMPARE(shownMap(3, 1, objectsOf("Enemies", boxOf({0, 0}, "", propertyOf("damage", "1")))),
                 "3x1: lantern 0,0;");
    }

    void groundThatHidesAHazardIsCutAway()
    {
        const std::string floor = tilesOf("Ground", "..... 11111");
        const std::string deadly = "5x2: platform 0,1; spikes 1,1 3x1; platform 4,1;";
        QCOMPARE(shownMap(5, 2, floor + tilesOf("Lava", "..... .111.")), deadly);
        QCOMPARE(shownMap(5, 2, tilesOf("Lava", "..... .111.") + floor), deadly);
        QCOMPARE(
            shownMap(5, 2, objectsOf("Collision", boxOf({0, 1, 5, 1}) + boxOf({1, 1, 3, 1}, "name='kill'"))),
            deadly);
        QVERIFY_HAS(importingOf(5, 2, floor + tilesOf("Lava", "..... .111.")).remarks(), "is cut away");
        const std::string bridge = tilesOf("One Way", "..... 11111");
        QCOMPARE(shownMap(5, 2, bridge + tilesOf("Lava", "..... .111.")),
                 "5x2: ledge 0,1; spikes 1,1 3x1; ledge 4,1;");
        QCOMPARE(shownMap(5, 2, tilesOf("Lava", "..... .111.") + bridge),
                 "5x2: ledge 0,1 5x1; spikes 1,1 3x1;");
        // A saw that is half in the floor hurts as it is.
        QCOMPARE(shownMap(5, 2, floor + objectsOf("", boxOf({1, 0, 2, 2}, "type='Saw'"))),
                 "5x2: spikes 1,0 2x1; platform 0,1 5x1; spikes 1,1 2x1;");
        // Lava that runs on behind its banks leaves them whole, and so does a mapping that sets both.
        QCOMPARE(shownMap(5, 2, tilesOf("Lava", "..... .111.") + tilesOf("Ground", "..... 11.11")),
                 "5x2: platform 0,1 2x1; spikes 1,1 3x1; platform 3,1 2x1;");
        QCOMPARE(shownMap(5, 2, floor + tilesOf("Lava", "..... .111."), {"Ground=platform", "Lava=spikes"}),
                 "5x2: platform 0,1 5x1; spikes 1,1 3x1;");
    }

    void aFewShapesLeaveTheRestOfTheGround()
    {
        const std::string tileset = tilesetOf(tileOf(1, wholeShape()));
        for (const char* name : {"Terrain", "Tile Layer 1"})
            QCOMPARE(shownMap(8, 2, tileset + tilesOf(name, "...22... 11111111")),
                     "8x2: platform 3,0 2x1; platform 0,1 8x1;");
        // Where most have a shape, the rest are flowers.
        QCOMPARE(shownMap(8, 2, tileset + tilesOf("Terrain", "...11... 22222222")), "8x2: platform 0,1 8x1;");
        QCOMPARE(shownMap(8, 2,
                          tileset + tilesOf("Ground", "........ 11111111") +
                              tilesOf("Props", "1..22... ........")),
                 "8x2: platform 3,0 2x1; platform 0,1 8x1;");
    }

    void besideCollisionPlatformsStayAndWallsDoNot()
    {
        const std::string collision = tilesOf("Collision", ".... 1111");
        QCOMPARE(shownMap(4, 2, collision + tilesOf("Bridges", ".11. ....")),
                 "4x2: platform 1,0 2x1; platform 0,1 4x1;");
        const Importing walls = importingOf(4, 2, collision + tilesOf("walls", ".11. ...."));
        QCOMPARE(walls.shown(), "4x2: platform 0,1 4x1;");
        QCOMPARE(walls.doubts(), "skipped walls;");
        // A picture of finer collision adds nothing to it.
        const Importing picture = importingOf(
            4, 2, tilesOf("Platforms", ".... 1111") + objectsOf("Collision", boxOf({0, 1.5, 4, 0.5})));
        QCOMPARE(picture.shown(), "4x2: platform 0,1.5 4x0.5;");
        QCOMPARE(picture.doubts(), "");
    }

    void sceneryIsGroundOnlyIfNothingElseHoldsTheStart()
    {
        const std::string back = tilesOf("BG", "... ... 111");
        const Importing falling =
            importingOf(3, 3, back + tilesOf("Platforms", "..1 ... ...") + startAt(0, 1));
        QCOMPARE(falling.shown(), "3x3: platform 2,0; aria 0,1; platform 0,2 3x1;");
        QCOMPARE(falling.doubts(), "ground BG;");
        QCOMPARE(shownMap(3, 3, back + tilesOf("Platforms", "... ... 1..") + startAt(0, 1)),
                 "3x3: aria 0,1; platform 0,2;");
        QCOMPARE(shownMap(3, 2,
                          tilesetOf(tileOf(1, "", "type='Spikes'")) + tilesOf("sky", "333 333") +
                              tilesOf("decor", "... 121")),
                 "3x2: platform 0,1; spikes 1,1; platform 2,1;");
    }

    void theStartAndTheGoalRestOnTheBestEvidence()
    {
        const Importing properties = importingOf(
            4, 1,
            objectsOf("entity", boxOf({0, 0}, "", propertyOf("type", "player")) +
                                    boxOf({1, 0}, "name='flag'") + boxOf({2, 0}, "name='exit_sign'") +
                                    boxOf({3, 0}, "type='Trigger' name='Exit'")));
        QCOMPARE(properties.shown(), "4x1: aria 0,0; goal 3,0;");
        QCOMPARE(properties.doubts(), "");
        const Importing layer = importingOf(2, 1, objectsOf("Player", boxOf({1, 0}, "name='Bob'")));
        QCOMPARE(layer.shown(), "2x1: aria 1,0;");
        QCOMPARE(layer.doubts(), "");
        QCOMPARE(
            shownMap(2, 1, objectsOf("Spawns", boxOf({0, 0}, "name='Bob'") + boxOf({1, 0}, "name='start'"))),
            "2x1: aria 1,0;");
    }

    void aTemplateItsPictureOrATilesetMayNameAThing()
    {
        Importing importing = importingOf(
            3, 1,
            tilesetOf("", "firstgid='1' name='Coins'") +
                objectsOf("",
                          "<object template='a.tx' y='16'/><object template='exit.tx' name='north' x='16'/>" +
                              boxOf({2, 1}, "gid='1'")));
        importing.files.emplace_back("a.tx", "<template>" +
                                                 tilesetOf(tileOf(0, "<image source='hero_idle.png'/>")) +
                                                 "<object gid='1'/></template>");
        importing.files.emplace_back("exit.tx", "<template><object width='16' height='16'/></template>");
        QCOMPARE(importing.shown(), "3x1: aria 0,0; goal 1,0; shard 2,0;");
    }

    void theBoundsOfAMapAreNoGround()
    {
        QCOMPARE(shownMap(8, 2,
                          tilesOf("Ground", "........ 11111111") +
                              objectsOf("", boxOf({0, 0, 8, 2}, "name='Bounds'"))),
                 "8x2: platform 0,1 8x1;");
    }

    void theTargetOfALiftIsNoGoal()
    {
        const std::string link = "<properties><property name='to' type='object' value='2'/></properties>";
        QCOMPARE(shownMap(4, 1,
                          objectsOf("", boxOf({0, 0}, "type='Lift'", link) +
                                            boxOf({3.5, 0.5, 0, 0}, "id='2' name='Target'"))),
                 "4x1: moving_platform 0,0 travel=[3, 0];");
    }

    void weakGuessesAreDoubtedUntilTheMappingSettlesThem()
    {
        Importing importing =
            importingOf(3, 2,
                        tilesOf("Layer 1", "... 111") + objectsOf("Spawns", boxOf({0, 0}, "name='Bob'")) +
                            objectsOf("Things", boxOf({2, 0}, "type='Door'")));
        const std::string shown = "3x2: aria 0,0; goal 2,0; platform 0,1 3x1;";
        QCOMPARE(importing.shown(), shown);
        QCOMPARE(importing.doubts(), "start Bob;goal Door;ground Layer 1;");
        importing.settings = {"Bob=aria", "Door=goal", "Layer 1=platform"};
        QCOMPARE(importing.shown(), shown);
        QCOMPARE(importing.doubts(), "");

        QCOMPARE(importingOf(3, 1, objectsOf("", boxOf({0, 0}, "type='Exit'") + boxOf({2, 0}, "type='Exit'")))
                     .doubts(),
                 "goal Exit;");
        QCOMPARE(importingOf(2, 1,
                             tilesetOf(tileOf(1, "", "type='Lava'")) + tilesOf("Background", ".2") +
                                 tilesOf("Ground", "1."))
                     .doubts(),
                 "skipped Lava;");
    }

    void anUnknownNameWhereThePlayerWalksIsDoubtedFirst()
    {
        const std::string level = tilesOf("Ground", "..... ..... ..... 11111") + startAt(0, 2);
        const auto doubts = [&](const std::string& more, std::vector<std::string> settings = {}) {
            return importingOf(5, 4, level + more, std::move(settings)).doubts();
        };
        const std::string goo = tilesOf("Goo", "..... ..... ..22. .....");
        QCOMPARE(doubts(goo), "unknown Goo;");
        QCOMPARE(doubts(goo + objectsOf("", boxOf({4, 2}, "type='Door'"))), "unknown Goo;goal Door;");
        QCOMPARE(doubts(goo, {"Goo=skip"}), "");
        QCOMPARE(doubts(tilesOf("Goo", "..... ..... ..... ..22.")), "unknown Goo;");
        QCOMPARE(doubts(tilesOf("slime_floor", "..... ..... ..22. .....")), "unknown slime_floor;");
        QCOMPARE(doubts(tilesOf("Water", "..... ..... ..22. .....")), "unknown Water;");
        QCOMPARE(doubts(objectsOf("Stuff", boxOf({2, 2}, "type='Ooze'"))), "unknown Ooze;");
        QCOMPARE(
            importingOf(3, 2,
                        tilesetOf(tileOf(1, "", "type='Tar'")) + tilesOf("Ground", "... 121") + startAt(0, 0))
                .doubts(),
            "unknown Tar;");

        // These are out of the way, a picture of the ground, or plain decoration.
        QCOMPARE(doubts(tilesOf("Goo", "..22. ..... ..... .....")), "");
        QCOMPARE(doubts(tilesOf("Jungle", "..... ..... ..... 22222")), "");
        for (const char* name : {"Tile Layer 2", "Grass", "castledeco", "Foreground"})
            QCOMPARE(name + doubts(tilesOf(name, "..... ..... ..22. .....")), std::string{name});
        QCOMPARE(doubts(objectsOf("Decor", boxOf({2, 2}, "type='Urn'"))), "");
    }

    void aDeadlyTerrainMakesItsTilesSpikes()
    {
        const std::string shown = "3x1: platform 0,0; spikes 2,0;";
        for (const char* terrains :
             {"<wangsets><wangset><wangcolor name='Rock'/><wangcolor name='Lava'/>"
              "<wangtile tileid='0' wangid='0,1,0,1,0,2,0,1'/><wangtile tileid='1' wangid='0,2,0,2,0,0,0,0'/>"
              "</wangset></wangsets>",
              "<terraintypes><terrain name='Acid'/><terrain name='Lava Cave'/></terraintypes>"
              "<tile id='0' terrain='1,1,1,1'/><tile id='1' terrain=',,0,0'/>"})
            QCOMPARE(shownMap(3, 1, tilesetOf(terrains) + tilesOf("Ground", "1.2")), shown);
        for (const char* terrains :
             {"'wangsets': [{'colors': [{'name': 'Lava'}], 'wangtiles': [{'tileid': 1, 'wangid': "
              "[0,1,0,1,0,1,0,1]}]}]",
              "'terrains': [{'name': 'Lava'}], 'tiles': [{'id': 1, 'terrain': [-1,-1,0,0]}]"}) {
            const std::string map = withQuotes(
                std::string{"{'width': 3, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'tilesets': "
                            "[{'firstgid': 1, "} +
                terrains + "}], 'layers': [{'type': 'tilelayer', 'name': 'Ground', 'data': [1,0,2]}]}");
            const Importing importing{{{"a.tmj", map}}};
            QCOMPARE(importing.shown(), shown);
        }
    }

    void aRowOfTheMappingReachesItsOwnKindsAlone()
    {
        Importing importing = importingOf(
            4, 1,
            objectsOf("Things", boxOf({0, 0}, "type='Block'") + boxOf({1, 0}, "type='Block' name='lava'") +
                                    boxOf({2, 0}, "type='Block'", propertyOf("oneway", "true")) +
                                    boxOf({3, 0}, "", propertyOf("oneway", "true"))));
        const std::vector<exchange::MappingRow> rows = importing.run().value().rows;
        QCOMPARE(rows.size(), 4U);
        for (const exchange::MappingRow& row : std::span{rows}.first(3)) {
            importing.settings = {row.name + "=shard"};
            const auto imported = importing.run();
            QCOMPARE(std::ranges::count(imported.value().levels[0].level.entities(), EntityType::Shard,
                                        &Entity::type),
                     1);
            QVERIFY(imported->strayNames.empty());
        }
        importing.settings = {"*=skip", "Block=wall"};
        QCOMPARE(importing.shown(), "4x1: wall 0,0; wall 1,0; wall 2,0;");
    }

    void aWellKnownLegendIsFollowed()
    {
        QCOMPARE(diagramOf("--?1-o--\nM-E--tt-\nXXX-XXXF\n").shown(),
                 "8x3: platform 2,0; shard 5,0; aria 0,1; lantern 2,1; platform 5,1 2x1; platform 0,2 3x1; "
                 "platform 4,2 "
                 "3x1; goal 7,2;");
        QCOMPARE(diagramOf("-TT-\n-D-M\n#HH#\n").shown(),
                 "4x3: ledge 1,0 2x1; ledge 3,1; platform 0,2; spikes 1,2 2x1; platform 3,2;");
        QCOMPARE(
            diagramOf("@@-|-\n@@P|Z\n##H##\n").shown(),
            "5x3: ledge 3,0; aria 2,1; ledge 3,1; goal 4,1; platform 0,2 2x1; spikes 2,2; platform 3,2 2x1;");
        QCOMPARE(diagramOf(".--#.\nM.G#E\nbbBbb\n").shown(),
                 "5x3: ledge 1,0 3x1; aria 0,1; shard 2,1; ledge 3,1; lantern 4,1; platform 0,2 5x1;");
        QCOMPARE(diagramOf("M-r-F\n#####\n").shown(),
                 "5x2: aria 0,0; lantern 2,0; goal 4,0; platform 0,1 5x1;");
        QCOMPARE(diagramOf(".BB.\n....\nGGGG\n").shown(), "4x3: platform 1,0 2x1; platform 0,2 4x1;");
    }

    void aMarioLevelWithNoEndsRunsFromLeftToRight()
    {
        const std::string text = "--S?S---\n-----E-X\n-XXXXXXX\n";
        const std::string rest = "lantern 5,1; platform 7,1; platform 1,2 7x1;";
        QCOMPARE(diagramOf(text).shown(), "8x3: platform 2,0 3x1; goal 7,0; aria 1,1; " + rest);
        QCOMPARE(diagramOf(text).doubts(), "start (start);goal (finish);");
        QCOMPARE(diagramOf(text, {"E=goal"}).shown(),
                 "8x3: platform 2,0 3x1; aria 1,1; " + replaced(rest, "lantern", "goal"));
    }

    void otherDiagramsAreNotForcedIntoALegend()
    {
        QCOMPARE(diagramOf("-S-o-E\nXXXXXX\n").shown(),
                 "6x2: aria 1,0; shard 3,0; goal 5,0; platform 0,1 6x1;");
        QCOMPARE(diagramOf("M.B..E\n######\n").shown(),
                 "6x2: aria 0,0; lantern 2,0; goal 5,0; platform 0,1 6x1;");
        for (const char danger : {'^', '~', 'L'})
            QCOMPARE(diagramOf("P......E\nX" + std::string(6, danger) + "X\n").shown(),
                     "8x2: aria 0,0; goal 7,0; platform 0,1; spikes 1,1 6x1; platform 7,1;");
    }
};

QTEST_GUILESS_MAIN(GuessesTest)
#include "GuessesTest.moc"
