#pragma once

#include "editor/ui/Workspace.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace weaver {

/// Edits one item of a list in the level's intent.
class IntentCard : public QWidget {
public:
    /// The level has an item at this card's index.
    virtual void refresh(const Level& level) = 0;
};

std::unique_ptr<IntentCard> makeGoalCard(Workspace& workspace, std::size_t index);
std::unique_ptr<IntentCard> makeWaiverCard(Workspace& workspace, std::size_t index);

/// A card for each item of a list, one under another.
class CardList : public QScrollArea {
public:
    using MakeCard = std::unique_ptr<IntentCard> (*)(Workspace&, std::size_t);

    /// `help` shows while the list is empty.
    CardList(Workspace& workspace, MakeCard makeCard, const QString& help);

    void refresh(const Level& level, std::size_t count);
    void focusLast();

private:
    Workspace& m_workspace;
    MakeCard m_makeCard;
    QVBoxLayout* m_column;
    QLabel* m_help;
    QLabel* m_more;
    std::vector<IntentCard*> m_cards;
};

} // namespace weaver
