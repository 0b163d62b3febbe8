#include "app/cli/console.h"
#include "app/cli/context.h"
#include "core/runs/launch/parity.h"

namespace edgewise::cli {
namespace {

/// Prints the cases of one fixture and data type, with a column for each strategy.
void print_side_by_side(std::span<const ParityCase> cases) {
    const auto& first = cases.front();
    const int decimals = first.type == "float64" ? 10 : 7;
    std::vector<Row> rows{{tr("%1, %2", first.fixture, first.type), "expected"}};
    for (const auto& each : cases) rows[0].push_back(each.strategy);
    for (std::size_t step = 0; step < first.expected.size(); ++step) {
        auto& row =
            rows.emplace_back(Row{tr("epoch %1", step + 1), fixed(first.expected[step], decimals)});
        for (const auto& each : cases)
            row.push_back(fixed(each.losses.at(step).value_or(NAN), decimals));
    }
    auto& verdicts = rows.emplace_back(Row{"", ""});
    for (const auto& each : cases)
        verdicts.push_back(each.faults.empty() ? tr("passed") : tr("FAILED"));
    print_table(rows);
    for (const auto& each : cases) {
        for (const auto& fault : each.faults) print_result(each.strategy + ": " + fault);
    }
    print_result("");
}

void verify_parity(Context& context, const std::int64_t& ranks) {
    const auto cases = run_parity_check(ranks, console_progress());
    const bool passed =
        std::ranges::all_of(cases, [](const auto& each) { return each.faults.empty(); });
    if (!passed) context.exit_status = WorkFailed;
    context.report({{"passed", passed}, {"ranks", ranks}, {"cases", cases}}, [&] {
        for (std::size_t first = 0; first < cases.size(); first += parity_strategies.size())
            print_side_by_side(std::span(cases).subspan(first, parity_strategies.size()));
        print_result(passed ? tr("All %1 cases agree, on %2 ranks.", cases.size(), ranks)
                            : tr("Parity FAILED."));
    });
}

}  // namespace

void add_verify_commands(CLI::App& app, Context& context) {
    auto& verify =
        context.add_group(app, "verify", "Check this installation against known answers.");
    auto [command, ranks] = context.add_command(
        verify, "parity",
        "Train a classifier on the whole graph and partitioned over ranks, and compare the losses.",
        verify_parity);
    command.add_option("--ranks", ranks, "How many processes.")
        ->default_val(2)
        ->check(CLI::Range(1, 32));
}

}  // namespace edgewise::cli
