#include "shared/scene/Palettes.h"

#include "shared/format/LevelText.h"
#include "shared/level/LevelHash.h"
#include "tests/shared/scene/Show.h"

#include <QTest>

using namespace weaver;
using namespace weaver::test;

namespace {

double channelOf(Colour tint, unsigned shift)
{
    return (tint >> shift & 0xffU) / 255.0;
}

/// As WCAG has it, from 1 to 21.
double contrastOf(Colour one, Colour other)
{
    const auto luminance = [](Colour tint) {
        const auto linear = [&](unsigned shift) {
            return std::pow((channelOf(tint, shift) + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

double distanceOf(Colour one, Colour other)
{
    return 255 * std::hypot(channelOf(one, 16) - channelOf(other, 16),
                            channelOf(one, 8) - channelOf(other, 8), channelOf(one, 0) - channelOf(other, 0));
}

LoadedLevel levelWith(const std::string& palette)
{
    return parseLevel(R"({"format": "weaver-level", "version": 1, "size": [30, 17], "palette": )" + palette +
                          R"(, "entities": [{"id": "aria", "type": "aria", "x": 2, "y": 13},
                             {"id": "floor", "type": "platform", "x": 0, "y": 14, "w": 30, "h": 3}]})",
                      "a.level.json")
        .value();
}

} // namespace

class PalettesTest : public QObject {
    Q_OBJECT

private slots:
    void everyPieceStandsOutInEveryPalette()
    {
        using namespace colour;
        for (const Palette palette : kAllPalettes) {
            const PaletteColours& own = coloursOf(palette);
            for (const Colour sky : {own.sky, own.horizon}) {
                for (const Colour piece :
                     {kWhite, kBlue, kCyan, kPurple, kRed, kGold, kGreen, kLight, kGhost, own.rim})
                    QVERIFY(contrastOf(piece, sky) >= 3);
                QVERIFY(contrastOf(own.rock, sky) >= 1.25 && distanceOf(sky, kMirrorWorld) > 20);
            }
            QVERIFY(contrastOf(kWhite, own.board) >= 7 && distanceOf(own.rock, kCrumble) > 55);
            for (const Palette other : kAllPalettes)
                QVERIFY(other == palette || distanceOf(own.rim, coloursOf(other).rim) > 60);
        }
    }

    void aPaletteIsReadDrawnAndSavedButIsNoPartOfTheHash()
    {
        const Level plain = levelWith("null").level;
        for (const Palette palette : kAllPalettes) {
            const LoadedLevel read = levelWith('"' + std::string{nameOf(palette)} + '"');
            QVERIFY(read.warnings.empty() && read.level.properties().palette == palette);
            QVERIFY(parseLevel(formatLevel(read.level), "a.level.json").value().level == read.level);
            QVERIFY(levelHash(read.level) == levelHash(plain) && formatVersionOf(read.level) == 1);

            Show show{read.level};
            QVERIFY(!shapesOf(show.frame(), ShapeKind::Block, coloursOf(palette).rock).empty());
            show.run(20, {Button::Mirror});
            QCOMPARE(shapesOf(show.frame(), ShapeKind::Block, colour::kMirrorWorld).size(), 1U);
        }
        QVERIFY(levelWith(R"("Frost")").level.properties().palette == Palette::Frost);
    }

    void aValueThatIsNoPaletteIsKeptWithAWarning()
    {
        QVERIFY(levelWith(R"("embre")").warnings.at(0).message.ends_with("did you mean `ember`?"));
        for (const std::string value : {R"("sunset")", "[1, 2]", R"("")"}) {
            const LoadedLevel read = levelWith(value);
            QVERIFY(read.warnings.at(0).message.find("`frost`, `moss`") != std::string::npos);
            QVERIFY(formatLevel(read.level).find(R"("palette": )" + value) != std::string::npos);

            LevelProperties chosen = read.level.properties();
            chosen.palette = Palette::Moss;
            QVERIFY(parseLevel(formatLevel({chosen, {}}), "a.level.json").value().warnings.empty());
        }
    }
};

QTEST_APPLESS_MAIN(PalettesTest)
#include "PalettesTest.moc"
