#include "shared/core/Random.h"
#include "shared/core/StaticIndex.h"

#include <QTest>

#include <map>
#include <thread>

using namespace weaver;

namespace {

using Entries = std::vector<StaticIndex::Entry>;
using Items = std::vector<SpatialIndex::Item>;

/// A box of up to `size` tiles a side, within `range` tiles of `around`. Half of all edges are on the grid.
Box randomBox(Random& random, Point around, int range, int size)
{
    const auto tiles = [&](int least, int most) {
        return random.between(least, most) * kUnitsPerTile + (random.oneIn(2) ? 0 : random.between(0, 5000));
    };
    const Point corner = around + Point{tiles(-range, range), tiles(-range, range)};
    return {corner.x, corner.y, corner.x + std::max(1, tiles(0, size)),
            corner.y + std::max(1, tiles(0, size))};
}

Entries randomEntries(Random& random, int count, Point around, int range)
{
    Entries entries(static_cast<std::size_t>(count));
    for (StaticIndex::Entry& entry : entries)
        entry = {randomBox(random, around, range, 6), static_cast<StaticIndex::Tags>(random.between(0, 7))};
    return entries;
}

/// How many of some random queries differ from a look at every entry.
int wrongAnswers(const StaticIndex& index, const Entries& entries, Random random, Point around, int range)
{
    int wrong = 0;
    for (int query = 0; query < 4000; ++query) {
        const Box area = randomBox(random, around, range, query % 10 == 0 ? 40 : 2);
        const auto tags = static_cast<StaticIndex::Tags>(random.between(1, 7));
        const auto matches = [&](SpatialIndex::Item item) {
            return (entries[item].tags & tags) != 0 && entries[item].box.overlaps(area);
        };
        Items expected;
        for (SpatialIndex::Item item = 0; item < entries.size(); ++item)
            if (matches(item))
                expected.push_back(item);
        Items found;
        index.forEachNear(area, tags, [&](SpatialIndex::Item item) {
            if (matches(item))
                found.push_back(item);
        });
        wrong += static_cast<int>(found != expected);
    }
    return wrong;
}

} // namespace

class IndexTest : public QObject {
    Q_OBJECT

private slots:
    void theTreeAgreesWithBruteForceAsBoxesComeAndGo()
    {
        Random random{1};
        SpatialIndex index;
        std::map<SpatialIndex::Item, Box> boxes;
        for (int round = 0; round < 4000; ++round) {
            const auto item = static_cast<SpatialIndex::Item>(random.between(0, 200));
            if (random.oneIn(4)) {
                index.remove(item);
                boxes.erase(item);
            } else {
                const bool nudged = boxes.contains(item) && random.oneIn(2);
                const Box box = nudged ? boxes[item].moved({300, -500}) : randomBox(random, {}, 20, 5);
                index.place(item, boxes[item] = box);
            }
            const Box area = randomBox(random, {}, 20, 8);
            Items expected;
            for (const auto& [other, box] : boxes)
                if (box.overlaps(area))
                    expected.push_back(other);
            QCOMPARE(index.itemsIn(area), expected);
        }
    }

    void theCacheAgreesWithBruteForceFromSeveralThreads_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("centre");
        QTest::addColumn<int>("range");
        // The cache is made for a single tile, which gives it room for 512 cells and 16,384 items.
        QTest::newRow("with room to spare") << 100 << 0 << 10;
        QTest::newRow("out of cells") << 600 << 0 << 120;
        QTest::newRow("out of room for lists") << 3000 << 0 << 20;
        QTest::newRow("in the far corner of the largest level") << 100 << 32'700 << 10;
        QTest::newRow("empty") << 0 << 0 << 10;
    }

    void theCacheAgreesWithBruteForceFromSeveralThreads()
    {
        QFETCH(const int, count);
        QFETCH(const int, centre);
        QFETCH(const int, range);
        Random random{2};
        const Point around{centre * kUnitsPerTile, centre * kUnitsPerTile};
        const Entries entries = randomEntries(random, count, around, range);
        const StaticIndex index{entries, {0, 0, kUnitsPerTile, kUnitsPerTile}};

        std::atomic<int> wrong = 0;
        {
            std::vector<std::jthread> threads;
            for (const std::uint64_t seed : {1U, 1U, 2U, 3U})
                threads.emplace_back(
                    [&, seed] { wrong += wrongAnswers(index, entries, Random{seed}, around, range); });
        }
        QCOMPARE(wrong.load(), 0);
    }
};

QTEST_APPLESS_MAIN(IndexTest)
#include "IndexTest.moc"
