#pragma once

namespace weaver {

/// Runs the game with the program's arguments, and returns its exit status.
int runGame(int argc, char** argv);

} // namespace weaver
