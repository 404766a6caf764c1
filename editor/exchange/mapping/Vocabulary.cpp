#include "editor/exchange/mapping/Vocabulary.h"

#include "shared/core/Text.h"

#include <vector>

namespace weaver::exchange {
namespace {

struct WordGroup {
    Sense sense;
    Target target;
    std::string_view words;
};

using enum EntityType;

/// The earlier row wins: "EnemySpawn" is an enemy, and "WallDecor" is scenery.
// clang-format off
constexpr auto kWordGroups = std::to_array<WordGroup>({
    {Sense::Piece, ShadowWall, "shadowwall"},
    {Sense::Scenery, {}, "background bg backdrop backwall deco decor decoration decorative decal scenery parallax shading "
                         "shadow overlay camera cam sound music audio path route waypoint lighting spotlight "
                         "particle nocollision nonsolid passable npc"},
    {Sense::Piece, MovingPlatform, "movingplatform movableplatform elevator lift mover"},
    {Sense::Piece, Crumble, "crumble crumbling crumbly fallingplatform fallingblock breakable fragile collapsing"},
    {Sense::Piece, Ledge, "oneway jumpthrough jumpthru passthrough dropthrough semisolid ledge"},
    {Sense::Piece, LockedDoor, "lockeddoor keydoor lock locked keyhole"},
    {Sense::Piece, Checkpoint, "checkpoint savepoint respawn waystone"},
    {Sense::Piece, Spikes, "spike hazard lava acid kill killzone death deadly danger trap saw thorn hurt damage"},
    {Sense::Piece, Lantern, "enemy enemies mob monster foe baddie slime goomba skeleton zombie guard boss lantern"},
    {Sense::Piece, Key, "key"},
    {Sense::Piece, Shard, "coin gem diamond star fruit cherry cherries apple crystal jewel collectible collectable "
                          "pickup treasure chest item shard"},
    {Sense::Piece, Goal, "goal exit finish levelend endlevel endpoint nextlevel victory"},
    {Sense::Lever, Plate, "switch switches lever button"},
    {Sense::Piece, Plate, "plate"},
    {Sense::Door, Door, "door gate"},
    {Sense::Ladder, Ledge, "ladder rope vine climbable"},
    {Sense::Collision, Platform, "collision collider collide collidable solid blocker blocking physics hitbox"},
    {Sense::Piece, Aria, "player hero start spawn spawnpoint playerstart entrance protagonist aria"},
    {Sense::Piece, Sign, "sign signpost message hint label"},
    {Sense::Piece, Shrine, "shrine"},
    {Sense::Piece, Veil, "veil"},
    {Sense::Scenery, {}, "sky cloud water tree bush bushes plant flower detail prop light torch air empty back"},
    {Sense::Ground, Platform, "ground terrain platform wall floor block brick dirt stone rock land bound boundary "
                              "obstacle ceiling bridge crate"},
    {Sense::Piece, Goal, "flag flagpole portal end win"},
    {Sense::Foreground, {}, "foreground fg front above"},
});
// clang-format on

/// Each word in small letters, and each two neighbours joined.
std::vector<std::string> wordsOf(std::string_view name)
{
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::vector<std::string> words;
    for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
        for (end = start; end < name.size() && isCapital(name[end]);)
            ++end;
        while (end < name.size() && isSmall(name[end]))
            ++end;
        if (end > start)
            words.push_back(lowercase(name.substr(start, end - start)));
    }
    for (std::size_t at = 1, count = words.size(); at < count; ++at)
        words.push_back(words[at - 1] + words[at]);
    return words;
}

/// Each word, with the index of its row.
const std::map<std::string_view, std::size_t>& dictionary()
{
    static const auto rows = [] {
        std::map<std::string_view, std::size_t> made;
        for (std::size_t row = 0; row < kWordGroups.size(); ++row) {
            for (std::string_view rest = kWordGroups[row].words; !rest.empty();) {
                const std::string_view word = rest.substr(0, rest.find(' '));
                made.emplace(word, row);
                rest.remove_prefix(std::min(word.size() + 1, rest.size()));
            }
        }
        return made;
    }();
    return rows;
}

} // namespace

Meaning meaningOf(std::string_view name)
{
    auto best = dictionary().end();
    for (const std::string& word : wordsOf(name)) {
        auto found = dictionary().find(word);
        if (found == dictionary().end() && word.ends_with('s'))
            found = dictionary().find(std::string_view{word}.substr(0, word.size() - 1));
        if (found != dictionary().end() && (best == dictionary().end() || found->second < best->second))
            best = found;
    }
    if (best == dictionary().end())
        return {};
    return {kWordGroups[best->second].sense, kWordGroups[best->second].target, best->first};
}

Meaning groundIn(std::string_view name)
{
    for (const std::string& word : wordsOf(name))
        if (const Meaning meaning = meaningOf(word);
            meaning.sense == Sense::Ground || meaning.sense == Sense::Collision)
            return meaning;
    return {};
}

} // namespace weaver::exchange
