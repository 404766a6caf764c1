#include "shared/play/Gamepad.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "tests/game/desktop/GameRig.h"
#include "tests/shared/scene/OverlayText.h"

#include <QProcess>
#include <QPushButton>
#include <QTest>

#include <SDL2/SDL.h>

using namespace weaver;
using test::GameRig;
using test::Home;

namespace {

/// A finger for each button.
class Fingers {
public:
    explicit Fingers(GameRig& rig) : m_rig(rig) {}

    void tap(QPoint place)
    {
        QTest::touchEvent(m_rig.window().windowHandle(), m_screen.get()).press(0, place);
        QTest::touchEvent(m_rig.window().windowHandle(), m_screen.get()).release(0, place);
        test::settle();
    }

    void hold(Input input)
    {
        if (input == m_held)
            return;
        auto touches = QTest::touchEvent(m_rig.window().windowHandle(), m_screen.get());
        for (const Button button : kAllButtons) {
            const int finger = static_cast<int>(button);
            const QPoint place = toQt(m_rig.play().controls().touch().circleOf(button).centre()).toPoint();
            if (input.has(button) && m_held.has(button))
                touches.move(finger, place);
            else if (input.has(button))
                touches.press(finger, place);
            else if (m_held.has(button))
                touches.release(finger, place);
        }
        m_held = input;
    }

private:
    GameRig& m_rig;
    std::unique_ptr<QPointingDevice> m_screen{QTest::createTouchDevice()};
    Input m_held;
};

class VirtualPad {
public:
    VirtualPad()
        : m_index(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0)),
          m_stick(SDL_JoystickOpen(m_index))
    {
        Gamepad::shared().poll();
    }

    ~VirtualPad()
    {
        SDL_JoystickClose(m_stick);
        SDL_JoystickDetachVirtual(m_index);
        Gamepad::shared().poll();
        test::settle();
    }

    void tap(SDL_GameControllerButton button)
    {
        for (const Uint8 down : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(m_stick, button, down);
            Gamepad::shared().poll();
            test::settle();
        }
    }

    void hold(Input input)
    {
        SDL_JoystickSetVirtualAxis(m_stick, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(input.direction() * 30'000));
        for (const auto& [button, onPad] : {std::pair{Button::Jump, SDL_CONTROLLER_BUTTON_A},
                                            {Button::Swap, SDL_CONTROLLER_BUTTON_B},
                                            {Button::Act, SDL_CONTROLLER_BUTTON_X},
                                            {Button::Mirror, SDL_CONTROLLER_BUTTON_Y}})
            SDL_JoystickSetVirtualButton(m_stick, onPad, input.has(button) ? SDL_PRESSED : SDL_RELEASED);
        Gamepad::shared().poll();
    }

private:
    int m_index;
    SDL_Joystick* m_stick;
};

bool runTool(const QString& program, const QStringList& arguments)
{
    QProcess tool;
    tool.start(program, arguments);
    return QTest::qWaitFor([&] { return tool.state() == QProcess::NotRunning; }, 30'000) &&
           tool.error() == QProcess::UnknownError && tool.exitCode() == 0;
}

/// Counts the key presses that reach a window: all of them, or only those of one key.
class PressCounter : public QObject {
public:
    explicit PressCounter(int key = 0) : m_key(key)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }
    int count = 0;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched->isWindowType() && event->type() == QEvent::KeyPress)
            count += static_cast<int>(m_key == 0 || m_key == static_cast<QKeyEvent*>(event)->key());
        return false;
    }

private:
    int m_key;
};

/// Works keys through the X server, and waits until a window has had the events. A release cannot be told
/// from auto-repeat, so a tap of F12, which does nothing, follows it to mark the end.
bool xdotool(const QString& command)
{
    const bool holds = command.startsWith("keydown");
    const PressCounter presses{holds ? 0 : Qt::Key_F12};
    return runTool("xdotool", (holds ? command : command + " key F12").split(u' ')) &&
           QTest::qWaitFor([&] { return presses.count > 0; }, 30'000);
}

} // namespace

