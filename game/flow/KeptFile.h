#pragma once

#include "shared/core/Result.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace weaver {

/// A file that the game keeps for the player. One that cannot be read is set aside, never overwritten.
class KeptFile {
public:
    using Reader = std::function<Result<>(std::string_view text, std::string_view fileName)>;

    /// `noun` is for messages: "saved game".
    KeptFile(std::filesystem::path path, std::string noun) : m_path(std::move(path)), m_noun(std::move(noun))
    {
    }

    /// Hands the text to `reader`, if there is a file. The error says what was wrong and where the file is
    /// now.
    Result<> read(const Reader& reader);
    /// Atomically, making the folder if it has to.
    Result<> write(std::string_view text) const;
    Result<> remove() const;

private:
    std::optional<std::filesystem::path> setAside() const;

    std::filesystem::path m_path;
    std::string m_noun;
    /// It could be neither read nor moved, so it must be left alone.
    bool m_stuck = false;
};

} // namespace weaver
