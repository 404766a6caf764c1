#pragma once

#include "editor/report/Markdown.h"
#include "editor/report/Render.h"

// The parts of a design report.

namespace weaver::exchange {

/// A report in the making.
struct Draft {
    /// As it was written.
    const Level& level;
    const World& world;
    const Study& study;
    /// What the names of its pictures begin with.
    std::string stem;
    Markdown page;
    std::vector<std::pair<std::string, QImage>> pictures;
    /// Plain text, with no capital or full stop.
    std::vector<std::string> missing;

    void addPicture(std::string_view name, std::string_view caption, const Overlays& overlays,
                    std::optional<QRectF> area = std::nullopt);
    /// Says so in place, and again in the last section.
    void lack(const std::string& what);
};

// What the designer wrote.
void addDimensions(Draft& draft);
void addRationale(Draft& draft);
void addDiagram(Draft& draft);
void addPlacements(Draft& draft);
void addGoals(Draft& draft);

// What was measured.
void addPacing(Draft& draft);
void addSlack(Draft& draft);
void addRisks(Draft& draft);

} // namespace weaver::exchange
