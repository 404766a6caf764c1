#include "shared/level/Rename.h"

#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Recorder.h"
#include "shared/sim/ReplayComparison.h"
#include "shared/sim/ReplayRename.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/PatternedLevel.h"
#include "tests/support/RandomInput.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Shipped.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

using Names = std::vector<std::string>;

Level edited(Level level, LevelEdit edit)
{
    applyEdit(level, std::move(edit));
    return level;
}

Level renamed(const Level& level, const std::string& from, const std::string& to)
{
    return edited(level, renamePiece(level, from, to).value().edit);
}

/// It has every kind of reference.
Level referringLevel()
{
    const Level plain = LevelBuilder{}
                            .add(Aria, {2, 9})
                            .add(Platform, {0, 10, 60, 1})
                            .add(Checkpoint, {8, 9}, "mid")
                            .add(EntityType::Key, {5, 9}, "key")
                            .add(Goal, {25, 9})
                            .build();
    LevelProperties level = plain.properties();
    level.patterns = {
        {.id = "halo", .items = {{.type = Shard}}, .count = 3, .origin = {14, 4}, .radius = {2, 2}},
        {.id = "twin", .kind = PatternKind::Mirror, .origin = {30, 5}, .of = {"halo", "key"}}};
    level.rooms = {{"One", "start", "mid", {.uses = {"key", "halo#2", "twin#key"}}},
                   {.name = "Two",
                    .from = "mid",
                    .start = Snapshot{.actors = {{"Aria", {}}}, .collected = {"key", "twin#halo#1"}}}};
    level.intent.waivers = {{"floating", "So.", {"halo", "twin#key", "One"}}};
    return edited(plain, {.properties = std::move(level)});
}

Replay recordRandomly(const World& world, std::uint64_t seed, const std::optional<Snapshot>& start = {})
{
    Recorder recorder{world, start};
    RandomInput input{seed};
    Events events;
    for (int tick = 0; tick < 150; ++tick)
        recorder.step(input.next(), events);
    return recorder.replay();
}

/// A replay on both sides of a rename.
struct Followed {
    Followed(const Level& level, const std::string& from, const std::string& to, const Replay& old)
    {
        const Renaming renaming = renamePiece(level, from, to).value();
        const World before{level};
        const World after{edited(level, renaming.edit)};
        replay = followRename(renaming.ids)(old, before, after);
        back = followRename(renaming.ids.reversed())(replay, after, before);
        was = playToEnd(before, old);
        now = playToEnd(after, replay);
    }

    Replay replay;
    Replay back;
    ReplayResult was;
    ReplayResult now;
};

} // namespace

class RenameTest : public QObject {
    Q_OBJECT

private slots:
    void generatedIdsAreToldFromNames()
    {
        for (const char* id :
             {"plate-ybdr80r10r", "shadow_wall-kdpbkkkktf", "door-11-0", "wall--3-2.5", "door-11-0-2",
              "door-12", "key-3f2a9c1b", "key-3f2a9c1b-2", "ring-k3x9p2m7qa", "halo#3", "twin#gate"})
            QVERIFY2(isGeneratedId(id), id);
        for (const char* id : {"gate", "plate", "plate-a", "wall-left", "door-secretpath", "shard-1-aria",
                               "stone-2", "door-", "Door #2", "#1", ""})
            QVERIFY2(!isGeneratedId(id), id);
        for (int count = 0; count < 5000; ++count)
            QVERIFY(isGeneratedId(Level{}.newId(Door)));
    }

    void aPieceIsNamedOrPlaced()
    {
        QCOMPARE(describeEntity({"plate-ybdr80r10r", Plate, {14, 14}}), "plate at 14, 14");
        QCOMPARE(describeEntity({"plate-ybdr80r10r", Switch, {1.5, 2}}), "switch at 1.5, 2");
        QCOMPARE(describeEntity({"vault", LockedDoor, {1, 2}}), "locked door `vault`");
        QCOMPARE(describeEntity({"light", Light, {}}), "the light");
        const Level level = renamed(referringLevel(), "halo", "ring-k3x9p2m7qa");
        QCOMPARE(describeId(level, "ring-k3x9p2m7qa#2"), "piece 2 of ring at 14, 4");
        QCOMPARE(describeId(level, "twin#key"), "the reflection of key `key`");
        QCOMPARE(describeId(level, "door-11-0"), "a deleted door");
        QCOMPARE(describeMissing("key", "gold", "collected"), "the level has no key `gold`");
        QCOMPARE(describeMissing("key", "key-3-4", "collected"),
                 "the level no longer has the key that `collected` names");
    }

