#pragma once

#include "editor/model/Paths.h"
#include "editor/ui/LevelTabs.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/replay/TimelineView.h"

#include <QDockWidget>
#include <QLabel>
#include <QTest>

#define SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace weaver::test {

template <class Widget>
Widget* firstOf(const QWidgetList& widgets)
{
    for (QWidget* widget : widgets)
        if (auto* found = dynamic_cast<Widget*>(widget); found != nullptr && found->isVisible())
            return found;
    return nullptr;
}

/// The editor's real window, worked by mouse and keys.
class QaDesk {
public:
    explicit QaDesk(const std::filesystem::path& file)
    {
        window.resize(1366, 768);
        window.show();
        if (!window.files().open(fromPath(file)) || !QTest::qWaitForWindowActive(&window, 30'000))
            throw std::runtime_error{"the editor did not open"};
    }

    OpenLevel& level() { return *window.workspace().current(); }
    ReplayBench& bench() { return level().bench(); }
    TimelineView& timeline() { return *firstOf<TimelineView>(window.findChildren<QWidget*>()); }
    QString verdict()
    {
        return bench().isCurrent() ? window.findChild<QLabel*>("verdict")->text() : QString{};
    }
    QString panelTitle() { return window.findChild<QDockWidget*>("Replays")->windowTitle(); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    /// The middle of that tick, in that button's lane or else on the ruler. The timeline must not be zoomed.
    QPoint onTimeline(Tick tick, std::optional<Button> lane = std::nullopt)
    {
        TimeScale scale;
        scale.setExtent(bench().replay().length(),
                        timeline().width() - TimelineLayout::kGutter - TimelineLayout::kFlagRoom);
        const double x = TimelineLayout::kGutter + scale.xOf(tick + (lane ? 0.5 : 0));
        const double y =
            lane ? TimelineLayout{timeline().size()}.lane(*lane).center().y() : TimelineLayout::kRuler / 2;
        return timeline().mapTo(&window, QPointF{x, y}.toPoint());
    }

    QPoint onCanvas(QPointF tiles)
    {
        const Canvas& canvas = *window.tabs().canvas();
        return canvas.mapTo(&window, canvas.viewport().toPixels(tiles).toPoint());
    }

    /// Leaves the button down.
    void dragFrom(QPoint from, QPoint to)
    {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(window.windowHandle(), (from + to) / 2);
        QTest::mouseMove(window.windowHandle(), to);
        m_mouse = to;
    }

    void drop() { QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, m_mouse); }

    /// Set WEAVER_PICTURES to a folder to keep them.
    void keepPicture(const QString& name)
    {
        if (const QString folder = qEnvironmentVariable("WEAVER_PICTURES"); !folder.isEmpty()) {
            QTest::qWait(600);
            QVERIFY(window.grab().save(folder + '/' + name + ".png"));
        }
    }

    MainWindow window;

private:
    QPoint m_mouse;
};

} // namespace weaver::test
