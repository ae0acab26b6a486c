# Compiles probes, by calling the compilers directly: try_compile() runs one at a time, has no time
# limit, and does not exist for the command line.

function(_gpuprobe_probe_source out name)
  cmake_path(SET path NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../probes/${name}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Queues a compile as the task <name>. It is cached on the command, the sources, every header read,
# the compilers and the variables that compilers obey. The rest is for _gpuprobe_start_task.
function(_gpuprobe_start_compile name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PRODUCT;KEEP_IF;KEY" "COMMAND;SOURCES;WATCH")
  _gpuprobe_load(build_timeout)
  set(key "${arg_COMMAND} ${arg_KEY}")
  foreach(
    variable
    CPATH
    CPLUS_INCLUDE_PATH
    LIBRARY_PATH
    COMPILER_PATH
    INCLUDE
    LIB
    NVCC_PREPEND_FLAGS
    NVCC_APPEND_FLAGS
    NVCC_CCBIN
  )
    string(APPEND key " $ENV{${variable}}")
  endforeach()
  foreach(source IN LISTS arg_SOURCES)
    file(MD5 "${source}" hash)
    string(APPEND key " ${hash}")
  endforeach()
  if(NOT arg_KEEP_IF)
    set(arg_KEEP_IF "^exit 0\n")
  endif()
  list(GET arg_COMMAND 0 compiler)
  _gpuprobe_start_task(
    ${name}
    COMMAND ${arg_COMMAND}
    ENVIRONMENT LC_ALL=C # its messages are read
    TIMEOUT ${build_timeout}
    KEY "${key}"
    KEEP_IF "${arg_KEEP_IF}"
    PRODUCT ${arg_PRODUCT}
    WATCH "${compiler}" ${arg_WATCH}
  )
endfunction()

# Sets <out> to the file that the task <name> built, or to "" and then <error> to the reason.
function(_gpuprobe_built out error name)
  _gpuprobe_task_result(build ${name})
  _gpuprobe_get(plan task.${name}.plan)
  list(GET plan 1 product)
  set(${error} "" PARENT_SCOPE)
  if(NOT build_status STREQUAL "exit 0" OR NOT EXISTS "${product}")
    _gpuprobe_first_error(line "${build_status}" "${build_output}")
    set(${error} "${line}" PARENT_SCOPE)
    set(product "")
  endif()
  set(${out} "${product}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_program_name out)
  set(${out} probe PARENT_SCOPE)
  if(WIN32)
    set(${out} probe.exe PARENT_SCOPE)
  endif()
endfunction()

# Queues a build by the C++ compiler. LIBRARIES are full paths, or the linker's own flags.
function(_gpuprobe_start_cxx_build name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OBJECT" "KEEP_IF" "SOURCES;OPTIONS;LIBRARIES")
  _gpuprobe_load(cxx_command cxx_version)
  if(NOT cxx_command)
    set(cxx_command c++)
  endif()
  list(GET cxx_command 0 compiler)
  if(NOT cxx_version) # a wrapper stays the same file when the compiler behind it changes
    _gpuprobe_ask(cxx_version ${cxx_command} --version)
    _gpuprobe_save(cxx_version)
  endif()
  _gpuprobe_probe_source(headers "")
  _gpuprobe_program_name(product)
  _gpuprobe_library_folders(folders files "${arg_LIBRARIES}")
  if(compiler MATCHES "(^|[/\\-])cl(\\.exe)?$")
    set(
      options
      /nologo
      /std:c++17
      /EHsc
      /showIncludes
      "/I${headers}"
      /Fe${product}
    )
    set(object_options /c /Fo${product})
    set(link ${arg_LIBRARIES})
  else()
    set(
      options
      -std=c++17
      -H
      "-I${headers}"
      -o
      ${product}
    )
    set(object_options -c)
    set(link ${arg_LIBRARIES})
    if(NOT WIN32 AND NOT APPLE)
      foreach(folder IN LISTS folders)
        list(APPEND link -Xlinker -rpath -Xlinker "${folder}")
      endforeach()
      list(APPEND link -Wl,--enable-new-dtags -ldl) # a RUNPATH yields to LD_LIBRARY_PATH
    endif()
  endif()
  if(arg_OBJECT)
    set(link ${object_options})
  endif()
  _gpuprobe_start_compile(
    ${name}
    COMMAND ${cxx_command} ${options} ${arg_OPTIONS} ${arg_SOURCES} ${link}
    SOURCES ${arg_SOURCES}
    KEY "${cxx_version}"
    KEEP_IF "${arg_KEEP_IF}"
    PRODUCT ${product}
    WATCH ${files}
  )
endfunction()

# Sets <files> to the full paths among <libraries>, and <folders> to where they are.
function(_gpuprobe_library_folders folders files libraries)
  list(FILTER libraries INCLUDE REGEX "^(/|[A-Za-z]:/)")
  set(${files} "${libraries}" PARENT_SCOPE)
  list(FILTER libraries EXCLUDE REGEX "/stubs/[^/]*$")
  list(TRANSFORM libraries REPLACE "/[^/]*$" "")
  list(REMOVE_DUPLICATES libraries)
  set(${folders} "${libraries}" PARENT_SCOPE)
endfunction()

# The flags with which the CUDA compiler builds <images>, as CMake would pass them.
function(_gpuprobe_image_flags out images)
  _gpuprobe_load(compiler_kind)
  if(compiler_kind STREQUAL "nvcc")
    _gpuprobe_format_images(flags "${images}" nvcc)
  else()
    set(flags "")
    _gpuprobe_image_targets(targets "${images}")
    foreach(target IN LISTS targets)
      list(APPEND flags --cuda-gpu-arch=sm_${target})
      if(NOT "compute_${target}" IN_LIST images)
        list(APPEND flags --no-cuda-include-ptx=sm_${target})
      endif()
    endforeach()
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_cuda_link_flags out libraries)
  _gpuprobe_load(compiler_kind toolkit_libraries)
  _gpuprobe_library_folders(folders files "${libraries}")
  list(TRANSFORM toolkit_libraries PREPEND -L OUTPUT_VARIABLE flags)
  set(quote "")
  if(compiler_kind STREQUAL "nvcc")
    set(quote "\"") # nvcc hands -Xlinker's value to a shell
  endif()
  foreach(library IN LISTS libraries)
    if(library MATCHES "^-Wl,(.*)")
      list(APPEND flags -Xlinker "${CMAKE_MATCH_1}")
    elseif(library MATCHES "^-[lL]" OR WIN32)
      list(APPEND flags "${library}")
    elseif(library MATCHES "^(/.*)/([^/]+)$")
      list(APPEND flags "-L${CMAKE_MATCH_1}" "-l:${CMAKE_MATCH_2}")
    else()
      list(APPEND flags -Xcompiler "${library}")
    endif()
  endforeach()
  if(NOT WIN32)
    foreach(folder IN LISTS folders)
      list(APPEND flags -Xlinker -rpath -Xlinker "${quote}${folder}${quote}")
    endforeach()
    list(APPEND flags -Xlinker --enable-new-dtags -ldl)
  endif()
  if(compiler_kind STREQUAL "clang")
    list(APPEND flags -lcudart_static -lrt -pthread)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Queues a build by the CUDA compiler, with the project's flags and standard: a program, or with
# FATBIN only device code. HOST replaces the project's host compiler.
function(_gpuprobe_start_cuda_build name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FATBIN" "KEEP_IF;HOST" "SOURCES;IMAGES;OPTIONS;LIBRARIES")
  _gpuprobe_load(cuda_command cuda_flags cuda_host compiler_kind compiler_name clang_flags)
  _gpuprobe_load(host_program host_name toolkit_path)
  if(arg_HOST)
    set(cuda_host "${arg_HOST}")
    set(host_program "${arg_HOST}")
  endif()
  # Relocatable code needs a device link, and the targets and the standard are given here.
  list(FILTER cuda_flags EXCLUDE REGEX "^-(rdc=|-relocatable-device-code=|dlto$|fgpu-rdc$)")
  if(arg_OPTIONS MATCHES "(^|;)-std=")
    list(FILTER cuda_flags EXCLUDE REGEX "^--?std=")
  endif()
  _gpuprobe_image_flags(image_flags "${arg_IMAGES}")
  _gpuprobe_probe_source(headers "")
  if(compiler_kind STREQUAL "nvcc")
    _gpuprobe_host_flag(options "${cuda_host}")
    list(APPEND options -forward-unknown-to-host-compiler)
    if(WIN32)
      list(APPEND options -Xcompiler=/showIncludes)
    else()
      list(APPEND options -Xcompiler=-H)
    endif()
    if(compiler_name MATCHES "^nvcc (9|10\\.[01])")
      list(REMOVE_ITEM options -forward-unknown-to-host-compiler)
    endif()
    set(device_only -fatbin)
  else()
    set(options ${clang_flags} -H)
    set(device_only -c)
  endif()
  _gpuprobe_library_folders(folders files "${arg_LIBRARIES}")
  if(arg_FATBIN)
    set(product code.fatbin)
    set(last ${device_only})
  else()
    _gpuprobe_program_name(product)
    _gpuprobe_cuda_link_flags(last "${arg_LIBRARIES}")
  endif()
  _gpuprobe_find_program(ptxas NAMES ptxas HINTS ${toolkit_path} NO_DEFAULT_PATH)
  _gpuprobe_find_program(cicc NAMES cicc HINTS ${toolkit_path} NO_DEFAULT_PATH)
  _gpuprobe_start_compile(
    ${name}
    COMMAND
      ${cuda_command} ${options} ${cuda_flags} ${image_flags} "-I${headers}" ${arg_OPTIONS}
      ${arg_SOURCES} -o ${product} ${last}
    SOURCES ${arg_SOURCES}
    KEY "${compiler_name} ${host_name}"
    KEEP_IF "${arg_KEEP_IF}"
    PRODUCT ${product}
    WATCH "${host_program}" ${ptxas} ${cicc} ${files}
  )
endfunction()
