#pragma once

#include "shared/scene/Lettering.h"

#include <algorithm>
#include <cctype>

namespace weaver::test {

/// Sets ASCII text in letters that are all 0.6 of the font's size wide, so that layout needs no fonts.
class FixedTypesetter : public Typesetter {
public:
    TextSize measure(std::string_view text, Font font) const override
    {
        return {0.6 * font.size * static_cast<double>(characterCount(text)), 0.9 * font.size,
                0.25 * font.size};
    }

    WrappedText wrap(std::string_view text, Font font, double width) const override
    {
        const std::size_t most = lettersIn(width, font);
        WrappedText wrapped;
        while (!text.empty()) {
            const std::size_t end =
                std::min(text.find('\n'), text.size() <= most ? text.size() : text.rfind(' ', most));
            const std::string& line = wrapped.lines.emplace_back(text.substr(0, std::min(end, most)));
            wrapped.width = std::max(wrapped.width, measure(line, font).width);
            text.remove_prefix(std::min(end <= most ? end + 1 : most, text.size()));
        }
        return wrapped;
    }

    std::string elided(std::string_view text, Font font, double width) const override
    {
        const std::size_t most = lettersIn(width, font);
        return characterCount(text) <= most ? std::string{text}
                                            : std::string{firstCharacters(text, most - 1)} + "…";
    }

    std::string capitals(std::string_view text) const override
    {
        std::string big{text};
        std::ranges::transform(big, big.begin(), [](unsigned char letter) { return std::toupper(letter); });
        return big;
    }

private:
    static std::size_t lettersIn(double width, Font font)
    {
        return static_cast<std::size_t>(std::max(width / (0.6 * font.size), 1.0));
    }
};

inline const FixedTypesetter kFixedTypesetter;

} // namespace weaver::test
