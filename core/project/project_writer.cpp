#include "core/project/fields.hpp"
#include "core/project/grid_text.hpp"
#include "core/project/json_values.hpp"
#include "core/project/project_json.hpp"

namespace sconce {
namespace {

/// Writes one struct as one JSON object.
class Writer {
 public:
  Writer(Json& object, const Path& folder) : object_(object), folder_(folder) {}

  /// Empty text, lists and objects are left out, since they read back as they were.
  template <class Value, class... Rules>
  void field(const char* key, const Value& value, Rules... /*rules*/) {
    Json json = write(value);
    const auto* text = json.get_ptr<const std::string*>();
    if (text != nullptr ? !text->empty() : !json.empty()) object_[key] = std::move(json);
  }
  template <class Value, class... Rules>
  void field(fields::Required required, const Value& value, Rules... /*rules*/) {
    object_[required.key] = write(value);
  }

 private:
  static Json write(bool value) { return value; }
  static Json write(int value) { return value; }
  static Json write(const std::string& value) { return value; }
  static Json write(Point value) { return json_of(value); }
  static Json write(std::optional<Point> value) { return value ? json_of(*value) : Json(); }
  static Json write(Size value) { return json_of(value); }
  static Json write(Direction value) { return fields::direction_names[static_cast<std::size_t>(value)]; }
  static Json write(const Properties& value) { return json_of(value); }

  static Json write(const Grid& grid) { return grid_to_rows(grid); }

  Json write(const Path& path) const {
    // There is no relative path from one Windows drive to another.
    const Path relative = path.lexically_relative(folder_);
    return to_text(relative.empty() ? path : relative);
  }

  Json write(const SettingValue& value) const {
    const auto* link = std::get_if<Link>(&value);
    return link != nullptr ? write(link->path) : json_of(value);
  }

  template <class Value>
  Json write(const std::map<std::string, Value, std::less<>>& values) const {
    Json object = Json::object();
    for (const auto& [key, value] : values) object[key] = write(value);
    return object;
  }

  template <class Item>
  Json write(const std::vector<Item>& items) const {
    Json array = Json::array();
    for (const Item& item : items) array.push_back(write(plain(item)));
    return array;
  }

  template <class Thing>
  Json write(const Thing& thing) const {
    Json object = Json::object();
    Writer writer(object, folder_);
    Thing copy = thing;
    fields::visit(writer, copy);
    return object;
  }

  Json& object_;
  const Path& folder_;
};

}  // namespace

std::string project_to_json(const Project& project, const Path& folder) {
  Json root{{"format", fields::format_name}, {"version", fields::format_version}};
  Writer writer(root, folder);
  Project copy = project;
  fields::visit(writer, copy);
  return print_json(root);
}

}  // namespace sconce
