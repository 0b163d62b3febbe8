#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "core/data/formats/graph_document.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"

// GML is a list of keys and values, where a value is a number, a quoted text or a list in brackets:
// graph [ node [ id 0 label "ann" ] edge [ source 0 target 0 ] ]
namespace edgewise {
namespace {

/// GML writes "&amp;" and "&#233;" as XML does.
std::string without_entities(std::string_view text) {
    if (text.find('&') == std::string_view::npos) return to_text(text);
    pugi::xml_document holder;
    holder.load_string(("<a b=\"" + to_text(text) + "\"/>").c_str(), pugi::parse_escapes);
    return holder.first_child().first_attribute().value();
}

struct GmlValue {
    std::string key;
    std::string text;
    bool is_quoted = false;
};

class GmlReader {
public:
    GmlReader(std::string_view text, GraphDocument& document, const Progress& progress)
        : rest_(text), size_(text.size()), document_(document), progress_(progress) {}

    void read() {
        int graphs = 0;
        std::vector<GmlValue> unused;
        for (auto key = next_word(); !key.empty(); key = next_word()) {
            if (key != "graph") {
                read_value(to_text(key), 0, unused);
                continue;
            }
            if (++graphs > 1)
                throw error(tr("the file has %1 graphs, not one.", graphs),
                            tr("Save each graph in a file of its own."));
            read_graph();
        }
        if (graphs == 0) throw error(tr("the file has %1 graphs, not one.", 0));
        use_labels_as_ids();
    }

private:
    InputError error(const std::string& fault, const std::string& remedy = {}) const {
        return document_.nodes->error_at(line_, fault, remedy);
    }

    std::string_view take(std::size_t bytes) {
        const auto taken = rest_.substr(0, bytes);
        rest_.remove_prefix(taken.size());
        line_ += std::ranges::count(taken, '\n');
        return taken;
    }

    /// A bracket, a text with its quotation marks, or a bare word. Empty at the end.
    std::string_view next_word() {
        constexpr std::string_view blanks = " \t\r\n";
        for (take(rest_.find_first_not_of(blanks)); rest_.starts_with('#');
             take(rest_.find_first_not_of(blanks)))
            take(rest_.find_first_of("\r\n"));
        if (!rest_.starts_with('"'))
            return take(std::max<std::size_t>(rest_.find_first_of(" \t\r\n[]\""), 1));
        const auto end = rest_.find('"', 1);
        if (end == std::string_view::npos) throw error(tr("a quotation mark is never closed."));
        return take(end + 1);
    }

    /// Empty at the end of a list.
    std::string_view next_key() {
        const auto key = next_word();
        if (key.empty())
            throw error(tr("the file ends inside a list."), tr("Copy or download it again."));
        if (key[0] == '[' || key[0] == '"' || key.size() > limits::name_bytes)
            throw error(tr("a key was expected, but there is %1.", excerpt(key)));
        return key == "]" ? "" : key;
    }

    void open_list(std::string_view key) {
        if (next_word() != "[") throw error(tr("'%1' needs a list in brackets.", key));
    }

    /// The values of a nested list get keys such as "home.town".
    void read_value(const std::string& key, int depth, std::vector<GmlValue>& values) {
        const auto word = next_word();
        if (word.empty() || word == "]") throw error(tr("'%1' has no value.", excerpt(key)));
        if (word != "[") {
            const bool is_quoted = word[0] == '"';
            values.push_back(
                {key, is_quoted ? without_entities(word.substr(1, word.size() - 2)) : to_text(word),
                 is_quoted});
            return;
        }
        if (depth == limits::nesting || key.size() > limits::name_bytes)
            throw error(tr("lists are nested more than %1 deep.", limits::nesting));
        for (auto inner = next_key(); !inner.empty(); inner = next_key())
            read_value(key + "." + to_text(inner), depth + 1, values);
    }

