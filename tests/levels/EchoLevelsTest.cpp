#include "editor/proof/Cheese.h"
#include "editor/proof/Solver.h"
#include "shared/sim/Playback.h"
#include "tests/levels/Packs.h"
#include "tests/support/FirstLevels.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

std::filesystem::path examplePath(const std::string& name)
{
    return sourcePath("levels/examples/" + name + ".level.json");
}

} // namespace

class EchoLevelsTest : public QObject {
    Q_OBJECT

    static void addFirstLevelRows()
    {
        QTest::addColumn<std::string>("path");
        for (const char* name : kFirstEchoLevels)
            QTest::newRow(name) << echoLevelPath(name).string();
    }

private slots:
    void thePackIsTwentyTwoLevelsInFiveActs()
    {
        std::vector<std::pair<std::string, std::size_t>> levels;
        std::vector<Palette> palettes;
        std::size_t rooms = 0;
        for (const PackLevel& listed : echoesPack().levels) {
            const World world = worldOf(listed.path);
            const LevelProperties& level = world.level().properties();
            QVERIFY(world.actors().size() == 1 && world.actors()[0] == Actor::Light);
            if (!listed.act.empty()) {
                QVERIFY2(std::ranges::count(palettes, level.palette) == 0, listed.act.c_str());
                palettes.push_back(level.palette);
            }
            QVERIFY2(!palettes.empty() && level.palette == palettes.back(), level.name.c_str());
            QCOMPARE(palettes.size() == 5, levels.size() >= kFinalActBegins);
            levels.emplace_back(level.name, level.rooms.size());
            rooms += level.rooms.size();
        }
        QCOMPARE(levels.size(), 22U);
        QVERIFY(rooms >= 45);
        QCOMPARE(levels[0].first, "First Echo");
        QCOMPARE(levels[9].first, "The Ferry");
        QCOMPARE(std::ranges::count(levels, "Ferryman's Toll", &decltype(levels)::value_type::first), 1);
        levels.erase(levels.begin(), levels.begin() + kFinalActBegins);
        QVERIFY((levels == decltype(levels){{"Hall of Mirrors", 2},
                                            {"Three Steps Behind", 3},
                                            {"Clockwork", 3},
                                            {"Let Go", 3},
                                            {"The Last Light", 4}}));
    }

    /// A player's best time counts only while its level has the hash that it was set on.
    void theLevelsOfTheFirstReleaseKeepTheirHashes()
    {
        const std::map<std::string, Hash> released{
            {"a-step-up", 0xd8e3141721cc65d1},      {"clockwork", 0x04a67901e37bf936},
            {"first-echo", 0xd62c67c5abade7d3},     {"hall-of-mirrors", 0x2377238b8d18d13a},
            {"let-go", 0xd610aaa3e1441b49},         {"the-ferry", 0xe9d68db0af809bbd},
            {"the-last-light", 0x5626edcc1b7d6a26}, {"the-shrine", 0x4762d5639cef05f3},
            {"thin-ice", 0x4024dc1a52ca1de5},       {"three-steps-behind", 0xc7597a20087ed05b}};
        for (const char* name : kFirstEchoLevels)
            QVERIFY2(worldOf(echoLevelPath(name)).hash() == released.at(name), name);
    }

    void slackFindsAKindRouteOfEachRoomByItself_data() { addFirstLevelRows(); }
    void slackFindsAKindRouteOfEachRoomByItself()
    {
        const World world = worldOf(levelOfRow());
        for (const Room& room : world.level().properties().rooms) {
            const Slack slack = findEasiestRoute(world, {.room = room.name}, {.jitter = false}).value();
            QVERIFY2(slack.passes(), (room.name + ": " + slack.reason).c_str());
        }
    }

    void theSolverWinsEachRoomFromNothing_data() { addFirstLevelRows(); }
    void theSolverWinsEachRoomFromNothing()
    {
        const World world = worldOf(levelOfRow());
        for (const Room& room : world.level().properties().rooms) {
            const Proof proof = solve(world, {.room = room.name}).value();
            QVERIFY2(proof.verdict == Verdict::Solved, room.name.c_str());
        }
        QVERIFY(solve(world).verdict == Verdict::Solved);
    }

    void theStaircaseFailsOnSlackAndIsShallow()
    {
        const World world = worldOf(examplePath("ghost-staircase"));
        const Slack slack = measureSlack(world, replaysOf(examplePath("ghost-staircase")).at("win"));
        QVERIFY(slack.verdict == SlackVerdict::TooTight);
        QVERIFY(slack.decisions[*slack.narrowest].action.find("cast") != std::string::npos);
        const CheeseReport cheese = findCheese(world, kDefaultCheeseBudget / 6).value();
        QVERIFY(!cheese.intended.empty() && cheese.intended[0].find("ladder") != std::string::npos);
    }

    void theReplayedJumpLosesByAPixelButTheShelfCanBeWon()
    {
        const World world = worldOf(examplePath("replayed-jump"));
        const Replay ride = replaysOf(examplePath("replayed-jump")).at("ride-the-jump");
        Playback playback{world, ride};
        const Unit floor = playback.state().actor(Actor::Light).feet.y;
        Unit top = floor;
        for (Events events; !playback.finished();
             top = std::min(top, playback.state().actor(Actor::Light).feet.y))
            playback.step(events);
        QCOMPARE((floor - top) * 10 / kUnitsPerPixel, 628);
        QVERIFY(playback.state().outcome == Outcome::Running);
        QVERIFY(solve(world).verdict == Verdict::Solved);
    }

    void threeActorsPlayAndSolveTogether()
    {
        const World world = worldOf(examplePath("three-together"));
        QCOMPARE(world.actors().size(), 3U);
        QVERIFY(playToEnd(world, replaysOf(examplePath("three-together")).at("win")).outcome == Outcome::Win);
        QVERIFY(solve(world).verdict == Verdict::Solved);
    }
};

QTEST_APPLESS_MAIN(EchoLevelsTest)
#include "EchoLevelsTest.moc"
