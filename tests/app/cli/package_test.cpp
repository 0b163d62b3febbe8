#include "tests/support/python.h"

using namespace edgewise;
using namespace edgewise::test;

class PackageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_notebook_trains_on_frames_and_graphs() {
        const Scratch scratch;
        VERIFY_PYTHON("notebooks.py", scratch.path());
    }

    static void molecules_train_from_their_smiles() {
        const auto table = public_data_folder() / "esol/ESOL_delaney-processed.csv";
        if (!std::filesystem::exists(table)) QSKIP("The public datasets are not here.");
        const Scratch scratch;
        VERIFY_PYTHON("molecules.py", scratch.path(), table);
    }

    static void the_layers_match_pygs() { VERIFY_PYTHON("drop_in_layers.py"); }
    static void the_loader_makes_pygs_batches() { VERIFY_PYTHON("drop_in_loader.py"); }
    static void arrays_outlive_what_made_them() { VERIFY_PYTHON("lifetimes.py"); }
};

EDGEWISE_REGISTER_TEST(PackageTest)
#include "package_test.moc"
