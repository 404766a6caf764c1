#pragma once

#include "shared/core/Geometry.h"
#include "shared/level/Catalogue.h"
#include "shared/level/Comment.h"

#include <string>
#include <vector>

namespace weaver {

/// A rectangle in tiles, from its top left, as the designer wrote it.
struct TileRect {
    double x = 0;
    double y = 0;
    double w = 1;
    double h = 1;

    /// Edges are rounded, not sizes, so rectangles that meet in tiles also meet in units.
    Box box() const
    {
        return {toUnits(x), toUnits(y), toUnits(tidy(x) + tidy(w)), toUnits(tidy(y) + tidy(h))};
    }

    bool operator==(const TileRect&) const = default;
};

/// A field that this version does not know. It is kept as JSON text, and saved again.
struct UnknownField {
    std::string name;
    std::string json;

    bool operator==(const UnknownField&) const = default;
};

struct StatedField {
    Field field;
    FieldValue value;

    bool operator==(const StatedField&) const = default;
};

/// One actor or piece of a level.
struct Entity {
    std::string id;
    EntityType type = EntityType::Platform;
    TileRect rect;
    /// The fields that the file states, in the order of `Field`. Change them with `set` and `unset`.
    std::vector<StatedField> stated;
    std::vector<UnknownField> unknown;
    std::vector<Comment> comments;

    /// The stated value, or else the catalogue's.
    const FieldValue& value(Field field) const;
    bool flag(Field field) const { return std::get<bool>(value(field)); }
    double number(Field field) const { return std::get<double>(value(field)); }
    const std::string& text(Field field) const { return std::get<std::string>(value(field)); }
    Pair pair(Field field) const { return std::get<Pair>(value(field)); }

    /// The field must be one of this type's, and the value must suit it.
    Entity& set(Field field, FieldValue newValue);
    Entity& unset(Field field);
    /// As `set`, but a value that is there already stays as it is written, and the catalogue's is left
    /// unstated.
    Entity& change(Field field, FieldValue newValue);

    bool operator==(const Entity&) const = default;
};

} // namespace weaver
