#include "editor/exchange/OutputRule.h"

#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"

#include <QRegularExpression>

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <map>

namespace weaver::exchange {
namespace {

bool holdsAnything(const std::filesystem::path& path)
{
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) && !std::filesystem::is_empty(path, ignored);
}

using FileIdentity = std::pair<dev_t, ino_t>;

/// The same for every link to a file, and every spelling of its path. None if it is missing.
std::optional<FileIdentity> identityOf(const std::filesystem::path& path)
{
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? std::optional{FileIdentity{status.st_dev, status.st_ino}}
                                              : std::nullopt;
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

Result<> OutputRule::allowsNew(std::span<const std::filesystem::path> paths) const
{
    Result<> allowed = sparesInputs(paths);
    for (auto path = paths.begin(); allowed && path != paths.end(); ++path) {
        if (holdsAnything(*path))
            allowed = checkWritable(*path);
        if (allowed && holdsAnything(*path))
            allowed = needsForce(*path, "the folder is in use, and this file of it would be replaced");
    }
    return allowed;
}

Result<> OutputRule::allowsPicturesOf(const std::filesystem::path& report, bool ofAPack) const
{
    const QRegularExpression pattern{QRegularExpression::anchoredPattern(
        QRegularExpression::escape(QString::fromStdString(pathText(report.stem()))) +
        (ofAPack ? R"(-(difficulty|level-\d+)\.png)" : R"(-(level|route|reach|room-\d+)\.png)"))};
    std::vector<std::filesystem::path> pictures;
    std::error_code error;
    for (std::filesystem::directory_iterator at{report.parent_path() / ".", error};
         !error && at != std::filesystem::directory_iterator{}; at.increment(error))
        if (pattern.match(QString::fromStdString(pathText(at->path().filename()))).hasMatch())
            pictures.push_back(report.parent_path() / at->path().filename());
    std::ranges::sort(pictures);

    // The first release put no mark in its pictures, so those are known by the report that shows them.
    const auto isMarked = [](const auto& picture) { return isOfKind(picture, FileKind::Picture); };
    const std::string old =
        !ofAPack && isOfKind(report, FileKind::Report) && std::ranges::none_of(pictures, isMarked)
            ? readTextFile(report).value_or("")
            : "";
    std::erase_if(pictures, isMarked);
    if (Result<> spared = sparesInputs(pictures); !spared)
        return spared;
    for (const std::filesystem::path& picture : pictures) {
        const QByteArray link = QByteArray::fromStdString(pathText(picture.filename())).toPercentEncoding();
        const OutputRule rule{force || old.find("](" + link.toStdString() + ')') != std::string::npos,
                              offersForce};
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

Result<> OutputRule::sparesInputs(std::span<const std::filesystem::path> paths) const
{
    std::map<FileIdentity, const std::filesystem::path*> read;
    for (const std::filesystem::path& input : inputs)
        if (const auto identity = identityOf(input))
            read.try_emplace(*identity, &input);
    for (const std::filesystem::path& path : paths)
        if (const auto identity = identityOf(path); identity && read.contains(*identity))
            return fail({fmt::format("the output would replace the input `{}`{}; choose another name",
                                     pathText(*read[*identity]),
                                     offersForce ? ", which even --force does not allow" : ""),
                         pathText(path)});
    return {};
}

} // namespace weaver::exchange
