# Assertions for tests that are CMake scripts. A failure is reported and the script goes on.

function(expect_equal what actual expected)
  if(NOT "${actual}" STREQUAL "${expected}")
    message(SEND_ERROR " ${what}\n   expected: ${expected}\n   actual:   ${actual}")
  endif()
endfunction()

# Each regular expression after <variable> must match its text.
function(expect _variable)
  cmake_parse_arguments(PARSE_ARGV 1 _given "" "" "")
  foreach(_regex IN LISTS _given_UNPARSED_ARGUMENTS)
    if(NOT "${${_variable}}" MATCHES "${_regex}")
      string(REPLACE "\n" "\n   " _text "${${_variable}}")
      message(SEND_ERROR " ${_variable} should match: ${_regex}\n   ${_text}")
    endif()
  endforeach()
endfunction()

# None of the regular expressions after <variable> may match its text.
function(reject _variable)
  cmake_parse_arguments(PARSE_ARGV 1 _given "" "" "")
  foreach(_regex IN LISTS _given_UNPARSED_ARGUMENTS)
    if("${${_variable}}" MATCHES "${_regex}")
      string(REPLACE "\n" "\n   " _text "${${_variable}}")
      message(SEND_ERROR " ${_variable} should not match: ${_regex}\n   ${_text}")
    endif()
  endforeach()
endfunction()

# <text> must hold <part> exactly as written.
function(expect_literal text part)
  string(FIND "${text}" "${part}" place)
  if(place EQUAL -1)
    string(REPLACE "\n" "\n   " text "${text}")
    message(SEND_ERROR " should hold: ${part}\n   ${text}")
  endif()
endfunction()

function(expect_count text regex expected)
  string(REGEX MATCHALL "${regex}" matches "${text}")
  list(LENGTH matches count)
  expect_equal("matches of ${regex} in: ${text}" ${count} ${expected})
endfunction()

# The value at the path after <expected> in <json>.
function(expect_json json expected)
  string(JSON actual GET "${json}" ${ARGN})
  expect_equal("JSON at ${ARGN}" "${actual}" "${expected}")
endfunction()

# Ends the script as a CTest skip. Call it before any check, since a skip outranks a failure.
macro(skip reason)
  message("SKIPPED: ${reason}")
  return()
endmacro()
