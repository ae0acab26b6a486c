// A zeroed host array. <vector> would take longer to compile than the rest of a probe.
#ifndef GPUPROBE_SUPPORT_ARRAY_H
#define GPUPROBE_SUPPORT_ARRAY_H

#include "obstacle.h"

namespace support {

template <class T>
struct Array {
  explicit Array(size_t count) : data(static_cast<T*>(calloc(count, sizeof(T)))), size(count) {
    if (data == nullptr) give_up("the host is out of memory");
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() { free(data); }

  T* const data;
  const size_t size;
};

}  // namespace support

#endif  // GPUPROBE_SUPPORT_ARRAY_H
