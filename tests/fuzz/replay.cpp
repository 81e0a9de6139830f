// Stands in for libFuzzer: gives a target every file below the folders that are named.
#include <cstdint>

#include "rig/base/error.h"
#include "rig/base/ids.h"
#include "rig/base/process.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

int main(int argc, char** argv) {
  using namespace rig;
  std::vector<fs::path> files;
  for (const std::string& folder : Arguments{argv + 1, argv + argc}) {
    for (const auto& entry : fs::recursive_directory_iterator{fs::absolute(folder)}) {
      if (entry.is_regular_file()) files.push_back(entry);
    }
  }
  // Targets write in the current folder.
  const fs::path scratch = fs::temp_directory_path() / ("rig-fuzz-" + random_hex(12));
  make_private_folder(scratch);
  fs::current_path(scratch);

  int status = files.empty() ? 1 : 0;
  for (const fs::path& file : files) {
    write_all(standard_output, file.native() + '\n');
    try {
      const std::string input = read_file(file, mebibyte);
      LLVMFuzzerTestOneInput(reinterpret_cast<const uint8_t*>(input.data()), input.size());
    } catch (const std::exception& error) {
      write_all(standard_output, fmt::format("  FAILED: {}\n", error.what()));
      status = 1;
    }
  }
  remove_tree(scratch);
  return status;
}
