#include "editor/exchange/mapping/Vocabulary.h"

#include "shared/core/Text.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

namespace weaver::exchange {
namespace {

/// What a word does to the others of its name.
enum class Role : std::uint8_t {
    Plain,
    Loose,    ///< It has other common meanings.
    Surface,  ///< As the last word it makes ground of a start or a goal: "StartPlatform".
    Filler,   ///< Nothing.
    Negation, ///< It denies the next word.
    Shield,   ///< It denies any danger.
};

struct WordGroup {
    Sense sense;
    Target target;
    std::string_view words;
    Role role = Role::Plain;
};

using enum EntityType;

/// The earlier row wins: "EnemySpawn" is an enemy, "WallDecor" is scenery, and "LavaBridge" is deadly.
// clang-format off
constexpr auto kWordGroups = std::to_array<WordGroup>({
    {Sense::Passable, {}, "nocollision noclip nonsolid passable fake"},
    {Sense::Piece, ShadowWall, "shadowwall"},
    {Sense::Backdrop, {}, "background bg backdrop backwall parallax fondo fundo hintergrund"},
    {Sense::Scenery, {}, "deco decor decoration decorative decal scenery cosmetic shading overlay camera cam "
                         "sound music audio lighting spotlight particle npc"},
    {Sense::Piece, Checkpoint, "checkpoint savepoint waystone"},
    {Sense::Piece, Spikes, "spike spiked spiky spikey hazard hazardous lava magma acid poison poisonous toxic kill "
                           "killing killer killzone instakill die death deadly lethal fatal danger dangerous trap saw "
                           "sawblade thorn hurt hurting harm harmful damage damaging laser donttouch pincho espinho "
                           "dmg ouch stachel stacheln peligro perigo gefahr muerte unsafe notsafe respawnzone respawnarea"},
    {Sense::Scenery, {}, "path route waypoint shadow"},
    {Sense::Piece, Checkpoint, "respawn"},
    {Sense::Piece, MovingPlatform, "movingplatform movableplatform elevator lift mover"},
    {Sense::Piece, Crumble, "crumble crumbling crumbly fallingplatform fallingblock breakable fragile collapsing "
                            "trapdoor"},
    {Sense::Piece, Ledge, "oneway jumpthrough jumpthru dropthrough semisolid ledge"},
    {Sense::Piece, Ledge, "passthrough", Role::Loose},
    {Sense::Piece, LockedDoor, "lockeddoor keydoor lock locked keyhole"},
    {Sense::Piece, Lantern, "enemy enemies mob monster foe baddie slime goomba koopa turtle skeleton zombie spider bat "
                            "guard boss lantern enemigo inimigo ennemi"},
    {Sense::Piece, Key, "key"},
    {Sense::Piece, Shard, "coin gem diamond star fruit cherry cherries apple crystal jewel collectible collectable "
                          "pickup powerup treasure chest item shard loot reward moneda"},
    {Sense::Lever, Plate, "switch switches lever button"},
    {Sense::Piece, Plate, "plate"},
    {Sense::Piece, Goal, "goal exit finish levelend endlevel endpoint nextlevel nextmap loadnext levelentity victory "
                         "flagpole"},
    {Sense::Door, Door, "door gate"},
    {Sense::Ladder, Ledge, "ladder rope vine climbable"},
    {Sense::Collision, Platform, "collision collider collide collidable solid blocker blocking blocked physics hitbox "
                                 "impassable colision colisiones colisao kollision"},
    {Sense::Piece, Aria, "player hero start spawn spawnpoint playerstart entrance protagonist aria jugador jogador "
                         "joueur spieler"},
    {Sense::Piece, Sign, "sign signpost message hint label"},
    {Sense::Piece, Shrine, "shrine"},
    {Sense::Piece, Veil, "veil"},
    {Sense::Backdrop, {}, "back"},
    {Sense::Air, {}, "light torch"},
    {Sense::Piece, Spikes, "fire flame burn burning hot molten electric electrified radioactive cactus blade barbed "
                           "needle crush crusher crushing bomb explosive quicksand drown drowning pain painful pit "
                           "abyss fallzone deadzone gameover ofbound"},
    {Sense::Air, {}, "sky water air empty"},
    {Sense::Prop, {}, "cloud tree bush bushes plant flower detail prop"},
    {Sense::Ground, Platform, "ground terrain platform wall floor land bound boundary ceiling bridge suelo chao boden "
                              "island plataforma plateforme", Role::Surface},
    {Sense::Ground, Platform, "block brick dirt stone rock obstacle obstruction crate pipe slope ramp"},
    {Sense::Piece, Goal, "end win"},
    {Sense::Piece, Goal, "flag portal target", Role::Loose},
    {Sense::Sensor, {}, "sensor trigger"},
    {Sense::Foreground, {}, "foreground fg front above"},
    {Sense::Unknown, {}, "is has can does the on zone area box tile tileset tilemap sheet spritesheet layer group object "
                         "entity point pos position marker type touch contact instant deal enabled active value amount "
                         "per second hit to cause",
     Role::Filler},
    {Sense::Unknown, {}, "no non not", Role::Negation},
    {Sense::Unknown, {}, "safe immune proof resistant ignore disable disabled", Role::Shield},
});

/// Words that decide no type and suggest no danger: materials, parts of a picture, and names for any layer.
constexpr std::string_view kHarmlessWords =
    " grass sand snow ice wood wooden metal earth soil mud moss marble concrete leaf leaves foliage mushroom fence "
    "window banner pillar column statue house building hill mountain top bottom left right middle mid center centre "
    "corner edge inner outer upper lower fill main base world level map room stage game gameplay thing stuff misc "
    "other entities actor sprite visual art graphic midground default new copy untitled auto int grid calque tuile "
    "capa patrones camada ebene kachelebene objektebene ";
/// Ground that is called so may be deadly, sticky or only a colour.
constexpr std::string_view kLiquidWords = " goo goop ooze slime sludge tar swamp mire liquid water ";
// clang-format on

/// A word of a name. One that is not in the dictionary has no group.
struct Token {
    std::string_view word;
    const WordGroup* group = nullptr;

