#include "shared/core/Random.h"
#include "shared/format/BugReport.h"
#include "shared/level/Limits.h"
#include "shared/sim/Playback.h"
#include "tests/support/Checks.h"
#include "tests/support/Paths.h"
#include "tests/support/Shipped.h"

using namespace weaver;
using namespace weaver::test;

namespace {

const char* const kSmallLevel = "{\"format\": \"weaver-level\", \"version\": 1, \"size\": [9, 9],\n"
                                "\"entities\": [\n"
                                "{\"id\": \"aria\", \"type\": \"aria\", \"x\": 2, \"y\": 7},\n"
                                "{\"id\": \"ž\", \"type\": \"lantern\", \"x\": 5, \"y\": 7}\n"
                                "]}\n";

std::string levelComplaint(const std::string& text)
{
    return complaintOf(parseLevel(text, "a.json"));
}

/// The text after a few slips of the kind that a hand or a disk makes.
std::string damaged(std::string text, Random& random)
{
    const std::vector<std::string> scraps{"\"", ",",           ":",     "{", "}", "[",    "]",   "-",
                                          "9",  "99999999999", "1e999", "0", ".", "null", "/*",  "//",
                                          "\\", "\n",          " ",     "@", "é", "\xff", "true"};
    for (int slips = random.between(1, 3); slips > 0 && !text.empty(); --slips) {
        const std::size_t at = random.next() % text.size();
        const auto length =
            static_cast<std::size_t>(random.oneIn(5) ? random.between(1, 90) : random.between(0, 1));
        const std::string put = random.oneIn(4)   ? ""
                                : random.oneIn(6) ? text.substr(random.next() % text.size(), 30)
                                                  : scraps[random.next() % scraps.size()];
        text.replace(at, length, put);
    }
    return text;
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageNamesPlaceCauseAndMend_data()
    {
        QTest::addColumn<std::string>("from");
        QTest::addColumn<std::string>("to");
        QTest::addColumn<std::string>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << std::string{from} << std::string{to} << std::string{message};
        };
        row("lantern", "platfrom", "a.json:4:21: entity `ž`: no type `platfrom`; did you mean `platform`?");
        row("lantern", "crumbel", "did you mean `crumble`?");
        row("lantern", "aria", "4:1: entity `ž`: a second `aria`, after `aria` on line 3");
        row("ž", "aria", "4:1: the id `aria` is repeated from line 3");
        row("ž", "", "4:8: `id` is empty");
        row("type\": \"l", "tpye\": \"l", "there is a field `tpye`; did you mean `type`?");
        row("\"x\": 5, ", "", "4:1: entity `ž`: this entity has no `x`");
        row("5", "5, \"x\": 6", "4:40: the key `x` is repeated");
        row("5", "5, \"X\": 6", "the key `x` is repeated as `X`");
        row("5", "\"5\"", "4:37: entity `ž`: `x` must be a number, not `\"5\"`; write it without quotes");
        row("5", "true", "`x` must be a number, not `true`");
        row("5", "4294967297", "`x` is `4294967297`, outside its limits of -16384 to 32768");
        row("5", "1e999", "4:37: the number `1e999` is too large");
        row("5", "NaN", "4:37: `NaN` is not a value");
        row("5", "05", "4:37: this is not a number");
        row("5", "5,5", "a fraction is written with a point");
        row("5", "5, \"w\": 0", "`w` is `0`, outside its limits of 0.001 to 16384");
        row("5", R"(5, "world": "miror")", "`world` cannot be `miror`; did you mean `mirror`?");
        row("5", "5, \"patrol\": [3, -3]", "did you mean [-3, 3]?");
        row("5", "5, \"patrol\": [3]", "`patrol` must be [from, to], not a list of 1");
        row("5", "5, \"note\": 7", "put it in quotes");
        row("5", R"(5, "note": "C:\maps")", "write a backslash as");
        row("5,", "5,,", "4:39: expected a key in double quotes");
        row("5,", "trueish,", "4:37: `trueish` is not a value");
        row("\"x\": 5", "\"x\" 5", "4:36: expected `:` before `5`");
        row("\"x\": 5", "\"x\", 5", "4:35: expected `:` before `,`");
        row("\"x\": 5", "x: 5", "4:32: expected a key in double quotes, but found `x`");
        row("5,", "5", "4:39: expected `,` or `}` before `\"y\"`");
        row("5,", ",", "4:37: `,` is not a value");
        row("[9, 9]", "[, 9]", "1:51: `,` is not a value");
        row("lantern\"", "lan\ntern\"", "4:21: this text holds a line break");
        row("lantern", "\\ud800", "4:21: this text holds a broken escape");
        row("]}\n", "], \"cut", "5:4: the file ends too early");
        row("7},", "7}", "4:1: expected `,` or `]` before `{`");
        row("7},", "7},\n<<<<<<< HEAD", "4:1: a merge conflict");
        row("\"lantern\"", "'lantern'", "4:21: text needs straight double quotes");
        row("lantern", "\\u001b[2J", "no type `\\x1b[2J`");
        row("lantern", "é\\u009b\\u202e\\u2066…", "no type `é\\x9b\\u202e\\u2066…`");
        row("]}", "]", "6:1: the file ends too early");
        row("]}", "]} {}", "5:4: `{` comes after the end");
        row("[9, 9]", "[9.5, 9]", "1:51: an entry of `size` must be a whole number, not `9.5`");
        row("[9, 9]", "[9, 16385]", "outside its limits of 1 to 16384");
        row("[9, 9]", R"([9, 9], "rules": {"hearts": 0})",
            "`rules.hearts` is `0`, outside its limits of 1 to 99");
        row("\"entities\"", "\"entites\"", "did you mean `entities`?");
        row("\"entities\"", R"("entities": [], "entities")", "the key `entities` is repeated");
        row("weaver-level", "weaver-replay", "this is a `weaver-replay` file, not a level");
        row("weaver-level", "weaver-levle", "did you mean `weaver-level`?");
        row("\"version\": 1,", "", "`version` is missing");
        row("\"version\": 1", "\"version\": 0", "`version` is `0`");
    }

