#pragma once

#include "shared/core/Result.h"

#include <filesystem>
#include <optional>
#include <set>

namespace weaver::exchange {

/// The files that an export wrote in a folder, by name and digest. It is kept there as a hidden file, so that
/// the next export can tell its own files from all others.
class ExportRecord {
public:
    static std::filesystem::path pathIn(const std::filesystem::path& folder);
    /// None if the folder has no record, or one that cannot be read.
    static std::optional<ExportRecord> load(const std::filesystem::path& folder);
    Result<> save(const std::filesystem::path& folder) const;

    /// A file may be added more than once, and then counts with any of those contents.
    void add(const std::filesystem::path& file, std::string_view bytes);
    bool names(const std::filesystem::path& file) const;
    /// Whether it is a plain file that an export wrote, and that nobody has changed since.
    bool owns(const std::filesystem::path& file) const;

private:
    /// Each is a file's name and a digest.
    std::set<std::pair<std::string, std::string>> m_files;
};

} // namespace weaver::exchange