    bool is(Role role) const { return group != nullptr && group->role == role; }
    bool is(Sense sense) const { return group != nullptr && group->sense == sense; }
    bool becomes(EntityType type) const { return group != nullptr && group->target == type; }
};

/// Its runs of letters, in small letters. A capital after a small letter begins a new one.
std::vector<std::string> wordsOf(std::string_view name)
{
    const auto isSmall = [](char letter) { return (letter >= 'a' && letter <= 'z') || letter == '\''; };
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::vector<std::string> words;
    for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
        for (end = start; end < name.size() && isCapital(name[end]);)
            ++end;
        while (end < name.size() && isSmall(name[end]))
            ++end;
        if (end > start)
            std::erase(words.emplace_back(lowercase(name.substr(start, end - start))), '\'');
    }
    return words;
}

/// In the singular or the plural.
Token tokenOf(std::string_view word)
{
    static const auto dictionary = [] {
        std::unordered_map<std::string_view, const WordGroup*> made;
        for (const WordGroup& group : kWordGroups) {
            for (std::string_view rest = group.words; !rest.empty();) {
                const std::string_view one = rest.substr(0, rest.find(' '));
                made.emplace(one, &group);
                rest.remove_prefix(std::min(one.size() + 1, rest.size()));
            }
        }
        return made;
    }();
    auto found = dictionary.find(word);
    if (found == dictionary.end() && word.ends_with('s'))
        found = dictionary.find(word.substr(0, word.size() - 1));
    return found != dictionary.end() ? Token{found->first, found->second} : Token{};
}

/// Adds the word, or the two known ones that it is made of: "killingfloor".
void addTokens(std::string_view word, std::vector<Token>& tokens)
{
    constexpr std::size_t kLongest = 32;
    const Token whole = tokenOf(word);
    for (std::size_t cut = 2; whole.group == nullptr && word.size() < kLongest && cut + 2 < word.size();
         ++cut) {
        const Token first = tokenOf(word.substr(0, cut));
        if (const Token second = tokenOf(word.substr(cut));
            first.group != nullptr && second.group != nullptr) {
            tokens.insert(tokens.end(), {first, second});
            return;
        }
    }
    tokens.push_back(whole);
    // These are dangers even when run together with a word that we do not know: "icespikes".
    for (const std::string_view danger : {"spike", "hazard", "deadly", "poison"})
        if (whole.group == nullptr && word.find(danger) != std::string_view::npos)
            tokens.push_back(tokenOf(danger));
}

std::vector<Token> tokensOf(std::string_view name)
{
    const std::vector<std::string> words = wordsOf(name);
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Token pair = at + 1 < words.size() ? tokenOf(words[at] + words[at + 1]) : Token{};
        if (pair.group != nullptr) {
            tokens.push_back(pair);
            ++at;
        } else {
            addTokens(words[at], tokens);
        }
    }

