#include "tests/editor/exchange/Importing.h"

using namespace weaver;
using namespace weaver::test;

namespace {

/// Apostrophes stand for double quotes.
std::string json(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string layer(std::string_view type, std::string_view rest, int side = 8)
{
    return fmt::format(
        "{{'__identifier': '{0}', '__type': '{0}', '__gridSize': {1}, '__cWid': {2}, '__cHei': {3}, "
        "'layerDefUid': 1, {4}}}",
        type, side, 32 / side, 16 / side, rest);
}

/// Four cells by two, the last column in part.
std::string level(std::string_view name, std::string_view layers)
{
    return json(fmt::format("{{'identifier': '{}', 'pxWid': 30, 'pxHei': 16, 'layerInstances': [{}]}}", name,
                            layers));
}

std::string project(std::string_view levels, std::string_view worlds = "")
{
    return json(fmt::format(
        "{{'jsonVersion': '1.5.3', 'defaultGridSize': 8, 'defs': {{'layers': [{{'uid': 1, 'intGridValues': ["
        "{{'value': 3, 'identifier': 'lava'}}, {{'value': 1, 'identifier': 'dirt'}}, {{'value': 2, "
        "'identifier': null}}]}}], "
        "'entities': [{{'uid': 7, 'width': 8, 'height': 16, 'pivotX': 0.5, 'pivotY': 1}}]}}, 'levels': [{}], "
        "'worlds': [{}]}}",
        levels, worlds));
}

std::string shownOf(std::string text, std::vector<std::string> settings = {}, std::string name = {})
{
    return Importing{{{"file", std::move(text)}}, std::move(settings), std::move(name)}.shown();
}

} // namespace

class LdtkAndDiagramTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreMatchedByNumberAndNotByPosition()
    {
        const std::string text =
            project(level("A", layer("IntGrid", "'intGridCsv': [0, 0, 0, 2, 1, 1, 3, 3]")));
        QCOMPARE(shownOf(text, {"*=skip", "dirt=platform", "lava=spikes", "#2=wall"}),
                 "4x2: wall 3,0; platform 0,1 2x1; spikes 2,1 2x1;");
        QCOMPARE(shownOf(text, {"IntGrid=wall", "lava=skip"}), "4x2: wall 3,0; wall 0,1 2x1;");
        QCOMPARE(shownOf(text, {"2=skip"}), "4x2: platform 0,1 2x1; spikes 2,1 2x1;");
    }

    void aCommentInADiagramMakesNoTiles()
    {
        QCOMPARE(shownOf("#....# // top\n#P..E#\n######\n# the floor\n"),
                 shownOf("#....#\n#P..E#\n######\n"));
    }

    void aDoubleSpacedDiagramKeepsItsHeight()
    {
        QCOMPARE(shownOf("#    #\n\n#P  E#\n\n######\n"), shownOf("#    #\n#P  E#\n######\n"));
        QCOMPARE(shownOf("------\r\r\n-P--E-\r\r\nXXXXXX\r\r\n"), shownOf("------\n-P--E-\nXXXXXX\n"));
    }

    void aNumberThatIsNullOrOfAnotherTypeIsRefused()
    {
        const std::string text = project(
            level("A", layer("Entities",
                             "'pxOffsetX': 0, 'visible': true, 'entityInstances': [{'__identifier': 'Mob', "
                             "'px': [4, 16], '__pivot': [0, 1], 'width': 8, 'height': 8, 'fieldInstances': "
                             "[{'__identifier': 'to', '__value': {'cx': 0, 'cy': 1}}]}]")));
        QVERIFY_HAS(shownOf(text), "4x2: lantern");
        for (const auto& [key, value] : {std::pair{"pxOffsetX", "0"},
                                         {"visible", "true"},
                                         {"px", "[4, 16]"},
                                         {"__pivot", "[0, 1]"},
                                         {"height", "8"},
                                         {"cx", "0"},
                                         {"cy", "1"}})
            for (const char* bad : {"null", "{}", "\"far\""})
                QVERIFY_HAS(shownOf(replaced(text, fmt::format(R"("{}": {})", key, value),
                                             fmt::format(R"("{}": {})", key, bad))),
                            "must be");
        QVERIFY_HAS(shownOf(replaced(text, json("'height': 8"), json("'height': -8"))), "height` is `-8`");
    }

