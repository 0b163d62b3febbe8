#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/tuner/search_space.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// As ogbn-papers100M: 7.3 GiB for the graph and its sampler, and 53 GiB of features.
DatasetInfo papers() {
    DatasetInfo info;
    info.name = "papers";
    info.nodes = 111'059'956;
    info.edges = 1'615'685'872;
    info.features = 128;
    info.classes = 172;
    info.splits = {{1'207'179, 125'265, 214'338}};
    info.profile = {false, 128, 100, {{0.5, 0.1}}};
    return info;
}

std::string placed(const Settings& settings, const GpuRoom& room,
                   const DatasetInfo& dataset = papers()) {
    const auto choice = choose_placement(resolve_config(settings, dataset), dataset, room);
    const auto cache = choice.gpu_cache_bytes;
    return choice.placement.name() + (cache > 0 ? " " + readable_bytes(cache) : "");
}

}  // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_copy_comes_before_the_first_stage_off_the_cpu() {
        std::string text;
        for (const auto& placement : all_placements())
            text += placement.name() + ": " + placement.describe_stages() + "\n";
        COMPARE_TEXT(text,
                     "cpu-cpu-cpu: targets ► sample ► fetch\n"
                     "cpu-cpu-cuda: targets ► sample ► fetch ► copy\n"
                     "cpu-pinned-cuda: targets ► sample ► copy ► fetch\n"
                     "pinned-pinned-cuda: targets ► copy ► sample ► fetch\n"
                     "cuda-pinned-cuda: targets ► copy ► sample ► fetch\n"
                     "cuda-cuda-cuda: targets ► copy ► sample ► fetch\n");
    }

    static void auto_keeps_less_on_the_gpu_as_memory_shrinks() {
        const auto room = [](std::int64_t gpu, std::int64_t host) {
            return GpuRoom{{}, gpu * gibibyte, host * gibibyte};
        };
        COMPARE_TEXT(placed({}, room(140, 128)), "cuda-cuda-cuda");
        COMPARE_TEXT(placed({}, room(80, 128)), "cuda-pinned-cuda 18.2 GiB");
        COMPARE_TEXT(placed({{"gpu_cache", "0"}}, room(12, 128)), "pinned-pinned-cuda");
        COMPARE_TEXT(placed({{"sampler", "labor"}, {"gpu_cache", "5GiB"}}, room(140, 128)),
                     "cpu-pinned-cuda 5.0 GiB");
        COMPARE_TEXT(placed({}, room(24, 64)), "cpu-cpu-cuda");
        COMPARE_TEXT(placed({{"feature_cache", "10GiB"}}, room(24, 64)),
                     "cuda-pinned-cuda 4.2 GiB");
        COMPARE_TEXT(placed({}, {"there is no NVIDIA driver"}), "cpu-cpu-cpu");
    }

    static void auto_takes_the_cpu_if_a_step_would_not_fit() {
        const GpuRoom room{{}, 80 * gibibyte, 1000 * gibibyte};
        COMPARE_TEXT(placed({{"sampler", "full"}}, room), "cpu-cpu-cpu");
        COMPARE_TEXT(
            placed({{"precision", "bfloat16"}}, {{}, room.gpu_bytes, room.host_bytes, false}),
            "cpu-cpu-cpu");
    }

    static void rows_that_are_fetched_once_get_no_cache() {
        auto dataset = papers();
        dataset.nodes /= 100;
        dataset.edges /= 100;
        const GpuRoom room{{}, 80 * gibibyte, 128 * gibibyte};
        COMPARE_TEXT(placed({{"sampler", "full"}, {"input_dropout", "0"}}, room, dataset),
                     "cpu-pinned-cuda");
        COMPARE_TEXT(placed({{"sampler", "full"}, {"input_dropout", "0.1"}}, room, dataset),
                     "cpu-pinned-cuda 826 MiB");
    }

    static void auto_leaves_little_work_to_the_cpu() {
        auto small = papers();
        small.nodes = 3000;
        small.edges = 10'000;
        small.splits = {{150, 500, 1000}};
        const auto obstacle = [](const Settings& settings, const DatasetInfo& dataset) {
            return obstacle_of_size(resolve_config(settings, dataset), dataset);
        };
        COMPARE_TEXT(obstacle({}, small), "this run is too small to gain from a GPU");
        COMPARE_TEXT(obstacle({{"hidden", "4096"}, {"layers", "4"}}, small), "");
        COMPARE_TEXT(obstacle({{"placement", "cpu-cpu-cuda"}}, small), "");
        COMPARE_TEXT(obstacle({}, papers()), "");
    }

    static void an_unavailable_mode_is_refused_with_its_reason() {
        const GpuRoom room{{}, 24 * gibibyte, 32 * gibibyte};
        const auto in = [&](const char* mode, Settings settings = {},
                            const DatasetInfo& dataset = papers()) {
            settings["placement"] = mode;
            return placed(settings, room, dataset);
        };
        VERIFY_ERROR(SettingError, "keeps 60.2 GiB on the GPU, which has 24.0 GiB",
                     in("cuda-cuda-cuda"));
        VERIFY_ERROR(SettingError, "would lock 53.0 GiB", in("cpu-pinned-cuda"));
        VERIFY_ERROR(SettingError, "only has the neighbor sampler",
                     in("cuda-pinned-cuda", {{"sampler", "shadow"}}));
        VERIFY_ERROR(SettingError, "leaves the features on disk",
                     in("cuda-cuda-cuda", {{"feature_cache", "1G"}}));
        VERIFY_ERROR(SettingError, "only a part",
                     in("cpu-pinned-cuda", {{"ranks", "2"}, {"partitioner", "metis"}}));
        VERIFY_ERROR(SettingError, "at least 34.1 KiB",
                     in("cpu-cpu-cpu", {{"feature_cache", "1KiB"}}));
        auto sparse = papers();
        sparse.sparse_features = true;
        VERIFY_ERROR(SettingError, "stored sparse", in("cpu-pinned-cuda", {}, sparse));
        VERIFY_ERROR(SettingError, "cannot stay on disk",
                     in("auto", {{"feature_cache", "1G"}}, sparse));
        VERIFY_ERROR(SettingError,
                     "each of 2 ranks needs a GPU of its own, and their machine has 1",
                     placed({{"placement", "cpu-cpu-cuda"}, {"ranks", "2"}},
                            room_in({{{"A10G", gibibyte}}}, 2)));
    }

    static void ranks_that_pin_copies_divide_the_hosts_memory() {
        const auto host_bytes = [](bool pins_in_place) {
            const GpuInfo gpu{"A10G", gibibyte, pins_in_place};
            return room_in({{gpu, gpu}}, 2).host_bytes;
        };
        QCOMPARE(host_bytes(false), host_bytes(true) / 2);
    }

    static void the_tuner_searches_placements_and_caches_where_there_are_any() {
        auto dataset = papers();
        dataset.nodes /= 100;
        dataset.edges /= 100;
        const GpuSurvey two_gpus{{{"A10G", 24 * gibibyte}, {"A10G", 24 * gibibyte}}};
        const auto axes = [&](const Settings& settings, const GpuSurvey& gpus) {
            return resolve_axes({resolve_config(settings, dataset), dataset, 4, gpus}, settings);
        };
        COMPARE_TEXT(axes_text(axes({}, {})),
                     "ranks=1-4 sampler_cores=0-2 trainer_cores=1-4 prefetch=0-1,4");
        COMPARE_TEXT(axes_text(axes({{"placement", "cpu-cpu-cpu"}}, two_gpus)),
                     axes_text(axes({}, {})));
        const auto on_gpus = axes({}, two_gpus);
        COMPARE_TEXT(axes_text(on_gpus),
                     "ranks=1-2 sampler_cores=0-2 trainer_cores=1-2 prefetch=0-1,4 "
                     "placement=cpu-cpu-cuda,cpu-pinned-cuda,"
                     "pinned-pinned-cuda,cuda-pinned-cuda,cuda-cuda-cuda mapping=vertex,edge "
                     "gpu_cache=0,135MiB,542MiB");
        QVERIFY(parse_axes(axes_text(on_gpus)) == on_gpus);
        // Three pinned modes with three sizes each, and two others.
        QCOMPARE(SearchSpace({on_gpus[4], on_gpus[6]}, {}).size(), 11);

        const auto on_disk =
            axes({{"feature_cache", "1GiB"}, {"search", "feature_cache=1GiB,100MB,1024MiB"}}, {});
        COMPARE_TEXT(axes_text(std::span(on_disk).last(2)),
                     "feature_cache=100MB,1GiB cache_policy=sieve,s3-fifo,lru,clock");
    }
};

EDGEWISE_REGISTER_TEST(PlacementTest)
#include "placement_test.moc"
