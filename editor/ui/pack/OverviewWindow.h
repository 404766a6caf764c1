#pragma once

#include "editor/ui/pack/OverviewList.h"
#include "editor/ui/pack/PackActions.h"

class QLabel;
class QPushButton;

namespace weaver {

/// The open pack as a whole: a plot of difficulty over a table of its levels. A click on either opens the
/// level.
class OverviewWindow : public QWidget {
public:
    OverviewWindow(QWidget* mainWindow, OpenPack& pack, PackSurvey& survey);

    /// What it shows now.
    const PackOverview& overview() const { return m_overview; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Plot;

    void refresh();
    void openLevel(std::size_t index);
    void writeReport();

    OpenPack& m_pack;
    PackSurvey& m_survey;
    PackOverview m_overview;
    OverviewList* m_list;
    PackActions m_actions;
    Plot* m_plot;
    QLabel* m_name;
    QLabel* m_summary;
    QLabel* m_progress;
    QPushButton* m_write;
    QTimer m_due;
};

} // namespace weaver
