#pragma once

#include <QWidget>

#include <string>
#include <vector>

namespace weaver {

/// Names and their values, a row each.
class StateView : public QWidget {
public:
    using Rows = std::vector<std::pair<std::string, std::string>>;

    void setRows(Rows rows);
    const Rows& rows() const { return m_rows; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Rows m_rows;
};

} // namespace weaver
