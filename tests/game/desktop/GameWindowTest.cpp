#include "shared/core/Text.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/Files.h"
#include "shared/sim/Playback.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"
#include "tests/game/desktop/GameRig.h"
#include "tests/shared/scene/OverlayText.h"
#include "tests/support/Paths.h"

#include <QProcess>
#include <QPushButton>
#include <QTest>

using namespace weaver;
using test::GameRig;
using test::Home;

namespace {

/// A campaign of two short levels: spikes to the left, and a shard and the goal to the right.
void shortenCampaign(const Home& home)
{
    home.write("campaign/pack.json",
               R"({"format": "weaver-pack", "version": 1, "name": "Short", "levels": ["a.txt", "b.txt"]})");
    home.write("campaign/a.txt", "name: First\n#^.@..*..>#\n###########\n");
    home.write("campaign/b.txt", "name: Second\n#^.@..*.+......>#\n#################\n");
}

void walk(GameRig& rig, Button way, Tick ticks)
{
    rig.holdKeys({way});
    rig.run(ticks);
    rig.holdKeys({});
}

void loseHearts(GameRig& rig, int count)
{
    const int wanted = rig.state().hearts - count;
    rig.holdKeys({Button::Left});
    for (int most = 2000; std::cmp_greater(rig.state().hearts, wanted) && most > 0; --most)
        rig.run(1);
    rig.holdKeys({});
}

void walkToTheGoal(GameRig& rig)
{
    rig.holdKeys({Button::Right});
    rig.goOn();
}

struct Launch {
    explicit Launch(const QStringList& arguments, const QString& platform = "xcb",
                    const QString& openGl = "2.1", const QString& glsl = "120")
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", platform);
        environment.insert("MESA_GL_VERSION_OVERRIDE", openGl);
        environment.insert("MESA_GLSL_VERSION_OVERRIDE", glsl);
        QProcess game;
        game.setProcessEnvironment(environment);
        game.start(QString::fromStdString(pathText(test::programPath("weaver-shadow"))), arguments);
        if (game.waitForFinished(60'000) && game.exitStatus() == QProcess::NormalExit)
            status = game.exitCode();
        output = QString::fromUtf8(game.readAllStandardOutput());
        errors = QString::fromUtf8(game.readAllStandardError());
    }

    int status = -1;
    QString output;
    QString errors;
};

} // namespace

class GameWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theCampaignIsPlayedFromNewGameToVictory()
    {
        const Home home;
        GameRig rig{home};
        QVERIFY(rig.window().findChild<QWidget*>()->findChild<QWidget*>()->inherits("QOpenGLWidget"));
        const QString subtitle =
            "Aria can split from her Shadow. Swap between them, bend the Mirror World, and "
            "thread both halves through layered platform puzzles.";
        QCOMPARE(rig.cardTexts(), QStringList({"Weaver Shadow", subtitle, "New Game", "Continue", "Quit",
                                               "More levels", "Settings", "Save my runs", "About"}));
        QVERIFY(!rig.button("Continue").isEnabled());
        rig.tapKey(Qt::Key_Return);

        const QStringList names{"Level 1: Tutorial", "Level 2: Dual Puzzles", "Level 3: Final Weave"};
        for (const int level : {1, 2, 3}) {
            QCOMPARE(rig.cardName(), "none");
            QCOMPARE(rig.play().hud().facts().levelName, names[level - 1].toStdString());
            QVERIFY(test::hasToast(rig.play().toasts(), names[level - 1].toStdString()));
            // Only Level 3 has several rooms, and so names the first.
            QCOMPARE(rig.play().toasts().all().size(), level == 3 ? 2U : 1U);
            QCOMPARE(test::figureOf(rig.play().hud(), "Collectibles"), std::to_string(3 * (level - 1)));
            const Replay replay = home.replay(level, "all-shards");
            rig.perform(replay);
            QCOMPARE(stateHash(rig.play().world(), rig.state()), replay.hashes.back().hash);
            rig.runOut();
            QVERIFY(rig.cardName() == "results" && rig.cardTexts().contains("All found"));
            rig.tapKey(Qt::Key_Return);
        }
        QCOMPARE(rig.cardTexts(), QStringList({"Victory", "Aria and her Shadow crossed the final weave.",
                                               "Shards collected: 10 of 10", "Main Menu", "Play Again",
                                               "More levels", "Report a bug", "Save my runs"}));
        QVERIFY(!exists(home.saveFile()));

