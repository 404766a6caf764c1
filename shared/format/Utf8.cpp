#include "shared/format/Utf8.h"

namespace weaver {

std::size_t characterLength(std::string_view text)
{
    const auto byte = [&](std::size_t at) -> unsigned {
        return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
    };
    const unsigned first = byte(0);
    if (first < 0x80)
        return text.empty() ? 0 : 1;
    // The second byte's range shuts out overlong forms, surrogates and all past U+10FFFF.
    const unsigned least = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
    const unsigned most = first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
    if (first < 0xc2 || first > 0xf4 || byte(1) < least || byte(1) > most)
        return 0;
    const std::size_t length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    for (std::size_t at = 2; at < length; ++at)
        if (!continuesCharacter(static_cast<char>(byte(at))))
            return 0;
    return length;
}

std::string_view withoutByteOrderMark(std::string_view text)
{
    constexpr std::string_view kMark = "\xef\xbb\xbf";
    while (text.starts_with(kMark))
        text.remove_prefix(kMark.size());
    return text;
}

} // namespace weaver
