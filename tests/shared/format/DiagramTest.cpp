#include "shared/format/Diagram.h"

#include "shared/core/Random.h"
#include "shared/sim/World.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Property.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Shipped.h"

#include <fmt/format.h>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

Level drawn(const std::string& text)
{
    return parseLevel(text, "a.txt").value().level;
}

/// "id WxH" for each entity.
std::string piecesIn(const std::string& text)
{
    const Level level = drawn(text);
    std::vector<std::string> pieces;
    for (const Entity& entity : level.entities())
        pieces.push_back(fmt::format("{} {}x{}", entity.id, entity.rect.w, entity.rect.h));
    return fmt::format("{}", fmt::join(pieces, ", "));
}

std::string diagramComplaint(const std::string& text)
{
    return complaintOf(parseLevel(text, "a.txt"));
}

std::string randomDiagram(std::uint64_t seed, std::string_view letters)
{
    Random random{seed};
    std::string text = "name: Random\n";
    const int width = random.between(1, 12);
    for (int rows = random.between(1, 10); rows > 0; --rows, text += '\n')
        for (int x = 0; x < width; ++x)
            text += letters[random.next() % letters.size()];
    return text;
}

/// Blanks the 4-connected run of `[` at that byte.
void wipeDoor(std::string& text, std::size_t at, std::size_t stride)
{
    if (at >= text.size() || text[at] != '[')
        return;
    text[at] = '.';
    for (const std::size_t next : {at - 1, at + 1, at - stride, at + stride})
        wipeDoor(text, next, stride);
}

} // namespace

class DiagramTest : public QObject {
    Q_OBJECT

private slots:
    void eachCharacterHasItsMeaning()
    {
        const Level level = drawn("name:  Legend: all \n#=|:@&*+>!$[^.c.C.3\n.");
        QCOMPARE(level.properties().name, "Legend: all");
        QCOMPARE(level.properties().width, 19);
        QCOMPARE(level.properties().height, 2);
        QCOMPARE(level.entities().size(), 16U);
        for (const char* id :
             {"platform-0-0", "ledge-1-0", "shadow_wall-2-0", "aria", "shadow", "shard-6-0", "checkpoint-7-0",
              "goal-8-0", "lantern-9-0", "key-10-0", "locked_door-11-0", "spikes-12-0"})
            QVERIFY2(level.find(id) != nullptr, id);
        QCOMPARE(level.find("platform-3-0")->text(Field::World), "mirror");
        for (const char* id : {"plate-14-0", "door-16-0", "switch-18-0"})
            QCOMPARE(level.find(id)->text(Field::Channel), "c");
    }

    void cellsMergeAsTheirTypeAllows()
    {
        QCOMPARE(piecesIn("##.\n##.\n###"), "platform-0-0 2x2, platform-0-2 3x1");
        QCOMPARE(piecesIn("**\n*."), "shard-0-0 1x1, shard-0-1 1x1, shard-1-0 1x1");
        QCOMPARE(
            piecesIn("aa^^==\naa^^=="),
            "ledge-4-0 2x1, ledge-4-1 2x1, plate-0-0 2x1, plate-0-1 2x1, spikes-2-0 2x1, spikes-2-1 2x1");
        QCOMPARE(piecesIn(".AB#:\n.AB#:"), "door-1-0 1x2, door-2-0 1x2, platform-3-0 1x2, platform-4-0 1x2");
    }

    void aConnectedRunOfLockedDoorTakesOneKey()
    {
        QVERIFY(holds("as many doors as a flood fill finds", [](std::uint64_t seed) {
            std::string text = randomDiagram(seed, "[[.#");
            const World world{drawn(text)};
            text.erase(0, text.find('\n') + 1);
            int doors = 0;
            for (; text.find('[') != std::string::npos; ++doors)
                wipeDoor(text, text.find('['), text.find('\n') + 1);
            RC_ASSERT(world.wiring().lockedDoors.size() == doors);
        }));
    }

    void ordinaryVariantsReadTheSame()
    {
        for (const char* variant : {"name: A\r\n.....\r\n.@.>.\r\n#####\r\n", "name: A\r.....\r.@.>.\r#####",
                                    "\n\nNAME:A\n\n.....\n.@.>.\n#####\n\n  \n", "name: A\n.\n.@.>\n#####",
                                    "name: A\n     \n @ > \n#####\n", "name: A \n.....  \n.@.>.\t\n##### \n",
                                    "// A small room\nname: A\n.....\n// The floor\n.@.>.\n#####"}) {
            const LoadedLevel loaded = parseLevel(variant, "a.txt").value();
            QVERIFY2(withoutComments(loaded.level) == drawn("name: A\n.....\n.@.>.\n#####\n"), variant);
            QVERIFY(loaded.warnings.empty());
        }
    }

    void aBlankLineInsideIsARowWithAWarning()
    {
        const LoadedLevel loaded = parseLevel(".@.\n\n###", "a.txt").value();
        QCOMPARE(loaded.level.properties().height, 3);
        QCOMPARE(loaded.warnings.at(0).line, 2);
    }

    void commentsAndDoubleSpacingChangeNothing()
    {
        const auto saved = [](std::string_view text) {
            return formatLevel(withoutComments(parseLevel(text, "a.txt").value().level));
        };
        const std::string clean = saved("#....#\n#@//>#\n######\n");
        QCOMPARE(saved("#....# // top\n#@//>#\t//two shrines\n######  // The floor.\n"), clean);
        QCOMPARE(saved("#....#\r\r\n#@//>#\r\r\n######\r\r\n"), clean);
        QCOMPARE(parseLevel("#@ // ab #\n##########", "a.txt").value().level.entities().size(), 7U);
        for (const std::string words : {"# the floor", "# top", "low floor"})
            QVERIFY_HAS(diagramComplaint(".@.>\n####\n" + words), "a.txt:3:1: this line looks like words");
    }

