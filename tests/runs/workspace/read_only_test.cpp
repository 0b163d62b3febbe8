#include <unistd.h>

#include "core/runs/workspace/queue.h"
#include "core/runs/workspace/read_only_database.h"
#include "core/runs/workspace/sql.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// While it lives, this process may read the folder and its files, but not write them.
class Visitor {
public:
    explicit Visitor(std::filesystem::path folder) : folder_(std::move(folder)) {
        using enum std::filesystem::perms;
        change_rights(group_read | group_exec | others_read | others_exec,
                      std::filesystem::perm_options::add);
        change_rights(owner_write, std::filesystem::perm_options::remove);
        // Root would write regardless.
        constexpr uid_t nobody = 65534;
        if (is_root_ && ::setresuid(nobody, nobody, 0) != 0) throw Error(system_reason());
    }
    Visitor(const Visitor&) = delete;
    Visitor& operator=(const Visitor&) = delete;
    ~Visitor() {
        if (is_root_ && ::setresuid(0, 0, 0) != 0) std::abort();
        change_rights(std::filesystem::perms::owner_write, std::filesystem::perm_options::add);
    }

private:
    void change_rights(std::filesystem::perms rights, std::filesystem::perm_options how) const {
        std::error_code ignored;
        std::filesystem::permissions(folder_, rights, how, ignored);
        for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored))
            std::filesystem::permissions(entry.path(), rights, how, ignored);
    }

    std::filesystem::path folder_;
    bool is_root_ = ::geteuid() == 0;
};

Workspace visit_workspace(const Scratch& scratch) {
    const Visitor visitor(scratch.path());
    return Workspace(scratch.path());
}

}  // namespace

class ReadOnlyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_reader_is_unharmed_by_an_owner_who_starts_writing() {
        const Scratch scratch;
        for (int run = 0; run < 40; ++run) add_made_up_run(Workspace(scratch.path()));
        const auto reader = visit_workspace(scratch);
        QVERIFY(reader.is_read_only());
        QVERIFY(!std::filesystem::exists(scratch / "workspace.db-wal"));
        const auto stamp = database_stamp(scratch / database_name);

        // Every page moves, and the file shrinks.
        Workspace(scratch.path()).database().exec("DELETE FROM runs WHERE id > 3; VACUUM");
        QCOMPARE(list_runs(reader).size(), 40U);
        COMPARE_TEXT(reader.database().execAndGet("PRAGMA integrity_check").getString(), "ok");
        QVERIFY(database_stamp(scratch / database_name) != stamp);
        QCOMPARE(list_runs(visit_workspace(scratch)).size(), 3U);
    }

    static void a_reader_follows_an_owner_who_is_writing() {
        const Scratch scratch;
        const Workspace owner(scratch.path());
        add_made_up_run(owner);
        const auto reader = visit_workspace(scratch);
        QVERIFY(reader.is_read_only());
        add_made_up_run(owner);
        QCOMPARE(list_runs(reader).size(), 2U);
    }

    static void a_rollback_journal_is_read_with_locks() {
        const Scratch scratch;
        add_made_up_run(Workspace(scratch.path()));
        SQLite::Database owner((scratch / database_name).string(), SQLite::OPEN_READWRITE);
        owner.exec("PRAGMA journal_mode = DELETE");
        const auto reader = visit_workspace(scratch);
        QCOMPARE(list_runs(reader).size(), 1U);
        owner.exec("DELETE FROM runs");
        QCOMPARE(list_runs(reader).size(), 0U);
    }

    static void the_queue_is_shown_and_changes_are_refused() {
        const Scratch scratch;
        add_made_up_run(Workspace(scratch.path()));
        const Visitor visitor(scratch.path());
        const Workspace reader(scratch.path());
        QVERIFY(!queue_status(reader).is_served);
        VERIFY_ERROR(Error, "read-only", pause_queue(reader, true));
    }

    static void an_older_workspace_opens_and_stays_as_it_is() {
        const Scratch scratch;
        const auto file = scratch / database_name;
        std::filesystem::copy(fixture("workspaces/0.1.0/workspace.db"), file);
        const auto stored = read_file(file);
        QCOMPARE(list_runs(visit_workspace(scratch)).size(), 4U);
        QVERIFY(read_file(file) == stored);

        // One that was never given its tables needs every migration.
        std::filesystem::resize_file(file, 0);
        QVERIFY(list_runs(visit_workspace(scratch)).empty());
        QCOMPARE(std::filesystem::file_size(file), 0U);
    }
};

EDGEWISE_REGISTER_TEST(ReadOnlyTest)
#include "read_only_test.moc"
