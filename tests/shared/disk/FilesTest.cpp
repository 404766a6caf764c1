#include "shared/disk/Files.h"

#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QStringEncoder>

#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

using namespace weaver;
using namespace weaver::test;
using namespace std::string_literals;

namespace {

std::string packOf(const std::string& levels)
{
    return R"({"format": "weaver-pack", "version": 1, "name": "P", "levels": [)" + levels + "]}";
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameText()
    {
        const Scratch scratch;
        const QString text = QString::fromUtf8("name: Štěpán 关卡 🎨\r\n#@#\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                    QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            const QByteArray bytes = QStringEncoder{encoding, QStringConverter::Flag::WriteBom}.encode(text);
            QCOMPARE(readTextFile(scratch.write("a.txt", bytes.toStdString())).value(), text.toStdString());
        }
    }

    void whatIsNotTextIsRefusedWithItsPlace()
    {
        const Scratch scratch;
        const auto complaint = [&](const std::string& bytes) {
            return complaintOf(readTextFile(scratch.write("a", bytes)));
        };
        QVERIFY_HAS(complaint("first\nžab\xe9 c"), "a:2:4: this is not UTF-8 text");
        QVERIFY_HAS(complaint("surrogate \xed\xa0\x80"), "a:1:11: this is not UTF-8");
        QVERIFY_HAS(complaint("cut \xe5\x85"), "a:1:5: this is not UTF-8");
        QVERIFY_HAS(complaint("{}\n\n \0rest"s), "a:3:2: a NUL byte");
        QVERIFY_HAS(complaint("\xff\xfe{\0\0\xd8}\0"s), "this is not UTF-16LE text");
        QVERIFY_HAS(complaint("{\0}\0"s), "UTF-16 with no byte-order mark");
        QVERIFY_HAS(complaint("\x89PNG\r\n"), "a:1:1: this is not UTF-8 text");
    }

    void onlyAPlainFileWithinTheLimitIsRead()
    {
        const Scratch scratch;
        QVERIFY_HAS(complaintOf(readTextFile(scratch.path())), "关卡: this is a folder");
        QVERIFY_HAS(complaintOf(readTextFile(scratch.path("none"))), "none: no such file");
        QCOMPARE(mkfifo(scratch.path("pipe").c_str(), 0600), 0);
        QVERIFY_HAS(complaintOf(readTextFile(scratch.path("pipe"))), "not a plain file");
        QVERIFY_HAS(complaintOf(writeFileAtomically(scratch.path("pipe"), "x")), "not a plain file");
        std::filesystem::resize_file(scratch.write("huge", ""), kMostFileBytes + 1);
        QVERIFY_HAS(complaintOf(readTextFile(scratch.path("huge"))), "limit of 256 MB");
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const Scratch scratch;
        const auto path = scratch.write("a.level.json", "the old bytes");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{20, before.rlim_max};
        // The first fits Qt's buffer and fails only when flushed. The second fails in the write.
        for (const std::size_t size : {100U, 1'000'000U}) {
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const Result<> written = writeFileAtomically(path, std::string(size, 'x'));
            const Result<> saved = saveLevel({}, path);
            setrlimit(RLIMIT_FSIZE, &before);
            std::signal(SIGXFSZ, handler);

            QVERIFY_HAS(complaintOf(written), "a.level.json: cannot be written");
            QVERIFY(!saved);
            QCOMPARE(bytesOf(path), "the old bytes");
            QCOMPARE(scratch.fileCount(), 1);
        }
    }

    void aRemovedFolderIsNamedAndNotMadeAgain()
    {
        const Scratch scratch;
        QVERIFY_HAS(complaintOf(saveLevel({}, scratch.path("gone/a.level.json"))), "there is no folder");
        QVERIFY_HAS(complaintOf(writeFileAtomically(scratch.path(), "x")), "it is a folder");
        QCOMPARE(scratch.fileCount(), 0);
    }

    void aSaveFollowsALinkAndKeepsPermissions()
    {
        using std::filesystem::perms;
        const Scratch scratch;
        const auto real = scratch.write("real", "old");
        std::filesystem::permissions(real, perms::owner_all);
        std::filesystem::create_symlink("real", scratch.path("link"));
        QVERIFY(writeFileAtomically(scratch.path("link"), "new"));
        QCOMPARE(bytesOf(real), "new");
        QVERIFY(std::filesystem::is_symlink(scratch.path("link")));
        QCOMPARE(std::filesystem::status(real).permissions(), perms::owner_all);
    }

    void theSamplePackOpensAndSavesToTheSameBytes()
    {
        const Scratch scratch;
        std::filesystem::copy(sourcePath("tests/samples/v1"), scratch.path());
        const Pack pack = loadPack(scratch.path()).value();
        QVERIFY((pack == Pack{"Samples",
                              {{scratch.path("relay.txt")},
                               {scratch.path("every-piece.level.json"), "Second act"}}}));
        QVERIFY(loadPack(scratch.path("pack.json")).value() == pack);
        std::filesystem::remove(scratch.path("pack.json"));
        QVERIFY(savePack(pack, scratch.path()));
        QCOMPARE(bytesOf(scratch.path("pack.json")), bytesOf(sourcePath("tests/samples/v1/pack.json")));
    }

    void aPackKeepsUnknownFieldsAndWarnsOfAMissingLevel()
    {
        const Scratch scratch;
        scratch.write("pack.json", packOf(R"({"file": "sub\\a.txt", "music": [1]})"));
        std::vector<Warning> warnings;
        const Pack pack = loadPack(scratch.path(), &warnings).value();
        QCOMPARE(pack.levels.at(0).path, scratch.path("sub/a.txt"));
        QCOMPARE(warnings.size(), 2U);
        QCOMPARE(warnings[0].rule, "missing-level");
        QVERIFY(savePack(pack, scratch.path()));
        QVERIFY_HAS(bytesOf(scratch.path("pack.json")), R"({"file": "sub/a.txt", "music": [1]})");
    }

    void aPackIsSavedWithItsCommentsAndItsLinksNames()
    {
        const Scratch scratch;
        std::filesystem::create_symlink(scratch.write("real.txt", "@"), scratch.path("link.txt"));
        scratch.write("pack.json", packOf("\"link.txt\" /* first */"));
        QVERIFY(savePack(loadPack(scratch.path()).value(), scratch.path()));
        QVERIFY_HAS(bytesOf(scratch.path("pack.json")), "\"link.txt\" /* first */\n");
    }

    void aPackStaysInsideItsFolder()
    {
        const Scratch scratch;
        const auto outside = scratch.write("outside.txt", "@");
        scratch.write("pack/pack.json", "");
        std::filesystem::create_symlink(outside, scratch.path("pack/link.txt"));
        for (const std::string& file :
             {"../outside.txt"s, "a/../../outside.txt"s, outside.string(), "link.txt"s, ""s, "."s}) {
            scratch.write("pack/pack.json", packOf('"' + file + '"'));
            QVERIFY_HAS(complaintOf(loadPack(scratch.path("pack"))),
                        "is not a file inside the pack's folder");
        }
        QVERIFY_HAS(complaintOf(savePack({"P", {{outside}}}, scratch.path("pack"))),
                    "outside the pack's folder");
        scratch.write("pack/pack.json", packOf(""));
        QVERIFY_HAS(complaintOf(loadPack(scratch.path("pack"))), "`levels` is empty");
    }
};

QTEST_APPLESS_MAIN(FilesTest)
#include "FilesTest.moc"
