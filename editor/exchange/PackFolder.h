#pragma once

#include "shared/disk/PackFile.h"

namespace weaver::exchange {

/// Gives each level a file in the folder. Its `path` is the name wished for that file, with no ending; the
/// name is made safe, and unlike the others.
void placeInFolder(std::vector<PackLevel>& levels, const std::filesystem::path& folder);

/// Refuses a path that is no folder, and at which none can be made.
Result<> checkPackFolder(const std::filesystem::path& folder);

/// The folder's pack.json, and each level's file.
std::vector<std::filesystem::path> filesOfPack(const Pack& pack, const std::filesystem::path& folder);

/// The folder and files that saving a pack has added, so that a save that fails can leave none of them.
class NewPaths {
public:
    /// Makes the folder, unless it is there.
    Result<> makeFolder(const std::filesystem::path& folder);
    /// Call it before the file is written. One that is already there is not new.
    void note(const std::filesystem::path& file);
    void remove();

private:
    std::vector<std::filesystem::path> m_paths;
};

} // namespace weaver::exchange
