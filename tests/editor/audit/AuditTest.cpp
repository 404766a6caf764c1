#include "editor/audit/Audit.h"

#include "editor/proof/Exits.h"
#include "shared/core/Random.h"
#include "shared/format/Diagram.h"
#include "shared/format/LevelText.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Step.h"
#include "tests/support/Checks.h"
#include "tests/support/Figured.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/Property.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Shipped.h"

#include <algorithm>
#include <set>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// A floor at y = 10 between two high walls.
LevelBuilder emptyRoom()
{
    return LevelBuilder{30, 12}
        .add(Platform, {0, 10, 30, 2})
        .add(Wall, {0, 0, 1, 10})
        .add(Wall, {29, 0, 1, 10});
}

LevelBuilder playableRoom()
{
    return emptyRoom().add(Aria, {2, 9}).add(Shadow, {3, 9}).add(Goal, {27, 9});
}

/// A floor at y = 10 with a high wall on the left only.
LevelBuilder openRoom(EntityType actor = Aria)
{
    return LevelBuilder{30, 12}
        .add(Platform, {0, 10, 30, 2})
        .add(Wall, {0, -9, 1, 19})
        .add(actor, {2, 9})
        .add(Goal, {1, 5});
}

/// The findings of the five rules that these tests are about.
std::vector<Finding> basicAudit(const World& world)
{
    const std::set<std::string> rules{"no-actor", "no-goal", "buried-actor", "door-without-trigger",
                                      "open-boundary"};
    std::vector<Finding> findings = auditLevel(world).findings;
    std::erase_if(findings, [&](const Finding& finding) { return !rules.contains(finding.rule); });
    return findings;
}

std::vector<Finding> findingsOf(const Level& level, std::string_view rule)
{
    std::vector<Finding> findings = basicAudit(World{level});
    std::erase_if(findings, [&](const Finding& finding) { return finding.rule != rule; });
    return findings;
}

/// "severity rule: message" for each finding, a line each.
std::string saidOf(const Level& level)
{
    std::string said;
    for (const Finding& finding : basicAudit(World{level}))
        said.append(nameOf(finding.severity))
            .append(" " + finding.rule + ": ")
            .append(finding.message + '\n');
    return said;
}

std::string saidOf(const LevelBuilder& level)
{
    return saidOf(level.build());
}

bool fallsOff(const LevelBuilder& level)
{
    return !findingsOf(level.build(), "open-boundary").empty();
}

