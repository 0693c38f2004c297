//! Tables of who takes what, which become graphs of the exams.

use crate::common::graph_text::{assert_all_read, assert_asks, messages};
use sudoku_graph::{Format, Puzzle, ReadOptions};

fn groups() -> ReadOptions {
    Format::Groups.into()
}

#[test]
fn exams_are_joined_if_a_student_takes_both() {
    let clashes = "Art~Math|Art~Music|Latin~Math";
    assert_all_read(&[
        ("Student,Exam 1,Exam 2\nAnn,Math,Art\nBo,Art,Music\nCy,Latin,Math\nDi,Art,", clashes, "header"),
        (
            "Student;Course\nAnn;Math\nBo;Art\nAnn;Art\nBo;Music\nCy;Latin\nCy;Math\nCy;Math",
            clashes,
            "header",
        ),
        ("June,\n\nName,Exams\nAnn,\"Math, Art\"\nBo,\"Art, Music\"\nCy,\"Latin, Math\"", clashes, "June"),
        ("Exam,Students\nMath,\"Ann, Cy\"\nArt,\"Ann, Bo\"\nMusic,Bo\nLatin,Cy", clashes, "header"),
        ("Course,Student\nMath,\"Li, Ann\"\nArt,\"Li, Bo\"\nMusic,\"Li, Bo\"", "Art~Music|Math", "header"),
        ("Student,Math,Art,Music,Latin\nAnn,x,x,,\nBo,,X,x,\nCy,x,,,x", clashes, "header"),
        ("Exam\tAnn\tBo\nMath\t1\t0\nArt\t1\t1\nMusic\t0\t1", "Art~Math|Art~Music", "header"),
        ("Student,Math,Art,Music\nAnn,x,x,", "Art~Math|Music", "header"),
        ("Student,Exam,Exam 2\nAnn,Math,Art", "Art~Math", "header"),
        ("Student,Exam,Exam\nAnn,Math,Art", "Art~Math", "header"),
        ("student_id,course_id\n1,1\n1,2\n2,3", "1~2|3", "header"),
        ("Student - Exam\nAnn - Math\nAnn - Art", "Art~Math", "header"),
        ("June,\nStudent,Exam\nAnn,Math\nStudent,Exam\nAnn,Art", "Art~Math", "header"),
        ("Student,Exam\nPupil A,Math\nPupil  A,Art", "Art~Math", "header"),
        ("Student,Exam\nJ. Li,Math\nJ Li,Art", "Art|Math", "spaces or dots"),
        ("Student,Exam\nAnn,Math\nann,Art", "Art|Math", "differ only in case"),
    ]);
}

#[test]
fn what_a_registrar_writes_around_the_table_is_no_exam() {
    assert_all_read(&[
        (
            "Student,Exam\nAnn,Math\nAnn,Art\nTotal,2",
            "Art~Math",
            "Line 4: took \"Total,2\" for a row of totals",
        ),
        ("Student,Exam\nAnn,Math\nAnn,Art\n,Total: 2", "Art~Math", "row of totals"),
        ("Student,Exam\nAnn,Math\nTotal entries,1", "Math", "row of totals"),
        ("Student,Exam\nAnn,Math\nAnn,Total Quality 2", "Math~Total Quality 2", "header"),
        ("Name,Math,Art\nAnn,x,\nBo,,x\nTOTAL,1,1", "Art|Math", "row of totals"),
        ("Student,Exam\nAnn,Math\nAnn,Art\nBo,Law\nSumme,3", "Art~Math|Law|3", "the others are words"),
        ("Session,June\nStudent,Exam\nAnn,Math\nAnn,Art", "Art~Math", "\"Session,June\" for a title"),
    ]);
}

#[test]
fn known_titles_prove_nothing_if_the_rows_do_not_fit_them() {
    let lists = |sign| groups().header(true).split(sign);
    assert_asks("Student,Exam\nAnn,Math;Art\nBo,Art", lists(";"), "Art~Math");
    assert_asks("Name,Exams\nAnn,\"Math, Art\"\nAnn,Law", lists(","), "Art~Math|Art~Law|Law~Math");
    assert_asks("Name,Exams\nAnn,\"Food, Drink\"\nBo,Art;Law", lists(";"), "Food, Drink|Art~Law");
    assert_asks("Student Exam\nAnn Lee Math\nBo Lee Art", groups().header(true), "Lee~Math|Art~Lee");
}

#[test]
fn other_columns_get_a_question() {
    for (text, columns, expected) in [
        ("ID,Student,Course,Room\n1,Ann,Math,A\n2,Ann,Art,B", &["Student", "Course"][..], "Art~Math"),
        ("Course Code,Course Name,Student\nM1,Math,Ann\nA1,Art,Ann", &["Student", "Course Code"], "A1~M1"),
        ("Student,Class,Subject,Exam Room\nAnn,9A,Math,R\nBo,9A,Art,R", &["Student", "Subject"], "Art|Math"),
        (",Student,Exam\n0,Ann,Math\n1,Ann,Art", &["Student", "Exam"], "Art~Math"),
        ("Student ID,Name,Exam\n1,Ann,Math\n1,Anne,Art", &["Student ID", "Exam"], "Art~Math"),
        (
            "Roll No,Full Name,Subject\n1,Ann,Math\n2,Ann,Art\n2,Ann,Bio",
            &["Roll No", "Subject"],
            "Art~Bio|Math",
        ),
        (
            "Student,First exam,Second exam\nAnn,Math,Art",
            &["Student", "First exam", "Second exam"],
            "Art~Math",
        ),
        ("Student,Exams,Exam\nAnn,2,Math\nAnn,2,Art", &["Student", "Exam"], "Art~Math"),
        ("Student,Exam,Paid,Present\nAnn,Math,yes,no\nAnn,Art,yes,yes", &["Student", "Exam"], "Art~Math"),
        ("Name,Class,Math,Art,Bio\nAnn,9A,x,x,\nBo,9A,,,x", &["Name", "Math", "Art", "Bio"], "Art~Math|Bio"),
        ("Name,Math,Art,Bio,Count\nAnn,1.0,1.0,0.0,2\nBo,2,,1.0,3", &["Name", "Art", "Bio"], "Art|Bio"),
    ] {
        assert_asks(text, groups().columns(columns.iter().copied()), expected);
    }
}

