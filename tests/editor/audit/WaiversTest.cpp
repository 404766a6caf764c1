#include "editor/audit/RuleBook.h"
#include "tests/editor/audit/Audited.h"
#include "tests/support/Checks.h"
#include "tests/support/Paths.h"
#include "tests/support/Shipped.h"

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

LevelBuilder room()
{
    return walledFloor().add(Aria, {2, 9}).add(Goal, {27, 9});
}

Audited waiving(Audited level, const std::vector<Waiver>& waivers)
{
    return level.change([&](auto& whole) { whole.intent.waivers = waivers; });
}

LevelBuilder twoFloatingSigns()
{
    return room().add(Sign, {9, 7}, "one").add(Sign, {12, 7}, "two");
}

} // namespace

class WaiversTest : public QObject {
    Q_OBJECT

private slots:
    void aWaiverCoversTheLevelOrTheEntitiesThatItNames()
    {
        const AuditReport whole = waiving(twoFloatingSigns(), {{"floating", "They hang."}}).report();
        QCOMPARE(Audited::textOf(whole), "");
        QCOMPARE(whole.waived.size(), 2U);
        QCOMPARE(whole.waived[1].reason, "They hang.");

        const AuditReport one = waiving(twoFloatingSigns(), {{"floating", "It hangs.", {"two"}}}).report();
        QCOMPARE(Audited::textOf(one), "warning floating: sign `one` floats 2 tiles above the floor\n");
        QCOMPARE(one.waived.at(0).finding.entities.at(0), "two");
    }

    void aFamilyCoversItsRulesAndNoOthers()
    {
        const LevelBuilder level = twoFloatingSigns().add(Shard, {20, 1}).add(Wall, {25, 0, 1, 10});
        const AuditReport report = waiving(level, {{"reach", "A showroom."}}).searchedReport();
        QCOMPARE(report.waived.size(), 2U);
        QCOMPARE(report.waived[0].finding.rule, "sealed-goal");
        QCOMPARE(Audited::textOf(report), said(twoFloatingSigns()));
    }

    void aWaiverMayNameAPatternOrAnInstance()
    {
        Audited level = room();
        level.change([](auto& whole) {
            whole.patterns = {{.id = "row",
                               .kind = PatternKind::Line,
                               .items = {{.type = Sign}},
                               .count = 3,
                               .origin = {8, 7},
                               .to = {16, 7}}};
        });
        QCOMPARE(waiving(level, {{"floating", "They hang.", {"row"}}}).said(), "");
        QVERIFY_HAS(waiving(level, {{"floating", "It hangs.", {"row#1"}}}).said(),
                    "sign at 11.5, 6.5 floats 2.5 tiles above the floor (and 1 more");
        const Audited idle = waiving(level, {{"floating", "They hang."}, {"density", "Gone."}});
        QCOMPARE(idle.fixed("idle-waiver").level(), waiving(level, {{"floating", "They hang."}}).level());
    }

    void aWaiverThatDoesNothingIsANote()
    {
        QCOMPARE(waiving(room(), {{"floating", "Gone."}}).said(),
                 "note idle-waiver: the waiver of `floating` matches no finding\n");
        QVERIFY_HAS(waiving(twoFloatingSigns(), {{"floating", "Gone.", {"three"}}}).said(),
                    "matches no finding");
        QVERIFY_HAS(waiving(room(), {{"flaoting", "A slip."}}).said(),
                    "names no rule; did you mean `floating`?");
        const Audited silent = waiving(twoFloatingSigns(), {{"floating", " "}});
        QVERIFY_HAS(silent.said(), "gives no reason");
        QVERIFY(silent.report().waived.empty());
    }

    void aLevelThatCannotBePlayedCannotBeWaivedIntoAPass()
    {
        for (const auto& [rule, level] : {std::pair{"no-actor", walledFloor().add(Goal, {9, 9})},
                                          std::pair{"no-goal", walledFloor().add(Aria, {9, 9})},
                                          std::pair{"buried-actor", room().add(Platform, {2, 9})}}) {
            const std::string text = waiving(level, {{rule, "Please."}}).said();
            QVERIFY_HAS(text, std::string{"error "} + rule);
            QVERIFY_HAS(text, "that error has to be mended");
        }
    }

    void aTrapMayBeIntended()
    {
        LevelBuilder pit{30, 17};
        pit.add(Wall, {0, 0, 1, 17}).add(Wall, {29, 0, 1, 17}).add(Platform, {1, 8, 10, 9});
        pit.add(Platform, {14, 8, 15, 9}).add(Platform, {11, 16, 3, 1}).add(Aria, {2, 7}).add(Goal, {25, 7});
        const std::vector<Waiver> intended{{"trap", "An oubliette."}};
        const AuditReport report = waiving(pit, intended).searchedReport();
        QCOMPARE(Audited::textOf(report), "");
        QCOMPARE(report.waived.at(0).finding.rule, "trap");

        // Only the solver shows that a key down there is no use.
        pit.add(Key, {12, 15}).add(LockedDoor, {20, 0, 1, 8});
        const AuditReport lost = waiving(pit, {{"reach", "A showroom."}}).searchedReport();
        QCOMPARE(Audited::textOf(lost), "");
        QCOMPARE(lost.waived.at(0).finding.rule, "unsolvable");

        // It is idle only once the search has run.
        QCOMPARE(waiving(room(), intended).said(), "");
        QVERIFY_HAS(Audited::textOf(waiving(room(), intended).searchedReport()), "note idle-waiver");
    }

    void theManualNamesEveryRule()
    {
        const std::string manual =
            bytesOf(sourcePath("docs/auditing.md")) + bytesOf(sourcePath("docs/checking.md"));
        for (const AuditRule& rule : allAuditRules())
            QVERIFY_HAS(manual, '`' + std::string{rule.name} + '`');
    }

    void aShippedLevelIsCleanAndStatesItsIntent_data()
    {
        QTest::addColumn<std::string>("path");
        int count = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{sourcePath("levels")}) {
            if (!entry.path().string().ends_with(".level.json"))
                continue;
            QTest::newRow(entry.path().filename().c_str()) << entry.path().string();
            ++count;
        }
        QVERIFY(count >= 4);
    }

    void aShippedLevelIsCleanAndStatesItsIntent()
    {
        QFETCH(const std::string, path);
        const LoadedLevel loaded = parseLevel(bytesOf(path), path).value();
        QVERIFY(loaded.warnings.empty());
        Audited level = loaded.level;
        for (const std::filesystem::path& replay : shippedReplaysOf(path))
            level.keep(shippedReplay(replay));
        QCOMPARE(level.said("open-boundary"), "");
        AuditReport report = level.searchedReport();
        std::erase_if(report.findings, [](const Finding& finding) {
            return finding.severity == Severity::Note && finding.rule != "idle-waiver";
        });
        QCOMPARE(Audited::textOf(report), "");

        const Intent& intent = loaded.level.properties().intent;
        QVERIFY(!intent.rationale.empty());
        QVERIFY(!intent.goals.empty());
        for (const AestheticGoal& goal : intent.goals)
            QVERIFY(!goal.name.empty() && !goal.how.empty());
    }
};

QTEST_APPLESS_MAIN(WaiversTest)
#include "WaiversTest.moc"
