#include "core/workspace/position.h"

#include "core/base/json.h"

namespace edgewise {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, steps, epochs, last_evaluated_epoch, epoch_loss_sum,
                                   epoch_targets, epoch_seconds)

namespace {

constexpr int checkpoint_format = 1;
constexpr const char* position_key = "position";

}  // namespace

void add_position(NpzWriter& checkpoint, const Position& position) {
    Json json = position;
    json.update({{"format", checkpoint_format},
                 {"best_epoch", position.best.epoch},
                 {"best_valid", position.best.valid},
                 {"best_test", position.best.test}});
    checkpoint.add_texts(position_key, std::array{json_text(json)});
}

Position read_position(const NpzReader& checkpoint) {
    try {
        const auto json = Json::parse(join(checkpoint.array(position_key).read_texts()));
        if (json.at("format").get<int>() > checkpoint_format) {
            throw NewerCheckpoint(tr("%1 was written by a newer Edgewise.", checkpoint.path()));
        }
        auto position = json.get<Position>();
        json.at("best_epoch").get_to(position.best.epoch);
        json.at("best_valid").get_to(position.best.valid);
        json.at("best_test").get_to(position.best.test);
        return position;
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", checkpoint.name_of(position_key), error.what()));
    }
}

}  // namespace edgewise
