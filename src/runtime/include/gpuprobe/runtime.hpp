// What a CUDA program needs to know when it runs. Nothing here prints, and the driver and NVRTC are
// loaded when first needed, so a program that links this starts on a machine with neither.
// Versions are in CUDA's encoding (12.4 is 12040). Everything may be called from any thread.
#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace gpuprobe {

/// Every failure. what() has the cause, the compiler's log where there is one, and the fix.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A GPU under its driver. Fill one in yourself to check or compile for another machine.
struct Device {
  int index = 0;  ///< CUDA's ordinal.
  std::string name;
  int architecture = 0;    ///< 86 for compute capability 8.6.
  int driver_version = 0;  ///< The newest CUDA that the driver supports.
};

/// The visible GPUs, found without creating a context. Where there is none, throws the reason.
std::vector<Device> devices();

/// What a program was built with. GPUPROBE_BUILD_INFO(BF_) reads it from a config.h.
struct BuildInfo {
  struct Image {
    int architecture;
    char suffix;  ///< 0, 'a' or 'f'.
    bool is_ptx;
  };
  struct Probe {
    std::string name;
    bool present;
    bool measured;
  };

  int cuda_version = 0;  ///< 0 without CUDA.
  std::string cuda_compiler;
  std::vector<Image> images;
  std::vector<Probe> probes;
  long long shared_memory = 0;
  bool managed_memory = false;
  bool float128 = false;
};

/// The BuildInfo of the included config.h whose identifiers start with `prefix`.
#define GPUPROBE_BUILD_INFO(prefix)                                   \
  (::gpuprobe::BuildInfo{prefix##CUDA_VERSION,                        \
                         prefix##CUDA_COMPILER_STRING,                \
                         {prefix##GPU_IMAGES(GPUPROBE_DETAIL_BRACE)}, \
                         {prefix##PROBES(GPUPROBE_DETAIL_BRACE)},     \
                         prefix##GPU_SHAREDMEM,                       \
                         prefix##GPU_MANAGEDMEM != 0,                 \
                         prefix##FLOAT128_ENABLED != 0})
#define GPUPROBE_DETAIL_BRACE(...) {__VA_ARGS__},

/// The build configuration as lines of text, for a `--version --config`. Needs no driver.
std::string describe(const BuildInfo& build);

/// Throws if `gpu` cannot run the build's kernels. Returns a notice if only PTX will run, else "".
std::string check_device(const BuildInfo& build, const Device& gpu);

/// The check at start-up. Throws if no GPU can run the build's kernels. Otherwise returns a line
/// for each GPU that cannot, or can only through PTX; "" if all is well or the build has no CUDA.
std::string check_devices(const BuildInfo& build);
std::string check_devices(const BuildInfo& build, const std::vector<Device>& gpus);

struct CompileOptions {
  struct Header {
    std::string name;  ///< As the source includes it.
    std::string text;
  };

  std::vector<std::string> flags{};  ///< NVRTC's options, other than the target.
  std::vector<Header> headers{};
  bool specific = false;  ///< Use the GPU's `a` target, such as sm_90a, where there is one.
};

/// The result of a compilation.
struct Code {
  enum class Origin { compiler, memory_cache, disk_cache };

  std::string target;  ///< "sm_90" for a cubin, "compute_80" for PTX.
  std::string image;   ///< image.c_str() is what cuModuleLoadData takes.
  std::string log;     ///< The compiler's warnings.
  Origin origin = Origin::compiler;
};

/// An NVRTC library with a cache in memory and on disk. Copies share both.
class Nvrtc {
 public:
  /// The one that GPUPROBE_NVRTC names, or else the first found. Loaded when first used.
  Nvrtc();
  /// This file, loaded at once.
  explicit Nvrtc(const std::string& path);

  int version() const;
  std::string path() const;

  /// Compiles for the best target that this NVRTC has and that `gpu` and its driver can run.
  Code compile(const std::string& source, const Device& gpu,
               const CompileOptions& options = {}) const;

 private:
  class Impl;
  std::shared_ptr<Impl> impl_;
};

/// An `extern "C" __global__` function of some Code. It is loaded into each context at its first
/// launch there. Copies share what is loaded.
class Kernel {
 public:
  struct Size {
    unsigned x = 1, y = 1, z = 1;
  };

  Kernel(Code code, std::string name);

  /// Launches in the thread's current context, or else, as the CUDA runtime does, in the primary
  /// context of GPU 0. `arguments` points to each argument. Calls after_launch().
  void launch(Size grid, Size block, void** arguments, void* stream = nullptr,
              unsigned shared_bytes = 0) const;

 private:
  class Impl;
  std::shared_ptr<Impl> impl_;
};

/// Whether after_launch() waits. Starts as the environment's GPUPROBE_DEBUG_SYNC, or off.
bool debug_sync();
void set_debug_sync(bool on);

/// Call after queuing work on `stream` (a cudaStream_t or CUstream). With debug_sync() on, waits
/// for the stream and throws an Error naming `what` if the work failed. Otherwise does nothing.
void after_launch(const char* what, void* stream);

}  // namespace gpuprobe
