#include "shared/core/Units.h"

#include "tests/support/Property.h"

#include <QTest>

using namespace weaver;

class UnitsTest : public QObject {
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
};

QTEST_APPLESS_MAIN(UnitsTest)
#include "UnitsTest.moc"
