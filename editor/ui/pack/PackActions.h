#pragma once

#include "editor/ui/look/Icons.h"
#include "editor/ui/pack/PackList.h"

class QMenu;
class QToolBar;

namespace weaver {

/// The edits of the open pack, on the current row of a list. It gives the list its keys and its context menu.
class PackActions : public QObject {
public:
    PackActions(OpenPack& pack, PackSurvey& survey, PackList& list);

    void addTo(QMenu& menu) const;
    void addTo(QToolBar& bar) const;
    QAction* addCurrentAction() const { return m_addCurrent; }

private:
    /// `isPossible` says when it is enabled.
    QAction* add(const QString& text, const QList<QKeySequence>& keys, std::optional<Symbol> symbol,
                 std::function<bool()> isPossible, std::function<void()> run);
    void enable();
    PackDocument& document() const { return m_pack.document(); }
    /// The level of the current row, or the first of its act.
    std::optional<PackPlace> place() const;
    /// The level after which one is added: the current one, or the last of the current act.
    std::optional<PackPlace> placeToAddAt() const;
    /// Shows the error, if there is one, and returns whether there is none.
    bool report(const Result<>& result);

    void openLevel(std::size_t index);
    void addNew();
    void addCurrent();
    void addFiles(const QStringList& files, std::optional<PackPlace> after);
    void fillRestoreMenu();
    void titleAct();
    void setPar();
    void rename();
    void remove();
    void move(bool upwards);

    OpenPack& m_pack;
    PackSurvey& m_survey;
    PackList& m_list;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions;
    QMenu* m_addMenu;
    QMenu* m_restoreMenu;
    QAction* m_addCurrent = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    /// For a menu, in groups. A null one is a separator.
    QList<QAction*> m_edits;
};

} // namespace weaver
