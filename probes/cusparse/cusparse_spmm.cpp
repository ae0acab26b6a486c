// cuSPARSE SpMM returns success and a wrong product past 1,048,560 column-major columns.
// Seen in cuSPARSE 12.6.3. Workaround: split the columns.
#include "../support/array.h"
#include "sparse_product.h"

namespace {

using support::DeviceArray;

constexpr size_t kLastGoodWidth = 1048560;  // 65,535 blocks of 16 columns
constexpr int kRows = 2;

// Multiplies [1 2; 0 3] by a dense matrix of small whole numbers, so the product is exact.
size_t count_wrong_elements(cusparseHandle_t handle, size_t width) {
  constexpr int kOffsets[] = {0, 2, 3};
  constexpr int kColumns[] = {0, 1, 1};
  constexpr float kValues[] = {1, 2, 3};
  const DeviceArray<int> offsets(kOffsets, 3);
  const DeviceArray<int> columns(kColumns, 3);
  const DeviceArray<float> values(kValues, 3);
  const support::Array<float> dense(kRows * width);
  for (size_t i = 0; i < dense.size; ++i) dense.data[i] = static_cast<float>(1 + i % 1021);
  const DeviceArray<float> input(dense.data, dense.size);
  const DeviceArray<float> output(dense.size);

  const auto describe = [width](const DeviceArray<float>& matrix) {
    return support::dense_matrix(kRows, static_cast<int64_t>(width), matrix.data(), CUDA_R_32F);
  };
  cusparseSpMatDescr_t a = support::csr_matrix(kRows, kRows, 3, offsets.data(), columns.data(),
                                               values.data(), CUDA_R_32F);
  support::SparseProduct(handle, a, describe(input), describe(output)).run();

  const support::Array<float> product(dense.size);
  output.download(product.data);
  size_t wrong = 0;
  for (size_t i = 0; i < dense.size; i += kRows) {
    wrong += product.data[i] != dense.data[i] + 2 * dense.data[i + 1];
    wrong += product.data[i + 1] != 3 * dense.data[i + 1];
  }
  probe::note("%zu columns: %zu of %zu elements wrong", width, wrong, product.size);
  return wrong;
}

int measure() {
  cusparseHandle_t handle = support::start_cusparse();
  if (count_wrong_elements(handle, kLastGoodWidth) != 0) {
    return probe::unknown("the control product is wrong");
  }
  if (count_wrong_elements(handle, kLastGoodWidth + 1) == 0) return probe::absent();
  return probe::present("success and a wrong product with %zu columns", kLastGoodWidth + 1);
}

}  // namespace

int main() { return support::verdict_of(measure); }
