#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Each type of entity and each field is described here, once. The readers, the writers and the editor's
// palette and inspector are all made from these rows.

namespace weaver {

enum class EntityType : std::uint8_t {
    Aria,
    Shadow,
    Light,
    Platform,
    Wall,
    Ledge,
    ShadowWall,
    MovingPlatform,
    Crumble,
    Switch,
    Plate,
    Door,
    Key,
    LockedDoor,
    Shrine,
    Veil,
    Lantern,
    Spikes,
    Shard,
    Checkpoint,
    Goal,
    Sign,
};

/// In the order in which a file holds them.
enum class Field : std::uint8_t {
    Channel,
    Needs,
    Latch,
    Lock,
    Group,
    Travel,
    Speed,
    Patrol,
    Vision,
    For,
    Text,
    NamesKeys,
    World,
    Note,
    OutlineGroup,
};

enum class FieldKind : std::uint8_t {
    Flag,   ///< bool
    Number, ///< double, from `least` to `most`
    Text,   ///< string: the designer's prose
    Name,   ///< string that ties entities together, such as a channel
    Choice, ///< string, one of `choices`
    Offset, ///< Pair: dx and dy from the entity's place, in tiles
    Span,   ///< Pair: from and to along x from the entity's place, in tiles, the smaller first
};

struct Pair {
    double first = 0;
    double second = 0;

    bool operator==(const Pair&) const = default;
};

using FieldValue = std::variant<bool, double, std::string, Pair>;

struct FieldSpec {
    Field field;
    std::string_view name;
    std::string_view label;
    FieldKind kind;
    FieldValue fallback;
    std::string_view help;
    /// Bounds of a Number, and of both halves of an Offset or a Span.
    double least = 0;
    double most = 0;
    std::vector<std::string_view> choices;
};

/// A type's part in a link, as the editor's link tool and the audit see it.
enum class LinkRole : std::uint8_t { None, Source, Target };

struct TypeSpec {
    EntityType type;
    std::string_view name;
    std::string_view label;
    /// The palette's heading for it.
    std::string_view section;
    std::string_view help;
    /// Its own fields, then `world`, `note` and `outlineGroup`.
    std::vector<Field> fields;
    /// Whether it is drawn out to any size, like a platform, or placed with a click, like a key.
    bool stretches = false;
    /// The size, in tiles, of one that is dropped from the palette.
    Pair paletteSize{1, 1};
    /// A source opens the targets that have the same value of `linkField`.
    LinkRole linkRole = LinkRole::None;
    Field linkField = Field::Channel;
    /// An actor: a level holds at most one of its type.
    bool isActor = false;

    bool has(Field field) const;
};

std::span<const TypeSpec> allTypes();
std::span<const FieldSpec> allFields();
const TypeSpec& specOf(EntityType type);
const FieldSpec& specOf(Field field);

/// By the name in files, in any letter case.
std::optional<EntityType> typeNamed(std::string_view name);
std::optional<Field> fieldNamed(std::string_view name);

} // namespace weaver
