#include <fcntl.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>

#include "core/base/buffer_pool.h"
#include "core/base/lock_file.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

auto entries_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void an_abandoned_write_leaves_the_old_file() {
        const Scratch scratch;
        const auto path = scratch.write("file", "old");
        AtomicFile(path).write("new");
        COMPARE_TEXT(read_file(path), "old");
        QCOMPARE(entries_in(scratch.path()), 1);
    }

    static void a_file_that_is_being_written_has_no_name_for_a_kill_to_leave() {
        const Scratch scratch;
        if (!FileDescriptor(::open(scratch.path().c_str(), O_WRONLY | O_TMPFILE, 0600)))
            QSKIP("This file system has no unnamed files.");
        AtomicFile file(scratch / "file");
        file.write("new");
        QCOMPARE(entries_in(scratch.path()), 0);
        COMPARE_TEXT(read_file(file.temporary_path()), "new");
        file.commit();
        COMPARE_TEXT(read_file(scratch / "file"), "new");
        QCOMPARE(entries_in(scratch.path()), 1);
    }

    static void an_error_does_not_name_a_hidden_folder() {
        const Scratch scratch;
        const AtomicFolder folder(scratch / "folder");
        VERIFY_ERROR(InputError, "in " + scratch.path().string() + ": No such",
                     write_file(folder.path() / "missing/file", "x"));
    }

    static void writing_follows_links_and_spares_folders() {
        const Scratch scratch;
        std::filesystem::create_symlink(scratch.write("file", "old"), scratch / "link");
        write_file(scratch / "link", "new");
        COMPARE_TEXT(read_file(scratch / "file"), "new");
        VERIFY_ERROR(InputError, "not an ordinary file", write_file(scratch.path(), "x"));
        VERIFY_ERROR(InputError, "No such file", write_file(scratch / "missing/file", "x"));
    }

    static void a_folder_is_replaced_whole() {
        const Scratch scratch;
        scratch.write("folder/old", "1");
        {
            AtomicFolder folder(scratch / "folder");
            write_file(folder.path() / "new", "2");
            QVERIFY(std::filesystem::exists(scratch / "folder/old"));
            folder.commit();
        }
        COMPARE_TEXT(read_file(scratch / "folder/new"), "2");
        QCOMPARE(entries_in(scratch / "folder"), 1);
        QCOMPARE(entries_in(scratch.path()), 1);
    }

    static void a_killed_writers_folder_is_cleared_away_and_a_living_ones_is_not() {
        const Scratch scratch;
        const AtomicFolder living(scratch / "folder");
        const auto abandoned = living.path().string() + "0";
        std::filesystem::create_directory(abandoned);
        const AtomicFolder next(scratch / "folder");
        QVERIFY(std::filesystem::exists(living.path()) && !std::filesystem::exists(abandoned));
    }

    static void the_next_write_clears_away_a_killed_writers_files() {
        const Scratch scratch;
        AtomicFile living(scratch / "table");
        const auto living_part = living.temporary_path().string() + ".Zip123";
        std::ofstream(living_part) << "in progress";
        for (const char* next : {"table", "another"}) {
            const auto before = entries_in(scratch.path());
            const auto child = ::fork();
            if (child == 0) {
                AtomicFile killed(scratch / "table");
                std::ofstream(killed.temporary_path().string() + ".Zip456") << "half";
                std::ignore = std::raise(SIGKILL);
            }
            ::waitpid(child, nullptr, 0);
            QCOMPARE(entries_in(scratch.path()), before + 2);
            write_file(scratch / next, "whole");
            QCOMPARE(entries_in(scratch.path()), before + 1);
        }
        COMPARE_TEXT(read_file(living_part), "in progress");
        living.commit();
    }

    static void locks_are_separate_and_die_with_their_holder() {
        const Scratch scratch;
        const LockFile observer(scratch / "lock");
        {
            const LockFile holder(scratch / "lock");
            QVERIFY(holder.try_acquire(3));
            QVERIFY(observer.is_held_elsewhere(3) && !observer.try_acquire(3));
            QVERIFY(!observer.is_held_elsewhere(4));
        }
        QVERIFY(observer.try_acquire(3));
    }

    static void large_buffers_are_reused_but_never_shared() {
        constexpr std::size_t size = 5 << 20;
        auto first = pooled_buffer(size);
        const auto second = pooled_buffer(size);
        QVERIFY(first != second);
        static_cast<char*>(first.get())[0] = 42;
        first.reset();
        // Fresh pages would be zero.
        QCOMPARE(static_cast<char*>(pooled_buffer(size + 1000).get())[0], char{42});
    }

    static void the_pages_of_a_large_buffer_serve_smaller_ones_and_join_again() {
        constexpr std::size_t mebibyte = 1 << 20;
        release_idle_buffers();
        const auto* start = static_cast<char*>(pooled_buffer(40 * mebibyte).get());
        RandomStream random{RandomKey()};
        std::map<char*, std::pair<std::shared_ptr<void>, std::size_t>> held;
        for (int round = 0; round < 500; ++round) {
            if (held.size() == 5) held.erase(std::next(held.begin(), random.below(5)));
            const std::size_t bytes = mebibyte + random.below(2 * mebibyte);
            const auto buffer = pooled_buffer(bytes);
            QVERIFY(held.try_emplace(static_cast<char*>(buffer.get()), buffer, bytes).second);
            const char* end = start;
            for (const auto& [address, owner] : held) {
                QVERIFY(address >= end);
                end = address + owner.second;
            }
            QVERIFY(end <= start + 40 * mebibyte);
        }
        held.clear();
        QVERIFY(pooled_buffer(40 * mebibyte).get() == start);
    }

    static void parallel_work_covers_everything_and_passes_on_errors() {
        set_thread_count(5);
        std::vector<int> visits(1003, 0);
        parallel_for(1003, 10, [&](auto begin, auto end) {
            for (auto i = begin; i < end; ++i) ++visits[i];
        });
        QCOMPARE(visits, std::vector(1003, 1));
        VERIFY_ERROR(Error, "at 50", parallel_for(100, 10, [](auto begin, auto) {
                         if (begin == 50) throw Error("at 50");
                     }));
    }
};

EDGEWISE_REGISTER_TEST(FilesTest)
#include "files_test.moc"
