#include "editor/exchange/CellRuns.h"

#include "editor/exchange/Source.h"
#include "tests/support/Property.h"

#include <QTest>

using namespace weaver::exchange;
using weaver::test::holds;

namespace {

using Runs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;
/// Kinds, by row and column.
using Cells = std::map<std::pair<int, int>, std::uint32_t>;

/// The kinds lie on each side of where one needs another byte.
Runs randomRuns(const std::vector<std::uint32_t>& lengths)
{
    return *rc::gen::container<Runs>(rc::gen::pair(
        rc::gen::element(kNoKind, 0U, 62U, 63U, 8190U, 8191U, kNoKind - 1), rc::gen::elementOf(lengths)));
}

CellRuns packed(const Runs& runs)
{
    CellRuns cells;
    for (const auto& [kind, length] : runs)
        cells.append(kind, length);
    return cells;
}

Runs unpacked(const CellRuns& cells)
{
    Runs runs;
    cells.forEach([&](std::uint32_t kind, std::uint32_t length) { runs.emplace_back(kind, length); });
    return runs;
}

Runs joined(const Runs& runs)
{
    Runs result;
    for (const auto& [kind, length] : runs)
        if (!result.empty() && result.back().first == kind)
            result.back().second += length;
        else if (length > 0)
            result.emplace_back(kind, length);
    return result;
}

Cells cellsOf(const Runs& runs, int width)
{
    Cells cells;
    for (int at = 0; const auto& [kind, length] : runs)
        for (const int end = at + static_cast<int>(length); at < end; ++at)
            if (kind != kNoKind)
                cells[{at / width, at % width}] = kind;
    return cells;
}

} // namespace

class CellRunsTest : public QObject {
    Q_OBJECT

private slots:
    void runsComeBackAsTheyWentInWithNeighboursJoined()
    {
        QVERIFY(holds("packing loses nothing", [] {
            const Runs runs = randomRuns({0, 1, 2, 127, 128, 16'384, 20'000'000});
            RC_ASSERT(unpacked(packed(runs)) == joined(runs));
        }));
    }

    void cellsInBlocksGiveTheSameRuns()
    {
        QVERIFY(holds("a block is its cells one by one", [] {
            Runs runs = randomRuns({1, 1, 1, 2, 5});
            // More lone cells than are gathered at once.
            const int lone = *rc::gen::resize(100, rc::gen::inRange(0, 700));
            for (int index = 0; index < lone; ++index)
                runs.emplace_back(index % 3, 1);
            std::vector<std::uint32_t> kinds;
            for (const auto& [kind, length] : runs)
                kinds.insert(kinds.end(), length, kind);
            const auto cut = *rc::gen::inRange<std::size_t>(0, kinds.size() + 1);
            CellRuns cells;
            cells.appendEach(cut, [&](std::size_t index) { return kinds.at(index); });
            cells.appendEach(kinds.size() - cut, [&](std::size_t index) { return kinds.at(cut + index); });
            RC_ASSERT(unpacked(cells) == joined(runs));
        }));
    }

    void stretchesCoverEachCellInItsPlace()
    {
        QVERIFY(holds("a stretch ends with its row", [] {
            const Runs runs = randomRuns({0, 1, 2, 7, 23});
            const SourceGrid grid{
                .column = -3, .row = 5, .width = *rc::gen::inRange(1, 9), .runs = packed(runs)};
            Cells seen;
            grid.forEachStretch([&](std::uint32_t kind, int column, int row, int length) {
                for (int x = column; x < column + length; ++x)
                    seen[{row - grid.row, x - grid.column}] = kind;
            });
            RC_ASSERT(seen == cellsOf(runs, grid.width));
        }));
    }
};

QTEST_GUILESS_MAIN(CellRunsTest)
#include "CellRunsTest.moc"
