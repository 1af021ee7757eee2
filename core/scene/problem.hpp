#pragma once

#include <optional>

#include "core/project/project.hpp"

namespace sconce {

/// Something that the user should know about a room, a sheet or an asset: what, where, and what to do.
struct Problem {
  enum class Severity { Error, Warning, Note };

  /// A change that the editor can make with one click.
  struct Fix {
    std::string label;
    /// Asks for a file to take this one's place.
    Path relink;
    /// Otherwise, these are set on the problem's room or sheet.
    Settings settings;

    bool operator==(const Fix&) const = default;
  };

  Severity severity = Severity::Error;
  std::string message;
  /// One of the three is set.
  Id room;
  Id sheet;
  Id asset;
  /// In the pixels of the room, or of the sheet's picture.
  std::optional<Rect> place;
  /// Where not empty, the problem is at every pixel that has one of these colours in the source art.
  std::vector<Rgba> colors;
  std::optional<Fix> fix;

  bool operator==(const Problem&) const = default;
};

}  // namespace sconce
