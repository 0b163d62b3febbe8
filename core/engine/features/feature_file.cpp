#include "core/engine/features/feature_file.h"

#include <fcntl.h>
#include <liburing.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstring>

#include "core/base/buffer_pool.h"
#include "core/base/error.h"
#include "core/base/mapped_file.h"
#include "core/base/parallel.h"

namespace edgewise {
namespace {

constexpr unsigned reads_in_flight = 128;
/// A sufficient alignment for direct reads on any device.
constexpr std::int64_t page_bytes = 4096;
/// Adjacent rows are fetched in one read, up to this length.
constexpr std::int64_t shared_read_bytes = 16384;

std::int64_t direct_read_alignment([[maybe_unused]] int file) {
#ifdef STATX_DIOALIGN
    struct statx status{};
    if (::statx(file, "", AT_EMPTY_PATH, STATX_DIOALIGN, &status) == 0 &&
        (status.stx_mask & STATX_DIOALIGN) != 0 && status.stx_dio_offset_align > 0)
        return std::max(status.stx_dio_offset_align, status.stx_dio_mem_align);
#endif
    return page_bytes;
}

}  // namespace

class ReadRing {
public:
    ReadRing() : is_open_(io_uring_queue_init(reads_in_flight, &ring_, 0) == 0) {}
    ReadRing(const ReadRing&) = delete;
    ReadRing& operator=(const ReadRing&) = delete;
    ~ReadRing() {
        if (is_open_) io_uring_queue_exit(&ring_);
    }

    /// Containers often forbid io_uring.
    bool is_open() const { return is_open_; }

    void add(int file, std::span<char> buffer, std::int64_t offset, std::size_t tag) {
        auto* entry = io_uring_get_sqe(&ring_);
        io_uring_prep_read(entry, file, buffer.data(), unsigned(buffer.size()), offset);
        entry->user_data = tag;
    }

    /// Waits for one read, and returns its tag and the bytes read or a negated errno.
    std::pair<std::size_t, int> next() {
        io_uring_cqe* done = nullptr;
        while (io_uring_peek_cqe(&ring_, &done) != 0) {
            const int status = io_uring_submit_and_wait(&ring_, 1);
            if (status < 0 && status != -EINTR && status != -EAGAIN)
                throw Error(tr("io_uring failed: %1.", std::generic_category().message(-status)));
        }
        const std::pair<std::size_t, int> result(done->user_data, done->res);
        io_uring_cqe_seen(&ring_, done);
        return result;
    }

private:
    io_uring ring_{};
    bool is_open_;
};

class FeatureFile::Reader : public RowReader {
public:
    explicit Reader(const FeatureFile& file)
        : file_(file),
          buffer_bytes_(
              divide_up(std::max(shared_read_bytes, file.row_bytes_ + 2 * file.block_bytes_),
                        page_bytes) *
              page_bytes) {}

    void read(std::span<Request> requests) override {
        if (requests.empty()) return;
        if (!memory_) prepare();
        std::ranges::sort(requests, {}, &Request::node);
        if (ring_ && ring_->is_open()) {
            read_many_at_once(*ring_, requests);
            return;
        }
        while (!requests.empty()) complete(take_extent(requests), 0, 0);
    }

private:
    /// A range of whole file blocks, and the requested rows in it.
    struct Extent {
        std::span<const Request> rows;
        std::int64_t begin = 0;
        std::int64_t end = 0;
    };

    void prepare() {
        if (file_.methods_.io_uring) ring_.emplace();
        memory_ = pooled_buffer((ring_ ? reads_in_flight : 1) * buffer_bytes_ + page_bytes);
    }

    char* buffer(std::size_t index) const {
        auto* start = static_cast<char*>(memory_.get());
        return start + -reinterpret_cast<std::uintptr_t>(start) % page_bytes +
               index * buffer_bytes_;
    }
    std::int64_t offset_of(NodeId node) const {
        return file_.first_byte_ + node * file_.row_bytes_;
    }

