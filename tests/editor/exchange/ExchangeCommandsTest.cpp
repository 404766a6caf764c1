#include "tests/editor/cli/RunWeaver.h"

#include <QImage>

using namespace weaver::test;

namespace {

constexpr std::string_view kMap =
    "<map orientation='orthogonal' width='4' height='2' tilewidth='8' tileheight='8'>"
    "<imagelayer name='Hills'/><layer name='Ground'><data encoding='csv'>0,0,0,0,1,1,1,1</data></layer>"
    "<objectgroup name='Things'><object type='Hero' width='8' height='8'/><object type='Wisp' x='8' "
    "width='8' height='8'/>"
    "<object type='Exit' x='24' width='8' height='8'/></objectgroup></map>";

std::string namesIn(const QJsonValue& list)
{
    QStringList names;
    for (const auto& entry : list.toArray())
        names << entry.toObject()["name"].toString();
    return names.join(' ').toStdString();
}

QImage pictureAt(const std::filesystem::path& path)
{
    return QImage::fromData(QByteArray::fromStdString(bytesOf(path)));
}

/// A pit with spikes, a door, a ring of shards, and text that would be markup.
std::string statedLevel()
{
    std::string text =
        "{'format': 'weaver-level', 'version': 1, 'name': '<script>*x*', 'size': [40, 12], "
        "'intent': {'rationale': '# One\\n[two](x)', 'goals': [{'name': 'challenge', 'how': 'A_b _c_'}], "
        "'waivers': [{'rule': 'open-boundary', 'reason': 'It is a bridge'}]}, "
        "'rooms': [{'name': 'Pit', 'to': 'mid'}, {'name': 'Gate', 'from': 'mid'}], "
        "'patterns': [{'id': 'halo', 'pattern': 'ring', 'item': {'type': 'shard'}, 'count': 5, "
        "'origin': [18, 8], 'radius': 1}], 'entities': ["
        "{'id': 'aria', 'type': 'aria', 'x': 2, 'y': 9, 'note': 'left | right\\nbelow'},"
        "{'id': 'ground', 'type': 'platform', 'x': 0, 'y': 10, 'w': 40, 'h': 2},"
        "{'id': 'thorns', 'type': 'spikes', 'x': 9, 'y': 9},"
        "{'id': 'mid', 'type': 'checkpoint', 'x': 20, 'y': 0, 'h': 10},"
        "{'id': 'pad', 'type': 'plate', 'x': 24, 'y': 9, 'w': 2, 'channel': 'a', 'latch': true},"
        "{'id': 'gate', 'type': 'door', 'x': 30, 'y': 0, 'h': 10, 'channel': 'a'},"
        "{'id': 'goal', 'type': 'goal', 'x': 36, 'y': 9}]}";
    std::ranges::replace(text, '\'', '"');
    return text;
}

} // namespace

class ExchangeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void importListsWhatItGuessedAndSkipped()
    {
        const WeaverFolder folder;
        folder.write("a.tmx", kMap);
        const WeaverRun guessed = folder.run("import a.tmx --out a.level.json --json");
        QCOMPARE(guessed.status, 0);
        QCOMPARE(namesIn(guessed.json()["guessed"]), "Ground Hero Exit");
        QCOMPARE(namesIn(guessed.json()["skipped"]), "Wisp Hills");
        QCOMPARE(folder.run("solve a.level.json").status, 0);

        const WeaverRun set =
            folder.run("import a.tmx --out a.level.json --as *=skip --as Wisp=shard --as Exot=goal --json");
        QCOMPARE(namesIn(set.json()["guessed"]), "");
        QCOMPARE(namesIn(set.json()["skipped"]), "Ground Hero Exit Hills");
        QVERIFY_HAS(set.err, "nothing has that name; did you mean `Exit`?");
        QCOMPARE(folder.run("info a.level.json --json").json()["entities"].toArray().size(), 1);
    }

    void weakGuessesAreSaidFirst()
    {
        const WeaverFolder folder;
        folder.write("a.tmx", replaced(std::string{kMap}, "Exit", "Door"));
        folder.write("a.world", R"({"maps": [{"fileName": "a.tmx"}]})");
        QVERIFY(folder.run("import a.tmx --out a.level.json")
                    .out.starts_with("unsure: `Wisp` lies where the player walks"));
        const WeaverRun text = folder.run("import a.world --out a.level.json --as Wisp=skip");
        QCOMPARE(text.status, 0);
        QVERIFY(text.out.starts_with("unsure: the goal rests on a weak guess, `Door`"));
        const WeaverRun json = folder.run("import a.tmx --out a.level.json --as Wisp=skip --json");
        QVERIFY(json.out.starts_with(R"({"doubts": [{"about": "goal", "name": "Door", "type": "goal")"));
        QCOMPARE(namesIn(folder.run("import a.tmx --out a.level.json --as Door=goal --as Wisp=skip --json")
                             .json()["doubts"]),
                 "");
        QVERIFY_HAS(folder.run("solve a.world").err,
                    "this is a Tiled world, not a Weaver Shadow level; bring it in");
        QVERIFY_HAS(folder.run("import a.world --out a.tmx --force").err, "input");
    }

    void aFailedImportWritesNothing()
    {
        const WeaverFolder folder;
        folder.write("a.tmx", replaced(std::string{kMap}, "<layer",
                                       "<tileset firstgid='1' source='gone.tsx'/><layer"));
        folder.write("two.txt", "@.>\n###\n\n>.@\n###\n");
        const auto before = folder.fileCount();
        for (const auto& [call, complaint] :
             {std::pair{"import a.tmx --out new.level.json", "`gone.tsx`"},
              {"import two.txt --out new.level.json", "holds 2 levels; pick one"},
              {"import two.txt --level 1 --out two.txt", "would replace the input"},
              {"report relay.txt --out none/new.md", "there is no folder"},
              {"render relay.txt --out new.jpg", "end the name in .png"}}) {
            const WeaverRun run = folder.run(call);
            QCOMPARE(run.status, 2);
            QVERIFY_HAS(run.err, complaint);
        }
        QCOMPARE(folder.fileCount(), before);
    }

    void severalLevelsBecomeAPack()
    {
        const WeaverFolder folder;
        folder.write("two.txt", "name: ../A\n#@-->#\n######\nname: ../a\n#>--@#\n######\n");
        QCOMPARE(folder.run("import two.txt --out pack --as -=skip").status, 0);
        QVERIFY_HAS(bytesOf(folder.path("pack/pack.json")),
                    "\"---A.level.json\",\n    \"---a-2.level.json\"");
        QCOMPARE(folder.run("check pack").status, 0);
    }

    void convertGoesToTiledAndBack()
    {
        const WeaverFolder folder;
        QCOMPARE(folder.run("convert every-pattern.level.json --out clean.level.json").status, 0);
        for (const QString map : {"a.tmx", "a.tmj"}) {
            QCOMPARE(folder.run("convert clean.level.json --out " + map).status, 0);
            for (const QString command : {"import ", "convert "}) {
                QCOMPARE(folder.run(command + map + " --out back.level.json").status, 0);
                QCOMPARE(bytesOf(folder.path("back.level.json")), bytesOf(folder.path("clean.level.json")));
                std::filesystem::remove(folder.path("back.level.json"));
            }
        }
        QVERIFY_HAS(folder.run("convert clean.level.json --out a.txt").out, "cannot hold `patterns`");
    }

    void convertKeepsCommentsAlsoThroughTiled()
    {
        const WeaverFolder folder;
        folder.write("a.level.json",
                     replaced(statedLevel(), R"("rooms": [)", "// Two of them\n\"rooms\": [ // The first\n"));
        QCOMPARE(folder.run("convert a.level.json --out a.tmx").out, "wrote a.tmx\n");
        folder.run("convert a.tmx --out b.level.json");
        folder.run("convert a.level.json --out a.level.json");
        QVERIFY_HAS(bytesOf(folder.path("a.level.json")), "// Two of them\n  \"rooms\": [ // The first\n");
        QCOMPARE(bytesOf(folder.path("b.level.json")), bytesOf(folder.path("a.level.json")));
        QCOMPARE(folder.run("info a.tmx --json").out, folder.run("info a.level.json --json").out);
    }

    void aTiledExportCanBeDrawnAndReportedOn()
    {
        const WeaverFolder folder;
        QCOMPARE(folder.run("convert relay.txt --out a.tmx").status, 0);
        QCOMPARE(folder.run("render a.tmx --out a.png --scale 4").status, 0);
        QCOMPARE(folder.run("report a.tmx --out a.md --budget 1000").status, 0);
    }

    void renderDrawsTheLevelAndWhatIsAskedFor()
    {
        const WeaverFolder folder;
        folder.write("a.level.json", statedLevel());
        const WeaverRun plain =
            folder.run("render a.level.json --out a.png --scale 10", {"DISPLAY=", "QT_QPA_PLATFORM=xcb"});
        QCOMPARE(plain.status, 0);
        const QImage level = pictureAt(folder.path("a.png"));
        QCOMPARE(level.size(), QSize(400, 120));
        QVERIFY(level.pixel(50, 110) != level.pixel(50, 20));
        for (const QString option : {"--route", "--reach"}) {
            QCOMPARE(folder.run("render a.level.json --out b.png --scale 10 " + option).status, 0);
            QVERIFY(pictureAt(folder.path("b.png")).copy(level.rect()) != level);
        }
    }

    void theReportHasEveryPartAndKeepsTextAsText()
    {
        const WeaverFolder folder;
        folder.write("a.level.json", statedLevel());
        const WeaverRun run =
            folder.run("report a.level.json --out \"my report.md\" --budget 3000000 --json");
        QCOMPARE(run.status, 0);
        const std::string text = bytesOf(folder.path("my report.md"));
        for (const auto* part :
             {"# &lt;script&gt;\\*x\\*\n", "40 × 12 tiles", "scrolls sideways only",
              "\n\\# One\n\n\\[two\\](x)\n", "- **challenge**: A_b \\_c\\_",
              "| aria | Aria | 2, 9 | 1 × 1 | | left \\| right below |",
              "| halo | Ring of 5 × Shard | 18, 8 |", "\n..@......^", "| Pit | start to mid | ",
              "| Gate | mid to goal | ", "**Dangerous**: near spikes", "through the door \"gate\"",
              "**Pit** meets the bar", "| open-boundary | It is a bridge |", "### Traps",
              "](my%20report-route.png)", "no archetype"})
            QVERIFY_HAS(text, part);
        QVERIFY(text.find("halo#") == std::string::npos);
        QCOMPARE(run.json()["pictures"].toArray().size(), 5);
        for (const auto& picture : run.json()["pictures"].toArray())
            QVERIFY(!pictureAt(folder.path(picture.toString().toStdString())).isNull());

        const int ticks = [&] {
            folder.run("solve a.level.json --room Pit --budget 3000000 --out pit.replay.json");
            return folder.run("replay a.level.json pit.replay.json --json").json()["ticks"].toInt();
        }();
        QVERIFY_HAS(text, "start to mid | " + QString::number(ticks / 60.0, 'f', 1).toStdString() + " s");
    }

    void whatIsMissingIsListedAsMissing()
    {
        const WeaverFolder folder;
        folder.write("bare.txt", "....\n####\n");
        QCOMPARE(folder.run("report bare.txt --out bare.md").status, 0);
        const std::string text = bytesOf(folder.path("bare.md"));
        for (const auto* part : {"with no actor yet", "- The level states no rationale.",
                                 "- The level states no aesthetic goal.",
                                 "- The level has no pacing or slack", "| error | no-goal |"})
            QVERIFY_HAS(text, part);
        QVERIFY_HAS(folder.run("render bare.txt --out bare.png --route").out,
                    "missing: there is no route to draw");
    }
};

QTEST_GUILESS_MAIN(ExchangeCommandsTest)
#include "ExchangeCommandsTest.moc"
