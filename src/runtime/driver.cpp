#include "driver.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "gpuprobe/runtime.hpp"

namespace gpuprobe::driver {
namespace {

struct Library {
  void* handle = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
  std::string error = handle ? "" : dlerror();
};

// Never closed: the driver has threads and exit handlers of its own.
const Library& library() {
  static const Library* const opened = new Library;
  return *opened;
}

std::string loaded_path() {
  Dl_info info{};
  void* symbol = find("cuInit");
  return symbol && dladdr(symbol, &info) ? info.dli_fname : "libcuda.so.1";
}

std::string usual_cause(int status) {
  switch (status) {
    case 34:
      return loaded_path() + " is the toolkit's stub. Take its folder off LD_LIBRARY_PATH.";
    case 46:
      return "The GPU is busy, or its compute mode is exclusive or prohibited: see nvidia-smi.";
    case kNoDevice:
      if (const char* visible = std::getenv("CUDA_VISIBLE_DEVICES")) {
        return std::string("The driver sees no GPU, and CUDA_VISIBLE_DEVICES is \"") + visible +
               "\".";
      }
      return "The driver sees no GPU.";
    case 209:
      return "The code was compiled for another GPU.";
    case 222:
      return "The PTX is newer than the driver. Update the driver, or compile a cubin.";
    case 223:
      return "The driver may not compile PTX. Unset CUDA_DISABLE_PTX_JIT.";
    case 802:
      return "A daemon that the driver needs is down, usually nvidia-fabricmanager.";
    case 803:
      return loaded_path() +
             " does not match the kernel driver. Take a compat folder off the library path, or "
             "reboot after a driver upgrade.";
    case 804:
      return loaded_path() +
             " is a forward-compatibility library, which this GPU cannot use. Take its compat "
             "folder off the library path.";
    default:
      return "";
  }
}

}  // namespace

bool is_installed() { return library().handle != nullptr; }

void* find(const char* name) { return is_installed() ? dlsym(library().handle, name) : nullptr; }

void* require(const char* name) {
  if (!is_installed()) {
    throw Error("The NVIDIA driver could not be loaded (" + library().error +
                "). Install it, or start the container with access to the GPUs.");
  }
  void* symbol = find(name);
  if (!symbol) throw Error(loaded_path() + " lacks " + name + ". Update the NVIDIA driver.");
  return symbol;
}

void fail(int status, const std::string& what) {
  const char* name = nullptr;
  if (void* symbol = find("cuGetErrorName")) {
    reinterpret_cast<int (*)(int, const char**)>(symbol)(status, &name);
  }
  const std::string cause = usual_cause(status);
  throw Error(what + " failed: " + (name ? name : "driver error") + " (" + std::to_string(status) +
              ")." + (cause.empty() ? "" : " " + cause));
}

}  // namespace gpuprobe::driver
