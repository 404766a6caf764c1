// `weaver check`, the Problems panel, the Pack panel, the pack export and the design report show one report.

#include "editor/model/Paths.h"
#include "editor/report/PackExport.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Theme.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/sim/Recorder.h"
#include "tests/editor/cli/RunWeaver.h"

#include <QDockWidget>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextDocumentFragment>

using namespace weaver;
using namespace weaver::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 240'000)

namespace {

/// The text less all that a view may style: case, spaces and punctuation.
QString bare(const QString& text)
{
    return text.toLower().remove(QRegularExpression{"[^a-z0-9]"});
}

/// Empty if the view has one line for each finding, with its rule and its message. Otherwise what differs.
QString differenceOf(const QJsonArray& findings, QStringList lines)
{
    for (const QJsonValue finding : findings) {
        const auto shows = [&](const QString& line) {
            return bare(line).contains(bare(finding["rule"].toString())) &&
                   bare(line).contains(bare(finding["message"].toString()));
        };
        const auto line = std::ranges::find_if(std::as_const(lines), shows);
        if (line == lines.cend())
            return "missing: " + finding["message"].toString();
        lines.removeAt(line - lines.cbegin());
    }
    return lines.isEmpty() ? "" : "extra: " + lines.first();
}

std::string hallWith(const std::string& members)
{
    return R"({"format": "weaver-level", "version": 1, "name": "Hall", "size": [30, 17], )" + members + R"(
        "entities": [{"id": "aria", "type": "aria", "x": 2, "y": 14}, {"id": "goal", "type": "goal", "x": 27, "y": 14},
            {"id": "floor", "type": "platform", "x": 0, "y": 15, "w": 30, "h": 2},
            {"id": "shard", "type": "shard", "x": 9, "y": 14},
            {"id": "left", "type": "wall", "x": 0, "y": 0, "h": 15}, {"id": "right", "type": "wall", "x": 29, "y": 0, "h": 15}]})";
}

std::string replayWith(const std::string& members)
{
    return R"({"format": "weaver-replay", "version": 1, )" + members + "}";
}

} // namespace

class FiveViewsTest : public QObject {
    Q_OBJECT

    WeaverFolder m_folder;

    static QListWidget& listOf(MainWindow& window, const QString& dock)
    {
        return *window.findChild<QDockWidget*>(dock)->findChild<QListWidget*>();
    }

