#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QMenu;
class QMenuBar;

namespace weaver {

/// Finds any command of the menus by a few letters of its name.
class CommandPalette : public QDialog {
public:
    /// Asks for a command, and runs it.
    static void run(QMenuBar& menus);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    explicit CommandPalette(QMenuBar& menus);

    void collect(const QList<QAction*>& actions, const QString& trail);
    void filter();

    std::vector<std::pair<QString, QAction*>> m_commands;
    QLineEdit* m_query;
    QListWidget* m_list;
};

} // namespace weaver
