// Why the driver does not start, or gives no context, and what to do about it. A configure, the
// test runner and the runtime all say these words; the modules read them from here.
#ifndef GPUPROBE_DRIVER_ERRORS_H
#define GPUPROBE_DRIVER_ERRORS_H

#include <string>

namespace gpuprobe {

// A line is the codes that it is for, between spaces, then a colon and a sentence. -1 is no
// CUresult: the library lacks a function.
constexpr const char* kDriverErrors = R"(
 -1 1 4 201 302 303 500 : The call was sound, so the library is damaged, or a shim stands before it.
 -1 1 4 201 302 303 500 : Check LD_PRELOAD and LD_LIBRARY_PATH, or install the driver again.
 2 : Memory ran out: the GPU's, which other programs may hold (see nvidia-smi), or address space.
 2 : Lift any limit with `ulimit -v unlimited`.
 2 : Under AddressSanitizer, `export ASAN_OPTIONS=protect_shadow_gap=0`.
 3 : The driver could not set the GPUs up, or this process was forked from one that had used CUDA.
 3 : If nvidia-smi fails too, reboot. A GPU in MIG mode needs an instance: see `nvidia-smi -L`.
 34 : The stub is only for linking.
 34 : Keep stubs directories out of LD_LIBRARY_PATH, LD_PRELOAD and ld.so.conf.
 35 36 : The driver is too old for this call. Install a later one that still has the GPU.
 46 216 : Another program holds a GPU that takes one at a time, or its compute mode is prohibited.
 46 216 : nvidia-smi shows who holds it, and the mode.
 101 : A GPU is named twice in CUDA_VISIBLE_DEVICES, or one that the driver lists does not answer.
 101 : Check that variable. If `nvidia-smi -L` shows fewer GPUs than there are, reboot.
 102 : This virtual GPU has no licence.
 102 : See "License Status" in `nvidia-smi -q`, and run `sudo systemctl restart nvidia-gridd`.
 205 : The driver could not map the GPU's memory, as in a virtual machine with no room for it.
 205 : Look for NVRM in dmesg, and allow 64-bit BARs ("Above 4G decoding") in the firmware.
 214 220 226 : The GPU reports a hardware error, in its memory or on NVLink.
 214 220 226 : Look for Xid in dmesg. End the programs on it, and reset it or reboot.
 304 : A system call failed. The usual cause is a sandbox, such as a service's or a package build's.
 304 : Its seccomp filter must allow memfd_create, /proc must be writable, and /dev/nvidia* open.
 304 : Loosen it, or run outside it.
 800 : This user may not use the GPU.
 800 : Check `ls -l /dev/nvidia*`, and join their group, or ask the scheduler for a GPU.
 801 : The GPU is not set up for CUDA. A virtual one needs a compute profile and a licence.
 801 : See "Virtualization Mode" and "License Status" in `nvidia-smi -q`.
 802 : A daemon that the driver needs is down. That is usually Fabric Manager, of the same release.
 802 : Start it with `sudo systemctl start nvidia-fabricmanager`.
 804 : A library that is newer than the kernel module works only on data-centre GPUs.
 803 804 : After a driver upgrade the old kernel module is still loaded: reboot.
 803 804 : In a container, take the compat directory (/usr/local/cuda/compat) off LD_LIBRARY_PATH.
 803 804 : Keep it out of ld.so.conf too.
 805 806 807 810 : The Multi-Process Service (MPS) does not answer, or has dropped this client.
 805 806 807 810 : See its logs, by default in /var/log/nvidia-mps, and CUDA_MPS_PIPE_DIRECTORY.
 805 806 807 810 : Stop it with `echo quit | nvidia-cuda-mps-control`.
 808 809 : The Multi-Process Service (MPS) has no room for another client.
 808 809 : End some of its clients, or start them with a lower CUDA_DEVICE_MAX_CONNECTIONS.
 999 : Usually the nvidia_uvm module is stuck, as after a suspend, or is not loaded.
 999 : End all CUDA programs, and run `sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm`.
 999 : Failing that, reboot. A container needs /dev/nvidia-uvm from its host.
)";

// The cause of `code` and the fix, as one line with a space in front; or "".
inline std::string explain_driver_error(int code) {
  const std::string table = kDriverErrors;
  const std::string key = " " + std::to_string(code) + " ";
  std::string text;
  for (size_t start = 1; start < table.size(); start = table.find('\n', start) + 1) {
    const size_t colon = table.find(':', start);
    if (table.find(key, start) > colon) continue;
    text += table.substr(colon + 1, table.find('\n', colon) - colon - 1);
  }
  return text;
}

}  // namespace gpuprobe

#endif  // GPUPROBE_DRIVER_ERRORS_H
