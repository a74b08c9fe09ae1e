#include "firmware/system/secret.hpp"

#include <fstream>
#include <random>

#include "engine/errors.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/output_file.hpp"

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
    try {
        write_whole(file, secret, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    } catch (const DiskError& error) {
        log(error.what());
    }
    return secret;
}

}  // namespace kiroku
