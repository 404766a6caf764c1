#include "shared/qt/GlRenderer.h"

#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "tests/shared/scene/Show.h"
#include "tests/support/LevelBuilder.h"
#include "tests/support/RandomLevel.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QTest>

using namespace weaver;

namespace {

constexpr QSize kPixels{1280, 720};

QImage drawWithPainter(const DrawList& list, const Viewport& viewport)
{
    QImage image{kPixels, QImage::Format_RGB32};
    QPainter painter{&image};
    paint(painter, list, viewport);
    return image;
}

/// Each of the light's looks at once: two ghosts, a reflected memory, and crumble in every state.
void makeEchoes(test::Show& show)
{
    show.run(30);
    show.run(60, {Button::Right});
    show.run(1, {Button::Right, Button::Act});
    show.run(14, {Button::Right});
    show.run(1, {Button::Act});
    show.run(5);
}

Level echoLevel()
{
    using enum EntityType;
    return test::LevelBuilder{30, 17}
        .add(Platform, {0, 13, 30, 4})
        .add(Platform, {0, 12, 5, 1})
        .add(Crumble, {5, 12, 9, 1})
        .add(Light, {3, 11})
        .add(Checkpoint, {3, 11})
        .add(Shrine, {10.6, 11})
        .add(Veil, {20, 9, 1, 4})
        .build();
}

} // namespace

class GlRendererTest : public QObject {
    Q_OBJECT

    QImage drawWithOpenGl(const DrawList& list, const Viewport& viewport)
    {
        QOpenGLFramebufferObject target{kPixels};
        target.bind();
        m_context.functions()->glViewport(0, 0, kPixels.width(), kPixels.height());
        GlRenderer{}.render(list, viewport, kPixels);
        return target.toImage().convertToFormat(QImage::Format_RGB32);
    }

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;

private slots:
    void initTestCase()
    {
        m_surface.create();
        m_context.setFormat(GlRenderer::format());
        QVERIFY(m_context.create() && m_context.makeCurrent(&m_surface) && GlRenderer::isSupported());
    }

    void bothBackEndsDrawTheSamePicture()
    {
        for (std::uint64_t seed = 0; seed <= 4; ++seed) {
            test::Show show{seed == 0 ? echoLevel() : test::randomLevel(seed)};
            if (seed == 0) {
                makeEchoes(show);
                QVERIFY(show.state.ghosts.full() && show.state.ghosts[1].reflected);
            }
            const DrawList list = show.frame(1, qtTypesetter());
            const QImage gl = drawWithOpenGl(list, show.viewport);
            const QImage painted = drawWithPainter(list, show.viewport);

            // They may differ along smooth edges and in the placing of letters.
            int unlike = 0;
            int lit = 0;
            for (int y = 0; y < kPixels.height(); ++y) {
                for (int x = 0; x < kPixels.width(); ++x) {
                    unlike +=
                        static_cast<int>(std::abs(qGray(gl.pixel(x, y)) - qGray(painted.pixel(x, y))) > 40);
                    lit += static_cast<int>(qGray(gl.pixel(x, y)) > 70);
                }
            }
            QVERIFY2(lit > 5000 && unlike < lit / 15, qPrintable(QString{"%1 of %2"}.arg(unlike).arg(lit)));
        }
    }

    void neighboursMeetWithNoSeamAtAnyScale()
    {
        constexpr QRgb kBehind = 0xffff0000;
        constexpr QRgb kTile = 0xff0000ff;
        for (const double scale : {42.0, 42.35, 52.5, 63.3}) {
            const Viewport viewport{{16'000.21, 0.37}, scale};
            DrawList list{qtTypesetter()};
            list.begin(viewport.visibleIn(fromQt(kPixels)));
            list.add(Layer::Backdrop, {ShapeKind::Block, grown(list.visible(), 1), kBehind});
            for (int tile = 0; tile < 100; ++tile)
                list.add(Layer::Terrain, {ShapeKind::Block, {16'000 + 0.35 * tile, 0, 0.35, 20}, kTile});
            for (const QImage& image : {drawWithOpenGl(list, viewport), drawWithPainter(list, viewport)})
                for (int x = 0; x < kPixels.width(); ++x)
                    QCOMPARE(image.pixel(x, 100), kTile);
        }
    }
};

QTEST_MAIN(GlRendererTest)
#include "GlRendererTest.moc"
