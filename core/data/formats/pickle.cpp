#include "core/data/formats/pickle.h"

#include <unordered_map>

#include "core/base/error.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

using PickleKind = PickleValue::Kind;

// Names and numbers as in Python's pickletools.
// clang-format off
enum class Opcode : unsigned char {
    Proto = 0x80, Frame = 0x95, Stop = '.', Mark = '(',
    None = 'N', NewTrue = 0x88, NewFalse = 0x89,
    BinInt = 'J', BinInt1 = 'K', BinInt2 = 'M', Long1 = 0x8A, BinFloat = 'G',
    BinString = 'T', ShortBinString = 'U', BinBytes = 'B', ShortBinBytes = 'C', BinBytes8 = 0x8E,
    ByteArray8 = 0x96, BinUnicode = 'X', ShortBinUnicode = 0x8C,
    EmptyTuple = ')', Tuple = 't', Tuple1 = 0x85, Tuple2 = 0x86, Tuple3 = 0x87,
    EmptyList = ']', Append = 'a', Appends = 'e', EmptyDict = '}', SetItem = 's', SetItems = 'u',
    BinPut = 'q', LongBinPut = 'r', Memoize = 0x94, BinGet = 'h', LongBinGet = 'j',
    Global = 'c', StackGlobal = 0x93, Reduce = 'R', NewObj = 0x81, Build = 'b',
    BinPersId = 'Q', EmptySet = 0x8F, AddItems = 0x90,
};
// clang-format on

bool is_supported_class(std::string_view module, std::string_view name) {
    const auto package = module.substr(0, module.find('.'));
    if (package == "numpy") {
        return is_one_of(name, {"_reconstruct", "_frombuffer", "ndarray", "dtype", "scalar"});
    }
    if (package == "scipy")
        return is_one_of(name, {"csr_matrix", "csr_array", "csc_matrix", "csc_array"});
    if (package == "torch") {
        return name.ends_with("Storage") ||
               is_one_of(name, {"_rebuild_tensor_v2", "_rebuild_parameter",
                                "_rebuild_sparse_tensor", "_get_layout", "Size"});
    }
    if (package == "torch_geometric")
        return is_one_of(name, {"Data", "GlobalStorage", "DataTensorAttr", "DataEdgeAttr"});
    if (package == "collections") return is_one_of(name, {"defaultdict", "OrderedDict"});
    if (package == "_codecs") return name == "encode";
    return is_one_of(package, {"__builtin__", "builtins"}) &&
           is_one_of(name, {"dict", "list", "set"});
}

/// A memory budget for unpickling. Each opcode makes at most one value, so a pickle can exceed the
/// budget only by copying values repeatedly.
double most_pickle_bytes(std::size_t size) {
    return 2.0 * sizeof(PickleValue) * double(size + 4096);
}

/// Pickle's stack machine, building values where Python would call code.
class Unpickler {
public:
    Unpickler(std::string_view bytes, const std::string& name, std::deque<PickleValue>& values)
        : rest_(bytes), name_(name), values_(values), budget_(most_pickle_bytes(bytes.size())) {}

