#include "shared/core/Text.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/qt/QtText.h"
#include "shared/scene/Labels.h"
#include "shared/sim/Playback.h"
#include "tests/game/desktop/GameRig.h"
#include "tests/support/Paths.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

#include <map>

using namespace weaver;
using test::GameRig;
using test::Home;

namespace {

/// Ticks in mid-solve, by the number of their room: just before each cast, and a second after the room's
/// last.
std::map<Tick, int> momentsOf(const World& world, const Replay& replay)
{
    std::map<Tick, int> moments;
    int room = 1;
    Tick lastCast = 0;
    Events events;
    for (Playback playback{world, replay}; !playback.finished();) {
        playback.step(events);
        if (events.has(EventKind::Cast)) {
            lastCast = playback.ticks();
            moments[lastCast - 1] = room;
        }
        if (lastCast > 0 && (events.has(EventKind::CheckpointSet) || playback.finished()))
            moments[std::min(std::exchange(lastCast, 0) + kTicksPerSecond, playback.ticks() - 1)] = room++;
    }
    // A level that needs no cast is shown half way.
    if (moments.empty())
        moments[replay.length() / 2] = room;
    return moments;
}

} // namespace

/// Set WEAVER_PICTURES to a folder to keep pictures of each room in mid-solve.
class ShippedPacksTest : public QObject {
    Q_OBJECT

    static QString pictures() { return qEnvironmentVariable("WEAVER_PICTURES"); }

    /// Software OpenGL takes most of the time, so the window is small unless it is to be looked at.
    static void shrink(GameRig& rig)
    {
        const QSize size = pictures().isEmpty() ? QSize{480, 420} : rig.window().size();
        rig.window().resize(size);
        QTest::qWait(50);
        QTRY_COMPARE(rig.window().size(), size);
    }

    static void choose(GameRig& rig, const QString& text)
    {
        rig.button(text).setFocus();
        rig.tapKey(Qt::Key_Return);
    }

    /// Plays it with the keys, a tick at a time.
    static void playThrough(GameRig& rig, const Replay& replay, const QString& name)
    {
        const std::map<Tick, int> moments = momentsOf(rig.play().world(), replay);
        for (const InputRun& run : replay.inputs) {
            rig.holdKeys(run.input);
            for (Tick tick = 0; tick < run.ticks && rig.state().outcome == Outcome::Running; ++tick) {
                rig.run(1);
                if (const auto moment = moments.find(rig.play().ticks());
                    moment != moments.end() && !pictures().isEmpty())
                    QVERIFY(rig.window().grab().save(QString{"%1/%2-room%3-%4.png"}
                                                         .arg(pictures(), name)
                                                         .arg(moment->second)
                                                         .arg(moment->first, 4, 10, QChar{'0'})));
            }
        }
        rig.holdKeys({});
    }

private slots:
    void levelSelectShowsAllFiveActsAtOnceAndItsTabsStayPut()
    {
        const Home home;
        for (const char* pack : {"echoes", "woven"})
            std::filesystem::copy(test::sourcePath("levels") / pack, home.folders().levels / pack);
        GameRig rig{home};
        rig.click("More levels");
        QVERIFY(rig.cardTexts().filter("Act V:").size() == 1);
        QCOMPARE(rig.card()->findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        const QPoint tab = rig.placeOf(rig.button("Woven  0/6"));
        rig.click("Woven  0/6");
        QVERIFY(rig.cardTexts().filter("Act V:").empty());
        QCOMPARE(rig.placeOf(rig.button("Woven  0/6")), tab);
    }

    void everyLevelIsWonWithinParAndKeepsItsTime_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& entry : std::filesystem::directory_iterator{test::sourcePath("levels")})
            if (isPack(entry.path()))
                QTest::newRow(entry.path().filename().c_str()) << qtText(entry.path().filename().string());
    }

    void everyLevelIsWonWithinParAndKeepsItsTime()
    {
        QFETCH(QString, name);
        const Home home;
        const std::filesystem::path folder = home.folders().levels / name.toStdString();
        using enum std::filesystem::copy_options;
        std::filesystem::copy(test::sourcePath("levels") / folder.filename(), folder,
                              recursive | skip_existing);
        const Pack pack = loadPack(folder).value();
        QVERIFY(!pack.listed || !pack.ending.empty());
        GameRig rig{home};
        shrink(rig);
        if (!pack.listed) {
            rig.window().open(folder);
        } else if (name == "campaign") {
            choose(rig, "New Game");
        } else {
            choose(rig, "More levels");
            rig.tapKey(Qt::Key_Return);
        }

        std::map<QString, QString> times;
        for (const PackLevel& level : pack.levels) {
            const QString title = qtText(labelOf(loadLevel(level.path).value().level));
            const Replay replay = loadReplay(replayFolderOf(level.path) / "win.replay.json").value();
            QCOMPARE(rig.play().hud().facts().levelName, title.toStdString());
            playThrough(rig, replay, qtText(level.path.stem().stem().string()));
            QVERIFY2(rig.state().outcome == Outcome::Win, qPrintable(title));
            times[title] = qtText(formatTime(playToEnd(rig.play().world(), replay).ticks - replay.leadIn()));
            rig.runOut();
            QVERIFY2(rig.cardTexts().contains(times[title]) && rig.cardTexts().contains("New best") &&
                         rig.cardTexts().filter("to spare").size() == 1,
                     qPrintable(rig.cardTexts().join('|')));
            rig.tapKey(Qt::Key_Return);
        }
        QCOMPARE(rig.cardName(), "victory");
        QVERIFY(pack.ending.empty() || rig.cardTexts().contains(qtText(pack.ending)));
        QVERIFY(!std::filesystem::exists(home.saveFile()));

        choose(rig, "More levels");
        QCOMPARE(rig.cardTexts().contains(times.begin()->first), pack.listed);
        if (!pack.listed)
            return;
        for (const auto& [title, time] : times)
            QVERIFY(rig.button(title).accessibleDescription().startsWith("Cleared · " + time +
                                                                         ". Medals: Cleared, Within par"));
        QVERIFY(pictures().isEmpty() || rig.window().grab().save(pictures() + '/' + name + "-cleared.png"));
    }
};

QTEST_MAIN(ShippedPacksTest)
#include "ShippedPacksTest.moc"
