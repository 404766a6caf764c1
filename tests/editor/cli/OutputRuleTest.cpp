#include "tests/editor/cli/RunWeaver.h"

#include <QImage>

using namespace weaver::test;
namespace fs = std::filesystem;

namespace {

/// Every file under the folder, with its bytes.
std::map<fs::path, std::string> contentsOf(const Scratch& folder)
{
    std::map<fs::path, std::string> contents;
    for (const auto& entry : fs::recursive_directory_iterator{folder.path()})
        contents[entry.path()] = entry.is_regular_file() ? bytesOf(entry.path()) : "";
    return contents;
}

/// A small level `a.txt` with its win, and a pack that lists it.
struct Project : WeaverFolder {
    Project()
    {
        for (const std::string folder : {"", "p/"})
            write(folder + "a.txt", "#.....#\n#.....#\n#.....#\n#.....#\n#@...>#\n#######\n");
        write("win.replay.json",
              R"({"format": "weaver-replay", "version": 1, "expect": "win", "inputs": ["60 right"]})");
        write("p/pack.json", R"({"format": "weaver-pack", "version": 1, "levels": ["a.txt"]})");
    }

    /// What a call says if it exits 2 and changes no file. Otherwise, what it did.
    std::string refusalOf(const QString& call) const
    {
        const auto before = contentsOf(*this);
        const WeaverRun done = run(call);
        if (contentsOf(*this) != before)
            return "files were changed by: " + call.section(' ', 0, 0).toStdString();
        return done.status == 2 ? done.err : "status " + std::to_string(done.status);
    }
};

void addWriters()
{
    QTest::addColumn<QString>("call");
    QTest::addColumn<QString>("file");
    for (const auto& [call, file] : {std::pair{"solve a.txt --out", "o.json"},
                                     {"slack a.txt win.replay.json --out", "o.json"},
                                     {"replay a.txt win.replay.json --out", "o.json"},
                                     {"convert a.txt --out", "o.json"},
                                     {"convert a.txt --out", "o.txt"},
                                     {"convert a.txt --out", "o.tmx"},
                                     {"convert a.txt --out", "o.tmj"},
                                     {"import a.txt --out", "o.json"},
                                     {"render a.txt --out", "o.png"},
                                     {"report a.txt --budget 200000 --out", "o.md"},
                                     {"check a.txt --junit", "o.xml"}})
        QTest::addRow("%s %s", call, file) << QString{call} + ' ' + file << QString{file};
}

} // namespace

class OutputRuleTest : public QObject {
    Q_OBJECT

private slots:
    void anOutputReplacesOnlyItsOwnKind_data() { addWriters(); }
    void anOutputReplacesOnlyItsOwnKind()
    {
        QFETCH(QString, call);
        QFETCH(QString, file);
        const Project folder;
        for (const char* other : {"# Read me\n\nThese are my notes.\n", "1\n2\n3\n", R"({"name": "mine"})",
                                  "<testsuites name='pytest'/>", "\x89PNG\r\n"}) {
            folder.write(file.toStdString(), other);
            QVERIFY_HAS(folder.refusalOf(call), "add --force");
        }
        QCOMPARE(folder.run(call + " --force").status, 0);
        QCOMPARE(folder.run(call).status, 0);
        // Scripts make an empty file first, with mktemp.
        folder.write(file.toStdString(), "");
        QCOMPARE(folder.run(call).status, 0);
        QVERIFY(!bytesOf(folder.path(file.toStdString())).empty());
    }

    void anInputIsNeverReplacedByAnotherKind_data() { addWriters(); }
    void anInputIsNeverReplacedByAnotherKind()
    {
        QFETCH(QString, call);
        QFETCH(QString, file);
        const Project folder;
        const fs::path out = folder.path(file.toStdString());
        if (file == "o.txt")
            fs::copy_file(folder.path("every-piece.level.json"), folder.path("a.txt"),
                          fs::copy_options::overwrite_existing);
        fs::create_symlink("p/../a.txt", out);
        QVERIFY_HAS(folder.refusalOf(call + " --force"), "would replace the input `a.txt`");
        fs::remove(out);
        fs::create_hard_link(folder.path("a.txt"), out);
        QVERIFY_HAS(folder.refusalOf(call + " --force"), "would replace the input `a.txt`");
    }

