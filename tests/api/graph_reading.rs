//! Graphs as people and programs write them.

use std::collections::BTreeSet;

use crate::common::graph_spelling::{LISTS, MATRICES};
use crate::common::graph_text::{assert_all_read, assert_asks, assert_reads, messages};
use crate::common::{named_graph, seeded};
use proptest::prelude::*;
use proptest::sample::select;
use sudoku_graph::{Format, Puzzle, ReadOptions, Severity};

#[test]
fn an_edge_list_has_one_separator() {
    assert_all_read(&[
        ("A-B\nB-C", "A~B|B~C", ""),
        ("A-B, B-C, C-D", "A~B|B~C|C~D", ""),
        ("A - B\nJean-Luc - B", "A~B|Jean-Luc~B", ""),
        ("Peru-Chile\nFrench Guiana-Brazil\nPeru-Brazil", "Peru~Chile|French Guiana~Brazil|Peru~Brazil", ""),
        ("A -> B\nB -> C", "A~B|B~C", "directions"),
        ("Room 1 -> Room 2\nRoom 2 -> Room 3", "Room 1~Room 2|Room 2~Room 3", "directions"),
        ("Math,Art\nOld Norse\nNew Greek", "Math~Art|Old Norse|New Greek", "\"Old Norse\" stands alone"),
        ("Art, \"Food, Drink\"\n\"6\"\" nails\",Art", "Art~Food, Drink|Art~6\" nails", ""),
        ("9:00,10:00\n10:00,11:00", "9:00~10:00|10:00~11:00", ""),
        (",,A,B,\n,,,,\n,,B,C,", "A~B|B~C", ""),
        ("| from | to |\n|---|---|\n| A | B |", "A~B", "header"),
    ]);
}

#[test]
fn what_stands_above_or_beside_the_edges_gets_a_notice() {
    assert_all_read(&[
        (
            "Source,Target,Type\nA,B,Undirected\nB,C,Undirected",
            "A~B|B~C",
            "Line 1: took \"Source,Target,Type\"",
        ),
        ("id,from,to\n7,A,B\n8,B,C", "A~B|B~C", "header"),
        ("Exams\n\nCourse 1;Course 2\nArt;Law", "Art~Law", "Line 1: took \"Exams\" for a title"),
        ("1 2\n2 3\nEdges 2", "1~2|2~3|Edges~2", "the others are numbers"),
        ("1 2\n2 3\nTotal 2", "1~2|2~3", "Line 3: took \"Total,2\" for a row of totals"),
        ("Total,1\n1,Total\nTotal,2", "1~Total|2~Total", ""),
        ("u v\nv w", "u~v|v~w", ""),
        ("v1 v2\nv3 v4", "v1~v2|v3~v4", ""),
        ("Vertices: 3\nEdges: 1\n1 2", "1~2", "for a title"),
        ("3 2\n1 2 7\n2 3 8", "1~2|2~3", "weights"),
        ("from,to,kind\nA,B,road", "A~B", "other columns"),
        ("Start date,End date,From,To\n1,2,A,B\n3,4,B,C", "A~B|B~C", "header"),
        ("1,2\n2,3\n,3", "1~2|2~3", "Line 3: \"3\" stands alone"),
        ("colors=3\n1,2", "1~2", "for a title"),
        ("A;B;1,5\nB;C;2", "A~B|B~C", "weights"),
        ("a b {'weight': 2, 'x': 1}\nb c {}", "a~b|b~c", "attributes"),
        ("art Art\nArt Law", "Art~art|Art~Law", "differ only in case"),
        ("1 2\n2.0 3", "1~2|2.0~3", "the same number"),
    ]);
}

