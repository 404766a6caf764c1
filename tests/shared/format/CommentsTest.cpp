#include "shared/core/Random.h"
#include "shared/format/Clipping.h"
#include "shared/format/Diagram.h"
#include "shared/format/JsonComments.h"
#include "shared/format/JsonOutline.h"
#include "shared/level/LevelEdit.h"
#include "shared/level/LevelHash.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/ReplayEdits.h"
#include "tests/support/Checks.h"
#include "tests/support/Paths.h"
#include "tests/support/Property.h"
#include "tests/support/Shipped.h"

#include <fmt/core.h>

#include <set>

using namespace weaver;
using namespace weaver::test;

namespace {

std::string commentedText()
{
    return bytesOf(sourcePath("tests/samples/v1/comments/commented.level.json"));
}

Level levelOf(const std::string& text)
{
    return parseLevel(text, "a.json").value().level;
}

/// The text with numbered comments of both kinds between tokens at random.
std::string sprinkled(std::string_view json, std::uint64_t seed)
{
    Random random{seed};
    const int rarity = random.between(2, 40);
    std::string text;
    int count = 0;
    for (std::size_t at = 0;;) {
        while (random.oneIn(rarity)) {
            text += random.oneIn(3) ? "\n" : "";
            const bool endsLine = random.oneIn(2);
            const char* const blockEnd = random.oneIn(5) ? "\n*/" : "*/";
            text +=
                fmt::format("{}\"{} ], {{{}", endsLine ? "//" : "/*", count++, endsLine ? "\n" : blockEnd);
            text += random.oneIn(3) ? "\n" : "";
        }
        const std::size_t start = skipJsonSpace(json, at);
        if (start == json.size())
            return text;
        const std::size_t end = endOfJsonToken(json, start);
        text += json.substr(at, end - at);
        at = end;
    }
}

std::multiset<std::string> wordsOfComments(std::string_view json)
{
    std::multiset<std::string> words;
    for (const Comment& comment : commentsOf(json))
        words.insert(comment.text);
    return words;
}

} // namespace

class CommentsTest : public QObject {
    Q_OBJECT

private slots:
    void aCommentedLevelSavesToTheSameBytes()
    {
        QCOMPARE(commentsOf(commentedText()).size(), 15U);
        QCOMPARE(formatLevel(levelOf(commentedText())), commentedText());

        std::string windows;
        for (const char letter : commentedText())
            windows += letter == '\n' ? std::string{"\r\n"} : std::string{letter};
        QCOMPARE(formatLevel(levelOf(windows)), commentedText());
    }

    void commentsChangeNoHashAndCanBeStripped()
    {
        const Level plain = withoutComments(levelOf(commentedText()));
        QVERIFY(commentsOf(formatLevel(plain)).empty());
        QVERIFY(levelOf(formatLevel(plain)) == plain);
        QCOMPARE(levelHash(levelOf(commentedText())), levelHash(plain));
    }

    void aCommentFollowsItsEntityWhenTheListIsSorted()
    {
        QVERIFY_HAS(formatLevel(levelOf(
                        "{\"Entities\": [\n"
                        "// last\n"
                        "{\"y\": 2, /* wide */ \"W\": 1, \"id\": \"z\", \"type\": \"key\", \"x\": 1},\n"
                        "{\"id\": \"a\", \"type\": \"key\", \"x\": 1, \"y\": 2}, // first\n"
                        "], \"format\": \"weaver-level\", \"version\": 1, \"size\": [9, 9]}")),
                    "\"y\": 2}, // first\n    // last\n    /* wide */\n    {\"id\": \"z\"");
    }

