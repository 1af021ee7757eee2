#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Each reader gives nothing where the data is damaged or does not come to exactly `size` bytes, and never takes more
/// memory than that.
namespace sconce {

/// A zlib or a gzip stream.
std::optional<std::string> inflate_exactly(std::string_view packed, std::size_t size);
std::optional<std::string> unzstd_exactly(std::string_view packed, std::size_t size);

/// White space is passed over.
std::optional<std::string> decode_base64(std::string_view text);

}  // namespace sconce
