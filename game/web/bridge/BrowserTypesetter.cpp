#include "game/web/bridge/BrowserTypesetter.h"

#include "game/web/bridge/Host.h"

#include <algorithm>
#include <ranges>

namespace weaver {
namespace {

class BrowserTypesetter : public Typesetter {
public:
    TextSize measure(std::string_view text, Font font) const override
    {
        TextSize size;
        host::measureText(text, font.face, font.size, &size);
        return size;
    }

    WrappedText wrap(std::string_view text, Font font, double width) const override
    {
        const std::string lines = *host::takeText(host::wrapText(text, font.face, font.size, width));
        WrappedText wrapped;
        for (const auto line : std::views::split(lines, '\n'))
            wrapped.lines.emplace_back(line.begin(), line.end());
        if (wrapped.lines.empty())
            wrapped.lines.emplace_back();
        for (const std::string& line : wrapped.lines)
            wrapped.width = std::max(wrapped.width, measure(line, font).width);
        return wrapped;
    }

    std::string elided(std::string_view text, Font font, double width) const override
    {
        return *host::takeText(host::elideText(text, font.face, font.size, width));
    }

    std::string capitals(std::string_view text) const override
    {
        return *host::takeText(host::capitals(text));
    }
};

} // namespace

const Typesetter& browserTypesetter()
{
    static const BrowserTypesetter typesetter;
    return typesetter;
}

} // namespace weaver
