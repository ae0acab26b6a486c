#include "copy/on_host.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "copy/direct.hpp"
#include "copy/linear.hpp"
#include "copy/tiled.hpp"

namespace gpuprobe::test {

void run_block_on_host(const detail::CopyPlan& plan, std::uint32_t block) {
  detail::with_element_size(plan.element, [&](auto bytes) {
    constexpr int kBytes = decltype(bytes)::value;
    if (plan.method == detail::CopyMethod::direct) {
      for (int t = 0; t < detail::kDirectThreads; ++t) detail::copy_direct<kBytes>(plan, block, t);
      return;
    }
    if (plan.method == detail::CopyMethod::linear) {
      for (int t = 0; t < detail::kLinearThreads; ++t) detail::copy_linear<kBytes>(plan, block, t);
      return;
    }
    const int threads = plan.tile.threads;
    // Shared memory starts with whatever the last block left.
    std::vector<char> memory(plan.tile.bytes, '\x7F');
    char* shared = memory.data();
    for (int t = 0; t < threads; ++t) detail::locate_rows(plan, block, shared, t);
    for (int t = 0; t < threads; ++t) detail::read_rows(plan.tile, shared, t);
    for (int t = 0; t < threads; ++t) detail::locate_pieces<kBytes>(plan, shared, t);
    for (int t = 0; t < threads; ++t) detail::write_pieces<kBytes>(plan.tile, shared, t);
  });
}

double mean_passes(const detail::CopyPlan& plan) {
  const detail::Tile& tile = plan.tile;
  constexpr int kWarp = 32;
  const int warps = tile.write_slots / kWarp;
  double total = 0;
  for (int read = 0; read < warps * detail::kChunk; ++read) {
    std::set<std::uint32_t> words;
    for (int lane = 0; lane < kWarp; ++lane) {
      auto chunk = static_cast<std::uint32_t>(read / detail::kChunk * kWarp + lane);
      const auto turn = static_cast<int>(turn_of_slot(tile, chunk));
      const detail::Offset piece = locate(tile.pieces, piece_at_turn(tile, turn));
      const auto skew = static_cast<std::uint32_t>(-piece.global & (detail::kSector - 1));
      const std::uint32_t at =
          skew + chunk * detail::kChunk + (read % detail::kChunk ^ (lane & tile.swap_mask));
      const detail::Offset element = locate(tile.elements, at, plan.chain, {});
      words.insert(swizzled(tile.swizzle, piece.shared + element.shared) / 4);
    }
    int in_bank[kWarp] = {};
    for (const std::uint32_t word : words) ++in_bank[word % kWarp];
    total += *std::max_element(in_bank, in_bank + kWarp);
  }
  return total / warps / detail::kChunk;
}

}  // namespace gpuprobe::test
