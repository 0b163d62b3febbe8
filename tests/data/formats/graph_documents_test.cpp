#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Dataset document(const std::string& name, const std::string& text) {
    const Scratch scratch;
    return imported_path(scratch.write(name, text));
}

std::string repeated(const std::string& text, std::size_t times) {
    return join(std::vector(times, text), "");
}

}  // namespace

class GraphDocumentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void graphml_has_defaults_mixed_directions_and_nested_graphs() {
        const auto dataset =
            document("g.graphml",
                     "<!DOCTYPE graphml SYSTEM 'graphml.dtd'><graphml>\n"
                     "<key id='a' for='node' attr.name='open' "
                     "attr.type='boolean'><default>1</default></key>\n"
                     "<key id='w' for='edge' attr.name='weight' "
                     "attr.type='double'><default>2</default></key>\n"
                     "<key id='n' for='node' attr.name='label'/>\n"
                     "<graph edgedefault='undirected'>\n"
                     "<edge source='x' target='y' directed='true'><data key='w'> 0<!-- c -->.5 "
                     "</data></edge>\n"
                     "<node id='x'><data key='a'>FALSE</data><data key='n'><![CDATA[a<b]]></data>\n"
                     "<graph><node id='y'><data key='n'>&#233;</data></node></graph></node>\n"
                     "<edge source='y' target='z'/></graph></graphml>");
        COMPARE_TEXT(named_edges_text(dataset), "x>y y>z z>y");
        COMPARE_TEXT(join(dataset.graph().weights), "0.5, 2, 2");
        COMPARE_TEXT(features_text(dataset), "0; 1; 1");
        COMPARE_TEXT(join(dataset.display_names()), "a<b, é, ");
        QVERIFY(!dataset.info().undirected &&
                has_note(dataset, "Nodes that only edges mention: 1."));
    }

    static void a_label_that_repeats_is_a_class_and_drawings_are_left_out() {
        std::string nodes;
        for (int at = 0; at < 8; ++at) {
            nodes += substitute(
                "<node id='%1' label='c%2'><viz:color r='%2'/><attvalues><attvalue for='0' "
                "value='[a, t%2]'/></attvalues></node>",
                {to_text(at), to_text(at % 2)});
        }
        const auto dataset = document(
            "g.gexf",
            "<gexf><graph><attributes class='node'><attribute id='0' title='tags' "
            "type='liststring'/></attributes><nodes>" +
                nodes + "</nodes><edges><edge source='0' target='1'/></edges></graph></gexf>");
        COMPARE_TEXT(join(dataset.info().class_names), "c0, c1");
        COMPARE_TEXT(join(dataset.feature_names()), "tags=a, tags=t0, tags=t1");
        QVERIFY(dataset.info().undirected && !dataset.info().edge_facts.has_directions);
    }

    static void gml_has_comments_entities_lists_and_values() {
        const auto dataset = document("g.gml",
                                      "# made by hand\n"
                                      "Creator \"x\" graph [ node [ id 5 label \"a &amp; b\" v 0.5 "
                                      "v 2 graphics [ x 1 ] home [ floor 3 ] ]\n"
                                      "node[id 9 label \"&#233; & [c]\" v 1 v 4]edge [ source 9 "
                                      "target 5 value 2.5 ] directed 1 ]");
        COMPARE_TEXT(named_edges_text(dataset), "é & [c]>a & b");
        COMPARE_TEXT(join(dataset.graph().weights), "2.5");
        COMPARE_TEXT(join(dataset.feature_names()), "v[0], v[1], home.floor");
    }

    static void a_table_beside_a_document_adds_to_it_unless_it_has_edges() {
        const std::string gml = "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ] ]";
        QCOMPARE(
            imported_files({{"g.gml", gml}, {"labels.csv", "id,label\n0,a\n1,b\n"}}).info().classes,
            2);
        const auto tables =
            imported_files({{"g.gml", gml}, {"routes.csv", "source,target\nx,y\n"}});
        QVERIFY(named_edges_text(tables) == "x>y" && has_note(tables, "g.gml was not used."));
        VERIFY_ERROR(InputError, "several graphs",
                     imported_files({{"a.gml", gml}, {"b.gml", gml}}));
    }

    static void no_entity_is_fetched_or_expanded() {
        const Scratch scratch;
        const auto secret = scratch.write("secret.txt", "hidden");
        for (const auto& value :
             {"SYSTEM \"file://" + secret.string() + "\"", std::string("\"aaaa\"")}) {
            VERIFY_ERROR(
                InputError, "declares entities",
                document("g.graphml", "<!DOCTYPE graphml [<!ENTITY e " + value +
                                          ">]><graphml><graph><node id='&e;'/></graph></graphml>"));
        }
    }

    static void damage_and_excess_are_refused_with_their_cause() {
        std::string many;
        for (int at = 0; at < 70'000; ++at) many += "k" + to_text(at) + " 1 ";
        for (const auto& [name, text, cause] : std::vector<std::array<std::string, 3>>{
                 {"g.graphml", "<graphml>\n<graph><node id='a'>", "line 2: this is not valid XML"},
                 {"g.graphml", "<html/>", "neither GraphML nor GEXF"},
                 {"g.graphml", "<graphml><graph/><graph/></graphml>", "has 2 graphs"},
                 {"g.graphml", "<graphml><graph><hyperedge/></graph></graphml>", "hyperedges"},
                 {"g.graphml", "<graphml><graph><node id='a'/>\n<node id='a'/></graph></graphml>",
                  "line 2: the ID 'a'"},
                 {"g.gexf", "<gexf><graph><edges>\n\n<edge source='a'/></edges></graph></gexf>",
                  "line 3: this edge lacks"},
                 {"g.graphml",
                  "<graphml>" + repeated("<graph><node id='a'>", 100'000) +
                      repeated("</node></graph>", 100'000) + "</graphml>",
                  "nested more than 32"},
                 {"g.gml", "graph [ " + repeated("a [ ", 100'000), "nested more than 32"},
                 {"g.gml", "graph [ node [ id 0 " + many + "] ]", "65,536 different attributes"},
                 {"g.gml", "graph [ node [ id 0 ]", "ends inside a list"},
                 {"g.gml", "graph [\nnode [ label \"a ] ]", "line 2: a quotation mark"},
                 {"g.gml", "", "has 0 graphs"}})
            VERIFY_ERROR(InputError, cause, document(name, text));
    }
};

EDGEWISE_REGISTER_TEST(GraphDocumentsTest)
#include "graph_documents_test.moc"
