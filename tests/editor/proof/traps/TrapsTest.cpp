#include "editor/proof/Traps.h"

#include "editor/proof/Solver.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace std::string_literals;
using namespace weaver;
using namespace weaver::test;

class TrapsTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheTrap_data()
    {
        QTest::addColumn<std::string>("diagram");
        QTest::addColumn<std::string>("words");
        QTest::newRow("a key above a one-way drop")
            << "#$....@..#....#\n#####.####....#\n#........#....#\n#........#....#\n#........#....#\n"
               "#........[..>.#\n###############"s
            << "the gold key"s;
        QTest::newRow("one key and two doors")
            << "###############\n#>.....[.@$[.*#\n###############"s << "a key is spent on locked door"s;
        QTest::newRow("a pit that both fall into")
            << "#@&.....>#\n###...####\n###...#\n###...#\n###...#\n#######"s << "drops to"s;
        QTest::newRow("a checkpoint past the point of no return")
            << "#$....@..#....#\n#####.####....#\n#........#....#\n#........#....#\n#........#....#\n"
               "#^.+.....[..>.#\n###############"s
            << "touching checkpoint"s;
    }

    void findsTheTrap()
    {
        QFETCH(const std::string, diagram);
        QFETCH(const std::string, words);
        const World world{drawn(diagram)};
        QCOMPARE(solve(world).verdict, Verdict::Solved);
        const TrapReport report = findTraps(world);
        QCOMPARE(report.traps.size(), 1U);
        const Trap& trap = report.traps.front();
        QVERIFY_HAS(trap.message, words);
        QVERIFY(trap.replay.length() > 0 && playToEnd(world, trap.replay).passed());
    }

    void aTrapNamesTheActorWhoIsStuck()
    {
        const World world{drawn("######################\n#.................A..#\n#.@&..a...........A.>#\n"
                                "##########..##########\n##########..##########\n##########..##########\n"
                                "##########..##########\n######################")};
        const TrapReport report = findTraps(world);
        QCOMPARE(report.traps.size(), 1U);
        const Trap& trap = report.traps.front();
        Playback playback{world, trap.replay};
        for (Events events; !playback.finished();)
            playback.step(events);
        const Actor named = trap.message.starts_with("stuck after Aria") ? Actor::Aria : Actor::Shadow;
        QVERIFY(playback.state().actor(named).feet == trap.place);
        QCOMPARE(trap.place.y, toUnits(7));
    }

    void aPitWithSpikesToGetOutByIsNoTrap()
    {
        QVERIFY(findTraps(World{drawn("#@......>#\n###...####\n###...#\n###...#\n###..^#\n#######")})
                    .traps.empty());
    }

    void anUnwinnableLevelIsATrapFromTheStart()
    {
        const TrapReport report = findTraps(World{gapOf(12).build()});
        QVERIFY(report.traps.at(0).message.starts_with("stuck from the start"));
    }

    void stopsWhenCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        const World world{withNeeds(knownLevel(1, true).level, {.swaps = 9})};
        QVERIFY(findTraps(world, kDefaultTrapsBudget, stop.get_token()).simulated < 1000);
    }
};

QTEST_APPLESS_MAIN(TrapsTest)
#include "TrapsTest.moc"
