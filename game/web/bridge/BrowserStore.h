#pragma once

#include "game/flow/Store.h"

namespace weaver {

/// The player's texts in localStorage, each under a prefix and its name. A report is a download instead.
class BrowserStore : public Store {
public:
    explicit BrowserStore(std::string prefix) : m_prefix(std::move(prefix)) {}

    bool has(const std::string& name) const override { return read(name).has_value(); }
    Result<std::string> read(const std::string& name) const override;
    Result<> write(const std::string& name, std::string_view text) override;
    Result<> remove(const std::string& name) override;
    Result<> rename(const std::string& name, const std::string& newName) override;
    /// A browser has no lock to wait for. The work reads and writes in one step, and only one tab is played.
    Result<> whileLocked(const std::string& /*name*/, const std::function<Result<>()>& work) override
    {
        return work();
    }
    std::string placeOf(const std::string& name) const override;

private:
    std::string m_prefix;
};

} // namespace weaver
