#include "shared/core/Random.h"
#include "shared/disk/Files.h"
#include "tests/game/desktop/GameRig.h"
#include "tests/support/Checks.h"
#include "tests/support/Paths.h"
#include "tests/support/Shipped.h"

#include <QTest>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace weaver;
using test::Home;

namespace {

Result<> saveIn(Profile& profile, const std::string& level)
{
    return profile.save.change([level](std::optional<SavedGame>& save) { save = SavedGame{level}; });
}

} // namespace

class DiskFilesTest : public QObject {
    Q_OBJECT

private slots:
    void programsThatWriteAtOnceLoseNothing()
    {
        const Home home;
        for (int program = 0; program < 3; ++program) {
            if (fork() != 0)
                continue;
            Profile profile = home.profile();
            for (int level = 100 * program; level < 100 * program + 30; ++level)
                if (!profile.records.change(
                        [level](Records& all) { all.note(std::to_string(level), {1, 1}); }))
                    _exit(1);
            _exit(0);
        }
        for (int status = 0; wait(&status) > 0;)
            QCOMPARE(status, 0);
        QCOMPARE(home.profile().records.value().cleared.size(), 90U);
        QCOMPARE(listFolder(home.folders().data).value().size(), 1U);
    }

    void aFullDiskSaysSoAndLeavesTheOldSave()
    {
        const Home home;
        Profile profile = home.profile();
        QVERIFY(saveIn(profile, "old"));
        const std::string later(2000, 'x');
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        // The first limit stops the lock file, and the second only the save.
        for (const rlim_t most : {1U, 1000U}) {
            const rlimit full{most, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &full);
            const Result<> saved = saveIn(profile, later);
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY_HAS(test::complaintOf(saved), "save.json");
            QVERIFY(profile.save.value()->level == later && home.profile().save.value()->level == "old");
        }
    }

    void aKillDuringASaveLeavesAWholeOneAndBlocksNoLaterSave()
    {
        const Home home;
        // As a kill leaves it between making the lock and filling it in.
        home.write("../data/save.json.lock", "");
        Random random{1};
        for (int round = 0; round < 30; ++round) {
            Profile profile = home.profile();
            QVERIFY(profile.notices.empty() && profile.save.value().has_value() == (round > 0));
            QVERIFY(saveIn(profile, "a"));
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0)
                for (std::size_t turn = 0;; ++turn)
                    if (!saveIn(profile, std::string(1 + turn % 2 * 5000, 'b')))
                        _exit(1);
            usleep(static_cast<useconds_t>(random.between(500, 15'000)));
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
        }
    }

    void theSamplesOfEachVersionOpenWholeAndAreWrittenTheSame()
    {
        const Home home;
        const std::filesystem::path samples = test::sourcePath("tests/samples/v1/player");
        std::filesystem::copy(samples, home.folders().data);
        std::filesystem::copy(samples, home.folders().settings);
        Profile profile = home.profile();
        const auto leave = [](auto& /*value*/) {};
        QVERIFY(profile.settings.change(leave) && profile.save.change(leave) &&
                profile.records.change(leave));
        QVERIFY(profile.notices.empty());
        for (const auto& file : {home.saveFile(), home.folders().data / "records.json",
                                 home.folders().settings / "settings.json"})
            QCOMPARE(test::bytesOf(file), test::bytesOf(samples / file.filename()));
    }
};

QTEST_GUILESS_MAIN(DiskFilesTest)
#include "DiskFilesTest.moc"
