#include "editor/exchange/OutputRule.h"

#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"

#include <QRegularExpression>

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

bool holdsAnything(const std::filesystem::path& path)
{
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) && !std::filesystem::is_empty(path, ignored);
}

} // namespace

void OutputRule::addLevel(const std::filesystem::path& path)
{
    inputs.push_back(path);
    std::ranges::move(storedReplaysOf(path), std::back_inserter(inputs));
}

Result<> OutputRule::allows(const std::filesystem::path& path, FileKind kind) const
{
    // Saving a replay makes its level's folder of replays.
    const bool makesFolder = kind == FileKind::Replay && hasEnding(path.parent_path(), ".replays") &&
                             !holdsAnything(path.parent_path());
    if (Result<> writable = checkWritable(makesFolder ? path.parent_path() += "-" : path); !writable)
        return writable;
    if (!holdsAnything(path) || isOfKind(path, kind))
        return {};
    if (Result<> spared = sparesInputs(path); !spared)
        return spared;
    return needsForce(path, fmt::format("this file is in the way, and is not {}", nounOf(kind)));
}

Result<> OutputRule::allowsNew(const std::filesystem::path& path) const
{
    if (Result<> spared = sparesInputs(path); !spared || !holdsAnything(path))
        return spared;
    if (Result<> writable = checkWritable(path); !writable)
        return writable;
    return needsForce(path, "the folder is in use, and this file of it would be replaced");
}

Result<> OutputRule::allowsPicturesOf(const std::filesystem::path& report) const
{
    const QRegularExpression pattern{QRegularExpression::anchoredPattern(
        QRegularExpression::escape(QString::fromStdString(pathText(report.stem()))) +
        R"(-(level|route|reach|room-\d+)\.png)")};
    std::vector<std::filesystem::path> pictures;
    std::error_code error;
    for (std::filesystem::directory_iterator at{report.parent_path() / ".", error};
         !error && at != std::filesystem::directory_iterator{}; at.increment(error))
        if (pattern.match(QString::fromStdString(pathText(at->path().filename()))).hasMatch())
            pictures.push_back(report.parent_path() / at->path().filename());
    std::ranges::sort(pictures);

    // The first release put no mark in its pictures, so those are known by the report that shows them.
    const auto isMarked = [](const auto& picture) { return isOfKind(picture, FileKind::Picture); };
    const std::string old = isOfKind(report, FileKind::Report) && std::ranges::none_of(pictures, isMarked)
                                ? readTextFile(report).value_or("")
                                : "";
    for (const std::filesystem::path& picture : pictures) {
        const QByteArray link = QByteArray::fromStdString(pathText(picture.filename())).toPercentEncoding();
        OutputRule rule = *this;
        rule.force = force || old.find("](" + link.toStdString() + ')') != std::string::npos;
        if (Result<> allowed = rule.allows(picture, FileKind::Picture); !allowed)
            return allowed;
    }
    return {};
}

Result<> OutputRule::needsForce(const std::filesystem::path& path, const std::string& cause) const
{
    if (force)
        return {};
    return fail(
        {fmt::format("{}; choose another name{}", cause, offersForce ? ", or add --force to replace it" : ""),
         pathText(path)});
}

Result<> OutputRule::sparesInputs(const std::filesystem::path& path) const
{
    for (std::error_code ignored; const std::filesystem::path& input : inputs)
        if (std::filesystem::equivalent(input, path, ignored))
            return fail(
                {fmt::format("the output would replace the input `{}`{}; choose another name",
                             pathText(input), offersForce ? ", which even --force does not allow" : ""),
                 pathText(path)});
    return {};
}

} // namespace weaver::exchange
