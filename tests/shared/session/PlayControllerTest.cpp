#include "shared/session/PlayController.h"

#include "shared/core/Random.h"
#include "shared/sim/Playback.h"
#include "shared/sim/StateHash.h"
#include "tests/shared/scene/FixedTypesetter.h"
#include "tests/shared/scene/OverlayText.h"
#include "tests/shared/session/Bench.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using namespace std::chrono_literals;
using enum EntityType;

namespace {

/// Ten seconds of one player's key presses, on a screen that shows so many frames a second.
Replay playAt(int framesPerSecond, std::uint64_t seed, bool stalls)
{
    Level level = randomLevel(seed);
    LevelProperties endless = level.properties();
    endless.rules.hearts.reset();
    std::vector<Entity> entities{level.entities().begin(), level.entities().end()};
    std::erase_if(entities, [](const Entity& entity) { return entity.type == Goal; });
    Bench bench{Level{endless, entities}};

    constexpr std::array kKeys{'A', 'D', 'W', ' ', 'F', 'M'};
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
            bench.advance();
    }
    return bench.recording();
}

} // namespace

class PlayControllerTest : public QObject {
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
        bench.tap(' ');
        QVERIFY(bench.state().active == Actor::Shadow);
    }

    void theHudToastsAndSoundsTellWhatHappens()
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
        bench.setCarriedShards(4);
        bench.tap(' ');
        bench.tap('M');
        bench.key(weaver::Key::kRight, true);
        bench.run(50);
        QCOMPARE(figureOf(bench.hud(), "Keys"), "1");
        bench.run(70);
        bench.tap('F');
        bench.run(140);
        QVERIFY(bench.told == (std::vector<std::string>{
                                  "Test", "You are Shadow", "Mirror World", "Shard 1 of 1",
                                  "Got the gold key", "Switch set", "Checkpoint reached", "Door unlocked",
                                  "Lantern stunned", "Shadow hit the spikes: 4 hearts left"}));

        QVERIFY(bench.cues ==
                (std::vector{SoundCue::Swap, SoundCue::Mirror, SoundCue::Collect, SoundCue::Collect,
                             SoundCue::Switch, SoundCue::Checkpoint, SoundCue::Door, SoundCue::Throw,
                             SoundCue::Switch, SoundCue::Damage}));

        const Hud& hud = bench.hud();
        QCOMPARE(hud.facts().hearts, 4);
        QCOMPARE(figureOf(hud, "Keys"), "0");
        QCOMPARE(figureOf(hud, "Collectibles"), "5");
        QVERIFY(figureOf(hud, "Active") == "Shadow" && figureOf(hud, "World") == "Mirror");
        QVERIFY(hasHint(hud, "M mirror"));
    }

    void theHintsAndTheCirclesFollowTheDeviceThatWasUsedLast()
    {
        Bench bench{corridor().build()};
        bench.setArea({800, 600});
        const Vec2 jump = bench.controls().touch().circleOf(Button::Jump).centre();
        QVERIFY(!bench.takeFingers({jump}, {jump}));
        bench.takePad(1, {});
        bench.removePad(1);
        QCOMPARE(bench.pauses, 0);

        bench.takePad(1, {maskOf(PadButton::Right)});
        QVERIFY(hasHint(bench.hud(), "Start pause"));
        bench.removePad(1);
        QCOMPARE(bench.pauses, 1);
        bench.takePad(2, {maskOf(PadButton::Right)});

        bench.controls().use(Device::Touch);
        QVERIFY(bench.takeFingers({jump}, {jump}));
        bench.run(1);
        QVERIFY(bench.state().held == (Input{Button::Right, Button::Jump}));
        bench.tap('A');
        QVERIFY(!bench.controls().showsTouch() && hasHint(bench.hud(), "Esc pause"));
    }

    void theHudKeepsItsTextOnItsPanelInAnyWindow()
    {
        Random random{1};
        for (int round = 0; round < 100; ++round) {
            Bench bench{(round % 2 == 0 ? corridor() : corridor().add(Light, {4, 17})).build()};
            const Vec2 area{1.0 * random.between(360, 3000), 1.0 * random.between(320, 2000)};
            bench.setArea(area);
            DrawList list{kFixedTypesetter};
            list.begin(Rect::at({}, area));
            bench.hud().draw(list);
            QVERIFY(list.visible().contains(bench.hud().bounds()));
            std::vector<Rect> texts;
            list.forEach([&](const Shape& shape) {
                if (shape.kind == ShapeKind::Text)
                    texts.push_back(grown(shape.rect, -0.01));
            });
            // The name, the hints, and four figures; or with the light, one figure and the time.
            QVERIFY(texts.size() >= (round % 2 == 0 ? 10U : 5U));
            for (const Rect& text : texts) {
                QVERIFY(bench.hud().bounds().contains(text));
                QCOMPARE(
                    std::ranges::count_if(texts, [&](const Rect& other) { return other.intersects(text); }),
                    1);
            }
        }
    }

    void aPauseStopsTimeAndLetsGoOfKeys()
    {
        Bench bench{corridor().build()};
        bench.key(weaver::Key::kRight, true);
        bench.run(10);
        bench.key(weaver::Key::kEscape, true);
        QCOMPARE(bench.pauses, 1);
        bench.setPaused(true);
        bench.run(100);
        bench.setPaused(false);
        bench.run(10);
        QCOMPARE(bench.ticks(), 20);
        QCOMPARE(bench.state().actor(Actor::Aria).vx, 0);
    }

    void aRunIsRecordedAndCanBeWatched()
    {
        const Level level = corridor().add(Goal, {12, 17}).build();
        Bench bench{level};
        bench.key(weaver::Key::kRight, true);
        bench.tap(weaver::Key::kUp);
        bench.run(300);
        QCOMPARE(bench.finishes, 1);
        QCOMPARE(bench.settles, 1);
        const Replay replay = bench.recording();
        const Hash end = stateHash(bench.world(), bench.state());
        QVERIFY(replay.expect == Expectation::Win && playToEnd(World{level}, replay).passed());

        bench.watch(std::make_shared<World>(level), replay);
        bench.key(weaver::Key::kLeft, true);
        bench.run(300);
        QCOMPARE(bench.finishes, 2);
        QCOMPARE(stateHash(bench.world(), bench.state()), end);
    }

    void goingOnFromARunWaitsForThePlayer()
    {
        Bench bench{corridor().build()};
        bench.playOn(std::make_shared<World>(corridor().build()), Replay{{{10, {Button::Jump}}}});
        bench.run(100);
        QCOMPARE(bench.ticks(), 10);
        bench.tap(weaver::Key::kRight);
        QCOMPARE(bench.recording().length(), 12);
    }

    void anEditKeepsTheActorsWhereTheyAre()
    {
        Bench bench{corridor().add(Shard, {5, 17}).build()};
        bench.key(weaver::Key::kRight, true);
        bench.run(60);
        const ActorState before = bench.state().actor(Actor::Aria);

        const auto edited =
            std::make_shared<World>(corridor().add(Shard, {5, 17}).add(Goal, {20, 17}).build());
        bench.changeWorld(edited);
        QVERIFY(bench.state().actor(Actor::Aria) == before);
        QCOMPARE(figureOf(bench.hud(), "Collectibles"), "1");
        bench.run(200);
        const ReplayResult result = playToEnd(*edited, bench.recording());
        QVERIFY(result.outcome == Outcome::Win && result.passed());
    }

    void aStreamOfEditsNeitherStallsPlayNorLetsGoOfAKey()
    {
        Figures cutting;
        cutting.set(Actor::Aria, Figure::JumpCut, 1);
        const Level level = corridor().rules({.actors = cutting}).build();
        Bench edited{level};
        Bench plain{level};
        for (Bench* bench : {&edited, &plain}) {
            bench->key(weaver::Key::kUp, true);
            for (int frame = 0; frame < 60; ++frame) {
                bench->now += 5ms;
                bench->advance();
                if (bench == &edited)
                    bench->changeWorld(std::make_shared<World>(level));
            }
        }
        QVERIFY(plain.state().actor(Actor::Aria).vy < 0);
        QVERIFY(edited.state() == plain.state());
    }
};

QTEST_APPLESS_MAIN(PlayControllerTest)
#include "PlayControllerTest.moc"
