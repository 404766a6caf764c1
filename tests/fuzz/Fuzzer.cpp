// libFuzzer's way into the targets. `Fuzzer --list` names them; `Fuzzer --target=NAME FOLDER` fuzzes one,
// after it has put that target's seeds in the folder. The other arguments are libFuzzer's.

#include "tests/fuzz/Mutations.h"
#include "tests/fuzz/Targets.h"

#include <algorithm>
#include <cstdint>
#include <iostream>

using namespace weaver;
using namespace weaver::fuzz;

namespace {

const Target*& chosenTarget()
{
    static const Target* target = nullptr;
    return target;
}

void sow(const Target& target, const std::filesystem::path& folder)
{
    std::filesystem::create_directories(folder);
    int count = 0;
    for (const std::filesystem::path& seed : seedsOf(target))
        std::filesystem::copy(seed, folder / ("seed-" + std::to_string(++count)),
                              std::filesystem::copy_options::overwrite_existing);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer fixes these.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** words)
{
    const std::vector<std::string> arguments{*words + 1, *words + *count};
    for (const Target& target : allTargets())
        if (arguments.size() > 1 && arguments[0] == "--target=" + std::string{target.name})
            chosenTarget() = &target;
    if (chosenTarget() == nullptr) {
        for (const Target& target : allTargets())
            std::cout << target.name << '\n';
        std::exit(arguments == std::vector<std::string>{"--list"} ? 0 : 2);
    }
    if (!std::filesystem::is_regular_file(arguments[1]))
        sow(*chosenTarget(), arguments[1]);
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosenTarget()->read({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed)
{
    Random random{seed};
    if (random.oneIn(2))
        return LLVMFuzzerMutate(data, size, room);
    const std::string text = mutated({reinterpret_cast<const char*>(data), size}, random).substr(0, room);
    std::ranges::copy(text, data);
    return text.size();
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
