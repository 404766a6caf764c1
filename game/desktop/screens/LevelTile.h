#pragma once

#include "game/flow/Card.h"

#include <QPushButton>

namespace weaver {

/// One level of the level select: its number and its name, which wraps, above how it stands and its medals.
class LevelTile : public QPushButton {
public:
    explicit LevelTile(const Card::Tile& tile);

    /// Sets the least height that holds its name, at the width that it has.
    void fit(double scale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The room left of the name.
    double numberWidth() const;

    Card::Tile m_tile;
    double m_scale = 1;
};

} // namespace weaver
