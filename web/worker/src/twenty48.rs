//! The slow work of 2048. The engine's networks are fetched only for a board that has come far enough.

use std::cell::RefCell;

use tuibox_2048::Network;
use tuibox_play::twenty48::coach::Knowledge;
use tuibox_play::twenty48::{Report, Task};
use wasm_bindgen::prelude::*;

const NAMES: [&str; 3] = ["whole-game", "late", "book"];

thread_local! {
    static FILES: RefCell<[Vec<u8>; NAMES.len()]> = RefCell::default();
    static NETWORK: RefCell<Option<Network>> = RefCell::default();
}

/// The names of the weights that `task` needs, in the order in which they are to be provided.
#[wasm_bindgen]
pub fn needs(task: &str) -> Vec<String> {
    let is_needed = serde_json::from_str(task).is_ok_and(|task: Task| task.needs_network());
    let is_missing = is_needed && NETWORK.with_borrow(Option::is_none);
    NAMES.into_iter().filter(|_| is_missing).map(str::to_owned).collect()
}

#[wasm_bindgen]
pub fn provide(name: &str, bytes: Vec<u8>) -> Result<(), JsError> {
    let place = NAMES.iter().position(|&it| it == name).ok_or_else(|| JsError::new(name))?;
    FILES.with_borrow_mut(|files| files[place] = bytes);
    if place == NAMES.len() - 1 {
        let [whole_game, late, book] = FILES.take();
        NETWORK.set(Some(Network::read_all(&whole_game[..], &late[..], &book[..])?));
    }
    Ok(())
}

pub fn run(task: &Task, report: impl FnMut(Report)) {
    let network = || NETWORK.with_borrow(Clone::clone);
    task.run(Knowledge { network: &network, ..Knowledge::NONE }, &Default::default(), report);
}
