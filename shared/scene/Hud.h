#pragma once

#include "shared/scene/HudFacts.h"

namespace weaver {

/// The translucent panel at the upper left. It lays out a `HudFacts`, again only when that has changed.
class Hud {
public:
    explicit Hud(const Typesetter& typesetter) : m_content(typesetter) {}

    void setFacts(HudFacts facts);
    const HudFacts& facts() const { return m_facts; }
    /// Puts the panel at the top left corner of `area`, and keeps it within that width.
    void fit(double scale, const Rect& area);

    const Rect& bounds() const { return m_bounds; }
    void draw(DrawList& list) const;

private:
    void arrange();
    /// These two add to the content, and return the width that they take. The first moves `pen` down a row
    /// before each of its own.
    double addLine(const HudLine& line, Vec2& pen, double room);
    double addWords(Vec2 baseline, const std::string& text, Font font, Colour tint);

    HudFacts m_facts;
    double m_scale = 1;
    Rect m_area;
    Rect m_bounds;
    /// All that is on the panel.
    DrawList m_content;
};

} // namespace weaver
