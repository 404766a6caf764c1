#pragma once

#include <filesystem>

// What comes with the programs, which lies at ../share/weaver-shadow from their folder, as built and as
// installed. Each of these needs a QCoreApplication.

namespace weaver {

std::filesystem::path shareFolder();

/// The folder that holds the shipped packs, with links followed.
std::filesystem::path shippedLevelsFolder();

} // namespace weaver
