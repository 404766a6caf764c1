#include "tests/editor/cli/RunWeaver.h"
#include "tests/support/Checks.h"
#include "tests/support/Shipped.h"

#include <QTest>

#include <fstream>

using namespace weaver::test;

namespace {

/// A folder with a level whose step is too high, and a replay of it that must lose.
class MendFolder : public WeaverFolder {
public:
    MendFolder()
    {
        put("high.level.json", R"({"format": "weaver-level", "version": 1, "size": [30, 14], "entities": [
            {"id": "aria", "type": "aria", "x": 2, "y": 11},
            {"id": "floor", "type": "platform", "x": 0, "y": 12, "w": 30, "h": 2},
            // On the way up.
            {"id": "step", "type": "platform", "x": 15, "y": 8, "w": 4},
            {"id": "shelf", "type": "platform", "x": 21, "y": 7, "w": 9, "h": 5},
            {"id": "goal", "type": "goal", "x": 27, "y": 6}]})");
        std::filesystem::create_directory(path() / "high.replays");
        put("high.replays/walk.replay.json",
            R"({"format": "weaver-replay", "version": 1, "expect": "lose", "inputs": ["300 right"]})");
        put("sound.txt", "########\n#@....>#\n########\n");
        put("spiked.txt", "##########\n#@.^^^^.>#\n##########\n");
        put("notes.json", "[]");
    }

    void put(const char* name, const std::string& text) const { std::ofstream{path() / name} << text; }
};

std::string textOf(const QJsonValue& object)
{
    return QJsonDocument{object.toObject()}.toJson().toStdString();
}

} // namespace

class MendCommandTest : public QObject {
    Q_OBJECT

private slots:
    void givesEachMendWithItsLevelAndReplay()
    {
        const MendFolder folder;
        const WeaverRun run = folder.run("mend high.level.json --json --jobs 2");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, folder.run("mend high.level.json --json --jobs 1").out);
        const QJsonArray mends = run.json()["mends"].toArray();
        QVERIFY(!mends.empty() && mends.size() <= 3);
        for (const auto& one : mends) {
            const QJsonObject mend = one.toObject();
            QVERIFY(!mend["summary"].toString().isEmpty() && mend["cost"].toDouble() > 0);
            folder.put("mended.level.json", textOf(mend["level"]));
            folder.put("win.replay.json", textOf(mend["replay"]));
            const WeaverRun played = folder.run("replay mended.level.json win.replay.json");
            QCOMPARE(played.status, 0);
            QVERIFY_HAS(played.out, "won");
        }
    }

    void writesTheBestWithItsCommentsAndReplays()
    {
        const MendFolder folder;
        const std::string before = bytesOf(folder.path() / "high.level.json");
        QCOMPARE(folder.run("mend high.level.json --out mended.level.json").status, 0);
        QCOMPARE(bytesOf(folder.path() / "high.level.json"), before);
        QVERIFY_HAS(bytesOf(folder.path() / "mended.level.json"), "// On the way up.");
        QVERIFY(std::filesystem::exists(folder.path() / "mended.replays/walk.replay.json"));
        QCOMPARE(folder.run("check mended.level.json").status, 0);

        QCOMPARE(folder.run("mend high.level.json --out high.level.json").status, 0);
        QCOMPARE(bytesOf(folder.path() / "high.level.json"), bytesOf(folder.path() / "mended.level.json"));
    }

    void exitsWithItsAnswer_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow("sound") << "sound.txt --out new.level.json" << 0 << "nothing to mend";
        QTest::newRow("no cheese") << "sound.txt --for Cheese" << 0 << "no cheese was found";
        QTest::newRow("no budget") << "spiked.txt --budget 0 --out new.level.json" << 3
                                   << "within the budget";
        QTest::newRow("no win") << "high.level.json --for slack" << 3 << "mend that first";
        QTest::newRow("finding") << "high.level.json --for trap" << 2 << "did you mean `traps`";
        QTest::newRow("keep") << "high.level.json --keep stap" << 2 << "did you mean `step`";
        QTest::newRow("room") << "high.level.json --room hall" << 2 << "no room `hall`";
        QTest::newRow("in the way") << "high.level.json --out notes.json" << 2 << "--force";
        QTest::newRow("onto a diagram") << "spiked.txt --out spiked.txt" << 2 << "level JSON";
    }

    void exitsWithItsAnswer()
    {
        QFETCH(QString, words);
        QFETCH(int, status);
        QFETCH(QString, said);
        const MendFolder folder;
        const WeaverRun run = folder.run("mend " + words);
        QVERIFY_HAS(run.out + run.err, said.toStdString());
        QCOMPARE(run.status, status);
        QVERIFY(!std::filesystem::exists(folder.path() / "new.level.json"));
    }
};

QTEST_GUILESS_MAIN(MendCommandTest)
#include "MendCommandTest.moc"
