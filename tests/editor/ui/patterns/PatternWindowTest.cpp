#include "editor/model/Templates.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace weaver;

class PatternWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;
    std::unique_ptr<MainWindow> m_window;

    Document& document() { return *m_window->workspace().document(); }
    Canvas* canvas() { return m_window->tabs().canvas(); }
    QPoint at(QPointF tiles) { return canvas()->viewport().toPixels(tiles).toPoint(); }
    const std::vector<Pattern>& patterns() { return document().level().properties().patterns; }
    Pattern selected() { return document().selected().patterns.at(0); }

    template <class Widget>
    Widget* child(const QString& name)
    {
        auto* named = m_window->findChild<QWidget*>(name);
        auto* itself = qobject_cast<Widget*>(named);
        return itself != nullptr ? itself : named->findChild<Widget*>();
    }

    void command(const QString& text)
    {
        for (QAction* action : m_window->findChildren<QAction*>()) {
            if (action->text().remove('&') == text && action->isEnabled() && !action->isCheckable()) {
                action->trigger();
                return;
            }
        }
        QFAIL(qPrintable("no command " + text));
    }

    void place(const QString& name, QPointF where)
    {
        child<QAbstractButton>("stamp " + name)->click();
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(where));
    }

    void enter(const QString& field, const QString& text)
    {
        auto* edit = child<QLineEdit>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
        QTest::keyClick(edit, Qt::Key_Return);
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_scratch.filePath("data").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_scratch.filePath("config").toUtf8());
        theme::apply(*qApp);
    }

    void init()
    {
        m_window = std::make_unique<MainWindow>();
        // What a title bar leaves of 1366 x 768.
        m_window->resize(1366, 740);
        m_window->files().create(levelTemplates().front().level());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
    }

    void cleanup() { m_window.reset(); }

    void thePaletteFitsASmallScreen()
    {
        const QScrollArea* palette = child<QScrollArea>("Palette");
        QVERIFY(palette->widget()->sizeHint().height() <= palette->viewport()->height());
        QVERIFY(palette->widget()->minimumSizeHint().width() <= palette->viewport()->width());
    }

    void theInspectorSetsOptionsAndSaysHowManyFit()
    {
        place("Scatter", {15.5, 7.5});
        QVERIFY(m_window->workspace().tool().kind == ToolKind::Select);
        QCOMPARE(child<QLabel>("pattern summary")->text(), "12 instances");
        enter("scatter count", "40");
        enter("scatter minSpacing", "20");
        QCOMPARE(child<QLabel>("pattern summary")->text(), "Only 1 of 40 fit");

        enter("scatter count", "1000000");
        QCOMPARE(selected().count, 40);
        QCOMPARE(child<QLineEdit>("scatter count")->text(), "40");

        auto* type = child<QComboBox>("item type");
        type->setCurrentText("Sign");
        emit type->activated(type->currentIndex());
        enter("item Text", "Hi");
        QCOMPARE(selected().items.at(0).text(Field::Text), "Hi");

        const std::uint32_t seed = selected().seed;
        child<QAbstractButton>("pattern Re-roll")->click();
        child<QAbstractButton>("pattern Keep out")->click();
        enter("field Keep out", "3");
        QVERIFY(selected().seed != seed && selected().exclude.at(0).centre.first == 3);
        QCOMPARE(document().history().count(), 8);

        child<QAbstractButton>("pattern Break")->click();
        QVERIFY(patterns().empty() && document().selection().size() == 1);
    }

    void patternsAreCopiedNudgedListedAndDeleted()
    {
        place("Ring", {6.5, 7.5});
        command("Duplicate");
        QTest::keyClick(canvas(), Qt::Key_Up);
        QVERIFY((selected().origin == Pair{13.5, 6.5}));
        command("Copy");
        command("Paste");
        QCOMPARE(patterns().size(), 3U);

        const QAbstractItemModel* outline = child<QTableView>("Outline")->model();
        QVERIFY(outline->index(2, 1).data().toString().startsWith("Ring: Shard"));
        enter("outline search", "ring");
        QCOMPARE(document().selectedPatterns().size(), 3U);
        command("Delete");
        QVERIFY(patterns().empty() && outline->rowCount() == 0);
        document().history().undo();
        QCOMPARE(document().selectedPatterns().size(), 3U);

        command("Hide");
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({3.5, 7.5}));
        QCOMPARE(document().selectionSize(), 0U);
        command("Show and Unlock Everything");
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({3.5, 7.5}));
        QVERIFY((selected().origin == Pair{6.5, 7.5}));
    }

    void aMirrorTakesMoreSources()
    {
        place("Shard", {4.5, 5.5});
        place("Mirror", {15, 3});
        const std::string mirror = selected().id;
        place("Line", {3.5, 9.5});
        document().selectIds(std::vector{mirror, selected().id});
        command("Add to Mirror");
        QCOMPARE(document().instances().of(mirror).entities.size(), 6U);
        command("Remove from Mirror");
        QCOMPARE(document().instances().of(mirror).entities.size(), 1U);
    }

    void aRoomIsInsertedFromTheMenu()
    {
        command("Lock and key room");
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({10, 13}));
        QCOMPARE(document().level().properties().width, 58);
        QCOMPARE(document().history().count(), 1);
        QVERIFY(document().holds(EntityType::LockedDoor));
    }
};

QTEST_MAIN(PatternWindowTest)
#include "PatternWindowTest.moc"
