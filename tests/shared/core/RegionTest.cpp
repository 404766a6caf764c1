#include "shared/core/Region.h"

#include "shared/core/Partition.h"
#include "shared/core/Random.h"

#include <QTest>

#include <bit>
#include <unordered_map>

using namespace weaver;

namespace {

/// The cells of a small square, a bit each, row by row.
using Cells = std::uint64_t;
constexpr int kSide = 7;

Cells cellsOf(const Box& box)
{
    Cells cells = 0;
    for (int y = box.top; y < box.bottom; ++y)
        for (int x = box.left; x < box.right; ++x)
            cells |= Cells{1} << (y * kSide + x);
    return cells;
}

/// None if any two of the boxes overlap.
std::optional<Cells> cellsOf(std::span<const Box> boxes)
{
    Cells cells = 0;
    for (const Box& box : boxes) {
        if ((cells & cellsOf(box)) != 0)
            return std::nullopt;
        cells |= cellsOf(box);
    }
    return cells;
}

Region regionOf(Cells cells)
{
    std::vector<Box> boxes;
    for (int index = 0; index < kSide * kSide; ++index)
        if ((cells >> index & 1U) != 0)
            boxes.push_back({index % kSide, index / kSide, index % kSide + 1, index / kSide + 1});
    return Region{boxes};
}

Box anyBox(Random& random)
{
    const Point corner{random.between(0, kSide - 1), random.between(0, kSide - 1)};
    return {corner.x, corner.y, random.between(corner.x + 1, kSide), random.between(corner.y + 1, kSide)};
}

/// Nearly full, so that it has holes and many inner corners.
Cells anyCells(Random& random)
{
    return (random.next() | random.next()) & cellsOf(Box{0, 0, kSide, kSide});
}

/// Tries every box that begins at the first cell.
std::size_t leastBoxesFor(Cells cells, std::unordered_map<Cells, std::size_t>& known)
{
    if (cells == 0)
        return 0;
    if (const auto found = known.find(cells); found != known.end())
        return found->second;
    const int left = std::countr_zero(cells) % kSide;
    const int top = std::countr_zero(cells) / kSide;
    std::size_t least = 100;
    for (int right = left + 1; right <= kSide; ++right)
        for (int bottom = top + 1; bottom <= kSide; ++bottom) {
            const Cells box = cellsOf(Box{left, top, right, bottom});
            if ((box & ~cells) != 0)
                break;
            least = std::min(least, 1 + leastBoxesFor(cells & ~box, known));
        }
    return known[cells] = least;
}

} // namespace

class RegionTest : public QObject {
    Q_OBJECT

private slots:
    void everyOperationAgreesWithAGrid()
    {
        Random random{1};
        for (int round = 0; round < 500; ++round) {
            const Cells cells = anyCells(random);
            std::vector<Box> boxes;
            Cells others = 0;
            for (int count = random.between(0, 5); count > 0; --count)
                others |= cellsOf(boxes.emplace_back(anyBox(random)));
            const Region one = regionOf(cells);
            const Region other{boxes};
            QVERIFY(cellsOf(one.boxes()) == cells);
            QVERIFY(other == regionOf(others));
            QVERIFY((one | other) == regionOf(cells | others));
            QVERIFY((one & other) == regionOf(cells & others));
            QVERIFY((one - other) == regionOf(cells & ~others));

            const Box box = anyBox(random);
            QVERIFY((one & box) == regionOf(cells & cellsOf(box)));
            QCOMPARE(other.overlaps(box), (others & cellsOf(box)) != 0);
            QCOMPARE(other.contains(box), (cellsOf(box) & ~others) == 0);
        }
    }

    void aPartIsWhatSidesJoin()
    {
        Random random{2};
        const Cells firstColumn = cellsOf(Box{0, 0, 1, kSide});
        for (int round = 0; round < 500; ++round) {
            Cells cells = anyCells(random);
            cells &= anyCells(random);
            const Point from{random.between(0, kSide - 1), random.between(0, kSide - 1)};
            Cells part = cells & cellsOf(Box{from.x, from.y, from.x + 1, from.y + 1});
            for (int step = 0; step < kSide * kSide; ++step)
                part |= cells & ((part << 1U & ~firstColumn) | (part & ~firstColumn) >> 1U | part << kSide |
                                 part >> kSide);
            QVERIFY(regionOf(cells).partAt(from) == regionOf(part));
        }
    }

    void cornersSayWhichWayTheOutlineTurns()
    {
        // A floor with a wall at its left, and a block that meets the floor only at a point.
        std::string turns;
        for (const Corner& corner : Region{{{0, 0, 1, 2}, {0, 2, 3, 3}, {3, 3, 4, 4}}}.corners())
            turns += std::to_string(corner.at.x) + std::to_string(corner.at.y) + (corner.dx > 0 ? "r" : "l") +
                     (corner.dy > 0 ? "d" : "u") + (corner.inner ? "! " : " ");
        QCOMPARE(turns, "00rd 10ld 12ru! 32ld 03ru 33lu 33rd 43ld 34ru 44lu ");
    }

    void noPartitionHasFewerBoxes()
    {
        Random random{3};
        int gained = 0;
        for (int round = 0; round < 150; ++round) {
            const Cells cells = anyCells(random) & cellsOf(Box{0, 0, 5, 5});
            const std::vector<Box> stacked = stackedBoxes(regionOf(cells));
            const std::vector<Box> fewest = fewestBoxes(regionOf(cells));
            QVERIFY(cellsOf(stacked) == cells && cellsOf(fewest) == cells);
            std::unordered_map<Cells, std::size_t> known;
            QCOMPARE(fewest.size(), leastBoxesFor(cells, known));
            gained += fewest.size() < stacked.size() ? 1 : 0;
        }
        QVERIFY(gained > 10);
    }

    void aUnionGivesUpAtItsLimit()
    {
        std::vector<Box> posts;
        posts.reserve(100);
        for (int index = 0; index < 100; ++index)
            posts.push_back({2 * index, index, 2 * index + 1, 1000});
        QVERIFY(!Region::unionOf(posts, 5049));
        QCOMPARE(fewestBoxes(*Region::unionOf(posts, 5050)).size(), 100U);
    }
};

QTEST_APPLESS_MAIN(RegionTest)
#include "RegionTest.moc"
