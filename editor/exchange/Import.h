#pragma once

#include "editor/exchange/Mapping.h"
#include "editor/exchange/OutputRule.h"
#include "editor/exchange/Source.h"
#include "shared/level/Level.h"

#include <filesystem>

namespace weaver::exchange {

/// On what a name's type rests.
enum class Basis : std::uint8_t { Set, Guessed, Exported };

/// A name of the source, and what became of it.
struct MappingRow {
    /// As a mapping takes it.
    std::string name;
    /// The first few that hold it.
    std::vector<std::string> layers;
    std::size_t cells = 0;
    std::size_t objects = 0;
    Target target;
    Basis basis = Basis::Guessed;
    /// With no capital or full stop.
    std::string reason;
    /// It is a guess for which little speaks.
    bool isWeak = false;
    /// The mapping sets this very name, and not only a wider one such as its layer's.
    bool isSetByName = false;

    /// "240 cells", "1 object"
    std::string amount() const;
};

/// A weak guess on which play rests. Setting its name in the mapping settles it.
struct Doubt {
    /// "start", "goal" or "ground"; "skipped" for what may be ground or a danger and is left out; or
    /// "unknown" for a name that we cannot read, where the player walks. Those come first.
    std::string about;
    /// Of its row.
    std::string name;
    Target target;
    /// With no capital or full stop. In a source with several levels it begins with the level's name.
    std::string text;
};

struct ImportedLevel {
    Level level;
    /// What was added to the source's places, in whole tiles.
    Pair shift;
    /// By the source level's kind: its index in `Imported::rows`.
    std::vector<std::size_t> rowOfKind;
};

struct Imported {
    /// One for each level of the source.
    std::vector<ImportedLevel> levels;
    std::vector<Doubt> doubts;
    std::vector<MappingRow> rows;
    Losses losses;
    /// What else the designer should know, a line each: a shift, a missing goal.
    std::vector<std::string> notes;
    /// A line for each name of the mapping that matched nothing.
    std::vector<std::string> strayNames;
    /// A line for each fault in a file that did not stop the import. It begins with the fault's place.
    std::vector<std::string> warnings;
};

/// Fails only at a limit, or on damage to what an export kept. It may run on any thread.
Result<Imported> importSource(const Source& source, const Mapping& mapping);

/// The level of a Tiled map that we exported. None if it is any other file, or if anything in it would have
/// to be guessed or dropped.
std::optional<Level> loadExport(const std::filesystem::path& path);

/// Saves each level and a pack.json in the folder, which is made if it is missing. On a failure the files
/// that were new are removed again.
Result<> saveAsPack(const Imported& imported, const std::string& name, const std::filesystem::path& folder,
                    const OutputRule& rule);

} // namespace weaver::exchange
