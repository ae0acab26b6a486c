# Findings about the compilers.
# cmake-lint: disable=C0301
# gersemi: off

# What the proof of the toolchain found, and a host compiler that passes it.
function(_gpuprobe_word_with_hosts id text)
  _gpuprobe_word(${id} error "${text}
This installed compiler works: -DCMAKE_CUDA_HOST_COMPILER={working}
{?none_works}No other installed compiler works. Install one that CUDA {toolkit} supports and pass -DCMAKE_CUDA_HOST_COMPILER=<compiler>, or use another toolkit.
The whole output: {log}")
endfunction()

_gpuprobe_word(no-toolkit error [[
No CUDA toolkit was found: there is no nvcc on PATH, under CUDAToolkit_ROOT, CUDA_PATH or CUDA_HOME, or in /usr/local/cuda.
{?optional}Going on without CUDA.
Install one, or name its compiler: -DCMAKE_CUDA_COMPILER=<cuda>/bin/nvcc]])
_gpuprobe_word(compiler-unusable error [[
{command} is not a usable CUDA compiler: {why}
It comes from {origin}.
{?optional}Going on without CUDA.
Name the compiler of a CUDA toolkit: -DCMAKE_CUDA_COMPILER=<cuda>/bin/nvcc]])
_gpuprobe_word_with_hosts(host-compiler-unsupported [[
{compiler} refuses its host compiler, {host_path}, which is {host}.
It says: {limit}]])
_gpuprobe_word_with_hosts(host-header-clash [[
{compiler} accepts {host} but fails in the header {header}
{error}
glibc {glibc} declares {function}, which clashes with CUDA's own through CUDA {fixed_after}. Changing gcc will not help: use a later toolkit, or a sysroot with an older glibc.
The std::function of {std_function} breaks nvcc 11.5 to 11.6.1. Use CUDA 11.6.2 or later, or gcc 10.]])
_gpuprobe_word_with_hosts(toolchain-broken [[
{compiler} cannot compile a small kernel with the host compiler {host_path}
{error}]])
_gpuprobe_word(cuda-flags-refused error [[
{compiler} refuses the project's CUDA flags or standard.
{error}
Check CMAKE_CUDA_FLAGS, CUDAFLAGS and CMAKE_CUDA_STANDARD. Its C++ standards are: {standards}]])
_gpuprobe_word(toolkit-parts-clash error [[
{compiler} cannot compile a small kernel, because parts of its toolkit are of other releases.
{error}
Install all of one release, and name it: -DCMAKE_CUDA_COMPILER=<cuda>/bin/nvcc -DCUDAToolkit_ROOT=<cuda>
The whole output: {log}]])
_gpuprobe_word(toolkit-mismatch warning [[
{compiler} is of CUDA {toolkit}, but has {part} of CUDA {version}: {path}
Take the other release out of CPATH, PATH and the -I and -L flags; under conda or pip, pin every CUDA package to one release.
Then name one toolkit for both: -DCMAKE_CUDA_COMPILER=<cuda>/bin/nvcc -DCUDAToolkit_ROOT=<cuda>]])
_gpuprobe_word(toolkit-changed warning [[
CMake set this build folder up with {was}, and now there is {now}.
It keeps the old one's settings. Configure afresh: delete CMakeCache.txt, or pass --fresh.]])
