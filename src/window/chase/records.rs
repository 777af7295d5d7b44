//! Enters a solved case in the records.

use bevy::prelude::*;

use crate::chase::Chase;
use crate::window::profile::Records;
use crate::window::table::Table;

pub fn book(mut table: ResMut<Table<Chase>>, mut records: ResMut<Records>) {
    if std::mem::take(&mut table.is_unbooked)
        && table.notes.marks().is_empty()
        && table
            .game()
            .outcome()
            .is_some_and(|outcome| table.setup.is_success(outcome))
        && let Some((number, _)) = table.setup.case()
    {
        records.cases.insert(number);
    }
}