    void whatIsReadOnTheWayIsAnInputToo()
    {
        const Project folder;
        folder.write("set.json", R"({"name": "s", "tilewidth": 8, "tileheight": 8})");
        folder.write("m.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                              "source='set.json'/></map>");
        folder.write("a.replays/win.json", bytesOf(folder.path("win.replay.json")));
        for (const char* call :
             {"import m.tmx --out set.json", "convert a.txt --out a.replays/win.json",
              "replay stuck.report.json --out ./stuck.report.json", "check p --junit p/pack.json",
              "check p --junit p/a.txt", "check relay.txt --junit relay.replays/typed.replay.json",
              "export p --out p/."})
            QVERIFY_HAS(folder.refusalOf(call + QString{" --force"}), "would replace the input");
    }

    void anArtistsMapIsNotOurs()
    {
        const Project folder;
        QCOMPARE(folder.run("convert a.txt --out ours.tmx").status, 0);
        const std::string ours = bytesOf(folder.path("ours.tmx"));
        folder.write("own.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'/>");
        QVERIFY_HAS(folder.refusalOf("convert a.txt --out own.tmx"), "add --force");
        for (const std::string art : {"<imagelayer name='Hills'/>", "<objectgroup name='Ideas'/>",
                                      "<tileset firstgid='1' name='s' tilewidth='8' tileheight='8'/>"}) {
            folder.write("ours.tmx", replaced(ours, "<objectgroup", art + "<objectgroup"));
            QVERIFY_HAS(folder.refusalOf("convert a.txt --out ours.tmx"), "add --force");
            QCOMPARE(folder.refusalOf("convert ours.tmx --out ours.tmx --force").find("ours.tmx:"), 0U);
        }
    }

    void sideFilesAreGuardedToo()
    {
        const Project folder;
        const QString report = "report a.txt --budget 200000 --out r.md";
        const auto paint = [&](const fs::path& path) {
            QImage art{4, 4, QImage::Format_RGB32};
            art.fill(Qt::red);
            return art.save(QString::fromStdString(path.string()));
        };
        QCOMPARE(folder.run(report).status, 0);
        QVERIFY(paint(folder.path("r-route.png")));
        QVERIFY_HAS(folder.refusalOf(report), "r-route.png: this file is in the way");
        // A report of the first release, whose pictures have no mark.
        for (const auto& entry : fs::directory_iterator{folder.path()})
            QVERIFY(entry.path().extension() != ".png" || paint(entry.path()));
        QCOMPARE(folder.run(report).status, 0);

        folder.write("traps/trap-2.replay.json", "mine");
        QVERIFY_HAS(folder.refusalOf("traps a.txt --out traps"), "add --force");
    }

    void aPackFolderInUseIsKept()
    {
        const Project folder;
        for (const QString call : {"import a.txt --out new", "export p --out gift"}) {
            const fs::path out = folder.path(call.section(' ', -1).toStdString());
            QCOMPARE(folder.run(call).status, 0);
            // An export that has lost its record is a pack like any other.
            fs::remove(out / ".weaver-export");
            QVERIFY_HAS(folder.refusalOf(call), "add --force");
            fs::remove(out / "pack.json");
            QVERIFY_HAS(folder.refusalOf(call), "a.level.json: the folder is in use");
            QCOMPARE(folder.run(call + " --force").status, 0);
            QVERIFY(fs::exists(out / "pack.json"));
        }
        QVERIFY_HAS(folder.refusalOf("export p --out relay.replays"), "add --force");
        QVERIFY_HAS(folder.refusalOf("export p --out no/gift/"), "there is no folder `no`");
    }

    void aFailingReplayKeepsItsEvidence()
    {
        const Project folder;
        const QString again = " a.txt win.replay.json --out ./win.replay.json";
        QCOMPARE(folder.run("replay" + again).status, 0);
        folder.write("win.replay.json", replaced(bytesOf(folder.path("win.replay.json")), R"("inputs": [)",
                                                 R"("inputs": ["3",)"));
        for (const QString command : {"replay", "slack"})
            QVERIFY_HAS(folder.refusalOf(command + again),
                        "would erase the evidence of its failure (differs");
        QCOMPARE(folder.run("replay" + again + " --force").status, 1);
        QCOMPARE(folder.run("replay a.txt win.replay.json").status, 0);
    }

    void aReplayWrittenOntoItselfKeepsItsWords()
    {
        for (const QString command : {"replay", "slack"}) {
            const Project folder;
            folder.write("win.replay.json", R"({"format": "weaver-replay", "version": 1, "by": "Ann", // Short
                "notes": [{"tick": 3, "text": "Off"}], "inputs": ["5", /* Wait */ "60 right" /* Run */]})");
            QCOMPARE(folder.run(command + " a.txt win.replay.json --out win.replay.json").status, 0);
            for (const char* kept : {"hashes", "Ann", "Short", "Off", "Wait", "Run"})
                QVERIFY_HAS(bytesOf(folder.path("win.replay.json")), kept);
        }
    }

