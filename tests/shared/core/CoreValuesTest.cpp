#include "shared/core/BitSet.h"
#include "shared/core/Geometry.h"
#include "shared/core/Random.h"
#include "shared/core/Result.h"
#include "shared/core/Text.h"
#include "tests/support/Property.h"

#include <QTest>

#include <set>

using namespace weaver;

class CoreValuesTest : public QObject {
    Q_OBJECT

private slots:
    void tidyingRemovesFloatNoise() { QVERIFY(tidy(0.1 + 0.2) == 0.3); }

    void everyUnitSurvivesAFile()
    {
        QVERIFY(test::holds("units to six decimals of a tile and back", [] {
            const Unit units = *rc::gen::resize(100, rc::gen::inRange(-200'000'000, 200'000'000));
            RC_ASSERT(toUnits(tidy(toTiles(units))) == units);
        }));
    }

    void boxesThatShareAnEdgeDoNotOverlap()
    {
        const Box box{0, 0, 10, 10};
        QVERIFY(!box.overlaps(box.moved({10, 0})));
        QVERIFY(!box.overlaps(box.moved({0, -10})));
        QVERIFY(box.overlaps(box.moved({9, -9})));
    }

    void lengthIsRoundedDown()
    {
        QCOMPARE(length({3, -4}), 5);
        QCOMPARE(length({1, 1}), 1);
        QCOMPARE(length({300'000'000, 400'000'000}), 500'000'000);
        QCOMPARE(length({300'000'000, 399'999'999}), 499'999'999);
    }

    void aSegmentCrossesOnlyTheInsideOfABox()
    {
        const Box box{10, 10, 20, 20};
        QVERIFY(crosses({0, 15}, {30, 15}, box));
        QVERIFY(crosses({15, 15}, {15, 15}, box));
        QVERIFY(crosses({0, 21}, {21, 0}, box));
        QVERIFY(!crosses({0, 20}, {20, 0}, box));
        QVERIFY(!crosses({0, 10}, {30, 10}, box));
        QVERIFY(!crosses({0, 15}, {10, 15}, box));
    }

    void aBitSetAgreesWithASetInsideAndOnTheHeap()
    {
        Random random{1};
        for (const int size : {1, 64, 256, 257, 1000}) {
            const auto anyBit = [&] { return static_cast<std::uint32_t>(random.between(0, size - 1)); };
            BitSet bits{static_cast<std::size_t>(size)};
            std::set<std::uint32_t> model;
            for (int round = 0; round < 2000; ++round) {
                bits.set(*model.insert(anyBit()).first);
                const auto [first, last] = std::minmax({anyBit(), anyBit()});
                const BitRange range{first, last + 1};
                const std::vector expected(model.lower_bound(first), model.upper_bound(last));
                std::vector<std::uint32_t> found;
                BitSet{bits}.forEachSet(range, [&](std::uint32_t bit) { found.push_back(bit); });
                QCOMPARE(found, expected);
                QCOMPARE(bits.count(range), std::ssize(expected));
                QCOMPARE(bits.test(first), model.contains(first));
                if (random.oneIn(50)) {
                    bits.clear(range);
                    model.erase(model.lower_bound(first), model.upper_bound(last));
                }
            }
        }
    }

    void randomNumbersAreThoseOfSplitMix64() { QCOMPARE(Random{0}.next(), 0xe220a8397b1dcdafU); }

    void aHashDependsOnOrderAndOnWhereTextsEnd()
    {
        QVERIFY(Hasher{}.add(1).add(2).value() != Hasher{}.add(2).add(1).value());
        QVERIFY(Hasher{}.add("ab").add("c").value() != Hasher{}.add("a").add("bc").value());
    }

    void numbersAreWrittenPlainly()
    {
        QCOMPARE(formatNumber(0.35), "0.35");
        QCOMPARE(formatNumber(0.1 + 0.2), "0.3");
        QCOMPARE(formatNumber(-1e-9), "0");
        QCOMPARE(formatNumber(0.000001), "0.000001");
        QCOMPARE(formatNumber(-16384), "-16384");
    }

    void aHashSurvivesAsText()
    {
        QCOMPARE(formatHash(0xabc), "0000000000000abc");
        QCOMPARE(parseHash("0000000000000abc"), std::optional<Hash>{0xabc});
        QVERIFY(!parseHash("abc"));
        QVERIFY(!parseHash("000000000000000g"));
    }

    void aSlipGetsTheNearestWord()
    {
        const std::vector<std::string_view> words{"plate", "platform", "channel"};
        QVERIFY(closestWord("platfrom", words) == "platform");
        QVERIFY(closestWord("CHANEL", words) == "channel");
        QVERIFY(!closestWord("banana", words));
    }

    void anErrorNamesWhatItKnowsOfItsPlace()
    {
        QCOMPARE((Error{"bad", "a.txt", 3, 7}.describe()), "a.txt:3:7: bad");
        QCOMPARE((Error{"bad", "", 3, 7}.describe()), "line 3, column 7: bad");
        QCOMPARE(Error{"bad"}.describe(), "bad");
    }
};

QTEST_APPLESS_MAIN(CoreValuesTest)
#include "CoreValuesTest.moc"
