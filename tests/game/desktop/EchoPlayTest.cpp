#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/game/desktop/GameRig.h"
#include "tests/shared/scene/OverlayText.h"
#include "tests/support/Paths.h"

#include <QTest>

using namespace weaver;
using test::GameRig;
using test::Home;

namespace {

constexpr std::string_view kYard = "name: Yard\n"
                                   "#..........................#\n"
                                   "#..........................#\n"
                                   "#..........................#\n"
                                   "#..........................#\n"
                                   "#^..0..+.../..........^..>.#\n"
                                   "#####%%##%%#################\n"
                                   "############################\n";

/// Holds the buttons until the event has happened.
bool holdUntil(GameRig& rig, Input input, EventKind kind)
{
    bool happened = false;
    const QObject listener;
    QObject::connect(&rig.play(), &PlayWidget::ticked, &listener,
                     [&](const Events& events) { happened = events.has(kind); });
    rig.holdKeys(input);
    for (Tick most = 600; most > 0 && !happened; --most)
        rig.run(1);
    rig.holdKeys({});
    return happened;
}

/// Leaves a memory, two ghosts and cracked crumble, short of the waystone.
bool makeAMess(GameRig& rig)
{
    rig.perform({{{14, {Button::Right}}, {1, {Button::Act}}, {1, {}}, {1, {Button::Act}}}});
    return rig.state().ghosts.full() && !rig.state().cracks.empty() &&
           rig.play().hud().facts().echoes->ghosts.size() == 2;
}

/// The state, less what a respawn does not put back.
State timeless(State state)
{
    state.tick = 0;
    state.blinkTicks = 0;
    state.held = {};
    return state;
}

} // namespace

class EchoPlayTest : public QObject {
    Q_OBJECT

private slots:
    void deathRThePauseCardAndARestartAllLeaveAFreshRoom()
    {
        const Home home;
        GameRig rig{home};
        rig.window().open(home.write("yard.txt", kYard));
        const State fresh = initialState(rig.play().world());
        const auto fromTheCard = [&](const QString& text) {
            rig.tapKey(Qt::Key_Escape);
            rig.click(text);
        };
        const auto isFresh = [&] {
            return timeless(rig.state()) == fresh && rig.play().hud().facts().echoes->ghosts.empty() &&
                   rig.cardName() == "none";
        };

        QVERIFY(makeAMess(rig));
        QVERIFY(holdUntil(rig, {Button::Left}, EventKind::Hurt));
        QVERIFY(isFresh());
        QVERIFY(test::hasToast(rig.play().toasts(), "The light hit the spikes"));

        QVERIFY(makeAMess(rig));
        rig.tapKey(Qt::Key_R);
        rig.run(1);
        QVERIFY(isFresh());

        QVERIFY(makeAMess(rig));
        fromTheCard("Back to the waystone");
        rig.run(1);
        QVERIFY(isFresh());
        // The card's press is in the recording, so a bug report plays the same.
        QVERIFY(rig.play().recording().inputs.back().input == Input{Button::Respawn});
        QVERIFY(playToEnd(rig.play().world(), rig.play().recording()).passed());

        QVERIFY(makeAMess(rig));
        fromTheCard("Restart Level");
        QVERIFY(isFresh() && rig.state() == fresh);
        QCOMPARE(rig.play().hud().facts().echoes->time, "0:00.0");
    }

    void theThreeStepsOfAHintAreReachedByKeysAlone()
    {
        const Home home;
        GameRig rig{home};
        rig.window().open(test::sourcePath("levels/echoes/the-ferry.level.json"));
        const auto ask = [&] {
            rig.tapKey(Qt::Key_H);
            test::settle();
            rig.run(1);
        };
        ask();
        QCOMPARE(rig.cardName(), "hint");
        QCOMPARE(rig.focusedText(), "Resume");
        rig.tapKey(Qt::Key_Escape);
        for (const char* step : {"Show Where to Start", "Watch the Guide"}) {
            ask();
            QCOMPARE(rig.focusedText(), step);
            rig.tapKey(Qt::Key_Return);
        }
        rig.run(100);
        QVERIFY(rig.play().guide() != nullptr && rig.play().guide()->session().ticks() > 0);
        rig.tapKey(Qt::Key_Escape);
        rig.click("Take Over Here");
        QVERIFY(rig.play().guide() == nullptr && rig.play().isHelped());

        rig.tapKey(Qt::Key_Escape);
        rig.click("Trails and marks");
        QVERIFY(rig.cardTexts().contains("A reflection"));
        rig.tapKey(Qt::Key_Escape);
        QCOMPARE(rig.cardName(), "paused");
    }

