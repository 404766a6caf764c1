#include "shared/disk/Files.h"

#include <QSaveFile>
#include <QStringDecoder>

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>

namespace weaver {
namespace {

namespace fs = std::filesystem;

std::string overTheFileLimit()
{
    return fmt::format("larger than the limit of {} MB a file", kMostFileMegabytes);
}

/// Why the path cannot be written, as far as that shows before trying.
std::string obstacleToWriting(const fs::path& path)
{
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status))
        return "it is a folder";
    // Renaming would replace a device or a pipe itself.
    if (fs::exists(status) && !fs::is_regular_file(status))
        return "it is not a plain file";
    if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored))
        return fmt::format("there is no folder `{}`", pathText(path.parent_path()));
    return {};
}

} // namespace

Result<std::string> decodeText(std::string_view bytes, std::string_view fileName)
{
    QStringDecoder decoder{QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless};
    const QString decoded = decoder.decode(bytes);
    std::string text = decoded.toStdString();
    if (const std::size_t nul = text.find('\0'); nul != std::string::npos)
        return fail(
            errorAt(text, nul, fileName,
                    "a NUL byte: this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8"));
    if (decoder.hasError() || !decoded.isValidUtf16())
        return fail(errorAt(text, text.find("\xef\xbf\xbd"), fileName,
                            fmt::format("this is not {} text; save the file as UTF-8", decoder.name())));
    return text;
}

Result<std::string> readTextFile(const fs::path& path)
{
    const auto refuse = [&](std::string message) { return fail({std::move(message), pathText(path)}); };
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found)
        return refuse("no such file");
    if (fs::is_directory(status))
        return refuse("this is a folder, not a file");
    // A pipe or a device might never end.
    if (!error && !fs::is_regular_file(status))
        return refuse("this is not a plain file");
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        return refuse("cannot be read: " + error.message());
    if (size > kMostFileBytes)
        return refuse(overTheFileLimit());

    std::ifstream file{path, std::ios::binary};
    if (!file)
        return refuse("cannot be read: " + std::generic_category().message(errno));
    std::string bytes(size, '\0');
    if (!file.read(bytes.data(), std::ssize(bytes)))
        return refuse("cannot be read to its end");
    return decodeText(bytes, pathText(path));
}

Result<> checkWritable(const fs::path& path)
{
    const std::string obstacle = obstacleToWriting(path);
    return obstacle.empty() ? Result<>{} : fail({"cannot be written: " + obstacle, pathText(path)});
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::string causeOfFailedWrite(int error)
{
    return error == EFBIG ? "it would be too large for the file-size limit (see `ulimit -f`)"
                          : std::generic_category().message(error);
}

Result<> writeFileAtomically(const fs::path& path, std::string_view bytes)
{
    const auto refuse = [&](const std::string& cause) {
        return fail({"cannot be written: " + cause, pathText(path)});
    };
    if (bytes.size() > kMostFileBytes)
        return refuse("it would be " + overTheFileLimit());
    if (Result<> writable = checkWritable(path); !writable)
        return writable;

    // Qt takes a name that begins with a colon for a resource.
    std::error_code error;
    const std::string whole = pathText(fs::absolute(path, error));
    if (error)
        return refuse(error.message());
    const QString name = QString::fromStdString(whole);
    if (name.toStdString() != whole)
        return refuse("its path is not UTF-8");

    // On a full disk commit() alone reports success and puts a cut file in place (QTBUG-132332).
    QSaveFile file{name};
    if (!file.open(QIODevice::WriteOnly))
        return refuse(file.errorString().toStdString());
    // Qt has no words for a write that is cut short, but errno has.
    errno = 0;
    if (file.write(std::to_address(bytes.begin()), std::ssize(bytes)) != std::ssize(bytes) || !file.flush())
        return refuse(causeOfFailedWrite(errno));
    if (!file.commit())
        return refuse(file.errorString().toStdString());
    return {};
}

Result<std::vector<fs::path>> listFolder(const fs::path& folder, std::vector<fs::path>* hidden)
{
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator at{folder, error}; !error && at != fs::directory_iterator{};
         at.increment(error))
        paths.push_back(at->path());
    if (error)
        return fail({"cannot be listed: " + error.message(), pathText(folder)});
    std::ranges::sort(paths);
    const auto isHidden = [](const fs::path& path) { return pathText(path.filename()).starts_with('.'); };
    if (hidden != nullptr)
        std::ranges::copy_if(paths, std::back_inserter(*hidden), isHidden);
    std::erase_if(paths, isHidden);
    return paths;
}

} // namespace weaver
