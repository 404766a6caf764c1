#include "game/flow/StorageKey.h"

#include "shared/core/Hash.h"
#include "tests/game/flow/MemoryStore.h"

#include <QTest>

#include <array>
#include <set>

using namespace weaver;

namespace {

/// One site in one browser.
struct Site {
    /// Each letter of `levels` is a level's mark.
    std::string keyOf(const std::string& address, const std::string& name, std::string_view levels)
    {
        PageBundle bundle{PageKind::Pack, name};
        for (const char level : levels)
            bundle.marks.emplace_back(1, level);
        return storageKeyOf(parsePageBundle(formatPageBundle(bundle)).value(), address, store);
    }

    test::MemoryStore store;
};

} // namespace

class StorageKeyTest : public QObject {
    Q_OBJECT

private slots:
    void aRevisionKeepsItsKey()
    {
        Site site;
        const std::string key = site.keyOf("https://host/a/", "Untitled", "abc");
        QCOMPARE(site.keyOf("https://host/a/index.html#top", "Untitled", "def"), key);
        QCOMPARE(site.keyOf("https://host/a/", "Named", "defg"), key);
        QCOMPARE(site.keyOf("https://host/upload-2/", "Named", "gxedyz"), key);
    }

    void neitherAQueryNorAMirrorCostsTheNextRevisionItsKey()
    {
        Site site;
        const std::string key = site.keyOf("https://host/cave.html?from=feed", "Cave", "a");
        QCOMPARE(site.keyOf("https://host/cave.html", "Cave", "b"), key);
        QCOMPARE(site.keyOf("https://host/jam/index.html?v=2", "Cave", "b"), key);
        QCOMPARE(site.keyOf("https://host/cave.html", "Cave", "c"), key);
        QCOMPARE(site.keyOf("https://host/jam/", "Cave", "d"), key);
        QVERIFY(site.keyOf("https://host/play?id=1", "", "e") !=
                site.keyOf("https://host/play?id=2", "", "f"));
    }

    void otherPacksKeepApart()
    {
        Site site;
        const std::set keys{site.keyOf("file:///a.html", "Untitled", "ab"),
                            site.keyOf("file:///b.html", "Untitled", "cd"),
                            site.keyOf("file:///c.html", "Untitled", "ae"),
                            site.keyOf("file:///d.html", "Remix", "ab"),
                            site.keyOf("file:///a.html", "Another", "fg"),
                            site.keyOf("about:srcdoc", "Untitled", "h"),
                            site.keyOf("about:srcdoc", "Untitled", "i"),
                            storageKeyOf({PageKind::Game}, "file:///a.html", site.store)};
        QCOMPARE(keys.size(), 8U);
    }

    void aDamagedOrReadOnlyListLosesNoPageThatStaysPut()
    {
        Site site;
        const std::string key = site.keyOf("https://host/a/", "Untitled", "abc");
        site.store.texts["packs.json"] = "{";
        QCOMPARE(site.keyOf("https://host/a/", "Untitled", "abd"), key);
        site.store.texts.clear();
        site.store.readOnly = true;
        QCOMPARE(site.keyOf("https://host/a/", "Untitled", "abe"), key);
    }

    void packsOfOneNameThatAreRevisedAndMovedNeverTradeKeys()
    {
        Site site;
        std::vector<std::string> levels{"abc", "ijk", "qrs"};
        std::vector<std::string> addresses{"file:///0", "file:///1", "file:///2"};
        std::array<std::string, 3> keys;
        for (std::size_t pack = 0; pack < 3; ++pack)
            keys[pack] = site.keyOf(addresses[pack], "Untitled", levels[pack]);
        QCOMPARE((std::set<std::string>{keys.begin(), keys.end()}.size()), 3U);
        for (std::uint64_t round = 0; round < 200; ++round) {
            const std::uint64_t dice = scramble(round);
            const std::size_t pack = dice % 3;
            // Each pack draws on eight marks of its own.
            const auto mark = static_cast<char>('a' + 8 * pack + dice / 3 % 8);
            if (levels[pack].find(mark) == std::string::npos)
                levels[pack][dice / 24 % 3] = mark;
            if (dice / 72 % 2 == 0)
                addresses[pack] += 'x';
            QCOMPARE(site.keyOf(addresses[pack], "Untitled", levels[pack]), keys[pack]);
        }
    }
};

QTEST_APPLESS_MAIN(StorageKeyTest)
#include "StorageKeyTest.moc"
