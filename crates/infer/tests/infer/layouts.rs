use gridtide_hunt::{Ending, Function, Inputs, Referees};
use gridtide_kits::Kit;
use gridtide_messages::Wording;
use gridtide_problems::Problem;

use crate::{evidence, infer, layout, promises};

const LAYOUTS: &[(&[&str], &str)] = &[
    (&["2 3/101/011", "3 2/10/01/11"], "N M/packed A[N][M]"),
    (&["3 2/1 0 1/0 1 1"], "M N/A[N][M]"),
    (&["3/1 7 2/9 4 4/3 80 5"], "N/A[N][N]"),
    (&["7 2 3/101/011", "9 3 4/1010/0110/0001"], "a N M/packed A[N][M]"),
    (&["..#./#.../...."], "packed A[3][4]"),
    (&["2 3/010/111//000/101"], "N M/packed A[N][M]/blank/packed B[N][M]"),
    (&["4/0101/1100", "3/010/011"], "K/packed V[K]/packed S[K]"),
    (&["2/1 2/01/2 1/0/1"], "T/repeat T/  N M/  packed A[N][M]"),
    (&["2//2 3/.#./##.//1 2/.#"], "T/repeat T/  blank/  N M/  packed A[N][M]"),
    (&["2/2 3/.#./##.//1 2/.#"], "T/repeat T/  N M/  packed A[N][M]/  blank"),
    (&["2 1/0 1/1 2/1/0/0 0"], "repeat T until \"0 0\"/  M N/  A[N][M]"),
    (&["2 3/.#./#../3 2/#./../##/1 4/.##."], "repeat T until end/  N M/  packed A[N][M]"),
    (&["2 3/5 6/7 8/1 1 2 2/1 2 2 2/2 1 2 1"], "N K/A[N][N]/repeat K/  a b c d"),
    (&["9 6/2/1 2 1 2 8/2 1 1 5 1"], "a b/K/repeat K/  c d e f g"),
    (&["9 7 2/0 6/8 1"], "a b K/repeat K/  c d"),
    (&["2 4/0 1 0 1/0 0 1 1/1 1 9"], "N M/A[N][M]/a b c"),
    (&["5/3 2/0 0 1/1 0 0"], "a/M N/A[N][M]"),
    (&["1 3/7 8/9 6/0 1 0", "2 1/1 2 3 4/5 6 7 8/1 2 3 4/5 6 7 8/2"], "K Q/A[2^K][2^K]/V[Q]"),
    (&["2/1 5/2 6/4 7/3 8", "1/1 9"], "K/repeat K*K/  a b"),
    (&["3 2 2/0 0 1/0 1 0/1 1 1/0 0 0", "2 3 1/0 1/1 1/0 0"], "M N K/A[K][N][M]"),
    (&["2 3/.#./#../LLRUD", "1 2/../UD"], "N M/packed A[N][M]/packed V[L]"),
    (&["8/3/4 L/9 D/12 L"], "a/K/repeat K/  b c"),
    (&["9 4/1 3 5/2 7/1 8 8/2 6"], "a K/repeat K/  either \"1\" b c/  or \"2\" d"),
    (&["3/2 8 9/0/3 7 7 6"], "K/repeat K/  Q V[Q]"),
    (&["3 5/#####/# S #/##  #"], "N M/packed A[N][M]"),
    (&["3 2/1 2/3 4/5 6/2 4/1 2 0 7/0 0 3 8"], "N M/A[N][M]/K Q/B[K][Q]"),
    (&["4 5/0 0 1 0 0/1 0 0 0 1/0 0 0 0 0/1 1 0 0 0/4 5 3/1 2 4"], "N M/A[N][M]/a b c/d e f"),
    (
        &["20 30/2 4/1 1 E/5 4 W/1 F 7/2 F 7/1 L 1/2 L 3"],
        "a b/K Q/repeat K/  c d e/repeat Q/  f g h",
    ),
    (&["2/3 left/0 2 0/2 2 4/0 0 8/1 up/4"], "T/repeat T/  N a/  A[N][N]"),
    (&["2 3/~~~/`'\"", "2 2/\\~/,;"], "N M/packed A[N][M]"),
];