    void aMessageNamesPlaceCauseAndMend()
    {
        QFETCH(std::string, from);
        QFETCH(std::string, to);
        QFETCH(std::string, message);
        QVERIFY_HAS(levelComplaint(replaced(kSmallLevel, from, to)), message);
    }

    void aNewerVersionIsTheFirstComplaintWhereverItStands()
    {
        const std::string deep = std::string(70, '[') + std::string(70, ']');
        QVERIFY_HAS(levelComplaint(
                        "{\"entities\": [{\"type\": \"dragon\", \"x\": 1, \"x\": 0x2}], \"deep\": " + deep +
                        ",\n\"Version\": 3, \"format\": \"weaver-level\"}"),
                    "a.json:2:12: this level is from a newer version of the format (3;");
    }

    void otherProgramsFilesAreNamed()
    {
        const auto complaint = [](const char* text) { return complaintOf(parseLevel(text, "map")); };
        QVERIFY_HAS(complaint("<?xml version=\"1.0\"?>\n<map version=\"1.10\"><tileset/></map>"),
                    "this is a Tiled map");
        QVERIFY_HAS(complaint("{\"layers\": [], \"tilewidth\": 16, \"version\": 1.2}"),
                    "this is a Tiled map");
        QVERIFY_HAS(complaint("{\"jsonVersion\": \"1.5.3\", \"levels\": []}"), "this is an LDtk project");
        QVERIFY_HAS(levelComplaint("\xef\xbb\xbf{}"), "a second byte-order mark");
        QVERIFY_HAS(levelComplaint("[]"), "this is not a level");
        QVERIFY_HAS(levelComplaint(" \n"), "the file is empty");
    }

