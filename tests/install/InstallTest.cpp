#include "editor/model/Paths.h"
#include "editor/report/PackExport.h"
#include "tests/editor/ui/Desktop.h"
#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QImage>
#include <QMimeDatabase>

using namespace weaver;

/// Installs the build, moves the prefix, and uses it from there.
class InstallTest : public QObject {
    Q_OBJECT

    QString installed(const QString& relative) const
    {
        return fromPath(m_scratch.path("moved")) + '/' + relative;
    }

    test::Scratch m_scratch;

private slots:
    void initTestCase()
    {
        QProcess cmake;
        cmake.start(WEAVER_CMAKE,
                    {"--install", WEAVER_BUILD_DIR, "--prefix", fromPath(m_scratch.path("first"))});
        QVERIFY2(cmake.waitForFinished(120'000) && cmake.exitCode() == 0,
                 cmake.readAllStandardError().constData());
        std::filesystem::rename(m_scratch.path("first"), m_scratch.path("moved"));
        QVERIFY(QDir::setCurrent(fromPath(m_scratch.path())));

        // Only this copy has that name, so it cannot be mistaken for the checkout's.
        const std::string first = "moved/share/weaver-shadow/levels/campaign/level-1.level.json";
        m_scratch.write(first,
                        test::replaced(test::bytesOf(m_scratch.path(first)), "Level 1: Tutorial", "Moved"));
    }

    void theGamePlaysItsOwnCampaignEvenThroughALink()
    {
        std::filesystem::create_symlink(toPath(installed("bin/weaver-shadow")), m_scratch.path("link"));
        QProcess game;
        game.start(fromPath(m_scratch.path("link")), {});
        test::awaitWindow("^Weaver Shadow$");
        test::await("the first level", [] {
            test::xdotool({"key", "Return"});
            return test::xdotool({"getactivewindow", "getwindowname"}) == "Moved - Weaver Shadow";
        });
        game.kill();
        QVERIFY(game.waitForFinished());
    }

    void theGamePlaysAPackThatTheEditorExported()
    {
        const Pack pack{"Gift",
                        {{m_scratch.write("draft/one.txt", "name: One\n#@..>#\n######\n")},
                         {m_scratch.write("draft/two.txt", "name: Two\n#>..@#\n######\n")}}};
        QCOMPARE(test::complaintOf(exchange::exportCheckedPack(pack, m_scratch.path("gift"))), "no error");
        std::filesystem::remove_all(m_scratch.path("draft"));

        QProcess game;
        game.start(installed("bin/weaver-shadow"), {"gift/pack.json"});
        test::awaitWindow("^One - Weaver Shadow$");
        test::xdotool({"keydown", "Right"});
        test::await("the second level", [] {
            test::xdotool({"key", "Return"});
            return test::xdotool({"getactivewindow", "getwindowname"}) == "Two - Weaver Shadow";
        });
        test::xdotool({"keyup", "Right"});
        game.kill();
        QVERIFY(game.waitForFinished());
    }

    void theEditorOpensAnInstalledLevel()
    {
        QCOMPARE(QProcess::execute(installed("bin/weaver-editor"),
                                   {installed("share/weaver-shadow/levels/campaign/level-2.level.json"),
                                    "--capture-after", "0", "--capture-output", "editor.png"}),
                 0);
        QVERIFY(QImage{"editor.png"}.width() > 600);
    }

    void theCommandLineWinsWithAnInstalledReplay()
    {
        const QString level = installed("share/weaver-shadow/levels/campaign/level-3");
        QProcess weaver;
        weaver.setEnvironment({"LANG=C"});
        weaver.start(installed("bin/weaver"),
                     {"replay", level + ".level.json", level + ".replays/win.replay.json", "--json"});
        QVERIFY(weaver.waitForFinished());
        QVERIFY_HAS(weaver.readAllStandardOutput().toStdString(), "\"outcome\": \"win\"");
    }

    void theInstalledTemplateMakesPagesAndTheGamesPageIsThere()
    {
        const QStringList call{"export", fromPath(m_scratch.write("one.txt", "#@..>#\n######\n")), "--out",
                               "one.html"};
        QProcess weaver;
        weaver.start(installed("bin/weaver"), call);
        QVERIFY(weaver.waitForFinished(120'000));
        const std::filesystem::path game = toPath(installed("share/weaver-shadow/weaver-shadow.html"));
        if (!std::filesystem::exists(WEAVER_BUILD_DIR "/share/weaver-shadow/page.html")) {
            QVERIFY_HAS(weaver.readAllStandardError().toStdString(), "./run web");
            QVERIFY(!std::filesystem::exists(game));
            return;
        }
        QCOMPARE(weaver.exitCode(), 0);
        QVERIFY(exchange::isOfKind(game, exchange::FileKind::Page));
        QVERIFY(std::filesystem::file_size(game) > std::filesystem::file_size("one.html"));
    }

    void eachDesktopEntryNamesWhatIsInstalled()
    {
        const std::string types = test::bytesOf(toPath(installed("share/mime/packages/weaver-shadow.xml")));
        for (const QString name : {"weaver-shadow", "weaver-editor"}) {
            const QString entry = QString::fromStdString(
                test::bytesOf(toPath(installed("share/applications/" + name + ".desktop"))));
            const auto value = [&](const QString& key) {
                return entry.section('\n' + key + '=', 1).section('\n', 0, 0);
            };
            QVERIFY(QFileInfo{installed("bin/" + value("Exec").section(' ', 0, 0))}.isExecutable());
            QVERIFY(
                QFileInfo{installed("share/icons/hicolor/scalable/apps/" + value("Icon") + ".svg")}.isFile());
            QVERIFY(!value("MimeType").isEmpty());
            for (const QString& type : value("MimeType").split(';', Qt::SkipEmptyParts))
                QVERIFY_HAS(types, "type=\"" + type.toStdString() + '"');
        }
    }

    void theFileTypesClaimOurFilesAndNoOthers()
    {
        QCOMPARE(QProcess::execute("update-mime-database", {installed("share/mime")}), 0);
        qputenv("XDG_DATA_DIRS", installed("share").toUtf8() + ":/usr/share");
        const auto typeOf = [](const std::filesystem::path& file) {
            return QMimeDatabase{}.mimeTypeForFile(fromPath(file)).name();
        };
        const std::filesystem::path samples = test::sourcePath("tests/samples/v1");
        QCOMPARE(typeOf(samples / "every-piece.level.json"), "application/x-weaver-level+json");
        QCOMPARE(typeOf(samples / "stuck.report.json"), "application/x-weaver-report+json");
        QCOMPARE(typeOf(samples / "pack.json"), "application/x-weaver-pack+json");
        QCOMPARE(typeOf(samples / "every-piece.replays/hall.replay.json"),
                 "application/x-weaver-replay+json");

        for (const char* name :
             {"pack.json", "a.report.json", "a.level.json", "a.replay.json", "other.json"}) {
            QCOMPARE(typeOf(m_scratch.write(name, R"({"format": "theirs", "name": "weaver-pack"})")),
                     "application/json");
            QCOMPARE(QMimeDatabase{}.mimeTypeForFile(name, QMimeDatabase::MatchExtension).name(),
                     "application/json");
        }
    }

    void thereIsACopyrightFile()
    {
        QVERIFY_HAS(test::bytesOf(toPath(installed("share/doc/weaver-shadow/copyright"))), "Copyright (c)");
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "InstallTest.moc"
