#pragma once

#include "editor/exchange/Import.h"

#include <QTreeWidget>

namespace weaver {

/// Each name of a source, with why it becomes what it does and a list to choose otherwise from.
class MappingTable : public QTreeWidget {
public:
    /// `choose` is called when the designer gives a name a type.
    explicit MappingTable(std::function<void(const std::string& name, exchange::Target)> choose);

    /// While the names stay the same, so do the order, the focus and the current line.
    void showRows(std::span<const exchange::MappingRow> rows);
    /// Empty if no line is current.
    std::string currentName() const;
    void setCurrentName(const std::string& name);

private:
    void addLine(const std::string& name);

    std::function<void(const std::string&, exchange::Target)> m_choose;
    std::map<std::string, QTreeWidgetItem*> m_lines;
};

} // namespace weaver
