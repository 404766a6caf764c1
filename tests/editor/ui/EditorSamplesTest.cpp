#include "editor/model/Paths.h"
#include "editor/model/Prefabs.h"
#include "editor/model/Recovery.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/exchange/MappingMemory.h"
#include "shared/disk/LevelFile.h"
#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QDir>
#include <QSettings>

using namespace weaver;
using namespace weaver::test;

/// What a released editor left in the user's folders.
class EditorSamplesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::filesystem::path m_samples = sourcePath("tests/samples/v1/editor");

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_scratch.path("data").c_str());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, fromPath(m_scratch.path("config")));
        const std::filesystem::path data = toPath(editorDataFolder({}));
        std::filesystem::create_directories(data);
        std::filesystem::copy(m_samples, data, std::filesystem::copy_options::recursive);

        const QSettings sample{fromPath(data / "weaver-editor.conf"), QSettings::IniFormat};
        for (const QString& key : sample.allKeys())
            QSettings{}.setValue(key, sample.value(key));
    }

    void itsSettingsStillHold()
    {
        QVERIFY(QDir::setCurrent(fromPath(m_samples.parent_path())));
        QCOMPARE(FileActions::recentFiles(), (QStringList{"relay.txt", "every-piece.level.json"}));
        QVERIFY((recallMapping("/maps/next.tmx") ==
                 exchange::Mapping{{{"Lava", EntityType::Spikes}, {"Sky", std::nullopt}}, false}));

        MainWindow window;
        const ViewOptions& view = window.workspace().viewOptions;
        QVERIFY(view.camera && view.reach && view.slack);
        QVERIFY(!view.grid && !view.links && !view.vision && !view.arcs && !view.trail);
    }

    void itsPrefabsAreOffered()
    {
        QCOMPARE(prefabNames(), QStringList{"Crown"});
        QCOMPARE(loadPrefab("Crown").value().size(), 2U);
    }

    void itsUnsavedWorkIsGivenBack()
    {
        const std::vector<LostWork> lost = LostWork::find();
        QCOMPARE(lost.size(), 1U);
        QCOMPARE(lost.front().title(), "Relay");
        QVERIFY(lost.front().recover().value()->document().level() ==
                loadLevel(m_samples.parent_path() / "relay.txt").value().level);
    }
};

QTEST_MAIN(EditorSamplesTest)
#include "EditorSamplesTest.moc"
