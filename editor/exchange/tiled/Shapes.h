#pragma once

#include "editor/exchange/tiled/Project.h"

// The shapes of objects, and the collision shapes of tiles.

namespace weaver::exchange {

/// The child that gives the object its shape. Null for a rectangle.
std::pair<const Element*, Outline> shapeElementOf(const Element& object);

/// Of a `polygon` or a `polyline`, from its object's place.
SourceShape polygonOf(const Element& element);

/// "Coin 12" and "Coin_3" are both "Coin".
std::string withoutNumber(std::string_view name);

/// The collision shapes of a tile that have the same class and properties.
struct TilePart {
    /// Their class, or else their name. May be empty.
    std::string label;
    Clues clues;
    /// In the tile's pixels.
    std::shared_ptr<std::vector<SourceShape>> shapes;
    bool fillsTile = false;
};

/// `group` is the tile's `objectgroup`, and `size` the tile's. Points and text are no shapes.
std::vector<TilePart> partsOf(const Element& group, Pair size, TiledProject& project);

} // namespace weaver::exchange
