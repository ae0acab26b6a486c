add_probe_program(opencl_options)
add_probe_program(opencl_double)
add_stand_in(opencl libOpenCL.so.1)

expect_verdict(
  opencl_options sound "absent on 2 devices"
  AFTER "Stand-in OpenCL 1.2.*first.*second"
)
expect_verdict(opencl_options spaces "present second: doubled spaces give error -43" FAULTS spaces)
expect_verdict(opencl_options full "unknown second: .*out of memory" FAULTS spaces-full)
expect_verdict(opencl_options control "unknown second: the control build" FAULTS no-compiler)
expect_verdict(opencl_options no_platform "unknown there is no OpenCL platform" FAULTS no-platform)
expect_verdict(opencl_options no_device "unknown no OpenCL platform has a device" FAULTS no-device)
expect_verdict(opencl_options untested_platform "unknown a platform: clGetDeviceIDs" FAULTS failing)
expect_verdict(opencl_options defect_outlasts_obstacle "present second" FAULTS spaces,nameless)
expect_verdict(opencl_double not_offered "absent" AFTER "offers no double precision")

make_unloadable(libOpenCL.so.1)
expect_verdict(opencl_double missing "unknown cannot load .*libOpenCL" LIBRARIES "${unloadable}")

# The real PoCL, alone (NVIDIA's loader needs the slash that ends the folder).
# Extra build flags make faulty compilers of it.
set(pocl_icd /etc/OpenCL/vendors/pocl.icd)
set(pocl_vendors "${CMAKE_CURRENT_BINARY_DIR}/pocl/vendors")
file(MAKE_DIRECTORY "${pocl_vendors}")
file(CREATE_LINK ${pocl_icd} "${pocl_vendors}/pocl.icd" SYMBOLIC)
function(expect_on_pocl probe case verdict flags)
  expect_verdict(
    ${probe} pocl_${case} "${verdict}"
    AFTER "library Portable Computing Language OpenCL"
    LIBRARIES "${pocl_vendors}" # none, so the system's loader
    NEEDS ${pocl_icd}
    ENVIRONMENT "OCL_ICD_VENDORS=${pocl_vendors}/" OCL_ICD_FILENAMES=
    "POCL_EXTRA_BUILD_FLAGS=${flags}"
    "POCL_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/pocl/${probe}.${case}"
  )
endfunction()
expect_on_pocl(opencl_options sound "absent on 1 device" -w)
expect_on_pocl(opencl_double sound "absent on 1 device" -w)
expect_on_pocl(
  opencl_double constants "present .*a constant is off by 1.5e-08"
  -cl-single-precision-constant
)
expect_on_pocl(opencl_double control "unknown .*the control build" -Dcalculate=1)
