#include "core/data/formats/pt_reader.h"

#include <algorithm>
#include <cstring>

#include "core/data/formats/limits.h"
#include "core/data/formats/npy.h"
#include "core/data/formats/pickle.h"

namespace edgewise {
namespace {

/// Where a tensor's elements lie in one of the archive's storages.
struct TensorView {
    ZipArchive::Member storage;
    ArrayLayout layout;
    std::int64_t offset = 0;
    Shape strides;

    bool has_strides_of(bool column_major) const {
        std::int64_t expected = 1;
        for (std::size_t i = 0; i < strides.size(); ++i) {
            const auto axis = column_major ? i : strides.size() - 1 - i;
            if (layout.shape[axis] > 1 && strides[axis] != expected) return false;
            expected *= layout.shape[axis];
        }
        return true;
    }

    /// How many elements the storage must have to hold this view. A double avoids overflow.
    double reach() const {
        auto last = double(offset);
        for (std::size_t axis = 0; axis < strides.size(); ++axis)
            last += double(layout.shape[axis] - 1) * double(strides[axis]);
        return layout.count() == 0 ? 0 : last + 1;
    }

    TensorView row(std::int64_t index) const {
        return {
            storage, {layout.type, {layout.shape[1]}}, offset + index * strides[0], {strides[1]}};
    }
};

std::string element_type_of(std::string_view storage_class) {
    static const std::map<std::string_view, const char*> types = {
        {"FloatStorage", "<f4"}, {"DoubleStorage", "<f8"},
        {"HalfStorage", "<f2"},  {"LongStorage", "<i8"},
        {"IntStorage", "<i4"},   {"ShortStorage", "<i2"},
        {"CharStorage", "|i1"},  {"ByteStorage", "|u1"},
        {"BoolStorage", "|b1"},  {"BFloat16Storage", bfloat16_type}};
    const auto found = types.find(storage_class);
    return found == types.end() ? "" : found->second;
}

/// Reads a non-contiguous tensor, such as a slice or a broadcast.
Array::ByteSource gathered(const TensorView& view, std::string storage) {
    return [view, held = std::make_shared<std::string>(std::move(storage)), next = std::int64_t{0}](
               char* buffer, std::size_t size) mutable {
        const auto item = static_cast<std::size_t>(view.layout.item_bytes());
        for (std::size_t done = 0; done < size; done += item) {
            auto rest = next++;
            std::int64_t at = 0;
            for (auto axis = view.strides.size(); axis-- > 0; rest /= view.layout.shape[axis])
                at += rest % view.layout.shape[axis] * view.strides[axis];
            held->copy(buffer + done, item, at * item);
        }
    };
}

OpenedArray open_tensor(TensorView view, const Array::ByteSource& source, const std::string& name) {
    const auto item = view.layout.item_bytes();
    const auto bytes = view.layout.bytes();
    if (bytes == 0) return {view.layout, source, 0};
    const auto read = [&](std::int64_t count, bool keep) {
        std::string held;
        while (count > 0) {
            const auto size = std::min(count, Array::chunk_elements);
            const auto at = keep ? held.size() : 0;
            held.resize(at + size);
            source(&held[at], size);
            count -= size;
        }
        return held;
    };
    read(view.offset * item, false);
    if (view.has_strides_of(false)) return {view.layout, source, bytes};
    view.layout.column_major = view.strides.size() == 2 && view.has_strides_of(true);
    if (view.layout.column_major) return {view.layout, source, bytes};
    const auto span = (static_cast<std::int64_t>(view.reach()) - view.offset) * item;
    limits::require_memory(double(span), name);
    return {view.layout, gathered(view, read(span, true)), bytes};
}

class PtReader {
public:
    PtReader(const InputFile& file, const Progress& progress)
        : path_(file.path()),
          stem_(file.stem()),
          progress_(progress),
          archive_(std::make_shared<ZipArchive>(file.open_archive(progress))),
          arrays_(file.path()) {
        // All members lie in one folder, named after the file as it was first saved.
        const auto& members = archive_->members();
        const auto index = std::ranges::find_if(
            members, [](const auto& member) { return member.first.ends_with("/data.pkl"); });
        if (index == members.end())
            throw InputError(tr("%1 was not written by torch.save.", path_));
        folder_ = index->first.substr(0, index->first.rfind('/') + 1);
        if (const auto order = members.find(folder_ + "byteorder");
            order != members.end() && read_member(order->second) == "big") {
            throw InputError(tr("%1 was saved on a big-endian machine.", path_));
        }
        pickle_ = std::make_shared<Pickle>(read_member(index->second), path_);
    }