    void aFileSizeLimitIsNamed()
    {
        const Project folder;
        // One file fits in Qt's buffer, and the other does not.
        for (const int shards : {40, 4000}) {
            folder.write("big.txt", "@." + std::string(static_cast<std::size_t>(shards), '*'));
            const auto before = contentsOf(folder);
            QProcess shell;
            folder.start(shell, "/bin/sh",
                         {"-c", R"(ulimit -f 1; exec "$0" convert big.txt --out every-piece.level.json)",
                          WeaverFolder::program()});
            const WeaverRun run = WeaverFolder::finish(shell);
            QCOMPARE(run.status, 2);
            QVERIFY_HAS(run.err, "file-size limit");
            QVERIFY(contentsOf(folder) == before);
        }
    }

    void controlAndDirectionCharactersAreNeverPrintedRaw()
    {
        const Project folder;
        const QString odd = QString{"a"} + QChar{0x202e} + QChar{0x9b} + QChar{0x7f} + QChar{0x2066} +
                            QChar{0x200f} + QChar{0x2028} + QChar{0x1b} + "é";
        const QJsonObject door{{"id", odd}, {"type", "door"}, {"x", 3}, {"y", 1}, {"channel", odd}};
        const QJsonObject level{{"format", "weaver-level"},
                                {"version", 1},
                                {"name", odd},
                                {odd, odd},
                                {"size", QJsonArray{8, 4}},
                                {"entities", QJsonArray{door}}};
        folder.write("odd.level.json", QJsonDocument{level}.toJson().toStdString());
        folder.write("two.txt", "name: " + odd.toStdString() + "\n#@..>#\n######\nname: b\n#>..@#\n######\n");
        for (const QString call :
             {"info odd.level.json", "check odd.level.json", "import two.txt --out x.level.json"})
            for (const char* form : {"", " --json"}) {
                const WeaverRun run = folder.run(call + form);
                for (const QChar letter : odd.mid(1).chopped(1))
                    QVERIFY2(!QString::fromStdString(run.out + run.err).contains(letter), run.out.c_str());
            }
        QCOMPARE(folder.run("info odd.level.json --json").json()["name"].toString(), odd);
        QCOMPARE(folder.run("import two.txt --out new").status, 0);
        QVERIFY(fs::exists(folder.path("new/a-------é.level.json")));
    }
};

QTEST_GUILESS_MAIN(OutputRuleTest)
#include "OutputRuleTest.moc"