#[test]
fn each_layout_is_found_and_writes_its_samples_back() {
    let mut wrong = Vec::new();
    for &(samples, expected) in LAYOUTS {
        let schema = infer(samples, None).reading.schema;
        if layout(&schema) != expected {
            wrong.push(format!("{samples:?}: {}", layout(&schema)));
        }
        for sample in samples.iter().map(|sample| sample.replace('/', "\n") + "\n") {
            assert_eq!(schema.print(&schema.read(&sample).unwrap()), sample);
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_catalogues_own_inputs_fit_what_is_inferred_from_its_samples() {
    for name in ["thaw", "flip", "building-fire", "tomato", "mecho", "fliptile", "bulbs"] {
        let kit = Kit::of(Problem::named(name).unwrap());
        let samples: Vec<_> = kit.samples.iter().map(|sample| kit.print(sample)).collect();
        let schema =
            infer(&Vec::from_iter(samples.iter().map(String::as_str)), None).reading.schema;
        let size = kit.format.nearest(7, 12);
        let text = kit.print(&kit.generator(None, Some(size), 1).unwrap().input(0));
        assert_eq!(schema.print(&schema.read(&text).expect(name)), text, "{name}");
    }
}

#[test]
fn an_untidy_sample_is_inferred_as_a_clean_one() {
    let read = |sample| {
        let schema = infer(&[sample], None).reading.schema;
        (layout(&schema), promises(&schema))
    };
    for untidy in [
        "\u{feff}2  3 \r/1\t0 1\r/0\u{a0}1 1\r/\r/\x1a",
        "```/ 2 3/ １ 0 1/ 0 1 1/```/",
        "2 3\r1 0 1\r0 1 1",
        "예제 입력 1 복사//2 3 /1 0 1 /0 1 1 ",
        "## Sample Input 1:/2 3/1 0 1/0 1 1",
    ] {
        assert_eq!(read(untidy), read("2 3/1 0 1/0 1 1"), "{untidy:?}");
    }
}

#[test]
fn a_refusal_names_the_line_and_what_is_not_understood() {
    let table: [(&[&str], usize, &str, &str); 7] = [
        (&[""], 0, "", "it is empty"),
        (&["1 2"], 0, "1 2", "not a grid"),
        (&["1 3/가나다"], 0, "가나다", "not ASCII"),
        (&["2 2/01/10/please print the answer here"], 0, "please print the answer here", "is text"),
        (&["3 4/.#../##./....", "2 2/.#/##"], 0, "##.", "3 cells, where those before it have 4"),
        (&["3 3/.#./##./...", "3 3/.#./##."], 1, "", "ends here"),
        (&["2 3/101/011", "2 3/1 0 1/0 1 1"], 1, "1 0 1", "3 values, where the first sample has 1"),
    ];
    for (samples, sample, line, words) in table {
        let evidence = evidence(samples, None);
        let refusal = evidence.readings().err().unwrap_or_else(|| {
            panic!("{samples:?}: {}", layout(&infer(samples, None).reading.schema))
        });
        let said = Wording::english().say(&refusal);
        let found = (refusal.sample, &evidence.samples[refusal.sample].input[refusal.span]);
        assert!(found == (sample, line) && said.contains(words), "{samples:?}: {found:?} {said}");
    }
}

#[test]
fn where_two_readings_remain_both_are_given() {
    let inference = infer(&["3 3/101/011/110"], None);
    assert_eq!(layout(&inference.reading.schema), "N M/packed A[N][M]");
    assert_eq!(Vec::from_iter(inference.rivals.iter().map(layout)), ["M N/packed A[N][M]"]);
    assert!(infer(&["3 3/101/011/110", "1 2/01"], None).rivals.is_empty());
}

/// The layout that is chosen with this `reference`, and whether anything speaks against it.
fn with_witness(
    sample: &str,
    reference: impl Fn(&str) -> Result<String, Ending>,
) -> (String, bool) {
    let referees = Referees { references: vec![Function::new(reference)], ..Referees::default() };
    let inference = evidence(&[sample], None).readings().unwrap().choose(&referees).unwrap();
    (layout(&inference.reading.schema), inference.is_doubted || !inference.rivals.is_empty())
}

#[test]
fn a_reference_that_crashes_tells_which_number_is_the_width() {
    let width_first = |text: &str| {
        let words: Vec<_> = text.split_whitespace().collect();
        let fits = words.get(2).is_some_and(|row| Ok(row.len()) == words[0].parse());
        if fits && Ok(words.len() - 2) == words[1].parse() {
            Ok("1".to_owned())
        } else {
            Err(Ending::Exit(1))
        }
    };
    assert_eq!(with_witness("3 3/101/011/110", width_first), ("M N/packed A[N][M]".into(), false));
}

/// Sums as many numbers after the first two as `count` says, and never fails.
fn summing(count: fn(usize, usize) -> usize) -> impl Fn(&str) -> Result<String, Ending> {
    move |text| {
        let numbers: Vec<usize> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
        Ok(numbers[2..].iter().take(count(numbers[0], numbers[1])).sum::<usize>().to_string())
    }
}

#[test]
fn a_reference_that_wants_more_input_tells_which_number_is_the_count() {
    let sample = "2 2/1 8 9/7 2 6";
    assert_eq!(with_witness(sample, summing(|_, k| 3 * k)).0, "a K/repeat K/  b c d");
    assert_eq!(with_witness(sample, summing(|k, _| 3 * k)).0, "K a/repeat K/  b c d");
}

#[test]
fn a_reference_that_ignores_added_columns_shows_that_the_width_is_fixed() {
    // It reads so many digits of each row as there are, up to `width`.
    let digit_sum = |width: usize| {
        move |text: &str| {
            let digits = text.lines().skip(1).flat_map(|row| row.chars().take(width));
            Ok(digits.filter_map(|it| it.to_digit(10)).sum::<u32>().to_string())
        }
    };
    let sample = "4/0952/8370/0149/2785";
    assert_eq!(with_witness(sample, digit_sum(usize::MAX)).0, "N/packed A[N][N]");
    assert_eq!(with_witness(sample, digit_sum(4)).0, "K/packed A[K][4]");
}

#[test]
fn a_reference_that_leaves_a_second_case_unread_shows_that_there_is_one_case() {
    let first_only = |text: &str| Ok(text.lines().nth(2).unwrap_or("none").to_owned());
    assert_eq!(
        layout(&infer(&["1/2 3/.#./#.."], None).reading.schema),
        "T/repeat T/  N M/  packed A[N][M]"
    );
    assert_eq!(with_witness("1/2 3/.#./#..", first_only).0, "a/N M/packed A[N][M]");
}