    ArraySet read() {
        const auto& root = pickle_->root();
        if (root.kind == Kind::Object && root.text.starts_with("_rebuild")) {
            add_value(stem_, root, 0);
        } else {
            add_dictionary(top_dictionary(), "", 0);
        }
        return std::move(arrays_);
    }

private:
    using Kind = PickleValue::Kind;

    std::string read_member(const ZipArchive::Member& member) const {
        return read_to_end(*archive_->open(member, path_), path_);
    }

    const PickleValue& top_dictionary() const {
        const auto* top = &pickle_->root();
        // PyG's InMemoryDataset saves (data, slices, …). `slices` is None if there is one graph.
        if (top->kind == Kind::Sequence && !top->items.empty()) {
            if (top->items.size() > 1 && top->items[1]->kind != Kind::None)
                pickle_->reject(tr("a single graph"));
            top = top->items[0];
        }
        if (top->kind == Kind::Object && top->text == "Data")
            top = &pickle_->attribute(pickle_->attribute(*top, "_store"), "_mapping");
        if (top->kind != Kind::Dictionary) pickle_->reject(tr("a dictionary of tensors"));
        return *top;
    }

    const PickleValue& argument(const PickleValue& value, std::size_t index) const {
        if (index >= value.items.size()) pickle_->reject(tr("a well-formed tensor"));
        return *value.items[index];
    }

    void add_dictionary(const PickleValue& dictionary, const std::string& prefix, int depth) {
        constexpr std::int64_t most_keys = 100'000;
        keys_seen_ += std::ssize(dictionary.items) / 2;
        if (depth > limits::nesting || keys_seen_ > most_keys) {
            throw InputError(tr("%1 has more than %2 keys, or dictionaries more than %3 deep.",
                                path_, grouped(most_keys), limits::nesting));
        }
        for (std::size_t i = 0; i < dictionary.items.size(); i += 2) {
            const auto key = key_text(*dictionary.items[i]);
            if (!key.empty()) add_value(prefix + key, *dictionary.items[i + 1], depth);
        }
    }

    /// Empty unless the key is a string or a PyG edge type, which is a tuple of three strings.
    static std::string key_text(const PickleValue& key) {
        const auto is_name = [](const PickleValue* value) {
            return value->kind == Kind::Text && value->text.size() <= limits::name_bytes;
        };
        if (key.kind != Kind::Sequence) return is_name(&key) ? key.text : "";
        if (key.items.size() != 3 || !std::ranges::all_of(key.items, is_name)) return {};
        return key.items[0]->text + "__" + key.items[1]->text + "__" + key.items[2]->text;
    }

    void add_value(const std::string& key, const PickleValue& value, int depth) {
        if (value.kind == Kind::Dictionary) {
            add_dictionary(value, key + "/", depth + 1);
        } else if (value.kind != Kind::Object) {
            if (value.kind == Kind::Integer || value.kind == Kind::Sequence) add_plain(key, value);
        } else if (value.text == "_rebuild_tensor_v2") {
            add_tensor(key, view_of(value));
        } else if (value.text == "_rebuild_parameter") {
            add_tensor(key, view_of(argument(value, 0)));
        } else if (value.text == "_rebuild_sparse_tensor") {
            add_sparse(key, value);
        } else if (is_one_of(value.text, {"_reconstruct", "_frombuffer"})) {
            arrays_.add(key, name_of(key), [pickle = pickle_, &value] {
                const auto array = std::make_shared<Array>(pickle->array(value));
                return OpenedArray{array->layout(),
                                   [pickle, array](char* buffer, std::size_t size) {
                                       array->read_stored(buffer, size);
                                   },
                                   array->layout().bytes()};
            });
        }
    }

