#include "firmware/system/secret.hpp"

#include <fstream>
#include <random>

#include <fcntl.h>

#include "firmware/system/descriptor.hpp"

namespace kiroku {

std::string random_text(std::size_t length) {
    constexpr std::string_view alphabet = "abcdefghijkmnpqrstuvwxyz23456789";
    std::random_device entropy;
    std::string text(length, ' ');
    for (char& symbol : text) symbol = alphabet[entropy() % alphabet.size()];
    return text;
}

std::string kept_secret(const std::filesystem::path& file, std::size_t length) {
    std::string secret;
    std::ifstream(file) >> secret;
    if (secret.size() == length && secret.find('\0') == std::string::npos) return secret;
    secret = random_text(length);
    const Descriptor kept(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    if (kept && write(kept.get(), secret.data(), length) > 0) fsync(kept.get());
    return secret;
}

}  // namespace kiroku
