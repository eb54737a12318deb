use std::time::Duration;

use gridtide_infer::Statement;

use crate::{assert_promises, infer, layout};

const HEIGHTS: &[&str] = &["3 4/1 7 2 5/9 4 4 6/3 80 5 1"];

#[test]
fn bounds_are_read_however_they_are_written() {
    let table: &[(&str, &[&str])] = &[
        ("N과 M이 주어진다. (1 ≤ N, M ≤ 50)", &["1 <= N <= 50", "1 <= M <= 50", "!?N"]),
        ("R(3≤R≤1,000), C(2≤C≤1,500)가 주어진다.", &["3 <= R <= 1000", "2 <= C <= 1500"]),
        ("N, M (1 ≤ N ≤ 10, 2 ≤ M ≤ 20)", &["1 <= N <= 10", "2 <= M <= 20"]),
        ("N과 M은 100보다 작거나 같은 자연수이다.", &["1 <= N <= 100", "1 <= M <= 100"]),
        ("N과 M은 2보다 크거나 같고, 30보다 작은 정수이다.", &["2 <= N < 30", "2 <= M < 30"]),
        ("H는 2 이상 9 이하이고, W는 3이상 12이하이다.", &["2 <= H <= 9", "3 <= W <= 12"]),
        ("판의 세로와 가로의 길이는 최대 70이다.", &["N <= 70", "M <= 70"]),
        ("N, M이 주어진다. 각 높이는 500을 넘지 않는 자연수이다.", &["1 <= A <= 500"]),
        ("N, M이 주어진다. 원소는 절댓값이 99 이하인 정수이다.", &["-99 <= A <= 99"]),
        (
            "m and n\n1 <= m, n <= 10^4\n0 <= grid[i][j] <= 10^9",
            &["1 <= m <= 10^4", "0 <= grid <= 10^9"],
        ),
        (
            r"$N$, $M$ $(1 \le N, M \le 1\,000;$ $0 \leq A_{i,j} \leq 10^{6})$",
            &["1 <= M <= 1000", "0 <= A <= 10^6"],
        ),
        ("N M (1 ≤ N, M ≤ 10⁵, N×M ≤ 2×105)", &["1 <= N <= 10^5", "N*M <= 2*10^5"]),
        ("N M (2 ≤ N ≤ 9, 1 ≤ M ≤ N2)", &["1 <= M <= N^2"]),
        ("Two integers R and C. R and C are between 2 and 40.", &["2 <= R <= 40", "2 <= C <= 40"]),
        ("N M (1 ≤ N, M ≤ 99, N은 홀수)", &["N % 2 = 1", "!M % 2 = 1"]),
        ("N M (1 ≤ N ≤ M ≤ 40)", &["1 <= N <= M <= 40", "!N <= 10"]),
        ("N M Ai,j (0 ≤ Ai,j ≤ 300)", &["0 <= A <= 300"]),
        ("N M (2 ≤ N ≤ 9, 1 ≤ M ≤ 2N)", &["1 <= M <= 2*N"]),
        ("N M. 높이는 100보다 작은 자연수 또는 0입니다.", &["0 <= A < 100"]),
        ("N M (1 ≤ N, M ≤ 9). 동전의 개수는 0 이상 90 이하이다.", &["0 <= A <= 90"]),
        ("N M (1 ≤ N, M ≤ 9, 1 ≤ 땅의 높이 ≤ 700)", &["1 <= A <= 700"]),
        ("N M. 높이는 10억 이하의 자연수이다.", &["1 <= A <= 1000000000"]),
        ("N은 3, 9, 27 중 하나이고, 짝수 M이 온다.", &["N in 3, 9, 27", "M % 2 = 0"]),
        ("N M (1 ≤ N ≤ 99, N은 3k 꼴)", &["N in 1, 3, 9, 27, 81"]),
        ("N M. 0은 빈 칸이다. 돌의 무게는 1 이상 80 이하이다.", &["0 <= A <= 80"]),
        ("N M (1 ≤ N, M ≤ 99)\n서브태스크 1\nN ≤ 5", &["1 <= N <= 99", "!<= 5"]),
    ];
    for (statement, expected) in table {
        assert_promises(&infer(HEIGHTS, Some(statement)).reading.schema, expected);
    }
}

#[test]
fn a_bound_that_a_sample_breaks_is_left_out_and_shown() {
    let reading = infer(HEIGHTS, Some("N M (1 ≤ N, M ≤ 9, M ≤ N)")).reading;
    assert_eq!(reading.unused, ["M <= N"]);
    assert_promises(&reading.schema, &["1 <= M <= 9", "!M <= N"]);
}

