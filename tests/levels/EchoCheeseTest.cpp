#include "editor/proof/Cheese.h"
#include "editor/proof/cheese/Shallow.h"
#include "tests/levels/Echoes.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

class EchoCheeseTest : public QObject {
    Q_OBJECT

private slots:
    void noRoomHasFairCheese_data()
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; const std::filesystem::path& path : echoPaths())
            QTest::newRow(path.filename().string().c_str()) << index++;
    }

    void noRoomHasFairCheese()
    {
        QFETCH(const std::size_t, index);
        const World world{loadLevel(echoPaths()[index]).value().level};
        const CheeseReport report =
            findCheese(world, kDefaultCheeseBudget / (index < kTeachingLevels ? 10 : 1)).value();
        for (const CheeseHit& hit : report.hits)
            QVERIFY2(!hit.fair && hit.narrowest && world.level().properties().name == "Let Go",
                     hit.message.c_str());
        // Its three rooms each have the trick of running through the gate as the ghost fades.
        QCOMPARE(report.hits.size(), world.level().properties().name == "Let Go" ? 3U : 0U);
    }

    void onlyOneRoomFallsToAShallowStrategy()
    {
        std::vector<std::string> shallow;
        const std::vector<std::filesystem::path> paths = echoPaths();
        for (const std::filesystem::path& path : std::span{paths}.subspan(kTeachingLevels)) {
            const World world{loadLevel(path).value().level};
            for (const Room& room : world.level().properties().rooms) {
                QVERIFY(room.needs.casts > 0);
                const proof::SearchProblem problem = proof::SearchProblem::make(world, {room.name}).value();
                Budget budget{kDefaultCheeseBudget};
                const auto isFair = [&](const proof::ShallowWin& win) {
                    return measureSlack(world, problem.record(win.inputs)).passes();
                };
                if (std::ranges::any_of(proof::sweepShallow(problem, budget), isFair))
                    shallow.push_back(room.name);
                QVERIFY(!budget.exhausted());
            }
        }
        QCOMPARE(shallow, std::vector<std::string>{"On the Way"});
    }
};

QTEST_APPLESS_MAIN(EchoCheeseTest)
#include "EchoCheeseTest.moc"