    const bool isShielded =
        std::ranges::any_of(tokens, [](const Token& one) { return one.is(Role::Shield); });
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool isDenied = at > 0 && tokens[at - 1].is(Role::Negation);
        if (isDenied && tokens[at].is(Sense::Collision))
            tokens[at] = tokenOf("nonsolid");
        else if (isDenied && tokens[at].is(Sense::Passable))
            tokens[at] = tokenOf("solid");
        else if ((isDenied || isShielded) && tokens[at].becomes(Spikes))
            tokens[at] = {};
    }
    std::erase_if(tokens, [](const Token& one) { return one.group != nullptr && one.is(Sense::Unknown); });
    return tokens;
}

/// The last word is the noun: a "CoinBlock" is a block, and a "CloudPlatform" a platform.
bool yieldsToNoun(const Token& best, const Token& last)
{
    if (best.becomes(Aria) || best.becomes(Goal))
        return last.is(Role::Surface);
    return last.is(Sense::Ground) && (best.becomes(Shard) || best.becomes(Key) || best.becomes(Lantern) ||
                                      best.is(Sense::Prop) || best.is(Sense::Air));
}

} // namespace

Meaning meaningOf(std::string_view name)
{
    const std::vector<Token> tokens = tokensOf(name);
    Token best;
    for (const Token& token : tokens)
        if (token.group != nullptr && (best.group == nullptr || token.group < best.group))
            best = token;
    if (best.group == nullptr)
        return {};
    const Token& last = tokens.back();
    if (yieldsToNoun(best, last))
        best = last;
    // What only enemies collide with is neither an enemy nor in the player's way.
    if (best.becomes(Lantern) && last.is(Sense::Collision))
        return {Sense::Passable, {}, best.word};

    const WordGroup& group = *best.group;
    const bool isPure = std::ranges::all_of(tokens, [&](const Token& token) {
        return (token.is(group.sense) && token.group->target == group.target) || token.becomes(Platform) ||
               (group.target == Spikes && token.word == "player");
    });
    if (best.word == "target" && !isPure)
        return {};
    const bool isVague = group.role == Role::Loose || (!isPure && (best.word == "end" || best.word == "win"));
    const bool isEnd = group.target == Aria || group.target == Goal;
    return {group.sense, group.target, best.word, isPure,
            isVague || (isEnd && (last.becomes(Sign) || last.is(Sense::Ground) || tokens[0].becomes(Sign)))};
}

bool namesGround(std::string_view name)
{
    return std::ranges::any_of(tokensOf(name), [](const Token& token) { return token.becomes(Platform); });
}

bool isUnknownName(std::string_view name)
{
    const auto isListed = [](const std::string& word) {
        return kHarmlessWords.find(' ' + word + ' ') != std::string_view::npos;
    };
    const auto isUnknown = [&](const std::string& word) {
        std::vector<Token> tokens;
        addTokens(word, tokens);
        return word.size() > 2 && tokens.front().group == nullptr && !isListed(word) &&
               !(word.ends_with('s') && isListed(word.substr(0, word.size() - 1)));
    };
    const auto isForeign = [](char letter) { return static_cast<unsigned char>(letter) >= 0x80; };
    const Meaning meaning = meaningOf(name);
    if (meaning.isGround())
        return std::ranges::any_of(wordsOf(name), [](const std::string& word) {
            return kLiquidWords.find(' ' + word + ' ') != std::string_view::npos;
        });
    return meaning.sense == Sense::Unknown && lowercase(name).find("deco") == std::string::npos &&
           (std::ranges::any_of(wordsOf(name), isUnknown) || std::ranges::any_of(name, isForeign));
}

} // namespace weaver::exchange
