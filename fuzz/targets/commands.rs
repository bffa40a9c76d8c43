//! Any lines, typed at the prompt of any mode. Whatever they do can be saved and opened.

#![no_main]

use gridquest::{Command, Dialogue, GAMES, GameId, Seed, Session, Size};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, lines)) = input.split_first() else { return };
    let game = &GAMES[usize::from(choice) % GAMES.len()];
    let mode = game.modes()[usize::from(choice / 4) % game.modes().len()];
    let mut session =
        Session::new(GameId::new(game, mode.name, Size::new(5, 6), Seed(choice.into())).unwrap());
    let mut dialogue = Dialogue::default();
    for line in String::from_utf8_lossy(lines).lines() {
        // Large boards would only slow the fuzzer down.
        let command = Command::parse(line, session.game().control);
        if !matches!(command, Ok(Command::New(Some(id))) if id.size().cells() > 200) {
            let reply = dialogue.answer(&mut session, line);
            assert!(!reply.message.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
        }
    }
    assert_eq!(session.record().open().unwrap().view().rows(), session.view().rows());
});
