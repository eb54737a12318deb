//! The catalogues agree with each other.

use super::*;

fn is_message(id: &str) -> bool {
    !id.starts_with('-')
}

#[test]
fn every_language_has_the_messages_arguments_and_help_of_english() {
    let english = entries(Locale::ENGLISH.topics());
    for locale in Locale::all() {
        let other = entries(locale.topics());
        for id in english.keys().chain(other.keys()).filter(|id| is_message(id)) {
            let [expected, found] = [&english, &other]
                .map(|entries| entries.get(id).map(|it| (&it.arguments, it.has_help)));
            assert_eq!(found, expected, "{id} in {locale:?}");
        }
    }
}

#[test]
fn a_sentence_uses_only_the_arguments_of_the_one_it_replaces() {
    for locale in Locale::all() {
        let common = entries(locale.topics());
        for (id, own) in
            locale.problems().chain(locale.playground()).flat_map(|file| entries([file]))
        {
            match common.get(&id) {
                Some(replaced) if is_message(&id) => {
                    assert!(own.arguments.is_subset(&replaced.arguments), "{id} in {locale:?}");
                }
                Some(_) => {}
                None => assert!(!id.starts_with(char::is_uppercase), "{id} replaces nothing"),
            }
        }
    }
}

#[test]
fn the_playground_replaces_the_same_sentences_in_every_language() {
    let ids = |locale: Locale| Vec::from_iter(entries(locale.playground()).into_keys());
    assert!(ids(Locale::ENGLISH).contains(&"LineNote-FixHint".to_owned()));
    Locale::all().for_each(|locale| assert_eq!(ids(locale), ids(Locale::ENGLISH)));
}

#[test]
fn every_reference_leads_somewhere() {
    for locale in Locale::all() {
        let common = entries(locale.topics());
        for own in locale.problems().map(|file| entries([file])).chain([BTreeMap::new()]) {
            for id in common.values().chain(own.values()).flat_map(|uses| &uses.entries) {
                assert!(common.contains_key(id) || own.contains_key(id), "{id} in {locale:?}");
            }
        }
    }
}

/// Fluent takes the default variant for any other key, without a word.
#[test]
fn a_flag_chooses_by_yes_and_no() {
    for locale in Locale::all() {
        let files = locale.topics().chain(locale.problems()).chain(locale.playground());
        for (id, uses) in files.flat_map(|file| entries([file])) {
            assert!(uses.keys.is_disjoint(&["true", "false"].into()), "{id} in {locale:?}");
        }
    }
}