        rig.tapKey(Qt::Key_Down);
        rig.tapKey(Qt::Key_Space);
        QCOMPARE(rig.play().hud().facts().levelName, names[0].toStdString());
        QCOMPARE(test::figureOf(rig.play().hud(), "Collectibles"), "0");
    }

    void restartPutsBackWhatWasBroughtInAndRetryRefillsTheHearts()
    {
        const Home home;
        shortenCampaign(home);
        GameRig rig{home};
        rig.click("New Game");
        loseHearts(rig, 2);
        walkToTheGoal(rig);
        const HudFacts& hud = rig.play().hud().facts();
        QVERIFY(hud.levelName == "Second" && hud.hearts == 3 &&
                test::figureOf(rig.play().hud(), "Collectibles") == "1");
        const Hash entered = stateHash(rig.play().world(), rig.state());

        loseHearts(rig, 1);
        walk(rig, Button::Right, 40);
        QVERIFY(hud.hearts == 2 && test::figureOf(rig.play().hud(), "Collectibles") == "2");
        rig.tapKey(Qt::Key_Escape);
        QCOMPARE(rig.cardTexts(),
                 QStringList({"Paused", "Resume", "Restart Level", "Main Menu", "Trails and marks",
                              "Report a bug", "Settings", "Save my runs"}));
        rig.click("Restart Level");
        QVERIFY(hud.hearts == 3 && test::figureOf(rig.play().hud(), "Collectibles") == "1");
        QCOMPARE(stateHash(rig.play().world(), rig.state()), entered);

        loseHearts(rig, 3);
        rig.runOut();
        QCOMPARE(rig.cardTexts(),
                 QStringList({"Game Over", "Retry Level", "Main Menu", "Report a bug", "Save my runs"}));
        rig.tapKey(Qt::Key_Return);
        QVERIFY(hud.levelName == "Second" && hud.hearts == 5 &&
                test::figureOf(rig.play().hud(), "Collectibles") == "1");
        QVERIFY(rig.state() == initialState(rig.play().world()));
    }

    void itSavesAtLevelChangesCheckpointsPauseAndExit()
    {
        const Home home;
        shortenCampaign(home);
        const auto saved = [&] { return home.profile().save.value().value(); };
        Hash atExit = 0;
        {
            GameRig rig{home};
            rig.click("New Game");
            walkToTheGoal(rig);
            QCOMPARE(saved().level, "b.txt");
            walk(rig, Button::Right, 50);
            QVERIFY(!saved().state->checkpoint.empty());
            rig.tapKey(Qt::Key_Escape);
            QCOMPARE(saved().state->tick, 50);
            rig.tapKey(Qt::Key_Escape);
            walk(rig, Button::Jump, 10);
            atExit = stateHash(rig.play().world(), rig.state());
            QVERIFY(rig.window().close());
        }
        GameRig rig{home};
        rig.click("Continue");
        QCOMPARE(stateHash(rig.play().world(), rig.state()), atExit);
        QCOMPARE(test::figureOf(rig.play().hud(), "Collectibles"), "2");
    }

    void aBugReportCoversTheLevelFromItsStartEvenAfterContinue()
    {
        const Home home;
        shortenCampaign(home);
        {
            GameRig rig{home};
            rig.click("New Game");
            loseHearts(rig, 1);
            walkToTheGoal(rig);
            walk(rig, Button::Right, 30);
            QVERIFY(rig.window().close());
        }
        GameRig rig{home};
        rig.click("Continue");
        walk(rig, Button::Jump, 12);
        rig.tapKey(Qt::Key_Escape);
        rig.click("Report a bug");
        QTest::keyClicks(rig.window().focusWidget(), "was stuck");
        rig.tapKey(Qt::Key_Return);
        const std::filesystem::path path = listFolder(home.folders().data / "reports").value().at(0);
        QCOMPARE(rig.cardTexts().filter(QString::fromStdString(pathText(path))).size(), 1);

        const BugReport report = loadBugReport(path).value();
        QVERIFY(report.level == rig.play().world().level() && report.replay.start->hearts == 4);
        QVERIFY(report.replay.notes == (std::vector<ReplayNote>{{42, "was stuck"}}));
        QVERIFY(playToEnd(World{report.level}, report.replay).passed());
        QCOMPARE(report.replay.hashes.back().hash, stateHash(rig.play().world(), rig.state()));
        rig.tapKey(Qt::Key_Return);
        QCOMPARE(rig.cardName(), "paused");
    }

