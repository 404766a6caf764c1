#include "editor/model/Paths.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/play/PlayWidget.h"
#include "shared/sim/Pickups.h"
#include "tests/support/LevelBuilder.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace weaver;
using enum EntityType;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

Level keyRoom()
{
    test::LevelBuilder level{30, 17};
    level.add(Platform, {0, 15, 30, 2}).add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15}).add(Aria, {2, 14});
    return level.add(EntityType::Key, {4, 14})
        .add(Shard, {10, 5})
        .add(Shard, {12, 7})
        .add(Goal, {27, 14})
        .build();
}

/// Runs `act` on the next modal dialog, once it is open.
void onDialog(std::function<void(QDialog&)> act)
{
    auto* timer = new QTimer{qApp};
    QObject::connect(timer, &QTimer::timeout, [timer, act = std::move(act)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            act(*dialog);
        }
    });
    timer->start(1);
}

/// Presses that button of the next message box, and notes what it said.
void answer(const QString& button, QString& said)
{
    said.clear();
    onDialog([button, &said](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        said = box.text();
        for (QAbstractButton* one : box.buttons())
            if (one->text().remove('&') == button)
                one->click();
    });
}

PlayWidget* shownPlayWidget()
{
    for (const QWidget* window : QApplication::topLevelWidgets())
        if (auto* play = window->findChild<PlayWidget*>(); play != nullptr && window->isVisible())
            return play;
    return nullptr;
}

} // namespace

class EditorWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_scratch;
    std::unique_ptr<MainWindow> m_window;
    QString m_path;
    QString m_said;

    Document& document() { return *m_window->workspace().document(); }
    Canvas* canvas() { return m_window->tabs().canvas(); }
    QPoint at(QPointF tiles) { return canvas()->viewport().toPixels(tiles).toPoint(); }
    void select(const std::vector<std::string>& ids) { document().selectIds(ids); }

    template <class Widget>
    Widget* child(const QString& name)
    {
        auto* named = m_window->findChild<QWidget*>(name);
        auto* itself = qobject_cast<Widget*>(named);
        return itself != nullptr ? itself : named->findChild<Widget*>();
    }

    /// Triggers the action whose text begins so.
    void command(const QString& text)
    {
        // The very text first, so that "Pack" is not "Pack for a Player".
        QList<QAction*> actions = m_window->findChildren<QAction*>();
        std::ranges::stable_partition(
            actions, [&](const QAction* action) { return action->text().remove('&') == text; });
        for (QAction* action : actions)
            if (action->text().remove('&').startsWith(text) && action->isEnabled() &&
                !action->isCheckable() && QMenu::menuInAction(action) == nullptr) {
                action->trigger();
                return;
            }
        QFAIL(qPrintable("no command " + text));
    }

    void nudge(const std::string& id)
    {
        select({id});
        QTest::keyClick(canvas(), Qt::Key_Up);
    }

