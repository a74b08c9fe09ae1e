// viewers: the time from the picture that settles a move to the panel, with and without a crowd on the page.

#include <iostream>

#include <netinet/in.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "firmware/system/descriptor.hpp"
#include "tests/support/diagrams.hpp"
#include "tests/support/rig.hpp"
#include "vision/simulator/play/script_generator.hpp"

namespace {

using namespace kiroku;

Descriptor connect_and_send(int port, std::string_view request) {
    Descriptor client(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    if (connect(client.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        write(client.get(), request.data(), request.size()) < 0) {
        throw std::runtime_error(last_error());
    }
    return client;
}

/// A hundred viewers that read every event, five that read nothing, and five that never finish their request.
class Crowd {
public:
    explicit Crowd(int port) {
        for (int i = 0; i < 110; ++i) {
            clients_.push_back(
                connect_and_send(port, i < 105 ? "GET /api/live HTTP/1.1\r\n\r\n" : "GET /api/table HT"));
        }
        reader_ = std::jthread([this](const std::stop_token& stop) { read_all(stop); });
    }

    [[nodiscard]] long bytes() const { return bytes_; }

private:
    void read_all(const std::stop_token& stop) {
        // Phones have processors of their own.
        setpriority(PRIO_PROCESS, 0, 19);
        std::vector<pollfd> viewers;
        viewers.reserve(100);
        for (int i = 0; i < 100; ++i) viewers.push_back({clients_[i].get(), POLLIN});
        for (std::array<char, 8192> buffer{}; !stop.stop_requested(); std::this_thread::sleep_for(Seconds(0.05))) {
            poll(viewers.data(), viewers.size(), 0);
            for (const pollfd& viewer : viewers) {
                bytes_ += viewer.revents != 0 ? read(viewer.fd, buffer.data(), buffer.size()) : 0;
            }
        }
    }

    std::vector<Descriptor> clients_;
    std::atomic<long> bytes_ = 0;
    std::jthread reader_;
};

double median_milliseconds(std::vector<Seconds> times) {
    std::ranges::sort(times);
    return 1000 * times.at(times.size() / 2).count();
}

}  // namespace

int main() {
    cv::setNumThreads(0);
    const test::Scratch scratch;
    test::Rig rig({.folder = scratch / "games"}, Board(19), 2);
    std::array<std::vector<Seconds>, 2> times;
    long bytes = 0;
    Moves moves = sim::write_script({.size = 19, .seed = 1}).games.at(0).moves;
    moves.resize(200);
    // The two take turns, so that neither gets the slower end of the game.
    for (std::size_t first = 0; first < moves.size(); first += 10) {
        const auto crowd = first % 20 == 0 ? nullptr : std::make_unique<Crowd>(rig.port());
        for (std::size_t i = first; i < first + 10; ++i) {
            const Seconds before = rig.shown().at;
            rig.play(test::text_of({moves[i]}));
            test::wait_until([&] { return rig.shown().at > before; }, "the panel");
            times.at(crowd ? 1 : 0).push_back(rig.shown().at - rig.shown().last_shot);
            std::this_thread::sleep_for(Seconds(0.05));
        }
        bytes += crowd ? crowd->bytes() : 0;
    }
    std::cout << "Median from picture to panel: " << median_milliseconds(times[0]) << " ms alone, "
              << median_milliseconds(times[1]) << " ms with 100 viewers and 10 stalled clients, who read "
              << bytes / 1000 << " KB\n";
    return 0;
}
