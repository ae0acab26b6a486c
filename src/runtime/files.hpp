// The few file operations that the runtime needs. Failure is a return value.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gpuprobe::files {

struct Info {
  std::string path;
  std::uint64_t size;
  std::int64_t modified_ns;
};

/// Nothing unless `path` leads to a regular file.
std::optional<Info> info(const std::string& path);

/// The regular files in `folder` whose names start with `prefix`, in no order.
std::vector<Info> list(const std::string& folder, const std::string& prefix);

std::optional<std::string> read(const std::string& path);

bool write_all(int descriptor, const std::string& bytes);

/// Replaces `path` in one step, through a temporary file whose name starts with it.
bool write_atomically(const std::string& path, const std::string& bytes);

/// Creates what is missing of `folder` with mode 700. True if it then belongs to this user, and
/// nobody else may write to it.
bool make_private_folder(const std::string& folder);

std::string folder_of(const std::string& path);

/// `path` without links, or as it is if it does not exist.
std::string resolve(const std::string& path);

}  // namespace gpuprobe::files
