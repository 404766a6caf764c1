#include "editor/cli/JUnit.h"

#include <QXmlStreamWriter>

#include <algorithm>
#include <map>

namespace weaver {
namespace {

/// XML cannot hold control characters or U+FFFE and U+FFFF, even escaped.
QString xmlText(std::string_view text)
{
    return QString::fromStdString(printable(text)).replace(QChar{0xfffe}, u'?').replace(QChar{0xffff}, u'?');
}

/// A level's audit, or one of its replays.
struct TestCase {
    std::string name;
    std::string file;
    /// The gravest of its errors, or null.
    const Finding* error = nullptr;
    QString errors;
    QString others;

    bool isUnreadable() const { return error != nullptr && gradeOf(*error) == Grade::Unreadable; }
};

std::vector<TestCase> casesOf(const CheckedFile& level)
{
    std::vector<TestCase> cases{{"audit", level.path}};
    std::map<std::string_view, std::size_t> caseOfFile;
    for (const std::string& replay : level.replays) {
        caseOfFile[replay] = cases.size();
        cases.push_back({pathText(pathFromText(replay).filename()), replay});
    }
    for (const Finding& finding : level.report.findings) {
        TestCase& one = cases[caseOfFile[finding.file]];
        const bool fails = gradeOf(finding) != Grade::Passed;
        if (fails && one.error == nullptr)
            one.error = &finding;
        (fails ? one.errors : one.others) += xmlText(describe(finding, one.file)) + u'\n';
    }
    for (const WaivedFinding& waived : level.report.waived) {
        TestCase& one = cases[caseOfFile[waived.finding.file]];
        one.others += xmlText(describe(waived, one.file)) + u'\n';
    }
    for (const CutShortSearch& cut : level.report.cutShort)
        cases.front().others += xmlText(cut.message) + u'\n';
    return cases;
}

void writeCounts(QXmlStreamWriter& xml, std::span<const std::vector<TestCase>> suites)
{
    int tests = 0;
    int failures = 0;
    int errors = 0;
    for (const std::vector<TestCase>& cases : suites) {
        for (const TestCase& one : cases) {
            ++tests;
            if (one.error != nullptr)
                ++(one.isUnreadable() ? errors : failures);
        }
    }
    xml.writeAttribute("tests", QString::number(tests));
    xml.writeAttribute("failures", QString::number(failures));
    xml.writeAttribute("errors", QString::number(errors));
}

void writeCase(QXmlStreamWriter& xml, std::string_view suite, const TestCase& one)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", xmlText(suite));
    xml.writeAttribute("name", xmlText(one.name));
    xml.writeAttribute("file", xmlText(one.file));
    if (one.error != nullptr) {
        xml.writeStartElement(one.isUnreadable() ? "error" : "failure");
        xml.writeAttribute("type", xmlText(one.error->rule));
        xml.writeAttribute("message", xmlText(one.error->message));
        xml.writeCharacters(one.errors);
        xml.writeEndElement();
    }
    if (!one.others.isEmpty())
        xml.writeTextElement("system-out", one.others);
    xml.writeEndElement();
}

} // namespace

std::string formatJUnit(std::span<const CheckedFile> levels)
{
    QByteArray bytes;
    QXmlStreamWriter xml{&bytes};
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", "weaver check");
    std::vector<std::vector<TestCase>> suites;
    std::ranges::transform(levels, std::back_inserter(suites), casesOf);
    writeCounts(xml, suites);
    for (const std::vector<TestCase>& cases : suites) {
        const std::string& suite = cases.front().file;
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", xmlText(suite));
        writeCounts(xml, {&cases, 1});
        for (const TestCase& one : cases)
            writeCase(xml, suite, one);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace weaver
