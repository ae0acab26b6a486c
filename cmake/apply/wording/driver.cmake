# Findings about the driver and the device probe.
# gersemi: off

# A driver that gave no GPU.
function(_gpuprobe_word_driver id text)
  _gpuprobe_word(${id} warning "${text}
The library loaded was {path}
It printed: {noise}
{?on_node}This was on a node under GPUPROBE_LAUNCHER.
This counts as no GPU. -DGPUPROBE_DETECT=OFF builds without asking the driver.")
endfunction()

_gpuprobe_word(no-driver notice [[
No GPU was seen: there is no NVIDIA driver (libcuda) here.
To build for another machine, name its GPUs (-DGPUPROBE_ARCHITECTURES=<list>) or its profile (-DGPUPROBE_PROFILE=<file>).]])
_gpuprobe_word(no-gpu notice [[
No GPU was seen: the driver finds no CUDA-capable device (error 100).
{?on_node}This was on a node under GPUPROBE_LAUNCHER.
To build for another machine, name its GPUs (-DGPUPROBE_ARCHITECTURES=<list>) or its profile (-DGPUPROBE_PROFILE=<file>).]])
_gpuprobe_word(gpus-hidden notice [[
No GPU was seen: {visible} hides any that there are.
To let them be seen: unset CUDA_VISIBLE_DEVICES]])
_gpuprobe_word(gpus-remembered notice [[
This build folder keeps the GPUs and verdicts that it last saw.
To forget them: -DGPUPROBE_REFRESH=ON]])
_gpuprobe_word(cross-compiling notice [[
No GPU was looked for: this is a cross build, and this machine's GPUs say nothing of the target's.
Set GPUPROBE_ARCHITECTURES, GPUPROBE_PROFILE, GPUPROBE_LAUNCHER or CMAKE_CROSSCOMPILING_EMULATOR.]])
_gpuprobe_word(driver-noise notice [[
The driver, or a library loaded with it, printed noise, which is ignored: {noise}]])

_gpuprobe_word_driver(driver-stub [[
The toolkit's stub library was loaded in place of the driver (error 34). It is only for linking.
Take {searched_folder} off LD_LIBRARY_PATH.
Keep stubs folders out of LD_LIBRARY_PATH, LD_PRELOAD and ld.so.conf.]])
_gpuprobe_word_driver(driver-busy [[
The driver says that the GPUs are busy, exclusive or prohibited (error 46).
See who holds them, and their compute mode, with: nvidia-smi]])
_gpuprobe_word_driver(driver-daemon [[
The driver says "system not yet initialized" (error 802): a daemon that it needs is down.
That is usually Fabric Manager: systemctl start nvidia-fabricmanager]])
_gpuprobe_word_driver(driver-mismatch [[
The driver's library and its kernel module are of different releases (error 803).
The architecture list is not the cause.
Reboot after a driver upgrade. In a container, take the compat folder (/usr/local/cuda/compat) off LD_LIBRARY_PATH and out of ld.so.conf.
LD_LIBRARY_PATH has {searched_folder}]])
_gpuprobe_word_driver(driver-compat [[
A forward-compatibility driver was loaded for a GPU that cannot use one (error 804).
The architecture list is not the cause.
Take the compat folder (/usr/local/cuda/compat) off LD_LIBRARY_PATH and out of ld.so.conf.
LD_LIBRARY_PATH has {searched_folder}]])
_gpuprobe_word_driver(driver-wsl [[
Under WSL only the driver that Windows provides works, and it was not loaded: {wsl_driver}
Put it first: export LD_LIBRARY_PATH={wsl_folder}:$LD_LIBRARY_PATH]])
_gpuprobe_word_driver(driver-unloadable [[
The driver's library is there but cannot be loaded: {detail}
Check LD_LIBRARY_PATH, or install the driver again.]])
_gpuprobe_word_driver(driver-error [[
The driver failed to start, with error {code}.
It says: {detail}
LD_LIBRARY_PATH has {searched_folder}
nvidia-smi and dmesg usually say more.]])
_gpuprobe_word_driver(device-probe-crashed [[
The device probe crashed ({detail}).
All it does is start the driver, so check LD_LIBRARY_PATH and LD_PRELOAD.]])
_gpuprobe_word_driver(device-probe-timeout [[
The device probe timed out after {timeout} s.
A driver that is only slow to start needs a higher limit: -DGPUPROBE_TIMEOUT=<seconds>]])
_gpuprobe_word_driver(device-probe-garbled [[
The device probe ended ({detail}) without a whole answer.
Something in the driver or beside it interfered: check LD_LIBRARY_PATH and LD_PRELOAD.]])
_gpuprobe_word_driver(device-probe-unstartable [[
The device probe was built but could not be started ({detail}).
Check that the build folder allows programs to run, and CMAKE_CROSSCOMPILING_EMULATOR.]])
_gpuprobe_word(device-probe-unbuilt warning [[
The device probe did not compile, so nothing is known of this machine's GPUs.
{detail}
Check CMAKE_CXX_COMPILER and CMAKE_CXX_FLAGS, or name the GPUs: -DGPUPROBE_ARCHITECTURES=<list>]])
