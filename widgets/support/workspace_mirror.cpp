#include "widgets/support/workspace_mirror.h"

#include <algorithm>

#include "core/base/stopwatch.h"
#include "core/experiment/settings/parameter.h"
#include "core/runs/launch/launchable.h"
#include "core/runs/workspace/benchmarks.h"
#include "core/runs/workspace/read_only_database.h"
#include "widgets/support/background.h"
#include "widgets/support/queue_grace.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

constexpr int refresh_milliseconds = 300;
/// Long lists arrive in pieces, each small enough for the window to take in without a pause.
constexpr std::int64_t records_per_refresh = 10'000;
constexpr std::int64_t runs_per_refresh = 2500;

bool is_trouble(RunState state) {
    return state == RunState::Failed || state == RunState::Lost || state == RunState::Stalled;
}

}  // namespace

struct WorkspaceMirror::Snapshot {
    DatasetStore::Listing listing;
    RunChanges runs;
    QueueStatus queue;
    /// Only if they have changed.
    std::optional<std::vector<BenchResult>> results;
    std::optional<std::vector<Tuning>> tunings;
    std::vector<SearchRecord> searches;
    History news;
    HistoryCursor cursor;
    bool has_more = false;
};

struct WorkspaceMirror::Reader {
    std::filesystem::path root;
    std::optional<Workspace> workspace = {};
    std::string database = {};
    RunCursor runs = {};
    std::pair<std::int64_t, std::int64_t> results = {};
    std::string tunings = {};
    std::map<RunId, std::int64_t> searches = {};
    QueueGrace queue_grace = {};
    Stopwatch clock = {};

    /// Ignore a brief absence of the dispatcher, or "Pause" could turn into "Start" under a click.
    QueueStatus steady_queue_status(const Workspace& opened) {
        auto status = queue_status(opened);
        status.is_served = queue_grace.counts_as_served(
            status.is_served || status.is_paused || count_waiting_runs(opened) == 0,
            clock.seconds());
        return status;
    }

    std::shared_ptr<Snapshot> read(RunId run, HistoryCursor cursor) {
        // Work on a copy, which is committed only if every read succeeds. After a failure, the
        // workspace is reopened.
        auto next = *this;
        workspace.reset();
        // A read-only workspace may have been opened as a copy, which misses its owner's changes.
        next.database = database_stamp(root / database_name);
        if (next.workspace && next.workspace->is_read_only() && next.database != database)
            next.workspace.reset();
        const auto& opened = next.workspace ? *next.workspace : next.workspace.emplace(root);
        auto snapshot = std::make_shared<Snapshot>();
        snapshot->listing = opened.datasets().list();
        snapshot->runs = read_run_changes(opened, next.runs, runs_per_refresh);
        snapshot->queue = next.steady_queue_status(opened);
        next.results = results_stamp(opened);
        if (next.results != results) snapshot->results = list_results(opened);
        next.tunings = tunings_stamp(opened);
        if (next.tunings != tunings) snapshot->tunings = list_tunings(opened);
        next.searches = search_revisions(opened);
        for (const auto& [id, revision] : next.searches) {
            if (!searches.contains(id) || searches.at(id) != revision)
                snapshot->searches.push_back(load_search(opened, id));
        }
        // The history is read last, so that a run that has ended comes with all of it.
        snapshot->news = read_history(opened, run, cursor, records_per_refresh);
        snapshot->cursor = cursor;
        snapshot->has_more =
            !next.runs.is_complete() || std::ssize(snapshot->news.steps) == records_per_refresh;
        *this = next;
        return snapshot;
    }
};

WorkspaceMirror::WorkspaceMirror(const std::filesystem::path& workspace_root) {
    refresh_pool_.setMaxThreadCount(1);
    refresh_timer_.setSingleShot(true);
    connect(&refresh_timer_, &QTimer::timeout, this, &WorkspaceMirror::refresh);
    run_in_background(
        refresh_pool_, this,
        [] { return Machine{Hardware::detect(), Topology::of_this_process(), survey_gpus()}; },
        [this](const Machine& machine) { machine_ = machine; },
        [this](const std::exception& error) { emit failed(message_text(describe(error))); });
    open_workspace(workspace_root);
}

WorkspaceMirror::~WorkspaceMirror() {
    refresh_pool_.waitForDone();
}

std::string WorkspaceMirror::reason_to_wait(RunId id) const {
    return reasons_to_wait_.contains(id) ? reasons_to_wait_.at(id) : "";
}

const DatasetInfo& WorkspaceMirror::chosen_dataset(const std::string& name) const {
    if (const auto* found = dataset(name)) return *found;
    throw SettingError("dataset", tr("Choose a dataset.").toStdString());
}

const DatasetInfo* WorkspaceMirror::dataset(const std::string& name) const {
    const auto found = std::ranges::find(datasets_, name, &DatasetInfo::name);
    return found == datasets_.end() ? nullptr : &*found;
}

const RunRecord* WorkspaceMirror::run(RunId id) const {
    const auto found = std::ranges::lower_bound(runs_, id, {}, &RunRecord::id);
    return found == runs_.end() || found->id != id ? nullptr : &*found;
}

const Tuning* WorkspaceMirror::tuning(RunId id) const {
    const auto found = std::ranges::find(tunings_, id, &Tuning::run);
    return found == tunings_.end() ? nullptr : &*found;
}

const SearchRecord* WorkspaceMirror::search(RunId id) const {
    return searches_.contains(id) ? &searches_.at(id) : nullptr;
}

