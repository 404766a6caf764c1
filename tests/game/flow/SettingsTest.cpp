#include "shared/core/Random.h"
#include "tests/game/flow/FlowRig.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

struct PadWindow : Window {
    using Window::Window;

    /// The button in that row of the card's first group.
    Card::Offer offerIn(std::string_view label, std::size_t slot = 0) const
    {
        for (const Card::Part& part : card->parts)
            if (const auto* groups = std::get_if<std::vector<Card::Group>>(&part))
                for (const Card::Row& row : groups->front().rows)
                    if (row.label == label)
                        return std::get<Card::Offer>(row.controls.at(slot));
        throw std::runtime_error{"no such row on " + card->name};
    }

    void tap(PadButton button)
    {
        takePad(0, {maskOf(button), {}, PadFamily::PlayStation});
        takePad(0, {0, {}, PadFamily::PlayStation});
    }

    void onPadCommand(PadCommand /*command*/) override { ++commands; }

    int commands = 0;
};

Result<Settings> settingsWith(const std::string& fields)
{
    return parseSettings(R"({"format": "weaver-settings", "version": 1, )" + fields + "}", "settings.json");
}

bool isVersionOne(const Settings& settings)
{
    const std::string text = formatSettings(settings);
    return text.find(R"("version": 1)") != std::string::npos && text.find("look") == std::string::npos &&
           text.find("gamepad") == std::string::npos;
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void aPadsButtonIsReboundByPressingIt()
    {
        ShortGame store;
        PadWindow window{store};
        window.choose("Settings");
        window.offerIn("Gamepad").action();
        window.offerIn("Jump").action();
        window.tap(PadButton::East);
        QCOMPARE(window.commands, 0);
        QVERIFY(window.offerIn("Jump").label == "Circle" && window.offerIn("Jump").focused);
        QCOMPARE(window.offerIn("Swap actor").label, "Cross");
        const PadBindings saved = Profile{store}.settings.value().play.pad;
        QVERIFY(saved.mainButton(Control::Jump) == PadButton::East);

        window.offerIn("Jump", 1).action();
        window.tap(PadButton::West);
        QCOMPARE(window.card->notices.at(0), "That would leave Throw or cast with no button.");
        window.offerIn("Jump").action();
        window.tap(PadButton::Start);
        window.offerIn("Jump").action();
        window.choose("Cancel");
        window.tap(PadButton::South);
        QVERIFY(window.commands == 1 && Profile{store}.settings.value().play.pad == saved);

        window.offerIn("Swap actor", 1).action();
        window.choose("No button");
        QCOMPARE(window.offerIn("Swap actor", 1).label, "–");
        window.offerIn("Mirror World", 1).action();
        window.tap(PadButton::RightShoulder);
        QCOMPARE(window.offerIn("Mirror World", 1).label, "–");
        window.offerIn("").action();
        QVERIFY(Profile{store}.settings.value() == Settings{});
    }

    void anyPadBindingsSurviveTheFile()
    {
        Random random{1};
        Settings settings;
        QVERIFY(isVersionOne(settings));
        for (int round = 0; round < 300; ++round) {
            std::optional<PadButton> button = static_cast<PadButton>(random.next() % kPadButtonCount);
            if (button == PadButton::Start)
                button.reset();
            settings.play.pad.bind(kAllControls[random.next() % kAllControls.size()], random.next() % 2,
                                   button);
            QVERIFY(parseSettings(formatSettings(settings), "settings.json").value() == settings);
        }
        QVERIFY(formatSettings(settings).find(R"("version": 2)") != std::string::npos);
    }

    void anOldFileThatUsesLKeepsItAndLookGetsAnotherKey()
    {
        const Settings old =
            settingsWith(R"("keys": {"act": [{"place": 46, "symbol": 76}, {"place": 45, "symbol": 75}]})")
                .value();
        QVERIFY(old.play.keys.controlFor({46, 'L'}) == Control::Act);
        QVERIFY(old.play.keys.controlFor({44, 'J'}) == Control::Look);
        QVERIFY(isVersionOne(old));
    }

    void aWrongButtonIsNamed()
    {
        for (const auto& [buttons, words] : {std::pair{R"(["sooth", null])", "did you mean `south`?"},
                                             {R"(["start", null])", "always pauses"},
                                             {R"(["west", "west"])", "bound twice"}}) {
            const Result<Settings> read =
                settingsWith(R"("gamepad": {"jump": )" + std::string{buttons} + "}");
            QVERIFY(!read && read.error().message.find(words) != std::string::npos);
        }
    }
};

QTEST_APPLESS_MAIN(SettingsTest)
#include "SettingsTest.moc"
