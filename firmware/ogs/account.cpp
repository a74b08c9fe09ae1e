#include "firmware/ogs/account.hpp"

#include <fmt/format.h>
#include <openssl/sha.h>

#include "engine/glib.hpp"
#include "engine/pattern.hpp"
#include "firmware/json/fields.hpp"
#include "firmware/store/rescue.hpp"
#include "firmware/system/output_file.hpp"
#include "firmware/system/secret.hpp"

namespace kiroku::ogs {
namespace {

std::string form_encoded(const std::map<std::string, std::string>& form) {
    std::string text;
    for (const auto& [key, value] : form) text += (text.empty() ? "" : "&") + key + '=' + percent_encoded(value);
    return text;
}

std::string challenge_for(const std::string& verifier) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(verifier.data()), verifier.size(), digest.data());
    const GlibText text(g_base64_encode(digest.data(), digest.size()));
    return replaced(replaced(replaced(text.get(), "+", "-"), "/", "_"), "=", "");
}

Json object_in(const net::Answer& answer) {
    const auto object = if_readable<InputError>([&] { return std::optional(parse_object(answer.body, "it")); });
    return object.value_or(Json::object());
}

NetworkError refusal_in(const net::Answer& answer, const std::vector<std::string>& secrets) {
    const Json object = object_in(answer);
    std::string cause = fmt::format("OGS answered {}", answer.status);
    for (const char* key : {"error", "detail"}) {
        if (Fields(object).has_text(key)) cause += ": " + quoted_safely(object[key], secrets);
    }
    return NetworkError{cause};
}

/// It goes into a header.
std::string token_in(const Fields& fields, const char* key) {
    std::string token = fields.has_text(key) ? fields.need(&Fields::text, key) : "";
    return first_match(R"(^[!-~]+\z)", token).empty() ? "" : token;
}

}  // namespace

Login::Login(std::string redirect)
    : redirect_uri(std::move(redirect)), state(random_text(26)), verifier(random_text(64)) {}

std::string Login::address(const Options& options) const {
    return options.site.address() + "/oauth2/authorize/?" +
           form_encoded({{"client_id", options.client_id},
                         {"response_type", "code"},
                         {"redirect_uri", redirect_uri},
                         {"scope", "read write"},
                         {"state", state},
                         {"code_challenge", challenge_for(verifier)},
                         {"code_challenge_method", "S256"}});
}

Account::Account(Options options, const std::filesystem::path& folder)
    : options_(std::move(options)), file_(folder / "ogs-login.json") {}

/// The file is read each time, so that a hall need not be restarted after a login.
std::optional<Account::Tokens> Account::read() const {
    return if_readable<Error>([&]() -> std::optional<Tokens> {
        const Json object = parse_object(read_whole(file_), "it");
        const Fields fields(object);
        // Tokens go only to the site that gave them.
        if (fields.text("site") != options_.site.address() || fields.text("client_id") != options_.client_id) {
            return std::nullopt;
        }
        const auto time = [&](const char* key) {
            return object.contains(key) && object[key].is_number_unsigned() ? object[key].get<std::time_t>() : 0;
        };
        return Tokens{token_in(fields, "access_token"), token_in(fields, "refresh_token"), time("renew_at"),
                      time("ends_at")};
    });
}

bool Account::is_logged_in() const {
    return read().has_value();
}

net::Answer Account::post_form(const std::string& path, std::map<std::string, std::string> form) const {
    form["client_id"] = options_.client_id;
    return net::fetch(options_.site, {"POST", path, "application/x-www-form-urlencoded", form_encoded(form)},
                      stop_token());
}