    void aLayerHasItsOwnGridAndOffset()
    {
        QCOMPARE(shownOf(project(
                     level("A", layer("IntGrid", "'intGridCsv': [0, 0, 0, 0, 0, 0, 0, 0]") + ',' +
                                    layer("IntGrid", "'intGridCsv': [1, 0], '__pxTotalOffsetX': 4", 16)))),
                 "4x2: platform 0.5,0 2x2;");
    }

    void anOldFileCountsFromZeroAndKeepsSizesInItsDefinitions()
    {
        const std::string old = project(
            level("A", layer("IntGrid", "'intGrid': [{'coordId': 6, 'v': 0}, {'coordId': 5, 'v': 0}]") + ',' +
                           layer("Entities", "'entityInstances': [{'__identifier': 'Player', "
                                             "'defUid': 7, 'px': [4, 16]}]")));
        QCOMPARE(shownOf(replaced(old, json("'value': 3, 'identifier': 'lava'}, {'value': 1,"),
                                  json("'identifier': 'rock'}, {"))),
                 "4x2: aria 0,0 1x2; platform 1,1 2x1;");
    }

    void entitiesStandOnTheirPivotsAndKeepTheirLinks()
    {
        const auto entity = [](std::string_view name, int x, std::string_view value) {
            return fmt::format(
                "{{'__identifier': '{0}', 'iid': '{0}', 'px': [{1}, 16], '__pivot': [0.5, 1], 'width': 8, "
                "'height': 8, 'fieldInstances': [{{'__identifier': 'text', '__value': {2}}}]}}",
                name, x, value);
        };
        const Importing importing{
            {{"a.ldtk",
              project(level(
                  "A",
                  layer("Entities",
                        "'entityInstances': [" +
                            entity("Plate", 4, "[null, {'entityIid': 'Door'}, {'entityIid': 'elsewhere'}]") +
                            ',' + entity("Door", 12, "{'entityIid': 'Plate'}") + ',' +
                            entity("Mob", 20, "[{'cx': 0, 'cy': 1}]") + ',' + entity("Sign", 28, "'Hello'") +
                            ']')))}}};
        QCOMPARE(
            importing.shown(),
            "4x2: plate 0,1 channel=a; door 1,1 channel=a; lantern 2,1 patrol=[-2, 0]; sign 3,1 text=Hello;");
        QCOMPARE(importing.losses(), "Plate: a reference to something that is not in this level\n");
    }

    void levelsComeFromWorldsAndFromTheirOwnFiles()
    {
        const auto outside = [](std::string_view file) {
            return fmt::format(
                "{{'identifier': 'A', 'layerInstances': null, 'externalRelPath': 'p/{}.ldtkl'}}", file);
        };
        Importing importing{
            {{"p.ldtk", project("", fmt::format("{{'identifier': 'Up', 'levels': [{}]}}, "
                                                "{{'identifier': 'Down', 'levels': [{}]}}",
                                                outside("one"), outside("two")))},
             {"p/one.ldtkl", level("A", layer("IntGrid", "'intGridCsv': [3, 0, 0, 0, 0, 0, 0, 0]"))}}};
        QVERIFY_HAS(importing.shown(), "level `A`: its file `p/two.ldtkl` cannot be read: no such file");
        importing.level = "A";
        QVERIFY_HAS(importing.shown(), "2 levels are named `A`; pick one as `Up/A`");
        importing.level = "Dawn/A";
        QVERIFY_HAS(importing.shown(), "did you mean `Down/A`?");
        importing.level = "Up/A";
        QCOMPARE(importing.shown(), "4x2: spikes 0,0;");
        QCOMPARE((Importing{{importing.files[1], importing.files[0]}}.shown()), "4x2: spikes 0,0;");
    }

