//! Every problem has all its sentences in every language, in its own words and letters.

use std::collections::HashSet;

use gridtide_hunt::{Mistake, SlownessHint};
use gridtide_kits::{Kit, TimelineLabel};
use gridtide_messages::{Locale, Message, ToMessage};
use gridtide_problems::Problem;

fn messages(problem: &'static Problem) -> Vec<Message> {
    let kit = Kit::of(problem);
    let mut all = vec![problem.question_message(), problem.rules_message()];
    all.extend(kit.format.symbols().map(|symbol| symbol.meaning().expect("a meaning")));
    all.extend(kit.format.in_words().iter().map(ToMessage::to_message));
    all.extend(kit.promise().iter().map(ToMessage::to_message));
    all.extend(kit.mistakes.iter().map(|it| Mistake(it.name).to_message()));
    all.extend(kit.size_mistakes.iter().map(|it| Mistake(it.name).to_message()));
    all.extend(kit.all_shapes().map(|shape| shape.to_message()));
    let hints = [SlownessHint::RepeatedWork, SlownessHint::Explosion, SlownessHint::HeavyCells];
    all.extend(hints.map(|hint| hint.to_message()));
    all.extend([TimelineLabel::Step { step: 3 }, TimelineLabel::Key].map(|it| it.to_message()));
    all.dedup();
    all
}

#[test]
fn every_problem_has_every_sentence_in_every_language() {
    for problem in Problem::all() {
        for locale in Locale::all() {
            let (name, code, wording) = (problem.name(), locale.code(), problem.wording(locale));
            for message in messages(problem) {
                assert!(wording.has(&message), "locales/{code} lacks {message:?} for {name}");
            }
        }
    }
}

#[test]
fn what_belongs_to_no_problem_is_in_every_language() {
    let thaw = Kit::of(Problem::named("thaw").unwrap());
    let generic = Kit::generic("some", thaw.format, thaw.time_limit, thaw.memory_limit);
    for locale in Locale::all() {
        let wording = gridtide_messages::Wording::new(locale);
        assert!(generic.shapes.iter().all(|&shape| wording.has(shape)), "{locale:?}");
        for name in ["extra-minute", "route-backwards", "directions-mixed-up"] {
            assert!(wording.has(&Mistake(name)), "{name} in {locale:?}");
        }
    }
}

#[test]
fn no_problem_inherits_its_question() {
    for locale in Locale::all() {
        let mut seen = HashSet::new();
        for problem in Problem::all() {
            let question = problem.wording(locale).say(&problem.question_message());
            assert!(seen.insert(question), "{} in {locale:?}", problem.name());
        }
    }
}

#[test]
fn a_relative_has_none_of_its_familys_nouns() {
    let starts = ["hedgehog", "swan", "melt", "flood", "drown", "water", "rock", "lake", "matri"];
    let korean = ["고슴도치", "백조", "얼음", "녹", "물이", "물을", "바위", "호수", "행렬"];
    let is_foreign = |word: &str| starts.iter().chain(&korean).any(|it| word.starts_with(it));
    let mut strays = Vec::new();
    for problem in Problem::all().filter(|problem| problem.lineage().count() > 1) {
        for locale in Locale::all() {
            let wording = problem.wording(locale);
            for sentence in messages(problem).iter().map(|message| wording.say(message)) {
                if sentence.to_lowercase().split_whitespace().any(is_foreign) {
                    strays.push(format!("{}: {sentence}", problem.name()));
                }
            }
        }
    }
    assert!(strays.is_empty(), "replace these in problems/NAME.ftl: {strays:#?}");
}

#[test]
fn a_mistake_names_the_problems_own_letters() {
    let wording = Problem::named("building-fire").unwrap().wording(Locale::ENGLISH);
    let explanation = wording.say(&Message::named("mistake-rocks-stop-nothing"));
    assert_eq!(explanation, "The runner and the fire both pass through `#`. Walls stop them both.");
    for locale in Locale::all() {
        let wording = Problem::named("fire").unwrap().wording(locale);
        assert!(wording.say(&Message::named("mistake-only-one-source")).contains("`F`"));
    }
}
