#include "editor/ui/intent/CardList.h"

#include "editor/ui/look/Parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>

namespace weaver {
namespace {

/// A script may have written thousands.
constexpr std::size_t kMostCards = 100;

} // namespace

CardList::CardList(Workspace& workspace, MakeCard makeCard, const QString& help)
    : m_workspace(workspace),
      m_makeCard(makeCard),
      m_column(new QVBoxLayout),
      m_help(plainLabel(help, "dim")),
      m_more(plainLabel("The rest are in the file.", "dim"))
{
    m_help->setWordWrap(true);
    m_column->setContentsMargins(0, 0, 2, 0);
    m_column->setSpacing(10);
    m_column->addWidget(m_help);
    m_column->addWidget(m_more);
    m_column->addStretch();
    auto* page = new QWidget;
    page->setLayout(m_column);
    setWidget(page);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CardList::refresh(const Level& level, std::size_t count)
{
    m_help->setVisible(count == 0);
    m_more->setVisible(count > kMostCards);
    // A card's own button may be what removes it.
    for (; m_cards.size() > count; m_cards.pop_back()) {
        m_cards.back()->setEnabled(false);
        m_cards.back()->hide();
        m_column->removeWidget(m_cards.back());
        m_cards.back()->deleteLater();
    }
    while (m_cards.size() < std::min(count, kMostCards)) {
        m_cards.push_back(m_makeCard(m_workspace, m_cards.size()).release());
        m_column->insertWidget(static_cast<int>(m_cards.size()) - 1, m_cards.back());
        m_cards.back()->show();
    }
    for (IntentCard* card : m_cards)
        card->refresh(level);
}

void CardList::focusLast()
{
    if (m_cards.empty())
        return;
    m_cards.back()->setFocus();
    // The new card has its height only once the layouts have run.
    QTimer::singleShot(std::chrono::milliseconds{30}, this,
                       [this] { verticalScrollBar()->setValue(verticalScrollBar()->maximum()); });
}

} // namespace weaver
