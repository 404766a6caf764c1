#include "shared/format/DiagramLegend.h"

#include <array>
#include <optional>

namespace weaver {
namespace {

using GlyphTable = std::array<std::optional<Glyph>, 128>;

GlyphTable makeLegend()
{
    using enum EntityType;
    using enum Merging;
    GlyphTable legend;
    const auto add = [&](int letter, EntityType type, Merging merging) -> Entity& {
        const Glyph glyph{static_cast<char>(letter), {.type = type}, merging};
        return legend[static_cast<std::size_t>(letter)].emplace(glyph).entity;
    };
    add('@', Aria, Never);
    add('&', Shadow, Never);
    add('0', Light, Never);
    add('#', Platform, BothWays);
    add(':', Platform, BothWays).set(Field::World, std::string{"mirror"});
    add('=', Ledge, Sideways);
    add('|', ShadowWall, BothWays);
    add('*', Shard, Never);
    add('+', Checkpoint, BothWays);
    add('>', Goal, BothWays);
    add('!', Lantern, Never);
    add('$', Key, Never);
    add('[', LockedDoor, BothWays);
    add('^', Spikes, Sideways);
    add('%', Crumble, BothWays);
    add('/', Shrine, BothWays);
    add('~', Veil, BothWays);
    for (int index = 0; index < 26; ++index) {
        const std::string channel(1, static_cast<char>('a' + index));
        add('a' + index, Plate, Sideways).set(Field::Channel, channel);
        add('A' + index, Door, BothWays).set(Field::Channel, channel);
        if (index < 9)
            add('1' + index, Switch, BothWays).set(Field::Channel, channel);
    }
    return legend;
}

const GlyphTable& legend()
{
    static const GlyphTable table = makeLegend();
    return table;
}

} // namespace

const Glyph* glyphOf(char letter)
{
    const auto index = static_cast<unsigned char>(letter);
    return index < legend().size() && legend()[index] ? &*legend()[index] : nullptr;
}

const Glyph* glyphFor(const Entity& entity)
{
    if (entity.type == EntityType::Platform || entity.type == EntityType::Wall)
        return glyphOf(entity.text(Field::World) == "mirror" ? ':' : '#');
    for (const std::optional<Glyph>& glyph : legend())
        if (glyph && glyph->entity.type == entity.type)
            return &*glyph;
    return nullptr;
}

} // namespace weaver
