#include "editor/ui/pack/OpenPack.h"

#include "editor/model/Paths.h"
#include "editor/model/pack/LevelFiles.h"
#include "shared/disk/PackFile.h"

namespace weaver {

std::filesystem::path pathInPack(const QString& file)
{
    std::error_code ignored;
    const std::filesystem::path path = toPath(file);
    return path.empty() ? path
                        : std::filesystem::weakly_canonical(path.parent_path(), ignored) / path.filename();
}

std::optional<std::filesystem::path> packFolderOf(const QString& level)
{
    const std::filesystem::path path = pathInPack(level);
    for (std::filesystem::path folder = path.parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (isPack(folder) &&
            (folder == path.parent_path() ||
             folder / kRemovedFolderName == path.parent_path().parent_path() ||
             std::ranges::count(loadPack(folder).value_or(Pack{}).levels, path, &PackLevel::path) > 0))
            return folder;
    }
    return std::nullopt;
}

OpenPack::OpenPack(Workspace& workspace) : m_workspace(workspace)
{
    choose({});
    connect(&workspace, &Workspace::fileChanged, this, [this] {
        const QString source = m_workspace.current() != nullptr ? m_workspace.current()->file().source() : "";
        if (std::exchange(m_source, source) != source)
            follow();
    });
    connect(&workspace, &Workspace::aboutToRemove, this, &OpenPack::follow, Qt::QueuedConnection);
    connect(&workspace, &Workspace::packOpened, this, [this](const QString& folder) {
        choose(pathInPack(folder + "/pack.json").parent_path());
        m_current->reload();
    });
}

std::optional<std::size_t> OpenPack::currentLevel() const
{
    return m_current->indexOf({pathInPack(m_source)});
}

bool OpenPack::lists(OpenLevel& open) const
{
    return m_current->indexOf({pathInPack(open.file().source())}).has_value();
}

void OpenPack::follow()
{
    if (!currentLevel()) {
        if (const auto folder = packFolderOf(m_source))
            choose(*folder);
        else if (std::ranges::none_of(m_workspace.levels(),
                                      [this](const auto& open) { return lists(*open); }))
            choose(pathInPack(m_source).parent_path());
    }
    emit currentLevelChanged();
}

void OpenPack::choose(const std::filesystem::path& folder)
{
    std::unique_ptr<PackDocument>& document = m_documents[folder];
    if (!document) {
        document = std::make_unique<PackDocument>(folder, [this](const std::filesystem::path& level) {
            const auto levels = m_workspace.levels();
            const auto open = std::ranges::find(
                levels, level, [](const auto& one) { return pathInPack(one->file().source()); });
            return open != levels.end() ? &(*open)->file() : nullptr;
        });
        connect(document.get(), &PackDocument::changed, this,
                [this, sender = document.get()](std::optional<PackRow> concerned) {
                    if (sender != m_current)
                        return;
                    emit changed(concerned);
                    if (concerned)
                        closeRemoved(concerned->level);
                });
    }
    if (std::exchange(m_current, document.get()) != document.get() && !document->reload())
        emit changed({});
}

void OpenPack::closeRemoved(std::size_t nearest)
{
    const auto isRemoved = [](const std::unique_ptr<OpenLevel>& open) {
        return isInABin(toPath(open->file().source())) && !open->file().isModified();
    };
    if (std::ranges::none_of(m_workspace.levels(), isRemoved))
        return;
    // The panel shows only while a level is open, so one of the pack's takes the place of the last.
    if (std::ranges::none_of(m_workspace.levels(), [this](const auto& open) { return lists(*open); })) {
        auto file = DocumentFile::open(fromPath(pack().levels[nearest].path));
        if (!file)
            return;
        m_workspace.add(std::move(*file));
    }
    for (std::size_t index = m_workspace.levels().size(); index-- > 0;)
        if (isRemoved(m_workspace.levels()[index]))
            m_workspace.remove(*m_workspace.levels()[index]);
}

} // namespace weaver
