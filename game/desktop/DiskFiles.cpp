#include "game/desktop/DiskFiles.h"

#include "shared/disk/Installed.h"

#include <QLockFile>
#include <QStandardPaths>

namespace weaver {

namespace fs = std::filesystem;

GameFolders GameFolders::standard()
{
    const auto userFolder = [](QStandardPaths::StandardLocation kind) {
        return pathFromText(QStandardPaths::writableLocation(kind).toStdString()) / "weaver-shadow";
    };
    return {shippedLevelsFolder(), userFolder(QStandardPaths::GenericDataLocation),
            userFolder(QStandardPaths::GenericConfigLocation)};
}

fs::path DiskFiles::pathOf(const std::string& name) const
{
    return (name.starts_with("settings.") ? m_folders.settings : m_folders.data) / name;
}

bool DiskFiles::has(const std::string& name) const
{
    std::error_code failure;
    return fs::status(pathOf(name), failure).type() != fs::file_type::not_found;
}

Result<> DiskFiles::write(const std::string& name, std::string_view text)
{
    return writeFileAtomically(pathOf(name), text);
}

Result<> DiskFiles::remove(const std::string& name)
{
    std::error_code failure;
    fs::remove(pathOf(name), failure);
    return failure ? fail({"cannot be removed: " + failure.message(), placeOf(name)}) : Result<>{};
}

Result<> DiskFiles::rename(const std::string& name, const std::string& newName)
{
    std::error_code failure;
    fs::rename(pathOf(name), pathOf(newName), failure);
    return failure ? fail({"cannot be renamed: " + failure.message(), placeOf(name)}) : Result<>{};
}

Result<> DiskFiles::whileLocked(const std::string& name, const std::function<Result<>()>& work)
{
    std::error_code failure;
    fs::create_directories(pathOf(name).parent_path(), failure);
    if (failure)
        return fail({"its folder cannot be made: " + failure.message(), placeOf(name)});
    QLockFile lock{QString::fromStdString(placeOf(name) + ".lock")};
    // This frees a lock that a crash left empty. Qt never takes one from a program that still holds it.
    lock.setStaleLockTime(1000);
    if (lock.tryLock(5000))
        return work();
    return fail({lock.error() == QLockFile::LockFailedError ? "another window has it locked"
                                                            : "its folder is read-only, or the disk is full",
                 placeOf(name)});
}

std::vector<fs::path> DiskFiles::listShipped() const
{
    return listFolder(m_folders.levels).value_or(std::vector<Path>{});
}

bool DiskFiles::isFolder(const Path& path) const
{
    std::error_code failure;
    return fs::is_directory(path, failure);
}

fs::path DiskFiles::resolve(const Path& path) const
{
    std::error_code failure;
    const Path real = fs::weakly_canonical(path, failure);
    return failure ? path : real;
}

} // namespace weaver