    Extent take_extent(std::span<Request>& requests) const {
        const auto block = file_.block_bytes_;
        const auto begin = offset_of(requests[0].node) / block * block;
        auto end = begin;
        std::size_t count = 0;
        for (; count < requests.size(); ++count) {
            const auto start = offset_of(requests[count].node);
            const auto further = divide_up(start + file_.row_bytes_, block) * block;
            if (start / block * block > end || further - begin > buffer_bytes_) break;
            end = further;
        }
        return {std::exchange(requests, requests.subspan(count)).first(count), begin, end};
    }

    void read_many_at_once(ReadRing& ring, std::span<Request> requests) {
        std::vector<Extent> extents;
        std::size_t in_flight = 0;
        const auto start = [&](std::size_t index) {
            const auto& extent = extents[index] = take_extent(requests);
            ring.add(file_.file_.get(), {buffer(index), std::size_t(extent.end - extent.begin)},
                     extent.begin, index);
            ++in_flight;
        };
        while (!requests.empty() && extents.size() < reads_in_flight) {
            extents.emplace_back();
            start(extents.size() - 1);
        }
        try {
            while (in_flight > 0) {
                const auto [index, result] = ring.next();
                --in_flight;
                complete(extents[index], index, std::max(result, 0));
                if (!requests.empty()) start(index);
            }
        } catch (const InputError&) {
            // Wait for the reads in flight, so that the kernel does not write to freed buffers.
            for (; in_flight > 0; --in_flight) ring.next();
            throw;
        }
    }

    /// Reads the rest of the extent with pread, and copies its rows to the requests.
    void complete(const Extent& extent, std::size_t index, std::int64_t present) const {
        const auto needed = offset_of(extent.rows.back().node) + file_.row_bytes_ - extent.begin;
        while (present < needed) {
            const auto from = present / file_.block_bytes_ * file_.block_bytes_;
            const auto got = ::pread(file_.file_.get(), buffer(index) + from,
                                     extent.end - extent.begin - from, extent.begin + from);
            if (got < 0 && errno == EINTR) continue;
            if (got < 0) throw InputError(tr("Cannot read %1: %2.", file_.path_, system_reason()));
            if (from + got <= present) throw InputError(tr("%1 is cut short.", file_.path_));
            present = from + got;
        }
        for (const auto& [node, row] : extent.rows)
            std::memcpy(row, buffer(index) + offset_of(node) - extent.begin, file_.row_bytes_);
    }

    const FeatureFile& file_;
    std::int64_t buffer_bytes_;
    std::shared_ptr<void> memory_;
    std::optional<ReadRing> ring_;
};

FeatureFile::FeatureFile(std::filesystem::path path, std::int64_t rows, std::int64_t width,
                         Methods wanted)
    : path_(std::move(path)),
      file_(open_ordinary_file(path_)),
      row_bytes_(4 * width),
      first_byte_(::lseek(file_.get(), 0, SEEK_END) - rows * row_bytes_),
      methods_{wanted.io_uring && ReadRing().is_open(),
               wanted.direct && ::fcntl(file_.get(), F_SETFL, O_DIRECT) == 0} {
    if (first_byte_ < 0) throw InputError(tr("%1 is cut short.", path_));
    if (methods_.direct) {
        block_bytes_ = direct_read_alignment(file_.get());
        return;
    }
    // With O_NONBLOCK left on, io_uring would refuse every read that has to wait.
    ::fcntl(file_.get(), F_SETFL, 0);
    ::posix_fadvise(file_.get(), 0, 0, POSIX_FADV_RANDOM);
}

std::string FeatureFile::describe_methods() const {
    const auto* call = methods_.io_uring ? "io_uring" : "pread";
    return methods_.direct ? tr("%1, past the page cache", call)
                           : tr("%1, through the page cache", call);
}

std::unique_ptr<RowReader> FeatureFile::make_reader() const {
    return std::make_unique<Reader>(*this);
}

}  // namespace edgewise
