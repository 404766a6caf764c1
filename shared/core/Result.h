#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace weaver {

/// Something that a user or a file did wrong: its cause and, as far as it is known, its place.
struct Error {
    /// What is wrong, and how to fix it. Names the entity and field where there is one.
    std::string message;
    std::string file;
    /// From 1, or 0 where there is none.
    int line = 0;
    int column = 0;

    /// "file:line:column: message", without the parts that are missing.
    std::string describe() const;

    bool operator==(const Error&) const = default;
};

/// A value, or the reason why there is none. For what only a bug can cause, assert instead.
template <class Value = void>
class [[nodiscard]] Result : public tl::expected<Value, Error> {
public:
    using tl::expected<Value, Error>::expected;
};

/// `return fail({"no type `platfrom`"});` or `return fail(other.error());`
inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>{std::move(error)};
}

} // namespace weaver
