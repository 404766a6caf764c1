#include "shared/play/PlayWidget.h"

#include "shared/play/OverlayWidget.h"
#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtTypesetter.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomInput.h"

#include <QPainter>
#include <QSignalSpy>
#include <QTest>

using namespace weaver;
using namespace std::chrono_literals;
using enum EntityType;

class PlayWidgetTest : public QObject {
    Q_OBJECT

private slots:
    void keysReachThePlayAndItsCallbacksAreSignals()
    {
        std::chrono::nanoseconds now{};
        PlayWidget widget{nullptr, [&] { return now; }};
        widget.show();
        widget.activateWindow();
        widget.setFocus();
        QTRY_VERIFY(widget.hasFocus());
        widget.play(std::make_shared<World>(test::LevelBuilder{30, 17}
                                                .add(Platform, {0, 14, 30, 3})
                                                .add(Aria, {2, 13})
                                                .add(Goal, {5, 13})
                                                .build()));
        const QSignalSpy asked{&widget, &PlayWidget::pauseRequested};
        const QSignalSpy ticked{&widget, &PlayWidget::ticked};
        const QSignalSpy finished{&widget, &PlayWidget::finished};
        const QSignalSpy settled{&widget, &PlayWidget::settled};
        QTest::keyClick(&widget, Qt::Key_Escape);
        QTest::keyPress(&widget, Qt::Key_Right);
        for (; now < 3s; now += 100ms)
            widget.advance();
        QVERIFY(asked.count() == 1 && finished.count() == 1 && settled.count() == 1);
        QCOMPARE(ticked.count(), widget.ticks());
    }

    void anOverlayThatIsPaintedInPartsLooksAsOnePaintedWhole()
    {
        QWidget window;
        window.setPalette(QPalette{Qt::black});
        window.resize(640, 360);
        OverlayWidget overlay{&window};
        overlay.resize(window.size());
        Toasts toasts{qtTypesetter()};
        toasts.fit(1, {0, 0, 640, 360});
        TouchControls touch;
        touch.resize({640, 360});
        test::RandomInput player{1};
        DrawList list{qtTypesetter()};
        for (int tick = 1; tick <= 300; ++tick) {
            if (tick % 70 == 1)
                toasts.post("Égypte " + std::to_string(tick * tick));
            toasts.advance();
            touch.press(
                {touch.circleOf(player.next().has(Button::Jump) ? Button::Jump : Button::Left).centre()});
            list.begin({0, 0, 640, 360});
            touch.draw(list);
            toasts.draw(list);
            overlay.display(list);
            if (tick % 25 != 0)
                continue;
            const QImage shown = window.grab().toImage();
            QImage whole{shown.size(), QImage::Format_ARGB32_Premultiplied};
            whole.fill(Qt::transparent);
            QPainter painter{&whole};
            paint(painter, list, {{}, 1});
            QImage onBlack{shown.size(), shown.format()};
            onBlack.fill(Qt::black);
            QPainter{&onBlack}.drawImage(0, 0, whole);
            QCOMPARE(shown, onBlack);
        }
    }
};

QTEST_MAIN(PlayWidgetTest)
#include "PlayWidgetTest.moc"
