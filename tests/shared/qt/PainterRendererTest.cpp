#include "shared/qt/PainterRenderer.h"

#include "shared/qt/Picture.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/EchoLooks.h"
#include "tests/shared/scene/Show.h"

#include <QPainter>
#include <QTest>

using namespace weaver;
using namespace weaver::test;
using enum EntityType;

namespace {

/// In grey, so that a difference in colour alone counts for little.
QImage inGrey(const DrawList& list)
{
    constexpr double kScale = 40;
    QImage image{(toQt(list.visible()).size() * kScale).toSize(), QImage::Format_RGB32};
    image.fill(colour::kNormalWorld);
    QPainter painter{&image};
    paint(painter, list, {list.visible().topLeft(), kScale});
    return image.convertToFormat(QImage::Format_Grayscale8);
}

QImage greyPicture(const Entity& entity, const Appearance& appearance = {})
{
    DrawList list{qtTypesetter()};
    list.begin({-2, -2, 5, 4});
    drawEntity(list, entity, appearance);
    return inGrey(list);
}

int clearDifferences(const QImage& one, const QImage& other)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += static_cast<int>(std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 60);
    return count;
}

/// The ghosts alone, where the light starts.
QImage greyGhosts(const Show& show)
{
    DrawList list{qtTypesetter()};
    list.begin({3.5, 11, 4, 4});
    drawGhosts(list, show.world, show.state);
    return inGrey(list);
}

void expectAllToDiffer(const std::vector<QImage>& pictures)
{
    for (std::size_t one = 0; one < pictures.size(); ++one)
        for (std::size_t other = 0; other < one; ++other)
            QVERIFY2(clearDifferences(pictures[one], pictures[other]) > 25,
                     qPrintable(QString{"%1 is like %2"}.arg(one).arg(other)));
}

} // namespace

class PainterRendererTest : public QObject {
    Q_OBJECT

private slots:
    void ghostsDifferInMoreThanColour()
    {
        Show plain{lightOnAFloor().build()};
        Show atShrine{lightOnAFloor().add(Shrine, {5, 13}).build()};
        castAfter(plain, 180);
        castAfter(atShrine, 180);
        std::vector<QImage> pictures{greyGhosts(plain), greyGhosts(atShrine)};
        // Half spent, nearly spent, fading, and the older of two.
        for (const Tick ticks : {210, 180, 40}) {
            plain.run(ticks);
            pictures.push_back(greyGhosts(plain));
        }
        QVERIFY(!plain.state.ghosts[0].isSolid());
        castAfter(atShrine, 2);
        QVERIFY(factsOfGhost(atShrine.world, atShrine.state, 0).goesNext);
        QVERIFY(!factsOfGhost(atShrine.world, atShrine.state, 1).goesNext);
        pictures.push_back(greyGhosts(atShrine));
        expectAllToDiffer(pictures);
    }

    void piecesDifferInMoreThanColour()
    {
        const std::array<Crack, 1> crack{};
        expectAllToDiffer({greyPicture({.type = Platform}), greyPicture({.type = Crumble}),
                           greyPicture({.type = Crumble}, {.cracks = crack, .tick = 2}),
                           greyPicture({.type = Crumble}, {.cracks = crack, .tick = 28}),
                           greyPicture({.type = Crumble}, {.cracks = crack, .tick = 40}),
                           greyPicture({.type = Crumble}, {.cracks = crack, .tick = 200}),
                           greyPicture({.type = Shrine}), greyPicture({.type = Shrine}, {.on = 1}),
                           greyPicture({.type = Veil}), greyPicture({.type = Light}),
                           greyPicture({.type = Checkpoint}),
                           greyPicture({.type = Checkpoint}, {.waystone = true}),
                           greyPicture({.type = Checkpoint}, {.on = 1, .waystone = true})});
    }

    void lanternModesDifferInMoreThanColour()
    {
        std::vector<QImage> pictures;
        for (const LanternMode mode : {LanternMode::Patrol, LanternMode::Chase, LanternMode::Pursue,
                                       LanternMode::Search, LanternMode::Stunned})
            pictures.push_back(greyPicture({.type = Lantern}, {.mode = mode}));
        expectAllToDiffer(pictures);
    }

    void everyTypeHasAPicture()
    {
        for (const TypeSpec& spec : allTypes())
            QCOMPARE(typePicture(spec.type, 32).size(), QSize(32, 32));
    }

    void signsWrapEvenlyAndKeepEveryWord()
    {
        const auto linesOf = [](std::string_view text) { return wrapSignText(qtTypesetter(), text).lines; };
        QVERIFY(linesOf("Space swaps Aria and Shadow") ==
                (std::vector<std::string>{"Space swaps Aria", "and Shadow"}));
        QVERIFY(linesOf("<b>Hi</b>\nyou") == (std::vector<std::string>{"<b>Hi</b>", "you"}));
        QCOMPARE(linesOf("1\n2\n3\n4\n5\n6\n7\ncafé\n9").back(), "caf…");
    }

    void aChannelIsMarkedWithWholeCapitals()
    {
        for (const auto& [name, letter] : {std::pair{"a", "A"},
                                           {"north", "N"},
                                           {"gate-b", "GB"},
                                           {"lift2", "L2"},
                                           {"écluse", "É"},
                                           {"мост-б", "МБ"},
                                           {"", ""}})
            QCOMPARE(letterOf(qtTypesetter(), name), letter);
    }
};

QTEST_MAIN(PainterRendererTest)
#include "PainterRendererTest.moc"
