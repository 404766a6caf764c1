#pragma once

#include "game/flow/Card.h"

#include <QPushButton>

namespace weaver {

/// One level of the level select: its name, which wraps, above how it stands.
class LevelTile : public QPushButton {
public:
    explicit LevelTile(const Card::Tile& tile);

    /// Sets its width, and the least height that holds its name.
    void fit(double scale, int width);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Card::Standing m_standing;
    double m_scale = 1;
};

} // namespace weaver
