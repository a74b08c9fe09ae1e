#include "firmware/http/certificate.hpp"

#include <cassert>

#include <fmt/format.h>
#include <glib.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "engine/errors.hpp"
#include "firmware/system/descriptor.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/output_file.hpp"

namespace kiroku::net {
namespace {

template <auto Free>
struct Freeing {
    template <typename T>
    void operator()(T* object) const {
        Free(object);
    }
};

using PrivateKey = std::unique_ptr<EVP_PKEY, Freeing<EVP_PKEY_free>>;
using Certificate = std::unique_ptr<X509, Freeing<X509_free>>;

Tls without_certificate() {
    Tls tls(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    SSL_CTX_set_min_proto_version(tls.get(), TLS1_2_VERSION);
    return tls;
}

/// Apple's phones want a server's names and purpose as extensions, and a life of at most 825 days.
Certificate self_signed(const PrivateKey& key, const std::string& address) {
    constexpr int days = 820;
    Certificate made(X509_new());
    X509* const certificate = made.get();
    X509_set_version(certificate, X509_VERSION_3);
    const std::unique_ptr<BIGNUM, Freeing<BN_free>> serial(BN_new());
    BN_rand(serial.get(), 127, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY);
    BN_to_ASN1_INTEGER(serial.get(), X509_get_serialNumber(certificate));
    X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, nullptr);
    X509_time_adj_ex(X509_getm_notAfter(certificate), days, 0, nullptr);
    X509_NAME* const name = X509_get_subject_name(certificate);
    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("Kiroku"), -1, -1, 0);
    X509_set_issuer_name(certificate, name);
    X509_set_pubkey(certificate, key.get());

    const std::string names = fmt::format("DNS:localhost,DNS:{}.local,IP:127.0.0.1{}", g_get_host_name(),
                                          address.empty() ? "" : ",IP:" + address);
    for (const auto& [kind, value] : {std::pair{NID_subject_alt_name, names.c_str()},
                                      {NID_ext_key_usage, "serverAuth"},
                                      {NID_basic_constraints, "critical,CA:FALSE"}}) {
        const std::unique_ptr<X509_EXTENSION, Freeing<X509_EXTENSION_free>> extension(
            X509V3_EXT_conf_nid(nullptr, nullptr, kind, value));
        X509_add_ext(certificate, extension.get(), -1);
    }
    const int signature_size = X509_sign(certificate, key.get(), EVP_sha256());
    assert(signature_size > 0);
    return made;
}

std::string in_pem(const Certificate& certificate, const PrivateKey& key) {
    const std::unique_ptr<BIO, Freeing<BIO_free>> text(BIO_new(BIO_s_mem()));
    PEM_write_bio_X509(text.get(), certificate.get());
    PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    char* start = nullptr;
    const auto size = static_cast<std::size_t>(BIO_get_mem_data(text.get(), &start));
    return {start, size};
}

}  // namespace

Tls tls_from(const std::filesystem::path& certificate, const std::filesystem::path& private_key) {
    const auto expect = [](bool is_read, const std::filesystem::path& file, const char* otherwise) {
        ERR_clear_error();
        if (is_read) return;
        throw InputError(file.string() + ": " + (access(file.c_str(), R_OK) != 0 ? last_error() : otherwise));
    };
    Tls tls = without_certificate();
    // OpenSSL would wait for a pass phrase on the terminal.
    SSL_CTX_set_default_passwd_cb(tls.get(),
                                  [](char* /*phrase*/, int /*size*/, int /*writing*/, void* /*data*/) { return 0; });
    expect(SSL_CTX_use_certificate_chain_file(tls.get(), certificate.c_str()) == 1, certificate,
           "this is not a certificate in PEM");
    expect(SSL_CTX_use_PrivateKey_file(tls.get(), private_key.c_str(), SSL_FILETYPE_PEM) == 1 &&
               SSL_CTX_check_private_key(tls.get()) == 1,
           private_key, "this does not hold the certificate's private key, in PEM and without a pass phrase");
    return tls;
}

Tls own_tls(const std::filesystem::path& file, const std::string& address) {
    try {
        Tls kept = tls_from(file, file);
        if (X509_cmp_current_time(X509_get0_notAfter(SSL_CTX_get0_certificate(kept.get()))) > 0) return kept;
        log(file.string() + " is out of date, and is made again");
    } catch (const InputError& error) {
        if (std::error_code missing; exists(file, missing)) log(std::string(error.what()) + "; it is made again");
    }
    const PrivateKey key(EVP_EC_gen("P-256"));
    const Certificate certificate = self_signed(key, address);
    try {
        write_whole(file, in_pem(certificate, key),
                    std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    } catch (const DiskError& error) {
        log(error.what());
    }
    Tls tls = without_certificate();
    SSL_CTX_use_certificate(tls.get(), certificate.get());
    SSL_CTX_use_PrivateKey(tls.get(), key.get());
    return tls;
}

}  // namespace kiroku::net