#[test]
fn numbers_at_the_top_are_counts_only_if_the_graph_bears_them_out() {
    assert_all_read(&[
        ("4 2\n0 1\n1 2", "0~1|1~2|3", "the vertices without edges, counting from 0"),
        ("4\n1 2\n2 4", "1~2|2~4|3", "counting from 1"),
        ("3\n2\nA B\nB C", "A~B|B~C", "size of the graph"),
        ("2\n7 8\n8 9", "7~8|8~9", "took \"2\""),
        (
            "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2",
            "1~2|2~3",
            "size of the graph",
        ),
        ("1 2\n2 3\n3 1", "1~2|2~3|1~3", ""),
    ]);
}

#[test]
fn adjacency_lists_and_matrices_are_told_from_edges() {
    assert_all_read(&[
        ("Old Norse: Art\nArt: Old Norse\nLaw:", "Old Norse~Art|Law", ""),
        ("A -> B, C\nB -> C", "A~B|A~C|B~C", "directions"),
        ("0 -> 1 -> 2\n1 -> 0\n2 -> 0", "0~1|0~2", "directions"),
        ("0 1 2\n1 0 2\n2 0 1", "0~1|0~2|1~2", ""),
        ("3\n0 1 0\n1 0 1\n0 1 0", "1~2|2~3", "skipped \"3\""),
        ("010\n101\n010", "1~2|2~3", ""),
        ("0 5 0\n5 0 2\n0 2 0", "1~2|2~3", ""),
        ("0 5 7\n5 0 2\n7 2 0", "1~2|1~3|2~3", ""),
        ("9 5 0\n5 8 2\n0 2 7", "1~2|2~3", ""),
        ("  A B C\nA 0 1 0\nB 1 0 1\nC 0 1 0", "A~B|B~C", ""),
        (",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0", "0~1|1~2", ""),
        ("Exam,A,B,C\nA,,x,\nB,x,,\nC,,,", "A~B|C", ""),
    ]);
}

