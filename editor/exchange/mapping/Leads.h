#pragma once

#include "editor/exchange/mapping/Guesses.h"
#include "editor/exchange/mapping/Vocabulary.h"

// A map is guessed in two steps. Each kind is weighed alone, which gives a lead; then the leads are compared.

namespace weaver::exchange {

/// How good the case is that a kind is the ground. The best that a map has is taken.
enum class GroundEvidence : std::uint8_t {
    None,
    Foreground,
    FullLayer,
    HiddenLayer,
    PlainShapes,
    PlainLayer,
    PlainValues,
    GroundName,
    Collision,
};

/// How good the case is that a kind is the start, or the goal. Only the best that a level has is taken.
enum class Rank : std::uint8_t { Stray, Loose, Layer, Name, Owner, Ours };

struct Lead {
    Guess guess;
    /// None for what is not ground, and for ground that stays whatever else the map has.
    GroundEvidence evidence = GroundEvidence::None;
    Rank rank = Rank::Name;
    bool isDoor = false;

    void drop(std::string reason, bool isWeak = false);
};

struct LayerFacts {
    /// By its own name, or else by its class or its groups.
    Meaning meaning;
    /// Its cells or objects; those that a property or a tag calls solid; those with a collision shape; and
    /// those whose shape fills the tile.
    std::size_t count = 0;
    std::size_t calledSolid = 0;
    std::size_t shaped = 0;
    std::size_t wholeShaped = 0;
    std::uint32_t commonest = kNoKind;
    /// It is a tile layer with next to no gaps.
    bool isFull = false;
    bool isScenery = false;
};

/// Weighs all that a map says of a kind: its names, tags, marks, template, picture, tileset and layer.
class KindWeigher {
public:
    /// The level must outlive it.
    explicit KindWeigher(const SourceLevel& level);

    /// With `asGround`, its layer is taken to be the ground, whatever that is called.
    Lead weigh(std::size_t kind, bool asGround = false) const;

    const SourceLevel& level() const { return m_level; }
    const std::vector<std::size_t>& counts() const { return m_counts; }
    const LayerFacts& factsOf(std::uint32_t layer) const { return m_layers[layer]; }
    /// If it has one only, the name of that says nothing of any one tile.
    bool hasSeveralTilesets() const { return m_hasSeveralTilesets; }
    /// Several of its tile layers are pictures. If only one is, that shows the level, whatever it is called.
    bool hasSeveralPictures() const { return m_pictures > 1; }

private:
    const SourceLevel& m_level;
    std::vector<std::size_t> m_counts;
    std::vector<LayerFacts> m_layers;
    /// The map was made for this game, so `light`, `shadow` and `switch` are ours.
    bool m_speaksOurTypes = false;
    bool m_hasSeveralTilesets = false;
    std::size_t m_pictures = 0;
};

/// Decides which of the kinds that may be the ground are. `leads` is by kind, and its start is settled.
void settleGround(const KindWeigher& weigher, std::vector<Lead>& leads);

} // namespace weaver::exchange
