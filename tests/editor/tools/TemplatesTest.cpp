#include "editor/model/Templates.h"

#include "editor/check/Check.h"
#include "editor/tools/Hand.h"
#include "editor/tools/Tool.h"
#include "editor/tools/Words.h"
#include "shared/core/Region.h"
#include "tests/support/LevelBuilder.h"

#include <QTest>

using namespace weaver;
using enum EntityType;

namespace {

const LevelTemplate& currentTemplate()
{
    QFETCH(std::size_t, index);
    return levelTemplates()[index];
}

void addEachTemplate(std::size_t first)
{
    QTest::addColumn<std::size_t>("index");
    for (std::size_t index = first; index < levelTemplates().size(); ++index)
        QTest::newRow(std::string{levelTemplates()[index].name}.c_str()) << index;
}

/// A walled floor, with the actors that the room asks for.
Level hallFor(const LevelTemplate& room)
{
    test::LevelBuilder hall{12, 17};
    hall.add(Platform, {0, 15, 12, 2}).add(Wall, {0, 0, 1, 15}).add(Wall, {11, 0, 1, 15}).add(Goal, {9, 14});
    if (room.needs == "the light")
        return hall.add(Light, {2, 14}).rules({.hearts = std::nullopt, .mirrorWorld = false}).build();
    if (room.needs == "two actors")
        hall.add(Shadow, {3, 14});
    return hall.add(Aria, {2, 14}).build();
}

void insertRoom(Document& document, const LevelTemplate& room)
{
    Hand hand{document};
    const Pointer at{{6, 14}};
    hand.begin(Tool{ToolKind::Place, stampOf(room)}.begin(document, {}, at), at);
    hand.release(at);
}

/// Whether the air round the first actor is shut in by rock on every side but below.
bool isClosedAbove(const Level& level)
{
    std::vector<Box> rock;
    Point inside;
    for (const Entity& piece : level.entities())
        if (piece.type == Platform || piece.type == Wall)
            rock.push_back(piece.rect.box());
        else if (specOf(piece.type).isActor)
            inside = piece.rect.box().centre();
    Box around = level.properties().bounds().grown(kUnitsPerTile);
    around.bottom -= kUnitsPerTile;
    return (Region{around} - Region{rock}).partAt(inside).bounds().top > 0;
}

} // namespace

class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void isSolvedAndPassesTheAudit_data() { addEachTemplate(0); }

    void isSolvedAndPassesTheAudit()
    {
        const World world{currentTemplate().level()};
        const Proof proof = solve(world);
        QVERIFY2(proof.verdict == Verdict::Solved, proof.reason.c_str());
        QStringList findings;
        for (const Finding& finding : checkLevel(world).findings)
            if (finding.severity != Severity::Note)
                findings << qtText(finding.rule + ": " + finding.message);
        QVERIFY2(findings.isEmpty(), qPrintable(findings.join('\n')));
    }

    void isSolvedAsARoom_data() { addEachTemplate(1); }

    void isSolvedAsARoom()
    {
        Document document{hallFor(currentTemplate())};
        insertRoom(document, currentTemplate());
        QCOMPARE(document.level().properties().width, 40);
        const Proof proof = solve(World{document.level()});
        QVERIFY2(proof.verdict == Verdict::Solved, proof.reason.c_str());
    }

    void leavesACaveItsRoof_data() { addEachTemplate(1); }

    void leavesACaveItsRoof()
    {
        // A high roof, a low one that meets another piece at the cut, and a thin one with sky above it.
        for (const std::vector<TileRect>& roof :
             {std::vector<TileRect>{{0, 0, 12, 1}}, {{0, 0, 6, 11}, {6, 0, 6, 10}}, {{0, 9, 12, 1}}}) {
            Document document{hallFor(currentTemplate())};
            for (const TileRect& rect : roof)
                document.apply("Roof", {.put = {{document.level().newId(Platform), Platform, rect}}});
            insertRoom(document, currentTemplate());
            QCOMPARE(document.level().properties().width, currentTemplate().name == "Stairs" ? 42 : 40);
            QVERIFY(isClosedAbove(document.level()));
            const Proof proof = solve(World{document.level()});
            QVERIFY2(proof.verdict == Verdict::Solved, proof.reason.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "TemplatesTest.moc"
