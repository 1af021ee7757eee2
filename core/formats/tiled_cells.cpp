#include <utility>

#include "core/base/limits.hpp"
#include "core/formats/byte_reader.hpp"
#include "core/formats/compression.hpp"
#include "core/formats/tiled_document.hpp"

namespace sconce::tiled {
namespace {

/// Reads the cells that one <data> or <chunk> holds.
class CellDecoder {
 public:
  CellDecoder(const Document& document, Node layer, Grid& grid)
      : document_(document), layer_(layer), data_(layer.child("data")), grid_(grid) {}

  void read(Node holder, Rect area) {
    area_ = area;
    const std::string encoding = word(data_, "encoding");
    if (encoding == "csv")
      read_csv(holder);
    else if (encoding == "base64")
      read_base64(holder);
    else if (encoding.empty())
      read_elements(holder);
    else
      fail_format(encoding);
  }

 private:
  [[noreturn]] void fail(Node node, const std::string& cause, std::ptrdiff_t within = 0) const {
    document_.fail(node, fmt::format("layer {} {}", quote(text(layer_, "name")), cause), within);
  }
  [[noreturn]] void fail_format(const std::string& format) const {
    fail(layer_,
         fmt::format(
             "is stored as {}, which Sconce does not read; choose another Tile Layer Format in Tiled's Map Properties",
             quote(format)));
  }
  std::string miscounted(std::string_view how) const {
    return fmt::format("has {} cells than its {}x{}; save it again from Tiled", how, area_.width, area_.height);
  }

  /// `next(place)` gives each cell in turn.
  template <class Next>
  void fill(Next next) {
    std::vector<Cell> row(area_.width);
    for (int y = area_.y; y < area_.bottom(); ++y) {
      bool any = false;
      for (int x = 0; x < area_.width; ++x) {
        const Cell cell = next(Point{area_.x + x, y});
        row[x] = (cell & number_bits) == 0 ? 0 : cell;
        any = any || row[x] != 0;
      }
      if (any) grid_.write_row({area_.x, y}, row);
    }
  }

  void read_csv(Node holder) {
    const std::string_view all = holder.child_value();
    std::string_view rest = trimmed(all);
    const auto fail_here = [&](const std::string& cause) {
      fail(all.empty() ? holder : holder.first_child(), cause, rest.data() - all.data());
    };
    fill([&](Point p) {
      if (rest.empty()) fail_here(miscounted("fewer"));
      const std::string_view field = rest.substr(0, rest.find(','));
      auto cell = parse_number<Cell>(field);
      // Scripts often write 16 as 16.0.
      if (!cell && trimmed(field).ends_with(".0")) cell = parse_number<Cell>(field.substr(0, field.rfind('.')));
      if (!cell) fail_here(fmt::format("has {} at cell {},{}, where a tile number belongs", quote(field), p.x, p.y));
      rest = trimmed(rest.substr(std::min(rest.size(), field.size() + 1)));
      return *cell;
    });
    if (!rest.empty()) fail_here(miscounted("more"));
  }

  void read_base64(Node holder) {
    const std::size_t size = sizeof(Cell) * area_.size().area();
    const std::string compression = word(data_, "compression");
    std::optional<std::string> bytes = decode_base64(holder.child_value());
    if (!bytes) fail(holder, "is not valid Base64; save it again from Tiled");
    if (compression == "zlib" || compression == "gzip")
      bytes = inflate_exactly(*bytes, size);
    else if (compression == "zstd")
      bytes = unzstd_exactly(*bytes, size);
    else if (!compression.empty())
      fail_format(compression);
    if (!bytes) fail(holder, "is damaged, or " + miscounted("more or fewer"));
    if (bytes->size() != size) fail(holder, miscounted(bytes->size() < size ? "fewer" : "more"));
    ByteReader in(*bytes);
    fill([&](Point) { return in.u32(); });
  }

  void read_elements(Node holder) {
    Node tile = holder.child("tile");
    fill([&](Point) {
      if (!tile) fail(holder.empty() ? layer_ : holder, miscounted("fewer"));
      return document_.number<Cell>(std::exchange(tile, tile.next_sibling("tile")), "gid", 0, ~Cell{0}, 0);
    });
    if (!tile.empty()) fail(tile, miscounted("more"));
  }

  const Document& document_;
  Node layer_;
  Node data_;
  Grid& grid_;
  Rect area_;
};

}  // namespace

Rect chunk_area(const Document& document, Node chunk) {
  constexpr int far = limits::coordinate / 4;
  return {document.number(chunk, "x", -far, far), document.number(chunk, "y", -far, far),
          document.number(chunk, "width", 1, far), document.number(chunk, "height", 1, far)};
}

Grid read_cells(const Document& document, Node layer, Size cells) {
  Grid grid;
  CellDecoder reader(document, layer, grid);
  const Node data = layer.child("data");
  for (const Node chunk : data.children("chunk")) reader.read(chunk, chunk_area(document, chunk));
  if (!data.child("chunk") && !cells.empty()) reader.read(data, Rect::of(cells));
  return grid;
}

Grid rewritten(const Grid& tiles, Rect area, Point by, const std::function<Cell(Cell)>& change) {
  Grid result;
  for (int y = area.y; y < area.bottom(); ++y) {
    Bitmap<Cell> row = tiles.read({area.x, y, area.width, 1});
    bool any = false;
    for (Cell& cell : row.values()) {
      if (cell != 0) cell = change(cell);
      any = any || cell != 0;
    }
    if (any) result.write_row(Point{area.x, y} + by, row.values());
  }
  return result;
}

}  // namespace sconce::tiled
