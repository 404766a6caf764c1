#pragma once

#include "editor/ui/actions/Shell.h"

namespace weaver {

/// The File menu, and every question that keeps work from being lost.
class FileActions : public QObject {
public:
    explicit FileActions(const Shell& shell);

    /// Opens a level in a new tab, or goes to its tab. A pack opens its first level and its panel, and
    /// another program's map is imported.
    Result<> open(const QString& path);
    void openOrExplain(const QString& path);
    void chooseAndOpen();
    void chooseAndImport();
    /// Shows the mapping, and returns at once. What is accepted gets a tab.
    void importMap(const QString& path);
    void create(Level level);
    void createPack();

    /// These are false if the save failed or the designer cancelled.
    bool save(OpenLevel& open);
    bool saveAs(OpenLevel& open);
    bool close(OpenLevel& open);
    /// Asks about each level that has unsaved work, and closes none.
    bool confirmQuit();

    void offerLostWork();

    /// Newest first.
    static QStringList recentFiles();
    /// Where a file dialog begins.
    static QString startFolder();

private:
    bool confirmClose(OpenLevel& open);
    bool saveOverNewerFile(OpenLevel& open);
    bool confirmSaveAs(OpenLevel& open, const QString& path, bool replacingIsConfirmed);
    void followDisk(OpenLevel& open);
    void reload(DocumentFile& file);
    void remember(const QString& path);
    void fillRecentMenu();

    Shell m_shell;
    QMenu* m_recent = nullptr;
    /// Levels about whose change on disk a question is open.
    QSet<const OpenLevel*> m_asking;
};

} // namespace weaver
