#include <iostream>

#include <fmt/format.h>

#include "firmware/cli/inputs.hpp"
#include "firmware/http/server.hpp"
#include "firmware/json/fields.hpp"
#include "firmware/system/output_file.hpp"

namespace kiroku::cli {
namespace {

net::Response plain_page(int status, const std::string& text) {
    return {status, "text/plain; charset=utf-8", text + '\n'};
}

/// Gives the account's name. Throws an Error with the cause.
std::string finish_login(ogs::Account& account, const ogs::Login& login, const net::Request& request) {
    if (request.field("code").empty()) {
        throw InputError("OGS did not allow the login: " + ogs::quoted_safely(request.field("error"), {}));
    }
    account.log_in(login, request.field("code"));
    return ogs::quoted_safely(Fields(account.call({"GET", "/api/v1/me/"})).text("username").value_or(""), {});
}

Status await_login(ogs::Account& account, int port) {
    Loop loop;
    net::Server server(loop, "127.0.0.1", port);
    const ogs::Login login(fmt::format("http://localhost:{}/", server.port()));
    std::optional<net::Response> outcome;
    server.serve([&](const net::Request& request, const net::Reply& reply) {
        if (request.field("state") != login.state) {
            return reply(plain_page(400, "This is not the login that Kiroku began."));
        }
        if (outcome) return reply(*outcome);
        try {
            const std::string name = finish_login(account, login, request);
            outcome = plain_page(200, fmt::format("Kiroku is logged in at OGS as {}.", name));
        } catch (const Error& error) {
            outcome = plain_page(502, error.what());
        }
        reply(*outcome);
        loop.after(Seconds(0.3), [&] { loop.stop(); });
    });
    std::cout << fmt::format(
                     "Open this in a browser on this computer, and allow Kiroku:\n\n{}\n\nThe application at OGS must "
                     "have {} as its redirect.\n",
                     login.address(account.options()), login.redirect_uri)
              << std::flush;
    loop.stop_on_interrupt();
    loop.run();
    if (!outcome) throw InputError("the login was not finished");
    if (outcome->status != 200) throw NetworkError(std::string(trimmed(outcome->body)));
    std::cout << outcome->body << "The login is kept in " << account.file().string() << ".\n";
    return Status::fine;
}

}  // namespace

Status ogs_login(const OgsLoginOptions& options) {
    const Config config = load_hall_config(options.service);
    if (config.ogs.client_id.empty()) {
        throw InputError(
            fmt::format("register an application at {}/oauth2/applications/, and give its id as client_id under [ogs] "
                        "in the settings",
                        config.ogs.site.address()));
    }
    ogs::Account account(config.ogs, config.folder);
    if (options.forget) {
        try {
            account.log_out();
        } catch (const NetworkError& error) {
            throw NetworkError(fmt::format("the login is forgotten here, but not revoked: {}", error.what()));
        }
        std::cout << "Kiroku is not logged in at OGS.\n";
        return Status::fine;
    }
    std::error_code failure;
    std::filesystem::create_directories(config.folder, failure);
    check_writable(account.file());
    return await_login(account, options.port);
}

}  // namespace kiroku::cli
