#include "editor/replay/ReplayBench.h"

#include "editor/replay/RecordedTrail.h"
#include "shared/disk/BugReportFile.h"
#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/ReplayEdits.h"
#include "tests/support/Paths.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"

#include <QTemporaryDir>
#include <QTest>

using namespace weaver;

namespace {

/// Random play that never ends early, for there are no hearts to lose and no goal.
struct RandomRun {
    RandomRun(std::uint64_t seed, Tick ticks)
    {
        const Level level = test::randomLevel(seed);
        LevelProperties endless = level.properties();
        endless.rules.hearts.reset();
        std::vector<Entity> entities{level.entities().begin(), level.entities().end()};
        std::erase_if(entities, [](const Entity& entity) { return entity.type == EntityType::Goal; });
        world = std::make_shared<World>(Level{endless, entities});
        Recorder recorder{*world};
        test::RandomInput player{seed};
        states.push_back(recorder.state());
        for (Events events; recorder.ticks() < ticks; states.push_back(recorder.state()))
            recorder.step(player.next(), events);
        replay = recorder.replay();
    }

    std::shared_ptr<const World> world;
    std::vector<State> states;
    Replay replay;
};

std::vector<Input> tickByTick(const Replay& replay)
{
    std::vector<Input> inputs;
    for (const InputRun& run : replay.inputs)
        inputs.insert(inputs.end(), static_cast<std::size_t>(run.ticks), run.input);
    return inputs;
}

} // namespace

