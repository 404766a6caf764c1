#include "shared/core/Text.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/qt/QtText.h"
#include "shared/scene/Labels.h"
#include "shared/sim/Playback.h"
#include "tests/game/desktop/GameRig.h"
#include "tests/shared/scene/OverlayText.h"
#include "tests/support/Paths.h"

#include <QPushButton>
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
class EchoPackTest : public QObject {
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
    void eachLevelOfThePackIsWonFromLevelSelectAndKeepsItsTime()
    {
        const Home home;
        const std::filesystem::path folder = home.folders().levels / "echoes";
        std::filesystem::copy(test::sourcePath("levels/echoes"), folder,
                              std::filesystem::copy_options::recursive);
        const Pack pack = loadPack(folder).value();
        QVERIFY(pack.levels.size() >= 10);
        std::map<QString, QString> cleared;
        {
            GameRig rig{home};
            shrink(rig);
            for (const PackLevel& level : pack.levels) {
                const QString name = qtText(labelOf(loadLevel(level.path).value().level));
                const Replay replay = loadReplay(replayFolderOf(level.path) / "win.replay.json").value();
                choose(rig, "More levels");
                QCOMPARE(rig.focusedText(), name);
                QVERIFY(rig.button(name).accessibleDescription().endsWith("Up next"));
                rig.tapKey(Qt::Key_Return);
                QCOMPARE(rig.play().hud().facts().levelName, name.toStdString());
                QVERIFY(rig.state().active == Actor::Light);

                playThrough(rig, replay, qtText(level.path.stem().stem().string()));
                QVERIFY2(rig.state().outcome == Outcome::Win, qPrintable(name));
                QCOMPARE(rig.play().ticks(), playToEnd(rig.play().world(), replay).ticks);
                const QString time = qtText(formatTime(rig.play().ticks()));
                QVERIFY(test::hasToast(rig.play().toasts(), "New best time: " + time.toStdString()));
                cleared[name] = "✓ Cleared · " + time;

                rig.runOut();
                if (&level != &pack.levels.back()) {
                    // The time stays on show into the next level.
                    QVERIFY(
                        test::hasToast(rig.play().toasts(),
                                       ("You cleared " + name + ". New best time: " + time).toStdString()));
                    rig.tapKey(Qt::Key_Escape);
                }
                QCOMPARE(rig.cardName(), &level != &pack.levels.back() ? "paused" : "victory");
                choose(rig, "Main Menu");
            }
        }
        GameRig later{home};
        choose(later, "More levels");
        for (const auto& [name, status] : cleared)
            QCOMPARE(later.button(name).accessibleDescription(), status);
        QVERIFY(pictures().isEmpty() || later.window().grab().save(pictures() + "/echoes-cleared.png"));
        QVERIFY(!std::filesystem::exists(home.saveFile()));
    }
};

QTEST_MAIN(EchoPackTest)
#include "EchoPackTest.moc"
