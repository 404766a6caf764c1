#pragma once

#include "editor/audit/Audit.h"
#include "editor/audit/Ledger.h"
#include "editor/proof/Reach.h"

namespace weaver {

/// What a rule works with: the level, what several rules need to know of it, and a limit on its work.
class Survey {
public:
    /// Keeps references to its arguments, which must outlive it.
    Survey(const World& world, const AuditSources& sources, AuditReport& report);

    const World& world() const { return m_world; }
    const Level& written() const
    {
        return m_sources.written != nullptr ? *m_sources.written : m_world.level();
    }
    std::span<const StoredReplay> replays() const { return m_sources.replays; }
    bool holdsTheLight() const { return m_world.pieceOf(Actor::Light) != kNoPiece; }

    const std::stop_token& stop() const { return m_sources.stop; }

    /// The reach analysis, which is made once. It is incomplete if the level is too large for its budget.
    const Reach& tryReach();
    /// The same, for a rule that cannot do without it: if it is incomplete, the rule counts as cut short.
    const Reach& reach();
    /// The same analysis of the level as it would be after that edit. None if it gives no answer.
    std::optional<Reach> reachIf(LevelEdit edit);
    /// Runs the solver with the quick budget.
    Proof solveQuickly() const { return solve(m_world, kQuickSearchBudget, m_sources.stop); }
    /// The stored wins that still win, by the names of their rooms. Those of the whole level are under "".
    const std::map<std::string, std::vector<const StoredReplay*>>& wins();

    /// Counts work against the rule's limit, which grows with the level. Returns whether the rule may go on.
    bool spend(std::int64_t work);

    /// Calls `visit(piece, index)` for each piece that overlaps `area`, a moving platform anywhere on its
    /// way, in no particular order. Each counts as work.
    template <class Visit>
    void forEachIn(const Box& area, Visit visit)
    {
        m_world.spatialIndex().forEachIn(area, [&](PieceIndex index) {
            --m_workLeft;
            visit(m_world.piece(index), index);
        });
    }

    /// Calls `visit(piece, index)` for each piece, in the order of their ids, until the work runs out.
    template <class Visit>
    void forEachPiece(Visit visit)
    {
        for (PieceIndex index = 0; index < m_world.pieces().size() && spend(1); ++index)
            visit(m_world.piece(index), index);
    }

    /// "plate `p1`", or "plate at 14, 14".
    std::string nameOf(PieceIndex index) const;
    const std::string& idOf(PieceIndex index) const { return m_world.entity(index).id; }

    /// A finding that names no rule gets the name and the severity of the rule that is running, or the
    /// `milder` severity if that is given.
    void report(Finding finding, std::optional<Severity> milder = std::nullopt);
    /// Whether that rule has found anything that is not waived.
    bool hasFound(std::string_view rule) const;

    void run(const AuditRule& rule);
    /// Adds the notes about what was cut short and about idle waivers, and sorts the report.
    void finish(Stage stage);

private:
    Reach analyse(const World& world) const;

    const World& m_world;
    const AuditSources& m_sources;
    const AuditReport& m_report;
    Ledger m_ledger;
    std::optional<Reach> m_reach;
    std::optional<std::map<std::string, std::vector<const StoredReplay*>>> m_wins;
    const AuditRule* m_rule = nullptr;
    std::int64_t m_workLeft = 0;
    bool m_ruleCutShort = false;
    std::vector<std::string_view> m_cutShort;
};

} // namespace weaver
