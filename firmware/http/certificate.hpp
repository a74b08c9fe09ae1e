#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include <openssl/types.h>

namespace kiroku::net {

/// What a server needs to speak TLS.
using Tls = std::shared_ptr<SSL_CTX>;

/// From files in PEM, which may be the same one. Throws InputError with the file and the cause.
[[nodiscard]] Tls tls_from(const std::filesystem::path& certificate, const std::filesystem::path& private_key);

/// With the certificate and key in a file that only its owner can read. They are made, and signed by nobody else, if
/// the file is missing, damaged or out of date. If they cannot be kept, they are new each time.
[[nodiscard]] Tls own_tls(const std::filesystem::path& file, const std::string& address);

}  // namespace kiroku::net
