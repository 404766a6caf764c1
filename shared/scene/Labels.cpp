#include "shared/scene/Labels.h"

#include "shared/scene/Lettering.h"
#include "shared/sim/Names.h"

#include <utility>

namespace weaver {

std::string labelOf(Actor actor)
{
    return std::string{specOf(typeOf(actor)).label};
}

std::string labelOf(Realm realm)
{
    return realm == Realm::Normal ? "Normal" : "Mirror";
}

std::string oneLine(std::string_view text, std::size_t longest)
{
    constexpr std::string_view kSpaces = " \t\n\v\f\r\u0085\u00a0\u2028\u2029\u3000";
    std::string name;
    bool spaced = false;
    for (std::string_view rest = firstCharacters(text, longest); !rest.empty();) {
        const std::string_view character = firstCharacters(rest, 1);
        rest.remove_prefix(character.size());
        if (kSpaces.find(character) != std::string_view::npos)
            spaced = !name.empty();
        else
            name.append(std::exchange(spaced, false) ? " " : "").append(character);
    }
    return name;
}

std::string labelOf(const Level& level)
{
    // No label has room for more.
    const std::string name = oneLine(level.properties().name, 200);
    return name.empty() ? "Untitled level" : name;
}

std::string respawnLabel(const World& world)
{
    return world.pieceOf(Actor::Light) != kNoPiece ? "Back to the waystone" : "Back to the checkpoint";
}

} // namespace weaver
