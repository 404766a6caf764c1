#include "tests/editor/cli/RunWeaver.h"

#include <QJsonArray>

using namespace weaver::test;
namespace fs = std::filesystem;

namespace {

constexpr auto kWin = "let-go.replays/win.replay.json";

/// Copies Let Go into the folder, with its first plate at that x.
void addLetGo(const WeaverFolder& folder, std::string_view x)
{
    fs::copy(sourcePath("levels/echoes/let-go.replays"), folder.path("let-go.replays"));
    const std::string level = bytesOf(sourcePath("levels/echoes/let-go.level.json"));
    folder.write("old.json", level);
    folder.write("let-go.level.json",
                 replaced(level, R"("plate", "x": 4,)", R"("plate", "x": )" + std::string{x} + ','));
}

std::ptrdiff_t countOf(const QJsonArray& objects, const char* key, const char* value)
{
    return std::count_if(objects.begin(), objects.end(),
                         [&](const QJsonValue& one) { return one[key] == value; });
}

std::ptrdiff_t countOf(const WeaverRun& run, const char* result)
{
    return countOf(run.json()["replays"].toArray(), "result", result);
}

} // namespace

class RefitCommandTest : public QObject {
    Q_OBJECT

private slots:
    void reportsAndWritesOnlyWhenAsked()
    {
        const WeaverFolder folder;
        addLetGo(folder, "2");
        const std::string win = bytesOf(folder.path(kWin));
        const WeaverRun told = folder.run("refit let-go.level.json --json");
        QVERIFY(told.status == 0 && countOf(told, "refitted") == 13 && countOf(told, "unchanged") == 6);
        QCOMPARE(countOf(told.json()["replays"].toArray(), "file", kWin), 1);
        QCOMPARE(folder.run("refit let-go.replays --json --jobs 1").out, told.out);
        QCOMPARE(bytesOf(folder.path(kWin)), win);

        QCOMPARE(countOf(folder.run(QString{"refit --write --json "} + kWin), "refitted"), 1);
        QCOMPARE(folder.run(QString{"replay let-go.level.json "} + kWin).status, 0);
        QVERIFY_HAS(folder.run("refit let-go.level.json --write").out, "7 unchanged, 12 refitted, 0 failed");
        QCOMPARE(countOf(folder.run("refit let-go.level.json --json"), "unchanged"), 19);
    }

    void leavesWhatCannotBeRefitted()
    {
        const WeaverFolder folder;
        addLetGo(folder, "6");
        const fs::path hammer = folder.path("let-go.replays/let-go-hammer.replay.json");
        const std::string was = bytesOf(hammer);
        const WeaverRun run = folder.run("refit let-go.level.json --write --json");
        QVERIFY(run.status == 1 && countOf(run, "failed") == 3 && countOf(run, "refitted") == 10);
        QCOMPARE(bytesOf(hammer), was);

        folder.write("let-go.replays/cut.replay.json", was.substr(0, 90));
        const WeaverRun broken = folder.run("refit let-go.level.json");
        QCOMPARE(broken.status, 2);
        QVERIFY_HAS(broken.out, "cut.replay.json: failed: it cannot be read");
        QCOMPARE(folder.run("refit nowhere.level.json").status, 2);
        QCOMPARE(folder.run("refit let-go.level.json relay.txt --from old.json").status, 2);
    }

    void listsEventsAndMissedRequirements()
    {
        const WeaverFolder folder;
        addLetGo(folder, "4");
        const QString words = "replay let-go.level.json let-go.replays/let-go.replay.json ";
        const QJsonArray events = folder.run(words + "--json").json()["events"].toArray();
        QVERIFY(countOf(events, "kind", "cast") == 3 && countOf(events, "kind", "ghost_dropped") == 1);
        QVERIFY(countOf(events, "piece", "go-plate") >= 4);
        const QByteArrayList lines =
            QByteArray::fromStdString(folder.run(words + "--trace").out).trimmed().split('\n');
        const auto eventsOn = [](const QByteArray& line) {
            return QJsonDocument::fromJson(line).object()["events"].toArray();
        };
        QVERIFY(eventsOn(lines[166]).isEmpty() && countOf(eventsOn(lines[167]), "kind", "cast") == 1);
        QCOMPARE(eventsOn(lines.last()), events);

        folder.write(kWin, replaced(bytesOf(folder.path(kWin)), R"("maxHurts": 0)", R"("maxTicks": 60)"));
        const WeaverRun slow = folder.run(QString{"replay --json let-go.level.json "} + kWin);
        QVERIFY(slow.status == 1 && slow.json()["missed"].toArray().size() == 1);
        QVERIFY_HAS(folder.run("check let-go.level.json --budget 0").out,
                    "`maxTicks` is 60 [failing-replay]");
    }

    void playsABugReportOnALevelAndKeepsIt()
    {
        const WeaverFolder folder;
        const QJsonObject alone = folder.run("replay stuck.report.json --json").json();
        const std::string report = bytesOf(folder.path("stuck.report.json"));
        folder.write("same.level.json", replaced(report, "weaver-bug-report", "weaver-level"));
        const QJsonObject onLevel = folder.run("replay same.level.json stuck.report.json --json").json();
        QVERIFY(onLevel["hash"] == alone["hash"] && onLevel["reported"]["same"] == true);
        QVERIFY(!fs::exists(folder.path("same.replays")));

        QVERIFY_HAS(folder.run("replay same.level.json stuck.report.json --keep").out,
                    "kept as same.replays/stuck.replay.json");
        QVERIFY_HAS(folder.run("replay same.level.json stuck.report.json --keep").out, "it is kept already");
        folder.write("same.replays/stuck.replay.json", "another");
        QVERIFY_HAS(folder.run("replay same.level.json stuck.report.json --keep").out, "stuck-2.replay.json");
        QCOMPARE(bytesOf(folder.path("stuck.report.json")), report);
        QCOMPARE(folder.run("replay stuck.report.json --keep").status, 2);
    }
};

QTEST_GUILESS_MAIN(RefitCommandTest)
#include "RefitCommandTest.moc"
