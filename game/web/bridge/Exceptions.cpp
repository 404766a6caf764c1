// The part of the C++ runtime that throws and catches, which Debian's libc++abi for wasi leaves out.
// shared/format needs it to refuse a bad text. The browser unwinds the stack, so all that is left is to keep
// the thrown object and to pick a handler. A handler catches its own type only, and not one derived from it.
//
// The names are those of the Itanium C++ ABI, and of github.com/WebAssembly/tool-conventions (EHScheme.md).

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <typeinfo>
#include <vector>

#ifdef __wasi__

namespace {

/// It lies just before the thrown object.
struct alignas(std::max_align_t) Thrown {
    const std::type_info* type;
    void* (*destroy)(void*);
    /// One for each handler that has it, and one while it is in flight.
    int holders;
};

Thrown* headerOf(void* object)
{
    return static_cast<Thrown*>(object) - 1;
}

/// The objects of the handlers that are running, innermost last.
constinit std::vector<void*> beingHandled;

/// Reads one LEB128 number.
int readNumber(const std::uint8_t*& at, bool isSigned = false)
{
    int number = 0;
    int shift = 0;
    do {
        number |= (*at & 0x7f) << shift;
        shift += 7;
    } while ((*at++ & 0x80) != 0);
    return isSigned && (at[-1] & 0x40) != 0 ? number - (1 << shift) : number;
}

/// Looks in a function's exception table for the handler that takes the type. 0 if the landing pad has none.
int handlerFor(const std::type_info& type, const std::uint8_t* table, int landingPad)
{
    constexpr std::uint8_t kLeftOut = 0xff;
    if (table[1] == kLeftOut)
        return 0;
    const std::uint8_t* at = table + 2;
    const int toTypesEnd = readNumber(at);
    const std::uint8_t* typesEnd = at++ + toTypesEnd;
    const int toActions = readNumber(at);
    const std::uint8_t* actions = at + toActions;

    int firstAction = 0;
    for (int pad = 0; pad <= landingPad; ++pad) {
        readNumber(at);
        firstAction = readNumber(at);
    }
    if (firstAction == 0)
        return 0;
    for (at = actions + firstAction - 1;;) {
        if (const int handler = readNumber(at, true); handler > 0) {
            const std::type_info* taken = nullptr;
            std::memcpy(&taken, typesEnd - handler * sizeof taken, sizeof taken);
            if (taken == nullptr || *taken == type)
                return handler;
        }
        const std::uint8_t* link = at;
        const int toNext = readNumber(link, true);
        if (toNext == 0)
            return 0;
        at += toNext;
    }
}

} // namespace

extern "C" {

/// A landing pad fills in the first two, and reads the third.
struct LandingPadContext {
    int landingPad;
    const std::uint8_t* table;
    int handler;
} __wasm_lpad_context;

int _Unwind_CallPersonality(void* object)
{
    LandingPadContext& context = __wasm_lpad_context;
    context.handler = handlerFor(*headerOf(object)->type, context.table, context.landingPad);
    return 0;
}

void* __cxa_allocate_exception(std::size_t size) noexcept
{
    auto* header = static_cast<Thrown*>(std::malloc(sizeof(Thrown) + size));
    if (header == nullptr)
        std::abort();
    return header + 1;
}

void __cxa_free_exception(void* object) noexcept
{
    std::free(headerOf(object));
}

void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*))
{
    *headerOf(object) = {type, destroy, 1};
    __builtin_wasm_throw(0, object);
}

void __cxa_rethrow()
{
    ++headerOf(beingHandled.back())->holders;
    __builtin_wasm_throw(0, beingHandled.back());
}

void* __cxa_begin_catch(void* object) noexcept
{
    return beingHandled.emplace_back(object);
}

void __cxa_end_catch()
{
    void* object = beingHandled.back();
    beingHandled.pop_back();
    Thrown& header = *headerOf(object);
    if (--header.holders > 0)
        return;
    if (header.destroy != nullptr)
        header.destroy(object);
    __cxa_free_exception(object);
}

/// It lacks this too. The one thread lasts as long as the page, so no thread_local is ever destroyed.
int __cxa_thread_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*library*/)
{
    return 0;
}

} // extern "C"

/// The library's own would end the program, where a file that is too large should get a message.
void* operator new(std::size_t size)
{
    void* memory = std::malloc(size == 0 ? 1 : size);
    if (memory == nullptr)
        throw std::bad_alloc{};
    return memory;
}

#endif
