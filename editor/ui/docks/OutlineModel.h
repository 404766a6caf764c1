#pragma once

#include "editor/ui/Workspace.h"

#include <QAbstractTableModel>

namespace weaver {

/// The current level's entities that match a search. It reads the selection from the document, as a
/// QItemSelection of 100,000 lines takes seconds.
class OutlineModel : public QAbstractTableModel {
public:
    static constexpr int kNameColumn = 0;
    static constexpr int kHiddenColumn = 1;
    static constexpr int kLockedColumn = 2;

    OutlineModel(Workspace& workspace, QObject* parent);

    /// Matches the type, the id, and any text, name or note, in any letter case.
    void search(const QString& text);
    /// In rising order.
    std::span<const Row> rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    bool matches(const Entity& entity) const;
    void refill();

    Workspace& m_workspace;
    QString m_search;
    std::vector<Row> m_rows;
};

} // namespace weaver
