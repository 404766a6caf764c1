#include "shared/format/HintsJson.h"
#include "tests/editor/cli/RunWeaver.h"

#include <QDir>

#include <cmath>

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
            "rooms": [{"name": "Porch", "why": "secret", "needs": {"odd": "secret"}}],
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

/// Levels that are quick to prove, and a pack that lists some of them.
struct SmallPack : WeaverFolder {
    SmallPack()
    {
        write("p/walk.txt", "name: <b>Walk|*\n#####\n#@.>#\n#####\n");
        write("p/hop.txt",
              "name: Hop\n#..............#\n#..............#\n#..............#\n#..............#\n"
              "#@.......^...>.#\n################\n");
        write("p/shut.txt", "name: Shut\n#####\n#@#>#\n#####\n");
        list(R"("walk.txt", "hop.txt")");
    }

    void list(const std::string& levels) const
    {
        write("p/pack.json",
              R"({"format": "weaver-pack", "version": 1, "name": "# Mine", "levels": [)" + levels + "]}");
    }

    QString namesIn(const char* folder) const
    {
        return QDir{QString::fromStdString(path(folder).string())}.entryList(QDir::Files).join(' ');
    }
};

QStringList textsOf(const QJsonValue& list)
{
    return list.toVariant().toStringList();
}

} // namespace

class PackCommandsTest : public QObject {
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
        for (const char* kept : {"Gift", "Dawn", "Go right", "Porch", "b.level.json"})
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

    void eachRoomGetsAKindRouteThoughNoWinIsStored()
    {
        const SmallPack folder;
        folder.write("p/vault.level.json", bytesOf(sourcePath("tests/samples/v2/vault.level.json")));
        folder.list(R"("hop.txt", "vault.level.json")");
        const WeaverRun run = folder.run("export p --out gift");
        QVERIFY2(run.status == 0, (run.out + run.err).c_str());
        QCOMPARE(folder.run("export p --out again --jobs 1").status, 0);
        for (const std::string name : {"hop", "vault"}) {
            const std::string text = bytesOf(folder.path("gift/" + name + ".hints.json"));
            QCOMPARE(text, bytesOf(folder.path("again/" + name + ".hints.json")));
            const weaver::LevelHints hints = weaver::parseHints(text, name).value();
            const weaver::World world{shippedLevel(folder.path("gift/" + name + ".level.json"))};
            QVERIFY(weaver::winTimeOf(world, hints) > 0);
            QCOMPARE(hints.routes.size(), world.level().properties().rooms.size() + 1);
            for (const weaver::Replay& route : hints.routes) {
                folder.write("route.replay.json", weaver::formatReplay(route));
                QCOMPARE(folder.run(QString{"slack gift/%1.level.json route.replay.json"}.arg(name.c_str()))
                             .status,
                         0);
            }
        }
        // The first release refuses version 2, and can play these rooms.
        QVERIFY_HAS(bytesOf(folder.path("gift/vault.level.json")), R"("version": 1)");
    }

