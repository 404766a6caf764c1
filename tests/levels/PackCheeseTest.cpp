#include "editor/proof/Cheese.h"
#include "editor/proof/cheese/Shallow.h"
#include "tests/levels/Packs.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

std::vector<std::filesystem::path> finalAct()
{
    std::vector<std::filesystem::path> paths;
    const Pack pack = echoesPack();
    for (std::size_t index = kFinalActBegins; index < pack.levels.size(); ++index)
        paths.push_back(pack.levels[index].path);
    return paths;
}

} // namespace

class PackCheeseTest : public QObject {
    Q_OBJECT

private slots:
    void noRoomHasFairCheese_data() { addLevelRows(); }
    void noRoomHasFairCheese()
    {
        const World world = worldOf(levelOfRow());
        const LevelProperties& level = world.level().properties();
        // A need that is not proved uses all its budget. The rooms of the final act have the most needs.
        const bool isFinal = std::ranges::count(finalAct(), levelOfRow()) > 0;
        const std::int64_t budget =
            isFinal ? kDefaultCheeseBudget : kDefaultCheeseBudget / 10 * std::ssize(level.rooms);
        const CheeseReport report = searchNeeds(world, {budget});
        QVERIFY(report.needs >= std::ssize(level.rooms));
        for (const CheeseHit& hit : report.hits)
            QVERIFY2(!hit.fair && hit.narrowest, hit.message.c_str());
        // Each room of Let Go has the trick of running through the gate as the ghost fades.
        if (isFinal)
            QCOMPARE(report.hits.size(), level.name == "Let Go" ? 3U : 0U);
    }

    void onlyRoomsThatShowAnIdeaFallToAShallowStrategy()
    {
        std::string shallow;
        for (const Pack& pack : puzzlePacks())
            for (const PackLevel& listed : pack.levels) {
                const World world = worldOf(listed.path);
                for (const Room& room : world.level().properties().rooms) {
                    const auto problem = proof::SearchProblem::make(world, {room.name}).value();
                    Budget budget{kDefaultCheeseBudget};
                    const auto isFair = [&](const proof::ShallowWin& win) {
                        return measureSlack(world, problem.record(win.inputs), {.jitter = false}).passes();
                    };
                    if (std::ranges::any_of(proof::sweepShallow(problem, budget), isFair))
                        shallow += room.name + ". ";
                    QVERIFY(!budget.exhausted());
                }
            }
        QCOMPARE(shallow.c_str(), "First Echo. A Step Up. The Shrine. The Skylight. On the Way. ");
    }
};

QTEST_APPLESS_MAIN(PackCheeseTest)
#include "PackCheeseTest.moc"
