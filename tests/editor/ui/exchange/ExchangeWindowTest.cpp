#include "editor/model/Paths.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/exchange/ImportDialog.h"
#include "editor/ui/exchange/ImportPreview.h"
#include "editor/ui/exchange/MappingTable.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "tests/editor/ui/Desktop.h"
#include "tests/support/Paths.h"
#include "tests/support/StandInPage.h"

#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

using namespace weaver;
using namespace weaver::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60000)

namespace {

constexpr std::string_view kMap =
    "<map width='6' height='2' tilewidth='8' tileheight='8'>"
    "<layer name='Ground'><data encoding='csv'>0,0,0,0,0,0,1,1,1,1,1,1</data></layer><objectgroup "
    "name='Things'>"
    "<object type='Hero' width='8' height='8'/><object type='Wisp' x='40' width='8' "
    "height='8'/></objectgroup></map>";

/// Answers each file dialog with `path`, and each message with OK, noting what that said.
class Answers : public QTimer {
public:
    Answers()
    {
        connect(this, &QTimer::timeout, [this] {
            if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                files->findChild<QLineEdit*>("fileNameEdit")->setText(fromPath(path));
                static_cast<QDialog*>(files)->accept();
            } else if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                said = box->text();
                box->buttons().first()->click();
            }
        });
        start(5);
    }

    std::filesystem::path path;
    QString said;
};

} // namespace

class ExchangeWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<MainWindow> m_window;
    /// What the editor last asked a browser to open.
    QUrl m_browsed;

    Q_INVOKABLE void browse(const QUrl& url) { m_browsed = url; }

    void renameCurrentLevel(const std::string& name)
    {
        Document& document = *m_window->workspace().document();
        LevelProperties properties = document.level().properties();
        properties.name = name;
        document.apply("Rename", {.properties = properties});
    }

    void command(const QString& text)
    {
        for (QAction* action : m_window->findChildren<QAction*>())
            if (action->text().remove('&') == text && action->isEnabled()) {
                action->trigger();
                return;
            }
        QFAIL(qPrintable("no command " + text));
    }

    /// Waits for its first preview.
    static ImportDialog& importDialog()
    {
        ImportDialog* dialog = nullptr;
        if (!QTest::qWaitFor(
                [&] {
                    dialog = dynamic_cast<ImportDialog*>(QApplication::activeModalWidget());
                    return dialog != nullptr && dialog->findChild<QTreeWidget*>()->topLevelItemCount() > 0;
                },
                60000))
            throw std::runtime_error{"no import dialog"};
        return *dialog;
    }

    std::filesystem::path writePack(std::string_view second) const
    {
        m_scratch->write("mine/one.txt", "name: One\n#@..>#\n######\n");
        m_scratch->write("mine/two.txt", second);
        if (!savePack(
                {"Mine", {{m_scratch->path("mine/one.txt")}, {m_scratch->path("mine/two.txt"), "Later"}}},
                m_scratch->path("mine")))
            throw std::runtime_error{"the pack was not saved"};
        return m_scratch->path("mine");
    }