    const PickleValue* run() {
        if (!rest_.starts_with(static_cast<char>(Opcode::Proto))) {
            throw InputError(tr("%1 is not a pickle of protocol 2 or later.", name_));
        }
        for (auto code = Opcode(number(1)); code != Opcode::Stop; code = Opcode(number(1))) {
            execute(code);
        }
        return &pop();
    }

private:
    void execute(Opcode code) {
        // clang-format off
        switch (code) {
            case Opcode::Proto: take(1); break;
            case Opcode::Frame: take(8); break;
            case Opcode::Mark: marks_.push_back(stack_.size()); break;
            case Opcode::None: push(PickleKind::None); break;
            case Opcode::NewTrue: push_integer(1); break;
            case Opcode::NewFalse: push_integer(0); break;
            case Opcode::BinInt: push_integer(signed_number(4)); break;
            case Opcode::BinInt1: push_integer(std::int64_t(number(1))); break;
            case Opcode::BinInt2: push_integer(std::int64_t(number(2))); break;
            case Opcode::Long1: push_integer(signed_number(number(1))); break;
            case Opcode::BinFloat: take(8); push(PickleKind::Real); break;
            case Opcode::BinPersId: top(); break;  // a storage stays the tuple that describes it
            case Opcode::ShortBinString:
            case Opcode::ShortBinBytes:
            case Opcode::ShortBinUnicode: push_text(1); break;
            case Opcode::BinString:
            case Opcode::BinBytes:
            case Opcode::BinUnicode: push_text(4); break;
            case Opcode::BinBytes8:
            case Opcode::ByteArray8: push_text(8); break;
            case Opcode::EmptyTuple:
            case Opcode::EmptySet:
            case Opcode::EmptyList: push(PickleKind::Sequence); break;
            case Opcode::EmptyDict: push(PickleKind::Dictionary); break;
            case Opcode::Tuple: push_tuple(since_mark()); break;
            case Opcode::Tuple1: push_tuple(1); break;
            case Opcode::Tuple2: push_tuple(2); break;
            case Opcode::Tuple3: push_tuple(3); break;
            case Opcode::Append: extend(PickleKind::Sequence, 1); break;
            case Opcode::AddItems:
            case Opcode::Appends: extend(PickleKind::Sequence, since_mark()); break;
            case Opcode::SetItem: extend(PickleKind::Dictionary, 2); break;
            case Opcode::SetItems: extend(PickleKind::Dictionary, since_mark()); break;
            case Opcode::BinPut: remember(number(1)); break;
            case Opcode::LongBinPut: remember(number(4)); break;
            case Opcode::Memoize: remember(memo_.size()); break;
            case Opcode::BinGet: recall(number(1)); break;
            case Opcode::LongBinGet: recall(number(4)); break;
            case Opcode::Global: push_class_from_lines(); break;
            case Opcode::StackGlobal: push_class_from_stack(); break;
            case Opcode::Reduce:
            case Opcode::NewObj: construct(); break;
            case Opcode::Build: set_state(); break;
            default:
                throw InputError(tr("%1 uses the unsupported pickle opcode %2.", name_, int(code)));
        }
        // clang-format on
    }

    void require(bool condition) const {
        if (!condition) throw InputError(tr("%1 is damaged or cut short.", name_));
    }

    std::string_view take(std::size_t size) {
        require(size <= rest_.size());
        const auto taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::string_view take_line() {
        const auto line = take(rest_.find('\n'));
        take(1);
        return line;
    }

    std::uint64_t number(std::size_t size) {
        require(size <= 8);
        std::uint64_t value = 0;
        take(size).copy(reinterpret_cast<char*>(&value), size);
        return value;
    }

    std::int64_t signed_number(std::size_t size) {
        const std::uint64_t value = number(size);
        const std::uint64_t sign = size == 0 ? 0 : std::uint64_t{1} << (8 * size - 1);
        return static_cast<std::int64_t>((value ^ sign) - sign);
    }

    void spend(std::size_t bytes) {
        spent_ += double(bytes);
        if (spent_ > budget_)
            throw InputError(tr("%1 builds far more than its size can hold.", name_));
        limits::require_memory(spent_, name_);
    }

    PickleValue& push(PickleKind kind) {
        spend(sizeof(PickleValue));
        stack_.push_back(&values_.emplace_back());
        stack_.back()->kind = kind;
        return *stack_.back();
    }
    void push_integer(std::int64_t value) { push(PickleKind::Integer).integer = value; }
    void push_text(std::size_t size_bytes) {
        push(PickleKind::Text).text = take(number(size_bytes));
    }
    void push_tuple(std::size_t size) {
        auto items = pop_items(size);
        push(PickleKind::Sequence).items = std::move(items);
    }

    PickleValue& top() {
        require(!stack_.empty());
        return *stack_.back();
    }
    PickleValue& pop() {
        auto& value = top();
        stack_.pop_back();
        return value;
    }
    std::vector<const PickleValue*> pop_items(std::size_t count) {
        require(count <= stack_.size());
        std::vector<const PickleValue*> items(stack_.end() - std::ptrdiff_t(count), stack_.end());
        stack_.resize(stack_.size() - count);
        return items;
    }
    std::size_t since_mark() {
        require(!marks_.empty() && marks_.back() <= stack_.size());
        const auto count = stack_.size() - marks_.back();
        marks_.pop_back();
        return count;
    }

    void extend(PickleKind kind, std::size_t count) {
        const auto items = pop_items(count);
        require(top().kind == kind && (kind == PickleKind::Sequence || count % 2 == 0));
        top().items.insert(top().items.end(), items.begin(), items.end());
    }

    void remember(std::uint64_t key) { memo_[key] = &top(); }
    void recall(std::uint64_t key) {
        require(memo_.contains(key));
        stack_.push_back(memo_[key]);
    }

    void push_class(std::string_view module, std::string_view name) {
        if (!is_supported_class(module, name)) {
            throw InputError(tr("%1 holds the unsupported Python class %2.%3.", name_,
                                excerpt(module), excerpt(name)));
        }
        spend(name.size());
        push(PickleKind::Class).text = name;
    }
    void push_class_from_lines() {
        const auto module = take_line();
        push_class(module, take_line());
    }
    void push_class_from_stack() {
        const auto& name = pop();
        push_class(pop().text, name.text);
    }

    void construct() {
        const auto& arguments = pop();
        const auto& type = pop();
        require(type.kind == PickleKind::Class);
        if (is_one_of(type.text, {"defaultdict", "OrderedDict"})) {
            push(PickleKind::Dictionary);
        } else if (type.text == "encode") {
            // Python 3 writes bytes as Latin-1 text under protocol 2.
            require(!arguments.items.empty());
            spend(arguments.items[0]->text.size());
            const auto points = code_points(arguments.items[0]->text);
            push(PickleKind::Text).text.assign(points.begin(), points.end());
        } else {
            spend(type.text.size() + sizeof(void*) * arguments.items.size());
            push(PickleKind::Object).text = type.text;
            top().items = arguments.items;
        }
    }

    void set_state() {
        const auto& state = pop();
        top().state = &state;
    }

    std::string_view rest_;
    const std::string& name_;
    std::deque<PickleValue>& values_;
    double budget_;
    double spent_ = 0;
    std::vector<PickleValue*> stack_;
    std::vector<std::size_t> marks_;
    std::unordered_map<std::uint64_t, PickleValue*> memo_;
};

}  // namespace

