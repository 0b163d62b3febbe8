#include "core/learning/tasks/prediction_table.h"

#include "core/learning/tasks/tasks.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::string table_text(const std::vector<float>& logits, const ModelSchema& schema,
                       const std::vector<std::string>& nodes, bool with_probabilities) {
    const Thresholds none;
    std::string text;
    const NameColumn ids(nodes);
    write_prediction_table(
        {logits.data(), std::ssize(logits) / schema.outputs(), schema.outputs()},
        {{{"node", ids.type()}}, [&](auto row, TableWriter& table) { table.add(ids[row]); }},
        make_node_classification_task()->prediction_columns({schema, none, with_probabilities}), {},
        {TableFormat::Csv, [&](std::string_view piece) { text += piece; }});
    return text;
}

}  // namespace

class PredictionTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void names_stay_text_and_numbers_stay_numbers() {
        const float ln_3 = std::log(3.0F);
        COMPARE_TEXT(table_text({0, ln_3, 1000, 0, 5, 5, 0, ln_3}, {0, {}, {"-1", "=a,b"}},
                                {"-5", "-5+x", "say \"hi\"", "007"}, false),
                     "node,prediction,confidence\n"
                     "-5,\"'=a,b\",0.75\n"
                     "'-5+x,-1,1\n"
                     "\"say \"\"hi\"\"\",-1,0.5\n"
                     "007,\"'=a,b\",0.75\n");
        COMPARE_TEXT(table_text({ln_3, 1000, -1000, 0}, {0, {}, {"a", "b"}, true}, {}, true),
                     "node,prediction,confidence,p(a),p(b)\n"
                     "0,a|b,0.75,0.75,1\n"
                     "1,,0.5,0,0.5\n");
    }
};

EDGEWISE_REGISTER_TEST(PredictionTableTest)
#include "prediction_table_test.moc"
