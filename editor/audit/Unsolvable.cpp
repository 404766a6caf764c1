#include "editor/audit/AuditRules.h"

namespace weaver {

void auditUnsolvable(Survey& survey, const Proof& proof)
{
    if (proof.verdict != Verdict::Unsolvable)
        return;
    Finding finding{"unsolvable", Severity::Error, proof.reason, proof.entities};
    const World& world = survey.world();
    if (const PieceIndex chief = proof.entities.empty() ? kNoPiece : world.pieceWithId(proof.entities[0]);
        chief != kNoPiece)
        finding.place = world.piece(chief).box;
    survey.report(std::move(finding));
}

} // namespace weaver
