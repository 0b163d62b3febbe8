#pragma once

#include "widgets/exports/export_dialog.h"

namespace edgewise::ui {

/// Every recorded value of these runs, as CSV and for TensorBoard.
std::vector<ExportSubject::DataFormat> value_formats(Backend& backend,
                                                     const std::vector<RunRecord>& runs);

/// Predictions, embeddings, weights and the module that loads them.
std::vector<ExportSubject::DataFormat> model_formats(Backend& backend, const RunRecord& run);

/// For ExportSubject: the `edgewise plot` command that draws this.
ExportSubject::PlotCommand plot_command_of(const Backend& backend, const FigureRequest& request);

/// For a DataFormat: a command made of these words, followed by the file.
ExportSubject::Command command_ending_in_file(const Backend& backend,
                                              const std::vector<std::string>& words);

}  // namespace edgewise::ui
