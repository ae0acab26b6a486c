# GpuProbe's folder in the build tree, and what it remembers there between configures.

function(_gpuprobe_work_folder out)
  if(_GPUPROBE_WORK_FOLDER)
    set(${out} "${_GPUPROBE_WORK_FOLDER}" PARENT_SCOPE)
  else()
    set(${out} "${CMAKE_BINARY_DIR}/CMakeFiles/gpuprobe" PARENT_SCOPE)
  endif()
endfunction()

function(_gpuprobe_remember name value)
  _gpuprobe_work_folder(folder)
  file(WRITE "${folder}/memory/${name}.new" "${value}")
  file(RENAME "${folder}/memory/${name}.new" "${folder}/memory/${name}")
endfunction()

function(_gpuprobe_recall out name)
  _gpuprobe_work_folder(folder)
  set(value "")
  if(EXISTS "${folder}/memory/${name}")
    file(READ "${folder}/memory/${name}" value)
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_forget)
  _gpuprobe_work_folder(folder)
  file(REMOVE_RECURSE "${folder}/memory")
endfunction()

# Sets <out> to a folder, to put first on LD_LIBRARY_PATH, in which the loader finds a libcuda.so.1
# that it cannot load. That keeps any program from loading the driver.
function(_gpuprobe_no_driver_path out)
  _gpuprobe_work_folder(folder)
  file(WRITE "${folder}/no-driver/libcuda.so.1" "")
  set(path "${folder}/no-driver")
  if(NOT "$ENV{LD_LIBRARY_PATH}" STREQUAL "")
    string(APPEND path ":$ENV{LD_LIBRARY_PATH}")
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()
