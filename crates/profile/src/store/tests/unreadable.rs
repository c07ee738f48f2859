use super::*;
use crate::game::session::Slot;

const NEWER: &str = r#"{"version":99,"rules":"of another day"}"#;

fn holding(text: &str) -> (Disk, Tab) {
    let disk = Disk::default();
    disk.set("save.current", Some(text));
    (disk.clone(), Tab::on(&disk))
}

#[test]
fn a_damaged_save_is_set_aside_before_it_is_written_over() {
    let (disk, tab) = holding("{ cut short");
    assert_eq!(tab.store.session(Slot::Current), None);
    let begun = tab.battle();
    assert_eq!(tab.told(), [Notice::Damaged]);
    assert_eq!(Tab::on(&disk).store.session(Slot::Current), Some(begun));
    let aside = disk.names().into_iter().find(|name| name.starts_with("damaged.save.current."));
    assert_eq!(disk.get(&aside.unwrap()).unwrap(), "{ cut short");
}

#[test]
fn a_damaged_save_stays_where_it_is_if_it_cannot_be_copied() {
    let (disk, tab) = holding("{ cut short");
    disk.full_for.set(Some("damaged"));
    assert!(tab.fire(&tab.battle(), "A1").is_some());
    assert_eq!(disk.get("save.current").unwrap(), "{ cut short");
}

#[test]
fn a_newer_save_is_never_touched() {
    let (disk, tab) = holding(NEWER);
    tab.give_up(&tab.battle());
    tab.store.set_damaged_aside();
    assert_eq!(tab.told(), [Notice::Newer]);
    assert_eq!(tab.reloaded().disk.get("save.current").unwrap(), NEWER);
    assert_eq!(disk.recorded(), 1);
}