#[test]
fn a_name_keeps_its_place_though_a_sample_breaks_its_bound() {
    let table = [
        ("R and C (5 <= R <= 40, 1 <= C <= 30)", "5 <= R", ["R <= 40", "1 <= C <= 30"]),
        ("높이 R(5≤R≤40)과 너비 C(1≤C≤30)가 주어진다.", "5 <= R", ["R <= 40", "1 <= C <= 30"]),
        ("R C (1 ≤ R ≤ 40, 5 ≤ C ≤ 30)", "5 <= C", ["1 <= R <= 40", "C <= 30"]),
    ];
    for (statement, broken, kept) in table {
        let reading = infer(HEIGHTS, Some(statement)).reading;
        assert!(reading.schema.layout.starts_with("R C\n"), "{}", reading.schema.layout);
        assert_eq!(reading.unused, [broken]);
        assert_promises(&reading.schema, &kept);
    }
}

#[test]
fn the_alphabet_has_symbols_that_no_sample_has() {
    let table: &[(&str, &str, &[&str])] = &[
        ("2 3/..#/#..", "N M\n'.'은 빈 칸, '#'은 벽, '*'은 물이다.", &["A in \".\", \"#\", \"*\""]),
        ("2 3/0 0 1/1 0 0", "N M\n0은 길, 1은 벽, 2는 불이다.", &["A in 0, 1, 2"]),
        (
            "2 3/..#/#..",
            "R and C\n‘.’ denotes floor.\n‘#’ denotes rock.\n‘W’ denotes water.",
            &["A in \".\", \"#\", \"W\""],
        ),
        ("2 3/AAB/BAC", "N M\n각 칸은 알파벳 대문자이다.", &["A in \"A\"..\"Z\""]),
        ("2 3/AAB/BAC", "N M\n각 칸은 A부터 F까지의 대문자이다.", &["A in \"A\"..\"F\""]),
        ("2 3/..a/.b.", "N M\nFloor is '.', keys 'a' to 'e'.", &["A in \".\", \"a\"..\"e\""]),
        ("2 3/AAB/BAC", "N M\n각 칸은 대문자(A-z)이다.", &["A in \"A\"..\"Z\""]),
        ("2 3/AAB/BAC", "N M\n대문자가 A부터 N까지 번호 순으로 온다.", &["A in \"A\"..\"Z\""]),
        (
            "2 3 0/0 0 1/1 0 0",
            "N M d\nd가 0이면 북쪽, 1이면 동쪽, 2이면 남쪽이다.",
            &["d in 0, 1, 2", "A in 0, 1"],
        ),
        (
            "2 4/0 0 1 0/1 0 0 0/2 4 3",
            "N M\n칸과 방향이 온다. 동쪽이 1, 서쪽이 2, 남쪽이 3, 북쪽이 4이다.",
            &["c in 1..4"],
        ),
        (
            "3 4/0 0 1 0/1 0 0 0/1 1 0 0/20 7",
            "N M\n두 수가 온다. 횟수는 1 이상 50 이하이다.",
            &["1 <= b <= 50"],
        ),
        (
            "2 3/0 0 2/2 0 1",
            "N M\n2의 개수는 2보다 크거나 같고, 7보다 작거나 같다.",
            &["2 <= count(A, 2) <= 7"],
        ),
    ];
    for (sample, statement, expected) in table {
        assert_promises(&infer(&[sample], Some(statement)).reading.schema, expected);
    }
}

#[test]
fn a_regularity_that_the_statement_speaks_of_is_a_promise() {
    let samples = &["4 5/#####/#S..#/#.#E#/#####"];
    let statement =
        "N M\n가장자리는 모두 벽이다. S와 E는 하나씩 있다. 탈출할 수 있는 경우만 주어진다.";
    let expected =
        ["border(A) = \"#\"", "count(A, \"S\") = 1", "reachable(A, \"E\", \"S\", \"#\")"];
    assert_promises(&infer(samples, Some(statement)).reading.schema, &expected);
    assert_promises(&infer(samples, Some("N M")).reading.schema, &["?border(A) = \"#\"", "!reach"]);
}

