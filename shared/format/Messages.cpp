#include "shared/format/Messages.h"

#include "shared/core/Text.h"
#include "shared/format/Utf8.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver {

void TextPlace::advanceTo(std::string_view text, std::size_t target)
{
    for (; offset < std::min(target, text.size()); ++offset) {
        const char letter = text[offset];
        if (letter == '\n' || (letter == '\r' && text.substr(offset, 2) != "\r\n")) {
            ++line;
            column = 1;
        } else if (!continuesCharacter(letter)) {
            ++column;
        }
    }
}

Error errorAt(std::string_view text, std::size_t offset, std::string_view fileName, std::string message)
{
    TextPlace place;
    place.advanceTo(text, offset);
    return {std::move(message), std::string{fileName}, place.line, place.column};
}

std::string printable(std::string_view text)
{
    std::string shown;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length = characterLength(text.substr(at));
        const auto first = static_cast<unsigned char>(text[at]);
        const auto last = static_cast<unsigned char>(text[at + std::max<std::size_t>(length, 1) - 1]);
        if (first == '\n')
            shown += "\\n";
        else if (length == 0 || first < 0x20 || first == 0x7f || (first == 0xc2 && last < 0xa0))
            shown += fmt::format("\\x{:02x}", last);
        else
            shown += text.substr(at, length);
        at += std::max<std::size_t>(length, 1);
    }
    return shown;
}

std::string mention(std::string_view text)
{
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length < text.size() && length > 0 && continuesCharacter(text[length]))
        --length;
    return fmt::format("`{}{}`", printable(text.substr(0, length)), length < text.size() ? "..." : "");
}

std::string withThousands(std::size_t count)
{
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{},{:03}", withThousands(count / 1000), count % 1000);
}

std::string pastTheReplayLimit()
{
    return fmt::format("past the limit of {} hours ({} ticks) a replay",
                       kMostReplayTicks / kTicksPerSecond / 3600, withThousands(kMostReplayTicks));
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> choices)
{
    const auto closest = closestWord(word, choices);
    return closest ? fmt::format("; did you mean {}?", mention(*closest)) : "";
}

std::string suggestChoice(std::string_view word, std::span<const std::string_view> choices)
{
    std::string advice = didYouMean(word, choices);
    if (!advice.empty())
        return advice;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        advice += index == 0 ? "; use " : index + 1 < choices.size() ? ", " : " or ";
        advice += mention(choices[index]);
    }
    return advice;
}

} // namespace weaver
