#include "editor/cli/JUnit.h"

#include "shared/disk/Files.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace weaver {
namespace {

/// XML cannot hold control characters or U+FFFE and U+FFFF, even escaped.
QString xmlText(std::string_view text)
{
    return QString::fromStdString(printable(text)).replace(QChar{0xfffe}, u'?').replace(QChar{0xffff}, u'?');
}

const FileFinding* firstError(const CheckedFile& file)
{
    const auto found = std::ranges::find(file.findings, Severity::Error,
                                         [](const FileFinding& one) { return one.finding.severity; });
    return found != file.findings.end() ? &*found : nullptr;
}

struct CaseCounts {
    int tests = 0;
    int failures = 0;
    int errors = 0;

    void add(const CheckedFile& file)
    {
        ++tests;
        if (const FileFinding* error = firstError(file))
            ++(error->finding.rule == kUnreadableRule ? errors : failures);
    }
};

void writeCounts(QXmlStreamWriter& xml, std::span<const CheckedLevel> levels)
{
    CaseCounts counts;
    for (const CheckedLevel& level : levels) {
        counts.add(level.level);
        for (const CheckedFile& replay : level.replays)
            counts.add(replay);
    }
    xml.writeAttribute("tests", QString::number(counts.tests));
    xml.writeAttribute("failures", QString::number(counts.failures));
    xml.writeAttribute("errors", QString::number(counts.errors));
}

void writeCase(QXmlStreamWriter& xml, std::string_view suite, std::string_view name, const CheckedFile& file)
{
    QString errors;
    QString others;
    for (const FileFinding& found : file.findings)
        (found.finding.severity == Severity::Error ? errors : others) +=
            xmlText(file.describe(found)) + u'\n';

    for (const WaivedFinding& found : file.waived)
        others += xmlText(file.describe(found)) + u'\n';

    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", xmlText(suite));
    xml.writeAttribute("name", xmlText(name));
    xml.writeAttribute("file", xmlText(file.path));
    if (const FileFinding* error = firstError(file)) {
        xml.writeStartElement(error->finding.rule == kUnreadableRule ? "error" : "failure");
        xml.writeAttribute("type", xmlText(error->finding.rule));
        xml.writeAttribute("message", xmlText(error->finding.message));
        xml.writeCharacters(errors);
        xml.writeEndElement();
    }
    if (!others.isEmpty())
        xml.writeTextElement("system-out", others);
    xml.writeEndElement();
}

} // namespace

std::string formatJUnit(std::span<const CheckedLevel> levels)
{
    QByteArray bytes;
    QXmlStreamWriter xml{&bytes};
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", "weaver check");
    writeCounts(xml, levels);
    for (const CheckedLevel& level : levels) {
        const std::string& suite = level.level.path;
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", xmlText(suite));
        writeCounts(xml, {&level, 1});
        writeCase(xml, suite, "audit", level.level);
        for (const CheckedFile& replay : level.replays)
            writeCase(xml, suite, pathText(pathFromText(replay.path).filename()), replay);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace weaver
