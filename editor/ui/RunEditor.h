#pragma once

namespace weaver {

/// Runs the editor with the program's arguments, and returns its exit status.
int runEditor(int argc, char** argv);

} // namespace weaver
