#pragma once

#include "game/flow/LevelSource.h"
#include "game/flow/Store.h"
#include "shared/format/PathText.h"
#include "tests/support/Paths.h"
#include "tests/support/Shipped.h"

#include <limits>
#include <map>

namespace weaver::test {

/// The player's texts and the levels in memory, as a browser has them. It starts with the shipped campaign.
struct MemoryStore : Store, LevelSource {
    MemoryStore() { addShipped("campaign"); }

    void addShipped(const std::string& pack)
    {
        for (const auto& file : std::filesystem::directory_iterator{sourcePath("levels/" + pack)})
            if (file.is_regular_file())
                levels[Path{"levels"} / pack / file.path().filename()] = bytesOf(file.path());
    }

    bool has(const std::string& name) const override { return texts.contains(name); }
    Result<std::string> read(const std::string& name) const override { return texts.at(name); }
    std::string placeOf(const std::string& name) const override { return name; }
    Result<> write(const std::string& name, std::string_view text) override
    {
        if (bytes() + text.size() > room)
            return fail({"the store is full", name});
        texts[name] = text;
        writes.push_back(name);
        return {};
    }
    Result<> remove(const std::string& name) override
    {
        texts.erase(name);
        return {};
    }
    Result<> rename(const std::string& name, const std::string& newName) override
    {
        texts[newName] = texts.extract(name).mapped();
        return {};
    }
    Result<> whileLocked(const std::string& name, const std::function<Result<>()>& work) override
    {
        return readOnly ? fail({"read-only", name}) : work();
    }

    Path shippedFolder() const override { return "levels"; }
    std::vector<Path> listShipped() const override
    {
        std::vector<Path> folders;
        for (const auto& [path, text] : levels)
            if (path.filename() == "pack.json" && path.parent_path().parent_path() == shippedFolder())
                folders.push_back(path.parent_path());
        return folders;
    }
    bool isFolder(const Path& path) const override { return isPack(path); }
    bool isPack(const Path& path) const override { return levels.contains(path / "pack.json"); }
    Path resolve(const Path& path) const override { return path; }
    Result<Pack> pack(const Path& path) const override
    {
        return parsePack(levels.at(path / "pack.json"), path / "pack.json");
    }
    Result<LoadedLevel> level(const Path& path) const override
    {
        return parseLevel(levels.at(path), pathText(path));
    }
    Result<LevelHints> hints(const Path& level) const override
    {
        const auto file = levels.find(hintsFileOf(level));
        return file == levels.end() ? LevelHints{} : parseHints(file->second, pathText(file->first));
    }

    std::size_t bytes() const
    {
        std::size_t sum = 0;
        for (const auto& [name, text] : texts)
            sum += text.size();
        return sum;
    }

    std::map<std::string, std::string> texts;
    /// The name of each text that was written, in order.
    std::vector<std::string> writes;
    /// The most bytes that it can hold. As on a disk, a new text needs room beside the one that it replaces.
    std::size_t room = std::numeric_limits<std::size_t>::max();
    std::map<Path, std::string> levels;
    bool readOnly = false;
};

} // namespace weaver::test
