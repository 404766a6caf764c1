#include "shared/core/Random.h"
#include "shared/format/BugReport.h"
#include "shared/sim/Playback.h"
#include "tests/game/flow/FlowRig.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

std::vector<PlayedRun> keptIn(Store& store)
{
    return RunLog{store}.all().runs;
}

/// "won left": how each kept run ended, oldest first.
std::string endsIn(Store& store)
{
    constexpr std::array kWords{"left", "restarted", "cut", "lost", "won"};
    std::string ends;
    for (const PlayedRun& run : keptIn(store))
        ends.append(ends.empty() ? "" : " ").append(kWords.at(static_cast<std::size_t>(run.end)));
    return ends;
}

void pauseAndChoose(Window& window, std::string_view label)
{
    window.game.pauseRequested();
    window.choose(label);
}

Replay restlessRun(std::uint64_t seed, int entries)
{
    Random random{seed};
    Replay replay;
    for (int entry = 0; entry < entries; ++entry)
        replay.append({entry % 2 == 0 ? Button::Right : Button::Jump}, random.between(1, 30));
    return replay;
}

constexpr auto kSpikes = "#.@..^........>#\n################\n";

} // namespace

class KeptRunsTest : public QObject {
    Q_OBJECT

private slots:
    void eachWayToEndARunIsKeptOnceAndPlaysAsItDid()
    {
        ShortGame store;
        store.levels["spikes.txt"] = kSpikes;
        Window window{store};
        window.choose("New Game");
        window.hold(Key::kRight, 20);
        pauseAndChoose(window, "Resume");
        window.hold(Key::kRight, 10);
        pauseAndChoose(window, "Restart Level");
        window.clearLevel();
        window.hold(0, 50);
        pauseAndChoose(window, "Restart Level"); // Nothing was pressed in this one.
        window.hold(Key::kLeft, 15);
        pauseAndChoose(window, "Main Menu");
        window.game.open("spikes.txt");
        window.hold();
        window.choose("Retry Level");
        window.hold(Key::kLeft, 7);
        QVERIFY(window.game.mayQuit());
        QCOMPARE(endsIn(store), "restarted won left lost left");

        const std::vector<PlayedRun> runs = keptIn(store);
        QCOMPARE(runs[0].replay.length(), 30);
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const World world{store.level(index < 3 ? "a.txt" : "spikes.txt")->level};
            const ReplayResult result = playToEnd(world, runs[index].replay);
            QVERIFY(result.passed() && !result.levelChanged);
            QCOMPARE(runs[index].replay.hashes.back().tick, result.ticks);
        }
    }

    void aContinuedRunStaysOneRun()
    {
        ShortGame store;
        {
            Window window{store};
            window.choose("New Game");
            window.hold(Key::kRight, 10);
            QVERIFY(window.game.mayQuit());
        }
        const std::optional<Hash> id = keptIn(store).at(0).id;
        {
            // It crashes, once a checkpoint has saved the game.
            Window window{store};
            window.choose("Continue");
            window.hold(Key::kRight, 50);
            QVERIFY(store.save().run->length() > 10);
        }
        Window window{store};
        window.choose("Continue");
        pauseAndChoose(window, "Main Menu");
        window.choose("Continue");
        window.hold();
        QCOMPARE(endsIn(store), "won");
        QVERIFY(keptIn(store)[0].id == id);
    }

    void twoGamesLoseNoRunEvenIfTheyPlayAlike()
    {
        ShortGame store;
        Window one{store};
        one.choose("New Game");
        one.hold(Key::kRight, 10);
        pauseAndChoose(one, "Resume");
        Window other{store};
        other.choose("Continue");
        other.hold(Key::kLeft, 10);
        one.hold(Key::kRight, 10);
        QVERIFY(other.game.mayQuit() && one.game.mayQuit());
        QCOMPARE(endsIn(store), "left left");
        for (int round = 0; round < 2; ++round) {
            one.game.open("a.txt");
            one.hold();
        }
        QCOMPARE(endsIn(store), "left left won won");
    }

    void nothingIsWrittenForThemWhileThePictureMoves()
    {
        ShortGame store;
        Window window{store};
        window.choose("New Game");
        while (window.state().outcome == Outcome::Running)
            window.hold(Key::kRight, 1);
        QCOMPARE(std::ranges::count(store.writes, RunLog::pageName(1)), 0);
        window.hold(0);
        QCOMPARE(endsIn(store), "won");
    }

    void oneButtonSavesThemAndNamesNoPath()
    {
        ShortGame store;
        const std::string path = "/home/someone/secret.txt";
        store.levels[path] = kSpikes;
        Window window{store};
        window.choose("Save my runs");
        QVERIFY(store.texts.empty() && window.card->name == "message");
        window.choose("OK");

        for (const auto& [level, card] :
             {std::pair{path, "game-over"}, std::pair{std::string{"a.txt"}, "results"}}) {
            window.game.open(level);
            window.hold();
            window.choose("Save my runs");
            window.choose("OK");
            window.choose("Report a bug");
            window.choose("Cancel");
            window.choose("Report a bug");
            window.choose("Write Report");
            window.choose("OK");
            QCOMPARE(window.card->name, card);
        }
        QVERIFY(*parseRuns(store.texts.at("reports/runs-today-2.runs.json"), "") == keptIn(store));
        for (const auto& [name, outcome] :
             {std::pair{"bug-today", Outcome::GameOver}, std::pair{"bug-today-2", Outcome::Win}}) {
            const BugReport report =
                *parseBugReport(store.texts.at(fmt::format("reports/{}.report.json", name)), "");
            QVERIFY(playToEnd(World{report.level}, report.replay).outcome == outcome);
        }
        for (const auto& [name, text] : store.texts)
            for (const char* word : {"someone", "secret", ".txt", "today"})
                QVERIFY2(name == "records.json" || text.find(word) == std::string::npos, name.c_str());
    }

    void theyStayWithinTheirSizeAndTheNewestStay()
    {
        MemoryStore store;
        RunLog log{store};
        constexpr int kRuns = 24;
        for (int run = 0; run < kRuns; ++run) {
            log.begin(0);
            QVERIFY(log.keep(restlessRun(static_cast<std::uint64_t>(run), 6000), RunEnd::Left, ""));
            QVERIFY(store.bytes() <= RunLog::kPages * RunLog::kMostPageBytes);
        }
        const std::vector<PlayedRun> runs = keptIn(store);
        QVERIFY(runs.size() > 9 && runs.size() < kRuns);
        for (std::uint64_t seed = kRuns - runs.size(); const PlayedRun& run : runs)
            QVERIFY(run.replay == restlessRun(seed++, 6000));

        log.begin(0);
        const Replay endless = restlessRun(99, 60'000);
        QVERIFY(log.keep(endless, RunEnd::Won, ""));
        QVERIFY(store.texts.at(RunLog::pageName(1)).size() <= RunLog::kMostPageBytes);
        const PlayedRun cut = keptIn(store).back();
        QVERIFY(cut.end == RunEnd::Cut && beginsWith(endless, cut.replay) &&
                cut.replay.inputs.size() > 10'000);
    }

    void aDamagedPageCostsOnlyItselfAndIsNotWrittenOver()
    {
        ShortGame store;
        store.texts[RunLog::pageName(1)] = R"({"format": "weaver-runs", "version":)";
        const std::string damaged = store.texts[RunLog::pageName(1)];
        Window window{store};
        window.choose("New Game");
        window.clearLevel();
        QCOMPARE(store.save().level, "b.txt");
        QCOMPARE(store.texts.at(RunLog::pageName(2)), damaged);
        pauseAndChoose(window, "Save my runs");
        QVERIFY_HAS(window.card->notices.at(0), "recent/2.runs.json");
        QVERIFY(parseRuns(store.texts.at("reports/runs-today.runs.json"), "")->size() == 1);
    }

    void aRunThatCannotBeWrittenWaitsAndTroublesNobody()
    {
        ShortGame store;
        Window window{store};
        store.readOnly = true;
        window.game.open("a.txt");
        window.hold(Key::kRight, 10);
        window.game.pauseRequested();
        QVERIFY(window.card->notices.empty() && store.texts.empty());
        window.choose("Restart Level");
        window.hold(Key::kLeft, 10);
        window.game.pauseRequested();
        store.readOnly = false;
        QVERIFY(window.game.mayQuit());
        QCOMPARE(endsIn(store), "restarted left");
    }

    void theyGiveWayToTheSavedGameButNotInVain()
    {
        ShortGame store;
        RunLog log{store};
        QVERIFY(log.keep(restlessRun(1, 500), RunEnd::Left, ""));
        const std::map<std::string, std::string> before = store.texts;
        const Result<> locked = fail({"locked"});
        QVERIFY(!log.giveWay(locked, []() -> Result<> { return fail({"locked"}); }));
        QVERIFY(store.texts == before);

        store.room = store.bytes();
        Window window{store};
        window.choose("New Game");
        window.clearLevel();
        QCOMPARE(store.save().level, "b.txt");
        window.game.pauseRequested();
        QVERIFY(window.card->notices.empty());
        QCOMPARE(endsIn(store), "won");
    }
};

QTEST_APPLESS_MAIN(KeptRunsTest)
#include "KeptRunsTest.moc"