/// What the audit says once the first finding's fix has been made.
std::string saidAfterFix(const LevelBuilder& builder)
{
    Level level = builder.build();
    applyEdit(level, basicAudit(World{level}).at(0).fix.value().edit);
    return saidOf(level);
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void soundLevelsHaveNoFindings()
    {
        QCOMPARE(saidOf(playableRoom()), "");
        QCOMPARE(saidOf(emptyRoom().add(Light, {2, 9}).add(Goal, {27, 9})), "");
    }

    void noActor()
    {
        const LevelBuilder level = emptyRoom().add(Goal, {27, 9}).add(Checkpoint, {1, 9});
        QVERIFY_HAS(saidOf(level), "error no-actor");
        QCOMPARE(saidAfterFix(level), "");
        QCOMPARE(saidOf(LevelBuilder{level}.add(Shadow, {3, 9})), "");
        QCOMPARE(basicAudit(World{Level{}}).size(), 2U);
    }

    void noGoal()
    {
        const auto alone = [] { return emptyRoom().add(Aria, {2, 9}); };
        for (const LevelBuilder& level :
             {alone(), alone().add(Goal, {9, 9}).with(Field::For, "shadow"),
              alone().rules({.mirrorWorld = false}).add(Goal, {9, 9}).with(Field::World, "mirror")}) {
            QVERIFY_HAS(saidOf(level), "error no-goal");
            QCOMPARE(saidAfterFix(level), "");
        }
        QCOMPARE(saidOf(alone().add(Goal, {9, 9}).with(Field::World, "mirror").with(Field::For, "aria")), "");
    }

    void aBuriedStart()
    {
        const LevelBuilder level = playableRoom().add(Platform, {2, 8.5, 0.5, 1}, "rock");
        QCOMPARE(saidOf(level), "error buried-actor: Aria starts inside platform `rock`\n");
        QCOMPARE(findingsOf(level.build(), "buried-actor").at(0).entities,
                 (std::vector<std::string>{"aria", "rock"}));
        QCOMPARE(saidAfterFix(level), "");
        QVERIFY_HAS(saidOf(playableRoom().add(ShadowWall, {2, 8, 1, 2})), "Aria starts inside shadow wall");

        // It shares Aria's tile, but only touches her body.
        QCOMPARE(saidOf(playableRoom().add(Platform, {2, 9, 0.1875, 1})), "");
        QCOMPARE(saidOf(playableRoom().add(ShadowWall, {3, 8, 1, 2}).add(Ledge, {2, 9.5})), "");
        QCOMPARE(saidOf(playableRoom().add(Platform, {2, 9}).with(Field::World, "mirror")), "");
        QVERIFY(findingsOf(playableRoom().add(Door, {2, 8, 1, 2}).build(), "buried-actor").empty());
    }

    void aLargeBodyIsBuriedOnlyWhereItHasNoRoom()
    {
        const LevelBuilder level = playableRoom().add(Checkpoint, {9, 9}).add(Platform, {10, 8, 1, 2});
        QVERIFY(findingsOf(figured(level, "aria.width=2 aria.height=2").build(), "buried-actor").empty());
        const LevelBuilder roofed = LevelBuilder{level}.add(Platform, {7, 7.5, 3, 1});
        QVERIFY(findingsOf(roofed.build(), "buried-actor").empty());
        QVERIFY_HAS(saidOf(figured(roofed, "aria.height=2")), "error buried-actor: Aria respawns at");
    }

    void aBuriedCheckpoint()
    {
        const LevelBuilder sunk = playableRoom().add(Checkpoint, {9, 9.25});
        QVERIFY_HAS(saidOf(sunk),
                    "error buried-actor: Aria respawns at checkpoint `checkpoint` inside platform");
        QCOMPARE(saidAfterFix(sunk), "");
        const auto underMirror = [](TileRect rect) {
            return playableRoom().add(Checkpoint, {9, 9}).add(Platform, rect).with(Field::World, "mirror");
        };
        QVERIFY_HAS(saidOf(underMirror({9, 9.5, 1, 0.5})), "in the Mirror World");
        QCOMPARE(saidOf(underMirror({9, 9.5, 1, 0.5}).rules({.mirrorWorld = false})), "");
        QCOMPARE(saidOf(underMirror({8, 8, 3, 2})), "");
        QCOMPARE(
            saidOf(underMirror({8, 8, 1.5, 2}).add(Platform, {9.5, 8, 1.5, 2}).with(Field::World, "mirror")),
            "");
    }

    void doorWithoutTrigger()
    {
        const auto door = [](const char* channel) {
            return playableRoom().add(Door, {20, 6, 1, 4}).with(Field::Channel, channel);
        };
        QCOMPARE(saidOf(door("a")), "warning door-without-trigger: door `door` never opens: no switch or "
                                    "plate has the channel `a`\n");
        QVERIFY_HAS(saidOf(playableRoom().add(Switch, {9, 9})),
                    "switch `switch` opens nothing: it has no channel");
        QVERIFY_HAS(saidOf(playableRoom().add(LockedDoor, {9, 9})), "no key has the lock `gold`");
        QVERIFY_HAS(saidOf(door("hall").add(Plate, {9, 9}).with(Field::Channel, "Hall")),
                    "did you mean `Hall`?");
        for (const LevelBuilder& level :
             {door("a").add(Plate, {9, 9}).with(Field::Channel, "b"), door("").add(Plate, {9, 9}),
              door("hall")
                  .add(Plate, {9, 9})
                  .with(Field::Channel, "hall")
                  .add(Switch, {8, 9})
                  .with(Field::Channel, "hall "),
              playableRoom().add(LockedDoor, {9, 9}).add(Key, {5, 9}).with(Field::Lock, "iron")})
            QCOMPARE(saidAfterFix(level), "");

        QCOMPARE(saidOf(door("a").add(Plate, {9, 9}).with(Field::Channel, "a")), "");
        QCOMPARE(saidOf(playableRoom().add(LockedDoor, {9, 9}).add(Key, {5, 9})), "");
    }

    void anOpenSideIsNamedAndWalled()
    {
        QVERIFY_HAS(saidOf(openRoom()), "warning open-boundary: Aria can fall off the right side");
        QCOMPARE(saidAfterFix(openRoom()), "");
        QCOMPARE(findingsOf(parseDiagram("#.@&..>.#\n#########", "a").value().level, "open-boundary").size(),
                 2U);
    }

    void aWallMustBeHigherThanTheActorCanGet()
    {
        const auto walled = [](EntityType actor, double height) {
            return openRoom(actor).add(Wall, {29, 10 - height, 1, height});
        };
        QVERIFY(fallsOff(walled(Aria, 3)));
        QVERIFY(!fallsOff(walled(Aria, 3.2)));
        QVERIFY(!fallsOff(walled(Shadow, 3)));
        QVERIFY(!fallsOff(openRoom().add(Wall, {15, 6, 1, 4})));
        // A step helps only if it is near.
        QVERIFY(fallsOff(walled(Aria, 5).add(Ledge, {25, 7})));
        QVERIFY(!fallsOff(walled(Aria, 5).add(Ledge, {10, 7})));
        QVERIFY(fallsOff(walled(Aria, 5).add(Platform, {25, 7}).with(Field::World, "mirror")));
        QVERIFY(
            fallsOff(walled(Aria, 8).add(MovingPlatform, {25, 9, 2, 1}).with(Field::Travel, Pair{0, -6})));
        QVERIFY(fallsOff(walled(Aria, 8).add(MovingPlatform, {25, 3, 2, 1}).with(Field::Travel, Pair{0, 6})));
        QVERIFY(
            !fallsOff(walled(Aria, 8).add(MovingPlatform, {25, 9, 2, 1}).with(Field::Travel, Pair{0, -2})));
    }

    void aWallMustBeSolidToTheActor()
    {
        const TileRect side{29, 0, 1, 10};
        QVERIFY(fallsOff(openRoom(Shadow).add(ShadowWall, side)));
        QVERIFY(!fallsOff(openRoom(Aria).add(ShadowWall, side)));
        QVERIFY(fallsOff(openRoom().add(Wall, side).with(Field::World, "normal")));
        QVERIFY(
            !fallsOff(openRoom().add(Wall, side).with(Field::World, "normal").rules({.mirrorWorld = false})));
        QVERIFY(fallsOff(openRoom().add(LockedDoor, side).add(Key, {9, 9})));
        QVERIFY(!fallsOff(openRoom().add(LockedDoor, side)));
        QVERIFY(fallsOff(openRoom().add(Wall, {29, 0, 1, 7}).add(Wall, {29, 8, 1, 2})));
        QVERIFY(!fallsOff(openRoom().add(Wall, {29, 0, 1, 7.5}).add(Wall, {29, 8, 1, 2})));
    }

    void theLightIsJudgedByItsOwnJumpAndBody()
    {
        // Ghosts do not count above the level's top, so only its own jump takes it over these walls.
        const auto walled = [](double height) {
            return LevelBuilder{30, 3}
                .add(Platform, {0, 2, 30, 1})
                .add(Wall, {0, -9, 1, 11})
                .add(Wall, {29, 2 - height, 1, height})
                .add(Light, {2, 1});
        };
        QVERIFY(fallsOff(walled(3.15)));
        QVERIFY(!fallsOff(walled(3.25)));
        const auto underALintel = [](EntityType actor) {
            return emptyRoom().add(actor, {2, 9}).add(Goal, {27, 9}).add(Crumble, {2, 8, 1, 1.25});
        };
        QVERIFY_HAS(saidOf(underALintel(Aria)), "Aria starts inside crumble");
        QCOMPARE(saidOf(underALintel(Light)), "");

        Level empty = emptyRoom().add(Shrine, {9, 9}).add(Goal, {27, 9}).build();
        applyEdit(empty, findingsOf(empty, "no-actor").at(0).fix.value().edit);
        QVERIFY(World{empty}.pieceOf(Actor::Light) != kNoPiece);
    }

    void crumbleGivesWayToACellarWithAnOpenSide()
    {
        const auto over = [](EntityType floor) {
            return LevelBuilder{30, 16}
                .add(Wall, {0, 0, 1, 14})
                .add(Wall, {29, 0, 1, 10})
                .add(Platform, {0, 14, 30, 2})
                .add(Platform, {1, 10, 9, 1})
                .add(floor, {10, 10, 2, 1})
                .add(Platform, {12, 10, 18, 1})
                .add(Light, {2, 9});
        };
        QVERIFY(fallsOff(over(Crumble)));
        QVERIFY(!fallsOff(over(Platform)));
    }

    void aWayOffMayNeedATrick_data()
    {
        QTest::addColumn<Level>("level");
        QTest::newRow("a climb on a ghost") << openRoom(Light).add(Wall, {29, 6, 1, 4}).build();
        QTest::newRow("a flip in the air") << LevelBuilder{30, 12}
                                                  .add(Platform, {0, 10, 25, 2})
                                                  .add(Wall, {0, 0, 1, 10})
                                                  .add(Wall, {25, 0, 1, 12})
                                                  .with(Field::World, "normal")
                                                  .add(Wall, {28, 0, 2, 12})
                                                  .with(Field::World, "mirror")
                                                  .add(Aria, {2, 9})
                                                  .build();
        QTest::newRow("a leap over the goal") << openRoom().add(Goal, {29, 9}).build();
        QTest::newRow("a plate that Shadow holds") << openRoom()
                                                          .add(Shadow, {3, 9})
                                                          .add(Plate, {5, 9})
                                                          .with(Field::Channel, "a")
                                                          .add(Door, {29, 0, 1, 10})
                                                          .with(Field::Channel, "a")
                                                          .build();
    }

    void aWayOffMayNeedATrick()
    {
        QFETCH(const Level, level);
        const std::vector<Finding> findings = findingsOf(level, "open-boundary");
        QCOMPARE(findings.size(), 1U);
        QVERIFY2(findings[0].replay, findings[0].message.c_str());
        const World world{level};
        Playback playback{world, *findings[0].replay};
        Events events;
        while (!playback.finished())
            playback.step(events);
        const auto* fall = std::ranges::find(events, EventKind::Hurt, &Event::kind);
        QVERIFY(fall != events.end() && fall->place.x > world.bounds().right);
    }

    void aSideThatNoPlayGetsToIsNoFinding()
    {
        const TileRect side{28, 0, 1, 10};
        QVERIFY(!fallsOff(openRoom().add(LockedDoor, side).add(Key, {29, 9})));
        QVERIFY(!fallsOff(openRoom()
                              .add(Door, side)
                              .with(Field::Channel, "a")
                              .add(Plate, {5, 9})
                              .with(Field::Channel, "a")));
        // Whoever tries the only gap wins.
        QVERIFY(!fallsOff(openRoom().add(Wall, {27, 0, 3, 9}).add(Goal, {28, 9})));
    }

    void aSideBehindEveryPuzzleOfALevelIsFound()
    {
        for (const char* name :
             {"campaign/level-2", "campaign/level-3", "echoes/a-step-up", "echoes/clockwork"}) {
            const Level level = shippedLevel("levels/" + std::string{name} + ".level.json");
            std::vector<Entity> kept;
            std::ranges::copy_if(level.entities(), std::back_inserter(kept), [&](const Entity& entity) {
                return entity.type != Wall || entity.rect.x < level.properties().width - 1;
            });
            QVERIFY_HAS(saidOf(Level{level.properties(), kept}), "can fall off the right side");
        }
    }

    void aPitIsNotASide()
    {
        QVERIFY(!fallsOff(LevelBuilder{30, 12}
                              .add(Platform, {0, 10, 5, 2})
                              .add(Wall, {0, 0, 1, 10})
                              .add(Wall, {29, 0, 1, 12})
                              .add(Aria, {2, 9})));
    }

    void theWidestLevelIsSearchedFromEndToEnd()
    {
        const auto wide = [] {
            return LevelBuilder{16'384, 12}
                .add(Platform, {0, 10, 16'384, 2})
                .add(Aria, {8'000, 9})
                .add(Goal, {9, 5})
                .add(Wall, {0, 0, 1, 10});
        };
        QVERIFY_HAS(saidOf(wide()), "warning open-boundary: Aria can fall off the right side");
        QCOMPARE(saidOf(wide().add(Wall, {16'383, 0, 1, 10})), "");
        QCOMPARE(saidOf(wide().add(Wall, {16'383, 5, 1, 5})), "");
    }

    void aSideIsFoundInALevelTooLargeToAnalyse()
    {
        LevelBuilder level{2'000, 400};
        level.add(Platform, {0, 3, 4, 1}).add(Aria, {1, 2}).add(Platform, {5, 10, 1'995, 1});
        for (int count = 0; count < 8'000; ++count)
            level.add(Lantern, {6 + count * 0.2, 9}, "lantern-" + std::to_string(count));
        const ExitReport exit = findExit(World{level.build()}, Reach{}, Actor::Aria, -1);
        QVERIFY(exit.verdict == Verdict::Solved);
        QCOMPARE(exit.place.bottom, 3 * kUnitsPerTile);
    }

    void eachFixMendsItsFindingAndCanBeUndone()
    {
        QVERIFY(holds("fewer findings of that rule, in a level that saves", [](std::uint64_t seed) {
            const Level before = randomLevel(seed);
            const std::vector<Finding> findings = basicAudit(World{before});
            for (const Finding& finding : findings) {
                if (!finding.fix)
                    continue;
                Level level = before;
                const LevelEdit undo = applyEdit(level, finding.fix->edit);
                RC_ASSERT(std::ssize(findingsOf(level, finding.rule)) <
                          std::ranges::count(findings, finding.rule, &Finding::rule));
                RC_ASSERT(parseLevel(formatLevel(level), "a.json").has_value());
                applyEdit(level, undo);
                RC_ASSERT(level == before);
            }
        }));
    }

    void aSideThatRandomPlayFallsOffIsFound()
    {
        int left = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random{seed};
            LevelBuilder builder = openRoom(random.oneIn(2) ? Aria : Shadow).rules({.hearts = std::nullopt});
            builder.add(Wall, {29, random.between(3, 7) * 1.0, 1, 9});
            for (int count = 0; count < 5; ++count) {
                const EntityType type = random.oneIn(2) ? Ledge : Platform;
                builder.add(type, {random.between(12, 28) * 1.0, random.between(3, 9) * 1.0,
                                   random.between(1, 3) * 1.0, 1});
            }
            const World world{builder.build()};
            State state = initialState(world);
            Input held;
            Events events;
            for (int tick = 0; tick < 10'000 && world.body(state, state.active).left < world.bounds().right;
                 ++tick) {
                if (random.oneIn(12))
                    held = Input{random.oneIn(3) ? Button::Left : Button::Right}.set(Button::Jump,
                                                                                     random.oneIn(2));
                step(world, state, held, events);
            }
            if (world.body(state, state.active).left < world.bounds().right)
                continue;
            ++left;
            QVERIFY2(fallsOff(builder), formatDiagram(world.level()).text.c_str());
        }
        QVERIFY(left > 50);
    }
};

QTEST_APPLESS_MAIN(AuditTest)
#include "AuditTest.moc"
