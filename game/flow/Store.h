#pragma once

#include "shared/core/Result.h"

#include <functional>
#include <string>
#include <string_view>

namespace weaver {

/// The player's texts, by names such as "save.json". On the desktop they are files.
class Store {
public:
    virtual ~Store() = default;

    virtual bool has(const std::string& name) const = 0;
    virtual Result<std::string> read(const std::string& name) const = 0;
    /// It is called only within `whileLocked`. If it fails or is interrupted, the old text stays whole.
    virtual Result<> write(const std::string& name, std::string_view text) = 0;
    /// Succeeds if there is no such text.
    virtual Result<> remove(const std::string& name) = 0;
    virtual Result<> rename(const std::string& name, const std::string& newName) = 0;
    /// Does the work while no other game can lock that name. If the lock cannot be had, it fails.
    virtual Result<> whileLocked(const std::string& name, const std::function<Result<>()>& work) = 0;
    /// Where the player can find that text, for messages.
    virtual std::string placeOf(const std::string& name) const = 0;
};

} // namespace weaver
