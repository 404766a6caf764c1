#include "tests/editor/cli/RunWeaver.h"

#include <QTest>

using namespace std::string_literals;
using namespace weaver::test;

namespace {

/// A level with a step of that height before its goal.
std::string stepDiagram(int height, char actor = '@')
{
    std::string text = "#............#\n#..........>.#\n";
    for (int row = 1; row < height; ++row)
        text += "#.......######\n";
    return text + "#." + actor + ".....######\n##############\n";
}

/// Holds the folder `pack`, whose levels have a stored win each.
class StepsFolder : public WeaverFolder {
public:
    StepsFolder()
    {
        write("pack/flat.txt", "#@....>#\n########\n");
        write("pack/flat.replays/win.replay.json", replayText("win", R"("90 right")"));
        write("pack/high.txt", stepDiagram(3));
        write("pack/high.replays/win.replay.json", replayText("win", R"("60 right", "90 right jump")"));
        write("pack/shade.txt", stepDiagram(2, '&'));
        write("pack/shade.replays/win.replay.json", replayText("win", R"("60 right", "90 right jump")"));
        write(
            "pack/pack.json",
            R"({"format": "weaver-pack", "version": 1, "name": "Steps", "levels": ["flat.txt", "high.txt", "shade.txt"]})");
    }

    static std::string replayText(const std::string& expect, const std::string& inputs)
    {
        return R"({"format": "weaver-replay", "version": 1, "expect": ")" + expect + R"(", "inputs": [)" +
               inputs + "]}";
    }

    std::map<std::filesystem::path, std::string> contents() const
    {
        std::map<std::filesystem::path, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{path()})
            if (entry.is_regular_file())
                files[entry.path()] = bytesOf(entry.path());
        return files;
    }
};

QStringList effectsOf(const WeaverRun& run)
{
    QStringList effects;
    for (const auto& level : run.json().value("effects").toArray())
        effects << level.toObject().value("effect").toString();
    return effects;
}

} // namespace

class SetOptionTest : public QObject {
    Q_OBJECT

private slots:
    void checkSaysWhichLevelsBreakAndChangesNoFile()
    {
        const StepsFolder folder;
        const auto before = folder.contents();
        QCOMPARE(folder.run("check pack --budget 100000").status, 0);
        const WeaverRun text = folder.run("check pack --budget 100000 --set aria.jumpHeight=2.8");
        QCOMPARE(text.status, 1);
        QVERIFY(text.out.starts_with("with aria.jumpHeight=2.8\n"));
        QVERIFY_HAS(text.out,
                    "cannot be won (1):\n  pack/high.txt: the goal is 3 tiles up and Aria rises 2.8\n");
        QVERIFY_HAS(text.out, "not affected (1):\n  pack/shade.txt\n");

        const WeaverRun json = folder.run("check --set aria.jumpHeight=9 --set light.run=3 pack/pack.json "
                                          "--budget 100000 --set Aria.JumpHeight=2.8 --json");
        QCOMPARE(effectsOf(json), (QStringList{"passes", "unwinnable", "unaffected"}));
        QCOMPARE(json.json().value("set").toObject(),
                 (QJsonObject{{"aria.jumpHeight", 2.8}, {"light.run", 3}}));
        QCOMPARE(json.json().value("effects")[1]["verdictBefore"].toString(), "solved");
        QVERIFY(folder.contents() == before);
    }

    void aLevelWhoseReplayFailsIsToldFromOneThatCannotBeWon()
    {
        const StepsFolder folder;
        const WeaverRun slow = folder.run("check pack/flat.txt --budget 100000 --set aria.run=2");
        QCOMPARE(slow.status, 1);
        QVERIFY_HAS(slow.out, "recorded again (1):\n  pack/flat.txt: win.replay.json no longer wins\n");
        QCOMPARE(effectsOf(folder.run("check pack/flat.txt --budget 0 --set aria.run=2 --json")),
                 QStringList{"unproved"});

        folder.write("pack/flat.replays/short.replay.json", StepsFolder::replayText("lose", R"("25 right")"));
        const WeaverRun fast = folder.run("check pack/flat.txt --budget 100000 --set aria.run=20");
        QVERIFY_HAS(fast.out, "but must lose");
        QVERIFY_HAS(fast.out, "has new errors (1):");
    }

    void driftIsNeverBlamedOnAnUnchangedLevel()
    {
        const StepsFolder folder;
        const QString replay = "pack/high.replays/win.replay.json";
        QCOMPARE(folder.run("replay pack/high.txt " + replay + " --out " + replay).status, 0);
        const std::string recorded = bytesOf(folder.path(replay.toStdString()));
        // The second has the hashes of its states, and none of its level.
        for (const std::string& text : {recorded, replaced(recorded, "levelHash", "x-levelHash")}) {
            folder.write(replay.toStdString(), text);
            for (const QString& command :
                 {QString{"check pack/high.txt --budget 0 --json"}, "replay pack/high.txt " + replay}) {
                const WeaverRun run = folder.run(command + " --set aria.jumpHeight=3.3");
                QCOMPARE(run.status, 0);
                QVERIFY_HAS(run.out, "since an edit");
                QVERIFY((run.out + run.err).find("unchanged") == std::string::npos);
            }
        }
    }

