#include "shared/disk/HintsFile.h"
#include "shared/disk/PackFile.h"
#include "tests/editor/cli/RunWeaver.h"
#include "tests/support/StandInPage.h"

using namespace weaver;
using namespace weaver::test;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view kShutLevel = "name: Shut\n#####\n#@#>#\n#####\n";

/// A pack `p` of two quick levels, and a template.
struct PageFolder : WeaverFolder {
    PageFolder()
    {
        write("template.html", standInTemplate());
        write("p/pack.json", R"({"format": "weaver-pack", "version": 1, "name": "</script> @WEAVER_BUNDLE@",
            "levels": ["a.txt", "b.txt"]} // secret)");
        write("p/a.txt", "name: <!-- 关卡\n#####\n#@.>#\n#####\n");
        write("p/b.txt", "// a secret remark\n######\n#>..@#\n######\n");
    }

    WeaverRun exporting(const QString& words) const
    {
        return run("export " + words, {"WEAVER_PAGE_TEMPLATE=template.html"});
    }
};

} // namespace

class PageCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aPageHoldsWhatTheFolderWould()
    {
        const PageFolder folder;
        const WeaverRun run = folder.exporting("p --out gift.HTML --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["out"].toString(), "gift.HTML");
        QCOMPARE(run.json()["levels"].toInt(), 2);
        QCOMPARE(folder.exporting("p --out gift").status, 0);

        const PageBundle bundle = bundleOfPage(folder.path("gift.HTML"));
        std::map<std::string, std::string> files;
        for (const fs::path& file : fs::directory_iterator{folder.path("gift")})
            if (file.filename() != ".weaver-export")
                files["pack/" + file.filename().string()] = bytesOf(file);
        QVERIFY(bundle.kind == PageKind::Pack && bundle.files == files);
        QCOMPARE(bundle.name, "</script> @WEAVER_BUNDLE@");
        QVERIFY(formatPageBundle(bundle).find("secret") == std::string::npos);
        for (const char* text : {"script", "@", "<!--"})
            QVERIFY(bytesOf(folder.path("gift.HTML")).find(text) == std::string::npos);
    }

    void theSamePackGivesTheSameBytesFromAnywhere()
    {
        const PageFolder folder;
        fs::copy(folder.path("p"), folder.path("elsewhere"));
        QCOMPARE(folder.exporting("p --out one.html").status, 0);
        QCOMPARE(folder.exporting("elsewhere/pack.json --out two.htm --jobs 1").status, 0);
        QCOMPARE(bytesOf(folder.path("one.html")), bytesOf(folder.path("two.htm")));

        // Only an edited level's mark changes.
        folder.write("p/b.txt", "#######\n#>...@#\n#######\n");
        QCOMPARE(folder.exporting("p --out one.html").status, 0);
        const auto now = bundleOfPage(folder.path("one.html")).marks;
        const auto before = bundleOfPage(folder.path("two.htm")).marks;
        QVERIFY(now.at(0) == before.at(0) && now.at(1) != before.at(1));
    }

    void aLevelAloneIsAPackOfOne()
    {
        const PageFolder folder;
        QCOMPARE(folder.exporting("p/a.txt --out a.html").status, 0);
        const PageBundle bundle = bundleOfPage(folder.path("a.html"));
        const Pack pack = parsePack(bundle.files.at("pack/pack.json"), "pack/pack.json").value();
        QCOMPARE(pack.name, "<!-- 关卡");
        QVERIFY(pack.levels.size() == 1 && bundle.files.contains(pack.levels[0].path.string()));
        QCOMPARE(folder.exporting("p/a.txt --out alone").status, 0);
        QCOMPARE(loadPack(folder.path("alone")).value().levels.size(), 1U);
    }

    void withNoPackItIsTheGameLessTheExamples()
    {
        const PageFolder folder;
        QVERIFY_HAS(folder.exporting("--out game").err, "FILE.html");
        QCOMPARE(folder.exporting("--out game.html").out, "wrote the page game.html\n");
        const WeaverRun run = folder.exporting("--out game.html --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["cutShort"].toArray().size(), 0);
        const PageBundle bundle = bundleOfPage(folder.path("game.html"));
        QVERIFY(bundle.kind == PageKind::Game);
        for (const fs::path& shipped : fs::directory_iterator{sourcePath("levels")}) {
            if (!isPack(shipped))
                continue;
            const Pack pack = loadPack(shipped).value();
            for (const PackLevel& level : pack.levels)
                QCOMPARE(bundle.files.contains((shipped.filename() / level.path.filename()).string()),
                         shipped.filename() != "examples");
        }

        // Its hints are the desktop's.
        const std::vector<Replay> stored = storedWinsOf(sourcePath("levels/campaign/level-3.level.json"));
        const LevelHints hints = parseHints(bundle.files.at("campaign/level-3.hints.json"), "hints").value();
        QVERIFY(std::ranges::equal(hints.routes, stored, {}, &Replay::inputs, &Replay::inputs));
    }

    void whatFailsItsCheckIsNotWritten()
    {
        const PageFolder folder;
        QCOMPARE(folder.exporting("p --out gift.html").status, 0);
        const std::string before = bytesOf(folder.path("gift.html"));
        folder.write("p/b.txt", kShutLevel);
        for (const QString source : {"p", "p/b.txt"}) {
            const WeaverRun run = folder.exporting(source + " --out gift.html --json");
            QCOMPARE(run.status, 1);
            QVERIFY(!run.json().contains("out") && !run.json()["findings"].toArray().isEmpty());
        }
        QCOMPARE(folder.exporting("missing.level.json --out gift.html").status, 2);
        QCOMPARE(bytesOf(folder.path("gift.html")), before);
    }

    void aPageReplacesOnlyAPage()
    {
        const PageFolder folder;
        const std::string theirs = "<!doctype html><body><pre>" + standInTemplate();
        folder.write("index.html", theirs);
        QVERIFY_HAS(folder.exporting("p --out index.html").err, "is in the way");
        QCOMPARE(bytesOf(folder.path("index.html")), theirs);
        QCOMPARE(folder.exporting("p --out index.html --force").status, 0);
        QCOMPARE(folder.exporting("p --out index.html").status, 0);

        fs::create_symlink("p/a.txt", folder.path("link.html"));
        for (const QString input : {"link.html", "template.html"})
            QVERIFY_HAS(folder.exporting("p --force --out " + input).err, "would replace the input");
        QCOMPARE(folder.exporting("p --out nowhere/a.html").status, 2);
    }

    void aTemplateThatWillNotDoIsRefusedBeforeTheCheck()
    {
        const PageFolder folder;
        folder.write("p/b.txt", kShutLevel);
        const std::string good = standInTemplate();
        for (const auto& [text, cause] :
             {std::pair{std::string{}, "has not been built"},
              {replaced(good, exchange::sourceStamp(), "0123456789abcdef"), "other sources"},
              {replaced(good, "@WEAVER_BUNDLE@", "H4sI"), "damaged"},
              {replaced(good, "</html>", ""), "damaged"}}) {
            fs::remove(folder.path("template.html"));
            if (!text.empty())
                folder.write("template.html", text);
            const WeaverRun run = folder.exporting("p --out gift.html");
            QCOMPARE(run.status, 2);
            QVERIFY_HAS(run.err, cause);
            QVERIFY_HAS(run.err, "`./run web`");
            QVERIFY(run.out.empty() && !fs::exists(folder.path("gift.html")));
        }
    }
};

QTEST_GUILESS_MAIN(PageCommandTest)
#include "PageCommandTest.moc"
