#pragma once

#include "shared/format/EntityJson.h"

// What an entity and a pattern's item have in common in a file.

namespace weaver {

EntityType readEntityType(const JsonValue& value);

/// `form` is how a message shows a pair, where that is not as for an entity's field.
FieldValue readFieldValue(const FieldSpec& spec, const JsonValue& value, std::string_view form = {});

/// Reads `w`, `h` and the fields of the entity's type, and keeps the rest as unknown.
void readSizeAndFields(JsonObject& fields, Entity& entity);
void writeSizeAndFields(JsonWriter& writer, const Entity& entity, Sizes sizes);

} // namespace weaver
