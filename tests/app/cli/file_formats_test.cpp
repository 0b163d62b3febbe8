#include "tests/support/python.h"

using namespace edgewise;
using namespace edgewise::test;

class FileFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void parquet_and_arrow_give_what_csv_gives() {
        const Scratch scratch;
        VERIFY_PYTHON("columnar_files.py", scratch.path());
    }

    static void graphml_gexf_and_gml_agree_with_networkx() {
        const Scratch scratch;
        VERIFY_PYTHON("graph_documents.py", scratch.path());
    }

    static void public_files_are_read_as_pyarrow_and_networkx_read_them() {
        const auto data = public_data_folder();
        if (!exists(data / "formats")) QSKIP("The public files are not here.");
        const Scratch scratch;
        VERIFY_PYTHON("columnar_files.py", scratch.path(), data / "formats/parquet");
        VERIFY_PYTHON("graph_documents.py", scratch.path(), data);
    }

    static void a_memory_limit_holds_and_changes_no_result() {
        const Scratch scratch;
        VERIFY_PYTHON("small_memory.py", scratch.path());
    }
};

EDGEWISE_REGISTER_TEST(FileFormatsTest)
#include "file_formats_test.moc"