std::vector<SettledTuning> WorkspaceMirror::settled_tunings(const std::string& dataset_checksum,
                                                            const std::string& model) const {
    const auto find_run = [this](RunId id) {
        const auto* found = run(id);
        return found != nullptr ? std::optional(*found) : std::nullopt;
    };
    return edgewise::settled_tunings(tunings_, find_run, dataset_checksum, model);
}

std::vector<RunRecord> WorkspaceMirror::selected_runs() const {
    std::vector<RunRecord> runs;
    for (const RunId id : selection_) {
        if (const auto* found = run(id)) runs.push_back(*found);
    }
    return runs;
}

void WorkspaceMirror::open_workspace(const std::filesystem::path& root) {
    root_ = std::filesystem::absolute(root);
    reader_ = std::make_shared<Reader>(Reader{root_});
    opened_ = false;
    datasets_.clear();
    runs_.clear();
    results_.clear();
    tunings_.clear();
    searches_.clear();
    select_runs({});
    emit tunings_changed();
    emit results_changed();
    emit datasets_changed();
    emit runs_changed();
    refresh();
}

void WorkspaceMirror::select_runs(std::vector<RunId> ids, RunId followed) {
    std::ranges::sort(ids);
    if (!std::ranges::binary_search(ids, followed)) followed = ids.empty() ? 0 : ids.front();
    if (ids == selection_ && followed == selected_) return;
    selection_ = std::move(ids);
    if (std::exchange(selected_, followed) != followed) reread_history();
    emit selection_changed();
}

void WorkspaceMirror::reread_history() {
    history_ = {};
    cursor_ = {};
    ++history_generation_;
    emit history_cleared();
    refresh();
}

void WorkspaceMirror::refresh() {
    is_outdated_ = std::exchange(refreshing_, true);
    if (is_outdated_) return;
    const auto go_on = [this](bool at_once) {
        refreshing_ = false;
        refresh_timer_.start(at_once || is_outdated_ ? 0 : refresh_milliseconds);
    };
    run_in_background(
        refresh_pool_, this,
        [reader = reader_, run = selected_, cursor = cursor_] { return reader->read(run, cursor); },
        [=, this, reader = reader_, generation = history_generation_](const auto& snapshot) {
            if (reader == reader_) take_snapshot(*snapshot);
            // A page may have answered a signal by selecting another run.
            if (reader == reader_ && generation == history_generation_) take_history(*snapshot);
            go_on(snapshot->has_more);
        },
        [=, this](const std::exception& error) {
            const auto problem = message_text(describe(error));
            if (std::exchange(last_refresh_problem_, problem) != problem) emit failed(problem);
            go_on(false);
        });
}

void WorkspaceMirror::take_snapshot(Snapshot& snapshot) {
    const auto problems = qt(join(snapshot.listing.problems, " "));
    if (std::exchange(last_refresh_problem_, problems) != problems && !problems.isEmpty())
        emit failed(problems);
    if (datasets_ != snapshot.listing.datasets) {
        datasets_ = std::move(snapshot.listing.datasets);
        emit datasets_changed();
    }
    if (snapshot.results) {
        results_ = std::move(*snapshot.results);
        emit results_changed();
    }
    if (!snapshot.runs.empty() || snapshot.queue != queue_) take_runs(snapshot);
    if (snapshot.tunings) {
        tunings_ = std::move(*snapshot.tunings);
        emit tunings_changed();
    }
    for (auto& search : snapshot.searches) searches_[search.run] = std::move(search);
    if (!snapshot.searches.empty()) emit searches_changed();
    if (!std::exchange(opened_, true)) emit workspace_opened();
}

void WorkspaceMirror::take_runs(Snapshot& snapshot) {
    std::vector<RunRecord> troubled;
    for (const auto& changed : snapshot.runs.runs) {
        const auto* known = run(changed.id);
        if (known != nullptr && known->state != changed.state && is_trouble(changed.state))
            troubled.push_back(changed);
    }
    auto selection = selection_;
    // Runs that have just been queued or restored are selected before they are known.
    const auto& remaining = snapshot.runs.remaining;
    const auto is_deleted = [&](RunId id) {
        return run(id) != nullptr && remaining && !std::ranges::binary_search(*remaining, id);
    };
    const bool has_lost_some = std::erase_if(selection, is_deleted) > 0;
    apply_run_changes(std::move(snapshot.runs), runs_);
    queue_ = snapshot.queue;
    reasons_to_wait_.clear();
    if (machine_) {
        const QueueMachine whole{machine_->topology, std::ssize(machine_->gpus.gpus),
                                 machine_->hardware.memory_bytes};
        for (const auto& decision : plan_queue(runs_, queue_, whole))
            reasons_to_wait_[decision.run] = decision.reason_to_wait;
    }
    emit runs_changed();
    if (has_lost_some) select_runs(selection, selected_);
    for (const auto& run : troubled) emit run_troubled(run);
}

void WorkspaceMirror::take_history(const Snapshot& snapshot) {
    // A resume may have taken back the end of the history, which is then read afresh.
    const bool resumed =
        std::ranges::count(snapshot.news.markers, "resume", &MarkerRecord::kind) > 0;
    if (resumed && !history_.empty()) {
        reread_history();
        return;
    }
    cursor_ = snapshot.cursor;
    if (snapshot.news.empty()) return;
    // Reallocating a long history would freeze the window.
    if (const auto* run = selected_run(); run != nullptr && history_.steps.empty())
        history_.steps.reserve(2 * run->steps_done * run->config.ranks);
    history_.append(snapshot.news);
    emit history_grew(snapshot.news);
}

}  // namespace edgewise::ui
