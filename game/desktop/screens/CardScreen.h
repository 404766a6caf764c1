#pragma once

#include "game/desktop/screens/Screen.h"
#include "game/flow/Card.h"

class QGridLayout;

namespace weaver {

class LevelTile;

/// Makes widgets of a Card's parts. Its object name is the card's name.
class CardScreen : public Screen {
public:
    explicit CardScreen(const Card& card);

    /// Shows the same card's notices, choices and keys as they are now.
    void refresh(const Card& card);

protected:
    void fit(double scale, int width) override;

private:
    struct TileGrid {
        QGridLayout* grid;
        std::vector<LevelTile*> tiles;
    };

    void add(const Card::Text& text);
    void add(Card::Picture picture);
    void add(const Card::Offer& offer);
    void add(const Card::Header& header);
    void add(const Card::Entry& entry);
    void add(const std::vector<Card::Tile>& tiles);
    void add(const std::vector<Card::Group>& groups);
    void addRow(QGridLayout& grid, const Card::Row& row);
    QPushButton* make(const Card::Offer& offer);
    QPushButton* make(const Card::Choice& choice);
    QPushButton* make(const Card::KeySlot& slot);

    bool m_hasButton = false;
    std::vector<TileGrid> m_tileGrids;
    std::vector<QBoxLayout*> m_groupBoxes;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace weaver