    void withHintsOffOnlyTheTimeForParIsWritten()
    {
        const NotedPack folder;
        folder.write("p/a.level.json", replaced(bytesOf(folder.path("p/a.level.json")), R"("needs": {)",
                                                R"("needs": {"uses": ["aria"], )"));
        folder.write("p/pack.json",
                     replaced(bytesOf(folder.path("p/pack.json")), "{", R"({"hints": false,)"));
        QCOMPARE(folder.run("export p --out gift").status, 0);
        const weaver::LevelHints hints =
            weaver::parseHints(bytesOf(folder.path("gift/a.hints.json")), "a").value();
        QVERIFY(hints.routes.empty() && hints.winTime > 0);
        const weaver::Level level = shippedLevel(folder.path("gift/a.level.json"));
        QVERIFY(!level.properties().hints && level.properties().rooms.front().needs.uses.empty());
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

    void anExportReplacesItsOwnFilesAndNoOthers()
    {
        const SmallPack folder;
        QCOMPARE(folder.run("export p --out gift").status, 0);
        folder.write("gift/README", "Have fun");
        folder.write("gift/extra.level.json", bytesOf(folder.path("gift/hop.level.json")));
        folder.write("p/walk.txt", "name: Stroll\n#####\n#>.@#\n#####\n");
        folder.list(R"("walk.txt")");
        const WeaverRun again = folder.run("export p --out gift/");
        QVERIFY2(again.status == 0, again.err.c_str());
        QCOMPARE(folder.namesIn("gift"), "extra.level.json pack.json README walk.hints.json walk.level.json");
        QVERIFY_HAS(bytesOf(folder.path("gift/walk.level.json")), "Stroll");

        // A name that an export once used is no longer its own.
        folder.write("gift/hop.level.json", "mine");
        folder.list(R"("walk.txt", "hop.txt")");
        QVERIFY_HAS(folder.run("export p --out gift").err, "hop.level.json: the folder is in use");
        QCOMPARE(bytesOf(folder.path("gift/hop.level.json")), "mine");
        QVERIFY_HAS(folder.run("export gift --out gift --force").err, "would replace the input");
    }

    void anExportedFileThatWasChangedIsKept()
    {
        const SmallPack folder;
        QCOMPARE(folder.run("export p --out gift").status, 0);
        const std::string edited = bytesOf(folder.path("gift/hop.level.json")) + "// mended here\n";
        folder.write("gift/hop.level.json", edited);
        const WeaverRun refused = folder.run("export p --out gift");
        QCOMPARE(refused.status, 2);
        QVERIFY_HAS(refused.err, "hop.level.json: this file has been changed since it was exported");
        folder.list(R"("walk.txt")");
        QCOMPARE(folder.run("export p --out gift --force").status, 0);
        QCOMPARE(bytesOf(folder.path("gift/hop.level.json")), edited);
    }

    void aPacksReportMeasuresEachLevelAndLeavesTheUnknownUnknown()
    {
        const SmallPack folder;
        folder.list(
            R"({"file": "walk.txt", "act": "Up"}, "hop.txt", {"file": "hop.txt", "act": "Down"}, "walk.txt",
                       {"file": "shut.txt", "act": "Broken"}, "gone.txt")");
        const WeaverRun run = folder.run("report p/pack.json --out r.md --json");
        QVERIFY2(run.status == 0, run.err.c_str());
        const QJsonObject report = run.json();
        const QJsonValue levels = report["levels"];
        QCOMPARE(textsOf(levels[0]["firstUses"]), QStringList{"aria"});
        QCOMPARE(textsOf(levels[1]["firstUses"]), (QStringList{"spikes", "jump"}));
        QCOMPARE(textsOf(levels[2]["firstUses"]), QStringList{});
        QCOMPARE(levels[1]["verdict"].toString(), "solved");
        QVERIFY(levels[1]["ticks"].toInt() > levels[0]["ticks"].toInt());

        const QJsonArray decisions = folder.run("slack p/hop.txt --json").json().value("decisions").toArray();
        const auto weightOf = [](const QJsonValue& one) {
            return one["bar"].toDouble() / one["window"].toDouble();
        };
        double sum = 0;
        double most = 0;
        for (const QJsonValue decision : decisions) {
            sum += weightOf(decision);
            most = std::max(most, weightOf(decision));
        }
        QCOMPARE(levels[1]["difficulty"].toDouble(), std::round(sum * 10) / 10);
        QCOMPARE(weightOf(levels[1]["narrowest"]), most);

        QCOMPARE(levels[4]["verdict"].toString(), "unsolvable");
        QCOMPARE(levels[5]["check"].toString(), "unreadable");
        for (const char* field : {"difficulty", "narrowest", "ticks"})
            QVERIFY(levels[4][field].isNull() && levels[5][field].isNull());
        QCOMPARE(report["missing"].toArray().size(), 2);
        QCOMPARE(report["acts"][0]["rises"], true);
        QCOMPARE(report["acts"][1]["falls"], QJsonArray{4});
        QVERIFY(report["acts"][2]["rises"].isNull());

        const std::string text = bytesOf(folder.path("r.md"));
        for (const char* part : {"# \\# Mine\n", "&lt;b&gt;Walk\\|\\*", "| Down | 3–4 | falls at 4 |",
                                 "| Spikes | 2, Hop | 3 |", "![Level 5](r-level-5.png)", "*unknown*"})
            QVERIFY_HAS(text, part);
        QCOMPARE(report["pictures"].toArray().size(), 6);
        for (const QString& picture : textsOf(report["pictures"]))
            QVERIFY(bytesOf(folder.path(picture.toStdString())).starts_with("\x89PNG"));
    }

    void aPacksReportIsWrittenAgainOrPrinted()
    {
        const SmallPack folder;
        folder.write("out/r-level-9.png", "an artist's");
        QVERIFY_HAS(folder.run("report p --out out/r.md").err, "in the way");
        std::filesystem::remove(folder.path("out/r-level-9.png"));
        QCOMPARE(folder.run("report p --out out/r.md").status, 0);
        folder.list(R"("walk.txt")");
        QCOMPARE(folder.run("report p --out out/r.md").status, 0);
        QCOMPARE(folder.namesIn("out"), "r-difficulty.png r-level-1.png r.md");

        QVERIFY_HAS(folder.run("report p").out, "| Solved");
        QCOMPARE(folder.run("report p --json").json()["name"].toString(), "# Mine");
        QVERIFY_HAS(folder.run("report p --out p/pack.json --force").err, "would replace the input");
        QVERIFY_HAS(folder.run("report out").err, "pack.json: no such file");
        QVERIFY_HAS(folder.run("report p/walk.txt").err, "--out is required");
    }

    void aPacksReportFindsTheIdeasInStoredWins()
    {
        const SmallPack folder;
        for (const std::string name : {"first-echo", "a-step-up", "let-go"})
            for (const char* ending : {".level.json", ".replays"})
                std::filesystem::copy(sourcePath("levels/echoes/" + name + ending),
                                      folder.path("p/" + name + ending));
        folder.list(R"("first-echo.level.json", "a-step-up.level.json", "let-go.level.json")");
        const QJsonValue levels = folder.run("report p --json --budget 3000000").json().value("levels");
        QCOMPARE(textsOf(levels[0]["firstUses"]),
                 (QStringList{"light", "plate", "door", "checkpoint", "cast", "ghost_on_plate"}));
        QVERIFY(textsOf(levels[1]["firstUses"]).contains("ghost_step"));
        // The wins of its later rooms have starts of their own, and no search finds routes as easy.
        QVERIFY(textsOf(levels[2]["firstUses"]).contains("door_floor"));
        QVERIFY(levels[2]["narrowest"]["window"].toInt() >= levels[2]["narrowest"]["bar"].toInt(1000));
    }

    void theCheckPassesOverRemovedLevels()
    {
        const SmallPack folder;
        std::filesystem::create_directories(folder.path("p/.removed/1"));
        std::filesystem::rename(folder.path("p/shut.txt"), folder.path("p/.removed/1/shut.txt"));
        const WeaverRun run = folder.run("check p --json");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.find("skipped-file") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(PackCommandsTest)
#include "PackCommandsTest.moc"
