#include "editor/proof/Solver.h"
#include "shared/sim/Playback.h"
#include "tests/levels/Packs.h"

#include <QTest>

#include <set>

using namespace weaver;
using namespace weaver::test;

namespace {

Pack wovenPack()
{
    return loadPack(sourcePath("levels/woven")).value();
}

/// Whether a ghost is what the actor stands on.
bool isOnAGhost(const World& world, const State& state, Actor actor)
{
    const Box body = world.body(state, actor);
    return state.actor(actor).grounded && std::ranges::any_of(state.ghosts, [&](const Ghost& ghost) {
               return world.body(ghost).top == body.bottom && world.body(ghost).sharesColumns(body);
           });
}

/// What a tick shows of the ideas that take more than one actor.
void noteIdeas(const World& world, const State& before, const State& after, const Events& events,
               std::set<std::string>& ideas)
{
    const auto note = [&](bool shown, const std::string& idea) {
        if (shown)
            ideas.insert(idea);
    };
    const auto restsAndMoves = [&](Actor actor) {
        return after.active != actor && after.actor(actor).feet != before.actor(actor).feet;
    };
    const bool isAriaOnOne = isOnAGhost(world, before, Actor::Aria);
    const bool isShadowOnOne = isOnAGhost(world, before, Actor::Shadow);
    note(isAriaOnOne && after.active == Actor::Aria && events.has(EventKind::Jumped), "Aria's step");
    note(isShadowOnOne && events.has(EventKind::Threw), "a throw from a ghost");
    note(isAriaOnOne && restsAndMoves(Actor::Aria), "Aria rides");
    note(isShadowOnOne && restsAndMoves(Actor::Shadow), "Shadow rides");
    note(!before.ghosts.empty() && events.has(EventKind::Flipped), "a ghost crosses worlds");
    note(restsAndMoves(Actor::Light), "the light is moved");
}

} // namespace

/// What Woven promises besides the terms that every pack of puzzles meets.
class WovenLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void thePackHasSixLevelsAndAnEnding()
    {
        const Pack pack = wovenPack();
        QCOMPARE(pack.levels.size(), 6U);
        QVERIFY(!pack.ending.empty());
    }

    void noTwoOfTheThreeCanWin_data() { addLevelRows({wovenPack()}); }
    void noTwoOfTheThreeCanWin()
    {
        // Where a plate has to be held for another, the proof cannot rule out that a ghost does it.
        const std::set<std::pair<std::string, std::string>> onlySearched{
            {"The Far Side", "aria"}, {"While You Were Away", "aria"}, {"While You Were Away", "shadow"}};
        const World world = worldOf(levelOfRow());
        const LevelProperties& level = world.level().properties();
        QCOMPARE(world.actors().size(), 3U);
        for (const std::string id : {"aria", "shadow", "light"}) {
            const Proof proof = solve(world, {.without = {id}}, kDefaultSolveBudget / 10).value();
            QVERIFY2(onlySearched.contains({level.name, id}) ? proof.verdict != Verdict::Solved
                                                             : proof.verdict == Verdict::Unsolvable,
                     (id + ": " + proof.reason).c_str());
            // So the search for cheese tries the same, room by room.
            for (const Room& room : level.rooms)
                QVERIFY2(std::ranges::count(room.needs.uses, id) > 0 ||
                             (room.to == "goal" && world.level().find("goal")->text(Field::For) == "all"),
                         room.name.c_str());
        }
    }

    void allThreeComeToEachWaystoneWithoutARespawn_data() { addLevelRows({wovenPack()}); }
    void allThreeComeToEachWaystoneWithoutARespawn()
    {
        const World world = worldOf(levelOfRow());
        const Replay win = replaysOf(levelOfRow()).at("win");
        std::set<std::pair<PieceIndex, Actor>> arrivals;
        for (Playback playback{world, win}; !playback.finished();) {
            Events events;
            playback.step(events);
            QVERIFY(!events.has(EventKind::Hurt));
            const State& state = playback.state();
            for (const Actor actor : world.actors())
                if (hasArrived(world, state, actor, state.checkpoint))
                    arrivals.emplace(state.checkpoint, actor);
        }
        QCOMPARE(arrivals.size(), 3 * (world.level().properties().rooms.size() - 1));
    }

    void eachLevelShowsItsIdea_data()
    {
        QTest::addColumn<std::string>("level");
        QTest::addColumn<std::string>("stored");
        QTest::addColumn<std::string>("idea");
        using Row = std::array<std::string, 3>;
        for (const auto& [level, stored, idea] :
             {Row{"three-threads", "a-step-for-aria", "Aria's step"},
              Row{"passenger", "the-blue-bridge", "Shadow rides"},
              Row{"the-far-side", "stepping-stone", "a ghost crosses worlds"},
              Row{"high-seat", "the-well", "a throw from a ghost"},
              Row{"while-you-were-away", "the-drop", "the light is moved"},
              Row{"the-weave", "eyes-shut", "Aria rides"}})
            QTest::newRow(stored.c_str()) << level << stored << idea;
    }

    void eachLevelShowsItsIdea()
    {
        QFETCH(const std::string, level);
        QFETCH(const std::string, stored);
        QFETCH(const std::string, idea);
        const std::filesystem::path path = sourcePath("levels/woven/" + level + ".level.json");
        const World world = worldOf(path);
        const Replay replay = replaysOf(path).at(stored);
        std::set<std::string> ideas;
        for (Playback playback{world, replay}; !playback.finished();) {
            const State before = playback.state();
            Events events;
            playback.step(events);
            noteIdeas(world, before, playback.state(), events, ideas);
        }
        QVERIFY(ideas.contains(idea));
    }
};

QTEST_APPLESS_MAIN(WovenLevelsTest)
#include "WovenLevelsTest.moc"
