#include "editor/exchange/Clues.h"

#include "editor/exchange/Reading.h"
#include "editor/exchange/mapping/Vocabulary.h"
#include "shared/core/Text.h"

#include <algorithm>

namespace weaver::exchange {
namespace {

/// Each object pays for what it inherits, so no more are kept than a real one has.
constexpr std::size_t kMostClues = 32;

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view one) { return equalsIgnoringCase(one, word); });
}

bool isNo(std::string_view value)
{
    return isAnyOf(value, {"false", "no", "none", "off", "null"}) || numberIn(value) == 0.0;
}

bool isYes(std::string_view value)
{
    return isAnyOf(value, {"true", "yes", "on", "1"});
}

/// What a property of that name marks when it is set. A flag may have other words in its name, as
/// `killsPlayer` has; a figure such as `deathHeight` may not.
SourceMark markNamed(std::string_view name, bool isFlag)
{
    const Meaning meaning = meaningOf(name);
    if (meaning.target == EntityType::Spikes)
        return meaning.isPure || isFlag ? SourceMark::Hazard : SourceMark::None;
    if (!meaning.isPure)
        return SourceMark::None;
    if (meaning.target == EntityType::Ledge)
        return meaning.sense == Sense::Ladder ? SourceMark::Ladder : SourceMark::OneWay;
    if (meaning.sense == Sense::Passable || meaning.sense == Sense::Sensor)
        return SourceMark::Passable;
    return meaning.sense == Sense::Collision || (meaning.sense == Sense::Ground && isFlag) ? SourceMark::Solid
                                                                                           : SourceMark::None;
}

/// Whether its value is a name for the thing: `type`, `tileType`, `material`.
bool namesTheThing(std::string_view property)
{
    constexpr std::array kEndings{"type",     "kind",    "class",   "category", "tag",      "tags",
                                  "material", "surface", "terrain", "behavior", "behaviour"};
    const std::string name = lowercase(property);
    // The type of what it drops, or of its sound, is not its own.
    if (name.starts_with("drop") || name.starts_with("content"))
        return false;
    const Sense sense = meaningOf(property).sense;
    return isAnyOf(name, {"name", "entity", "role"}) ||
           (std::ranges::any_of(kEndings, [&](const char* ending) { return name.ends_with(ending); }) &&
            (sense == Sense::Unknown || sense == Sense::Collision || sense == Sense::Ground));
}

/// Whether it says that touching the thing harms: `onTouch=die`, `effect=damage`. An effect of fire is a
/// picture.
bool statesHarm(std::string_view property, std::string_view value)
{
    constexpr std::array kEndings{"action", "effect", "event", "touch", "contact", "enter"};
    const std::string name = lowercase(property);
    if (std::ranges::none_of(kEndings, [&](const char* ending) { return name.ends_with(ending); }) ||
        meaningOf(property).sense != Sense::Unknown)
        return false;
    const Meaning meaning = meaningOf(shortName(value));
    return meaning.isDanger() && meaning.isPure && !isAnyOf(meaning.word, {"fire", "flame"});
}

/// What a flag such as `isExit` or `coin` calls the thing. Empty for any other name. `respawn` and
/// `breakable` only say what it does.
std::string_view nounOfFlag(std::string_view name)
{
    using enum EntityType;
    const Meaning meaning = meaningOf(name);
    const bool isNoun =
        meaning.target == Goal || meaning.target == Shard || meaning.target == Lantern ||
        (lowercase(name).starts_with("is") && meaning.target != Crumble && meaning.target != LockedDoor);
    return meaning.target && meaning.isPure && !meaning.isLoose && isNoun ? meaning.word : "";
}

bool tellsSolidity(SourceMark mark)
{
    return mark == SourceMark::Solid || mark == SourceMark::Passable;
}

} // namespace

Clues::Clues(const SourceProperties& properties)
{
    for (const auto& [name, value] : properties)
        if (m_clues.size() < kMostClues)
            add(shortName(name), withoutBlanks(value));
}

void Clues::add(const std::string& name, std::string_view value)
{
    const std::string_view member = std::string_view{name}.substr(name.rfind('.') + 1);
    if (equalsIgnoringCase(member, "bodyType")) {
        m_clues.push_back(
            {name, equalsIgnoringCase(value, "static") ? SourceMark::Solid : SourceMark::Passable});
        return;
    }
    const bool isFlag = value.empty() || isYes(value) || isNo(value);
    SourceMark mark = markNamed(name, isFlag);
    if (const SourceMark own =
            member != name && mark != SourceMark::Hazard ? markNamed(member, isFlag) : SourceMark::None;
        own != SourceMark::None)
        mark = own;
    if (mark == SourceMark::None && statesHarm(member, value))
        mark = SourceMark::Hazard;
    if (mark == SourceMark::None && !namesTheThing(member)) {
        if (const std::string_view noun = isFlag ? nounOfFlag(member) : ""; !noun.empty())
            m_clues.push_back({.name = name, .tag = std::string{isYes(value) ? noun : ""}});
        return;
    }

    Clue& clue = m_clues.emplace_back(Clue{name});
    if (value.empty()) {
        clue.unset = mark;
    } else if (isNo(value)) {
        const bool deniesPassing = mark == SourceMark::Passable && meaningOf(member).sense == Sense::Passable;
        clue.mark = mark == SourceMark::Solid ? SourceMark::Passable
                    : deniesPassing           ? SourceMark::Solid
                                              : SourceMark::None;
    } else {
        clue.mark = mark;
        if (!isFlag && !numberIn(value) && (mark == SourceMark::None || mark == SourceMark::Solid))
            clue.tag = shortName(value);
        // `collision` may say which kind there is, and that may be none at all.
        if (const Sense sense = meaningOf(clue.tag).sense;
            mark == SourceMark::Solid && (sense == Sense::Passable || sense == Sense::Sensor))
            clue.mark = SourceMark::Passable;
    }
}

Clues& Clues::inherit(const Clues& base)
{
    const bool knowsSolidity = std::ranges::any_of(m_clues, tellsSolidity, &Clue::mark);
    for (const Clue& clue : base.m_clues) {
        const auto overrides = [&](const Clue& own) { return equalsIgnoringCase(own.name, clue.name); };
        if (m_clues.size() < kMostClues && std::ranges::none_of(m_clues, overrides) &&
            !(knowsSolidity && tellsSolidity(clue.mark)))
            m_clues.push_back(clue);
    }
    return *this;
}

SourceMark Clues::mark() const
{
    return m_clues.empty() ? SourceMark::None : std::ranges::max_element(m_clues, {}, &Clue::mark)->mark;
}

void Clues::describe(SourceKind& kind, Losses& losses) const
{
    kind.mark = mark();
    for (const Clue& clue : m_clues) {
        addTag(kind, clue.tag);
        if (clue.unset != SourceMark::None)
            ++losses[{clue.name, "an empty property, which counts as not set"}];
    }
}

bool Clues::hasEmptySolid() const
{
    return std::ranges::count(m_clues, SourceMark::Solid, &Clue::unset) > 0;
}

void Clues::countEmptyAsSolid()
{
    for (Clue& clue : m_clues)
        if (clue.unset == SourceMark::Solid)
            clue.mark = std::exchange(clue.unset, SourceMark::None);
}

void addTag(SourceKind& kind, std::string_view tag)
{
    if (!tag.empty() && tag != kind.name && kind.tags.size() < kMostClues &&
        std::ranges::count(kind.tags, tag) == 0)
        kind.tags.push_back(shortName(tag));
}

} // namespace weaver::exchange
