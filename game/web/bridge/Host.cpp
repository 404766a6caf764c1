#include "game/web/bridge/Host.h"

#include <memory>

namespace weaver::host {

std::optional<std::string> takeText(TextIn text)
{
    const std::unique_ptr<std::string> owned{text};
    if (!owned)
        return std::nullopt;
    return std::move(*owned);
}

const std::string_view* answer(std::string text)
{
    static std::string kept;
    static std::string_view view;
    kept = std::move(text);
    view = kept;
    return &view;
}

WEAVER_EXPORT(newText) TextIn newText(std::size_t bytes)
{
    return new std::string(bytes, '\0');
}

WEAVER_EXPORT(bytesOfText) char* bytesOfText(TextIn text)
{
    return text->data();
}

} // namespace weaver::host