private slots:
    void initTestCase() { theme::apply(*qApp); }

    void init()
    {
        m_scratch = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", m_scratch->filePath("data").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_scratch->filePath("config").toUtf8());
        QVERIFY(QDir{m_scratch->path()}.mkdir("levels"));
        m_path = m_scratch->filePath("levels/room.level.json");
        QVERIFY(saveLevel(keyRoom(), toPath(m_path)));
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 740);
        QVERIFY(m_window->files().open(m_path));
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
    }

    void cleanup() { m_window.reset(); }

    void theCanvasTakesMostOfTheWindow()
    {
        QVERIFY(2 * canvas()->width() * canvas()->height() > m_window->width() * m_window->height());
    }

    void theChangesPanelComparesWithTheSavedFile()
    {
        command("Review Changes");
        nudge("key");
        document().apply("Wall it off", {.put = {{"block", Wall, {20, 0, 1, 15}}}, .remove = {"shard"}});
        auto* list = child<QListWidget>("Changes");
        const auto figure = [&](const QString& name) {
            const auto* label = m_window->findChild<QLabel*>(name);
            return label != nullptr ? label->text() : QString{};
        };
        EVENTUALLY(figure("now Verdict") == "unsolvable");
        QCOMPARE(figure("saved Verdict"), "solved");
        QCOMPARE(list->count(), 4);
        QCOMPARE(list->item(1)->text(), "Changed key `key`");
        select({});
        list->setCurrentRow(1);
        emit list->itemClicked(list->item(1));
        QCOMPARE(document().selectedEntities().at(0).id, "key");
        command("Copy Markdown");
        QVERIFY(QApplication::clipboard()->text().contains("**unsolvable**"));

        command("Save");
        EVENTUALLY(list->count() == 0);
        command("Undo");
        EVENTUALLY(figure("now Verdict") == "solved" && figure("saved Verdict") == "unsolvable");
        command("Problems");
        EVENTUALLY(m_window->workspace().shownDiff == nullptr);
    }

    void anUnchangedLevelClosesWithNoQuestion()
    {
        command("Close");
        QVERIFY(m_window->workspace().levels().empty());
    }

    void closingAndQuittingAskAndCancelKeepsTheWork()
    {
        nudge("shard");
        nudge("key");
        command("Undo");
        for (const auto* way : {"Close", "Quit"}) {
            answer("Cancel", m_said);
            command(way);
            QVERIFY(m_said.contains("Test") && m_window->isVisible());
        }
        command("New");
        QVERIFY(m_window->files().open(m_path));
        QCOMPARE(m_window->workspace().levels().size(), 2U);
        QCOMPARE(document().level().find("shard")->rect.y, 4);
        answer("Save", m_said);
        command("Close");
        QCOMPARE(loadLevel(toPath(m_path))->level.find("shard")->rect.y, 4);
    }

    void aFailedSaveSaysSoAndStaysChanged()
    {
        nudge("shard");
        QVERIFY(QDir{m_scratch->filePath("levels")}.removeRecursively());
        answer("OK", m_said);
        command("Save");
        QVERIFY(m_said.contains("room.level.json") && m_window->windowTitle().startsWith("Test*"));
    }

    void aChangeOnDiskIsReloadedWhenCleanAndAskedAboutWhenNot()
    {
        Level theirs = keyRoom();
        applyEdit(theirs, {.remove = {"key"}});
        QVERIFY(saveLevel(theirs, toPath(m_path)));
        EVENTUALLY(document().level() == theirs);
        nudge("shard");
        answer("Keep Mine", m_said);
        QVERIFY(saveLevel(keyRoom(), toPath(m_path)));
        EVENTUALLY(!m_said.isEmpty());
        QVERIFY(document().level().find("key") == nullptr);
    }

    void saveAsksBeforeItReplacesANewerFile()
    {
        nudge("shard");
        answer("Later", m_said);
        QVERIFY(saveLevel({}, toPath(m_path)));
        EVENTUALLY(!m_said.isEmpty());
        answer("Cancel", m_said);
        command("Save");
        QVERIFY(m_said.contains("changed on disk") && m_window->windowTitle().startsWith("Test*"));
        QVERIFY(loadLevel(toPath(m_path))->level == Level{});
        answer("Overwrite", m_said);
        command("Save");
        QCOMPARE(loadLevel(toPath(m_path))->level.find("shard")->rect.y, 4);
    }

    void aChangeThatNoWatcherSeesIsFoundOnActivation()
    {
        // Pointing a link further up the path somewhere else changes nothing that is watched.
        const std::filesystem::path link = toPath(m_scratch->filePath("current"));
        QVERIFY(QDir{m_scratch->path()}.mkdir("other"));
        QVERIFY(saveLevel({}, toPath(m_scratch->filePath("other/room.level.json"))));
        std::filesystem::create_directory_symlink("levels", link);
        command("Close");
        QVERIFY(m_window->files().open(fromPath(link / "room.level.json")));
        std::filesystem::remove(link);
        std::filesystem::create_directory_symlink("other", link);
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        EVENTUALLY(document().level() == Level{});
    }

    void pastingKeepsIdsUniqueAndOneAria()
    {
        for (const auto* step : {"Select All", "Copy", "Duplicate", "Paste", "Paste", "Undo", "Redo", "Save"})
            command(step);
        const Level saved = loadLevel(toPath(m_path)).value().level;
        QCOMPARE(saved.entities().size(), 8U + 3 * 7);
        QCOMPARE(std::ranges::count(saved.entities(), Aria, &Entity::type), 1);
        command("New");
        const std::size_t before = document().level().entities().size();
        command("Paste");
        QCOMPARE(document().level().entities().size(), before + 7);
    }

    void theInspectorEditsManyAtOnceAndRefusesNonsense()
    {
        select({"shard", "shard-2"});
        auto* x = child<QLineEdit>("field Place");
        QCOMPARE(x->text(), "");
        for (const auto* typed : {"0,35", "far"}) {
            x->selectAll();
            QTest::keyClicks(x, typed);
            QTest::keyClick(x, Qt::Key_Return);
        }
        QTest::keyClicks(child<QLineEdit>("field Note"), "<b>both");
        for (const Entity& shard : document().selectedEntities())
            QVERIFY(shard.rect.x == 0.35 && shard.text(Field::Note) == "<b>both");
        QCOMPARE(document().history().count(), 2);
    }

    void aHalfTypedNumberGoesToThePieceThatItWasTypedFor()
    {
        const Document& typedFor = document();
        select({"shard"});
        auto* x = child<QLineEdit>("field Place");
        x->setFocus();
        x->selectAll();
        QTest::keyClicks(x, "7");
        command("New");
        QCOMPARE(typedFor.level().find("shard")->rect.x, 7);
        QCOMPARE(document().history().count(), 0);

        const Document& second = document();
        auto* hearts = child<QSpinBox>("level hearts");
        hearts->setFocus();
        hearts->selectAll();
        QTest::keyClicks(hearts, "2");
        command("New");
        QVERIFY(second.level().properties().rules.hearts == 2);
        QCOMPARE(document().history().count(), 0);
    }

    void everyTypeHasATileAndEveryFieldAnEditor()
    {
        for (const TypeSpec& type : allTypes()) {
            QTest::mouseClick(child<QAbstractButton>("stamp " + QString::fromUtf8(type.label)),
                              Qt::LeftButton);
            QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({20.5, 8.5}));
            QVERIFY(document().selectedEntities().at(0).type == type.type);
            for (const FieldSpec& field : allFields())
                QCOMPARE(child<QWidget>("field " + QString::fromUtf8(field.label))->isVisible(),
                         type.has(field.field));
            command("Undo");
        }
    }

    void escapeCancelsADragAndTheWheelZoomsAtThePointer()
    {
        QTest::mousePress(canvas(), Qt::LeftButton, {}, at({10.5, 5.5}));
        QTest::mouseMove(canvas(), at({15.5, 9.5}));
        QCOMPARE(document().level().find("shard")->rect.x, 15);
        QTest::keyClick(canvas(), Qt::Key_Escape);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, at({15.5, 9.5}));
        QVERIFY(document().level() == keyRoom());

        const QPoint pointer = at({5, 5});
        const QtViewport before = canvas()->viewport();
        QWheelEvent wheel{pointer, pointer, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false};
        QApplication::sendEvent(canvas(), &wheel);
        QVERIFY(canvas()->viewport().scale > before.scale);
        QCOMPARE(canvas()->viewport().toTiles(pointer), before.toTiles(pointer));
    }

    void shrinkingCarriesTheWallAndNamesWhatItMoves()
    {
        onDialog([this](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(20);
            m_said = dialog.findChild<QLabel*>("loss")->text();
            dialog.accept();
        });
        command("Resize Level");
        QVERIFY2(m_said.contains("Moved out of the way: goal"), qPrintable(m_said));
        QVERIFY(document().level().find("goal")->rect.x == 18 &&
                document().level().find("wall-2")->rect.x == 19);
    }

    void playFollowsEditsAndNeverTouchesTheHistory()
    {
        nudge("shard");
        command("Play");
        PlayWidget* play = shownPlayWidget();
        EVENTUALLY(play->hasFocus());
        // Out of reach, so that the run goes on however slow the machine is.
        nudge("goal");
        QTest::keyClick(canvas(), Qt::Key_Up);
        EVENTUALLY(play->world().level() == document().level());
        QTest::keyPress(play, Qt::Key_Right);
        EVENTUALLY(keysHeld(play->world(), play->state()) == 1);
        command("Undo");
        select({"goal"});
        command("Delete");
        EVENTUALLY(play->world().level() == document().level());
        QVERIFY(play->recording().start->actors.at("aria").feet.x > toUnits(3));
        QCOMPARE(keysHeld(play->world(), play->state()), 1);
        play->window()->close();
        EVENTUALLY(m_window->workspace().current()->analyst().analysis().trail);
        QCOMPARE(document().history().count(), 2);
        document().history().setIndex(0);
        QVERIFY(document().level() == keyRoom());
    }

    void playStartsFromThePointerWithTheChosenWorldAndKeys()
    {
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({20, 10}));
        onDialog([](QDialog& dialog) {
            // Only the combo box that offers it takes the text.
            for (QComboBox* choice : dialog.findChildren<QComboBox*>())
                choice->setCurrentText("Mirror");
            dialog.findChild<QListWidget*>()->item(0)->setCheckState(Qt::Checked);
            dialog.accept();
        });
        command("Play from Here");
        const PlayWidget* play = shownPlayWidget();
        QVERIFY(std::abs(toTiles(play->state().actor(Actor::Aria).feet.x) - 20) < 0.1);
        QVERIFY(play->state().realm == Realm::Mirror && keysHeld(play->world(), play->state()) == 1);
    }

    void aProblemZoomsToItsPlaceAndItsFixIsOneUndo()
    {
        select({"wall"});
        command("Delete");
        auto* list = child<QListWidget>("Problems");
        const auto first = [list] {
            return list->count() > 0 ? list->item(0)->data(Qt::UserRole).toString() : "";
        };
        EVENTUALLY(first().contains("Fix: Add a wall"));
        const QPointF origin = canvas()->viewport().origin;
        emit list->itemClicked(list->item(0));
        QVERIFY(canvas()->viewport().origin != origin);
        command("Fix");
        QCOMPARE(document().history().count(), 2);
        EVENTUALLY(first().startsWith("shard-out-of-reach"));
    }

    void theBadgeWatchesTheRouteWithOneClick()
    {
        auto* badge = child<QAbstractButton>("verdict");
        EVENTUALLY(badge->accessibleName() == "Solved");
        badge->click();
        QVERIFY(shownPlayWidget()->isWatching());
        select({"goal"});
        QTest::keyClick(canvas(), Qt::Key_Up, Qt::ShiftModifier);
        EVENTUALLY(badge->accessibleName() == "Unsolvable");
    }

    void theOutlineSearchesAndTheCommandPaletteRuns()
    {
        QTest::keyClicks(child<QLineEdit>("outline search"), "SHARD");
        QCOMPARE(child<QTableView>("Outline")->model()->rowCount(), 2);
        QTest::keyClick(child<QLineEdit>("outline search"), Qt::Key_Return);
        onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "align top");
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        command("Command Palette");
        QCOMPARE(document().level().find("shard-2")->rect.y, 5);
    }

    void theCommandPaletteKeepsADesignersAmpersand()
    {
        document().apply("Add Salt & Pepper", {.remove = {"shard"}});
        QStringList found;
        onDialog([&found](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "pepper");
            if (const QListWidgetItem* first = dialog.findChild<QListWidget*>()->item(0))
                found << first->text();
            dialog.reject();
        });
        command("Command Palette");
        QCOMPARE(found.size(), 1);
        QVERIFY2(found.front().startsWith("Edit › Undo Add Salt & Pepper"), qPrintable(found.front()));
    }

    void aPrefabIsSavedAndPlacedFromThePalette()
    {
        select({"shard", "shard-2"});
        onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("Pair");
            dialog.accept();
        });
        command("Save as Prefab");
        EVENTUALLY(m_window->findChild<QWidget*>("stamp Pair"));
        child<QAbstractButton>("stamp Pair")->click();
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({20.5, 8.5}));
        QCOMPARE(std::ranges::count(document().level().entities(), Shard, &Entity::type), 4);
    }

    void aDroppedFileOpensAndThePackPanelOrdersLevels()
    {
        command("Pack");
        command("Add This Level");
        const QString second = m_scratch->filePath("levels/second.txt");
        QVERIFY(writeFileAtomically(toPath(second), "#@#>#\n#####\n"));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(second)});
        QDragEnterEvent enter{{400, 300}, Qt::CopyAction, &files, {}, {}};
        QDropEvent drop{{400, 300}, Qt::CopyAction, &files, {}, {}};
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        EVENTUALLY(m_window->workspace().levels().size() == 2);
        command("Add This Level");
        auto* list = child<QListWidget>("Pack");
        list->setCurrentRow(1);
        command("Move Up");
        QCOMPARE(fromPath(loadPack(toPath(m_scratch->filePath("levels")))->levels.at(0).path), second);
        command("Close");
        EVENTUALLY(list->item(0)->data(Qt::UserRole).toString().startsWith("Solved"));
    }

    void thePackPanelKeepsWhatWasWrittenBehindItsBack()
    {
        command("Pack");
        command("Add This Level");
        const std::filesystem::path pack = toPath(m_scratch->filePath("levels/pack.json"));
        QVERIFY(writeFileAtomically(pack, "{\"format\": \"weaver-pack\", \"version\": 1, \"levels\": [\n"
                                          "{\"file\": \"room.level.json\", \"act\": \"One\"},\n"
                                          "\"new.txt\" /* theirs */]}"));
        child<QListWidget>("Pack")->setCurrentRow(0);
        command("Take Out of the Pack");
        QVERIFY(readTextFile(pack)->ends_with(
            "[\n    {\"file\": \"new.txt\", \"act\": \"One\"} /* theirs */\n  ]\n}\n"));
    }
};

QTEST_MAIN(EditorWindowTest)
#include "EditorWindowTest.moc"
