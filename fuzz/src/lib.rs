//! What the targets share.

use std::sync::LazyLock;

use gridtide_problems::custom::Description;
use gridtide_problems::kit::{Dice, Input};
use gridtide_problems::{Boards, Exercise, Problem};

/// The exercise that the first byte picks, and the other bytes.
pub fn exercise_for(bytes: &[u8]) -> Option<(&'static Exercise, &[u8])> {
    static ALL: LazyLock<Vec<Exercise>> =
        LazyLock::new(|| Problem::all().map(Exercise::of).collect());
    let (first, rest) = bytes.split_first()?;
    Some((&ALL[usize::from(*first) % ALL.len()], rest))
}

/// A description must survive its own file, and make only cases that it admits and reads back.
pub fn check_description(description: &Description) {
    let again = Description::from_toml(&description.to_toml()).expect("its own file");
    assert_eq!(again.format.in_words(), description.format.in_words());

    let exercise = description.exercise("fuzzed");
    let format = &exercise.format;
    let sizes = [format.nearest(1, 1), format.nearest(3, 4), format.largest()];
    for size in sizes.into_iter().filter(|&size| size.area() <= 150 && format.has_room(size)) {
        for shape in &exercise.kit.shapes {
            let case = exercise.make(shape, size, &mut Dice::new(size.area(), 0));
            assert_eq!(format.breach(&case), None);
            let input = Input::from(case);
            assert_eq!(
                Boards::new(format, format.text(&input).as_bytes()).input().expect("its own text"),
                input
            );
        }
    }
}
