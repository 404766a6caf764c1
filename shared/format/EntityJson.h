#pragma once

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"

#include <span>

namespace weaver {

/// Collects the `entities` of a file that is being read. Their fields are those of the catalogue.
class EntityCollector {
public:
    /// `text` is what `readJson` is given. It lets a message name the line of an earlier entity.
    explicit EntityCollector(std::string_view text);

    /// For `readJson`. The collector must outlive it.
    JsonStream stream();

    /// Call it last, from the function that reads the root. They are in the order of their ids. A repeated id
    /// is refused. Each entity takes its own from `comments`, which are the whole file's.
    std::vector<Entity> take(JsonObject& root, std::vector<Comment>& comments);

private:
    void add(JsonValue value);
    int lineOf(std::size_t index) const;

    std::string_view m_text;
    std::vector<Entity> m_entities;
    std::vector<std::size_t> m_offsets;
    std::vector<std::size_t> m_actors;
};

/// Whether a `w` or an `h` of 1 is written.
enum class Sizes : std::uint8_t { UnlessOne, Always };

std::string fieldJson(const FieldValue& value);

/// One entity, on one line.
std::string entityJson(const Entity& entity, Sizes sizes = Sizes::UnlessOne);

/// A list of them, one a line.
std::string entitiesJson(std::span<const Entity> entities);

/// What is wrong with an entity that the reader would refuse, or nothing.
std::string faultOf(const Entity& entity);

// What an entity and a pattern's item have in common in a file.

EntityType readEntityType(const JsonValue& value);

/// `form` is how a message shows a pair, where that is not as for an entity's field.
FieldValue readFieldValue(const FieldSpec& spec, const JsonValue& value, std::string_view form = {});

/// Reads `w`, `h` and the fields of the entity's type, and keeps the rest as unknown.
void readSizeAndFields(JsonObject& fields, Entity& entity);
void writeSizeAndFields(JsonWriter& writer, const Entity& entity, Sizes sizes);

} // namespace weaver
