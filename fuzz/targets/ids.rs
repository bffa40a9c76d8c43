//! Any text, as an ID. One that is accepted writes itself back, and can be played.

#![no_main]

use gridquest::{GameId, Session};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(id) = text.parse::<GameId>() {
        assert_eq!(id.to_string().parse(), Ok(id));
        if id.size().cells() <= 400 {
            assert_eq!(Session::new(id).view().size(), id.size());
        }
    }
});
