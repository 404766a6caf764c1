#include "shared/disk/LevelFile.h"

#include "shared/core/Text.h"
#include "shared/format/Clipping.h"
#include "shared/format/LevelSchema.h"
#include "shared/level/LevelEdit.h"
#include "shared/level/LevelHash.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Paths.h"
#include "tests/support/Property.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

using namespace weaver;
using namespace weaver::test;

namespace {

std::string sampleText()
{
    return bytesOf(sourcePath("tests/samples/v1/every-piece.level.json"));
}

Level sampleLevel()
{
    return parseLevel(sampleText(), "a.json").value().level;
}

/// Each way to drop one value of `value`, at any depth, or to put one of `others` in its place.
QJsonArray mutationsOf(const QJsonValue& value, const QJsonArray& others)
{
    QJsonArray all = others;
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        QJsonObject changed = object;
        changed.remove(key);
        all.append(changed);
        for (const QJsonValue inner : mutationsOf(object[key], others)) {
            changed[key] = inner;
            all.append(changed);
        }
    }
    const QJsonArray list = value.toArray();
    for (qsizetype index = 0; index < list.size(); ++index) {
        QJsonArray changed = list;
        for (const QJsonValue inner : mutationsOf(list[index], others)) {
            changed[index] = inner;
            all.append(changed);
        }
    }
    return all;
}

} // namespace

class LevelFileTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleOpensAsWritten()
    {
        const LoadedLevel loaded = loadLevel(sourcePath("tests/samples/v1/every-piece.level.json")).value();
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
        const QString clean = QString::fromStdString(sampleText());
        const auto with = [&](const char* pattern, const char* by) {
            return QString{clean}.replace(QRegularExpression{pattern}, by);
        };
        for (const QString& variant :
             {QChar{0xfeff} + clean, with("\n", "\r\n"), with("\n", "\r"), with("\n", "\n\n \t\n"),
              "// A note, with \"quotes\" and {\n" + with("\n", " /* ], */ // ,}\n") + "// last",
              with("([^,{\\[])\n", "\\1,\n").chopped(2), with("\\]", ", /* end */ ]"),
              with("\"type\"", "\"Type\""), with("mirrorWorld", "MIRRORWORLD"),
              with("\"entities\"", "\"Entities\""), with("\"shadow_wall\"", "\"Shadow_Wall\""),
              with("\"all\"", "\"ALL\""), with("\"x\": 30", "\"x\": 3.0e1"), with("\\[40,", "[40.0,"),
              QString::fromUtf8(QJsonDocument::fromJson(clean.toUtf8()).toJson())}) {
            const Result<LoadedLevel> read = parseLevel(variant.toStdString(), "no-ending");
            QCOMPARE(complaintOf(read), "no error");
            QVERIFY(read->level == sampleLevel());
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

    void aSaveThatWouldLoseSomethingIsRefused()
    {
        const Scratch scratch;
        const Level tooFar = LevelBuilder{}.add(EntityType::Key, {1e6, 0}).build();
        QVERIFY_HAS(complaintOf(saveLevel(tooFar, scratch.path("a.level.json"))),
                    "entity `key`: `x` and `y` must be");
        QVERIFY_HAS(complaintOf(saveLevel(sampleLevel(), scratch.path("a.txt"))), "a diagram cannot hold");
        QVERIFY_HAS(complaintOf(saveLevel(sampleLevel(), scratch.path("a.TMX"))), "cannot export Tiled");
        QCOMPARE(scratch.fileCount(), 0);

        const auto diagram = sourcePath("tests/samples/v1/relay.txt");
        QVERIFY(saveLevel(loadLevel(diagram).value().level, scratch.path("a.txt")));
        QCOMPARE(bytesOf(scratch.path("a.txt")), bytesOf(diagram));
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

    void theSchemaAndTheReaderAgree()
    {
        const QJsonArray others{QJsonValue{},     true,         "", "mirror", 0, 1.5, -20000, 100, 20000,
                                QJsonArray{1, 2}, QJsonObject{}};
        QJsonObject level = QJsonDocument::fromJson(QByteArray::fromStdString(sampleText())).object();
        QJsonArray cases{level};
        const QJsonArray entities = level["entities"].toArray();
        level["entities"] = QJsonArray{};
        for (const QJsonValue changed : mutationsOf(level, others))
            cases.append(changed);
        level.remove("rooms");
        for (const QJsonValue entity : entities) {
            for (const QJsonValue changed : mutationsOf(entity, others)) {
                level["entities"] = QJsonArray{changed};
                cases.append(level);
            }
        }
        QJsonObject twin = entities.first().toObject();
        twin["id"] = "twin";
        level["entities"] = QJsonArray{entities.first(), twin};
        cases.append(level);

        QJsonObject patterned =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(bytesOf(sourcePath("tests/samples/v1/every-pattern.level.json"))))
                .object();
        cases.append(patterned);
        level["entities"] = QJsonArray{};
        for (const QJsonValue changed : mutationsOf(patterned["intent"], others)) {
            level["intent"] = changed;
            cases.append(level);
        }
        level.remove("intent");
        for (const QJsonValue pattern : patterned["patterns"].toArray()) {
            for (const QJsonValue changed : mutationsOf(pattern, others)) {
                level["patterns"] = QJsonArray{changed};
                cases.append(level);
            }
        }

        QProcess python;
        python.start("/usr/bin/python3", {sourcePath("tests/shared/format/judge_by_schema.py").c_str(),
                                          sourcePath("resources/schema/level.schema.json").c_str()});
        python.write(QJsonDocument{cases}.toJson(QJsonDocument::Compact));
        python.closeWriteChannel();
        QVERIFY2(python.waitForFinished(300'000) && python.exitCode() == 0, python.readAllStandardError());
        const QJsonArray verdicts = QJsonDocument::fromJson(python.readAllStandardOutput()).array();
        QCOMPARE(verdicts.size(), cases.size());
        QVERIFY(verdicts.contains(true) && verdicts.contains(false));

        for (qsizetype index = 0; index < cases.size(); ++index) {
            const QByteArray wrapped = QJsonDocument{QJsonArray{cases[index]}}.toJson(QJsonDocument::Compact);
            const std::string text = wrapped.sliced(1).chopped(1).toStdString();
            const std::string complaint = complaintOf(parseLevel(text, "a.json"));
            // A schema cannot compare the two ends of a range.
            const bool fits =
                complaint == "no error" || complaint.find("smaller end first") != std::string::npos;
            QVERIFY2(verdicts[index].toBool() == fits,
                     std::string{text}.append(": ").append(complaint).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(LevelFileTest)
#include "LevelFileTest.moc"
