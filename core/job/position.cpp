#include "core/job/position.h"

#include "core/base/json.h"

namespace edgewise {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, steps, epochs, last_evaluated_epoch, epoch_loss_sum,
                                   epoch_targets, epoch_seconds)

namespace {

constexpr int checkpoint_format = 2;
constexpr const char* position_key = "position";

}  // namespace

std::string position_text(const Position& position) {
    Json json = position;
    json.update({{"format", checkpoint_format},
                 {"best_epoch", position.best.epoch},
                 {"best_valid", position.best.valid},
                 {"best_test", position.best.test},
                 {"best_report", position.best.report},
                 {"best_valid_loss", position.best_valid_loss},
                 {"thresholds", position.thresholds.logits}});
    return json_text(json);
}

Position parse_position(std::string_view text) {
    const auto json = Json::parse(text);
    auto position = json.get<Position>();
    json.at("best_epoch").get_to(position.best.epoch);
    json.at("best_valid").get_to(position.best.valid);
    json.at("best_test").get_to(position.best.test);
    if (json.at("format") == 1) return position;
    json.at("best_report").get_to(position.best.report);
    json.at("best_valid_loss").get_to(position.best_valid_loss);
    json.at("thresholds").get_to(position.thresholds.logits);
    return position;
}

void add_position(NpzWriter& checkpoint, const Position& position) {
    checkpoint.add_texts(position_key, std::array{position_text(position)});
}

Position read_position(const NpzReader& checkpoint) {
    try {
        const auto text = join(checkpoint.array(position_key).read_texts());
        if (Json::parse(text).at("format").get<int>() > checkpoint_format)
            throw NewerCheckpoint(tr("%1 was written by a newer Edgewise.", checkpoint.path()));
        return parse_position(text);
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", checkpoint.name_of(position_key), error.what()));
    }
}

}  // namespace edgewise
