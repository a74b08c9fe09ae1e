#pragma once

#include "firmware/api/library_routes.hpp"
#include "firmware/hall/wall.hpp"
#include "firmware/ogs/relays.hpp"

namespace kiroku::net {

/// A hall's relays and uploads, all for the director.
class OgsRoutes {
public:
    /// `wall` is the delayed one.
    OgsRoutes(Router& router, const ogs::Options& options, Library& library, const Wall& wall);
    OgsRoutes(const OgsRoutes&) = delete;
    OgsRoutes& operator=(const OgsRoutes&) = delete;
    ~OgsRoutes() { account_.stop(); }

    [[nodiscard]] ogs::Relays& relays() { return relays_; }

private:
    [[nodiscard]] Response status() const;
    void post_relay(const Call& call);
    [[nodiscard]] Response upload(GameId id);

    Library& library_;
    const Wall& wall_;
    ogs::Account account_;
    ogs::Relays relays_;
    std::set<std::size_t> uploaded_;  ///< Hashes of the files, so that a second press makes no second copy.
    SlowRequests uploads_;
};

}  // namespace kiroku::net
