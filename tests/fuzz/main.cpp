#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"
#include "tests/support/workshop.hpp"

namespace sconce::fuzz {
namespace {

constexpr std::array targets{&aseprite_target, &small_target,   &models_target,   &gltf_target,
                             &tiled_target,    &project_target, &settings_target, &values_target};

/// The one that SCONCE_FUZZ_TARGET names. With none, the program lists them and ends.
const Target& chosen_target() {
  static const Target* const chosen = []() -> const Target* {
    const char* name = std::getenv("SCONCE_FUZZ_TARGET");
    for (const Target* target : targets) {
      if (name != nullptr && target->name == name) return target;
    }
    for (const Target* target : targets) fmt::print("{}\n", target->name);
    std::exit(name == nullptr ? 0 : 2);
  }();
  return *chosen;
}

void write_seeds(const Target& target, const Path& folder) {
  Seeds seeds = target.seeds();
  std::ranges::move(files_under(fmt::format("tests/fuzz/seeds/{}", target.name)), std::back_inserter(seeds));
  for (std::size_t i = 0; i < seeds.size(); ++i) write_file(folder / fmt::format("seed-{}", i), seeds[i], Sync::No);
}

}  // namespace

void require(bool holds, std::string_view promise) {
  if (holds) return;
  fmt::print(stderr, "Broken promise: {}\n", promise);
  std::abort();
}

std::string_view part_of(std::string_view input, int number) {
  constexpr std::string_view divider = "\n%%\n";
  for (; number > 0; --number) {
    const std::size_t end = input.find(divider);
    if (end == std::string_view::npos) return {};
    input.remove_prefix(end + divider.size());
  }
  return input.substr(0, input.find(divider));
}

Seeds files_under(std::string_view folder, std::string_view ending) {
  Seeds files;
  std::error_code error;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(test::source_file(folder), error)) {
    if (entry.is_regular_file() && to_text(entry.path()).ends_with(ending)) files.push_back(read_file(entry.path()));
  }
  return files;
}

}  // namespace sconce::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const sconce::fuzz::Target& target = sconce::fuzz::chosen_target();
  if (const char* folder = std::getenv("SCONCE_FUZZ_SEEDS")) {
    sconce::fuzz::write_seeds(target, folder);
    std::exit(0);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    sconce::fuzz::chosen_target().run({reinterpret_cast<const char*>(data), size});
  } catch (const sconce::Error& error) {
    sconce::fuzz::require(!error.cause.empty(), "an error gives its cause");
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
