# A test compile that is still running when CMake starts on the compiler loses nothing by it.
include("${ROOT}/tests/observe/toolchain/toolchain.cmake")
require_own_folders()
set(ENV{GPUPROBE_CACHE_DIR} "${WORK}/cache")
set(ENV{SIM_GPUS} 90)
write_app(
  [[message(STATUS "${GPUPROBE_FLOAT128_ENABLED} ${GPUPROBE_REPORT_FILE} $ENV{LD_LIBRARY_PATH}")]]
)

# It fails. The cause is given in place of CMake's error, and the cache keeps only what was asked.
write_future_gcc("${WORK}/future/g++")
configure(
  app -DKEPT=yes
  ENV "CUDAHOSTCXX=${WORK}/future/g++"
  EXIT 1
  STDERR "\\[host-compiler-unsupported\\]" "CMakeDetermineCUDACompiler"
)
expect_count("${err}" "CMake Error" 1)
reject(all "CUDA compiler identification" "--fresh")
file(READ "${WORK}/app/build/CMakeCache.txt" cache)
expect(cache "\nKEPT:[A-Z]+=yes\n")
reject(cache "\nCMAKE_CUDA_[^\n]*nvcc")
set(link_test "${WORK}/app/build/CMakeFiles/gpuprobe/tasks/link")
run(test -e "${link_test}/queued") # it was ready, and is not run on a broken toolchain

# It passes, in the same folder. The summary then follows CMake's lines, and is complete.
configure(app)
expect(out "CUDA compiler identification.*runs its own cubin [(]launched, verified[)]")
expect_json("${report}" verified gpus 0 launch)
string(REGEX MATCH "-- [01] /[^\n]*" first "${out}")
expect_literal("${first}\n" " ${WORK}/app/build/gpuprobe-report.json ${SIM_DIR}\n")
run(test -e "${link_test}/probe")
configure(app)
expect_literal("${out}" "${first}\n")

# With a time limit of the user's, a compiler that hangs must not reach CMake.
file(REMOVE_RECURSE "${WORK}/app/build" "${WORK}/cache")
configure(app -DGPUPROBE_TIMEOUT=50)
expect(out "launched, verified.*CUDA compiler identification")
