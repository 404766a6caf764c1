#pragma once

#include "editor/ui/pack/PackList.h"

namespace weaver {

/// The overview's table: each level's picture, verdict, time, narrowest decision, difficulty and first uses.
class OverviewList : public PackList {
public:
    /// The overview must outlive it, and be of the pack as it stands whenever this is painted.
    OverviewList(OpenPack& pack, PackSurvey& survey, const PackOverview& overview);

    /// A strip with the columns' names, to go above it.
    QWidget* makeHeading() const;

protected:
    bool viewportEvent(QEvent* event) override;

private:
    enum Column : std::uint8_t {
        Number,
        Picture,
        Name,
        Outcome,
        Narrowest,
        Difficulty,
        FirstUses,
        ColumnCount
    };
    class Heading;

    QRect cellOf(const QRect& row, Column column) const;
    void paintLevel(QPainter& painter, const QRect& rect, std::size_t index) const override;
    void paintChips(QPainter& painter, const QRect& cell, const Mechanics& mechanics) const;
    QString remarkOnAct(std::size_t first) const override;

    const PackOverview& m_overview;
};

} // namespace weaver
