#include "shared/play/PlayWidget.h"

#include "shared/core/Random.h"
#include "shared/play/Hud.h"
#include "shared/play/Toasts.h"
#include "shared/sim/Playback.h"
#include "shared/sim/StateHash.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomLevel.h"

#include <QSignalSpy>
#include <QTest>

using namespace weaver;
using namespace std::chrono_literals;
using enum EntityType;

namespace {

/// A play widget on a clock that the test moves.
struct Bench {
    explicit Bench(Level level)
    {
        widget.show();
        widget.activateWindow();
        widget.setFocus();
        focused = QTest::qWaitFor([this] { return widget.hasFocus(); });
        widget.play(std::make_shared<World>(std::move(level)));
    }

    void run(int ticks)
    {
        for (; ticks > 0; --ticks) {
            now += 16'666'667ns;
            widget.advance();
        }
    }

    void key(Qt::Key key, bool down)
    {
        QKeyEvent event{down ? QEvent::KeyPress : QEvent::KeyRelease, key, Qt::NoModifier};
        QCoreApplication::sendEvent(&widget, &event);
    }

    void tap(Qt::Key which)
    {
        key(which, true);
        key(which, false);
        run(2);
    }

    std::chrono::nanoseconds now{};
    PlayWidget widget{nullptr, [this] { return now; }};
    bool focused = false;
};

test::LevelBuilder corridor()
{
    return test::LevelBuilder{80, 20}.add(Platform, {0, 18, 80, 2}).add(Aria, {2, 17}).add(Shadow, {3, 17});
}

/// Ten seconds of one player's key presses, on a screen that shows so many frames a second.
Replay playAt(int framesPerSecond, std::uint64_t seed, bool stalls)
{
    Level level = test::randomLevel(seed);
    LevelProperties endless = level.properties();
    endless.rules.hearts.reset();
    std::vector<Entity> entities{level.entities().begin(), level.entities().end()};
    std::erase_if(entities, [](const Entity& entity) { return entity.type == Goal; });
    Bench bench{Level{endless, entities}};

    constexpr std::array kKeys{Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_Space, Qt::Key_F, Qt::Key_M};
    std::array<bool, kKeys.size()> down{};
    Random random{seed};
    for (int millisecond = 1; millisecond <= 10'000; ++millisecond) {
        bench.now = std::chrono::milliseconds{millisecond};
        if (random.oneIn(120)) {
            const auto which = static_cast<std::size_t>(random.between(0, kKeys.size() - 1));
            down[which] = !down[which];
            bench.key(kKeys[which], down[which]);
        }
        const bool frameDue =
            millisecond * framesPerSecond / 1000 != (millisecond - 1) * framesPerSecond / 1000;
        if (frameDue && !(stalls && millisecond > 4000 && millisecond < 4500))
            bench.widget.advance();
    }
    return bench.widget.recording();
}

} // namespace

