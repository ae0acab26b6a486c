# Every answer that a driver gives, and every way in which the device probe can go wrong.
include("${ROOT}/tests/support/scenario.cmake")
require_nvcc()

cli(archs STDERR no-gpu)
set(portable "${out}")

# gives(<finding> <environment>...): no GPU comes of it, and that finding alone says why.
function(gives finding)
  cli(archs ENV SIM_GPUS=86 ${ARGN} STDERR "^${finding}\\]")
  expect_equal("the list for ${finding}" "${out}" "${portable}")
  expect_count("${err}" "(^|\n)(note|warning|error):" 1)
  set(err "${err}" PARENT_SCOPE)
endfunction()

gives("note:[^\n]*no-gpu" SIM_GPUS=)
gives("note:[^\n]*CUDA_VISIBLE_DEVICES=\"-1\"[^\n]*gpus-hidden" CUDA_VISIBLE_DEVICES=-1)
gives("note:[^\n]*CUDA_VISIBLE_DEVICES=\"\"[^\n]*gpus-hidden" CUDA_VISIBLE_DEVICES=)
gives("warning:[^\n]*driver-stub" SIM_INIT=34)
expect_literal("${err}" "Take ${SIM_DIR} off LD_LIBRARY_PATH")
gives("warning:[^\n]*driver-busy" SIM_INIT=46)
gives("warning:[^\n]*driver-daemon" SIM_INIT=802)
expect(err "Fabric Manager")
foreach(case "803;driver-mismatch" "804;driver-compat")
  list(POP_FRONT case code)
  gives("warning:[^\n]*${case}" SIM_INIT=${code})
  expect(err "list is not the cause" "compat directory" reboot)
  expect_literal("${err}" "${SIM_DIR}/libcuda.so.1")
endforeach()
gives("warning:[^\n]*error 999[^\n]*driver-error" SIM_INIT=999)
expect(err "modprobe nvidia_uvm")
gives("warning:[^\n]*Segmentation[^\n]*device-probe-crashed" SIM_INIT=crash)
gives("warning:[^\n]*device-probe-garbled" SIM_INIT=exit "SIM_NOISE=sm_90")
expect(err "It printed: sm_90")
gives("warning:[^\n]*after 1 s[^\n]*device-probe-timeout" SIM_INIT=hang GPUPROBE_TIMEOUT=1)
expect(err "GPUPROBE_TIMEOUT")
file(WRITE "${WORK}/broken/libcuda.so.1" "not a library")
gives("warning:[^\n]*driver-unloadable" "LD_LIBRARY_PATH=${WORK}/broken")
file(WRITE "${WORK}/wsl/lib/libcuda.so.1" "")
gives("warning:[^\n]*/wsl/lib/libcuda.so.1 .driver-wsl" SIM_GPUS= "PATH=$ENV{PATH}:${WORK}/wsl/lib")

file(WRITE "${WORK}/broken.h" "#error no probe today\n")
gives("warning:[^\n]*device-probe-unbuilt" "CXXFLAGS=-include '${WORK}/broken.h'")
expect(err "no probe today")
reject(err "No GPU")

# Noise, even noise that looks like a list, is named and changes nothing.
string(ASCII 1 255 binary)
cli(
  archs STDERR "^note:[^\n]*75 sm_80[^\n]*driver-noise"
  ENV SIM_GPUS=86 "SIM_NOISE=75 sm_80 [${binary}\ngpu 0 90 1 1 1 x"
)
expect_equal("the list under noise" "${out}" "86\n")

cli(archs ENV SIM_GPUS=86,90,80 CUDA_VISIBLE_DEVICES=2,1)
expect_equal("the visible GPUs" "${out}" "80-real;90\n")

cli(archs ENV SIM_GPUS=86 SIM_DRIVER=11040 STDERR "Programs will not start[^\n]*driver-too-old")
expect_equal("the list under an old driver" "${out}" "86\n")
expect(err "CUDA 11.4" "Install driver [0-9]+")

# The toolkit's real stub, and no driver at all, where this machine has them to show.
cmake_path(GET NVCC PARENT_PATH bin)
if(EXISTS "${bin}/../lib64/stubs/libcuda.so")
  file(MAKE_DIRECTORY "${WORK}/stubs")
  file(CREATE_LINK "${bin}/../lib64/stubs/libcuda.so" "${WORK}/stubs/libcuda.so.1" SYMBOLIC)
  gives("warning:[^\n]*driver-stub" "LD_LIBRARY_PATH=${WORK}/stubs")
endif()
run(sh -c "PATH=$PATH:/sbin ldconfig -p" EXIT any)
if(NOT out MATCHES "libcuda\\.so\\.1")
  gives("note:[^\n]*no-driver" --unset=LD_LIBRARY_PATH)
endif()