class ReplayBenchTest : public QObject {
    Q_OBJECT

private slots:
    void seekingToAnyTickEqualsPlayingToIt()
    {
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const RandomRun run{seed, 1900};
            const auto timeline = Timeline::build(run.world, std::make_shared<Replay>(run.replay));
            QVERIFY(timeline->result().passed() && timeline->end() == 1900);
            Random random{seed};
            std::vector<Tick> ticks{0, 599, 600, 601, 1900};
            while (ticks.size() < 60)
                ticks.push_back(random.between(0, 1900));
            for (const Tick tick : ticks)
                QVERIFY(timeline->at(tick).state() == run.states[static_cast<std::size_t>(tick)]);
        }
    }

    void rewindingAndRecordingOnGivesAReplayThatPlaysTheSame()
    {
        int midJump = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const RandomRun run{seed, 300};
            const Tick tick = Random{seed}.between(0, 300);
            Recorder recorder = Recorder::after(*run.world, cutAt(run.replay, tick));
            QVERIFY(recorder.state() == run.states[static_cast<std::size_t>(tick)]);
            midJump += static_cast<int>(recorder.state().actor(recorder.state().active).vy < 0);
            test::RandomInput other{seed + 1000};
            for (Events events; recorder.ticks() < 400;)
                recorder.step(other.next(), events);

            const Replay saved = parseReplay(formatReplay(recorder.replay()), "run").value();
            QVERIFY(saved == recorder.replay());
            const auto timeline = Timeline::build(run.world, std::make_shared<Replay>(saved));
            QVERIFY(!timeline->result().drift && timeline->at(400).state() == recorder.state());
        }
        QVERIFY(midJump > 3);
    }

    void aChangedInputIsCaughtAtTheFirstTickThatAnActorMovesOtherwise()
    {
        int caught = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const RandomRun run{seed, 200};
            Replay changed = run.replay;
            changed.inputs =
                withButton(changed, Button::Left, 70, 100, !inputAt(changed, 70).has(Button::Left)).inputs;
            const auto timeline = Timeline::build(run.world, std::make_shared<Replay>(changed));
            const auto& drift = timeline->result().drift;
            for (Tick tick = 0; tick < (drift ? drift->tick : 200); ++tick)
                for (const Actor actor : kAllActors)
                    QVERIFY(timeline->at(tick).state().actor(actor).feet ==
                            run.states[static_cast<std::size_t>(tick)].actor(actor).feet);
            if (drift)
                QVERIFY(timeline->at(drift->tick).state() !=
                        run.states[static_cast<std::size_t>(drift->tick)]);
            caught += static_cast<int>(drift && drift->field.ends_with(".x"));
        }
        QVERIFY(caught > 30);
    }

    void theRecordedTrailHoldsThePlacesThatWerePlayed()
    {
        const auto placesOf = [](const Trail& trail) {
            std::vector<Point> places;
            for (const Trail::Leg& leg : trail.legs)
                places.insert(places.end(), leg.path.begin(), leg.path.end());
            places.erase(std::ranges::unique(places).begin(), places.end());
            return places;
        };
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const RandomRun run{seed, 500};
            QVERIFY(placesOf(recordedTrail(run.replay, run.world->rules().actors)) ==
                    placesOf(trailOf(*run.world, run.replay)));
        }
    }

    void editsOfTheInputsDoWhatTheyWouldToAListOfTicks()
    {
        Random random{1};
        Replay replay = RandomRun{1, 200}.replay;
        std::vector<Input> wanted = tickByTick(replay);
        for (int round = 0; round < 300; ++round) {
            const Tick from = random.between(0, replay.length());
            const Tick to = std::min(from + random.between(0, 12), replay.length());
            const auto first = wanted.begin() + from;
            if (round % 3 == 0) {
                const bool held = random.oneIn(2);
                replay = withButton(replay, Button::Jump, from, to, held);
                std::for_each(first, wanted.begin() + to,
                              [held](Input& input) { input.set(Button::Jump, held); });
            } else if (round % 3 == 1) {
                replay = withTicksInserted(replay, from, 7);
                wanted.insert(first, 7, from > 0 ? Input{*(first - 1)} : Input{});
            } else {
                replay = withTicksRemoved(replay, from, to);
                wanted.erase(first, wanted.begin() + to);
            }
            QVERIFY(tickByTick(replay) == wanted && replay.hashes.empty() && replay.tracks.empty());
        }
        replay.notes = {{5, "before"}, {20, "after"}};
        QVERIFY(withTicksRemoved(replay, 10, 14).notes ==
                (std::vector<ReplayNote>{{5, "before"}, {16, "after"}}));
    }

    void anEditGoesToACopyAndUndoTakesTheCopyAway()
    {
        const QTemporaryDir folder;
        const RandomRun run{3, 100};
        Document document{run.world->level()};
        ReplayShelf shelf;
        shelf.load(folder.filePath("a.level.json"), true);
        QVERIFY(shelf.keep("run", run.replay));
        Analyst analyst{document, shelf};
        ReplayBench bench{shelf, analyst};
        const auto stored = [&](const QString& name) {
            return loadReplay(folder.filePath("a.replays/" + name + ".replay.json").toStdString());
        };

        bench.open("run");
        bench.seek(40);
        bench.pinNote("Look here");
        QVERIFY(stored("run")->notes == (std::vector<ReplayNote>{{40, "Look here"}}));
        bench.editInputs("Insert", withTicksInserted(bench.replay(), 10, 5));
        bench.editInputs("Insert", withTicksInserted(bench.replay(), 10, 5));
        QVERIFY(bench.name() == "run-edited" && stored("run-edited")->length() == 110 &&
                stored("run")->inputs == run.replay.inputs);
        QTRY_VERIFY_WITH_TIMEOUT(bench.isCurrent(), 60'000);
        QCOMPARE(bench.timeline()->end(), 110);

        bench.history().setIndex(0);
        QVERIFY(bench.name() == "run" && !stored("run-edited") && stored("run").value() == run.replay);
        bench.history().setIndex(3);
        QCOMPARE(stored("run-edited")->length(), 110);
        QVERIFY(shelf.remove("run-edited"));
        QVERIFY(!bench.isOpen());

        Replay failing = run.replay;
        failing.hashes.front().hash ^= 1U;
        QVERIFY(shelf.keep("failing", failing));
        bench.open("failing");
        bench.recordAgain();
        QVERIFY(stored("failing").value() == failing && stored("failing-edited").value() == run.replay);

        QVERIFY(saveReplay(failing, folder.filePath("a.replays/failing-edited.replay.json").toStdString()));
        bench.pinNote("Mine");
        QVERIFY(stored("failing-edited").value() == failing && stored("failing-edited-2")->notes.size() == 1);
        QTRY_VERIFY_WITH_TIMEOUT(bench.replay() == failing, 60'000);
    }

    void theSampleBugReportOpensWhole()
    {
        const auto path = test::sourcePath("tests/samples/v1/stuck.report.json");
        const BugReport report = loadBugReport(path).value();
        QCOMPARE(formatBugReport(report), readTextFile(path).value());
        const ReplayResult result = playToEnd(World{report.level}, report.replay);
        QVERIFY(result.passed() && !result.levelChanged && !report.replay.tracks.empty());
    }
};

QTEST_GUILESS_MAIN(ReplayBenchTest)
#include "ReplayBenchTest.moc"
