#include "editor/exchange/PlayerPack.h"
#include "editor/exchange/tiled/TiledExport.h"
#include "shared/core/Random.h"
#include "shared/disk/LevelFile.h"
#include "tests/editor/exchange/Importing.h"
#include "tests/support/Paths.h"
#include "tests/support/RandomFigures.h"
#include "tests/support/RandomLevel.h"

#include <QProcess>
#include <QStandardPaths>

#include <zlib.h>
#include <zstd.h>

using namespace weaver;
using namespace weaver::test;

namespace {

/// With tiles of 10 by 20 px, so that a mix-up of the two shows.
std::string tmx(std::string_view body, std::string_view attributes = "width='4' height='2'")
{
    return fmt::format("<map orientation='orthogonal' tilewidth='10' tileheight='20' {}>\n{}\n</map>",
                       attributes, body);
}

/// Backticks stand for double quotes.
std::string json(std::string text)
{
    std::ranges::replace(text, '`', '"');
    return text;
}

std::string tmj(std::string_view layers, std::string_view tilesets = "")
{
    return json(
        fmt::format("{{`width`: 4, `height`: 2, `tilewidth`: 10, `tileheight`: 20, `version`: `1.10`, "
                    "`tilesets`: [{}], `layers`: [{}]}}",
                    tilesets, layers));
}

std::string csvLayer(std::string_view name, std::string_view cells, std::string_view attributes = "")
{
    return fmt::format("<layer name='{}' {}><data encoding='csv'>{}</data></layer>", name, attributes, cells);
}

std::string packedLayer(std::string_view compression, const QByteArray& bytes)
{
    return fmt::format(
        "<layer name='Ground'><data encoding='base64' compression='{}'>\n  {}\n</data></layer>", compression,
        bytes.toBase64().toStdString());
}

QByteArray packed(std::string_view compression, QByteArray bytes)
{
    if (compression.empty())
        return bytes;
    QByteArray out(bytes.size() + 100, ' ');
    if (compression == "zstd")
        return out.left(
            static_cast<qsizetype>(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1)));
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(out.size())};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return out.left(static_cast<qsizetype>(stream.total_out));
}

/// The second cell has all four flags and no tile, and the last a flag and a tile.
QByteArray eightCells()
{
    return QByteArray::fromHex("01000000 000000f0 00000000 00000000 01000000 02000000 00010000 01000080");
}

std::string shownOf(std::string map, std::vector<std::string> settings = {})
{
    return Importing{{{"map", std::move(map)}}, std::move(settings)}.shown();
}

Level awkwardLevel()
{
    return parseLevel(
               json("{`format`: `weaver-level`, `version`: 1, `name`: `A <b> & \\u0001 关`, `size`: [9000, "
                    "9], "
                    "`rules`: {`hearts`: null, `odd`: 1}, `extra`: {`a`: [1.50, null]}, `entities`: ["
                    "{`id`: `tab\\tid`, `type`: `sign`, `x`: 8191.123456, `y`: -2, `text`: `one\\ntwo`, "
                    "`note`: ` \\n`},"
                    "{`id`: ` b `, `type`: `plate`, `x`: 0.35, `y`: 1, `latch`: false, `channel`: ``, "
                    "`chanel`: [1]},"
                    "{`id`: `c`, `type`: `moving_platform`, `x`: 1, `y`: 1, `w`: 0.001, `travel`: [-1.5, 2], "
                    "`speed`: 1.234567, `note`: `\\r\\uffff`}]}"),
               "awkward.json")
        .value()
        .level;
}