    void everyReferenceFollows()
    {
        Level level = referringLevel();
        for (const auto& [from, to] : {std::pair{"key", "zed"},
                                       {"halo", "crown"},
                                       {"twin", "echo"},
                                       {"mid", "camp"},
                                       {"aria", "hero"},
                                       {"goal", "exit"}})
            level = renamed(level, from, to);
        level = edited(level, renameRoom(level, 0, "First").value());
        const LevelProperties& now = level.properties();
        QVERIFY((now.rooms[0] == Room{"First", "start", "camp", {.uses = {"zed", "crown#2", "echo#zed"}}}));
        QVERIFY(now.rooms[1].from == "camp" && now.rooms[1].to == "goal");
        QVERIFY(
            (now.rooms[1].start == Snapshot{.actors = {{"hero", {}}}, .collected = {"echo#crown#1", "zed"}}));
        QVERIFY((now.patterns[1].of == Names{"crown", "zed"}));
        QVERIFY((now.intent.waivers[0].entities == Names{"crown", "echo#zed", "First"}));
        QCOMPARE(renamed(level, "exit", "goal").find("goal")->type, Goal);
    }

    void aWaiverKeepsANameThatARoomAndAPieceShare()
    {
        Level level = referringLevel();
        LevelProperties properties = level.properties();
        properties.rooms[0].name = "mid";
        properties.intent.waivers[0].entities = {"mid"};
        level = edited(level, {.properties = properties});
        QVERIFY(
            (renamed(level, "mid", "camp").properties().intent.waivers[0].entities == Names{"mid", "camp"}));
        QVERIFY(
            (renameRoom(level, 0, "A").value().properties->intent.waivers[0].entities == Names{"mid", "A"}));
    }

    void aBadNameIsRefusedWithItsCause()
    {
        const Level level = referringLevel();
        const auto refusal = [&](const char* from, const char* to) {
            return complaintOf(renamePiece(level, from, to));
        };
        QCOMPARE(refusal("key", "mid"), "`mid` is taken by the checkpoint at 8, 9");
        QVERIFY_HAS(refusal("key", "halo"), "taken by a pattern");
        QVERIFY_HAS(refusal("key", " "), "cannot be empty");
        QVERIFY_HAS(refusal("key", "a\nb"), "one plain line");
        QVERIFY_HAS(refusal("mid", "Start"), "is reserved");
        QVERIFY_HAS(refusal("mid", "goal"), "is reserved");
        QVERIFY_HAS(refusal("key", "halo#9"), "reserved for the instances of pattern `halo`");
        QVERIFY_HAS(refusal("halo", "a#b"), "cannot hold `#`");
        QVERIFY_HAS(refusal("halo#1", "x"), "rename that, or break it up");
        QVERIFY_HAS(refusal("key", "One"), "a waiver could not tell");
        QVERIFY_HAS(refusal("nothing", "x"), "no piece or pattern `nothing`");
        QVERIFY_HAS(complaintOf(renameRoom(level, 0, "Two")), "taken by another room");
        QVERIFY_HAS(complaintOf(renameRoom(level, 0, "")), "cannot be empty");
        QVERIFY_HAS(complaintOf(renameRoom(level, 0, "goal")), "is reserved");
        QCOMPARE(refusal("key", "<b>关卡 & \"1\" #2"), "no error");
    }