    void aBadProjectIsNamed()
    {
        const std::string text = project(level("A", layer("IntGrid", "'intGridCsv': [0, 0, 0]")));
        QVERIFY_HAS(shownOf(text),
                    "layer `IntGrid`: wrong cell count: `intGridCsv` holds 3 cells, but 4 x 2 is 8");
        QVERIFY_HAS(shownOf(replaced(text, "1.5.3", "2.0.0")), "newer version");
        QVERIFY_HAS(shownOf(replaced(text, "30", "3000000")), "past the limit of 16,384 tiles a side");
        QVERIFY_HAS(shownOf(project("")), "the project has no levels");
    }

    void aDiagramKeepsEverySpaceAndLetterCase()
    {
        const std::vector<std::string> legend{"*=skip",  "#=wall",  "A=switch",  "a=door",
                                              "==ledge", "*=shard", "█=platform"};
        const std::string expected =
            "6x3: switch 2,0; door 3,0; shard 0,1; wall 0,2 2x1; ledge 2,2 2x1; platform 4,2 2x1;";
        QCOMPARE(shownOf("  Aa\n*\n##==██", legend), expected);
        QCOMPARE(shownOf(decodeText(
                             "\xef\xbb\xbf\r\nauthor: someone\r\n  Aa\r\n*\r\n##==██\r\n\r\nMETA {}\r\n", {})
                             .value(),
                         legend),
                 expected);
    }

    void aFileMayHoldSeveralDiagrams()
    {
        const std::string text = "name: First\n.@.E\n####\n\n; the second one\nE.@..\n#####\n===\n@E\n##\n";
        QCOMPARE((Importing{{{"set.txt", text}}}.run().value().levels.size()), 3U);
        QCOMPARE(shownOf(text, {}, "First"), "4x2: aria 1,0; goal 3,0; platform 0,1 4x1;");
        QCOMPARE(shownOf(text, {}, "2"), "5x2: goal 0,0; aria 2,0; platform 0,1 5x1;");
    }

    void aRowThatSpellsAWordIsStillARow()
    {
        const std::vector<std::string> legend{"*=skip", "X=platform", "P=aria"};
        QCOMPARE(shownOf("X....X\nXPaKEX\nXXXXXX\n", legend), shownOf("X....X\nXP...X\nXXXXXX\n", legend));
        QCOMPARE(shownOf("XPaKEX\nXXXXXX\n", legend), shownOf("XP...X\nXXXXXX\n", legend));
        QCOMPARE(shownOf("Castle\nXP...X\nXXXXXX\n", legend), shownOf("XP...X\nXXXXXX\n", legend));
    }

    void aLegendIsGuessedFromHowCharactersAreUsed()
    {
        QCOMPARE(shownOf("..--..\n1G.G.X\n######"),
                 "6x3: ledge 2,0 2x1; aria 0,1; shard 1,1; shard 3,1; goal 5,1; platform 0,2 6x1;");
        QCOMPARE(shownOf("{-----\n-----}\nXX++XX"),
                 "6x3: aria 0,0; goal 5,1; platform 0,2 2x1; spikes 2,2 2x1; platform 4,2 2x1;");
        QCOMPARE(shownOf("@.a.A>\n######"),
                 "6x2: aria 0,0; plate 2,0 channel=a; door 4,0 channel=a; goal 5,0; platform 0,1 6x1;");
        QCOMPARE(shownOf("....\n####"), "4x2: platform 0,1 4x1;");
    }

    void aBadDiagramOrMappingIsNamed()
    {
        QVERIFY_HAS(shownOf("#\t#\n###"), "file:1:2: a tab has no width");
        QVERIFY_HAS(shownOf(std::string(20'000, '#')), "past the limit of 16,384 tiles a side");
        QVERIFY_HAS(shownOf("Nothing here except some words\n"), "holds no diagram");
        QVERIFY_HAS(shownOf(json("{'format': 'weaver-level'}")), "a Weaver Shadow file already");
        QVERIFY_HAS(shownOf("#", {"#=platfrom"}), "no type `platfrom`; did you mean `platform`?");
        QVERIFY_HAS(shownOf("#", {"platform"}), "is not NAME=TYPE");
    }
};

QTEST_GUILESS_MAIN(LdtkAndDiagramTest)
#include "LdtkAndDiagramTest.moc"
