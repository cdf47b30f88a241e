//! Training, checkpoints and packing. One test, as each trainer takes 800 MB.

use tuibox_2048::{Effort, Engine, Game, Network, NetworkError, Setup, Trainer};

fn mean_score(file: &[u8]) -> u64 {
    let mut engine = Engine::new().with_network(Network::read(file).unwrap());
    let score = |seed: u32| {
        let mut game = Game::new(Setup::new(seed.to_string()));
        engine.play(&mut game, Effort::Depth(1), usize::MAX);
        game.score()
    };
    (0..50).map(score).sum::<u64>() / 50
}

#[test]
fn a_trainer_learns_and_resumes_where_it_stopped() {
    let mut trainer = Trainer::new().unwrap();
    let untrained = mean_score(&trainer.pack(usize::MAX));
    trainer.train(320_000, 0.0);
    trainer = trainer.with_threads(2);
    trainer.train(640_000, 0.3);
    let (whole, curve) = (trainer.pack(usize::MAX), trainer.curve().to_vec());
    assert!(mean_score(&whole) > 2 * untrained);

    let pruned = trainer.pack(whole.len() / 2);
    assert!((whole.len() * 2 / 5..=whole.len() / 2).contains(&pruned.len()));
    assert!(mean_score(&pruned) > 2 * untrained);

    let mut checkpoint = Vec::new();
    trainer.save(&mut checkpoint).unwrap();
    drop(trainer);
    let resumed = Trainer::resume(&checkpoint[..]).unwrap();
    assert_eq!((resumed.moves(), resumed.curve()), (960_000, &curve[..]));
    let mut again = Vec::new();
    resumed.save(&mut again).unwrap();
    assert!(again == checkpoint);
    drop(resumed);

    let mut heir = Trainer::from_network(&Network::read(&whole[..]).unwrap()).unwrap();
    assert!(heir.pack(usize::MAX) == whole);
    for threads in [0, usize::MAX] {
        heir = heir.with_threads(threads);
        heir.train(64_000, 0.0);
    }
    assert!(mean_score(&heir.pack(usize::MAX)) > 2 * untrained);
    drop(heir);

    assert!(matches!(Trainer::resume(&whole[..]), Err(NetworkError::Foreign)));
    assert!(matches!(Network::read(&checkpoint[..]), Err(NetworkError::Foreign)));
    assert!(matches!(Trainer::resume(&checkpoint[..999]), Err(NetworkError::Truncated)));
    checkpoint[28] ^= 1;
    assert!(matches!(Trainer::resume(&checkpoint[..]), Err(NetworkError::Damaged)));
}
