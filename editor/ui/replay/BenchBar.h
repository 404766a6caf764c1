#pragma once

#include "editor/ui/Workspace.h"

#include <QToolBar>

class QComboBox;
class QLabel;
class QLineEdit;

namespace weaver {

class TimelineView;
class Transport;

/// The bench's commands. Each has a key, which works while the timeline has the focus.
class BenchBar : public QToolBar {
public:
    BenchBar(Workspace& workspace, TimelineView& timeline, QLineEdit& note);

    /// Null for none. Call it again whenever the bench or its playhead changes.
    void follow(ReplayBench* bench);

private:
    /// Each pauses first. One with no icon goes in the timeline's menu instead of the bar.
    QAction* add(const QString& text, QKeyCombination key, const std::function<void()>& run,
                 const QIcon& icon = {});
    void enableCommands(bool enabled);
    void addTransport();
    void addEdits(QLineEdit& note);
    void addRecording();
    void saveClip();
    void saveReport();

    Workspace& m_workspace;
    TimelineView& m_timeline;
    Transport* m_transport;
    ReplayBench* m_bench = nullptr;
    QAction* m_toDrift = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QComboBox* m_expect = nullptr;
    QLabel* m_position = nullptr;
};

} // namespace weaver
