#pragma once

#include "editor/exchange/tiled/Element.h"

namespace weaver::exchange {

class TiledProject;

/// The names of the properties in which a map that we export keeps what Tiled has no place for.
constexpr std::string_view kLevelProperty = "weaver:level";
constexpr std::string_view kExactProperty = "weaver:exact";
/// A key of both. Its value is the level without entities, or the entity, as JSON text with its comments.
constexpr std::string_view kCommentsKey = "weaver:comments";

/// The element's properties, less those that refer to objects. Null if it has none. The project gives the
/// unset members of a class, and the names of an enum's numbers.
std::shared_ptr<SourceProperties> propertiesOf(const Element& owner, TiledProject& project);

/// The ids that its object properties name, at any depth.
std::vector<std::string> linksOf(const Element& owner);

} // namespace weaver::exchange
