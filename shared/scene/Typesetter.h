#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace weaver {

enum class Face : std::uint8_t {
    Level, ///< For text in the level: bold, with the same proportions at every size.
    Plain, ///< For the overlay, as is Bold.
    Bold,
};

struct Font {
    Face face = Face::Plain;
    /// In pixels. It is rounded to a whole number.
    double size = 0;
};

/// The size of one line of text, in pixels. The last two are above and below its baseline.
struct TextSize {
    double width = 0;
    double ascent = 0;
    double descent = 0;
};

struct WrappedText {
    std::vector<std::string> lines;
    /// The width of the longest line.
    double width = 0;
};

/// What layout needs to know of fonts and of Unicode. Each platform supplies one. All text is UTF-8.
class Typesetter {
public:
    virtual ~Typesetter() = default;

    virtual TextSize measure(std::string_view text, Font font) const = 0;
    /// Breaks the text at newlines and wherever it would pass `width`. Lines have no spaces at their ends.
    virtual WrappedText wrap(std::string_view text, Font font, double width) const = 0;
    /// The text, or as much of it as fits in `width` with "…" after it.
    virtual std::string elided(std::string_view text, Font font, double width) const = 0;
    virtual std::string capitals(std::string_view text) const = 0;
};

} // namespace weaver
