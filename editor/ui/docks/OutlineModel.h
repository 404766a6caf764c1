#pragma once

#include "editor/ui/Workspace.h"

#include <QAbstractTableModel>

namespace weaver {

/// The current level's patterns and then its entities that match a search. It reads the selection from the
/// document, as a QItemSelection of 100,000 lines takes seconds.
class OutlineModel : public QAbstractTableModel {
public:
    static constexpr int kNameColumn = 0;
    static constexpr int kHiddenColumn = 1;
    static constexpr int kLockedColumn = 2;

    OutlineModel(Workspace& workspace, QObject* parent);

    /// Matches the type, the id, and any text, name or note, in any letter case.
    void search(const QString& text);
    /// What that line lists.
    Pick pickOn(int line) const;
    /// The line that lists it, or where it would be.
    int lineOf(const Pick& pick) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    bool matches(const Entity& entity) const;
    bool matches(const Pattern& pattern) const;
    std::vector<std::string> matchingPatterns() const;
    void refill();

    Workspace& m_workspace;
    QString m_search;
    std::vector<std::string> m_patterns;
    /// In rising order.
    std::vector<Row> m_rows;
};

} // namespace weaver
