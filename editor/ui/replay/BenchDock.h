#pragma once

#include "editor/ui/actions/Shell.h"

#include <QDockWidget>
#include <QPointer>

class QLabel;
class QLineEdit;

namespace weaver {

class BenchBar;
class StateView;
class TimelineView;

/// The replay bench, under the canvas. It shows while the current level has a replay open.
class BenchDock : public QDockWidget {
public:
    explicit BenchDock(const Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Null unless a replay is open.
    ReplayBench* bench() const;
    void pinTypedNote();
    void attach();
    void refresh();
    void followPlayhead();
    void showVerdict();

    Shell m_shell;
    TimelineView* m_timeline;
    QLineEdit* m_note;
    BenchBar* m_bar;
    StateView* m_state;
    QLabel* m_verdict;
    /// Owns the connections to the current level's bench.
    std::unique_ptr<QObject> m_relay;
    QPointer<ReplayBench> m_attached;
};

} // namespace weaver
