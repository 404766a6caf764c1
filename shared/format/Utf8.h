#pragma once

#include <string_view>

namespace weaver {

/// Whether the byte is in the middle of a UTF-8 character.
constexpr bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// The bytes of the first character, or 0 if the text does not begin with well-formed UTF-8.
std::size_t characterLength(std::string_view text);

std::string_view withoutByteOrderMark(std::string_view text);

} // namespace weaver