    void nestingHasALimit()
    {
        const auto nested = [](std::size_t depth) {
            return replaced(kSmallLevel, "[9, 9]",
                            "[9, 9], \"deep\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
        };
        QCOMPARE(levelComplaint(nested(64)), "no error");
        QVERIFY_HAS(levelComplaint(nested(65)), "limit of 64 levels of nesting");
        QVERIFY_HAS(levelComplaint(nested(1'000'000)), "limit of 64 levels of nesting");
    }

    void tooManyEntitiesAreRefusedBeforeAnyIsRead()
    {
        const auto listOf = [](std::size_t count) {
            std::string items;
            for (std::size_t made = 2; made < count; ++made)
                items += "{},";
            return replaced(kSmallLevel, "[\n", "[" + items);
        };
        QVERIFY_HAS(levelComplaint(listOf(kMostEntities + 1)),
                    "1,000,001 entities are past the limit of 1,000,000");
        QVERIFY_HAS(levelComplaint(listOf(kMostEntities)), "has no `id`");
    }

    void aCutFileIsAlwaysRefused()
    {
        const std::string text = bytesOf(sourcePath("tests/samples/v1/every-piece.level.json"));
        for (std::size_t length = 0; length + 1 < text.size(); ++length) {
            const Result<LoadedLevel> read = parseLevel(text.substr(0, length), "a.json");
            QVERIFY(!read && read.error().line > 0);
        }
    }

    void aDayIsTheLimitOfTracksAndOfABugReport()
    {
        const std::string report = bytesOf(sourcePath("tests/samples/v1/stuck.report.json"));
        const auto complaintWith = [&](std::string_view from, const std::string& to) {
            return complaintOf(parseBugReport(replaced(report, from, to), "a.json"));
        };
        QCOMPARE(complaintWith("0*91", "0*5184001"), "no error");
        QVERIFY_HAS(complaintWith("0*91", "0*5184002"), "goes past the limit of 24 hours");
        QVERIFY_HAS(complaintWith("0*91", "0*5000000 1*5000000"), "goes past the limit of 24 hours");
        std::string inputs;
        for (Tick tick = 0; tick < kMostReplayTicks; ++tick)
            inputs += "\"1\",";
        QVERIFY_HAS(complaintWith("\"50 right\",", inputs),
                    "a.json:13:15: the inputs go past the limit of 24 hours");
        QVERIFY_HAS(complaintWith("replay\", \"version\": 1", "replay\", \"version\": 3"),
                    "this replay is from a newer version");
    }

    void anActorInAStateMayHaveOtherLetterCase()
    {
        const World world{parseLevel(kSmallLevel, "a.json").value().level};
        const auto restored = [&](const std::string& key) {
            return restore(world, {.actors = {{key, {.feet = {7 * kUnitsPerTile, 3 * kUnitsPerTile}}}}});
        };
        QVERIFY(restored("ARIA").misfits.empty());
        QCOMPARE(restored("ARIA").state.actor(Actor::Aria).feet.x, 7 * kUnitsPerTile);
        QCOMPARE(restored("arla").misfits.size(), 1U);
    }

    void aDamagedLevelIsRefusedOrElseSavesAndPlays()
    {
        Random random{1};
        for (const char* name : {"every-piece.level.json", "relay.txt"}) {
            const std::string text = bytesOf(sourcePath("tests/samples/v1") / name);
            int opened = 0;
            for (int round = 0; round < 4000; ++round) {
                const Result<LoadedLevel> read = parseLevel(damaged(text, random), name);
                if (!read) {
                    QCOMPARE(read.error().file, name);
                    continue;
                }
                ++opened;
                const std::string saved = formatLevel(read->level);
                QCOMPARE(formatLevel(parseLevel(saved, "a.json").value().level), saved);
                QVERIFY(playToEnd(World{read->level}, {.inputs = {{30, {Button::Right}}}}).ticks > 0);
            }
            QVERIFY(opened > 100 && opened < 3900);
        }
    }

    void aDamagedReplayIsRefusedOrElseSavesAndPlays()
    {
        const World world{shippedLevel("tests/samples/v1/every-piece.level.json")};
        const std::string text = bytesOf(sourcePath("tests/samples/v1/every-piece.replays/hall.replay.json"));
        Random random{2};
        int opened = 0;
        for (int round = 0; round < 6000; ++round) {
            const Result<Replay> read = parseReplay(damaged(text, random), "a.json");
            if (!read) {
                QVERIFY(read.error().line > 0);
                continue;
            }
            ++opened;
            Replay again = parseReplay(formatReplay(*read), "a.json").value();
            QCOMPARE(formatReplay(again), formatReplay(*read));
            again.comments = read->comments;
            QVERIFY(again == *read);
            QVERIFY(playToEnd(world, *read).ticks <= read->length());
        }
        QVERIFY(opened > 100);
    }
};

QTEST_APPLESS_MAIN(BadInputTest)
#include "BadInputTest.moc"
