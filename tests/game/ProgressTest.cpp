#include "game/flow/Journey.h"
#include "game/flow/Profile.h"
#include "shared/core/Random.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/ReplayEdits.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"
#include "tests/game/GameRig.h"
#include "tests/support/Paths.h"

#include <QTest>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace weaver;
using test::Home;

namespace {

Journey journeyIn(const Home& home, int level)
{
    return Journey::begin(home.folders().campaign(), static_cast<std::size_t>(level - 1)).value();
}

State stateAfter(const World& world, const Replay& replay, Tick ticks)
{
    Playback playback{world, replay};
    for (Events events; playback.ticks() < ticks && !playback.finished();)
        playback.step(events);
    return playback.state();
}

/// Saves as one run of the game, and continues as the next.
Journey::Resumed saveAndContinue(const Home& home, const Journey& journey, const State& state)
{
    if (!Profile{home.folders()}.setSavedGame(journey.saveAt(state)))
        throw std::runtime_error{"cannot save"};
    return Journey::resume(home.folders().campaign(), Profile{home.folders()}.savedGame().value()).value();
}

State stateOf(const Journey::Resumed& resumed)
{
    return resumed.soFar.state();
}

SavedGame midLevelSave(const Home& home, Tick tick = 400)
{
    const Journey journey = journeyIn(home, 2);
    return journey.saveAt(stateAfter(*journey.world(), home.replay(2), tick)).value();
}

Settings unusualSettings()
{
    Settings settings{{.volume = 30, .speed = 70, .reducedMotion = true, .touch = TouchMode::On}, true};
    settings.play.keys.bind(Button::Jump, 0, {65, Qt::Key_Space});
    settings.play.keys.bind(Button::Act, 1, {53, Qt::Key_X});
    return settings;
}

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void continuingFromEveryThirtiethTickGoesOnIdentically()
    {
        const Home home;
        for (const int level : {1, 2, 3}) {
            const Journey journey = journeyIn(home, level);
            const World& world = *journey.world();
            const Replay replay = home.replay(level);
            for (Playback playback{world, replay}; !playback.finished();) {
                Events events;
                if (playback.ticks() % 30 == 0) {
                    const Journey::Resumed resumed = saveAndContinue(home, journey, playback.state());
                    QVERIFY(resumed.notice.empty() && resumed.journey.levelPath() == journey.levelPath());
                    State state = stateOf(resumed);
                    QVERIFY(takeSnapshot(world, state) == takeSnapshot(world, playback.state()));
                    QCOMPARE(keysHeld(world, state), keysHeld(world, playback.state()));
                    Playback rest = playback;
                    while (!rest.finished())
                        step(world, state, rest.step(events), events);
                    QVERIFY(state.outcome == Outcome::Win);
                    QCOMPARE(stateHash(world, state), stateHash(world, rest.state()));
                }
                playback.step(events);
            }
        }
    }

    void aKeyIsHeldExactlyOnceAndASpentOneKeepsItsDoorOpen()
    {
        const Home home;
        home.write("one/pack.json",
                   R"({"format": "weaver-pack", "version": 1, "name": "One", "levels": ["a.txt"]})");
        home.write("one/a.txt", "#^.@.$...[..>#\n##############\n");
        const Journey journey = Journey::begin(home.folders().levels / "one").value();
        const World& world = *journey.world();
        State state = initialState(world);
        const auto goUntil = [&](Button way, EventKind kind) {
            for (Events events; !events.has(kind) && state.tick < 1000;)
                step(world, state, {way}, events);
            const SavedGame save = parseSavedGame(formatSavedGame(*journey.saveAt(state)), "save").value();
            state = stateOf(Journey::resume(journey.source(), save).value());
        };
        goUntil(Button::Right, EventKind::KeyTaken);
        goUntil(Button::Left, EventKind::Hurt);
        QCOMPARE(state.hearts, 4);
        QCOMPARE(keysHeld(world, state), 1);
        goUntil(Button::Right, EventKind::DoorUnlocked);
        QCOMPARE(keysHeld(world, state), 0);
        QCOMPARE(takeSnapshot(world, state).unlocked.size(), 1U);
    }

