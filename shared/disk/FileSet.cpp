#include "shared/disk/FileSet.h"

#include "shared/disk/Files.h"

#include <QFileInfo>
#include <QUuid>

#include <list>

namespace weaver {
namespace {

namespace fs = std::filesystem;

/// A file's new text and a copy of its old one, under hidden names beside it. It deletes what is left of
/// both.
class StagedFile {
public:
    explicit StagedFile(const FileUpdate& update) : m_update(update) {}
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;

    ~StagedFile()
    {
        std::error_code ignored;
        fs::remove(m_fresh, ignored);
        fs::remove(m_old, ignored);
    }

    Result<> stage()
    {
        if (Result<> writable = checkWritable(m_update.path); !writable)
            return writable;
        std::error_code error;
        m_target = fs::weakly_canonical(m_update.path, error);
        if (error)
            return refuse(error);
        const fs::path stem =
            m_target.parent_path() / (".weaver-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
        m_fresh = fs::path{stem} += ".new";
        if (const Result<> written = writeFileAtomically(m_fresh, m_update.text); !written)
            return fail({written.error().message, pathText(m_update.path)});
        if (!fs::exists(m_target, error))
            return {};
        if (!QFileInfo{QString::fromStdString(pathText(m_target))}.isWritable())
            return refuse(std::make_error_code(std::errc::permission_denied));
        m_old = fs::path{stem} += ".old";
        if (!fs::copy_file(m_target, m_old, error))
            return refuse(error);
        // A file system with no permissions refuses this, and nothing is lost by that.
        fs::permissions(m_fresh, fs::status(m_target, error).permissions(), error);
        return {};
    }

    Result<> commit()
    {
        std::error_code error;
        fs::rename(m_fresh, m_target, error);
        return error ? refuse(error) : Result<>{};
    }

    void takeBack()
    {
        std::error_code error;
        if (m_old.empty())
            fs::remove(m_target, error);
        else
            fs::rename(m_old, m_target, error);
        // The copy is then all that is left of the old text.
        if (error)
            m_old.clear();
    }

private:
    Result<> refuse(const std::error_code& error) const
    {
        return fail({"cannot be written: " + causeOfFailedWrite(error.value()), pathText(m_update.path)});
    }

    const FileUpdate& m_update;
    fs::path m_target;
    fs::path m_fresh;
    fs::path m_old;
};

Result<> checkUnchanged(std::span<const FileUpdate> files)
{
    for (const FileUpdate& file : files) {
        if (!file.was)
            continue;
        if (const Result<std::string> now = readTextFile(file.path); !now || *now != *file.was)
            return fail(
                {"it has changed on disk since it was read, so nothing is written", pathText(file.path)});
    }
    return {};
}

} // namespace

Result<> writeFilesTogether(std::span<const FileUpdate> files)
{
    if (files.size() == 1) {
        const Result<> unchanged = checkUnchanged(files);
        return unchanged ? writeFileAtomically(files.front().path, files.front().text) : unchanged;
    }
    std::list<StagedFile> staged;
    for (const FileUpdate& file : files)
        if (Result<> ready = staged.emplace_back(file).stage(); !ready)
            return ready;
    if (Result<> unchanged = checkUnchanged(files); !unchanged)
        return unchanged;
    for (auto file = staged.begin(); file != staged.end(); ++file) {
        if (Result<> renamed = file->commit(); !renamed) {
            while (file != staged.begin())
                (--file)->takeBack();
            return renamed;
        }
    }
    return {};
}

} // namespace weaver
