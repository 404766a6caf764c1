#include "editor/cli/CommandLine.h"

#include "editor/proof/Parallel.h"
#include "shared/disk/Files.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>

// The one file that includes CLI11, which is slow to compile.

namespace weaver {
namespace {

class Cli11Arguments final : public Arguments {
public:
    Cli11Arguments(CLI::App& app, std::int64_t& jobs) : m_app(app), m_jobs(jobs) {}

    void flag(std::string_view name, std::string_view help, bool& value) override
    {
        m_app.add_flag_callback(std::string{name}, [&value] { value = true; }, std::string{help});
    }

    void path(std::string_view name, std::string_view shown, std::string_view help,
              std::filesystem::path& value, Need need) override
    {
        add(name, shown, help, [&value, name = std::string{name}](const std::string& word) {
            if (word.empty())
                throw CLI::ValidationError{name + " is empty; give a path"};
            value = pathFromText(word);
        })->required(need == Need::Required);
    }

    void text(std::string_view name, std::string_view shown, std::string_view help,
              std::string& value) override
    {
        add(name, shown, help, [&value](const std::string& word) { value = word; });
    }

    void texts(std::string_view name, std::string_view shown, std::string_view help,
               std::vector<std::string>& values) override
    {
        const bool positional = !name.starts_with('-');
        m_app.add_option(std::string{name}, values, std::string{help})
            ->type_name(std::string{shown})
            ->required(positional)
            ->allow_extra_args(positional);
    }

    void each(std::string_view name, std::string_view shown, std::string_view help,
              const std::function<void(const std::string&)>& take) override
    {
        add(name, shown, help, take)->trigger_on_parse();
    }

    void count(std::string_view name, std::string_view shown, std::string_view help, std::int64_t& value,
               std::int64_t least, std::int64_t most) override
    {
        // CLI11 would read 010 as eight.
        CLI::Option* option =
            add(name, shown, help, [=, &value, name = std::string{name}](const std::string& word) {
                const char* const end = word.data() + word.size();
                const auto parsed = std::from_chars(word.data(), end, value);
                if (parsed.ec != std::errc{} || parsed.ptr != end || value < least || value > most)
                    throw CLI::ValidationError{fmt::format("{} takes a whole number from {} to {}, not {}",
                                                           name, least, most, mention(word))};
            });
        if (value >= least && value <= most)
            option->default_str(std::to_string(value));
    }

    void jobs() override
    {
        count("--jobs", "N", "Threads to use; the output is the same for any number", m_jobs, 1, 1024);
    }

private:
    CLI::Option* add(std::string_view name, std::string_view shown, std::string_view help,
                     const std::function<void(const std::string&)>& take)
    {
        return m_app.add_option_function<std::string>(std::string{name}, take, std::string{help})
            ->type_name(std::string{shown});
    }

    CLI::App& m_app;
    std::int64_t& m_jobs;
};

std::string overview()
{
    std::string text = "Works on Weaver Shadow's levels and replays, with no display.\n"
                       "Usage: weaver COMMAND [--json] ...\n\nCommands:\n";
    for (const CommandRow& row : allCommands())
        text += fmt::format("  {:<10}{}\n", row.name, row.summary);
    return text +
           "\n`weaver COMMAND --help` says what a command takes. `weaver --version` gives the version.\n"
           "Exit status: 0 done, 1 the level or replay fails, 2 unreadable input or a wrong call, 3 "
           "undecided.\n";
}

/// Names the first word that the command has no use for.
std::string complainOfExtra(const CLI::App& app)
{
    const std::string extra = app.remaining().front();
    if (!extra.starts_with('-'))
        return fmt::format("{} is one argument too many", mention(extra));
    std::vector<std::string> names;
    for (const CLI::Option* option : app.get_options())
        names.push_back(option->get_name());
    return fmt::format("no option {}{}", mention(extra),
                       didYouMean(extra, std::vector<std::string_view>{names.begin(), names.end()}));
}

Result<Call> parseArguments(const CommandRow& row, std::vector<std::string> words)
{
    CLI::App app{std::string{row.summary}, fmt::format("weaver {}", row.name)};
    Call call{.command = row.make(), .jobs = static_cast<std::int64_t>(coreCount())};
    Cli11Arguments arguments{app, call.jobs};
    call.command->declare(arguments);
    app.add_flag("--json")->description("Print one JSON object, and nothing else, on standard output");
    std::ranges::reverse(words);
    try {
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        return Call{.answer = app.help()};
    } catch (const CLI::ParseError& error) {
        const std::string complaint = app.remaining().empty() ? error.what() : complainOfExtra(app);
        return fail({fmt::format("{} (see `weaver {} --help`)", complaint, row.name)});
    }
    return call;
}

} // namespace

Result<Call> parseCommandLine(const std::vector<std::string>& words)
{
    const auto first = std::ranges::find_if(words, [](const std::string& word) { return word != "--json"; });
    std::vector<std::string_view> names;
    for (const CommandRow& row : allCommands()) {
        if (first != words.end() && *first == row.name)
            return parseArguments(row, {std::next(first), words.end()});
        names.push_back(row.name);
    }
    if (first == words.end())
        return fail({fmt::format("a command is needed{} (see `weaver --help`)", suggestChoice("", names))});
    if (*first == "help" && std::next(first) != words.end())
        return parseCommandLine({*std::next(first), "--help"});
    if (*first == "--help" || *first == "-h" || *first == "help")
        return Call{.answer = overview()};
    if (*first == "--version")
        return Call{.answer = "weaver " WEAVER_VERSION "\n"};
    return fail({fmt::format("no command {}{} (see `weaver --help`)", mention(*first),
                             suggestChoice(*first, names))});
}

} // namespace weaver
