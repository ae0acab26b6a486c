# The verdicts of a real sm_90 GPU with CUDA 13.0, measured afresh. Given ROOT and NVCC.
cmake_minimum_required(VERSION 3.22)
include("${ROOT}/tests/support/expect.cmake")

set(ENV{GPUPROBE_CACHE_DIR} OFF)
set(ENV{CUDACXX} "${NVCC}")
execute_process(
  COMMAND "${ROOT}/bin/gpuprobe" --json
  OUTPUT_VARIABLE report
  COMMAND_ERROR_IS_FATAL ANY
)

function(expect_measured verdict)
  foreach(probe IN LISTS ARGN)
    string(JSON evidence GET "${report}" probes ${probe} evidence)
    message(STATUS "${probe}: ${evidence}")
    expect_json("${report}" ${verdict} probes ${probe} verdict)
    expect_json("${report}" measured probes ${probe} basis)
  endforeach()
endfunction()
expect_measured(present cufft_c2r cufft_callback cusparse_spmm cusparse_coo2csr)
expect_measured(absent nvrtc_builtins block_barrier managed_memory nvcc_device_debug nvcc_hisinf)

string(JSON c2r GET "${report}" probes cufft_c2r evidence)
expect(c2r "the input is overwritten" "a shifting load callback gives a wrong result")
string(JSON coo2csr GET "${report}" probes cusparse_coo2csr evidence)
expect(coo2csr "left unwritten")
