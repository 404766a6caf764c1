#pragma once

#include "editor/exchange/mapping/Choices.h"

// From cells and objects to entities. All these throw a Refusal at a limit.

namespace weaver::exchange {

/// What a line becomes, in tiles.
constexpr double kLineThickness = 0.25;

/// The cells as rectangles that do not overlap, merged as a diagram's are. They have no ids yet.
/// `choices` is by kind.
std::vector<Entity> piecesOfCells(const SourceLevel& level, std::span<const Choice> choices);

/// The object as an entity of the chosen type, with the properties that suit that type as its fields.
/// Its id is a wish: it may be empty or taken.
Entity pieceOfObject(const SourceObject& object, const Choice& choice, Losses& losses);

/// The object's polygon or line as rectangles: a slope gets a step for each tile. Empty if that would take
/// more than what is left of `work`.
std::vector<TileRect> stepsOf(const SourceObject& object, bool isClosed, std::int64_t& work);

/// Turns references into channels, locks, patrols and travel. Both lists are by object, and one that is
/// dropped has no piece. A guessed door that nothing opens is dropped here.
void linkPieces(const SourceLevel& level, std::span<const Choice* const> choices,
                std::vector<std::optional<Entity>>& pieces, Losses& losses);

} // namespace weaver::exchange
