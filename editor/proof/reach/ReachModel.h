#pragma once

#include "editor/proof/problem/SearchProblem.h"
#include "editor/proof/reach/ConfigSpace.h"

namespace weaver::proof {

/// The static part of the reach analysis: each actor's ConfigSpace, and the pieces listed by what they do.
/// It is built once for a problem, which must outlive it.
class ReachModel {
public:
    /// None if the budget runs out, or the level is too large.
    static std::optional<ReachModel> make(const SearchProblem& problem, Budget& budget,
                                          CapabilityTable capabilities = capabilityOf,
                                          Precision precision = Precision::Coarse);

    const SearchProblem& problem() const { return *m_problem; }
    const World& world() const { return m_problem->world(); }
    /// The actor must be in the level.
    const ConfigSpace& space(Actor actor) const { return *m_spaces[indexOf(actor)]; }

    bool isFine() const { return m_precision == Precision::Fine; }
    Capability capability(const Piece& piece) const { return m_capabilities(piece.type); }
    /// Whether the capability of every piece is known. If not, the spaces can guide a search but prove
    /// nothing.
    bool knowsEveryPiece() const { return m_knowsEveryPiece; }

    /// Whether the problem starts with a lantern away from its home. It may then be outside its zone, and
    /// hurt an actor anywhere.
    bool hasStrayLantern() const { return m_hasStrayLantern; }

    std::span<const PieceIndex> goals() const { return m_goals; }
    std::span<const PieceIndex> checkpoints() const { return m_checkpoints; }
    std::span<const PieceIndex> plates() const { return m_plates; }
    std::span<const PieceIndex> shrines() const { return m_shrines; }
    /// The doors of that row of Wiring::channels.
    std::span<const PieceIndex> doorsOf(std::size_t channel) const { return m_doors[channel]; }

    /// A bit for each actor that can win at that goal. If it `isForAll`, all of them must be there.
    std::uint8_t winnersAt(PieceIndex goal) const;
    bool isForAll(PieceIndex goal) const;

    /// Where the actor's feet may be after one tick's move of its own from that plate.
    Box stepOff(PieceIndex plate, Actor actor) const;
    /// Whether the actor could step off this plate and be in a door of its channel before that shuts, if a
    /// ghost may also carry it up to `carried` each way.
    bool isBesideItsDoor(PieceIndex plate, Actor actor, Point carried = {}) const;

private:
    ReachModel(const SearchProblem& problem, CapabilityTable capabilities, Precision precision)
        : m_problem(&problem), m_capabilities(capabilities), m_precision(precision)
    {
    }

    const SearchProblem* m_problem;
    CapabilityTable m_capabilities;
    Precision m_precision;
    bool m_knowsEveryPiece = true;
    bool m_hasStrayLantern = false;
    std::array<std::optional<ConfigSpace>, kActorCount> m_spaces;
    std::vector<PieceIndex> m_goals;
    std::vector<PieceIndex> m_checkpoints;
    std::vector<PieceIndex> m_plates;
    std::vector<PieceIndex> m_shrines;
    std::vector<std::vector<PieceIndex>> m_doors;
};

} // namespace weaver::proof
