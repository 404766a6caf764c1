#include "shared/level/PieceNames.h"

#include "shared/core/Text.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/Patterns.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool consistsOf(std::string_view text, std::string_view letters)
{
    return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

/// Ten letters of those that `Level::newId` uses. Words such as `secretpath` fit too, and are known by their
/// vowels.
bool isRandomSuffix(std::string_view suffix)
{
    const auto vowels = std::ranges::count(suffix, 'a') + std::ranges::count(suffix, 'e');
    return suffix.size() == 10 && consistsOf(suffix, "0123456789abcdefghjkmnpqrstvwxyz") &&
           (vowels < 3 || suffix.find_first_of(kDigits) != std::string_view::npos);
}

/// The label of the type or the kind of pattern that the id's first word names, or empty.
std::string_view labelLeading(std::string_view id)
{
    const std::string_view word = id.substr(0, id.find('-'));
    if (const auto type = std::ranges::find(allTypes(), word, &TypeSpec::name); type != allTypes().end())
        return type->label;
    const auto kind = std::ranges::find(allPatternKinds(), word, &PatternSpec::name);
    return kind != allPatternKinds().end() ? kind->label : "";
}

std::string placeWords(double x, double y)
{
    return fmt::format("at {}, {}", formatNumber(x), formatNumber(y));
}

} // namespace

bool isGeneratedId(std::string_view id)
{
    // "Door #2" is a designer's.
    if (const std::size_t mark = id.find('#'); mark != std::string_view::npos)
        return mark > 0 && id[mark - 1] != ' ' && mark + 1 < id.size();
    const std::size_t dash = id.find('-');
    if (dash == std::string_view::npos || labelLeading(id).empty())
        return false;
    // A number may follow any of the forms, to tell two apart.
    const std::string_view suffix = id.substr(dash + 1);
    const std::string_view word = suffix.substr(0, suffix.find('-'));
    const bool isHash = word.size() == 8 && consistsOf(word, "0123456789abcdefABCDEF");
    const std::string_view numbers = isHash || isRandomSuffix(word) ? suffix.substr(word.size()) : suffix;
    return numbers.empty() ? !suffix.empty() : consistsOf(numbers, "0123456789-.");
}

std::string nounOf(EntityType type)
{
    return specOf(type).isActor ? std::string{specOf(type).name} : lowercase(specOf(type).label);
}

std::string nameOrPlaceOf(const Entity& entity)
{
    return isGeneratedId(entity.id) ? placeWords(entity.rect.x, entity.rect.y) : mention(entity.id);
}

std::string describeEntity(const Entity& entity)
{
    const TypeSpec& type = specOf(entity.type);
    if (!type.isActor)
        return nounOf(entity.type) + ' ' + nameOrPlaceOf(entity);
    const std::string who = type.label.starts_with("The ") ? lowercase(type.label) : std::string{type.label};
    return entity.id == type.name || isGeneratedId(entity.id) ? who : who + ' ' + mention(entity.id);
}

std::string describePattern(const Pattern& pattern)
{
    if (!isGeneratedId(pattern.id))
        return "pattern " + mention(pattern.id);
    return lowercase(specOf(pattern.kind).label) + ' ' +
           placeWords(pattern.origin.first, pattern.origin.second);
}

std::string describeId(const Level& level, std::string_view id)
{
    if (const Entity* entity = level.find(id))
        return describeEntity(*entity);
    if (const Pattern* pattern = findPattern(level, id))
        return describePattern(*pattern);
    if (const Pattern* pattern = patternBehind(level, id)) {
        const std::string_view rest =
            id.substr(std::min(id.find_first_not_of('#', pattern->id.size()), id.size()));
        return pattern->kind == PatternKind::Mirror
                   ? "the reflection of " + describeId(level, rest)
                   : fmt::format("piece {} of {}", printable(rest), describePattern(*pattern));
    }
    if (!isGeneratedId(id))
        return mention(id);
    const bool isInstance = id.find('#') != std::string_view::npos;
    return "a deleted " + (isInstance ? "piece" : lowercase(labelLeading(id)));
}

std::string mentionId(const Level& level, std::string_view id)
{
    return isGeneratedId(id) ? describeId(level, id) : mention(id);
}

std::string nameOfId(const Level& level, std::string_view id)
{
    return isGeneratedId(id) ? describeId(level, id) : std::string{id};
}

std::string describeMissing(std::string_view what, std::string_view id, std::string_view field)
{
    return isGeneratedId(id) ? fmt::format("the level no longer has the {} that `{}` names", what, field)
                             : fmt::format("the level has no {} {}", what, mention(id));
}

} // namespace weaver
