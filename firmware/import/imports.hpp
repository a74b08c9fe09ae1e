#pragma once

#include <deque>

#include "firmware/http/http.hpp"
#include "firmware/import/importer.hpp"

namespace kiroku {

inline constexpr std::uintmax_t largest_import = 100'000'000'000;  ///< Three hours at 4K and 60 frames are some 75 GB.
inline constexpr int most_files_an_import = 2000;
inline constexpr int most_imports = 8;  ///< Arriving, waiting or being read.

/// Takes uploads to the disk, and imports them in the background. It lives on the main loop, and throws net::Refused.
class Imports {
public:
    struct Status {
        enum class Stage { arriving, waiting, reading, done, failed };

        std::string id;
        Stage stage = Stage::arriving;
        double progress = 0;
        std::vector<GameId> games;
        std::vector<Phrase> warnings;
        Phrase error;
    };

    /// Deletes what a power cut left in `folder`, which is its own.
    Imports(Loop& loop, std::filesystem::path folder, Importer importer);
    Imports(const Imports&) = delete;
    Imports& operator=(const Imports&) = delete;
    ~Imports();

    /// Throws if an import of so many bytes would be refused now.
    void check_room_for(std::uintmax_t bytes);

    /// Gives the id of a new import, which is read when all of its files have come.
    [[nodiscard]] std::string begin(int files, std::uintmax_t first_bytes);

    /// Reads the request's body as the import's next file, and replies with its id.
    void receive(const std::string& id, const std::string& name, const net::Request& request, const net::Reply& reply);

    [[nodiscard]] Status status(const std::string& id) const;

    /// One that is being read fails a moment later.
    void cancel(const std::string& id);

private:
    struct Job;
    struct Upload;

    /// A long video keeps no photo waiting.
    struct Workers {
        Worker disk{Worker::Priority::background};
        Worker small_files{Worker::Priority::background};
        Worker large_files{Worker::Priority::background};
    };

    [[nodiscard]] std::shared_ptr<Job> job_of(const std::string& id) const;
    void check_disk_for(std::uintmax_t bytes) const;
    void read_on(const std::shared_ptr<Upload>& upload);
    void save(const std::shared_ptr<Upload>& upload, const std::string& part, bool is_last);
    void start(const std::shared_ptr<Job>& job);
    void finish(Job& job, const Import& outcome, const Phrase& error);
    void drop_abandoned();

    Loop& loop_;
    std::filesystem::path folder_;
    Importer importer_;
    std::deque<std::shared_ptr<Job>> jobs_;  ///< Oldest first.
    std::unique_ptr<Workers> workers_;       ///< From the first import on.
};

}  // namespace kiroku
