use gridtide::Problem;
use gridtide_explain::Explanation;
use gridtide_problems::Exercise;
use gridtide_problems::custom::Description;
use gridtide_problems::kit::Dice;

use super::{Language, Voice};

fn korean(problem: &'static Problem) -> Voice<'static> {
    Voice { language: Language::Ko, problem: Some(problem) }
}

/// Whether it has two lower-case letters in a row outside `code`, or something left to fill in.
fn is_unfinished(text: &str) -> bool {
    let has_english =
        |part: &str| part.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
    text.split('`').step_by(2).any(|part| has_english(part) || part.contains(['[', '$', '<']))
}

#[test]
fn every_mistake_and_every_story_has_its_korean() {
    let mut missing = std::collections::BTreeSet::new();
    for problem in Problem::all() {
        let (exercise, voice) = (Exercise::of(problem), korean(problem));
        let (kit, waste) = (&exercise.kit, exercise.kit.waste);
        let fixed = [
            waste.explosion,
            waste.heavy_cells,
            waste.repeated_work,
            kit.film_key.1,
            &format!("{} 3", kit.film_key.0),
        ];
        let explanations = kit
            .mistakes
            .iter()
            .map(|it| it.explanation)
            .chain(kit.blind_spots.iter().map(|it| it.explanation));
        let mut texts: Vec<_> = explanations.chain(fixed).map(|text| voice.tell(text)).collect();
        for (seed, shape) in (0..150).zip(kit.shapes.iter().cycle()) {
            let dice = &mut Dice::new(seed, 0);
            let size = exercise.format.nearest(dice.between(1, 6), dice.between(2, 6));
            let puzzle = exercise.make(shape, size, dice).puzzle(problem).unwrap();
            let scene =
                Explanation::new(problem, &puzzle).unwrap().scene_told(|text| voice.tell(text));
            texts.extend((0..=scene.last_step).map(|step| scene.captions.at(step)));
            texts.extend(scene.layers.into_iter().map(|layer| layer.name).chain(scene.reasons));
            texts.extend([scene.headline, scene.unit, scene.scale_note, scene.ground.0]);
        }
        missing.extend(texts.into_iter().filter(|text| is_unfinished(text)));
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn every_assumption_has_its_korean() {
    let samples = [
        "2\n\n3 3 1\n\n000\n0S0\n000\n\n3 3 2\n\n000\n0.0\n000\n",
        "4\n0101\n\n1100\n",
        "2 1\n5 900\n1 2\n-3\n7\n2 2\n8 9\n10 11\n0 0\n",
        "1 4\nS..D\n2 3\n.S#\nD#.\n",
        "..#\n#..\n...\n",
        "3 4 1\n0000\n0200\n1111\n",
    ];
    let voice = Voice { language: Language::Ko, problem: None };
    for sample in samples {
        for line in Description::infer(&[sample.into()]).unwrap().assumptions() {
            assert!(!is_unfinished(&voice.say(&line)), "{line}");
        }
    }
}

#[test]
fn nouns_and_their_particles_follow_the_problem() {
    let told =
        |name| korean(Problem::named(name).unwrap()).tell("The water never reaches the route.");
    assert_eq!(told("escape"), "물은 이 경로에 끝내 닿지 않습니다.");
    assert_eq!(told("mecho"), "벌 떼는 이 경로에 끝내 닿지 않습니다.");
    assert_eq!(
        super::particles::resolve("물[으로] 집[으로] `X`[을] 3[이] 2[과] [그대로]"),
        "물로 집으로 `X`를 3이 2와 [그대로]"
    );
}

#[test]
fn a_count_at_the_end_of_a_sentence_is_translated_inside_it() {
    let voice = Voice { language: Language::Ko, problem: None };
    for (english, korean) in [
        ("no failure was found in 400 cases", "케이스 400개에서 틀린 곳을 찾지 못했습니다"),
        ("it needs more than 256 MiB", "메모리가 256 MiB를 넘습니다"),
        ("an input has up to 3 cases", "입력 하나에 최대 케이스 3개"),
    ] {
        assert_eq!(voice.say(english), korean);
    }
}
