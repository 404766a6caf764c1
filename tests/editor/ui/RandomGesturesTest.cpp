#include "editor/model/Paths.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/sim/Step.h"
#include "tests/editor/ui/Monkey.h"
#include "tests/support/Paths.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Scratch.h"
#include "tests/support/Solids.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>

using namespace weaver;
using namespace weaver::test;

namespace {

constexpr int kGesturesPerWindow = 250;

/// A copy of a level, with its replays, that the monkey may save over.
std::filesystem::path levelToEdit(const Scratch& scratch, int seed)
{
    constexpr std::array kLevels{"tests/samples/v1/every-piece", "tests/samples/v1/every-pattern",
                                 "levels/examples/three-together", "levels/campaign/level-2"};
    std::filesystem::path path = scratch.path("edited.level.json");
    const auto choice = static_cast<std::size_t>(seed) % (kLevels.size() + 1);
    if (choice == kLevels.size())
        return scratch.write("edited.level.json",
                             formatLevel(randomEchoLevel(static_cast<std::uint64_t>(seed))));
    const std::string stem = kLevels[choice];
    std::filesystem::copy(sourcePath(stem + ".level.json"), path);
    if (std::filesystem::exists(sourcePath(stem + ".replays")))
        std::filesystem::copy(sourcePath(stem + ".replays"), scratch.path("edited.replays"));
    return path;
}

/// What is wrong with the level as a file, or nothing.
std::string faultOfSaving(const Level& level)
{
    const Result<LoadedLevel> reopened = parseLevel(formatLevel(level), "edited.level.json");
    if (!reopened)
        return reopened.error().describe();
    return reopened->level != level ? "it opens as another level" : "";
}

std::string faultOfPlaying(const Level& level, std::uint64_t seed)
{
    const World world{level};
    State state = initialState(world);
    RandomInput player{seed};
    Events events;
    for (int tick = 0; tick < 200 && !world.actors().empty() && state.outcome == Outcome::Running; ++tick) {
        step(world, state, player.next(), events);
        if (anyoneInASolid(world, state))
            return "a body is in a solid at tick " + std::to_string(tick);
    }
    return {};
}

/// Undoes every step. Returns the first that does not lead back to the level as it was, or nothing.
std::string faultOfUndoing(Document& document, const std::map<int, std::string>& bytesAtStep)
{
    document.interrupt();
    for (QUndoStack& history = document.history(); history.canUndo();) {
        const std::string step = history.undoText().toStdString();
        history.undo();
        const std::string now = formatLevel(document.level());
        const std::string& before = bytesAtStep.at(history.index());
        if (const auto at = static_cast<std::size_t>(std::ranges::mismatch(now, before).in1 - now.begin());
            now != before)
            return "undoing \"" + step + "\" gives\n" + now.substr(now.rfind('\n', at) + 1, 300) +
                   "\nin place of\n" + before.substr(now.rfind('\n', at) + 1, 300);
    }
    return {};
}

/// The platform without a display warns of every window, which would bury a failure.
void hideWhatThePlatformLacks()
{
    static const QtMessageHandler report =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                report(type, context, text);
        });
}

} // namespace

/// WEAVER_GESTURES asks for a longer run.
class RandomGesturesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        theme::apply(*qApp);
        hideWhatThePlatformLacks();
    }

    void everyLevelStillSavesPlaysAndUndoesToItsFirstBytes_data()
    {
        QTest::addColumn<int>("seed");
        const int gestures =
            std::max(5 * kGesturesPerWindow, qEnvironmentVariableIntValue("WEAVER_GESTURES"));
        for (int seed = 0; seed < gestures / kGesturesPerWindow; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void everyLevelStillSavesPlaysAndUndoesToItsFirstBytes()
    {
        QFETCH(int, seed);
        const Scratch scratch;
        qputenv("XDG_DATA_HOME", scratch.path("data").c_str());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, fromPath(scratch.path("config")));
        const QString path = fromPath(levelToEdit(scratch, seed));
        const std::string firstText = readTextFile(toPath(path)).value();

        std::map<const OpenLevel*, std::map<int, std::string>> bytesAtStep;
        bool isUndoing = false;
        int edits = 0;
        MainWindow window;
        Workspace& workspace = window.workspace();
        connect(&workspace, &Workspace::added, [&](OpenLevel* open) {
            bytesAtStep[open] = {{0, formatLevel(open->document().level())}};
            connect(&open->document().history(), &QUndoStack::indexChanged, [&, open](int step) {
                if (step > 0 && !isUndoing)
                    bytesAtStep[open][step] = formatLevel(open->document().level());
            });
            connect(&open->document(), &Document::changed, [&] { ++edits; });
        });
        window.resize(1366, 740);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, 60'000));

        Monkey monkey{window, static_cast<std::uint64_t>(seed)};
        for (int done = 1; done <= kGesturesPerWindow; ++done) {
            if (workspace.current() == nullptr) {
                // The Pack panel may have renamed or removed it.
                if (!QFileInfo::exists(path))
                    scratch.write("edited.level.json", firstText);
                const Result<> opened = window.files().open(path);
                QVERIFY2(opened, opened ? "" : opened.error().describe().c_str());
            }
            monkey.gesture();
            if (workspace.current() != nullptr) {
                const Level& level = workspace.document()->level();
                std::string fault = faultOfSaving(level);
                if (fault.empty() && done % 10 == 0)
                    fault = faultOfPlaying(level, static_cast<std::uint64_t>(done));
                QVERIFY2(fault.empty(), (fault + '\n' + formatLevel(level)).c_str());
            }
        }
        QVERIFY(edits > 0);
        isUndoing = true;
        for (const auto& open : workspace.levels()) {
            const std::string fault = faultOfUndoing(open->document(), bytesAtStep.at(open.get()));
            QVERIFY2(fault.empty(), fault.c_str());
            QCOMPARE(formatLevel(open->document().level()), bytesAtStep.at(open.get()).at(0));
        }
    }
};

QTEST_MAIN(RandomGesturesTest)
#include "RandomGesturesTest.moc"
