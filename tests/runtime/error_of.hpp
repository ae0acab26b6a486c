// Catches the library's errors, for the tests of the runtime and of the kernels.
#pragma once

#include <gpuprobe/runtime.hpp>
#include <string>

namespace gpuprobe::test {

/// The message of the Error that `call` throws, or "no error".
template <class Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace gpuprobe::test