    void theMapGivesEachInstanceItsNewIdOrSaysThatSomeMoved()
    {
        int moves = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            // With `z#1` in the level, the instances of a pattern `z` take a second mark.
            const Level level = edited(patternedLevel(seed), {.put = {{"z#1", Sign, {1, 1}}}});
            const std::string from = (seed % 3 == 0 ? "block" : "pattern") + std::to_string(seed % 5);
            const Renaming renaming = renamePiece(level, from, seed % 2 == 0 ? "z" : "a").value();
            const Level before = expandPatterns(level);
            const Level after = expandPatterns(edited(level, renaming.edit));
            const IdMap back = renaming.ids.reversed();
            bool same = before.entities().size() == after.entities().size();
            for (const Entity& old : before.entities()) {
                const Entity* now = after.find(renaming.ids(old.id));
                same = same && now != nullptr && now->rect == old.rect && now->type == old.type;
                QCOMPARE(back(renaming.ids(old.id)), old.id);
            }
            QCOMPARE(notesOnRenaming(level, renaming).empty(), same);
            moves += same ? 0 : 1;
        }
        QVERIFY(moves < 15);
    }

    void aReplayIsUnchangedAfterwardsOrIsReported()
    {
        int unchanged = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const Level level = seed % 2 == 0 ? randomLevel(seed) : randomEchoLevel(seed);
            const World world{level};
            const Snapshot start =
                takeSnapshot(world, Recorder::after(world, recordRandomly(world, ~seed)).state());
            const Replay replay = recordRandomly(world, seed, start);
            for (std::size_t index = seed % 3; index < level.entities().size(); index += 3) {
                const Followed run{level, level.entities()[index].id, index % 2 == 0 ? "a" : "z", replay};
                QVERIFY(run.now.passed() || !describeChange(run.was, run.now).empty());
                QVERIFY(run.now.misfits.empty());
                if (run.now.levelChanged)
                    continue;
                ++unchanged;
                QVERIFY(!run.now.drift && run.now.passed() == run.was.passed());
                QVERIFY(run.back.hashes == replay.hashes && run.back.levelHash == replay.levelHash);
            }
        }
        QVERIFY(unchanged > 300);
    }

    void aShippedLevelsReplaysStayGreenWhateverIsRenamed()
    {
        const char* path = "levels/echoes/let-go.level.json";
        const Level level = shippedLevel(path);
        for (const auto& file : shippedReplaysOf(path)) {
            for (const char* id : {"stone-2", "light", "go-plate", "borrowed-sill", "oldest-gate"}) {
                const Followed run{level, id, "a", shippedReplay(file)};
                QVERIFY(run.now.passed() && run.now.levelChanged == run.was.levelChanged &&
                        run.now.drift == run.was.drift);
            }
        }
    }

    void aFailingOrDriftedReplayIsNotLaundered()
    {
        const Level level = referringLevel();
        Replay replay = recordRandomly(World{level}, 1, Snapshot{.checkpoint = "mid"});
        replay.hashes[1].hash ^= 1U;
        const Followed failing{level, "mid", "camp", replay};
        QVERIFY(!failing.was.passed() && !failing.now.passed() && failing.now.drift == failing.was.drift);

        const Followed drifted{edited(level, {.put = {{"mid", Checkpoint, {9, 9}}}}), "mid", "camp", replay};
        QVERIFY(drifted.was.drift && drifted.now.levelChanged && drifted.now.drift == drifted.was.drift);
        QVERIFY(drifted.replay.tracks == replay.tracks);
    }

    void anOrderThatChangesPlayIsReported()
    {
        // On two platforms, an actor rides the one whose id sorts first.
        LevelBuilder level;
        level.add(Aria, {10, 9}).add(MovingPlatform, {8, 10, 5, 1}, "a").with(Field::Travel, Pair{9, 0});
        level.add(MovingPlatform, {8, 10, 5, 1}, "b").with(Field::Travel, Pair{-8, 0});
        const Replay replay = rerecord(World{level.build()}, {.inputs = {{40, {}}}});
        const Followed run{level.build(), "a", "c", replay};
        QVERIFY(run.now.drift && run.replay.hashes == replay.hashes &&
                run.replay.levelHash == replay.levelHash);
        QVERIFY_HAS(describeChange(run.was, run.now), "plays differently");
    }

    void aCommentStaysWithItsActor()
    {
        const Replay replay =
            parseReplay(
                "{\"format\": \"weaver-replay\", \"version\": 1, \"mine\": [1], \"inputs\": [\"5\"],\n"
                "\"start\": {\"actors\": {\n\"aria\": {\"x\": 3, \"y\": 10} // here\n}}}",
                "a.replay.json")
                .value();
        const Replay now =
            parseReplay(formatReplay(Followed{referringLevel(), "aria", "Hero", replay}.replay), "").value();
        QVERIFY(now.start->actors.contains("Hero") && now.unknown == replay.unknown);
        QVERIFY((now.comments.at(0).path == Names{"start", "actors", "hero"}));
    }
};

QTEST_APPLESS_MAIN(RenameTest)
#include "RenameTest.moc"
