#include "editor/model/Paths.h"
#include "editor/tools/Placement.h"
#include "editor/ui/look/Theme.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/format/EntityJson.h"
#include "shared/level/Painting.h"
#include "tests/editor/ui/Designer.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Paths.h"

#include <QApplication>
#include <QDirIterator>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

Level levelAt(const QString& path)
{
    return loadLevel(toPath(path)).value().level;
}

const Entity& firstOf(const Level& level, EntityType type)
{
    return *std::ranges::find(level.entities(), type, &Entity::type);
}

/// Its entities less their ids and notes, which a rebuilt level does not share.
QStringList piecesOf(const Level& level)
{
    QStringList pieces;
    for (Entity entity : level.entities()) {
        entity.id = "any";
        pieces << QString::fromStdString(entityJson(entity.unset(Field::Note)));
    }
    pieces.sort();
    return pieces;
}

void startFromNothing(Designer& designer)
{
    designer.key("ctrl+n");
    awaitWindow("^Untitled - ");
    designer.key("ctrl+a");
    designer.key("Delete");
}

/// Picks each type once, and places every entity of it.
void placeAll(Designer& designer, const Level& level)
{
    for (const TypeSpec& spec : allTypes()) {
        bool picked = false;
        for (const Entity& entity : level.entities()) {
            if (entity.type != spec.type)
                continue;
            const TileRect& rect = entity.rect;
            const bool usualSize = Pair{rect.w, rect.h} == spec.paletteSize;
            const QPointF grip{rect.x + rect.w / 2, rect.y + rect.h - 0.5};
            if (usualSize && std::ranges::count(level.entities(), spec.type, &Entity::type) == 1) {
                designer.dragFromPalette(spec.type, grip);
                continue;
            }
            if (!std::exchange(picked, true))
                designer.pick(spec.type);
            usualSize ? designer.click(grip) : designer.drawOut({rect.x, rect.y, rect.w, std::floor(rect.h)});
            if (rect.h != std::floor(rect.h)) {
                designer.key("Return");
                designer.key("shift+Tab");
                designer.enter(QString::number(rect.h));
            }
            if (!entity.text(Field::Text).empty()) {
                designer.key("Return");
                designer.enter(QString::fromStdString(entity.text(Field::Text)));
            }
        }
    }
}

QImage pictureOf(const QString& window)
{
    return QGuiApplication::primaryScreen()->grabWindow(window.toULongLong()).toImage();
}

QRect boundsOfColour(const QImage& picture, QRgb wanted)
{
    QRect bounds;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.pixel(x, y) == wanted)
                bounds |= QRect{x, y, 1, 1};
    return bounds;
}

} // namespace

class EditorProgramTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_scratch;
    QString m_path;
    QString m_untitled;

    /// How many recovery files hold that text.
    int copiesHolding(const char* text) const
    {
        int count = 0;
        for (QDirIterator files{
                 m_scratch->filePath("data"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories};
             files.hasNext();)
            count += readTextFile(toPath(files.next())).value_or("").find(text) != std::string::npos ? 1 : 0;
        return count;
    }

private slots:
    void initTestCase() { theme::apply(*qApp); }

    void init()
    {
        m_scratch = std::make_unique<QTemporaryDir>();
        m_path = m_scratch->filePath("my-first.level.json");
        m_untitled = m_scratch->filePath("untitled.level.json");
        QDir::setCurrent(m_scratch->path());
        qputenv("XDG_DATA_HOME", m_scratch->filePath("data").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_scratch->filePath("config").toUtf8());
    }

    void aRoomIsRenamedInTwoGesturesWithEveryReplayGreen()
    {
        for (const char* name : {"let-go.level.json", "let-go.replays"})
            std::filesystem::copy(sourcePath("levels/echoes") / name, toPath(m_scratch->filePath(name)));
        const QString path = m_scratch->filePath("let-go.level.json");
        RunningProgram editor{"weaver-editor", {path}};
        Designer designer{"^Let Go - Weaver Shadow Editor$"};
        const auto saveAndCheck = [&](const std::string& name) {
            awaitWindow(R"(^Let Go\* - )");
            designer.key("ctrl+s");
            awaitWindow("^Let Go - ");
            const World world{levelAt(path)};
            QCOMPARE(world.level().properties().rooms.front().name, name);
            int ofTheRoom = 0;
            for (const auto& stored : storedReplaysOf(toPath(path))) {
                const Replay replay = loadReplay(stored).value();
                const ReplayResult result = playToEnd(world, replay);
                QVERIFY(result.passed() && !result.levelChanged);
                ofTheRoom += replay.room == name ? 1 : 0;
            }
            QCOMPARE(ofTheRoom, 12);
        };
        designer.key("F2");
        designer.type("The Porch\r");
        QCOMPARE(designer.gestures(), 2);
        saveAndCheck("The Porch");
        designer.key("ctrl+z");
        saveAndCheck("Let Go");
    }

    void aPlateIsMovedAndTheSuiteIsGreenAgainInThreeGestures()
    {
        for (const char* name : {"let-go.level.json", "let-go.replays"})
            std::filesystem::copy(sourcePath("levels/echoes") / name, toPath(m_scratch->filePath(name)));
        const QString path = m_scratch->filePath("let-go.level.json");
        RunningProgram editor{"weaver-editor", {path}};
        Designer designer{"^Let Go - Weaver Shadow Editor$"};
        designer.seeOpened(levelAt(path));
        const auto saveAndCountFailures = [&] {
            awaitWindow(R"(^Let Go\* - )");
            designer.key("ctrl+s");
            awaitWindow("^Let Go - ");
            const World world{levelAt(path)};
            return std::ranges::count_if(
                storedReplaysOf(toPath(path)), [&](const std::filesystem::path& stored) {
                    const ReplayResult result = playToEnd(world, loadReplay(stored).value());
                    return !result.passed() || result.drift;
                });
        };
        designer.drag({4.5, 11.5}, {2.5, 11.5});
        designer.key("ctrl+shift+r");
        awaitWindow("^Refit All$");
        designer.key("Return");
        QCOMPARE(designer.gestures(), 3);
        QCOMPARE(saveAndCountFailures(), 0);
        QCOMPARE(levelAt(path).find("go-plate")->rect.x, 2.0);

        designer.key("ctrl+z");
        QCOMPARE(saveAndCountFailures(), 13);
    }

    void aNewUserDrawsPlaysKeepsSavesWatchesAndOpensItInTheGame()
    {
        {
            RunningProgram editor{"weaver-editor", {}};
            Designer designer{"^Weaver Shadow Editor$"};
            startFromNothing(designer);
            designer.key("Return");
            designer.enter("My first");
            designer.pick(Platform);
            designer.drawOut({1, 12, 14, 1});
            designer.dragFromPalette(Wall, {8.5, 7.5});
            designer.dragFromPalette(Door, {8.5, 11.5});
            designer.dragFromPalette(Switch, {5.5, 11.5});
            designer.dragFromPalette(Goal, {11.5, 11.5});
            designer.dragFromPalette(Shadow, {2.5, 11.5});
            designer.link({5, 11}, {8, 8, 1, 4});

            designer.key("F5");
            const QString play = awaitWindow("^Test play: My first - playing");
            await("the level's picture",
                  [&] { return boundsOfColour(pictureOf(play), colour::kPlatform).width() > 100; });
            xdotool({"keydown", "Right"});
            awaitWindow("^Test play: My first - won");
            xdotool({"keyup", "Right"});
            designer.key("ctrl+k");
            designer.key("Escape");
            awaitWindow(R"(^My first\* - )");
            designer.saveAsOffered(m_path);
            designer.key("ctrl+q");
            QCOMPARE(editor.exitStatusOnceDone(), 0);
        }
        const Level level = levelAt(m_path);
        QCOMPARE(level.entities().size(), 6U);
        QVERIFY(firstOf(level, Platform).rect == (TileRect{1, 12, 14, 1}));
        QVERIFY(firstOf(level, Door).rect == (TileRect{8, 8, 1, 4}));
        QCOMPARE(firstOf(level, Door).text(Field::Channel), "a");
        const auto replays = storedReplaysOf(toPath(m_path));
        QCOMPARE(replays.size(), 1U);
        const Replay run = loadReplay(replays.front()).value();
        const ReplayResult result = playToEnd(World{level}, run);
        QVERIFY(run.expect == Expectation::Win && result.passed() && !result.levelChanged);
        {
            const RunningProgram editor{"weaver-editor", {m_path}};
            awaitWindow("^My first - Weaver Shadow Editor$");
            xdotool({"key", "F6"});
            awaitWindow("^Replay: win - won");
        }
        const RunningProgram game{"weaver-shadow", {m_path}};
        awaitWindow("My first(?! - Weaver Shadow Editor)");
    }

    void aTwelvePiecePuzzleIsSavedInAtMostTwentyFiveGestures()
    {
        LevelBuilder builder{30, 17};
        builder.add(Aria, {2, 14})
            .add(Shadow, {4, 14})
            .add(Platform, {0, 15, 30, 2})
            .add(Platform, {6, 12, 3, 1});
        builder.add(Wall, {20, 0, 1, 11}).add(ShadowWall, {12, 11, 1, 4}).add(Door, {20, 11, 1, 4});
        builder.with(Field::Channel, std::string{"a"})
            .add(Switch, {15, 14})
            .with(Field::Channel, std::string{"a"});
        builder.add(Shard, {7, 10}).add(Checkpoint, {17, 14}).add(Lantern, {24, 14}).add(Goal, {28, 14});
        const Level puzzle = builder.build();

        const RunningProgram editor{"weaver-editor", {}};
        Designer designer{"^Weaver Shadow Editor$"};
        startFromNothing(designer);
        placeAll(designer, puzzle);
        designer.link(firstOf(puzzle, Switch).rect, firstOf(puzzle, Door).rect);
        designer.saveAsOffered(m_untitled);
        qInfo() << designer.gestures() << "gestures";
        QCOMPARE(piecesOf(levelAt(m_untitled)), piecesOf(puzzle));
        QVERIFY(designer.gestures() <= 25);
    }

    void levelTwoCanBeRebuiltFromAnEmptyLevel()
    {
        const Level model = levelAt(fromPath(sourcePath("tests/editor/ui/dual-puzzles.level.json")));
        const RunningProgram editor{"weaver-editor", {}};
        Designer designer{"^Weaver Shadow Editor$"};
        startFromNothing(designer);
        designer.key("ctrl+r");
        awaitWindow("^Resize Level$");
        designer.enter(QString::number(model.properties().width));
        awaitWindow("^Untitled");
        designer.key("0");
        designer.seeLevelOf({model.properties().width, model.properties().height});
        placeAll(designer, model);
        designer.key("Escape");
        const TileRect gate = firstOf(model, Door).rect;
        designer.link(firstOf(model, Plate).rect, gate);
        designer.link(firstOf(model, Switch).rect, gate);
        designer.click({gate.x + 0.5, gate.y + 1.5});
        for (const auto* key : {"Return", "Tab", "Down"})
            designer.key(key);
        designer.saveAsOffered(m_untitled);
        qInfo() << designer.gestures() << "gestures for" << model.entities().size() << "pieces";
        QCOMPARE(piecesOf(levelAt(m_untitled)), piecesOf(model));
    }

    void aPlateIsMadeASwitchInTwoGesturesAndTenColumnsAreInsertedInTwo()
    {
        LevelBuilder builder{30, 17};
        builder.add(Aria, {2, 14})
            .add(Platform, {0, 15, 30, 2})
            .add(Plate, {6, 14})
            .with(Field::Channel, "a");
        QVERIFY(
            saveLevel(builder.add(Door, {20, 11, 1, 4}).with(Field::Channel, "a").build(), toPath(m_path)));
        const RunningProgram editor{"weaver-editor", {m_path}};
        Designer designer{"^Test - "};
        designer.click({6.5, 14.7});
        designer.chooseType(Plate, Switch);
        QCOMPARE(designer.gestures(), 2);
        awaitWindow(R"(^Test\* - )");
        designer.key("i");
        designer.drag({10, 8}, {20, 8});
        QCOMPARE(designer.gestures(), 4);
        designer.key("ctrl+s");
        awaitWindow("^Test - ");
        const Level level = levelAt(m_path);
        QVERIFY(level.find("plate")->type == Switch && level.find("plate")->text(Field::Channel) == "a");
        QVERIFY(level.properties().width == 40 && firstOf(level, Platform).rect.w == 40);
        QCOMPARE(firstOf(level, Door).rect.x, 30);
    }

    void unsavedAndUntitledWorkSurvivesAKill()
    {
        QVERIFY(saveLevel(LevelBuilder{30, 17}.add(Aria, {1, 1}).build(), toPath(m_path)));
        {
            const RunningProgram editor{"weaver-editor", {m_path}};
            Designer designer{"^Test - "};
            designer.dragFromPalette(Key, {5.5, 5.5});
            designer.key("ctrl+n");
            designer.dragFromPalette(Lantern, {9.5, 3.5});
            await("both copies",
                  [&] { return copiesHolding("\"key\"") + copiesHolding("\"lantern\"") == 2; });
        }
        QCOMPARE(levelAt(m_path).entities().size(), 1U);
        // The newest copy opens in front, and on a slow disk either may have been finished last.
        for (const auto& file :
             std::filesystem::recursive_directory_iterator{toPath(m_scratch->filePath("data"))})
            if (file.is_regular_file() &&
                readTextFile(file).value_or("").find("\"key\"") != std::string::npos)
                last_write_time(file.path().parent_path(), file.last_write_time() - std::chrono::hours{1});

        RunningProgram editor{"weaver-editor", {}};
        awaitWindow("^Recover unsaved work$");
        xdotool({"key", "Return"});
        Designer designer{R"(^Untitled\* - )"};
        designer.saveAsOffered(m_untitled);
        designer.key("ctrl+w");
        awaitWindow(R"(^Test\* - )");
        designer.key("ctrl+s");
        designer.key("ctrl+q");
        QCOMPARE(editor.exitStatusOnceDone(), 0);
        QVERIFY(firstOf(levelAt(m_path), Key).rect == (TileRect{5, 5}));
        QVERIFY(firstOf(levelAt(m_untitled), Lantern).rect == (TileRect{9, 3}));
        QCOMPARE(copiesHolding("weaver-level"), 0);
    }

    void aWindingCaveTakesTenGestures()
    {
        const RunningProgram editor{"weaver-editor", {}};
        Designer designer{"^Weaver Shadow Editor$"};
        designer.key("ctrl+n");
        awaitWindow("^Untitled - ");
        designer.key("ctrl+r");
        awaitWindow("^Resize Level$");
        designer.enter("80\t30");
        awaitWindow("^Untitled\\* - ");
        designer.key("0");
        designer.seeLevelOf({80, 30});
        designer.key("shift+f");
        designer.click({10, 20});
        designer.key("e");
        designer.stroke({{3, 26},  {9, 26},  {14, 23}, {19, 22}, {24, 26}, {30, 26}, {35, 24},
                         {40, 21}, {47, 23}, {55, 26}, {64, 24}, {72, 19}, {75, 14}, {70, 9},
                         {62, 7},  {55, 10}, {48, 13}, {41, 10}, {34, 6},  {26, 7},  {20, 12},
                         {13, 13}, {7, 9},   {11, 5},  {16, 9}});
        designer.stroke({{56, 23}, {61, 18}, {67, 16}, {72, 14}, {66, 20}, {60, 22}});
        QCOMPARE(designer.gestures(), 10);
        designer.saveAsOffered(m_untitled);

        const Level cave = levelAt(m_untitled);
        const Box air = floodArea(cave, firstOf(cave, Aria).rect.box().centre(), Worlds::Both)->bounds();
        QVERIFY(air.width() > toUnits(70) && air.height() > toUnits(20));
        // A spur of rock runs from the left wall between the way out and the way back.
        const Region rock = floodArea(cave, TileRect{40, 16}.box().centre(), Worlds::Both).value();
        QVERIFY(rock.contains(TileRect{0, 16, 56, 2}.box()) && rock.bounds() == cave.properties().bounds());
        QVERIFY(cave.entities().size() > 60 && cave.entities().size() < 110);
    }

    void aTunnelThroughAWallTakesTwoGestures()
    {
        LevelBuilder level{30, 17};
        level.add(Platform, {0, 15, 30, 2}, "floor")
            .add(Wall, {12, 0, 6, 15}, "keep")
            .with(Field::Note, std::string{"Thick"});
        QVERIFY(saveLevel(level.build(), toPath(m_path)));
        const RunningProgram editor{"weaver-editor", {m_path}};
        Designer designer{"^Test - "};
        designer.key("e");
        designer.drag({9, 13}, {21, 13});
        QCOMPARE(designer.gestures(), 2);
        designer.key("ctrl+s");
        await("the tunnel", [&] { return levelAt(m_path) != level.build(); });
        Entity keep = *level.build().find("keep");
        keep.rect.h = 11;
        Level expected = level.build();
        applyEdit(expected, {.put = {keep}});
        QCOMPARE(formatLevel(levelAt(m_path)), formatLevel(expected));
    }

    void aClickJustInsideACornerPicksThatPiece_data()
    {
        QTest::addColumn<QString>("scale");
        for (const auto* scale : {"1", "1.25", "1.5", "2"})
            QTest::newRow(scale) << scale;
    }

    void aClickJustInsideACornerPicksThatPiece()
    {
        QFETCH(QString, scale);
        // Smaller neighbours on both sides would win any click that missed.
        LevelBuilder level{12, 8};
        level.add(Wall, {4, 2, 4, 4}, "target").add(Ledge, {3, 1, 1, 6}).add(Ledge, {8, 1, 1, 6});
        QVERIFY(saveLevel(level.add(Ledge, {4, 1, 4, 1}).add(Ledge, {4, 6, 4, 1}).build(), toPath(m_path)));
        const RunningProgram editor{"weaver-editor", {m_path}, scale};
        const QString window = awaitWindow("^Test - ");
        QRect wall;
        await("the wall's picture", [&] {
            // The palette has a small wall of its own, in the left quarter.
            const QImage picture = pictureOf(window);
            const int left = picture.width() / 4;
            wall = boundsOfColour(picture.copy(left, 0, picture.width() / 2 - 100, picture.height()),
                                  colour::kPlatform)
                       .translated(left, 0);
            return wall.width() > 50 && std::abs(wall.width() - wall.height()) < 3;
        });
        for (const QPoint corner : {wall.topLeft() + QPoint{1, 1}, wall.bottomRight() - QPoint{1, 1}}) {
            dragMouse(window, corner, corner);
            xdotool({"key", "Delete", "ctrl+s"});
            await("a save", [&] { return levelAt(m_path).entities().size() == 4; });
            QVERIFY(levelAt(m_path).find("target") == nullptr);
            xdotool({"key", "ctrl+z", "Escape", "ctrl+s"});
            await("a save", [&] { return levelAt(m_path).entities().size() == 5; });
        }
    }

    void aBrokenFileIsNamedWithItsPlaceAndCause()
    {
        QVERIFY(writeFileAtomically(
            toPath(m_path), "{\"format\": \"weaver-level\", \"version\": 1, \"size\": [9, 9],\n"
                            "\"entities\": [{\"id\": \"a\", \"type\": \"platfrom\", \"x\": 0, \"y\": 0}]}"));
        RunningProgram editor{"weaver-editor", {m_path}};
        awaitWindow("^Cannot open$");
        const QString said = editor.readAllStandardError();
        QVERIFY2(said.contains("first.level.json:2:") && said.contains("did you mean `platform`"),
                 qPrintable(said));
    }

    void itCapturesItsWindow()
    {
        const QString picture = m_scratch->filePath("window.png");
        RunningProgram editor{"weaver-editor",
                              {fromPath(sourcePath("levels/campaign/level-1.level.json")), "--capture-after",
                               "0.2", "--capture-output", picture}};
        QCOMPARE(editor.exitStatusOnceDone(), 0);
        QVERIFY(boundsOfColour(QImage{picture}, colour::kPlatform).width() > 500);
    }
};

QTEST_MAIN(EditorProgramTest)
#include "EditorProgramTest.moc"
