#include "shared/core/Random.h"
#include "tests/game/flow/FlowRig.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

/// Two windows that have both begun the campaign.
struct TwoWindows {
    TwoWindows()
    {
        older.choose("New Game");
        newer.choose("New Game");
        newer.choose("New Game");
    }

    ShortGame store;
    Window older{store};
    Window newer{store};
};

} // namespace

class TwoGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayersCommentsSurviveAChange()
    {
        MemoryStore store;
        store.texts["settings.json"] =
            "{\"format\": \"weaver-settings\", \"version\": 1,\n\"volume\": 30 // at night\n}";
        Profile profile{store};
        QVERIFY(profile.settings.change([](Settings& settings) { settings.play.volume = 20; }));
        QVERIFY(store.texts["settings.json"].find("\"volume\": 20, // at night\n") != std::string::npos);
    }

    void theBestTimeOfEitherWindowIsKept()
    {
        ShortGame store;
        std::array windows{Window{store}, Window{store}};
        std::map<std::string, BestTime> best;
        Random random{1};
        for (int round = 0; round < 20; ++round) {
            Window& window = windows.at(random.next() % 2);
            const std::string level = std::array{"a.txt", "b.txt", "c.txt"}.at(random.next() % 3);
            window.game.open(level);
            window.hold(Key::kLeft, random.between(1, 8));
            window.hold();
            const BestTime time{window.time(), window.world().hash()};
            const bool isBest = !best.contains(level) || time.ticks < best[level].ticks;
            if (isBest)
                best[level] = time;
            QCOMPARE(window.all<Card::Figure>().at(0).note == "New best", isBest);
            QVERIFY(Profile{store}.records.value().cleared == best);
        }
    }

    void aTimeOnTheLevelAsItWasDoesNotReplaceOneOnTheLevelAsItIs()
    {
        auto [store, older, newer] = TwoWindows{};
        older.game.open("a.txt");
        store.levels["a.txt"] = "#.@................>#\n#####################\n";
        newer.game.open("a.txt");
        newer.hold();
        older.hold();
        QCOMPARE(Profile{store}.records.value().cleared.at("a.txt").ticks, newer.ticks());
    }

    void aWindowThatIsBehindSaysSoAndSavesOnlyOnceItIsAhead()
    {
        auto [store, older, newer] = TwoWindows{};
        newer.clearLevel();
        newer.hold(Key::kRight, 60);
        const SavedGame ahead = store.save();
        QVERIFY(ahead.level == "b.txt" && !ahead.state->checkpoint.empty());

        older.game.pauseRequested();
        QVERIFY(older.card->notices.at(0).starts_with("Another window"));
        older.choose("Restart Level");
        older.clearLevel();
        older.hold(Key::kLeft, 200);
        QVERIFY(older.game.mayQuit() && store.save() == ahead);
        older.clearLevel();
        QVERIFY(newer.game.mayQuit());
        QCOMPARE(store.save().level, "c.txt");
    }

    void anIdleWindowUndoesNeitherARestartNorAWin()
    {
        auto [store, older, newer] = TwoWindows{};
        older.hold(Key::kRight, 60);
        QVERIFY(older.game.mayQuit());
        newer.game.pauseRequested();
        newer.choose("Main Menu");
        newer.choose("Continue");
        QCOMPARE(newer.ticks(), 60);
        newer.game.pauseRequested();
        newer.choose("Restart Level");
        older.hold(0, 100);
        QVERIFY(older.game.mayQuit() && store.save().state->tick == 0);

        for (int level = 0; level < 3; ++level)
            newer.clearLevel();
        QVERIFY(newer.card->name == "victory" && older.game.mayQuit() && !store.has("save.json"));
    }

    void aNewGameAsksAboutTheSaveAsItIsNow()
    {
        auto [store, older, newer] = TwoWindows{};
        for (int level = 0; level < 3; ++level)
            older.clearLevel();
        newer.clearLevel();
        older.choose("Play Again");
        newer.clearLevel();
        older.choose("New Game");
        QVERIFY(older.card->name == "question" && store.save().level == "c.txt");
        older.choose("New Game");
        QVERIFY(newer.game.mayQuit() && store.save().level == "a.txt");
    }

    void aChangeOutlastsAFailedWriteAndADamagedFileAndUndoesNoOther()
    {
        ShortGame store;
        Profile one{store};
        Profile other{store};
        store.readOnly = true;
        QVERIFY(!one.settings.change([](Settings& settings) { settings.play.volume = 10; }));
        store.readOnly = false;
        QVERIFY(other.settings.change([](Settings& settings) { settings.play.speed = 50; }));
        QVERIFY(one.settings.change([](Settings& settings) { settings.fullScreen = true; }));

        const std::string newer = R"({"format": "weaver-settings", "version": 99})";
        store.texts["settings.json"] = newer;
        one.settings.reload();
        QVERIFY(one.settings.change([](Settings& settings) { settings.play.reducedMotion = true; }));
        QVERIFY(other.settings.reload() ==
                (Settings{{.volume = 10, .speed = 50, .reducedMotion = true}, true}));
        QVERIFY(one.notices.size() == 1 && store.texts.at("settings.damaged-1.json") == newer);
    }
};

QTEST_APPLESS_MAIN(TwoGamesTest)
#include "TwoGamesTest.moc"
