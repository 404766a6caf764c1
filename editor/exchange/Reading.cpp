#include "editor/exchange/Reading.h"

#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace weaver::exchange {

void readForeignJson(std::string_view text, std::string_view fileName,
                     const std::function<void(const JsonValue&)>& read)
{
    if (const Result<> done = readBareJson(text, fileName, read); !done)
        throw Refusal{done.error()};
}

std::string plainTextOf(const JsonValue& value)
{
    if (value.isNull())
        return {};
    if (value.kind() == JsonKind::Text)
        return std::string{value.text()};
    // Some scripts write every number with a point, and 4.0 must still name object 4.
    std::string text = value.json();
    if (value.kind() == JsonKind::Number && text.ends_with(".0"))
        text.resize(text.size() - 2);
    return text;
}

std::optional<double> numberIn(std::string_view text)
{
    text = withoutBlanks(text);
    double number = 0;
    const char* const end = std::to_address(text.end());
    const auto parsed = std::from_chars(std::to_address(text.begin()), end, number);
    if (parsed.ec != std::errc{} || parsed.ptr != end || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::filesystem::path pathBeside(const std::filesystem::path& from, std::string reference)
{
    std::ranges::replace(reference, '\\', '/');
    return (from.parent_path() / pathFromText(reference)).lexically_normal();
}

std::filesystem::path folderOf(const std::filesystem::path& file)
{
    return file.has_parent_path() ? file.parent_path() : ".";
}

std::size_t chooseLevel(std::span<const SourceLevel> levels, std::string_view wanted,
                        std::string_view fileName)
{
    const std::array<std::function<bool(std::size_t)>, 4> tests{
        [&](std::size_t at) { return levels[at].path() == wanted; },
        [&](std::size_t at) { return levels[at].name == wanted; },
        [&](std::size_t at) {
            return equalsIgnoringCase(levels[at].path(), wanted) ||
                   equalsIgnoringCase(levels[at].name, wanted);
        },
        [&](std::size_t at) { return std::to_string(at + 1) == wanted; },
    };
    for (const auto& matches : tests) {
        std::vector<std::size_t> found;
        for (std::size_t at = 0; at < levels.size(); ++at)
            if (matches(at))
                found.push_back(at);
        if (found.size() == 1)
            return found.front();
        if (found.size() > 1)
            throw Refusal{
                {fmt::format("{} levels are named {}; pick one as {}, or by its number, {}", found.size(),
                             mention(wanted), mention(levels[found[0]].path()), found[0] + 1),
                 std::string{fileName}}};
    }

    constexpr std::size_t kMostOffered = 20;
    std::vector<std::string> paths;
    for (const SourceLevel& level : levels)
        paths.push_back(level.path());
    const std::vector<std::string_view> names{paths.begin(), paths.end()};
    std::string advice = didYouMean(wanted, names);
    if (advice.empty())
        advice = suggestChoice(wanted, std::span{names}.first(std::min(names.size(), kMostOffered)));
    throw Refusal{{fmt::format("no level {}{}", mention(wanted), advice), std::string{fileName}}};
}

std::string pastTheSideLimit()
{
    return fmt::format("past the limit of {} tiles a side", withThousands(kMostTilesPerSide));
}

std::string pastTheEntityLimit()
{
    return fmt::format("past the limit of {} entities", withThousands(kMostEntities));
}

} // namespace weaver::exchange