class DevicesTest : public QObject {
    Q_OBJECT

private slots:
    void levelOneIsWonByTouchAlone()
    {
        const Home home;
        GameRig rig{home};
        Fingers fingers{rig};
        fingers.tap(rig.placeOf(rig.button("Settings")));
        fingers.tap(rig.placeOf(rig.button("80%")));
        QCOMPARE(rig.focusedText(), "90%");
        fingers.tap(rig.placeOf(rig.button("Back")));
        fingers.tap(rig.placeOf(rig.button("New Game")));
        QCOMPARE(rig.cardName(), "none");
        QVERIFY(rig.play().controls().showsTouch());

        fingers.tap(toQt(rig.play().controls().touch().pauseCircle().centre()).toPoint());
        QCOMPARE(rig.cardName(), "paused");
        fingers.tap(rig.placeOf(rig.button("Resume")));
        rig.perform(home.replay(1), [&](Input input) { fingers.hold(input); });
        QVERIFY(rig.state().outcome == Outcome::Win);
        rig.runOut();
        fingers.tap(rig.placeOf(rig.button("Next Level")));

        fingers.hold({Button::Right, Button::Jump, Button::Swap, Button::Act, Button::Mirror});
        rig.run(1);
        QVERIFY(rig.state().held ==
                (Input{Button::Right, Button::Jump, Button::Swap, Button::Act, Button::Mirror}));
        fingers.hold({});
        rig.tapKey(Qt::Key_D);
        QVERIFY(!rig.play().controls().showsTouch());
    }

    void theLightCastsAndGoesBackByTouchAndByGamepad()
    {
        const Home home;
        GameRig rig{home};
        Fingers fingers{rig};
        rig.window().open(home.write("light.txt", "#.0.......>#\n############\n"));
        fingers.tap({600, 300});
        const TouchControls& touch = rig.play().controls().touch();
        DrawList circles{qtTypesetter()};
        circles.begin(fromQt(rig.play().rect()));
        touch.draw(circles);
        std::string labels;
        circles.forEach([&](const Shape& shape) { labels += shape.text; });
        QCOMPARE(labels, "Cast");
        QVERIFY(touch.circleOf(Button::Swap).isEmpty() && touch.circleOf(Button::Mirror).isEmpty());
        fingers.tap(toQt(touch.circleOf(Button::Act).centre()).toPoint());
        rig.run(2);
        QCOMPARE(rig.state().ghosts.size(), 1U);
        fingers.tap(toQt(touch.pauseCircle().centre()).toPoint());
        fingers.tap(rig.placeOf(rig.button("Back to the waystone")));
        rig.run(2);
        QVERIFY(rig.state().ghosts.empty());

        VirtualPad pad;
        pad.tap(SDL_CONTROLLER_BUTTON_X);
        rig.run(2);
        QCOMPARE(rig.state().ghosts.size(), 1U);
        QVERIFY(test::hasHint(rig.play().hud(), "X cast · Back waystone"));
        pad.tap(SDL_CONTROLLER_BUTTON_BACK);
        rig.run(2);
        QVERIFY(rig.state().ghosts.empty());
    }

    void levelOneIsWonByAGamepadAlone()
    {
        const Home home;
        GameRig rig{home};
        {
            VirtualPad pad;
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
            QCOMPARE(rig.focusedText(), "Settings");
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
            QCOMPARE(rig.focusedText(), "70%");
            pad.tap(SDL_CONTROLLER_BUTTON_B);
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            QCOMPARE(rig.cardName(), "none");
            QVERIFY(test::hasHint(rig.play().hud(), "Start pause"));

            pad.tap(SDL_CONTROLLER_BUTTON_START);
            QCOMPARE(rig.cardName(), "paused");
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            const Replay replay = home.replay(1);
            rig.perform(replay, [&](Input input) { pad.hold(input); });
            QVERIFY(rig.state().outcome == Outcome::Win && rig.play().recording().inputs == replay.inputs);
            rig.runOut();
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            pad.hold({Button::Right});
            rig.run(5);
        }
        // It was unplugged with its stick pushed.
        QCOMPARE(rig.cardName(), "paused");
        VirtualPad another;
        another.tap(SDL_CONTROLLER_BUTTON_START);
        rig.run(1);
        QVERIFY(rig.cardName() == "none" && rig.state().held.empty());
    }

