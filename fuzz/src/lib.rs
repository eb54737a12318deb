//! What the targets share.

use std::path::Path;
use std::sync::LazyLock;

use gridtide_custom::{FormatProblem, ProblemFile, SchemaProblem};
use gridtide_format::Input;
use gridtide_hunt::{Dice, Goal, Inputs, Scale};
use gridtide_kits::Kit;
use gridtide_messages::Wording;
use gridtide_problems::Problem;
use gridtide_read::CaseReader;

/// The kit that the first byte picks, and the other bytes.
pub fn kit_for(bytes: &[u8]) -> Option<(&'static Kit, &[u8])> {
    static ALL: LazyLock<Vec<Kit>> = LazyLock::new(|| Problem::all().map(Kit::of).collect());
    let (first, rest) = bytes.split_first()?;
    Some((&ALL[usize::from(*first) % ALL.len()], rest))
}

/// A schema's problem must survive its own file, and make and edit inputs without a panic.
pub fn check_schema(problem: &SchemaProblem) {
    let text = problem.to_toml(&[], Wording::english());
    let again = ProblemFile::from_toml(&text, Path::new("")).expect("its own file");
    let ProblemFile::Version2(again) = again else { panic!("another version") };
    assert_eq!(again.schema.layout, problem.schema.layout);

    let task = problem.task("fuzzed").expect("an input");
    for seed in 0..8 {
        let dice = &mut Dice::new(seed, 0);
        let tree = task.random(Scale::Length(5), dice).1;
        assert!(task.schema.broken(&tree).is_none());
        task.print(&task.add_cases(tree.clone(), dice));
        task.variant(&tree, dice);
        for goal in [Goal::Surer, Goal::Smaller, Goal::Plainer, Goal::Tidier] {
            for edit in task.passes(&tree, goal).iter().flat_map(|pass| pass(&tree, 0..3)).flatten()
            {
                task.print(&edit);
            }
        }
    }
}

/// A format's problem must make only cases that it admits and reads back.
pub fn check_format(custom: &FormatProblem) {
    let kit = custom.kit("fuzzed");
    let format = &kit.format;
    let sizes = [format.nearest(1, 1), format.nearest(3, 4), format.largest()];
    for size in sizes.into_iter().filter(|&size| size.area() <= 150 && format.has_room(size)) {
        for shape in &kit.shapes {
            let case = kit.make(shape, size, &mut Dice::new(size.area(), 0));
            assert_eq!(format.violation(&case), None);
            let input = Input::from(case);
            assert_eq!(
                CaseReader::new(format, format.text(&input).as_bytes())
                    .input()
                    .expect("its own text"),
                input
            );
        }
    }
}
