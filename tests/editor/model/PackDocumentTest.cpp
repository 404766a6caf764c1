#include "editor/model/pack/PackDocument.h"

#include "editor/model/Paths.h"
#include "editor/model/pack/LevelFiles.h"
#include "shared/core/Random.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/disk/ReplayFile.h"
#include "tests/support/Scratch.h"

using namespace weaver;
using namespace weaver::test;
namespace fs = std::filesystem;

namespace {

/// In an outline such as "1ab2c", a digit is an act's title and a letter is a level.
std::vector<PackLevel> levelsOf(std::string_view outline)
{
    std::vector<PackLevel> levels;
    for (std::string title; const char sign : outline) {
        if (sign <= '9')
            title = sign;
        else
            levels.push_back({std::string{sign}, std::exchange(title, {})});
    }
    return levels;
}

std::string outlineOf(std::span<const PackLevel> levels)
{
    std::string outline;
    for (const PackLevel& level : levels)
        outline += level.act + pathText(levelStemOf(level.path).filename());
    return outline;
}

/// The pack "1ab2c", with comments, unknown fields and a replay for each level.
struct ThreeLevels : Scratch {
    ThreeLevels()
    {
        write("pack.json", R"({"format": "weaver-pack", "version": 1, "todo": [1], // on top
            "levels": [{"file": "a.level.json", "act": "1", "why": "first"},
                "b.level.json", // about b
                {"file": "c.txt", "act": "2"}]})");
        write("c.txt", "name: C\n#@.>#\n#####\n");
        for (const std::string stem : {"a", "b", "c"}) {
            write(stem + ".replays/win.replay.json",
                  R"({"format": "weaver-replay", "version": 1, "inputs": ["40 right"]})");
            if (stem != "c")
                write(stem + ".level.json", formatLevel(loadLevel(path("c.txt")).value().level));
        }
        pack.reload();
    }

    std::string outline() const { return outlineOf(loadPack(path()).value().levels); }

    /// Every file but the removed ones.
    std::map<fs::path, std::string> contents() const
    {
        std::map<fs::path, std::string> all;
        for (const auto& entry : fs::recursive_directory_iterator{path()})
            if (pathText(entry.path()).find(kRemovedFolderName) == std::string::npos)
                all[entry.path()] = entry.is_regular_file() ? bytesOf(entry.path()) : "";
        return all;
    }

    DocumentFile& open(const char* name) { return *(tab = DocumentFile::open(fromPath(path(name))).value()); }

    std::unique_ptr<DocumentFile> tab;
    PackDocument pack{path(), [this](const fs::path& level) {
                          return tab && tab->isAt(fromPath(level)) ? tab.get() : nullptr;
                      }};
};

void widen(DocumentFile& file)
{
    LevelProperties properties = file.document().level().properties();
    properties.width = 50;
    file.document().apply("Widen", {.properties = properties});
}

} // namespace

class PackDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void titlesStayWhereTheyAre()
    {
        const auto dropped = [](std::string_view outline, std::size_t from, std::size_t gap) {
            std::vector<PackLevel> levels = levelsOf(outline);
            if (const auto landing = landingOf(rowsOf(levels), from, gap))
                moveRow(levels, from, *landing);
            return outlineOf(levels);
        };
        QCOMPARE(dropped("1ab2cd", 1, 3), "1ba2cd");
        QCOMPARE(dropped("1ab2cd", 1, 4), "1b2acd");
        QCOMPARE(dropped("1ab2cd", 5, 0), "1dab2c");
        QCOMPARE(dropped("1ab2cd", 4, 3), "1abc2d");
        QCOMPARE(dropped("1ab2cd", 4, 6), "1ab2dc");
        QCOMPARE(dropped("1a2b3c", 5, 0), "1c2a3b");
        QCOMPARE(dropped("1a2b3c", 3, 2), "1a2b3c");
        // A title takes its act along, but never past levels that have none.
        QCOMPARE(dropped("1ab2cd", 3, 2), "2cd1ab");
        QCOMPARE(dropped("1ab2cd", 0, 5), "2cd1ab");
        QCOMPARE(dropped("a1b2c", 3, 0), "a2c1b");

        for (const auto& [index, left] : {std::pair{0U, "1b2c"}, {1U, "1a2c"}, {2U, "1ab"}}) {
            std::vector<PackLevel> levels = levelsOf("1ab2c");
            eraseLevel(levels, index);
            QCOMPARE(outlineOf(levels), left);
        }
    }

    void everyStepChangesTheOrderAndLosesNothing()
    {
        Random random{15};
        for (int round = 0; round < 500; ++round) {
            std::string outline;
            for (char level = 'a', last = static_cast<char>('a' + random.between(0, 6)); level <= last;
                 ++level)
                (outline += random.oneIn(2) ? std::to_string(level - 'a') : "") += level;
            std::vector<PackLevel> levels = levelsOf(outline);
            const auto from =
                static_cast<std::size_t>(random.between(0, static_cast<int>(outline.size()) - 1));
            const auto landing = nextLanding(rowsOf(levels), from, random.oneIn(2));
            if (!landing)
                continue;
            const PackRow row = moveRow(levels, from, *landing);
            const std::string after = outlineOf(levels);
            QVERIFY2(after != outline && std::ranges::is_permutation(after, outline), outline.c_str());
            QCOMPARE(row.isTitle ? levels[row.level].act : pathText(levels[row.level].path),
                     outline.substr(from, 1));
        }
    }

    void undoingEverythingGivesTheFirstBytes()
    {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            ThreeLevels folder;
            PackDocument& pack = folder.pack;
            const auto first = folder.contents();
            Random random{seed};
            for (int step = 0; step < 12; ++step) {
                const int last = static_cast<int>(pack.pack().levels.size()) - 1;
                const PackPlace place = pack.placeOf(static_cast<std::size_t>(random.between(0, last)));
                const std::string word = "w" + std::to_string(step);
                const int choice = random.between(0, last > 0 ? 5 : 3);
                QCOMPARE(complaintOf(choice == 0   ? pack.duplicate(place)
                                     : choice == 1 ? pack.rename(place, word, word)
                                     : choice == 2 ? pack.setAct(place, word)
                                     : choice == 3 ? pack.addNew(Level{}, word, place)
                                     : choice == 4 ? pack.remove(place)
                                                   : pack.takeOut(place)),
                         "no error");
            }
            const auto last = folder.contents();
            while (!pack.undoText().isEmpty())
                QCOMPARE(complaintOf(pack.undo()), "no error");
            QVERIFY(folder.contents() == first);
            while (!pack.redoText().isEmpty())
                QCOMPARE(complaintOf(pack.redo()), "no error");
            QVERIFY(folder.contents() == last);
        }
    }

    void commentsUnknownFieldsAndOddNamesSurvive()
    {
        ThreeLevels folder;
        const std::string odd = "<b>\"Ça\" & \\ // 关卡";
        QVERIFY(folder.pack.setName(odd) && folder.pack.move(1, 3));
        QVERIFY(folder.pack.rename(folder.pack.placeOf(0), stemForName(odd), odd));
        QCOMPARE(folder.outline(), "1b-ça-关卡a2c");
        QCOMPARE(loadPack(folder.path())->name, odd);
        QCOMPARE(loadLevel(folder.path("b-ça-关卡.level.json"))->level.properties().name, odd);
        for (const char* kept :
             {R"("todo": [1], // on top)", R"("act": "1"}, // about b)", R"("why": "first")"})
            QVERIFY_HAS(bytesOf(folder.path("pack.json")), kept);
    }

    void aRenameReplacesNothing()
    {
        ThreeLevels folder;
        folder.write("stray.replays/old.replay.json", "{}");
        const auto before = folder.contents();
        for (const char* stem : {"b", "c", "stray", "pack", "", "../up", ".hidden", "a\nb"})
            QVERIFY2(!folder.pack.rename(folder.pack.placeOf(0), stem, "New"), stem);
        QVERIFY(folder.contents() == before);

        QVERIFY(folder.pack.rename(folder.pack.placeOf(0), "z", {}));
        folder.write("a.replays/new.replay.json", "{}");
        const auto renamed = folder.contents();
        QVERIFY_HAS(complaintOf(folder.pack.undo()), "in the way");
        QVERIFY(folder.contents() == renamed);
    }

    void aRenameThatFailsHalfwayIsTakenBack()
    {
        ThreeLevels folder;
        // The level's new name just fits the file system's limit, and that of its replays does not.
        const fs::path to = folder.path(std::string(250, 'x') + ".txt");
        const auto before = folder.contents();
        QVERIFY_HAS(complaintOf(moveLevelFiles(folder.path("c.txt"), to, true)),
                    "c.replays: cannot be moved");
        QVERIFY(folder.contents() == before);
    }

    void anOpenLevelFollowsWithItsUnsavedEdits()
    {
        ThreeLevels folder;
        DocumentFile& file = folder.open("b.level.json");
        QVERIFY(folder.pack.rename(folder.pack.placeOf(1), "clean", "Clean"));
        QVERIFY(!file.isModified());
        QCOMPARE(file.title(), "Clean");

        widen(file);
        QVERIFY(folder.pack.rename(folder.pack.placeOf(1), "wide", "Wide"));
        QCOMPARE(toPath(file.source()), folder.path("wide.level.json"));
        QCOMPARE(toPath(file.replays().all().at(0).path), folder.path("wide.replays/win.replay.json"));
        QCOMPARE(loadLevel(folder.path("wide.level.json"))->level.properties().width, 5);

        QVERIFY(folder.pack.duplicate(folder.pack.placeOf(1)));
        const Level copy = loadLevel(folder.path("wide-copy.level.json")).value().level;
        QCOMPARE(copy.properties().name + std::to_string(copy.properties().width), "Wide copy50");
        QCOMPARE(storedReplaysOf(folder.path("wide-copy.level.json")).size(), 1U);

        QVERIFY(folder.pack.remove(folder.pack.placeOf(1)) && folder.pack.undo() && file.save());
        const Level saved = loadLevel(folder.path("wide.level.json")).value().level;
        QCOMPARE(saved.properties().name + std::to_string(saved.properties().width), "Wide50");
        QVERIFY(!fs::exists(folder.path("b.replays")) && !fs::exists(folder.path(kRemovedFolderName)));
    }

    void aRemovedLevelCanBeRestoredLater()
    {
        ThreeLevels folder;
        QVERIFY(folder.pack.remove(folder.pack.placeOf(0)));
        QCOMPARE(folder.outline(), "1b2c");
        QVERIFY(!fs::exists(folder.path("a.replays")));
        PackDocument later{folder.path()};
        QVERIFY(later.addFile(removedLevelsIn(folder.path()).at(0), later.placeOf(0)));
        QCOMPARE(folder.outline(), "1ba2c");
        QCOMPARE(storedReplaysOf(folder.path("a.level.json")).size(), 1U);

        QVERIFY(later.remove(later.placeOf(0)) && later.remove(later.placeOf(0)));
        QVERIFY_HAS(complaintOf(later.remove(later.placeOf(0))), "at least one level");
    }

    void aFileFromElsewhereIsCopiedWithItsReplays()
    {
        ThreeLevels folder;
        const ThreeLevels other;
        const auto theirs = other.contents();
        QVERIFY(folder.pack.addFile(other.path("a.level.json"), {}));
        QCOMPARE(folder.outline(), "1ab2ca-2");
        QCOMPARE(storedReplaysOf(folder.path("a-2.level.json")).size(), 1U);
        QVERIFY(other.contents() == theirs);
        QVERIFY_HAS(complaintOf(folder.pack.addFile(folder.path("c.txt"), {})), "already, as level 3");
        QVERIFY(!folder.pack.addFile(folder.path("pack.json"), {}));
    }

    void replaysThatTwoLevelsShareStayWithBoth()
    {
        ThreeLevels folder;
        QVERIFY(folder.pack.addFile(folder.write("a.txt", "#@>#\n####\n"), {}));
        QVERIFY(folder.pack.remove(folder.pack.placeOf(3)) && folder.pack.undo());
        QVERIFY(folder.pack.rename(folder.pack.placeOf(3), "z", {}));
        QCOMPARE(storedReplaysOf(folder.path("a.level.json")).size(), 1U);
        QCOMPARE(storedReplaysOf(folder.path("z.txt")).size(), 1U);
    }

    void aChangeOnDiskIsNeverOverwritten()
    {
        ThreeLevels folder;
        const auto rewrite = [&](const std::string& levels) {
            folder.write("pack.json", R"({"format": "weaver-pack", "version": 1, "levels": )" + levels);
        };
        const PackPlace b = folder.pack.placeOf(1);
        rewrite(R"(["b.level.json", "c.txt", "theirs.txt"]})");
        QVERIFY(folder.pack.setAct(b, "3"));
        QCOMPARE(folder.outline(), "3bctheirs");

        rewrite(R"(["c.txt", "b.level.json"]})");
        QVERIFY_HAS(complaintOf(folder.pack.undo()), "changed on disk");
        rewrite(R"(["a.level.json", "c.txt"]})");
        QVERIFY_HAS(complaintOf(folder.pack.move(0, 2)), "changed on disk");
        QVERIFY_HAS(complaintOf(folder.pack.remove(b)), "no longer lists");
        QCOMPARE(folder.outline(), "ac");

        rewrite("<<<<<<< HEAD");
        const auto broken = folder.contents();
        QVERIFY_HAS(complaintOf(folder.pack.addNew(Level{}, "new", {})), "pack.json:1:");
        QVERIFY(folder.contents() == broken && !fs::exists(folder.path(kRemovedFolderName)));
    }
};

QTEST_GUILESS_MAIN(PackDocumentTest)
#include "PackDocumentTest.moc"
