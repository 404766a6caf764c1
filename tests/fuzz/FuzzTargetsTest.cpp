#include "shared/disk/Files.h"
#include "tests/fuzz/Mutations.h"
#include "tests/fuzz/Promises.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

using namespace weaver;
using namespace weaver::fuzz;
using namespace weaver::test;

namespace {

/// "opened", "refused", or the promise that was broken.
std::string outcomeOf(const Target& target, std::string_view bytes)
{
    try {
        return target.read(bytes) ? "opened" : "refused";
    } catch (const BrokenPromise& broken) {
        return broken.what();
    }
}

void addTargets()
{
    QTest::addColumn<std::size_t>("index");
    for (std::size_t index = 0; index < allTargets().size(); ++index)
        QTest::newRow(std::string{allTargets()[index].name}.c_str()) << index;
}

} // namespace

class FuzzTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void damagedSamplesAreRefusedOrElseSound_data() { addTargets(); }

    void damagedSamplesAreRefusedOrElseSound()
    {
        QFETCH(std::size_t, index);
        const Target& target = allTargets()[index];
        Random random{index};
        std::map<std::string, int> outcomes;
        for (const std::filesystem::path& seed : seedsOf(target)) {
            const std::string text = bytesOf(seed);
            QCOMPARE(pathText(seed) + ": " + outcomeOf(target, text), pathText(seed) + ": opened");
            for (int round = 0; round < 300; ++round) {
                const std::string damaged = mutated(text, random);
                const std::string outcome = outcomeOf(target, damaged);
                QVERIFY2(outcome == "opened" || outcome == "refused",
                         std::string{outcome}.append("\n").append(damaged).c_str());
                ++outcomes[outcome];
            }
        }
        QVERIFY(outcomes["opened"] > 10);
    }

    /// Each file is named for its target, what should become of it, and what it once showed.
    void whatFuzzingFoundStaysMended()
    {
        const auto files = listFolder(sourcePath("tests/fuzz/findings")).value();
        QVERIFY(!files.empty());
        for (const std::filesystem::path& file : files) {
            const QStringList parts = QString::fromStdString(pathText(file.filename())).split('.');
            const auto target = std::ranges::find(allTargets(), parts.value(0).toStdString(), &Target::name);
            QVERIFY2(target != allTargets().end(), pathText(file).c_str());
            QCOMPARE(pathText(file) + ": " + outcomeOf(*target, bytesOf(file)),
                     pathText(file) + ": " + parts.value(1).toStdString());
        }
    }
};

QTEST_APPLESS_MAIN(FuzzTargetsTest)
#include "FuzzTargetsTest.moc"
