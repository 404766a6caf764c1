#include "editor/analysis/Problems.h"

#include "editor/check/Check.h"

namespace weaver {

CheckReport reportSoFar(std::vector<Warning> warnings, const Analysis& analysis, const Proving& proving)
{
    if (analysis.audited)
        return reportOf(analysis.report, *analysis.world, {analysis.written.get(), std::move(warnings)},
                        proving.evidence);
    CheckReport report = analysis.report;
    for (Finding& finding : report.findings)
        finding.fix.reset();
    report.addWarnings(warnings);
    return report;
}

} // namespace weaver
