#include "core/data/formats/hdf5_arrays.h"

#include <hdf5.h>

#include <mutex>

#include "core/base/shared_library.h"
#include "core/data/formats/limits.h"

namespace edgewise {
namespace {

struct Hdf5Library {
    Hdf5Library() {
        const SharedLibrary library(EDGEWISE_HDF5_LIBRARY, [](const std::string& reason) {
            return Error(tr("Reading HDF5 files needs its library: %1.", reason),
                         tr("Install it; on Debian and Ubuntu, libhdf5-dev brings it."));
        });
        library.find(make_properties, "H5Pcreate");
        library.find(file_access, "H5P_CLS_FILE_ACCESS_ID_g");
        library.find(use_stdio, "H5Pset_fapl_stdio");
        library.find(open_file, "H5Fopen");
        library.find(open_dataset, "H5Dopen2");
        library.find(space_of, "H5Dget_space");
        library.find(properties_of, "H5Dget_create_plist");
        library.find(count_external_files, "H5Pget_external_count");
        library.find(shape_of, "H5Sget_simple_extent_dims");
        library.find(read, "H5Dread");
        library.find(release, "H5Idec_ref");
        library.find(native_float, "H5T_NATIVE_FLOAT_g");
        library.find(report_errors, "H5Eset_auto2");
    }

    decltype(&H5Pcreate) make_properties = nullptr;
    decltype(&H5Pset_fapl_stdio) use_stdio = nullptr;
    decltype(&H5Fopen) open_file = nullptr;
    decltype(&H5Dopen2) open_dataset = nullptr;
    decltype(&H5Dget_space) space_of = nullptr;
    decltype(&H5Dget_create_plist) properties_of = nullptr;
    decltype(&H5Pget_external_count) count_external_files = nullptr;
    decltype(&H5Sget_simple_extent_dims) shape_of = nullptr;
    decltype(&H5Dread) read = nullptr;
    decltype(&H5Idec_ref) release = nullptr;
    decltype(&H5Eset_auto2) report_errors = nullptr;
    /// HDF5 initialises these on the first call to any of its functions.
    const hid_t* file_access = nullptr;
    const hid_t* native_float = nullptr;
};

const Hdf5Library& hdf5_library() {
    static const Hdf5Library library;
    return library;
}

/// Owns an HDF5 identifier, which is negative if the call that returned it failed.
struct Hdf5Handle {
    explicit Hdf5Handle(hid_t opened) : id(opened), release(hdf5_library().release) {}
    Hdf5Handle(const Hdf5Handle&) = delete;
    Hdf5Handle& operator=(const Hdf5Handle&) = delete;
    ~Hdf5Handle() {
        if (id >= 0) release(id);
    }

    hid_t id;
    decltype(Hdf5Library::release) release;
};

OpenedArray read_hdf5_dataset(hid_t dataset, const std::string& name, std::int64_t most_bytes) {
    const auto& hdf5 = hdf5_library();
    const auto unreadable = [&] {
        return InputError(tr("%1 is damaged, or is not an array of numbers in this file.", name));
    };
    std::array<hsize_t, H5S_MAX_RANK> sizes{};
    const int rank = hdf5.shape_of(Hdf5Handle(hdf5.space_of(dataset)).id, sizes.data(), nullptr);
    if (rank <= 0 || hdf5.count_external_files(Hdf5Handle(hdf5.properties_of(dataset)).id) != 0)
        throw unreadable();
    const ArrayLayout layout{"<f4", Shape(sizes.begin(), sizes.begin() + rank)};
    if (layout.bytes() < 0 || layout.bytes() > most_bytes) throw unpacks_too_far(name, most_bytes);
    limits::require_memory(double(layout.bytes()), name);
    std::string bytes(layout.bytes(), '\0');
    if (hdf5.read(dataset, *hdf5.native_float, H5S_ALL, H5S_ALL, H5P_DEFAULT, bytes.data()) < 0)
        throw unreadable();
    return array_in_memory(layout, std::move(bytes));
}

}  // namespace

ArraySet read_hdf5(const InputFile& file, std::initializer_list<const char*> paths,
                   const Progress& progress) {
    const auto descriptor = file.open_seekable(progress);
    // Most builds of HDF5 are not thread-safe.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const auto& hdf5 = hdf5_library();
    hdf5.report_errors(H5E_DEFAULT, nullptr, nullptr);
    constexpr unsigned read_only = 0;  // H5F_ACC_RDONLY would call into the library
    const auto by_descriptor = descriptor.path();
    // The default driver resolves the file's name, and a temporary file has none.
    const Hdf5Handle access(hdf5.make_properties(*hdf5.file_access));
    hdf5.use_stdio(access.id);
    const Hdf5Handle opened(hdf5.open_file(by_descriptor.c_str(), read_only, access.id));
    if (opened.id < 0)
        throw InputError(tr("%1 is not an HDF5 file, or is cut short.", file.path()));

    ArraySet arrays(file.path());
    for (const char* path : paths) {
        progress.update(tr("Reading %1", path));
        const Hdf5Handle dataset(hdf5.open_dataset(opened.id, path, H5P_DEFAULT));
        if (dataset.id < 0) continue;
        const auto name = tr("'%1' in %2", path, file.path());
        arrays.add(path, name,
                   [array = read_hdf5_dataset(dataset.id, name, file.most_unpacked_bytes())] {
                       return array;
                   });
    }
    return arrays;
}

}  // namespace edgewise
