#pragma once

namespace weaver::test {

/// Our programs and Debian's `tiled`, run as a user runs them on the same rectangles, and watched from
/// outside: on the screen, and in /proc.
void addBenchmarksBesideTiled();

} // namespace weaver::test