    void onlyARestartForgetsTheWaystoneAndTheTime()
    {
        const Home home;
        GameRig rig{home};
        rig.window().open(home.write("yard.txt", kYard));
        const auto x = [&] { return toTiles(rig.state().actor(Actor::Light).feet.x); };
        QVERIFY(holdUntil(rig, {Button::Right}, EventKind::CheckpointSet));
        QVERIFY(test::hasToast(rig.play().toasts(), "Waystone lit"));
        QVERIFY(holdUntil(rig, {Button::Right}, EventKind::Hurt));
        QCOMPARE(x(), 7.5);

        // R is still down as the game is paused, and the card's press counts all the same.
        rig.holdKeys({Button::Right, Button::Respawn});
        rig.run(15);
        QVERIFY(x() > 8);
        rig.tapKey(Qt::Key_Escape);
        rig.holdKeys({});
        rig.click("Back to the waystone");
        rig.run(2);
        QCOMPARE(x(), 7.5);
        QVERIFY(test::hasToast(rig.play().toasts(), "Back to the waystone"));
        QVERIFY(rig.play().ticks() > 180);

        rig.tapKey(Qt::Key_Escape);
        rig.click("Restart Level");
        QCOMPARE(x(), 4.5);
        QVERIFY(rig.state().checkpoint == kNoPiece && rig.play().ticks() == 0);
    }

    void theLongerJumpIsHeldTheHigherTheLightGoes()
    {
        const Home home;
        GameRig rig{home};
        rig.window().open(home.write("yard.txt", kYard));
        const Unit floor = rig.state().actor(Actor::Light).feet.y;
        Unit last = 0;
        // Held for no tick at all, it is a tap between two.
        for (const Tick held : {0, 6, 12, 40}) {
            Unit rise = 0;
            rig.holdKeys({Button::Jump});
            for (Tick tick = 0; tick < 60; ++tick) {
                rig.holdKeys(tick < held ? Input{Button::Jump} : Input{});
                rig.run(1);
                rise = std::max(rise, floor - rig.state().actor(Actor::Light).feet.y);
            }
            QVERIFY(rise > last);
            last = rise;
        }
        QCOMPARE(qRound(10.0 * last / kUnitsPerPixel), 508);
    }

    void theHudHasWhatTheLevelHas()
    {
        const Home home;
        GameRig rig{home};
        rig.window().open(home.write("yard.txt", kYard));
        const Hud& hud = rig.play().hud();
        const auto labels = [&] {
            std::string all;
            for (const HudFigure& figure : hud.facts().lines.front())
                all += figure.label + ' ';
            return all;
        };
        QVERIFY(labels().empty() && !hud.facts().mostHearts);
        QCOMPARE(hud.facts().hints, "A D move · W jump · F cast · R waystone · L look · Esc pause");
        rig.perform({{{119, {}}, {1, {Button::Act}}, {60, {}}}});
        QVERIFY(hud.facts().echoes);
        QCOMPARE(hud.facts().echoes->time, "0:01.0");
        QVERIFY(hud.facts().echoes->ghosts == (std::vector<GhostFacts>{{60 + tuning::kGhostStandTicks}}));

        rig.window().open(home.write("all.txt", "#.@&0.$.*.>#\n############\n"));
        QVERIFY(labels() == "Keys Collectibles Active " && hud.facts().echoes);
        QVERIFY(test::hasHint(hud, "F throw"));
        rig.perform({{{1, {Button::Swap}}, {1, {}}, {1, {Button::Swap}}}});
        QVERIFY(test::hasHint(hud, "F cast") && test::hasToast(rig.play().toasts(), "You are the light"));

        rig.window().open(home.levelFile(1));
        QVERIFY(labels() == "Keys Collectibles Active World " && !hud.facts().echoes);
    }
};

QTEST_MAIN(EchoPlayTest)
#include "EchoPlayTest.moc"
