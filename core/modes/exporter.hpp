#pragma once

#include <functional>

#include "core/scene/scene.hpp"

namespace sconce {

/// What an exporter works from. Asking for a scene throws an Error if any of its art is missing.
struct ExportJob {
  /// With the view's assignments applied.
  const Project& project;
  ArtCache& cache;
  /// The output's name less its ending, as a symbol.
  std::string name;
  /// The output's ending, in lower case. It may be empty.
  std::string extension;
  /// The room, sheet or asset that was asked for, at the view's tick.
  std::function<Scene()> shown;

  /// Each at tick 0, in the project's order.
  std::vector<Scene> rooms() const;
  std::vector<Scene> sheets() const;
};

/// One thing that `sconce export --to` and the editor's Export menu can write.
struct Exporter {
  std::string_view id;
  std::string_view label;
  /// Ends the suggested file name. Empty where it writes a folder of files.
  std::string_view suffix;
  /// The files of a folder have plain names made of symbols. A lone file needs no name.
  std::vector<OutputFile> (*make)(const ExportJob& job) = nullptr;
  /// Not empty for a ROM: programs that can run it, the likeliest first.
  std::vector<std::string_view> emulators;
  /// Further endings that its file may have.
  std::vector<std::string_view> other_suffixes;
};

/// Throws the first of them that is an error, so that nothing is exported with a stand-in.
void require_no_errors(std::span<const Problem> problems);

/// Lets the user see how far the work on `scenes` has come, and cancel it.
void report_reaching(const Scene& scene, std::span<const Scene> scenes);

/// HuC reads 47 characters of a symbol, which leaves this many for the user's part.
constexpr std::size_t longest_name = 32;

/// Any text as a symbol of C and assembly: "Great Hall" gives "great_hall", and "2nd" gives "n2nd".
std::string symbol_of(std::string_view name, std::size_t longest = longest_name);

/// Makes symbols that differ from one another in any letter case, and are safe as file names.
class SymbolMaker {
 public:
  explicit SymbolMaker(std::size_t longest = longest_name) : longest_(longest) {}

  /// "Great Hall" gives "great_hall", then "great_hall_2".
  std::string make(std::string_view name);

 private:
  std::size_t longest_;
  IdMaker ids_;
};

}  // namespace sconce
