#include "kernels.h"

#include <dlfcn.h>
#include <link.h>

#include <cstring>
#include <filesystem>
#include <map>

#include "calls.h"

extern "C" void* __tls_get_addr(size_t moduleAndOffset[2]);

namespace emulator {
namespace {

/// A kernel file's thread-local storage holds its __shared__ variables and nothing else.
struct SharedVariables {
    size_t module = 0, bytes = 0;
};

auto& kernels = *new std::map<std::string, Kernel>;
auto& sharedVariables = *new std::map<Entry, SharedVariables>;

SharedVariables findSharedVariables(Entry entry) {
    struct Search {
        Dl_info library;
        SharedVariables found;
    } search{};
    dladdr(reinterpret_cast<void*>(entry), &search.library);
    dl_iterate_phdr(
            [](dl_phdr_info* library, size_t, void* data) {
                auto& search = *static_cast<Search*>(data);
                if (strcmp(library->dlpi_name, search.library.dli_fname) != 0) return 0;
                for (int i = 0; i < library->dlpi_phnum; i++) {
                    const auto& segment = library->dlpi_phdr[i];
                    if (segment.p_type == PT_TLS) search.found = {library->dlpi_tls_modid, segment.p_memsz};
                }
                return 1;
            },
            &search);
    return search.found;
}

}  // namespace

bool registerKernel(const char* name, Entry entry, unsigned maxThreads) {
    if (!kernels.emplace(name, Kernel{name, entry, maxThreads}).second) {
        violation(INVALID_VALUE, "two files define the kernel %s", name);
    }
    return true;
}

bool loadKernels() {
    Dl_info self;
    dladdr(&POISON, &self);
    for (const auto& file :
            std::filesystem::directory_iterator(std::filesystem::canonical(self.dli_fname).parent_path() / "kernels")) {
        if (file.path().extension() == ".so" && !dlopen(file.path().c_str(), RTLD_NOW)) {
            violation(NOT_FOUND, "%s", dlerror());
            return false;
        }
    }
    for (const auto& [name, kernel] : kernels) sharedVariables[kernel.entry] = findSharedVariables(kernel.entry);
    return true;
}

const Kernel* findKernel(const std::string& name) {
    const auto found = kernels.find(name);
    return found == kernels.end() ? nullptr : &found->second;
}

void poisonStaticShared(const Kernel& kernel) {
    const SharedVariables& shared = sharedVariables.at(kernel.entry);
    size_t start[] = {shared.module, 0};
    if (shared.bytes) memset(__tls_get_addr(start), POISON, shared.bytes);
}

}  // namespace emulator