    std::string name_of(const std::string& key) const { return tr("'%1' in %2", key, path_); }

    /// Adds an integer, a list of integers or a list of strings.
    void add_plain(const std::string& key, const PickleValue& value) {
        arrays_.add(key, name_of(key), [pickle = pickle_, &value, name = name_of(key)] {
            if (value.kind == Kind::Integer) return array_of_integers({value.integer}, {});
            if (value.items.empty() || value.items[0]->kind != Kind::Text)
                return array_of_integers(pickle->integers(value), {std::ssize(value.items)});
            TextArray texts(pickle->names(value.items));
            return array_in_memory(texts.layout, std::move(texts.data));
        });
    }

    TensorView view_of(const PickleValue& tensor) const {
        const auto& storage = argument(tensor, 0);  // ("storage", class, key, device, size)
        const auto member = archive_->members().find(folder_ + "data/" + argument(storage, 2).text);
        if (member == archive_->members().end()) pickle_->reject(tr("all of its tensors' data"));
        TensorView view;
        view.storage = member->second;
        view.layout = {element_type_of(argument(storage, 1).text),
                       pickle_->integers(argument(tensor, 2))};
        view.offset = pickle_->integer(argument(tensor, 1));
        view.strides = pickle_->integers(argument(tensor, 3));
        const auto item = view.layout.item_bytes();
        if (item == 0 || view.layout.bytes() < 0 || view.offset < 0 ||
            view.strides.size() != view.layout.shape.size() ||
            std::ssize(view.strides) > limits::nesting ||
            std::ranges::any_of(view.strides, [](auto stride) { return stride < 0; }) ||
            view.reach() * double(item) > std::min(double(view.storage.bytes), 0x1p52)) {
            pickle_->reject(tr("tensors that fit their data"));
        }
        // A broadcast can expand a tiny storage enormously, so it has the same limit as
        // compression.
        const auto most =
            limits::unpacked_bytes_for(std::min<std::int64_t>(view.storage.bytes, 1LL << 52U));
        if (view.layout.bytes() > most) throw unpacks_too_far(path_, most);
        return view;
    }

    void add_tensor(const std::string& key, const TensorView& view) {
        arrays_.add(key, name_of(key),
                    [view, archive = archive_, progress = progress_, key, name = name_of(key)] {
                        auto source =
                            byte_source(archive->open(view.storage, name), name, key, progress);
                        return open_tensor(view, source, name);
                    });
    }

    void add_sparse(const std::string& key, const PickleValue& tensor) {
        const auto& layout = argument(argument(tensor, 0), 0).text;
        const auto& parts = argument(tensor, 1);
        const bool listed = layout == "torch.sparse_coo";
        if (!listed && layout != "torch.sparse_csr") pickle_->reject(tr("a COO or CSR tensor"));
        const auto first = view_of(argument(parts, 0));
        if (listed) {
            if (first.layout.shape.size() != 2 || first.layout.shape[0] != 2)
                pickle_->reject(tr("a sparse tensor of two dimensions"));
            const bool empty = first.layout.count() == 0;
            add_tensor(key + ".row", first.row(0));
            add_tensor(key + ".col", first.row(empty ? 0 : 1));
        } else {
            add_tensor(key + ".indptr", first);
            add_tensor(key + ".indices", view_of(argument(parts, 1)));
        }
        add_tensor(key + ".data", view_of(argument(parts, listed ? 1 : 2)));
        add_plain(key + ".shape", argument(argument(parts, listed ? 2 : 3), 0));
    }

    std::filesystem::path path_;
    std::string stem_;
    const Progress& progress_;
    std::shared_ptr<ZipArchive> archive_;
    std::string folder_;
    std::shared_ptr<Pickle> pickle_;
    ArraySet arrays_;
    std::int64_t keys_seen_ = 0;
};

}  // namespace

ArraySet read_pt(const InputFile& file, const Progress& progress) {
    if (file.peek(1) == "\x80") {
        throw InputError(
            tr("%1 is a bare pickle, as PyTorch wrote before version 1.6.", file.path()),
            tr("Load it and save it again with a newer PyTorch."));
    }
    return PtReader(file, progress).read();
}

}  // namespace edgewise
