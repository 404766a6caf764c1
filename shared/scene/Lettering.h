#pragma once

#include "shared/scene/Typesetter.h"

namespace weaver {

/// These count in Unicode characters, of which UTF-8 gives one to four bytes to each.
std::size_t characterCount(std::string_view text);
std::string_view firstCharacters(std::string_view text, std::size_t count);

/// A sign's text, broken into at most eight lines. Its width is a multiple of the font's size, so it is the
/// same at every zoom.
WrappedText wrapSignText(const Typesetter& typesetter, std::string_view text);

/// The one or two capitals that mark a channel's or a lock's pieces.
std::string letterOf(const Typesetter& typesetter, std::string_view name);

} // namespace weaver