#[test]
fn a_count_is_of_the_symbol_that_stands_for_the_thing() {
    let legend = "N M K (2 ≤ N, M ≤ 9, 1 ≤ K ≤ 5)\n0은 빈 칸, 1은 밭, 2는 배추밭, 3은 빨간 문, 4는 파란 문이다.";
    let table: &[(&str, &[&str])] = &[
        ("밭의 개수는 2N개를 넘지 않으며, 적어도 1개는 있다.", &["1 <= count(A, 1) <= 2*N"]),
        ("배추밭의 개수는 K 이상 7 이하이다.", &["K <= count(A, 2) <= 7"]),
        ("빈칸은 세 개 이상이다.", &["3 <= count(A, 0)"]),
        ("빨간 문과 파란 문은 하나씩 있다.", &["count(A, 3) = 1", "count(A, 4) = 1"]),
        ("3은 1개, 4는 1개가 주어진다.", &["count(A, 3) = 1", "count(A, 4) = 1"]),
        ("문은 최대 두 개이다.", &["?count(A, 3) <= 2", "?count(A, 4) <= 2"]),
        ("There is exactly one '4'.", &["count(A, 4) = 1", "!count(A, 3) = 1"]),
    ];
    for (sentence, expected) in table {
        let samples = ["3 4 2/0 0 1 2/2 1 0 3/0 4 2 0", "2 5 1/0 3 1 2 0/0 0 0 4 0"];
        let reading = infer(&samples, Some(&format!("{legend} {sentence}"))).reading;
        assert_promises(&reading.schema, expected);
        assert_eq!(reading.unchecked, [""; 0]);
    }
}

#[test]
fn what_is_said_of_places_is_a_promise() {
    let table: &[(&str, &str, &[&str])] = &[
        ("2 3/#.#/..#", "N M\n가장 왼쪽 아랫칸은 항상 벽이 아니다.", &["A[N][1] = \".\""]),
        ("2 3/010/100", "N M\n(1,1)과 (N,M)은 0이다.", &["A[1][1] = 0", "A[N][M] = 0"]),
        (
            "2 3/010/100",
            "Walk from the top-left cell to the bottom-right one.\nN M\nBoth corners are always 0.",
            &["A[1][1] = 0", "A[N][M] = 0"],
        ),
        (
            "2 3/011/100",
            "(1, 3)에서 (2, 1)로 간다.\n입력\nN M\n이 두 칸은 항상 1이다.",
            &["A[1][3] = 1", "A[2][1] = 1"],
        ),
        ("2 3/010/100", "N M\n(0, 0)과 (N-1, 0)은 항상 같지 않다.", &["A[N][1] = 1"]),
        ("6/3/3 4/2 5/6 1", "N, K. K개의 줄. 1행 1열에는 돌이 없다.", &["different(a, b, 1, 1)"]),
        ("2 3/RDL/URU", "N M\n밖으로 나가는 방향은 주어지지 않는다.", &["A[N][*] != \"D\""]),
        (
            "3 5/**..*/*P.P*/*****",
            "N M\n빈 칸은 '.', 벽은 '*', 사람은 'P'이다. 바깥으로 가는 경로가 항상 존재한다.",
            &["reachable(A, border(A), \"P\", \"*\")"],
        ),
        (
            "3 5/00100/00000/01100/3 1 1 5",
            "N M. 출발 칸과 도착 칸이 주어진다. 항상 이동이 가능하다.",
            &["reachable(A, A[a][b], A[c][d], 1)"],
        ),
        ("3/0 7 2/9 0 4/3 80 0", "N", &["diagonal(A) = 0", "!A[1][1]"]),
        ("2 4 2/0110/1000", "N M K (N, M은 K의 배수)", &["N % K = 0", "M % K = 0"]),
    ];
    for (sample, statement, expected) in table {
        let reading = infer(&[sample], Some(statement)).reading;
        assert_promises(&reading.schema, expected);
        assert_eq!(reading.unchecked, [""; 0]);
    }
}

#[test]
fn the_statement_settles_how_wide_square_samples_are() {
    let table = [
        ("4/1 2 3 4/2 2 7 1/5 1 1 3/9 8 2 2", "줄마다 4개의 정수가 있다.", "K/A[K][4]"),
        ("3/3/0 1 0/1 0 1/0 1 0/1 2 3", "N, M. N개의 줄에 N개의 정수가 있다.", "N/M/A[N][N]/V[M]"),
        (
            "4 4/#..#...#/.##...../#..#.#../......../##....../..#...#./#......./.#.#....",
            "N M. 2N개의 줄에 2M개의 문자가 있다.",
            "N M/packed A[2*N][2*M]",
        ),
    ];
    for (sample, statement, expected) in table {
        assert_eq!(layout(&infer(&[sample], Some(statement)).reading.schema), expected);
    }
}

