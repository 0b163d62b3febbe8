#include "core/launch/worker_command.h"

#include <fstream>

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/experiment/distribution.h"

namespace edgewise {
namespace {

constexpr const char* ranks_variable = "EDGEWISE_RANKS";

void set_unless_chosen(Command& command, const char* variable, const char* value) {
    if (environment(variable).empty()) command.environment[variable] = value;
}

std::string find_mpirun() {
    // Debian's plain mpirun may belong to MPICH.
    for (const char* name : {"mpirun.openmpi", "mpirun"}) {
        if (const auto path = find_on_path(name)) return *path;
    }
    throw Error(tr("Several ranks need mpirun, which is not on the PATH."),
                tr("Install Open MPI (the package openmpi-bin), or use one rank."));
}

void add_hosts(Command& command, const RankSites& sites) {
    std::vector<std::string> slots;
    for (auto host = sites.hosts.begin(); host != sites.hosts.end();) {
        const auto ranks = std::ranges::count(sites.hosts, *host);
        slots.push_back(*host + ":" + to_text(ranks));
        host += ranks;
    }
    auto& words = command.words;
    if (slots.empty()) {
        words.insert(words.end(), {"--map-by", "node"});
    } else {
        words.insert(words.end(), {"--host", join(slots, ",")});
        // Open MPI would otherwise cut a name at its first dot.
        set_unless_chosen(command, "OMPI_MCA_orte_keep_fqdn_hostnames", "1");
    }
    // This machine's working folder need not exist there.
    words.insert(words.end(), {"--wdir", "/"});
    for (const auto& [name, value] : command.environment) {
        if (!value.empty() && !name.starts_with("OMPI_")) words.insert(words.end(), {"-x", name});
    }
    // So only this machine needs to log in anywhere, and a prompt or silence ends in an error.
    set_unless_chosen(command, "OMPI_MCA_plm_rsh_no_tree_spawn", "1");
    if (environment("OMPI_MCA_plm_rsh_agent").empty())
        set_unless_chosen(command, "OMPI_MCA_plm_rsh_args",
                          "-o BatchMode=yes -o ConnectTimeout=10");
}

void add_mpirun(Command& command, const RankSites& sites) {
    // Workers bind themselves, and the binding plan decides whether there are cores enough.
    command.words = {find_mpirun(), "-n",   to_text(sites.ranks),
                     "--bind-to",   "none", "--oversubscribe"};
    if (::geteuid() == 0) command.words.emplace_back("--allow-run-as-root");
    // A waiting rank gives way to its own sampler, and to other ranks when cores are short.
    set_unless_chosen(command, "OMPI_MCA_mpi_yield_when_idle", "1");
    set_unless_chosen(command, "HWLOC_COMPONENTS", "-gl,-opencl");
    // Containers usually forbid reading another process's memory.
    set_unless_chosen(command, "OMPI_MCA_btl_vader_single_copy_mechanism", "none");
    // Each piece of a long message waits for both sides to be scheduled, so fewer are quicker.
    set_unless_chosen(command, "OMPI_MCA_btl_vader_max_send_size", "262144");
    set_unless_chosen(command, "OMPI_MCA_odls_base_sigkill_timeout", "0");
    if (sites.spans_hosts()) {
        add_hosts(command, sites);
        return;
    }
    // On one host, looking for network hardware only delays the start.
    set_unless_chosen(command, "OMPI_MCA_pml", "ob1");
    set_unless_chosen(command, "OMPI_MCA_btl", "self,vader");
    // In an allocation of several nodes, mpirun would otherwise start a daemon on each.
    set_unless_chosen(command, "OMPI_MCA_ras", "^slurm");
}

int launcher_number(const char* variable, int otherwise) {
    return static_cast<int>(parse_integer(environment(variable)).value_or(otherwise));
}

}  // namespace

RankSites sites_of(const Config& config) {
    if (config.ranks > 1 && launcher_number("SLURM_STEP_NUM_TASKS", 1) > 1) {
        throw InputError(tr("srun has started several copies of this command, and each would start "
                            "all the ranks."),
                         tr("Run it once, without srun, inside the allocation."));
    }
    const bool has_nodes = launcher_number("SLURM_JOB_NUM_NODES", 1) > 1;
    return {config.ranks, hosts_of_ranks(config),
            config.hosts.empty() && config.ranks > 1 && has_nodes};
}

Command worker_command(const RankSites& sites, const std::vector<std::string>& arguments,
                       std::map<std::string, std::string> environment) {
    const auto worker = sibling_program("edgewise-worker");
    if (!std::filesystem::exists(worker)) {
        throw Error(tr("The program %1 is missing.", worker),
                    tr("Build or install Edgewise again."));
    }
    Command command{{}, std::move(environment)};
    command.environment[ranks_variable] = to_text(sites.ranks);
    // Idle trainer threads spin for about a millisecond, and then leave their core to the sampler.
    set_unless_chosen(command, "KMP_BLOCKTIME", "1");
    set_unless_chosen(command, "GOMP_SPINCOUNT", "30000");
    // OpenMP's own binding would fight ours.
    command.environment["KMP_AFFINITY"] = "disabled";
    for (const char* name : {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY"})
        command.environment[name] = "";
    if (sites.needs_mpirun()) add_mpirun(command, sites);
    command.words.push_back(worker);
    command.words.insert(command.words.end(), arguments.begin(), arguments.end());
    return command;
}

WorkerReply ask_worker(const std::vector<std::string>& arguments, std::string_view prefix,
                       const Progress& progress, std::int64_t ranks) {
    Process worker(worker_command({ranks}, arguments));
    std::string last_words;
    follow_lines(worker, progress, [&](const std::string& line) {
        last_words = line;
        return !line.starts_with(prefix);
    });
    if (!last_words.starts_with(prefix))
        return {std::nullopt, worker.wait(5).value_or(0), last_words};
    // If it is killed, mpirun leaves its files behind.
    if (ranks > 1) worker.wait(5);
    return {last_words.substr(prefix.size())};
}

std::set<std::filesystem::path> mpi_segments_of(int process) {
    std::set<std::filesystem::path> files;
    std::ifstream maps("/proc/" + to_text(process) + "/maps");
    for (std::string word; maps >> word;) {
        // Open MPI 4 and 5 name them differently.
        if (word.starts_with("/dev/shm/vader_segment.") || word.starts_with("/dev/shm/sm_segment."))
            files.insert(word);
    }
    return files;
}

int launched_rank() {
    return launched_ranks() == 1 ? 0 : launcher_number("OMPI_COMM_WORLD_RANK", -1);
}

int launched_ranks() {
    return launcher_number(ranks_variable, 1);
}

int launched_rank_on_host() {
    return launcher_number("OMPI_COMM_WORLD_LOCAL_RANK", 0);
}

int launched_ranks_on_host() {
    return launcher_number("OMPI_COMM_WORLD_LOCAL_SIZE", 1);
}

}  // namespace edgewise
