// The sum of two sparse matrices, through cuSPARSE.
#pragma once

#include <complex>
#include <cstdint>
#include <gpuprobe/array.hpp>
#include <memory>

namespace gpuprobe {

enum class SparseFormat {
  coo,  ///< `row_data` holds each entry's row
  csr,  ///< `row_data` holds rows + 1 offsets into the entries
};

/// A view of a sparse matrix in device memory. Its arrays are one-dimensional and dense. Indices
/// are int32 and count from 0. Entries are sorted by row, then column, and none is repeated.
struct SparseMatrix {
  SparseFormat format;
  std::int64_t rows;
  std::int64_t columns;
  Array row_data;
  Array column_indices;
  Array values;  ///< float32, float64, complex64 or complex128
};

/// A planned c = alpha * a + beta * b. The formats of a, b and c are independent. c has an entry
/// wherever a or b has one, even if the sum is 0. Bad arguments throw Error before anything is
/// written. A plan belongs to the GPU that is current when it is made, and owns its workspace:
/// sums that may run at the same time each need their own.
class SparseAdd {
 public:
  /// Checks and keeps a copy of both patterns, and counts the sum's entries. Waits for `stream`.
  SparseAdd(const SparseMatrix& a, const SparseMatrix& b, Stream stream = nullptr);
  SparseAdd(SparseAdd&& other) noexcept;
  SparseAdd& operator=(SparseAdd&& other) noexcept;
  ~SparseAdd();

  /// The number of entries in the sum, by which the caller sizes c.
  std::int64_t nnz() const;

  /// Queues the sum for these values on the planned patterns, and writes all three arrays of `c`.
  /// Allocates nothing. For real values the factors must be real.
  void execute(std::complex<double> alpha, const Array& a_values, std::complex<double> beta,
               const Array& b_values, const SparseMatrix& c, Stream stream = nullptr);

 private:
  class Plan;
  Plan& plan() const;
  std::unique_ptr<Plan> plan_;
};

}  // namespace gpuprobe
