#include "game/desktop/screens/Stepper.h"
#include "shared/qt/QtGeometry.h"
#include "tests/game/desktop/GameRig.h"

#include <QLabel>
#include <QPushButton>
#include <QTest>

#include <fmt/core.h>

#include <set>

using namespace weaver;
using test::GameRig;
using test::Home;

namespace {

constexpr std::string_view kLightLevel = "name: Three Steps Behind\n#.0./......>#\n#############\n";

/// Five acts and 22 levels, some with long names.
void addLargePack(const Home& home)
{
    const std::array names{"Clockwork",
                           "Hall of Mirrors",
                           "A very long name, which has to wrap above its time",
                           "Three Steps Behind",
                           "Donaudampfschifffahrtsgesellschaftskapitän",
                           "Let Go"};
    std::string list;
    for (std::size_t level = 0; level < 22; ++level) {
        home.write(fmt::format("large/{}.txt", level),
                   fmt::format("name: {}\n#@.*>#\n######\n", names[level % names.size()]));
        list += fmt::format(R"({{"file": "{}.txt", "par": 1, "act": "{}"}},)", level,
                            level % 5 == 0 ? fmt::format("Act {}", level / 5 + 1) : "");
    }
    home.write("large/pack.json",
               R"({"format": "weaver-pack", "version": 1, "name": "A large pack", "levels": [)" + list +
                   "]}");
}

/// What is clipped, outside the window's width or on top of something else, or nothing.
QString layoutFault(GameRig& rig)
{
    std::vector<QRect> taken;
    for (const QWidget* widget : rig.card()->findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        if (text.isEmpty() || !widget->isVisible())
            continue;
        const QRect place{widget->mapTo(&rig.window(), QPoint{}), widget->size()};
        const bool wraps = widget->inherits("QLabel");
        const bool isTile = !widget->accessibleDescription().isEmpty();
        const QRect needed = widget->fontMetrics().boundingRect(
            widget->rect(), wraps ? Qt::TextWordWrap : Qt::TextSingleLine, text);
        if (!isTile && (needed.width() > widget->width() || needed.height() > widget->height()))
            return "clipped: " + text;
        if (place.left() < 0 || place.right() >= rig.window().width() ||
            !widget->parentWidget()->rect().contains(widget->geometry()))
            return "outside: " + text;
        if (std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(place); }))
            return "overlaps: " + text;
        taken.push_back(place);
    }
    return {};
}

/// A gamepad has no Tab.
bool arrowsReachEveryButton(GameRig& rig)
{
    Screen& card = *rig.card();
    QWidget* first = card.focusWidget();
    std::set<QWidget*> reached{first};
    for (std::vector<QWidget*> waiting{first}; !waiting.empty();) {
        QWidget* from = waiting.back();
        waiting.pop_back();
        for (const PadCommand way : {PadCommand::Up, PadCommand::Down, PadCommand::Left, PadCommand::Right}) {
            // Left and right would change a setting.
            if (way >= PadCommand::Left && typeid(*from) == typeid(Stepper))
                continue;
            from->setFocus();
            // It may scroll through a text first.
            for (int presses = 0; presses < 40 && card.focusWidget() == from; ++presses)
                card.obey(way);
            if (reached.insert(card.focusWidget()).second)
                waiting.push_back(card.focusWidget());
        }
    }
    first->setFocus();
    return std::ranges::all_of(card.findChildren<QPushButton*>(), [&](QPushButton* button) {
        return !button->isEnabled() || reached.contains(button);
    });
}

} // namespace

/// Set WEAVER_PICTURES to a folder to keep a picture of each screen at each size.
class ScreensTest : public QObject {
    Q_OBJECT

    static void keepPicture(GameRig& rig, const QString& name)
    {
        if (const QString folder = qEnvironmentVariable("WEAVER_PICTURES"); !folder.isEmpty())
            QVERIFY(
                rig.window().grab().save(QString{"%1/%2-%3.png"}.arg(folder, QTest::currentDataTag(), name)));
    }

    static void check(GameRig& rig, const QString& name, const QString& variant = {})
    {
        test::settle();
        keepPicture(rig, name + variant);
        QCOMPARE(rig.cardName(), name);
        QCOMPARE(layoutFault(rig), QString{});
        QVERIFY2(arrowsReachEveryButton(rig), qPrintable(name));
    }

    static void checkOverlays(GameRig& rig, const QString& name, std::size_t count)
    {
        const TouchControls& touch = rig.play().controls().touch();
        Rect toasts;
        for (const Toasts::Toast& toast : rig.play().toasts().all())
            toasts = toasts | toast.panel;
        std::vector<Rect> parts{rig.play().hud().bounds(), toasts, touch.pauseCircle()};
        for (const Button button : kAllButtons)
            if (!touch.circleOf(button).isEmpty())
                parts.push_back(touch.circleOf(button));
        QCOMPARE(parts.size(), count);
        keepPicture(rig, name);
        for (const Rect& part : parts) {
            QVERIFY(QRectF{rig.window().rect()}.contains(toQt(part)));
            QCOMPARE(std::ranges::count_if(parts, [&](const Rect& other) { return other.intersects(part); }),
                     1);
        }
    }