    void aGamepadAloneRebindsItsButtons()
    {
        const Home home;
        GameRig rig{home};
        VirtualPad pad;
        rig.click("Settings");
        rig.click("Buttons…");
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A})
            pad.tap(button);
        QCOMPARE(rig.cardName(), "gamepad-button");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QVERIFY(rig.cardName() == "gamepad" && rig.focusedText() == "B");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        rig.click("New Game");
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        rig.run(2);
        QVERIFY(rig.state().active == Actor::Shadow && test::hasHint(rig.play().hud(), "B jump · A swap"));
    }

    void aKeyThatIsLetGoElsewhereDoesNotStick()
    {
        const Home home;
        GameRig rig{home};
        rig.click("New Game");
        QVERIFY(xdotool("keydown Right"));
        rig.run(5);
        QVERIFY(rig.state().held.has(Button::Right));

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other, 30'000));
        QTRY_COMPARE(rig.cardName(), "paused");
        QVERIFY(xdotool("keyup Right"));
        // `other` stays open. If it closed now, the window manager would take the focus away and give it back
        // some time after the activation, which pauses the game again.
        rig.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window(), 30'000));
        QVERIFY(xdotool("key Return"));
        QTRY_COMPARE(rig.cardName(), "none");
        rig.run(10);
        QVERIFY(rig.state().held.empty() && rig.state().actor(Actor::Aria).vx == 0);
    }

    void holdingSpaceSwapsOnceAndHoldingEscapePausesOnce()
    {
        const Home home;
        GameRig rig{home};
        rig.click("New Game");
        int swaps = 0;
        connect(&rig.play(), &PlayWidget::ticked, this,
                [&](const Events& events) { swaps += static_cast<int>(events.has(EventKind::Swapped)); });
        const PressCounter presses;
        QVERIFY(xdotool("keydown space"));
        // Two seconds' worth of repeats, with ticks between them.
        QVERIFY(QTest::qWaitFor(
            [&] {
                rig.run(1);
                return presses.count > 35;
            },
            30'000));
        QVERIFY(xdotool("keyup space"));
        rig.run(10);
        QCOMPARE(swaps, 1);

        QVERIFY(xdotool("keydown Escape"));
        QTRY_COMPARE(rig.cardName(), "paused");
        const QPointer<Screen> card = rig.card();
        QTest::qWait(1500);
        QVERIFY(xdotool("keyup Escape"));
        QVERIFY(card && card == rig.card());
    }

    void thePlacesOfWAAndDWorkInEveryLayout()
    {
        const Home home;
        GameRig rig{home};
        rig.click("New Game");
        for (const QString layout : {"fr", "ru", "us"}) {
            QVERIFY(runTool("setxkbmap", {layout}));
            for (const auto& [place, button] :
                 {std::pair{"25", Button::Jump}, {"38", Button::Left}, {"40", Button::Right}}) {
                QVERIFY(xdotool(QString{"keydown "} + place));
                rig.run(2);
                QVERIFY2(rig.state().held == Input{button}, qPrintable(layout + place));
                QVERIFY(xdotool(QString{"keyup "} + place));
                rig.run(2);
                QVERIFY(rig.state().held.empty());
            }
        }
    }
};

QTEST_MAIN(DevicesTest)
#include "DevicesTest.moc"
