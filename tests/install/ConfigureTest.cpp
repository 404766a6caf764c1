#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QProcess>

using namespace weaver;

class ConfigureTest : public QObject {
    Q_OBJECT

private slots:
    void box2d3IsRefusedByName_data()
    {
        QTest::addColumn<bool>("claimsToFit");
        QTest::newRow("it says that it is no 2.4") << false;
        QTest::newRow("it says that any newer version will do") << true;
    }

    void box2d3IsRefusedByName()
    {
        QFETCH(bool, claimsToFit);
        const test::Scratch scratch;
        scratch.write("prefix/box2dConfig.cmake", "add_library(box2d::box2d INTERFACE IMPORTED)\n");
        scratch.write("prefix/box2dConfigVersion.cmake",
                      std::string{"set(PACKAGE_VERSION 3.1.1)\nset(PACKAGE_VERSION_COMPATIBLE "} +
                          (claimsToFit ? "TRUE)\n" : "FALSE)\n"));
        const auto text = [](const std::filesystem::path& path) { return QString::fromStdString(path); };

        QProcess cmake;
        cmake.start(WEAVER_CMAKE, {"-G", WEAVER_GENERATOR, "-S", text(test::sourcePath("")), "-B",
                                   text(scratch.path("build")), "-DCMAKE_PREFIX_PATH=/",
                                   "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY",
                                   "-DCMAKE_FIND_ROOT_PATH=" + text(scratch.path("prefix"))});
        QVERIFY(cmake.waitForFinished(-1));
        QCOMPARE(cmake.exitCode(), 1);
        const std::string said = cmake.readAllStandardError().simplified().toStdString();
        QVERIFY_HAS(said, "needs Box2D 2.4");
        QVERIFY_HAS(said, "This system has Box2D 3.1.1");
    }
};

QTEST_GUILESS_MAIN(ConfigureTest)
#include "ConfigureTest.moc"
