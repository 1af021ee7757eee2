#pragma once

#include <string>
#include <string_view>

#include "core/project/project.hpp"
#include "core/project/vocabulary.hpp"

namespace sconce {

/// Reads a project file that lies in `folder`. An Error names the JSON path of the fault.
Project project_from_json(std::string_view text, const Path& folder, const Vocabulary& vocabulary);
/// The same project always gives the same bytes. Links are relative to `folder`.
std::string project_to_json(const Project& project, const Path& folder);
/// The JSON Schema of project files.
std::string project_schema(const Vocabulary& vocabulary);

/// A property's value from what a user typed: JSON if it is, otherwise that text as a string.
std::string property_from_text(std::string_view text);

}  // namespace sconce
