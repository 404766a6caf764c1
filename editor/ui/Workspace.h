#pragma once

#include "editor/tools/Tool.h"
#include "editor/ui/OpenLevel.h"

namespace weaver {

struct LevelDiff;

/// What the canvas draws over the level.
struct ViewOptions {
    bool grid = true;
    bool links = true;
    bool camera = false;
    bool vision = true;
    bool arcs = true;
    bool dragPlaces = false;
    bool trail = true;
    bool reach = false;
    bool slack = false;
    bool playtest = true;
};

/// The open levels and the designer's tool. Docks and menus meet here, so none needs to know another.
class Workspace : public QObject {
    Q_OBJECT

public:
    std::span<const std::unique_ptr<OpenLevel>> levels() const { return m_levels; }
    /// Both are null on the first screen.
    OpenLevel* current() const { return m_current; }
    Document* document() const { return m_current != nullptr ? &m_current->document() : nullptr; }

    /// Makes it current.
    OpenLevel& add(std::unique_ptr<DocumentFile> file);
    void setCurrent(OpenLevel* open);
    /// Asks nothing.
    void remove(OpenLevel& open);

    /// Selects these entities of the current level, and zooms to `place`, or else to them.
    void pointOut(std::span<const std::string> ids, const std::optional<Box>& place);

    const Tool& tool() const { return m_tool; }
    void setTool(Tool tool);

    /// Emit `optionsChanged` after changing either.
    ToolOptions toolOptions;
    ViewOptions viewOptions;
    /// How the current level differs from its saved file, while the Changes panel is in view. Otherwise null.
    std::shared_ptr<const LevelDiff> shownDiff;

signals:
    void added(weaver::OpenLevel* open);
    void aboutToRemove(weaver::OpenLevel* open);
    void currentChanged();
    void toolChanged();
    void optionsChanged();

    // These concern the current level. Each is also sent when another becomes current.
    void levelChanged(const weaver::Change& change);
    void selectionChanged();
    void marksChanged();
    void analysisChanged();
    void replaysChanged();
    /// Its name, its path, or whether it is saved.
    void fileChanged();

    // Requests, for whichever part can serve them.
    void openRequested(const QString& path);
    /// In tiles.
    void revealRequested(const QRectF& area);
    /// `without` is the id of an entity to take out first, or empty.
    void watchRequested(const QString& name, const weaver::Replay& replay, const std::string& without);
    /// Test play, going on from where those inputs end.
    void takeOverRequested(const weaver::Replay& soFar);
    void keepRequested(const QString& name, const weaver::Replay& replay);
    /// Of the one selected piece or pattern.
    void renameRequested();
    /// A pack has been opened as a whole, or has just been made.
    void packOpened(const QString& folder, bool isNew);
    void prefabsChanged();
    void announced(const QString& message);

private:
    std::vector<std::unique_ptr<OpenLevel>> m_levels;
    OpenLevel* m_current = nullptr;
    /// Owns the connections to the current level.
    std::unique_ptr<QObject> m_relay;
    Tool m_tool;
};

} // namespace weaver