    void read_graph() {
        open_list("graph");
        constexpr std::int64_t keys_per_update = 4096;
        std::vector<GmlValue> values;
        for (std::int64_t count = 1;; ++count) {
            const auto key = next_key();
            if (key.empty()) return;
            if (count % keys_per_update == 0)
                progress_.update(tr("Reading %1", document_.nodes->file().name()),
                                 1 - double(rest_.size()) / double(size_));
            values.clear();
            if (key == "node" || key == "edge") {
                read_member(key, values);
                continue;
            }
            read_value(to_text(key), 1, values);
            if (key == "directed" && !values.empty()) document_.is_directed = values[0].text != "0";
        }
    }

    void read_member(std::string_view kind, std::vector<GmlValue>& values) {
        const auto line = line_;
        open_list(kind);
        for (auto key = next_key(); !key.empty(); key = next_key())
            read_value(to_text(key), 2, values);
        const auto take_out = [&](std::string_view key) {
            const auto found = std::ranges::find(values, key, &GmlValue::key);
            auto text = found == values.end() ? "" : found->text;
            if (found != values.end()) values.erase(found);
            return text;
        };
        if (kind == "node") {
            document_.nodes->add_row(line);
            document_.nodes->set(0, take_out("id"));
        } else {
            const auto source = take_out("source");
            document_.add_edge(source, take_out("target"), line);
        }
        set_attributes(values, kind == "node" ? *document_.nodes : *document_.edges);
    }

    /// A key that repeats makes a list. Drawings are left out.
    static void set_attributes(std::span<const GmlValue> values, AttributeTable& table) {
        std::map<std::size_t, std::vector<std::string_view>> items;
        for (const auto& [key, text, is_quoted] : values) {
            if (!key.starts_with("graphics.") && !key.starts_with("LabelGraphics."))
                items[table.column(key, is_quoted ? ColumnType::Text : ColumnType::Untyped)]
                    .push_back(text);
        }
        for (auto& [column, own] : items) {
            // NetworkX marks a list of one item with an extra value.
            const bool is_list = own.size() > 1;
            std::erase(own, "_networkx_list_start");
            const auto text = join(own, {&list_mark, 1});
            table.set(column, is_list ? list_mark + text : text);
        }
    }

    /// NetworkX numbers the nodes when it saves them, and keeps their own IDs as their labels.
    void use_labels_as_ids() {
        auto& nodes = *document_.nodes;
        const auto column = nodes.find("label");
        if (!column) return;
        std::vector<std::string> labels;
        nodes.for_each_value(*column, [&](const std::string& label) { labels.push_back(label); });
        std::set<std::string_view> distinct(labels.begin(), labels.end());
        distinct.erase("");
        std::unordered_map<std::string, std::string_view> label_of;
        if (std::ssize(distinct) != nodes.rows() || nodes.type_of(*column) != ColumnType::Text)
            return;
        nodes.for_each_value(
            0, [&, at = 0](const std::string& id) mutable { label_of[id] = labels[at++]; });
        if (label_of.size() != labels.size()) return;
        const auto relabel = [&](std::string& id) {
            const auto found = label_of.find(id);
            if (found == label_of.end())
                throw InputError(tr("%1 has an edge at the node '%2', which it does not list.",
                                    nodes.file().path(), excerpt(id)));
            id = found->second;
        };
        nodes.for_each_value(0, relabel);
        document_.notes.push_back(tr("The nodes' labels all differ, so they are their IDs."));
        for (const std::size_t end : {0, 1}) document_.edges->for_each_value(end, relabel);
    }

    std::string_view rest_;
    std::size_t size_;
    GraphDocument& document_;
    const Progress& progress_;
    std::int64_t line_ = 1;
};

}  // namespace

void read_gml(std::string_view text, GraphDocument& document, const Progress& progress) {
    GmlReader(text, document, progress).read();
}

}  // namespace edgewise
