#include "shared/core/StableSort.h"

#include "shared/core/Random.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <string>

using namespace weaver;

class StableSortTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheOrderOfTheStandardSort()
    {
        using Item = std::pair<int, std::string>;
        for (int seed = 0; seed < 300; ++seed) {
            Random random{static_cast<std::uint64_t>(seed)};
            std::vector<Item> items(static_cast<std::size_t>(seed % 70));
            for (std::size_t index = 0; index < items.size(); ++index)
                items[index] = {random.between(0, 9), std::string(20, 'x') + std::to_string(index)};

            std::vector<Item> wanted = items;
            std::ranges::stable_sort(wanted, std::greater{}, &Item::first);
            stableSort(items, std::greater{}, &Item::first);
            QVERIFY(items == wanted);

            std::ranges::stable_sort(wanted);
            stableSort(items);
            QVERIFY(items == wanted);
        }
    }

    void sortsAPartOfItemsThatCannotBeCopied()
    {
        std::array items{std::make_unique<int>(9), std::make_unique<int>(3), std::make_unique<int>(1),
                         std::make_unique<int>(2)};
        stableSort(std::span{items}.subspan(1), {}, [](const std::unique_ptr<int>& item) { return *item; });
        QVERIFY((std::array{*items[0], *items[1], *items[2], *items[3]} == std::array{9, 1, 2, 3}));
    }
};

QTEST_APPLESS_MAIN(StableSortTest)
#include "StableSortTest.moc"
