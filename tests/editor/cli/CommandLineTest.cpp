#include "tests/editor/cli/RunWeaver.h"

#include <sys/resource.h>

using namespace weaver::test;

namespace {

const char* const kHall = "every-piece.level.json every-piece.replays/hall.replay.json";

std::string hallReplay()
{
    return bytesOf(sourcePath("tests/samples/v1/every-piece.replays/hall.replay.json"));
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void eachCommandHasHelp()
    {
        const WeaverFolder folder;
        for (const char* command : {"info", "convert", "replay", "check", "schema"}) {
            QVERIFY_HAS(folder.run("--help").out, command);
            const WeaverRun help = folder.run(command + QString{" --help"});
            QCOMPARE(help.status, 0);
            QVERIFY_HAS(help.out, "--json");
        }
    }

    void aWrongCallIsStatusTwoAndOneJsonObject()
    {
        const WeaverFolder folder;
        for (const auto& [words, message] : {std::pair{"", "a command is needed"},
                                             {"chek x", "did you mean `check`?"},
                                             {"info", "LEVEL is required"},
                                             {"info relay.txt more", "one argument too many"},
                                             {"check . --jbos 2", "did you mean `--jobs`?"},
                                             {"check . --jobs 0", "from 1 to 1024"},
                                             {"check . --part 3/2", "I from 1 to N"},
                                             {"check . --part 1", "I/N"},
                                             {"check --junit new.txt .", "ends in .xml"},
                                             {"convert relay.txt", "--out is required"},
                                             {"convert relay.txt --out a.png", "which form"},
                                             {"convert relay.txt --out pack.json", "which form"},
                                             {"convert relay.txt --out a.png", "end it in .level.json"},
                                             {"convert relay.txt --out no/a.txt", "no folder"},
                                             {"info gone.txt", "gone.txt: no such file"},
                                             {"replay every-piece.level.json pack.json", "not a replay"}}) {
            const WeaverRun plain = folder.run(words);
            QCOMPARE(plain.status, 2);
            QCOMPARE(plain.out, "");
            QVERIFY_HAS(plain.err, message);
            const WeaverRun json = folder.run(words + QString{" --json"});
            QCOMPARE(json.status, 2);
            QVERIFY_HAS(json.json()["error"].toString().toStdString(), message);
        }
    }

    void aBrokenFileIsNamedWithItsPlaceAndNothingIsWritten()
    {
        const WeaverFolder folder;
        folder.write("关卡.level.json",
                     replaced(bytesOf(folder.path("every-piece.level.json")), "\"platform", "\"platfrom"));
        const std::string before = bytesOf(folder.path("relay.txt"));
        const WeaverRun run = folder.run("convert 关卡.level.json --out relay.txt --json");
        QCOMPARE(run.status, 2);
        QCOMPARE(run.err,
                 "关卡.level.json:11:30: entity `bridge`: no type `platfrom`; did you mean `platform`?\n");
        QCOMPARE(run.json()["line"].toInt(), 11);
        QCOMPARE(bytesOf(folder.path("relay.txt")), before);
    }

    void infoFillsInSizes()
    {
        const WeaverFolder folder;
        const QJsonObject info = folder.run("info relay.txt --json").json();
        QCOMPARE(info["name"].toString(), "Relay");
        QCOMPARE(info["size"].toArray(), (QJsonArray{18, 6}));
        QCOMPARE(info["entities"][0].toObject(),
                 (QJsonObject{{"id", "aria"}, {"type", "aria"}, {"x", 2}, {"y", 4}, {"w", 1}, {"h", 1}}));
        QVERIFY_HAS(folder.run("info relay.txt").out, "18 x 6 tiles");
    }

    void aDesignersTextCannotSteerTheTerminal()
    {
        const WeaverFolder folder;
        folder.write("a.txt", "name: \x1b[2J\n@");
        QVERIFY_HAS(folder.run("info a.txt").out, "\\x1b[2J");
    }

    void convertGoesThereAndBack()
    {
        const WeaverFolder folder;
        QCOMPARE(folder.run("convert relay.txt --out ž.level.json").status, 0);
        const WeaverRun back = folder.run("convert ž.level.json --out back.txt --json");
        QCOMPARE(back.json()["losses"], QJsonValue{QJsonArray{}});
        QCOMPARE(bytesOf(folder.path("back.txt")), bytesOf(folder.path("relay.txt")));

        const WeaverRun lossy = folder.run("convert every-piece.level.json --out lossy.txt");
        QCOMPARE(lossy.status, 0);
        QVERIFY_HAS(lossy.out,
                    "a diagram cannot hold the type `moving_platform`, which is left out (`lift`)");
    }

    void outputThatCannotBeWrittenIsStatusTwo()
    {
        const WeaverFolder folder;
        const auto old = folder.write("old.level.json", "old");
        const auto files = folder.fileCount();
        for (const QString& words :
             QStringList{"convert relay.txt --out old.level.json --force", "info relay.txt --json"}) {
            QProcess process;
            process.setChildProcessModifier([] {
                const rlimit small{100, 100};
                setrlimit(RLIMIT_FSIZE, &small);
            });
            process.setStandardOutputFile(QString::fromStdString(folder.path("output").string()));
            folder.start(process, WeaverFolder::program(), QProcess::splitCommand(words));
            const WeaverRun run = WeaverFolder::finish(process);
            QCOMPARE(run.status, 2);
            QVERIFY_HAS(run.err, "cannot be written");
        }
        QCOMPARE(bytesOf(old), "old");
        QCOMPARE(folder.fileCount(), files + 1);
    }

    void replayReportsTheLastState()
    {
        const WeaverFolder folder;
        const WeaverRun run = folder.run(QString{"replay --json "} + kHall);
        QCOMPARE(run.status, 0);
        QVERIFY_HAS(
            run.out,
            R"({"outcome": "win", "ticks": 125, "hearts": 2, "keys": 0, "shards": 1, "world": "normal", )"
            R"("active": "shadow", "actors": {"aria": {"x": 8.5, "y": 10}, "shadow": {"x": 29.698785, "y": 10}}, )"
            R"("ghosts": [], "open": ["hall"], "hash": "8c79cc80f915112f", "levelChanged": false, "firstDrift": null, "driftField": null, )"
            R"("missed": [], "events": [{"tick": )");
        QVERIFY_HAS(folder.run(QString{"replay "} + kHall).out, "won at tick 125");

        const QList<QByteArray> lines =
            QByteArray::fromStdString(folder.run(QString{"replay --trace "} + kHall).out)
                .trimmed()
                .split('\n');
        QCOMPARE(lines.size(), 125);
        QCOMPARE(QJsonDocument::fromJson(lines.first())["ticks"].toInt(), 1);
        QCOMPARE(lines.last().toStdString() + '\n', run.out);
    }

    void replayFailsOnAnUnmetExpectationOrADrift()
    {
        const WeaverFolder folder;
        const auto play = [&](const std::string& replay) {
            folder.write("a.replay.json", replay);
            return folder.run("replay every-piece.level.json a.replay.json --json");
        };
        QCOMPARE(play(replaced(hallReplay(), "\"win\"", "\"lose\"")).status, 1);
        QCOMPARE(play(replaced(hallReplay(), "midway", "gone")).status, 1);
        const std::string drifting = replaced(hallReplay(), "120 7", "120 8");
        QCOMPARE(play(drifting).status, 1);
        QCOMPARE(play(drifting).json()["firstDrift"].toInt(), 120);
        // On an edited level the hashes prove nothing, so it is judged by its outcome.
        QCOMPARE(play(replaced(drifting, "e84a", "ffff")).status, 0);
    }

    void aDriftIsNamedByItsTickAndField()
    {
        const WeaverFolder folder;
        folder.write("run.txt", "name: Run\n#.@.........>#\n##############\n");
        folder.write("typed.json",
                     R"({"format": "weaver-replay", "version": 1, "inputs": ["25 right", "9", "40 right"]})");
        QCOMPARE(folder.run("replay run.txt typed.json --out run.replays/a.replay.json").status, 0);
        QCOMPARE(folder.run("check run.txt").status, 0);
        const std::string recorded = bytesOf(folder.path("run.replays/a.replay.json"));

        folder.write("run.replays/a.replay.json",
                     replaced(recorded, "25 right", "25 right\", \"1 left jump"));
        const WeaverRun checked = folder.run("check run.txt");
        QCOMPARE(checked.status, 1);
        QVERIFY_HAS(checked.out, "at tick 26, where `aria.y` is");
        const QJsonObject played = folder.run("replay run.txt run.replays/a.replay.json --json").json();
        QVERIFY(played["firstDrift"] == 26 && played["driftField"] == "aria.y");

        folder.write("cut.json", replaced(recorded, "40 right", "4 right"));
        QVERIFY_HAS(folder.run("replay run.txt cut.json").err, "were its inputs cut?");
        folder.write("torn.json", replaced(recorded, "14400 ", "1*x 14400 "));
        QVERIFY_HAS(folder.run("replay run.txt torn.json").err, "`1*x`, which is neither");
        folder.write("whole.json", recorded);
        QVERIFY_HAS(folder.run("replay relay.txt whole.json").out, "recorded on another level, `Run`");
    }

    void aBugReportIsGivenAlone()
    {
        const WeaverFolder folder;
        const WeaverRun alone = folder.run("replay stuck.report.json");
        QCOMPARE(alone.status, 0);
        QVERIFY_HAS(alone.out, "note at tick 90: The gate shut on me");
        std::filesystem::copy(folder.path("stuck.report.json"), folder.path("renamed.json"));
        QCOMPARE(folder.run("replay renamed.json --json").json()["ticks"].toInt(), 90);
        QVERIFY_HAS(folder.run("replay stuck.report.json relay.replays/typed.replay.json").err,
                    "give it alone");
        QCOMPARE(folder.run("replay relay.txt").status, 2);
    }

    void aGermanLocaleChangesNoByte()
    {
        const WeaverFolder folder;
        const QString locales = QString::fromStdString(folder.path().string());
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", locales + "/de_DE.UTF-8"}), 0);
        const QStringList german{"LOCPATH=" + locales, "LC_ALL=de_DE.UTF-8"};
        QProcess proof;
        folder.start(proof, "/usr/bin/printf", {"%.1f", "1"}, german);
        QCOMPARE(WeaverFolder::finish(proof).out, "1,0");

        for (const QString& words :
             QStringList{"info every-piece.level.json --json", "check . --json", QString{"replay "} + kHall,
                         "convert every-piece.level.json --out again.json"}) {
            const std::string plain = folder.run(words).out;
            QVERIFY(!plain.empty());
            QCOMPARE(folder.run(words, german).out, plain);
        }
        QCOMPARE(bytesOf(folder.path("again.json")), bytesOf(folder.path("every-piece.level.json")));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
