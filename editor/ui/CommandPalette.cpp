#include "editor/ui/actions/Menus.h"
#include "editor/ui/look/Parts.h"

#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>

namespace weaver {
namespace {

/// As its menu shows it: "&&" is an ampersand, and one alone only marks a key.
QString shownTextOf(const QAction& action)
{
    QString text = action.text();
    for (qsizetype at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1))
        text.remove(at, 1);
    return text;
}

/// Finds any command of the menus by a few letters of its name.
class CommandPalette : public QDialog {
public:
    explicit CommandPalette(QMenuBar& menus) : QDialog(menus.window())
    {
        setWindowTitle("Commands");
        resize(480, 360);
        m_query->setPlaceholderText("Type a command");
        m_list->setFocusPolicy(Qt::NoFocus);
        makeColumn({{m_query}, {m_list}}, this);
        connect(m_query, &QLineEdit::textChanged, this, [this] { filter(); });
        connect(m_query, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QListWidget::itemClicked, this, &QDialog::accept);
        collect(menus.actions(), {});
        filter();
    }

    void run()
    {
        if (exec() != Accepted || m_list->currentItem() == nullptr)
            return;
        m_commands[m_list->currentItem()->data(Qt::UserRole).toUInt()].second->trigger();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            const int row = m_list->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1);
            m_list->setCurrentRow(std::max(0, std::min(row, m_list->count() - 1)));
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void collect(const QList<QAction*>& actions, const QString& trail)
    {
        for (QAction* action : actions) {
            if (action->isSeparator() || !action->isEnabled())
                continue;
            const QString name = trail + shownTextOf(*action);
            if (const QMenu* menu = QMenu::menuInAction(action))
                collect(menu->actions(), name + " › ");
            else
                m_commands.emplace_back(name, action);
        }
    }

    void filter()
    {
        const QStringList words = m_query->text().split(' ', Qt::SkipEmptyParts);
        m_list->clear();
        for (unsigned index = 0; index < m_commands.size(); ++index) {
            const QString& name = m_commands[index].first;
            const QAction* action = m_commands[index].second;
            if (!std::ranges::all_of(
                    words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); }))
                continue;
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            auto* item = new QListWidgetItem{keys.isEmpty() ? name : name + "   (" + keys + ')', m_list};
            item->setData(Qt::UserRole, index);
        }
        m_list->setCurrentRow(0);
    }

    std::vector<std::pair<QString, QAction*>> m_commands;
    QLineEdit* m_query = new QLineEdit;
    QListWidget* m_list = new QListWidget;
};

} // namespace

void runCommandPalette(QMenuBar& menus)
{
    CommandPalette{menus}.run();
}

} // namespace weaver
