#include "core/machine/cgroup_memory.h"
#include "core/machine/memory.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class CgroupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_slurm_job_is_limited_above_its_task() {
        const Scratch root;
        root.write("proc/self/cgroup", "0::/slurm/job_7/step_0/task_0\n");
        root.write("proc/self/mountinfo",
                   "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
                   "30 22 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw,nsdelegate\n");
        root.write("sys/fs/cgroup/slurm/job_7/step_0/task_0/memory.max", "max\n");
        QCOMPARE(cgroup_memory(root.path()).limit_bytes, CgroupMemory::unlimited);

        root.write("sys/fs/cgroup/slurm/job_7/memory.max", "4000\n");
        root.write("sys/fs/cgroup/slurm/job_7/memory.current", "3000\n");
        root.write("sys/fs/cgroup/slurm/job_7/memory.stat",
                   "anon 900\nfile 2100\ninactive_file 1500\nactive_file 500\nshmem 100\n");
        QCOMPARE(cgroup_memory(root.path()).limit_bytes, 4000);
        QCOMPARE(cgroup_memory(root.path()).available_bytes, 3000);

        // Other jobs have used up most of what they all share.
        root.write("sys/fs/cgroup/slurm/memory.max", "9000\n");
        root.write("sys/fs/cgroup/slurm/memory.current", "8500\n");
        QCOMPARE(cgroup_memory(root.path()).limit_bytes, 4000);
        QCOMPARE(cgroup_memory(root.path()).available_bytes, 500);
    }

    static void a_container_with_a_namespace_sees_its_cgroup_as_the_root() {
        const Scratch root;
        root.write("proc/self/cgroup", "0::/\n");
        root.write("proc/self/mountinfo", "30 22 0:26 / /my\\040groups ro - cgroup2 cgroup rw\n");
        root.write("my groups/memory.max", "2000\n");
        root.write("my groups/memory.current", "2100\n");
        QCOMPARE(cgroup_memory(root.path()).limit_bytes, 2000);
        QCOMPARE(cgroup_memory(root.path()).available_bytes, 0);
    }

    static void version_1_is_mounted_from_the_containers_own_cgroup() {
        const Scratch root;
        root.write("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/pod/a:b\n0::/\n");
        root.write("proc/self/mountinfo",
                   "39 36 0:35 /pod/a:b /sys/fs/cgroup/cpu ro - cgroup cgroup rw,cpu,cpuacct\n"
                   "40 36 0:36 /pod/a:b /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n"
                   "41 36 0:36 /pod/other /elsewhere ro - cgroup cgroup rw,memory\n"
                   "46 36 0:42 / /sys/fs/cgroup/unified rw - cgroup2 cgroup2 rw\n");
        root.write("elsewhere/memory.limit_in_bytes", "10\n");
        root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
        QCOMPARE(cgroup_memory(root.path()).limit_bytes, CgroupMemory::unlimited);

        root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "8000\n");
        QCOMPARE(cgroup_memory(root.path()).limit_bytes, 8000);

        root.write("sys/fs/cgroup/memory/memory.usage_in_bytes", "5000\n");
        root.write("sys/fs/cgroup/memory/memory.stat",
                   "inactive_file 1\nhierarchical_memory_limit 6000\ntotal_inactive_file 3000\n");
        QCOMPARE(cgroup_memory(root.path()).limit_bytes, 6000);
        QCOMPARE(cgroup_memory(root.path()).available_bytes, 4000);
    }

    static void without_cgroups_the_machine_is_the_limit() {
        QCOMPARE(cgroup_memory(Scratch().path()).available_bytes, CgroupMemory::unlimited);
        QVERIFY(total_memory_bytes() > 0 && total_memory_bytes() <= cgroup_memory().limit_bytes);
    }
};

EDGEWISE_REGISTER_TEST(CgroupsTest)
#include "cgroups_test.moc"