    static QStringList linesOfTip(const QListWidgetItem& item)
    {
        return QTextDocumentFragment::fromHtml(item.toolTip())
            .toPlainText()
            .split(QRegularExpression{"[\n\u2028]"}, Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase()
    {
        const Replay run{.inputs = {{600, {Button::Right}}}, .expect = Expectation::Win};
        m_folder.write("clean/a.level.json", hallWith(""));
        m_folder.write(
            "sealed/a.level.json",
            replaced(hallWith(""), R"("x": 29, "y": 0)",
                     R"("x": 25, "y": -9, "h": 24}, {"id": "end", "type": "wall", "x": 29, "y": 0)"));
        m_folder.write("unproved/a.level.json", hallWith(R"("rooms": [{"name": "Lost", "to": "gone"}],)"));
        m_folder.write("cheese/a.level.json",
                       hallWith(R"("rooms": [{"name": "Flip", "needs": {"mirror": 1}}],)"));
        QVERIFY(saveReplay(run, m_folder.path("cheese/a.replays/win.replay.json")));

        m_folder.write("failing/a.level.json", hallWith(""));
        m_folder.write("failing/a.replays/short.replay.json",
                       replayWith(R"("expect": "win", "inputs": ["5"])"));
        m_folder.write("unreadable/a.level.json", hallWith(""));
        m_folder.write("unreadable/a.replays/cut.replay.json", "{\"format\": ");

        const World before{loadLevel(m_folder.path("clean/a.level.json")).value().level};
        m_folder.write("warned/a.level.json",
                       replaced(hallWith(R"("colour": 1,)"), R"("x": 2, "y": 14)", R"("x": 3, "y": 14)"));
        Replay idle = rerecord(before, {.inputs = {{30, {Button::Right}}}});
        idle.expect = Expectation::Lose;
        QVERIFY(saveReplay(idle, m_folder.path("warned/a.replays/idle.replay.json")));
        m_folder.write("warned/a.replays/odd.replay.json", replayWith(R"("mood": 1, "inputs": ["5"])"));
        m_folder.write("warned/a.replays/old.replay.bak", "");
    }

    void anEditShowsWhatTheSavedFileWillBeWarnedOf()
    {
        const std::filesystem::path path = m_folder.write(
            "edited.level.json", hallWith(R"("rooms": [{"name": "All", "needs": {"uses": ["right"]}}],)"));
        MainWindow window;
        QVERIFY(window.files().open(fromPath(path)));
        OpenLevel& open = *window.workspace().current();
        const auto brokenRooms = [&] {
            return std::ranges::count(open.report().findings, "broken-room", &Finding::rule);
        };
        open.document().apply("Delete", {.remove = {"right"}});
        EVENTUALLY(open.isChecked());
        QCOMPARE(brokenRooms(), 1);
        open.document().history().undo();
        EVENTUALLY(open.isChecked());
        QCOMPARE(brokenRooms(), 0);
    }

    void allShowTheSameFindings_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("status");
        QTest::newRow("clean") << "" << 0;
        QTest::newRow("sealed") << "sealed-goal" << 1;
        QTest::newRow("unproved") << "broken-room unproved" << 3;
        QTest::newRow("cheese") << "cheese win-breaks-needs" << 1;
        QTest::newRow("failing") << "failing-replay" << 1;
        QTest::newRow("unreadable") << "unreadable" << 2;
        QTest::newRow("warned") << "drifted-replay skipped-file unknown-field unknown-field" << 0;
    }

    void allShowTheSameFindings()
    {
        QFETCH(const QString, rules);
        QFETCH(const int, status);
        const std::string name = QTest::currentDataTag();
        const std::filesystem::path level = m_folder.path(name + "/a.level.json");
        const std::filesystem::path other = m_folder.write(name + "/b.level.json", hallWith(""));
        const Pack pack{"Pack", {{level}, {other}}};
        QVERIFY(savePack(pack, m_folder.path(name)));

        const QString given = QString::fromStdString(name + "/a.level.json");
        const WeaverRun run = m_folder.run("check --json " + given);
        const QJsonArray findings = run.json()["findings"].toArray();
        QStringList found;
        for (const QJsonValue finding : findings)
            found << finding["rule"].toString();
        found.sort();
        QCOMPARE(found.join(' '), rules);
        QCOMPARE(run.status, status);

        // The Pack panel reads a level that is not open from its file, and takes an open one from its tab.
        MainWindow window;
        window.show();
        QVERIFY(window.files().open(fromPath(other)));
        window.findChild<QDockWidget*>("Pack")->show();
        window.findChild<QDockWidget*>("Pack")->raise();
        const QListWidget& levels = listOf(window, "Pack");
        const auto packDifference = [&] {
            if (levels.count() == 0 || levels.item(0)->data(Qt::UserRole).toString() == "Checking")
                return QString{"not checked"};
            return differenceOf(findings, linesOfTip(*levels.item(0)));
        };
        EVENTUALLY(packDifference() != "not checked");
        QCOMPARE(packDifference(), "");
        QCOMPARE(levels.item(0)->data(Qt::ForegroundRole).value<QColor>() == theme::kGood,
                 findings.isEmpty());

        QVERIFY(window.files().open(fromPath(level)));
        EVENTUALLY(window.workspace().current()->isChecked());
        const QListWidget& problems = listOf(window, "Problems");
        const auto problemsDifference = [&] {
            QStringList lines;
            for (int row = 0; row < problems.count(); ++row)
                lines << problems.item(row)->text() + problems.item(row)->data(Qt::UserRole).toString();
            return differenceOf(findings, lines);
        };
        QTRY_COMPARE(problemsDifference(), "");
        QTRY_COMPARE(packDifference(), "");

        const std::filesystem::path out = m_folder.path(name + " for players");
        const auto exported = exchange::exportCheckedPack(pack, out);
        QCOMPARE(exported.has_value(), status == 0);
        QCOMPARE(std::filesystem::exists(out), status == 0);
        QStringList said;
        QJsonArray reasons;
        for (const std::string& line : exported.value_or(std::vector<std::string>{}))
            said << QString::fromStdString(line);
        if (!exported)
            said = QString::fromStdString(exported.error().message).split('\n', Qt::SkipEmptyParts).mid(1);
        for (const QJsonValue finding : findings)
            if (exported || finding["severity"].toString() == "error")
                reasons << finding;
        QCOMPARE(differenceOf(reasons, said), "");

        QCOMPARE(m_folder.run("report " + given + " --out " + QString::fromStdString(name) + ".md").status,
                 0);
        const QString document = QString::fromStdString(bytesOf(m_folder.path(name + ".md")));
        QCOMPARE(differenceOf(findings, document.split('\n').filter(
                                            QRegularExpression{R"(^\| (error|warning|note) \|)"})),
                 "");
        QCOMPARE(document.contains("It passes the check"), status == 0);
    }
};

QTEST_MAIN(FiveViewsTest)
#include "FiveViewsTest.moc"
