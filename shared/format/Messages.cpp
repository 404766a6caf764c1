#include "shared/format/Messages.h"

#include "shared/core/Text.h"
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

std::string pastTheReplayLimit()
{
    return fmt::format("past the limit of {} hours ({} ticks) a replay",
                       kMostReplayTicks / kTicksPerSecond / 3600, withThousands(kMostReplayTicks));
}

} // namespace weaver
