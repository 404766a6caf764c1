#include "editor/ui/CommandPalette.h"

#include <QBoxLayout>
#include <QCoreApplication>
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

} // namespace

void CommandPalette::run(QMenuBar& menus)
{
    CommandPalette palette{menus};
    if (palette.exec() != Accepted || palette.m_list->currentItem() == nullptr)
        return;
    palette.m_commands[palette.m_list->currentItem()->data(Qt::UserRole).toUInt()].second->trigger();
}

CommandPalette::CommandPalette(QMenuBar& menus)
    : QDialog(menus.window()), m_query(new QLineEdit), m_list(new QListWidget)
{
    setWindowTitle("Commands");
    resize(480, 360);
    m_query->setPlaceholderText("Type a command");
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(m_query);
    layout->addWidget(m_list);
    connect(m_query, &QLineEdit::textChanged, this, [this] { filter(); });
    connect(m_query, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(m_list, &QListWidget::itemClicked, this, &QDialog::accept);
    collect(menus.actions(), {});
    filter();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int row = m_list->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1);
        m_list->setCurrentRow(std::max(0, std::min(row, m_list->count() - 1)));
    } else {
        QDialog::keyPressEvent(event);
    }
}

void CommandPalette::collect(const QList<QAction*>& actions, const QString& trail)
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

void CommandPalette::filter()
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

} // namespace weaver