    void newGameAsksBeforeItReplacesASave()
    {
        const Home home;
        shortenCampaign(home);
        GameRig rig{home};
        rig.click("New Game");
        walkToTheGoal(rig);
        rig.tapKey(Qt::Key_Escape);
        rig.click("Main Menu");
        const std::string before = readTextFile(home.saveFile()).value();

        rig.click("New Game");
        QCOMPARE(rig.cardName(), "question");
        rig.tapKey(Qt::Key_Return);
        QCOMPARE(rig.cardName(), "main-menu");
        QCOMPARE(readTextFile(home.saveFile()).value(), before);
        rig.click("New Game");
        rig.click("New Game");
        QCOMPARE(home.profile().save.value()->level, "a.txt");
    }

    void troubleWithASaveIsTold()
    {
        const Home home;
        shortenCampaign(home);
        {
            GameRig rig{home};
            rig.click("New Game");
            walk(rig, Button::Right, 10);
            QVERIFY(rig.window().close());
        }
        home.write("campaign/a.txt", "name: First\n#^.@..*...>#\n############\n");
        {
            GameRig rig{home};
            rig.click("Continue");
            QVERIFY(test::hasToast(rig.play().toasts(),
                                   "This level has changed since you saved, so it starts again."));
            QCOMPARE(rig.state().tick, 0);
        }
        std::filesystem::resize_file(home.saveFile(), 70);
        GameRig rig{home};
        QVERIFY(!rig.button("Continue").isEnabled());
        QCOMPARE(rig.cardTexts().filter("save.damaged-1.json").size(), 1);

        // A file in the place of the folder: nothing can be saved now.
        rig.click("New Game");
        std::filesystem::remove_all(home.folders().data);
        QVERIFY(writeFileAtomically(home.folders().data, ""));
        rig.tapKey(Qt::Key_Escape);
        QCOMPARE(rig.cardTexts().filter("could not be written").size(), 1);
        QVERIFY(!rig.window().close());
        test::settle();
        rig.click("Quit");
        QVERIFY(!rig.window().isVisible());
    }

    void anotherPackKeepsBestTimesAndLeavesTheSaveAlone()
    {
        const Home home;
        home.write("extra/pack.json", R"({"format": "weaver-pack", "version": 1, "name": "Extra",
                                          "levels": [{"file": "a.txt", "act": "Act One"}, "b.txt"]})");
        home.write("extra/a.txt", "name: <b>One</b> & all\n#@...>#\n#######\n");
        home.write("extra/b.txt", "name: Two\n#@...>#\n#######\n");
        GameRig rig{home};
        rig.click("More levels");
        QVERIFY(rig.cardTexts().contains("Act One"));
        QCOMPARE(rig.focusedText(), "<b>One</b> & all");
        rig.tapKey(Qt::Key_Return);
        rig.run(30);
        walkToTheGoal(rig);
        QCOMPARE(rig.play().hud().facts().levelName, "Two");
        rig.tapKey(Qt::Key_Escape);
        rig.click("Main Menu");
        QVERIFY(!exists(home.saveFile()));