    void doubleSpacingWithNoDotsIsDroppedOrNamed()
    {
        const LoadedLevel walled = parseLevel("#   #\n\n#  >#\n\n#@ ##\n\n#####\n", "a.txt").value();
        QVERIFY(walled.level == drawn("#   #\n#  >#\n#@ ##\n#####\n") && walled.warnings.empty());
        // With no wall the blank lines may be sky, as the first release read them.
        for (const char* open : {"   >\n\n @ ##\n\n#####\n", "#@ >#\n\n#####\n", "#@ >#\n\n\n#####\n"}) {
            const LoadedLevel loaded = parseLevel(open, "a.txt").value();
            QVERIFY_HAS(loaded.warnings.at(0).message, "double spacing");
            QCOMPARE(loaded.warnings.at(0).line, 2);
        }
        QVERIFY(parseLevel("   >\n\n @\n#####\n", "a.txt").value().warnings.empty());
    }

    void wordsAreNeverDoorsAndPlates()
    {
        for (const std::string title : {"Relay", "RELAY", "Level 1", "Go!", "Aria & Shadow", "# My level",
                                        "=== Relay ===", "Mr. Big", "Štěpán", "关卡", "title: Relay"})
            QVERIFY_HAS(diagramComplaint("\n" + title + "\n.@.>\n####"),
                        "a.txt:2:1: this line looks like words, not tiles; for a title write `name: " +
                            title);
        QVERIFY_HAS(diagramComplaint("name: A\n.@.>\n####\nmade by me"),
                    "a.txt:4:1: this line looks like words");
        for (const std::string row :
             {"   A   ", "AAAA", "..abc..", "@ a  A >", "#.@&..a.A.>#", "#  aabbcc  AB  #"})
            QCOMPARE(diagramComplaint(row + "\n####"), "no error");
    }

    void aMessageNamesTheCell()
    {
        QVERIFY_HAS(diagramComplaint("name: A\n....\n.@?."), "a.txt:3:3: `?` is no tile");
        QVERIFY_HAS(diagramComplaint("....\n..█."), "a.txt:2:3: `█` is no tile");
        QVERIFY_HAS(diagramComplaint("....\n.\t@."), "a.txt:2:2: a tab");
        QVERIFY_HAS(diagramComplaint(".@..\n..@."), "a.txt:2:3: a second `aria`");
        QVERIFY_HAS(diagramComplaint("name: A\nname: B\n#"), "a.txt:2:1: `name:` is repeated");
        QVERIFY_HAS(diagramComplaint("name: A\n"), "no rows");
        QVERIFY_HAS(diagramComplaint(".0.0"), "a.txt:1:4: a second `light`");
    }

    void theLimitsHold()
    {
        const auto rows = [](int count, const std::string& row) {
            return fmt::format("{}", fmt::join(std::vector(static_cast<std::size_t>(count), row), "\n"));
        };
        QCOMPARE(drawn(std::string(16'384, '#')).properties().width, 16'384);
        QCOMPARE(drawn(rows(16'384, "#")).properties().height, 16'384);
        QVERIFY_HAS(diagramComplaint(std::string(16'385, '#')), "limit of 16,384 tiles a side");
        QVERIFY_HAS(diagramComplaint(rows(16'385, "#")), "limit of 16,384 tiles a side");
        QVERIFY_HAS(diagramComplaint(rows(1001, std::string(1000, '*'))),
                    "1001:1: past the limit of 1,000,000 entities");
    }

    void aDiagramComesBackWithNothingLost()
    {
        QVERIFY(holds("the same text, through JSON too", [](std::uint64_t seed) {
            const std::string text = randomDiagram(seed, "....###[[=|:*+>!$^aazAZ19");
            const DiagramText written =
                formatDiagram(parseLevel(formatLevel(drawn(text)), "a.json").value().level);
            RC_ASSERT(written.text == text);
            RC_ASSERT(written.losses.empty());
        }));
    }

    void anyLevelGivesADiagramThatOpens()
    {
        QVERIFY(holds("of the same size, and with its losses named", [](std::uint64_t seed) {
            const Level level = randomLevel(seed);
            const DiagramText written = formatDiagram(level);
            RC_ASSERT(drawn(written.text).properties().bounds() == level.properties().bounds());
            RC_ASSERT(written.losses.empty() == (drawn(written.text) == level));
        }));
    }

    void whatADiagramCannotHoldIsNamed()
    {
        LevelBuilder level{8, 2};
        level.rules({.hearts = 3}).add(Sign, {0, 0}).add(Shard, {1.25, 0}).add(Wall, {0, 1, 9, 1});
        level.add(Switch, {2, 0}).with(Field::Channel, "zone").add(Door, {3, 0}).with(Field::Channel, "zone");
        level.add(Plate, {4, 0}).with(Field::Latch, true).add(Door, {6, 0}).add(Key, {1, 1});
        const DiagramText written = formatDiagram(level.build());
        QCOMPARE(written.text, "name: Test\n.*1Ab.C.\n#$######\n");
        const std::string losses = fmt::format("{}", fmt::join(written.losses, "\n"));
        for (const char* loss : {"`rules`", "`sign`, which is left out", "rounded (`shard`)",
                                 "cut off (`wall`)", "`wall`, which becomes `platform`", "names of channels",
                                 "`latch` (`plate`)", "hide them (`key`)", "ids"})
            QVERIFY_HAS(losses, loss);
    }
};

QTEST_APPLESS_MAIN(DiagramTest)
#include "DiagramTest.moc"