#[test]
fn a_comma_may_part_two_comparisons() {
    let statement = "N M. 그 다음 줄에 a, b, c, d (a ≤ c, b ≤ d)";
    let schema =
        infer(&["3 5/1 2 4 4 8/3 9 5 0 6/7 7 1 2 2/1 1 2 3"], Some(statement)).reading.schema;
    assert_promises(&schema, &["a <= c", "b <= d", "!a <= b", "!c <= d"]);
}

#[test]
fn the_name_of_a_kind_of_record_is_no_field() {
    let statement = "N, Q. 다음 Q개의 줄에 w, x, y 또는 w, x1, y1, x2, y2. w = 0이면 칠한다.";
    let schema = infer(&["5 4/0 1 2/1 1 1 3 4/0 5 5/1 2 2 4 5"], Some(statement)).reading.schema;
    assert_eq!(layout(&schema), "N Q/repeat Q/  either \"0\" x y/  or \"1\" x1 y1 x2 y2");
}

#[test]
fn the_statement_settles_which_number_is_the_width() {
    let inference =
        infer(&["3 3/101/011/110"], Some("W와 H가 주어진다. 다음 H개의 줄에 지도가 있다."));
    assert_eq!(layout(&inference.reading.schema), "W H/packed A[H][W]");
    assert!(inference.rivals.is_empty());
}

#[test]
fn the_limits_of_a_run_and_the_rules_for_outputs_are_read() {
    let korean = "시간 제한\t메모리 제한\t제출\n0.5 초\t128 MB\t7\n\n입력\nN\n\n출력\n없으면 -1을 출력한다. \
        여러 가지라면 아무거나 출력한다. 오차는 10^-3까지 허용한다.";
    let english = "time limit per test: 500 ms\nmemory limit: 128 megabytes\nOutput\n\
        If there is none, print -1. Otherwise print any solution, with an error of at most 1e-3.";
    for statement in [korean, english] {
        let facts = Statement::new(statement).facts();
        assert_eq!((facts.time_limit, facts.memory_limit_mib), (Duration::from_millis(500), 128));
        assert_eq!((facts.tolerance, facts.allows_several_outputs), (1e-3, true));
        assert_eq!(facts.answers, ["-1"]);
    }
    assert_eq!(Statement::new("메모리 제한 4 MB").facts().memory_limit_mib, 16);
    assert!(Statement::new("돌 놓기 스페셜 저지").facts().allows_several_outputs);
    assert_eq!(Statement::new("N개의 줄").facts(), Default::default());
}

#[test]
fn a_promise_that_is_not_understood_is_kept_as_a_sentence() {
    let statement =
        "입력\nN M\n가장자리는 항상 벽이다. 물은 벽에 닿지 않는다. 벽은 지날 수 없다.\n출력\n답";
    let reading = infer(&["3 4/####/#*.#/####"], Some(statement)).reading;
    assert_eq!(reading.unchecked, ["물은 벽에 닿지 않는다."]);
    let table = [
        ("$A_{i,j}$와 $A_{j,i}$의 합이 1임이 보장됩니다.", true),
        ("2 ≤ 섬의 개수 ≤ 6", true),
        ("제한\n어느 칸에서든 집에 갈 수 있다.", true),
        ("숫자 사이에는 빈칸이 없다.", false),
    ];
    for (words, is_promise) in table {
        let reading = infer(&["2 3/010/100"], Some(&format!("입력\nN M\n{words}"))).reading;
        assert_eq!(reading.unchecked, Vec::from_iter(words.lines().last().filter(|_| is_promise)));
    }
}

#[test]
fn names_are_matched_by_their_use_where_some_values_have_none() {
    let statement = "크기 N, 돌의 수 K. K개의 줄에 행과 열. 명령의 수 L. L개의 줄에 X와 C.";
    let schema = infer(&["6/3/3 4/2 5/5 3/3/3 D/15 L/17 D"], Some(statement)).reading.schema;
    assert_eq!(layout(&schema), "N/K/repeat K/  a b/L/repeat L/  X C");
    let statement = r"행과 열의 수 N, M. 높이 $H$ ($0 \le H_{a,b} \le 9$). 좌표 a, b.";
    let schema = infer(&["3 4/1 2 4 4/3 9 5 0/7 7 1 2/2 1"], Some(statement)).reading.schema;
    assert_eq!(layout(&schema), "N M/H[N][M]/a b");
}
