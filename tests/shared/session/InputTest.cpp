#include "shared/core/Random.h"
#include "shared/session/InputLatch.h"
#include "shared/session/Keyboard.h"
#include "shared/session/TickClock.h"

#include <QTest>

using namespace weaver;
using namespace std::chrono_literals;

namespace {

/// Gives a Keyboard events as X11 sends them.
struct Typist {
    void send(bool down, Key key, std::chrono::milliseconds stamp, bool flagged = false)
    {
        const KeyEvent event{key, down, flagged, static_cast<std::uint64_t>(stamp.count())};
        keyboard.settle(stamp, &event);
        keyboard.take(event, stamp);
    }

    Input heldAt(std::chrono::milliseconds now)
    {
        keyboard.settle(now);
        return keyboard.held().buttons();
    }

    Keyboard keyboard;
};

constexpr bool kDown = true;
constexpr bool kUp = false;
constexpr Key kSpace{65, ' '};

Key keyOf(Button button)
{
    return KeyBindings{}.mainKey(button);
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void everyTapIsOnePress()
    {
        // Up to two taps between ticks, then two ticks: no more than the simulation can take.
        for (std::uint64_t seed = 1; seed <= 50; ++seed) {
            Random random{seed};
            InputLatch latch;
            int taps = 0;
            int presses = 0;
            bool wasDown = false;
            for (int round = 0; round < 100; ++round) {
                const int count = random.between(0, 2);
                for (int tap = 0; tap < count; ++tap, ++taps) {
                    const auto device = static_cast<Device>(random.between(0, 2));
                    latch.hold(device, {Button::Swap});
                    latch.hold(device, {});
                }
                for (int tick = 0; tick < std::max(1, 2 * count); ++tick) {
                    const bool down = latch.take().has(Button::Swap);
                    presses += static_cast<int>(down && !wasDown);
                    wasDown = down;
                }
            }
            QCOMPARE(presses, taps);
        }
    }

    void aButtonIsHeldUntilEveryDeviceLetsGo()
    {
        InputLatch latch;
        latch.hold(Device::Keyboard, {Button::Right});
        latch.hold(Device::Gamepad, {Button::Right});
        latch.take();
        latch.hold(Device::Keyboard, {});
        QVERIFY(latch.take() == Input{Button::Right});
        latch.hold(Device::Gamepad, {});
        QVERIFY(latch.take().empty());
    }

    void aPressFromBeforeARestartDoesNotFire()
    {
        InputLatch latch;
        latch.hold(Device::Gamepad, {Button::Right, Button::Jump});
        latch.restart();
        QVERIFY(latch.take() == Input{Button::Right});
        latch.hold(Device::Gamepad, {});
        latch.hold(Device::Gamepad, {Button::Jump});
        QVERIFY(latch.take() == Input{Button::Jump});
    }

    void anUnflaggedRepeatKeepsTheKeyDown()
    {
        Typist typist;
        typist.send(kDown, kSpace, 0ms);
        typist.send(kUp, kSpace, 500ms);
        QVERIFY(typist.heldAt(502ms).has(Button::Swap));
        typist.send(kDown, kSpace, 500ms);
        QVERIFY(typist.heldAt(600ms).has(Button::Swap));
        typist.send(kUp, kSpace, 700ms);
        QVERIFY(typist.heldAt(720ms).empty());
    }

    void aRepeatWhoseSecondHalfComesLateIsNoPress()
    {
        Typist typist;
        typist.send(kDown, kSpace, 0ms);
        typist.send(kUp, kSpace, 500ms);
        QVERIFY(typist.heldAt(550ms).empty());
        typist.send(kDown, kSpace, 500ms);
        typist.send(kDown, kSpace, 560ms, true);
        QVERIFY(typist.heldAt(570ms).empty());
    }

    void keysGoByPlaceWhateverTheLayout()
    {
        const KeyBindings keys;
        QVERIFY(keys.controlFor({keyOf(Button::Left).place, 'Q'}) == Control::Left);
        QVERIFY(keys.controlFor({keyOf(Button::Jump).place, 0x426}) == Control::Jump);
        QVERIFY(keys.controlFor({keyOf(Button::Right).place, 'E'}) == Control::Right);
        QVERIFY(keys.controlFor({200, 'M'}) == Control::Mirror);
        QVERIFY(!keys.controlFor({200, 'P'}));
    }

    void aKeyIsReleasedThoughTheLayoutChangedMeanwhile()
    {
        Typist typist;
        typist.send(kDown, {47, 'M'}, 0ms);
        QVERIFY(typist.heldAt(10ms).has(Button::Mirror));
        typist.send(kUp, {47, ';'}, 20ms);
        QVERIFY(typist.heldAt(40ms).empty());
    }

    void bindingATakenKeyExchangesTheTwo()
    {
        KeyBindings keys;
        keys.bind(Control::Jump, 0, kSpace);
        QVERIFY(keys.controlFor(kSpace) == Control::Jump);
        QVERIFY(keys.controlFor(keyOf(Button::Jump)) == Control::Swap);
    }

    void theClockKeepsExactTime()
    {
        for (const int speed : {50, 100, 150}) {
            TickClock clock;
            clock.setSpeed(speed);
            int ticks = 0;
            for (auto now = 7ms; now <= 700s; now += 7ms)
                ticks += clock.takeDue(now);
            QCOMPARE(ticks, 7 * 60 * speed);
        }
    }

    void aLongStallIsNotMadeUp()
    {
        TickClock clock;
        QCOMPARE(clock.takeDue(500ms), 30);
        QVERIFY(clock.takeDue(1h) < 60);
    }
};

QTEST_APPLESS_MAIN(InputTest)
#include "InputTest.moc"
