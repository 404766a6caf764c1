#pragma once

#include "game/flow/Card.h"

#include <QPushButton>

namespace weaver {

/// One level of the level select: its name, which wraps, above how it stands.
class LevelTile : public QPushButton {
public:
    explicit LevelTile(const Card::Tile& tile);

    /// Sets the least height that holds its name, at the width that it has.
    void fit(double scale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Card::Standing m_standing;
    double m_scale = 1;
};

} // namespace weaver
