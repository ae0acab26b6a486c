// What a CUDA program needs to know when it runs. Nothing here prints, and the driver and NVRTC are
// loaded when first needed, so a program that links this starts on a machine with neither.
#pragma once

#include <stdexcept>

namespace gpuprobe {

/// Every failure. what() has the cause, the compiler's log where there is one, and the fix.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Whether after_launch() waits. Starts as the environment's GPUPROBE_DEBUG_SYNC, or off.
bool debug_sync();
void set_debug_sync(bool on);

/// Call after queuing work on `stream` (a cudaStream_t or CUstream). With debug_sync() on, waits
/// for the stream and throws an Error naming `what` if the work failed. Otherwise does nothing.
void after_launch(const char* what, void* stream);

}  // namespace gpuprobe
