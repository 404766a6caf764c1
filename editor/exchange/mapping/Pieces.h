#pragma once

#include "editor/exchange/mapping/Choices.h"

// From cells and objects to entities. All these throw a Refusal at a limit.

namespace weaver::exchange {

/// What a line becomes, in tiles.
constexpr double kLineThickness = 0.25;

/// Decides which rectangles a tile or an object becomes.
class Shaper {
public:
    /// What is only approximate is added to `losses`, which must outlive it.
    explicit Shaper(Losses& losses) : m_losses(losses) {}

    /// `box` is what it becomes unless its contour is followed, and `boxed` says that it has another outline.
    /// `count` is how many cells or objects are like it. The choice must have a target.
    std::vector<TileRect> rectsOf(const TileRect& box, bool boxed, const Contour& contour,
                                  const Choice& choice, std::size_t count);

private:
    /// Empty if that would take more work than is left.
    std::vector<TileRect> follow(const Contour& contour, bool inSteps, bool& isExact);

    Losses& m_losses;
    /// Ample for any drawn map, and a fraction of a second.
    std::int64_t m_work = 20'000'000;
};

/// Whether the kind is a further collision shape of a coin or the like, which is one piece however many it
/// has.
bool repeatsItsTile(const SourceKind& kind, const Choice& choice, std::span<const Choice> choices);

/// A polygon or a line as rectangles: a slope gets a step for each tile.
std::vector<TileRect> stepsOf(std::span<const Pair> corners, bool isClosed);

/// The cells as rectangles that do not overlap, merged as a diagram's are. They have no ids yet.
/// `choices` and `counts` are by kind.
std::vector<Entity> piecesOfCells(const SourceLevel& level, std::span<const Choice> choices,
                                  std::span<const std::size_t> counts, Shaper& shaper);

/// The object as an entity of the chosen type, with the properties that suit that type as its fields.
/// Its id is a wish: it may be empty or taken.
Entity pieceOfObject(const SourceObject& object, const Choice& choice, Losses& losses);

/// Turns references into channels, locks, patrols and travel. Both lists are by object, and one that is
/// dropped has no piece. A guessed door that nothing opens is dropped here.
void linkPieces(const SourceLevel& level, std::span<const Choice* const> choices,
                std::vector<std::optional<Entity>>& pieces, Losses& losses);

/// Spikes within the ground would hurt nobody, so this cuts the ground away from them, unless the mapping
/// sets both. Returns how many it freed. The pieces must lie within a level's limits.
std::size_t uncoverSpikes(const SourceLevel& level, std::span<const Choice> choices,
                          std::vector<Entity>& pieces);

} // namespace weaver::exchange
