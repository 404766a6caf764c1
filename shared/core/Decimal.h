#pragma once

#include <charconv>
#include <memory>
#include <string_view>

#ifdef __wasi__
#include <fast_float/fast_float.h>
#endif

namespace weaver {

/// `from_chars` for a double, which the standard library for WebAssembly lacks.
inline auto readDecimal(std::string_view text, double& number)
{
#ifdef __wasi__
    using fast_float::from_chars;
#else
    using std::from_chars;
#endif
    return from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
}

} // namespace weaver
