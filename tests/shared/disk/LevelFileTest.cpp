#include "shared/disk/LevelFile.h"

#include "shared/disk/ReplayFile.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace weaver;
using namespace weaver::test;

namespace {

constexpr const char* kSample = "tests/samples/v1/every-piece.level.json";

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
    void aSaveThatWouldLoseSomethingIsRefused()
    {
        const Scratch scratch;
        const Level tooFar = LevelBuilder{}.add(EntityType::Key, {1e6, 0}).build();
        QVERIFY_HAS(complaintOf(saveLevel(tooFar, scratch.path("a.level.json"))),
                    "entity `key`: `x` and `y` must be");
        QVERIFY_HAS(complaintOf(saveLevel(shippedLevel(kSample), scratch.path("a.txt"))),
                    "a diagram cannot hold");
        QVERIFY_HAS(complaintOf(saveLevel(shippedLevel(kSample), scratch.path("a.TMX"))),
                    "cannot export Tiled");
        QCOMPARE(scratch.fileCount(), 0);

        const auto diagram = sourcePath("tests/samples/v1/relay.txt");
        QVERIFY(saveLevel(loadLevel(diagram).value().level, scratch.path("a.txt")));
        QCOMPARE(bytesOf(scratch.path("a.txt")), bytesOf(diagram));
    }

    void inputsOnTheFirstAndLastTickSurviveASave()
    {
        const Scratch scratch;
        const auto level = scratch.path("a.b.level.json");
        QCOMPARE(replayFolderOf(level), scratch.path("a.b.replays"));
        QCOMPARE(replayFolderOf(scratch.path("a.txt")), scratch.path("a.replays"));
        QVERIFY(storedReplaysOf(level).empty());

        const Replay replay{{{1, {Button::Jump}}, {50, {}}, {1, {Button::Mirror, Button::Act}}},
                            Expectation::Lose};
        const std::vector paths{replayFolderOf(level) / "a.replay.json",
                                replayFolderOf(level) / "b.replay.json"};
        QVERIFY(saveReplay(replay, paths[1]) && saveReplay(replay, paths[0]));
        scratch.write("a.b.replays/notes.md", "");
        QCOMPARE(storedReplaysOf(level), paths);
        QVERIFY(loadReplay(paths[0]).value() == replay);
    }

    void theSchemaAndTheReaderAgree()
    {
        const QJsonArray others{QJsonValue{},     true,         "", "mirror", 0, 1.5, -20000, 100, 20000,
                                QJsonArray{1, 2}, QJsonObject{}};
        QJsonObject level =
            QJsonDocument::fromJson(QByteArray::fromStdString(bytesOf(sourcePath(kSample)))).object();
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
        python.start("/usr/bin/python3", {sourcePath("tests/shared/disk/judge_by_schema.py").c_str(),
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
