#include "editor/cli/CommandLine.h"
#include "editor/cli/Console.h"
#include "editor/proof/Parallel.h"
#include "shared/disk/Files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <new>

namespace weaver {
namespace {

Result<Report> runCall(const std::vector<std::string>& words)
{
    try {
        const Result<Call> call = parseCommandLine(words);
        if (!call)
            return fail(call.error());
        const JobLimit limit{static_cast<std::size_t>(call->jobs)};
        if (call->command)
            return call->command->run();
        printOut(call->answer);
        return Report{.printed = true};
    } catch (const std::bad_alloc&) {
        return fail({"there is not enough memory for this input"});
    }
}

ExitStatus printFailure(const Error& error, bool asJson)
{
    printError((error.file.empty() ? "weaver: " : "") + error.describe());
    JsonWriter json;
    json.text("error", error.describe());
    if (!error.file.empty())
        json.text("file", error.file);
    if (error.line > 0)
        json.whole("line", error.line).whole("column", error.column);
    if (asJson)
        printJson(json);
    return ExitStatus::Unusable;
}

ExitStatus printReport(const Report& report, bool asJson)
{
    if (report.printed)
        return report.status;
    if (asJson)
        printJson(report.json);
    else
        for (const std::string& line : report.lines)
            printOut(printable(line) + '\n');
    return report.status;
}

ExitStatus runProgram(const std::vector<std::string>& words)
{
    // A wrong call is answered in JSON too, so this cannot wait for the parser.
    const auto lastOption = std::ranges::find(words, "--");
    const bool asJson = std::find(words.begin(), lastOption, "--json") != lastOption;

    const Result<Report> report = runCall(words);
    const ExitStatus status = report ? printReport(*report, asJson) : printFailure(report.error(), asJson);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return printFailure({"standard output cannot be written: " + causeOfFailedWrite(errno)}, false);
    return stopRequested() ? ExitStatus::Interrupted : status;
}

} // namespace
} // namespace weaver

int main(int count, char** words)
{
    weaver::watchForInterrupt();
    weaver::surviveFileSizeLimit();
    return static_cast<int>(weaver::runProgram({words + std::min(count, 1), words + count}));
}
