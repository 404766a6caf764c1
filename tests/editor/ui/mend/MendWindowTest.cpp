// From a broken level to a mended one, in the editor's window, by mouse and keys.

#include "editor/proof/BlockerWords.h"
#include "editor/tools/Handles.h"
#include "editor/tools/Placement.h"
#include "editor/ui/look/Theme.h"
#include "editor/ui/mend/ProposalShapes.h"
#include "tests/editor/ui/replay/QaDesk.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Scratch.h"

#include <QAbstractButton>
#include <QApplication>
#include <QListWidget>
#include <QSettings>
#include <QToolButton>

using namespace weaver;
using namespace weaver::test;
using namespace std::string_literals;
using enum EntityType;

namespace {

/// Aria climbs to the goal by one step, at the far end of a level that wide.
LevelBuilder climb(double stepRow, int width = 30)
{
    const double right = width;
    LevelBuilder level{width, 17};
    level.add(Platform, {0, 15, right, 2}, "ground")
        .add(Wall, {0, 0, 1, 15})
        .add(Wall, {right - 1, 0, 1, 15});
    level.add(Aria, {3, 14}).add(Platform, {right - 17, stepRow, 5, 1}, "step");
    return level.add(Platform, {right - 10, 10, 9, 5}, "summit").add(Goal, {right - 4, 9});
}

} // namespace

class MendWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<QaDesk> m_desk;

    void open(const Level& level)
    {
        m_desk = std::make_unique<QaDesk>(m_scratch->write("broken.level.json", formatLevel(level)));
    }

    Document& document() { return m_desk->level().document(); }
    Canvas& canvas() { return *m_desk->window.tabs().canvas(); }
    const Proving& proving() { return m_desk->level().prover().proving(); }
    const std::optional<Mending>& mending() { return m_desk->level().mender().mending(); }
    bool verdictIs(Verdict verdict) { return proving().proof && proving().proof->verdict == verdict; }
    bool searchHasEnded() { return mending() && mending()->outcome; }

    template <class Widget = QWidget>
    Widget* part(const QString& name)
    {
        return m_desk->window.findChild<Widget*>(name);
    }

    QPoint middleOf(const QWidget* widget) { return widget->mapTo(&m_desk->window, widget->rect().center()); }
    void hover(QPoint place) { QTest::mouseMove(m_desk->window.windowHandle(), place); }
    void click(QPoint place)
    {
        hover(place);
        QTest::mouseClick(m_desk->window.windowHandle(), Qt::LeftButton, {}, place);
    }

    void move(const std::string& id, double right, double down)
    {
        Entity entity = *document().level().find(id);
        entity.rect.x += right;
        entity.rect.y += down;
        document().apply("Move", {.put = {entity}});
    }

    void lockAllBut(const std::string& id)
    {
        std::vector<Row> rows;
        for (Row row = 0; row < document().level().entities().size(); ++row)
            if (document().entity(row).id != id)
                rows.push_back(row);
        document().setMark(Mark::Locked, rows, true);
    }

    QColor colourAt(QPointF tiles)
    {
        return canvas().grab().toImage().pixelColor(canvas().viewport().toPixels(tiles).toPoint());
    }