#[test]
fn collections_read_as_python_and_json_write_them() {
    assert_all_read(&[
        ("[(0, 1)]", "0~1", ""),
        ("EdgeView([(0, 1)])", "0~1", ""),
        ("[[0, 1], [1.0, 2.0]]", "0~1|1~2", ""),
        ("edges = [('A', 'B', 2.5), ('B', 'C', 1)]  # roads", "A~B|B~C", "weights"),
        ("V = {1, 2, 3}\nE = {{1, 2}}", "1~2|3", ""),
        ("graph = {'A': set(['B', 'C']), 'B': set(), 'D': set()}", "A~B|A~C|D", ""),
        ("{'A': {'B': {'weight': 1}}, 'E': {'A': {}}}", "A~B|A~E", "weights"),
        ("{0: [(1, 4)], 1: [(2, 7)]}", "0~1|1~2", "weights"),
        ("0 -> [1, 2]", "0~1|0~2", "directions"),
        ("A: [B, C]\nB: [C]", "A~B|A~C|B~C", ""),
        ("[[1, 2], [0], [0], []]", "0~1|0~2|3", "neighbors of a vertex"),
        ("[(np.int64(0), np.int64(1))]", "0~1", ""),
        ("array([[0., 1., 0.],\n [1., 0., 0.],\n [0., 0., 0.]])", "1~2|3", ""),
        (r#"{"vertices": 3, "edges": [[0, 1]], "cliques": []}"#, "0~1|2", "without edges"),
        (r#"{"nodes": [{"name": "A"}, {"name": "B"}], "links": [{"source": 0, "target": 1}]}"#, "A~B", ""),
        (r#"[["\ud83d\udc31", "Zo\u00eb"], ["a\"b", "Zoë"]]"#, "🐱~Zoë|a\"b~Zoë", ""),
    ]);
}

#[test]
fn what_closes_a_line_is_no_part_of_a_name() {
    assert_all_read(&[
        ("A-B, B-C, C-A.", "A~B|B~C|A~C", ""),
        ("A-B, B-C, and C-A.", "A~B|B~C|A~C", ""),
        ("A: B, C.\nB: A, C.\nC: A, B.", "A~B|B~C|A~C", ""),
        ("1-2, 2-3, 3-1.", "1~2|2~3|1~3", ""),
        ("1 2;\n2 3;\n3 1;", "1~2|2~3|1~3", ""),
        ("a,b;\nb,c;\nc,a.", "a~b|b~c|a~c", ""),
        ("Al,Acme Inc.\nAcme Inc.,D.C.", "Al~Acme Inc.|Acme Inc.~D.C.", ""),
    ]);
}

#[test]
fn lists_of_neighbors_read_as_people_write_them() {
    assert_all_read(&[
        ("Math\tPhysics, Art\nPhysics\tMath, Bio", "Math~Physics|Math~Art|Physics~Bio", ""),
        ("A,\"B, C\"\nB,C", "A~B|A~C|B~C", ""),
        ("Al\tRome, Italy\nRome, Italy\tBo", "Al~Rome, Italy|Rome, Italy~Bo", ""),
        ("A: B\nC: none\nD: -\nE: ∅\nF: (None)", "A~B|C|D|E|F", ""),
        ("A -> B, C\nD -> none", "A~B|A~C|D", "directions"),
        ("Some: None\nNone: Some", "Some~None", ""),
        ("Math: Physics and Art", "Math~Physics|Math~Art", ""),
        ("A: B, C, and D\nB: A and C", "A~B|A~C|A~D|B~C", ""),
        ("Peru: Trinidad and Tobago\nTrinidad and Tobago: Peru", "Peru~Trinidad and Tobago", ""),
        ("A: B; C\nB: C", "A~B|A~C|B~C", ""),
        ("A = B, C\nB = C", "A~B|A~C|B~C", ""),
        ("---\nD: []\n1:\n- 2\n- 'Old Norse' # hard\n2: [1, 3]", "1~2|1~Old Norse|2~3|D", ""),
    ]);
}

#[test]
fn a_table_that_proves_nothing_gets_a_question_and_reads_as_answered() {
    let edges = || ReadOptions::from(Format::Edges);
    for (text, answer, expected) in [
        ("A-B 3\nB-C 4", edges().columns([0]).split("-"), "A~B|B~C"),
        ("A-B = 3\nB-C = 4", edges().columns([0]).split("-"), "A~B|B~C"),
        ("CS-101 CS-102\nCS-101 MA-201", edges(), "CS-101~CS-102|CS-101~MA-201"),
        ("Art;Food, Drink\nArt;Law", edges(), "Art~Food, Drink|Art~Law"),
        (",a,b\n0,X,Y\n1,Y,Z", edges().columns(["a", "b"]), "X~Y|Y~Z"),
        (",0,1\n0,5,6\n1,7,5", edges().columns(["0", "1"]), "5~6|5~7"),
        ("0,a,b\n1,b,c\n2,c,a", edges().columns([1, 2]), "a~b|b~c|a~c"),
        ("Fach 1;Fach 2\nA;B\nC;D", edges().header(true), "A~B|C~D"),
        ("tower mast\n1 2\n2 3", edges().header(true), "1~2|2~3"),
        ("Pupil,Friend\nAl,Bo\nBo,Cy", ReadOptions::from(Format::Graph).header(true), "Al~Bo|Bo~Cy"),
        ("3 9\n0 1\n1 2", ReadOptions::from(Format::Graph).header(false), "3~9|0~1|1~2"),
        ("1 2 5\n2 3 1\n3 1 2", edges().columns([0, 1]), "1~2|2~3|1~3"),
        ("Votes,Winner,Loser\n7,A,B\n9,B,C", edges().columns(["Winner", "Loser"]), "A~B|B~C"),
        ("Math and Art\nArt and Law", edges().columns([0, 2]), "Art~Math|Art~Law"),
        (
            "Node,Neighbors\nA,\"B, C\"\nB,C",
            ReadOptions::from(Format::Adjacency).header(true).split(","),
            "A~B|A~C|B~C",
        ),
        ("0 1 1\n0 0 0\n0 0 0", Format::Matrix.into(), "1~2|1~3"),
        (r#"{"Ann":["Math"]}"#, Format::Adjacency.into(), "Ann~Math"),
        (r#"{"Ann":["Math","Art"],"Bo":["Law"]}"#, Format::Groups.into(), "Art~Math|Law"),
        ("marks = {'Ann': {'Math': 9, 'Art': 7}}", Format::Groups.into(), "Art~Math"),
        ("1 2 3\n3 4\n1 5", Format::Cliques.into(), "1~2|1~3|2~3|3~4|1~5"),
    ] {
        assert_asks(text, answer, expected);
    }
}

#[test]
fn a_lone_name_that_is_set_apart_at_the_end_may_be_a_footer() {
    for (text, line) in
        [("from,to\nA,B\nPage 1", 3), ("A,B\n,\nC,\nPage 1,", 4), ("A: B\nB: C\nC: A\n\nPage 1", 5)]
    {
        let reading = Puzzle::read_as(text, Format::Graph);
        let question = format!("Line {line}: cannot tell whether \"Page 1\" is a vertex or a footer");
        assert!(reading.puzzles.is_empty() && messages(&reading).starts_with(&question), "{reading:?}");
    }
    assert_reads("A,B\n\nPage 1", Format::Edges, "A~B|Page 1", "stands alone");
    assert_all_read(&[("A: B\n\nC:", "A~B|C", ""), ("from,to\n1,2\n3", "1~2|3", "stands alone")]);
}

#[test]
fn a_question_names_the_columns_and_the_likely_options() {
    let said = messages(&Puzzle::read_as("Room,Student,Exam\nA,Ann,Math\nA,Ann,Art", Format::Graph));
    assert!(said.contains(r#"0 "Room", 1 "Student", 2 "Exam""#), "{said}");
    assert!(said.contains(r#"{ format: "groups", header: true, columns: [1, 2] }"#), "{said}");
}

#[test]
fn a_column_that_the_table_lacks_is_named() {
    let said =
        |options: ReadOptions| messages(&Puzzle::read_as("a,b,b\n1,2,3", options.format(Format::Edges)));
    assert!(
        said(ReadOptions::default().columns([0, 3])).contains("has 3, but the table's columns are 0 to 2")
    );
    assert!(
        said(ReadOptions::default().columns(["a", "c"])).contains("has \"c\", but the header is 0 \"a\"")
    );
    assert!(said(ReadOptions::default().columns(["a", "b"])).contains("several columns are titled \"b\""));
}

#[test]
fn what_programs_export_is_read() {
    let graphml = r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><graph>
        <edge source="R&amp;D" target="b"/><node id="R&amp;D"/><node id="b"/><node id="c"/></graph></graphml>"#;
    let (nodes, edge) =
        (r#"{"data":{"id":"a"}},{"data":{"id":"b"}}"#, r#"{"data":{"source":"a","target":"b"}}"#);
    assert_all_read(&[
        (graphml, "R&D~b|c", ""),
        (&format!("<!DOCTYPE graphml SYSTEM \"graphml.dtd\">{graphml}"), "R&D~b|c", ""),
        (&format!(r#"{{"data":[],"elements":{{"nodes":[{nodes}],"edges":[{edge}]}}}}"#), "a~b", ""),
        (&format!("[{nodes},{edge}]"), "a~b", ""),
        (
            r#"{"graph":[],"nodes":[{"id":2},{"id":0},{"id":1}],"adjacency":[[{"id":0}],[{"id":2}],[]]}"#,
            "0~2|1",
            "",
        ),
        (r#"{"graph":{},"nodes":[{"id":"a"},{"id":"b"}],"edges":[]}"#, "a|b", "no edges"),
        ("#a.py\n# GMT\n0 1 2\n1 2\n2", "0~1|0~2|1~2", ""),
        ("graph { a -- b// c\n b -- \"c\" + \"d\"/* e */ }", "a~b|b~cd", ""),
    ]);
}

#[test]
fn names_are_compared_in_one_way_and_are_no_comments() {
    assert_all_read(&[
        ("Ge\u{301}o,Art  1\nArt\u{a0}1,Law\n\u{2067}Géo\u{2069},Law", "Géo~Art 1|Art 1~Law|Géo~Law", ""),
        ("%rax %rbx\n% none\n%rbx t1", "%rax~%rbx|%rbx~t1", ""),
        ("Math # 1,Art\nArt,1. FC Nord\n#2,Art", "Math # 1~Art|Art~1. FC Nord|#2~Art", ""),
        ("\"Food\nand Drink\",Art\nArt,Law", "Food and Drink~Art|Art~Law", ""),
    ]);
}

#[test]
fn edges_may_refer_to_listed_vertices_by_place() {
    assert_all_read(&[
        (r#"{"nodes":["a","b","c"],"edges":[[0,1],[1,2]]}"#, "a~b|b~c", ""),
        (r#"{"nodes":["a","b","c"],"edges":[[1,2],[2,3]]}"#, "a~b|b~c", "counting from 1"),
        (r#"{"nodes":[{"id":"a"},{"id":"b"}],"links":[{"source":0,"target":1}]}"#, "a~b", ""),
        (r#"{"nodes":["a","b","c"],"adjacency":[[1,2],[0],[0]]}"#, "a~b|a~c", ""),
        (r#"{"nodes":[2,1,0],"edges":[[0,1]]}"#, "0~1|2", ""),
        (r#"{"nodes":["a","b"],"edges":[["a","z"]]}"#, "a~z|b", ""),
    ]);
}

#[test]
fn dot_reads_without_its_decoration() {
    assert_all_read(&[
        ("// Roads\nstrict graph \"G\" { a--b--c /* d -- e */ f }", "a~b|b~c|f", ""),
        ("digraph { a -> {b c}; subgraph s { d, e } }", "a~b|a~c|d|e", "directions"),
        ("graph { rankdir=LR; node [shape=box]; \"x y\":n -- z [label=<<b>]</b>>] }", "x y~z", "attributes"),
    ]);
}

#[test]
fn a_long_text_reads_whole_in_every_spelling() {
    for (count, spellings) in [(1200, LISTS), (300, MATRICES)] {
        // A ring with its diameters, in which every vertex has three neighbors.
        let ring = (1..count).map(|vertex| (vertex - 1, vertex)).chain([(0, count - 1)]);
        let edges: BTreeSet<_> =
            ring.chain((0..count / 2).map(|vertex| (vertex, vertex + count / 2))).collect();
        let edges = Vec::from_iter(edges);
        for spelling in spellings {
            let text = spelling(count, &edges);
            let reading = Puzzle::read_as(&text, Format::Graph);
            let graph = reading
                .puzzles
                .first()
                .unwrap_or_else(|| panic!("{text:.60}\n{}", messages(&reading)))
                .graph();
            assert!(
                graph.edges().map(|(a, b)| (a.index(), b.index())).eq(edges.iter().copied()),
                "{text:.60}"
            );
        }
    }
}

#[test]
fn numbers_are_ordered_by_value_unless_the_format_is_edges() {
    let names = |text, format| named_graph(&Puzzle::read_as(text, format).puzzles[0]).0;
    assert_eq!(names("10 9\n9 -1\n2 10", Format::Graph), ["-1", "2", "9", "10"]);
    assert_eq!(names("10 9\n9 -1\n2 10", Format::Edges), ["10", "9", "-1", "2"]);
    assert_eq!(names("b 9\n9 a", Format::Graph), ["b", "9", "a"]);
}

#[test]
fn names_arrive_whole() {
    let (persian, family) = ("می\u{200c}روم", "👩\u{200d}👧");
    let text = format!("\u{feff}𠮷,𠀋\r\n{persian},{family}\r\n\"A, B\",𠮷");
    let expected = format!("𠮷~𠀋|{persian}~{family}|A, B~𠮷");
    for format in [Format::Edges, Format::Graph] {
        let reading =
            Puzzle::read_as(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), format);
        assert_eq!(reading, Puzzle::read_as(&text, format));
        assert_reads(&text, format, &expected, "");
        assert_reads(b"Histoire de l\x92art,G\xe9ographie\r", format, "Histoire de l’art~Géographie", "");
        assert_reads(b"\xd4\xe8\xe7\xe8\xea\xe0;\xc8\xf1\xf2\xee\xf0\xe8\xff", format, "Физика~История", "");
    }
}

#[test]
fn dimacs_may_have_optional_lines_and_count_each_edge_twice() {
    assert_reads("p edge 3 4\nd 2 L2\nv 1 0 0\nx seed 7\ne 1 2\ne 2 3", Format::Auto, "1~2|2~3", "");
    assert_reads("p band 2 1\ne 1 2 3", Format::Auto, "1~2", "distances");
    assert_reads(
        "p edge 2 1\nc name 1 a\nc name 2 a\ne 1 2",
        Format::Auto,
        "a~a",
        "two vertices have the name",
    );
}

#[test]
fn what_cannot_be_read_is_refused_at_its_line() {
    let crowd: String = (0..5001).map(|number| format!("v{number},")).collect();
    let group: String = (0..1500).map(|number| format!("{number} ")).collect();
    for (text, expected) in [
        ("", "No graph found."),
        ("a b\na c\nOld Norse Art", "Line 1: cannot tell what a row"),
        ("the quick brown fox\njumps over a dog", "cannot tell what a row"),
        ("a b\nb c\nc d\nd, e", "Line 4: \"d, e\" has another separator"),
        ("a,b\n\nb,c\nc;d", "Line 4: \"c;d\" has another separator"),
        ("a,b\n\"c,d\ne,f", "Line 2: a quote"),
        ("0 1 1\n1 0\n1 1 0", "\"matrix\" }"),
        ("0 1 1 0\n1 0 1 0\n1 1 0 0", "\"matrix\" }"),
        ("[(0, 1),\n (1, 2, 3, 4)]", "Expected an edge"),
        ("[(0, 1),\n (1, 2)", "Line 2: a bracket is not closed"),
        ("[(New York, Boston)]", "quotes around a name"),
        ("(0, 0) (1, 0)\n(0, 0) (0, 1)", "Line 1: expected a comma"),
        ("1 2\n2 3\n3 4 5\n4 5", "cannot tell what a row"),
        ("1,2;2,3;3,4", "cannot tell what a row"),
        ("0 [1, 2]\n1 [0]", "cannot tell what a row"),
        ("*Vertices 2\n*Edges\n1 2", "Pajek cannot be read. Export the graph as GraphML"),
        ("1 A\n2 B\n#\n1 2", "Trivial Graph Format cannot be read"),
        ("graph [\n  node [ id 1 ]\n]", "GML cannot be read"),
        ("E|fG", "graph6 cannot be read"),
        ("G = nx.Graph()\nG.add_edge(1, 2)", "A script cannot be read"),
        ("nodes:\n  - A\n  - B\nedges:\n  - [A, B]", "cannot tell what a row"),
        ("graph { a -- }", "expected plain DOT"),
        ("graph { a -- b, c }", "expected plain DOT"),
        ("graph { a }\ngraph { b }", "Line 2: more follows"),
        ("<?xml version=\"1.0\"?>\n<graphml>", "XML is damaged"),
        ("<!DOCTYPE graphml [<!ENTITY a \"b\">]><graphml/>", "defines entities"),
        ("<graphml>\n<edge source=\"a\"/></graphml>", "Line 2: this <edge> has no target"),
        (&format!("hub: {crowd}"), "limit of 5,000 vertices"),
        (&format!("[{}]", crowd.replace('v', "(0,").replace(",(", "),(") + "0)"), "limit of 5,000 vertices"),
        (&format!("graph {{ {{{group}}} -- {{{group}}} }}"), "limit of 1,000,000 edges"),
        (&"[".repeat(100_000), "nested too deeply"),
        (&format!("a,{}", "b".repeat(101)), "more than 100 characters"),
    ] {
        let reading = Puzzle::read_as(text, Format::Graph);
        let said = messages(&reading);
        assert!(reading.puzzles.is_empty() && said.contains(expected), "{text:.200}\n{said}");
    }
}

/// Text made of what the readers give a meaning to.
fn fragments() -> impl Strategy<Value = String> {
    const FRAGMENTS: &str = "\n \n \n \r \t , , ; : | = - -- -> ( ) [ ] { } \" ' \\ \\u00 # /* < > 0 1 1 2 7 -1 1.5 \
        a b x é 0110 graph{ subgraph set( source target edges: nodes: n= sep=;\n 99999999999999999999";
    let fragments: Vec<_> = FRAGMENTS.split(' ').chain([" "; 4]).collect();
    prop::collection::vec(select(fragments), 0..30).prop_map(|fragments| fragments.concat())
}

fn assert_is_sound(text: &str) {
    let reading = Puzzle::read_as(text, Format::Graph);
    let has_error = reading.problems.iter().any(|problem| problem.severity == Severity::Error);
    assert_eq!(has_error, reading.puzzles.is_empty(), "{text}");
    for graph in &reading.puzzles {
        assert_eq!(graph.to_string().parse().as_ref(), Ok(graph), "{text}");
    }
}

/// A ring of 4 to 11 vertices, so that none is alone, with some chords.
fn graphs() -> impl Strategy<Value = (usize, Vec<(usize, usize)>)> {
    (4..12_usize).prop_flat_map(|count| {
        prop::collection::vec((0..count, 0..count), 0..20).prop_map(move |chords| {
            let ring = (0..count).map(|vertex| (vertex, (vertex + 1) % count));
            let edges = ring.chain(chords).filter(|(a, b)| a != b).map(|(a, b)| (a.min(b), a.max(b)));
            (count, edges.collect::<BTreeSet<_>>().into_iter().collect())
        })
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_graph_reads_back_from_any_spelling((count, edges) in graphs(), spelling in select([LISTS, MATRICES].concat())) {
        let text = spelling(count, &edges);
        let reading = Puzzle::read_as(&text, Format::Graph);
        prop_assert_eq!(reading.puzzles.len(), 1, "{}\n{}", text, messages(&reading));
        let graph = reading.puzzles[0].graph();
        let found: Vec<_> = graph.edges().map(|(a, b)| (a.index(), b.index())).collect();
        prop_assert_eq!((graph.vertex_count(), found), (count, edges), "{}", text);
    }

    #[test]
    fn no_spelling_of_a_graph_passes_for_a_sudoku((count, edges) in graphs(), spelling in select([LISTS, MATRICES].concat())) {
        let text = spelling(count, &edges);
        let reading = Puzzle::read(&text);
        prop_assert!(reading.puzzles.is_empty() || !reading.problems.is_empty(), "{}", text);
    }

    #[test]
    fn any_text_gives_a_graph_that_reads_back_or_an_error(
        noise in fragments(),
        (count, edges) in graphs(),
        spelling in select([LISTS, MATRICES].concat()),
        place: prop::sample::Index,
        removed in 0..12_usize,
    ) {
        assert_is_sound(&noise);
        let mut text = spelling(count, &edges);
        let start = place.index(text.len());
        text.replace_range(start..text.len().min(start + removed), &noise.chars().take(removed).collect::<String>());
        assert_is_sound(&text);
    }
}
