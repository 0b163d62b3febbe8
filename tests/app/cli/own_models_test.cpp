#include "tests/support/python.h"

using namespace edgewise;
using namespace edgewise::test;

class OwnModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_file_trains_in_grids_and_searches_and_is_stored() {
        const Scratch scratch;
        VERIFY_PYTHON("own_models.py", scratch.path(), "commands");
    }

    static void a_class_trains_as_in_pytorch_on_every_task() {
        const Scratch scratch;
        VERIFY_PYTHON("own_models.py", scratch.path(), "classes");
    }
};

EDGEWISE_REGISTER_TEST(OwnModelsTest)
#include "own_models_test.moc"
