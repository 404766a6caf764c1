#include "tests/editor/cli/RunWeaver.h"

#include <QRegularExpression>

using namespace weaver::test;
namespace fs = std::filesystem;

namespace {

/// Every id is generated, and it has a mistake for most kinds of message.
constexpr auto kUnnamedLevel =
    R"({"format": "weaver-level", "version": 1, "name": "Unnamed", "size": [40, 17],
"rooms": [{"name": "A", "to": "checkpoint-k3x9p2m7qa", "needs": {"uses": ["plate-ybdr80r10r"]}},
          {"name": "B", "from": "checkpoint-k3x9p2m7qa"}],
"patterns": [
  {"id": "ring-k3x9p2m7qb", "pattern": "ring", "item": {"type": "sign"}, "count": 3, "origin": [20, 6], "radius": 2},
  {"id": "cluster-k3x9p2m7qc", "pattern": "cluster", "item": {"type": "shard"}, "count": 30, "origin": [9, 3], "spread": 1, "minSpacing": 2},
  {"id": "mirror-k3x9p2m7qd", "pattern": "mirror", "of": ["spikes-3f2a9c1b", "wall-k3x9p2m7qe"], "origin": [20, 6]}],
"entities": [
  {"id": "aria", "type": "aria", "x": 2, "y": 14},
  {"id": "platform-0-15", "type": "platform", "x": 0, "y": 15, "w": 40, "h": 2},
  {"id": "wall-0-0", "type": "wall", "x": 0, "y": 0, "h": 15},
  {"id": "wall-39-0", "type": "wall", "x": 39, "y": 0, "h": 15},
  {"id": "plate-ybdr80r10r", "type": "plate", "x": 14, "y": 14, "channel": "a"},
  {"id": "plate-12", "type": "switch", "x": 6, "y": 14, "channel": "b", "world": "mirror"},
  {"id": "door-11-0", "type": "door", "x": 11, "y": 0, "h": 2, "channel": "zzz"},
  {"id": "locked_door-25-0", "type": "locked_door", "x": 25, "y": 0, "h": 15, "group": "locked_door-25-0"},
  {"id": "key-5-14", "type": "key", "x": 5, "y": 14},
  {"id": "shard-8-16", "type": "shard", "x": 8, "y": 16},
  {"id": "spikes-3f2a9c1b", "type": "spikes", "x": 3, "y": 5},
  {"id": "checkpoint-k3x9p2m7qa", "type": "checkpoint", "x": 18, "y": 14},
  {"id": "goal-36-14", "type": "goal", "x": 36, "y": 14}]})";

} // namespace

class EditCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WeaverFolder> m_folder;

    WeaverRun run(const QString& words) const { return m_folder->run(words); }

    std::map<fs::path, std::string> allBytes() const
    {
        std::map<fs::path, std::string> all;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator{m_folder->path()})
            all[entry.path()] = entry.is_regular_file() ? bytesOf(entry.path()) : "";
        return all;
    }

    QJsonObject entityOf(const QString& level, const QString& id) const
    {
        for (const QJsonArray all = run("info --json " + level).json()["entities"].toArray();
             const auto& one : all)
            if (one.toObject()["id"] == id)
                return one.toObject();
        return {};
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<WeaverFolder>();
        for (const char* name : {"let-go.level.json", "let-go.replays"})
            fs::copy(sourcePath("levels/echoes") / name, m_folder->path(name));
        m_folder->write("hall.txt", "############\n#....#.....#\n#....#.....#\n#.@..#...>.#\n############\n");
        QCOMPARE(run("convert hall.txt --out room.level.json").status, 0);
    }

    void aRenameTakesTheReplaysAlongAndCanBeReversed()
    {
        const auto first = allBytes();
        const WeaverRun edit =
            run("edit let-go.level.json --rename-room \"Let Go=A = 关卡\" --rename stone-2=camp --json");
        QCOMPARE(edit.status, 0);
        QVERIFY(edit.json()["broken"].toArray().isEmpty() && edit.json()["written"].toArray().size() == 20);
        const QJsonObject played =
            run("replay let-go.level.json let-go.replays/let-go.replay.json --json").json();
        QVERIFY(played["outcome"] == "win" && played["levelChanged"] == false &&
                played["firstDrift"].isNull());
        QCOMPARE(run("edit let-go.level.json --rename camp=stone-2 --rename-room \"A = 关卡=Let Go\"").out,
                 "renamed checkpoint `camp` to `stone-2`\nrenamed room `A = 关卡` to `Let Go`\n"
                 "wrote let-go.level.json and 19 replays\n");
        QVERIFY(allBytes() == first);
    }

    void editsAreMadeInTheOrderGiven()
    {
        QCOMPARE(run("solve room.level.json").status, 1);
        QCOMPARE(run("edit room.level.json --insert-columns 3,4 --erase 9,2,1,2 --insert-columns 1,1 "
                     "--insert-rows 1,3 "
                     "--delete-rows 1,1 --delete-columns 12,1 --rename 13,5=exit --set aria.jumpHeight=2.5")
                     .status,
                 0);
        const QJsonObject info = run("info room.level.json --json").json();
        QCOMPARE(info["size"].toArray(), (QJsonArray{16, 7}));
        QCOMPARE(info["rules"]["actors"]["aria"]["jumpHeight"].toDouble(), 2.5);
        QCOMPARE(entityOf("room.level.json", "exit")["type"], "goal");
        QCOMPARE(run("solve room.level.json").status, 0);
    }

    void paintAndRetype()
    {
        const QJsonObject made =
            run("edit room.level.json --paint spikes:7,3,1,1 --world mirror --retype goal-9-3=shard --json")
                .json();
        const QJsonObject spikes = entityOf("room.level.json", made["edits"][0]["added"][0].toString());
        QVERIFY(spikes["type"] == "spikes" && spikes["x"] == 7 && spikes["world"] == "mirror");
        QCOMPARE(entityOf("room.level.json", "goal-9-3")["type"], "shard");
        const auto painted = allBytes();
        QVERIFY_HAS(run("edit room.level.json --paint spikes:7,3,1,1 --world mirror").out,
                    "nothing is written");
        QVERIFY(allBytes() == painted);
    }

    void itNamesTheReplaysThatItBreaksOrCannotRead()
    {
        m_folder->write("let-go.replays/cut.replay.json", "{");
        const WeaverRun edit =
            run("edit let-go.level.json --paint wall:110,0,1,16 --rename-room \"Let Go=A\"");
        QCOMPARE(edit.status, 0);
        QVERIFY_HAS(edit.out, "replay `win.replay.json` no longer passes");
        QVERIFY_HAS(edit.out, "left alone, as it cannot be read: let-go.replays/cut.replay.json");
        QVERIFY(edit.out.find("`let-go.replay.json`") == std::string::npos);
        QCOMPARE(bytesOf(m_folder->path("let-go.replays/cut.replay.json")), "{");
    }

    void outLeavesTheInputAndGetsTheReplays()
    {
        const auto first = allBytes();
        for (int time = 0; time < 2; ++time)
            QVERIFY_HAS(run("edit let-go.level.json --rename stone-2=camp --out new.level.json").out,
                        "wrote new.level.json and 19 replays");
        QVERIFY(std::ranges::includes(allBytes(), first));
        QCOMPARE(run("replay new.level.json new.replays/oldest-first.replay.json").status, 0);
        QCOMPARE(run("edit hall.txt --erase 5,2,1,2 --out hall.level.json").status, 0);
    }

    void aWrongCallIsNamedAndWritesNothing_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* words, const char* complaint) {
            QTest::newRow(words) << QString{"edit let-go.level.json --rename stone-3=fine "} + words
                                 << complaint;
        };
        row("--paint wal:1,1,1,1", "--paint `wal:1,1,1,1`: no type `wal`; did you mean `wall`?");
        row("--paint door:1,1,1,1", "`door` cannot be painted");
        row("--paint 1,1,1,1", "a type, a colon and a rectangle");
        row("--paint wall:1,1,1", "4 numbers");
        row("--paint wall:1,1,0,1", "W must be a number from 0.001");
        row("--erase 1,nan,1,1", "Y must be a number");
        row("--erase -9,-9,2,2", "outside the level");
        row("--insert-columns 1.5,1", "X must be a whole number");
        row("--insert-rows 1,0", "N must be a whole number from 1");
        row("--insert-columns 999,1", "--insert-columns `999,1`: the level has");
        row("--delete-rows 0,999", "--delete-rows `0,999`");
        row("--retype go-plat=switch", "did you mean `go-plate`?");
        row("--retype go-plate=swich", "did you mean `switch`?");
        row("--rename stone-3=x", "no piece or pattern `stone-3`");
        row("--rename stone-2=fine", "`fine` is taken");
        row("--rename stone-2=start", "reserved");
        row("--rename stone-2=", "cannot be empty");
        row("--rename stone-2", "write it as OLD=NEW");
        row("--rename 3,3=x", "no piece has its top left corner at 3,3");
        row("--rename-room Nowhere=x", "no room `Nowhere`; use `Let Go`");
        row("--set aria.jumpHeight=999", "--set `aria.jumpHeight=999`");
        row("--world sky", "--world takes");
        row("--out hall.txt", "--out writes level JSON");
        row("--out let-go.json", "shares its replays with the input");
        row("--out hall.level.json", "would share its replays with `hall.txt`");
        row("--out gone/new.level.json", "there is no folder");
        QTest::newRow("a diagram") << "edit hall.txt --erase 5,2,1,2" << "add --out NAME.level.json";
        QTest::newRow("no edit") << "edit room.level.json" << "an edit is needed";
    }

    void aWrongCallIsNamedAndWritesNothing()
    {
        QFETCH(QString, words);
        QFETCH(QString, complaint);
        const auto first = allBytes();
        const WeaverRun edit = run(words);
        QVERIFY_HAS(edit.err, complaint.toStdString());
        QVERIFY(edit.status == 2 && edit.out.empty() && allBytes() == first);
    }

    void aFailedWriteLeavesEveryFile()
    {
        const auto first = allBytes();
        for (const char* out : {"", " --out new.level.json"}) {
            // The limit is in blocks of 512 bytes. The first replays fit it, and the level does not.
            QProcess process;
            m_folder->start(
                process, "sh",
                {"-c", QString{"ulimit -f 8; exec \"$0\" edit let-go.level.json --rename stone-2=camp"} + out,
                 WeaverFolder::program()});
            const WeaverRun edit = WeaverFolder::finish(process);
            QVERIFY_HAS(edit.err, "file-size limit");
            QVERIFY(edit.status == 2 && allBytes() == first);
        }
    }

    void noCommandShowsAGeneratedId()
    {
        m_folder->write("open.level.json", kUnnamedLevel);
        m_folder->write("shut.level.json", replaced(replaced(kUnnamedLevel, "\"zzz\"", "\"a\""),
                                                    R"(h": 2, "channel)", R"(h": 15, "channel)"));
        m_folder->write("gone.level.json",
                        replaced(replaced(kUnnamedLevel, R"(id": "checkpoint-k)", R"(id": "checkpoint-m)"),
                                 R"(id": "plate-y)", R"(id": "plate-z)"));
        m_folder->write(
            "open.replays/lost.replay.json",
            R"({"format": "weaver-replay", "version": 1, "start": {"collected": ["key-9-9"]}, "inputs": ["1"]})");
        std::string said;
        for (const QString level : {"open", "shut", "gone"}) {
            for (const char* words :
                 {"info %1", "check %1 --budget 200000", "solve %1", "solve %1 --room B",
                  "cheese %1 --budget 200000", "traps %1 --budget 50000", "slack %1 --budget 50000",
                  "convert %1 --out x.txt --force", "replay %1 open.replays/lost.replay.json",
                  "edit %1 --delete-columns 5,10 --retype 15,0=door --out x.level.json",
                  "report %1 --out x.md --budget 100000"}) {
                const WeaverRun done = run(QString{words}.arg(level + ".level.json"));
                QVERIFY2(done.status >= 0 && done.err.find("--help") == std::string::npos, words);
                said += done.out + done.err;
            }
            said += bytesOf(m_folder->path("x.md"));
        }
        const QRegularExpression id{
            R"(.*(\b(checkpoint|plate|door|locked_door|key|shard|spikes|wall|platform|goal|ring|cluster|mirror)-\w*\d|\w\\?#\d).*)"};
        QCOMPARE(id.match(QString::fromStdString(said)).captured(), "");
        for (const char* words :
             {"can be won without plate at 14, 14", "is behind door at 11, 0", "more of ring at 20, 6",
              "start to checkpoint at 18, 14", "through the locked door at 25, 0",
              "no longer has the shard or key that `collected` names", "mirrors a deleted wall"})
            QVERIFY2(said.find(words) != std::string::npos, words);
        QVERIFY_HAS(run("check open.level.json --budget 0 --json").out, "\"door-11-0\"");
    }
};

QTEST_GUILESS_MAIN(EditCommandTest)
#include "EditCommandTest.moc"