private slots:
    void initTestCase() { theme::apply(*qApp); }

    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        qputenv("XDG_DATA_HOME", m_scratch->path("data").c_str());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                           fromPath(m_scratch->path("config")));
    }

    void cleanup() { m_desk.reset(); }

    void theMissIsDrawnWithBothEndsInView()
    {
        open(climb(11, 150).build());
        SOON(verdictIs(Verdict::Unsolvable));
        const Blocker blocker = *proving().proof->blocker;
        QCOMPARE(blocker.entities.front(), "step"s);
        const auto isInView = [&] {
            return canvas().viewport().visibleIn(canvas().size()).contains(rectOf(areaOf(blocker)));
        };
        QVERIFY2(isInView(), "a level opens at its blocker");
        QCOMPARE(colourAt({toTiles(blocker.to.x), toTiles(blocker.to.y + *blocker.shortBy / 2)}),
                 theme::kBad);

        canvas().lookAt({0, 0});
        QVERIFY(!isInView());
        m_desk->keepPicture("miss-out-of-view");
        click(middleOf(part("verdict")));
        QVERIFY(isInView() && document().selectedEntities().at(0).id == "step");
        m_desk->keepPicture("miss");
    }

    void aShutDoorIsMarkedUntilItIsLinked()
    {
        LevelBuilder level{30, 17};
        level.add(Platform, {0, 15, 30, 2}).add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15});
        level.add(Aria, {2, 14}).add(Shadow, {4, 14}).add(Platform, {13, 13, 5, 1}).add(Goal, {27, 14});
        open(level.add(Switch, {15, 12}, "switch-15-12").add(Door, {19, 0, 1, 15}, "door-19-0").build());
        SOON(verdictIs(Verdict::Unsolvable));
        QCOMPARE(proving().proof->blocker->kind, BlockerKind::Door);
        click(m_desk->onCanvas({15.5, 12.5}));
        const QPointF ring = linkHandleOf(document().selectedEntities().at(0), 1 / canvas().viewport().scale);
        m_desk->dragFrom(m_desk->onCanvas(ring), m_desk->onCanvas({19.5, 8.5}));
        m_desk->keepPicture("editor-link");
        m_desk->drop();
        SOON(verdictIs(Verdict::Solved));
    }

    void unknownSaysWhereAndWhichEditBrokeTheRoute()
    {
        LevelBuilder level{90, 8};
        level.rules({std::nullopt, false}).add(Platform, {0, 7, 90, 1}).add(Platform, {0, 0, 90, 1});
        level.add(Wall, {0, 1, 1, 6}).add(Wall, {89, 1, 1, 6}).add(Light, {66, 6}).add(Shard, {3, 6});
        level.add(Plate, {70, 6}, "plate").with(Field::Channel, "a"s);
        open(level.add(Door, {82, 1, 1, 6}, "gate").with(Field::Channel, "a"s).add(Goal, {86, 6}).build());
        SOON(verdictIs(Verdict::Solved));
        const Tick length = proving().proof->route->length();
        move("shard", 1, 0);
        move("plate", -64, 0);
        SOON(proving().furthest && proving().breakage);
        QVERIFY2(!proving().proof, "the search is still under way");
        QVERIFY_HAS(proving().breakage->edit, "`plate`: moved 64 tiles left");
        QVERIFY(proving().breakage->tick > 0 && proving().breakage->tick < length);
        QVERIFY(std::abs(proving().breakage->place.x - 82 * kUnitsPerTile) < kUnitsPerTile);
        QCOMPARE(proving().furthest->next, "gate"s);
        SOON(part("verdict")->accessibleDescription().contains("The last route fails at tick"));
        click(middleOf(part("verdict")));
        QCOMPARE(document().selectedEntities().at(0).id, "gate"s);
        m_desk->keepPicture("furthest");

        document().history().undo();
        QVERIFY(!proving().furthest && !proving().breakage);
        SOON(verdictIs(Verdict::Solved));
    }

    void theBadgeGivesTheTimeOfTheRouteThatTheCheckFinds()
    {
        open(climb(12).build());
        SOON(m_desk->level().isChecked());
        // The last route still wins, but is no longer the one that a search finds.
        document().apply("Add", {.put = {{.id = "stair", .type = Ledge, .rect = {9, 13, 3, 1}}}});
        move("goal", -3, 0);
        SOON(m_desk->level().isChecked());
        QVERIFY(proving().proof->route == m_desk->level().report().proof->route);
    }

    void oneClickAppliesAMendAsOneUndoStep()
    {
        open(climb(11).build());
        const Level broken = document().level();
        SOON(part("mend")->isVisible());
        click(middleOf(part("mend")));
        QVERIFY2(mending() && !mending()->outcome, "the click does not wait for the search");
        SOON(searchHasEnded());
        QVERIFY2(!mending()->proposals.empty(), mending()->outcome->c_str());
        const std::size_t last = mending()->proposals.size() - 1;
        hover(middleOf(part(QStringLiteral("mend %1").arg(last + 1))));
        SOON(mending()->pointed == last);
        QVERIFY(mending()->proposals[last].trail.won && mending()->proposals[last].mend.slack.isMeasured());

        const QPoint number = canvas().mapTo(
            &m_desk->window, numberPlacesOf(*mending(), canvas().viewport()).front().toPoint());
        hover(number);
        SOON(mending()->pointed == 0U);
        Level mended = broken;
        applyEdit(mended, mending()->proposals.front().mend.edit);
        click(number);
        QVERIFY(document().level() == mended && !mending() && !part("mends")->isVisible());
        QCOMPARE(document().history().count(), 1);
        SOON(verdictIs(Verdict::Solved) && !part("mend")->isVisible());
        m_desk->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().level() == broken);
    }

    void theKeyboardAloneMends()
    {
        open(climb(11).build());
        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        m_desk->key(Qt::Key_Escape);
        QVERIFY(!mending() && canvas().hasFocus());

        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        SOON(searchHasEnded());
        QVERIFY(mending()->pointed);
        const std::size_t next = (*mending()->pointed + 1) % mending()->proposals.size();
        m_desk->key(Qt::Key_Down);
        QVERIFY(mending()->pointed == next);
        const std::string summary = mending()->proposals[next].mend.summary;
        m_desk->key(Qt::Key_Return);
        QCOMPARE(document().history().undoText().toStdString(), "Mend: " + summary);
        QVERIFY(canvas().hasFocus());
        SOON(verdictIs(Verdict::Solved));
    }

    void proposalsGoWithTheLevelThatTheyWereMadeFor()
    {
        open(climb(11).build());
        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        SOON(searchHasEnded());
        move("goal", 1, 0);
        QVERIFY(!mending() && !part("mends")->isVisible());
        m_desk->level().mender().apply(0);
        QCOMPARE(document().history().count(), 1);

        // Those of a search that an edit overtakes never arrive.
        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        document().history().undo();
        SOON(m_desk->level().isChecked());
        QVERIFY(!mending());

        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        lockAllBut("summit");
        QVERIFY2(!mending(), "a proposal may move what is now locked");
        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        SOON(searchHasEnded());
        for (const Proposal& proposal : mending()->proposals)
            for (const Entity& entity : proposal.mend.edit.put)
                QVERIFY(!document().has(Mark::Locked, entity));
    }

    void itSaysSoWhenThereIsNoMend()
    {
        open(climb(12).add(Wall, {10, 0, 1, 15}).add(Platform, {0, -1, 30, 1}).build());
        lockAllBut("");
        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        SOON(searchHasEnded());
        QCOMPARE(part<QLabel>("mends heading")->text(), "No mend");
        QVERIFY_HAS(part<QLabel>("mends note")->text().toStdString(), "small edit was found");
        m_desk->keepPicture("no-mend");
    }

    void itSaysSoWhenThereIsNothingToMend()
    {
        open(climb(13).add(Ledge, {17, 11, 3, 1}).build());
        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        SOON(searchHasEnded());
        QCOMPARE(part<QLabel>("mends heading")->text(), "Nothing to mend");
    }

    void aTightJumpIsMendedFromTheSlackLine()
    {
        LevelBuilder level{30, 17};
        level.add(Wall, {0, 0, 1, 15}).add(Wall, {29, 0, 1, 15}).add(Aria, {3, 14}).add(Goal, {26, 14});
        open(level.add(Platform, {0, 15, 11, 2}).add(Platform, {18, 15, 12, 2}).build());
        SOON(part("mend slack")->isVisible() && part("mend")->isVisible());
        QCoreApplication::processEvents();
        click(middleOf(part("mend slack")));
        SOON(searchHasEnded());
        QVERIFY(!mending()->proposals.empty() && mending()->proposals.front().mend.slack.passes());
        m_desk->keepPicture("mend-slack");
    }

    void aTrapIsMendedFromItsLineInProblems()
    {
        LevelBuilder level{30, 17};
        level.add(Wall, {0, 0, 1, 17}).add(Wall, {29, 0, 1, 17}).add(Platform, {1, 10, 10, 6});
        level.add(Platform, {14, 10, 15, 6}).add(Platform, {1, 14, 28, 3}).add(Aria, {2, 9});
        open(level.add(Goal, {25, 9}).build());
        SOON(m_desk->level().isChecked());
        const QDockWidget* problems = part<QDockWidget>("Problems");
        const auto* list = problems->findChild<QListWidget*>();
        const auto rowOfTrap = [&] {
            for (int row = 0; row < list->count(); ++row)
                if (list->item(row)->data(Qt::UserRole).toString().startsWith("trap"))
                    return row;
            return -1;
        };
        SOON(rowOfTrap() >= 0);
        click(
            list->viewport()->mapTo(&m_desk->window, list->visualItemRect(list->item(rowOfTrap())).center()));
        QCoreApplication::processEvents();
        for (const QToolButton* button : problems->findChildren<QToolButton*>())
            if (button->isVisible() && button->text() == "Mend" && button->objectName().isEmpty())
                click(middleOf(button));
        SOON(searchHasEnded());
        QVERIFY2(!mending()->proposals.empty(), mending()->outcome->c_str());
        m_desk->keepPicture("mend-trap");
        click(middleOf(part("mend 1")));
        SOON(m_desk->level().isChecked() && rowOfTrap() < 0);
    }

    void thePlacesToDragToStayThroughTheDrag()
    {
        open(climb(11).build());
        const DragSurvey& survey = m_desk->level().dragSurvey();
        click(m_desk->onCanvas({15.5, 11.5}));
        QVERIFY2(!survey.subject(), "it is off until it is asked for");
        m_desk->key(Qt::Key_S, Qt::ShiftModifier);
        const auto verdictAt = [&](double y) -> std::optional<PlaceVerdict> {
            const auto place = std::ranges::find(survey.places(), TileRect{13, y, 5, 1}, &DragPlace::rect);
            return place != survey.places().end() ? std::optional{place->verdict} : std::nullopt;
        };
        SOON(verdictAt(11) && verdictAt(13));
        QVERIFY(verdictAt(11) == PlaceVerdict::Lost && verdictAt(13) >= PlaceVerdict::Won);

        m_desk->dragFrom(m_desk->onCanvas({15.5, 11.5}), m_desk->onCanvas({15.5, 13.5}));
        m_desk->drop();
        QVERIFY(document().level().find("step")->rect.y == 13 && verdictAt(13));
        SOON(verdictIs(Verdict::Solved));
        move("summit", 0, 1);
        QVERIFY2(survey.places().empty(), "they are of another level");
        m_desk->key(Qt::Key_Escape);
        QVERIFY(!survey.subject());
    }

    void aShippedLevelIsMended()
    {
        open(shippedLevel("levels/campaign/level-1.level.json"));
        SOON(verdictIs(Verdict::Solved));
        move("step-3", -1, -2);
        SOON(verdictIs(Verdict::Unsolvable) && proving().breakage);
        QVERIFY_HAS(proving().breakage->edit, "`step-3`: moved");
        canvas().reveal({30, 4, 22, 12});
        m_desk->keepPicture("editor-blocker");
        m_desk->key(Qt::Key_M, Qt::ControlModifier);
        SOON(searchHasEnded());
        m_desk->keepPicture("editor-mend");
        m_desk->key(Qt::Key_Return);
        SOON(verdictIs(Verdict::Solved));
        if (qEnvironmentVariableIsEmpty("WEAVER_PICTURES"))
            return;
        document().selectIds(std::array{"step-3"s});
        m_desk->key(Qt::Key_S, Qt::ShiftModifier);
        SOON(m_desk->level().dragSurvey().isFinished());
        m_desk->keepPicture("editor-drag-places");
    }
};

QTEST_MAIN(MendWindowTest)
#include "MendWindowTest.moc"
