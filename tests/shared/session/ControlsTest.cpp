#include "shared/core/Random.h"
#include "shared/session/MenuFocus.h"
#include "tests/shared/scene/OverlayText.h"
#include "tests/shared/session/Bench.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using namespace std::chrono_literals;
using enum EntityType;

namespace {

/// What a sign with that text says to this player.
std::string said(Bench& bench, const std::string& text, bool namesKeys = true)
{
    Entity sign{.type = Sign};
    return signText(sign.set(Field::Text, text).set(Field::NamesKeys, namesKeys), &bench.controls().names());
}

void tapPad(Bench& bench, PadButton button, PadFamily family = PadFamily::Generic)
{
    bench.takePad(0, {maskOf(button), {}, family});
    bench.takePad(0, {0, {}, family});
    bench.run(2);
}

Rect viewOf(Bench& bench)
{
    DrawList list{kFixedTypesetter};
    bench.drawLevel(list, 1);
    return list.visible();
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void signsFollowTheKeysAndTheDevice()
    {
        Bench bench{corridor().build()};
        const auto signs = [&] { return said(bench, "Arrows / A D to move. Space swaps. Press F, or M"); };
        QCOMPARE(signs(), "Arrows / A D to move. Space swaps. Press F, or M");

        PlayOptions options;
        options.keys.bind(Control::Act, 0, {0, 'M'});
        options.keys.bind(Control::Left, 0, {0, 'Q'});
        options.pad.bind(Control::Swap, 0, PadButton::LeftStick);
        bench.setOptions(options);
        QCOMPARE(signs(), "Arrows / Q D to move. Space swaps. Press M, or F");
        tapPad(bench, PadButton::Up, PadFamily::PlayStation);
        QCOMPARE(signs(), "Stick / D-pad to move. L3 swaps. Press Square, or Triangle");
        tapPad(bench, PadButton::Up, PadFamily::Nintendo);
        QCOMPARE(signs(), "Stick / D-pad to move. L Stick swaps. Press Y, or X");
        bench.controls().use(Device::Touch);
        QCOMPARE(signs(), "← → to move. The Swap button swaps. Press the Throw button, or the Mirror button");
    }

    void aDesignersWordsStayAsTheyAre()
    {
        Bench bench{corridor().build()};
        tapPad(bench, PadButton::Up);
        for (const std::string text : {"Plate F is next", "Space swaps Aria and Shadow"})
            QCOMPARE(said(bench, text, false), text);
        for (const std::string text :
             {"A door never shuts on you", "Four Spaces, a W-shaped pit, F1, OFF", "Fée àM {F1}"})
            QCOMPARE(said(bench, text), text);
        QCOMPARE(said(bench, "“F”—(R)"), "“X”—(Back)");
    }

    void padsAreKnownByTheirNamesInEachBrowser()
    {
        using enum PadFamily;
        for (const auto& [id, family] :
             {std::pair{"Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", PlayStation},
              {"54c-ce6-Wireless Controller", PlayStation},
              {"DualSense Wireless Controller Extended Gamepad", PlayStation},
              {"057e-2009-Pro Controller", Nintendo},
              {"Joy-Con (L/R) Extended Gamepad", Nintendo},
              {"Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)", Xbox},
              {"Xbox 360 Controller (XInput STANDARD GAMEPAD)", Generic},
              {"USB Gamepad (Vendor: 0079 Product: 054c)", Generic},
              {"", Generic}})
            QVERIFY(padFamilyOf(id) == family);
    }

    void aReboundButtonDoesItsNewWorkAndTheOldOneTheOthers()
    {
        Bench bench{corridor().build()};
        PlayOptions options;
        options.pad.bind(Control::Jump, 0, PadButton::North);
        bench.setOptions(options);
        tapPad(bench, PadButton::South, PadFamily::Xbox);
        QVERIFY(bench.state().realm == Realm::Mirror && bench.state().actor(Actor::Aria).vy >= 0);
        tapPad(bench, PadButton::North, PadFamily::Xbox);
        QVERIFY(bench.state().actor(Actor::Aria).vy < 0);
        QVERIFY(hasHint(bench.hud(), "Y jump") && hasHint(bench.hud(), "Menu pause"));
    }

    void aHeldDirectionRepeatsInAMenuAndAStickDoesNotFlutter()
    {
        Bench bench{corridor().build()};
        bench.setPaused(true);
        for (int poll = 0; poll < 70; ++poll, bench.now += 10ms)
            bench.takePad(0, {maskOf(PadButton::South), {0.1, poll % 2 == 0 ? 0.5 : 0.4}});
        using enum PadCommand;
        QVERIFY(bench.commands == (std::vector{Down, Accept, Down, Down, Down}));
        bench.setPaused(false);
        bench.takePad(0, {maskOf(PadButton::South)});
        bench.run(2);
        QVERIFY(bench.state().held.empty());
    }

    void onlyThePadInUsePausesWhenItIsUnplugged()
    {
        Bench bench{corridor().build()};
        bench.takePad(7, {});
        tapPad(bench, PadButton::Up);
        bench.removePad(7);
        QCOMPARE(bench.pauses, 0);
        bench.removePad(0);
        QVERIFY(bench.pauses == 1 && !bench.awake);
    }

    void theScreenIsKeptAwakeWhileAPadIsInUse()
    {
        Bench bench{corridor().build()};
        bench.takePad(0, {0, {0.1, 0}});
        QVERIFY(!bench.awake);
        tapPad(bench, PadButton::South);
        bench.now += 4min;
        bench.takePad(0, {});
        QVERIFY(bench.awake);
        bench.now += 2min;
        bench.takePad(0, {});
        QVERIFY(!bench.awake);
    }

    void theFocusGoesToTheNearestButtonAndWrapsRound()
    {
        const std::vector<Rect> buttons{
            {0, 0, 200, 30}, {0, 40, 95, 30}, {105, 40, 95, 30}, {0, 80, 200, 30}};
        QCOMPARE(stepFocus(buttons, 0, PadCommand::Down), 1U);
        QCOMPARE(stepFocus(buttons, 1, PadCommand::Right), 2U);
        QCOMPARE(stepFocus(buttons, 2, PadCommand::Right), 2U);
        QCOMPARE(stepFocus(buttons, 3, PadCommand::Down), 0U);
    }

    void aLookByAnyDeviceShowsTheLevelAndIsNotRecorded()
    {
        for (const Device device : {Device::Keyboard, Device::Gamepad, Device::Touch}) {
            Bench bench{corridor().build()};
            bench.setArea({1280, 720});
            const auto look = [&](bool held) {
                bench.controls().use(device);
                const Vec2 eye = bench.controls().touch().circleOf(Control::Look).centre();
                if (device == Device::Keyboard)
                    bench.key('L', held);
                else if (device == Device::Gamepad)
                    bench.takePad(0, {held ? maskOf(PadButton::LeftTrigger) : 0});
                else
                    bench.takeFingers(std::vector<Vec2>(held ? 1 : 0, eye), {});
                bench.run(120);
            };
            look(true);
            QVERIFY(viewOf(bench).contains(Rect{0.1, 0, 79.8, 20}));
            look(false);
            QVERIFY(viewOf(bench).width < 31);
            for (const auto& stretch : bench.recording().inputs)
                QVERIFY(stretch.input.empty());
        }
    }

    void aHintIsAskedForOnceAPressAndOnlyWhereOffered()
    {
        Bench bench{corridor().build()};
        bench.setArea({800, 600});
        bench.tap('H');
        QVERIFY(bench.hintsAsked == 0 && !hasHint(bench.hud(), "hint"));
        bench.offerHints(true);
        bench.key('H', true);
        bench.run(30);
        bench.key('H', false);
        tapPad(bench, PadButton::RightTrigger);
        bench.controls().use(Device::Touch);
        const Vec2 circle = bench.controls().touch().circleOf(Control::Hint).centre();
        bench.takeFingers({circle}, {circle});
        bench.takeFingers({circle}, {});
        QCOMPARE(bench.hintsAsked, 3);
    }

    void aRoomIsClearOfTheHudAndTheCirclesOnAnyPhone()
    {
        Random random{1};
        for (int round = 0; round < 100; ++round) {
            const Rect area{0, 3, 30, 17};
            Bench bench{corridor()
                            .add(Light, {4, 17})
                            .room({.name = "Hall", .area = TileRect{0, 3, 30, 17}})
                            .build()};
            const Vec2 upright = round < 2
                                     ? Vec2{360, 640}
                                     : Vec2{1.0 * random.between(360, 500), 1.0 * random.between(700, 1000)};
            const Vec2 size = round % 2 == 0 ? upright : Vec2{upright.y, upright.x};
            bench.offerHints(true);
            bench.controls().use(Device::Touch);
            bench.setArea(size);
            bench.run(300);
            DrawList list{kFixedTypesetter};
            const Viewport viewport = bench.drawLevel(list, 3);
            std::vector<Rect> parts = bench.controls().touch().circles();
            QCOMPARE(parts.size(), 9U);
            parts.push_back(bench.hud().bounds());
            parts.push_back(grown(Viewport{viewport.origin, viewport.scale / 3}.toPixels(area), -1));
            for (const Rect& part : parts) {
                QVERIFY(Rect::at({}, size).contains(part));
                QCOMPARE(
                    std::ranges::count_if(parts, [&](const Rect& other) { return other.intersects(part); }),
                    1);
            }
        }
    }

    void roomsLocksAndSmallSignsAreToldOnArriving()
    {
        Bench bench{corridor()
                        .add(Sign, {12, 17})
                        .with(Field::Text, std::string{"Mind the door"})
                        .add(LockedDoor, {36, 10, 1, 8})
                        .room({.name = "Porch", .area = TileRect{0, 3, 28, 17}})
                        .room({.name = "<b>Hall</b>", .from = "other", .area = TileRect{28, 3, 20, 17}})
                        .build()};
        bench.setArea({360, 640});
        bench.key(weaver::Key::kRight, true);
        bench.run(400);
        QVERIFY(bench.told == (std::vector<std::string>{"Test", "Porch", "Mind the door", "<b>Hall</b>",
                                                        "This door needs a key"}));
        bench.run(200);
        QVERIFY(bench.toasts().all().empty());
    }

    void roomsWithNoAreaAreNamedAtTheirCheckpoints()
    {
        Bench bench{corridor()
                        .add(Checkpoint, {12, 17}, "flag")
                        .room({.name = "Porch", .to = "flag"})
                        .room({.name = "Hall", .from = "flag"})
                        .build()};
        bench.key(weaver::Key::kRight, true);
        bench.run(100);
        QVERIFY(bench.told == (std::vector<std::string>{"Test", "Porch", "Checkpoint reached", "Hall"}));
    }

    void aSwapNamesOnlyARoomThatIsNew()
    {
        Bench bench{LevelBuilder{60, 20}
                        .add(Platform, {0, 18, 60, 2})
                        .add(Aria, {3, 17})
                        .add(Shadow, {40, 17})
                        .room({.name = "Porch", .area = TileRect{0, 3, 28, 17}})
                        .room({.name = "Hall", .from = "other", .area = TileRect{28, 3, 20, 17}})
                        .build()};
        for (const bool isNew : {true, false, false}) {
            bench.run(300);
            bench.press(Button::Swap);
            bench.run(2);
            QCOMPARE(hasToast(bench.toasts(), "Hall") || hasToast(bench.toasts(), "Porch"), isNew);
        }
    }

    void theCheckpointAtTheStartIsNoNews()
    {
        Bench bench{LevelBuilder{30, 20}
                        .add(Platform, {0, 18, 30, 2})
                        .add(Aria, {3, 17})
                        .add(Checkpoint, {3, 17})
                        .build()};
        bench.run(30);
        QVERIFY(bench.state().checkpoint != kNoPiece && !hasToast(bench.toasts(), "Checkpoint reached"));
    }

    void aWaystoneSaysHowToBringTheOthers()
    {
        Bench bench{corridor().rules({.hearts = std::nullopt}).add(Checkpoint, {12, 17}).build()};
        bench.key(weaver::Key::kRight, true);
        bench.run(100);
        QVERIFY(hasToast(bench.toasts(), "Checkpoint reached. R brings everyone here"));
    }
};

QTEST_APPLESS_MAIN(ControlsTest)
#include "ControlsTest.moc"
