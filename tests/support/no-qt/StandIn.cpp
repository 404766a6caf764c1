#include "tests/support/no-qt/StandIn.h"

#include <list>

namespace QTest {
namespace {

struct Running {
    std::vector<std::string> columns;
    std::list<Row> rows;
    const Row* row = nullptr;
    int failures = 0;
} running;

void call(const std::vector<Slot>& all, const std::string& name)
{
    if (const auto slot = std::ranges::find(all, name, &Slot::name); slot != all.end())
        slot->call();
}

bool isTest(const std::string& name)
{
    return !name.ends_with("_data") && name != "init" && name != "cleanup" && name != "initTestCase" &&
           name != "cleanupTestCase";
}

} // namespace

void nameColumn(const char* name)
{
    running.columns.emplace_back(name);
}

Row& newRow(const char* name)
{
    return running.rows.emplace_back(Row{name, {}});
}

const std::any& cell(const char* column)
{
    return running.row->cells.at(std::ranges::find(running.columns, column) - running.columns.begin());
}

void fail(std::string_view what, const char* file, int line)
{
    fmt::print("{}:{}: {}\n", file, line, what);
    ++running.failures;
}

int run(const std::vector<Slot>& all)
{
    call(all, "initTestCase");
    int tried = 0;
    for (const Slot& slot : all) {
        if (!isTest(slot.name))
            continue;
        running.columns.clear();
        running.rows.clear();
        call(all, slot.name + "_data");
        if (running.columns.empty())
            newRow("");
        for (const Row& row : running.rows) {
            const int before = running.failures;
            running.row = &row;
            call(all, "init");
            slot.call();
            call(all, "cleanup");
            fmt::print("{}: {}({})\n", running.failures == before ? "PASS" : "FAIL", slot.name, row.name);
            ++tried;
        }
    }
    call(all, "cleanupTestCase");
    return tried > 0 && running.failures == 0 ? 0 : 1;
}

} // namespace QTest
