// The NVRTC of the toolkit whose headers are in use, loaded at run time.
#ifndef GPUPROBE_SUPPORT_NVRTC_H
#define GPUPROBE_SUPPORT_NVRTC_H

#include <cuda_runtime_api.h>
#include <string.h>

#include "array.h"
#include "shared_library.h"

namespace support {

inline const SharedLibrary& nvrtc() {
  constexpr int kMajor = CUDART_VERSION / 1000;
  // From 11.2 the file keeps one name for a whole major release.
  constexpr int kMinor = kMajor >= 12 ? 0 : CUDART_VERSION >= 11020 ? 2 : CUDART_VERSION / 10 % 10;
  char file[32];
#ifdef _WIN32
  snprintf(file, sizeof file, "nvrtc64_%d%d_0.dll", kMajor, kMinor);
#else
  if (kMajor >= 12) {
    snprintf(file, sizeof file, "libnvrtc.so.%d", kMajor);
  } else {
    snprintf(file, sizeof file, "libnvrtc.so.%d.%d", kMajor, kMinor);
  }
#endif
  static const SharedLibrary library(file);
  return library;
}

// As 12040 for 12.4.
inline int nvrtc_version() {
  int major = 0;
  int minor = 0;
  if (nvrtc().call("nvrtcVersion", &major, &minor) != 0) give_up("NVRTC does not give its version");
  return major * 1000 + minor * 10;
}

inline void report_nvrtc() {
  const int version = nvrtc_version();
  probe::library("NVRTC", "%d.%d", version / 1000, version % 1000 / 10);
}

// One compilation of `source` for compute_<architecture>.
class NvrtcProgram {
 public:
  static constexpr int kSuccess = 0;
  static constexpr int kInvalidOption = 5;
  static constexpr int kCompilationError = 6;
  static constexpr int kBuiltinsFailure = 7;

  NvrtcProgram(const char* source, int architecture, bool for_lto = false) {
    const char* const* no_headers = nullptr;
    status =
        nvrtc().call("nvrtcCreateProgram", &handle, source, "probe.cu", 0, no_headers, no_headers);
    if (status != kSuccess) give_up("nvrtcCreateProgram failed with status %d", status);
    char target[32];
    snprintf(target, sizeof target, "-arch=compute_%d", architecture);
    const char* options[] = {target, "-rdc=true", "-dlto"};
    int count = for_lto ? 3 : 1;
    // From 12.9 NVRTC would start the driver, and might answer from its cache without compiling.
    if (!for_lto && nvrtc_version() >= 12090) options[count++] = "--no-cache";
    status = nvrtc().call("nvrtcCompileProgram", handle, count, &options[0]);
    if (status != kSuccess) read_error();
  }
  NvrtcProgram(const NvrtcProgram&) = delete;
  NvrtcProgram& operator=(const NvrtcProgram&) = delete;
  ~NvrtcProgram() { destroy_(&handle); }

  void* handle = nullptr;
  int status;
  char error[256] = "";  // the log's first error

 private:
  void read_error() {
    size_t size = 0;
    nvrtc().call("nvrtcGetProgramLogSize", handle, &size);
    const Array<char> log(size + 1);
    nvrtc().call("nvrtcGetProgramLog", handle, log.data);
    const char* line = strstr(log.data, "error");
    if (line == nullptr) line = log.data;
    while (line > log.data && line[-1] != '\n') --line;
    snprintf(error, sizeof error, "%.*s (status %d)", static_cast<int>(strcspn(line, "\n")), line,
             status);
  }

  // Looked up ahead, since a destructor cannot give up.
  int (*destroy_)(void**) =
      reinterpret_cast<int (*)(void**)>(nvrtc().require("nvrtcDestroyProgram"));
};

}  // namespace support

#endif  // GPUPROBE_SUPPORT_NVRTC_H
