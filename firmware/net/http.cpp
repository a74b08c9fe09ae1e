#include "firmware/net/http.hpp"

#include "firmware/json/values.hpp"

namespace kiroku::net {

Response refusal(int status, const std::string& cause) {
    return {status, "application/json", json_line({{"error", cause}})};
}

}  // namespace kiroku::net
