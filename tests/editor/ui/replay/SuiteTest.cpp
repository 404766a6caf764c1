#include "editor/ui/look/Theme.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Recorder.h"
#include "tests/editor/ui/replay/QaDesk.h"
#include "tests/game/desktop/GameRig.h"
#include "tests/support/Paths.h"

#include <QApplication>
#include <QCheckBox>
#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>
#include <QTabBar>

using namespace weaver;
using test::QaDesk;

namespace {

namespace fs = std::filesystem;

fs::path copyOfLetGo(const test::Home& home)
{
    const fs::path folder = home.write("work/readme", "").parent_path();
    for (const char* name : {"let-go.level.json", "let-go.replays"})
        fs::copy(test::sourcePath("levels/echoes") / name, folder / name);
    return folder / "let-go.level.json";
}

void movePlate(QaDesk& desk, double dx)
{
    Entity plate = *desk.level().document().level().find("go-plate");
    plate.rect.x += dx;
    desk.level().document().apply("Move", {.put = {plate}});
}

void trigger(QaDesk& desk, const QString& text)
{
    for (QAction* action : desk.window.findChildren<QAction*>())
        if (action->text() == text)
            return action->trigger();
    QFAIL(qPrintable("no action " + text));
}

QPushButton* buttonOf(const QWidget& window, const QString& text)
{
    for (auto* button : window.findChildren<QPushButton*>())
        if (button->text() == text && button->isVisible())
            return button;
    return nullptr;
}

/// Calls `answer` on the next modal window, from inside that window's own loop.
void onDialog(QObject& owner, std::function<void(QDialog&)> answer)
{
    auto* poll = new QTimer{&owner};
    QObject::connect(poll, &QTimer::timeout, [poll, answer = std::move(answer)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            answer(*dialog);
        }
    });
    poll->start(20);
}

void choose(QaDesk& desk, const QString& name)
{
    const auto& all = desk.level().file().replays().all();
    desk.window.findChild<QDockWidget*>("Replays")->findChild<QListWidget*>()->setCurrentRow(
        static_cast<int>(std::ranges::find(all, name, &ShelvedReplay::name) - all.begin()));
}

const Replay& shelved(QaDesk& desk, const QString& name)
{
    return *std::ranges::find(desk.level().file().replays().all(), name, &ShelvedReplay::name)->replay;
}

} // namespace

class SuiteTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        theme::apply(*qApp);
    }

    void refitsWhatItCanAsOneStepThatSurvivesARename()
    {
        const test::Home home;
        const fs::path level = copyOfLetGo(home);
        QaDesk desk{level};
        desk.window.findChild<QDockWidget*>("Replays")->raise();
        const Replay win = shelved(desk, "win");
        movePlate(desk, 2);
        SOON(buttonOf(desk.window, "Refit All (13)…") != nullptr);
        desk.keepPicture("suite");

        QString said;
        onDialog(desk.window, [&](QDialog& dialog) {
            said = dialog.findChild<QLabel*>("tally")->text() + dialog.findChild<QLabel*>("reason")->text();
            for (const int row : {0, 11})
                if (const QString folder = qEnvironmentVariable("WEAVER_PICTURES"); !folder.isEmpty()) {
                    dialog.findChild<QListWidget*>()->setCurrentRow(row);
                    QVERIFY(dialog.grab().save(QString{"%1/refit-%2.png"}.arg(folder).arg(row)));
                }
            buttonOf(dialog, "Refit 10 replays")->click();
        });
        buttonOf(desk.window, "Refit All (13)…")->click();
        SOON(buttonOf(desk.window, "Refit All (3)…") != nullptr);
        QVERIFY2(said.contains("3 cannot be refitted") && said.contains("now gets past door"),
                 qPrintable(said));
        QVERIFY(shelved(desk, "win") != win &&
                loadReplay(replayFolderOf(level) / "win.replay.json").value() == win);

        choose(desk, "win");
        onDialog(desk.window, [](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("all rooms");
            dialog.accept();
        });
        trigger(desk, "Rename Replay…");
        QVERIFY(!fs::exists(replayFolderOf(level) / "win.replay.json"));
        QVERIFY(!desk.level().file().replays().rename("all rooms", "let-go") &&
                !desk.level().file().replays().rename("all rooms", "../up"));
        QVERIFY(desk.level().file().save());
        QVERIFY(loadReplay(replayFolderOf(level) / "all rooms.replay.json").value() ==
                shelved(desk, "all rooms"));
        desk.level().document().history().undo();
        QVERIFY(shelved(desk, "all rooms") == win);
    }

    void offersWhatAKeptRunAchievedAndReplacesAReplay()
    {
        const test::Home home;
        const fs::path level = copyOfLetGo(home);
        QaDesk desk{level};
        const Replay walkIn = shelved(desk, "let-go-walk-in");
        desk.level().setLastRun(rerecord(*desk.level().analyst().worldNow(), {.inputs = walkIn.inputs}));
        emit desk.window.workspace().replaysChanged();
        trigger(desk, "Keep Last Run: Must Lose");
        SOON(buttonOf(desk.window, "Require") != nullptr);
        desk.keepPicture("offer");
        buttonOf(desk.window, "Require")->click();
        QVERIFY(loadReplay(replayFolderOf(level) / "must-lose.replay.json").value().requirements ==
                walkIn.requirements);

        const Replay leap = shelved(desk, "let-go-leap");
        choose(desk, "let-go-leap");
        trigger(desk, "Replace Replay with Last Run");
        const Replay replaced = shelved(desk, "let-go-leap");
        QVERIFY(replaced.inputs == walkIn.inputs && replaced.requirements == leap.requirements &&
                replaced.notes.at(0).text == leap.notes.at(0).text);
        desk.level().document().history().undo();
        QVERIFY(shelved(desk, "let-go-leap") == leap);
    }

    void aReportOpensAtItsNoteAndJoinsTheSuiteOfItsLevel()
    {
        const test::Home home;
        const fs::path level = copyOfLetGo(home);
        BugReport report{
            loadLevel(level).value().level,
            {.inputs = {{97, {Button::Left}}, {200, {Button::Right}}}, .notes = {{120, "The gate shut"}}}};
        QaDesk desk{level};
        movePlate(desk, -2);
        for (const char* name : {"ann/gate.report.json", "bob/gate.report.json", "bob/floor.report.json"}) {
            const fs::path path = home.write(name, formatBugReport(report));
            QVERIFY(desk.window.files().open(fromPath(path)));
        }
        const QTabBar& tabs = *desk.window.tabs().findChild<QTabBar*>();
        QCOMPARE((QStringList{tabs.tabText(1), tabs.tabText(2), tabs.tabText(3)}),
                 (QStringList{"Let Go · gate (ann)", "Let Go · gate (bob)", "Let Go · floor"}));
        QCOMPARE(desk.bench().playhead(), 120);
        desk.keepPicture("report");

        buttonOf(desk.window, "Play on the Level as It Is")->click();
        QVERIFY(desk.level().file().isAt(fromPath(level)) && desk.bench().playhead() == 120);
        SOON(desk.verdict().contains("since an edit of the level it differs"));
        QCOMPARE(storedReplaysOf(level).size(), 19U);
        buttonOf(desk.window, "Add to the Suite")->click();
        QVERIFY(loadReplay(replayFolderOf(level) / "floor.replay.json").value().notes == report.replay.notes);
        QVERIFY(!desk.bench().showsVisitor() && desk.bench().name() == "floor");
    }
};

QTEST_MAIN(SuiteTest)
#include "SuiteTest.moc"
