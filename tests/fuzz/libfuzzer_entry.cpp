#include <unistd.h>

#include <cstdio>
#include <fstream>

#include "core/base/parallel.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "tests/fuzz/targets.h"

// One program serves every parser. $EDGEWISE_FUZZ_TARGET picks one, and its seeds are written to
// the folder $EDGEWISE_FUZZ_CORPUS. With no target, the program lists them.
namespace {

const edgewise::test::FuzzTarget* chosen = nullptr;
std::filesystem::path work_folder;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    using namespace edgewise;
    for (const auto& target : test::fuzz_targets()) {
        if (target.name == environment("EDGEWISE_FUZZ_TARGET")) chosen = &target;
    }
    if (chosen == nullptr) {
        for (const auto& target : test::fuzz_targets()) std::puts(target.name.c_str());
        std::fflush(stdout);
        ::_exit(environment("EDGEWISE_FUZZ_TARGET").empty() ? 0 : 2);
    }
    set_thread_count(1);
    work_folder = std::filesystem::temp_directory_path() / ("edgewise-fuzz-" + to_text(::getpid()));
    const std::filesystem::path corpus = environment("EDGEWISE_FUZZ_CORPUS");
    int count = 0;
    for (const auto& seed : corpus.empty() ? std::vector<std::string>() : chosen->seeds())
        std::ofstream(corpus / ("seed-" + to_text(++count)), std::ios::binary) << seed;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->accepts({reinterpret_cast<const char*>(data), size}, work_folder);
    return 0;
}
