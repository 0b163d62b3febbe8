#pragma once

#include <map>

#include "core/lab/benchmarks/comparison.h"
#include "core/lab/benchmarks/studies.h"

namespace edgewise {

enum class CsvForm : std::uint8_t {
    WithHeaders,
    /// The format of the paper's artifact, which cannot represent a case that was not timed.
    Headerless,
};

/// A study's CSV files, by name.
std::map<std::string, std::string> study_csv_files(const Study& study,
                                                   std::span<const ComparedResult> results,
                                                   CsvForm form);

}  // namespace edgewise
