#include "tests/editor/cli/RunWeaver.h"

#include <QJsonArray>
#include <QTest>

#include <csignal>
#include <fstream>

using namespace weaver::test;

namespace {

/// A folder with a few small levels in it.
class ProofFolder : public WeaverFolder {
public:
    ProofFolder()
    {
        put("held.txt", "#################\n#@&..aa.....A..>#\n#################\n");
        put("own-door.txt", "########\n#@.[.$>#\n########\n");
        put("two-doors.txt", "###############\n#>.....[.@$[.*#\n###############\n");
        put("leap.txt", ".@....................>.\n########.......#########\n");
        put("light-leap.txt",
            "####################\n#..................#\n#..................#\n#..................#\n"
            "#..................#\n#..................#\n#.0..............>.#\n########....########\n");
        put("easy.level.json", bridged(4));
        put("tight.level.json", bridged(7.5));
    }

    void put(const char* name, const std::string& text) const { std::ofstream{path() / name} << text; }

private:
    static std::string bridged(double gap)
    {
        return QString{R"({"format": "weaver-level", "version": 1, "name": "Gap", "size": [40, 12],
            "rooms": [{"name": "gap", "from": "start", "to": "goal", "needs": {"mirror": 1}}],
            "entities": [{"id": "aria", "type": "aria", "x": 1, "y": 9},
              {"id": "near", "type": "platform", "x": 0, "y": 10, "w": 12},
              {"id": "bridge", "type": "platform", "x": 12, "y": 10, "w": %1, "world": "mirror"},
              {"id": "far", "type": "platform", "x": %2, "y": 10, "w": 12},
              {"id": "goal", "type": "goal", "x": 26, "y": 9}]})"}
            .arg(gap)
            .arg(12 + gap)
            .toStdString();
    }
};

} // namespace

class ProofCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void exitsWithItsVerdict_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        const std::vector<std::pair<const char*, int>> calls{
            {"solve held.txt", 0},
            {"solve held.txt --forbid throw,mirror --max-casts 0 --all-shards", 0},
            {"solve easy.level.json --room gap", 0},
            {"solve own-door.txt", 1},
            {"solve held.txt --forbid throw,swap", 1},
            {"solve held.txt --without shadow", 1},
            {"solve held.txt --forbid jump", 2},
            {"solve held.txt --without nobody", 2},
            {"solve held.txt --room nowhere", 2},
            {"solve held.txt --budget -1", 2},
            {"solve held.txt --out no/such/folder.replay.json", 2},
            {"solve missing.txt", 2},
            {"solve held.txt --budget 10", 3},
            {"traps held.txt", 0},
            {"traps two-doors.txt", 1},
            {"traps two-doors.txt --out held.txt", 2},
            {"slack held.txt", 0},
            {"slack tight.level.json", 0},
            {"slack leap.txt", 1},
            {"slack light-leap.txt --budget 100000", 3},
            {"slack own-door.txt", 1},
            {"slack held.txt missing.replay.json", 2},
            {"slack held.txt --budget 10", 3},
            {"cheese held.txt", 0},
            {"cheese tight.level.json", 0},
            {"cheese easy.level.json", 1},
        };
        for (const auto& [words, status] : calls)
            QTest::newRow(words) << words << status;
    }

    void exitsWithItsVerdict()
    {
        QFETCH(QString, words);
        QFETCH(int, status);
        QCOMPARE(m_folder.run(words).status, status);
        const WeaverRun asJson = m_folder.run(words + " --json");
        QCOMPARE(asJson.status, status);
        QVERIFY(!asJson.json().isEmpty());
    }

    void solveSavesARouteThatWins()
    {
        const QJsonObject solved = m_folder.run("solve held.txt --json --out route.replay.json").json();
        QCOMPARE(solved["verdict"].toString(), "solved");
        QVERIFY(solved["simulated"].toInteger() > 0);
        QCOMPARE(m_folder.run("replay held.txt route.replay.json --json").json()["outcome"].toString(),
                 "win");
        QCOMPARE(m_folder.run("solve own-door.txt --json").json()["reason"].toString(),
                 "the gold key is behind its own door");
    }

    void theOutputIsTheSameForAnyNumberOfJobs()
    {
        for (const QString command : {"solve", "slack", "cheese", "traps"}) {
            const WeaverRun alone = m_folder.run(command + " held.txt --json --jobs 1");
            QVERIFY(alone.status != 2);
            QCOMPARE(m_folder.run(command + " held.txt --json --jobs 5").out, alone.out);
        }
    }

    void trapsSavesAReplayOfEach()
    {
        const QJsonArray traps =
            m_folder.run("traps two-doors.txt --json --out found").json()["traps"].toArray();
        QCOMPARE(traps.size(), 1);
        QCOMPARE(traps[0].toObject()["replay"].toObject()["format"].toString(), "weaver-replay");
        const WeaverRun played = m_folder.run("replay two-doors.txt found/trap-1.replay.json --json");
        QCOMPARE(played.status, 0);
        QCOMPARE(played.json()["keys"].toInt(-1), 0);
        QVERIFY(m_folder.run("traps held.txt").out.starts_with("traps: none found"));
    }

    void slackMeasuresAGivenRoute()
    {
        QCOMPARE(m_folder.run("solve tight.level.json --forbid mirror --out leap.replay.json").status, 0);
        const WeaverRun run = m_folder.run("slack tight.level.json leap.replay.json --json");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["passes"].toBool(true), false);
        const QJsonObject jump = run.json()["decisions"].toArray().last().toObject();
        QCOMPARE(jump["unit"].toString(), "px");
        QVERIFY(jump["window"].toInt(99) < 24);
    }

    void cheeseListsATrickWithoutFailing()
    {
        const QJsonArray hits = m_folder.run("cheese tight.level.json --json").json()["hits"].toArray();
        QCOMPARE(hits.size(), 1);
        QCOMPARE(hits[0].toObject()["fair"].toBool(true), false);
        QVERIFY(hits[0].toObject()["strategy"].isString());
        m_folder.put("trick.replay.json",
                     QJsonDocument{hits[0].toObject()["replay"].toObject()}.toJson().toStdString());
        QCOMPARE(
            m_folder.run("replay tight.level.json trick.replay.json --json").json()["outcome"].toString(),
            "win");
    }

    void stopsOnCtrlC()
    {
        // Each world has a lantern in the way, which the analysis does not prove.
        // The unknown field's warning shows that the program is past its start.
        m_folder.put("endless.level.json", R"({"format": "weaver-level", "version": 1, "name": "Endless",
            "size": [12, 3], "rules": {"hearts": 1}, "colour": 1, "entities": [
              {"id": "aria", "type": "aria", "x": 0, "y": 1}, {"id": "goal", "type": "goal", "x": 10, "y": 1},
              {"id": "here", "type": "lantern", "x": 6, "y": 1, "patrol": [0, 0], "vision": 0, "world": "normal"},
              {"id": "there", "type": "lantern", "x": 6, "y": 1, "patrol": [0, 0], "vision": 0, "world": "mirror"},
              {"id": "end", "type": "wall", "x": 11, "y": 1},
              {"id": "floor", "type": "wall", "x": 0, "y": 2, "w": 12},
              {"id": "roof", "type": "wall", "x": 0, "y": 0, "w": 12}]})");
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        m_folder.start(process, WeaverFolder::program(),
                       {"solve", "endless.level.json", "--budget", "1000000000000"});
        QVERIFY(process.waitForReadyRead(300'000));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QCOMPARE(WeaverFolder::finish(process).status, 130);
    }

    void solveAndCheckGiveTheSameBlocker()
    {
        m_folder.put("gap.txt", "#@...............>#\n###..........######\n");
        QVERIFY_HAS(m_folder.run("solve gap.txt").out,
                    "\nblocker: gap from 3, 1 to 13, 1: 2.13 tiles short\n");
        const QJsonObject blocker = m_folder.run("solve gap.txt --json").json()["blocker"].toObject();
        QCOMPARE(blocker["kind"].toString(), "gap");
        QCOMPARE(blocker["from"].toArray(), (QJsonArray{3, 1}));
        QCOMPARE(blocker["to"].toArray(), (QJsonArray{13, 1}));
        QCOMPARE(blocker["short"].toDouble(), 2.13);
        QCOMPARE(blocker["entities"].toArray().size(), 3);
        const QJsonArray findings = m_folder.run("check gap.txt --json").json()["findings"].toArray();
        QCOMPARE(findings.at(0)["blocker"].toObject(), blocker);
    }

    void anUnknownGivesAnAttemptThatCanBePlayed()
    {
        const std::string hall = '#' + std::string(70, '.') + "A..#\n";
        const std::string slab = std::string(75, '#') + '\n';
        m_folder.put("far.txt",
                     slab + hall + hall + hall + hall + "#0.a" + std::string(67, '.') + "A.>#\n" + slab);
        const WeaverRun run = m_folder.run("solve far.txt --budget 600000 --json");
        QCOMPARE(run.status, 3);
        const QJsonObject furthest = run.json()["furthest"].toObject();
        QVERIFY2(furthest["x"].toDouble() > 68 && furthest["y"].toDouble() <= 6, run.out.c_str());
        QCOMPARE(furthest["unpassed"].toArray(), QJsonArray{furthest["next"]});
        QCOMPARE(furthest["unreached"].toArray().size(), 1);
        m_folder.put("best.replay.json", QJsonDocument{furthest["replay"].toObject()}.toJson().toStdString());
        QCOMPARE(m_folder.run("replay far.txt best.replay.json").status, 0);
    }

private:
    ProofFolder m_folder;
};

QTEST_GUILESS_MAIN(ProofCommandsTest)
#include "ProofCommandsTest.moc"
