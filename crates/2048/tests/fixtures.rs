//! Files as each format version wrote them. Every later release must open them, so add fixtures
//! and never change one.

use tuibox_2048::{Direction, Effort, Engine, FourChance, Network, Record, Trainer};

/// Both are from the same 1,280 moves of training.
const NETWORK_1: &[u8] = include_bytes!("fixtures/1.net");
const CHECKPOINT_1: &[u8] = include_bytes!("fixtures/1.checkpoint");

/// With a tile this large, a move's value at depth 1 is its points and its weights, and no more.
fn values(network: &[u8]) -> [Option<f64>; 4] {
    let mut engine = Engine::new().with_network(Network::read(network).unwrap());
    let board = "4096,0,0,0/4,2,0,0/2,2,0,0/8,4,0,2".parse().unwrap();
    let analysis = engine.analyze(&board, FourChance::USUAL, Effort::Depth(1));
    Direction::ALL.map(|way| analysis.value(way))
}

const VALUES_1: [Option<f64>; 4] = [Some(68.0), Some(92.0), Some(164.0), Some(76.0)];

#[test]
fn a_network_of_version_1_gives_the_same_values() {
    assert_eq!(values(NETWORK_1), VALUES_1);
}

#[test]
fn a_checkpoint_of_version_1_resumes() {
    let trainer = Trainer::resume(CHECKPOINT_1).unwrap();
    assert_eq!((trainer.moves(), trainer.curve().len()), (1_280, 1));
    assert_eq!(values(&trainer.pack(usize::MAX)), VALUES_1);
}

#[test]
fn a_game_of_version_1_ends_as_it_did() {
    let record: Record = include_str!("fixtures/1.txt").parse().unwrap();
    let game = record.game();
    assert_eq!((game.played().len(), game.score(), record.assisted()), (166, 1552, false));
    assert_eq!(game.board().to_string(), "16,8,4,2/2,16,8,4/64,32,16,8/8,128,32,16");
}
