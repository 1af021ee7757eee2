#pragma once

#include "core/pipeline/view.hpp"

namespace sconce {

/// As a view's mode, it asks for a contact sheet.
constexpr std::string_view every_mode = "all";

/// One view in each of the lighting modes, side by side and labelled.
class ContactSheet {
 public:
  /// Throws as a Shot does.
  ContactSheet(const Project& project, View view, ArtCache& cache);

  Image render(int tick) const;

 private:
  std::vector<Shot> shots_;
};

}  // namespace sconce
