#pragma once

#include <map>

#include "core/modes/lantern/recipe.hpp"
#include "core/project/settings.hpp"

/// What has been done to a PL file's palettes, and its form as text.
namespace sconce::lantern {

/// One of a file's sixteen palettes, or of the scratch pair, which is never written to a file.
struct Slot {
  int pair = 0;
  bool specular = false;

  static constexpr int scratch_pair = pl::most_pairs;
  /// "diffuse0", "specularB".
  std::string name() const;
  template <class Pair>
  auto& of(Pair& colors) const {
    return specular ? colors.specular : colors.diffuse;
  }
  auto operator<=>(const Slot&) const = default;
};

struct Edit {
  /// Takes the place of the imported palette.
  std::optional<Recipe> recipe;
  /// Single entries, laid over either.
  std::map<int, Rgba> drawn;

  /// The edit that turns `imported` into `wanted`.
  static Edit drawing(const Ramp& imported, const Ramp& wanted);
  Ramp applied_to(const Ramp& imported) const;
  bool operator==(const Edit&) const = default;
};

using Edits = std::map<Slot, Edit>;

/// One edit a line, or between semicolons. Empty where the text breaks the grammar.
std::optional<Edits> parse_edits(std::string_view text);
using sconce::to_text;
std::string to_text(const Edits& edits);

/// The lines of a setting's text, which semicolons also end, each as its words in lower case. Empty lines are left out.
std::vector<std::vector<std::string>> statements_of(std::string_view text);

}  // namespace sconce::lantern
