#include "game/flow/Journey.h"
#include "game/flow/Profile.h"
#include "shared/core/Random.h"
#include "shared/core/Text.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/ReplayEdits.h"
#include "shared/sim/StateHash.h"
#include "shared/sim/Step.h"
#include "tests/game/flow/MemoryStore.h"
#include "tests/support/Figured.h"

#include <QTest>

using namespace weaver;
using test::MemoryStore;

namespace {

Replay replayOf(int level, const std::string& name = "win")
{
    return test::shippedReplay(fmt::format("levels/campaign/level-{}.replays/{}.replay.json", level, name));
}

Journey journeyIn(const MemoryStore& store, int level)
{
    return Journey::begin(store, store.campaign(), static_cast<std::size_t>(level - 1)).value();
}

State stateAfter(const World& world, const Replay& replay, Tick ticks)
{
    Playback playback{world, replay};
    for (Events events; playback.ticks() < ticks && !playback.finished();)
        playback.step(events);
    return playback.state();
}

/// Saves as one run of the game, and continues as the next.
Journey::Resumed saveAndContinue(const MemoryStore& store, const Journey& journey, const State& state)
{
    const SavedGame save = parseSavedGame(formatSavedGame(journey.saveAt(state, {})), "save.json").value();
    return Journey::resume(store, journey.source(), save).value();
}

SavedGame midLevelSave(const MemoryStore& store, Tick tick = 400)
{
    const Journey journey = journeyIn(store, 2);
    return journey.saveAt(stateAfter(*journey.world(), replayOf(2), tick), {}).value();
}

Settings unusualSettings()
{
    Settings settings{{.volume = 30, .speed = 70, .reducedMotion = true, .touch = TouchMode::On}, true};
    settings.play.keys.bind(Control::Jump, 0, {65, ' '});
    settings.play.keys.bind(Control::Act, 1, {53, 'X'});
    return settings;
}

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void continuingFromEveryThirtiethTickGoesOnIdentically()
    {
        MemoryStore store;
        for (const int level : {1, 2, 3}) {
            const Journey journey = journeyIn(store, level);
            const World& world = *journey.world();
            const Replay replay = replayOf(level);
            for (Playback playback{world, replay}; !playback.finished();) {
                Events events;
                if (playback.ticks() % 30 == 0) {
                    const Journey::Resumed resumed = saveAndContinue(store, journey, playback.state());
                    QVERIFY(resumed.notice.empty() && resumed.journey.levelPath() == journey.levelPath());
                    State state = resumed.soFar.state();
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
        MemoryStore store;
        store.levels["one/pack.json"] = R"({"format": "weaver-pack", "version": 1, "levels": ["a.txt"]})";
        store.levels["one/a.txt"] = "#^.@.$...[..>#\n##############\n";
        const Journey journey = Journey::begin(store, "one").value();
        const World& world = *journey.world();
        State state = initialState(world);
        const auto goUntil = [&](Button way, EventKind kind) {
            for (Events events; !events.has(kind) && state.tick < 1000;)
                step(world, state, {way}, events);
            state = saveAndContinue(store, journey, state).soFar.state();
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
        MemoryStore store;
        Journey journey = journeyIn(store, 1);
        State won = stateAfter(*journey.world(), replayOf(1, "all-shards"), 100'000);
        won.hearts = 2;
        const Journey::Resumed resumed = saveAndContinue(store, journey, won);
        QVERIFY(journey.goOn(won));
        QVERIFY(journey.onEntering() == (Carried{2, 3, 3}));
        QVERIFY(resumed.journey.onEntering() == journey.onEntering() &&
                resumed.journey.levelPath() == journey.levelPath());
        QCOMPARE(resumed.soFar.state().hearts, 2);
    }

    void theSavedRunIsTakenOnlyIfItLeadsToTheSavedState()
    {
        MemoryStore store;
        SavedGame save = midLevelSave(store, 400);
        for (const Tick ticks : {400, 399}) {
            save.run = cutAt(replayOf(2), ticks);
            const Journey::Resumed resumed = Journey::resume(store, store.campaign(), save).value();
            QCOMPARE(resumed.soFar.ticks(), ticks == 400 ? 400 : 0);
            QVERIFY(takeSnapshot(*resumed.journey.world(), resumed.soFar.state()) == save.state);
        }
    }

    void anEditedLevelStartsAgainWithWhatWasBroughtIn()
    {
        MemoryStore store;
        SavedGame save = midLevelSave(store);
        save.onEntering = {3, 2, 3};
        Level level = journeyIn(store, 2).world()->level();
        applyEdit(level, {.put = {{.id = "new", .type = EntityType::Platform, .rect = {5, 1}}}});
        store.levels[store.campaign() / save.level] = formatLevel(level);

        const Journey::Resumed resumed = Journey::resume(store, store.campaign(), save).value();
        QVERIFY(resumed.notice.find("changed") != std::string::npos);
        QCOMPARE(resumed.soFar.state().tick, 0);
        QCOMPARE(resumed.soFar.state().hearts, 3);
        QVERIFY(resumed.journey.onEntering() == save.onEntering);
    }

    void aSaveFitsOnlyTheFiguresThatItWasMadeWith()
    {
        MemoryStore store;
        const SavedGame before = midLevelSave(store);
        store.levels[store.campaign() / before.level] = formatLevel(test::withFigures(
            journeyIn(store, 2).world()->level(), test::figuresOf("aria.run=20 aria.graceTicks=20")));
        const Journey::Resumed restarted = Journey::resume(store, store.campaign(), before).value();
        QVERIFY(restarted.notice.find("changed") != std::string::npos);

        const Journey& journey = restarted.journey;
        const State fast =
            stateAfter(*journey.world(), {.inputs = {{18, {Button::Right, Button::Jump}}}}, 18);
        QVERIFY(fast.actor(Actor::Aria).vx > defaultTuningOf(Actor::Shadow).run);
        const Journey::Resumed resumed = saveAndContinue(store, journey, fast);
        QVERIFY(resumed.notice.empty() && resumed.soFar.state().actors == fast.actors);
    }

    void aDamagedFileIsSetAsideAndTheOthersAreKept()
    {
        MemoryStore store;
        const Records records{{{"examples/a.level.json", {321, 7}}}};
        store.texts = {{"settings.json", formatSettings(unusualSettings())},
                       {"records.json", formatRecords(records)}};
        const std::string whole = formatSavedGame(midLevelSave(store));

        int number = 0;
        for (const std::string& damaged :
             {whole.substr(0, whole.size() / 2), std::string{}, std::string(64, '\0'),
              std::string{R"({"format": "weaver-save", "version": 2})"}}) {
            store.texts["save.json"] = damaged;
            Profile profile{store};
            QVERIFY(!profile.save.value() && profile.settings.value() == unusualSettings() &&
                    profile.records.value() == records);
            const std::string aside = "save.damaged-" + std::to_string(++number) + ".json";
            QVERIFY(profile.notices.size() == 1 && profile.notices[0].find(aside) != std::string::npos);
            QVERIFY(profile.save.change([&](auto& save) { save = midLevelSave(store); }));
            QVERIFY(store.texts.at(aside) == damaged && store.texts.at("save.json") == whole);
        }
    }

    void aMangledSaveIsRefusedOrPlayable()
    {
        MemoryStore store;
        const std::string whole = formatSavedGame(midLevelSave(store));
        Random random{1};
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            std::string text = whole;
            text[random.next() % text.size()] = "09-e.x\"}"[random.next() % 8];
            const Result<SavedGame> save = parseSavedGame(text, "save.json");
            const auto resumed = save ? Journey::resume(store, store.campaign(), *save) : fail(save.error());
            if (!resumed) {
                QVERIFY(!resumed.error().file.empty() && !resumed.error().message.empty());
                ++refused;
                continue;
            }
            State state = resumed->soFar.state();
            const Tick before = state.tick;
            Events events;
            step(*resumed->journey.world(), state, {}, events);
            QCOMPARE(state.tick, before + 1);
        }
        QVERIFY(refused > 200 && refused < 400);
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
                    ? KeyBindings{}.key(kAllControls[random.next() % kAllControls.size()], random.next() % 2)
                    : Key{static_cast<std::uint32_t>(24 + letter), 'A' + letter};
            settings.play.keys.bind(kAllControls[random.next() % kAllControls.size()], random.next() % 2,
                                    key);
            QVERIFY(parseSettings(formatSettings(settings), "settings.json").value() == settings);
        }
    }
};

QTEST_APPLESS_MAIN(ProgressTest)
#include "ProgressTest.moc"
