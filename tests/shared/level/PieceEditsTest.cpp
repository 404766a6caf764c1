// Changing a piece's type, splitting, merging and grouping.

#include "shared/format/LevelText.h"
#include "shared/level/LevelHash.h"
#include "shared/level/OutlineGroups.h"
#include "shared/level/Retype.h"
#include "shared/level/SplitMerge.h"
#include "tests/support/Checks.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/PatternedLevel.h"
#include "tests/support/Property.h"
#include "tests/support/RandomLevel.h"

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

using Ids = std::vector<std::string>;

Level edited(Level level, LevelEdit edit)
{
    applyEdit(level, std::move(edit));
    return level;
}

Level retyped(const Level& level, const Ids& ids, EntityType type)
{
    return edited(level, retypePieces(level, ids, type).value());
}

LevelBuilder gate()
{
    LevelBuilder level;
    level.add(Plate, {3, 9, 2, 1})
        .with(Field::Channel, "a")
        .with(Field::Latch, true)
        .with(Field::Note, "why");
    return level.add(Door, {9, 6, 1, 4}).with(Field::Channel, "a").add(Aria, {1, 9});
}

/// A bridge that a room uses, a waiver covers and a mirror copies.
Level bridged()
{
    LevelBuilder builder;
    builder.add(Platform, {2, 9, 10, 1}, "bridge").with(Field::Note, "narrow");
    const Level level = builder.room({.name = "Over", .needs = {.uses = {"bridge"}}}).build();
    LevelProperties properties = level.properties();
    properties.intent.waivers = {{.rule = "rule", .entities = {"bridge", "twin#bridge"}}};
    properties.patterns = {{.id = "twin", .kind = PatternKind::Mirror, .origin = {20, 0}, .of = {"bridge"}}};
    return edited(level, {.properties = properties});
}

} // namespace

class PieceEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlateMadeASwitchKeepsItsIdLinkAndNote()
    {
        Entity expected{"plate", Switch, {3, 9, 2, 1}};
        expected.set(Field::Channel, "a").set(Field::Note, "why");
        QVERIFY(*retyped(gate().build(), {"plate"}, Switch).find("plate") == expected);
    }

    void aPairStaysLinkedAsKeyAndLockedDoorAndBack()
    {
        const Level level = gate().add(Door, {9, 2, 1, 4}, "upper").with(Field::Channel, "a").build();
        const Level locked =
            retyped(retyped(retyped(level, {"door"}, LockedDoor), {"plate"}, Key), {"upper"}, LockedDoor);
        for (const char* id : {"plate", "door", "upper"})
            QCOMPARE(locked.find(id)->text(Field::Lock), "a");
        QVERIFY(locked.find("door")->text(Field::Group) == "a" &&
                locked.find("upper")->text(Field::Group) == "a");
        QVERIFY(*retyped(locked, {"door"}, Door).find("door") == *level.find("door"));

        const Level usual = LevelBuilder{}.add(Key, {1, 1}).add(LockedDoor, {5, 1}).build();
        const Level wired = retyped(retyped(usual, {"key"}, Switch), {"locked_door"}, Door);
        QCOMPARE(wired.find("key")->text(Field::Channel), "gold");
        QCOMPARE(wired.find("locked_door")->text(Field::Channel), "gold");
    }

    void aRoomsStartDropsWhatNoLongerFits()
    {
        const Level level = gate().room({.name = "In", .start = Snapshot{.switched = {"plate"}}}).build();
        QVERIFY(retyped(level, {"plate"}, Switch).properties().rooms[0].start->switched == Ids{"plate"});
        QVERIFY(retyped(level, {"plate"}, Spikes).properties().rooms[0].start->switched.empty());
    }

    void aWrongChangeOfTypeIsRefusedWithItsCause()
    {
        const Level level = gate().add(Checkpoint, {5, 9}, "mid").room({.name = "In", .to = "mid"}).build();
        QVERIFY_HAS(complaintOf(retypePieces(level, Ids{"plat"}, Switch)), "did you mean `plate`");
        QVERIFY_HAS(complaintOf(retypePieces(level, Ids{"door"}, Aria)), "at most one aria");
        QVERIFY_HAS(complaintOf(retypePieces(level, Ids{"door", "plate"}, Shadow)), "only one piece");
        QVERIFY_HAS(complaintOf(retypePieces(level, Ids{"mid"}, Shard)), "room `In` starts or ends at");
        QVERIFY_HAS(complaintOf(retypePieces(bridged(), Ids{"twin#bridge"}, Wall)), "is made by");
    }

    void anyChangeOfTypeGivesALevelThatSaves()
    {
        QVERIFY(holds("or is refused", [](std::uint64_t seed) {
            Random random{seed};
            const Level level = randomEchoLevel(seed);
            const Ids ids{level.entities()[random.next() % level.entities().size()].id};
            const Result<LevelEdit> edit =
                retypePieces(level, ids, allTypes()[random.next() % allTypes().size()].type);
            const Level after = edited(level, edit.value_or(LevelEdit{}));
            RC_ASSERT(parseLevel(formatLevel(after), "a.json").value().level == after);
        }));
    }

    void referencesFollowASplitAndAMergeGivesTheFirstLevel()
    {
        const Level level = bridged();
        const Rejoining split = splitPieces(level, Ids{"bridge"}, CutAxis::Columns, 4.5).value();
        const Ids parts = split.heirs.at("bridge");
        const Level after = edited(level, split.edit);
        QVERIFY((after.find("bridge")->rect == TileRect{2, 9, 2.5, 1}));
        QVERIFY((after.find(parts[1])->rect == TileRect{4.5, 9, 7.5, 1}));
        QCOMPARE(after.find(parts[1])->text(Field::Note), "narrow");
        QVERIFY(after.properties().patterns[0].of == parts);
        QVERIFY((after.properties().intent.waivers[0].entities ==
                 Ids{"bridge", parts[1], "twin#bridge", "twin#" + parts[1]}));
        QVERIFY(edited(after, mergePieces(after, parts).value().edit) == level);
    }

    void thePartsOfALockedDoorOpenWithOneKey()
    {
        const Level level = LevelBuilder{}.add(LockedDoor, {5, 1, 1, 4}, "vault").build();
        const Rejoining split = splitPieces(level, Ids{"vault"}, CutAxis::Rows, 3).value();
        const Level after = edited(level, split.edit);
        for (const Entity& part : after.entities())
            QCOMPARE(part.text(Field::Group), "vault");
        QVERIFY(edited(after, mergePieces(after, split.heirs.at("vault")).value().edit) == level);
    }

    void aMergeKeepsTheDesignersNameAndEveryNote()
    {
        LevelBuilder builder;
        builder.add(Platform, {0, 9, 4, 1}, "platform-0-9").with(Field::Note, "one");
        builder.add(Platform, {3, 9, 4, 1}, "stage").with(Field::Note, "two");
        const Level level =
            builder.room({.name = "On", .needs = {.uses = {"platform-0-9", "stage"}}}).build();
        const Level after = edited(level, mergePieces(level, Ids{"platform-0-9", "stage"}).value().edit);
        QVERIFY(after.entities().size() == 1 && (after.find("stage")->rect == TileRect{0, 9, 7, 1}));
        QCOMPARE(after.find("stage")->text(Field::Note), "two; one");
        QVERIFY(after.properties().rooms[0].needs.uses == Ids{"stage"});
    }

    void whatCannotSplitOrMergeIsToldWhy()
    {
        LevelBuilder builder = gate();
        builder.add(Door, {9, 2, 1, 4}, "other").add(Door, {9, 11, 1, 2}, "low").with(Field::Channel, "a");
        const Level level = builder.build();
        QVERIFY_HAS(complaintOf(splitPieces(level, Ids{"aria"}, CutAxis::Columns, 1.5)),
                    "only pieces that stretch");
        QVERIFY_HAS(complaintOf(splitPieces(level, Ids{"door"}, CutAxis::Rows, 6)), "y = 6 does not cross");
        QVERIFY_HAS(complaintOf(mergePieces(level, Ids{"door"})), "two or more");
        QVERIFY_HAS(complaintOf(mergePieces(level, Ids{"door", "plate"})), "different types");
        QVERIFY_HAS(complaintOf(mergePieces(level, Ids{"door", "other"})), "differ in `channel`");
        QVERIFY_HAS(complaintOf(mergePieces(level, Ids{"door", "low"})), "a gap at 9, 10");
        const Level more = edited(bridged(), {.put = {{"ramp", Platform, {12, 9, 2, 1}}}});
        QVERIFY_HAS(complaintOf(mergePieces(more, Ids{"bridge", "ramp"})), "not both copied");
    }

    void aGroupIsSavedAndChangesNeitherTheHashNorTheVersion()
    {
        const Level level = bridged();
        const Level grouped = edited(level, putInGroup(level, Ids{"bridge", "twin"}, "Span"));
        QVERIFY((membersOfGroup(grouped, "Span") == Ids{"bridge", "twin"}));
        QCOMPARE(levelHash(grouped), levelHash(level));
        QVERIFY_HAS(formatLevel(grouped), R"("version": 1)");
        QVERIFY(parseLevel(formatLevel(grouped), "a.json").value().level == grouped);
        QVERIFY(edited(grouped, putInGroup(grouped, membersOfGroup(grouped, "Span"), "")) == level);
    }

    void aCopyOfAWholeGroupIsANewGroup()
    {
        const Level plain = gate().build();
        const Level level = edited(plain, putInGroup(plain, Ids{"door", "plate"}, "Gate 2"));
        std::vector<Entity> part{*level.find("door")};
        std::vector<Entity> whole{*level.find("door"), *level.find("plate")};
        nameCopiedGroups(plain, whole, {});
        QCOMPARE(whole[0].text(Field::OutlineGroup), "Gate 2");
        nameCopiedGroups(level, part, {});
        nameCopiedGroups(level, whole, {});
        QCOMPARE(part[0].text(Field::OutlineGroup), "Gate 2");
        QCOMPARE(whole[1].text(Field::OutlineGroup), "Gate 3");
    }
};

QTEST_APPLESS_MAIN(PieceEditsTest)
#include "PieceEditsTest.moc"
