#pragma once

#include "editor/model/DocumentFile.h"
#include "editor/model/pack/PackOrder.h"

namespace weaver {

/// Names one level of a pack, even if pack.json changes meanwhile. `index` only tells apart entries of one
/// file.
struct PackPlace {
    std::filesystem::path path;
    std::size_t index = 0;
};

/// A pack that is being edited. Each edit reads pack.json again, is written at once, and can be undone. An
/// edit that fails changes nothing, and none deletes or replaces a level or a replay.
class PackDocument : public QObject {
    Q_OBJECT

public:
    using Path = std::filesystem::path;
    /// Gives the open level of that file, or null. Such a level follows its file, and keeps its unsaved
    /// edits.
    using FindOpen = std::function<DocumentFile*(const Path&)>;

    /// The folder need not have a pack.json: the first level that is added makes one.
    explicit PackDocument(Path folder, FindOpen findOpen = {});

    const Path& folder() const { return m_folder; }
    /// It has no levels if there is no pack.json, or if that cannot be read.
    const Pack& pack() const { return m_pack; }
    /// Why pack.json cannot be read.
    const std::optional<Error>& trouble() const { return m_trouble; }
    PackPlace placeOf(std::size_t index) const { return {m_pack.levels[index].path, index}; }
    std::optional<std::size_t> indexOf(const PackPlace& place) const;
    /// The name of the level in that file, or in its tab.
    Result<std::string> nameOf(const Path& level) const;

    /// Takes up a change that another program has made, and then forgets the history. Returns whether there
    /// was one.
    bool reload();

    Result<> setName(const std::string& name);
    Result<> setEnding(const std::string& ending);
    Result<> setHints(bool hints);
    /// With none, the game makes the level's par from its proved win.
    Result<> setPar(const PackPlace& place, std::optional<Tick> par);
    /// Begins an act at that level. An empty title joins the act to the one before.
    Result<> setAct(const PackPlace& place, const std::string& title);
    /// See `moveRow`. It fails if the order has changed on disk.
    Result<> move(std::size_t fromRow, std::size_t landing);

    // These put a level after `after`, or else at the end.
    Result<> addNew(const Level& level, const std::string& stem, const std::optional<PackPlace>& after);
    /// A file outside the folder is copied in with its replays, and a removed one is moved back.
    Result<> addFile(const Path& file, const std::optional<PackPlace>& after);
    /// An open level is copied as it stands.
    Result<> duplicate(const PackPlace& place);

    /// Gives the level's file and replays another stem, and with a `name` the level another name.
    Result<> rename(const PackPlace& place, const std::string& stem, const std::optional<std::string>& name);
    /// Moves its files to the folder of removed levels.
    Result<> remove(const PackPlace& place);
    /// Leaves its files where they are.
    Result<> takeOut(const PackPlace& place);

    /// Refuses a new level's path that is in use on disk, or in the pack.
    Result<> checkFree(const Path& level) const;
    /// In the pack's folder: STEM, or else STEM-2 and so on.
    Path freePath(const std::string& stem, const std::string& ending) const;

    /// What would be undone or redone, or nothing.
    QString undoText() const { return m_done.empty() ? QString{} : m_done.back().text; }
    QString redoText() const { return m_undone.empty() ? QString{} : m_undone.back().text; }
    Result<> undo() { return retrace(m_done, m_undone); }
    Result<> redo() { return retrace(m_undone, m_done); }

signals:
    /// `concerned` is the row that an edit was about, if it was made here.
    void changed(std::optional<weaver::PackRow> concerned);

private:
    /// An edit, in the form that `perform` turns into its own inverse.
    struct Step {
        QString text;
        /// What pack.json is to hold.
        std::string packText;
        /// A level to move, if the two differ, and to give `name`.
        Path from;
        Path to;
        bool withReplays = true;
        std::optional<std::string> name;
        /// The row that it is about once it is performed, and once it is taken back.
        std::optional<PackRow> row;
        std::optional<PackRow> rowBefore;
    };

    /// Both read pack.json again, and fail if it is broken.
    Result<Pack> fresh();
    template <class Value>
    Result<> setField(const QString& step, Value Pack::* field, const Value& value);
    Result<std::size_t> locate(const PackPlace& place);
    Result<> commit(Step step, const Pack& pack);
    Result<> perform(Step& step);
    Result<> retrace(std::vector<Step>& from, std::vector<Step>& to);
    Result<> insert(Step step, const std::optional<PackPlace>& after);
    /// `write` makes the level's files at the path that it is given, from which they are moved to `to`.
    Result<> create(const QString& text, const Path& to, const std::optional<PackPlace>& after,
                    const std::function<Result<>(const Path&)>& write);
    Result<> erase(const PackPlace& place, bool movesFiles);
    bool sharesReplays(const Path& level) const;
    DocumentFile* openAt(const Path& level) const { return m_findOpen ? m_findOpen(level) : nullptr; }
    void read();

    Path m_folder;
    FindOpen m_findOpen;
    /// Of pack.json when it was last read. None if there was none, or it could not be read.
    std::optional<std::string> m_text;
    Pack m_pack;
    std::optional<Error> m_trouble;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
};

} // namespace weaver
