#pragma once

#include "editor/exchange/ReadSource.h"
#include "shared/format/Json.h"

#include <optional>

// What the readers share. Each throws a Refusal, which never leaves `parseSource` or `importSource`.

namespace weaver::exchange {

struct Refusal {
    Error error;
};

/// The most pixels, or cells, that a place may lie from the origin. Sums of such still fit an int.
constexpr int kFarthest = 500'000'000;

/// `readBareJson`, throwing its error.
void readForeignJson(std::string_view text, std::string_view fileName,
                     const std::function<void(const JsonValue&)>& read);

/// A number, a flag or a text as it reads; a list or an object as JSON; null as nothing.
std::string plainTextOf(const JsonValue& value);

/// Finite, and the whole text but for blanks.
std::optional<double> numberIn(std::string_view text);

/// The path of a file that `from` refers to.
std::filesystem::path pathBeside(const std::filesystem::path& from, std::string reference);

/// The folder that holds the file, which is "." for a bare name.
std::filesystem::path folderOf(const std::filesystem::path& file);

/// The index of the level that `wanted` names; see `parseSource`. Only names and worlds need be filled in.
std::size_t chooseLevel(std::span<const SourceLevel> levels, std::string_view wanted,
                        std::string_view fileName);

/// The end of a message: "past the limit of 16,384 tiles a side".
std::string pastTheSideLimit();
std::string pastTheEntityLimit();

/// A map, or a world as one level.
SourceLevel readTiled(std::string_view text, const std::filesystem::path& path, const FileReader& readFile,
                      const FolderReader& readFolder);
std::vector<SourceLevel> readLdtk(std::string_view text, const std::filesystem::path& path,
                                  const FileReader& readFile, std::string_view level);
std::vector<SourceLevel> readForeignDiagrams(std::string_view text, const std::filesystem::path& path);

} // namespace weaver::exchange
