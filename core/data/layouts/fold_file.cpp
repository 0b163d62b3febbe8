#include "core/data/layouts/fold_file.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

InputError not_folds(const InputFile& file) {
    return InputError(tr("%1 is not a list of folds.", file.path()),
                      tr("Each fold needs lists of graph numbers named train, valid and test."));
}

void mark_parts(const Json& fold, std::span<RoleBits> split, const InputFile& file) {
    if (!fold.is_object()) throw not_folds(file);
    for (const auto& [key, graphs] : fold.items()) {
        const auto role = role_named(key);
        if (!role) continue;
        if (!graphs.is_array()) throw not_folds(file);
        for (const auto& graph : graphs) {
            if (!graph.is_primitive()) throw not_folds(file);
            const auto text = graph.is_string() ? graph.get<std::string>() : graph.dump();
            const auto number = parse_integer(id_key(text)).value_or(-1);
            if (number < 0 || number >= std::ssize(split)) {
                throw InputError(tr("%1 names graph %2, but its graphs must run from 0 to %3.",
                                    file.path(), excerpt(text), split.size() - 1));
            }
            split[number] |= bit_of(*role);
        }
    }
}

}  // namespace

bool is_fold_file(const InputFile& file) {
    const auto stem = file.stem();
    return file.extension() == ".json" &&
           (stem.find("split") != std::string::npos || stem.find("fold") != std::string::npos);
}

std::vector<RoleBits> read_fold_file(const InputFile& file, std::int64_t graphs) {
    Json folds;
    try {
        folds = Json::parse(recode_to_utf8(file.read_all()));
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", file.path(), error.what()));
    }
    if (!folds.is_array()) throw not_folds(file);
    limits::require_memory(double(folds.size()) * double(graphs), file.path());
    std::vector<RoleBits> splits(folds.size() * graphs);
    for (std::size_t at = 0; at < folds.size(); ++at) {
        const auto split = std::span(splits).subspan(at * graphs, graphs);
        mark_parts(folds[at], split, file);
        const auto inner = folds[at].find("model_selection");
        if (inner != folds[at].end() && !inner->empty()) mark_parts(inner->front(), split, file);
        if (std::ranges::count(split, bit_of(Role::Train)) == 0) throw not_folds(file);
    }
    return splits;
}

}  // namespace edgewise