private slots:
    void init()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings{}.clear();
        m_scratch = std::make_unique<Scratch>();
        qputenv("WEAVER_PAGE_TEMPLATE", m_scratch->write("template.html", standInTemplate()).c_str());
        m_window = std::make_unique<MainWindow>();
        m_window->show();
    }

    void cleanup() { m_window.reset(); }

    void aMappingIsMendedOverThePreviewAndRemembered()
    {
        m_window->files().openOrExplain(fromPath(m_scratch->write("a.tmx", kMap)));
        const auto files = m_scratch->fileCount();
        ImportDialog& dialog = importDialog();
        auto* verdict = dialog.findChild<QLabel*>("verdict");
        EVENTUALLY(verdict->text() == "Unsolvable");

        ImportPreview* preview = nullptr;
        for (QWidget* child : dialog.findChildren<QWidget*>())
            preview = preview != nullptr ? preview : dynamic_cast<ImportPreview*>(child);
        if (preview == nullptr)
            QFAIL("the dialog has no preview");
        const QImage before = preview->sketch().picture;
        QTest::mouseClick(preview, Qt::LeftButton, {},
                          preview->viewport().toPixels(QPointF{5.5, 0.5}).toPoint());
        QCOMPARE(dynamic_cast<MappingTable&>(*dialog.findChild<QTreeWidget*>()).currentName(), "Wisp");
        QTest::keyClick(dialog.findChild<QComboBox*>("Wisp"), Qt::Key_G);
        EVENTUALLY(verdict->text() == "Solved");
        QVERIFY(preview->sketch().picture != before);

        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(m_window->workspace().current() != nullptr);
        QVERIFY(m_window->workspace().current()->file().isModified());
        QCOMPARE(std::ranges::count(m_window->workspace().document()->level().entities(), EntityType::Goal,
                                    &Entity::type),
                 1);
        QCOMPARE(m_scratch->fileCount(), files);

        m_window->files().openOrExplain(fromPath(m_scratch->write("sibling.tmx", kMap)));
        QCOMPARE(importDialog().findChild<QComboBox*>("Wisp")->currentText(), "Goal");
        importDialog().reject();
        QCOMPARE(m_window->workspace().levels().size(), 1U);
    }

    void aWeakGuessIsAskedAboutUntilItIsSettled()
    {
        m_scratch->write("a.tmx", replaced(std::string{kMap}, "Wisp", "Door"));
        m_window->files().openOrExplain(
            fromPath(m_scratch->write("a.world", R"({"maps": [{"fileName": "a.tmx"}]})")));
        ImportDialog& dialog = importDialog();
        auto* caution = dialog.findChild<QLabel*>("caution");
        QVERIFY(caution->isVisible());
        QVERIFY(caution->text().startsWith("The goal rests on a weak guess"));

        Answers answers;
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(answers.said.startsWith(caution->text()));
        QVERIFY(m_window->workspace().levels().empty());
        QCOMPARE(dynamic_cast<MappingTable&>(*dialog.findChild<QTreeWidget*>()).currentName(), "Door");

        auto* type = dialog.findChild<QComboBox*>("Door");
        type->showPopup();
        QTest::keyClick(type->view(), Qt::Key_Return);
        EVENTUALLY(!caution->isVisible());
        answers.said.clear();
        QTest::keyClick(&dialog, Qt::Key_Return);
        QCOMPARE(answers.said, "");
        QCOMPARE(m_window->workspace().levels().size(), 1U);
    }

    void aMapThatCannotBeReadSaysWhy()
    {
        Answers answers;
        answers.path = m_scratch->write("a.tmx", kMap.substr(0, 100));
        command("Import…");
        EVENTUALLY(answers.said.contains("cut short"));
        QVERIFY(m_window->workspace().levels().empty());
    }

    void aFailureNeverComesBeforeTheDialogOpens()
    {
        Answers answers;
        ImportDialog dialog{m_window.get(), fromPath(m_scratch->write("a.tmx", kMap.substr(0, 100))), {}, {}};
        QTest::qWait(200);
        QCOMPARE(answers.said, "");
        dialog.open();
        EVENTUALLY(answers.said.contains("cut short"));
        QVERIFY(!dialog.isVisible());
    }

    void severalLevelsComeInAsAPack()
    {
        m_window->files().importMap(fromPath(m_scratch->write("set.lvl", "{--}\nXXXX\n\n}-{\nXXX\n")));
        Answers answers;
        answers.path = m_scratch->path("new");
        for (QPushButton* button : importDialog().findChildren<QPushButton*>())
            if (button->text().contains("Pack"))
                button->click();
        EVENTUALLY(m_window->workspace().current() != nullptr);
        QCOMPARE(loadPack(answers.path).value().levels.size(), 2U);
    }

    void eachExportWritesItsFile()
    {
        QVERIFY(m_window->files().open(fromPath(writePack(""))));
        Answers answers;
        for (const auto& [name, file, part] : {std::tuple{"Tiled Map…", "out.tmx", "type=\"aria\""},
                                               {"Picture with Route and Reach…", "out.png", "PNG"},
                                               {"Design Report…", "out.md", "## Pacing"}}) {
            answers.path = m_scratch->path("out");
            command(name);
            const std::filesystem::path written = m_scratch->path(file);
            EVENTUALLY(std::filesystem::exists(written));
            QVERIFY_HAS(bytesOf(written), part);
        }
    }

    void anExportReplacesNothingUnasked()
    {
        QVERIFY(m_window->files().open(fromPath(writePack("name: Two\n#>..@#\n######\n"))));
        const std::filesystem::path art = m_scratch->write("used/out-level.png", "an artist's picture");
        Answers answers;
        answers.path = m_scratch->path("used/out.md");
        command("Design Report…");
        EVENTUALLY(answers.said.contains("is in the way"));
        QVERIFY(!answers.said.contains("--force"));
        QCOMPARE(bytesOf(art), "an artist's picture");
        QVERIFY(!std::filesystem::exists(answers.path));
    }

    void aFileSizeLimitKillsNeitherProgram()
    {
        const std::filesystem::path picture = m_scratch->write("old.png", "");
        for (const char* program : {"weaver-editor", "weaver-shadow"}) {
            QProcess shell;
            shell.start(
                "/bin/sh",
                {"-c",
                 R"(ulimit -f 1; exec "$0" -platform offscreen --capture-after 0 --capture-output "$1")",
                 fromPath(programPath(program)), fromPath(picture)});
            QVERIFY(shell.waitForFinished(60000));
            QCOMPARE(shell.exitStatus(), QProcess::NormalExit);
            QVERIFY_HAS(shell.readAllStandardError().toStdString(), "file-size limit");
            QCOMPARE(bytesOf(picture), "");
        }
    }

    void aPackIsCheckedBeforeItIsHandedOver()
    {
        QVERIFY(m_window->files().open(fromPath(writePack("#####\n#@#>#\n#####\n"))));
        Answers answers;
        answers.path = m_scratch->path("for players");
        command("Pack for a Player…");
        EVENTUALLY(answers.said.contains("two.txt"));
        QVERIFY(!std::filesystem::exists(answers.path));

        writePack("name: Two\n#>..@#\n######\n");
        command("Pack for a Player…");
        EVENTUALLY(answers.said.contains("each is proved"));
        const Pack pack = loadPack(answers.path).value();
        QCOMPARE(pack.levels[1].act, "Later");
        QCOMPARE(loadLevel(pack.levels[1].path).value().level.properties().name, "Two");
    }

    void aLevelsPageIsAsItStandsAndAPacksAsItIsSaved()
    {
        QVERIFY(m_window->files().open(fromPath(writePack("name: Two\n#>..@#\n######\n"))));
        Answers answers;
        answers.path = m_scratch->path("gift");
        command("Pack as a Web Page…");
        EVENTUALLY(answers.said.contains("gift.html"));
        QCOMPARE(bundleOfPage(m_scratch->path("gift.html")).marks.size(), 2U);

        renameCurrentLevel("Unsaved");
        command("Export as a Web Page…");
        QVERIFY(answers.said.contains("unsaved changes"));
        answers.path = m_scratch->path("one.html");
        command("Level as a Web Page…");
        EVENTUALLY(answers.said.contains("one.html"));
        QCOMPARE(bundleOfPage(answers.path).name, "Unsaved");
    }

    void playInBrowserOpensEvenWhatCannotBeExported()
    {
        QDesktopServices::setUrlHandler("file", this, "browse");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("file"); });
        QVERIFY(m_window->files().open(fromPath(m_scratch->write("shut.txt", "#####\n#@#>#\n#####\n"))));
        renameCurrentLevel("Unsaved");
        Answers answers;
        answers.path = m_scratch->path("shut.html");
        command("Level as a Web Page…");
        EVENTUALLY(answers.said.contains("the level does not pass"));
        QVERIFY(!std::filesystem::exists(answers.path));

        command("Play in Browser");
        EVENTUALLY(m_browsed.isLocalFile());
        const PageBundle bundle = bundleOfPage(toPath(m_browsed.toLocalFile()));
        QVERIFY(bundle.kind == PageKind::Preview && bundle.name == "Unsaved");

        std::filesystem::remove(m_scratch->path("template.html"));
        command("Play in Browser");
        QVERIFY(answers.said.contains("./run web"));
    }

    void playPackStartsTheGameOnThePack()
    {
        m_window.reset();
        const std::filesystem::path pack = writePack("name: Two\n#>..@#\n######\n");
        const RunningProgram editor{"weaver-editor", {fromPath(pack / "two.txt")}};
        awaitWindow("^Two - ");
        xdotool({"key", "ctrl+F5"});
        // It begins with the pack's first level, not the one in the editor.
        awaitWindow("One - Weaver Shadow$");
        xdotool({"key", "alt+F4"});
        awaitWindow("^Two - ");
    }
};

QTEST_MAIN(ExchangeWindowTest)
#include "ExchangeWindowTest.moc"