Account::Tokens Account::obtain(std::map<std::string, std::string> form, const std::string& old_refresh) {
    constexpr int day = 24 * 3600;
    // A refresh token works once, so its successor must have somewhere to go.
    check_writable(file_);
    const net::Answer answer = post_form("/oauth2/token/", form);
    if (!old_refresh.empty() && (answer.status == 400 || answer.status == 401)) {
        throw NetworkError("the login at OGS has run out; run `kiroku ogs-login` again");
    }
    if (answer.status != 200) throw refusal_in(answer, {old_refresh, form["code"], form["code_verifier"]});
    const Json object = object_in(answer);
    const Fields fields(object);
    const int life = std::max(0, if_readable<InputError>([&] { return fields.whole("expires_in"); }).value_or(day));
    const std::time_t now = std::time(nullptr);
    Tokens given{token_in(fields, "access_token"), token_in(fields, "refresh_token"), now + std::min(life / 2, day),
                 now + life};
    if (given.access.empty()) throw NetworkError("OGS's answer has no token");
    if (given.refresh.empty()) given.refresh = old_refresh;
    write_whole(file_,
                json_line({{"site", options_.site.address()},
                           {"client_id", options_.client_id},
                           {"access_token", given.access},
                           {"refresh_token", given.refresh},
                           {"renew_at", given.renew_at},
                           {"ends_at", given.ends_at}}),
                std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    return given;
}

void Account::log_in(const Login& login, const std::string& code) {
    obtain({{"grant_type", "authorization_code"},
            {"code", code},
            {"redirect_uri", login.redirect_uri},
            {"code_verifier", login.verifier}},
           "");
}

void Account::log_out() {
    const std::optional<Tokens> kept = read();
    std::error_code failure;
    std::filesystem::remove(file_, failure);
    if (failure) throw DiskError(file_.string() + ": " + failure.message());
    if (!kept) return;
    for (const std::string& token : {kept->refresh, kept->access}) {
        const net::Answer answer = post_form("/oauth2/revoke_token/", {{"token", token}});
        if (answer.status != 200) throw refusal_in(answer, {token});
    }
}

Account::Tokens Account::tokens(const std::string& refused) {
    const std::lock_guard lock(renewing_);
    const std::optional<Tokens> kept = read();
    if (!kept) throw NetworkError("nobody has logged in at OGS; run `kiroku ogs-login`");
    const std::time_t now = std::time(nullptr);
    if (kept->access != refused && now < kept->renew_at) return *kept;
    try {
        return obtain({{"grant_type", "refresh_token"}, {"refresh_token", kept->refresh}}, kept->refresh);
    } catch (const Error&) {
        if (kept->access == refused || now >= kept->ends_at) throw;
        return *kept;
    }
}

void Account::keep_fresh() {
    if (is_logged_in()) static_cast<void>(tokens());
}

Json Account::call(net::Outgoing request) {
    std::vector<std::string> secrets;
    const auto attempt = [&](const std::string& token) {
        secrets.push_back(token);
        request.authorization = "Bearer " + token;
        return net::fetch(options_.site, request, stop_token());
    };
    net::Answer answer = attempt(tokens().access);
    if (answer.status == 401) answer = attempt(tokens(secrets.back()).access);
    if (answer.status / 100 != 2) throw refusal_in(answer, secrets);
    return object_in(answer);
}

std::string quoted_safely(std::string words, const std::vector<std::string>& secrets) {
    constexpr std::size_t longest = 200;
    for (const std::string& secret : secrets) {
        if (!secret.empty()) words = replaced(words, secret, "…");
    }
    return self_contained(words.substr(0, longest));
}

void upload(Account& account, const std::string& name, const std::string& sgf) {
    const std::string boundary = random_text(32);
    account.call({"POST", fmt::format("/api/v1/me/games/sgf/{}", account.options().collection),
                  "multipart/form-data; boundary=" + boundary,
                  fmt::format("--{0}\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{1}\"\r\n"
                              "Content-Type: application/x-go-sgf\r\n\r\n{2}\r\n--{0}--\r\n",
                              boundary, name, sgf)});
}

}  // namespace kiroku::ogs
