#include "shared/core/Random.h"
#include "shared/level/LevelEdit.h"
#include "shared/level/LevelHash.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomLevel.h"

#include <QTest>

#include <map>
#include <set>

using namespace weaver;
using enum EntityType;
using test::LevelBuilder;

namespace {

LevelEdit randomEdit(const Level& level, Random& random)
{
    LevelEdit edit{.remove = {"not there"}};
    for (Entity entity : level.entities()) {
        entity.rect.x += 1;
        if (random.oneIn(10)) {
            edit.remove.push_back(entity.id);
        } else if (random.oneIn(10)) {
            edit.put.push_back(entity);
        } else if (random.oneIn(8) && !specOf(entity.type).isActor) {
            entity.id = std::to_string(random.next());
            edit.put.push_back(entity);
        }
    }
    if (random.oneIn(4))
        edit.properties = LevelProperties{.width = random.between(1, 99)};
    return edit;
}

/// What the edit should give, worked out the slow way.
Level editedByMap(const Level& level, const LevelEdit& edit)
{
    std::map<std::string, Entity> byId;
    for (const Entity& entity : level.entities())
        byId[entity.id] = entity;
    for (const Entity& entity : edit.put)
        byId[entity.id] = entity;
    for (const std::string& id : edit.remove)
        byId.erase(id);
    std::vector<Entity> entities;
    entities.reserve(byId.size());
    for (const auto& entry : byId)
        entities.push_back(entry.second);
    return {edit.properties.value_or(level.properties()), entities};
}

} // namespace

class LevelDataTest : public QObject {
    Q_OBJECT

private slots:
    void theCatalogueFollowsItsEnumsAndFindsNamesInAnyCase()
    {
        for (const TypeSpec& spec : allTypes()) {
            QCOMPARE(&specOf(spec.type), &spec);
            QVERIFY(typeNamed(spec.name) == spec.type);
            QVERIFY(spec.has(Field::World) && spec.has(Field::Note));
        }
        for (const FieldSpec& spec : allFields()) {
            QCOMPARE(&specOf(spec.field), &spec);
            QVERIFY(fieldNamed(spec.name) == spec.field);
        }
        QVERIFY(typeNamed("Shadow_WALL") == ShadowWall);
        QVERIFY(!typeNamed("platfrom"));
    }

    void aFieldThatIsNotStatedHasItsDefault()
    {
        Entity lantern{.type = Lantern};
        QVERIFY((lantern.pair(Field::Patrol) == Pair{-3, 3}));
        QCOMPARE(lantern.set(Field::Vision, 6.0).number(Field::Vision), 6.0);
        QCOMPARE(lantern.unset(Field::Vision).number(Field::Vision), 4.0);
        QCOMPARE(Entity{.type = MovingPlatform}.number(Field::Speed), 2.0);
        QCOMPARE(Entity{.type = Key}.text(Field::Lock), "gold");
    }

    void theOrderInWhichFieldsAreSetDoesNotMatter()
    {
        QVERIFY(Entity{.type = Plate}.set(Field::Latch, true).set(Field::Channel, "a") ==
                Entity{.type = Plate}.set(Field::Channel, "a").set(Field::Latch, true));
    }

    void rectanglesThatMeetInTilesMeetInUnits()
    {
        for (int step = 0; step < 3000; ++step)
            QCOMPARE((TileRect{step * 0.007, 0, 0.007, 1}.box().right),
                     TileRect{(step + 1) * 0.007}.box().left);
    }

    void newIdsDifferButAnActorGetsItsName()
    {
        const Level level = LevelBuilder{}.add(Aria, {}).build();
        QCOMPARE(level.newId(Shadow), "shadow");
        QVERIFY(level.newId(Aria) != "aria");
        std::set<std::string> ids;
        for (int count = 0; count < 1000; ++count)
            QVERIFY(ids.insert(level.newId(Door)).second);
    }

    void editsUndoAndRedo()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random{seed};
            Level level = test::randomLevel(seed);
            std::vector<Level> history{level};
            std::vector<LevelEdit> edits;
            for (int count = 0; count < 12; ++count) {
                const LevelEdit edit = randomEdit(level, random);
                history.push_back(editedByMap(level, edit));
                edits.push_back(applyEdit(level, edit));
                QVERIFY(level == history.back());
            }
            for (std::size_t index = edits.size(); index-- > 0;) {
                edits[index] = applyEdit(level, edits[index]);
                QVERIFY(level == history[index]);
            }
            for (const LevelEdit& redo : edits)
                applyEdit(level, redo);
            QVERIFY(level == history.back());
        }
    }

    void theHashChangesOnlyWithHowALevelPlays()
    {
        const auto door = [](double x = 5) { return LevelBuilder{}.add(Door, {x, 5}); };
        const Hash plain = levelHash(door().build());
        QCOMPARE(levelHash(door().with(Field::Note, "Why").with(Field::Needs, "any").build()), plain);
        QCOMPARE(levelHash(door().add(Sign, {}).room({.name = "All"}).build()), plain);
        QVERIFY(levelHash(door(5.001).build()) != plain);
        QVERIFY(levelHash(door().with(Field::Channel, "a").build()) != plain);
        QVERIFY(levelHash(door().with(Field::World, "mirror").build()) != plain);
        QVERIFY(levelHash(door().rules({.hearts = std::nullopt}).build()) != plain);
    }
};

QTEST_APPLESS_MAIN(LevelDataTest)
#include "LevelDataTest.moc"
