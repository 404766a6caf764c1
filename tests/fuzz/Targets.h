#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace weaver::fuzz {

/// One reader, with what must hold of whatever it accepts.
struct Target {
    std::string_view name;
    /// Takes a file's bytes, and returns whether they opened. It throws BrokenPromise on a wrong result.
    bool (*read)(std::string_view bytes);
    /// Good files to start from: those under tests/samples whose names end so.
    std::vector<std::string_view> endings;
};

std::span<const Target> allTargets();

std::vector<std::filesystem::path> seedsOf(const Target& target);

} // namespace weaver::fuzz
