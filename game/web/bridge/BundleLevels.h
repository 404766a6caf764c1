#pragma once

#include "game/flow/LevelSource.h"

#include <map>

namespace weaver {

/// The levels inside the page, and those that the player has opened since it was loaded.
class BundleLevels : public LevelSource {
public:
    /// A file that the player picked: its name with no folder, and its text if it could be read.
    using Picked = std::map<std::string, std::optional<std::string>>;

    /// Those of a PageBundle.
    explicit BundleLevels(const std::map<std::string, std::string>& files);

    /// Adds files that were picked together. Returns the pack among them, or else the first level.
    Path add(const Picked& files);

    Path shippedFolder() const override { return "levels"; }
    std::vector<Path> listShipped() const override;
    bool isFolder(const Path& path) const override;
    bool isPack(const Path& path) const override;
    Path resolve(const Path& path) const override { return path.lexically_normal(); }
    Result<Pack> pack(const Path& path) const override;
    Result<LoadedLevel> level(const Path& path) const override;
    Result<LevelHints> hints(const Path& level) const override;

private:
    Result<std::string_view> textOf(const Path& path) const;

    std::map<std::string, std::optional<std::string>> m_files;
};

} // namespace weaver
