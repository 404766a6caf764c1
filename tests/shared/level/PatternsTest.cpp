#include "shared/level/Patterns.h"

#include "shared/core/Text.h"
#include "shared/format/Clipping.h"
#include "shared/format/LevelText.h"
#include "shared/format/PatternJson.h"
#include "shared/level/LevelEdit.h"
#include "shared/level/LevelHash.h"
#include "shared/level/PatternInstances.h"
#include "shared/sim/World.h"
#include "tests/shared/sim/Fingerprint.h"
#include "tests/support/Checks.h"
#include "tests/support/Paths.h"
#include "tests/support/PatternedLevel.h"
#include "tests/support/Property.h"
#include "tests/support/Shipped.h"

#include <numbers>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// The JSON here is written with single quotes.
std::string asJson(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

Result<LoadedLevel> levelWith(const std::string& patterns, const std::string& entities = {})
{
    return parseLevel(asJson("{'format': 'weaver-level', 'version': 1, 'size': [60, 30], 'patterns': [" +
                             patterns + "], 'entities': [" + entities + "]}"),
                      "a.json");
}

/// A pattern `p` of shards.
std::string shards(const std::string& kind, const std::string& options)
{
    return "{'id': 'p', 'item': {'type': 'shard'}, 'pattern': '" + kind + "', " + options + "}";
}

std::vector<Entity> firstOf(const Level& level)
{
    return instancesByPattern(level.properties(), level.entities()).front();
}

Pair centreOf(const Entity& entity)
{
    return {tidy(entity.rect.x + entity.rect.w / 2), tidy(entity.rect.y + entity.rect.h / 2)};
}

std::vector<Pair> centresOf(const std::string& pattern, const std::string& entities = {})
{
    std::vector<Pair> centres;
    for (const Entity& instance : firstOf(levelWith(pattern, entities).value().level))
        centres.push_back(centreOf(instance));
    return centres;
}

double distance(Pair one, Pair other)
{
    return std::hypot(one.first - other.first, one.second - other.second);
}

double meanDistance(const std::vector<Pair>& places, Pair from)
{
    double sum = 0;
    for (const Pair place : places)
        sum += distance(place, from);
    return sum / static_cast<double>(places.size());
}

void checkRandomInstances(const Level& level, const Pattern& pattern, const std::vector<Entity>& instances)
{
    // Places are worked out in thousandths of a tile.
    constexpr double kSlack = 0.002;
    const bool cluster = pattern.kind == PatternKind::Cluster;
    for (const Entity& one : instances) {
        const Box box = one.rect.box();
        RC_ASSERT(box.united(level.properties().bounds()) == level.properties().bounds());
        const double out = distance(centreOf(one), pattern.origin);
        RC_ASSERT(pattern.dropToFloor ||
                  (out >= pattern.radius.first - kSlack &&
                   out <= (cluster ? pattern.spread : pattern.radius.second) + kSlack));
        for (const Exclusion& circle : pattern.exclude)
            RC_ASSERT(distance(centreOf(one), circle.centre) >= circle.radius - kSlack);
        for (const Entity& other : instances)
            RC_ASSERT(&one == &other ||
                      distance(centreOf(one), centreOf(other)) >= pattern.minSpacing - kSlack);
        for (const Entity& own : level.entities())
            RC_ASSERT(own.type != Platform || !own.rect.box().overlaps(box));
    }
}

} // namespace

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void fixedPatternsPutTheirCentresWhereTheySay()
    {
        using Places = std::vector<Pair>;
        QVERIFY((centresOf(shards("ring", "'count': 4, 'origin': [20, 6], 'radius': 3")) ==
                 Places{{23, 6}, {20, 9}, {17, 6}, {20, 3}}));
        QVERIFY((centresOf(shards("ring", "'count': 2, 'origin': [20, 6], 'radius': 2, 'angle': -30")) ==
                 Places{{21.732051, 5}, {18.267949, 7}}));
        QVERIFY(
            (centresOf(shards("grid", "'columns': 2, 'rows': 2, 'origin': [1, 2], 'spacing': [3, 0.5]")) ==
             Places{{1, 2}, {4, 2}, {1, 2.5}, {4, 2.5}}));
        QVERIFY((centresOf(shards("line", "'count': 3, 'origin': [9, 1], 'to': [1, 2]")) ==
                 Places{{9, 1}, {5, 1.5}, {1, 2}}));
        QVERIFY((centresOf(shards("line", "'count': 1, 'origin': [9, 1], 'to': [1, 2]")) == Places{{9, 1}}));
    }

    void wholeSinesAgreeWithTheLibrary()
    {
        Random random{1};
        for (int trial = 0; trial < 20'000; ++trial) {
            const Micro degrees = random.between(-400'000'000, 400'000'000);
            const std::int64_t length = random.between(0, kMostTilesPerSide) * kMicroPerOne;
            const WidePoint offset = polarOffset(length, degrees);
            const double radians = fromMicro(degrees) * std::numbers::pi / 180;
            const double tiles = fromMicro(length);
            QVERIFY(distance({fromMicro(offset.x), fromMicro(offset.y)},
                             {tiles * std::cos(radians), tiles * std::sin(radians)}) <= 1e-6 + 4e-9 * tiles);
        }
    }

    void randomPatternsKeepEveryRule()
    {
        std::size_t checked = 0;
        QVERIFY(holds("in bounds, apart, and out of circles and solids", [&](std::uint64_t seed) {
            const Level level = patternedLevel(seed);
            const auto made = instancesByPattern(level.properties(), level.entities());
            const Level played = expandPatterns(level);
            for (std::size_t index = 0; index < made.size(); ++index) {
                const Pattern& pattern = level.properties().patterns[index];
                if (!specOf(pattern.kind).random)
                    continue;
                checkRandomInstances(level, pattern, made[index]);
                checked += made[index].size();
                for (const Entity& one : made[index])
                    RC_ASSERT(!pattern.dropToFloor ||
                              std::ranges::any_of(played.entities(), [&](const Entity& floor) {
                                  return isGround(floor.type) &&
                                         floor.rect.box().top == one.rect.box().bottom &&
                                         floor.rect.box().sharesColumns(one.rect.box());
                              }));
            }
        }));
        QVERIFY(checked > 500);
    }

    void thinningAndClustersLeanToTheCentre()
    {
        const std::string disc = "'count': 2000, 'origin': [30, 15], 'radius': 12";
        // The mean radius is two thirds of the way out on an even disc, and half on a cone.
        QVERIFY(std::abs(meanDistance(centresOf(shards("scatter", disc)), {30, 15}) - 8) < 0.2);
        QVERIFY(std::abs(meanDistance(centresOf(shards("scatter", disc + ", 'thinning': 1")), {30, 15}) - 6) <
                0.2);
        const auto heap = centresOf(shards("cluster", "'count': 2000, 'origin': [30, 15], 'spread': 4"));
        QVERIFY(std::abs(meanDistance(heap, {30, 15}) - 2) < 0.1);
    }

    void itemsAndSizesAreChosenAtRandom()
    {
        const auto made =
            firstOf(levelWith("{'id': 'p', 'pattern': 'scatter', 'count': 200, 'origin': [30, 15], "
                              "'radius': 12, 'size': [0.5, 2], 'items': [{'type': 'key', 'lock': 'red'}, "
                              "{'type': 'spikes', 'w': 2}]}")
                        .value()
                        .level);
        const auto keys = std::ranges::count(made, EntityType::Key, &Entity::type);
        QVERIFY(made.size() == 200 && keys > 70 && keys < 130);
        for (const Entity& one : made) {
            QCOMPARE(one.rect.w, one.rect.h * (one.type == Spikes ? 2 : 1));
            QVERIFY(one.type == Spikes || one.text(Field::Lock) == "red");
        }
        const auto [least, most] =
            std::ranges::minmax(made, {}, [](const Entity& one) { return one.rect.h; });
        QVERIFY(least.rect.h >= 0.5 && least.rect.h < 0.6 && most.rect.h > 1.9 && most.rect.h <= 2);
    }

    void instancesStayPutWhenOthersChange()
    {
        const std::string place = "'origin': [30, 15], 'radius': 12, 'seed': 3, 'count': ";
        const auto ten = centresOf(shards("scatter", place + "10"));
        const auto eleven = centresOf(shards("scatter", place + "11"));
        QVERIFY(std::ranges::equal(ten, std::span{eleven}.first(10)));
        QVERIFY(ten != centresOf(shards("scatter", replaced(place, "3, 'count", "4, 'count") + "10")));

        auto covered =
            centresOf(shards("scatter", place + "10"),
                      "{'id': 'w', 'type': 'wall', 'w': 0.01, 'h': 0.01, 'x': " + formatNumber(ten[4].first) +
                          ", 'y': " + formatNumber(ten[4].second) + "}");
        QVERIFY(covered[4] != ten[4]);
        covered[4] = ten[4];
        QVERIFY(covered == ten);
    }

    void solidsOfTheOtherWorldAreNoObstacle()
    {
        const std::string block =
            "{'id': 'w', 'type': 'wall', 'x': 0, 'y': 0, 'w': 60, 'h': 30, 'world': 'mirror'}";
        const std::string dust = shards("scatter", "'origin': [30, 15], 'radius': 9, 'count': 5");
        QCOMPARE(centresOf(dust, block).size(), 0U);
        QCOMPARE(centresOf(replaced(dust, "'shard'", "'shard', 'world': 'normal'"), block).size(), 5U);
    }

    void groundIsWhatTheSimulationStandsOn()
    {
        for (const TypeSpec& spec : allTypes()) {
            const World world{{{}, {Entity{"one", spec.type}}}};
            QCOMPARE(isGround(spec.type), world.has(trait::kSolid | trait::kLedge));
        }
    }

    void aMirrorReflectsPlacesAndMotion()
    {
        const Level played = expandPatterns(
            levelWith("{'id': 'a', 'pattern': 'mirror', 'of': ['b'], 'origin': [0, 15], 'axis': 'level'}, "
                      "{'id': 'b', 'pattern': 'mirror', 'of': ['lift', 'guard', 'gate', 'lift'], 'origin': "
                      "[30, 0]}",
                      "{'id': 'lift', 'type': 'moving_platform', 'x': 2, 'y': 3, 'w': 3, 'travel': [4, 1]}, "
                      "{'id': 'guard', 'type': 'lantern', 'x': 10, 'y': 9, 'patrol': [0, 4]}, "
                      "{'id': 'gate', 'type': 'locked_door', 'x': 12, 'y': 9, 'group': 'g'}")
                .value()
                .level);
        QCOMPARE(played.entities().size(), 9U);
        QVERIFY((played.find("b#lift")->rect == TileRect{55, 3, 3, 1}));
        QVERIFY((played.find("b#lift")->pair(Field::Travel) == Pair{-4, 1}));
        QVERIFY((played.find("b#guard")->pair(Field::Patrol) == Pair{-4, 0}));
        QCOMPARE(played.find("b#gate")->text(Field::Group), "b#g");
        QVERIFY((played.find("a#b#lift")->rect == TileRect{55, 26, 3, 1}));
        QVERIFY((played.find("a#b#lift")->pair(Field::Travel) == Pair{-4, -1}));
        QVERIFY((played.find("a#b#guard")->pair(Field::Patrol) == Pair{-4, 0}));
    }

    void idsNeverClash()
    {
        const Level level = levelWith(shards("line", "'count': 2, 'origin': [1, 1], 'to': [5, 1]"),
                                      "{'id': 'p#1', 'type': 'key', 'x': 0, 'y': 0}, "
                                      "{'id': 'p##2', 'type': 'key', 'x': 0, 'y': 0}")
                                .value()
                                .level;
        QCOMPARE(expandPatterns(level).entities().size(), 4U);
        QCOMPARE(firstOf(level).back().id, "p###2");
        QCOMPARE(patternBehind(level, "p###2")->id, "p");
        QVERIFY(patternBehind(level, "p#1") == nullptr);
    }

    void anyPatternsSurviveASaveInAnyOrder()
    {
        QVERIFY(holds("the same bytes and the same hash", [](std::uint64_t seed) {
            const Level level = patternedLevel(seed);
            const std::string text = formatLevel(level);
            Level read = parseLevel(text, "a.json").value().level;
            RC_ASSERT(read == level);
            RC_ASSERT(formatLevel(read) == text);
            LevelProperties reversed = read.properties();
            std::ranges::reverse(reversed.patterns);
            applyEdit(read, {.properties = reversed});
            RC_ASSERT(World{read}.hash() == levelHash(level));
            const Clipping pieces{{level.entities().begin(), level.entities().end()}, reversed.patterns};
            RC_ASSERT(parseClipping(formatClipping(pieces)).value() == pieces);
        }));
    }

    void expansionIsPinned() { QCOMPARE(formatHash(takePatternFingerprint()), "c9704b6ed844d3ba"); }

    void theSampleOpensAsWritten()
    {
        std::string text = bytesOf(sourcePath("tests/samples/v1/every-pattern.level.json"));
        const LoadedLevel loaded = parseLevel(text, "a.json").value();
        QVERIFY(loaded.warnings.empty());
        QCOMPARE(formatLevel(loaded.level), text);
        QCOMPARE(formatHash(levelHash(loaded.level)), "a393e35adac5a325");
        const Intent& intent = loaded.level.properties().intent;
        QVERIFY(intent.archetype == Archetype::Puzzle && intent.goals.at(0).name == "discovery");
        QCOMPARE(intent.waivers.at(0).entities.at(0), "steps");

        text = replaced(text, asJson("top step'"), asJson("top step', 'angel': 3"));
        text = replaced(text, asJson("'ledge', 'w': 3"), asJson("'ledge', 'w': 3, 'x': 1"));
        text = replaced(text, asJson("the eye.'"), asJson("the eye.', 'weight': 2"));
        text = replaced(text, asJson("['steps']}"), asJson("['steps'], 'until': 'May'}"));
        const LoadedLevel odd = parseLevel(text, "a.json").value();
        QCOMPARE(odd.warnings.size(), 4U);
        QCOMPARE(formatLevel(odd.level), text);
        QCOMPARE(levelHash(odd.level), levelHash(loaded.level));
    }

    void whatCannotBeMadeIsAWarning()
    {
        const auto warningOf = [](const std::string& patterns, const std::string& entities = {}) {
            const auto warnings = levelWith(patterns, entities).value().warnings;
            return warnings.size() == 1 ? warnings[0].rule + ": " + warnings[0].message : "not one warning";
        };
        QVERIFY_HAS(
            warningOf(shards("cluster", "'count': 999999, 'origin': [9, 9], 'spread': 1, 'minSpacing': 3")),
            "crowded-pattern: pattern `p`: only 1 of 999,999 fit");
        QVERIFY_HAS(
            warningOf(shards("scatter", "'count': 1000000, 'origin': [32768, 32768], 'radius': 16384, "
                                        "'size': 100, 'minSpacing': 16384, 'dropToFloor': true")),
            "only 0 of 1,000,000 fit");
        QVERIFY_HAS(
            warningOf(shards("grid", "'columns': 900, 'rows': 1, 'origin': [1, 1], 'spacing': 16384")),
            "only 2 of 900 fit");
        const std::string mirror = "{'id': 'm', 'pattern': 'mirror', 'origin': [1, 1], 'of': ['m']}";
        QVERIFY_HAS(warningOf(mirror), "broken-mirror: pattern `m` makes nothing");
        QVERIFY_HAS(
            warningOf(replaced(mirror, "['m']", "['a']"), "{'id': 'a', 'type': 'aria', 'x': 0, 'y': 0}"),
            "only one of each actor");
    }

    void badPatternsAreRefusedByName()
    {
        const std::string ring = shards("ring", "'count': 8, 'origin': [20, 6], 'radius': 3");
        const auto with = [&](const char* from, const char* to) {
            return complaintOf(levelWith(replaced(ring, from, to)));
        };
        QVERIFY_HAS(with("ring", "rign"),
                    "pattern `p`: `patterns.pattern` cannot be `rign`; did you mean `ring`?");
        QVERIFY_HAS(with("radius", "raduis"), "did you mean `radius`?");
        QVERIFY_HAS(with("shard", "aria"), "cannot repeat `aria`");
        QVERIFY_HAS(with("8", "2.5"), "must be a whole number");
        QVERIFY_HAS(with("8", "-1"), "outside its limits");
        QVERIFY_HAS(with("[20, 6]", "20"), "must be [x, y]");
        QVERIFY_HAS(with("'p'", "'p#'"), "`#` marks its instances");
        QVERIFY_HAS(complaintOf(levelWith(ring + ',' + ring)), "the id `p` is repeated");
        QVERIFY_HAS(complaintOf(levelWith(ring, "{'id': 'p', 'type': 'key', 'x': 0, 'y': 0}")),
                    "`p` is repeated");
        QVERIFY_HAS(
            complaintOf(levelWith(shards("scatter", "'count': 1, 'origin': [1, 1], 'radius': [5, 2]"))),
            "did you mean [2, 5]?");
        QVERIFY_HAS(faultOfPatterns(std::vector{Pattern{.id = "p", .items = {Entity{}}, .count = -1}}, {}),
                    "count");
    }

    void limitsAreRefusedBeforeAnythingIsMade()
    {
        const char* limit = "past the limit of 1,000,000 entities";
        const std::string key = "{'id': 'm0', 'type': 'key', 'x': 0, 'y': 0}";
        const std::string round = "'origin': [9, 9], 'radius': 3, 'count': ";
        QVERIFY_HAS(complaintOf(levelWith(shards("ring", round + "1e300"))), limit);
        QVERIFY_HAS(complaintOf(levelWith(shards("ring", round + "1000000"), key)), limit);
        QVERIFY_HAS(complaintOf(levelWith(shards("grid", "'columns': 1e6, 'rows': 1e6, 'origin': [1, 1]"))),
                    limit);

        // Each mirrors all before it, which doubles the level a hundred times.
        std::string mirrors;
        std::string sources = "'m0'";
        for (int index = 1; index <= 100; ++index) {
            const std::string id = "'m" + std::to_string(index) + "'";
            mirrors.append("{'pattern': 'mirror', 'origin': [9, 9], 'id': ").append(id);
            mirrors.append(", 'of': [").append(sources).append("]},");
            sources.append(",").append(id);
        }
        QVERIFY_HAS(complaintOf(levelWith(mirrors, key)), limit);
        QVERIFY_HAS(complaintOf(levelWith(replaced(shards("ring", round + "500000"), "'shard'",
                                                   "'sign', 'text': '" + std::string(1000, 'a') + "'"))),
                    "256 MB of text");
    }

    void theLimitIsRefusedAtThePatternBeforeAnyEntityIsRead()
    {
        const auto complaintAbout = [](const std::string& count) {
            const std::string ring = shards("ring", "'origin': [9, 9], 'radius': 3, 'count': " + count);
            return complaintOf(parseLevel(asJson("{'format': 'weaver-level', 'version': 1, 'size': [9, 9], "
                                                 "'entities': ['no entity', 'nor this',],\n"
                                                 "'Patterns': [ /* ] */ " +
                                                 ring + ",]}"),
                                          "a.json"));
        };
        QVERIFY_HAS(complaintAbout("999999"), "a.json:2:23: pattern `p` takes the level past the limit");
        QVERIFY_HAS(complaintAbout("999998"), "a.json:1:");
        const std::string half = shards("ring", "'origin': [9, 9], 'radius': 3, 'count': 600000");
        QVERIFY_HAS(complaintOf(levelWith(half + "," + half)), "the id `p` is repeated");
    }
};

QTEST_APPLESS_MAIN(PatternsTest)
#include "PatternsTest.moc"
