#include "tests/editor/cli/RunWeaver.h"

#include <QStandardPaths>
#include <QTest>

using namespace weaver::test;

namespace {

constexpr std::string_view kHeld = "#################\n#@&..aa.....A..>#\n#################\n";
constexpr std::string_view kLost = "#################\n#@&.........A..>#\n#################\n";

bool has(const std::string& text, std::string_view part)
{
    return text.find(part) != std::string::npos;
}

/// Runs a line of the shell in the folder, with `weaver` on its path and no settings of the user's.
WeaverRun shell(const WeaverFolder& folder, const QString& line)
{
    QProcess process;
    folder.start(process, "/bin/bash", {"-ec", line},
                 {"PATH=" + QString::fromStdString(programPath("weaver").parent_path().string()) + ':' +
                      qEnvironmentVariable("PATH"),
                  "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1"});
    return WeaverFolder::finish(process);
}

} // namespace

class DiffCommandTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheIdsAndBothVerdicts()
    {
        const WeaverFolder folder;
        folder.write("a.txt", kHeld);
        folder.write("b.txt", kLost);
        const WeaverRun run = folder.run("diff a.txt b.txt --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["removed"].toArray(), QJsonArray{"plate-5-1"});
        QVERIFY(run.json()["added"].isArray() && run.json()["changed"].toArray().isEmpty());
        QCOMPARE(run.json()["before"].toObject()["verdict"].toString(), "solved");
        QCOMPARE(run.json()["after"].toObject()["verdict"].toString(), "unsolvable");
        QCOMPARE(folder.run("diff a.txt b.txt --json --jobs 1").out,
                 folder.run("diff a.txt b.txt --json --jobs 5").out);
        QVERIFY(folder.run("diff /dev/null a.txt --json").json()["before"].isNull());
        QVERIFY(has(shell(folder, "weaver diff <(cat a.txt) a.txt").out, "no change"));
    }

    void refusesWhatItCannotReadOrWrite()
    {
        const WeaverFolder folder;
        folder.write("a.txt", kHeld);
        folder.write("bad.level.json", "{\n<<<<<<< HEAD\n}");
        folder.write("notes.md", "Mine.");
        for (const char* words : {"diff a.txt", "diff a.txt gone.txt", "diff a.txt a.txt --out notes.md",
                                  "diff a.txt a.txt --out x.jpg", "diff a.txt a.txt --out a.txt --force"})
            QVERIFY2(folder.run(words).status == 2, words);
        QVERIFY(folder.run("diff a.txt bad.level.json").err.starts_with("bad.level.json:2:"));
    }

    void writesMarkdownInWhichNamesStayText()
    {
        const WeaverFolder folder;
        folder.write("a.txt", kHeld);
        folder.write("b.txt", "name: <b>*x*|\n" + std::string{kLost});
        for (int time = 0; time < 2; ++time)
            QCOMPARE(folder.run("diff a.txt b.txt --out pr.md").status, 0);
        QVERIFY(std::filesystem::file_size(folder.path("pr.png")) > 1000);
        const std::string text = folder.run("diff a.txt b.txt --markdown --out pr.png").out;
        QCOMPARE(shell(folder, "cat pr.md").out, text);
        QVERIFY(has(text, "| Verdict | solved | **unsolvable** (worse) |") && has(text, "](pr.png)"));
        QVERIFY(!has(text, "<b>") && !has(text, "*x*"));
    }

    void aNameMentionsNobodyInAPullRequest()
    {
        const WeaverFolder folder;
        folder.write("a.txt", kHeld);
        folder.write("b.txt",
                     "name: For @all no#12 :key: https://www.example.invalid\n" + std::string{kHeld});
        const std::string text = folder.run("diff a.txt b.txt --markdown").out;
        QVERIFY2(has(text, "For @<!-- -->all"), text.c_str());
        for (const char* part : {"@all", "#12", ":key:", "://", "www."})
            QVERIFY2(!has(text, part), part);
    }

    void worksUnderGit()
    {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed");
        const WeaverFolder folder;
        folder.write("game/a.txt", kHeld);
        folder.write("game/broken.txt", kHeld);
        folder.write("game/gone.txt", "#@.>#\n#####\n");
        QCOMPARE(shell(folder,
                       "cd game; git init -q; weaver solve a.txt --out a.replays/win.replay.json; git add .;"
                       "git -c user.name=Test -c user.email=test@example.invalid commit -qm First")
                     .status,
                 0);
        folder.write("game/a.txt", kLost);
        folder.write("game/broken.txt", "{");
        folder.write("game/new.txt", "#&.....*....>#\n##############\n");
        QCOMPARE(shell(folder, "cd game; rm gone.txt; git add .; echo >> a.txt").status, 0);
        for (const QString way :
             {"git -c diff.external='weaver diff' diff", "git difftool -y -x 'weaver diff'"}) {
            const WeaverRun run = shell(folder, "cd game; " + way + " --cached");
            QVERIFY2(run.status == 0, run.err.c_str());
            for (const char* part :
                 {"a.txt: 1 piece removed", "1 of 1 pass", "0 of 1 pass",
                  "broken.txt (new):1:", "gone.txt: the level is deleted", "new.txt: a new level"})
                QVERIFY2(has(run.out, part), (part + (" in " + run.out)).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(DiffCommandTest)
#include "DiffCommandTest.moc"
