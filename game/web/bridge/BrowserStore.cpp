#include "game/web/bridge/BrowserStore.h"

#include "game/web/bridge/Host.h"

#include <tuple>

namespace weaver {
namespace {

constexpr std::string_view kReportsFolder = "reports/";

Result<> outcomeOf(host::TextIn trouble)
{
    if (const auto cause = host::takeText(trouble))
        return fail({*cause});
    return {};
}

} // namespace

Result<std::string> BrowserStore::read(const std::string& name) const
{
    if (auto text = host::takeText(host::readStored(m_prefix + name)))
        return std::move(*text);
    return fail({"this browser keeps no such text", placeOf(name)});
}

Result<> BrowserStore::write(const std::string& name, std::string_view text)
{
    if (!name.starts_with(kReportsFolder))
        return outcomeOf(host::writeStored(m_prefix + name, text));
    host::download(placeOf(name), text);
    return {};
}

Result<> BrowserStore::remove(const std::string& name)
{
    return outcomeOf(host::removeStored(m_prefix + name));
}

Result<> BrowserStore::rename(const std::string& name, const std::string& newName)
{
    const Result<std::string> text = read(name);
    if (!text)
        return fail(text.error());
    // The old one goes first, since storage may have no room for both.
    if (Result<> removed = remove(name); !removed)
        return removed;
    Result<> written = write(newName, *text);
    if (!written)
        std::ignore = write(name, *text);
    return written;
}

std::string BrowserStore::placeOf(const std::string& name) const
{
    return name.starts_with(kReportsFolder) ? name.substr(kReportsFolder.size())
                                            : m_prefix + name + " in this browser's storage";
}

} // namespace weaver
