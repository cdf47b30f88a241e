//! Any bytes give a 2048 trainer that can go on, or an error, even under a true checksum.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tuibox_2048::Trainer;

fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    // With and without the empty mask that ends the weights.
    for body in [bytes, &[bytes, &[0; 16]].concat()] {
        let checksum = crc32fast::hash(body).to_le_bytes();
        check(&[b"tuibox 2048 ckp\n\x01\0\0\0", body, &checksum].concat());
    }
});

fn check(file: &[u8]) {
    let Ok(mut trainer) = Trainer::resume(file) else { return };
    let moves = trainer.moves();
    trainer.train(512, 0.0);
    assert_eq!(trainer.moves(), moves + 512);
    let sum = |sum: u64, lesson: &tuibox_2048::Lesson| {
        sum.checked_add(lesson.moves)?.checked_add(lesson.games)?.checked_add(lesson.points)
    };
    assert!(trainer.curve().iter().try_fold(0, sum).is_some());
}
