#include "shared/core/Random.h"
#include "shared/core/Text.h"
#include "shared/disk/PackFile.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Pickups.h"
#include "shared/sim/Playback.h"
#include "shared/sim/StateHash.h"
#include "tests/levels/Campaign.h"

#include <QFile>
#include <QTest>

#include <set>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

using Counts = std::map<EntityType, int>;
using Texts = std::multiset<std::string>;

/// Of all but plain platforms and walls.
Counts countsIn(const Level& level)
{
    Counts counts;
    for (const Entity& entity : level.entities())
        if (entity.type != Platform && entity.type != Wall)
            ++counts[entity.type];
    return counts;
}

Texts signsIn(const Level& level)
{
    Texts texts;
    for (const Entity& entity : level.entities())
        if (entity.type == Sign)
            texts.insert(entity.text(Field::Text));
    return texts;
}

/// What the rooms of a level need between them: ids, and the names of actions.
std::set<std::string> needsOf(const Level& level)
{
    std::set<std::string> all;
    for (const Room& room : level.properties().rooms) {
        all.insert(room.needs.uses.begin(), room.needs.uses.end());
        for (const auto& [name, count] : {std::pair{"swap", room.needs.swaps},
                                          {"throw", room.needs.throws},
                                          {"mirror", room.needs.mirrors}})
            if (count > 0)
                all.insert(name);
    }
    return all;
}

/// How far across the level the entity is, from 0 to 1.
double across(const Level& level, std::string_view id)
{
    return level.find(id)->rect.x / level.properties().width;
}

bool isUpright(const Entity* entity)
{
    return entity->type == ShadowWall && entity->rect.h > 2 * entity->rect.w;
}

State endOf(const World& world, const Replay& replay)
{
    Playback playback{world, replay};
    for (Events events; !playback.finished();)
        playback.step(events);
    return playback.state();
}

} // namespace

class CampaignLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void thePackIsThreeLevelsInTheFormThatWeSave()
    {
        const Pack pack = loadPack(sourcePath("levels/campaign")).value();
        QCOMPARE(pack.levels.size(), 3U);
        int number = 0;
        for (const PackLevel& entry : pack.levels) {
            QVERIFY(entry.path == campaignPath(++number));
            const LoadedLevel loaded = loadLevel(entry.path).value();
            QVERIFY(loaded.warnings.empty());
            QFile file{entry.path};
            QVERIFY(file.open(QFile::ReadOnly));
            QCOMPARE(file.readAll(), QByteArray::fromStdString(formatLevel(loaded.level)));

            const Level& level = loaded.level;
            QVERIFY(level.properties().rules == Rules{});
            QVERIFY(level.properties().height >= kScreenTilesHigh);
            QCOMPARE(level.find("ground")->rect.w, level.properties().width);
            QVERIFY(std::abs(level.find("aria")->rect.x - level.find("shadow")->rect.x) <= 3);
            QVERIFY(across(level, "goal") > 0.9 &&
                    2 * level.find("goal")->rect.y < level.properties().height);
        }
    }

    void level1HoldsWhatItShould()
    {
        const Level level = campaignLevel(1);
        QCOMPARE(level.properties().name, "Level 1: Tutorial");
        QCOMPARE(
            countsIn(level),
            (Counts{
                {Aria, 1}, {Shadow, 1}, {ShadowWall, 1}, {Shard, 3}, {Checkpoint, 1}, {Goal, 1}, {Sign, 3}}));
        QCOMPARE(signsIn(level), (Texts{"Arrows / A D to move", "Space swaps Aria and Shadow",
                                        "Shadow can cross blue walls"}));
        QVERIFY(isUpright(level.find("blue-wall")));
        QCOMPARE(needsOf(level), (std::set<std::string>{"swap", "shadow"}));
    }

    void level2HoldsWhatItShould()
    {
        const Level level = campaignLevel(2);
        QCOMPARE(level.properties().name, "Level 2: Dual Puzzles");
        // clang-format off
        QCOMPARE(countsIn(level), (Counts{{Aria, 1}, {Shadow, 1}, {ShadowWall, 2}, {Shard, 3}, {Key, 1},
            {Checkpoint, 1}, {LockedDoor, 1}, {Door, 1}, {Switch, 1}, {Plate, 1}, {Lantern, 1}, {Goal, 1}, {Sign, 3}}));
        // clang-format on
        QCOMPARE(signsIn(level), (Texts{"Grab the key", "F fires Shadow Throw", "Avoid the lantern"}));
        QVERIFY(isUpright(level.find("loft-wall")) && isUpright(level.find("window")));
        QVERIFY(across(level, "key") < 0.3 && across(level, "lantern") > 0.7 &&
                across(level, "locked-door") > 0.9);
        QCOMPARE(needsOf(level), (std::set<std::string>{"swap", "throw", "key", "aria", "shadow"}));
    }

    void level3HoldsWhatItShould()
    {
        const Level level = campaignLevel(3);
        QCOMPARE(level.properties().name, "Level 3: Final Weave");
        // clang-format off
        QCOMPARE(countsIn(level), (Counts{{Aria, 1}, {Shadow, 1}, {ShadowWall, 2}, {MovingPlatform, 1}, {Door, 2},
            {Switch, 1}, {Key, 1}, {LockedDoor, 1}, {Plate, 1}, {Shard, 4}, {Checkpoint, 1}, {Lantern, 2}, {Goal, 1},
            {Sign, 3}}));
        // clang-format on
        QCOMPARE(signsIn(level),
                 (Texts{"M flips the Mirror World", "Ride the platform", "Plate opens the final gate"}));
        const auto text = [&](std::string_view id, Field field) { return level.find(id)->text(field); };
        QCOMPARE(text("bridge", Field::World), "mirror");
        QCOMPARE(text("shadow-door", Field::World), "mirror");
        QCOMPARE(text("shadow-door", Field::Channel), text("switch", Field::Channel));
        QCOMPARE(text("final-gate", Field::Channel), text("plate", Field::Channel));
        QCOMPARE(level.find("ferry")->pair(Field::Travel).second, 0.0);
        QCOMPARE(needsOf(level), (std::set<std::string>{"swap", "mirror", "bridge", "ferry", "switch",
                                                        "plate", "key", "aria", "shadow"}));
    }

    void everyStoredReplayIsRecordedOnItsLevelAndPasses()
    {
        for (const int number : {1, 2, 3}) {
            const World world{campaignLevel(number)};
            const auto paths = storedReplaysOf(campaignPath(number));
            QVERIFY(paths.size() >= 4);
            for (const std::filesystem::path& path : paths) {
                const Replay replay = loadReplay(path).value();
                const ReplayResult result = playToEnd(world, replay);
                QVERIFY2(result.passed(), (path.string() + ": " + result.describe()).c_str());
                QVERIFY2(replay.levelHash == world.hash() && !replay.hashes.empty(), path.string().c_str());
                QVERIFY(replay.expect != Expectation::None);
            }
        }
    }

    void theWinsEndUnhurtAtTheirPinnedTicks_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<QString>("hash");
        QTest::newRow("1 win") << 1 << "win" << 858 << "142a1c3546672700";
        QTest::newRow("1 all-shards") << 1 << "all-shards" << 1134 << "faa5a764e6237d70";
        QTest::newRow("2 win") << 2 << "win" << 1173 << "7992f4a54aecf0fd";
        QTest::newRow("2 all-shards") << 2 << "all-shards" << 2145 << "17701d53d225957e";
        QTest::newRow("3 win") << 3 << "win" << 2328 << "88addf9b0c0da6a9";
        QTest::newRow("3 all-shards") << 3 << "all-shards" << 2930 << "93dd0e648656bf0d";
    }

    void theWinsEndUnhurtAtTheirPinnedTicks()
    {
        QFETCH(const int, number);
        QFETCH(const QString, name);
        const World world{campaignLevel(number)};
        const State end = endOf(world, campaignReplay(number, name.toStdString()));
        QVERIFY(end.outcome == Outcome::Win);
        QCOMPARE(end.hearts, 5);
        QTEST(end.tick, "ticks");
        QTEST(QString::fromStdString(formatHash(stateHash(world, end))), "hash");
        if (name == "all-shards")
            QCOMPARE(shardsTaken(world, end), countsIn(world.level())[Shard]);
    }

    void aNaiveAttemptLosesForTheReasonThatItNames_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("obstacle");
        const auto row = [](int number, const char* name, const char* obstacle) {
            QTest::addRow("%d %s", number, name) << number << name << obstacle;
        };
        row(1, "aria-alone", "blue-wall");
        row(1, "over-the-top", "blue-wall-cap");
        row(2, "no-key", "locked-door");
        row(2, "no-throw", "switch");
        row(2, "shadow-runs-for-it", "gate");
        row(3, "no-mirror", "+bridge");
        row(3, "no-switch", "shadow-door");
        row(3, "no-ride", "+ferry");
        row(3, "no-key", "locked-door");
        row(3, "no-plate", "final-gate");
    }

    /// With the obstacle taken away, or with a piece marked + made a lasting floor, the same inputs get
    /// further. With other timings they still do not win.
    void aNaiveAttemptLosesForTheReasonThatItNames()
    {
        QFETCH(const int, number);
        QFETCH(const QString, name);
        QFETCH(const QString, obstacle);
        const World world{campaignLevel(number)};
        const Replay replay = campaignReplay(number, name.toStdString());
        QVERIFY(replay.expect == Expectation::Lose && !replay.notes.empty());

        Level eased = world.level();
        LevelEdit edit{.remove = {obstacle.toStdString()}};
        if (obstacle.startsWith('+')) {
            const Entity& piece = *eased.find(obstacle.mid(1).toStdString());
            edit = {.put = {{.id = piece.id, .rect = piece.rect}}};
            if (piece.type == MovingPlatform)
                edit.put[0].rect.x += piece.pair(Field::Travel).first;
        }
        applyEdit(eased, edit);
        const State stopped = endOf(world, replay);
        const Point from = stopped.actor(stopped.active).feet;
        const Point to = endOf(World{eased}, replay).actor(stopped.active).feet;
        QVERIFY(to.x > from.x + kUnitsPerPixel || to.y < from.y - 3 * kUnitsPerTile);

        Random random{1};
        for (int attempt = 0; attempt < 200; ++attempt) {
            Replay varied{.inputs = replay.inputs};
            for (InputRun& run : varied.inputs)
                run.ticks = std::max(1, run.ticks + (random.oneIn(8) ? random.between(-15, 30) : 0));
            varied.append({Button::Right}, 300);
            QVERIFY(playToEnd(world, varied).outcome != Outcome::Win);
        }
    }
};

QTEST_APPLESS_MAIN(CampaignLevelsTest)
#include "CampaignLevelsTest.moc"
