#include "editor/diff/Review.h"
#include "shared/level/Rename.h"
#include "tests/editor/proof/Diagrams.h"
#include "tests/editor/proof/Fixtures.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Shipped.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;
using Texts = std::vector<std::string>;

namespace {

Level parsed(const std::string& members)
{
    return parseLevel(R"({"format": "weaver-level", "version": 1, "name": "Test", )" + members + "}",
                      "test.json")
        .value()
        .level;
}

/// A line for each difference.
std::string wordsOf(const Level& before, const Level& after)
{
    std::string words;
    for (const Difference& one : diffLevels(&before, &after).differences)
        words.append(nameOf(one.kind)).append(" ").append(one.describe()).append("\n");
    return words;
}

Review reviewOf(const Level& before, const Level& after)
{
    LevelVersion old;
    LevelVersion fresh;
    old.setLevel(before);
    fresh.setLevel(after);
    Review review{old, fresh};
    review.assessEach(std::nullopt, {});
    review.crossCheck(std::nullopt, {});
    return review;
}

Comparison rowOf(const Review& review, std::string_view name)
{
    const std::vector<Comparison> rows = review.comparisons();
    return *std::ranges::find(rows, name, &Comparison::name);
}

bool mentions(const Review& review, std::string_view title)
{
    return std::ranges::count(review.consequences(), title, &Consequence::title) == 1;
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void saysHowEachPieceChanged()
    {
        const Level before = parsed(R"("size": [30, 17], "entities": [
            {"id": "floor", "type": "platform", "x": 2, "y": 10, "w": 8},
            {"id": "pad", "type": "plate", "x": 4, "y": 9, "channel": "a"},
            {"id": "coin", "type": "shard", "x": 20, "y": 5}])");
        const Level after = parsed(R"("size": [30, 17], "entities": [
            {"id": "floor", "type": "ledge", "x": 0, "y": 10, "w": 10},
            {"id": "pad", "type": "plate", "x": 6, "y": 8, "channel": "b", "latch": true},
            {"id": "gate", "type": "door", "x": 9, "y": 7, "h": 3, "channel": "b"}])");
        QCOMPARE(
            wordsOf(before, after),
            std::string{"changed ledge `floor`: type from platform to ledge; resized from 8 × 1 to 10 × 1\n"
                        "changed plate `pad`: moved 2 tiles right and 1 tile up; channel from `a` to `b`; "
                        "latch turned on\n"
                        "added door `gate`: at 9, 7; 1 × 3; channel `b`\n"
                        "removed shard `coin`: at 20, 5\n"});
        const LevelDiff diff = diffLevels(&before, &after);
        QCOMPARE(diff.idsOf(Difference::Kind::Changed), (Texts{"floor", "pad"}));
        QCOMPARE(diff.summary(), std::string{"1 piece added, 1 removed, 2 changed"});
        QCOMPARE(diffLevels(nullptr, &after).idsOf(Difference::Kind::Added), (Texts{"floor", "gate", "pad"}));
        QCOMPARE(diffLevels(&after, nullptr).idsOf(Difference::Kind::Removed).size(), 3U);
    }

    void saysWhatChangedBesidesPieces()
    {
        const Level before = parsed(R"("size": [30, 17], "entities": [],
            "rooms": [{"name": "Hall", "needs": {"swap": 1}}],
            "patterns": [{"id": "halo", "pattern": "ring", "item": {"type": "shard"}, "count": 4, "origin": [9, 9], "radius": 3}])");
        const Level after = parsed(R"("size": [40, 17], "entities": [],
            "rules": {"hearts": 3, "actors": {"aria": {"run": 9}}},
            "rooms": [{"name": "Great Hall", "needs": {"swap": 2}}],
            "patterns": [{"id": "halo", "pattern": "ring", "item": {"type": "shard"}, "count": 6, "origin": [9, 9], "radius": 3}])");
        QCOMPARE(wordsOf(before, after),
                 std::string{"changed pattern `halo`: count from 4 to 6; makes 6 pieces instead of 4\n"
                             "changed room `Great Hall`: renamed from `Hall`; swaps needed from 1 to 2\n"
                             "changed figure aria.run: from 7.5 to 9 tiles/s\n"
                             "changed the level: resized from 30 × 17 to 40 × 17\n"
                             "changed the rules: hearts from 5 to 3\n"});
    }

    void layoutAndStatedDefaultsAreNoChange()
    {
        QCOMPARE(
            wordsOf(
                parsed(R"("size": [30, 17], "entities": [{"id": "a", "type": "plate", "x": 4, "y": 9}])"),
                parsed(
                    R"("entities": [{"y": 9.0, "x": 4, "w": 1, "latch": false, "type": "plate", "id": "a"}],
                                   "size": [30, 17], "rules": {"hearts": 5})")),
            std::string{});
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Level level = randomLevel(seed);
            QCOMPARE(wordsOf(level, parseLevel(formatLevel(level), "a.json").value().level), std::string{});
        }
    }

    void aRenameIsOneChangeWhateverRefersToIt()
    {
        const Level before = shippedLevel("levels/echoes/let-go.level.json");
        for (const Entity& piece : before.entities()) {
            Level after = before;
            applyEdit(after, renamePiece(before, piece.id, "new name").value().edit);
            const LevelDiff diff = diffLevels(&before, &after);
            QVERIFY2(diff.differences.size() == 1, wordsOf(before, after).c_str());
            QCOMPARE(diff.differences[0].oldId, piece.id);
            QCOMPARE(diff.idsOf(Difference::Kind::Changed), Texts{"new name"});
        }
    }

    void aPieceThatMovesInADiagramIsTheSamePiece()
    {
        QCOMPARE(wordsOf(drawn("#@.a...A.>#\n###########"), drawn("#@...a.A.>#\n###########")),
                 std::string{"changed plate at 5, 0: moved 2 tiles right\n"});
    }

    void anyDifferenceInPlayIsListed()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Level before = randomLevel(seed);
            const Level after = randomLevel(seed + 1);
            const LevelDiff diff = diffLevels(&before, &after);
            for (const Entity& piece : after.entities()) {
                const Entity* was = before.find(piece.id);
                const bool listed = std::ranges::count(diff.differences, piece.id, &Difference::id) > 0;
                QVERIFY(listed ||
                        (was != nullptr && was->type == piece.type && was->rect.box() == piece.rect.box()));
            }
            QCOMPARE(before.entities().size() + diff.idsOf(Difference::Kind::Added).size(),
                     after.entities().size() + diff.idsOf(Difference::Kind::Removed).size());
        }
    }

    void comparesTheVerdictAndTheSlack()
    {
        const Review tighter = reviewOf(gapOf(4).build(), gapOf(7.5).build());
        QVERIFY(rowOf(tighter, "Verdict").trend == Trend::Same);
        QVERIFY(rowOf(tighter, "Slack").trend == Trend::Worse);
        QVERIFY(rowOf(tighter, "Slack").after.starts_with("under the bar"));

        const Review broken = reviewOf(gapOf(4).build(), gapOf(12).build());
        QCOMPARE(rowOf(broken, "Verdict").after, std::string{"unsolvable"});
        QCOMPARE(broken.consequences().at(0).title, std::string{"unsolvable"});
    }

    void namesNewTrapsAndCheese()
    {
        const Level safe = drawn("###############\n#>.....[.@$..*#\n###############");
        const Level trapped = drawn("###############\n#>.....[.@$[.*#\n###############");
        QVERIFY(mentions(reviewOf(safe, trapped), "new trap"));
        QVERIFY(mentions(reviewOf(trapped, safe), "trap no longer found"));

        const Review opened =
            reviewOf(withNeeds(drawn("################\n#@&..a.....A..>#\n################"), {.swaps = 1}),
                     withNeeds(drawn("################\n#@&..a........>#\n################"), {.swaps = 1}));
        QVERIFY(rowOf(opened, "Cheese").trend == Trend::Worse);
        QVERIFY(mentions(opened, "new cheese"));
    }

    void anEditBesideTheRouteChangesNoFigure()
    {
        const Review review = reviewOf(gapOf(4).build(), gapOf(4).add(Ledge, {3, 7, 3, 1}).build());
        for (const Comparison& row : review.comparisons())
            QCOMPARE(row.before, row.after);
    }
};

QTEST_APPLESS_MAIN(DiffTest)
#include "DiffTest.moc"