    static void resize(GameRig& rig)
    {
        QFETCH(QSize, size);
        rig.window().resize(size);
        QTest::qWait(50);
        QTRY_COMPARE(rig.window().size(), size);
    }

    static void choose(GameRig& rig, const QString& text)
    {
        rig.button(text).click();
        test::settle();
    }

    static void addSizes()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("usual") << QSize{1280, 720};
        QTest::newRow("small") << QSize{640, 360};
        QTest::newRow("portrait") << QSize{400, 800};
        QTest::newRow("least") << QSize{360, 320};
    }

private slots:
    void nothingOnACardIsClippedOrOutOfReach_data() { addSizes(); }

    void nothingOnACardIsClippedOrOutOfReach()
    {
        const Home home;
        addLargePack(home);
        home.write(
            "campaign/pack.json",
            R"({"format": "weaver-pack", "version": 1, "name": "C", "ending": "The end.", "levels": ["a.txt"]})");
        home.write("campaign/a.txt", "name: Short\n#^.@..*..>#\n###########\n");
        GameRig rig{home};
        resize(rig);
        check(rig, "main-menu");
        choose(rig, "Settings");
        check(rig, "settings");
        choose(rig, "Buttons…");
        check(rig, "gamepad");
        choose(rig, "LT");
        check(rig, "gamepad-button");
        rig.tapKey(Qt::Key_Escape);
        rig.tapKey(Qt::Key_Escape);
        choose(rig, "Back");
        choose(rig, "About");
        check(rig, "about");

        rig.window().open(home.folders().levels / "large");
        for (int level = 0; level < 5; ++level) {
            // Every other one misses its par.
            rig.perform({{{1, {Button::Right}}, {level % 2 * 90, {}}}});
            rig.holdKeys({Button::Right});
            rig.runOut();
            if (level == 3)
                check(rig, "results");
            rig.goOn();
        }
        rig.tapKey(Qt::Key_Escape);
        choose(rig, "Main Menu");
        choose(rig, "More levels");
        check(rig, "more-levels");
        rig.window().open(home.folders().levels /
                          "missing-level-with-a-very-long-name-that-has-no-spaces.level.json");
        check(rig, "message");

        choose(rig, "OK");
        choose(rig, "New Game");
        rig.tapKey(Qt::Key_Escape);
        check(rig, "paused");
        choose(rig, "Report a bug");
        check(rig, "bug-report");
        choose(rig, "Cancel");
        choose(rig, "Main Menu");
        choose(rig, "New Game");
        check(rig, "question");
        choose(rig, "New Game");
        rig.holdKeys({Button::Left});
        rig.runOut();
        check(rig, "game-over");
        choose(rig, "Retry Level");
        rig.holdKeys({Button::Right});
        rig.goOn();
        check(rig, "victory");
        choose(rig, "Main Menu");
        check(rig, "main-menu", "-won");
        choose(rig, "More levels");
        check(rig, "more-levels", "-won");

        rig.window().open(home.write("light.txt", kLightLevel));
        rig.tapKey(Qt::Key_Escape);
        check(rig, "paused", "-light");
        choose(rig, "Resume");
        rig.holdKeys({Button::Right});
        rig.runOut();
        check(rig, "results", "-light");
    }

    void theHudToastsAndCirclesKeepApart_data() { addSizes(); }

    void theHudToastsAndCirclesKeepApart()
    {
        const Home home;
        QVERIFY(
            home.profile().settings.change([](Settings& settings) { settings.play.touch = TouchMode::On; }));
        GameRig rig{home};
        resize(rig);
        for (const int level : {1, 2, 3}) {
            rig.window().open(home.levelFile(level));
            checkOverlays(rig, QString{"level-%1-normal"}.arg(level), 9);

            const Replay replay = home.replay(level);
            rig.perform(replay, {}, replay.length() * 2 / 3);
            if (rig.state().realm == Realm::Normal)
                rig.tapKey(Qt::Key_M);
            rig.run(30);
            keepPicture(rig, QString{"level-%1-mirror"}.arg(level));
        }
        rig.window().open(home.write("light.txt", kLightLevel));
        rig.perform({{{40, {}}, {1, {Button::Act}}, {20, {Button::Right}}, {1, {Button::Act}}, {10, {}}}});
        checkOverlays(rig, "light", 7);
    }
};

QTEST_MAIN(ScreensTest)
#include "ScreensTest.moc"
