#pragma once

#include "editor/model/pack/PackDocument.h"
#include "editor/ui/Workspace.h"

namespace weaver {

/// The path by which a pack's document knows the file: links are followed in its folder, but not in its name.
std::filesystem::path pathInPack(const QString& file);

/// The folder of the pack that a level belongs to: its own, or one above whose pack lists it.
std::optional<std::filesystem::path> packFolderOf(const QString& level);

/// The pack that the designer is working on. It is that of the current level. While the current level is in
/// no pack, the last pack stays for as long as one of its levels is open.
class OpenPack : public QObject {
    Q_OBJECT

public:
    explicit OpenPack(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    /// Its folder is empty while no level has a file.
    PackDocument& document() const { return *m_current; }
    const Pack& pack() const { return m_current->pack(); }
    /// Where the current level is in the pack.
    std::optional<std::size_t> currentLevel() const;

signals:
    /// It is another pack, or it has been edited. `concerned` is as for PackDocument::changed.
    void changed(std::optional<weaver::PackRow> concerned);
    void currentLevelChanged();

private:
    void follow();
    void choose(const std::filesystem::path& folder);
    bool lists(OpenLevel& open) const;
    /// Closes the tabs of removed levels that have no unsaved edits.
    void closeRemoved(std::size_t nearest);

    Workspace& m_workspace;
    /// By folder. Each keeps its history while another is shown.
    std::map<std::filesystem::path, std::unique_ptr<PackDocument>> m_documents;
    PackDocument* m_current = nullptr;
    /// Of the current level.
    QString m_source;
};

} // namespace weaver