#[test]
fn a_table_without_known_titles_gets_a_question() {
    assert_asks("Ann,Math\nAnn,Art\nBo,Art\nBo,Music\nCy,Art", groups(), "Art~Math|Art~Music");
    assert_asks("Ann,Math,Physics\nBob,Math,Bio", groups(), "Math~Physics|Bio~Math");
    assert_asks("Ann: Math, Art\nBo: Law, Bio", groups(), "Art~Math|Bio~Law");
    assert_asks("user,item\n1,1\n1,2\n2,3", groups().header(true), "1~2|3");
    assert_asks(
        "Name,Courses taken\n\"Li, Ann\",\"Math, Art\"\n\"Li, Bo\",Law",
        groups().header(true).split(","),
        "Art~Math|Law",
    );
    let form = "Time,Which?\n9:15,\"Math, Art\"\n9:15,\"Art, Law\"";
    assert_asks(form, ReadOptions::from(Format::Cliques).columns(["Which?"]).split(","), "Art~Math|Art~Law");
}

#[test]
fn lists_have_one_separator() {
    assert_all_read(&[
        ("Name,Exams\nAnn,Math|Art\nBo,Art|Bio", "Art~Bio|Art~Math", "header"),
        ("Name,Exams\nAnn,\"['Math', 'Art']\"\nBo,['Bio']\nCy,[]", "Art~Math|Bio", "header"),
        (
            "Exam,Students\nMath,\"Li, Ann; Ray, Bo\"\nArt,\"Li, Cy\"\nBio,\"Ray, Bo\"",
            "Art|Bio~Math",
            "header",
        ),
        ("Exam,Students\nMath,\"Li, Ann\"\nMath,\"Ray, Bo\"\nArt,\"Li, Cy\"", "Art|Math", "header"),
        ("Students,Exams\n1,101\n1,102\n2,103", "101~102|103", "header"),
        ("Student,Exam\nAnn,Math/Art\nBo,Art", "Math/Art|Art", "no edges"),
    ]);
}

#[test]
fn ticks_may_be_any_mark() {
    assert_all_read(&[
        ("Name,Math,Art,Bio\nAnn,✔️,✅,\nBo,,☐,☑", "Art~Math|Bio", "header"),
        ("Name,Math,Art,Bio\nAnn,Y,Y,N\nBo,N,N,Y", "Art~Math|Bio", "header"),
        ("Student,1,2,3\nAnn,x,x,\nBo,,,x\nCy,,x,", "1~2|3", "header"),
        (",Math,Art,Bio\nAnn,x,x,\nBo,,,x", "Art~Math|Bio", "header"),
        ("Student,1,2\n1,x,\n7,x,x\n8,,x", "1~2", "header"),
    ]);
}

#[test]
fn some_tables_only_look_like_it() {
    assert_all_read(&[
        ("Source,Target,Person,Subject\nA,B,Ann,Math\nB,C,Ann,Art", "A~B|B~C", "other columns"),
        ("Student -> Course\nCourse -> Room", "Course~Room|Course~Student", "directions"),
        ("Exam,Math,Art\nMath,0,1\nArt,1,0", "Art~Math", ""),
    ]);
    let pairs = ReadOptions::from(Format::Edges).columns([0, 1]).header(true);
    assert_asks(
        "Course,Conflicts with,Students\nMath,Art,3\nBio,Latin,3",
        pairs.clone(),
        "Art~Math|Bio~Latin",
    );
    assert_asks("Exam 1,Exam 2,Students\nMath,Art,12\nArt,Music,3", pairs, "Art~Math|Art~Music");
}

#[test]
fn a_row_that_does_not_fit_is_refused() {
    let graph = || ReadOptions::from(Format::Graph);
    for (text, options, expected) in [
        (
            "Name,Exams,Year\nAnn,Math,1\nBo,Math,Art,2",
            groups().columns(["Name", "Exams"]),
            "Line 3: \"Bo,Math,Art,2\" has more cells",
        ),
        (",A,B,C\nA,0,1,1\nB,1,0,0", Format::Matrix.into(), "matrix"),
        ("0 1 1\n1 0\n1 1 0", Format::Matrix.into(), "Line 2: this row is too short"),
        ("Name,Math,Art\nAnn,x,x\nBo,x,x\nCy,x,?", graph(), "Line 4: \"?\" is not a tick"),
        ("Student,Exam\nAnn,Math\n,Art", graph(), "Line 3: a name is missing"),
    ] {
        let reading = Puzzle::read_as(text, options);
        assert!(
            reading.puzzles.is_empty() && messages(&reading).contains(expected),
            "{}",
            messages(&reading)
        );
    }
}