class PlayWidgetTest : public QObject {
    Q_OBJECT

private slots:
    void thePathIsTheSameAtAnyFrameRateAndAfterAStall()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const Replay usual = playAt(60, seed, false);
            QCOMPARE(usual.length(), 600);
            QVERIFY(usual.inputs.size() > 30);
            QVERIFY(playAt(30, seed, false) == usual);
            QVERIFY(playAt(144, seed, false) == usual);
            QVERIFY(playAt(60, seed, true) == usual);
        }
    }

    void aTapShorterThanATickCounts()
    {
        Bench bench{corridor().build()};
        QVERIFY(bench.focused);
        bench.tap(Qt::Key_Space);
        QVERIFY(bench.widget.state().active == Actor::Shadow);
    }

    void theHudAndToastsTellWhatHappens()
    {
        Bench bench{corridor()
                        .add(Shard, {5, 17})
                        .add(EntityType::Key, {7, 17})
                        .add(Switch, {9, 17})
                        .add(Checkpoint, {11, 17})
                        .add(LockedDoor, {13, 14, 1, 4})
                        .add(Lantern, {28, 17})
                        .add(Spikes, {40, 17})
                        .build()};
        QCOMPARE(bench.widget.toasts().texts(), QStringList{"Test"});
        bench.widget.setCarriedShards(4);
        QStringList told;
        int mostKeys = 0;
        connect(&bench.widget, &PlayWidget::ticked, this, [&] {
            told += bench.widget.toasts().texts();
            mostKeys = std::max(mostKeys, bench.widget.hud().facts().keys);
        });

        bench.tap(Qt::Key_Space);
        bench.tap(Qt::Key_M);
        bench.key(Qt::Key_Right, true);
        bench.run(120);
        bench.tap(Qt::Key_F);
        bench.run(140);
        told.removeDuplicates();
        QCOMPARE(told, QStringList({"Test", "You are Shadow", "Mirror World", "Shard 1 of 1",
                                    "Got the gold key", "Switch set", "Checkpoint reached", "Door unlocked",
                                    "Lantern stunned", "Shadow hit the spikes: 4 hearts left"}));

        const HudFacts& facts = bench.widget.hud().facts();
        QCOMPARE(facts.hearts, 4);
        QCOMPARE(mostKeys, 1);
        QCOMPARE(facts.keys, 0);
        QCOMPARE(facts.collectibles, 5);
        QVERIFY(facts.active == Actor::Shadow && facts.realm == Realm::Mirror);
        QVERIFY(facts.hints.contains("Space swap"));
    }

    void aPauseStopsTimeAndLetsGoOfKeys()
    {
        Bench bench{corridor().build()};
        const QSignalSpy asked{&bench.widget, &PlayWidget::pauseRequested};
        bench.key(Qt::Key_Right, true);
        bench.run(10);
        bench.key(Qt::Key_Escape, true);
        QCOMPARE(asked.count(), 1);
        bench.widget.setPaused(true);
        bench.run(100);
        bench.widget.setPaused(false);
        bench.run(10);
        QCOMPARE(bench.widget.ticks(), 20);
        QCOMPARE(bench.widget.state().actor(Actor::Aria).vx, 0);
    }

    void aRunIsRecordedAndCanBeWatched()
    {
        const Level level = corridor().add(Goal, {12, 17}).build();
        Bench bench{level};
        const QSignalSpy finished{&bench.widget, &PlayWidget::finished};
        const QSignalSpy settled{&bench.widget, &PlayWidget::settled};
        bench.key(Qt::Key_Right, true);
        bench.tap(Qt::Key_Up);
        bench.run(300);
        QCOMPARE(finished.count(), 1);
        QCOMPARE(settled.count(), 1);
        const Replay replay = bench.widget.recording();
        const Hash end = stateHash(bench.widget.world(), bench.widget.state());
        QVERIFY(replay.expect == Expectation::Win && playToEnd(World{level}, replay).passed());

        bench.widget.watch(std::make_shared<World>(level), replay);
        bench.key(Qt::Key_Left, true);
        bench.run(300);
        QCOMPARE(finished.count(), 2);
        QCOMPARE(stateHash(bench.widget.world(), bench.widget.state()), end);
    }

    void goingOnFromARunWaitsForThePlayer()
    {
        Bench bench{corridor().build()};
        bench.widget.playOn(std::make_shared<World>(corridor().build()), Replay{{{10, {Button::Jump}}}});
        bench.run(100);
        QCOMPARE(bench.widget.ticks(), 10);
        bench.tap(Qt::Key_Right);
        QCOMPARE(bench.widget.recording().length(), 12);
    }

    void anEditKeepsTheActorsWhereTheyAre()
    {
        Bench bench{corridor().add(Shard, {5, 17}).build()};
        bench.key(Qt::Key_Right, true);
        bench.run(60);
        const ActorState before = bench.widget.state().actor(Actor::Aria);

        const auto edited =
            std::make_shared<World>(corridor().add(Shard, {5, 17}).add(Goal, {20, 17}).build());
        bench.widget.changeWorld(edited);
        QVERIFY(bench.widget.state().actor(Actor::Aria) == before);
        QCOMPARE(bench.widget.hud().facts().collectibles, 1);
        bench.run(200);
        const ReplayResult result = playToEnd(*edited, bench.widget.recording());
        QVERIFY(result.outcome == Outcome::Win && result.passed());
    }
};

QTEST_MAIN(PlayWidgetTest)
#include "PlayWidgetTest.moc"
