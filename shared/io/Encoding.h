#pragma once

#include "shared/core/Result.h"

#include <string>
#include <string_view>

namespace weaver {

/// Whether the byte is in the middle of a UTF-8 character.
constexpr bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// The bytes of the first character, or 0 if the text does not begin with well-formed UTF-8.
std::size_t characterLength(std::string_view text);

/// A file's bytes as UTF-8 with no byte-order mark. Takes UTF-8, UTF-16 and marked UTF-32. Anything else, and
/// a NUL, is refused with its place.
Result<std::string> decodeText(std::string bytes, std::string_view fileName);

std::string_view withoutByteOrderMark(std::string_view text);

} // namespace weaver