    void aCommentFollowsEditsAndComesBackWithUndo()
    {
        Level level = levelOf(commentedText());
        Entity goal = *level.find("goal");
        goal.rect.x = 11;
        LevelProperties properties = level.properties();
        properties.rooms.at(1).name = "Renamed";
        properties.rooms.erase(properties.rooms.begin());
        const LevelEdit undo =
            applyEdit(level, {.put = {goal}, .remove = {"aria"}, .properties = properties});
        const std::string text = formatLevel(level);
        QVERIFY_HAS(text, "\"x\": 11, \"y\": 6}, // out of reach at first\n");
        QVERIFY_HAS(text, "// The real puzzle\n    {\"name\": \"Renamed\"");
        QVERIFY(text.find("She starts") == std::string::npos && text.find("warm-up") == std::string::npos);
        applyEdit(level, undo);
        QCOMPARE(formatLevel(level), commentedText());
    }

    void cutAndPasteTakeCommentsAlong()
    {
        const Level level = levelOf(commentedText());
        const Clipping pieces{{level.entities().begin(), level.entities().end()},
                              level.properties().patterns};
        QVERIFY(parseClipping(formatClipping(pieces)).value() == pieces);
    }

    void noCommentIsLostWhereverItStands()
    {
        for (const char* name : {"every-piece.level.json", "every-pattern.level.json"}) {
            const std::string clean = bytesOf(sourcePath("tests/samples/v1") / name);
            QVERIFY(holds("the same comments, level and bytes", [&](std::uint64_t seed) {
                const std::string text = sprinkled(clean, seed);
                const std::string saved = formatLevel(levelOf(text));
                RC_ASSERT(wordsOfComments(saved) == wordsOfComments(text));
                RC_ASSERT(formatLevel(withoutComments(levelOf(saved))) == clean);
                RC_ASSERT(formatLevel(levelOf(saved)) == saved);
            }));
        }
    }

    void aPacksCommentsFollowItsLevels()
    {
        Pack pack = parsePack("// Mine\n{\"format\": \"weaver-pack\", \"version\": 1, \"levels\": [\n"
                              "\"a.txt\", // easy\n// hard\n{\"file\": \"b.txt\"}\n// \"cut.txt\"\n]}",
                              "pack.json")
                        .value();
        std::swap(pack.levels[0], pack.levels[1]);
        QVERIFY(formatPack(pack).starts_with("// Mine\n{\n"));
        QVERIFY_HAS(formatPack(pack),
                    "[\n    // hard\n    \"b.txt\",\n    \"a.txt\" // easy\n    // \"cut.txt\"\n  ]");
    }

    void aReplaysCommentsStayWithTheirTicks()
    {
        const Replay replay = parseReplay("{\"format\": \"weaver-replay\", \"version\": 1, \"inputs\": [\n"
                                          "\"5 right\", \"5 right\",\n\"2 jump\", // over the pit\n\"9\"]}",
                                          "a.json")
                                  .value();
        const std::string jump = "\"2 jump\", // over the pit\n";
        QVERIFY_HAS(formatReplay(replay), jump);
        QVERIFY_HAS(formatReplay(rerecord(World{levelOf(commentedText())}, replay)), jump);
        QVERIFY_HAS(formatReplay(withButton(replay, Button::Act, 2, 4, true)), jump);
        QVERIFY_HAS(formatReplay(withTicksInserted(replay, 10, 30)), jump);
        QVERIFY_HAS(formatReplay(withTicksRemoved(replay, 0, 7)), jump);
        QVERIFY_HAS(formatReplay(cutAt(replay, 0)), "// over the pit\n");
    }

    void aDiagramsCommentsAreKeptOrNamedAsLost()
    {
        const std::string text = "name: A\n// A small room\n.@.>. // the start\n#####\n// The very end\n";
        const Level level = parseLevel(text, "a.txt").value().level;
        QCOMPARE(formatDiagram(level).text, text);
        QVERIFY(formatDiagram(level).losses.empty());
        QVERIFY(formatLevel(level).starts_with("// A small room\n// the start\n// The very end\n{\n"));
        QVERIFY(formatDiagram(levelOf(formatLevel(level))).losses == std::vector<std::string>{"comments"});
    }
};

QTEST_APPLESS_MAIN(CommentsTest)
#include "CommentsTest.moc"
