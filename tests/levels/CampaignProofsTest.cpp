#include "editor/proof/Cheese.h"
#include "editor/proof/Slack.h"
#include "editor/proof/Solver.h"
#include "editor/proof/Traps.h"
#include "tests/levels/Campaign.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

class CampaignProofsTest : public QObject {
    Q_OBJECT

    static Level level()
    {
        QFETCH_GLOBAL(const int, number);
        return campaignLevel(number);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("number");
        for (const int number : {1, 2, 3})
            QTest::addRow("Level %d", number) << number;
    }

    void itIsSolvedFromNothingAndWithEveryShard()
    {
        const World world{level()};
        for (const bool allShards : {false, true}) {
            const Proof proof = solve(world, Task{.allShards = allShards}).value();
            QVERIFY2(proof.verdict == Verdict::Solved, proof.reason.c_str());
        }
    }

    void eachRoomMeetsTheSlackBar()
    {
        const World world{level()};
        for (const Room& room : world.level().properties().rooms) {
            const Slack slack = findEasiestRoute(world, {.room = room.name}).value();
            QVERIFY2(slack.passes(), slack.reason.c_str());
        }
    }

    void itsStoredWinMeetsTheSlackBar()
    {
        QFETCH_GLOBAL(const int, number);
        const Slack slack = measureSlack(World{level()}, campaignReplay(number, "win"));
        QVERIFY2(slack.passes(), slack.reason.c_str());
    }

    void noWinIsFoundThatBreaksWhatItNeeds()
    {
        const CheeseReport report = findCheese(World{level()}).value();
        QVERIFY(report.needs > 0);
        if (!report.hits.empty())
            QFAIL(report.hits.front().message.c_str());
    }

    void noTrapIsFound()
    {
        const TrapReport report = findTraps(World{level()});
        if (!report.traps.empty())
            QFAIL(report.traps.front().message.c_str());
    }
};

QTEST_APPLESS_MAIN(CampaignProofsTest)
#include "CampaignProofsTest.moc"
