#pragma once

#include "editor/cli/Command.h"

namespace weaver {

/// A command that is ready to run, or else the help or the version that was asked for.
struct Call {
    std::unique_ptr<Command> command;
    std::string answer;
    /// How many threads the command may use.
    std::int64_t jobs = 1;
};

/// `words` leaves out the program's name. A wrong call is an Error.
Result<Call> parseCommandLine(const std::vector<std::string>& words);

} // namespace weaver
