#include "tests/editor/cli/RunWeaver.h"

using namespace weaver;

class ReplayCommandTest : public QObject {
    Q_OBJECT

private slots:
    void ghostsAreListedOldestFirstByTheirFeet()
    {
        const test::WeaverFolder folder;
        folder.write("yard.txt", "#.0../......>#\n##############\n");
        // One cast where it starts, and one at the shrine.
        folder.write("run.replay.json", R"({"format": "weaver-replay", "version": 1,
            "inputs": ["9", "1 act", "29 right", "10", "1 act"]})");
        const QJsonObject end = folder.run("replay yard.txt run.replay.json --json").json();
        QCOMPARE(end["active"].toString(), "light");
        QVERIFY(std::abs(end["actors"]["light"]["x"].toDouble() - 5.5) < 0.5);
        QCOMPARE(end["actors"]["light"]["y"].toDouble(), 1);
        QCOMPARE(end["ghosts"].toArray(),
                 (QJsonArray{QJsonObject{{"x", 2.5}, {"y", 1}}, QJsonObject{{"x", 8.5}, {"y", 1}}}));

        const QByteArrayList lines =
            QByteArray::fromStdString(folder.run("replay yard.txt run.replay.json --trace").out)
                .trimmed()
                .split('\n');
        QCOMPARE(lines.size(), 50);
        QCOMPARE(QJsonDocument::fromJson(lines[8])["ghosts"].toArray().size(), 0);
        QCOMPARE(QJsonDocument::fromJson(lines[9])["ghosts"].toArray().size(), 1);
        QCOMPARE(QJsonDocument::fromJson(lines.back()).object(), end);
        QVERIFY_HAS(folder.run("replay yard.txt run.replay.json").out, "ghost at 2.5, 1\nghost at 8.5, 1\n");
    }
};

QTEST_GUILESS_MAIN(ReplayCommandTest)
#include "ReplayCommandTest.moc"
