#include "editor/check/Check.h"

#include "editor/audit/Ledger.h"
#include "editor/proof/BlockerWords.h"
#include "editor/proof/StartWords.h"
#include "shared/core/StableSort.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

namespace weaver {
namespace {

constexpr std::string_view kHowToProve = "keep a replay that wins it, or waive `unproved` with a reason";

/// Gives the finding a replay, and the place where an actor's feet are when it shows.
Finding shown(Finding finding, Point feet, const Replay& replay)
{
    finding.place = Box::standingAt(feet, kUnitsPerTile, kUnitsPerTile);
    finding.replay = std::make_shared<const Replay>(replay);
    return finding;
}

/// Puts the finding at the first entity that it concerns.
Finding placed(Finding finding, const World& world)
{
    const PieceIndex chief =
        finding.entities.empty() ? kNoPiece : world.pieceWithId(finding.entities.front());
    if (chief != kNoPiece)
        finding.place = world.piece(chief).box;
    return finding;
}

/// Puts the finding where the verdict says that the level goes wrong, if it says so.
Finding explained(Finding finding, const Proof& proof)
{
    finding.proof = std::make_shared<const Proof>(proof);
    if (proof.blocker && !proof.blocker->entities.empty())
        finding.place = areaOf(*proof.blocker);
    return proof.furthest ? shown(std::move(finding), proof.furthest->place, proof.furthest->replay)
                          : finding;
}

Finding unprovedLevel(const World& world, const Proof& proof)
{
    Finding finding = makeFinding(kUnprovedRule, fmt::format("the level is not proved to be winnable: {}; {}",
                                                             proof.reason, kHowToProve));
    if (const auto goal = std::ranges::find(world.level().entities(), EntityType::Goal, &Entity::type);
        goal != world.level().entities().end())
        finding.entities = {goal->id};
    for (const Room& room : world.level().properties().rooms)
        if (isWholeLevel(room) && finding.room.empty())
            finding.room = room.name;
    return explained(placed(std::move(finding), world), proof);
}

Finding unwonRoom(const World& world, const UnwonRoom& unwon)
{
    const Room& room = unwon.room;
    const std::optional<Proof>& proof = unwon.proof;
    const std::string why = proof ? fmt::format("{}; {}", proof->reason, kHowToProve)
                            : startFaultOf(world, room)
                                ? "its `start` does not fit the level; mend it, fill it again or clear it"
                                : "it needs a name of its own, and ends that the level has";
    Finding finding =
        proof && proof->verdict == Verdict::Unsolvable
            ? makeFinding("unsolvable",
                          fmt::format("room `{}` cannot be won from its start: {}", room.name, proof->reason),
                          proof->entities)
            : makeFinding(kUnprovedRule,
                          fmt::format("room `{}` is not proved to be winnable: {}", room.name, why));
    finding.room = room.name;
    if (world.level().find(room.from) != nullptr)
        finding.entities.push_back(room.from);
    finding = placed(std::move(finding), world);
    return proof ? explained(std::move(finding), *proof) : finding;
}

Finding unmetStart(const World& world, const UnmetStart& unmet)
{
    const Room& room = unmet.room;
    const std::string fault =
        unmet.lacking.empty()
            ? fmt::format(
                  "no known win of the level enters room `{}`, so nothing shows that a player can have "
                  "its start ({})",
                  room.name, describeStart(world, room))
            : fmt::format(
                  "the start of room `{}` counts on {}, but no known win of the level enters the room so",
                  room.name, describePieces(world, unmet.lacking));
    Finding finding = makeFinding("unmet-start", fault + "; mend the start, or keep a win that shows it");
    finding.room = room.name;
    if (world.level().find(room.from) != nullptr)
        finding.entities.push_back(room.from);
    for (const PieceIndex piece : unmet.lacking)
        finding.entities.push_back(world.entity(piece).id);
    return placed(std::move(finding), world);
}

Finding findingOfTrap(const Trap& trap)
{
    Finding finding = makeFinding("trap", trap.message, trap.entities);
    finding.room = trap.room;
    return shown(std::move(finding), trap.place, trap.replay);
}

Finding findingOfHit(const CheeseHit& hit)
{
    Finding finding = makeFinding(hit.fair ? "cheese" : "trick", hit.message, hit.entities);
    // One that the budget left unmeasured may be cheese, so it stays a warning.
    if (!hit.fair && hit.narrowest)
        finding.severity = Severity::Note;
    finding.room = hit.room;
    finding.without = hit.without;
    return shown(std::move(finding), hit.place, hit.replay);
}

void addEvidence(CheckReport& report, const World& world, const Level& written, const Evidence& evidence)
{
    Ledger ledger{written, report};
    if (evidence.proof && evidence.proof->verdict == Verdict::Unknown)
        ledger.add(unprovedLevel(world, *evidence.proof));
    if (evidence.proof && evidence.proof->verdict == Verdict::Unsolvable)
        ledger.add(explained(
            placed(makeFinding("unsolvable", evidence.proof->reason, evidence.proof->entities), world),
            *evidence.proof));
    if (evidence.unwonRooms)
        for (const UnwonRoom& unwon : *evidence.unwonRooms)
            ledger.add(unwonRoom(world, unwon));
    if (evidence.unmetStarts)
        for (const UnmetStart& unmet : *evidence.unmetStarts)
            ledger.add(unmetStart(world, unmet));
    if (const auto& cheese = evidence.cheese) {
        for (const CheeseHit& hit : cheese->hits)
            ledger.add(findingOfHit(hit));
        if (cheese->needsCutShort > 0)
            report.cutShort.push_back({"cheese", cheese->describeCutShort()});
    }
    if (const auto& traps = evidence.traps) {
        for (const Trap& trap : traps->traps)
            ledger.add(findingOfTrap(trap));
        if (traps->cutShort)
            report.cutShort.push_back({"traps", "the budget cut short the search for traps"});
    }
    if (const auto& slack = evidence.slack) {
        if (slack->isMeasured() && !slack->passes())
            ledger.add(shown(makeFinding(slack->verdict == SlackVerdict::TooTight ? "slack" : "no-kind-route",
                                         slack->reason),
                             slack->decisions[*slack->narrowest].place, *slack->route));
        if (slack->cutShort)
            report.cutShort.push_back({"slack", "the budget cut short the search for an easier route"});
    }
    ledger.close(evidence.traps ? Stage::Traps : Stage::Other);
}

} // namespace

CheckReport reportOf(CheckReport inspected, const World& world, const CheckSources& sources,
                     const Evidence& evidence)
{
    CheckReport report = std::move(inspected);
    report.addWarnings(sources.warnings);
    report.proof = evidence.proof;
    // Where the audit says why there is no win, the searches have nothing to add.
    if (const Finding* cause = whyThereIsNoWin(report)) {
        if (!report.proof || report.proof->verdict == Verdict::Unknown)
            report.proof =
                cause->proof ? *cause->proof : Proof{Verdict::Unsolvable, cause->message, cause->entities};
    } else {
        addEvidence(report, world, sources.written != nullptr ? *sources.written : world.level(), evidence);
    }
    stableSort(report.findings, [](const Finding& one, const Finding& other) {
        return std::pair{one.severity, gradeOf(other)} < std::pair{other.severity, gradeOf(one)};
    });
    return report;
}

CheckReport checkLevel(const World& world, const CheckSources& sources, const Effort& effort)
{
    Inspection inspection = inspectLevel(world, sources);
    Evidence evidence;
    if (whyThereIsNoWin(inspection.report) == nullptr)
        gatherEvidence(world, sources, effort, evidence);
    return reportOf(std::move(inspection.report), world, sources, evidence);
}

} // namespace weaver
