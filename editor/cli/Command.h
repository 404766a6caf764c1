#pragma once

#include "editor/exchange/OutputRule.h"
#include "shared/core/Result.h"
#include "shared/format/JsonWriter.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A command is one file with a Command in it, and one row of the table in Commands.cpp.

namespace weaver {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    Failed = 1,    ///< The level or the replay is at fault.
    Unusable = 2,  ///< Unreadable input, output that cannot be written, or a wrong call.
    Undecided = 3, ///< A search ran out of its budget.
    Interrupted = 130,
};

/// Where a command says what it takes. Each value must outlive the parsing, and keeps what it holds if its
/// argument is absent. A name such as "LEVEL" is positional, and one such as "--out" is an option.
class Arguments {
public:
    enum class Need : std::uint8_t { Optional, Required };

    virtual ~Arguments() = default;

    virtual void flag(std::string_view name, std::string_view help, bool& value) = 0;
    /// `shown` is what the help calls an option's value: "FILE".
    virtual void path(std::string_view name, std::string_view shown, std::string_view help,
                      std::filesystem::path& value, Need need = Need::Optional) = 0;
    virtual void text(std::string_view name, std::string_view shown, std::string_view help,
                      std::string& value) = 0;
    /// A positional takes one or more. An option may be repeated, and takes one each time.
    virtual void texts(std::string_view name, std::string_view shown, std::string_view help,
                       std::vector<std::string>& values) = 0;
    /// An option that may be repeated. `take` gets each value in the order of the whole command line.
    virtual void each(std::string_view name, std::string_view shown, std::string_view help,
                      const std::function<void(const std::string&)>& take) = 0;
    /// A whole number, with both bounds included. The help shows the default, if that is within them.
    virtual void count(std::string_view name, std::string_view shown, std::string_view help,
                       std::int64_t& value, std::int64_t least, std::int64_t most) = 0;
    /// The `--jobs` of every command that searches. It limits all parallel work while the command runs.
    virtual void jobs() = 0;

    /// The LEVEL that most commands begin with.
    void level(std::filesystem::path& value)
    {
        path("LEVEL", "", "A level file or a diagram", value, Need::Required);
    }

    /// The `--force` of every command that writes.
    void force(exchange::OutputRule& rule)
    {
        flag("--force", "Replace what is in the way of the output, unless it is an input", rule.force);
    }
};

/// What a command found, in both forms. `--json` chooses which one is printed.
struct Report {
    ExitStatus status = ExitStatus::Done;
    /// For people, a line each. Control characters are spelt out when they are printed.
    std::vector<std::string> lines;
    JsonWriter json{JsonLayout::OneLine};
    /// The command has written its own output, so neither form is printed.
    bool printed = false;
};

class Command {
public:
    virtual ~Command() = default;

    /// Every command has `--help` and `--json` besides.
    virtual void declare(Arguments& arguments) = 0;
    /// An Error is printed in the chosen form, and is exit status 2. Long work watches `stopRequested`.
    virtual Result<Report> run() = 0;
};

struct CommandRow {
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<Command> (*make)();
};

/// In the order of the help.
std::span<const CommandRow> allCommands();

} // namespace weaver
