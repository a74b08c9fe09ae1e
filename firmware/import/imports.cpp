#include "firmware/import/imports.hpp"

#include <fmt/format.h>

#include "firmware/import/upload_file.hpp"
#include "firmware/system/secret.hpp"

namespace kiroku {
namespace {

constexpr auto was_cancelled = message("the import was cancelled");

/// It shows in messages, and must not lead out of its folder.
std::string safe_file_name(const std::string& given) {
    constexpr std::size_t longest = 200;
    const std::string name = replaced(replaced(printable(given), "/", "_"), "\n", " ");
    return name.size() > longest || name.find_first_not_of('.') == std::string::npos ? "upload" : name;
}

std::string in_round_figures(std::uintmax_t bytes) {
    const double megabytes = static_cast<double>(bytes) / 1e6;
    return megabytes < 1000 ? fmt::format("{:.0f} MB", megabytes) : fmt::format("{:.1f} GB", megabytes / 1000);
}

void check_size(std::uintmax_t bytes) {
    if (bytes <= largest_import) return;
    throw net::Refused(413, message("an import may be at most {} GB")(largest_import / 1'000'000'000));
}

}  // namespace

struct Imports::Job {
    Status status;
    int files_wanted = 1;
    std::vector<std::filesystem::path> files;
    std::uintmax_t bytes = 0;
    std::weak_ptr<Upload> upload;
    bool is_between_files = true;
    Seconds heard_at = steady_time();

    // The worker has these too.
    std::atomic<bool> has_begun = false;
    std::atomic<bool> is_cancelled = false;
    std::atomic<double> progress = 0;

    [[nodiscard]] bool is_over() const { return status.stage >= Status::Stage::done; }

    /// With the files called what their sender called them.
    [[nodiscard]] Phrase without_folders(Phrase phrase) const {
        for (const auto& file : files) {
            const std::string folder = (file.parent_path() / "").string();
            phrase.place = replaced(phrase.place, folder, "");
            for (Phrase::Argument& argument : phrase.arguments) {
                if (auto* text = std::get_if<std::string>(&argument)) *text = replaced(*text, folder, "");
            }
        }
        return phrase;
    }
};

/// It lasts for as long as its request does.
struct Imports::Upload {
    std::shared_ptr<Job> job;
    UploadFile file;
    std::uintmax_t to_come;  ///< As far as the sender has said.
    std::function<void(const net::TakePart&)> read_part;
    net::Reply reply;
};

Imports::Imports(Loop& loop, std::filesystem::path folder, Importer importer)
    : loop_(loop), folder_(std::move(folder)), importer_(std::move(importer)) {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

Imports::~Imports() {
    for (const auto& job : jobs_) job->is_cancelled = true;
    workers_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void Imports::check_room_for(std::uintmax_t bytes) {
    drop_abandoned();
    check_size(bytes);
    if (std::ranges::count_if(jobs_, [](const auto& job) { return !job->is_over(); }) >= most_imports) {
        throw net::Refused(503, message("{} imports are waiting already; try again when one is done")(most_imports));
    }
    check_disk_for(bytes);
}

void Imports::check_disk_for(std::uintmax_t bytes) const {
    std::uintmax_t room = room_for_uploads(folder_.parent_path());
    for (const auto& job : jobs_) {
        if (const auto upload = job->upload.lock(); upload && !job->is_over()) room -= std::min(room, upload->to_come);
    }
    if (bytes <= room) return;
    throw net::Refused(507,
                       message("the disk has no room for this; an upload may take {} now")(in_round_figures(room)));
}

std::string Imports::begin(int files, std::uintmax_t first_bytes) {
    constexpr std::size_t most_remembered = 200;
    if (files > most_files_an_import) {
        throw net::Refused(413, message("an import may have at most {} files")(most_files_an_import));
    }
    check_room_for(first_bytes);
    if (!workers_) {
        workers_ = std::make_unique<Workers>();
        loop_.every(Seconds(1), [this] { drop_abandoned(); });
    }
    if (jobs_.size() >= most_remembered) jobs_.erase(std::ranges::find_if(jobs_, &Job::is_over));
    Job& job = *jobs_.emplace_back(std::make_shared<Job>());
    job.files_wanted = files;
    return job.status.id = random_text(12);
}

std::shared_ptr<Imports::Job> Imports::job_of(const std::string& id) const {
    const auto found = std::ranges::find(jobs_, id, [](const auto& job) { return job->status.id; });
    if (found == jobs_.end()) {
        throw net::Refused(404, message("there is no such import; if Kiroku has restarted, add the file again"));
    }
    return *found;
}

void Imports::receive(const std::string& id, const std::string& name, const net::Request& request,
                      const net::Reply& reply) {
    const std::shared_ptr<Job> job = job_of(id);
    if (job->status.stage != Status::Stage::arriving || !job->is_between_files) {
        throw net::Refused(409, "that import is not waiting for a file");
    }
    const std::uintmax_t length = request.length.value_or(0);
    check_size(std::max(length, job->bytes + length));
    check_disk_for(length);
    job->is_between_files = false;
    job->files.push_back(folder_ / id / std::to_string(job->files.size()) / safe_file_name(name));
    const auto upload =
        std::make_shared<Upload>(Upload{job, UploadFile(job->files.back()), length, request.read_part, reply});
    job->upload = upload;
    read_on(upload);
}

void Imports::read_on(const std::shared_ptr<Upload>& upload) {
    upload->read_part([this, upload](std::string part, bool is_last) {
        Job& job = *upload->job;
        if (job.is_over()) throw net::Refused(409, job.status.error);
        upload->to_come -= std::min<std::uintmax_t>(upload->to_come, part.size());
        check_size(job.bytes += part.size());
        // The sender may not have said how much is coming, and another program may have taken the room.
        check_disk_for(part.size());
        workers_->disk.post([this, upload, part = std::move(part), is_last] { save(upload, part, is_last); });
    });
}

/// Runs on the disk's worker.
void Imports::save(const std::shared_ptr<Upload>& upload, const std::string& part, bool is_last) {
    try {
        upload->file.append(part);
    } catch (const DiskError& error) {
        return upload->reply(net::refusal(error));
    }
    if (!is_last) return read_on(upload);
    loop_.post([this, upload] {
        Job& job = *upload->job;
        job.is_between_files = true;
        job.heard_at = steady_time();
        if (!job.is_over() && std::ssize(job.files) == job.files_wanted) start(upload->job);
        upload->reply(net::json_response({{"id", job.status.id}}));
    });
}

void Imports::start(const std::shared_ptr<Job>& job) {
    constexpr std::uintmax_t small = 30'000'000;
    job->status.stage = Status::Stage::waiting;
    (job->bytes <= small ? workers_->small_files : workers_->large_files).post([this, job, files = job->files] {
        job->has_begun = true;
        Import outcome{[&](double share) {
            job->progress = share;
            return !job->is_cancelled;
        }};
        Phrase failure;
        try {
            importer_.take(files, outcome);
        } catch (const std::exception& error) {
            failure = job->is_cancelled ? was_cancelled : reason_for(error);
        }
        loop_.post([this, job, outcome, failure] { finish(*job, outcome, failure); });
    });
}

void Imports::finish(Job& job, const Import& outcome, const Phrase& error) {
    job.status.stage = error.empty() ? Status::Stage::done : Status::Stage::failed;
    job.status.games = outcome.games;
    for (const Phrase& line : outcome.warnings.phrases()) job.status.warnings.push_back(job.without_folders(line));
    job.status.error = job.without_folders(error);
    workers_->disk.post([folder = folder_ / job.status.id] {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    });
}

Imports::Status Imports::status(const std::string& id) const {
    const std::shared_ptr<Job> job = job_of(id);
    Status status = job->status;
    if (status.stage == Status::Stage::waiting && job->has_begun) status.stage = Status::Stage::reading;
    status.progress = status.stage == Status::Stage::done ? 1 : job->progress.load();
    return status;
}

void Imports::cancel(const std::string& id) {
    Job& job = *job_of(id);
    job.is_cancelled = true;
    if (!job.is_over() && !job.has_begun) finish(job, {}, was_cancelled);
}

void Imports::drop_abandoned() {
    constexpr Seconds between_files{60};
    for (const auto& job : jobs_) {
        const bool is_abandoned =
            job->is_between_files ? steady_time() - job->heard_at > between_files : job->upload.expired();
        if (job->status.stage == Status::Stage::arriving && is_abandoned) {
            finish(*job, {}, message("the upload broke off"));
        }
    }
}

}  // namespace kiroku
