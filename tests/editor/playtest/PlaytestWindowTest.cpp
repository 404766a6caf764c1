#include "editor/playtest/Wording.h"
#include "editor/report/HeatMap.h"
#include "editor/ui/look/Theme.h"
#include "shared/level/LevelEdit.h"
#include "tests/editor/playtest/GeneratedPlayer.h"
#include "tests/editor/ui/replay/QaDesk.h"
#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QFileDialog>
#include <QImageReader>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

using namespace weaver;
using namespace weaver::test;

namespace {

constexpr auto kLevel = "levels/echoes/let-go.level.json";

/// The editor with the level open, and a folder of twenty players' runs beside it.
struct PlaytestDesk {
    PlaytestDesk()
    {
        const GeneratedPlayer player{kLevel};
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::array runs{player.play(seed, 3000 + 300 * static_cast<Tick>(seed), 6)};
            folder.write("in/player-" + std::to_string(seed + 1) + ".runs.json", formatRuns(runs));
        }
        folder.write("in/torn.runs.json", "{");
    }

    OpenPlaytest& playtest() { return desk.level().playtest(); }
    bool isReady() { return playtest().result() && playtest().progress().isEmpty(); }
    QDockWidget& dock() { return *desk.window.findChild<QDockWidget*>("Playtest"); }
    QListWidget& list() { return *dock().findChild<QListWidget*>(); }

    void click(QPoint place)
    {
        QTest::mouseClick(desk.window.windowHandle(), Qt::LeftButton, {}, place, 500);
    }
    void clickLine(int row)
    {
        list().scrollToItem(list().item(row));
        click(list().viewport()->mapTo(&desk.window, list().visualItemRect(list().item(row)).center()));
    }

    /// Clicks the busiest spot of that kind in view.
    const playtest::Spot& clickSpot(playtest::MomentKind kind)
    {
        const playtest::Playtest& shown = *playtest().result();
        const Canvas& canvas = *desk.window.tabs().canvas();
        for (const playtest::Marker& marker : layOutMarkers(shown, canvas.viewport(), canvas.rect())) {
            if (shown.spots[marker.spot].kind == kind) {
                const QPoint place = canvas.mapTo(&desk.window, marker.rect.center().toPoint());
                QTest::mouseMove(desk.window.windowHandle(), place);
                click(place);
                return shown.spots[marker.spot];
            }
        }
        throw std::runtime_error{"no such spot is in view"};
    }

    Scratch folder;
    QaDesk desk{folder.write("go.level.json", bytesOf(sourcePath(kLevel)))};
};

/// Works the next dialog of that type, once it is up.
template <class Dialog>
void whenShown(std::function<void(Dialog&)> work)
{
    auto* timer = new QTimer{qApp};
    QObject::connect(timer, &QTimer::timeout, [timer, work = std::move(work)] {
        if (auto* dialog = firstOf<Dialog>(QApplication::topLevelWidgets())) {
            timer->stop();
            work(*dialog);
        }
    });
    timer->start(20);
}

} // namespace

class PlaytestWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_home.path("data").c_str());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, fromPath(m_home.path("config")));
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        theme::apply(*qApp);
    }

    void aClickOnASpotOpensItsRunsOnTheBenchAndAStretchBecomesAClip()
    {
        PlaytestDesk at;
        QVERIFY(at.dock().isHidden());
        QVERIFY(at.desk.window.files().open(fromPath(at.folder.path("in"))));
        // It has returned before anything was read, and says so.
        QVERIFY(!at.playtest().result() && at.dock().findChild<QLabel*>("playtest progress")->isVisible());
        SOON(at.isReady());
        QVERIFY(at.list().item(0)->text().startsWith("20 runs: "));
        QCOMPARE(at.list().item(1)->text(), "Skipped torn.runs.json");
        at.desk.window.tabs().canvas()->lookAt({60, 8});
        at.desk.keepPicture("playtest-overlay");
        if (const QString folder = qEnvironmentVariable("WEAVER_PICTURES"); !folder.isEmpty())
            QVERIFY(heatMapOf(*at.playtest().result()).save(folder + "/playtest-heat-map.png"));

        const playtest::Spot& spot = at.clickSpot(playtest::MomentKind::Hurt);
        SOON(at.desk.bench().isOpen() && at.desk.bench().isCurrent());
        QCOMPARE(at.list().count(), 2 + static_cast<int>(spot.runs));
        const QString first = at.desk.bench().name();
        at.clickLine(3);
        SOON(at.desk.bench().name() != first && at.desk.bench().isCurrent());
        const State& state = *at.desk.bench().state();
        QVERIFY(length(at.playtest().result()->world->body(state, state.active).centre() - spot.place) <
                5 * kUnitsPerTile);
        QVERIFY(at.desk.verdict().contains("player-"));
        QVERIFY(at.desk.window.workspace().levels().size() == 1 &&
                at.desk.level().file().replays().all().empty());
        QVERIFY(at.desk.level().document().selectionSize() == 0 && !at.desk.level().file().isModified());
        at.desk.keepPicture("playtest-spot");

        QTest::mousePress(at.desk.window.windowHandle(), Qt::LeftButton, Qt::ShiftModifier,
                          at.desk.onTimeline(100));
        QTest::mouseMove(at.desk.window.windowHandle(), at.desk.onTimeline(160));
        QTest::mouseRelease(at.desk.window.windowHandle(), Qt::LeftButton, Qt::ShiftModifier,
                            at.desk.onTimeline(160));
        const auto [from, to] = at.desk.timeline().chosenTicks();
        whenShown<QFileDialog>([](QFileDialog& dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog.focusWidget(), "ticket\r");
        });
        at.desk.key(Qt::Key_G);
        SOON(exists(at.folder.path("ticket.gif")));
        QCOMPARE(QImageReader{fromPath(at.folder.path("ticket.gif"))}.imageCount(), 1 + (to - from) / 3);

        // A change to a player's run is made in a copy, and Undo takes that away.
        at.desk.bench().pinNote("here");
        QVERIFY(at.desk.level().file().replays().all().size() == 1);
        at.desk.bench().history().undo();
        QVERIFY(at.desk.level().file().replays().all().empty() && at.desk.bench().isOpen());
    }

    void afterAnEditTheRunsAreShownOnlyInTheLevelAsItWasPlayed()
    {
        PlaytestDesk at;
        QVERIFY(at.desk.window.files().open(fromPath(at.folder.path("in"))));
        SOON(at.isReady());
        OpenLevel& edited = at.desk.level();
        edited.document().apply("Delete", LevelEdit{.remove = {"go-plate"}});
        SOON(at.playtest().isOfEarlierVersion());
        at.clickSpot(playtest::MomentKind::Retry);
        SOON(at.playtest().chosenSpot().has_value());
        QVERIFY(!at.desk.bench().isOpen());
        at.desk.keepPicture("playtest-edited");

        whenShown<QMessageBox>(
            [](QMessageBox& box) { QTest::mouseClick(box.defaultButton(), Qt::LeftButton); });
        at.clickLine(2);
        SOON(&at.desk.level() != &edited && at.desk.verdict().contains("Passes") && at.isReady());
        QVERIFY(at.desk.level().file().title().endsWith("(as played)") &&
                at.playtest().result()->runs.size() == 20);

        at.desk.window.workspace().setCurrent(&edited);
        at.list().setCurrentRow(3);
        at.list().setFocus();
        SOON(at.list().hasFocus());
        at.desk.key(Qt::Key_Return);
        QVERIFY(&at.desk.level() != &edited && at.desk.window.workspace().levels().size() == 2);

        at.desk.window.workspace().setCurrent(&edited);
        edited.document().history().undo();
        SOON(!at.playtest().isOfEarlierVersion());
        at.playtest().close();
        QVERIFY(at.dock().isHidden());
    }

private:
    Scratch m_home;
};

QTEST_MAIN(PlaytestWindowTest)
#include "PlaytestWindowTest.moc"