    void aRouteFoundWithOtherFiguresIsNotOneOfTheLevel()
    {
        const StepsFolder folder;
        folder.write("tall.txt", "name: Tall\n" + stepDiagram(4));
        QCOMPARE(folder.run("solve tall.txt").status, 1);
        const WeaverRun solved =
            folder.run("solve tall.txt --set aria.jumpHeight=4.2 --out try.replay.json --json");
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.json().value("set")["aria.jumpHeight"].toDouble(), 4.2);
        QCOMPARE(solved.json().value("replay")["levelName"].toString(), "Tall with aria.jumpHeight=4.2");

        const WeaverRun plain = folder.run("replay tall.txt try.replay.json");
        QCOMPARE(plain.status, 1);
        QVERIFY_HAS(plain.out, "recorded on another level, `Tall with aria.jumpHeight=4.2`");
        const WeaverRun same = folder.run("replay tall.txt try.replay.json --set aria.jumpHeight=4.2 --json");
        QVERIFY(same.status == 0 && same.json().value("levelChanged") == false);

        const auto before = folder.contents();
        for (const QString command :
             {"solve pack/high.txt", "slack pack/high.txt", "replay pack/high.txt try.replay.json"}) {
            const WeaverRun refused =
                folder.run(command + " --set aria.run=8 --out ./pack/high.replays/win.replay.json");
            QCOMPARE(refused.status, 2);
            QVERIFY_HAS(refused.err, "among that level's replays");
        }
        QVERIFY(folder.contents() == before);
    }

    void everyCommandTakesItAndRefusesABadFigure_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"check pack/flat.txt --budget 1000", "solve pack/flat.txt", "slack pack/flat.txt",
              "cheese pack/flat.txt", "traps pack/flat.txt --budget 1000",
              "replay pack/flat.txt pack/flat.replays/win.replay.json", "render pack/flat.txt --out flat.png",
              "import pack/flat.txt --out flat.level.json"})
            QTest::newRow(command) << command;
    }

    void everyCommandTakesItAndRefusesABadFigure()
    {
        QFETCH(const QString, command);
        const StepsFolder folder;
        const auto before = folder.contents();
        const WeaverRun bad = folder.run(command + " --set aria.jumpHeight=99");
        QCOMPARE(bad.status, 2);
        QVERIFY_HAS(bad.err, "`aria.jumpHeight` is `99`, outside its limits of 0.5 to ");
        QVERIFY(folder.contents() == before);
        const WeaverRun good = folder.run(command + " --set aria.run=8 --json");
        QCOMPARE(good.status, 0);
        QCOMPARE(good.json().value("set").toObject(), (QJsonObject{{"aria.run", 8}}));
    }

    void importSaysTheLeastJumpAndWritesIt()
    {
        const StepsFolder folder;
        folder.write("tall.txt", stepDiagram(5));
        const WeaverRun text = folder.run("import tall.txt --out tall.level.json");
        QCOMPARE(text.status, 0);
        QVERIFY_HAS(text.out, "a jump of 5 tiles for Aria is the least that wins it");
        QVERIFY_HAS(text.out, "import again with --set aria.jumpHeight=5\n");
        const QJsonValue advice =
            folder.run("import tall.txt --out tall.level.json --json").json().value("leastJumps")[0];
        QVERIFY(advice["least"] == true && advice["jumpHeight"] == 5);
        QCOMPARE(folder.run("solve tall.level.json").status, 1);

        const WeaverRun again =
            folder.run("import tall.txt --out tall.level.json --json --set " + advice["set"][0].toString());
        QCOMPARE(again.json().value("leastJumps"), QJsonValue{QJsonArray{}});
        QCOMPARE(folder.run("solve tall.level.json").status, 0);
        QCOMPARE(folder.run("solve tall.level.json --set aria.jumpHeight=default").status, 1);
    }

    void importSaysWhenTheSearchForAJumpGivesUp()
    {
        constexpr int kWidth = 3000;
        std::string maze = "name: Maze\n" + std::string(kWidth - 1, '.') + ">\n";
        for (int y = 1; y < 39; ++y, maze += '\n')
            for (int x = 0; x < kWidth; ++x)
                maze += x == 1 && y == 38 ? '@' : y >= 12 && y % 3 == 0 && (x + y) % 4 == 0 ? '#' : '.';
        const StepsFolder folder;
        folder.write("maze.txt", maze + std::string(kWidth, '#') + '\n');
        const WeaverRun large = folder.run("import maze.txt --out maze.level.json");
        QCOMPARE(large.status, 0);
        QVERIFY_HAS(large.out, "the search for the least jump gave up, as the level is too large");
        QCOMPARE(
            folder.run("import pack/flat.txt --out flat.level.json --json").json().value("leastJumpsGivenUp"),
            QJsonValue{QJsonArray{}});
    }

    void importWritesTheFigureIntoEveryLevelOfAPack()
    {
        const StepsFolder folder;
        folder.write("two.txt", "name: Low\n" + stepDiagram(4) + "\nname: High\n" + stepDiagram(6));
        const WeaverRun run = folder.run("import two.txt --out two --set aria.jumpHeight=4.5");
        QVERIFY_HAS(run.out, "`High` is unsolvable");
        QVERIFY(run.out.find("`Low`") == std::string::npos);
        QCOMPARE(effectsOf(folder.run("check two --set aria.jumpHeight=4.5 --budget 0 --json")),
                 (QStringList{"unaffected", "unaffected"}));
    }
};

QTEST_GUILESS_MAIN(SetOptionTest)
#include "SetOptionTest.moc"