    void heartsAndShardsAreCarriedIntoTheNextLevelAndItsSave()
    {
        const Home home;
        Journey journey = journeyIn(home, 1);
        State won = stateAfter(*journey.world(), home.replay(1, "all-shards"), 100'000);
        won.hearts = 2;
        const Journey::Resumed resumed = saveAndContinue(home, journey, won);
        QVERIFY(journey.goOn(won));
        QVERIFY(journey.onEntering() == (Carried{2, 3, 3}));
        QVERIFY(resumed.journey.onEntering() == journey.onEntering() &&
                resumed.journey.levelPath() == home.levelFile(2));
        QCOMPARE(stateOf(resumed).hearts, 2);
    }

    void theSavedRunIsTakenOnlyIfItLeadsToTheSavedState()
    {
        const Home home;
        SavedGame save = midLevelSave(home, 400);
        for (const Tick ticks : {400, 399}) {
            save.run = cutAt(home.replay(2), ticks);
            const Journey::Resumed resumed = Journey::resume(home.folders().campaign(), save).value();
            QCOMPARE(resumed.soFar.ticks(), ticks == 400 ? 400 : 0);
            QVERIFY(takeSnapshot(*resumed.journey.world(), stateOf(resumed)) == save.state);
        }
    }

    void anEditedLevelStartsAgainWithWhatWasBroughtIn()
    {
        const Home home;
        SavedGame save = midLevelSave(home);
        save.onEntering = {3, 2, 3};
        Level level = loadLevel(home.levelFile(2)).value().level;
        applyEdit(level, {.put = {{.id = "new", .type = EntityType::Platform, .rect = {5, 1}}}});
        QVERIFY(saveLevel(level, home.levelFile(2)));

        const Journey::Resumed resumed = Journey::resume(home.folders().campaign(), save).value();
        QVERIFY(resumed.notice.find("changed") != std::string::npos);
        QCOMPARE(stateOf(resumed).tick, 0);
        QCOMPARE(stateOf(resumed).hearts, 3);
        QVERIFY(resumed.journey.onEntering() == save.onEntering);
    }

    void aDamagedFileIsSetAsideAndTheOthersAreKept()
    {
        const Home home;
        Records records;
        records.note("examples/a.level.json", {321, 7});
        Profile first{home.folders()};
        QVERIFY(first.setSettings(unusualSettings()) && first.setRecords(records));
        const std::string whole = formatSavedGame(midLevelSave(home));

        int number = 0;
        for (const std::string& damaged :
             {whole.substr(0, whole.size() / 2), std::string{}, std::string(64, '\0'),
              std::string{R"({"format": "weaver-save", "version": 2})"}}) {
            QVERIFY(writeFileAtomically(home.saveFile(), damaged));
            Profile profile{home.folders()};
            QVERIFY(!profile.savedGame() && profile.settings() == unusualSettings() &&
                    profile.records() == records);
            const std::string aside = "save.damaged-" + std::to_string(++number) + ".json";
            const std::vector<std::string> notices = profile.takeNotices();
            QVERIFY(notices.size() == 1 && notices[0].find(aside) != std::string::npos);
            QVERIFY(profile.setSavedGame(midLevelSave(home)));
            QCOMPARE(std::filesystem::file_size(home.folders().data / aside), damaged.size());
        }
    }

    void aMangledSaveIsRefusedOrPlayable()
    {
        const Home home;
        const std::string whole = formatSavedGame(midLevelSave(home));
        Random random{1};
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            std::string text = whole;
            text[random.next() % text.size()] = "09-e.x\"}"[random.next() % 8];
            const Result<SavedGame> save = parseSavedGame(text, "save.json");
            const auto resumed =
                save ? Journey::resume(home.folders().campaign(), *save) : fail(save.error());
            if (!resumed) {
                QVERIFY(!resumed.error().file.empty() && !resumed.error().message.empty());
                ++refused;
                continue;
            }
            State state = stateOf(*resumed);
            const Tick before = state.tick;
            Events events;
            step(*resumed->journey.world(), state, {}, events);
            QCOMPARE(state.tick, before + 1);
        }
        QVERIFY(refused > 200 && refused < 400);
    }

    void aFullDiskSaysSoAndLeavesTheOldSave()
    {
        const Home home;
        Profile profile{home.folders()};
        QVERIFY(profile.setSavedGame(midLevelSave(home)));
        const SavedGame later = midLevelSave(home, 500);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const Result<> saved = profile.setSavedGame(later);
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(!saved && saved.error().describe().find("save.json") != std::string::npos);
        QVERIFY(profile.savedGame() == later);
        QVERIFY(Profile{home.folders()}.savedGame() == midLevelSave(home));
    }

    void aKillDuringASaveLeavesAWholeOne()
    {
        const Home home;
        const std::array saves{midLevelSave(home, 100), midLevelSave(home, 700)};
        Profile profile{home.folders()};
        QVERIFY(profile.setSavedGame(saves[0]));
        Random random{1};
        for (int round = 0; round < 30; ++round) {
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0)
                for (std::size_t turn = 0;; ++turn)
                    if (!profile.setSavedGame(saves[turn % 2]))
                        _exit(1);
            usleep(static_cast<useconds_t>(random.between(500, 15'000)));
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));

            Profile next{home.folders()};
            QVERIFY(next.takeNotices().empty());
            QVERIFY(next.savedGame() == saves[0] || next.savedGame() == saves[1]);
        }
    }

    void onlyAFasterTimeOrAnEditedLevelMakesANewBest()
    {
        Records records;
        QVERIFY(records.note("a", {100, 1}));
        QVERIFY(!records.note("a", {100, 1}));
        QVERIFY(records.note("a", {99, 1}));
        QVERIFY(records.note("a", {500, 2}));
        QCOMPARE(formatTime(67 * 60 + 15), "1:07.25");
    }

    void anyBindingsSurviveTheFile()
    {
        Random random{1};
        Settings settings;
        for (int round = 0; round < 300; ++round) {
            const int letter = random.between(0, 25);
            const Key key =
                random.oneIn(4)
                    ? KeyBindings{}.key(kAllButtons[random.next() % kAllButtons.size()], random.next() % 2)
                    : Key{static_cast<quint32>(24 + letter), Qt::Key_A + letter};
            settings.play.keys.bind(kAllButtons[random.next() % kAllButtons.size()], random.next() % 2, key);
            QVERIFY(parseSettings(formatSettings(settings), "settings.json").value() == settings);
        }
    }

    void theSamplesOfEachVersionOpenWhole()
    {
        const Home home;
        const std::filesystem::path samples = test::sourcePath("tests/samples/v1/player");
        std::filesystem::copy(samples, home.folders().data);
        std::filesystem::copy(samples, home.folders().settings);
        Profile profile{home.folders()};
        QVERIFY(profile.takeNotices().empty());
        QCOMPARE(formatSettings(profile.settings()), readTextFile(samples / "settings.json").value());
        QCOMPARE(formatRecords(profile.records()), readTextFile(samples / "records.json").value());
        QCOMPARE(formatSavedGame(profile.savedGame().value()), readTextFile(samples / "save.json").value());
    }
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "ProgressTest.moc"
