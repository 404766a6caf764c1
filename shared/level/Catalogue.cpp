#include "shared/level/Catalogue.h"

#include "shared/core/Text.h"
#include "shared/level/Limits.h"

#include <algorithm>
#include <cassert>

namespace weaver {
namespace {

using namespace std::string_literals;

std::vector<FieldSpec> makeFields()
{
    using enum FieldKind;
    constexpr double kFar = kMostTilesPerSide;
    // clang-format off
    return {
        {Field::Channel, "channel", "Channel", Name, ""s,
         "Switches and plates open the doors of their channel."},
        {Field::Needs, "needs", "Needs", Choice, "any"s,
         "Whether any one of the channel's switches and plates opens the door, or only all at once.",
         0, 0, {"any", "all"}},
        {Field::Latch, "latch", "Latch", Flag, false,
         "Once pressed, the plate stays down for good."},
        {Field::Lock, "lock", "Lock", Name, "gold"s,
         "A key opens one locked door with the same lock."},
        {Field::Group, "group", "Group", Name, ""s,
         "Locked doors of one group and lock are parts of one door: a single key opens them all."},
        {Field::Travel, "travel", "Travel", Offset, Pair{0, 0},
         "The far end of its path, in tiles from its place.", -kFar, kFar},
        {Field::Speed, "speed", "Speed", Number, 2.0,
         "Tiles a second.", 0, 60},
        {Field::Patrol, "patrol", "Patrol", Span, Pair{-3, 3},
         "The two ends of its walk, in tiles from its place.", -kFar, kFar},
        {Field::Vision, "vision", "Vision", Number, 4.0,
         "How far it sees, in tiles.", 0, 256},
        {Field::For, "for", "For", Choice, "active"s,
         "Who wins here: whoever is active, one actor while it is active, or all at once.",
         0, 0, {"active", "aria", "shadow", "light", "all"}},
        {Field::Text, "text", "Text", Text, ""s,
         "What the sign says."},
        {Field::NamesKeys, "namesKeys", "Names keys", Flag, false,
         "Default keys in the text, such as F or Space, become the player's own keys or buttons."},
        {Field::World, "world", "World", Choice, "both"s,
         "The world in which it exists. Actors are always in both.", 0, 0, {"both", "normal", "mirror"}},
        {Field::Note, "note", "Note", Text, ""s,
         "For designers. Players never see it."},
        {Field::OutlineGroup, "outlineGroup", "Outline", Text, ""s,
         "The name of its group in the editor's outline. Play does not depend on it."},
    };
    // clang-format on
}

std::vector<TypeSpec> makeTypes()
{
    using enum EntityType;
    // clang-format off
    std::vector<TypeSpec> types{
        {.type = Aria, .name = "aria", .label = "Aria", .section = "Actors",
         .help = "Jumps three tiles. Shadow Walls stop her.", .isActor = true},
        {.type = Shadow, .name = "shadow", .label = "Shadow", .section = "Actors",
         .help = "Runs faster, passes Shadow Walls and throws, but misses a three-tile step.", .isActor = true},
        {.type = Light, .name = "light", .label = "The light", .section = "Actors",
         .help = "Casts its last three seconds as a ghost, which presses plates and can be stood on.",
         .isActor = true},
        {.type = Platform, .name = "platform", .label = "Platform", .section = "Terrain",
         .help = "Solid ground.", .stretches = true, .paletteSize = {4, 1}},
        {.type = Wall, .name = "wall", .label = "Wall", .section = "Terrain",
         .help = "A solid wall.", .stretches = true, .paletteSize = {1, 4}},
        {.type = Ledge, .name = "ledge", .label = "Ledge", .section = "Terrain",
         .help = "Solid from above only.", .stretches = true, .paletteSize = {3, 1}},
        {.type = ShadowWall, .name = "shadow_wall", .label = "Shadow Wall", .section = "Terrain",
         .help = "Solid to all but Shadow and its throw.", .stretches = true, .paletteSize = {1, 4}},
        {.type = MovingPlatform, .name = "moving_platform", .label = "Moving platform", .section = "Terrain",
         .help = "Goes back and forth, and carries its riders.", .fields = {Field::Travel, Field::Speed},
         .stretches = true, .paletteSize = {3, 1}},
        {.type = Crumble, .name = "crumble", .label = "Crumble", .section = "Terrain",
         .help = "Each tile breaks half a second after it is stood on, and grows back.", .stretches = true,
         .paletteSize = {3, 1}},
        {.type = Switch, .name = "switch", .label = "Switch", .section = "Puzzles",
         .help = "Shadow's body or its throw sets it, for good.", .fields = {Field::Channel},
         .linkRole = LinkRole::Source},
        {.type = Plate, .name = "plate", .label = "Plate", .section = "Puzzles",
         .help = "Pressed while an actor or a ghost is on it.", .fields = {Field::Channel, Field::Latch},
         .stretches = true, .linkRole = LinkRole::Source},
        {.type = Door, .name = "door", .label = "Door", .section = "Puzzles",
         .help = "Solid, unless a switch or plate of its channel is on.", .fields = {Field::Channel, Field::Needs},
         .stretches = true, .paletteSize = {1, 4}, .linkRole = LinkRole::Target},
        {.type = Key, .name = "key", .label = "Key", .section = "Puzzles",
         .help = "Opens one locked door.", .fields = {Field::Lock},
         .linkRole = LinkRole::Source, .linkField = Field::Lock},
        {.type = LockedDoor, .name = "locked_door", .label = "Locked door", .section = "Puzzles",
         .help = "Opens for good at a touch, and spends a key.", .fields = {Field::Lock, Field::Group},
         .stretches = true, .paletteSize = {1, 4}, .linkRole = LinkRole::Target, .linkField = Field::Lock},
        {.type = Shrine, .name = "shrine", .label = "Shrine", .section = "Puzzles",
         .help = "A cast made here is mirrored about its centre line."},
        {.type = Veil, .name = "veil", .label = "Veil", .section = "Puzzles",
         .help = "Stops a ghost that runs into it. Actors pass.", .stretches = true, .paletteSize = {1, 3}},
        {.type = Lantern, .name = "lantern", .label = "Lantern", .section = "Dangers",
         .help = "Patrols, and chases the active actor on sight.", .fields = {Field::Patrol, Field::Vision}},
        {.type = Spikes, .name = "spikes", .label = "Spikes", .section = "Dangers",
         .help = "Hurt any actor.", .stretches = true, .paletteSize = {2, 1}},
        {.type = Shard, .name = "shard", .label = "Shard", .section = "Progress",
         .help = "A collectible."},
        {.type = Checkpoint, .name = "checkpoint", .label = "Checkpoint", .section = "Progress",
         .help = "Damage brings every actor back to the last one touched."},
        {.type = Goal, .name = "goal", .label = "Goal", .section = "Progress",
         .help = "Wins the level.", .fields = {Field::For}},
        {.type = Sign, .name = "sign", .label = "Sign", .section = "Progress",
         .help = "Shows its text.", .fields = {Field::Text, Field::NamesKeys}},
    };
    // clang-format on
    for (TypeSpec& type : types)
        type.fields.insert(type.fields.end(), {Field::World, Field::Note, Field::OutlineGroup});
    return types;
}

} // namespace

bool TypeSpec::has(Field field) const
{
    return std::ranges::find(fields, field) != fields.end();
}

std::span<const TypeSpec> allTypes()
{
    static const std::vector<TypeSpec> types = makeTypes();
    return types;
}

std::span<const FieldSpec> allFields()
{
    static const std::vector<FieldSpec> fields = makeFields();
    return fields;
}

const TypeSpec& specOf(EntityType type)
{
    const TypeSpec& spec = allTypes()[static_cast<std::size_t>(type)];
    assert(spec.type == type && "the rows follow the order of the enum");
    return spec;
}

const FieldSpec& specOf(Field field)
{
    const FieldSpec& spec = allFields()[static_cast<std::size_t>(field)];
    assert(spec.field == field && "the rows follow the order of the enum");
    return spec;
}

std::optional<EntityType> typeNamed(std::string_view name)
{
    for (const TypeSpec& spec : allTypes())
        if (equalsIgnoringCase(spec.name, name))
            return spec.type;
    return std::nullopt;
}

std::optional<Field> fieldNamed(std::string_view name)
{
    for (const FieldSpec& spec : allFields())
        if (equalsIgnoringCase(spec.name, name))
            return spec.field;
    return std::nullopt;
}

} // namespace weaver
