#pragma once

#include <filesystem>
#include <mutex>

#include "firmware/http/client.hpp"
#include "firmware/json/values.hpp"

namespace kiroku::ogs {

struct Options {
    net::Site site{"online-go.com"};
    std::string client_id;  ///< Of the application that the club has registered there. Without one, OGS is not used.
    int collection = 0;     ///< Of its library, for uploads.
};

/// One attempt at OAuth's authorisation-code flow, with PKCE.
struct Login {
    explicit Login(std::string redirect);

    /// Where the organiser's browser must go.
    [[nodiscard]] std::string address(const Options& options) const;

    std::string redirect_uri;
    std::string state;
    std::string verifier;
};

/// The club's login at OGS, whose tokens are in a file that only its owner can read. Any thread may use it. Its calls
/// block, and throw an Error that holds no secret.
class Account {
public:
    Account(Options options, const std::filesystem::path& folder);

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] bool is_logged_in() const;

    /// Ends a login with the code that OGS has handed back.
    void log_in(const Login& login, const std::string& code);

    /// Forgets the tokens, and then has OGS revoke them.
    void log_out();

    /// Renews tokens that are a day old, or half spent.
    void keep_fresh();

    /// Calls OGS's API, and gives the answer if that is an object.
    Json call(net::Outgoing request);

    /// Makes every call give up, now and later.
    void stop() { stop_.request_stop(); }
    [[nodiscard]] std::stop_token stop_token() const { return stop_.get_token(); }

private:
    struct Tokens {
        std::string access;
        std::string refresh;
        std::time_t renew_at = 0;
        std::time_t ends_at = 0;
    };

    [[nodiscard]] std::optional<Tokens> read() const;

    /// Tokens that are in order, and not those that were `refused`.
    [[nodiscard]] Tokens tokens(const std::string& refused = "");
    Tokens obtain(std::map<std::string, std::string> form, const std::string& old_refresh);
    [[nodiscard]] net::Answer post_form(const std::string& path, std::map<std::string, std::string> form) const;

    Options options_;
    std::filesystem::path file_;
    std::mutex renewing_;
    std::stop_source stop_;
};

/// OGS's own words, short enough for a message, and without these secrets.
[[nodiscard]] std::string quoted_safely(std::string words, const std::vector<std::string>& secrets);

/// Puts an SGF file in the account's library.
void upload(Account& account, const std::string& name, const std::string& sgf);

}  // namespace kiroku::ogs
