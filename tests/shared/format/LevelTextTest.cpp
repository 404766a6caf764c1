#include "shared/format/LevelText.h"

#include "shared/core/Text.h"
#include "shared/format/Clipping.h"
#include "shared/format/LevelSchema.h"
#include "shared/level/LevelEdit.h"
#include "shared/level/LevelHash.h"
#include "tests/support/Checks.h"
#include "tests/support/Paths.h"
#include "tests/support/Property.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Shipped.h"

#include <regex>

using namespace weaver;
using namespace weaver::test;

namespace {

std::string sampleText()
{
    return bytesOf(sourcePath("tests/samples/v1/every-piece.level.json"));
}

std::string vaultText()
{
    return bytesOf(sourcePath("tests/samples/v2/vault.level.json"));
}

Level sampleLevel()
{
    return parseLevel(sampleText(), "a.json").value().level;
}

} // namespace

class LevelTextTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleOpensAsWritten()
    {
        const LoadedLevel loaded = parseLevel(sampleText(), "a.json").value();
        const Level& level = loaded.level;
        QVERIFY(loaded.warnings.empty());
        QCOMPARE(level.properties().name, "Every piece: Štěpán's \"关卡\"");
        QCOMPARE(level.properties().rules.hearts, 3);
        QVERIFY((level.properties().rooms.at(1) ==
                 Room{"Hall", "midway", "goal", {.swaps = 1, .uses = {"key"}}}));
        QVERIFY((level.find("bridge")->rect == TileRect{12, 3, 3, 0.35}));
        QVERIFY((level.find("guard")->pair(Field::Patrol) == Pair{-1, 1.5}));
        QCOMPARE(formatHash(levelHash(level)), "e84a7717f9b1a29d");
        QCOMPARE(formatLevel(level), sampleText());
    }

    void anyLevelSurvivesASave()
    {
        QVERIFY(holds("the same bytes and the same hash", [](std::uint64_t seed) {
            const Level level = randomLevel(seed);
            const std::string text = formatLevel(level);
            const Level read = parseLevel(text, "a.json").value().level;
            RC_ASSERT(formatLevel(read) == text);
            RC_ASSERT(levelHash(read) == levelHash(level));
        }));
    }

    void movingOneEntityChangesOneLineWithNoFloatNoise()
    {
        Level level = sampleLevel();
        Entity key = *level.find("key");
        key.rect.x = 0.1 + 0.25 + 1e-12;
        applyEdit(level, {.put = {key}});
        QCOMPARE(formatLevel(level), replaced(sampleText(), R"("x": 22,)", R"("x": 0.35,)"));
    }

    void ordinaryVariantsReadTheSame()
    {
        const auto with = [](const char* pattern, const char* by) {
            return std::regex_replace(sampleText(), std::regex{pattern}, by);
        };
        for (const std::string& variant :
             {with("\n", "\r\n"), with("\n", "\r"), with("\n", "\n\n \t\n"),
              "// A note, with \"quotes\" and {\n" + with("\n", " /* ], */ // ,}\n") + "// last",
              with("([^,{\\[])\n(?!$)", "$1,\n"), with("\\]", ", /* end */ ]"), with("\"type\"", "\"Type\""),
              with("mirrorWorld", "MIRRORWORLD"), with("\"entities\"", "\"Entities\""),
              with("\"shadow_wall\"", "\"Shadow_Wall\""), with("\"all\"", "\"ALL\""),
              with("\"x\": 30", "\"x\": 3.0e1"), with("\\[40,", "[40.0,"),
              with("\\{(.id.: [^,]*), (.*)\\}", "{\n$2,\n$1\n}")}) {
            const Result<LoadedLevel> read = parseLevel(variant, "no-ending");
            QCOMPARE(complaintOf(read), "no error");
            QVERIFY(withoutComments(read->level) == sampleLevel());
            QVERIFY(read->warnings.empty());
        }
    }

    void unknownFieldsSurviveAtEveryDepthWithAWarning()
    {
        std::string text = sampleText();
        text = replaced(text, R"(true},)", R"(true, "gravity": 1.50},)");
        text = replaced(text, R"(["key"]}})", R"(["key"], "swop": 2}, "mood": null})");
        text = replaced(text, R"(  "entities")",
                        "  \"by\": {\"n\": [12345678901234567890123, {}], \"É\": \"\\n\"},\n  \"entities\"");
        text = replaced(text, R"("x": 18, "y": 9, "channel")", R"("x": 18, "y": 9, "chanel")");
        const LoadedLevel loaded = parseLevel(text, "a.json").value();
        QCOMPARE(formatLevel(loaded.level), text);
        QCOMPARE(loaded.warnings.size(), 5U);
        QCOMPARE(loaded.warnings.back().entity, "switch");
        QCOMPARE(loaded.warnings.back().describe(),
                 "a.json:29:67: entity `switch`: the unknown field `chanel` is kept, "
                 "but does nothing; did you mean `channel`?");
    }

    void anUnfinishedLevelOpensWithWarnings()
    {
        const LoadedLevel loaded =
            parseLevel(R"({"format": "weaver-level", "version": 1, "size": [9, 9], "entities": [],
            "patterns": [{"id": "twin", "pattern": "mirror", "of": ["cut"], "origin": [4, 4]}],
            "rooms": [{"name": "A", "to": "gone", "needs": {"uses": ["lost"]}}]})",
                       "a.json")
                .value();
        QCOMPARE(loaded.warnings.size(), 3U);
        QVERIFY_HAS(loaded.warnings[0].message, "mirrors `cut`, but no entity or pattern has that id");
        QVERIFY_HAS(loaded.warnings[1].message, "no checkpoint `gone`");
        QVERIFY_HAS(loaded.warnings[2].message, "uses `lost`");
        QVERIFY_HAS(formatLevel(loaded.level), R"("of": ["cut"])");
        QVERIFY(parseLevel(formatLevel(loaded.level), "a.json").value().level == loaded.level);
    }

    void entitiesTravelAsText()
    {
        const std::string text = bytesOf(sourcePath("tests/samples/v1/gate.entities.json"));
        const Clipping pieces = parseClipping(text).value();
        QCOMPARE(pieces.entities.at(1).text(Field::Channel), "a");
        QCOMPARE(formatClipping(pieces), text);
        QVERIFY_HAS(complaintOf(parseClipping("some words")), "this is not a list of entities");
    }

    void thePublishedSchemaIsThatOfTheCatalogue()
    {
        QVERIFY2(bytesOf(sourcePath("resources/schema/level.schema.json")) == formatLevelSchema(),
                 "run `weaver schema > resources/schema/level.schema.json`");
    }

    void aRoomHasAnAreaAStartAndWhoArrives()
    {
        const LoadedLevel loaded = parseLevel(vaultText(), "a.json").value();
        const std::vector<Room>& rooms = loaded.level.properties().rooms;
        QVERIFY(loaded.warnings.empty());
        QVERIFY((rooms.at(0).area == TileRect{0, 0, 14, 17}) && rooms.at(0).arrive == Arrive::All);
        QVERIFY(rooms.at(1).start == Snapshot{.collected = {"key"}});

        const std::string commented = replaced(vaultText(), R"(["key"]}})", R"(["key"] /* gold */}})");
        QVERIFY_HAS(formatLevel(parseLevel(commented, "a.json").value().level), "/* gold */");
    }

    void onlyAStartOrAllArrivingNeedsVersion2()
    {
        const auto versionWith = [](const Room& room) { return formatVersionOf({{.rooms = {room}}, {}}); };
        QCOMPARE(versionWith({.area = TileRect{}}), 1);
        QCOMPARE(versionWith({.start = Snapshot{}}), 2);
        QCOMPARE(versionWith({.arrive = Arrive::All}), 2);
    }

    void aBadRoomIsRefusedAtItsPlace()
    {
        const auto complaint = [](std::string_view from, std::string_view to) {
            return complaintOf(parseLevel(replaced(vaultText(), from, to), "a.json"));
        };
        QVERIFY_HAS(complaint("[0, 0, 14, 17]", "[0, 0, 14]"),
                    "a.json:6:78: room `Loft`: `area` must be [x, y, w, h], but it has 3 entries");
        QVERIFY_HAS(complaint("[0, 0, 14, 17]", "[0, 0, -14, 17]"), "a.json:6:85:");
        QVERIFY_HAS(complaint(R"("all")", R"("both")"), "`any` or `all`");
        QVERIFY_HAS(complaint("collected", "colected"), "did you mean `collected`");
    }

    void aRoomThatDoesNotFitOpensWithAWarning()
    {
        const auto warning = [](std::string_view from, std::string_view to) {
            const std::string text = replaced(vaultText(), from, to);
            const LoadedLevel loaded = parseLevel(text, "a.json").value();
            if (formatLevel(loaded.level).find(to) == std::string::npos)
                return std::string{"it was not kept"};
            return loaded.warnings.size() == 1 ? loaded.warnings.front().message : "not one warning";
        };
        QVERIFY_HAS(warning(R"(["key"])", R"(["kee"])"),
                    "room `Vault`: its `start` does not fit: the level has no shard or key `kee`");
        QVERIFY_HAS(warning(R"(["key"])", R"(["lock"])"), "no shard or key `lock`");
        QVERIFY_HAS(warning(R"({"collected")", R"({"checkpoint": "other", "collected")"),
                    "another checkpoint than its `from`");
        QVERIFY_HAS(warning("[0, 0, 14, 17]", "[40, 0, 14, 17]"), "lies outside the level");
        // The first release kept these keys as the designer's own.
        QVERIFY_HAS(warning("[0, 0, 14, 17]", R"("north wing")"),
                    "`area` must be [x, y, w, h]; this value is kept");
    }

    void anAreaTakesThePlaceOfAnOldValueOfItsKey()
    {
        const Room room{.name = "a", .area = TileRect{}, .unknown = {{"area", R"("north")"}}};
        const Level read = parseLevel(formatLevel({{.rooms = {room}}, {}}), "a.json").value().level;
        QVERIFY((read.properties().rooms.at(0) == Room{.name = "a", .area = TileRect{}}));
    }
};

QTEST_APPLESS_MAIN(LevelTextTest)
#include "LevelTextTest.moc"