        rig.click("More levels");
        const Tick best = home.profile().records.value().cleared.at("extra/a.txt").ticks;
        QVERIFY(best > 20 && best < 40);
        QCOMPARE(rig.button("<b>One</b> & all").accessibleDescription(),
                 "Cleared · " + QString::fromStdString(formatTime(best)) + ". Medals: Cleared");
        QCOMPARE(rig.button("Two").accessibleDescription(), "▸ Up next");
    }

    void settingsTakeEffectAndLast()
    {
        const Home home;
        {
            GameRig rig{home};
            rig.click("Settings");
            rig.tapKey(Qt::Key_Left);
            QCOMPARE(rig.focusedText(), "70%");
            rig.click("100%");
            rig.click("Space");
            rig.tapKey(Qt::Key_S);
            QCOMPARE(rig.focusedText(), "S");
            rig.click("F");
            rig.tapKey(Qt::Key_Backspace);
            QCOMPARE(rig.cardTexts().filter("no key").size(), 1);
            rig.tapKey(Qt::Key_F11);
            QVERIFY(rig.window().isFullScreen());
        }
        GameRig rig{home};
        QVERIFY(rig.window().isFullScreen());
        rig.tapKey(Qt::Key_Return);
        QVERIFY(test::hasHint(rig.play().hud(), "S swap"));
        rig.tapKey(Qt::Key_Space);
        rig.run(100);
        QCOMPARE(rig.play().ticks(), 110);
        QVERIFY(rig.state().active == Actor::Aria);
        rig.tapKey(Qt::Key_S);
        rig.run(1);
        QVERIFY(rig.state().active == Actor::Shadow);
    }

    void aBrokenFileIsNamedWithItsPlaceAndCause()
    {
        const Home home;
        const auto broken = home.write(
            "broken.level.json", R"({"format": "weaver-level", "version": 1, "name": "X", "size": [9, 9],
            "entities": [{"id": "a", "type": "platfrom", "x": 0, "y": 0}]})");
        GameRig rig{home};
        rig.window().open(broken);
        const QString said = rig.cardTexts().join(u' ');
        QVERIFY2(said.contains("broken.level.json:2:") && said.contains("did you mean `platform`?"),
                 qPrintable(said));
        rig.tapKey(Qt::Key_Escape);
        QCOMPARE(rig.cardName(), "main-menu");

        rig.window().open(home.write("empty.txt", "#...>#\n######\n"));
        QCOMPARE(rig.cardTexts().filter("nobody to play").size(), 1);
    }

    void aKeyThatIsHeldFromPlayLeavesTheFocusOfTheResultsAlone()
    {
        const Home home;
        shortenCampaign(home);
        GameRig rig{home};
        rig.click("New Game");
        rig.holdKeys({Button::Right});
        rig.runOut();
        QKeyEvent repeat{QEvent::KeyPress, Qt::Key_W, Qt::NoModifier, {}, true};
        QCoreApplication::sendEvent(rig.window().focusWidget(), &repeat);
        QCOMPARE(rig.focusedText(), "Next Level");
        rig.tapKey(Qt::Key_Down);
        QCOMPARE(rig.focusedText(), "Retry");
    }

    void helpAndVersionNeedNoDisplay()
    {
        const Launch help{{"--help"}, "none"};
        QVERIFY(help.status == 0 && help.output.contains("--capture-after"));
        const Launch version{{"level.txt", "--version"}, "none"};
        QVERIFY(version.status == 0 && version.output == "weaver-shadow " WEAVER_VERSION "\n");
    }

    void theProgramCapturesItsWindowWithOrWithoutOpenGl()
    {
        const QTemporaryDir folder;
        const QString picture = folder.filePath("shot.png");
        const QString level =
            QString::fromStdString(pathText(test::sourcePath("levels/campaign/level-2.level.json")));
        // Only the first is enough. On the last two, Qt would end a program that went on with OpenGL.
        for (const auto& [platform, openGl, glsl, enough] : {std::tuple{"xcb", "2.1", "120", true},
                                                             {"offscreen", "2.1", "120", false},
                                                             {"xcb", "2.0", "110", false},
                                                             {"xcb", "2.1", "110", false}}) {
            const Launch launch{
                {level, "--capture-after", "0.3", "--capture-output", picture}, platform, openGl, glsl};
            QCOMPARE(launch.status, 0);
            QCOMPARE(launch.errors.contains("OpenGL 2.1 is not available"), !enough);
            const QImage image{picture};
            QCOMPARE(image.size(), QSize(1280, 720));
            int navy = 0;
            for (int x = 0; x < image.width(); ++x)
                navy += static_cast<int>(image.pixel(x, 131) == 0xff0b1220);
            QVERIFY(navy > 400);
            QVERIFY(QFile::remove(picture));
        }
        QCOMPARE(Launch({"--capture-after", "soon", "--capture-output", picture}).status, 2);
        QCOMPARE(Launch({"--capture-after", "0", "--capture-output", folder.filePath("no/shot.png")}).status,
                 2);
        QCOMPARE(Launch({"--nonsense"}).status, 2);
    }
};

QTEST_MAIN(GameWindowTest)
#include "GameWindowTest.moc"
