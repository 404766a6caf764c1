#include "tests/editor/cli/RunWeaver.h"

using namespace weaver::test;

namespace {

/// A pack whose every place for a designer's words holds the word "secret".
struct NotedPack : WeaverFolder {
    NotedPack()
    {
        write("p/pack.json",
              R"({"format": "weaver-pack", "version": 1, "name": "Gift", "todo": "secret", // secret
            "levels": [{"file": "a.level.json", "act": "Dawn", "why": "secret"}, "b.txt"]})");
        write("p/a.level.json",
              R"({"format": "weaver-level", "version": 1, "name": "A", "size": [12, 6], // secret
            "$schema": "/secret/schema.json", "rules": {"hearts": 3, "odd": "secret"},
            "intent": {"rationale": "secret", "waivers": [{"rule": "open-boundary", "reason": "secret"}]},
            "rooms": [{"name": "secret", "needs": {"odd": "secret"}}],
            "patterns": [ /* secret */
                {"id": "dust", "pattern": "scatter", "item": {"type": "shard", "note": "secret", "odd": "secret"},
                 "count": 3, "origin": [5, 3], "radius": 1.5, "note": "secret", "odd": "secret"}],
            "entities": [
                // secret
                {"id": "aria", "type": "aria", "x": 1, "y": 4, "note": "secret", "odd": "secret"},
                {"id": "floor", "type": "platform", "x": 0, "y": 5, "w": 12}, // secret
                {"id": "hint", "type": "sign", "x": 3, "y": 4, "text": "Go right"},
                {"id": "goal", "type": "goal", "x": 9, "y": 4}]})");
        write("p/a.replays/secret.replay.json",
              R"({"format": "weaver-replay", "version": 1, "expect": "win", "inputs": ["90 right"]})");
        write("p/b.txt", "// a secret remark\n#...#\n#...#\n#...#\n#...#\n#@.>#\n#####\n");
    }
};

} // namespace

class ExportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayersPackHoldsOnlyWhatPlayNeeds()
    {
        const NotedPack folder;
        const WeaverRun run = folder.run("export p --out gift --json");
        QVERIFY2(run.status == 0, (run.out + run.err).c_str());
        QCOMPARE(run.json()["out"].toString(), "gift");
        std::string all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path("gift")})
            all += entry.path().filename().string() + bytesOf(entry.path());
        QVERIFY2(all.find("secret") == std::string::npos, all.c_str());
        for (const char* kept : {"Gift", "Dawn", "Go right", "b.level.json"})
            QVERIFY_HAS(all, kept);
    }

    void itListsWhatCheckLists()
    {
        const NotedPack folder;
        QCOMPARE(folder.run("export p/pack.json --out gift --json").json()["findings"],
                 folder.run("check p/pack.json --json").json()["findings"]);
    }

    void itPlaysTheSame()
    {
        const NotedPack folder;
        QCOMPARE(folder.run("export p/pack.json --out gift").status, 0);
        for (const QString call : {"info %1/a.level.json --json",
                                   "replay %1/a.level.json p/a.replays/secret.replay.json --json"}) {
            const QString hash = folder.run(call.arg("p")).json()["hash"].toString();
            QCOMPARE(hash.size(), 16);
            QCOMPARE(folder.run(call.arg("gift")).json()["hash"].toString(), hash);
        }
    }

    void aPackThatFailsItsCheckIsNotWritten()
    {
        const NotedPack folder;
        folder.write("p/b.txt", "#######\n#@.#.>#\n#######\n");
        const WeaverRun run = folder.run("export p --out gift");
        QCOMPARE(run.status, 1);
        QVERIFY_HAS(run.out + run.err, "b.txt");
        QVERIFY(!std::filesystem::exists(folder.path("gift")));
    }
};

QTEST_GUILESS_MAIN(ExportCommandTest)
#include "ExportCommandTest.moc"
