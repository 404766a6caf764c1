#include "tests/editor/cli/RunWeaver.h"

#include <QXmlStreamReader>

using namespace weaver::test;

namespace {

/// "severity rule" for each finding.
QStringList rulesIn(const WeaverRun& run)
{
    QStringList rules;
    for (const QJsonValue finding : run.json()["findings"].toArray())
        rules.append(finding["severity"].toString() + ' ' + finding["rule"].toString());
    return rules;
}

/// The samples in which the audit finds nothing.
struct CleanFolder : WeaverFolder {
    CleanFolder() { std::filesystem::remove(path("every-pattern.level.json")); }
};

std::string replayOf(const std::string& members)
{
    return R"({"format": "weaver-replay", "version": 1, )" + members + "}";
}

} // namespace

class CheckCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsCheckedOnceHoweverItIsNamed()
    {
        const CleanFolder folder;
        for (const char* paths :
             {".", "pack.json", "relay.txt every-piece.level.json", "./relay.txt . pack.json"}) {
            const WeaverRun run = folder.run(QString{"check "} + paths);
            QCOMPARE(run.status, 0);
            QCOMPARE(run.out, "2 levels, 3 replays: 0 errors, 0 warnings\n");
            QCOMPARE(run.err, "");
        }
    }

    void anErrorFailsAndAWarningDoesNot()
    {
        const CleanFolder folder;
        folder.write("a.level.json", replaced(bytesOf(folder.path("every-piece.level.json")), "\"latch\"",
                                              R"("lacth": true, "latch")"));
        const WeaverRun warned = folder.run("check a.level.json --json");
        QCOMPARE(warned.status, 0);
        QCOMPARE(rulesIn(warned), QStringList{"warning unknown-field"});
        QCOMPARE(warned.json()["findings"][0]["entities"].toArray(), QJsonArray{"plate"});

        folder.write("b.txt", ".@.\n###");
        const WeaverRun failed = folder.run("check b.txt --json");
        QCOMPARE(failed.status, 1);
        QCOMPARE(rulesIn(failed),
                 (QStringList{"error no-goal", "warning open-boundary", "warning open-boundary"}));
    }

    void aWaivedFindingIsShownWithItsReasonAndDoesNotFail()
    {
        const CleanFolder folder;
        const std::string sealed = replaced(bytesOf(folder.path("every-piece.level.json")),
                                            R"("goal", "x": 30, "y": 9)", R"("goal", "x": 30, "y": -9)");
        folder.write("a.level.json", sealed);
        const WeaverRun failed = folder.run("check a.level.json --json");
        QCOMPARE(failed.status, 1);
        QCOMPARE(rulesIn(failed), (QStringList{"error sealed-goal", "warning floating"}));

        const std::string intent = R"("intent": {"waivers": [{"rule": "reach", "reason": "A showroom."}]}, )";
        folder.write("a.level.json", replaced(sealed, "\"rooms\"", intent + "\"rooms\""));
        const WeaverRun run = folder.run("check a.level.json --junit out.xml");
        QCOMPARE(run.status, 0);
        QVERIFY_HAS(run.out, "[sealed-goal] because: A showroom.");
        QVERIFY_HAS(run.out, "0 errors, 1 warning, 1 waived");
        QVERIFY_HAS(bytesOf(folder.path("out.xml")), "because: A showroom.");
        QCOMPARE(folder.run("check a.level.json --json").json()["waived"][0]["reason"].toString(),
                 "A showroom.");
    }

    void trapsAreSearchedForWithinTheBudget()
    {
        const CleanFolder folder;
        std::string pit = "#......#\n#......#\n#......#\n#.@...>#\n";
        for (int row = 0; row < 4; ++row)
            pit += "###..###\n";
        folder.write("pit.txt", pit + "########");
        QCOMPARE(rulesIn(folder.run("check pit.txt --json")), QStringList{"warning trap"});
        QCOMPARE(rulesIn(folder.run("check pit.txt --json --budget 0")), QStringList{"error unproved"});
    }

    void aStoredReplayIsPlayedAgainAfterAnEdit()
    {
        const CleanFolder folder;
        folder.write("relay.txt", replaced(bytesOf(folder.path("relay.txt")), "..a....A", "..a.#..A"));
        const WeaverRun run = folder.run("check relay.txt");
        QCOMPARE(run.status, 1);
        QVERIFY_HAS(run.out, "relay.replays/typed.replay.json: error: replay `typed.replay.json` ended at "
                             "tick 144, but must win");
    }

    void unreadableInputIsStatusTwoAndTheRestIsStillChecked()
    {
        const CleanFolder folder;
        folder.write("relay.replays/cut.replay.json", "{\"format\": ");
        folder.write("sub/broken.txt", "A title\n.@?\n###");
        folder.write("sub/pack.json", "[]");
        const WeaverRun run = folder.run("check . --json");
        QCOMPARE(run.status, 2);
        QCOMPARE(rulesIn(run), QStringList(3, "error unreadable"));
        QCOMPARE(run.json()["replays"].toInt(), 4);
        QVERIFY_HAS(run.err, "cut.replay.json:1:12: the file ends too early");

        std::filesystem::create_directory(folder.path("empty"));
        QCOMPARE(folder.run("check empty").status, 2);
        QCOMPARE(folder.run("check gone").status, 2);
    }

    void whatAFolderHoldsBesidesLevelsIsNamed()
    {
        const CleanFolder folder;
        folder.write("README.txt", "These are my levels.\n");
        folder.write("renamed.replays/a.replay.json", replayOf(R"("inputs": [])"));
        std::filesystem::create_directory_symlink(".", folder.path("loop"));
        const WeaverRun run = folder.run("check . --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(rulesIn(run), (QStringList{"note not-a-level", "warning stray-replays"}));

        std::filesystem::create_directory_symlink("..", folder.path("renamed.replays/up"));
        QVERIFY(rulesIn(folder.run("check renamed.replays --json")).contains("warning skipped-file"));
    }

    void anUnprovedLevelIsStatusThreeUnlessSomethingIsWorse()
    {
        const CleanFolder folder;
        folder.write("open.txt", "#.@..>#\n#######");
        QCOMPARE(folder.run("check open.txt").status, 0);
        QCOMPARE(folder.run("check open.txt --budget 0 --junit out.xml").status, 3);
        QVERIFY_HAS(bytesOf(folder.path("out.xml")), "<failure type=\"unproved\"");
        QCOMPARE(folder.run("check relay.txt --budget 0").status, 0);
        folder.write("shut.txt", ".@.\n###");
        QCOMPARE(folder.run("check open.txt shut.txt --budget 0").status, 1);
        QCOMPARE(folder.run("check open.txt shut.txt gone.txt --budget 0").status, 2);
    }

    void cheeseFailsAndASearchCutShortIsUndecided()
    {
        const CleanFolder folder;
        folder.write("a.level.json", bytesOf(sourcePath("tests/editor/check/cases/cheese.level.json")));
        QCOMPARE(folder.run("check a.level.json").status, 1);
        const WeaverRun cut = folder.run("cheese a.level.json --budget 10");
        QCOMPARE(cut.status, 3);
        QVERIFY_HAS(cut.out, "the budget cut short the search for cheese on 2 of 2 needs");

        const WeaverRun solved =
            folder.run("solve a.level.json --forbid swap --out a.replays/win.replay.json");
        QCOMPARE(solved.status, 0);
        QVERIFY_HAS(solved.out, "the route wins room `Gate` with no swap");
        const WeaverRun stored = folder.run("check a.level.json --budget 0");
        QVERIFY_HAS(stored.out, "wins room `Gate` with no swap [win-breaks-needs]");
        QVERIFY_HAS(stored.out, "a.level.json: the budget cut short the search for cheese");
    }

    void aDriftIsShownWithItsTickInEveryForm()
    {
        const CleanFolder folder;
        folder.write("a.txt", "##########\n#.@.....>#\n##########");
        folder.write("idle.json", replayOf(R"("expect": "lose", "inputs": ["10 right"])"));
        QCOMPARE(folder.run("replay a.txt idle.json --out a.replays/idle.replay.json").status, 0);
        folder.write("a.txt", "##########\n#..@....>#\n##########");
        const WeaverRun run = folder.run("check a.txt --json --junit out.xml");
        QCOMPARE(run.status, 0);
        QCOMPARE(rulesIn(run), QStringList{"warning drifted-replay"});
        const int tick =
            folder.run("replay a.txt a.replays/idle.replay.json --json").json()["firstDrift"].toInt(-1);
        QCOMPARE(run.json()["findings"][0]["tick"].toInt(-2), tick);
        QVERIFY_HAS(bytesOf(folder.path("out.xml")), "differs at tick " + std::to_string(tick));
        QVERIFY_HAS(folder.run("check a.txt").out, "differs at tick " + std::to_string(tick));
    }

    void aLinkToALevelHidesNoReplay()
    {
        const CleanFolder folder;
        const std::string failing = replayOf(R"("expect": "win", "inputs": ["5"])");
        folder.write("set/real.txt", "#######\n#.@..>#\n#######");
        folder.write("set/real.replays/short.replay.json", failing);
        for (const char* link : {"set/a.txt", "set/z.txt"})
            std::filesystem::create_symlink("real.txt", folder.path(link));
        for (const char* paths : {"set", "set/a.txt", "set/a.txt set/real.txt"})
            QCOMPARE(rulesIn(folder.run(QString{"check --json "} + paths)),
                     QStringList{"error failing-replay"});
        folder.write("set/z.replays/own.replay.json", failing);
        QVERIFY_HAS(folder.run("check set").out, "own.replay.json");
    }

    void noFileIsSkippedInSilence_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("finding");
        const QString empty = R"({"format": "weaver-level", "version": 1, "name": "Cave", "size": [9, 9],
            "entities": [{"id": "a", "type": "aria", "x": 1, "y": 1}]})";
        const QString replay = QString::fromStdString(replayOf(R"("inputs": [])"));
        const QString pack = R"({"format": "weaver-pack", "version": 1, "levels": ["pack.json"]})";
        QTest::newRow("a level as .json") << "cave.json" << empty << "error no-goal";
        QTest::newRow("a cut level as .json") << "cave.json" << empty.left(60) << "error unreadable";
        QTest::newRow("a misspelt format")
            << "cave.json" << QString{empty}.replace("-level", "-levle") << "error unreadable";
        QTest::newRow("a broken format")
            << "cave.json" << QString{empty}.replace("t\":", "t\"") << "error unreadable";
        QTest::newRow("JSON that is no text") << "cave.json" << empty + QChar{0} << "error unreadable";
        QTest::newRow("a broken diagram with a long comment")
            << "cave.txt" << "// the hall in which the light first learns to cast\n#0.?.>#\n#######"
            << "error unreadable";
        QTest::newRow("other JSON") << "cave.json" << "{}" << "note not-a-level";
        QTest::newRow("another ending") << "cave.level" << empty << "warning skipped-file";
        QTest::newRow("a diagram with none") << "cave" << "#@.>#\n#####" << "warning skipped-file";
        QTest::newRow("a hidden level") << ".cave.level.json" << empty << "warning skipped-file";
        QTest::newRow("a hidden .json") << ".cave.json" << empty << "warning skipped-file";
        QTest::newRow("a hidden diagram") << ".cave.txt" << "#@.>#\n#####" << "warning skipped-file";
        QTest::newRow("a hidden folder") << ".drafts/old/cave.level.json" << empty << "warning skipped-file";
        QTest::newRow("a Tiled map") << "cave.tmx" << "<map/>" << "note not-a-level";
        QTest::newRow("a pack that lists itself") << "pack.json" << pack << "error unreadable";
        QTest::newRow("a misnamed pack") << "act.json" << pack << "warning skipped-file";
        QTest::newRow("a loose replay") << "win.replay.json" << replay << "warning stray-replays";
        QTest::newRow("a misnamed replay") << "ok.replays/win.replay" << replay << "warning skipped-file";
        QTest::newRow("a hidden replay") << "ok.replays/.win.replay.json" << replay << "warning skipped-file";
        QTest::newRow("a nested replay")
            << "ok.replays/old/win.replay.json" << replay << "warning skipped-file";
        QTest::newRow("a file for a folder") << "ok.replays" << replay << "error unreadable";
    }

    void noFileIsSkippedInSilence()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, text);
        QFETCH(const QString, finding);
        const CleanFolder folder;
        folder.write("set/ok.txt", "#.@..>#\n#######");
        folder.write("set/cover.png", "\x89PNG");
        folder.write("set/" + file.toStdString(), text.toStdString());
        const WeaverRun run = folder.run("check set --json");
        QVERIFY2(rulesIn(run).contains(finding), run.out.c_str());
        QVERIFY(run.json()["skipped"].toArray().contains("set/cover.png"));
    }

    void jobsChangeNothingAndPartsMakeUpTheWhole()
    {
        const CleanFolder folder;
        for (std::size_t index = 0; index < 20; ++index) {
            const std::string name = "many/" + std::to_string(index);
            const std::string inputs = "[\"" + std::to_string(1 + index % 3 * 20000) + "\"]";
            folder.write(name + ".txt", ".@" + std::string(index, '.') + "A\n###");
            folder.write(name + ".replays/a.replay.json",
                         replayOf(R"("expect": "win", "inputs": )" + inputs));
        }
        const WeaverRun whole = folder.run("check many --json --jobs 1 --junit one.xml");
        QCOMPARE(whole.json()["levels"].toInt(), 20);
        for (const char* jobs : {"2", "7", "64"}) {
            QCOMPARE(folder.run(QString{"check many --json --junit more.xml --jobs "} + jobs).out, whole.out);
            QCOMPARE(bytesOf(folder.path("more.xml")), bytesOf(folder.path("one.xml")));
        }

        QVariantList unseen = whole.json()["findings"].toArray().toVariantList();
        for (const char* part : {"1/3", "2/3", "3/3"})
            for (const QJsonValue finding :
                 folder.run(QString{"check many --json --part "} + part).json()["findings"].toArray())
                QVERIFY(unseen.removeOne(finding.toVariant()));
        QVERIFY(unseen.isEmpty());
        QCOMPARE(folder.run("check relay.txt --part 2/2").status, 0);
    }

    void aDesignersTextStaysTextInJUnit()
    {
        const CleanFolder folder;
        const std::string level =
            replaced(bytesOf(folder.path("every-piece.level.json")), R"("switch", "x")", R"("sign", "x")");
        folder.write("<a&>.level.json", replaced(replaced(level, "switch", R"(</x>]]>\u0001\uffff\")"),
                                                 "\"y\": 9}", "\"y\": 10}"));
        QCOMPARE(folder.run("check . --junit out.xml").status, 1);

        QXmlStreamReader xml{QByteArray::fromStdString(bytesOf(folder.path("out.xml")))};
        QVERIFY(xml.readNextStartElement());
        QCOMPARE(xml.attributes().value("tests").toInt(), 6);
        QCOMPARE(xml.attributes().value("failures").toInt(), 1);
        const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY_HAS(text.toStdString(), "entity `</x>]]>\\x01?\"`");
    }

    void onATerminalItShowsProgressAndStopsAtCtrlC()
    {
        // Hundreds of days of play, so that it is still at work when the key comes.
        const CleanFolder folder;
        for (int index = 0; index < 300; ++index)
            folder.write("relay.replays/day" + std::to_string(index) + ".replay.json",
                         replayOf(R"("inputs": ["5184000"])"));
        QProcess terminal;
        folder.start(terminal, "/usr/bin/script",
                     {"-qec", "exec \"$WEAVER\" check relay.txt --junit out.xml", "/dev/null"},
                     {"WEAVER=" + WeaverFolder::program()});
        QByteArray shown;
        while (!shown.contains("checked 0 of 1 level") && terminal.waitForReadyRead(300000))
            shown += terminal.readAll();
        QVERIFY_HAS(shown.toStdString(), "checked 0 of 1 level");
        terminal.write("\x03");

        const WeaverRun run = WeaverFolder::finish(terminal);
        QCOMPARE(run.status, 130);
        QVERIFY_HAS(run.out, "stopped before it was done");
        QVERIFY(!std::filesystem::exists(folder.path("out.xml")));
    }
};

QTEST_GUILESS_MAIN(CheckCommandTest)
#include "CheckCommandTest.moc"
