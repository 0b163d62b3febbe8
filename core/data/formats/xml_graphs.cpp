#include <algorithm>
#include <pugixml.hpp>

#include "core/data/formats/graph_document.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"

// Reads GraphML and GEXF. pugixml never fetches anything, and expands no entity that a file
// declares.
namespace edgewise {
namespace {

using Element = pugi::xml_node;

/// Without a namespace's prefix.
std::string_view name_of(const Element& element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

std::string_view attribute(const Element& element, const char* name) {
    return element.attribute(name).value();
}

std::vector<Element> children_named(const Element& parent, std::string_view name) {
    std::vector<Element> found;
    std::ranges::copy_if(parent.children(), std::back_inserter(found),
                         [&](const Element& child) { return name_of(child) == name; });
    return found;
}

/// A comment or a CDATA section may cut the text into pieces.
std::string text_in(const Element& element) {
    std::string text;
    for (const auto& child : element.children()) text += child.value();
    return text;
}

/// An attribute as the file declares it.
struct Key {
    std::string name;
    /// In lower case.
    std::string type = {};

    std::size_t column_in(AttributeTable& table) const {
        return table.column(name, type == "string" ? ColumnType::Text : ColumnType::Untyped);
    }

    std::string cell(std::string_view text) const {
        const auto word = lowercase(trimmed(text));
        if (type == "boolean" && is_one_of(word, {"1", "true"})) return "True";
        if (type == "boolean" && is_one_of(word, {"0", "false"})) return "False";
        if (!type.starts_with("list")) return to_text(text);
        std::vector<std::string_view> items;
        split_list(text, items);
        return list_mark + join(items, {&list_mark, 1});
    }
};

using Keys = std::map<std::string, Key, std::less<>>;

/// What the two formats share.
class XmlGraphReader {
public:
    XmlGraphReader(std::string_view text, GraphDocument& document, const Progress& progress)
        : document_(document), text_(text), progress_(progress) {}

    /// It is quick for offsets that ascend.
    std::int64_t line_at(std::ptrdiff_t offset) {
        offset = std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
        const auto [low, high] = std::minmax(offset, counted_to_);
        const auto lines = std::count(text_.begin() + low, text_.begin() + high, '\n');
        line_ += offset < counted_to_ ? -lines : lines;
        counted_to_ = offset;
        return line_;
    }

    InputError error_at(std::ptrdiff_t offset, const std::string& fault,
                        const std::string& remedy = {}) {
        return document_.nodes->error_at(line_at(offset), fault, remedy);
    }

protected:
    Element only_graph(const Element& root) {
        const auto graphs = children_named(root, "graph");
        if (graphs.size() == 1) return graphs[0];
        throw error_at(root.offset_debug(), tr("the file has %1 graphs, not one.", graphs.size()),
                       graphs.empty() ? "" : tr("Save each graph in a file of its own."));
    }

    void add_node(const Element& node, int depth) {
        if (depth > limits::nesting)
            throw error_at(node.offset_debug(),
                           tr("nodes are nested more than %1 deep.", limits::nesting));
        document_.nodes->add_row(reach(node));
        document_.nodes->set(0, attribute(node, "id"));
    }

    void add_edge(const Element& edge) {
        document_.add_edge(attribute(edge, "source"), attribute(edge, "target"), reach(edge));
    }

    static void declare(const Key& key, std::string_view id, const Element& declaration, Keys& keys,
                        AttributeTable& table) {
        keys[to_text(id)] = key;
        for (const auto& usual : children_named(declaration, "default"))
            table.set_default(key.column_in(table), to_text(trimmed(key.cell(text_in(usual)))));
    }

    GraphDocument& document_;
    Keys node_keys_;
    Keys edge_keys_;

private:
    std::int64_t reach(const Element& element) {
        constexpr std::int64_t elements_per_update = 4096;
        if (++elements_ % elements_per_update == 0) {
            progress_.update(tr("Reading %1", document_.nodes->file().name()),
                             double(counted_to_) / double(text_.size()));
        }
        return line_at(element.offset_debug());
    }

    std::string_view text_;
    const Progress& progress_;
    std::ptrdiff_t counted_to_ = 0;
    std::int64_t line_ = 1;
    std::int64_t elements_ = 0;
};

class GraphmlReader : public XmlGraphReader {
public:
    using XmlGraphReader::XmlGraphReader;

    void read(const Element& root) {
        const auto graph = only_graph(root);
        for (const auto& parent : {root, graph}) {
            for (const auto& key : children_named(parent, "key")) read_key(key);
        }
        document_.is_directed = !graph
                                     .find_node([](const Element& each) {
                                         return name_of(each) == "edge" && is_directed(each);
                                     })
                                     .empty();
        read_graph(graph, 0);
    }

private:
    static bool is_directed(const Element& edge) {
        return edge.attribute("directed")
            .as_bool(attribute(edge.parent(), "edgedefault") == "directed");
    }

    /// A key without a name is one whose values are left out.
    void read_key(const Element& declaration) {
        const auto id = attribute(declaration, "id");
        const std::string_view domain = declaration.attribute("for").as_string("all");
        const bool is_drawing = !declaration.attribute("yfiles.type").empty();
        const Key key{declaration.attribute("attr.name").as_string(to_text(id).c_str()),
                      lowercase(attribute(declaration, "attr.type"))};
        node_keys_.try_emplace(to_text(id));
        edge_keys_.try_emplace(to_text(id));
        if (is_drawing) return;
        if (is_one_of(domain, {"node", "all"}))
            declare(key, id, declaration, node_keys_, *document_.nodes);
        if (is_one_of(domain, {"edge", "all"}))
            declare(key, id, declaration, edge_keys_, *document_.edges);
    }

    static void read_data(const Element& owner, Keys& keys, AttributeTable& table) {
        for (const auto& data : children_named(owner, "data")) {
            const std::string id(attribute(data, "key"));
            const auto& key = keys.try_emplace(id, Key{id}).first->second;
            if (!key.name.empty()) {
                table.set(key.column_in(table), key.cell(text_in(data)));
                continue;
            }
            // yEd keeps a node's name among the things that it draws.
            const auto label =
                data.find_node([](const Element& each) { return name_of(each) == "NodeLabel"; });
            if (!label.empty()) table.set(table.column("label"), label.child_value());
        }
    }

    /// The nodes of a nested graph join those of the whole.
    void read_graph(const Element& graph, int depth) {
        for (const auto& child : graph.children()) {
            const auto name = name_of(child);
            if (name == "hyperedge") {
                throw error_at(child.offset_debug(), tr("hyperedges cannot be read."),
                               tr("Make each one a node, with an edge to each of its members."));
            }
            if (name == "edge") {
                add_edge(child);
                read_data(child, edge_keys_, *document_.edges);
                document_.end_edge(is_directed(child));
            }
            if (name != "node") continue;
            add_node(child, depth);
            read_data(child, node_keys_, *document_.nodes);
            for (const auto& nested : children_named(child, "graph")) read_graph(nested, depth + 1);
        }
    }
};

class GexfReader : public XmlGraphReader {
public:
    using XmlGraphReader::XmlGraphReader;

    void read(const Element& root) {
        const auto graph = only_graph(root);
        usual_type_ = graph.attribute("defaultedgetype").value();
        for (const auto& group : children_named(graph, "attributes")) read_keys(group);
        document_.is_directed = !graph
                                     .find_node([&](const Element& each) {
                                         return name_of(each) == "edge" && is_directed(each);
                                     })
                                     .empty();
        read_members(graph, 0);
        if (has_changing_values_)
            document_.notes.push_back(
                tr("Attributes that change with time have the last value that the file lists."));
    }

private:
    bool is_directed(const Element& edge) const {
        return std::string_view(edge.attribute("type").as_string(usual_type_)) == "directed";
    }

    void read_keys(const Element& group) {
        const bool is_for_edges = attribute(group, "class") == "edge";
        for (const auto& declaration : children_named(group, "attribute")) {
            const auto id = attribute(declaration, "id");
            const Key key{id == "weight"
                              ? "weight"
                              : declaration.attribute("title").as_string(to_text(id).c_str()),
                          lowercase(attribute(declaration, "type"))};
            declare(key, id, declaration, is_for_edges ? edge_keys_ : node_keys_,
                    is_for_edges ? *document_.edges : *document_.nodes);
        }
    }

    /// Colours, sizes and positions are left out, since they are often drawn from the classes.
    void read_values(const Element& owner, Keys& keys, AttributeTable& table) {
        for (const char* name : {"label", "weight", "kind", "start", "end", "timestamp"}) {
            if (const auto value = attribute(owner, name); !value.empty())
                table.set(table.column(name), value);
        }
        for (const auto& group : children_named(owner, "attvalues")) {
            std::string previous;
            for (const auto& value : children_named(group, "attvalue")) {
                // Before version 1.1, the key's attribute was "id".
                const std::string id =
                    value.attribute("for").as_string(value.attribute("id").value());
                const auto& key = keys.try_emplace(id, Key{id}).first->second;
                has_changing_values_ = has_changing_values_ || std::exchange(previous, id) == id;
                table.set(key.column_in(table), key.cell(attribute(value, "value")));
            }
        }
    }

    void read_members(const Element& parent, int depth) {
        for (const auto& group : children_named(parent, "nodes")) {
            for (const auto& node : children_named(group, "node")) {
                add_node(node, depth);
                read_values(node, node_keys_, *document_.nodes);
                read_members(node, depth + 1);
            }
        }
        for (const auto& group : children_named(parent, "edges")) {
            for (const auto& edge : children_named(group, "edge")) {
                add_edge(edge);
                read_values(edge, edge_keys_, *document_.edges);
                document_.end_edge(is_directed(edge));
            }
        }
    }

    const char* usual_type_ = "";
    bool has_changing_values_ = false;
};

}  // namespace

void read_graphml_or_gexf(const std::string& text, GraphDocument& document,
                          const Progress& progress) {
    XmlGraphReader file(text, document, progress);
    pugi::xml_document tree;
    const auto parsed = tree.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
    if (!parsed)
        throw file.error_at(parsed.offset,
                            tr("this is not valid XML: %1.", lowercase(parsed.description())));
    for (const auto& part : tree.children()) {
        if (part.type() == pugi::node_doctype &&
            std::string_view(part.value()).find("<!ENTITY") != std::string_view::npos) {
            throw file.error_at(part.offset_debug(),
                                tr("the file declares entities, which are not read."),
                                tr("Write their text in their place."));
        }
    }
    const auto root = tree.document_element();
    if (name_of(root) == "graphml") {
        GraphmlReader(text, document, progress).read(root);
    } else if (name_of(root) == "gexf") {
        GexfReader(text, document, progress).read(root);
    } else {
        throw file.error_at(root.offset_debug(),
                            tr("<%1> is neither GraphML nor GEXF.", excerpt(root.name())));
    }
}

}  // namespace edgewise
