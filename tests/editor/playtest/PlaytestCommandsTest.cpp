#include "editor/report/Clip.h"
#include "shared/format/PathText.h"
#include "tests/editor/cli/RunWeaver.h"
#include "tests/editor/playtest/GeneratedPlayer.h"
#include "tests/support/Paths.h"

#include <QImageReader>

using namespace weaver;
using namespace weaver::test;

namespace {

constexpr auto kLevel = "levels/echoes/let-go.level.json";

/// It also has the level as `go.level.json`, its win, and twelve runs of it under `in/`.
struct PlaytestFolder : WeaverFolder {
    PlaytestFolder()
    {
        write("go.level.json", bytesOf(sourcePath(kLevel)));
        write("win.replay.json", bytesOf(sourcePath("levels/echoes/let-go.replays/win.replay.json")));
        const GeneratedPlayer player{kLevel};
        for (std::uint64_t seed = 0; seed < 12; ++seed)
            runs.push_back(player.play(seed, 5000, 4));
        write("in/ana/a.runs.json", formatRuns(std::span{runs}.first(8)));
        write("in/ben (1).json", formatRuns(std::span{runs}.subspan(6)));
    }

    QString at(std::string_view name) const { return QString::fromStdString(pathText(path(name))); }

    std::vector<PlayedRun> runs;
};

struct Animation {
    std::vector<QImage> frames;
    int milliseconds = 0;
};

Animation animationIn(const QString& file)
{
    Animation animation;
    QImageReader reader{file};
    for (QImage frame; reader.read(&frame);) {
        animation.frames.push_back(frame.convertToFormat(QImage::Format_RGB32));
        animation.milliseconds += reader.nextImageDelay();
    }
    return animation;
}

} // namespace

class PlaytestCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderOfRunsGivesCountsPlacesAndAPicture()
    {
        const PlaytestFolder folder;
        folder.write("in/broken.runs.json", "{");
        folder.write("in/notes.txt", "not a run");
        folder.write("in/pack.json", bytesOf(sourcePath("levels/echoes/pack.json")));
        const WeaverRun run =
            folder.run("playtest go.level.json in stuck.report.json missing.json --out heat.png --json");
        QCOMPARE(run.status, 0);
        const QJsonObject json = run.json();
        QCOMPARE(json["runs"].toInt(), 12);
        QCOMPARE(json["wins"].toInteger(), std::ranges::count(folder.runs, RunEnd::Won, &PlayedRun::end));
        QCOMPARE(json["repeats"].toInt(), 2);
        QCOMPARE(json["giveUps"].toArray().size(), 12 - json["wins"].toInt());
        QVERIFY(!json["hurts"].toArray().isEmpty());
        for (const auto& hurt : json["hurts"].toArray())
            QVERIFY(QRectF(0, 0, 118, 17)
                        .contains(hurt.toObject()["x"].toDouble(-1), hurt.toObject()["y"].toDouble(-1)));
        QCOMPARE(json["rooms"][0]["entered"].toInt(), 12);
        QCOMPARE(json["rooms"][2]["cleared"], json["wins"]);
        QCOMPARE(json["leftOut"][0]["reason"].toString(), "other-level");
        QCOMPARE(json["skipped"].toArray().size(), 2);
        QVERIFY_HAS(run.err, "in/broken.runs.json:1:2: skipped: ");
        QVERIFY_HAS(run.err, "missing.json: skipped: no such file");
        QVERIFY(QImage{folder.at("heat.png")}.width() > 1000);

        const WeaverRun again = folder.run("playtest go.level.json in --out heat.png --jobs 1");
        QVERIFY_HAS(again.out, "room `Oldest First`: cleared by ");
        QVERIFY_HAS(again.out, "wrote heat.png");
    }

    void aClipRunsAtTrueSpeedInTheGamesColoursAndFollowsThePlayer()
    {
        const PlaytestFolder folder;
        const WeaverRun run = folder.run(
            "render go.level.json --replay win.replay.json --from 900 --to 1020 --out a.gif --json");
        QCOMPARE(run.status, 0);
        const Animation clip = animationIn(folder.at("a.gif"));
        QCOMPARE(clip.milliseconds, 2050);
        QCOMPARE(run.json()["frames"].toInt(), 41);
        QCOMPARE(clip.frames.front().size(), QSize(600, 362));
        QCOMPARE(clip.frames.back().pixel(300, 341), 0xff111a2e);
        QVERIFY(bytesOf(folder.path("a.gif")).size() < 400'000);

        // Its last frame has been built up from differences, and must be what a clip of that tick alone
        // shows.
        QCOMPARE(folder.run("render go.level.json --replay win.replay.json --from 1020 --to 1020 --out a.gif")
                     .status,
                 0);
        const QImage alone = animationIn(folder.at("a.gif")).frames.at(0);
        const auto unlike = [&](const QImage& frame) {
            int count = 0;
            for (int y = 0; y < alone.height(); ++y)
                for (int x = 0; x < alone.width(); ++x)
                    count += std::abs(qGray(alone.pixel(x, y)) - qGray(frame.pixel(x, y))) > 16 ? 1 : 0;
            return count;
        };
        QVERIFY(unlike(clip.frames.back()) < 200);
        QVERIFY(unlike(clip.frames.front()) > 2000);
    }

    void thePlayersViewShowsTheRoomThatTheReplayHasComeTo()
    {
        const WeaverFolder folder;
        folder.write("two.level.json", R"({"format": "weaver-level", "version": 1, "size": [100, 17],
            "rooms": [{"name": "A", "to": "stone", "area": [0, 0, 30, 17]},
                      {"name": "B", "from": "stone", "area": [30, 0, 50, 17]}],
            "entities": [{"id": "aria", "type": "aria", "x": 2, "y": 13},
                         {"id": "floor", "type": "platform", "x": 0, "y": 14, "w": 100, "h": 3},
                         {"id": "stone", "type": "checkpoint", "x": 32, "y": 13},
                         {"id": "goal", "type": "goal", "x": 78, "y": 13}]})");
        folder.write("run.json", formatReplay({.inputs = {{320, {Button::Right}}, {100, {}}}}));
        const auto showsTheGoal = [&](const QString& options) {
            folder.run("render two.level.json --out a.png --window 900x600 " + options);
            const QImage view{QString::fromStdString(folder.path("a.png").string())};
            bool green = false;
            for (int y = 0; y < view.height(); ++y)
                for (int x = 0; x < view.width(); ++x)
                    green = green || view.pixel(x, y) == 0xff4ae58a;
            return std::pair{view.size(), green};
        };
        QCOMPARE(showsTheGoal("--replay run.json --at 420"), std::pair(QSize(900, 600), true));
        QCOMPARE(showsTheGoal("--replay run.json --at 100"), std::pair(QSize(900, 600), false));
        QCOMPARE(showsTheGoal("--room B"), std::pair(QSize(900, 600), true));
    }

    void aClipOfALongReplaySaysWhatItLeavesOut()
    {
        const PlaytestFolder folder;
        folder.write("long.replay.json", formatReplay({.inputs = {{100'000, {}}}}));
        const QJsonObject json =
            folder.run("render relay.txt --replay long.replay.json --out a.gif --scale 12 --json").json();
        QCOMPARE(json["to"].toInt(), 100'000);
        QCOMPARE(json["from"].toInt(), 100'000 - exchange::kMostClipTicks);
        QVERIFY(json["missing"][0].toString().startsWith("the ticks before 96400"));
    }

    void aWrongCallIsRefusedAndWritesNothing_data()
    {
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* call, const char* complaint) { QTest::newRow(call) << complaint; };
        row("playtest relay.txt missing.json", "missing.json: no such file");
        row("playtest relay.txt stuck.report.json --out a.gif", "end the name in .png");
        row("playtest relay.txt stuck.report.json --out stuck.report.json --force",
            "would replace the input");
        row("render relay.txt --out a.gif", "give --replay");
        row("render relay.txt --out a.png --at 5", "give --replay");
        row("render relay.txt --out a.png --room Hall", "there is no room `Hall`");
        row("render relay.txt --out a.png --window 10x10", "from 360x320 to 4096x4096");
        row("render relay.txt --replay long.json --out a.png --at 9001", "ends at tick 9000");
        row("render relay.txt --replay long.json --out a.gif --at 5", "are for a picture");
        row("render relay.txt --replay long.json --out mine.gif", "is in the way");
        row("render relay.txt --replay long.json --out a.png --to 5", "are for a clip");
        row("render relay.txt --replay long.json --out a.gif --reach", "neither --reach");
        row("render relay.txt --replay long.json --out a.gif --scale 200", "from 12 to 48");
        row("render relay.txt --replay long.json --out a.gif --from 9001", "ends at tick 9000");
        row("render relay.txt --replay long.json --out a.gif --from 9 --to 5", "after it ends");
        row("render relay.txt --replay long.json --out a.gif --from 0 --to 9000", "at most 60 s");
    }

    void aWrongCallIsRefusedAndWritesNothing()
    {
        QFETCH(QString, complaint);
        const WeaverFolder folder;
        folder.write("long.json", formatReplay({.inputs = {{9000, {}}}}));
        folder.write("mine.gif", "GIF89a;");
        const std::ptrdiff_t files = folder.fileCount();
        const WeaverRun run = folder.run(QTest::currentDataTag());
        QVERIFY_HAS(run.err, complaint.toStdString());
        QVERIFY(run.status == 2 && folder.fileCount() == files &&
                bytesOf(folder.path("mine.gif")) == "GIF89a;");
    }
};

QTEST_GUILESS_MAIN(PlaytestCommandsTest)
#include "PlaytestCommandsTest.moc"
