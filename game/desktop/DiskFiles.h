#pragma once

#include "game/flow/LevelSource.h"
#include "game/flow/Store.h"
#include "shared/disk/Files.h"
#include "shared/disk/HintsFile.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"

namespace weaver {

struct GameFolders {
    /// The shipped packs.
    std::filesystem::path levels;
    /// The saved game, the best times and the bug reports.
    std::filesystem::path data;
    std::filesystem::path settings;

    /// The levels beside the program, and the user's standard folders.
    static GameFolders standard();
};

/// The player's texts and the levels, as files in those folders. Locking makes a missing folder.
class DiskFiles : public Store, public LevelSource {
public:
    explicit DiskFiles(GameFolders folders) : m_folders(std::move(folders)) {}

    bool has(const std::string& name) const override;
    Result<std::string> read(const std::string& name) const override { return readTextFile(pathOf(name)); }
    Result<> write(const std::string& name, std::string_view text) override;
    Result<> remove(const std::string& name) override;
    Result<> rename(const std::string& name, const std::string& newName) override;
    Result<> whileLocked(const std::string& name, const std::function<Result<>()>& work) override;
    std::string placeOf(const std::string& name) const override { return pathText(pathOf(name)); }

    Path shippedFolder() const override { return m_folders.levels; }
    std::vector<Path> listShipped() const override;
    bool isFolder(const Path& path) const override;
    bool isPack(const Path& path) const override { return weaver::isPack(path); }
    Path resolve(const Path& path) const override;
    Result<Pack> pack(const Path& path) const override { return loadPack(path); }
    Result<LoadedLevel> level(const Path& path) const override { return loadLevel(path); }
    Result<LevelHints> hints(const Path& level) const override { return loadHints(level); }

private:
    Path pathOf(const std::string& name) const;

    GameFolders m_folders;
};

} // namespace weaver
