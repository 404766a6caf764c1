#pragma once

#include "shared/format/HintsJson.h"
#include "shared/format/LevelText.h"
#include "shared/format/PackJson.h"

namespace weaver {

/// Where packs and levels come from. To the flow a path is only a name.
class LevelSource {
public:
    using Path = std::filesystem::path;

    virtual ~LevelSource() = default;

    /// The folder that holds the shipped packs.
    virtual Path shippedFolder() const = 0;
    /// What that folder holds, sorted.
    virtual std::vector<Path> listShipped() const = 0;
    virtual bool isFolder(const Path& path) const = 0;
    /// Whether it is a pack.json, or a folder that holds one.
    virtual bool isPack(const Path& path) const = 0;
    /// The full path with links followed, which is the same however the file was named.
    virtual Path resolve(const Path& path) const = 0;
    virtual Result<Pack> pack(const Path& path) const = 0;
    virtual Result<LoadedLevel> level(const Path& path) const = 0;
    /// What lies beside that level: its stored wins, or else its hints file. With neither, it is empty.
    virtual Result<LevelHints> hints(const Path& level) const = 0;

    /// The pack that New Game begins, in the shipped game.
    Path campaign() const { return shippedFolder() / "campaign"; }
};

} // namespace weaver