Pickle::Pickle(std::string_view bytes, std::string name) : name_(std::move(name)) {
    root_ = Unpickler(bytes, name_, values_).run();
}

void Pickle::reject(const std::string& expected) const {
    throw InputError(tr("%1 does not hold %2.", name_, expected));
}

const PickleValue& Pickle::item(const PickleValue* sequence, std::size_t index) const {
    if (sequence == nullptr || index >= sequence->items.size()) reject(tr("a NumPy array"));
    return *sequence->items[index];
}

std::int64_t Pickle::integer(const PickleValue& value) const {
    if (value.kind != PickleKind::Integer) reject(tr("whole numbers"));
    return value.integer;
}

std::vector<std::int64_t> Pickle::integers(const PickleValue& sequence) const {
    if (sequence.kind != PickleKind::Sequence) reject(tr("lists of whole numbers"));
    std::vector<std::int64_t> numbers;
    numbers.reserve(sequence.items.size());
    for (const auto* element : sequence.items) numbers.push_back(integer(*element));
    return numbers;
}

std::vector<std::string> Pickle::names(const std::vector<const PickleValue*>& values) const {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const auto* value : values) {
        if (value->text.size() > limits::name_bytes)
            reject(tr("names of at most %1 bytes", grouped(limits::name_bytes)));
        texts.push_back(value->kind == PickleKind::Text ? value->text : to_text(integer(*value)));
    }
    return texts;
}

const PickleValue& Pickle::attribute(const PickleValue& object, std::string_view key) const {
    for (std::size_t i = 0; object.state != nullptr && i + 1 < object.state->items.size(); i += 2) {
        if (object.state->items[i]->text == key) return *object.state->items[i + 1];
    }
    reject(tr("an object with the attribute '%1'", key));
}

Array Pickle::array(const PickleValue& value) const {
    const auto type_string = [&](const PickleValue& type) {
        return item(type.state, 1).text + item(&type, 0).text;
    };
    if (value.text == "_frombuffer") {  // (bytes, type, shape, order)
        return {
            name_,
            {type_string(item(&value, 1)), integers(item(&value, 2)), item(&value, 3).text == "F"},
            item(&value, 0).text};
    }
    const auto* state = value.state;  // (version, shape, type, column-major, bytes)
    return {name_,
            {type_string(item(state, 2)), integers(item(state, 1)), item(state, 3).integer != 0},
            item(state, 4).text};
}

const std::vector<const PickleValue*>& Pickle::elements_of_object_array(
    const PickleValue& value) const {
    const auto& elements = item(value.state, 4);
    if (elements.items.empty()) reject(tr("an array of Python objects"));
    return elements.items;
}

}  // namespace edgewise
