#include "editor/proof/Cheese.h"

#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/editor/proof/KnownLevel.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// A gap with a mirror bridge over it, in a room that is meant to need the flip.
Level bridgedGap(double gap)
{
    LevelBuilder builder = gapOf(gap);
    builder.add(Platform, {12, 10, gap, 1}, "bridge").with(Field::World, std::string{"mirror"});
    return withNeeds(builder.build(), {.mirrors = 1});
}

} // namespace

class CheeseTest : public QObject {
    Q_OBJECT

private slots:
    void cheeseIsFairOnlyIfItMeetsTheBar()
    {
        for (const double gap : {4.0, 7.5}) {
            const World world{bridgedGap(gap)};
            const CheeseReport report = *findCheese(world);
            QCOMPARE(report.hits.size(), 1U);
            const CheeseHit& hit = report.hits.front();
            QCOMPARE(hit.fair, gap < 5);
            QCOMPARE(hit.narrowest->passes(), hit.fair);
            QVERIFY_HAS(hit.message, "with no mirror");
            QVERIFY(wins(world, hit.replay));
        }
        QCOMPARE(findCheese(World{bridgedGap(4)})->hits.front().strategy, "one jump");
        const CheeseReport sound = *findCheese(World{bridgedGap(12)});
        QVERIFY(sound.hits.empty());
        QCOMPARE(sound.needsProved, 1);
    }

    void aWinWithoutAnActorThatTheRoomUsesIsCheese()
    {
        const World world{withNeeds(drawn("#########\n#@&.|..>#\n#########"), {.uses = {"aria", "shadow"}})};
        const CheeseReport report = *findCheese(world);
        QCOMPARE(report.hits.size(), 1U);
        QCOMPARE(report.hits[0].strategy, "hold a direction");
        QCOMPARE(report.hits[0].entities, std::vector<std::string>{"aria"});
        QVERIFY(report.hits[0].fair && wins(world, report.hits[0].replay));
    }

    void beingCarriedByDamageIsCheese()
    {
        // Shadow touches the checkpoint, and the spikes then bring Aria past the Shadow Wall.
        const Level level = drawn("####|#########\n#...|.......>#\n#...|......###\n#...|......###\n"
                                  "#@&.|.+.^..###\n##############");
        const CheeseReport report = *findCheese(World{withNeeds(level, {.throws = 1})});
        QCOMPARE(report.hits.at(0).strategy, "taking damage");
    }

    void aShallowWinThatBreaksNoNeedIsTheIntendedMove()
    {
        const CheeseReport report = *findCheese(World{gapOf(3).build()});
        QVERIFY(report.hits.empty());
        QVERIFY_HAS(report.intended.at(0), "one jump");
    }

    void aRoomThatUsesWhatIsNotThereIsAnError()
    {
        QVERIFY_HAS(test::complaintOf(findCheese(World{withNeeds(gapOf(3).build(), {.uses = {"ghost"}})})),
                    "`ghost`");
    }

    void oneCastOnTheWayIsCheeseWhereTwoAreMeant()
    {
        const CheeseReport report = findCheese(World{withNeeds(drawn(kOnePlate), {.casts = 2})}).value();
        QVERIFY(report.hasFairHit());
        QCOMPARE(castsOf(World{withNeeds(drawn(kOnePlate), {})}, report.hits.front().replay), 1);
    }

    void stopsWhenCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        const World world{withNeeds(knownLevel(1, true).level, {.swaps = 9})};
        QVERIFY(findCheese(world, kDefaultCheeseBudget, stop.get_token())->simulated < 5000);
    }
};

QTEST_APPLESS_MAIN(CheeseTest)
#include "CheeseTest.moc"
