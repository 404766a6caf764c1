#pragma once

#include "shared/play/Surface.h"
#include "shared/session/PlayController.h"

#include <QTimer>
#include <QWidget>

class QPointerEvent;

namespace weaver {

class OverlayWidget;
class WakeLock;

/// A `PlayController` in a Qt window, with Qt's keyboard, touch and speaker, and SDL's gamepads. The game and
/// the editor's test play are both this widget. Make it before its window is first shown: adding OpenGL later
/// recreates the window.
class PlayWidget : public QWidget, public PlayController {
    Q_OBJECT

public:
    explicit PlayWidget(QWidget* parent = nullptr, TimeSource time = steadyTime,
                        Backend backend = Backend::OpenGl);

signals:
    /// One for each of the controller's callbacks of the same name.
    void ticked(const weaver::Events& events);
    void finished(weaver::Outcome outcome);
    void settled(weaver::Outcome outcome);
    void pauseRequested();
    void hintRequested();
    void padCommanded(weaver::PadCommand command);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::string nameOfKey(Key key) const override;
    void onSound(SoundCue cue, int volume) override;
    void onTicked(const Events& events) override { emit ticked(events); }
    void onFinished(Outcome outcome) override { emit finished(outcome); }
    void onSettled(Outcome outcome) override { emit settled(outcome); }
    void onPauseRequested() override { emit pauseRequested(); }
    void onHintRequested() override { emit hintRequested(); }
    void onPadCommand(PadCommand command) override { emit padCommanded(command); }
    void onKeepAwake(bool awake) override;
    void onChanged() override;
    bool takePointer(const QPointerEvent& event);

    QTimer m_frames;
    QWidget* m_surface;
    OverlayWidget* m_overlay;
    WakeLock* m_wakeLock;
    DrawList m_overlayList;
};

} // namespace weaver