std::vector<Level> levelsToExport()
{
    std::vector<Level> levels{awkwardLevel()};
    for (const auto* path :
         {"tests/samples/v1/every-pattern.level.json", "levels/campaign/level-3.level.json",
          "tests/samples/v1/comments/commented.level.json"})
        levels.push_back(loadLevel(sourcePath(path)).value().level);
    return levels;
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameCells()
    {
        const std::string expected = "4x2: platform 0,0; platform 0,1 4x1;";
        QCOMPARE(shownOf(tmx(csvLayer("Ground", "1,4026531840,0,0,\r\n1,2,256,2147483649\n"))), expected);
        QCOMPARE(shownOf(tmx(
                     "<layer name='Ground'><data><tile gid='1'/><tile/><tile/><tile gid='0'/><tile gid='1'/>"
                     "<tile gid='1'/><tile gid='1'/><tile gid='1'/></data></layer>")),
                 expected);
        QCOMPARE(shownOf(tmj(
                     "{`type`: `tilelayer`, `name`: `Ground`, `data`: [1, 0, 0, 0, 1, 2, 3, 2147483649,]}")),
                 expected);
        for (const std::string_view compression : {"", "zlib", "gzip", "zstd"}) {
            const QByteArray bytes = packed(compression, eightCells());
            QCOMPARE(shownOf(tmx(packedLayer(compression, bytes))), expected);
            QCOMPARE(shownOf(tmj(fmt::format("{{`type`: `tilelayer`, `name`: `Ground`, `encoding`: `base64`, "
                                             "`compression`: `{}`, `data`: `{}`}}",
                                             compression, bytes.toBase64().toStdString()))),
                     expected);
            QVERIFY_HAS(shownOf(tmx(packedLayer(compression, bytes.chopped(3)))), "cut short");
            QVERIFY_HAS(shownOf(tmx(packedLayer(compression, packed(compression, eightCells().chopped(4))))),
                        "layer `Ground`: wrong cell count: its data holds 7 cells, but 4 x 2 is 8");
        }
    }

    void slipsInTheXmlAreRefusedByName()
    {
        QVERIFY_HAS(shownOf(tmx("<objectgrop/>")),
                    "Tiled has no element `objectgrop`; did you mean `objectgroup`?");
        QVERIFY_HAS(shownOf(tmx("<objectgroup><object x='1' X='2'/></objectgroup>")),
                    "the attribute `x` is repeated");
        std::string attributes;
        for (int index = 0; index < 300; ++index)
            attributes += fmt::format(" a{}='>'", index);
        QVERIFY_HAS(shownOf(tmx("<group" + attributes + "/>")), "map:2:1: past the limit of 256 attributes");
    }

    void noElementOfTiledsIsTakenForASlip()
    {
        QCOMPARE(shownOf(tmx("<editorsettings><chunksize/><export/></editorsettings>"
                             "<tileset firstgid='1'><tileoffset/><grid/><wangsets/></tileset>" +
                             csvLayer("Ground", "1,0,0,0,0,0,0,0"))),
                 "4x2: platform 0,0;");
    }

    void aWholeNumberMayBeWrittenWithAPoint()
    {
        const std::string map =
            tmj("{`type`: `tilelayer`, `name`: `Ground`, `data`: [0, 0, 0, 0, 1#, 1#, 0#, 0]},"
                "{`type`: `objectgroup`, `objects`: [{`id`: 4, `type`: `door`, `x`: 30, `y`: 0}, {`id`: 5, "
                "`type`: "
                "`plate`, `x`: 0, `y`: 0, `properties`: [{`name`: `to`, `type`: `object`, `value`: 4#}]}]}");
        const auto with = [&](const char* ending) {
            return shownOf(QByteArray::fromStdString(map).replace('#', ending).toStdString());
        };
        QVERIFY_HAS(with(""), "channel=");
        QCOMPARE(with(".0"), with(""));
    }

    void chunksAndObjectsShiftTogether()
    {
        QCOMPARE(shownOf(tmx(
                     "<layer name='Ground'><data encoding='csv'>"
                     "<chunk x='0' y='-1' width='1' height='2'>1,1</chunk>"
                     "<chunk x='-3' y='-1' width='3' height='2'>0,1,1,0,1,1</chunk></data></layer>"
                     "<objectgroup><object type='coin' x='30' y='-60' width='10' height='20'/></objectgroup>",
                     "infinite='1' width='99999' height='0'")),
                 "6x4: shard 5,0; platform 0,2 3x2;");
    }

    void offsetsAddUpThroughGroups()
    {
        const std::string map =
            tmx("<group name='a' offsetx='10' visible='0'><group name='b' offsetx='5' offsety='20'>" +
                csvLayer("c", "1,0,0,0,0,0,0,0", "offsety='-10'") + "</group></group>");
        for (const std::string name : {"a/b/c", "c", "b", "a", "C"})
            QCOMPARE(shownOf(map, {"*=skip", name + "=wall"}), "4x2: wall 1.5,0.5;");
        QCOMPARE(shownOf(map, {"a=wall", "c=skip"}), "4x2:");
    }

    void aTileBelongsToTheLastTilesetThatBeginsBeforeIt()
    {
        const Importing importing{
            {{"maps/a.tmx", tmx("<tileset firstgid='20' source='..\\sets\\b.json'/>"
                                "<tileset firstgid='1' name='a'><tile id='18' class='Gem'/></tileset>" +
                                csvLayer("Things", "19,20,1073741851,0,1,1,1,1"))},
             {"sets/b.json", json("{`name`: `b`, `tilewidth`: 8, `tiles`: {`7`: {`type`: `Thorn`}}}")}},
            {"Things=wall", "Gem=shard", "Thorn=spikes", "b#0=skip"}};
        QCOMPARE(importing.shown(), "4x2: shard 0,0; spikes 2,0; wall 0,1 4x1;");
        QVERIFY_HAS(importing.losses(), "Thorn: pointing down or sideways");
    }

    void objectsAreBoxedByTheirOriginAndRotation()
    {
        const auto boxOf = [](std::string_view object, std::string_view alignment = "unspecified") {
            return shownOf(
                tmx(fmt::format("<tileset firstgid='1' tilewidth='20' tileheight='40' objectalignment='{}'/>"
                                "<objectgroup name='o'><object x='100' y='100' {}</objectgroup>",
                                alignment, object),
                    "width='20' height='20'"),
                {"o=wall"});
        };
        QCOMPARE(boxOf("width='20' height='40'/>"), "20x20: wall 10,5 2x2;");
        QCOMPARE(boxOf("width='20' height='40' rotation='90'/>"), "20x20: wall 6,5 4x1;");
        QCOMPARE(boxOf("gid='2147483649'/>"), "20x20: wall 10,3 2x2;");
        QCOMPARE(boxOf("gid='1' width='40' height='20' rotation='-90'/>"), "20x20: wall 8,3 2x2;");
        QCOMPARE(boxOf("gid='1'/>", "center"), "20x20: wall 9,4 2x2;");
        QCOMPARE(boxOf("gid='1'/>", "topright"), "20x20: wall 8,5 2x2;");
        QCOMPARE(boxOf("><polygon points='0,0 -20,20 10,-40'/></object>"), "20x20: wall 8,3 3x3;");
        QCOMPARE(boxOf("><polyline points='0,0 30,0'/></object>"), "20x20: wall 10,5 3x0.25;");
        QCOMPARE(boxOf("><point/></object>"), "20x20: wall 9.5,4;");
    }

    void aTemplateHasItsOwnTilesetAndIsOverridden()
    {
        const Importing importing{
            {{"a.tmj",
              tmj("{`type`: `objectgroup`, `objects`: [{`id`: 1, `template`: `t/p.tx`, `x`: 0, `y`: 20},"
                  "{`id`: 2, `template`: `t/p.tx`, `x`: 10, `y`: 40, `width`: 20, `properties`: "
                  "[{`name`: `channel`, `value`: `own`}]}]}",
                  "{`firstgid`: 1, `name`: `other`}")},
             {"t/p.tx",
              "<template><tileset firstgid='5' source='s.tsx'/><object gid='6' width='10' height='20'>"
              "<properties><property name='channel' value='base'/></properties></object></template>"},
             {"t/s.tsx",
              "<tileset><tile id='1' type='Pad'><properties><property name='latch' type='bool' value='true'/>"
              "<property name='weight' value='3'/></properties></tile></tileset>"}},
            {"Pad=plate"}};
        QCOMPARE(importing.shown(),
                 "4x2: plate 0,0 channel=base latch=true; plate 1,1 2x1 channel=own latch=true;");
        QCOMPARE(importing.losses(), "weight: a property that `plate` has no field for\n");
    }

    void referencesBecomeChannelsLocksAndPatrols()
    {
        const auto object = [](int id, std::string_view type, std::string_view properties = "") {
            return fmt::format("<object id='{0}' class='{1}' x='{0}0' width='10' "
                               "height='20'><properties>{2}</properties></object>",
                               id, type, properties);
        };
        const auto to = [](int id) {
            return fmt::format("<property name='to' type='object' value='{}'/>", id);
        };
        const Importing importing{
            {{"a.tmx",
              tmx("<objectgroup>" +
                      object(1, "Lever",
                             "<property name='w' type='class'><properties>" + to(3) +
                                 "</properties></property>") +
                      object(2, "Plate",
                             "<property name='w' type='list'><item type='object' value='5'/></property>") +
                      object(3, "Door", to(99)) + object(4, "Door", to(0)) + object(5, "Relay", to(4)) +
                      object(6, "Key", to(7)) + object(7, "Door") + object(8, "Enemy", to(9)) +
                      object(9, "Stop") + object(10, "Door") + "</objectgroup>",
                  "width='12' height='1'")}}};
        QCOMPARE(importing.shown(),
                 "12x1: plate 1,0 channel=a latch=true; plate 2,0 channel=b; door 3,0 channel=a; "
                 "door 4,0 channel=b; key 6,0 lock=a; locked_door 7,0 lock=a; lantern 8,0 patrol=[0, 1.5];");
        QVERIFY_HAS(importing.losses(), "Door: a reference to something that is not in this level");
        QVERIFY_HAS(importing.losses(), "Door: a door that nothing opens");
    }

    void aTemplatesReferenceCountsUnlessItIsOverridden()
    {
        const auto shown = [](const std::string& own) {
            return Importing{
                {{"a.tmx",
                  tmx("<objectgroup><object id='1' template='p.tx'>" + own +
                      "</object><object id='2' type='Gate' x='20' width='10' height='20'/></objectgroup>")},
                 {"p.tx", "<template><object type='Pad' width='10' height='20'><properties><property "
                          "name='opens' type='object' value='2'/></properties></object></template>"}},
                {"Pad=plate", "Gate=door"}}
                .shown();
        };
        QCOMPARE(shown(""), "4x2: plate 0,0 channel=a; door 2,0 channel=a;");
        QCOMPARE(shown("<properties><property name='opens' type='object' value='0'/></properties>"),
                 "4x2: plate 0,0; door 2,0;");
    }

    void aPointInsideTheMapNeverShiftsIt()
    {
        const Importing importing{
            {{"a.tmx", tmx("<objectgroup><object name='Prize' x='0' y='0'><point/></object></objectgroup>")}},
            {"prize=shard"}};
        QCOMPARE(importing.shown(), "4x2: shard 0,0;");
    }

    void platformsAndWallsOfTwoLayersNeverOverlap()
    {
        const Importing importing{
            {{"a.tmx", tmx(csvLayer("A", "0,1,0,0,0,1,0,0") + csvLayer("B", "0,0,0,0,1,1,1,1"))}},
            {"A=wall", "B=platform"}};
        QCOMPARE(importing.shown(), "4x2: wall 1,0 1x2; platform 0,1; platform 2,1 2x1;");
    }

    void anyWordForGroundWillDoWhereThereIsNoOther()
    {
        for (const char* name : {"Water Level Ground", "Start Platform"})
            QCOMPARE(shownOf(tmx(csvLayer(name, "0,0,0,0,1,1,1,0"))), "4x2: platform 0,1 3x1;");
    }

    void theGroundIsGuessedFromTheBestEvidence()
    {
        const std::string sky = csvLayer("Tile Layer 1", "7,7,7,7,7,2,2,2");
        const std::string hills = csvLayer("Layer 2", "0,0,0,0,1,1,0,0");
        QCOMPARE(shownOf(tmx(sky)), "4x2: platform 1,1 3x1;");
        QCOMPARE(shownOf(tmx(sky + hills)), "4x2: platform 0,1 2x1;");
        QCOMPARE(shownOf(tmx(sky + "<objectgroup><object width='10' height='40'/></objectgroup>")),
                 "4x2: platform 0,0 1x2;");
        QCOMPARE(shownOf(tmx(csvLayer("Ground", "1,1,0,0,0,0,0,0") +
                             csvLayer("Collisions", "0,0,0,0,0,0,0,1", "visible='0'"))),
                 "4x2: platform 3,1;");
        QCOMPARE(
            shownOf(tmx("<tileset firstgid='1' tilewidth='10' tileheight='20'><tile id='1'><objectgroup>"
                        "<object width='10' height='20'/></objectgroup></tile></tileset>" +
                        csvLayer("Background", "2,0,0,0,0,0,0,0") + csvLayer("Main", "0,0,5,0,0,2,2,0"))),
            "4x2: platform 1,1 2x1;");
        QCOMPARE(
            shownOf(
                tmx("<objectgroup><object name='Spawn' x='35' y='20'/><object name='PlayerSpawn' x='5' "
                    "y='20'/><object name='Player 2' x='15' "
                    "y='20'/>"
                    "<object type='Door' x='25' y='20'/><object type='Light' x='35' y='20'/></objectgroup>")),
            "4x2: aria 0,0; goal 2,0;");
    }

    void guessedGroundFollowsItsOutline()
    {
        const auto ground = [](std::string_view shape) {
            return shownOf(tmx(
                fmt::format("<objectgroup name='Collision'><object><{}/></object></objectgroup>", shape)));
        };
        QCOMPARE(ground("polygon points='0,0 10,0 10,20 40,20 40,40 0,40'"),
                 "4x2: platform 0,0 1x2; platform 1,1 3x1;");
        QCOMPARE(ground("polygon points='0,40 20,0 20,40'"),
                 "4x2: platform 1,0.5 1x1.5; platform 0,1.5 1x0.5;");
        QCOMPARE(ground("polyline points='0,0 0,20 30,20'"),
                 "4x2: platform 0,0 0.25x1; platform 0,1 3x0.25;");
    }

    void mergedCellsCoverTheSameAreaAndNeverOverlap()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            // In half tiles, since the layers are offset by those.
            std::array<std::array<int, 14>, 14> wanted{};
            Random random{seed};
            std::string layers;
            for (int layer = 0; layer < 3; ++layer) {
                const std::size_t dx = random.next() % 2;
                const std::size_t dy = random.next() % 2;
                std::string cells;
                for (std::size_t at = 0; at < 36; ++at) {
                    const bool solid = random.next() % 3 == 0;
                    cells += solid ? std::to_string(1 + random.next() % 2) + ',' : "0,";
                    for (std::size_t part = 0; solid && part < 4; ++part)
                        wanted[at / 6 * 2 + dy + part / 2][at % 6 * 2 + dx + part % 2] = 1;
                }
                layers += csvLayer("L", cells, fmt::format("offsetx='{}' offsety='{}'", 5 * dx, 10 * dy));
            }
            const auto imported =
                Importing{{{"a.tmx", tmx(layers, "width='6' height='6'")}}, {"L=platform"}}.run();
            decltype(wanted) covered{};
            for (const Entity& piece : imported.value().levels[0].level.entities())
                for (auto y = std::lround(2 * piece.rect.y);
                     y < std::lround(2 * (piece.rect.y + piece.rect.h)); ++y)
                    for (auto x = std::lround(2 * piece.rect.x);
                         x < std::lround(2 * (piece.rect.x + piece.rect.w)); ++x)
                        ++covered.at(y).at(x);
            QVERIFY2(covered == wanted, std::to_string(seed).c_str());
        }
    }

    void badInputIsNamed()
    {
        std::string deep;
        for (int depth = 0; depth < 100; ++depth)
            deep += "<group>";
        const QByteArray megabyte = packed("zstd", QByteArray(1 << 20, '\0'));
        const std::vector<std::pair<std::string, std::string>> cases{
            {tmx("<tileset firstgid='1' source='gone.tsx'/>"),
             "map:2:41: the tileset `gone.tsx` cannot be read: no such file"},
            {tmx("<objectgroup><object template='gone.tx'/></objectgroup>"),
             "the template `gone.tx` cannot be read"},
            {tmx("<tileset firstgid='1' source='map'/>"), "this is a Tiled map, not a tileset"},
            {tmx(csvLayer("G", "1,2,x")), "layer `G`: cell 3 is `x`"},
            {tmx(csvLayer("G", "1,2,3,4,5,6,7,8,9")), "holds 9 cells"},
            {tmx(csvLayer("G", "1,2")).substr(0, 120), "the file ends too early"},
            {tmj("").substr(0, 40), "the file ends too early"},
            {tmx(packedLayer("zstd", megabyte.repeated(300))),
             "layer `Ground`: its data unpacks past the limit of 256 MB"},
            {tmx(csvLayer("G", ""), "width='16000' height='16000'"), "unpacks past the limit of 256 MB"},
            {tmx("", "width='20000' height='1'"), "past the limit of 16,384 tiles a side"},
            {tmx("<objectgroup><object type='coin' x='1e6'/></objectgroup>"),
             "past the limit of 16,384 tiles a side"},
            {tmx("<objectgroup><object id='4' x='nan'/></objectgroup>"), "object `4`: `x` must be a number"},
            {tmx(deep), "past the limit of 64 levels of nesting"},
            {"<!DOCTYPE map [<!ENTITY a 'b'>]>" + tmx(""), "declares XML entities"},
            {tmx("", "version='2.0'"), "newer version"},
            {replaced(tmx(""), "orthogonal", "isometric"), "this map is `isometric`"},
            {replaced(tmx(""), "orthogonal", "hexagonal"), "this map is `hexagonal`"},
            {replaced(tmj(""), "{", json("{`width`: 1, ")), "the key `width` is repeated"},
        };
        for (const auto& [map, complaint] : cases)
            QVERIFY_HAS(shownOf(map), complaint);
    }

    void aNumberThatIsNullOrOfAnotherTypeIsRefused()
    {
        const auto shownWith = [](const std::string& member) {
            return shownOf(
                tmj("{`type`: `objectgroup`, `objects`: [{`id`: 4, `class`: `coin`, " + member + "}]}"));
        };
        for (const char* key : {"x", "y", "width", "height", "rotation", "gid"})
            for (const char* bad : {"null", "true", "[1]", "{}", "``"})
                QVERIFY_HAS(shownWith(fmt::format("`{}`: {}", key, bad)),
                            fmt::format("object `4`: `{}` must be", key));
        for (const char* key : {"name", "type", "template"})
            QVERIFY_HAS(shownWith(fmt::format("`{}`: [1]", key)), fmt::format("`{}` must be text", key));
        QVERIFY_HAS(shownOf(tmj("{`type`: `objectgroup`, `offsetx`: null}")), "`offsetx` must be a number");
        QCOMPARE(shownWith("`x`: 20, `name`: null, `properties`: null"), shownWith("`x`: 20"));
    }

    void aDamagedMapIsReadOrRefusedButNeverInvalid()
    {
        for (const auto form : {exchange::TiledForm::Xml, exchange::TiledForm::Json}) {
            const std::string whole = exchange::formatTiledMap(awkwardLevel(), form);
            for (std::uint64_t seed = 0; seed < 400; ++seed) {
                Random random{seed};
                std::string damaged = whole;
                damaged[random.next() % damaged.size()] = "09-e \"<{,"[random.next() % 9];
                if (const auto imported = Importing{{{"a.xml", damaged}}}.run())
                    QCOMPARE(complaintOf(parseLevel(formatLevel(imported->levels[0].level), "a.json")),
                             "no error");
                else
                    QCOMPARE(imported.error().file, "a.xml");
            }
        }
    }

    void anExportComesBackTheSameWithNoMapping()
    {
        std::vector<Level> levels = levelsToExport();
        for (std::uint64_t seed = 0; seed < 30; ++seed)
            levels.push_back(withFigures(randomLevel(seed), seed % 3 == 0 ? randomFigures(seed) : Figures{}));
        for (const Level& level : levels) {
            QVERIFY(exchange::forPlayers(level).properties().rules.actors == level.properties().rules.actors);
            for (const auto form : {exchange::TiledForm::Xml, exchange::TiledForm::Json}) {
                const auto imported = Importing{{{"out", exchange::formatTiledMap(level, form)}}}.run();
                QCOMPARE(complaintOf(imported), "no error");
                QCOMPARE(formatLevel(imported->levels[0].level), formatLevel(level));
                QVERIFY(imported->losses.empty());
                for (const exchange::MappingRow& row : imported->rows)
                    QCOMPARE(row.basis, exchange::Basis::Exported);
            }
        }
    }

    void editsInTiledAreKept()
    {
        std::string map = exchange::formatTiledMap(awkwardLevel(), exchange::TiledForm::Xml);
        map = replaced(replaced(map, "131057.975296", "160"), "width=\"9000\"", "width=\"40\"");
        map = replaced(map, "</objectgroup>",
                       "<object name='c' type='goal' x='32' width='16' height='16'/></objectgroup>");
        const auto imported = Importing{{{"out", map}}}.run();
        const Level& level = imported.value().levels[0].level;
        QCOMPARE(level.properties().width, 40);
        QCOMPARE(level.find("tab\tid")->rect.x, 10.0);
        QCOMPARE(level.entities().size(), 4U);
    }

    void anExportSurvivesTiled()
    {
        const QString tiled = QStandardPaths::findExecutable("tiled");
        if (tiled.isEmpty())
            QSKIP("Tiled is not installed");
        const Scratch scratch;
        const QString home = QString::fromStdString(scratch.path().string());
        const std::vector<Level> levels = levelsToExport();
        for (const auto& [index, from, to] : {std::tuple{0, "a.tmx", "b.tmx"},
                                              {0, "a.tmj", "b.json"},
                                              {1, "a.tmx", "b.json"},
                                              {2, "a.tmj", "b.tmx"}}) {
            QVERIFY(exchange::saveTiledMap(levels[index], scratch.path(from)));
            QProcess process;
            process.setWorkingDirectory(home);
            process.setEnvironment(
                {"QT_QPA_PLATFORM=offscreen", "LANG=C.UTF-8", "HOME=" + home, "XDG_RUNTIME_DIR=" + home});
            process.start(tiled, {"--export-map", QString{to}.endsWith("json") ? "json" : "tmx", from, to});
            QVERIFY(process.waitForFinished(120'000));
            QVERIFY2(process.exitCode() == 0, process.readAllStandardError());
            const std::optional<Level> back = exchange::loadExport(scratch.path(to));
            QVERIFY(back);
            QCOMPARE(formatLevel(*back), formatLevel(levels[index]));
        }
    }
};

QTEST_GUILESS_MAIN(TiledTest)
#include "TiledTest.moc"
