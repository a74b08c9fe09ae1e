#pragma once

#include <memory>
#include <string_view>

#include <glib.h>

namespace kiroku {

struct GlibFree {
    void operator()(gchar* text) const { g_free(text); }
    void operator()(GError* error) const { g_error_free(error); }
};

// What GLib has allocated.
using GlibText = std::unique_ptr<gchar, GlibFree>;
using GlibError = std::unique_ptr<GError, GlibFree>;

/// The system's words at the end of a file error, without the file's name.
[[nodiscard]] inline std::string_view cause_in(const GError& error) {
    const std::string_view message = error.message;
    const auto colon = message.rfind(": ");
    return colon == std::string_view::npos ? message : message.substr(colon + 2);
}

}  // namespace kiroku
