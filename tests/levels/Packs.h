#pragma once

#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/World.h"
#include "tests/support/Paths.h"

#include <QTest>

#include <map>
#include <string>
#include <vector>

// Finds the shipped packs of puzzles, so that a new level or pack is tested without being named in a test.
// Each of these throws if a file cannot be read, which fails the test.

namespace weaver::test {

/// The index in Echoes of the first level of its last act.
constexpr std::size_t kFinalActBegins = 17;

inline Pack echoesPack()
{
    return loadPack(sourcePath("levels/echoes")).value();
}

/// Every pack under levels/, but the campaign and the editor's examples.
inline std::vector<Pack> puzzlePacks()
{
    std::vector<Pack> packs;
    for (const auto& entry : std::filesystem::directory_iterator{sourcePath("levels")})
        if (const auto name = entry.path().filename();
            entry.is_directory() && name != "campaign" && name != "examples")
            packs.push_back(loadPack(entry.path()).value());
    std::ranges::sort(packs, {}, &Pack::name);
    return packs;
}

inline World worldOf(const std::filesystem::path& level)
{
    return World{loadLevel(level).value().level};
}

/// By the names of their files, less the ending.
inline std::map<std::string, Replay> replaysOf(const std::filesystem::path& level)
{
    std::map<std::string, Replay> replays;
    for (const std::filesystem::path& path : storedReplaysOf(level))
        replays[path.stem().stem().string()] = loadReplay(path).value();
    return replays;
}

/// The solves or the naive attempts of a room. A level of one room may store them as the whole level's.
inline std::map<std::string, Replay> replaysOf(const std::filesystem::path& level, const World& world,
                                               const Room& room, Expectation expect)
{
    std::map<std::string, Replay> replays = replaysOf(level);
    std::erase_if(replays, [&](const auto& named) {
        return named.second.expect != expect ||
               (named.second.room != room.name && world.level().properties().rooms.size() > 1);
    });
    return replays;
}

/// Gives a test a row for each level of the packs, named as its file is: `thin-ice`.
inline void addLevelRows(const std::vector<Pack>& packs = puzzlePacks())
{
    QTest::addColumn<std::string>("path");
    for (const Pack& pack : packs)
        for (const PackLevel& level : pack.levels)
            QTest::newRow(level.path.stem().stem().c_str()) << level.path.string();
}

inline std::filesystem::path levelOfRow()
{
    QFETCH(const std::string, path);
    return std::filesystem::path{path};
}

} // namespace weaver::test
